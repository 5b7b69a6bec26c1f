//! Three heuristics for sliding tiles. Each is the exact cost of an easier puzzle.
//!
//! Linear conflict is from Hansson, Mayer and Yung (1992).

use super::{PuzzleEstimate, TileBoard};

/// What one cell adds to h.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TileCost {
    /// 1 if its tile is misplaced, or else its Manhattan distance.
    pub moves: u8,
    /// The moves that its tile makes to leave a line and come back.
    pub detour: u8,
}

/// For a line of tiles, each as its place in that line from 1, or 0 if it belongs elsewhere, in base 5:
/// a bit for each of the fewest tiles that must leave, so that the rest are in order.
const LEAVERS: [u8; 625] = {
    let (mut table, mut line) = ([0; 625], 0);
    while line < 625 {
        let (mut best, mut leaving) = (15u8, 16u8);
        while leaving > 0 {
            leaving -= 1;
            let (mut last, mut rest, mut index, mut is_in_order) = (0, line, 0, true);
            while index < 4 {
                if rest % 5 != 0 && leaving >> index & 1 == 0 {
                    is_in_order &= rest % 5 > last;
                    last = rest % 5;
                }
                (rest, index) = (rest / 5, index + 1);
            }
            if is_in_order && leaving.count_ones() <= best.count_ones() {
                best = leaving;
            }
        }
        table[line] = best;
        line += 1;
    }
    table
};

/// A board to be reached.
#[derive(Clone, Debug)]
pub(super) struct Target {
    size: [usize; 2],
    /// The column and the row of each cell.
    points: [[u8; 2]; 16],
    /// Those of each tile's place. The blank is in no line.
    homes: [[u8; 2]; 16],
    /// From each cell to each tile's place. It is 0 for the blank.
    distances: [[u8; 16]; 16],
}

impl Target {
    pub fn new(size @ [width, height]: [usize; 2], board: TileBoard) -> Self {
        let points = std::array::from_fn(|cell| [(cell % width) as u8, (cell / width) as u8]);
        let mut target = Self { size, points, homes: [[u8::MAX; 2]; 16], distances: [[0; 16]; 16] };
        for cell in (0..width * height).filter(|&cell| board.tile(cell) != 0) {
            let (tile, home @ [x, y]) = (usize::from(board.tile(cell)), points[cell]);
            target.homes[tile] = home;
            target.distances[tile] = points.map(|from| x.abs_diff(from[0]) + y.abs_diff(from[1]));
        }
        target
    }

    /// From a cell to the place of a tile.
    #[inline(always)]
    pub fn distance(&self, tile: u8, cell: usize) -> u8 {
        self.distances[usize::from(tile & 15)][cell & 15]
    }

    /// The Manhattan distance of a board of up to `CELLS` cells. With a fixed count, the loop is unrolled.
    #[inline(always)]
    pub fn manhattan<const CELLS: usize>(&self, board: TileBoard) -> u32 {
        (0..CELLS).map(|cell| u32::from(self.distance(board.tile(cell), cell))).sum()
    }

    #[inline(always)]
    fn moves(&self, kind: PuzzleEstimate, tile: u8, cell: usize) -> u8 {
        let distance = self.distance(tile, cell);
        match kind {
            PuzzleEstimate::Manhattan | PuzzleEstimate::LinearConflict => distance,
            PuzzleEstimate::Misplaced => distance.min(1),
            _ => 0,
        }
    }

    /// The cells of a column, if `axis` is 0, or of a row.
    #[inline(always)]
    fn cells(&self, axis: usize, line: usize) -> impl DoubleEndedIterator<Item = usize> {
        let width = self.size[0];
        let (first, stride) = if axis == 0 { (line, width) } else { (line * width, 1) };
        (0..self.size[1 - axis]).map(move |index| first + index * stride)
    }

    #[inline]
    fn leavers(&self, board: TileBoard, axis: usize, line: usize) -> u8 {
        let place = |cell| match self.homes[usize::from(board.tile(cell))] {
            home if usize::from(home[axis]) == line => usize::from(home[1 - axis]) + 1,
            _ => 0,
        };
        LEAVERS[self.cells(axis, line).rfold(0, |code, cell| 5 * code + place(cell))]
    }

    fn lines(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..2).flat_map(|axis| (0..self.size[axis]).map(move |line| (axis, line)))
    }

    #[inline]
    pub fn estimate(&self, kind: PuzzleEstimate, board: TileBoard) -> u32 {
        let cells = 0..self.size[0] * self.size[1];
        let moves: u32 =
            cells.map(|cell| u32::from(self.moves(kind, board.tile(cell), cell))).sum();
        if kind != PuzzleEstimate::LinearConflict {
            return moves;
        }
        moves
            + self
                .lines()
                .map(|(axis, line)| 2 * self.leavers(board, axis, line).count_ones())
                .sum::<u32>()
    }

    /// By how much h changes when a tile slides between two cells.
    #[inline(always)]
    pub fn change(
        &self,
        kind: PuzzleEstimate,
        boards: [TileBoard; 2],
        [from, to]: [usize; 2],
    ) -> i64 {
        let tile = boards[0].tile(from);
        let change =
            i64::from(self.moves(kind, tile, to)) - i64::from(self.moves(kind, tile, from));
        if kind != PuzzleEstimate::LinearConflict {
            return change;
        }
        // The tiles of a line change only if one enters it or leaves it.
        let axis = usize::from(self.points[from][0] == self.points[to][0]);
        let line = self.homes[usize::from(tile)][axis];
        if line != self.points[from][axis] && line != self.points[to][axis] {
            return change;
        }
        let [before, after] =
            boards.map(|board| self.leavers(board, axis, line.into()).count_ones());
        change + 2 * (i64::from(after) - i64::from(before))
    }

    pub fn costs(&self, kind: PuzzleEstimate, board: TileBoard) -> Vec<TileCost> {
        let cost = |cell| TileCost { moves: self.moves(kind, board.tile(cell), cell), detour: 0 };
        let mut costs: Vec<TileCost> = (0..self.size[0] * self.size[1]).map(cost).collect();
        for (axis, line) in self.lines().filter(|_| kind == PuzzleEstimate::LinearConflict) {
            let leavers = self.leavers(board, axis, line);
            for (index, cell) in self.cells(axis, line).enumerate() {
                costs[cell].detour += 2 * (leavers >> index & 1);
            }
        }
        costs
    }
}
