//! From a class's answers in CSV to their results. A bad row is reported, and the rest are marked.

mod accounts;
mod marked;
mod review;
mod summary;

use serde::{Deserialize, Serialize};
use wayfront_scene::Scene;

use crate::batches::Progress;
use crate::roster::Student;
use crate::{Assignment, ColumnChoice};

pub use review::{MatchedRow, Review};

/// What the answers are answers to.
#[derive(Clone, Copy)]
pub enum Key<'a> {
    /// All had this scene.
    Scene(&'a Scene),
    /// Each had the link beside their number in this CSV.
    Links(&'a str),
    /// Each row has its own link.
    Own,
    /// Each handed in a text for this assignment.
    Assignment(&'a Assignment),
}

/// Which of a student's attempts counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "practice.ts"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Attempt {
    /// The one with the most points. Unlike the others, it does not depend on how a site orders its rows.
    #[default]
    Best,
    /// By the column of attempts, or else by the order of the rows.
    Last,
    /// The same.
    First,
}

/// What a lecturer can choose about marking.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MarkingChoices {
    /// A class list in CSV, to match the rows with. It may be empty, and a list of links takes its place.
    pub class: String,
    /// Of that list.
    pub class_columns: Vec<ColumnChoice>,
    /// Of the answers.
    pub columns: Vec<ColumnChoice>,
    /// A line of the answers, and any identifier of the student whose it is.
    pub matches: Vec<(u32, String)>,
    /// Which attempt counts.
    pub attempt: Attempt,
    /// The address that the links to mistakes begin with.
    pub site: String,
}

/// A kind of mistake, and one map on which it was made.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "practice.ts"))]
#[non_exhaustive]
pub struct CommonMistake {
    /// With several parts, it names the part too.
    pub name: String,
    /// How many students made it.
    pub count: u32,
    /// It opens that map just before the mistake, and names no student.
    pub link: String,
}

/// What one student has earned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "practice.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Grade {
    pub(crate) student: Student,
    /// `None` if they gave no answer.
    pub(crate) points: Option<f64>,
    pub(crate) out_of: f64,
    /// Whether a row that was matched with nobody may be theirs.
    pub(crate) may_have_answer: bool,
    /// A line that was not marked, and may be a better attempt of theirs.
    pub(crate) open_line: Option<u32>,
}

/// A class's results.
#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
pub struct Results {
    /// CSV: a row for each student, and one for each row that was not marked.
    pub table: String,
    /// How many have all right.
    pub right: u32,
    /// How many have something wrong.
    pub wrong: u32,
    /// How many students gave no answer.
    pub missing: u32,
    /// How many rows were not marked.
    pub unmarked: u32,
    /// What each kind of first mistake is called, and how many made it, the commonest first.
    pub mistakes: Vec<(String, u32)>,
    /// The same, each with a link.
    pub common: Vec<CommonMistake>,
    /// Each row that was not marked, and anything else to know.
    pub notes: Vec<String>,
    /// The mean of those who answered, as in "7.5 of 10 points"; or empty.
    pub mean: String,
    /// For [a gradebook](crate::Gradebook).
    pub grades: Vec<Grade>,
}

impl Results {
    /// Marks a CSV that has a column of students and one of answers.
    pub fn mark(answers: &str, key: Key) -> Result<Self, String> {
        Review::new(answers, key, &MarkingChoices::default())?.mark(&|_, _| ())
    }
}

impl Review<'_> {
    /// Marks the rows as they were matched.
    pub fn mark(&self, progress: Progress) -> Result<Results, String> {
        self.fault.clone().map_or(Ok(()), Err)?;
        Ok(summary::of(self, marked::all(self, progress)?))
    }
}
