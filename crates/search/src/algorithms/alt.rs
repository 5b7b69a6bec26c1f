//! ALT (Goldberg and Harrelson, 2005): A*, with [landmarks](crate::Landmark) for its estimate.

use super::astar;
use crate::{Algorithm, Family, Need, Setting};

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "alt",
    name: "ALT",
    summary: "A* with landmarks: true costs, worked out beforehand, give a sharper h.",
    family: Family::Further,
    needs: &[Need::Room],
    knobs: &[Setting::Landmarks, Setting::Ties, Setting::GoalTest],
    reopens: None,
    ..astar::ALGORITHM
};
