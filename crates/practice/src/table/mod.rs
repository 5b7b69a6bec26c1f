//! A table that a student has filled in, marked up to its first wrong entry.

mod boxes;
mod doubts;
mod entry;
mod rounds;

use serde::{Deserialize, Serialize};
use wayfront_scene::Scene;
use wayfront_search::{NodeId, Status};
use wayfront_view::{ExamTable, Heading, Sentence, TableKind, say};

use crate::Marker;
use crate::marker::recorded;
use crate::other_rules::{also_accepted, neighbouring, with_ties_as};
use entry::{is_nothing, is_value, readings, typed_heading, typed_node};

/// Nobody fills in a table for more nodes by hand, or so many matrices for more than these.
const MAX_NODES: [usize; 2] = [30, 8];

/// One row, as it was typed.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
pub struct TypedRow {
    /// The node that it is about, where the question leaves that open.
    pub heading: String,
    /// One for each column. Those that are missing count as empty.
    pub cells: Vec<String>,
}

impl TypedRow {
    /// From a text with a line for each row, and a tab before each cell.
    pub(crate) fn all_in(text: &str) -> Vec<Self> {
        let row = |line: &str| {
            let mut cells = line.split('\t').map(str::to_owned);
            Self { heading: cells.next().unwrap_or_default(), cells: cells.collect() }
        };
        text.split('\n').map(row).collect()
    }
}

/// Such as "Row 3, column D".
pub(crate) fn place_name(question: &ExamTable, row: usize, column: Option<usize>) -> String {
    let name = question.rows.get(row).map(|it| it.heading.text.clone()).filter(|it| !it.is_empty());
    let column =
        column.and_then(|at| question.columns.get(at)).map(|it| format!(", column {}", it.text));
    format!("Row {}{}", name.unwrap_or(row.to_string()), column.unwrap_or_default())
}

/// The rows that have an entry, under the heads of the columns, for a lecturer to read.
pub(crate) fn filled_in(question: &ExamTable, rows: &[TypedRow]) -> String {
    let line = |heading: &str, cells: Vec<&str>| format!("\n{heading} | {}", cells.join(" | "));
    let heads = line(&question.corner, question.columns.iter().map(|it| &*it.text).collect());
    let filled = rows.iter().enumerate().filter_map(|(index, TypedRow { heading, cells })| {
        let given = question.rows.get(index).map_or("", |it| &it.heading.text);
        let is_empty = heading.trim().is_empty() && cells.concat().trim().is_empty();
        let heading = if given.is_empty() { heading } else { given };
        (!is_empty).then(|| line(heading, cells.iter().map(String::as_str).collect()))
    });
    heads + &filled.collect::<String>()
}

/// The verdict on a table.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
#[non_exhaustive]
pub struct TableMark {
    /// The row of the first wrong entry, counted through all the tables, and its column, which is
    /// `None` for the row's heading. There is none if all is right.
    pub place: Option<(usize, Option<usize>)>,
    /// Why that entry is wrong.
    #[cfg_attr(test, ts(type = r#"import("./types").Sentence"#))]
    pub cause: Sentence,
    /// The step of the search that shows all that was right before it.
    pub shown: u32,
}

impl TableMark {
    fn wrong(row: usize, column: Option<usize>, step: u32, cause: Sentence) -> Self {
        Self { place: Some((row, column)), cause, shown: step.saturating_sub(1) }
    }
}

/// Another rule may order the nodes otherwise, but the student has filled in `question`.
fn arrange_as(question: &ExamTable, table: &mut ExamTable) {
    match table.kind {
        TableKind::Boxes => table.rows.sort_by_key(|row| {
            question.rows.iter().position(|asked| asked.heading.node == row.heading.node)
        }),
        TableKind::Distances => {
            let place = |asked: &Heading| table.columns.iter().position(|it| it.node == asked.node);
            let places: Vec<usize> = question.columns.iter().filter_map(place).collect();
            for row in &mut table.rows {
                row.cells = places.iter().map(|&place| row.cells[place].clone()).collect();
            }
            table.columns.clone_from(&question.columns);
        }
        _ => {}
    }
}

/// The rows of an answer.
struct Answer<'a>(&'a [TypedRow]);

impl Answer<'_> {
    fn heading(&self, row: usize) -> &str {
        self.0.get(row).map_or("", |row| row.heading.trim())
    }

    fn cell(&self, row: usize, column: usize) -> &str {
        self.0.get(row).and_then(|row| row.cells.get(column)).map_or("", |cell| cell.trim())
    }
}

