//! Sliding tiles, from 2 × 2 to 4 × 4. A move is named by where the blank goes.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::ranking::Ranking;
use super::tile_estimates::{Target, TileCost};
use super::{Move, Puzzle, PuzzleEstimate, UNIT};
use crate::{Cost, NodeId};

/// The tile in each cell, in four bits. 0 is the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileBoard(pub(super) u64);

impl TileBoard {
    /// The tile in a cell. Cells are counted in reading order.
    #[inline(always)]
    pub fn tile(self, cell: usize) -> u8 {
        (self.0 >> (4 * cell)) as u8 & 15
    }

    /// The cell of the blank.
    #[inline(always)]
    pub fn blank(self) -> usize {
        // Subtracting 1 from every digit first borrows at the lowest digit that is 0.
        let borrows = self.0.wrapping_sub(0x1111_1111_1111_1111) & !self.0 & 0x8888_8888_8888_8888;
        (borrows.trailing_zeros() / 4) as usize & 15
    }

    /// The board once the tile in `cell` has slid into the blank.
    #[inline(always)]
    pub(super) fn slid(self, blank: usize, cell: usize) -> Self {
        let tile = u64::from(self.tile(cell));
        Self(self.0 ^ tile << (4 * cell) ^ tile << (4 * blank))
    }
}

/// What no move changes about a board. Two boards can reach each other just if both sums are even, or both odd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parity {
    /// The pairs of tiles in which the larger comes first, in reading order.
    pub inversions: u32,
    /// The row of the blank, from 1 at the top. It counts only if the width is even.
    pub blank_row: Option<u32>,
}

impl Parity {
    /// The inversions, and the row if that counts.
    pub fn sum(self) -> u32 {
        self.inversions + self.blank_row.unwrap_or(0)
    }
}

/// A board to be slid into another.
#[derive(Clone, Debug)]
pub struct Tiles {
    size: [usize; 2],
    start: TileBoard,
    goal: TileBoard,
    /// The cell in each of the [`DIRECTIONS`](Self::DIRECTIONS) from each cell. At an edge, it is the cell itself.
    neighbours: [[u8; 4]; 16],
    pub(super) target: Target,
    pub(super) ranking: Option<Ranking>,
}

impl Tiles {
    /// Up, left, right and down, as [`Move::which`] counts them.
    pub(super) const DIRECTIONS: [u8; 4] = [1, 3, 4, 6];

    /// How many columns, and how many rows, a board can have.
    pub const SIDES: RangeInclusive<usize> = 2..=4;

    /// `size` is the columns and the rows. The boards are in reading order, with 0 for the blank.
    ///
    /// # Errors
    /// If the size is not allowed, or a board does not have each tile once.
    pub fn new(
        size @ [width, height]: [usize; 2],
        start: &[u8],
        goal: &[u8],
    ) -> Result<Self, String> {
        if !size.iter().all(|side| Self::SIDES.contains(side)) {
            return Err(format!(
                "a board is from 2 × 2 to 4 × 4, and this one is {width} × {height}"
            ));
        }
        let [start, goal] = [packed(size, "start", start)?, packed(size, "goal", goal)?];
        let neighbours = std::array::from_fn(|cell| {
            let (x, y) = (cell % width, cell / width);
            let up = (y > 0).then(|| cell - width);
            let down = (y + 1 < height).then(|| cell + width);
            let [left, right] = [(x > 0).then(|| cell - 1), (x + 1 < width).then(|| cell + 1)];
            [up, left, right, down].map(|to| to.unwrap_or(cell) as u8)
        });
        let target = Target::new(size, goal);
        Ok(Self { size, start, goal, neighbours, target, ranking: None }.between([start, goal]))
    }

    /// The puzzle of this size with another start and another goal.
    #[must_use]
    pub fn between(&self, [start, goal]: [TileBoard; 2]) -> Self {
        let (target, ranking) =
            (Target::new(self.size, goal), Ranking::new(self.size, self.parity(start)));
        Self { start, goal, target, ranking, ..*self }
    }

    /// The columns and the rows.
    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    /// A board of this size from its tiles. `role` names it in the message.
    ///
    /// # Errors
    /// If it does not have each tile once.
    pub fn board(&self, role: &str, tiles: &[u8]) -> Result<TileBoard, String> {
        packed(self.size, role, tiles)
    }

    /// The tiles of a board, in reading order.
    pub fn tiles(&self, board: TileBoard) -> Vec<u8> {
        (0..self.size[0] * self.size[1]).map(|cell| board.tile(cell)).collect()
    }

