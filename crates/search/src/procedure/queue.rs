//! The priority queue of a [`Front`](super::Front).

use super::heap::{Heap, Queued};
use crate::frontier::Buckets;
use crate::{Cost, Rank};

/// Up to this length, setting up buckets takes longer than they save.
const LONGEST_HEAP: usize = 64;

/// It is a heap, until it is long and its reach is known. Buckets then yield the same order more quickly.
#[derive(Clone, Debug, Default)]
pub(super) struct Queue {
    /// How far above the lowest priority most others lie.
    pub reach: Option<Cost>,
    heap: Heap,
    buckets: Option<Box<Buckets<(u32, u32)>>>,
    /// With buckets, the first item, once it has been looked at.
    first: Option<Queued>,
}

#[inline(always)]
fn queued((Rank { priority, tie, node }, (place, ticket)): (Rank, (u32, u32))) -> Queued {
    Queued { priority, tie, key: node, place, ticket }
}

impl Queue {
    #[cold]
    fn move_to_buckets(&mut self, reach: Cost) {
        let mut items = std::mem::take(&mut self.heap).items().to_vec();
        items.sort_unstable_by_key(Queued::order);
        self.buckets = Some(Buckets::reaching(reach).starting_at(items[0].priority).into());
        items.into_iter().for_each(|item| self.push(item));
    }

    #[inline(always)]
    pub fn push(&mut self, mut item: Queued) {
        let Some(buckets) = &mut self.buckets else {
            self.heap.push(item);
            if let Some(reach) = self.reach.filter(|_| self.heap.items().len() > LONGEST_HEAP) {
                self.move_to_buckets(reach);
            }
            return;
        };
        if let Some(first) = self.first.as_mut().filter(|first| item.order() < first.order()) {
            std::mem::swap(first, &mut item);
        }
        let Queued { priority, tie, key, place, ticket } = item;
        buckets.insert(Rank { priority, tie, node: key }, (place, ticket));
    }

    /// Drops items until the first is valid, by its place and its ticket.
    #[inline(always)]
    pub fn first(&mut self, is_valid: impl Fn(u32, u32) -> bool) -> Option<Queued> {
        if let Some(buckets) = &mut self.buckets {
            if !self.first.is_some_and(|first| is_valid(first.place, first.ticket)) {
                self.first = buckets.remove_first(|_, tag| is_valid(tag.0, tag.1)).map(queued);
            }
            return self.first;
        }
        loop {
            let first = self.heap.first()?;
            if is_valid(first.place, first.ticket) {
                return Some(first);
            }
            self.heap.remove_first();
        }
    }

    /// Removes what [`first`](Self::first) has just given.
    #[inline(always)]
    pub fn remove_first(&mut self) {
        if self.first.take().is_none() {
            self.heap.remove_first();
        }
    }

    /// Every item, in no order.
    pub fn items(&self) -> Vec<Queued> {
        let in_buckets = self.buckets.iter().flat_map(|buckets| buckets.items()).map(queued);
        self.heap.items().iter().copied().chain(self.first).chain(in_buckets).collect()
    }

    pub fn clear(&mut self) {
        self.heap.clear();
        (self.buckets, self.first) = (None, None);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn yields_what_a_sorted_set_yields(
            reach in prop::option::weighted(0.7, 1u64..100_000),
            spread in prop_oneof![Just(3u64), 2u64..200_000],
            pushes in prop::collection::vec((any::<u64>(), 0u64..3, 0..8), 1..600),
        ) {
            let (mut queue, mut set) = (Queue { reach, ..Queue::default() }, BTreeSet::new());
            let (mut floor, mut valid) = (0, vec![true; pushes.len()]);
            for (key, (offset, tie, action)) in (0..).zip(pushes) {
                let priority = (floor + offset % spread).saturating_sub(spread / 8);
                queue.push(Queued { priority, tie, key, place: key, ticket: 0 });
                set.insert((priority, tie, key));
                if action < 4 {
                    let first = queue.first(|place, _| valid[place as usize]).unwrap();
                    prop_assert_eq!(Some(&first.order()), set.first());
                    floor = first.priority;
                    // The first is taken, or left behind, or only looked at.
                    match action {
                        0 => queue.remove_first(),
                        1 => valid[first.place as usize] = false,
                        _ => continue,
                    }
                    set.pop_first();
                }
            }
            let left = queue.items().into_iter().filter(|item| valid[item.place as usize]);
            prop_assert_eq!(left.map(|item| item.order()).collect::<BTreeSet<_>>(), set);
        }
    }
}
