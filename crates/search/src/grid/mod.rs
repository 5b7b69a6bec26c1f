//! Grids of weighted cells, with four or eight moves.

mod clearance;
mod derived;
mod estimate;
pub(crate) mod jumps;
mod lanes;
mod moves;
mod outlook;
mod root;
mod sight;
mod space;

pub use estimate::Estimate;
pub use moves::Movement;
pub use space::GridSpace;

use crate::{Cost, NodeId};
use derived::Derived;

/// The cost of a straight move onto a cell of weight 1.
pub const STRAIGHT: Cost = 470_832;
/// The cost of a diagonal one. Its ratio to [`STRAIGHT`] is within 2e-12 of √2.
pub const DIAGONAL: Cost = 665_857;
/// The value of a cell that cannot be entered. Any other value is a weight.
pub const WALL: u8 = 0;
/// The heaviest weight.
pub const MAX_WEIGHT: u8 = 9;
/// The most cells along either side.
pub const MAX_SIDE: u32 = 4096;

/// Why some cells do not make a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    /// A side is zero or past [`MAX_SIDE`].
    #[error("a grid's sides are from 1 to {MAX_SIDE} cells, and this one is {0} × {1}")]
    Size(u64, u64),
    /// The cells do not fill the size.
    #[error("the grid needs {0} cells, and has {1}")]
    CellCount(usize, usize),
    /// A value is past [`MAX_WEIGHT`].
    #[error("weights are from 1 to {MAX_WEIGHT}, not {0}")]
    Weight(u8),
    /// A cell is named that the grid does not have.
    #[error("cell {0} is off the grid")]
    OffGrid(NodeId),
}

/// Cells in reading order, and how one may move between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: u32,
    height: u32,
    movement: Movement,
    cells: Vec<u8>,
    /// A bit for each legal move from each cell, so a search tests no walls and no borders.
    exits: Vec<u8>,
    /// How many cells have each value.
    census: [u32; MAX_WEIGHT as usize + 1],
    /// 2⁴⁰ / width, rounded up: exact for 24-bit ids, and quicker than dividing.
    per_width: u64,
    jumps: Derived<jumps::Tables>,
    clearances: Derived<Vec<u8>>,
}

impl Grid {
    /// Refuses a size past the limit; call it before allocating the cells.
    pub fn check_size(width: u64, height: u64) -> Result<(u32, u32), GridError> {
        let fits = |side| (1..=u64::from(MAX_SIDE)).contains(&side);
        if fits(width) && fits(height) {
            Ok((width as u32, height as u32))
        } else {
            Err(GridError::Size(width, height))
        }
    }

    /// A grid of `cells`, each [`WALL`] or a weight.
    pub fn new(
        width: u32,
        height: u32,
        cells: Vec<u8>,
        movement: Movement,
    ) -> Result<Self, GridError> {
        Self::check_size(width.into(), height.into())?;
        let count = (width * height) as usize;
        if cells.len() != count {
            return Err(GridError::CellCount(count, cells.len()));
        }
        let mut census = [0; MAX_WEIGHT as usize + 1];
        for &cell in &cells {
            *census.get_mut(usize::from(cell)).ok_or(GridError::Weight(cell))? += 1;
        }
        let per_width = (1u64 << 40).div_ceil(width.into());
        let exits = vec![0; count];
        let mut grid = Self {
            width,
            height,
            movement,
            cells,
            exits,
            census,
            per_width,
            jumps: Derived::default(),
            clearances: Derived::default(),
        };
        grid.find_exits(0..height);
        Ok(grid)
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The moves allowed.
    pub fn movement(&self) -> Movement {
        self.movement
    }

    /// The node at column `x` and row `y`, counted from the top left.
    #[inline]
    pub fn node(&self, x: u32, y: u32) -> NodeId {
        y * self.width + x
    }

    /// The column and row of `node`.
    #[inline]
    pub fn point(&self, node: NodeId) -> [u32; 2] {
        let y = ((u64::from(node) * self.per_width) >> 40) as u32;
        [node - y * self.width, y]
    }

    /// `node`, and the cells that touch it at a side or a corner.
    pub fn around(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let [x, y] = self.point(node);
        let near = |middle: u32, side: u32| middle.saturating_sub(1)..(middle + 2).min(side);
        near(y, self.height).flat_map(move |y| near(x, self.width).map(move |x| self.node(x, y)))
    }

    /// The weights that occur, lightest first.
    pub fn weights(&self) -> impl Iterator<Item = u8> {
        (1..=MAX_WEIGHT).filter(|&weight| self.census[usize::from(weight)] > 0)
    }

    /// Changes the moves allowed.
    pub fn set_movement(&mut self, movement: Movement) {
        if std::mem::replace(&mut self.movement, movement) != movement {
            self.find_exits(0..self.height);
        }
    }

    /// Gives each of `nodes` its value: all of them or, on an error, none.
    pub fn paint(&mut self, nodes: &[NodeId], values: &[u8]) -> Result<(), GridError> {
        if nodes.len() != values.len() {
            return Err(GridError::CellCount(nodes.len(), values.len()));
        }
        let (Some(&first), Some(&last)) = (nodes.iter().min(), nodes.iter().max()) else {
            return Ok(());
        };
        if last as usize >= self.cells.len() {
            return Err(GridError::OffGrid(last));
        }
        if let Some(&value) = values.iter().find(|&&value| value > MAX_WEIGHT) {
            return Err(GridError::Weight(value));
        }
        for (&node, &value) in nodes.iter().zip(values) {
            let old = std::mem::replace(&mut self.cells[node as usize], value);
            self.census[usize::from(old)] -= 1;
            self.census[usize::from(value)] += 1;
        }
        let (top, bottom) = (first / self.width, last / self.width);
        self.find_exits(top.saturating_sub(1)..(bottom + 2).min(self.height));
        Ok(())
    }
}
