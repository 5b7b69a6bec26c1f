//! Lessons: scenes in a row, whose stops have Markdown for captions and numbers from the run.

mod values;

use serde::Serialize;
use wayfront_scene::{LessonFile, ReadError, Scene, quoted};

use values::Values;

/// In a caption, this asks for the step after the stop's.
const PREDICT: &str = "{predict}";

macro_rules! lessons {
    ($($id:literal),*) => { &[$(($id, include_str!(concat!("../../lessons/", $id, ".json")))),*] };
}

/// Each id and its file, in the order of the course. Links name these ids, and count their stops.
const BUILT_IN: &[(&str, &str)] = lessons![
    "numbers",
    "costs",
    "greedy",
    "astar",
    "bad-estimates",
    "relaxed-problems",
    "stopping",
    "tree-search",
    "write-astar",
    "dijkstra-table",
    "negative-edges",
    "gps",
    "beyond-the-grid",
    "robot",
    "octree"
];

/// A built-in lesson, as a menu lists it.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(
    test,
    derive(ts_rs::TS),
    ts(rename = "LessonSummary", export, export_to = "practice.ts")
)]
#[allow(missing_docs)]
pub struct Summary {
    pub id: &'static str,
    pub title: String,
    pub summary: String,
}

/// One stop.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "practice.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Passage {
    /// Past the end means the last step.
    pub step: u32,
    /// Markdown, with its numbers filled in.
    pub text: String,
    /// Whether the student is to predict the next step.
    pub is_question: bool,
}

/// One scene and its stops.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "practice.ts"))]
pub struct Chapter {
    /// As a scene file, without the stops.
    pub scene: String,
    /// There is at least one.
    pub passages: Vec<Passage>,
}

/// A lesson that is ready to be shown.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
#[allow(missing_docs)]
pub struct Lesson {
    /// The id of a built-in one.
    pub id: Option<&'static str>,
    /// The text of its file.
    pub file: String,
    pub title: String,
    pub summary: String,
    pub chapters: Vec<Chapter>,
    /// What the reader had to leave out.
    pub notes: Vec<String>,
}

fn chapter(scene: Scene) -> Result<Chapter, String> {
    let mut values = Values::new(&scene);
    let mut passages = Vec::new();
    for stop in &scene.stops {
        let is_question = stop.caption.contains(PREDICT);
        let text = values.fill(stop.caption.replace(PREDICT, "").trim(), stop.step);
        let text = text.map_err(|cause| format!("at step {}, {cause}", stop.step))?;
        if is_question && !values.has_question_after(stop.step)? {
            return Err(format!(
                "after step {} the search is over, so there is nothing to predict",
                stop.step
            ));
        }
        passages.push(Passage { step: stop.step, text, is_question });
    }
    if passages.is_empty() {
        passages.push(Passage { step: 0, text: values.fill(&scene.note, 0)?, is_question: false });
    }
    Ok(Chapter { scene: Scene { stops: Vec::new(), ..scene.clone() }.write(), passages })
}

impl Lesson {
    /// The built-in ones, in order.
    pub fn syllabus() -> Vec<Summary> {
        let summary = |&(id, file)| {
            let [title, summary] = LessonFile::words(file).expect("the lessons are tested");
            Summary { id, title, summary }
        };
        BUILT_IN.iter().map(summary).collect()
    }

    /// From the id of a built-in one, in any letter case, or the text of a file.
    pub fn open(source: &str) -> Result<Self, String> {
        let (id, file) = Self::find(source)?;
        Self::read(id, file).map_err(|error| error.to_string())
    }

    /// The first half of [`open`](Self::open): the id of a built-in one, and the text of its file.
    pub fn find(source: &str) -> Result<(Option<&'static str>, &str), String> {
        let source = source.trim_start_matches('\u{feff}');
        let is_named = |&&(id, file): &&(&str, &str)| {
            id.eq_ignore_ascii_case(source.trim()) || file.trim() == source.trim()
        };
        match BUILT_IN.iter().find(is_named) {
            Some(&(id, file)) => Ok((Some(id), file)),
            None if source.contains('{') => Ok((None, source)),
            None => {
                let ids: Vec<&str> = BUILT_IN.iter().map(|&(id, _)| id).collect();
                Err(format!(
                    "there is no lesson {}; the lessons are {}",
                    quoted(source),
                    ids.join(", ")
                ))
            }
        }
    }

    /// The second half, whose error says whether a part is missing.
    pub fn read(id: Option<&'static str>, file: &str) -> Result<Self, ReadError> {
        let LessonFile { title, summary, scenes, notes } = LessonFile::read(file)?;
        let chapters = scenes
            .into_iter()
            .map(|(line, scene)| chapter(scene).map_err(|cause| ReadError::new(line, cause)));
        Ok(Self {
            id,
            file: file.to_owned(),
            title,
            summary,
            chapters: chapters.collect::<Result<_, _>>()?,
            notes,
        })
    }
}
