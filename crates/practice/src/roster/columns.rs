//! Which column of a list holds what: by its header, by its cells, or as the lecturer says.

use serde::{Deserialize, Serialize};
use wayfront_scene::{ReadError, quoted};

use super::person::answer_text;
use super::roles::{Role, is_count, is_plain, is_telling, role};
use super::sheet::Sheet;
use crate::HandIn;
use crate::outcome::typed_cost;

/// The lecturer's word on one column.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
pub struct ColumnChoice {
    /// Its heading, its letter or its number.
    pub column: String,
    /// What it holds.
    pub role: Role,
}

/// What one column was taken for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ListColumn", export_to = "practice.ts"))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Column {
    pub name: String,
    /// Its first cell that is not empty.
    pub example: String,
    pub role: Role,
}

/// What the answers in a list look like.
#[derive(Clone, Copy)]
pub(crate) struct Expected<'a> {
    pub is_order: &'a dyn Fn(&str) -> bool,
    pub is_path: &'a dyn Fn(&str) -> bool,
    /// Typed answers need a column for each.
    pub parts: usize,
}

pub(crate) struct Columns {
    pub roles: Vec<Role>,
    /// The identifier that seeds each map. With none, the name does.
    pub seed: Option<usize>,
    /// Why the list cannot be used with these roles.
    pub fault: Option<String>,
}

fn is_address(cell: &str) -> bool {
    cell.split_once('@').is_some_and(|(_, host)| host.contains('.')) && !cell.contains(' ')
}

/// The roles that the headings give.
fn by_headings(sheet: &Sheet, has_answers: bool) -> Vec<Option<Role>> {
    let is_canvas = sheet.has_heading(|it| {
        it.starts_with("sis") || it.starts_with("section_id") || it == "sectionids"
    });
    let is_form = sheet.has_heading(|it| it == "start time" || it == "completion time");
    let of = |place: usize| {
        let (heading, mut cells) = (sheet.heading(place), sheet.cells(place));
        let is_id = heading.eq_ignore_ascii_case("id");
        let is_running =
            || sheet.cells(place).zip(1u32..).all(|(cell, count)| cell.parse() == Ok(count));
        // Only Canvas puts an id in brackets after a grade's title, so elsewhere "Student number (2026)" is none.
        let bare = heading
            .rsplit_once(" (")
            .map(|it| it.0)
            .filter(|it| !is_canvas && sheet.subheaders.is_empty() && is_plain(it));
        match role(bare.unwrap_or(heading)) {
            Some(Role::Number) if is_id && is_canvas => Some(Role::SiteId),
            Some(Role::Number) if is_id && is_form => Some(Role::Unused),
            Some(Role::Number)
                if is_count(heading) && has_answers && sheet.width > 2 && is_running() =>
            {
                Some(Role::Unused)
            }
            Some(Role::Link) if !is_plain(heading) && !cells.any(|cell| cell.contains("#1.")) => {
                None
            }
            Some(role) if role.is_identifier() && cells.next().is_none() => Some(Role::Unused),
            None if sheet.cells(place).all(is_address) && cells.next().is_some() => {
                Some(Role::Email)
            }
            role => role,
        }
    };
    let mut roles: Vec<Option<Role>> = (0..sheet.width).map(of).collect();
    // A heading that only mentions a name or a number counts where no column is called so.
    let is_who = |role: Option<Role>| role.is_some_and(|it| it.is_identifier() || it == Role::Name);
    let plain: Vec<Option<Role>> = (0..sheet.width)
        .filter(|&at| is_who(roles[at]) && is_plain(sheet.heading(at)))
        .map(|at| roles[at])
        .collect();
    for (place, role) in roles.iter_mut().enumerate() {
        let is_loose =
            matches!(role, Some(Role::Number | Role::Name)) && !is_plain(sheet.heading(place));
        let is_vague =
            *role == Some(Role::Name) || sheet.heading(place).to_lowercase().contains("number of");
        // Moodle numbers the participants anew for each assignment.
        let is_participant =
            *role == Some(Role::SiteId) && sheet.heading(place).eq_ignore_ascii_case("identifier");
        if is_loose && (plain.contains(role) || has_answers && !plain.is_empty() && is_vague)
            || is_participant && !plain.is_empty()
        {
            *role = None;
        }
    }
    roles
}

