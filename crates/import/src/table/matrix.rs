//! An adjacency matrix: the nodes along the top and down the side, and a cost wherever two are joined.

use std::collections::{HashMap, HashSet};

use wayfront_formats::{Row, unguarded};
use wayfront_scene::{Draft, quoted};
use wayfront_search::graph::Edge;

use super::top::Top;
use crate::input::Source;
use crate::numbers::Style;
use crate::{Outcome, at};

const NO_EDGE: [&str; 8] = ["", "0", "-", "–", "x", "∞", "inf", "infinity"];

/// Numbers from 1 in place of names, on line 0, if the table is square with zeros down its diagonal.
fn numbers(top: &Top) -> Option<Row> {
    let is_square = top.header.is_none() && top.width > 2 && top.rows.len() == top.width;
    let is_hollow =
        top.rows.iter().enumerate().all(|(index, row)| row.cell(index).parse() == Ok(0.0));
    let cells = (0..=top.width).map(|number| number.to_string());
    (is_square && is_hollow).then(|| Row { line: 0, cells: cells.collect() })
}

/// The row of names, if the rows below begin with the same names.
pub(super) fn names(top: &Top) -> Option<Row> {
    let all: Vec<&Row> = top.titles.iter().chain(&top.header).chain(&top.rows).collect();
    let is_names = |index: &usize| {
        let (names, below) = (all[*index].cells.get(1..).unwrap_or_default(), &all[index + 1..]);
        // Three columns whose first rows chain, as 1 2 3 over 2 … and 3 …, are an edge list.
        let is_square = below.len() == names.len()
            && (names.len() > 3 || all[*index].cell(0).parse::<f64>().is_err())
            || names.len() > 20;
        let sides: HashSet<&str> = below.iter().take(names.len()).map(|row| row.cell(0)).collect();
        is_square
            && names.len().min(below.len()) > 1
            && names.iter().filter(|name| sides.contains(name.as_str())).count()
                == names.len().min(below.len())
    };
    let named = (0..all.len().min(top.titles.len() + 2)).find(is_names);
    named.map(|index| all[index].clone()).or_else(|| numbers(top))
}

pub(super) fn read(
    source: Source,
    top: &Top,
    names: &Row,
    is_directed: Option<bool>,
    draft: &mut Draft,
) -> Outcome<String> {
    let nodes = names.cells[1..]
        .iter()
        .map(|name| draft.node(&unguarded(name)))
        .collect::<Outcome<Vec<_>>>()
        .map_err(|cause| at(names.line, cause))?;
    let mut style = Style::of(
        top.rows.iter().flat_map(|row| row.filled().skip(1)),
        top.dialect.separator == b';',
    );
    let mut arcs = Vec::new();
    let first = top.rows.first().filter(|_| names.line == 0).map_or(names.line + 1, |row| row.line);
    let rows =
        top.dialect.rows(source.text()).filter(|row| !matches!(row, Ok(row) if row.line < first));
    for (number, row) in (1..).zip(rows) {
        let mut row = row.map_err(|error| error.to_string())?;
        if names.line == 0 {
            row.cells.insert(0, format!("{number}"));
        }
        let from =
            draft.find(&unguarded(row.cell(0))).filter(|_| row.cells.len() <= names.cells.len());
        let from = from.ok_or_else(|| {
            at(
                row.line,
                format!("the row of {} does not fit the names along the top", quoted(row.cell(0))),
            )
        })?;
        for (&to, cell) in nodes
            .iter()
            .zip(&row.cells[1..])
            .filter(|(_, cell)| !NO_EDGE.contains(&&*cell.to_lowercase()))
        {
            Draft::check_size(0, arcs.len() as u64 / 2)?;
            let cost = style.cost("the cost", cell).map_err(|cause| at(row.line, cause))?;
            arcs.extend((cost > 0).then_some(([from, to], cost)));
        }
    }
    let costs: HashMap<_, _> = arcs.iter().copied().collect();
    let is_triangle = arcs.iter().all(|([from, to], _)| from <= to)
        || arcs.iter().all(|([from, to], _)| from >= to);
    let is_half = is_triangle && is_directed != Some(true);
    for ([from, to], cost) in arcs {
        let is_mutual = costs.get(&[to, from]) == Some(&cost);
        if from <= to || !is_mutual {
            draft.join(Edge { from, to, cost, is_one_way: !is_mutual && !is_half })?;
        }
    }
    let ways = if is_half {
        "Only half is filled in, so the edges are two-way."
    } else {
        "Each leads from its row to its column."
    };
    Ok(format!("The table was read as a matrix, in which 0 is no edge. {ways}"))
}
