//! Algorithms that do not fit the shared loop, and so bring a loop of their own.
//!
//! A [`Procedure`] keeps what it knows of nodes on a [`Board`], and says what it does through a
//! [`Narrator`]. It is stepped back by running a copy of it again, so it must be deterministic.

mod board;
mod entry;
mod front;
mod heap;
mod log;
mod matrix;
mod moves;
mod narrator;
mod open_list;
mod paths;
mod places;
mod queue;
mod runner;
mod stack;
mod table;
mod workings;

pub use crate::released::procedure::*;
pub use board::{Board, Fog, Side, Sight};
pub use entry::{ENDLESS, Entry, Standing, Way};
pub use front::Front;
pub use log::{Logged, MAX_LOGGED};
pub use matrix::Matrix;
pub use moves::Move;
pub use narrator::{Key, Mark, Narrator, Phrase, Shape, StepReport, Term, Tone};
pub use paths::{PathEnd, PathId, Paths};
pub(crate) use paths::{PathEntry, PathQueue, PathTree};
pub use runner::{ProcedureState, Runner};
pub use table::{PagedTable, Table};
pub use workings::{EdgeKind, Workings};

use crate::grid::Grid;
use crate::puzzle::PuzzleSpace;
use crate::world::World;
use crate::{Cost, NO_GOAL, NodeId, Path, Rules, Space, Status};

/// A procedure that may go on for ever gives up after this many steps.
pub const STEP_LIMIT: u32 = 1_000_000;

/// Makes a procedure, and opens its first nodes.
pub type Start = fn(&Task, &mut Board) -> Box<dyn Procedure>;

/// The words of a procedure that are the same at every step.
pub struct Script {
    /// What a step is. In all words, `{node}` is the map's word for a node.
    pub plan: &'static str,
    /// Its pseudocode: how far each line is indented, and its words. The first line sets up,
    /// and the last says that there is no path.
    pub lines: &'static [(u8, &'static str)],
    /// The marks that it draws on the map.
    pub keys: &'static [Key],
    /// What the parts of a step are, as in "neighbour".
    pub part: &'static str,
    /// Whether closed nodes are shaded by how often they were taken, and not by cost.
    pub shades_visits: bool,
    /// Whether its one search grows from the goal.
    pub is_from_goal: bool,
}

/// An algorithm at work.
pub trait Procedure: dyn_clone::DynClone {
    /// Its standing words.
    fn script(&self) -> &'static Script;

    /// Whether it has its path before any step.
    fn is_found_at_once(&self) -> bool {
        false
    }

    /// Makes one step. To give up, it returns [`Board::give_up`].
    fn step(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) -> Status;

    /// Makes up to `max_steps` steps far more quickly, with nobody listening. Returns how many, each of which took
    /// one node, and the status. `None` if it has no such way. Until it is done or makes a [`step`](Self::step), the board may be out of date.
    fn skip(&mut self, _task: &Task, _board: &mut Board, _max_steps: u32) -> Option<(u32, Status)> {
        None
    }

    /// The path, once it is found. Usually that is the chain of parents from the goal.
    fn path(&self, task: &Task, board: &Board) -> Path {
        let goal = board.taken().find(|&node| task.is_goal(node)).unwrap_or(task.goal);
        let mut nodes: Vec<NodeId> = board.forward.way_back(goal).collect();
        nodes.reverse();
        task.priced(nodes)
    }

    /// The cost to show while it searches, if that is not the g of the node taken.
    fn cost_so_far(&self) -> Option<Cost> {
        None
    }

    /// The grid as it believes it to be, if it cannot see the whole of it.
    fn belief(&self) -> Option<&std::sync::Arc<Grid>> {
        None
    }

    /// Adds the marks and the gauges that hold after the latest step.
    fn show(&self, _task: &Task, _board: &Board, _telling: &mut StepReport) {}
}

dyn_clone::clone_trait_object!(Procedure);

