//! Rows of cells that may be more than a list of edges: a matrix, a grid, or lists of neighbours.

mod counted;
mod guesses;
mod header;
mod marked;
mod matrix;
mod neighbours;
mod weights;

use wayfront_scene::{MAX_EDGES, ReadError, counted, grouped, is_infinity, quoted};

use crate::numbers::is_number;
use crate::{Dialect, Found, Hints, Reading, Row, begins_comment};

/// A title has no more lines than this.
const MAX_TITLE: usize = 30;
/// So many rows show whether a table is a plain list of edges.
const SAMPLE: usize = 300;
/// Besides ∞, what people write where there is no edge or no way.
const NOTHING: [&str; 13] =
    ["-", "–", "—", "x", "na", "n/a", "#n/a", "nan", "none", "null", "nil", ".", "#"];

/// What a spreadsheet shows for a formula that fails. These begin no remark.
const SPREADSHEET_ERRORS: [&str; 6] = ["#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// The rows of a text that are not empty.
#[derive(Default)]
pub(crate) struct Block {
    /// The remark above the first row, which may hold the names of a matrix.
    remark: Option<Row>,
    rows: Vec<Row>,
    has_semicolons: bool,
    /// Numbers in round brackets among others that have none, each with its line. The first few may be in titles.
    bracketed: Vec<(usize, String)>,
}

fn is_nothing(cell: &str) -> bool {
    is_infinity(cell) || NOTHING.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Whether a matrix or a grid could have this cell.
fn is_value(cell: &str) -> bool {
    cell.is_empty() || is_number(cell) || is_nothing(cell)
}

/// A whole number, perhaps written as 4.0.
fn whole(cell: &str) -> Option<usize> {
    let value = cell.parse::<f64>().ok()?;
    (value >= 0.0 && value.fract() == 0.0).then_some(value as usize)
}

fn is_remark(row: &Row) -> bool {
    // A row of a grid may begin with a wall.
    let is_grid = row.cell(0) == "#" && row.cells.iter().filter(|cell| *cell == "#").count() > 1;
    let is_marked = row.cell(0).starts_with('#') && !is_nothing(row.cell(0));
    let is_error = SPREADSHEET_ERRORS.contains(&row.cell(0));
    !is_grid && !is_error && (begins_comment(row.cell(0)) || is_marked)
        || row.cell(0).starts_with("```")
}

/// A spreadsheet may write −2 as (2).
fn bracketed(row: &Row) -> Option<(usize, String)> {
    let is_in_brackets = |cell: &&String| {
        cell.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).is_some_and(is_number)
    };
    let cell = row.cells.iter().skip(1).find(is_in_brackets)?;
    row.filled().any(is_number).then(|| (row.line, cell.clone()))
}

/// Takes off the brackets that a program prints round a row, and turns its truth values into numbers.
fn tidy(mut row: Row) -> Row {
    let is_bracket = |mark: char| "[]{}() ".contains(mark);
    row.cells.retain(|cell| cell.is_empty() || !cell.chars().all(is_bracket));
    for cell in &mut row.cells {
        let bare = cell.trim_matches(is_bracket);
        if let Some(truth) =
            ["false", "true"].iter().position(|word| word.eq_ignore_ascii_case(bare))
        {
            *cell = truth.to_string();
        } else if bare.len() < cell.len() && is_value(bare) {
            *cell = bare.to_owned();
        }
    }
    row
}

impl Block {
    /// Rows that a program's nested lists gave.
    pub fn of_rows(rows: Vec<Row>) -> Self {
        Self { rows, ..Self::default() }
    }

    /// It has no rows if the text is a long list of edges and nothing else, unless `is_needed`.
    pub fn of(text: &str, is_needed: bool) -> Result<Self, ReadError> {
        let dialect = Dialect::of(crate::head_of(text));
        let mut block = Self { has_semicolons: dialect.separator == b';', ..Self::default() };
        for row in dialect.rows(text.as_bytes()) {
            let row = row?;
            if block.bracketed.len() <= MAX_TITLE || block.rows.is_empty() {
                block.bracketed.extend(bracketed(&row));
            }
            let row = tidy(row);
            if is_remark(&row) {
                block.remark = if block.rows.is_empty() { Some(row) } else { block.remark };
            } else if block.rows.len() > MAX_EDGES + MAX_TITLE {
                let cause = format!("a graph has at most {} edges", grouped(MAX_EDGES as u64));
                return Err(ReadError::new(row.line, cause));
            } else if row.filled().next().is_some() && !crate::is_closing(&row.cells.join(" ")) {
                block.rows.push(row);
                if block.rows.len() == SAMPLE && !is_needed && block.is_plain_list() {
                    return Ok(Self::default());
                }
            }
        }
        block.drop_margin();
        block.split_digits();
        Ok(block)
    }

    fn is_plain_list(&self) -> bool {
        let rows = &self.rows[MAX_TITLE..];
        let is_narrow = rows.iter().all(|row| (2..SAMPLE / 2).contains(&row.cells.len()));
        let is_grid = rows.iter().flat_map(Row::filled).all(|cell| weights::weight(cell).is_some());
        is_narrow && !is_grid && !counted::may_begin(self) && !neighbours::may_begin(rows)
    }

    /// A table may begin anywhere on its sheet.
    fn drop_margin(&mut self) {
        let blank = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
        let margin = self.rows.iter().filter(|row| row.filled().count() > 1).map(blank).min();
        for row in &mut self.rows {
            row.cells.drain(..margin.unwrap_or(0).min(blank(row)));
        }
    }

    /// A matrix of zeros and ones needs no separators.
    fn split_digits(&mut self) {
        let size = self.rows.last().map_or(0, |row| row.cell(0).len());
        let is_digits = |row: &Row| matches!(&row.cells[..], [cell] if cell.len() == size && cell.bytes().all(|digit| b"01".contains(&digit)));
        let first = self.rows.len().checked_sub(size).filter(|&first| first <= MAX_TITLE);
        let Some(rows) = first.map(|first| &mut self.rows[first..]) else { return };
        if (2..=crate::rows::MAX_COLUMNS).contains(&size) && rows.iter().all(is_digits) {
            for row in rows {
                row.cells = row.cell(0).chars().map(String::from).collect();
            }
        }
    }

    /// Where the rows of numbers begin, after any title.
    fn first_of_values(&self) -> Option<usize> {
        self.rows.iter().take(MAX_TITLE).position(|row| row.filled().all(is_value))
    }

    /// A note of the rows that are outside `used`.
    fn skipped(&self, used: std::ops::Range<usize>) -> Option<String> {
        let mut rows = self.rows[..used.start].iter().chain(&self.rows[used.end..]);
        let (first, more) = (rows.next()?, rows.count() as u64);
        let more =
            if more > 0 { format!(", and {}", counted(more, "more line")) } else { "".into() };
        let words = quoted(&first.filled().collect::<Vec<_>>().join(" "));
        Some(format!("Skipped line {}, {words}{more}.", first.line))
    }

    /// Any reading but that as plain edges or as a drawing, which need the text itself.
    pub fn read(&self, reading: Reading, hints: &Hints) -> Result<Found, ReadError> {
        match reading {
            Reading::Counted => counted::read(self, hints),
            Reading::Matrix | Reading::NamedMatrix | Reading::SignedMatrix => {
                matrix::read(self, reading, hints)
            }
            Reading::Neighbours | Reading::WeightedNeighbours => {
                neighbours::read(self, reading, hints)
            }
            _ => weights::read(self),
        }
    }

    fn fault(&self, cause: impl ToString) -> ReadError {
        ReadError::new(self.rows.first().map_or(1, |row| row.line), cause)
    }
}