/// With no header: the first column that has digits is the number, and the others the name.
fn by_cells(sheet: &Sheet, has_answers: bool) -> Vec<Option<Role>> {
    let mut roles = vec![None; sheet.width];
    if has_answers {
        roles.resize(sheet.width.max(2), None);
        [roles[0], roles[1]] = [Some(Role::Number), Some(Role::Answer)];
        return roles;
    }
    for (place, cell) in
        sheet.rows.iter().flatten().take(1).flat_map(|row| row.cells.iter().enumerate())
    {
        let count = |role| roles.iter().filter(|it| **it == Some(role)).count();
        let has_digits = cell.contains(|each: char| each.is_ascii_digit());
        roles[place] = match cell.contains('@') {
            _ if has_digits && count(Role::Number) == 0 => Some(Role::Number),
            true => Some(Role::Email),
            false => (count(Role::Name) < 2).then_some(Role::Name),
        };
    }
    roles
}

/// Whether at least half of the answers in a column pass a test.
fn is_mostly(sheet: &Sheet, place: usize, test: &dyn Fn(&str) -> bool) -> bool {
    let texts = sheet.cells(place).take(200).map(answer_text).filter(|it| !it.is_empty());
    let [count, passed] =
        texts.fold([0, 0], |[count, passed], it| [count + 1, passed + usize::from(test(&it))]);
    passed > 0 && 2 * passed >= count
}

/// The columns of answers, or why that is in doubt.
fn answer_columns(
    sheet: &Sheet,
    roles: &[Option<Role>],
    expected: Expected,
) -> Result<Vec<usize>, String> {
    let those =
        |test: &dyn Fn(usize) -> bool| (0..roles.len()).filter(|&at| test(at)).collect::<Vec<_>>();
    let texts = |place| sheet.cells(place).take(200).map(answer_text).filter(|it| !it.is_empty());
    let handed_in = those(&|at| sheet.cells(at).any(|cell| HandIn::is_in(&answer_text(cell))));
    if !handed_in.is_empty() {
        return Ok(handed_in);
    }
    let has_orders = |at| is_mostly(sheet, at, expected.is_order);
    let is_open = |at: usize| match roles[at] {
        Some(Role::Number) => sheet.header.is_some() && !is_plain(sheet.heading(at)),
        role => matches!(role, None | Some(Role::Answer)),
    };
    let likely = those(&|at| is_open(at) && has_orders(at));
    let named = those(&|at| roles[at] == Some(Role::Answer));
    if expected.parts > 1 {
        return Ok(those(&|at| likely.contains(&at) || named.contains(&at)));
    }
    let both = those(&|at| likely.contains(&at) && named.contains(&at));
    match (&both[..], &likely[..]) {
        (&[only], _) | ([], &[only]) => Ok(vec![only]),
        (&[one, other, ..], _) | ([], &[one, other, ..]) => {
            let [one, other] = [one, other].map(|at| quoted(&sheet.name(at)));
            Err(format!(
                "both {one} and {other} have orders in them; say which is the answer (--answer-column)"
            ))
        }
        _ => {
            let length = |&at: &usize| {
                (texts(at).next().is_none(), sheet.heading(at).split_whitespace().count())
            };
            let miscalled = || {
                those(&|at| matches!(roles[at], Some(Role::Path | Role::Cost)) && has_orders(at))
            };
            Ok(Vec::from_iter(
                named.into_iter().min_by_key(length).or_else(|| miscalled().first().copied()),
            ))
        }
    }
}

