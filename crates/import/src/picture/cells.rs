//! From pixels to cells, so that no path on the grid crosses a wall of the picture.

use image::GrayImage;
use wayfront_search::grid::WALL;

/// A picture that is cut into squares.
pub(super) struct Tiling<'a> {
    pub picture: &'a GrayImage,
    pub threshold: u8,
    /// The side of a square, in pixels.
    pub cell: u32,
}

impl Tiling<'_> {
    pub fn size(&self) -> [u32; 2] {
        [self.picture.width(), self.picture.height()].map(|side| side.div_ceil(self.cell))
    }

    /// The pixels of a cell: across, and down.
    fn span(&self, index: u32) -> [std::ops::Range<u32>; 2] {
        let [x, y] = [index % self.size()[0], index / self.size()[0]].map(|at| at * self.cell);
        [x..self.picture.width().min(x + self.cell), y..self.picture.height().min(y + self.cell)]
    }

    /// Where a wall divides a cell, only its largest light part is left marked in `is_open`.
    fn keep_largest_part(&self, index: u32, is_open: &mut [bool]) {
        let ([across, down], width) = (self.span(index), self.picture.width());
        let mut largest = Vec::new();
        for first in down.clone().flat_map(|y| across.clone().map(move |x| [x, y])) {
            let mut take = |[x, y]: [u32; 2]| {
                across.contains(&x)
                    && down.contains(&y)
                    && std::mem::take(&mut is_open[(y * width + x) as usize])
            };
            let (mut part, mut done) = (Vec::from_iter(take(first).then_some(first)), 0);
            while let Some(&[x, y]) = part.get(done) {
                let around =
                    [[x + 1, y], [x, y + 1], [x.wrapping_sub(1), y], [x, y.wrapping_sub(1)]];
                part.extend(around.into_iter().filter(|&next| take(next)));
                done += 1;
            }
            largest = if part.len() > largest.len() { part } else { largest };
        }
        largest.into_iter().for_each(|[x, y]| is_open[(y * width + x) as usize] = true);
    }

    /// Of two free neighbours whose light parts do not touch, the darker becomes a wall.
    fn close_holes(&self, cells: &mut [u8], dark: &[u32]) {
        let ([columns, rows], width) = (self.size(), self.picture.width());
        let mut is_open: Vec<bool> =
            self.picture.iter().map(|&grey| grey >= self.threshold).collect();
        for index in (0..columns * rows)
            .filter(|&index| cells[index as usize] != WALL && dark[index as usize] > 0)
        {
            self.keep_largest_part(index, &mut is_open);
        }
        let passes =
            |pixel: u32, step: u32| is_open[pixel as usize] && is_open[(pixel - step) as usize];
        for index in 0..columns * rows {
            let [across, down] = self.span(index);
            let left = (across.start > 0
                && !down.clone().any(|y| passes(y * width + across.start, 1)))
            .then(|| index - 1);
            let above = (down.start > 0
                && !across.clone().any(|x| passes(down.start * width + x, width)))
            .then(|| index - columns);
            for pair in left.into_iter().chain(above).map(|other| [index as usize, other as usize])
            {
                if pair.iter().all(|&cell| cells[cell] != WALL) {
                    cells[pair[usize::from(dark[pair[1]] > dark[pair[0]])]] = WALL;
                }
            }
        }
    }

    /// The value of each cell. `wall` is the usual thickness of a wall, in pixels.
    pub fn cells(&self, wall: u32) -> Vec<u8> {
        let ([columns, rows], cell) = (self.size(), self.cell);
        let mut dark = vec![0u32; (columns * rows) as usize];
        for (x, y, pixel) in self.picture.enumerate_pixels() {
            dark[(y / cell * columns + x / cell) as usize] += u32::from(pixel[0] < self.threshold);
        }
        // A thin wall that runs between two cells covers half its thickness of one of them.
        let value = |(index, &dark): (u32, &u32)| {
            let [across, down] = self.span(index).map(|span| span.end - span.start);
            let enough = u64::from(wall.min(across.min(down))) * u64::from(across.max(down));
            if 2 * u64::from(dark) >= enough { WALL } else { 1 }
        };
        let mut cells: Vec<u8> = (0..).zip(&dark).map(value).collect();
        if cell > 1 {
            self.close_holes(&mut cells, &dark);
        }
        cells
    }
}
