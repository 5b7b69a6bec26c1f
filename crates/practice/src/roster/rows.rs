//! A list's rows, its header and its separator.

use wayfront_formats::{Dialect, Row};
use wayfront_scene::ReadError;

use super::roles::{Role, is_plain, is_usual, role};

/// The header is among the first this many rows.
pub const MAX_TITLES: usize = 20;

/// A row whose quote is never closed would swallow those below it, so reading resumes on the next line.
pub fn rows(text: &str, dialect: Dialect, most: usize) -> Vec<Result<Row, ReadError>> {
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

/// The row that names most kinds of column, with its separator. Answers have separators of their own.
pub fn header(text: &str) -> Option<(Dialect, Row)> {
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
        let is_named = |cell: &&str| {
            is_usual(cell)
                || role(cell)
                    .is_some_and(|it| !matches!(it, Role::Unused | Role::Path | Role::Cost))
        };
        let named = row.filled().filter(is_named);
        let is_data = |cell: &str| {
            2 * cell.matches(char::is_numeric).count() >= cell.len() || cell.contains('@')
        };
        // A grade's title or a question's points may look like data, but students are not called "ID".
        let is_sure = row.filled().any(is_usual) || named.clone().filter(is_brief).count() > 1;
        if row.filled().any(is_data) && !is_sure {
            return 0;
        }
        // One word of a title is no header.
        let count = match named.clone().count() {
            0 | 1 => named.clone().filter(is_brief).count(),
            many => 2 * many,
        };
        // Answers may say "order" as often as they like, but they do not say "Student ID".
        let says_who = named
            .filter(|cell| is_plain(cell))
            .filter_map(role)
            .any(|it| it.is_identifier() || it == Role::Name);
        count + if count > 0 && says_who { 100 } else { 0 }
    };
    let scored = candidates
        .map(|(dialect, row)| (score(&row), dialect, row))
        .filter(|&(score, ..)| score > 0);
    scored
        .min_by_key(|(score, _, row)| (usize::MAX - score, usize::MAX - row.cells.len(), row.line))
        .map(|(_, dialect, row)| (dialect, row))
}

/// With no header, the separator is the one that comes first in the last row.
pub fn first_separator(text: &str) -> Dialect {
    let last = text.lines().rfind(|line| line.contains(char::is_alphanumeric)).unwrap_or_default();
    let bare = last.split('"').step_by(2).flat_map(str::bytes);
    Dialect::with(bare.into_iter().find(|byte| b"\t;|,".contains(byte)).unwrap_or(b','))
}
