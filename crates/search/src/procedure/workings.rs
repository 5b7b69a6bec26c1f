//! What a [`Tabular`](crate::Tabular) algorithm keeps on its board, besides the nodes' numbers.

use std::sync::Arc;

use super::{ENDLESS, Front, Matrix, Standing, Table, Task, Way};
use crate::{Action, Cycle, NO_GOAL, NodeId, Path, Status, Verdict};

/// What an edge is to a depth-first forest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EdgeKind {
    /// The search discovered a node along it.
    Tree,
    /// It leads to an ancestor, and so closes a cycle.
    Back,
    /// It leads to a descendant that was discovered by another way.
    Forward,
    /// Any other edge.
    Cross,
}

/// Each algorithm fills in its own parts.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Workings {
    /// A negative cycle, once it is found.
    pub cycle: Option<Cycle>,
    /// The place in the list of the edge that the latest part is about.
    pub edge: Option<u32>,
    /// The topological order.
    pub order: Option<Arc<[NodeId]>>,
    /// The kind of each edge that was looked at, by its place in the list.
    pub kinds: Option<Table<Option<EdgeKind>>>,
    /// Floyd-Warshall's matrix before this step, and now.
    pub matrices: Option<[Arc<Matrix>; 2]>,
    /// The row and the column of the entry that the latest part is about.
    pub entry: Option<[NodeId; 2]>,
    /// How many edges were relaxed, or entries compared.
    pub work: u64,
}

impl Front {
    /// Those of a [`Tabular`](crate::Tabular) algorithm.
    pub fn workings(&self) -> Option<&Workings> {
        self.workings.as_deref()
    }

    pub(crate) fn own_workings(&mut self) -> &mut Workings {
        self.workings.as_mut().expect("only a tabular algorithm asks")
    }

    /// Gives `node` a cheaper way. It is open, and comes by rising `place` on the open list.
    pub(crate) fn lower(&mut self, node: NodeId, way: Way, place: u64) {
        self.note(node, way, |standing, old, _| {
            let is_first = standing == Standing::Unseen || old.g >= ENDLESS;
            Some(Action::Offered(if is_first { Verdict::Open } else { Verdict::Improve }))
        });
        self.enqueue(node, way, place);
    }

    /// Expands `node`, which stays open until it is [settled](Self::settle).
    pub(crate) fn discover(&mut self, node: NodeId, way: Way, place: u64) {
        self.lower(node, way, place);
        self.close(node, way);
        self.write(node, way, Standing::Open);
    }

    /// Closes `node`. That is no expansion.
    pub(crate) fn settle(&mut self, node: NodeId, way: Way) {
        let step = self.step;
        self.write(node, way, Standing::Closed).taken = step;
        self.highest_g = self.highest_g.max(way.g % ENDLESS);
    }
}

impl Task<'_> {
    /// How a search ends that has found the distance of every node.
    pub(crate) fn ending(&self, front: &Front) -> Status {
        if self.goal != NO_GOAL && front.g(self.goal) < ENDLESS {
            Status::Found
        } else {
            Status::NoPath
        }
    }

    /// The path by the parents, at the cost of the goal's g.
    pub(crate) fn labelled_path(&self, front: &Front) -> Path {
        let mut nodes: Vec<NodeId> = front.way_back(self.goal).collect();
        nodes.reverse();
        Path { nodes, cost: front.g(self.goal) }
    }
}
