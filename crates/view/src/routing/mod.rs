//! Where a graph's edges run, and where their costs are written.
//!
//! The page and the exported figures measure their own text, and both come here with the boxes.

mod costs;
mod geometry;
mod lines;

pub use costs::place_costs;
pub use geometry::Rect;
pub use lines::{EdgeEnds, edge_lines};
