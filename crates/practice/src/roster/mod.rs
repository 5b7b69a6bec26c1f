//! A class list, or a list of answers, as registries, course sites and forms save them.

mod columns;
mod roles;
mod rows;

use wayfront_formats::Row;
use wayfront_scene::{ReadError, grouped};

use self::columns::Columns;
use self::roles::{Role, role};
use self::rows::{MAX_TITLES, first_separator, header, rows};
use crate::exercise::plain_seed;

/// The most bytes in a list.
pub const MAX_LIST: usize = 20_000_000;
const MAX_ROWS: usize = 5000;

/// One row that has a student in it. What the list lacks is empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Person {
    pub line: usize,
    pub id: String,
    pub name: String,
    pub answer: String,
    pub link: String,
}

impl Person {
    /// What tells one from another, and seeds their exercise.
    pub fn key(&self) -> String {
        plain_seed(if self.id.is_empty() { &self.name } else { &self.id })
    }
}

pub(crate) struct Roster {
    pub rows: Vec<Result<Person, ReadError>>,
    /// Which columns were taken, where there was a choice.
    pub notes: Vec<String>,
    pub has_links: bool,
}

impl Roster {
    pub fn read(text: &str, has_answers: bool) -> Result<Self, String> {
        if text.len() > MAX_LIST {
            return Err(format!("a list has at most {} MB", MAX_LIST / 1_000_000));
        }
        if text.contains('\0') {
            return Err("this is not a text file; save the sheet as CSV".to_owned());
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let (dialect, header) = header(&text)
            .map_or_else(|| (first_separator(&text), None), |(dialect, row)| (dialect, Some(row)));
        let mut rows = rows(&text, dialect, MAX_ROWS + MAX_TITLES + 1);
        // Rules and fences are no students.
        rows.retain(|row| {
            row.as_ref().map_or(true, |row| row.cells.concat().contains(char::is_alphanumeric))
        });
        let width =
            |row: &Result<Row, ReadError>| row.as_ref().map_or(0, |row| row.filled().count());
        let titles = match &header {
            Some(header) => rows
                .iter()
                .position(|row| row.as_ref().is_ok_and(|row| row.line == header.line))
                .map_or(0, |at| at + 1),
            None if rows.last().map(width) > Some(1) => {
                rows.iter().take_while(|row| width(row) == 1).count()
            }
            None => 0,
        };
        rows.drain(..titles);
        if rows.len() > MAX_ROWS {
            return Err(format!("a list has at most {} students", grouped(MAX_ROWS as u64)));
        }
        let Some(first) = rows.iter().flatten().next() else {
            return Err(rows
                .into_iter()
                .find_map(Result::err)
                .map_or("the list has no students in it".to_owned(), |fault| fault.to_string()));
        };
        let columns = header.as_ref().map_or_else(
            || Columns::guessed(first, has_answers),
            |header| Columns::named(header, &rows),
        );
        let lacks = |column: &str| {
            ReadError::new(
                header.as_ref().map_or(1, |row| row.line),
                format!("no column is called {column}"),
            )
            .to_string()
        };
        if columns.id.is_none() && columns.names.is_empty() {
            return Err(lacks("“id”, “student number”, “email” or “name”"));
        }
        if has_answers && columns.answer.is_none() {
            return Err(lacks("“answer” or “order”"));
        }
        let choices = [
            (Role::Id, columns.id, "number"),
            (Role::Answer, columns.answer.filter(|_| has_answers), "answer"),
        ];
        let note = |(wanted, column, what): (Role, Option<usize>, &str)| {
            let (header, column) = header.as_ref().zip(column)?;
            let has_rival = (0..header.cells.len())
                .any(|at| at != column && role(header.cell(at)) == Some(wanted));
            has_rival.then(|| {
                format!(
                    "The column {} was taken for the student’s {what}.",
                    wayfront_scene::quoted(header.cell(column))
                )
            })
        };
        let notes = choices.into_iter().filter_map(note).collect();
        let rows = rows.into_iter().map(|row| columns.person(&row?)).collect();
        Ok(Self { rows, notes, has_links: columns.link.is_some() })
    }
}
