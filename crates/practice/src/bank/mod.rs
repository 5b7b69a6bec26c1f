//! Question banks. The course site draws a variant for each student and marks it, so no answer reaches their browser.

mod canvas;
mod fields;
mod moodle;
mod question;

use serde::{Deserialize, Serialize};

use crate::Assignment;
use crate::assignment::Variants;
use crate::batches::{Progress, each};
use question::Question;

/// The most variants in a bank.
pub const MAX_VARIANTS: u32 = 500;

const LONG_FEEDBACK: &str = "The worked answers are too long for Canvas’s editor. To change a question, make the bank again.";

/// The site that a bank is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum CourseSite {
    Moodle,
    Canvas,
}

/// A file to import.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
#[non_exhaustive]
pub struct Bank {
    /// XML for Moodle, and a zip for Canvas.
    #[serde(skip)]
    pub bytes: Vec<u8>,
    /// How to import it.
    pub steps: String,
    /// Where the site does not do quite what the assignment says.
    pub notes: Vec<String>,
}

impl Assignment {
    /// `count` variants, which all have the same number of nodes and of steps. Their feedback links to `address`, if there is one.
    pub fn bank(
        &self,
        site: CourseSite,
        count: u32,
        address: Option<&str>,
        progress: Progress,
    ) -> Result<Bank, String> {
        if !(1..=MAX_VARIANTS).contains(&count) {
            return Err(format!("a bank has from 1 to {MAX_VARIANTS} variants"));
        }
        let variants = Variants::new(self, true)?;
        let (assignment, numbers) = (&variants.assignment, (1..=count).collect::<Vec<_>>());
        let (title, out_of) = (
            Some(assignment.exercise.title.trim()).filter(|it| !it.is_empty()).unwrap_or("Search"),
            assignment.out_of(),
        );
        let questions = each(&numbers, progress, |number| {
            let variant = variants.of(&format!("variant {number}"))?;
            let name =
                format!("{title}, variant {number:0width$}", width = count.to_string().len());
            Ok((name, Question::of(variant, address, site == CourseSite::Moodle)?))
        })?;
        Ok(match site {
            CourseSite::Moodle => Bank {
                bytes: moodle::write(title, &questions),
                steps: format!(
                    "In Moodle, open the question bank, choose Import, and choose “Moodle XML format”. Then add one random question from the category “{title}” to a quiz, and give it a mark of {out_of}."
                ),
                notes: Vec::new(),
            },
            CourseSite::Canvas => {
                let fields = &questions[0].1.fields;
                let is_even = fields.iter().all(|it| (it.points - fields[0].points).abs() < 1e-9);
                let is_long = questions
                    .iter()
                    .any(|it| it.1.feedback.chars().count() > canvas::MOST_FEEDBACK);
                let uneven = format!(
                    "Canvas gives every menu of a question the same weight. So each of the {} menus is worth {:.2} of the {out_of} points, whatever points you gave its part.",
                    fields.len(),
                    out_of / fields.len() as f64
                );
                Bank {
                    bytes: canvas::write(&format!("wayfront_{:08x}", assignment.fingerprint()), title, out_of, &questions)?,
                    steps: "In Canvas, open Settings, choose Import Course Content, and choose “QTI .zip file”. This makes an unpublished quiz that draws one variant for each student. When all have finished, let them see their responses, which shows the worked answer.".to_owned(),
                    notes: (!is_even).then_some(uneven).into_iter().chain(is_long.then(|| LONG_FEEDBACK.to_owned())).collect(),
                }
            }
        })
    }
}
