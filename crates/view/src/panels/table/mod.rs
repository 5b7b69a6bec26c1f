//! The tables that an Algorithms exam asks for. The page, the exports and practice all get them from here.

mod by_node;
mod distances;
mod matrix;

use serde::{Deserialize, Serialize};
use wayfront_replay::Moment;
use wayfront_scene::{Scene, grouped, needs_goal};
use wayfront_search::{NodeId, Tabular};

use crate::Session;
use crate::words::Explainer;

/// The page shows all of a table for so many nodes. Of a larger one it shows the part that is changing.
const MOST_ON_SCREEN: usize = 30;
/// A table that is exported has at most so many cells.
const MAX_CELLS: usize = 250_000;
/// The matrix of a larger graph is exported only as it is at the end, and not after each pivot.
const MOST_REPEATED: usize = 12;

/// Which table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum TableKind {
    /// A row for each round, with the distance and the predecessor of each node.
    Distances,
    /// A row for each node, with what Decision Maths writes in its box.
    Boxes,
    /// Floyd-Warshall's.
    Matrix,
    /// A row for each node of a depth-first forest.
    Times,
}

/// What a row or a column is about.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TableHeading", export_to = "types.ts"))]
#[allow(missing_docs)]
pub struct Heading {
    /// It is empty where a student is to name the node.
    pub text: String,
    pub node: Option<NodeId>,
}

/// One entry.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TableCell", export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Cell {
    /// A number, ∞, a name or nothing.
    pub value: String,
    /// The name of its predecessor, if it has one.
    pub from: String,
    /// Whether this step has changed it.
    pub is_changed: bool,
    /// Whether the algorithm will not change it again.
    pub is_final: bool,
    /// Whether it is left for a student to fill in.
    pub is_asked: bool,
    /// In a matrix: in the pivot's row or column, added up in this comparison, or compared with that sum.
    #[cfg_attr(test, ts(type = r#""" | "pivot" | "added" | "compared""#))]
    pub role: &'static str,
}

/// One row.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[allow(missing_docs)]
pub struct TableRow {
    pub heading: Heading,
    /// The step after which it holds.
    pub step: u32,
    pub cells: Vec<Cell>,
}

/// A table at one moment.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
#[allow(missing_docs)]
#[non_exhaustive]
pub struct ExamTable {
    pub kind: TableKind,
    /// Which of several matrices it is; otherwise empty.
    pub title: String,
    /// The heading of the rows' headings.
    pub corner: String,
    pub columns: Vec<Heading>,
    pub rows: Vec<TableRow>,
    /// What its entries mean.
    pub key: String,
    /// What it leaves out, or adds in words; it may be empty.
    pub note: String,
}

impl TableKind {
    /// The table of a scene's search, if it has one. That of Dijkstra may also be had as [`Boxes`](Self::Boxes).
    pub fn of(scene: &Scene) -> Option<Self> {
        let is_tree_search = scene.in_force().repeats.is_tree_search();
        let is_own = !is_tree_search && scene.program_run().is_none();
        (scene.map.diagram().is_some() && !needs_goal(scene.algorithm) && is_own).then_some(())?;
        Some(match scene.algorithm.tabular() {
            Some(Tabular::FloydWarshall) => Self::Matrix,
            Some(Tabular::DfsForest) => Self::Times,
            _ => Self::Distances,
        })
    }

    /// That table, or the boxes if those are wanted; or why the scene has none.
    pub fn asked(scene: &Scene, wants_boxes: bool) -> Result<Self, String> {
        let needs = "a graph of named nodes, and graph search by";
        match Self::of(scene) {
            Some(_) if wants_boxes && scene.may_have_boxes(scene.in_force().repeats) => {
                Ok(Self::Boxes)
            }
            Some(kind) if !wants_boxes => Ok(kind),
            _ if wants_boxes => {
                Err(format!("Label boxes need {needs} Dijkstra that keeps the best path."))
            }
            _ => Err(format!(
                "A table of distances needs {needs} BFS, DFS, Dijkstra or an algorithm for all distances."
            )),
        }
    }
}

impl Explainer<'_> {
    fn heading(&self, node: NodeId) -> Heading {
        Heading { text: self.name(node), node: Some(node) }
    }
}

