//! Numbers as people write them: with a decimal comma, grouped thousands or a unit.

use std::borrow::Cow;

use wayfront_scene::{is_infinity, parse_cost, parse_edge_cost, parse_estimate, quoted};
use wayfront_search::Cost;

type Outcome<T> = Result<T, String>;

const SPACES: [char; 5] = [' ', '\u{a0}', '\u{202f}', '\'', '’'];
/// The last is what remains of one in a file that is not UTF-8.
const CURRENCIES: [char; 5] = ['€', '$', '£', '¥', char::REPLACEMENT_CHARACTER];

/// The digits of a cell and its unit, if it is meant as a number.
fn split(text: &str) -> Option<(&str, &str)> {
    let text = text.trim().trim_start_matches(CURRENCIES).trim_start();
    let digits = text.trim_end_matches(|letter: char| {
        letter.is_alphabetic() || CURRENCIES.contains(&letter) || letter == ' '
    });
    let bare = digits.trim_start_matches(['-', '−', '+']);
    let is_number = bare.starts_with(|first: char| first.is_ascii_digit() || ".,".contains(first))
        && bare.ends_with(|last: char| last.is_ascii_digit() || last == '.')
        && bare.contains(|letter: char| letter.is_ascii_digit())
        && (bare.parse::<f64>().is_ok()
            || bare.replace(',', ".").parse::<f64>().is_ok()
            || is_grouped(bare));
    is_number.then(|| (digits, text[digits.len()..].trim()))
}

/// As in 1,234,567.8 or 1 234,5.
fn is_grouped(digits: &str) -> bool {
    let groups: Vec<&str> = digits.split(|mark: char| !mark.is_ascii_digit()).collect();
    let marks: Vec<char> = digits.chars().filter(|mark| !mark.is_ascii_digit()).collect();
    let has_decimals = marks.len() > 1 && marks.last() != marks.first();
    let whole = &groups[..groups.len() - usize::from(has_decimals)];
    marks.iter().all(|mark| ".,".contains(*mark) || SPACES.contains(mark))
        && (1..=3).contains(&whole[0].len())
        && whole[1..].iter().all(|group| group.len() == 3)
}

/// Whether a cell is meant as a number, good or bad.
pub fn is_number(text: &str) -> bool {
    split(text).is_some()
}

/// The decimal mark that a cell proves. 1,234 and 1.234 prove none.
fn proof(text: &str) -> Option<char> {
    let digits = split(text)?.0.trim_start_matches(['-', '−', '+']);
    let marks: Vec<char> = digits.chars().filter(|mark| ".,".contains(*mark)).collect();
    let other = |mark| if mark == '.' { ',' } else { '.' };
    match marks[..] {
        [] => None,
        [only] => (!is_grouped(digits) || digits.starts_with('0') || digits.contains(SPACES))
            .then_some(only),
        [first, .., last] => Some(if first == last { other(last) } else { last }),
    }
}

/// How the numbers of one column are written.
#[derive(Clone, Debug, Default)]
pub struct Style {
    decimal: Option<char>,
    /// Whether 1,234 has a decimal comma, where nothing proves it.
    leans_to_comma: bool,
    unit: Option<String>,
}

impl Style {
    /// Where the separator is a semicolon, that is because the comma is the decimal mark.
    pub fn of<'a>(cells: impl Iterator<Item = &'a str>, has_semicolons: bool) -> Self {
        let proofs: Vec<char> = cells.filter_map(proof).collect();
        let decimal =
            proofs.first().copied().filter(|first| proofs.iter().all(|proof| proof == first));
        Self { decimal, leans_to_comma: has_semicolons, unit: None }
    }

    /// `text` as a program would write it. What is no number stays as it is.
    fn plain<'a>(&mut self, role: &str, text: &'a str) -> Outcome<Cow<'a, str>> {
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(text.into());
        }
        if text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(format!("{role}, {}, has a character that is not in UTF-8", quoted(text)));
        }
        let Some((digits, unit)) = split(text) else { return Ok(text.into()) };
        if !unit.is_empty()
            && !self.unit.get_or_insert_with(|| unit.to_owned()).eq_ignore_ascii_case(unit)
        {
            let first = self.unit.as_deref().unwrap_or_default();
            return Err(format!(
                "{role} is {}, and others are in {}; use one unit",
                quoted(text),
                quoted(first)
            ));
        }
        let usual = (self.leans_to_comma && digits.contains(',')).then_some(',');
        let digits = digits.replace(SPACES, "").replace('−', "-");
        Ok(match proof(text).or(self.decimal).or(usual) {
            Some(',') => digits.replace('.', "").replace(',', "."),
            Some(_) => digits.replace(',', ""),
            None => digits,
        }
        .into())
    }

    /// That of an edge, which may be negative. `role` names it in a message.
    pub fn cost(&mut self, role: &str, text: &str) -> Outcome<Cost> {
        parse_edge_cost(role, &self.certain(role, text)?)
    }

    /// As [`plain`](Self::plain), unless a point in it could mean two things.
    fn certain<'a>(&mut self, role: &str, text: &'a str) -> Outcome<Cow<'a, str>> {
        let is_doubtful = self.leans_to_comma && self.decimal.is_none() && text.contains('.');
        if is_doubtful && is_number(text) && proof(text).is_none() {
            return Err(format!(
                "{role}, {}, could be thousands or a decimal; write it without the point, or with a decimal comma",
                quoted(text)
            ));
        }
        self.plain(role, text)
    }

    /// As [`cost`](Self::cost), but an h may be ∞, and is never negative.
    pub fn estimate(&mut self, role: &str, text: &str) -> Outcome<Cost> {
        if is_infinity(text) {
            parse_estimate(role, text)
        } else {
            parse_cost(role, &self.certain(role, text)?)
        }
    }

    /// Coordinates are seldom grouped in thousands, so a comma that proves nothing is a decimal one.
    pub fn coordinate(&mut self, text: &str) -> Outcome<f64> {
        let plain = self.plain("the coordinate", text.trim_end_matches('°'))?.replace(',', ".");
        let is_bare = self
            .unit
            .as_deref()
            .is_none_or(|unit| !["s", "w"].contains(&&*unit.to_ascii_lowercase()));
        let value = plain.parse().ok().filter(|value: &f64| value.is_finite() && is_bare);
        value.ok_or_else(|| format!("a coordinate must be a plain number, not {}", quoted(text)))
    }
}
