//! Estimates of the cost between two cells, as if there were no walls and no weights.

use super::root::whole_root;
use super::{DIAGONAL, Movement, STRAIGHT};
use crate::Cost;

/// A formula for h.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Estimate {
    /// dx + dy: exact on an empty grid with four moves.
    Manhattan,
    /// Diagonally as far as that helps, then straight: exact on an empty grid with eight moves.
    Octile,
    /// The straight line, rounded down.
    Euclidean,
    /// The larger of dx and dy.
    Chebyshev,
    /// Always 0, which turns A* into Dijkstra.
    Zero,
}

impl Estimate {
    /// The largest estimate that never overestimates with these moves.
    pub fn best_for(movement: Movement) -> Self {
        if movement == Movement::Four { Self::Manhattan } else { Self::Octile }
    }

    /// Whether it never overestimates with these moves. Those that do not are also consistent.
    pub fn is_admissible(self, movement: Movement) -> bool {
        self != Self::Manhattan || movement == Movement::Four
    }

    /// The estimate for cells `dx` columns and `dy` rows apart.
    #[inline]
    pub fn between(self, dx: u32, dy: u32) -> Cost {
        let (long, short) = (Cost::from(dx.max(dy)), Cost::from(dx.min(dy)));
        match self {
            Self::Manhattan => (long + short) * STRAIGHT,
            Self::Octile => long * STRAIGHT + short * (DIAGONAL - STRAIGHT),
            Self::Euclidean => straight_line(long, short),
            Self::Chebyshev => long * STRAIGHT,
            Self::Zero => 0,
        }
    }
}

/// Scaled by DIAGONAL / √2 rather than by STRAIGHT. Whole numbers and multiples of √2 then both
/// come out exact, so two values of f that tie on paper tie here too.
fn straight_line(dx: u64, dy: u64) -> Cost {
    whole_root((dx * dx + dy * dy) * (DIAGONAL * DIAGONAL) / 2)
}