/// At most `most` of `all`, in their order: the `wanted` ones, and then those around the first of these.
fn some_of(all: &[NodeId], wanted: &[NodeId], most: usize) -> Vec<NodeId> {
    let place = |node: &NodeId| all.iter().position(|it| it == node);
    let mut places: Vec<usize> = wanted.iter().take(most / 2).filter_map(place).collect();
    let around = most.saturating_sub(places.len());
    let first =
        places.first().map_or(0, |&at| at - at % around).min(all.len().saturating_sub(around));
    places.extend(if all.len() <= most { 0..all.len() } else { first..first + around });
    places.sort_unstable();
    places.dedup();
    places.into_iter().map(|place| all[place]).collect()
}

impl ExamTable {
    fn new(
        kind: TableKind,
        corner: String,
        columns: Vec<Heading>,
        rows: Vec<TableRow>,
        key: String,
    ) -> Self {
        Self { kind, title: String::new(), corner, columns, rows, key, note: String::new() }
    }

    fn of(explainer: &Explainer, kind: TableKind, most: usize) -> Option<Self> {
        (explainer.past.step() > 0 || explainer.status != wayfront_search::Status::GaveUp)
            .then_some(())?;
        let mut table = match kind {
            TableKind::Distances => distances::table(explainer, most)?,
            TableKind::Matrix => matrix::table(explainer, most)?,
            TableKind::Boxes => by_node::boxes(explainer, most)?,
            TableKind::Times => by_node::times(explainer, most)?,
        };
        let count = explainer.scene.map.node_count();
        if count > most {
            let count = grouped(count as u64);
            table.note = explainer.scene.worded(&format!(
                "This is the part that is changing, of a table for {count} {{node}}s."
            ));
        }
        Some(table)
    }

    pub(crate) fn on_screen(explainer: &Explainer) -> Option<Self> {
        let scene = explainer.scene;
        let mut table = Self::of(explainer, TableKind::of(scene)?, MOST_ON_SCREEN)?;
        // A file states this among its rules, and a slide has only the table.
        if scene.tabular() == Some(Tabular::BellmanFord) {
            table.key = format!("The edges are relaxed {}. {}", scene.edge_order(), table.key);
        }
        Some(table)
    }

    /// Leaves every entry to be filled in.
    fn empty(&mut self) {
        let cells = self.rows.iter_mut().flat_map(|row| &mut row.cells);
        cells.for_each(|cell| *cell = Cell { is_asked: true, ..Cell::default() });
        self.note.clear();
    }
}

impl Session {
    /// The whole table up to `step`, or for a small matrix one for each pivot up to there.
    /// A blank one has the shape that the question gives, which does not tell the answer.
    pub fn exam_tables(
        &self,
        kind: TableKind,
        step: u32,
        is_blank: bool,
    ) -> Result<Vec<ExamTable>, String> {
        let (scene, recording) = (self.scene(), self.recording());
        let (count, last) = (scene.map.node_count(), step.min(recording.steps()));
        let cells = match kind {
            TableKind::Distances => count * if is_blank { count } else { last as usize + 1 },
            _ => count,
        };
        if cells > MAX_CELLS {
            let [cells, most] = [cells, MAX_CELLS].map(|count| grouped(count as u64));
            return Err(format!(
                "a table has at most {most} entries, and this one would have {cells}"
            ));
        }
        let at = |step: u32| {
            let past = recording.at(Moment::after(step));
            ExamTable::of(&Explainer::new(scene, &past, &[], None, None), kind, usize::MAX)
        };
        // A negative cycle ends the search early, which a blank table must not tell.
        let rounds = if step < recording.steps() { step } else { count as u32 };
        let tables = match (kind, is_blank) {
            (TableKind::Matrix, true) if count <= MOST_REPEATED => {
                let blank = |step| matrix::blank(at(0)?, step);
                at(0).into_iter().chain((1..=rounds).filter_map(blank)).collect()
            }
            (TableKind::Matrix, false) if count <= MOST_REPEATED => {
                (0..=last).filter_map(at).collect()
            }
            (TableKind::Matrix, true) => {
                Vec::from_iter(at(0).and_then(|first| matrix::blank(first, rounds)))
            }
            (TableKind::Distances, true) => {
                Vec::from_iter(at(0).map(|first| distances::blank(scene, first, rounds)))
            }
            (_, true) => at(0)
                .into_iter()
                .map(|mut table| {
                    table.empty();
                    table
                })
                .collect(),
            (_, false) => Vec::from_iter(at(last)),
        };
        let refusal = || recording.search().give_up_reason().unwrap_or_default().to_owned();
        Some(tables).filter(|tables| !tables.is_empty()).ok_or_else(refusal)
    }
}