impl Columns {
    /// `expected` is `None` for a list with no answers. This fails only if a choice names no column.
    pub fn of(
        sheet: &Sheet,
        choices: &[ColumnChoice],
        expected: Option<Expected>,
    ) -> Result<Self, String> {
        let chosen = choices.iter().map(|it| Ok((sheet.find(&it.column, true)?, it.role)));
        let chosen: Vec<(usize, Role)> = chosen.collect::<Result<_, String>>()?;
        let is_chosen = |role| chosen.iter().any(|it| it.1 == role);
        let guess = if sheet.header.is_some() { by_headings } else { by_cells };
        let mut guessed = guess(sheet, expected.is_some());
        for role in &mut guessed {
            // Whoever names the column of students in the answers has seen another taken wrongly.
            let is_replaced = |it: &Role| {
                is_chosen(*it)
                    || it.is_identifier() && expected.is_some() && is_chosen(Role::Number)
            };
            *role = role.filter(|it| !is_replaced(it));
        }
        chosen.iter().for_each(|&(place, role)| guessed[place] = Some(role));
        let is_free = |place: &usize| chosen.iter().all(|it| it.0 != *place);
        let mut roles: Vec<Role> = guessed.iter().map(|it| it.unwrap_or(Role::Unused)).collect();
        let found = expected
            .filter(|_| !is_chosen(Role::Answer))
            .map(|it| answer_columns(sheet, &guessed, it));
        let (answers, doubt) = match found {
            Some(Ok(places)) => (places.into_iter().filter(is_free).collect(), None),
            found => (Vec::new(), found.and_then(Result::err)),
        };
        // "Path length" and "Is the cost right?" only mention them.
        let has_its_kind = |place, role| match (role, expected) {
            (Role::Path, Some(expected)) => is_mostly(sheet, place, expected.is_path),
            _ => is_mostly(sheet, place, &|text| typed_cost(text).is_some()),
        };
        let mut has_answer = false;
        for (place, role) in roles.iter_mut().enumerate() {
            *role = match *role {
                _ if answers.contains(&place) => Role::Answer,
                Role::Answer if is_free(&place) => Role::Unused,
                Role::Path | Role::Cost | Role::Attempt if expected.is_none() => Role::Unused,
                Role::Path | Role::Cost
                    if is_free(&place) && !(has_answer && has_its_kind(place, *role)) =>
                {
                    Role::Unused
                }
                role => role,
            };
            has_answer |= *role == Role::Answer;
        }
        let rank = |&at: &usize| {
            let heading = sheet.heading(at);
            (is_free(&at), roles[at] == Role::Email, !is_telling(heading), is_count(heading))
        };
        // The first release knew addresses only by their heading, and took the name where it knew none.
        let is_known = |at: usize| {
            role(sheet.heading(at)).is_some() || !roles.contains(&Role::Name) || expected.is_some()
        };
        let may_seed =
            |&at: &usize| roles[at].is_identifier() && (roles[at] != Role::Email || is_known(at));
        let seed = (0..roles.len()).filter(may_seed).min_by_key(rank);
        let has_hand_ins =
            || answers.iter().any(|&at| sheet.cells(at).any(|it| HandIn::is_in(&answer_text(it))));
        let lacked = match seed.is_some() || roles.contains(&Role::Name) {
            false if !has_hand_ins() && !is_chosen(Role::Answer) => Some(
                "“id”, “student number”, “email” or “name”; say which has the students (--id-column)",
            ),
            _ if expected.is_some() && !has_answer => {
                Some("“answer” or “order”; say which has the answers (--answer-column)")
            }
            _ => None,
        };
        let line = sheet.header.as_ref().map_or(1, |row| row.line);
        let fault = doubt.or(lacked.map(|it| format!("no column is called {it}")));
        Ok(Self { roles, seed, fault: fault.map(|cause| ReadError::new(line, cause).to_string()) })
    }

    pub fn shown(&self, sheet: &Sheet) -> Vec<Column> {
        let column = |(place, &role): (usize, &Role)| Column {
            name: sheet.name(place),
            example: sheet
                .cells(place)
                .next()
                .map(answer_text)
                .unwrap_or_default()
                .chars()
                .take(60)
                .collect(),
            role,
        };
        self.roles.iter().enumerate().take(sheet.width).map(column).collect()
    }
}

impl Column {
    /// "“SIS User ID” is the student number, and “Student” is the name."
    pub fn sentence(columns: &[Self]) -> String {
        let used = columns.iter().filter(|it| it.role != Role::Unused);
        let each = used.map(|it| format!("{} is the {}", quoted(&it.name), it.role.name()));
        format!("Columns: {}.", each.collect::<Vec<_>>().join(", "))
    }
}
