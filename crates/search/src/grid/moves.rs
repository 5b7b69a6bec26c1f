//! Which moves are legal from each cell.

use std::ops::Range;

use super::jumps::{bit, heading, slot};
use super::{Grid, WALL};
use crate::NodeId;

/// The eight directions in reading order, which is the order in which neighbours are tried.
pub(super) const DIRECTIONS: [(i32, i32); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// The moves that a grid allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    /// Up, down, left and right.
    Four,
    /// Diagonals too, where both cells beside the diagonal are free.
    Eight,
    /// Diagonals whatever stands beside them, even between two walls.
    EightCuttingCorners,
}

/// By the [`slot`] of a move and the exits of the cell that it left: the directions that go
/// neither back to that cell nor to one of its neighbours.
static ONWARD: [[u8; 256]; 9] = {
    let (mut table, mut index) = ([[u8::MAX; 256]; 9], 0);
    while index < 8 * 8 * 256 {
        let (last, next, exits) = (DIRECTIONS[index % 8], DIRECTIONS[index / 8 % 8], index / 64);
        let both = (last.0 + next.0, last.1 + next.1);
        if both.0.abs() < 2 && both.1.abs() < 2 && bit(both) & !(exits as u8) == 0 {
            table[slot(last)][exits] &= !bit(next);
        }
        index += 1;
    }
    table
};

impl Grid {
    /// The directions from `node` to cells that its neighbour `parent` cannot reach in one move.
    /// All of them, if the two are the same cell.
    #[inline]
    pub(super) fn onward(&self, parent: NodeId, node: NodeId) -> u8 {
        let [from, to] = [parent, node].map(|it| self.point(it).map(|value| value as i32).into());
        ONWARD[slot(heading(from, to))][usize::from(self.exits[parent as usize])]
    }

    pub(super) fn find_exits(&mut self, rows: Range<u32>) {
        (self.jumps, self.clearances) = Default::default();
        let width = self.width as usize;
        let diagonals = u8::from(self.movement != Movement::Four);
        let cut = u8::from(self.movement == Movement::EightCuttingCorners);
        // Rows of 1 for free and 0 for blocked, with a blocked cell at either end.
        let free_row = |y: u32| {
            let mut free = vec![0; width + 2];
            if y < self.height {
                for (free, &cell) in
                    free[1..].iter_mut().zip(&self.cells[y as usize * width..][..width])
                {
                    *free = u8::from(cell != WALL);
                }
            }
            free
        };
        let (mut above, mut here) = (free_row(rows.start.wrapping_sub(1)), free_row(rows.start));
        for y in rows {
            let below = free_row(y + 1);
            let around = above.windows(3).zip(here.windows(3)).zip(below.windows(3));
            for (exits, ((up, mid), down)) in
                self.exits[y as usize * width..].iter_mut().zip(around)
            {
                let diagonal = |to: u8, side: u8, other: u8| to & diagonals & (cut | side & other);
                *exits = mid[1]
                    * (diagonal(up[0], up[1], mid[0])
                        | up[1] << 1
                        | diagonal(up[2], up[1], mid[2]) << 2
                        | mid[0] << 3
                        | mid[2] << 4
                        | diagonal(down[0], down[1], mid[0]) << 5
                        | down[1] << 6
                        | diagonal(down[2], down[1], mid[2]) << 7);
            }
            (above, here) = (here, below);
        }
    }
}
