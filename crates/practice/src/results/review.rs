//! How a list of answers is read: which column is what, and whose each row is. Nothing is marked yet.

use std::collections::HashMap;

use serde::Serialize;
use wayfront_link::{Link, Source};
use wayfront_scene::{ReadError, Scene, counted, quoted};

use super::{Key, MarkingChoices};
use crate::answer::Reader;
use crate::answer_sections::without_heading;
use crate::exercise::plain_seed;
use crate::roster::{Class, Expected, HAND_IN_COLUMN, Identifier, Person, Roster, Student};
use crate::{Assignment, ClassList, Column, Exercise, HandIn, Role};

/// One row of the answers.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "practice.ts"))]
#[non_exhaustive]
pub struct MatchedRow {
    /// Where it begins.
    pub line: u32,
    /// Who it says that it is from.
    pub who: String,
    /// Their place in [`Review::students`].
    pub student: Option<u32>,
    /// What told that, or why it cannot be marked.
    pub how: String,
    #[serde(skip)]
    pub(super) person: Person,
    /// The students whose it may be, if its identifiers disagree.
    #[serde(skip)]
    pub(super) candidates: Vec<usize>,
    /// Whether only the number in its hand-in text has named its student.
    #[serde(skip)]
    pub(super) is_unconfirmed: bool,
    #[serde(skip)]
    pub(super) hand_in: Option<Result<HandIn, String>>,
}

/// All that a lecturer should see before a list is marked.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
#[non_exhaustive]
pub struct Review<'a> {
    /// What each column was taken for.
    pub columns: Vec<Column>,
    /// Why it cannot be marked with its columns as they are.
    pub fault: Option<String>,
    /// Its rows.
    pub rows: Vec<MatchedRow>,
    /// What each student is called, and what tells them apart. Without a class, they are those of the rows.
    pub students: Vec<[String; 2]>,
    /// Whether the rows were matched with a class.
    #[serde(rename = "hasClass")]
    pub has_class: bool,
    #[serde(skip)]
    pub(super) people: Vec<Person>,
    #[serde(skip)]
    pub(super) notes: Vec<String>,
    #[serde(skip)]
    #[cfg_attr(test, ts(skip))]
    pub(super) key: Key<'a>,
    #[serde(skip)]
    pub(super) choices: MarkingChoices,
}

/// What a student's link asks.
pub(super) enum Linked {
    Scene(Box<Scene>),
    Assignment(Assignment),
}

impl Linked {
    pub fn read(link: &str) -> Result<Self, String> {
        match Link::read(link).map_err(|error| error.to_string())?.source {
            Source::Scene(scene) => Ok(Self::Scene(scene)),
            Source::Assignment(text) => Assignment::open(&text).map(Self::Assignment),
            _ => Err("this link does not hold a map".to_owned()),
        }
    }
}

fn class(key: Key, choices: &MarkingChoices) -> Result<Option<ClassList>, String> {
    let (text, columns, name) = match key {
        Key::Links(links) => (links, &[][..], "the list of links"),
        _ if choices.class.trim().is_empty() => return Ok(None),
        _ => (choices.class.as_str(), &choices.class_columns[..], "the class list"),
    };
    let list = ClassList::read(text, columns).and_then(|it| it.fault.clone().map_or(Ok(it), Err));
    let mut list = list.map_err(|cause| format!("in {name}, {cause}"))?;
    if matches!(key, Key::Links(_)) && list.columns.iter().all(|it| it.role != Role::Link) {
        return Err("the list of links has no column called “link”".to_owned());
    }
    list.notes = list.notes.iter().map(|note| format!("In {name}, l{}", &note[1..])).collect();
    Ok(Some(list))
}

