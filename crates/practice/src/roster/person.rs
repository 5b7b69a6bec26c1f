//! The student that one row of a list is about.

use serde::{Deserialize, Serialize};
use wayfront_formats::{Row, unguarded};
use wayfront_scene::{ReadError, quoted};

use super::columns::Columns;
use super::roles::Role;
use super::sheet::Sheet;
use crate::exercise::plain_seed;

/// What sites write where a student gave no answer.
const NO_ANSWER: [&str; 5] = ["-", "–", "—", "<unanswered>", "not answered"];
/// An answer such as `<S, A, G>` has none of these.
const SIGNS_OF_HTML: [&str; 8] = ["</", "<p>", "<br", "&gt;", "&nbsp;", "&rarr;", "&amp;", "&#"];

/// One of the things by which a student is known.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "practice.ts"))]
pub(crate) struct Identifier {
    pub role: Role,
    pub text: String,
    /// Where it was found.
    pub column: u32,
}

/// All that a list says about who a student is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "practice.ts"))]
pub(crate) struct Student {
    /// The identifier that seeds their map. If it is empty, the name does.
    pub id: String,
    pub name: String,
    pub identifiers: Vec<Identifier>,
}

/// One row that has a student in it. What the list lacks is empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Person {
    pub line: usize,
    pub student: Student,
    /// The answers, paths and costs, from left to right.
    pub answers: Vec<(Role, String)>,
    pub link: String,
    pub attempt: Option<u32>,
}

/// An answer as the student saw it.
pub(crate) fn answer_text(cell: &str) -> String {
    let is_none = |text: &str| NO_ANSWER.iter().any(|it| it.eq_ignore_ascii_case(text.trim()));
    let cell = unguarded(cell);
    let is_html = SIGNS_OF_HTML.iter().any(|sign| cell.to_ascii_lowercase().contains(sign));
    let text = if is_html { nanohtml2text::html2text(&cell).replace("\r\n", "\n") } else { cell };
    if is_none(&text) { String::new() } else { text.trim().to_owned() }
}

impl Identifier {
    pub fn new(role: Role, text: &str, column: usize) -> Self {
        // Brightspace puts a # before each.
        let text = text.trim().trim_start_matches('#').to_owned();
        Self {
            role: if text.contains('@') { Role::Email } else { role },
            text,
            column: column as u32,
        }
    }
}

impl Student {
    pub fn seed(&self) -> &str {
        if self.id.is_empty() { &self.name } else { &self.id }
    }

    /// What tells one from another.
    pub fn key(&self) -> String {
        plain_seed(self.seed())
    }

    /// "Ann Ash (1001)".
    pub fn label(&self) -> String {
        match (self.name.as_str(), self.id.as_str()) {
            ("", only) | (only, "") => only.to_owned(),
            (name, id) => format!("{name} ({id})"),
        }
    }

    pub fn identifier(&self, role: Role) -> Option<&Identifier> {
        self.identifiers.iter().find(|it| it.role == role)
    }

    /// Canvas lists the account behind its Student View.
    pub fn is_for_testing(&self) -> bool {
        ["Student, Test", "Student Test", "Test Student"].contains(&self.name.as_str())
            && self.identifier(Role::SiteId).is_some()
            && self.identifier(Role::Number).is_none()
    }

    /// Takes over what only `other` knows.
    pub fn learn_from(&mut self, other: &Self) {
        let is_new = |it: &&Identifier| self.identifier(it.role).is_none();
        let new: Vec<Identifier> = other.identifiers.iter().filter(is_new).cloned().collect();
        self.identifiers.extend(new);
        for (own, known) in [(&mut self.id, &other.id), (&mut self.name, &other.name)] {
            if own.is_empty() {
                own.clone_from(known);
            }
        }
    }
}

fn is_spoilt(id: &str) -> bool {
    id.starts_with('#') && id.contains(['!', '?', '/'])
        || id.contains("E+") && id.replace(',', ".").parse::<f64>().is_ok()
}

impl Person {
    pub fn of(
        row: &Row,
        sheet: &Sheet,
        Columns { roles, seed, .. }: &Columns,
    ) -> Result<Self, ReadError> {
        let cells = || {
            roles.iter().enumerate().map(|(place, &role)| (place, role, unguarded(row.cell(place))))
        };
        let filled = |wanted: Role| {
            cells().filter(move |it| it.1 == wanted && !it.2.is_empty()).map(|it| it.2)
        };
        let is_usable =
            |text: &str| !["", "-", "#", "anonymous"].contains(&text) && !is_spoilt(text);
        let known = cells().filter(|it| it.1.is_identifier() && is_usable(&it.2));
        let identifiers: Vec<Identifier> =
            known.map(|(place, role, text)| Identifier::new(role, &text, place)).collect();
        let rank = |it: &&Identifier| {
            (Some(it.column as usize) != *seed, it.role == Role::SiteId, it.role as u8)
        };
        let name = filled(Role::Name).collect::<Vec<_>>().join(" ");
        let first =
            identifiers.iter().min_by_key(rank).filter(|_| seed.is_some() || name.is_empty());
        let id = first.map(|it| it.text.clone()).unwrap_or_default();

        let answers = cells().filter(|it| matches!(it.1, Role::Answer | Role::Path | Role::Cost));
        let mut answers: Vec<(Role, String)> =
            answers.map(|it| (it.1, answer_text(row.cell(it.0)))).collect();
        // An answer in the last column may have been typed with commas and no quotes.
        let last = roles
            .iter()
            .rposition(|&it| it != Role::Unused)
            .filter(|&at| roles[at] == Role::Answer);
        let last = last.filter(|&at| sheet.header.is_none() || at + 1 == sheet.width);
        if let Some((at, answer)) = last.zip(answers.last_mut()) {
            let rest = row.cells.iter().skip(at).filter(|it| !it.is_empty()).cloned();
            answer.1 = answer_text(&rest.collect::<Vec<_>>().join(", "));
        }
        let spoilt = seed.map(|at| row.cell(at)).filter(|it| is_spoilt(it));
        let cause = match spoilt {
            _ if row.cells.len() > sheet.width && !answers.is_empty() && last.is_none() => {
                "this row has more cells than the header; put the answer in quotes".to_owned()
            }
            Some(id) if answers.is_empty() || identifiers.is_empty() => {
                format!(
                    "a spreadsheet has spoilt the number {}; format its column as text",
                    quoted(id)
                )
            }
            _ if answers.is_empty() && id.is_empty() && name.is_empty() => {
                "this row names no student".to_owned()
            }
            _ if answers.is_empty() && id.is_empty() && seed.is_some() => {
                format!("{} has no student number, login or email", quoted(&name))
            }
            _ if id.contains(char::REPLACEMENT_CHARACTER)
                || name.contains(char::REPLACEMENT_CHARACTER)
                    && (answers.is_empty() || id.is_empty()) =>
            {
                "a letter here is not in UTF-8; save the file as “CSV UTF-8”".to_owned()
            }
            _ => {
                return Ok(Self {
                    line: row.line,
                    student: Student { id, name, identifiers },
                    answers,
                    link: filled(Role::Link).next().unwrap_or_default(),
                    attempt: filled(Role::Attempt).next().and_then(|it| it.parse().ok()),
                });
            }
        };
        Err(ReadError::new(row.line, cause))
    }
}
