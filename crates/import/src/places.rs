//! Places that are real, and so can give an estimate.

use wayfront_scene::{Estimate, Position, Projection, Scene, counted};
use wayfront_search::graph::Place;

/// In whole metres, with north up.
pub(crate) fn on_the_earth(positions: &[Position]) -> Vec<Place> {
    let projection = Projection::around(positions.iter().copied());
    positions.iter().map(|&at| projection.place(at).map(f64::round)).collect()
}

/// Makes the straight line the estimate of a graph that has no h table, if every node has a place.
pub(crate) fn use_distances(scene: &mut Scene, notes: &mut Vec<String>) {
    let Some(diagram) = scene.map.diagram().filter(|diagram| diagram.table().is_none()) else {
        return;
    };
    match diagram.nodes().iter().filter(|node| node.at.is_none()).count() {
        0 => scene.estimate = Some(Estimate::StraightLine),
        lacking => notes.push(format!(
            "There is no place for {}, so the estimate is zero.",
            counted(lacking as u64, "node")
        )),
    }
}
