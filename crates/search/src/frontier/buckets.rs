//! A priority queue that sorts only what is about to be taken.
//!
//! Most pushes land a little above the last priority taken. They go, unsorted, into a ring of
//! narrow buckets, and a bucket is sorted when its turn comes. Whatever does not fit that
//! pattern goes to an ordinary heap, so the order is exact for any priorities.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Frontier;
use crate::{NodeId, Rank, sort_by};

/// 64 words of 64 bits, so that two bit scans find the next bucket in use.
const RING: usize = 64 * 64;
/// How many entries a push may slide past in `sorted` before the heap is the cheaper place.
const MAX_SLIDE: usize = 8;
const END: u32 = u32::MAX;
/// So many entries that were left behind are not worth a sweep.
const SLACK: usize = 1 << 14;

/// A list cell. The rank's fields are inlined so that `next` fills its padding.
#[derive(Clone, Copy, Debug)]
struct Slot<T> {
    priority: u64,
    tie: u64,
    node: NodeId,
    next: u32,
    tag: T,
}

impl<T: Copy> Slot<T> {
    fn item(&self) -> (Rank, T) {
        (Rank { priority: self.priority, tie: self.tie, node: self.node }, self.tag)
    }
}

/// Each rank may carry a tag, which has no say unless two ranks are equal.
#[derive(Clone, Debug)]
pub(crate) struct Buckets<T = ()> {
    /// A priority's bucket is `priority >> shift`.
    shift: u32,
    /// `sorted` holds buckets up to this one, and the ring those after it.
    current: u64,
    /// Lowest rank last.
    sorted: Vec<(Rank, T)>,
    spill: BinaryHeap<Reverse<(Rank, T)>>,
    /// The buckets are lists in one arena: a vector each would keep its largest size for good.
    heads: Box<[u32; RING]>,
    slots: Vec<Slot<T>>,
    free: u32,
    used_buckets: [u64; 64],
    used_words: u64,
}

impl<T: Copy + Ord> Buckets<T> {
    /// `reach` is as in [`Frontier::new`].
    pub fn reaching(reach: u64) -> Self {
        Self {
            shift: u64::BITS - (reach / RING as u64).leading_zeros(),
            current: 0,
            sorted: Vec::new(),
            spill: BinaryHeap::new(),
            heads: Box::new([END; RING]),
            slots: Vec::new(),
            free: END,
            used_buckets: [0; 64],
            used_words: 0,
        }
    }

    /// Every entry, in no order.
    pub fn items(&self) -> Vec<(Rank, T)> {
        let slot = |index: u32| self.slots.get(index as usize);
        let in_ring = self.heads.iter().flat_map(|&head| {
            std::iter::successors(slot(head), |previous| slot(previous.next)).map(Slot::item)
        });
        let mut items: Vec<_> = in_ring.chain(self.spill.iter().map(|item| item.0)).collect();
        items.extend(&self.sorted);
        items
    }

    /// Puts the ring, which must be empty, just above `priority`.
    pub fn starting_at(self, priority: u64) -> Self {
        Self { current: priority >> self.shift, ..self }
    }

    #[inline(always)]
    pub fn insert(&mut self, rank: Rank, tag: T) {
        let bucket = rank.priority >> self.shift;
        if bucket > self.current && bucket - self.current < RING as u64 {
            self.push_to_ring(bucket as usize % RING, rank, tag);
        } else {
            self.push_elsewhere(rank.priority, rank.tie, rank.node, tag);
        }
    }

    #[inline(always)]
    fn push_to_ring(&mut self, position: usize, Rank { priority, tie, node }: Rank, tag: T) {
        let slot = Slot { priority, tie, node, next: self.heads[position], tag };
        if let Some(reused) = self.slots.get_mut(self.free as usize) {
            self.heads[position] = self.free;
            self.free = std::mem::replace(reused, slot).next;
        } else {
            self.heads[position] = self.slots.len() as u32;
            self.slots.push(slot);
        }
        self.used_buckets[position / 64] |= 1 << (position % 64);
        self.used_words |= 1 << (position / 64);
    }

    /// It takes the fields one by one, so that `insert` need not put the rank into memory.
    #[inline(never)]
    fn push_elsewhere(&mut self, priority: u64, tie: u64, node: NodeId, tag: T) {
        let (item, length) = ((Rank { priority, tie, node }, tag), self.sorted.len());
        if priority >> self.shift > self.current
            || length > MAX_SLIDE && self.sorted[length - 1 - MAX_SLIDE].0 < item.0
        {
            return self.spill.push(Reverse(item));
        }
        self.sorted.push(item);
        let mut place = length;
        while place > 0 && self.sorted[place - 1].0 < item.0 {
            self.sorted[place] = self.sorted[place - 1];
            place -= 1;
        }
        self.sorted[place] = item;
    }

    /// The first bucket in use after the current one. The ring must not be empty.
    #[inline]
    fn next_position(&self) -> usize {
        let from = (self.current as usize).wrapping_add(1) % RING;
        let rest_of_word = self.used_buckets[from / 64] >> (from % 64);
        if rest_of_word != 0 {
            return from + rest_of_word.trailing_zeros() as usize;
        }
        let next_word = from / 64 + 1;
        let skipped = self.used_words.rotate_right(next_word as u32).trailing_zeros() as usize;
        let word = (next_word + skipped) % 64;
        word * 64 + self.used_buckets[word].trailing_zeros() as usize
    }

