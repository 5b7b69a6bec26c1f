//! The numbers, blanks and words of an answer about a puzzle.

use wayfront_scene::is_blank_mark;

use crate::answer::working;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Number(Number<'a>),
    /// Whether it may be mere punctuation, as a full stop or a dash may.
    Blank(bool),
    Word(&'a str),
}

/// A number, and the signs that it may be a count or a cost and no part of a state.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Number<'a> {
    pub digits: &'a str,
    /// As in "3." or "(5)".
    pub may_count: bool,
    pub is_in_brackets: bool,
    pub is_after_colon: bool,
    pub is_first_in_line: bool,
}

impl Token<'_> {
    /// The same, with each digit as a number.
    pub fn single_digits(self) -> Vec<Self> {
        match self {
            Self::Number(number @ Number { digits, may_count, .. })
                if digits.len() > 1 + usize::from(may_count) =>
            {
                let digit = |digits| Self::Number(Number { digits, may_count: false, ..number });
                digits.split_inclusive(|_| true).map(digit).collect()
            }
            _ => vec![self],
        }
    }
}

fn digits(text: &str) -> &str {
    text.split(|each: char| !each.is_ascii_digit()).next().unwrap_or_default()
}

/// The length of the terms at the front that carry a sum on, such as " + 4 = 5".
fn terms(text: &str) -> usize {
    let term = |at: usize| {
        let rest =
            text[at..].trim_start_matches(' ').strip_prefix(['+', '='])?.trim_start_matches(' ');
        let number = Some(digits(rest)).filter(|number| !number.is_empty())?;
        Some(text.len() - rest.len() + number.len())
    };
    std::iter::successors(Some(0), |&at| term(at)).last().unwrap_or(0)
}

/// The length of what says nothing at the front: a working, a sum, an arrow or a ruled line.
fn aside(text: &str, names: &[String]) -> Option<usize> {
    let is_name = |name: &String| text.get(..1).is_some_and(|it| it.eq_ignore_ascii_case(name));
    let sum = Some(digits(text).len())
        .filter(|&first| first > 0 && text[first..].trim_start_matches(' ').starts_with('+'));
    let figures = working(text).filter(|_| !names.iter().any(is_name)).or(sum);
    let ruled = Some(text.len() - text.trim_start_matches('-').len()).filter(|&dashes| dashes > 2);
    let arrow = ["-->", "->", "–>"].into_iter().find(|arrow| text.starts_with(arrow));
    figures.map(|length| length + terms(&text[length..])).or(ruled).or(arrow.map(str::len))
}

/// The length of an empty cell at the front, such as "__", "[]" or the first half of "| |".
fn empty_cell(text: &str) -> Option<usize> {
    let bars = text.starts_with("| |").then_some(2);
    bars.or(["___", "__", "[]", "[ ]"]
        .into_iter()
        .find(|cell| text.starts_with(cell))
        .map(str::len))
}

/// Workings are left out, unless their letter is among the `names` of the puzzle's numbers.
pub(super) fn tokens<'a>(text: &'a str, names: &[String]) -> Vec<Token<'a>> {
    let (mut tokens, mut at, mut depth, mut is_first_in_line) = (Vec::new(), 0, 0u32, true);
    while let Some(first) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        at += if let Some(length) = aside(rest, names) {
            length
        } else if let Some(length) = empty_cell(rest) {
            tokens.push(Token::Blank(false));
            length
        } else if first.is_ascii_digit() {
            let (length, after) = (digits(rest).len(), &rest[digits(rest).len()..]);
            let is_count = (after.strip_prefix(['.', ':']))
                .or_else(|| after.strip_prefix(')').filter(|_| depth == 0))
                .is_some_and(|after| after.starts_with([' ', '\n']));
            let is_alone = before.ends_with(['(', '[']) && after.starts_with([')', ']']);
            let has_sign = !names.is_empty()
                && before.ends_with('-')
                && !before[..at - 1].ends_with(|each: char| each.is_ascii_digit() || each == ')');
            tokens.push(Token::Number(Number {
                digits: &text[at - usize::from(has_sign)..at + length],
                may_count: is_count || is_alone,
                is_in_brackets: depth > 0,
                is_after_colon: before.trim_end_matches(' ').ends_with(':'),
                is_first_in_line: std::mem::take(&mut is_first_in_line),
            }));
            length + usize::from(is_count)
        } else if first.is_alphabetic() {
            let belongs = |each: char| {
                each.is_alphabetic() || !names.is_empty() && (each.is_numeric() || each == '_')
            };
            let word = rest.split(|each| !belongs(each)).next().unwrap_or_default();
            tokens.push(Token::Word(word));
            word.len()
        } else {
            match first {
                '(' | '[' => depth += 1,
                ')' | ']' => depth = depth.saturating_sub(1),
                '\n' => is_first_in_line = true,
                _ => {}
            }
            tokens.extend(is_blank_mark(first).then_some(Token::Blank(".-–—*#·".contains(first))));
            first.len_utf8()
        };
    }
    tokens
}
