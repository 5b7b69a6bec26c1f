//! A* and IDA* of the `pathfinding` crate on sliding tiles, under their best conditions: a board is
//! one word, its Manhattan distance is kept up move by move, and listing its moves allocates nothing.

use std::hash::{Hash, Hasher};

use pathfinding::prelude::{astar, idastar};

#[derive(Clone, Copy, Eq)]
struct Board {
    /// Four bits for each cell.
    tiles: u64,
    blank: u8,
    h: u8,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.tiles == other.tiles
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.tiles);
    }
}

/// The moves that solve a square board, whose goal has the blank first and the tiles in order.
pub fn solve(tiles: &[u8], is_deepening: bool) -> Option<u32> {
    let side = tiles.len().isqrt();
    let apart = |one: usize, other: usize| {
        ((one % side).abs_diff(other % side) + (one / side).abs_diff(other / side)) as u8
    };
    let distances: [[u8; 16]; 16] = std::array::from_fn(|tile| {
        std::array::from_fn(|cell| if tile == 0 { 0 } else { apart(tile, cell) })
    });
    let beside: Vec<Vec<u8>> = (0..tiles.len())
        .map(|cell| {
            (0..tiles.len() as u8).filter(|&other| apart(cell, other.into()) == 1).collect()
        })
        .collect();
    let start = Board {
        tiles: tiles.iter().rfold(0, |board, &tile| board << 4 | u64::from(tile)),
        blank: tiles.iter().position(|&tile| tile == 0)? as u8,
        h: tiles.iter().enumerate().map(|(cell, &tile)| distances[usize::from(tile)][cell]).sum(),
    };
    let (distances, beside) = (&distances, &beside);
    let successors = |&Board { tiles, blank, h }: &Board| {
        beside[usize::from(blank)].iter().map(move |&cell| {
            let tile = tiles >> (4 * cell) & 15;
            let [to, from] = [blank, cell].map(|at| distances[tile as usize][usize::from(at & 15)]);
            (
                Board {
                    tiles: tiles ^ tile << (4 * cell) ^ tile << (4 * blank),
                    blank: cell,
                    h: h + to - from,
                },
                1u32,
            )
        })
    };
    let (estimate, is_goal) = (|board: &Board| u32::from(board.h), |board: &Board| board.h == 0);
    let found = match is_deepening {
        true => idastar(&start, successors, estimate, is_goal),
        false => astar(&start, successors, estimate, is_goal),
    };
    Some(found?.1)
}
