//! From a class's answers in CSV to their results. A bad row is reported, and the rest are marked.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use wayfront_export::csv;
use wayfront_formats::guarded;
use wayfront_link::{Link, Source};
use wayfront_scene::{ReadError, Scene};

use crate::exercise::plain_seed;
use crate::roster::{Person, Roster};
use crate::{Checked, Checker, Mistake};

const HEADER: [&str; 9] = [
    "id",
    "name",
    "answer",
    "result",
    "first wrong step",
    "steps right",
    "steps",
    "kind",
    "mistake",
];

/// What the answers are answers to.
pub enum Key<'a> {
    /// All had this scene.
    Scene(&'a Scene),
    /// Each had the link beside their number in this CSV.
    Links(&'a str),
    /// Each row has its own link.
    Own,
}

/// A class's results.
#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
pub struct Results {
    /// CSV: a row for each answer, and for each student with a link who gave none.
    pub table: String,
    /// How many are right.
    pub right: u32,
    /// How many are wrong.
    pub wrong: u32,
    /// How many students gave no answer.
    pub missing: u32,
    /// What each kind of first mistake is called, and how many made it, the commonest first.
    pub mistakes: Vec<(String, u32)>,
    /// Each row that was not marked, and why.
    pub notes: Vec<String>,
}

fn checker_of(link: &str) -> Result<Checker, String> {
    match Link::read(link).map_err(|error| error.to_string())?.source {
        Source::Scene(scene) => Checker::new(&scene),
        _ => Err("this link does not hold a map".to_owned()),
    }
}

fn class(links: &str, notes: &mut Vec<String>) -> Result<Vec<Person>, String> {
    let roster =
        Roster::read(links, false).map_err(|cause| format!("in the list of links, {cause}"))?;
    if !roster.has_links {
        return Err("the list of links has no column called “link”".to_owned());
    }
    let reported = |fault: ReadError| notes.push(format!("In the list of links, {fault}."));
    let (people, faults): (Vec<_>, Vec<_>) = roster.rows.into_iter().partition(Result::is_ok);
    faults.into_iter().filter_map(Result::err).for_each(reported);
    Ok(people.into_iter().flatten().collect())
}

impl Results {
    /// Marks a CSV that has a column of students and one of answers.
    pub fn mark(answers: &str, key: Key) -> Result<Self, String> {
        let Roster { rows, notes, has_links } = Roster::read(answers, true)?;
        let mut results = Self { notes, ..Self::default() };
        let (shared, class) = match key {
            Key::Scene(scene) => (Some(Checker::new(scene)?), Vec::new()),
            Key::Links(links) => (None, class(links, &mut results.notes)?),
            Key::Own if has_links => (None, Vec::new()),
            Key::Own => {
                return Err(
                    "the answers have no column called “link”, so give the list of links too"
                        .to_owned(),
                );
            }
        };
        // A name will do for a number, unless two have it.
        let mut by_key: HashMap<String, Option<&Person>> = HashMap::new();
        for person in &class {
            by_key
                .entry(plain_seed(&person.name))
                .and_modify(|twin| *twin = None)
                .or_insert(Some(person));
        }
        by_key.remove("");
        by_key.extend(class.iter().map(|person| (person.key(), Some(person))));
        let (mut table, mut answered) = (vec![HEADER.map(str::to_owned).to_vec()], HashSet::new());
        for row in rows {
            let mut person = row.clone().unwrap_or_default();
            let listed = by_key.get(&person.key()).copied().flatten();
            for (own, known) in listed
                .map(|listed| [(&mut person.id, &listed.id), (&mut person.name, &listed.name)])
                .into_iter()
                .flatten()
            {
                if own.is_empty() {
                    own.clone_from(known);
                }
            }
            let checked = row.and_then(|Person { line, answer, link, .. }| {
                let own = || match listed {
                    Some(listed) => checker_of(&listed.link),
                    None if class.is_empty() => checker_of(&link),
                    None => Err("this student is not in the list of links".to_owned()),
                };
                match &shared {
                    _ if answer.is_empty() => Ok(None),
                    Some(checker) => Ok(Some(checker.check(&answer))),
                    None => own()
                        .map(|checker| Some(checker.check(&answer)))
                        .map_err(|cause| ReadError::new(line, cause)),
                }
            });
            if !answered.insert(person.key()) && checked.is_ok() {
                results.notes.push(format!(
                    "Line {} is a further answer from one student, and has a row of its own.",
                    person.line
                ));
            }
            table.push(results.count(&person, checked));
        }
        for person in class.iter().filter(|person| !answered.contains(&person.key())) {
            table.push(results.count(person, Ok(None)));
        }
        results.mistakes.sort_by_key(|&(_, count)| u32::MAX - count);
        Ok(Self { table: csv(table.into_iter(), &[]), ..results })
    }

    /// Adds one outcome to the totals, and returns its row. `None` is no answer.
    fn count(
        &mut self,
        person: &Person,
        checked: Result<Option<Checked>, ReadError>,
    ) -> Vec<String> {
        let mut cells = vec![person.id.clone(), person.name.clone(), person.answer.clone()];
        match checked {
            Ok(Some(Checked { step: Some(step), mistake, kind, steps, .. })) => {
                let [id, name] = kind.map(|kind| kind.names()).unwrap_or_default();
                match self.mistakes.iter_mut().find(|(known, _)| known == name) {
                    Some((_, count)) => *count += 1,
                    None => self.mistakes.push((name.to_owned(), 1)),
                }
                self.wrong += 1;
                let mistake = mistake.unwrap_or_default().to_string().replace('\u{a0}', " ");
                if kind == Some(Mistake::Unknown) {
                    self.notes.push(format!(
                        "Line {} counts as wrong, but may be worth a look. {mistake}",
                        person.line
                    ));
                }
                cells.push("wrong".to_owned());
                cells.extend([step, step - 1, steps].map(|number| number.to_string()));
                cells.extend([id.to_owned(), mistake]);
            }
            Ok(Some(Checked { steps, .. })) => {
                self.right += 1;
                cells.extend([
                    "right".to_owned(),
                    String::new(),
                    steps.to_string(),
                    steps.to_string(),
                ]);
            }
            Ok(None) => {
                self.missing += 1;
                cells.push("no answer".to_owned());
            }
            Err(ReadError { line, cause, .. }) => {
                let note = format!("Line {line} was not marked: {}.", cause.trim_end_matches('.'));
                cells.push("not marked".to_owned());
                cells.resize(HEADER.len() - 1, String::new());
                cells.push(note.clone());
                self.notes.push(note);
            }
        }
        cells.resize(HEADER.len(), String::new());
        cells.iter().map(|cell| guarded(cell)).collect()
    }
}
