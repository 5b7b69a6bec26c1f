//! Floyd-Warshall's matrix, with the pivot's row and column and the entries being compared.

use wayfront_search::procedure::ENDLESS;
use wayfront_search::{Cost, NodeId};

use super::{Cell, ExamTable, TableKind, TableRow, some_of};
use crate::words::Explainer;

pub(super) fn table(explainer: &Explainer, most: usize) -> Option<ExamTable> {
    let (scene, past) = (explainer.scene, explainer.past);
    let [before, now] = past.workings()?.matrices.as_ref()?;
    let (pivot, compared) = (past.current(), explainer.compared());
    let shown = |end: usize| {
        let wanted: Vec<NodeId> = compared.map(|it| it[end]).into_iter().chain(pivot).collect();
        some_of(
            now.nodes(),
            &wanted,
            if now.nodes().len() > most { most / 2 } else { now.nodes().len() },
        )
    };
    let (froms, tos) = (shown(0), shown(2));
    let cell = |from: NodeId, to: NodeId| Cell {
        value: scene
            .map
            .cost_format()
            .text(now.distance(from, to).map_or(ENDLESS, |it| it as Cost)),
        is_changed: now.distance(from, to) != before.distance(from, to),
        role: match compared {
            Some([i, _, j]) if [from, to] == [i, j] => "compared",
            Some([i, k, j]) if [from, to] == [i, k] || [from, to] == [k, j] => "added",
            _ if pivot == Some(from) || pivot == Some(to) => "pivot",
            _ => "",
        },
        ..Cell::default()
    };
    let row = |&from: &NodeId| TableRow {
        heading: explainer.heading(from),
        step: past.step(),
        cells: tos.iter().map(|&to| cell(from, to)).collect(),
    };
    let columns = tos.iter().map(|&to| explainer.heading(to)).collect();
    let key = scene
        .worded("Each entry is the distance from the {node} of its row to that of its column.");
    let table = ExamTable::new(
        TableKind::Matrix,
        "From".to_owned(),
        columns,
        froms.iter().map(row).collect(),
        key,
    );
    Some(ExamTable { title: title(pivot.map(|pivot| explainer.name(pivot)).as_deref()), ..table })
}

fn title(pivot: Option<&str>) -> String {
    pivot.map_or("At first".to_owned(), |name| format!("With the pivot {name}"))
}

/// An empty matrix for after `step`, in the shape of the first.
pub(super) fn blank(mut table: ExamTable, step: u32) -> Option<ExamTable> {
    table.title = title(Some(&table.columns.get((step as usize).checked_sub(1)?)?.text));
    table.rows.iter_mut().for_each(|row| row.step = step);
    table.empty();
    Some(table)
}
