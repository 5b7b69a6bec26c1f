//! From a class list to a link and a sheet for each student, and the key to them all.

mod sheets;

use serde::Serialize;
use wayfront_export::{csv, html_text};
use wayfront_formats::guarded;
use wayfront_link::{Packed, View};
use wayfront_scene::Scene;

use crate::assignment::{Variant, Variants};
use crate::batches::{Progress, each};
use crate::roster::{Role, Student};
use crate::{Ask, Assignment, Checker, ClassList, Exercise};
use sheets::{page, sheet};

/// Said wherever homework is set or done.
pub const NOT_SECURE: &str = "The page works out the answer on the student’s own device, so a student can look it up. Use this for practice and homework, not for secure exams.";
/// The view in which a link asks for the whole order.
const ANSWER_TAB: &str = "answer";
const IDENTIFIERS: [Role; 4] = [Role::Number, Role::SiteId, Role::Login, Role::Email];

/// The text of each file.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Homework {
    /// CSV: each student's id, name and link, and their other identifiers. It has no answers.
    pub links: String,
    /// HTML to print: the questions of each student.
    pub sheets: String,
    /// HTML to print: each search worked out.
    pub key: String,
    /// CSV: each student's right answers.
    pub key_table: String,
    /// How many students there are.
    pub count: u32,
    /// Each row that was left out, and anything else to know.
    pub notes: Vec<String>,
}

/// What a student's own link opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opening {
    /// The assignment, which ends in a text to hand in.
    HandIn,
    /// The order of the first part, which the student can have checked.
    Check,
}

/// One student's share of each file.
struct Share {
    link: String,
    sheet: String,
    key: String,
    /// Each with its heading.
    answers: Vec<[String; 2]>,
    is_exact: bool,
}

fn right_answers(variant: &Variant, checkers: &[Checker]) -> Vec<[String; 2]> {
    let of_task = variant.tasks.iter().zip(checkers).flat_map(|(task, checker)| {
        task.part.points.iter().filter(|it| it.0 != Ask::Table).map(move |&(ask, _)| {
            let subject = task.number.map(|_| task.subject() + " ").unwrap_or_default();
            [subject + ask.id(), task.right_answer(checker, ask)]
        })
    });
    of_task.collect()
}

impl Share {
    fn new(
        variants: &Variants,
        student: &Student,
        site: &str,
        opening: Opening,
    ) -> Result<Self, String> {
        let variant = variants.of(student.seed())?;
        let (first, assignment) = (&variant.tasks[0].scene, &variants.assignment);
        let checkers: Vec<Checker> =
            variant.tasks.iter().map(|it| Checker::new(&it.scene)).collect::<Result<_, _>>()?;
        let (link, purpose) = match opening {
            Opening::Check => (Exercise::link(first, site), "checks your order"),
            Opening::HandIn => {
                let own = Assignment { student: student.seed().to_owned(), ..assignment.clone() };
                (own.link(site), "makes the text that you hand in")
            }
        };
        let foot = format!(
            "<footer><a href=\"{}\">The link that you were sent</a> {purpose}. {NOT_SECURE}</footer>",
            html_text(&link)
        );
        Ok(Self {
            sheet: sheet(&variant, student, None, &foot)?,
            key: sheet(&variant, student, Some(&checkers), "")?,
            answers: right_answers(&variant, &checkers),
            is_exact: assignment.is_exact
                || checkers.len() > 1
                || checkers[0].order().len() == assignment.exercise.steps as usize,
            link,
        })
    }
}

impl Assignment {
    /// Sets it for each student of a class. `site` is the address that the links begin with.
    pub fn homework(
        &self,
        class: &ClassList,
        site: &str,
        opening: Opening,
        progress: Progress,
    ) -> Result<Homework, String> {
        let variants = Variants::new(self, false)?;
        let students: Vec<&Student> = class.usable()?.people.iter().map(|it| &it.student).collect();
        let shares =
            each(&students, progress, |student| Share::new(&variants, student, site, opening))?;
        let table = |more: Vec<String>, cells: &dyn Fn(&Student, &Share) -> Vec<String>| {
            let row = |(student, share): (&&Student, &Share)| {
                [vec![student.id.clone(), student.name.clone()], cells(student, share)].concat()
            };
            let header = [vec!["id".to_owned(), "name".to_owned()], more].concat();
            let rows = [header].into_iter().chain(students.iter().zip(&shares).map(row));
            csv(rows.map(|row| row.iter().map(|cell| guarded(cell)).collect()), &[])
        };
        // An address that is someone's id shows by its @ what it is. A login or a site's id would not.
        let is_needed = |&role: &Role| {
            let is_lost = |it: &&Student| {
                it.identifier(role).is_some_and(|own| {
                    own.text != it.id || matches!(role, Role::SiteId | Role::Login)
                })
            };
            students.iter().any(is_lost)
        };
        let roles: Vec<Role> = IDENTIFIERS.into_iter().filter(is_needed).collect();
        let links = table(
            ["link"]
                .into_iter()
                .chain(roles.iter().map(|it| it.name()))
                .map(str::to_owned)
                .collect(),
            &|student, share| {
                let own = roles.iter().map(|&role| {
                    student.identifier(role).map(|it| it.text.clone()).unwrap_or_default()
                });
                [share.link.clone()].into_iter().chain(own).collect()
            },
        );
        let side =
            |share: &Share, side: usize| share.answers.iter().map(|it| it[side].clone()).collect();
        let (mut notes, Exercise { title, steps, .. }) = (class.notes.clone(), &self.exercise);
        match shares.iter().filter(|it| !it.is_exact).count() {
            0 => {}
            count => notes.push(format!(
                "{count} of the maps have one step more or fewer than {steps}. For new homework, ask for exact steps (--exact)."
            )),
        }
        Ok(Homework {
            links,
            key_table: table(side(&shares[0], 0), &|_, share| side(share, 1)),
            sheets: page(title, &shares.iter().map(|it| it.sheet.as_str()).collect::<String>()),
            key: page(
                &format!("{title}: answer key"),
                &shares.iter().map(|it| it.key.as_str()).collect::<String>(),
            ),
            count: shares.len() as u32,
            notes,
        })
    }
}

impl Exercise {
    /// A link that asks for the order of a variant. It holds the map, and nothing of the student.
    pub fn link(variant: &Scene, site: &str) -> String {
        let view = View { tab: Some(ANSWER_TAB.to_owned()), ..View::default() };
        format!("{site}#{}", Packed::scene(variant).fragment(&view))
    }

    /// Sets it for each student of a class list in CSV, with links that check the order.
    pub fn homework(&self, class_list: &str, site: &str) -> Result<Homework, String> {
        self.search()?;
        let class = ClassList::read(class_list, &[])?;
        Assignment::new(self.clone(), Vec::new(), false).homework(
            &class,
            site,
            Opening::Check,
            &|_, _| (),
        )
    }
}
