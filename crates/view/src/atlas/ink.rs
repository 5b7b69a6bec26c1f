//! Draws lines into one tile.

use wayfront_search::NodeId;

pub(super) const SIDE: usize = 256;
const LIMIT: f32 = SIDE as f32;
/// From this many pixels between nodes, a street is a full pixel wide.
const FULL_WIDTH_SPACING: f32 = 9.0;
/// From this many, it is wider than that.
const WIDE_SPACING: f32 = 13.0;
/// Real streets leave room between them, so they can always be this strong.
const FAINTEST_REAL: f32 = 0.55;
const LONGEST_SMEAR: u32 = 24;

/// The lowest ink of a street, a main road and a motorway, and how many shades each has above that.
const SHADES: [(u8, f32); 3] = [(0, 63.0), (64, 31.0), (96, 31.0)];
/// This is added to the ink of the pixel that a node is on.
const NODE: u8 = 128;

type Pixel = [f32; 2];

pub(super) struct Tile {
    /// As in [`Picture::ink`](crate::Picture::ink).
    pub ink: Box<[u8; SIDE * SIDE]>,
    /// The node with the nearest street; `NodeId::MAX` where none is near.
    pub owners: Box<[NodeId; SIDE * SIDE]>,
}

pub(super) struct Pen {
    /// The usual distance between neighbours, in pixels.
    spacing: f32,
    /// The ink of a street for each pixel of its length. Dense streets are faint, or all would be black.
    strength: f32,
    /// How far from a street its node owns the pixels. Overlays and coarse samples need that.
    /// `None` where nodes are so dense that there are no gaps to speak of.
    reach: Option<u8>,
    tile: Tile,
    /// Wide lines and nodes, already in their final form.
    marks: Vec<u8>,
}

/// The nearest whole number, or a huge one for any below zero. Adding 1.5 × 2²³ leaves it in the low
/// bits, which in wasm is several times as fast as a cast.
#[inline]
fn round(value: f32) -> u32 {
    const SHIFT: f32 = 12_582_912.0;
    (value + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits())
}

/// Where a pixel is in the tile's arrays, if it is in the tile.
#[inline]
fn index([x, y]: Pixel) -> Option<usize> {
    let (column, row) = (round(x - 0.5) as usize, round(y - 0.5) as usize);
    (column | row < SIDE).then(|| row * SIDE + column)
}

/// The shares of the way from `from` to `to` between which it is within `margin` of the tile.
fn clip(from: Pixel, to: Pixel, margin: f32) -> [f32; 2] {
    (0..2).fold([0.0, 1.0], |[enters, leaves], axis| {
        let [low, high] =
            [-margin, LIMIT + margin].map(|edge| (edge - from[axis]) / (to[axis] - from[axis]));
        [low.min(high).max(enters), low.max(high).min(leaves)]
    })
}

impl Pen {
    /// No line reaches further from its middle, in pixels.
    pub const WIDEST: f64 = 4.0;

    pub fn new(spacing: f32, is_real: bool) -> Self {
        let tile =
            Tile { ink: Box::new([0; SIDE * SIDE]), owners: Box::new([NodeId::MAX; SIDE * SIDE]) };
        let faintest = if is_real { FAINTEST_REAL } else { 0.0 };
        let strength = 255.0 * (spacing / FULL_WIDTH_SPACING).min(1.0).max(faintest);
        // Between real streets lie seas and mountains, which no search reaches.
        let reach = if is_real { 8 } else { (2.0 * spacing).min(200.0) as u8 };
        let reach = (is_real || spacing >= 2.0).then_some(reach);
        Self { spacing, strength, reach, tile, marks: vec![0; SIDE * SIDE] }
    }

    /// Marks where a node is, so that the page can put a dot there while it is on the frontier.
    #[inline]
    pub fn node(&mut self, node: NodeId, at: Pixel) {
        if let Some(index) = index(at) {
            self.marks[index] |= NODE;
            self.tile.owners[index] = node;
        }
    }

    #[inline]
    fn dot(&mut self, owner: NodeId, at: Pixel, ink: f32) {
        if let Some(index) = index(at) {
            self.tile.ink[index] = self.tile.ink[index].saturating_add(round(ink).min(255) as u8);
            self.tile.owners[index] = owner;
        }
    }

    /// The ink of `length` pixels of street, all on one pixel.
    #[inline]
    pub fn speck(&mut self, owner: NodeId, at: Pixel, length: f32) {
        self.dot(owner, at, self.strength * length);
    }

    /// `class` is 0 for a street, 1 for a main road and 2 for a motorway.
    #[inline]
    pub fn line(&mut self, owner: NodeId, class: u8, from: Pixel, to: Pixel) {
        if class > 0 {
            let radius = (0.3 + self.spacing / 18.0).min(2.0) * f32::from(class);
            self.wide_line(owner, class, radius.min(3.0), [from, to]);
        } else if self.spacing >= WIDE_SPACING {
            self.wide_line(owner, 0, (0.5 * self.spacing / WIDE_SPACING).min(1.2), [from, to]);
        } else {
            self.thin_line(owner, from, to);
        }
    }