    #[inline]
    fn sort_next_bucket(&mut self, is_valid: &impl Fn(NodeId, T) -> bool) {
        let position = self.next_position() % RING;
        self.current += (position as u64).wrapping_sub(self.current) % RING as u64;
        self.used_buckets[position / 64] &= !(1 << (position % 64));
        if self.used_buckets[position / 64] == 0 {
            self.used_words &= !(1 << (position / 64));
        }
        let mut index = std::mem::replace(&mut self.heads[position], END);
        while let Some(slot) = self.slots.get_mut(index as usize) {
            if is_valid(slot.node, slot.tag) {
                self.sorted.push(slot.item());
            }
            let next = std::mem::replace(&mut slot.next, self.free);
            self.free = index;
            index = next;
        }
        sort_by(&mut self.sorted, |a, b| b.0.cmp(&a.0));
    }

    /// Removes the lowest entry that is still valid, and all that were left behind before it.
    #[inline(always)]
    pub fn remove_first(&mut self, is_valid: impl Fn(NodeId, T) -> bool) -> Option<(Rank, T)> {
        loop {
            while self.sorted.is_empty() && self.used_words != 0 {
                self.sort_next_bucket(&is_valid);
            }
            let item = match (self.sorted.last(), self.spill.peek()) {
                (Some(near), Some(Reverse(spilled))) if spilled.0 < near.0 => self.spill.pop()?.0,
                (Some(_), _) => self.sorted.pop()?,
                (None, _) => {
                    // The ring is empty, so it can move to where the search now is.
                    let item = self.spill.pop()?.0;
                    self.current = item.0.priority >> self.shift;
                    item
                }
            };
            if is_valid(item.0.node, item.1) {
                return Some(item);
            }
        }
    }
}

impl Frontier for Buckets {
    fn new(reach: u64) -> Self {
        Self::reaching(reach)
    }

    #[inline(always)]
    fn push(&mut self, rank: Rank) {
        self.insert(rank, ());
    }

    #[inline]
    fn pop(&mut self, is_open: impl Fn(NodeId) -> bool) -> Option<NodeId> {
        self.remove_first(|node, ()| is_open(node)).map(|(rank, ())| rank.node)
    }

    fn in_order(&self) -> Vec<NodeId> {
        let mut items = self.items();
        sort_by(&mut items, Ord::cmp);
        items.iter().map(|(rank, ())| rank.node).collect()
    }

    fn sweep(&mut self, open: u32, is_open: impl Fn(NodeId) -> bool) {
        if self.slots.len() + self.spill.len() + self.sorted.len() < SLACK + 4 * open as usize {
            return;
        }
        let mut items = self.items();
        sort_by(&mut items, |(one, ()), (other, ())| {
            one.node.cmp(&other.node).then(one.cmp(other))
        });
        *self = Self { shift: self.shift, current: self.current, ..Self::new(0) };
        let mut last = None;
        for (rank, ()) in items {
            if last.replace(rank.node) != Some(rank.node) && is_open(rank.node) {
                self.spill.push(Reverse((rank, ())));
            }
        }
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
            reach in prop_oneof![Just(1u64), 1u64..100_000],
            spread in prop_oneof![Just(2u64), 2u64..200_000],
            pushes in prop::collection::vec((any::<u64>(), 0u64..3, 0..3), 1..400),
        ) {
            let (mut buckets, mut set) = (Buckets::new(reach), BTreeSet::new());
            let mut floor = 0;
            for (node, (offset, tie, pops)) in (0..).zip(pushes) {
                let priority = (floor + offset % spread).saturating_sub(spread / 8);
                buckets.push(Rank { priority, tie, node });
                set.insert(Rank { priority, tie, node });
                if pops == 0 {
                    let lowest = set.pop_first().unwrap();
                    floor = lowest.priority;
                    prop_assert_eq!(buckets.pop(|_| true), Some(lowest.node));
                }
            }
            let rest: Vec<NodeId> = set.iter().map(|rank| rank.node).collect();
            prop_assert_eq!(&buckets.in_order(), &rest);
            prop_assert_eq!(std::iter::from_fn(|| buckets.pop(|_| true)).collect::<Vec<_>>(), rest);
        }
    }

    #[test]
    fn a_sweep_keeps_the_best_entry_of_each_open_node() {
        let mut buckets = Buckets::new(1000);
        for priority in (0..3 * SLACK as u64).rev() {
            buckets.push(Rank { priority, tie: 0, node: 4 - (priority % 5) as NodeId });
        }
        buckets.sweep(4, |node| node != 2);
        buckets.push(Rank { priority: 2, tie: 0, node: 9 });
        assert_eq!(buckets.in_order(), [4, 3, 9, 1, 0]);
        assert_eq!(
            std::iter::from_fn(|| buckets.pop(|_| true)).collect::<Vec<_>>(),
            [4, 3, 9, 1, 0]
        );
    }
}
