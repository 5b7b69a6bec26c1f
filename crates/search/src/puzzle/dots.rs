//! Visit every dot of a grid, in any order. A state is a cell and the dots that are left.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::{Move, Puzzle, PuzzleEstimate};
use crate::grid::{Estimate, Grid, GridSpace, Movement, STRAIGHT, WALL};
use crate::procedure::ENDLESS;
use crate::{Cost, Flood, NodeId, Problem, Space};

/// The costs of this many spanning trees are kept, since many states have the same dots left.
const MOST_TREES: usize = 100_000;

type DotSet = [u64; Dots::MAX_DOTS / 64];

/// Where the traveller is, and what it has still to visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DotsState {
    cell: NodeId,
    left: DotSet,
}

impl DotsState {
    /// `left` are places in [`Dots::dots`].
    pub fn new(cell: NodeId, left: impl IntoIterator<Item = usize>) -> Self {
        let mut state = Self { cell, left: DotSet::default() };
        left.into_iter().for_each(|dot| state.left[dot % Dots::MAX_DOTS / 64] |= 1 << (dot % 64));
        state
    }

    /// The cell, as the grid numbers it.
    pub fn cell(&self) -> NodeId {
        self.cell
    }

    /// The same dots, from another cell.
    #[must_use]
    pub fn at(self, cell: NodeId) -> Self {
        Self { cell, ..self }
    }

    /// The dots that are left, as rising places in [`Dots::dots`].
    pub fn left(&self) -> impl Iterator<Item = usize> + use<> {
        (0..).step_by(64).zip(self.left).flat_map(|(first, word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| first + rest.trailing_zeros() as usize)
        })
    }
}

/// A grid, a start and the dots.
#[derive(Clone, Debug)]
pub struct Dots {
    space: GridSpace,
    grid: Arc<Grid>,
    start: NodeId,
    dots: Vec<NodeId>,
    tables: Arc<Tables>,
}

#[derive(Debug, Default)]
struct Tables {
    /// To each dot, from each cell.
    distances: OnceLock<Vec<Vec<Cost>>>,
    trees: Mutex<HashMap<DotSet, Cost>>,
}

impl Dots {
    /// The most dots.
    pub const MAX_DOTS: usize = 256;
    /// The most cells. Each dot has a table of them all.
    pub const MAX_CELLS: usize = 10_000;

    /// A dot that is given twice counts once. One on the start is visited already.
    ///
    /// # Errors
    /// If the grid or the dots are too many, or one of them is off the grid.
    pub fn new(grid: Arc<Grid>, start: NodeId, mut dots: Vec<NodeId>) -> Result<Self, String> {
        dots.sort_unstable();
        dots.dedup();
        if grid.cells().len() > Self::MAX_CELLS {
            return Err("a grid with dots to visit has at most 10,000 cells".to_owned());
        } else if dots.len() > Self::MAX_DOTS {
            return Err(format!(
                "there are {} dots to visit, and the limit is {}",
                dots.len(),
                Self::MAX_DOTS
            ));
        } else if dots.iter().chain([&start]).any(|&cell| cell as usize >= grid.cells().len()) {
            return Err("the start and the dots must be on the grid".to_owned());
        }
        let space = GridSpace::new(grid.clone(), Estimate::Zero, start);
        Ok(Self { space, grid, start, dots, tables: Arc::default() })
    }

    /// The same dots, with other moves.
    #[must_use]
    pub fn with_movement(&self, movement: Movement) -> Self {
        let mut grid = self.grid.clone();
        Arc::make_mut(&mut grid).set_movement(movement);
        let space = GridSpace::new(grid.clone(), Estimate::Zero, self.start);
        Self { space, grid, tables: Arc::default(), ..self.clone() }
    }

    /// The grid.
    pub fn grid(&self) -> &Arc<Grid> {
        &self.grid
    }

    /// The cell of each dot, in reading order.
    pub fn dots(&self) -> &[NodeId] {
        &self.dots
    }

    /// The cost of the cheapest path from a cell to a dot, with no regard to the other dots.
    pub fn distance(&self, cell: NodeId, dot: usize) -> Cost {
        let table = |&goal: &NodeId| {
            let mut flood =
                Flood::to_goal(Problem { space: self.space.clone(), start: goal, goal });
            flood.run(u32::MAX);
            (0..self.grid.cells().len() as NodeId)
                .map(|cell| flood.cost(cell).unwrap_or(ENDLESS))
                .collect()
        };
        self.tables.distances.get_or_init(|| self.dots.iter().map(table).collect())[dot]
            [cell as usize]
    }

