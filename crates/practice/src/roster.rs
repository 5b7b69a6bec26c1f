//! A class list, or a list of answers, as registries, course sites and forms save them.

use wayfront_formats::{Dialect, Row, unguarded};
use wayfront_scene::{ReadError, grouped};

use crate::exercise::plain_seed;

/// The most bytes in a list.
pub const MAX_LIST: usize = 20_000_000;
const MAX_ROWS: usize = 5000;
/// The header is among the first this many rows.
const MAX_TITLES: usize = 20;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Id,
    Email,
    Name,
    Answer,
    Link,
}

/// A header is of the first role that has one of its words.
const WORDS: [(Role, &[&str]); 6] = [
    (Role::Link, &["link", "url"]),
    (
        Role::Answer,
        &["answer", "answers", "order", "response", "expansion", "solution", "submission"],
    ),
    (Role::Email, &["email", "mail"]),
    (
        Role::Id,
        &[
            "id",
            "number",
            "no",
            "nr",
            "num",
            "seed",
            "matriculation",
            "matrikelnummer",
            "studentid",
            "studentnumber",
            "idnumber",
            "sid",
            "netid",
            "username",
            "login",
            "numéro",
            "número",
            "matricule",
        ],
    ),
    (
        Role::Name,
        &[
            "name",
            "names",
            "surname",
            "firstname",
            "lastname",
            "fullname",
            "forename",
            "vorname",
            "nachname",
            "nom",
            "prénom",
            "nombre",
        ],
    ),
    (Role::Name, &["student"]),
];

/// A "course name", a "right answer" or a "response time" is not the student's.
const OTHER_THINGS: [&str; 12] = [
    "phone",
    "telephone",
    "course",
    "group",
    "section",
    "team",
    "right",
    "correct",
    "time",
    "comment",
    "comments",
    "feedback",
];

fn role(header: &str) -> Option<Role> {
    let header = header.to_lowercase();
    let words: Vec<&str> = header.split(|each: char| !each.is_alphanumeric()).collect();
    let found = WORDS.iter().find(|(_, known)| words.iter().any(|word| known.contains(word)));
    found
        .map(|&(role, _)| role)
        .filter(|_| !header.contains('@') && !header.contains("://"))
        .filter(|_| !words.iter().any(|word| OTHER_THINGS.contains(word)))
}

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

/// A row whose quote is never closed would swallow those below it, so reading resumes on the next line.
fn rows(text: &str, dialect: Dialect, most: usize) -> Vec<Result<Row, ReadError>> {
    let (mut all, mut rest, mut skipped) = (Vec::new(), text, 0);
    let lines: Vec<&str> = text.split('\n').collect();
    'again: loop {
        for row in dialect.rows(rest.as_bytes()).take(most - all.len()) {
            // It was then closed by the opening quote of a later cell, which text follows.
            let is_run_on = |row: &Row| {
                let breaks = row.cells.concat().matches('\n').count();
                let raw = lines
                    .iter()
                    .skip(skipped + row.line - 1)
                    .take(breaks + 1)
                    .copied()
                    .collect::<Vec<_>>()
                    .join("\n");
                let mut outside = raw.split('"').step_by(2).skip(1);
                breaks > 0
                    && outside.any(|text| {
                        text.trim_start_matches(' ')
                            .bytes()
                            .next()
                            .is_some_and(|byte| byte != dialect.separator)
                    })
            };
            let fault = match row {
                Ok(row) if !is_run_on(&row) => {
                    all.push(Ok(Row { line: row.line + skipped, ..row }));
                    continue;
                }
                Ok(row) => ReadError::new(row.line, "a quote is opened here, and never closed"),
                Err(fault) => fault,
            };
            rest = rest.splitn(fault.line + 1, '\n').nth(fault.line).unwrap_or_default();
            skipped += fault.line;
            all.push(Err(ReadError { line: skipped, ..fault }));
            continue 'again;
        }
        return all;
    }
}

#[derive(Default)]
struct Columns {
    id: Option<usize>,
    names: Vec<usize>,
    answer: Option<usize>,
    link: Option<usize>,
    /// An answer in the last column may have been typed with commas and no quotes.
    is_answer_last: bool,
    width: Option<usize>,
}

impl Columns {
    fn named(header: &Row, rows: &[Result<Row, ReadError>]) -> Self {
        let all = |wanted| {
            (0..header.cells.len()).filter(move |&at| role(header.cell(at)) == Some(wanted))
        };
        // A running number is often there too, and is called no more than "No." or "ID".
        let is_telling = |&at: &usize| {
            ["student", "matri", "sis user"]
                .iter()
                .any(|word| header.cell(at).to_lowercase().contains(word))
        };
        let is_count = |&at: &usize| {
            ["no", "nr"].contains(&header.cell(at).to_lowercase().trim_end_matches('.'))
        };
        let is_empty = |&at: &usize| rows.iter().flatten().all(|row| row.cell(at).is_empty());
        let id = |at: &usize| {
            (role(header.cell(*at)) == Some(Role::Email), !is_telling(at), is_count(at))
        };
        let answer = all(Role::Answer).min_by_key(|&at| header.cell(at).split_whitespace().count());
        Self {
            id: all(Role::Id).chain(all(Role::Email)).filter(|at| !is_empty(at)).min_by_key(id),
            width: Some(header.cells.len()),
            names: all(Role::Name).collect(),
            link: all(Role::Link).next(),
            is_answer_last: answer == Some(header.cells.len() - 1),
            answer,
        }
    }

