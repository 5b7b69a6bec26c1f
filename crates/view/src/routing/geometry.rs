//! Boxes and lines in a picture.

use wayfront_search::graph::{Place, distance};

/// How many straight pieces stand for a curve.
const PIECES: u8 = 16;

/// An upright box.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rect {
    /// Its middle.
    pub centre: Place,
    /// Its width and its height.
    pub size: Place,
}

pub(super) fn between([x, y]: Place, [to_x, to_y]: Place, share: f64) -> Place {
    [x + (to_x - x) * share, y + (to_y - y) * share]
}

/// A distance that can be divided by.
pub(super) fn span(from: Place, to: Place) -> f64 {
    distance(from, to).max(1e-9)
}

/// The point `by` to the left of `at`, for one who walks from `from` to `to`.
pub(super) fn aside(at: Place, [from, to]: [Place; 2], by: f64) -> Place {
    let share = by / span(from, to);
    [at[0] + (to[1] - from[1]) * share, at[1] - (to[0] - from[0]) * share]
}

/// A cubic Bézier curve.
pub(super) fn curve([from, first, second, to]: [Place; 4]) -> Vec<Place> {
    let at = |piece| {
        let blend = |one, other| between(one, other, f64::from(piece) / f64::from(PIECES));
        let middle = blend(first, second);
        blend(blend(blend(from, first), middle), blend(middle, blend(second, to)))
    };
    (0..=PIECES).map(at).collect()
}

impl Rect {
    /// The box of this size around a point.
    pub fn new(centre: Place, size: Place) -> Self {
        Self { centre, size }
    }

    /// Whether the two touch.
    pub fn overlaps(self, other: Self) -> bool {
        (0..2).all(|axis| {
            2.0 * (self.centre[axis] - other.centre[axis]).abs()
                <= self.size[axis] + other.size[axis]
        })
    }

    /// The share of the way from `from` to `to` at which that leaves the box, if it meets it.
    fn exit(self, from: Place, to: Place) -> Option<f64> {
        let (mut enters, mut leaves) = (0f64, 1f64);
        for axis in 0..2 {
            let run = if to[axis] == from[axis] { 1e-9 } else { to[axis] - from[axis] };
            let (middle, half) =
                (self.centre[axis] - from[axis], self.size[axis].copysign(run) / 2.0);
            let (near, far) = ((middle - half) / run, (middle + half) / run);
            (enters, leaves) = (enters.max(near), leaves.min(far));
        }
        (enters <= leaves).then_some(leaves)
    }

    /// Whether a line meets the box.
    pub fn is_crossed_by(self, line: &[Place]) -> bool {
        line.windows(2).any(|piece| self.exit(piece[0], piece[1]).is_some())
    }

    /// Cuts off the beginning of a line, as far as that is inside the box.
    pub(super) fn trim(self, line: &mut Vec<Place>) {
        let outside = line.iter().position(|&at| !self.overlaps(Self::new(at, [0.0; 2])));
        if let Some(outside @ 1..) = outside {
            let (from, to) = (line[outside - 1], line[outside]);
            line[outside - 1] = between(from, to, self.exit(from, to).unwrap_or(0.0));
            line.drain(..outside - 1);
        }
    }
}
