//! Assignments, as a lecturer sets and marks them. Only the full module has this.

use js_sys::{Array, Function, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use wayfront_practice::{
    Assignment, ClassList, Exercise, Gradebook, Key, Opening, Results, Review,
};

use crate::paper::checked;
use crate::{Thrown, error, from_js, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { AssignmentOutline, Bank, ClassList, ColumnChoice, CourseSite, Filled, Filling, Grade, Homework, MarkingChoices, Results, Review } from "../practice";
/** What answers are marked against: the text of a scene file, of an assignment or of a list of links. With none, their own links. */
export interface MarkingKey { scene?: string; assignment?: string; links?: string }"#;

fn reporting(progress: &Function) -> impl Fn(usize, usize) {
    |done, all| _ = progress.call1(&JsValue::NULL, &(done as f64 / all as f64).into())
}

fn with_bytes(about: &impl Serialize, bytes: &[u8]) -> JsValue {
    Array::of2(&to_js(about), &Uint8Array::from(bytes)).into()
}

/// The text of its file. Throws if it cannot be set.
#[wasm_bindgen(js_name = writeAssignment)]
pub fn write_assignment(
    #[wasm_bindgen(unchecked_param_type = "Assignment")] assignment: &JsValue,
) -> Result<String, Thrown> {
    Ok(checked(assignment)?.write())
}

/// What can be chosen for it.
#[wasm_bindgen(js_name = assignmentOutline, unchecked_return_type = "AssignmentOutline")]
pub fn assignment_outline(
    #[wasm_bindgen(unchecked_param_type = "Assignment")] assignment: &JsValue,
) -> Result<JsValue, Thrown> {
    Ok(to_js(&from_js::<Assignment>(assignment)?.outline()))
}

/// How a class list is read.
#[wasm_bindgen(js_name = classList, unchecked_return_type = "ClassList")]
pub fn class_list(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "ColumnChoice[]")] columns: &JsValue,
) -> Result<JsValue, Thrown> {
    Ok(to_js(&ClassList::read(text, &from_js::<Vec<_>>(columns)?).map_err(error)?))
}

/// The files for a class. With `has_check`, each link checks the order.
#[wasm_bindgen(js_name = setHomework, unchecked_return_type = "Homework")]
pub fn set_homework(
    #[wasm_bindgen(unchecked_param_type = "Assignment")] assignment: &JsValue,
    list: &str,
    #[wasm_bindgen(unchecked_param_type = "ColumnChoice[]")] columns: &JsValue,
    site: &str,
    has_check: bool,
    #[wasm_bindgen(unchecked_param_type = "(done: number) => void")] progress: &Function,
) -> Result<JsValue, Thrown> {
    let class = ClassList::read(list, &from_js::<Vec<_>>(columns)?).map_err(error)?;
    let opening = if has_check { Opening::Check } else { Opening::HandIn };
    Ok(to_js(
        &checked(assignment)?
            .homework(&class, site, opening, &reporting(progress))
            .map_err(error)?,
    ))
}

/// A question bank, and its bytes.
#[wasm_bindgen(unchecked_return_type = "[Bank, Uint8Array<ArrayBuffer>]")]
pub fn bank(
    #[wasm_bindgen(unchecked_param_type = "Assignment")] assignment: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "CourseSite")] site: &JsValue,
    count: u32,
    address: Option<String>,
    #[wasm_bindgen(unchecked_param_type = "(done: number) => void")] progress: &Function,
) -> Result<JsValue, Thrown> {
    let bank = checked(assignment)?
        .bank(from_js(site)?, count, address.as_deref(), &reporting(progress))
        .map_err(error)?;
    Ok(with_bytes(&bank, &bank.bytes))
}

#[derive(Deserialize)]
struct MarkingKey {
    scene: Option<String>,
    assignment: Option<String>,
    links: Option<String>,
}

impl MarkingKey {
    fn review<T>(
        &self,
        answers: &str,
        choices: &wayfront_practice::MarkingChoices,
        then: impl FnOnce(Review) -> Result<T, String>,
    ) -> Result<T, Thrown> {
        let scene = self.scene.as_deref().map(wayfront_scene::Scene::read).transpose()?;
        let assignment =
            self.assignment.as_deref().map(Assignment::open).transpose().map_err(error)?;
        let key = (scene.as_ref().map(|opened| Key::Scene(&opened.scene)))
            .or(assignment.as_ref().map(Key::Assignment))
            .or(self.links.as_deref().map(Key::Links));
        Review::new(answers, key.unwrap_or(Key::Own), choices).and_then(then).map_err(error)
    }
}

/// Which column of the answers is what, and whose each row is.
#[wasm_bindgen(js_name = reviewAnswers, unchecked_return_type = "Review")]
pub fn review_answers(
    answers: &str,
    #[wasm_bindgen(unchecked_param_type = "MarkingKey")] key: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "MarkingChoices")] choices: &JsValue,
) -> Result<JsValue, Thrown> {
    from_js::<MarkingKey>(key)?.review(answers, &from_js(choices)?, |review| Ok(to_js(&review)))
}

/// Marks them.
#[wasm_bindgen(js_name = markAnswers, unchecked_return_type = "Results")]
pub fn mark_answers(
    answers: &str,
    #[wasm_bindgen(unchecked_param_type = "MarkingKey")] key: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "MarkingChoices")] choices: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "(done: number) => void")] progress: &Function,
) -> Result<JsValue, Thrown> {
    let mark = |review: Review| Ok(to_js(&review.mark(&reporting(progress))?));
    from_js::<MarkingKey>(key)?.review(answers, &from_js(choices)?, mark)
}

/// The columns of a gradebook that take points.
#[wasm_bindgen(js_name = gradeColumns)]
pub fn grade_columns(bytes: &[u8]) -> Result<Vec<String>, Thrown> {
    Ok(Gradebook::read(bytes).map_err(error)?.columns())
}

/// What was written into a gradebook, and its new bytes.
#[wasm_bindgen(js_name = fillGradebook, unchecked_return_type = "[Filled, Uint8Array<ArrayBuffer>]")]
pub fn fill_gradebook(
    bytes: &[u8],
    #[wasm_bindgen(unchecked_param_type = "Grade[]")] grades: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Filling")] filling: &JsValue,
) -> Result<JsValue, Thrown> {
    let gradebook = Gradebook::read(bytes).map_err(error)?;
    let filled = gradebook.fill(&from_js::<Vec<_>>(grades)?, &from_js(filling)?).map_err(error)?;
    Ok(with_bytes(&filled, &filled.bytes))
}

/// The files for a class, as the first release made them.
#[wasm_bindgen(unchecked_return_type = "Homework")]
pub fn homework(
    #[wasm_bindgen(unchecked_param_type = "Exercise")] exercise: &JsValue,
    class_list: &str,
    site: &str,
) -> Result<JsValue, Thrown> {
    Ok(to_js(&from_js::<Exercise>(exercise)?.homework(class_list, site).map_err(error)?))
}

/// Marks a CSV of answers: against the text of a scene file, or a CSV of links, or their own links.
#[wasm_bindgen(unchecked_return_type = "Results")]
pub fn results(
    answers: &str,
    scene: Option<String>,
    links: Option<String>,
) -> Result<JsValue, Thrown> {
    let scene = scene.as_deref().map(wayfront_scene::Scene::read).transpose()?;
    let key =
        scene.as_ref().map(|opened| Key::Scene(&opened.scene)).or(links.as_deref().map(Key::Links));
    Ok(to_js(&Results::mark(answers, key.unwrap_or(Key::Own)).map_err(error)?))
}
