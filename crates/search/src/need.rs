//! Why an algorithm may not apply to a map.

use crate::grid::Movement;
use crate::{Algorithm, Setting, Space};

/// Each landmark takes up to 16 bytes for each node.
const MOST_PREPARED: usize = 2048 * 2048;
const MOST_PREPARED_VOXELS: usize = 1_000_000;

/// Something that an algorithm needs of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// It is a grid whose free cells all have one weight.
    UniformGrid,
    /// It has straight lines: it is such a grid, or a world.
    Sight,
    /// It has diagonal moves.
    Diagonals,
    /// No move costs nothing.
    PositiveCosts,
    /// It is small enough for tables of every node.
    Room,
}

impl Need {
    /// What is needed, if the map lacks it.
    fn lacking(self, space: &impl Space) -> Option<&'static str> {
        match (self, space.as_grid()) {
            (Self::UniformGrid, None) => Some("a grid"),
            (Self::Sight, None) if space.as_world().is_none() => Some("a grid or a world"),
            (Self::UniformGrid | Self::Sight, Some(grid)) if grid.weights().count() > 1 => {
                Some("cells of equal cost, and this grid has weights")
            }
            (Self::Diagonals, Some(grid)) if grid.movement() == Movement::Four => {
                Some("8 moves, and this grid has 4")
            }
            (Self::PositiveCosts, _) if space.has_free_move() => {
                Some("every edge to cost something, and one here costs 0")
            }
            (Self::Room, _)
                if space.as_world().is_some() && space.node_count() > MOST_PREPARED_VOXELS =>
            {
                Some("a world of at most 100 × 100 × 100 voxels")
            }
            (Self::Room, _) if space.node_count() > MOST_PREPARED => {
                Some("a map of at most 2048 × 2048 cells")
            }
            _ => None,
        }
    }
}

impl Algorithm {
    fn lacking_in_puzzle(&self, space: &impl Space) -> Option<&'static str> {
        let is_bidirectional = self.id.starts_with("bi-");
        let follows_moves = self.selection().is_some() || self.heeds(Setting::Priority);
        if is_bidirectional && !space.is_symmetric() {
            Some("one goal, and moves that it can follow backwards")
        } else if is_bidirectional || follows_moves && !self.heeds(Setting::Landmarks) {
            None
        } else {
            Some("a map, and this is a puzzle")
        }
    }

    /// Why it does not apply to this map, in a sentence. `None` if it does.
    pub fn refusal(&self, space: &impl Space) -> Option<String> {
        let lack = self.needs.iter().find_map(|need| need.lacking(space));
        #[cfg(feature = "full")]
        let lack = space.as_puzzle().map_or(lack, |_| self.lacking_in_puzzle(space));
        let lack = lack.or_else(|| self.tabular()?.lacking(space))?;
        Some(format!("{} needs {lack}.", self.name))
    }
}
