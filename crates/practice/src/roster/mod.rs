//! A class list, or a list of answers, as registries, course sites and forms save them.

mod columns;
mod matching;
mod person;
mod roles;
mod rows;
mod sheet;

use std::collections::HashMap;

use serde::Serialize;
use wayfront_scene::{ReadError, grouped};

use self::columns::Columns;
pub(crate) use self::columns::Expected;
pub use self::columns::{Column, ColumnChoice};
pub(crate) use self::matching::{Class, HAND_IN_COLUMN};
pub(crate) use self::person::{Identifier, Person, Student};
pub use self::roles::Role;
pub(crate) use self::roles::grade_title;
pub use self::sheet::MAX_LIST;
pub(crate) use self::sheet::Sheet;

const MAX_STUDENTS: usize = 5000;

pub(crate) struct Roster {
    pub sheet: Sheet,
    pub columns: Vec<Column>,
    /// Why it cannot be used with its columns as they are. It then has no rows.
    pub fault: Option<String>,
    pub rows: Vec<Result<Person, ReadError>>,
}

impl Roster {
    pub fn read(
        text: &str,
        choices: &[ColumnChoice],
        expected: Option<Expected>,
    ) -> Result<Self, String> {
        let sheet = Sheet::read(text)?;
        let columns = Columns::of(&sheet, choices, expected)?;
        let rows = sheet.rows.iter().filter(|_| columns.fault.is_none());
        let rows = rows
            .map(|row| Person::of(row.as_ref().map_err(Clone::clone)?, &sheet, &columns))
            .collect();
        Ok(Self { columns: columns.shown(&sheet), fault: columns.fault, rows, sheet })
    }

    pub fn has(&self, role: Role) -> bool {
        self.columns.iter().any(|it| it.role == role)
    }
}

/// Who is in a class, each of them once.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
#[non_exhaustive]
pub struct ClassList {
    /// What each column was taken for.
    pub columns: Vec<Column>,
    /// Why it cannot be used with its columns as they are.
    pub fault: Option<String>,
    /// The name of each student, and what seeds their map.
    pub students: Vec<[String; 2]>,
    /// Each row that was left out, and why.
    pub notes: Vec<String>,
    #[serde(skip)]
    pub(crate) people: Vec<Person>,
}

impl ClassList {
    /// From a CSV.
    pub fn read(text: &str, choices: &[ColumnChoice]) -> Result<Self, String> {
        let Roster { columns, fault, rows, .. } = Roster::read(text, choices, None)?;
        if rows.len() > MAX_STUDENTS {
            return Err(format!("a list has at most {} students", grouped(MAX_STUDENTS as u64)));
        }
        let (mut people, mut notes, mut lines) = (Vec::new(), Vec::new(), HashMap::new());
        for row in rows {
            let if_new =
                |person: Person| match *lines.entry(person.student.key()).or_insert(person.line) {
                    _ if person.student.is_for_testing() => {
                        Err(ReadError::new(person.line, "it is Canvas’s test student"))
                    }
                    line if line == person.line => Ok(person),
                    line => Err(ReadError::new(
                        person.line,
                        format!("this student is on line {line} too"),
                    )),
                };
            match row.and_then(if_new) {
                Ok(person) => people.push(person),
                Err(ReadError { line, cause, .. }) => {
                    notes.push(format!("Line {line} was left out: {cause}."))
                }
            }
        }
        let unusable =
            || format!("the list has no usable row. {}", notes.last().map_or("", String::as_str));
        let fault = fault.or_else(|| people.is_empty().then(unusable));
        let students = people
            .iter()
            .map(|it| [it.student.name.clone(), it.student.seed().to_owned()])
            .collect();
        Ok(Self { columns, fault, students, notes, people })
    }

    /// Itself, unless it has a fault.
    pub fn usable(&self) -> Result<&Self, String> {
        self.fault.clone().map_or(Ok(self), Err)
    }
}
