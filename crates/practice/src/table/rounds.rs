//! The first wrong entry in a table of distances, which has a row for each round.

use wayfront_scene::quoted;
use wayfront_search::procedure::ENDLESS;
use wayfront_search::{Cost, NodeId, Numbers, Tabular, signed};
use wayfront_view::{Cell, ExamTable, Heading, Sentence, TableRow, say};

use super::entry::{NIL, is_ditto, is_value, readings, typed_heading};
use super::{Answer, TableMark};
use crate::Marker;
use crate::marker::g_of;

impl Marker<'_> {
    /// A predecessor is checked only if it is given.
    fn is_entry(&self, typed: &str, cell: &Cell, column: &Heading) -> bool {
        // In some books, a node with no predecessor is its own.
        let is_parent = |from| match self.scene.map.find("", &cell.from) {
            Ok(parent) => from == parent,
            Err(_) => from == NIL || Some(from) == column.node,
        };
        !cell.is_changed && is_ditto(typed)
            || readings(self.scene, typed)
                .any(|(value, from)| is_value(value, &cell.value) && from.is_none_or(is_parent))
    }

    /// "3 + 5 = 8", for the path to `to` whose last edge comes from `from`.
    pub(super) fn through(&self, from: NodeId, g: Cost, cost: Cost) -> Sentence {
        let edge = Sentence::from(self.text(cost)).0.remove(0);
        say![
            "The path through ",
            self.node(from),
            " costs ",
            Sentence::sum(self.g(g), None, edge, self.g(g.wrapping_add(cost)))
        ]
    }

    /// Why `step` leaves `node` with the distance that it has then.
    pub(super) fn reason(&self, step: u32, node: NodeId) -> Sentence {
        let (before, now, name) = (self.after(step - 1), self.after(step), self.node(node));
        let [old, new] = [&before, &now]
            .map(|past| past.label(node).map_or((ENDLESS, None), |it| (it.g, it.parent)));
        let cost = |from| self.scene.map.diagram()?.move_cost(from, node);
        let is_by_cost = self.numbers() != Numbers::Arrival;
        if let Some((from, cost)) =
            new.1.filter(|_| new != old).and_then(|from| Some((from, cost(from)?)))
        {
            let why = match old.0 {
                // A distance may fall more than once in a pass.
                _ if self.scene.tabular() == Some(Tabular::BellmanFord) => {
                    say![
                        ". That is the lowest that any edge offers ",
                        name,
                        " by the end of this pass."
                    ]
                }
                ENDLESS => say![". That is the first path to ", name, "."],
                _ if is_by_cost => {
                    say![". That is less than the ", self.g(old.0), " that ", name, " had."]
                }
                _ => say![". This search keeps the newest path to ", name, "."],
            };
            return say![self.through(from, new.0.wrapping_sub(cost), cost), why];
        }
        let stays = say![name.clone(), " stays at ", self.g(old.0), "."];
        let Some(&from) = now.taken().first() else {
            return say![
                "In this pass, no edge gives a cheaper path when its turn in the list comes. So ",
                stays
            ];
        };
        let g = g_of(&now, from);
        match cost(from).filter(|_| from != node) {
            _ if from == node => say!["This is the turn of ", name, " itself, and ", stays],
            _ if self.scene.is_goal(from) && self.scene.algorithm.tabular().is_none() => {
                say!["The search stops at the goal, so ", stays]
            }
            None => say!["No edge leads from ", self.node(from), " to ", name, ", so ", stays],
            Some(_) if g >= ENDLESS => say![self.node(from), " has no path to offer, so ", stays],
            Some(cost) if is_by_cost && signed(g.wrapping_add(cost)) >= signed(old.0) => {
                say![self.through(from, g, cost), ". That is no cheaper, so ", stays]
            }
            Some(_) => say!["The search does not go back to ", name, ", so ", stays],
        }
    }

    fn fault_in_entry(&self, typed: &str, step: u32, node: NodeId, cell: &Cell) -> Sentence {
        let values = || readings(self.scene, typed).map(|(value, _)| value);
        let parent = self.scene.map.find("", &cell.from).ok();
        let last_edge = parent.and_then(|from| self.scene.map.diagram()?.move_cost(from, node));
        let slip = match () {
            _ if typed.is_empty() => "This entry changes, so it cannot stay empty. ".into(),
            _ if values().next().is_none() => {
                return say![
                    wayfront_view::Span::F { text: quoted(typed) },
                    " is not a distance. Type a number or inf, and then the predecessor."
                ];
            }
            _ if values().any(|value| is_value(value, &cell.value)) => match parent {
                Some(parent) => {
                    say!["The distance is right, but the predecessor is ", self.node(parent), ". "]
                }
                None => "The distance is right, but it has no predecessor. ".into(),
            },
            _ if last_edge
                .is_some_and(|cost| values().any(|value| is_value(value, &self.text(cost)))) =>
            {
                "That is only the last edge. A distance counts the whole path. ".into()
            }
            _ => Sentence::default(),
        };
        say![slip, self.reason(step, node)]
    }

    fn fault_in_heading(&self, typed: &str, row: &TableRow) -> Option<Sentence> {
        let right = row.heading.node.filter(|_| self.scene.algorithm.tabular().is_none())?;
        match typed_heading(self.scene, typed) {
            Some(node) if node == right => None,
            Some(node) => Some(self.diagnose(row.step, node).sentence()),
            None if typed.is_empty() => Some(say![
                "The search is not over, so this row needs the name of a node. ",
                self.rule()
            ]),
            None => Some(say![
                wayfront_view::Span::F { text: quoted(typed) },
                " is not a node of the graph."
            ]),
        }
    }

    pub(super) fn fault_in_rounds(&self, table: &ExamTable, answer: &Answer) -> Option<TableMark> {
        let has_passes = self.scene.algorithm.tabular() == Some(Tabular::BellmanFord);
        let last = table.rows.last()?;
        // The check for a negative cycle changes nothing, and has no row in the question.
        let count = table.rows.len().min(table.columns.len() + usize::from(!has_passes));
        for (index, row) in table.rows.iter().enumerate().take(count).skip(1) {
            let is_empty = answer.0.get(index).is_none_or(|it| {
                it.heading.trim().is_empty() && it.cells.concat().trim().is_empty()
            });
            if is_empty
                && index + 1 == table.rows.len()
                && self.scene.has_uncounted_goal(self.recording().search())
            {
                break;
            }
            if let Some(cause) = self.fault_in_heading(answer.heading(index), row) {
                return Some(TableMark::wrong(index, None, row.step, cause));
            }
            for (column, (cell, heading)) in row.cells.iter().zip(&table.columns).enumerate() {
                let typed = answer.cell(index, column);
                if !self.is_entry(typed, cell, heading) {
                    let cause = self.fault_in_entry(typed, row.step, heading.node?, cell);
                    return Some(TableMark::wrong(index, Some(column), row.step, cause));
                }
            }
        }
        // A row past the end may be empty, or may repeat the last. It may name a node that no path leads to.
        let is_spare = |row: usize| {
            let is_same = |(column, cell): (usize, &Cell)| {
                self.is_entry(
                    answer.cell(row, column),
                    &Cell { is_changed: false, ..cell.clone() },
                    &table.columns[column],
                )
            };
            let is_unreached = |node| self.after(u32::MAX).label(node).is_none();
            (has_passes
                || answer.heading(row).is_empty()
                || typed_heading(self.scene, answer.heading(row)).is_some_and(is_unreached))
                && last.cells.iter().enumerate().all(is_same)
        };
        let extra = (count..answer.0.len()).find(|&row| !is_spare(row))?;
        let cause = match self.recording().path().filter(|_| !has_passes) {
            Some(_) => "The search stops at the goal, so this row stays empty.",
            None => "The search is over before this row, so nothing changes in it.",
        };
        Some(TableMark::wrong(extra, None, last.step + 1, cause.into()))
    }
}
