//! Sliding tiles, dots to visit and problems of one's own, each in place of a map and its ends.

mod boards;
mod experiment;
mod naming;
mod own;
mod own_text;
mod question;
mod scenery;
mod shuffle;
mod stating;

pub(crate) use boards::{Rows, tiles_of};
pub use boards::{is_blank_mark, is_tiles_text, read_tiles_text, tiles_text};
pub use experiment::{Experiment, ExperimentPlan, ExperimentRow, Measurement, branching_factor};
pub use naming::dot_letter;
pub(crate) use own::{Expression, OwnMove};
pub use own::{OwnProblem, OwnState};
pub use question::MAX_LISTED;
pub use scenery::Scenery;
pub use shuffle::Shuffler;

use std::sync::Arc;

use wayfront_search::puzzle::{Dots, Puzzle, PuzzleEstimate, PuzzleSpace, States, Tiles};
use wayfront_search::{NodeId, grid};

use crate::{Estimate, Map};

/// A puzzle, with the states of it that have been met.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum PuzzleMap {
    Tiles(Arc<States<Tiles>>),
    Dots(Arc<States<Dots>>),
    Own(Arc<States<OwnProblem>>),
}

/// Does the same with the states of any kind.
macro_rules! any_kind {
    ($puzzle:expr, $states:ident => $body:expr) => {
        match $puzzle {
            PuzzleMap::Tiles($states) => $body,
            PuzzleMap::Dots($states) => $body,
            PuzzleMap::Own($states) => $body,
        }
    };
}

use any_kind;

macro_rules! maps_from {
    ($($kind:ident: $puzzle:ty),*) => {$(
        impl From<$puzzle> for Map {
            fn from(puzzle: $puzzle) -> Self {
                Self::Puzzle(PuzzleMap::$kind(States::new(puzzle)))
            }
        }
    )*};
}
maps_from!(Tiles: Tiles, Dots: Dots, Own: OwnProblem);

/// Which states have been met has no bearing on what a puzzle is.
impl PartialEq for PuzzleMap {
    fn eq(&self, other: &Self) -> bool {
        cfg!(feature = "full") && self.file_text() == other.file_text()
    }
}

impl PuzzleMap {
    /// Its sliding tiles, if that is what it is.
    pub fn tiles(&self) -> Option<&Tiles> {
        if let Self::Tiles(states) = self { Some(states.puzzle()) } else { None }
    }

    /// Its grid and its dots, if that is what it is.
    pub fn dots(&self) -> Option<&Dots> {
        if let Self::Dots(states) = self { Some(states.puzzle()) } else { None }
    }

    /// Its numbers and its moves, if that is what it is.
    pub fn own(&self) -> Option<&OwnProblem> {
        if let Self::Own(states) = self { Some(states.puzzle()) } else { None }
    }

    /// The same puzzle, with no memory of the states that were met. Those lose their ids.
    pub fn afresh(&self) -> Map {
        any_kind!(self, states => states.puzzle().clone().into())
    }

    /// Among dots, the puzzle that is left to solve in this state. `None` if no dot is left.
    pub fn dots_left(&self, node: NodeId) -> Option<Map> {
        let Self::Dots(states) = self else { return None };
        let (dots, state) = (states.puzzle(), states.state(node));
        let left = state.left().map(|dot| dots.dots()[dot]).collect();
        Some(Dots::new(dots.grid().clone(), state.cell(), left).ok()?.into())
    }

    /// Every id so far is below this.
    pub(crate) fn id_count(&self) -> usize {
        any_kind!(self, states => states.count())
    }

    /// The start, and the goal. Where a test says what is a goal, the start stands in for it.
    pub(crate) fn ends(&self) -> [NodeId; 2] {
        any_kind!(self, states => {
            let (start, goal) = (states.puzzle().start(), states.puzzle().goal());
            [start, goal.unwrap_or(start)].map(|state| states.id(state))
        })
    }

    /// Whether a path may end at `node`.
    pub fn is_goal(&self, node: NodeId) -> bool {
        any_kind!(self, states => states.puzzle().is_goal(&states.state(node)))
    }

    /// Its heuristics, the best first. Each puzzle also has zero.
    pub(crate) fn estimates(&self) -> &'static [Estimate] {
        use PuzzleEstimate::{FarthestDot, Given, LinearConflict, Misplaced, SpanningTree};
        match self {
            Self::Tiles(_) => &[
                Estimate::Formula(grid::Estimate::Manhattan),
                Estimate::Puzzle(Misplaced),
                Estimate::Puzzle(LinearConflict),
            ],
            Self::Dots(_) => &[Estimate::Puzzle(SpanningTree), Estimate::Puzzle(FarthestDot)],
            Self::Own(states) if states.puzzle().h.is_some() => &[Estimate::Puzzle(Given)],
            Self::Own(_) => &[],
        }
    }

    /// The puzzle as the algorithms see it.
    pub fn space(&self, estimate: Estimate) -> PuzzleSpace {
        any_kind!(self, states => PuzzleSpace::new(states.clone(), estimate.of_puzzle()))
    }
}

impl Estimate {
    /// What it comes to in a puzzle.
    pub fn of_puzzle(self) -> PuzzleEstimate {
        match self {
            Self::Puzzle(estimate) => estimate,
            Self::Formula(grid::Estimate::Manhattan) => PuzzleEstimate::Manhattan,
            _ => PuzzleEstimate::Zero,
        }
    }
}
