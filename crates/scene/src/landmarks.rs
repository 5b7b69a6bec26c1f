//! A scene's landmarks. Their tables are kept from one question to the next, as ALT intends.

use std::sync::{Arc, Mutex, Weak};

use wayfront_search::grid::Grid;
use wayfront_search::{Knob, Landmark, NodeId};
use web_time::Instant;

use crate::{Estimate, Map, Scene};

/// The most landmarks in a scene.
pub const MAX_LANDMARKS: usize = 12;

/// The map that tables were made for. A grid is not held, or painting would have to copy it.
#[derive(Debug)]
enum Ground {
    Grid(Weak<Grid>),
    Other(Map),
}

#[derive(Debug)]
struct Tables {
    ground: Ground,
    asked: Vec<NodeId>,
    landmarks: Vec<Landmark>,
    /// What one took to make.
    milliseconds_each: f64,
}

/// Work that copies of a scene share. It has no bearing on what the scene is.
#[derive(Clone, Debug, Default)]
pub struct Prepared(Arc<Mutex<Option<Tables>>>);

impl PartialEq for Prepared {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Ground {
    fn is(&self, map: &Map) -> bool {
        match (self, map) {
            (Self::Grid(kept), Map::Grid(grid)) => kept.as_ptr() == Arc::as_ptr(grid),
            (Self::Other(Map::Diagram(kept)), Map::Diagram(diagram)) => Arc::ptr_eq(kept, diagram),
            (Self::Other(Map::Roads(kept)), Map::Roads(roads)) => kept == roads,
            (Self::Other(Map::Streets(kept)), Map::Streets(streets)) => Arc::ptr_eq(kept, streets),
            (Self::Other(Map::World(kept, _)), Map::World(world, _)) => Arc::ptr_eq(kept, world),
            _ => false,
        }
    }
}

impl Scene {
    /// Gives the scene these landmarks, if it can have them.
    pub fn set_landmarks(&mut self, landmarks: Vec<NodeId>) -> Result<(), String> {
        if landmarks.len() > MAX_LANDMARKS {
            return Err(format!("a scene has at most {MAX_LANDMARKS} landmarks"));
        }
        if landmarks.iter().any(|&node| node as usize >= self.map.node_count()) {
            return Err("a landmark is off the map".to_owned());
        }
        self.landmarks = landmarks;
        Ok(())
    }

    /// The landmarks with their tables, and how many milliseconds it takes to make them all.
    /// `None` if the algorithm has none.
    pub fn prepared_landmarks(&self) -> Option<(Vec<Landmark>, f64)> {
        let space = self.map.space(Estimate::ZERO, None, [self.goal; 2]);
        if !self.algorithm.heeds(Knob::Landmarks) || self.algorithm.refusal(&space).is_some() {
            return None;
        }
        let mut kept = self.prepared.0.lock().ok()?;
        kept.take_if(|tables| !tables.ground.is(&self.map));
        if kept.as_ref().is_none_or(|tables| tables.asked != self.landmarks) {
            let (old, old_time) =
                kept.take().map(|old| (old.landmarks, old.milliseconds_each)).unwrap_or_default();
            let find =
                |node| old.iter().find(|landmark: &&Landmark| landmark.node == node).cloned();
            let began = Instant::now();
            let (landmarks, made) = if self.landmarks.is_empty() {
                let count = if matches!(self.map, Map::Roads(_) | Map::Streets(_)) { 8 } else { 4 };
                let spread = Landmark::spread(&space, self.map.complete_ends([None; 2])[0], count);
                let made = spread.len();
                (spread, made)
            } else {
                let made = self.landmarks.iter().filter(|&&node| find(node).is_none()).count();
                let landmark = |&node| find(node).unwrap_or_else(|| Landmark::new(&space, node));
                (self.landmarks.iter().map(landmark).collect(), made)
            };
            let spent = 1e3 * began.elapsed().as_secs_f64();
            let ground = match &self.map {
                Map::Grid(grid) => Ground::Grid(Arc::downgrade(grid)),
                other => Ground::Other(other.clone()),
            };
            let milliseconds_each = if made == 0 { old_time } else { spent / made as f64 };
            *kept = Some(Tables {
                ground,
                asked: self.landmarks.clone(),
                landmarks,
                milliseconds_each,
            });
        }
        let tables = kept.as_ref()?;
        Some((tables.landmarks.clone(), tables.milliseconds_each * tables.landmarks.len() as f64))
    }
}
