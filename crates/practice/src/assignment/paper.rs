//! What a student sees of an assignment in the page. It has no answers.

use serde::Serialize;
use wayfront_export::bare_map;
use wayfront_scene::{MAX_TEXT, Scene, checked_text, find_algorithm, quoted};
use wayfront_view::ExamTable;

use super::{Ask, Assignment, Task, Variants, wording};
use crate::answer::Reader;
use crate::answer_sections::without_heading;
use crate::exercise::plain_seed;
use crate::marker::recorded;
use crate::outcome::typed_cost;
use crate::{Marker, TypedRow};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PaperQuestion", export_to = "practice.ts"))]
struct Question {
    ask: Ask,
    label: String,
    instruction: String,
    worth: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "practice.ts"))]
struct PaperPart {
    subject: String,
    name: String,
    rules: Vec<[String; 2]>,
    /// The text of a scene file, for [`unreadable`].
    scene: String,
    questions: Vec<Question>,
    #[cfg_attr(test, ts(type = r#"import("./types").ExamTable | null"#))]
    table: Option<ExamTable>,
}

/// One student's questions.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Paper {
    /// It is the same whenever the map is, so a draft is kept under it.
    key: String,
    /// The text of a scene file with the map. Its search shows no numbers.
    scene: String,
    /// A graph as SVG, with every cost and h at any size. A grid has none.
    figure: Option<String>,
    /// Whether a question needs h. If none does, the map does not show it.
    has_h: bool,
    map_in_words: Vec<String>,
    parts: Vec<PaperPart>,
}

impl PaperPart {
    fn of(task: &Task) -> Result<Self, String> {
        let question = |&(ask, worth): &(Ask, f64)| Question {
            ask,
            label: task.label(ask),
            instruction: task.instruction(ask),
            worth: wording::points(worth),
        };
        let map = ["Map".to_owned(), wording::map_rule(&task.scene)];
        Ok(Self {
            subject: task.subject(),
            name: task.name(),
            rules: task.rules().into_iter().chain([map]).collect(),
            scene: task.scene.write(),
            questions: task.part.points.iter().map(question).collect(),
            table: task.part.asks(Ask::Table).then(|| task.table(true)).transpose()?,
        })
    }
}

impl Paper {
    /// That of the assignment's `student`.
    pub fn of(assignment: &Assignment) -> Result<Self, String> {
        checked_text("a student number", &assignment.student, MAX_TEXT)?;
        let variants = Variants::new(assignment, false)?;
        let variant = variants.of(&assignment.student)?;
        let pictured = variant.pictured();
        Ok(Self {
            key: format!(
                "{:08x}-{}",
                variants.assignment.fingerprint(),
                plain_seed(&assignment.student)
            ),
            scene: Scene { algorithm: find_algorithm("bfs")?, ..pictured.reference() }.write(),
            figure: pictured.map.grid().is_none().then(|| bare_map(&pictured)).transpose()?,
            has_h: pictured.algorithm.numbers.has_estimate(),
            map_in_words: wording::map_in_words(&pictured),
            parts: variant.tasks.iter().map(PaperPart::of).collect::<Result<_, _>>()?,
        })
    }
}

/// What cannot be read in an answer, or that a table stops short. This tells nothing of whether it is right.
pub fn unreadable(scene: &Scene, ask: Ask, typed: &str) -> Option<String> {
    let reader = Reader::new(scene);
    let fault = |text| reader.read(text).pop()?.err();
    match ask {
        _ if typed.trim().is_empty() => None,
        Ask::Order => {
            fault(typed).filter(|_| without_heading(typed).all(|text| fault(text).is_some()))
        }
        Ask::Path => reader.read_path(scene, typed).err(),
        Ask::Cost if typed_cost(typed).is_none() => {
            Some(format!("{} is not one number.", quoted(typed.trim())))
        }
        Ask::Table => {
            Marker::new(&recorded(scene).ok()?).doubt_about_table(&TypedRow::all_in(typed))
        }
        _ => None,
    }
}