/// A scene whose orders look like those of the answers, and how many parts those have.
fn sample(key: Key, people: &[Person]) -> Result<(Scene, usize), String> {
    let like = |assignment: &Assignment| {
        let exercise =
            Exercise { shape: assignment.exercise.shape, steps: 14, ..Exercise::default() };
        let algorithm =
            if exercise.shape == crate::Shape::Tiles { "astar" } else { "bfs" }.to_owned();
        Ok((Exercise { algorithm, ..exercise }.variant("")?, assignment.parts.len()))
    };
    match (key, people.iter().find_map(|it| Linked::read(&it.link).ok())) {
        (Key::Scene(scene), _) => Ok((scene.clone(), 1)),
        (Key::Assignment(assignment), _) => like(assignment),
        (_, Some(Linked::Assignment(assignment))) => like(&assignment),
        (_, Some(Linked::Scene(scene))) => Ok((*scene, 1)),
        (_, None) => Ok((Exercise::default().variant("")?, 1)),
    }
}

impl MatchedRow {
    fn of(row: Result<Person, ReadError>) -> Self {
        let mut person = match row {
            Ok(person) => person,
            Err(ReadError { line, cause, .. }) => {
                return Self { line: line as u32, how: cause, ..Self::default() };
            }
        };
        let mut texts =
            person.answers.iter().filter(|it| HandIn::is_in(&it.1)).map(|it| HandIn::read(&it.1));
        let hand_in = texts.next().map(|first| match texts.all(|other| other == first) {
            true => first,
            false => Err(
                "it has two hand-in texts that differ; say which column counts (--answer-column)"
                    .to_owned(),
            ),
        });
        if let Some(Ok(HandIn { student, .. })) = &hand_in {
            let own = Identifier::new(Role::Number, student, HAND_IN_COLUMN as usize);
            if person.student.id.is_empty() {
                person.student.id.clone_from(&own.text);
            }
            person.student.identifiers.push(own);
        }
        let how = if person.student.seed().is_empty() { "this row names no student" } else { "" };
        Self {
            line: person.line as u32,
            who: person.student.label(),
            student: None,
            candidates: Vec::new(),
            is_unconfirmed: false,
            how: how.to_owned(),
            person,
            hand_in,
        }
    }

    /// Why the row and its hand-in text cannot be of one student, where there is no class to ask.
    fn inner_conflict(&self) -> Option<String> {
        let (handed_in, others) = self.person.student.identifiers.split_last()?;
        let rivals: Vec<_> = others.iter().filter(|it| it.role == handed_in.role).collect();
        let is_same = |it: &&Identifier| plain_seed(&it.text) == plain_seed(&handed_in.text);
        let is_conflict =
            handed_in.column == HAND_IN_COLUMN && !others.iter().any(|it| is_same(&it));
        let own = rivals.first().filter(|_| is_conflict)?;
        Some(format!(
            "the row has the {} {}, but its answers are for the map of {}",
            own.role.name(),
            quoted(&own.text),
            quoted(&handed_in.text)
        ))
    }
}

impl<'a> Review<'a> {
    /// Reads a CSV of answers.
    pub fn new(answers: &str, key: Key<'a>, choices: &MarkingChoices) -> Result<Self, String> {
        let class = class(key, choices)?;
        let has_class = class.is_some();
        let (people, notes) = class.map(|it| (it.people, it.notes)).unwrap_or_default();
        let (scene, parts) = sample(key, &people)?;
        let reader = Reader::new(&scene);
        let begins_well = |text: &str| match &reader.read(text)[..] {
            [first, Ok(_), ..] if scene.map.has_coordinates() => {
                first.is_ok() && text.contains([',', '('])
            }
            [Ok(_), Ok(_), ..] if scene.map.puzzle().is_some() => true,
            [first, _, ..] => reader.is_start(first),
            _ => false,
        };
        let is_order = |text: &str| begins_well(text) || without_heading(text).any(begins_well);
        let is_moves = |text: &str| scene.map.puzzle().and_then(|it| reader.read_moves(it, text));
        let is_path = |text: &str| is_order(text) || is_moves(text).is_some();
        let roster = Roster::read(
            answers,
            &choices.columns,
            Some(Expected { is_order: &is_order, is_path: &is_path, parts }),
        )?;
        let has_links = roster.has(Role::Link);
        let rows: Vec<MatchedRow> = roster.rows.into_iter().map(MatchedRow::of).collect();
        let lacks_key = match key {
            Key::Own if rows.iter().any(|it| it.hand_in.is_some()) && !has_links => {
                Some("the answers are hand-in texts, so give their assignment too (--assignment)")
            }
            Key::Own if !has_links => {
                Some("the answers have no column called “link”, so give the list of links too")
            }
            _ => None,
        };
        let fault = roster.fault.or(lacks_key.map(str::to_owned));
        let (columns, choices) = (roster.columns, choices.clone());
        let mut review = Self {
            columns,
            fault,
            rows,
            students: Vec::new(),
            has_class,
            people,
            notes,
            key,
            choices,
        };
        let is_row = |&&(line, _): &&(u32, String)| review.rows.iter().any(|it| it.line == line);
        if let Some((line, _)) =
            review.choices.matches.iter().find(|it| review.fault.is_none() && !is_row(it))
        {
            return Err(format!("no answer begins on line {line}"));
        }
        if has_class {
            review.match_with_class()?
        } else {
            review.gather_students()
        }
        review.students = review
            .people
            .iter()
            .map(|it| [it.student.label(), it.student.seed().to_owned()])
            .collect();
        Ok(review)
    }

