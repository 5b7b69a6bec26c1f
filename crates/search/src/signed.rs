//! Negative costs, in a [`Cost`] that has no sign.
//!
//! A negative edge holds its cost in two's complement. On a graph that has one, every g counts up
//! from [`SIGNED_ZERO`], so that two values of g still compare as numbers do. The shared loop
//! never meets either kind, and so pays nothing for them.

use crate::Cost;

/// The g of the start, on a graph that has a negative edge. It lies between the highest priority
/// that a formula may give and [`ENDLESS`](crate::procedure::ENDLESS).
pub const SIGNED_ZERO: Cost = 4_300_000_000_000_000_000;

/// No signed g is further than this from zero.
pub(crate) const SIGNED_RANGE: Cost = 1 << 58;

/// The value of any cost: that of an edge, a g, or a sum of the two.
#[inline]
pub fn signed(cost: Cost) -> i64 {
    let is_from_zero = cost.abs_diff(SIGNED_ZERO) <= SIGNED_RANGE;
    cost.wrapping_sub(if is_from_zero { SIGNED_ZERO } else { 0 }) as i64
}
