//! The algorithms of an Algorithms course, whose answer is a table. They take negative costs.

use std::sync::Arc;

use crate::algorithms::{bellman_ford, dag, dfs_forest, floyd_warshall};
use crate::procedure::{Board, Procedure, Task};
use crate::{Algorithm, Conventions, EdgeList, Space};

/// One of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Tabular {
    BellmanFord,
    Dag,
    DfsForest,
    FloydWarshall,
}

impl Tabular {
    /// Bellman-Ford's time is at worst its nodes times its edges.
    pub const MAX_BELLMAN_FORD_NODES: usize = 20_000;
    /// The most that its [`EdgeList`] should have.
    pub const MAX_BELLMAN_FORD_EDGES: usize = 200_000;
    /// Floyd-Warshall's time is the cube of its nodes.
    pub const MAX_FLOYD_WARSHALL_NODES: usize = 300;

    /// What it needs, if the map lacks that.
    pub(crate) fn lacking(self, space: &impl Space) -> Option<&'static str> {
        let nodes = space.node_count();
        match self {
            _ if space.as_world().is_some() => Some("a flat map"),
            Self::BellmanFord if nodes > Self::MAX_BELLMAN_FORD_NODES => {
                Some("a map of at most 20,000 nodes")
            }
            Self::BellmanFord => None,
            _ if space.as_grid().is_some() => Some("a graph"),
            Self::FloydWarshall if nodes > Self::MAX_FLOYD_WARSHALL_NODES => {
                Some("a graph of at most 300 nodes")
            }
            _ => None,
        }
    }

    /// Starts it on `graph`, which takes the place of the task's own moves.
    pub fn start(
        self,
        graph: Arc<EdgeList>,
        conventions: &Conventions,
        task: &Task,
        board: &mut Board,
    ) -> Box<dyn Procedure> {
        board.forward.workings = Some(Box::default());
        match self {
            Self::BellmanFord => {
                bellman_ford::start(graph, conventions.are_updates_delayed, task, board)
            }
            Self::Dag => dag::start(graph, task, board),
            Self::DfsForest => dfs_forest::start(graph, task, board),
            Self::FloydWarshall => floyd_warshall::start(graph, task, board),
        }
    }

    /// Starts it on the task's own moves, by rising id.
    pub(crate) fn start_by_id(self, task: &Task, board: &mut Board) -> Box<dyn Procedure> {
        self.start(EdgeList::of_task(task).into(), &Conventions::default(), task, board)
    }
}

impl Algorithm {
    /// Which it is, if it is one of those whose answer is a table.
    pub fn tabular(&self) -> Option<Tabular> {
        Some(match self.id {
            "bellman-ford" => Tabular::BellmanFord,
            "dag" => Tabular::Dag,
            "dfs-forest" => Tabular::DfsForest,
            "floyd-warshall" => Tabular::FloydWarshall,
            _ => return None,
        })
    }
}
