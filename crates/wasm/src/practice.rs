//! Lessons, predictions and exercises. The small module lacks this.

use wasm_bindgen::prelude::*;
use wayfront_practice::{Checker, Lesson, Marker};

use crate::session::Session;
use crate::{Thrown, error, from_js, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { Checked, Exercise, Lesson, LessonSummary, Mark, NumberMark, Question, TableMark, TypedRow, Want } from "../practice";
import type { ExamTable } from "../types";"#;

/// The built-in lessons.
#[wasm_bindgen(unchecked_return_type = "LessonSummary[]")]
pub fn syllabus() -> JsValue {
    to_js(&Lesson::syllabus())
}

/// From an id, or the text of a file.
#[wasm_bindgen(unchecked_return_type = "Lesson")]
pub fn lesson(source: &str) -> Result<JsValue, Thrown> {
    let (id, file) = Lesson::find(source).map_err(error)?;
    Ok(to_js(&Lesson::read(id, file)?))
}

/// The scenes of a lesson file, each written out as a scene file.
#[wasm_bindgen(js_name = lessonScenes)]
pub fn lesson_scenes(text: &str) -> Result<Vec<String>, Thrown> {
    let file = wayfront_scene::LessonFile::read(text)?;
    Ok(file.scenes.iter().map(|(_, scene)| scene.write()).collect())
}

/// The variant of an exercise for one seed.
#[cfg(feature = "full")]
#[wasm_bindgen]
pub fn variant(
    #[wasm_bindgen(unchecked_param_type = "Exercise")] exercise: &JsValue,
    seed: &str,
) -> Result<crate::scene::Scene, Thrown> {
    Ok(from_js::<wayfront_practice::Exercise>(exercise)?.variant(seed).map_err(error)?.into())
}

/// Each property that no map of an exercise can have, and why.
#[cfg(feature = "full")]
#[wasm_bindgen(unchecked_return_type = "[Want, string][]")]
pub fn obstacles(
    #[wasm_bindgen(unchecked_param_type = "Exercise")] exercise: &JsValue,
) -> Result<JsValue, Thrown> {
    Ok(to_js(&from_js::<wayfront_practice::Exercise>(exercise)?.obstacles()))
}

#[wasm_bindgen]
impl Session {
    /// The rules in force, each as its name and its value.
    #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
    pub fn rules(&self) -> JsValue {
        to_js(&Marker::new(&self.0).rules())
    }

    /// The next question, from `step` on; null past the last step that is recorded.
    #[wasm_bindgen(unchecked_return_type = "Question | null")]
    pub fn question(&self, step: u32) -> JsValue {
        to_js(&Marker::new(&self.0).question(step))
    }

    /// Judges the answer to a question.
    #[wasm_bindgen(unchecked_return_type = "Mark")]
    pub fn mark(&self, step: u32, node: u32) -> JsValue {
        to_js(&Marker::new(&self.0).mark(step, node))
    }

    /// Judges a g and an f for each neighbour of a question.
    #[wasm_bindgen(js_name = markNumbers, unchecked_return_type = "NumberMark[]")]
    pub fn mark_numbers(
        &self,
        step: u32,
        #[wasm_bindgen(unchecked_param_type = "[string, string][]")] typed: &JsValue,
    ) -> Result<JsValue, Thrown> {
        Ok(to_js(&Marker::new(&self.0).mark_numbers(step, &from_js::<Vec<_>>(typed)?)))
    }

    /// The tables to fill in. The whole search must be recorded.
    #[wasm_bindgen(js_name = tableQuestion, unchecked_return_type = "ExamTable[]")]
    pub fn table_question(&self, wants_boxes: bool) -> Result<JsValue, Thrown> {
        Ok(to_js(&Marker::new(&self.0).table_question(wants_boxes).map_err(error)?))
    }

    /// Judges the rows of those tables.
    #[wasm_bindgen(js_name = markTable, unchecked_return_type = "TableMark")]
    pub fn mark_table(
        &self,
        wants_boxes: bool,
        #[wasm_bindgen(unchecked_param_type = "TypedRow[]")] rows: &JsValue,
    ) -> Result<JsValue, Thrown> {
        Ok(to_js(
            &Marker::new(&self.0)
                .mark_table(wants_boxes, &from_js::<Vec<_>>(rows)?)
                .map_err(error)?,
        ))
    }

    /// Judges a whole order.
    #[wasm_bindgen(unchecked_return_type = "Checked")]
    pub fn check(&self, answer: &str) -> Result<JsValue, Thrown> {
        Ok(to_js(&Checker::new(self.0.scene()).map_err(error)?.check(answer)))
    }
}