    fn match_with_class(&mut self) -> Result<(), String> {
        let students: Vec<&Student> = self.people.iter().map(|it| &it.student).collect();
        let class = Class::new(students, self.rows.iter().map(|it| &it.person.student));
        let list = if matches!(self.key, Key::Links(_)) { "list of links" } else { "class list" };
        for row in &mut self.rows {
            let chosen = self.choices.matches.iter().find(|it| it.0 == row.line);
            let found = match chosen.filter(|_| row.person.line > 0) {
                Some((_, who)) => Ok(Some((class.named(who)?, Vec::new()))),
                None if !row.how.is_empty() => continue,
                None => class.find(&row.person.student),
            };
            (row.student, row.how) = match found {
                Ok(Some((place, roles))) => {
                    row.is_unconfirmed = roles.len() == 1
                        && row.hand_in.as_ref().is_some_and(|it| {
                            it.as_ref().is_ok_and(|it| class.named(&it.student) == Ok(place))
                        });
                    let mut names: Vec<&str> = roles.iter().map(|it| it.name()).collect();
                    names.dedup();
                    let by =
                        if names.is_empty() { "your choice".to_owned() } else { names.join(", ") };
                    (Some(place as u32), format!("by {by}"))
                }
                Ok(None) => (None, format!("this student is not in the {list}")),
                Err(cause) => {
                    row.candidates = class.candidates(&row.person.student);
                    (None, cause)
                }
            };
        }
        self.check_accounts();
        Ok(())
    }

    /// With no class, rows with the same first identifier are of one student.
    fn gather_students(&mut self) {
        let mut places = HashMap::new();
        for row in self.rows.iter_mut().filter(|it| it.how.is_empty()) {
            let chosen = self.choices.matches.iter().find(|it| it.0 == row.line);
            if let Some((_, who)) = chosen {
                let identifiers = vec![Identifier::new(Role::Number, who, 0)];
                row.person.student =
                    Student { id: who.clone(), identifiers, ..row.person.student.clone() };
            }
            if let Some(cause) = row.inner_conflict() {
                row.how = cause;
                continue;
            }
            let place = *places.entry(row.person.student.key()).or_insert(self.people.len());
            self.people.extend((place == self.people.len()).then(|| row.person.clone()));
            row.student = Some(place as u32);
        }
    }

    /// "28 rows were matched by email, and 2 rows were not matched."
    pub fn sentence(&self) -> String {
        let mut counts: Vec<(String, u64)> = Vec::new();
        for row in &self.rows {
            let how =
                row.student.map_or("not matched".to_owned(), |_| format!("matched {}", row.how));
            match counts.iter_mut().find(|it| it.0 == how) {
                Some((_, count)) => *count += 1,
                None => counts.push((how, 1)),
            }
        }
        let each = counts
            .iter()
            .map(|(how, count)| format!("{} {}", counted(*count, "row"), how.trim_end()));
        format!("Students: {}.", each.collect::<Vec<_>>().join("; "))
    }
}
