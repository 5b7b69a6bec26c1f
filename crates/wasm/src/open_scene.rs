//! What the library and the exports ask of a scene. Only the full module has this.

use serde::Deserialize;
use wasm_bindgen::prelude::*;
use wayfront_export::Section;
use wayfront_link::{Link, Packed, Source, View};
use wayfront_practice::{Lesson, Marker};
use wayfront_scene::{Example, LessonFile, MainPicture, Named, Opened, Rule, find_algorithm};
use wayfront_search::Labels;

use crate::session::Session;
use crate::{Thrown, error, from_js, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { Section } from "../export";"#;

/// What to change of a scene. Ends are written as on the command line.
#[derive(Deserialize)]
struct Question {
    start: Option<String>,
    goal: Option<String>,
    goals: Option<Vec<String>>,
    course: Option<String>,
    /// Each as its id and its value.
    rules: Option<Vec<(String, String)>>,
    picture: Option<String>,
    algorithm: Option<String>,
    estimate: Option<String>,
    space: Option<String>,
    formula: Option<String>,
    priority: Option<String>,
    profile: Option<String>,
    cost: Option<String>,
}

/// An opened scene, which takes any number of questions.
#[wasm_bindgen]
pub struct OpenScene(Opened, Labels);

#[wasm_bindgen]
impl OpenScene {
    /// From the text of a file, a link, or the id of an example. `notes` are an importer's.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, notes: Option<Vec<String>>) -> Result<Self, Thrown> {
        let word = Some(text.trim())
            .filter(|word| !word.is_empty() && !word.contains([' ', '\n', '\r', '\t', '{', ',']));
        let scene = match word {
            None => {
                let opened = wayfront_formats::open(text.trim_start_matches('\u{feff}'))?;
                return Ok(Self(
                    Opened { notes: notes.unwrap_or(opened.notes), ..opened },
                    Labels::default(),
                ));
            }
            Some(link) if Link::is_meant(link) => match Link::read(link)?.source {
                Source::Scene(scene) => *scene,
                Source::Lesson(_) => return Err(error(LessonFile::NOT_A_SCENE)),
                Source::Assignment(_) => return Err(error(wayfront_scene::Scene::IS_ASSIGNMENT)),
                Source::File(url) => {
                    return Err(error(format!(
                        "this link names the scene file {url}; fetch that, and open its text"
                    )));
                }
            },
            Some(id) => Example::find(id).map_err(error)?.load()?,
        };
        Ok(Self(Opened { scene, notes: Vec::new() }, Labels::default()))
    }

    /// The scene as the question has it, and what had to be interpreted of that.
    fn asked(&self, question: &JsValue) -> Result<Opened, Thrown> {
        let question: Question = from_js(question)?;
        let Opened { mut scene, mut notes } = self.0.clone();
        if question.profile.is_some() || question.cost.is_some() {
            let travel = scene.map.streets().map(|streets| streets.travel()).unwrap_or_default();
            let travel = travel.with(question.profile.as_deref(), question.cost.as_deref());
            travel.and_then(|travel| scene.set_travel(travel)).map_err(error)?;
        }
        if question.start.is_some() || question.goal.is_some() {
            notes.extend(
                scene
                    .set_ends([question.start.as_deref(), question.goal.as_deref()])
                    .map_err(error)?,
            );
        }
        if let Some(goals) = question.goals {
            let nodes: Result<Vec<_>, _> =
                goals.iter().map(|typed| scene.map.find("goal", typed)).collect();
            let set = |nodes: Vec<_>| {
                if nodes.is_empty() { scene.remove_goals() } else { scene.set_goals(&nodes) }
            };
            nodes.and_then(set).map_err(error)?;
        }
        let course = question.course.map(|id| (Rule::COURSE.to_owned(), id));
        for (id, value) in course.into_iter().chain(question.rules.unwrap_or_default()) {
            Rule::find(&id).and_then(|rule| rule.set(&mut scene, Some(&value))).map_err(error)?;
        }
        if let Some(id) = question.picture {
            scene.picture = MainPicture::from_id(&id).map_err(error)?;
        }
        if let Some(id) = question.algorithm {
            (scene.algorithm, scene.program) = (find_algorithm(&id).map_err(error)?, None);
        }
        if let Some(id) = question.estimate {
            scene.estimate = Some(scene.map.find_estimate(&id).map_err(error)?);
        }
        if let Some(id) = question.space {
            scene.space = Some(scene.map.find_space(&id).map_err(error)?);
        }
        scene.use_formulas(question.formula, question.priority);
        Ok(Opened { scene, notes })
    }

    /// What `wayfront solve --json` prints.
    pub fn solve(&mut self, question: &JsValue, has_order: bool) -> Result<JsValue, Thrown> {
        let Opened { scene, notes } = self.asked(question)?;
        if let Some(reason) = scene.refusal() {
            return Err(error(reason));
        }
        let mut solution = scene.solution_reusing(&mut self.1, has_order);
        solution.warnings.splice(..0, notes);
        Ok(to_js(&solution))
    }

    /// What follows the # of a link.
    pub fn fragment(&self, question: &JsValue, step: u32) -> Result<String, Thrown> {
        Ok(Packed::scene(&self.asked(question)?.scene).fragment(&View::at(step)))
    }

    /// The text of a figure, a table or a map.
    pub fn exported(
        &self,
        question: &JsValue,
        format: &JsValue,
        options: &JsValue,
    ) -> Result<String, Thrown> {
        wayfront_export::export(&self.asked(question)?.scene, from_js(format)?, from_js(options)?)
            .map_err(error)
    }
}

fn sections(source: &str) -> Result<(Lesson, Vec<Section>), Thrown> {
    let (id, file) = Lesson::find(source).map_err(error)?;
    let (lesson, mut sections) = (Lesson::read(id, file)?, Vec::new());
    for chapter in &lesson.chapters {
        let stops: Vec<_> =
            chapter.passages.iter().map(|it| (it.step, it.text.as_str(), it.is_question)).collect();
        let scene = wayfront_scene::Scene::read(&chapter.scene)?.scene;
        sections.push(Section::new(scene, &stops, |session, step| {
            Marker::new(session).question(step).map(|it| (it.step, it.prompt))
        }));
    }
    Ok((lesson, sections))
}

/// The slides of a lesson, from its id or the text of its file.
#[wasm_bindgen(js_name = lessonSections, unchecked_return_type = "Section[]")]
pub fn lesson_sections(source: &str) -> Result<JsValue, Thrown> {
    Ok(to_js(&sections(source)?.1))
}

/// The same as a Beamer file, and its warnings.
#[wasm_bindgen(js_name = lessonBeamer, unchecked_return_type = "[string, string[]]")]
pub fn lesson_beamer(source: &str, options: &JsValue) -> Result<JsValue, Thrown> {
    let (lesson, sections) = sections(source)?;
    let words = [lesson.title.as_str(), &lesson.summary];
    Ok(to_js(&wayfront_export::lesson_beamer(words, &sections, from_js(options)?)))
}

#[wasm_bindgen]
impl Session {
    /// The rules that stand under a picture of it.
    #[wasm_bindgen(js_name = figureRules)]
    pub fn figure_rules(&self) -> String {
        wayfront_export::stated_rules(self.0.scene())
    }
}
