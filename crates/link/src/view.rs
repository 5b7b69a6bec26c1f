//! The part of a link that changes as one steps and looks around.

use serde::{Deserialize, Serialize};

use crate::LinkError;
use crate::field::{append, next};

/// Where on the timeline and on the map a link opens, and with what beside it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "LinkView", export, export_to = "link.ts"))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// Past the end means the last step.
    pub step: u32,
    /// Whether a move is one neighbour, and not one whole step.
    pub is_fine: bool,
    /// How many neighbours the step has looked at; `None` shows it whole.
    pub part: Option<u32>,
    /// The id of the tab beside the map; `None` is the open list.
    pub tab: Option<String>,
    /// The id of what lies over the map while h is being checked.
    pub overlay: Option<String>,
    /// The middle, the width and the height of what is in view, as shares of the whole map.
    pub area: Option<[f32; 4]>,
    /// How a world is seen, if not as it first is. `area` is then that of its cutting plane.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "number[]"))]
    pub world: Option<Viewpoint>,
}

/// The axis and the place of the cutting plane; which of the two pictures are shown, and which
/// cells; and the camera's turn, tilt and zoom, and the x, y and z that it looks at.
pub type Viewpoint = [f32; 10];

/// As with the fields of a scene, variants are only ever added at the end.
#[derive(Serialize, Deserialize)]
enum Field<'a> {
    Step(u32),
    Fine(Option<u32>),
    Tab(&'a str),
    Overlay(&'a str),
    Area([f32; 4]),
    World(Viewpoint),
}

const KINDS: u8 = 6;

impl View {
    /// The whole map at a step.
    pub fn at(step: u32) -> Self {
        Self { step, ..Self::default() }
    }

    pub(crate) fn write(&self) -> Vec<u8> {
        let fields = [
            Some(Field::Step(self.step)),
            self.is_fine.then_some(Field::Fine(self.part)),
            self.tab.as_deref().map(Field::Tab),
            self.overlay.as_deref().map(Field::Overlay),
            self.area.map(Field::Area),
            self.world.map(Field::World),
        ];
        fields.iter().flatten().fold(Vec::new(), append)
    }

    pub(crate) fn read(mut bytes: &[u8]) -> Result<Self, LinkError> {
        let mut view = Self::default();
        while let Some((_, field)) = next(&mut bytes, KINDS)? {
            match field {
                Field::Step(step) => view.step = step,
                Field::Fine(part) => (view.is_fine, view.part) = (true, part),
                Field::Tab(id) => view.tab = Some(id.to_owned()),
                Field::Overlay(id) => view.overlay = Some(id.to_owned()),
                Field::World(seen) => {
                    view.world =
                        Some(seen).filter(|seen| seen.iter().all(|value| value.is_finite()))
                }
                Field::Area(area @ [_, _, width, height]) => {
                    if !area.iter().all(|share| share.is_finite()) || width.min(height) <= 0.0 {
                        return Err(LinkError::unusable("its view has no size"));
                    }
                    view.area = Some(area);
                }
            }
        }
        Ok(view)
    }
}