    #[inline]
    fn thin_line(&mut self, owner: NodeId, from: Pixel, to: Pixel) {
        let [across, down] = [to[0] - from[0], to[1] - from[1]];
        let length = (across * across + down * down).sqrt();
        if length < 1.5 {
            self.speck(owner, [from[0] + across / 2.0, from[1] + down / 2.0], length);
        } else {
            self.long_line(owner, from, to, length);
        }
    }

    /// One step along the longer axis at a time, sharing its ink between two pixels.
    fn long_line(&mut self, owner: NodeId, from: Pixel, to: Pixel, length: f32) {
        let major = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
        let (minor, run) = (1 - major, to[major] - from[major]);
        let [enters, leaves] = clip(from, to, 1.0);
        if enters >= leaves {
            return;
        }
        let [one, other] = [enters, leaves].map(|share| from[major] + share * run);
        let (slope, ink) = ((to[minor] - from[minor]) / run, self.strength * length / run.abs());
        for step in one.min(other).round() as i32..one.max(other).round() as i32 {
            let along = step as f32 + 0.5;
            let aside = from[minor] + (along - from[major]) * slope - 0.5;
            let share = aside - aside.floor();
            for (aside, share) in [(aside, 1.0 - share), (aside + 1.0, share)] {
                let pixel = if major == 0 { [along, aside] } else { [aside, along] };
                self.dot(owner, pixel, ink * share);
            }
        }
    }

    /// A row of overlapping discs.
    fn wide_line(&mut self, owner: NodeId, class: u8, radius: f32, [from, to]: [Pixel; 2]) {
        let (lowest, shades) = SHADES[usize::from(class)];
        let [across, down] = [to[0] - from[0], to[1] - from[1]];
        let [enters, leaves] = clip(from, to, radius + 1.0);
        let steps = (1.5 * across.hypot(down) * (leaves - enters)).ceil();
        for step in 0..steps as i32 {
            let share = enters + (leaves - enters) * (step as f32 + 0.5) / steps;
            let [x, y] = [from[0] + across * share, from[1] + down * share];
            let span = |middle: f32| {
                (middle - radius) as usize..((middle + radius + 1.0) as usize).min(SIDE)
            };
            for (column, row) in span(y).flat_map(|row| span(x).map(move |column| (column, row))) {
                let [right, below] = [column as f32 + 0.5 - x, row as f32 + 0.5 - y];
                let cover = (radius + 0.5 - (right * right + below * below).sqrt()).min(1.0);
                if cover > 0.15 {
                    let (index, ink) = (row * SIDE + column, lowest + round(shades * cover) as u8);
                    if ink > self.marks[index] & !NODE {
                        self.marks[index] = self.marks[index] & NODE | ink;
                        self.tile.owners[index] = owner;
                    }
                }
            }
        }
    }

    pub fn finish(mut self) -> Tile {
        for (ink, mark) in self.tile.ink.iter_mut().zip(self.marks) {
            *ink = (*ink >> 2).max(mark & !NODE) | mark & NODE;
        }
        match self.reach {
            Some(reach) => spread(&mut self.tile.owners[..], reach),
            None => smear(&mut self.tile.owners[..]),
        }
        self.tile
    }
}

/// Where nodes are nearly as dense as pixels, any owner from just beside is near enough.
fn smear(owners: &mut [NodeId]) {
    for row in owners.chunks_exact_mut(SIDE) {
        let (mut last, mut age) =
            (row.iter().take(LONGEST_SMEAR as usize).copied().min().unwrap_or(NodeId::MAX), 0);
        for owner in row {
            // Masks, since a branch on random pixels would be mispredicted half the time.
            let is_empty = u32::from(*owner == NodeId::MAX).wrapping_neg();
            (last, age) = (*owner & (last | !is_empty), (age + 1) & is_empty);
            *owner = last | u32::from(age > LONGEST_SMEAR).wrapping_neg();
        }
    }
}

/// Gives each pixel within `reach` of an owned one the nearest owner, in one sweep each way.
fn spread(owners: &mut [NodeId], reach: u8) {
    let mut away: Vec<u8> =
        owners.iter().map(|&owner| if owner == NodeId::MAX { reach + 1 } else { 0 }).collect();
    let mut inherit = |index: usize, beside: Option<usize>, beyond: Option<usize>| {
        if away[index] > 1 {
            for other in [beside, beyond].into_iter().flatten() {
                if away[other] + 1 < away[index] {
                    (away[index], owners[index]) = (away[other] + 1, owners[other]);
                }
            }
        }
    };
    for index in 0..SIDE * SIDE {
        inherit(index, (index % SIDE > 0).then(|| index - 1), index.checked_sub(SIDE));
    }
    for index in (0..SIDE * SIDE).rev() {
        let below = Some(index + SIDE).filter(|&below| below < SIDE * SIDE);
        inherit(index, (index % SIDE < SIDE - 1).then_some(index + 1), below);
    }
}
