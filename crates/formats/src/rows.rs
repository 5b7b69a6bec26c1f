//! From the text of a table to its rows.

use std::io::Read;

use csv::{ReaderBuilder, StringRecord, Terminator};
use wayfront_scene::ReadError;

/// In order of trust: a decimal comma or a name with spaces can make the later ones look good.
const SEPARATORS: [u8; 5] = [b'\t', b';', b'|', b',', b' '];
pub(crate) const MAX_COLUMNS: usize = 2000;
/// A last row that no file has. If a cell swallows it, a quote was left open.
const LAST_ROW: &str = "\0";

/// A row that is not empty. Its cells are trimmed, and none is empty at its end.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// Where it begins, from 1.
    pub line: usize,
    /// From left to right.
    pub cells: Vec<String>,
}

impl Row {
    /// Empty past the last.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// How a table is cut into rows and cells.
#[derive(Clone, Copy)]
pub struct Dialect {
    /// What stands between two cells.
    pub separator: u8,
    end_of_line: u8,
}

/// A space before a quote keeps the library from seeing it as one.
fn trimmed(cell: &str) -> &str {
    let quoted = cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    quoted.filter(|_| cell.starts_with(' ')).unwrap_or(cell).trim()
}

impl Dialect {
    /// For text whose lines end in a line feed.
    pub fn with(separator: u8) -> Self {
        Self { separator, end_of_line: b'\n' }
    }

    /// The one that cuts most of `head` into rows of one width.
    pub fn of(head: &str) -> Self {
        let end_of_line = if head.contains('\n') { b'\n' } else { b'\r' };
        // Our own header is beyond doubt, whatever marks the names below it have in them.
        if head.starts_with(crate::edges::OWN_HEADER) {
            return Self { separator: b',', end_of_line };
        }
        let score = |separator: u8| {
            let mut by_width = std::collections::HashMap::new();
            let dialect = Self { separator, end_of_line };
            for row in dialect
                .rows_within(usize::MAX, head.as_bytes())
                .map_while(Result::ok)
                .take(200)
                .filter(|row| row.filled().count() > 1)
            {
                let has_stray_quote = row.cells.iter().any(|cell| cell.contains('"'));
                *by_width.entry(row.cells.len().min(3)).or_insert(0) +=
                    if has_stray_quote { 1 } else { 2 };
            }
            by_width.into_values().max().unwrap_or(0)
        };
        let scores = SEPARATORS.map(score);
        let best = scores.iter().max().copied().unwrap_or(0);
        // Words stand apart in any title, so spaces count only where little else does.
        let is_good = |index: &usize| {
            5 * scores[*index] >= 3 * scores[..4].iter().max().unwrap_or(&0).max(&(best / 2))
                && scores[*index] > 0
        };
        Self {
            separator: (0..4).find(is_good).map_or(b' ', |index| SEPARATORS[index]),
            end_of_line,
        }
    }

    /// The rows that are not empty.
    pub fn rows(self, text: impl Read) -> impl Iterator<Item = Result<Row, ReadError>> {
        self.rows_within(MAX_COLUMNS, text)
    }

    fn rows_within(
        self,
        most: usize,
        text: impl Read,
    ) -> impl Iterator<Item = Result<Row, ReadError>> {
        let end =
            std::io::Cursor::new([self.end_of_line, LAST_ROW.as_bytes()[0], self.end_of_line]);
        let mut reader = ReaderBuilder::new()
            .delimiter(self.separator)
            .terminator(Terminator::Any(self.end_of_line))
            .has_headers(false)
            .flexible(true)
            .from_reader(text.chain(end));
        let (mut record, mut count) = (StringRecord::new(), 0);
        let next = move || match reader.read_record(&mut record) {
            Ok(false) => None,
            Err(error) => Some(Err(ReadError::new(reader.position().line() as usize, error))),
            Ok(true) => {
                count += 1;
                let breaks = record.as_slice().matches('\n').count();
                let is_open = record.as_slice().ends_with(['\n', '\r'])
                    && record.as_slice().trim_end().ends_with(LAST_ROW);
                let line = (reader.position().line() as usize)
                    .saturating_sub(breaks + usize::from(!is_open))
                    .max(count);
                Some(match record.len() {
                    _ if is_open => {
                        Err(ReadError::new(line, "a quote is opened here, and never closed"))
                    }
                    width if width > most => Err(ReadError::new(
                        line,
                        format!(
                            "a table has at most {} columns",
                            wayfront_scene::grouped(most as u64)
                        ),
                    )),
                    _ => Ok(self.row(line, &record)),
                })
            }
        };
        std::iter::from_fn(next)
            .filter(|row| !matches!(row, Ok(Row { cells, .. }) if cells.is_empty()))
    }

    fn row(self, line: usize, record: &StringRecord) -> Row {
        let cells = record
            .iter()
            .map(trimmed)
            .filter(|cell| *cell != LAST_ROW && (self.separator != b' ' || !cell.is_empty()));
        let mut cells: Vec<String> = cells.map(str::to_owned).collect();
        // As networkx writes an edge: 0 1 {'weight': 4}
        if let [_, _, key, value] = &mut cells[..]
            && key.starts_with("{'")
            && value.ends_with('}')
        {
            value.pop();
            cells.remove(2);
        }
        // So too the rule under a header in Markdown.
        let is_rule = cells.iter().all(|cell| cell.chars().all(|mark| "-:=".contains(mark)))
            && cells.concat().contains("--");
        cells.truncate(
            cells.iter().rposition(|cell| !cell.is_empty() && !is_rule).map_or(0, |last| last + 1),
        );
        Row { line, cells }
    }
}
