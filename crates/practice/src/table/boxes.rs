//! The first wrong entry among the label boxes of Decision Maths, in the order in which they are filled in.

use wayfront_search::NodeId;
use wayfront_view::{ExamTable, say};

use super::entry::{is_nothing, is_value, number};
use super::{Answer, TableMark};
use crate::Marker;

const ORDER: usize = 0;
const LABEL: usize = 1;
const WORKING: usize = 2;

/// A student may also write down a value that is no improvement, and the exam boards allow that.
fn improvements(typed: &str) -> Vec<&str> {
    // Only a comma between digits, where spaces part the values, can be a decimal one.
    let has_decimal_commas = typed.contains([' ', ';']) && !typed.contains(", ");
    let is_joint = |mark: char| " ;/()".contains(mark) || mark == ',' && !has_decimal_commas;
    let mut lowest = f64::INFINITY;
    let is_lower = |value: &&str| {
        number(value).is_none_or(|value| {
            value < lowest && {
                lowest = value;
                true
            }
        })
    };
    typed.split(is_joint).filter(|value| !value.is_empty()).filter(is_lower).collect()
}

impl Marker<'_> {
    fn fault_in_working(&self, row: usize, node: NodeId, typed: &str) -> Option<TableMark> {
        let (mut events, last) = (self.after(u32::MAX).history(node), self.recording().steps());
        events.retain(|event| event.action.accepted().is_some());
        let values = improvements(typed);
        let is_right = |&place: &usize| {
            values
                .get(place)
                .zip(events.get(place))
                .is_some_and(|(typed, event)| is_value(typed, &self.text(event.state.g)))
        };
        let place = (0..values.len().max(events.len())).find(|place| !is_right(place))?;
        // Many leave out the 0 of the start. With a decimal comma, one value looks like two.
        if node == self.scene.start && values.is_empty()
            || events.len() == 1 && is_value(typed, &self.text(events[0].state.g))
        {
            return None;
        }
        let (step, cause) = match events.get(place) {
            Some(event) if event.step == 0 => (0, "The start has only the working value 0.".into()),
            Some(event) => (
                event.step,
                say![
                    "The working value ",
                    self.g(event.state.g),
                    " belongs here. ",
                    self.reason(event.step, node)
                ],
            ),
            None => (
                events.last().map_or(last, |event| event.step + 1),
                say![
                    "The search finds no path to ",
                    self.node(node),
                    " with the value ",
                    wayfront_view::Span::F { text: values[place].to_owned() },
                    "."
                ],
            ),
        };
        Some(TableMark::wrong(row, Some(WORKING), step, cause))
    }

    fn fault_in_label(&self, table: &ExamTable, answer: &Answer, row: usize) -> Option<TableMark> {
        let (node, cells) = (table.rows[row].heading.node?, &table.rows[row].cells);
        let Ok(step) = cells[ORDER].value.parse::<u32>() else {
            let column = [ORDER, LABEL].into_iter().find(|&column| {
                !answer.cell(row, column).is_empty() && !is_nothing(answer.cell(row, column))
            })?;
            let cause = say![
                "The search is over before ",
                self.node(node),
                " gets a final label, so this stays empty."
            ];
            return Some(TableMark::wrong(row, Some(column), self.recording().steps() + 1, cause));
        };
        let order = |row: usize| {
            answer.cell(row, ORDER).trim_end_matches(|mark: char| !mark.is_ascii_digit())
        };
        if !is_value(order(row), &cells[ORDER].value) {
            let rival =
                (0..table.rows.len()).find(|&other| is_value(order(other), &cells[ORDER].value));
            let chosen = rival.and_then(|other| table.rows[other].heading.node);
            let cause = chosen
                .map_or_else(|| self.answer(step), |chosen| self.diagnose(step, chosen).sentence());
            return Some(TableMark::wrong(
                rival.unwrap_or(row),
                Some(ORDER),
                step,
                say![self.node(node), format!(" is number {step}. "), cause],
            ));
        }
        let cause = say![
            "The final label of ",
            self.node(node),
            " is its lowest working value, which is ",
            cells[LABEL].value.as_str(),
            "."
        ];
        (!is_value(answer.cell(row, LABEL), &cells[LABEL].value))
            .then(|| TableMark::wrong(row, Some(LABEL), step, cause))
    }

    pub(super) fn fault_in_boxes(&self, table: &ExamTable, answer: &Answer) -> Option<TableMark> {
        let rows = || 0..table.rows.len();
        let labels = rows().filter_map(|row| self.fault_in_label(table, answer, row));
        let working = rows().filter_map(|row| {
            self.fault_in_working(row, table.rows[row].heading.node?, answer.cell(row, WORKING))
        });
        // A step gives its final label first, and then the working values.
        labels.chain(working).min_by_key(|fault| fault.shown)
    }
}
