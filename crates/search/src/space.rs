//! What an algorithm may know about a map.

use std::fmt::Debug;
use std::ops::Range;

use crate::grid::Grid;
use crate::puzzle::PuzzleSpace;
use crate::world::World;

/// A node, numbered densely from zero. The numbering is also the last tie-breaker.
pub type NodeId = u32;

/// An exact cost in its space's own unit.
///
/// Floating-point sums of √2 differ in the last bit with the order of the moves, which turns
/// ties into needless reopenings and makes the order depend on rounding.
pub type Cost = u64;

/// The goal of a search that has none, and so goes on until it has reached all that it can. It
/// then ends in [`NoPath`](crate::Status::NoPath). BFS, DFS, Dijkstra and the
/// [`Tabular`](crate::Tabular) algorithms take this.
pub const NO_GOAL: NodeId = NodeId::MAX;

/// Nodes, the moves between them, and an estimate of the way left to one goal.
pub trait Space: Sync {
    /// Every id is below this.
    fn node_count(&self) -> usize;

    /// The [`Cost`] that people read as 1.
    fn unit(&self) -> Cost;

    /// About what the dearest move costs. It only tunes the queue: any value gives the same order.
    fn max_move_cost(&self) -> Cost {
        self.unit()
    }

    /// The queue asks by this earlier name, so that a space may give either.
    #[doc(hidden)]
    #[deprecated = "use `max_move_cost`"]
    fn dear_move(&self) -> Cost {
        self.max_move_cost()
    }

    /// Visits each node one move away, once and by rising id, with the cost of that move.
    fn successors(&self, node: NodeId, visit: impl FnMut(NodeId, Cost));

    /// As [`successors`](Self::successors), but it may skip a move for which `may_gain` is false.
    /// That is asked before any visit, with at most the move's cost, and perhaps of ids that are no nodes.
    #[inline(always)]
    fn promising_successors<T>(
        &self,
        node: NodeId,
        state: &mut T,
        _may_gain: impl Fn(&T, NodeId, Cost) -> bool,
        mut visit: impl FnMut(&mut T, NodeId, Cost),
    ) {
        self.successors(node, |to, cost| visit(state, to, cost));
    }

    /// As [`successors`](Self::successors), or as [`predecessors`](Self::predecessors) if `is_backward`,
    /// for one who came from `parent`. It may skip `parent`, and any node that one move from there reaches as cheaply.
    #[doc(hidden)]
    #[inline]
    fn onward_moves(
        &self,
        node: NodeId,
        _parent: NodeId,
        is_backward: bool,
        visit: impl FnMut(NodeId, Cost),
    ) {
        if is_backward { self.predecessors(node, visit) } else { self.successors(node, visit) }
    }

    /// A hint that these nodes will soon be asked about, so that they can be brought into the cache.
    #[inline]
    fn preload(&self, _nodes: Range<usize>) {}

    /// Whether a search that reaches a node soon needs those with close ids. If not, none is preloaded.
    #[inline]
    fn is_clustered(&self) -> bool {
        true
    }

    /// Does `job` on this space. One that is any of several kinds hands over the kind that it is.
    #[inline]
    fn undertake(&self, job: impl Job)
    where
        Self: Sized,
    {
        job.run(self);
    }

    /// Visits each node that has `node` as a successor, with the cost of that move.
    fn predecessors(&self, node: NodeId, visit: impl FnMut(NodeId, Cost));

    /// h: the estimated cost from `node` to the goal.
    fn estimate(&self, node: NodeId) -> Cost;

    /// Whether `node` is a wall, on which no path can start or end.
    fn is_blocked(&self, node: NodeId) -> bool;

    /// An estimate between any two nodes. Zero, if the space has one only for its goal.
    fn estimate_between(&self, _from: NodeId, _to: NodeId) -> Cost {
        0
    }

    /// The cells, if this is a grid.
    fn as_grid(&self) -> Option<&Grid> {
        None
    }

    /// The voxels, if this is a world.
    fn as_world(&self) -> Option<&World> {
        None
    }

    /// The puzzle, if this is one.
    fn as_puzzle(&self) -> Option<&PuzzleSpace> {
        None
    }

    /// Whether it has far more nodes than a search can reach. A search then takes memory only for
    /// those that it reaches, and gives up when that runs short.
    fn is_sparse(&self) -> bool {
        self.as_world().is_some()
    }

    /// How many nodes a search keeps in plain arrays.
    fn dense_count(&self) -> usize {
        if self.is_sparse() { 0 } else { self.node_count() }
    }

    /// Whether it knows, with no search, that no path joins the two free ends that it was made for.
    fn is_cut_off(&self) -> bool {
        false
    }

    /// Whether every move is known to cost the same backwards.
    fn is_symmetric(&self) -> bool {
        false
    }

    /// Whether some move costs nothing.
    fn has_free_move(&self) -> bool {
        false
    }
}

/// A loop that is compiled for each kind of space, so that it need not ask which at every move.
pub trait Job {
    /// Runs the loop.
    fn run(self, space: &impl Space);
}

/// An estimate that is worked out apart from its map.
pub trait Heuristic: Debug + Send + Sync {
    /// The estimated cost from `node` to the goal.
    fn estimate(&self, node: NodeId) -> Cost;
}

/// A space and the question asked of it.
#[derive(Clone, Debug)]
pub struct Problem<S> {
    /// The map, with its estimate aimed at `goal`.
    pub space: S,
    /// Where the path begins.
    pub start: NodeId,
    /// Where the path ends, or [`NO_GOAL`].
    pub goal: NodeId,
}

impl<S: Space> Problem<S> {
    /// Whether there is nothing to search for: an end is on a wall, or they are known to be cut off.
    pub fn is_hopeless(&self) -> bool {
        self.space.is_blocked(self.start)
            || self.goal != NO_GOAL && self.space.is_blocked(self.goal)
            || self.space.is_cut_off()
    }
}
