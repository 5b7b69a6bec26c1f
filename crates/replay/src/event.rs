//! A node's numbers, and what a step does to them, in the same terms for every algorithm.

use wayfront_search::procedure::{PathId, Side};
use wayfront_search::{Action, Cost, NodeId};

/// A node's numbers and its parent.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct NodeState {
    /// The node.
    pub node: NodeId,
    /// The search that they belong to, if there are two.
    pub side: Side,
    /// The cost of its way.
    pub g: Cost,
    /// Its estimate, or what the algorithm keeps in that column.
    pub h: Cost,
    /// Its priority, as people read it.
    pub f: f64,
    /// The same exactly, for comparing.
    pub priority: u64,
    /// The node before it on its way. The root of a search has none.
    pub parent: Option<NodeId>,
    /// Which path these numbers belong to, if the frontier holds paths; otherwise 0.
    pub path: PathId,
}

/// One thing that a step did to one node.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct StepEvent {
    /// When. The first nodes are opened in step 0.
    pub step: u32,
    /// What was done.
    pub action: Action,
    /// The node afterwards or, for a way that it refused, as it would have been.
    pub state: NodeState,
}
