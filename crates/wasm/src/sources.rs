//! The ways to a scene that a first view does without: files, generators and the graph editor.

use wasm_bindgen::prelude::*;
use wayfront_formats::Kind;
use wayfront_scene::{Generator, Opened, Purpose};

use crate::scene::Scene;
use crate::session::Session;
use crate::{Thrown, error, from_js, to_js};

/// Whether a file that begins with `head` is for the importers. Throws if it cannot be read, or is too large.
#[wasm_bindgen(js_name = needsImporter)]
pub fn needs_importer(name: &str, head: &str, bytes: f64) -> Result<bool, Thrown> {
    let kind = Kind::of(name, head).map_err(error)?;
    kind.check_size(bytes as u64).map_err(error)?;
    Ok(!kind.is_plain())
}

/// Whether a file that begins with `head` is a scene or a lesson, which leave nothing to guess.
#[wasm_bindgen(js_name = isOwnFile)]
pub fn is_own_file(name: &str, head: &str) -> bool {
    Kind::of(name, head) == Ok(Kind::Scene)
}

/// Hands over the built-in streets.
#[wasm_bindgen(js_name = supplyCity)]
pub fn supply_city(packed: &[u8]) -> Result<(), Thrown> {
    wayfront_scene::supply_city(packed).map_err(error)
}

#[wasm_bindgen]
impl Scene {
    /// From the text of a scene file, a Moving AI map, a typed graph or a drawing. An end that is
    /// inside an obstacle of a world is refused: there, one could not even see it.
    pub fn open(text: &str) -> Result<Self, Thrown> {
        let opened = wayfront_formats::open(text)?;
        let scene = &opened.scene;
        let is_buried =
            |&(_, end): &(&str, u32)| scene.map.world().is_some_and(|world| world.is_blocked(end));
        match [("start", scene.start), ("goal", scene.goal)].into_iter().find(is_buried) {
            Some((role, end)) => {
                Err(error(format!("the {role} {} is inside an obstacle", scene.map.name(end))))
            }
            None => Ok(Self(opened)),
        }
    }

    /// A seeded random map.
    pub fn generate(id: &str, width: u32, height: u32, seed: u32) -> Result<Self, Thrown> {
        Ok(Generator::find(id).map_err(error)?.scene(width, height, seed).map_err(error)?.into())
    }
}

#[wasm_bindgen]
impl Session {
    /// What the scene would be after an edit of its graph. The session stays as it is.
    pub fn edited(
        &self,
        #[wasm_bindgen(unchecked_param_type = "GraphEdit")] edit: &JsValue,
    ) -> Result<Scene, Thrown> {
        Ok(from_js::<wayfront_view::Edit>(edit)?
            .keeping_text(self.0.scene())
            .map_err(error)?
            .into())
    }

    /// What the scene would be for another traveller of its streets, or another cost.
    pub fn travelled(
        &self,
        profile: Option<String>,
        measure: Option<String>,
    ) -> Result<Scene, Thrown> {
        let mut scene = self.0.scene().clone();
        let travel = scene.map.streets().map(|streets| streets.travel()).unwrap_or_default();
        let notes = travel
            .with(profile.as_deref(), measure.as_deref())
            .and_then(|travel| scene.change_travel(travel))
            .map_err(error)?;
        Ok(Scene(Opened { scene, notes }))
    }

    /// What is wrong with a formula for h, or for the priority: its place and its cause.
    #[wasm_bindgen(js_name = formulaFault, unchecked_return_type = "[number, string] | null")]
    pub fn formula_fault(&self, is_priority: bool, text: &str) -> JsValue {
        let purpose = if is_priority { Purpose::Priority } else { Purpose::Estimate };
        to_js(
            &self.0.scene().tried_formula_fault(purpose, text).map(|fault| (fault.at, fault.cause)),
        )
    }

    /// What the Text tab shows; null unless the map is a named graph.
    #[wasm_bindgen(js_name = graphText, unchecked_return_type = "GraphText | null")]
    pub fn graph_text(&self) -> JsValue {
        to_js(&wayfront_view::GraphText::of(self.0.scene()))
    }

    /// A named graph as one would type it.
    pub fn typed(&self) -> Option<String> {
        wayfront_formats::write_scene_typed(self.0.scene())
    }
}
