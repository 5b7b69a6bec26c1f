//! An assignment as its student sees it.

use wasm_bindgen::prelude::*;
use wayfront_practice::{Assignment, HandIn, Paper};
use wayfront_scene::json::Value;

use crate::{Thrown, error, from_js, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { Ask, Assignment, Paper, Reply } from "../practice";"#;

pub(crate) fn checked(assignment: &JsValue) -> Result<Assignment, Thrown> {
    from_js::<Assignment>(assignment)?.checked().map_err(error)
}

/// From the text of its file, or from its link.
#[wasm_bindgen(js_name = readAssignment, unchecked_return_type = "Assignment")]
pub fn read_assignment(text: &str) -> Result<JsValue, Thrown> {
    Ok(to_js(&Assignment::open(text).map_err(error)?))
}

/// Whether the text of a lesson's link or file is that of an assignment.
#[wasm_bindgen(js_name = isAssignment)]
pub fn is_assignment(text: &str) -> bool {
    let file = Value::parse(text.trim_start_matches('\u{feff}')).and_then(Value::object);
    file.is_ok_and(|file| file.has("assignment"))
}

/// The part of a link that holds it.
#[wasm_bindgen(js_name = packAssignment)]
pub fn pack_assignment(
    #[wasm_bindgen(unchecked_param_type = "Assignment")] assignment: &JsValue,
) -> Result<String, Thrown> {
    Ok(checked(assignment)?.packed().0)
}

/// Its student's questions.
#[wasm_bindgen(unchecked_return_type = "Paper")]
pub fn paper(
    #[wasm_bindgen(unchecked_param_type = "Assignment")] assignment: &JsValue,
) -> Result<JsValue, Thrown> {
    Ok(to_js(&Paper::of(&checked(assignment)?).map_err(error)?))
}

/// The text that its student hands in.
#[wasm_bindgen(js_name = handIn)]
pub fn hand_in(
    #[wasm_bindgen(unchecked_param_type = "Assignment")] assignment: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Reply[]")] replies: &JsValue,
) -> Result<String, Thrown> {
    HandIn::write(&checked(assignment)?, &from_js::<Vec<_>>(replies)?).map_err(error)
}

/// What cannot be read in an answer about the scene of this file.
#[wasm_bindgen]
pub fn unreadable(
    scene: &str,
    #[wasm_bindgen(unchecked_param_type = "Ask")] ask: &JsValue,
    typed: &str,
) -> Result<Option<String>, Thrown> {
    let scene = wayfront_scene::Scene::read(scene)?.scene;
    Ok(wayfront_practice::unreadable(&scene, from_js(ask)?, typed))
}
