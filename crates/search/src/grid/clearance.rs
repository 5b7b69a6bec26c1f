//! How far each cell is from a wall, so that a line of sight can pass over open ground at once.

use super::{Grid, WALL};

/// For each cell, the king's moves to the nearest wall, up to 255. The edge is no wall.
pub(super) fn clearances(grid: &Grid) -> Vec<u8> {
    let mut cells: Vec<u8> = grid.cells.iter().map(|&it| u8::MAX * u8::from(it != WALL)).collect();
    // The second sweep is the first, on the grid turned round.
    for _ in 0..2 {
        let mut above = vec![u8::MAX; grid.width as usize + 2];
        for row in cells.chunks_mut(grid.width as usize) {
            let mut left = u8::MAX;
            for (cell, above) in row.iter_mut().zip(above.windows(3)) {
                let nearest = above[0].min(above[1]).min(above[2]).saturating_add(1).min(*cell);
                left = nearest.min(left.saturating_add(1));
                *cell = left;
            }
            above[1..=row.len()].copy_from_slice(row);
        }
        cells.reverse();
    }
    cells
}
