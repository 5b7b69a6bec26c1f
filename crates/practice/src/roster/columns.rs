//! Which columns to take, and the student that they make of a row.

use wayfront_formats::{Row, unguarded};
use wayfront_scene::ReadError;

use super::Person;
use super::roles::{Role, role};

#[derive(Default)]
pub struct Columns {
    pub id: Option<usize>,
    pub names: Vec<usize>,
    pub answer: Option<usize>,
    pub link: Option<usize>,
    /// An answer in the last column may have been typed with commas and no quotes.
    is_answer_last: bool,
    width: Option<usize>,
}

impl Columns {
    pub fn named(header: &Row, rows: &[Result<Row, ReadError>]) -> Self {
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
    pub fn guessed(first: &Row, has_answers: bool) -> Self {
        if has_answers {
            return Self { id: Some(0), answer: Some(1), is_answer_last: true, ..Self::default() };
        }
        let id =
            first.cells.iter().position(|cell| cell.contains(|each: char| each.is_ascii_digit()));
        let names =
            (0..first.cells.len()).filter(|&at| Some(at) != id && !first.cell(at).contains('@'));
        Self { id, names: names.take(2).collect(), ..Self::default() }
    }

    pub fn person(&self, row: &Row) -> Result<Person, ReadError> {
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