impl Marker<'_> {
    pub(crate) fn tables(
        &self,
        wants_boxes: bool,
        is_blank: bool,
    ) -> Result<Vec<ExamTable>, String> {
        let kind = TableKind::asked(self.scene, wants_boxes)?;
        let most = MAX_NODES[usize::from(kind == TableKind::Matrix)];
        if self.scene.map.node_count() > most {
            return Err(self
                .scene
                .worded(&format!("This table can be filled in for at most {most} {{node}}s.")));
        }
        if matches!(self.recording().status(), Status::Searching | Status::GaveUp) {
            return Err(self
                .recording()
                .search()
                .give_up_reason()
                .unwrap_or("The search is not over yet.")
                .to_owned());
        }
        self.session.exam_tables(kind, u32::MAX, is_blank)
    }

    /// The tables to fill in, or why there are none. The whole search must be recorded.
    pub fn table_question(&self, wants_boxes: bool) -> Result<Vec<ExamTable>, String> {
        self.tables(wants_boxes, true)
    }

    /// Judges the rows of that question, with those that it gives. An entry that does not change may be left empty.
    pub fn mark_table(&self, wants_boxes: bool, rows: &[TypedRow]) -> Result<TableMark, String> {
        let (question, answer) = (self.tables(wants_boxes, true)?.remove(0), Answer(rows));
        let mark_in =
            |other: &Scene| Marker::new(&recorded(other)?).mark_by_own_rules(&question, &answer);
        let mark = match with_ties_as(self.scene, &self.typed_order(&question, &answer)) {
            Some(other) => mark_in(&other)?,
            None => self.mark_by_own_rules(&question, &answer)?,
        };
        let is_right = |other: &Scene| mark_in(other).is_ok_and(|mark| mark.place.is_none());
        if mark.place.is_none() || also_accepted(self.scene).is_some_and(|other| is_right(&other)) {
            return Ok(TableMark { place: None, cause: Sentence::default(), ..mark });
        }
        let other = neighbouring(self.scene).into_iter().find(|(other, _)| is_right(other));
        let remark =
            other.map(|(_, words)| self.scene.worded(&format!(" This is right if {words}.")));
        Ok(TableMark { cause: say![mark.cause, remark.unwrap_or_default()], ..mark })
    }

    /// The nodes in the order in which the student has settled them.
    fn typed_order(&self, question: &ExamTable, answer: &Answer) -> Vec<NodeId> {
        let rows = 0..question.rows.len();
        if question.kind != TableKind::Boxes {
            return rows.filter_map(|row| typed_heading(self.scene, answer.heading(row))).collect();
        }
        let place =
            |row| Some((boxes::typed_place(answer, row)?, question.rows[row].heading.node?));
        let mut placed: Vec<_> = rows.filter_map(place).collect();
        placed.sort_by_key(|&(place, _)| place);
        placed.into_iter().map(|(_, node)| node).collect()
    }

    fn mark_by_own_rules(
        &self,
        question: &ExamTable,
        answer: &Answer,
    ) -> Result<TableMark, String> {
        let mut tables = self.tables(question.kind == TableKind::Boxes, false)?;
        arrange_as(question, &mut tables[0]);
        let fault = match tables[0].kind {
            TableKind::Distances => self.fault_in_rounds(&tables[0], answer),
            TableKind::Boxes => self.fault_in_boxes(&tables[0], answer),
            TableKind::Matrix => self.fault_in_matrices(&tables, answer),
            _ => self.fault_in_times(&tables[0], answer),
        };
        let right =
            TableMark { place: None, cause: Sentence::default(), shown: self.recording().steps() };
        Ok(fault.map_or(right, |fault| TableMark {
            cause: fault.cause.reworded(self.scene.vocabulary()),
            ..fault
        }))
    }

    fn fault_in_matrices(&self, tables: &[ExamTable], answer: &Answer) -> Option<TableMark> {
        let size = tables[0].columns.len();
        let rows = tables.iter().flat_map(|table| &table.rows).enumerate().skip(size);
        let mut cells = rows.flat_map(|(row, it)| {
            it.cells.iter().enumerate().map(move |(column, cell)| (row, column, cell))
        });
        let (row, column, cell) =
            cells.find(|&(row, column, cell)| match answer.cell(row, column) {
                "" => cell.is_changed,
                // Decision Maths writes a dash on the diagonal.
                typed if row % size == column && is_nothing(typed) => cell.value != "0",
                typed => {
                    !readings(self.scene, typed).any(|(value, _)| is_value(value, &cell.value))
                }
            })?;
        let (step, before) = (row / size, &tables[row / size - 1]);
        let [i, k, j] = [row % size, step - 1, column];
        let [from, pivot, to] =
            [i, k, j].map(|place| self.node(before.columns[place].node.unwrap_or(0)));
        let [there, on, known] = [[i, k], [k, j], [i, j]]
            .map(|[row, column]| before.rows[row].cells[column].value.as_str());
        let sum = format!(" costs {there} and then {on}. ");
        let through = say!["From ", from, " through ", pivot.clone(), " to ", to, sum];
        let cause = match cell.is_changed {
            _ if i == k || j == k => say![
                "The row and the column of the pivot ",
                pivot,
                " never change, so this stays ",
                known,
                "."
            ],
            true => say![
                through,
                format!("That is less than {known}, so the entry becomes {}.", cell.value)
            ],
            false => say![through, format!("That is no less than {known}, so the entry stays.")],
        };
        Some(TableMark::wrong(row, Some(column), step as u32, cause))
    }

    /// The step of a depth-first forest is its time, so the earliest wrong time is explained by its step.
    fn fault_in_times(&self, table: &ExamTable, answer: &Answer) -> Option<TableMark> {
        let fault = |row: usize, column: usize| {
            let (cells, typed) = (&table.rows[row].cells, answer.cell(row, column));
            let is_right = match (column, typed_node(self.scene, typed)) {
                (2, Some(node)) => {
                    Some(node) == self.after(u32::MAX).label(table.rows[row].heading.node?)?.parent
                }
                (2, None) => typed.is_empty() || cells[2].value == "–" && is_nothing(typed),
                _ => is_value(typed, &cells[column].value),
            };
            Some((cells[column % 2].value.parse::<u32>().ok()?, row, column)).filter(|_| !is_right)
        };
        let all = (0..table.rows.len())
            .flat_map(|row| (0..3).filter_map(move |column| fault(row, column)));
        let (step, row, column) = all.min()?;
        let position = wayfront_view::Position { step, part: None };
        let report =
            self.session.frame(&wayfront_view::Request { position, ..Default::default() }).report;
        Some(TableMark::wrong(row, Some(column), step, say![report.headline, " ", report.detail]))
    }
}
