//! A binary heap, for a short frontier.

use crate::NodeId;

#[derive(Clone, Copy, Debug)]
pub(super) struct Queued {
    pub priority: u64,
    pub tie: u64,
    /// The node, or its place where ids have no order. It settles the last ties.
    pub key: NodeId,
    /// Where the node's entry is, so that taking it needs no look-up.
    pub place: u32,
    pub ticket: u32,
}

impl Queued {
    pub fn order(&self) -> (u64, u64, NodeId) {
        (self.priority, self.tie, self.key)
    }

    /// Compares by [`order`](Self::order), with no branch, since the answer cannot be predicted.
    #[inline(always)]
    fn is_before(&self, other: &Self) -> bool {
        let wins_tie = (self.tie < other.tie) | (self.tie == other.tie) & (self.key < other.key);
        (self.priority < other.priority) | (self.priority == other.priority) & wins_tie
    }
}

/// A removal leaves a gap at the top for the next push, which saves one of two passes.
#[derive(Clone, Debug, Default)]
pub(super) struct Heap {
    items: Vec<Queued>,
    has_gap: bool,
}

impl Heap {
    #[inline(always)]
    pub fn push(&mut self, item: Queued) {
        if std::mem::take(&mut self.has_gap) {
            return self.fill_top(item);
        }
        let mut at = self.items.len();
        self.items.push(item);
        let items = &mut self.items[..];
        while at > 0 && item.is_before(&items[(at - 1) / 2]) {
            items[at] = items[(at - 1) / 2];
            at = (at - 1) / 2;
        }
        items[at] = item;
    }

    #[inline(always)]
    fn fill_top(&mut self, item: Queued) {
        let (items, mut at) = (&mut self.items[..], 0);
        loop {
            let left = 2 * at + 1;
            let child = match items.get(left..) {
                Some([one, other, ..]) => left + usize::from(other.is_before(one)),
                Some([_]) => left,
                _ => break,
            };
            if !items[child].is_before(&item) {
                break;
            }
            items[at] = items[child];
            at = child;
        }
        items[at] = item;
    }

    #[inline(always)]
    pub fn first(&mut self) -> Option<Queued> {
        if std::mem::take(&mut self.has_gap) {
            let last = self.items.pop()?;
            if !self.items.is_empty() {
                self.fill_top(last);
            }
        }
        self.items.first().copied()
    }

    /// Removes what [`first`](Self::first) has just given.
    #[inline]
    pub fn remove_first(&mut self) {
        self.has_gap = true;
    }

    /// Every item, in no order.
    pub fn items(&self) -> &[Queued] {
        &self.items[usize::from(self.has_gap)..]
    }

    pub fn clear(&mut self) {
        self.items.clear();
        self.has_gap = false;
    }
}
