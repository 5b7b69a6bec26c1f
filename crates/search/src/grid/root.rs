//! Square roots of whole numbers.

/// As `u64::isqrt`, for a number below 2⁶³, and several times as quick. The processor's root is
/// off by at most one, so the result is exact on every machine.
#[inline]
pub(crate) fn whole_root(square: u64) -> u64 {
    let root = (square as i64 as f64).sqrt() as u32 as u64;
    root - u64::from(root * root > square) + u64::from((root + 1) * (root + 1) <= square)
}

#[test]
fn is_exact_on_either_side_of_a_square() {
    for root in (0..5000).chain((1..=3_037_000_499u64).rev().step_by(99_991)) {
        for square in [(root * root).saturating_sub(1), root * root, root * root + root] {
            assert_eq!(whole_root(square), square.isqrt());
        }
    }
}
