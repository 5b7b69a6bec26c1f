//! A problem of one's own as plain text:
//!
//! ```text
//! start: n = 1
//! goal: n == 10
//! move walk: if n < 10 then n = n + 1
//! move tram: if 2 * n <= 10 then n = 2 * n cost 2
//! ```

use super::{Expression, OwnMove, OwnProblem, Scenery};
use crate::formula::is_in_name;
use crate::{ReadError, quoted};

const MAX_TEXT: usize = 100_000;
const KEYS: &str = "start, goal, h, allow, picture or move";

/// A part of a line, which knows its place.
#[derive(Clone, Copy)]
struct Piece<'a> {
    number: usize,
    line: &'a str,
    text: &'a str,
}

impl<'a> Piece<'a> {
    fn part(self, text: &'a str) -> Self {
        Self { text: text.trim(), ..self }
    }

    /// `at` counts the characters of this piece.
    fn error_at(self, at: usize, cause: impl ToString) -> ReadError {
        let before = &self.line[..self.text.as_ptr().addr() - self.line.as_ptr().addr()];
        let place = before.chars().count() + at + 1;
        ReadError::new(self.number, format!("at character {place}, {}", cause.to_string()))
    }

    fn error(self, cause: impl ToString) -> ReadError {
        self.error_at(0, cause)
    }

    /// What is before the first whole `word`, and what is after it.
    fn around(self, word: &str) -> Option<[Self; 2]> {
        let is_whole = |&(at, _): &(usize, &str)| {
            !self.text[..at].ends_with(is_in_name)
                && !self.text[at + word.len()..].starts_with(is_in_name)
        };
        let at = self.text.to_ascii_lowercase().match_indices(word).find(is_whole)?.0;
        Some([self.part(&self.text[..at]), self.part(&self.text[at + word.len()..])])
    }

    /// Each `name = value` between the commas that are in no brackets.
    fn assignments(self) -> Result<Vec<[Self; 2]>, ReadError> {
        let mut depth = 0;
        let is_between = |mark: char| {
            depth += i32::from(mark == '(') - i32::from(mark == ')');
            matches!(mark, ',' | ';') && depth <= 0
        };
        let assignment = |item: Self| match item.text.split_once('=') {
            Some((name, value)) if !name.ends_with(['<', '>', '!']) && !value.starts_with('=') => {
                Ok([item.part(name.trim_end_matches(':')), item.part(value)])
            }
            _ => Err(item.error("write a name, = and its value here, such as n = 1")),
        };
        let items = self.text.split(is_between).map(|item| self.part(item));
        items.filter(|item| !item.text.is_empty()).map(assignment).collect()
    }

    /// A new value. In it, a lone = would be a comparison, where a second change was surely meant.
    fn value(self, problem: &OwnProblem) -> Result<Expression, ReadError> {
        let is_lone = |&(at, _): &(usize, &str)| {
            !self.text[..at].ends_with(['=', '<', '>', '!'])
                && !self.text[at + 1..].starts_with('=')
        };
        match self.text.match_indices('=').find(is_lone) {
            Some((at, _)) => Err(self.error_at(
                self.text[..at].chars().count(),
                "put a comma between two changes, as in a = 4, b = 3, or write == to compare",
            )),
            None => self.expression(problem),
        }
    }

    fn condition(self, problem: &OwnProblem) -> Result<Expression, ReadError> {
        match self.text.chars().take_while(|&mark| mark != '(').position(|mark| mark == ',') {
            Some(at) => Err(self.error_at(at, "join two conditions with “and” or with “or”")),
            None => self.expression(problem),
        }
    }

    fn expression(self, problem: &OwnProblem) -> Result<Expression, ReadError> {
        problem.expression(self.text).map_err(|fault| self.error_at(fault.at, fault.cause))
    }
}

fn read_move(problem: &OwnProblem, name: &str, body: Piece) -> Result<OwnMove, ReadError> {
    let (body, cost) = body.around("cost").map_or((body, None), |[body, cost]| (body, Some(cost)));
    let (condition, changes) = match body.around("if") {
        Some([before, rest]) if before.text.is_empty() => {
            let missing = || body.error("this “if” has no “then” before the changes");
            rest.around("then")
                .map(|[condition, changes]| (Some(condition), changes))
                .ok_or_else(missing)?
        }
        Some([changes, condition]) => {
            (Some(condition.part(condition.text.trim_end_matches([',', ';']))), changes)
        }
        None => (None, body),
    };
    let change = |[name, value]: [Piece; 2]| {
        Ok((problem.number(name.text).map_err(|cause| name.error(cause))?, value.value(problem)?))
    };
    let cost = cost.map(|cost| cost.part(cost.text.trim_start_matches([':', '='])));
    Ok(OwnMove {
        name: name.to_owned(),
        condition: condition.map(|piece| piece.condition(problem)).transpose()?,
        changes: changes
            .assignments()?
            .into_iter()
            .map(change)
            .collect::<Result<_, ReadError>>()?,
        cost: cost.map(|piece| piece.expression(problem)).transpose()?,
    })
}

