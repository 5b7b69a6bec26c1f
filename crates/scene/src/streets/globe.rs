//! Lengths on the Earth, and a flat picture of a part of it. `libm` rounds alike on every machine.

use libm::{asin, sincos};
use wayfront_search::graph::Place;

/// The Earth's mean radius, in metres.
const RADIUS: f64 = 6_371_009.0;
const PER_DEGREE: f64 = 1e9;

/// A longitude and a latitude, in billionths of a degree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position(pub(super) [i64; 2]);

impl Position {
    /// `None` if these degrees are nowhere on the Earth.
    pub fn new([longitude, latitude]: [f64; 2]) -> Option<Self> {
        (longitude.abs() <= 180.0 && latitude.abs() <= 90.0)
            .then(|| Self([longitude, latitude].map(|value| (value * PER_DEGREE).round() as i64)))
    }

    /// The longitude, and then the latitude.
    pub fn degrees(self) -> [f64; 2] {
        self.0.map(|value| value as f64 / PER_DEGREE)
    }

    /// From the Earth's centre, in units of its radius.
    pub(super) fn direction(self) -> [f64; 3] {
        let [(east, ahead), (north, out)] = self.degrees().map(|angle| sincos(angle.to_radians()));
        [out * ahead, out * east, north]
    }
}

fn dot(one: [f64; 3], other: [f64; 3]) -> f64 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

/// The length of the great circle between two directions.
pub(super) fn metres(from: [f64; 3], to: [f64; 3]) -> f64 {
    let chord = [0, 1, 2].map(|axis| to[axis] - from[axis]);
    2.0 * RADIUS * asin((dot(chord, chord).sqrt() / 2.0).min(1.0))
}

/// The Earth as seen from far above one place, in metres, with north up.
///
/// No distance comes out longer than it is, so a straight line on the picture never overestimates.
/// Within 280 km of the centre, none is shorter by as much as a thousandth.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    east: [f64; 3],
    south: [f64; 3],
}

impl Projection {
    /// Centred on the mean of up to a thousand of these positions.
    pub fn around(positions: impl ExactSizeIterator<Item = Position>) -> Self {
        let every = positions.len().div_ceil(1000).max(1);
        let add = |sum: [f64; 3], one: [f64; 3]| [0, 1, 2].map(|axis| sum[axis] + one[axis]);
        let [x, y, z] = positions.step_by(every).map(Position::direction).fold([0.0; 3], add);
        let (east, ahead) = sincos(libm::atan2(y, x));
        let (north, out) = sincos(libm::atan2(z, (x * x + y * y).sqrt()));
        Self { east: [-east, ahead, 0.0], south: [north * ahead, north * east, -out] }
    }

    /// Where a position is on the picture.
    pub fn place(self, position: Position) -> Place {
        self.flatten(position.direction())
    }

    pub(super) fn flatten(self, direction: [f64; 3]) -> Place {
        [self.east, self.south].map(|axis| RADIUS * dot(axis, direction))
    }
}
