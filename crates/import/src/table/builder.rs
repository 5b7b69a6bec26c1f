//! The graph that the rows of a table add up to.

use wayfront_scene::{Draft, Opened, Position, Scene};
use wayfront_search::NodeId;
use wayfront_search::graph::Place;

use super::sheet::Record;
use crate::places::{on_the_earth, use_distances};
use crate::{Outcome, Role};

#[derive(Default)]
pub(super) struct Builder {
    pub draft: Draft,
    pub has_degrees: bool,
    pub ends: [Option<String>; 2],
    pub notes: Vec<String>,
    /// As the file has them: with y up, or in degrees.
    places: Vec<(NodeId, Place)>,
    is_placed: Vec<bool>,
}

impl Builder {
    pub fn is_placed(&self, node: NodeId) -> bool {
        self.is_placed.get(node as usize) == Some(&true)
    }

    /// Gives a node whatever place and h a row has for it.
    pub fn describe(
        &mut self,
        node: NodeId,
        record: &mut Record,
        [x, y, h]: [Role; 3],
    ) -> Outcome<()> {
        if let Some(at) = record.place([x, y])? {
            if self.has_degrees && Position::new(at).is_none() {
                return Err(format!(
                    "a longitude of {} and a latitude of {} are nowhere on the Earth",
                    at[0], at[1]
                ));
            }
            self.is_placed.resize(self.draft.nodes().len(), false);
            self.places.extend(
                (!std::mem::replace(&mut self.is_placed[node as usize], true))
                    .then_some((node, at)),
            );
        }
        match record.estimate(h)? {
            Some(h) if self.draft.nodes()[node as usize].h != Some(h) => {
                self.draft.estimate(node, h)
            }
            _ => Ok(()),
        }
    }

    pub fn finish(mut self) -> Outcome<Opened> {
        let positions: Vec<Position> =
            self.places.iter().filter_map(|&(_, at)| Position::new(at)).collect();
        let upright = || self.places.iter().map(|(_, [x, y])| [*x, -y]).collect();
        let flat = if self.has_degrees { on_the_earth(&positions) } else { upright() };
        self.places.iter().zip(flat).try_for_each(|(&(node, _), at)| self.draft.place(node, at))?;
        let mut scene = Scene::new(self.draft.finish()?);
        scene.set_ends(self.ends.each_ref().map(Option::as_deref))?;
        if self.has_degrees {
            use_distances(&mut scene, &mut self.notes);
        }
        Ok(Opened { scene, notes: self.notes })
    }
}