    /// The first dot that no path leads to.
    pub fn unreachable_dot(&self) -> Option<usize> {
        (0..self.dots.len()).find(|&dot| self.distance(self.start, dot) >= ENDLESS)
    }

    /// Of the dots that are left, the first of the farthest.
    pub fn farthest(&self, state: &DotsState) -> Option<usize> {
        state.left().min_by_key(|&dot| !self.distance(state.cell, dot))
    }

    /// Of the dots that are left, the first of the nearest.
    pub fn nearest(&self, state: &DotsState) -> Option<usize> {
        state.left().min_by_key(|&dot| self.distance(state.cell, dot))
    }

    /// The cheapest tree that joins the dots that are left (Prim, 1957): the two dots and the cost of each edge.
    pub fn spanning_tree(&self, state: &DotsState) -> Vec<([usize; 2], Cost)> {
        // With weights, the two directions differ, and a path may take either.
        let apart = |one: usize, other: usize| {
            self.distance(self.dots[one], other).min(self.distance(self.dots[other], one))
        };
        let mut left = state.left();
        let Some(first) = left.next() else { return Vec::new() };
        let mut outside: Vec<_> = left.map(|dot| ([first, dot], apart(first, dot))).collect();
        let mut tree = Vec::with_capacity(outside.len());
        while let Some(next) = (0..outside.len()).min_by_key(|&index| outside[index].1) {
            let edge @ ([_, joined], _) = outside.remove(next);
            for ([from, to], cost) in &mut outside {
                if apart(joined, *to) < *cost {
                    (*from, *cost) = (joined, apart(joined, *to));
                }
            }
            tree.push(edge);
        }
        tree
    }

    fn tree_cost(&self, state: &DotsState) -> Cost {
        let mut trees = self.tables.trees.lock().unwrap_or_else(PoisonError::into_inner);
        if trees.len() >= MOST_TREES {
            trees.clear();
        }
        let total =
            || self.spanning_tree(state).iter().fold(0, |sum, edge| ENDLESS.min(sum + edge.1));
        *trees.entry(state.left).or_insert_with(total)
    }

    /// The state once the traveller is at `cell`.
    fn arrived(&self, mut state: DotsState, cell: NodeId) -> DotsState {
        if let Ok(dot) = self.dots.binary_search(&cell) {
            state.left[dot / 64] &= !(1 << (dot % 64));
        }
        state.at(cell)
    }
}

impl Puzzle for Dots {
    type State = DotsState;

    fn start(&self) -> DotsState {
        self.arrived(DotsState::new(self.start, 0..self.dots.len()), self.start)
    }

    fn is_goal(&self, state: &DotsState) -> bool {
        state.left == DotSet::default()
    }

    fn moves(
        &self,
        state: &DotsState,
        mut visit: impl FnMut(Move<DotsState>),
    ) -> Result<(), String> {
        let [x, y] = self.grid.point(state.cell);
        self.space.successors(state.cell, |cell, cost| {
            let [to_x, to_y] = self.grid.point(cell);
            // The cell itself is the fifth of the nine, and no direction.
            let place = (3 * (1 + to_y - y) + (1 + to_x - x)) as u8;
            visit(Move::new(place - u8::from(place > 4), self.arrived(*state, cell), cost));
        });
        Ok(())
    }

    fn estimate(&self, kind: PuzzleEstimate, state: &DotsState) -> Cost {
        let to = |dot: Option<usize>| dot.map_or(0, |dot| self.distance(state.cell, dot));
        match kind {
            PuzzleEstimate::FarthestDot => to(self.farthest(state)),
            PuzzleEstimate::SpanningTree => {
                ENDLESS.min(to(self.nearest(state)) + self.tree_cost(state))
            }
            _ => 0,
        }
    }

    /// By the cell, and then by the dots that are left, each in reading order.
    fn compare(&self, one: &DotsState, other: &DotsState) -> Ordering {
        one.cell.cmp(&other.cell).then_with(|| one.left().cmp(other.left()))
    }

    fn unit(&self) -> Cost {
        STRAIGHT
    }

    fn is_unsolvable(&self) -> bool {
        self.grid.cells()[self.start as usize] == WALL || self.unreachable_dot().is_some()
    }
}
