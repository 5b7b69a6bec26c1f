//! What a student should know of a table before it is handed in. This tells nothing of whether it is right.

use wayfront_scene::quoted;
use wayfront_view::{ExamTable, Heading, TableKind};

use super::boxes::{LABEL, ORDER, typed_place};
use super::entry::{is_ditto, is_nothing, number, readings, typed_heading};
use super::{Answer, TypedRow, place_name};
use crate::Marker;

impl Marker<'_> {
    /// The first entry that cannot be read in Dijkstra's table or boxes, or else that they stop short.
    pub(crate) fn doubt_about_table(&self, rows: &[TypedRow]) -> Option<String> {
        let question = self.tables(self.scene.in_force().has_boxes, true).ok()?.remove(0);
        let answer = Answer(rows);
        let mut faults = (0..question.rows.len()).flat_map(|row| {
            let columns = [None].into_iter().chain((0..question.columns.len()).map(Some));
            columns.map(move |column| (row, column))
        });
        let unreadable = faults.find_map(|(row, column)| {
            let typed = column.map_or(answer.heading(row), |column| answer.cell(row, column));
            let wanted = self.wanted_instead(question.kind, &answer, row, column)?;
            let (place, wanted) = (place_name(&question, row, column), self.scene.worded(wanted));
            Some(format!("{place}: {} is not {wanted}.", quoted(typed)))
        });
        let is_short = || !self.reaches_goal(&question, &answer);
        unreadable.or_else(|| is_short().then(|| "Your table does not reach the goal yet.".into()))
    }

    /// What belongs in this place, if what is there cannot be read as that.
    fn wanted_instead(
        &self,
        kind: TableKind,
        answer: &Answer,
        row: usize,
        column: Option<usize>,
    ) -> Option<&'static str> {
        let Some(column) = column else {
            let typed = answer.heading(row);
            let is_read = typed.is_empty() || typed_heading(self.scene, typed).is_some();
            return (!is_read).then_some("a {node} of the graph");
        };
        let typed = answer.cell(row, column);
        let is_distance = readings(self.scene, typed).next().is_some();
        let (is_read, wanted) = match (kind, column) {
            _ if typed.is_empty() || is_nothing(typed) => return None,
            (TableKind::Boxes, ORDER) => {
                (typed_place(answer, row).is_some() || number(typed).is_some(), "a number")
            }
            (TableKind::Boxes, LABEL) => (is_distance, "a number"),
            (TableKind::Boxes, _) => {
                let values = self.working_values(typed);
                (values.iter().all(|value| number(value).is_some()), "a list of numbers")
            }
            _ => (is_distance || is_ditto(typed), "a distance"),
        };
        (!is_read).then_some(wanted)
    }

    /// Every right answer does, as the question itself says.
    fn reaches_goal(&self, question: &ExamTable, answer: &Answer) -> bool {
        let (scene, rules) = (self.scene, self.scene.in_force());
        let is_goal = |heading: &Heading| heading.node == Some(scene.goal);
        let has_distance = |row, column| {
            let mut values = readings(scene, answer.cell(row, column));
            values.any(|(value, _)| number(value).is_some_and(f64::is_finite))
        };
        let mut rows = 0..question.rows.len();
        let is_settled = rules.count_goal && !scene.algorithm.stops_at_sight(&rules.rules);
        match question.kind {
            TableKind::Boxes => rows.any(|row| {
                is_goal(&question.rows[row].heading) && (!is_settled || has_distance(row, LABEL))
            }),
            _ if is_settled => {
                rows.any(|row| typed_heading(scene, answer.heading(row)) == Some(scene.goal))
            }
            _ => (question.columns.iter().position(is_goal))
                .is_none_or(|column| rows.any(|row| has_distance(row, column))),
        }
    }
}
