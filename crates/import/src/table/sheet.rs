//! A table whose columns are understood, read row by row.

use wayfront_formats::{Row, Style, is_closing, unguarded};
use wayfront_scene::{ReadError, counted, quoted};
use wayfront_search::Cost;
use wayfront_search::graph::Place;

use super::roles::Roles;
use super::top::{Top, is_comment};
use crate::{Outcome, Role, TablePreview};

const PREVIEWED_ROWS: usize = 6;

pub(super) struct Sheet {
    pub top: Top,
    pub roles: Roles,
    styles: Vec<Style>,
}

/// A row with its table's roles.
pub(super) struct Record<'a> {
    pub row: &'a Row,
    roles: &'a Roles,
    styles: &'a mut [Style],
}

impl Record<'_> {
    /// `None` if there is no such column, or the cell is empty.
    pub fn text(&self, role: Role) -> Option<&str> {
        Some(self.row.cell(self.roles.column(role)?)).filter(|cell| !cell.is_empty())
    }

    pub fn name(&self, role: Role) -> Option<String> {
        // A spreadsheet's cell may have several lines.
        self.text(role)
            .map(|cell| unguarded(&cell.replace("\r\n", " ").replace(['\n', '\r', '\t'], " ")))
    }

    pub fn is_total(&self) -> bool {
        let first = self.row.filled().next().unwrap_or_default().to_lowercase();
        ["total", "sum", "summe", "gesamt"]
            .contains(&first.split([' ', ':']).next().unwrap_or_default())
    }

    /// `what` names it in a message.
    pub fn cost(&mut self, role: Role, what: &str) -> Outcome<Option<Cost>> {
        let column = self.roles.column(role).filter(|&column| !self.row.cell(column).is_empty());
        column.map(|column| self.styles[column].cost(what, self.row.cell(column))).transpose()
    }

    pub fn estimate(&mut self, role: Role) -> Outcome<Option<Cost>> {
        let column = self.roles.column(role).filter(|&column| !self.row.cell(column).is_empty());
        column.map(|column| self.styles[column].estimate("h", self.row.cell(column))).transpose()
    }

    pub fn place(&mut self, axes: [Role; 2]) -> Outcome<Option<Place>> {
        match axes
            .map(|axis| self.roles.column(axis).filter(|&column| !self.row.cell(column).is_empty()))
        {
            [None, None] => Ok(None),
            [Some(x), Some(y)] => Ok(Some([
                self.styles[x].coordinate(self.row.cell(x))?,
                self.styles[y].coordinate(self.row.cell(y))?,
            ])),
            _ => Err("this row has one coordinate, and a place needs two".to_owned()),
        }
    }
}

/// Rows that were skipped for one reason: the first, and how many.
#[derive(Default)]
struct Skipped(Option<Row>, u64);

impl Skipped {
    fn add(&mut self, row: &Row) {
        self.0.get_or_insert_with(|| row.clone());
        self.1 += 1;
    }

    fn note(self, why: &str) -> Option<String> {
        let (first, more) = (self.0?, self.1 - 1);
        let more =
            if more > 0 { format!(", and {}", counted(more, "more row")) } else { String::new() };
        Some(format!(
            "Skipped line {}, {}{more}: {why}.",
            first.line,
            quoted(&first.filled().collect::<Vec<_>>().join(" "))
        ))
    }
}

impl Sheet {
    pub fn new(top: Top, roles: Roles) -> Self {
        Self { styles: (0..top.width).map(|column| top.style(column)).collect(), top, roles }
    }

    pub fn preview(&self, name: &str, kind: &'static str) -> TablePreview {
        let cells = |row: &Row| {
            (0..self.top.width).map(|column| row.cell(column).chars().take(60).collect()).collect()
        };
        TablePreview {
            name: name.to_owned(),
            kind,
            header: self.top.header.as_ref().map(cells).unwrap_or_default(),
            rows: self.top.rows.iter().take(PREVIEWED_ROWS).map(cells).collect(),
            roles: self.roles.all.clone(),
        }
    }

    /// Gives `take` each row of data. It says whether the row was one: a footnote or a total is not.
    pub fn read(
        &mut self,
        text: &str,
        notes: &mut Vec<String>,
        mut take: impl FnMut(&mut Record) -> Outcome<bool>,
    ) -> Result<(), ReadError> {
        let Self { top, roles, styles } = self;
        let [mut titles, mut others] = [Skipped::default(), Skipped::default()];
        top.titles
            .iter()
            .filter(|row| !is_comment(row) && row.cell(0) != "sep=")
            .for_each(|row| titles.add(row));
        let above = top.header.iter().chain(&top.titles).map(|row| row.line).max().unwrap_or(0);
        for row in top.dialect.rows(text.as_bytes()) {
            let row = row?;
            if row.line <= above || row.cells.len() < 4 && is_closing(&row.cells.join(" ")) {
                continue;
            } else if is_comment(&row) {
                others.add(&row);
                continue;
            }
            // An unquoted decimal comma would otherwise lose its decimals.
            if row.cells.len() > top.width && row.filled().count() > 1 {
                let (own, usual) = (row.cells.len(), top.width);
                return Err(ReadError::new(
                    row.line,
                    format!(
                        "this row has {own} cells, and the table {usual} columns; a cell with the separator in it goes in quotes"
                    ),
                ));
            }
            let is_repeat = top.header.as_ref().is_some_and(|header| header.cells == row.cells);
            if is_repeat
                || !take(&mut Record { row: &row, roles, styles })
                    .map_err(|cause| ReadError::new(row.line, cause))?
            {
                others.add(&row);
            }
        }
        notes.extend(
            titles.note("a title").into_iter().chain(others.note("not a row of the table")),
        );
        Ok(())
    }
}