/// The key of a line in lower case, what follows the key before the colon, and what follows that.
fn split_line(piece: Piece<'_>) -> Option<(String, &str, Piece<'_>)> {
    let (head, body) = piece.text.split_once(':')?;
    let (key, name) = head.split_once(char::is_whitespace).unwrap_or((head, ""));
    Some((key.to_ascii_lowercase(), name.trim(), piece.part(body)))
}

/// The lines that are not empty, without their comments.
fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let lines =
        (1..).zip(text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')));
    let piece = |(number, line)| {
        let whole = Piece { number, line, text: line };
        // A spreadsheet saves a line in quotes, and with separators after it.
        let text = line.split('#').next().unwrap_or(line).trim_end_matches([',', ';', '\t', ' ']);
        whole.part(text.trim().trim_matches('"'))
    };
    lines.map(piece).filter(|piece| !piece.text.is_empty())
}

impl OwnProblem {
    /// Whether a text is meant as such a problem, be it a good one or not.
    pub fn is_meant(text: &str) -> bool {
        let has = |wanted: &str| {
            let is_wanted =
                |(key, _, body): (String, &str, Piece)| key == wanted && body.text.contains('=');
            pieces(text).filter_map(split_line).any(is_wanted)
        };
        has("start") && has("move")
    }

    /// Reads the plain text form.
    ///
    /// # Errors
    /// With the line and the character of the first fault.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        if text.len() > MAX_TEXT {
            return Err(ReadError::new(1, "a problem has at most 100,000 characters"));
        }
        // Anything above the first of our lines is a title.
        let is_title = |piece: &Piece| !piece.text.contains([':', '=']);
        let line = |piece| {
            split_line(piece).ok_or_else(|| {
                Piece::error(piece, format!("a line begins with {KEYS}, and then a colon"))
            })
        };
        let lines: Vec<_> =
            pieces(text).skip_while(is_title).map(line).collect::<Result<_, _>>()?;
        let mut problem = Self::empty();
        for (.., body) in lines.iter().filter(|(key, ..)| key == "start") {
            for [name, value] in body.assignments()? {
                problem.add_number(name.text, value.text).map_err(|cause| name.error(cause))?;
            }
        }
        if problem.names.is_empty() {
            return Err(ReadError::new(
                1,
                "the start is missing; add a line such as “start: n = 1”",
            ));
        }
        let (mut goal, mut goal_line) = (None, 1);
        for &(ref key, name, body) in &lines {
            let fail = |cause: String| ReadError::new(body.number, cause);
            let is_twice = match (key.as_str(), name) {
                ("start", "") => false,
                ("goal", "") => {
                    goal_line = body.number;
                    goal.replace(body.condition(&problem)?).is_some()
                }
                ("h", "") => problem.h.replace(body.expression(&problem)?).is_some(),
                ("allow", "") => problem.allow.replace(body.condition(&problem)?).is_some(),
                ("picture", "") => {
                    let scenery = Scenery::read(body.text, problem.names.len())
                        .map_err(|cause| body.error(cause))?;
                    problem.scenery.replace(scenery).is_some()
                }
                ("move", _) => problem
                    .add_move(read_move(&problem, name, body)?)
                    .map(|()| false)
                    .map_err(fail)?,
                _ => {
                    return Err(fail(format!(
                        "a line begins with {KEYS}, and not with {}",
                        quoted(format!("{key} {name}").trim())
                    )));
                }
            };
            if is_twice {
                return Err(fail(format!("{} is given twice", quoted(key))));
            }
        }
        problem.goal = goal.ok_or_else(|| {
            ReadError::new(
                1,
                format!(
                    "the goal is missing; add a line such as “goal: {} == 10”",
                    problem.names[0]
                ),
            )
        })?;
        let h_line = lines.iter().find(|(key, ..)| key == "h").map_or(1, |(.., body)| body.number);
        problem.check_start().map_err(|cause| {
            ReadError::new(if cause.contains("for the goal") { goal_line } else { h_line }, cause)
        })?;
        Ok(problem)
    }

    /// What [`read`](Self::read) reads.
    pub fn write(&self) -> String {
        let mut text =
            format!("start: {}\ngoal: {}\n", self.spelled(&self.start).join(", "), self.goal.text);
        for (key, expression) in [("h", &self.h), ("allow", &self.allow)] {
            text.extend(expression.iter().map(|it| format!("{key}: {}\n", it.text)));
        }
        text.extend(self.scenery.iter().map(|scenery| format!("picture: {scenery}\n")));
        for OwnMove { name, condition, changes, cost } in &self.moves {
            let condition =
                condition.as_ref().map(|it| format!("if {} then ", it.text)).unwrap_or_default();
            let changes: Vec<String> = changes
                .iter()
                .map(|(number, to)| format!("{} = {}", self.names[*number], to.text))
                .collect();
            let cost = cost.as_ref().map(|it| format!(" cost {}", it.text)).unwrap_or_default();
            text += &format!("move {name}: {condition}{}{cost}\n", changes.join(", "));
        }
        text
    }
}