    /// With no header: the first column that has digits is the number, and the others the name.
    fn guessed(first: &Row, has_answers: bool) -> Self {
        if has_answers {
            return Self { id: Some(0), answer: Some(1), is_answer_last: true, ..Self::default() };
        }
        let id =
            first.cells.iter().position(|cell| cell.contains(|each: char| each.is_ascii_digit()));
        let names =
            (0..first.cells.len()).filter(|&at| Some(at) != id && !first.cell(at).contains('@'));
        Self { id, names: names.take(2).collect(), ..Self::default() }
    }

    fn person(&self, row: &Row) -> Result<Person, ReadError> {
        let cell = |at: Option<usize>| at.map(|at| unguarded(row.cell(at))).unwrap_or_default();
        let joined = |cells: Vec<String>, joint| {
            cells.into_iter().filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(joint)
        };
        let last = self.answer.filter(|_| self.is_answer_last);
        let person = Person {
            line: row.line,
            id: cell(self.id),
            name: joined(self.names.iter().map(|&at| cell(Some(at))).collect(), " "),
            answer: last.map_or_else(
                || cell(self.answer),
                |at| joined((at..row.cells.len()).map(|at| cell(Some(at))).collect(), ", "),
            ),
            link: cell(self.link),
        };
        let is_too_wide = self
            .width
            .is_some_and(|width| row.cells.iter().skip(width).any(|cell| !cell.is_empty()));
        let cause = match (self.id, person.id.as_str()) {
            _ if is_too_wide && self.answer.is_some() && last.is_none() => {
                "this row has more cells than the header; put the answer in quotes".to_owned()
            }
            (Some(_), "") if !person.name.is_empty() => {
                format!("{} has no student number", wayfront_scene::quoted(&person.name))
            }
            (_, id)
                if id.starts_with('#') && id.contains(['!', '?', '/'])
                    || id.contains("E+") && id.replace(',', ".").parse::<f64>().is_ok() =>
            {
                format!(
                    "a spreadsheet has spoilt the number {}; format its column as text",
                    wayfront_scene::quoted(id)
                )
            }
            _ if person.key().is_empty() => "this row names no student".to_owned(),
            _ if [&person.id, &person.name]
                .iter()
                .any(|text| text.contains(char::REPLACEMENT_CHARACTER)) =>
            {
                "a letter here is not in UTF-8; save the file as “CSV UTF-8”".to_owned()
            }
            _ => return Ok(person),
        };
        Err(ReadError::new(row.line, cause))
    }
}

/// The row that names most kinds of column, with its separator. Answers have separators of their own.
fn header(text: &str) -> Option<(Dialect, Row)> {
    let candidates = b"\t;|,".iter().flat_map(|&separator| {
        let dialect = Dialect::with(separator);
        let top = rows(text, dialect, MAX_TITLES).into_iter().flatten();
        top.map(move |row| (dialect, row))
    });
    let score = |row: &Row| {
        let is_brief = |cell: &&str| {
            cell.split_whitespace().count() <= 2
                && !cell.contains(|each: char| each.is_ascii_digit() || ",;\t".contains(each))
        };
        let named = row.filled().filter(|cell| role(cell).is_some());
        let is_data = |cell: &str| {
            2 * cell.matches(char::is_numeric).count() >= cell.len() || cell.contains('@')
        };
        if row.filled().any(is_data) {
            return 0;
        }
        // One word of a title is no header.
        if named.clone().count() > 1 { 2 * named.count() } else { named.filter(is_brief).count() }
    };
    let scored = candidates
        .map(|(dialect, row)| (score(&row), dialect, row))
        .filter(|&(score, ..)| score > 0);
    scored
        .min_by_key(|(score, _, row)| (usize::MAX - score, usize::MAX - row.cells.len(), row.line))
        .map(|(_, dialect, row)| (dialect, row))
}

/// With no header, the separator is the one that comes first in the last row.
fn first_separator(text: &str) -> Dialect {
    let last = text.lines().rfind(|line| line.contains(char::is_alphanumeric)).unwrap_or_default();
    let bare = last.split('"').step_by(2).flat_map(str::bytes);
    Dialect::with(bare.into_iter().find(|byte| b"\t;|,".contains(byte)).unwrap_or(b','))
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
