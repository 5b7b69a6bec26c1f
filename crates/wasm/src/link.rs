//! Links, in and out.

use wasm_bindgen::prelude::*;
use wayfront_link::{Packed, Source};

use crate::scene::Scene;
use crate::{Thrown, error, from_js, to_js};

/// A link that was read. It has a scene, a file or a lesson.
#[wasm_bindgen]
pub struct Link(wayfront_link::Link);

#[wasm_bindgen]
impl Link {
    /// From a whole address, or only its fragment.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, Thrown> {
        Ok(Self(wayfront_link::Link::read(text)?))
    }

    /// The scene that it holds.
    pub fn scene(&self) -> Option<Scene> {
        if let Source::Scene(scene) = &self.0.source {
            Some((**scene).clone().into())
        } else {
            None
        }
    }

    /// The address of the file that it names.
    pub fn file(&self) -> Option<String> {
        if let Source::File(url) = &self.0.source { Some(url.clone()) } else { None }
    }

    /// The id or the text of its lesson, or the text of its assignment.
    pub fn lesson(&self) -> Option<String> {
        match &self.0.source {
            Source::Lesson(text) | Source::Assignment(text) => Some(text.clone()),
            _ => None,
        }
    }

    /// Where it opens.
    #[wasm_bindgen(unchecked_return_type = "LinkView")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.view)
    }
}

/// The part of a link that holds a scene.
#[wasm_bindgen(js_name = packScene)]
pub fn pack_scene(scene: Scene) -> String {
    Packed::scene(&scene.0.scene).0
}

/// The part of a link that names a scene file.
#[wasm_bindgen(js_name = packFile)]
pub fn pack_file(url: &str) -> Result<String, Thrown> {
    Ok(Packed::file(url).map_err(error)?.0)
}

/// The part of a link that holds a lesson.
#[wasm_bindgen(js_name = packLesson)]
pub fn pack_lesson(source: &str) -> String {
    Packed::lesson(source).0
}

/// What follows the # of an address.
#[wasm_bindgen]
pub fn fragment(
    packed: String,
    #[wasm_bindgen(unchecked_param_type = "LinkView")] view: &JsValue,
) -> Result<String, Thrown> {
    Ok(Packed(packed).fragment(&from_js(view)?))
}
