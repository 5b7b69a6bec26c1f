//! The distance and the predecessor of each node, after each round.

use wayfront_replay::{Moment, Phase, Snapshot};
use wayfront_scene::{MapSpace, Scene};
use wayfront_search::procedure::ENDLESS;
use wayfront_search::{Cost, NodeId, Selection, Status, Tabular};

use super::{Cell, ExamTable, Heading, TableKind, TableRow, some_of};
use crate::words::Explainer;

/// A table that is too wide for the page also shows only its latest rows.
const LATEST_ROWS: u32 = 8;

/// A node's distance, and its predecessor.
type Entry = (Cost, Option<NodeId>);

fn entry(past: &Snapshot<MapSpace>, node: NodeId) -> Entry {
    past.label(node).map_or((ENDLESS, None), |label| (label.g, label.parent))
}

fn is_final(explainer: &Explainer, past: &Snapshot<MapSpace>, node: NodeId) -> bool {
    match (explainer.tabular(), past.phase(node)) {
        (Some(Tabular::BellmanFord), _) => {
            past.status() != Status::Searching
                && past.workings().is_some_and(|it| it.cycle.is_none())
        }
        // BFS keeps the first path to each node.
        (_, Phase::Open) => explainer.in_force.selection == Some(Selection::Oldest),
        (_, phase) => phase != Phase::Unseen,
    }
}

fn pass(scene: &Scene, step: u32) -> Heading {
    let text = if step as usize >= scene.map.node_count() {
        "Check".to_owned()
    } else {
        format!("Pass {step}")
    };
    Heading { text, node: None }
}

/// `None` for a step that only discards a path.
fn heading(explainer: &Explainer, past: &Snapshot<MapSpace>) -> Option<Heading> {
    match past.step() {
        0 => Some(Heading { text: "At first".to_owned(), node: None }),
        step if explainer.tabular() == Some(Tabular::BellmanFord) => {
            Some(pass(explainer.scene, step))
        }
        _ => Some(explainer.heading(*past.taken().first()?)),
    }
}

/// The start and then the others, or else the topological order.
fn columns(explainer: &Explainer, most: usize) -> Option<Vec<NodeId>> {
    let (scene, past) = (explainer.scene, explainer.past);
    let mut all = scene.map.diagram()?.natural_order();
    match past.workings().and_then(|it| it.order.as_deref()) {
        Some(order) => all = order.to_vec(),
        None => all.sort_by_key(|&node| node != scene.start),
    }
    let changed = past.events().into_iter().filter(|it| it.action.accepted().is_some());
    let wanted: Vec<NodeId> =
        past.current().into_iter().chain(changed.map(|it| it.state.node)).collect();
    Some(if all.len() <= most { all } else { some_of(&all, &wanted, most / 2) })
}

pub(super) fn table(explainer: &Explainer, most: usize) -> Option<ExamTable> {
    let (scene, now, nodes) = (explainer.scene, explainer.past, columns(explainer, most)?);
    let first =
        if scene.map.node_count() > most { now.step().saturating_sub(LATEST_ROWS) } else { 0 };
    let (mut rows, mut before) = (Vec::new(), Vec::new());
    let mut add = |past: &Snapshot<MapSpace>| {
        let entries: Vec<Entry> = nodes.iter().map(|&node| entry(past, node)).collect();
        let cell = |(place, (&node, now)): (usize, (&NodeId, &Entry))| Cell {
            value: scene.map.cost_format().text(now.0),
            from: now.1.map(|parent| explainer.name(parent)).unwrap_or_default(),
            is_changed: before.get(place).is_some_and(|then| then != now),
            is_final: past.step() > 0 && is_final(explainer, past, node),
            ..Cell::default()
        };
        let cells = nodes.iter().zip(&entries).enumerate().map(cell).collect();
        // Of a later beginning, the first row only tells what the second has changed.
        let heading = heading(explainer, past).filter(|_| first == 0 || past.step() > first);
        rows.extend(heading.map(|heading| TableRow { heading, step: past.step(), cells }));
        before = entries;
    };
    (first..now.step()).for_each(|step| add(&now.recording().at(Moment::after(step))));
    add(now);
    let corner = match explainer.tabular() {
        Some(Tabular::BellmanFord) => "After".to_owned(),
        Some(_) => scene.worded("Turn of"),
        None => scene.worded("Expanded"),
    };
    let columns = nodes.iter().map(|&node| explainer.heading(node)).collect();
    let key = scene.worded("Each entry is the distance of a {node}, and then its predecessor.");
    Some(ExamTable::new(TableKind::Distances, corner, columns, rows, key))
}

/// `table` has only its first row. It gets an empty row for each of at most `rounds` rounds.
pub(super) fn blank(scene: &Scene, mut table: ExamTable, rounds: u32) -> ExamTable {
    let given = table.rows.clone();
    let row = |step: u32| TableRow {
        heading: match scene.algorithm.tabular() {
            Some(Tabular::BellmanFord) => pass(scene, step),
            Some(_) => table.columns[step as usize - 1].clone(),
            None => Heading::default(),
        },
        step,
        cells: given[0].cells.clone(),
    };
    let checks = u32::from(scene.algorithm.tabular() == Some(Tabular::BellmanFord));
    table.rows = (1..=rounds.min(scene.map.node_count() as u32 - checks)).map(row).collect();
    table.empty();
    table.rows.splice(..0, given);
    table
}
