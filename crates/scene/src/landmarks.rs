//! A scene's landmarks. Their tables are kept from one question to the next, as ALT intends.

use std::sync::{Arc, Mutex, Weak};

use wayfront_search::grid::Grid;
use wayfront_search::{Landmark, NodeId, Setting};
use web_time::Instant;

use crate::{Estimate, Map, Scene};

/// The most landmarks in a scene.
pub const MAX_LANDMARKS: usize = 12;

/// The map that tables were made for. A grid is not held, or painting would have to copy it.
#[derive(Debug)]
enum PreparedMap {
    Grid(Weak<Grid>),
    Other(Map),
}

#[derive(Debug)]
struct Tables {
    map: PreparedMap,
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

impl PreparedMap {
    fn is(&self, map: &Map) -> bool {
        match (self, map) {
            (Self::Grid(kept), Map::Grid(grid)) => kept.as_ptr() == Arc::as_ptr(grid),
            (Self::Grid(_), _) => false,
            (Self::Other(kept), _) => match (kept.graph(), map.graph()) {
                (Some(kept), Some(graph)) => Arc::ptr_eq(kept, graph),
                _ => kept.world().zip(map.world()).is_some_and(|(a, b)| Arc::ptr_eq(a, b)),
            },
        }
    }
}

impl Scene {
    /// Gives the scene these landmarks, if it can have them.
    pub fn set_landmarks(&mut self, landmarks: Vec<NodeId>) -> Result<(), String> {
        if landmarks.len() > MAX_LANDMARKS {
            return Err(format!("a scene has at most {MAX_LANDMARKS} landmarks"));
        }
        let count = self.map.puzzle().map_or_else(|| self.map.node_count(), |_| 0);
        if landmarks.iter().any(|&node| node as usize >= count) {
            return Err("a landmark is off the map".to_owned());
        }
        self.landmarks = landmarks;
        Ok(())
    }

    /// The landmarks with their tables, and how many milliseconds it takes to make them all.
    /// `None` if the algorithm has none, or this build [lacks](Self::missing_part) them.
    pub fn prepared_landmarks(&self) -> Option<(Vec<Landmark>, f64)> {
        if !(cfg!(feature = "full") && self.algorithm.heeds(Setting::Landmarks)) {
            return None;
        }
        let space = self.map.space(Estimate::ZERO, None, [self.goal; 2]);
        if self.algorithm.refusal(&space).is_some() {
            return None;
        }
        let mut kept = self.prepared.0.lock().ok()?;
        kept.take_if(|tables| !tables.map.is(&self.map));
        if kept.as_ref().is_none_or(|tables| tables.asked != self.landmarks) {
            let (old, old_time) =
                kept.take().map(|old| (old.landmarks, old.milliseconds_each)).unwrap_or_default();
            let find =
                |node| old.iter().find(|landmark: &&Landmark| landmark.node == node).cloned();
            let began = Instant::now();
            let (landmarks, made) = if self.landmarks.is_empty() {
                let count = self.map.kind().landmark_count();
                let spread = Landmark::spread(&space, self.map.complete_ends([None; 2])[0], count);
                let made = spread.len();
                (spread, made)
            } else {
                let made = self.landmarks.iter().filter(|&&node| find(node).is_none()).count();
                let landmark = |&node| find(node).unwrap_or_else(|| Landmark::new(&space, node));
                (self.landmarks.iter().map(landmark).collect(), made)
            };
            let spent = 1e3 * began.elapsed().as_secs_f64();
            let map = match &self.map {
                Map::Grid(grid) => PreparedMap::Grid(Arc::downgrade(grid)),
                other => PreparedMap::Other(other.clone()),
            };
            let milliseconds_each = if made == 0 { old_time } else { spent / made as f64 };
            *kept =
                Some(Tables { map, asked: self.landmarks.clone(), landmarks, milliseconds_each });
        }
        let tables = kept.as_ref()?;
        Some((tables.landmarks.clone(), tables.milliseconds_each * tables.landmarks.len() as f64))
    }
}
