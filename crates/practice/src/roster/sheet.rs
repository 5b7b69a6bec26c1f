//! A list's header and the rows below it, before any column has a role.

use wayfront_formats::Row;
use wayfront_scene::{ReadError, grouped, quoted};

use super::rows::{MAX_TITLES, first_separator, header, rows};

/// The most bytes in a list.
pub const MAX_LIST: usize = 20_000_000;
/// A site may write a row for each question of each attempt.
const MAX_ROWS: usize = 20_000;

pub(crate) struct Sheet {
    pub separator: u8,
    pub header: Option<Row>,
    /// Those that Canvas puts between the header and the students.
    pub subheaders: Vec<Row>,
    pub rows: Vec<Result<Row, ReadError>>,
    pub width: usize,
}

/// A column's letters in a spreadsheet.
fn letters(place: usize) -> String {
    let last = char::from(b'A' + (place % 26) as u8);
    format!("{}{last}", if place < 26 { String::new() } else { letters(place / 26 - 1) })
}

impl Sheet {
    pub fn read(text: &str) -> Result<Self, String> {
        if text.len() > MAX_LIST {
            return Err(format!("a list has at most {} MB", MAX_LIST / 1_000_000));
        }
        if text.contains('\0') {
            return Err("this is not a text file; save the sheet as CSV".to_owned());
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let (dialect, header) = header(&text)
            .map_or_else(|| (first_separator(&text), None), |(dialect, row)| (dialect, Some(row)));
        let mut rows = rows(&text, dialect, MAX_ROWS + MAX_TITLES + 1);
        // Rules and fences are no students.
        rows.retain(|row| {
            row.as_ref().map_or(true, |row| row.cells.concat().contains(char::is_alphanumeric))
        });
        let filled =
            |row: &Result<Row, ReadError>| row.as_ref().map_or(0, |row| row.filled().count());
        let titles = match &header {
            Some(header) => rows
                .iter()
                .position(|row| row.as_ref().is_ok_and(|row| row.line == header.line))
                .map_or(0, |at| at + 1),
            None if rows.last().map(filled) > Some(1) => {
                rows.iter().take_while(|row| filled(row) == 1).count()
            }
            None => 0,
        };
        rows.drain(..titles);
        let is_points = |row: &Result<Row, ReadError>| {
            row.as_ref()
                .is_ok_and(|row| row.filled().any(|it| it.eq_ignore_ascii_case("Points Possible")))
        };
        let count = rows.iter().take(3).position(is_points).map_or(0, |at| at + 1);
        let subheaders = rows.drain(..count).flatten().collect();
        let is_total = |row: &mut Result<Row, ReadError>| {
            let first = row.as_ref().ok().and_then(|row| row.filled().next()).unwrap_or_default();
            ["total", "average", "overall average", "mean"]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(first))
        };
        rows.pop_if(is_total);
        if rows.len() > MAX_ROWS {
            return Err(format!("a list has at most {} rows", grouped(MAX_ROWS as u64)));
        }
        let Some(first) = rows.iter().flatten().next() else {
            let fault = rows.into_iter().find_map(Result::err);
            return Err(
                fault.map_or("the list has no students in it".to_owned(), |it| it.to_string())
            );
        };
        let width = header.as_ref().unwrap_or(first).cells.len();
        Ok(Self { separator: dialect.separator, header, subheaders, rows, width })
    }

    /// Empty if there is no header.
    pub fn heading(&self, place: usize) -> &str {
        self.header.as_ref().map_or("", |header| header.cell(place))
    }

    pub fn has_heading(&self, wanted: impl Fn(&str) -> bool) -> bool {
        (0..self.width).any(|place| wanted(&self.heading(place).to_lowercase()))
    }

    /// Its heading, or else "Column B".
    pub fn name(&self, place: usize) -> String {
        match self.heading(place) {
            "" => format!("Column {}", letters(place)),
            heading => heading.to_owned(),
        }
    }

    /// The cells of a column that are not empty.
    pub fn cells(&self, place: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().flatten().map(move |row| row.cell(place)).filter(|cell| !cell.is_empty())
    }

    /// The column with this heading, this number or these letters, or else perhaps with these words in its heading. `#3` is always the third.
    pub fn find(&self, typed: &str, may_be_part: bool) -> Result<usize, String> {
        let (wanted, places) = (typed.trim().to_lowercase(), 0..self.width);
        let heading = |place: usize| self.heading(place).to_lowercase();
        let number = |text: &str| text.parse::<usize>().ok()?.checked_sub(1);
        let tests: [&dyn Fn(usize) -> bool; 5] = [
            &|place| wanted.strip_prefix('#').and_then(number) == Some(place),
            &|place| heading(place) == wanted,
            &|place| {
                super::roles::grade_title(self.heading(place))
                    .is_some_and(|it| it.to_lowercase() == wanted)
            },
            &|place| number(&wanted) == Some(place) || letters(place).to_lowercase() == wanted,
            &|place| may_be_part && wanted.len() > 3 && heading(place).contains(&wanted),
        ];
        for test in tests {
            match places.clone().filter(|&place| test(place)).collect::<Vec<_>>()[..] {
                [] => {}
                [only] => return Ok(only),
                [one, other, ..] => {
                    let [one, other] = [one, other]
                        .map(|it| format!("{} (column {})", quoted(&self.name(it)), letters(it)));
                    return Err(format!(
                        "{} could be {one} or {other}; give its letter",
                        quoted(typed)
                    ));
                }
            }
        }
        let names: Vec<String> = places.take(20).map(|place| quoted(&self.name(place))).collect();
        Err(format!("no column is called {}; there are {}", quoted(typed), names.join(", ")))
    }
}
