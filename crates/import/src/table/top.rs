//! The top of a table: its title, its header, and enough rows to guess the rest by.

use std::collections::HashSet;

use wayfront_formats::{Dialect, Row, Style, begins_comment, head_of, is_closing, is_number};
use wayfront_scene::quoted;

use super::words::Words;

/// A title has no more lines than this, unless they are comments.
const MAX_TITLE: usize = 30;

pub(super) struct Top {
    pub dialect: Dialect,
    pub titles: Vec<Row>,
    pub header: Option<Row>,
    pub rows: Vec<Row>,
    pub width: usize,
}

pub(super) fn is_comment(row: &Row) -> bool {
    begins_comment(row.cell(0))
}

/// Whether most cells of each column are numbers.
fn numeric_columns(rows: &[Row], width: usize) -> Vec<bool> {
    let is_numeric = |column| {
        let cells = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        let (numbers, all) = cells
            .fold((0, 0), |(numbers, all), cell| (numbers + usize::from(is_number(cell)), all + 1));
        numbers > 0 && 2 * numbers >= all
    };
    (0..width).map(is_numeric).collect()
}

/// How many rows stand above the data, and which of them is the header.
fn find_header(rows: &[Row]) -> (usize, Option<usize>) {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let numeric = numeric_columns(&rows[rows.len() / 2..], width);
    let mut header: Option<(usize, usize)> = None;
    let mut index = 0;
    for (titles, row) in rows.iter().enumerate().filter(|(_, row)| !is_comment(row)).take(MAX_TITLE)
    {
        index = titles;
        let below: HashSet<&str> = rows[index + 1..]
            .iter()
            .filter(|other| other.cells != row.cells)
            .flat_map(Row::filled)
            .collect();
        let echoes = row.filled().any(|cell| !is_number(cell) && below.contains(cell));
        let known = row.filled().filter(|cell| Words::of(cell).is_known()).count();
        let is_wordy = row.filled().any(|cell| cell.chars().count() > 1);
        let in_numeric = || {
            row.cells
                .iter()
                .zip(&numeric)
                .filter(|(cell, is_numeric)| **is_numeric && !cell.is_empty())
        };
        let misfits = in_numeric().any(|(cell, _)| !is_number(cell));
        let known_misfit =
            in_numeric().any(|(cell, _)| !is_number(cell) && Words::of(cell).is_known());
        // As pandas names the columns of a table that has no names.
        let is_counting = width > 3
            && row.cell(0).is_empty()
            && row.filled().zip(0..).all(|(cell, number)| cell.parse() == Ok(number));
        let is_header = known_misfit
            || is_counting
            || !echoes
                && (misfits
                    || known >= 2
                        && (is_wordy || numeric.contains(&true))
                        && in_numeric().count() == 0);
        if row.filled().count() > 1 && is_header {
            let merit = 2 * known + usize::from(row.cells.len() + 1 >= width);
            header = header.filter(|&(best, _)| best > merit).or(Some((merit, index)));
        } else if row.filled().count() > 1
            && (echoes || in_numeric().count() > 0 || !numeric.contains(&true) || header.is_some())
        {
            break;
        }
    }
    header.map_or((index, None), |(_, header)| (header + 1, Some(header)))
}

impl Top {
    /// `has_header` overrules the guess.
    pub fn of(text: &str, has_header: Option<bool>) -> Self {
        let whole_lines = head_of(text);
        let dialect = Dialect::of(whole_lines);
        let mut titles: Vec<Row> =
            dialect.rows(whole_lines.as_bytes()).map_while(Result::ok).take(500).collect();
        titles.retain(|row| !is_closing(&row.cells.join(" ")));
        let (above, found) = find_header(&titles);
        let mut rows = titles.split_off(above);
        let mut header = found.and_then(|_| titles.pop());
        match has_header {
            Some(true) if header.is_none() && !rows.is_empty() => header = Some(rows.remove(0)),
            Some(false) => _ = rows.splice(..0, header.take()),
            _ => {}
        }
        rows.retain(|row| {
            !is_comment(row) && header.as_ref().is_none_or(|header| header.cells != row.cells)
        });
        let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
        widths.sort_unstable();
        let usual = widths.get(widths.len() / 2).copied().unwrap_or(0);
        // R writes no name for its column of row names.
        if let Some(header) =
            header.as_mut().filter(|header| header.cells.len() + 1 == usual && counts_up(&rows))
        {
            header.cells.insert(0, String::new());
        }
        let width = header.as_ref().map_or(usual, |header| header.cells.len());
        Self { dialect, titles, header, rows, width }
    }

    /// Empty without a header.
    pub fn name(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |header| header.cell(column))
    }

    /// For a message.
    pub fn called(&self, column: usize) -> String {
        if self.name(column).is_empty() {
            format!("column {}", column + 1)
        } else {
            quoted(self.name(column))
        }
    }

    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    pub fn numeric(&self) -> Vec<bool> {
        numeric_columns(&self.rows, self.width)
    }

    pub fn style(&self, column: usize) -> Style {
        Style::of(self.cells(column), self.dialect.separator == b';')
    }

    /// From 0 to 1, how far two columns hold the same values, as the two ends of edges do.
    pub fn likeness(&self, one: usize, other: usize) -> f64 {
        let [one, other] = [one, other].map(|column| self.cells(column).collect::<HashSet<_>>());
        one.intersection(&other).count() as f64 / one.union(&other).count().max(1) as f64
    }

    /// A note, if the first row could as well be a header as an edge.
    pub fn doubt(&self) -> Option<String> {
        let first = self.header.as_ref().or(self.rows.first())?;
        let shown = quoted(&first.filled().collect::<Vec<_>>().join(", "));
        let known = first.filled().filter(|cell| cell.len() > 1 && Words::of(cell).is_known());
        let is_alone = |cell: &str| {
            !is_number(cell)
                && self.rows[1..].iter().all(|row| !row.filled().any(|other| other == cell))
        };
        let taken = match self.header {
            Some(_) if known.count() == 0 => "the names of the columns",
            None if self.rows.len() > 1 && first.filled().all(is_alone) => "an edge",
            _ => return None,
        };
        Some(format!(
            "Line {}, {shown}, was taken for {taken}. If it is not, say so (--header).",
            first.line
        ))
    }

    pub fn counts_up(&self) -> bool {
        counts_up(&self.rows)
    }
}

/// Whether the first column numbers the rows.
fn counts_up(rows: &[Row]) -> bool {
    let numbers: Option<Vec<u32>> = rows
        .iter()
        .filter(|row| row.filled().count() > 1)
        .map(|row| row.cell(0).trim_end_matches('.').parse().ok())
        .collect();
    numbers.is_some_and(|numbers| {
        numbers.first().is_some_and(|&first| first <= 1)
            && numbers.is_sorted_by(|one, next| one.checked_add(1) == Some(*next))
    })
}
