//! The first wrong entry among the label boxes of Decision Maths, in the order in which they are filled in.

use wayfront_search::NodeId;
use wayfront_view::{ExamTable, say};

use super::entry::{is_value, number, readings, typed_node};
use super::{Answer, TableMark};
use crate::Marker;

pub(super) const ORDER: usize = 0;
pub(super) const LABEL: usize = 1;
const WORKING: usize = 2;

/// The order of labelling in a row, which may be typed as "3", "3rd" or "(3)".
pub(super) fn typed_place(answer: &Answer, row: usize) -> Option<u32> {
    answer.cell(row, ORDER).trim_matches(|mark: char| !mark.is_ascii_digit()).parse().ok()
}

impl Marker<'_> {
    /// The values in `typed`, without the arrows, sums and predecessors that may stand between them.
    pub(super) fn working_values(&self, typed: &str) -> Vec<String> {
        let joined = ["+", "="].iter().fold(typed.replace("->", " "), |text, sign| {
            text.split(sign).map(str::trim).collect::<Vec<_>>().join(sign)
        });
        // Only a comma between digits, where spaces part the values, can be a decimal one.
        let has_fractions = self.scene.map.diagram().is_some_and(|diagram| {
            diagram.edges().iter().any(|edge| self.text(edge.cost).contains('.'))
        });
        let has_decimal_commas =
            has_fractions && typed.contains([' ', ';']) && !typed.contains(", ");
        let is_joint = |mark: char| " ;/()>→".contains(mark) || mark == ',' && !has_decimal_commas;
        let value = |word: &str| match readings(self.scene, word).next() {
            Some((value, _)) => (number(value) != Some(f64::INFINITY)).then(|| value.to_owned()),
            None => (!["", "from", "via"].contains(&word)
                && typed_node(self.scene, word).is_none())
            .then(|| word.to_owned()),
        };
        joined.split(is_joint).filter_map(value).collect()
    }

    /// Whether `value` is the final label of a neighbour of `node`, plus the edge from there.
    fn is_offered(&self, node: NodeId, value: &str) -> bool {
        let (end, diagram) = (self.after(u32::MAX), self.scene.map.diagram());
        (0..self.scene.map.node_count() as NodeId).any(|from| {
            let g = end.label(from).filter(|label| !label.is_open).map(|label| label.g);
            g.zip(diagram.and_then(|it| it.move_cost(from, node)))
                .is_some_and(|(g, cost)| is_value(value, &self.text(g.wrapping_add(cost))))
        })
    }

    fn fault_in_working(&self, row: usize, node: NodeId, typed: &str) -> Option<TableMark> {
        let (mut events, last) = (self.after(u32::MAX).history(node), self.recording().steps());
        events.retain(|event| event.action.accepted().is_some());
        let kept: Vec<String> = events.iter().map(|event| self.text(event.state.g)).collect();
        let mut place = 0;
        // A student may also write down an offer that the search does not take, and the exam boards allow that.
        let wrong = self.working_values(typed).into_iter().find(|value| {
            let is_next = kept.get(place).is_some_and(|next| is_value(value, next));
            let is_early =
                place == 0 || place < kept.len() && number(value) < number(&kept[place - 1]);
            let is_spare = (!is_early || kept.is_empty()) && self.is_offered(node, value);
            // A numbered predecessor stands in brackets.
            let is_name =
                typed.contains(&format!("({value})")) && typed_node(self.scene, value).is_some();
            place += usize::from(is_next);
            !is_next && !is_spare && !is_name
        });
        // Many leave out the 0 of the start. With a decimal comma, one value looks like two.
        if wrong.is_none() && (place == kept.len() || node == self.scene.start)
            || kept.len() == 1 && is_value(typed, &kept[0])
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
                    "No final label and edge add up to ",
                    wayfront_view::Span::F { text: wrong.unwrap_or_default() },
                    " at ",
                    self.node(node),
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
                !answer.cell(row, column).is_empty()
                    && number(answer.cell(row, column)) != Some(f64::INFINITY)
            })?;
            let cause = say![
                "The search is over before ",
                self.node(node),
                " gets a final label, so this stays empty."
            ];
            return Some(TableMark::wrong(row, Some(column), self.recording().steps() + 1, cause));
        };
        if typed_place(answer, row) != Some(step) {
            let rival =
                (0..table.rows.len()).find(|&other| typed_place(answer, other) == Some(step));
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
        (!readings(self.scene, answer.cell(row, LABEL))
            .any(|it| is_value(it.0, &cells[LABEL].value)))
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
