//! A sort that is quick in a tuned build, and small in any other.

use std::cmp::Ordering;

/// As `sort_unstable_by`.
#[cfg(all(feature = "full", not(feature = "compact")))]
#[inline]
pub fn sort_by<T: Clone>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    items.sort_unstable_by(compare);
}

/// As `sort_unstable_by`. That takes 3 kB for each type, so this sorts only indices.
#[cfg(any(not(feature = "full"), feature = "compact"))]
pub fn sort_by<T: Clone>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    fn ordered(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        order.sort_unstable_by(|&one, &other| compare(one, other));
        order
    }
    let order = ordered(items.len(), &|one, other| compare(&items[one], &items[other]));
    let sorted: Vec<T> = order.into_iter().map(|index| items[index].clone()).collect();
    items.clone_from_slice(&sorted);
}