/// A [`Space`] behind a pointer, so that a procedure is compiled once for all maps.
pub trait DynSpace: Sync {
    /// [`Space::node_count`].
    fn size(&self) -> usize;
    /// [`Space::unit`].
    fn one(&self) -> Cost;
    /// [`Space::successors`], or [`Space::predecessors`] for [`Side::Backward`].
    fn moves(&self, side: Side, node: NodeId, visit: &mut dyn FnMut(NodeId, Cost));
    /// As [`moves`](Self::moves), with one call for them all. It may leave out what [`Space::onward_moves`] does.
    #[doc(hidden)]
    fn list_moves(&self, side: Side, node: NodeId, _parent: NodeId, list: &mut Vec<Move>) {
        self.moves(side, node, &mut |to, cost| list.push(Move::new(to, cost)));
    }
    /// [`Space::max_move_cost`].
    #[doc(hidden)]
    fn max_move(&self) -> Cost {
        self.one()
    }
    /// [`Space::estimate`].
    fn h(&self, node: NodeId) -> Cost;
    /// [`Space::estimate_between`].
    fn h_between(&self, from: NodeId, to: NodeId) -> Cost;
    /// [`Space::as_grid`].
    fn cells(&self) -> Option<&Grid>;
    /// [`Space::as_world`].
    fn voxels(&self) -> Option<&World>;
    /// [`Space::is_sparse`].
    fn sparse(&self) -> bool {
        self.voxels().is_some()
    }
    /// [`Space::as_puzzle`].
    fn puzzle(&self) -> Option<&PuzzleSpace> {
        None
    }
}

impl<S: Space> DynSpace for S {
    fn size(&self) -> usize {
        self.node_count()
    }

    fn one(&self) -> Cost {
        self.unit()
    }

    fn moves(&self, side: Side, node: NodeId, visit: &mut dyn FnMut(NodeId, Cost)) {
        match side {
            Side::Forward => self.successors(node, visit),
            Side::Backward => self.predecessors(node, visit),
        }
    }

    #[cfg(feature = "full")]
    fn list_moves(&self, side: Side, node: NodeId, parent: NodeId, list: &mut Vec<Move>) {
        self.onward_moves(node, parent, side == Side::Backward, |to, cost| {
            list.push(Move::new(to, cost))
        });
    }

    #[cfg(feature = "full")]
    #[allow(deprecated)]
    fn max_move(&self) -> Cost {
        self.dear_move()
    }

    fn h(&self, node: NodeId) -> Cost {
        self.estimate(node)
    }

    fn h_between(&self, from: NodeId, to: NodeId) -> Cost {
        self.estimate_between(from, to)
    }

    fn cells(&self) -> Option<&Grid> {
        self.as_grid()
    }

    fn voxels(&self) -> Option<&World> {
        self.as_world()
    }

    fn sparse(&self) -> bool {
        self.is_sparse()
    }

    fn puzzle(&self) -> Option<&PuzzleSpace> {
        self.as_puzzle()
    }
}

/// The question that a procedure answers.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    /// The map.
    pub map: &'a dyn DynSpace,
    /// Where the path begins.
    pub start: NodeId,
    /// Where the path ends.
    pub goal: NodeId,
    /// The rules in force.
    pub rules: Rules,
}

impl Task<'_> {
    /// Visits each node one move on from `node`, by rising id, with the cost of that move.
    pub fn neighbours(&self, node: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        self.map.moves(Side::Forward, node, &mut visit);
    }

    /// Whether `node` is the goal or, in a puzzle, passes the test for one.
    #[inline]
    pub fn is_goal(&self, node: NodeId) -> bool {
        node == self.goal
            || self.goal == NO_GOAL && self.map.puzzle().is_some_and(|puzzle| puzzle.is_goal(node))
    }

    /// The path through `nodes`, each of which is one move on from the last.
    pub fn priced(&self, nodes: Vec<NodeId>) -> Path {
        Path::priced(nodes, |node, visit| self.neighbours(node, visit))
    }

    /// The grid of an algorithm that [needs](crate::Need) one.
    pub(crate) fn grid(&self) -> &Grid {
        self.map.cells().expect("any other map is refused")
    }
}
