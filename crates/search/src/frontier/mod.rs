//! Open lists. None can remove an entry: a node that moves up is pushed again, and the entry
//! left behind is dropped once the node is no longer open.

mod buckets;
mod queue;
mod stack;

pub(crate) use buckets::Buckets;
pub(crate) use queue::Queue;
pub(crate) use stack::Stack;

use crate::{NodeId, Rank};

pub(crate) trait Frontier {
    /// `reach` is how far above the last priority taken most pushes are expected to lie.
    fn new(reach: u64) -> Self;

    fn push(&mut self, rank: Rank);

    /// Removes the lowest-ranked node that is still open.
    fn pop(&mut self, is_open: impl Fn(NodeId) -> bool) -> Option<NodeId>;

    /// The node of every entry, lowest rank first, with the entries left behind among them.
    fn in_order(&self) -> Vec<NodeId>;

    /// Drops the entries that were left behind, if they far outnumber the `open` nodes. Only
    /// reopening can leave more of them than the map has moves.
    fn sweep(&mut self, _open: u32, _is_open: impl Fn(NodeId) -> bool) {}
}
