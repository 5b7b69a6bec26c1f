//! The tables that have a row for each node: label boxes, and the times of a depth-first forest.

use wayfront_search::NodeId;
use wayfront_search::procedure::{ENDLESS, EdgeKind};

use super::{Cell, ExamTable, Heading, TableKind, TableRow, some_of};
use crate::words::Explainer;
use crate::{LabelBox, halos};

/// More edges of one kind are not named.
const MOST_NAMED: usize = 40;

fn table(
    explainer: &Explainer,
    (kind, names, key): (TableKind, [&str; 3], &str),
    most: usize,
    cells: &dyn Fn(NodeId) -> [Cell; 3],
) -> Option<ExamTable> {
    let (scene, past) = (explainer.scene, explainer.past);
    let all = scene.map.diagram()?.natural_order();
    let row = |node| TableRow {
        heading: explainer.heading(node),
        step: past.step(),
        cells: cells(node).into(),
    };
    let rows = some_of(&all, past.current().as_slice(), most.min(all.len()))
        .into_iter()
        .map(row)
        .collect();
    let columns = names.map(|name| Heading { text: name.to_owned(), node: None });
    let mut corner = scene.worded("{node}");
    corner[..1].make_ascii_uppercase();
    Some(ExamTable::new(kind, corner, columns.into(), rows, scene.worded(key)))
}

pub(super) fn boxes(explainer: &Explainer, most: usize) -> Option<ExamTable> {
    let names = ["Order of labelling", "Final label", "Working values"];
    let key =
        "A working value is written down each time that a cheaper path to its {node} is found.";
    table(explainer, (TableKind::Boxes, names, key), most, &|node| {
        let LabelBox { order, label, working } =
            LabelBox::new(explainer.past, explainer.scene.map.cost_format(), node);
        [order, label, working.join(", ")].map(|value| Cell { value, ..Cell::default() })
    })
}

pub(super) fn times(explainer: &Explainer, most: usize) -> Option<ExamTable> {
    let (map, past) = (&explainer.scene.map, explainer.past);
    let names = ["Discovered", "Finished", "Predecessor"];
    let key = "The time goes up by 1 whenever a {node} is discovered or finished.";
    let table = table(explainer, (TableKind::Times, names, key), most, &|node| {
        let Some(state) = past.state(node) else { return Default::default() };
        let [discovered, finished] = [state.g, state.h].map(|time| Cell {
            value: if time < ENDLESS { map.cost_format().text(time) } else { String::new() },
            is_changed: map.cost_format().value(time) == f64::from(past.step()),
            ..Cell::default()
        });
        let value = state.parent.map_or("–".to_owned(), |parent| explainer.name(parent));
        [discovered, finished, Cell { value, ..Cell::default() }]
    })?;
    let (kinds, edges) = (past.workings()?.kinds.as_ref()?, map.diagram()?.edges());
    let of_kind = |kind: EdgeKind| {
        let those = (0..)
            .zip(edges)
            .filter(|&(place, _)| kinds.get(place) == Some(kind))
            .take(MOST_NAMED + 1);
        let mut names: Vec<String> = those
            .map(|(_, edge)| {
                [edge.from, edge.to].map(|end| map.name(end)).join(if edge.is_one_way {
                    "→"
                } else {
                    "–"
                })
            })
            .collect();
        names.iter_mut().skip(MOST_NAMED).for_each(|name| *name = "and more".to_owned());
        (!names.is_empty())
            .then(|| format!("The {} edges: {}.", halos::of_kind(kind)[0], names.join(", ")))
    };
    let said: Vec<String> = [EdgeKind::Back, EdgeKind::Forward, EdgeKind::Cross]
        .into_iter()
        .filter_map(of_kind)
        .collect();
    Some(ExamTable { note: said.join(" "), ..table })
}
