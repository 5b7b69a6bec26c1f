//! The ways in which courses differ, beyond the [`Rules`](crate::Rules).

use std::cmp::Ordering;
use std::fmt::Debug;
use std::sync::Arc;

use crate::procedure::Task;
use crate::{Algorithm, Cost, NodeId};

/// What a search does when it finds another path to a node that it has met before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Repeats {
    /// The frontier has one entry for each node, with the best path to it.
    #[default]
    Best,
    /// Every path is added. One whose last node has been expanded is discarded when its turn comes.
    Expanded,
    /// A node is added once, when it is first reached.
    Reached,
    /// Tree search that skips the nodes of the path itself.
    Path,
    /// Tree search that checks nothing.
    None,
}

impl Repeats {
    /// Whether the search keeps no set of the nodes that it has met.
    pub fn is_tree_search(self) -> bool {
        matches!(self, Self::Path | Self::None)
    }

    /// Whether a node can be on the frontier twice.
    pub fn has_duplicates(self) -> bool {
        !matches!(self, Self::Best | Self::Reached)
    }
}

/// How a search of the first weeks of a course chooses its next path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Selection {
    /// Breadth-first.
    Oldest,
    /// Depth-first.
    Newest,
    /// Uniform-cost.
    LowestG,
    /// Greedy.
    LowestH,
    /// A*, with or without a weight.
    LowestF,
    /// Depth-first, down to a limit.
    DepthLimited,
    /// Depth-first, and the children by lowest h.
    HillClimbing,
    /// Level by level, and in each only a few of lowest h.
    Beam,
    /// Depth-first, in rounds with a rising bound.
    Deepening,
}

impl Selection {
    /// Whether its frontier is a stack whose order is that of the neighbours.
    pub fn is_stack(self) -> bool {
        matches!(self, Self::Newest | Self::DepthLimited | Self::Deepening)
    }

    /// The rule that it follows when `asked` is chosen. A depth limit needs tree search, or a
    /// long path to a node would shut out a short one.
    pub fn repeats(self, asked: Repeats) -> Repeats {
        match (self, asked) {
            (Self::DepthLimited, Repeats::Best) => Repeats::Path,
            (Self::Deepening, _) if asked != Repeats::None => Repeats::Path,
            _ => asked,
        }
    }
}

impl Algorithm {
    /// How it chooses, if it follows [`Conventions`]. The others ignore them.
    pub fn selection(&self) -> Option<Selection> {
        Some(match self.id {
            "bfs" => Selection::Oldest,
            "dfs" => Selection::Newest,
            "dijkstra" => Selection::LowestG,
            "greedy" => Selection::LowestH,
            "astar" | "weighted-astar" | "alt" => Selection::LowestF,
            "depth-limited" => Selection::DepthLimited,
            "hill-climbing" => Selection::HillClimbing,
            "beam" => Selection::Beam,
            "iddfs" | "idastar" => Selection::Deepening,
            _ => return None,
        })
    }
}

/// An order of neighbours and of names that is not that of the nodes' ids.
pub trait NodeOrder: Debug + Send + Sync {
    /// Puts the moves from `node`, which come by rising id, in order. It may add a self-loop,
    /// and give a move its [negative cost](Conventions::negative_total).
    fn arrange(&self, node: NodeId, moves: &mut Vec<(NodeId, Cost)>);

    /// The place of the node's name among all names, for ties.
    fn place(&self, node: NodeId) -> u32 {
        node
    }

    /// Which of two nodes' names comes first.
    fn compare(&self, one: NodeId, other: NodeId) -> Ordering {
        self.place(one).cmp(&self.place(other))
    }
}

/// The choices of one search that [`Rules`](crate::Rules) does not hold.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Conventions {
    /// Tree search, or which kind of graph search.
    pub repeats: Repeats,
    /// `None` is by rising id.
    pub order: Option<Arc<dyn NodeOrder>>,
    /// Whether a stack gives the last neighbour first.
    pub is_last_first: bool,
    /// Whether ties go to the path whose names come first. This replaces the tie rule.
    pub are_ties_by_path: bool,
    /// For depth-limited search.
    pub depth_limit: u32,
    /// For beam search.
    pub width: u32,
    /// Any of these ends the search, as the problem's goal does.
    pub other_goals: Vec<NodeId>,
    /// Present if `order` gives some moves a negative cost: the sum of all those costs, without its
    /// sign. Every g then counts from [`SIGNED_ZERO`](crate::SIGNED_ZERO).
    pub negative_total: Option<Cost>,
    /// Whether a pass of Bellman-Ford offers only the distances that it began with.
    pub are_updates_delayed: bool,
}

impl Default for Conventions {
    fn default() -> Self {
        Self {
            repeats: Repeats::Best,
            order: None,
            is_last_first: false,
            are_ties_by_path: false,
            depth_limit: 3,
            width: 2,
            other_goals: Vec::new(),
            negative_total: None,
            are_updates_delayed: false,
        }
    }
}

impl Conventions {
    /// The moves from `node`, in the order in which they are looked at.
    pub(crate) fn moves(&self, task: &Task, node: NodeId) -> Vec<(NodeId, Cost)> {
        let mut moves = Vec::with_capacity(8);
        task.neighbours(node, |to, cost| moves.push((to, cost)));
        self.order.iter().for_each(|order| order.arrange(node, &mut moves));
        moves
    }

    pub(crate) fn is_goal(&self, task: &Task, node: NodeId) -> bool {
        task.is_goal(node) || self.other_goals.contains(&node)
    }

    /// A puzzle has the order of its own states.
    pub(crate) fn for_task(self, task: &Task) -> Self {
        let of_puzzle = task.map.puzzle().map(|puzzle| Arc::new(puzzle.clone()) as _);
        Self { order: of_puzzle.or(self.order), ..self }
    }

    pub(crate) fn compare_names(&self, one: NodeId, other: NodeId) -> Ordering {
        self.order.as_ref().map_or_else(|| one.cmp(&other), |order| order.compare(one, other))
    }
}