    /// The parity of a board.
    pub fn parity(&self, board: TileBoard) -> Parity {
        let (mut seen, mut inversions) = (0u32, 0);
        for tile in (0..self.size[0] * self.size[1]).map(|cell| board.tile(cell)) {
            inversions += if tile == 0 { 0 } else { (seen >> tile).count_ones() };
            seen |= 1 << tile;
        }
        let row = (board.blank() / self.size[0]) as u32 + 1;
        Parity { inversions, blank_row: self.size[0].is_multiple_of(2).then_some(row) }
    }

    /// Whether the start can be slid into `board`.
    pub fn reaches(&self, board: TileBoard) -> bool {
        self.parity(self.start).sum() % 2 == self.parity(board).sum() % 2
    }

    /// What each cell of `board` adds to h.
    pub fn costs(&self, kind: PuzzleEstimate, board: TileBoard) -> Vec<TileCost> {
        self.target.costs(kind, board)
    }

    /// h, if the goal were `to`.
    pub(super) fn estimate_between(
        &self,
        kind: PuzzleEstimate,
        [from, to]: [TileBoard; 2],
    ) -> Cost {
        UNIT * Cost::from(Target::new(self.size, to).estimate(kind, from))
    }

    #[inline(always)]
    pub(super) fn neighbours(&self, blank: usize) -> [usize; 4] {
        self.neighbours[blank & 15].map(|cell| usize::from(cell & 15))
    }
}

fn packed([width, height]: [usize; 2], role: &str, tiles: &[u8]) -> Result<TileBoard, String> {
    let cells = width * height;
    if tiles.len() != cells {
        let count = tiles.len();
        return Err(format!(
            "the {role} has {count} numbers, and a {width} × {height} board needs {cells}"
        ));
    }
    for (cell, &tile) in tiles.iter().enumerate() {
        if usize::from(tile) >= cells {
            return Err(format!(
                "the {role} has the tile {tile}, and the tiles are 1 to {}",
                cells - 1
            ));
        } else if tile == 0 && tiles[..cell].contains(&0) {
            return Err(format!("the {role} has two blanks"));
        } else if tiles[..cell].contains(&tile) {
            return Err(format!("the {role} has the tile {tile} twice"));
        }
    }
    Ok(TileBoard(tiles.iter().rfold(0, |board, &tile| board << 4 | u64::from(tile))))
}

impl Puzzle for Tiles {
    type State = TileBoard;

    const MAX_STEPS: u32 = 4_000_000_000;

    fn start(&self) -> TileBoard {
        self.start
    }

    fn goal(&self) -> Option<TileBoard> {
        Some(self.goal)
    }

    #[inline(always)]
    fn is_goal(&self, board: &TileBoard) -> bool {
        *board == self.goal
    }

    #[inline]
    fn moves(
        &self,
        board: &TileBoard,
        mut visit: impl FnMut(Move<TileBoard>),
    ) -> Result<(), String> {
        let blank = board.blank();
        for (which, cell) in Self::DIRECTIONS.into_iter().zip(self.neighbours(blank)) {
            if cell != blank {
                visit(Move::new(which, board.slid(blank, cell), UNIT));
            }
        }
        Ok(())
    }

    #[inline]
    fn estimate(&self, kind: PuzzleEstimate, board: &TileBoard) -> Cost {
        UNIT * Cost::from(self.target.estimate(kind, *board))
    }

    /// By the cell of the blank, and then tile by tile.
    fn compare(&self, one: &TileBoard, other: &TileBoard) -> Ordering {
        let first_difference = ((one.0 ^ other.0).trailing_zeros() / 4) as usize & 15;
        let key = |board: &TileBoard| (board.blank(), board.tile(first_difference));
        key(one).cmp(&key(other))
    }

    fn is_unsolvable(&self) -> bool {
        !self.reaches(self.goal)
    }

    /// It tries all four directions, so that the processor has no edge of the board to guess.
    #[inline(always)]
    fn moves_last_first(
        &self,
        kind: PuzzleEstimate,
        board: &TileBoard,
        h: Cost,
        mut visit: impl FnMut(Move<TileBoard>, Cost),
    ) -> Result<(), String> {
        let blank = board.blank();
        let cells = self.neighbours(blank);
        for direction in [3, 2, 1, 0] {
            let to = board.slid(blank, cells[direction]);
            let change = self.target.change(kind, [*board, to], [cells[direction], blank]);
            visit(
                Move::new(Self::DIRECTIONS[direction], to, UNIT),
                h.wrapping_add_signed(change * UNIT as i64),
            );
        }
        Ok(())
    }

    fn rank(&self, board: &TileBoard) -> Option<NodeId> {
        Some(self.ranking.as_ref().filter(|_| self.reaches(*board))?.rank(*board))
    }

    #[inline]
    fn unrank(&self, node: NodeId) -> Option<TileBoard> {
        self.ranking
            .as_ref()
            .filter(|ranking| node < ranking.count())
            .map(|ranking| ranking.board(node))
    }
}
