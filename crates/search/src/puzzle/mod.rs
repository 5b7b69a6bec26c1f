//! Problems whose states are made as a search reaches them, and are never listed beforehand.
//!
//! ```
//! use wayfront_search::puzzle::{PuzzleEstimate, PuzzleSpace, States, Tiles, UNIT};
//! use wayfront_search::{Algorithm, Rules, Search};
//!
//! let tiles = Tiles::new([3, 3], &[7, 2, 4, 5, 0, 6, 8, 3, 1], &[0, 1, 2, 3, 4, 5, 6, 7, 8])?;
//! let problem = PuzzleSpace::new(States::new(tiles), PuzzleEstimate::Manhattan).problem();
//! let astar = Algorithm::find("astar").unwrap();
//!
//! let mut search = Search::new(astar, problem, Rules::default());
//! search.run(u32::MAX, &mut ());
//! assert_eq!(search.path().unwrap().cost, 26 * UNIT);
//! # Ok::<(), String>(())
//! ```

mod dots;
mod ranking;
mod space;
mod states;
mod tile_estimates;
mod tiles;
mod walk;

pub use dots::{Dots, DotsState};
pub use space::{Listing, PuzzleSpace};
pub use states::States;
pub use tile_estimates::TileCost;
pub use tiles::{Parity, TileBoard, Tiles};
pub(crate) use walk::{Visit, Walk};

use std::cmp::Ordering;
use std::fmt::Debug;
use std::hash::Hash;

use crate::{Cost, NodeId};

/// The cost that people read as 1, in a puzzle that is not on a grid.
pub const UNIT: Cost = 1_000_000;
/// The most moves that one state has.
pub const MAX_MOVES: usize = 64;
/// A search that remembers its states gives up when it has reached this many.
pub const MAX_STATES: u32 = 1_000_000;
pub(crate) const OUT_OF_MEMORY: &str = "The search stopped, because it has filled its memory of a million states. IDA* and iterative deepening remember only one branch.";

/// Where a puzzle's h comes from. One that the puzzle does not have counts as zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleEstimate {
    /// h is always 0.
    Zero,
    /// How many tiles are not in their places.
    Misplaced,
    /// The rows and columns between each tile and its place.
    Manhattan,
    /// That, and 2 for each tile that must leave its line to let others pass.
    LinearConflict,
    /// The cost of reaching the farthest dot.
    FarthestDot,
    /// The cost of reaching the nearest dot, and of the cheapest tree that joins all the dots.
    SpanningTree,
    /// The problem's own.
    Given,
}

/// One move from a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move<State> {
    /// Which of the puzzle's moves it is, below [`MAX_MOVES`]. A direction is its place in the
    /// reading order of the eight neighbours of a cell.
    pub which: u8,
    /// The state after it.
    pub to: State,
    /// Its cost.
    pub cost: Cost,
}

impl<State> Move<State> {
    /// The move with these fields.
    #[inline(always)]
    pub fn new(which: u8, to: State, cost: Cost) -> Self {
        Self { which, to, cost }
    }
}

/// A start, the moves from any state, and a test for the goal.
pub trait Puzzle: Debug + Send + Sync + Sized + 'static {
    /// All that a search must know of where it is.
    type State: Copy + Debug + Eq + Hash + Send + Sync;

    /// IDA* and iterative deepening give up after this many steps.
    const MAX_STEPS: u32 = 20_000_000;

    /// Where every path begins.
    fn start(&self) -> Self::State;

    /// The goal, if just one state is.
    fn goal(&self) -> Option<Self::State> {
        None
    }

    /// Whether a path may end here.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// Visits each other state that is one move away, once, in the puzzle's own order.
    ///
    /// # Errors
    /// If the puzzle fails at this state, in a sentence. It has then visited nothing.
    fn moves(
        &self,
        state: &Self::State,
        visit: impl FnMut(Move<Self::State>),
    ) -> Result<(), String>;

    /// h.
    fn estimate(&self, kind: PuzzleEstimate, state: &Self::State) -> Cost;

    /// The order in which ties are broken.
    fn compare(&self, one: &Self::State, other: &Self::State) -> Ordering;

    /// The [`Cost`] that people read as 1.
    fn unit(&self) -> Cost {
        UNIT
    }

    /// Whether it knows, with no search, that no goal can be reached.
    fn is_unsolvable(&self) -> bool {
        false
    }

    /// For a stack: the moves last first, each with the h after it. `h` is that of `state`.
    /// It may also visit `state` itself, which is no move.
    ///
    /// # Errors
    /// As for [`moves`](Self::moves).
    #[inline]
    fn moves_last_first(
        &self,
        kind: PuzzleEstimate,
        state: &Self::State,
        _h: Cost,
        mut visit: impl FnMut(Move<Self::State>, Cost),
    ) -> Result<(), String> {
        let mut moves = Vec::with_capacity(8);
        self.moves(state, |each| moves.push(each))?;
        moves.into_iter().rev().for_each(|each| visit(each, self.estimate(kind, &each.to)));
        Ok(())
    }

    /// The id of a state, if the puzzle can work that out from the state alone.
    fn rank(&self, _state: &Self::State) -> Option<NodeId> {
        None
    }

    /// The state that has this [`rank`](Self::rank).
    fn unrank(&self, _node: NodeId) -> Option<Self::State> {
        None
    }
}
