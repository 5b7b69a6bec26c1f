//! The cells at which a straight scan stops, as bits, so that it tests 56 cells at a time (after
//! Harabor and Grastien, 2014).

use super::jumps::bit;
use super::outlook::{ONES, word};

/// How many cells of a word are usable after an unaligned read.
const STRIDE: u32 = 56;
/// The bytes after each lane, so that a word can be read from any of its cells.
const PADDING: usize = 8;

/// The grid turned so that one direction of travel is towards higher bits. A wall, the edge and a
/// cell with a forced neighbour are each a 1.
#[derive(Clone, Debug)]
pub(super) struct Lanes {
    bytes: Vec<u8>,
    lane_bytes: usize,
    /// What turns a column or a row of the grid into the place after it: `(value ^ flip) + offset`.
    flip: u32,
    offset: u32,
}

impl Lanes {
    /// For up, left, right and down. Each cell of `stops` has the directions that stop there.
    pub fn of(stops: &[u8], width: usize) -> [Self; 4] {
        let height = stops.len() / width;
        let [mut up, mut left] = [Self::new(width, height), Self::new(height, width)];
        let [mut down, mut right] = [up.clone(), left.clone()];
        let ones = |word: u64, direction| word >> bit(direction).trailing_zeros() & ONES;
        // Packs the lowest bit of each cell into one byte.
        let packed = |ones: u64| (ones.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        for band in 0..height.div_ceil(8) {
            for first in (0..width).step_by(8) {
                let (mut ups, mut downs) = (0, 0);
                for y in (8 * band..8 * band + 8).rev() {
                    let row = stops.get(y * width + first..(y + 1) * width);
                    let cells = row.map_or(u64::MAX, |row| word(row, u8::MAX));
                    ups = ups << 1 | ones(cells, (0, -1));
                    downs = downs << 1 | ones(cells, (0, 1));
                    if row.is_some() {
                        left.set(y, first / 8, packed(ones(cells, (-1, 0))));
                        right.set(y, first / 8, packed(ones(cells, (1, 0))));
                    }
                }
                for x in first..width.min(first + 8) {
                    up.set(x, band, ups as u8);
                    down.set(x, band, downs as u8);
                    (ups, downs) = (ups >> 8, downs >> 8);
                }
            }
        }
        [up.reversed(), left.reversed(), right, down]
    }

    fn new(count: usize, length: usize) -> Self {
        let lane_bytes = length.div_ceil(8) + PADDING;
        Self { bytes: vec![u8::MAX; lane_bytes * count], lane_bytes, flip: 0, offset: 1 }
    }

    fn set(&mut self, lane: usize, index: usize, byte: u8) {
        self.bytes[lane * self.lane_bytes + index] = byte;
    }

    fn reversed(mut self) -> Self {
        let used = self.lane_bytes - PADDING;
        for lane in self.bytes.chunks_mut(self.lane_bytes) {
            lane[..used].reverse();
            lane[..used].iter_mut().for_each(|byte| *byte = byte.reverse_bits());
        }
        Self { flip: u32::MAX, offset: 8 * used as u32 + 1, ..self }
    }

    /// How many moves it is to the next stop, from the cell that is so far `along` a lane.
    #[inline(always)]
    pub fn next_stop(&self, lane: u32, along: u32) -> u32 {
        let next = (along ^ self.flip).wrapping_add(self.offset);
        let (mut index, mut passed) = (lane as usize * self.lane_bytes + next as usize / 8, 0);
        loop {
            let bytes = self.bytes[index..].first_chunk().expect("a lane ends in padding");
            let word = u64::from_le_bytes(*bytes) >> (next % 8);
            if word != 0 {
                return passed + word.trailing_zeros() + 1;
            }
            (index, passed) = (index + STRIDE as usize / 8, passed + STRIDE);
        }
    }
}
