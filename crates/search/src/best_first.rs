//! What the loop in `algorithms/astar.rs` asks of a search.
//!
//! The kernel answers for speed, and `own-priority` for a priority that may also rise.

use crate::{Cost, NodeId, Verdict};

/// A way to a neighbour, through the node that was taken.
#[derive(Clone, Copy)]
pub(crate) struct Offer {
    pub from: NodeId,
    pub to: NodeId,
    /// The cost of the whole way from the start.
    pub g: Cost,
}

pub(crate) trait BestFirst: Sized {
    fn has_open_nodes(&self) -> bool;

    /// Closes the first node of the open list, and gives it with its g. That begins a step.
    fn take_lowest_unless_paused(&mut self) -> Option<(NodeId, Cost)>;

    fn is_goal(&self, node: NodeId) -> bool;

    /// It may leave out a neighbour that is sure to be skipped.
    fn for_each_neighbour(&mut self, node: NodeId, g: Cost, visit: impl FnMut(&mut Self, Offer));

    fn judge(&self, way: Offer) -> Verdict;

    /// Counts a new node as open.
    fn open(&mut self, _node: NodeId) {}

    /// Counts a closed node as open again.
    fn reopen(&mut self, _node: NodeId) {}

    /// Gives the neighbour this way, and its place on the open list.
    fn set_g_and_parent(&mut self, way: Offer, verdict: Verdict);

    fn skip(&mut self, _way: Offer, _verdict: Verdict) {}

    /// Whether this step opened the goal, under the rule that stops there.
    fn stops_at_open_goal(&self) -> bool {
        false
    }
}
