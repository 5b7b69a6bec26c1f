//! For each cell, the straight directions in which a scan finds a jump point. A diagonal scan then
//! reads one byte of each cell, and makes no straight scans of its own.
//!
//! The table is made again after each edit, so eight cells are worked on at once, as one word.

use super::Grid;
use super::jumps::bit;

/// The lowest bit of each cell of a word.
pub(super) const ONES: u64 = u64::from_le_bytes([1; 8]);

/// Up to eight cells, the first lowest. `padding` stands for those that a row lacks.
#[inline(always)]
pub(super) fn word(cells: &[u8], padding: u8) -> u64 {
    let padded = || std::array::from_fn(|index| cells.get(index).copied().unwrap_or(padding));
    u64::from_le_bytes(cells.first_chunk().copied().unwrap_or_else(padded))
}

/// Each straight bit of `cells` says that a scan in that direction stops at the cell. Afterwards
/// it says that a scan from the cell finds a jump point.
pub(super) fn look_ahead(grid: &Grid, cells: &mut [u8]) {
    sweep::<false>(grid, cells);
    sweep::<true>(grid, cells);
}

/// Does the scans to the left and up in reading order, or the other two in reverse order.
fn sweep<const IS_REVERSED: bool>(grid: &Grid, cells: &mut [u8]) {
    let (width, height) = (grid.width as usize, grid.height as usize);
    let sign = if IS_REVERSED { 1 } else { -1 };
    let [along, across] = [(sign, 0), (0, sign)].map(|way| u64::from(bit(way)) * ONES);
    let in_order = |index: usize, count: usize| if IS_REVERSED { count - 1 - index } else { index };
    let onward = |word: u64, bits: u32| if IS_REVERSED { word >> bits } else { word << bits };
    // These and `last` have a bit where a scan that arrives will find something.
    let mut last_row = vec![0; width.div_ceil(8)];
    for first in (0..height).map(|y| in_order(y, height) * width) {
        let (row, exits) = (&mut cells[first..][..width], &grid.exits[first..][..width]);
        let mut last = 0;
        for index in (0..last_row.len()).map(|index| in_order(index, width.div_ceil(8))) {
            let (stops, exits) = (word(&row[8 * index..], 0), word(&exits[8 * index..], 0));
            let carry = if IS_REVERSED { last << 56 } else { last >> 56 };
            let mut open = exits & along;
            let mut finds = open & (onward(stops, 8) | carry);
            for bits in [8, 16, 32] {
                finds |= open & onward(finds, bits);
                open &= onward(open, bits);
            }
            finds |= exits & across & last_row[index];
            last = finds | stops;
            last_row[index] = last;
            let bytes = (finds | stops & !(along | across)).to_le_bytes();
            match row[8 * index..].first_chunk_mut() {
                Some(whole) => *whole = bytes,
                None => row[8 * index..].copy_from_slice(&bytes[..width % 8]),
            }
        }
    }
}
