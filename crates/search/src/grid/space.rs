//! A grid as the algorithms see it.

use std::sync::Arc;

use super::moves::DIRECTIONS;
use super::{DIAGONAL, Estimate, Grid, STRAIGHT, WALL};
use crate::{Cost, Heuristic, NodeId, Space};

/// A grid with an estimate aimed at one goal.
///
/// A move costs its length times the weight of the cell that it enters.
#[derive(Clone, Debug)]
pub struct GridSpace {
    grid: Arc<Grid>,
    estimate: Estimate,
    guide: Option<Arc<dyn Heuristic>>,
    goal: [u32; 2],
    /// The change of id and the length of each direction.
    moves: [(i32, u32); 8],
    /// Every weight is 1. Not looking them up saves a cache miss for each move.
    is_plain: bool,
}

#[inline(always)]
fn length((dx, dy): (i32, i32)) -> Cost {
    if dx == 0 || dy == 0 { STRAIGHT } else { DIAGONAL }
}

impl GridSpace {
    /// `estimate` measures to `goal`.
    pub fn new(grid: Arc<Grid>, estimate: Estimate, goal: NodeId) -> Self {
        let moves =
            DIRECTIONS.map(|(dx, dy)| (dy * grid.width as i32 + dx, length((dx, dy)) as u32));
        let is_plain = grid.weights().all(|weight| weight == 1);
        Self { goal: grid.point(goal), grid, estimate, guide: None, moves, is_plain }
    }

    /// The same grid, with h from `guide`.
    pub fn guided(self, guide: Arc<dyn Heuristic>) -> Self {
        Self { guide: Some(guide), ..self }
    }

    /// The cells.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// In the `directions` whose bits are set. Every legal move is legal backwards too.
    #[inline(always)]
    fn neighbours(&self, node: NodeId, directions: u32, mut visit: impl FnMut(NodeId, Cost)) {
        let mut exits = u32::from(self.grid.exits[node as usize]) & directions;
        while exits != 0 {
            let (offset, length) = self.moves[exits.trailing_zeros() as usize % 8];
            exits &= exits - 1;
            visit(node.wrapping_add_signed(offset), length.into());
        }
    }

    #[inline]
    fn weight(&self, node: NodeId) -> Cost {
        if self.is_plain { 1 } else { self.grid.cells[node as usize].into() }
    }
}

impl Space for GridSpace {
    fn node_count(&self) -> usize {
        self.grid.cells.len()
    }

    fn unit(&self) -> Cost {
        STRAIGHT
    }

    fn max_move_cost(&self) -> Cost {
        DIAGONAL * Cost::from(self.grid.weights().last().unwrap_or(1))
    }

    #[inline(always)]
    fn successors(&self, node: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        self.neighbours(node, u32::MAX, |to, length| visit(to, length * self.weight(to)));
    }

    /// Which moves gain is all but random, so a branch for each would often be mispredicted.
    #[inline(always)]
    fn promising_successors<T>(
        &self,
        node: NodeId,
        state: &mut T,
        may_gain: impl Fn(&T, NodeId, Cost) -> bool,
        mut visit: impl FnMut(&mut T, NodeId, Cost),
    ) {
        let width = self.grid.width as i32;
        let bit = |index: usize| {
            let direction @ (dx, dy) = DIRECTIONS[index];
            let to = node.wrapping_add_signed(dy * width + dx);
            u32::from(may_gain(state, to, length(direction))) << index
        };
        // Written out, since the compiler leaves a loop rolled in wasm.
        let promising = bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5) | bit(6) | bit(7);
        self.neighbours(node, promising, |to, length| visit(state, to, length * self.weight(to)));
    }

    #[inline]
    fn onward_moves(
        &self,
        node: NodeId,
        parent: NodeId,
        is_backward: bool,
        visit: impl FnMut(NodeId, Cost),
    ) {
        match (self.is_plain, is_backward) {
            (true, _) => self.neighbours(node, self.grid.onward(parent, node).into(), visit),
            (false, true) => self.predecessors(node, visit),
            (false, false) => self.successors(node, visit),
        }
    }

    fn predecessors(&self, node: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        self.neighbours(node, u32::MAX, |from, length| visit(from, length * self.weight(node)));
    }

    #[inline]
    fn estimate(&self, node: NodeId) -> Cost {
        if let Some(guide) = &self.guide {
            return guide.estimate(node);
        }
        let [x, y] = self.grid.point(node);
        self.estimate.between(x.abs_diff(self.goal[0]), y.abs_diff(self.goal[1]))
    }

    fn estimate_between(&self, from: NodeId, to: NodeId) -> Cost {
        let ([x, y], [to_x, to_y]) = (self.grid.point(from), self.grid.point(to));
        self.estimate.between(x.abs_diff(to_x), y.abs_diff(to_y))
    }

    fn as_grid(&self) -> Option<&Grid> {
        Some(&self.grid)
    }

    fn is_symmetric(&self) -> bool {
        self.grid.weights().count() <= 1
    }

    fn is_blocked(&self, node: NodeId) -> bool {
        self.grid.cells[node as usize] == WALL
    }
}
