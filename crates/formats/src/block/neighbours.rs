//! An adjacency list with no marks, as networkx writes it: each row is a node and then its neighbours.

use std::collections::HashSet;

use wayfront_scene::{Draft, ReadError, parse_cost};

use super::{Block, MAX_TITLE};
use crate::arcs::Arcs;
use crate::numbers::Style;
use crate::{Found, Hints, Reading, Row};

/// A row that begins with one of these is no node.
const KEYWORDS: [&str; 8] =
    ["start", "goal", "node", "edges", "from", "source", "directed", "undirected"];

fn is_numeral(cell: &str) -> bool {
    cell.replace(',', ".").parse::<f64>().is_ok_and(f64::is_finite)
}

/// Whether some rows could be part of such a list: each begins with another node.
pub(super) fn may_begin(rows: &[Row]) -> bool {
    rows.iter().map(|row| row.cell(0)).collect::<HashSet<_>>().len() == rows.len()
        && rows.iter().any(|row| row.cells.len() != rows[0].cells.len())
}

/// Where the list begins. No word of a title is a node.
fn first_row(block: &Block) -> usize {
    let is_title = |&(index, row): &(usize, &Row)| {
        let words: HashSet<&str> = row.filled().collect();
        let mut below = block.rows[index + 1..].iter().flat_map(Row::filled);
        row.filled().any(|word| word.len() > 3) && !below.any(|cell| words.contains(cell))
    };
    let titles = block.rows.iter().enumerate().take(MAX_TITLE).take_while(is_title).count();
    if titles == block.rows.len() { 0 } else { titles }
}

/// The reading that the rows fit, and whether it is likelier than that as a list of edges.
pub(super) fn guess(block: &Block) -> Option<(Reading, bool)> {
    let rows = &block.rows[first_row(block)..];
    let heads: HashSet<&str> = rows.iter().map(|row| row.cell(0)).collect();
    let is_marked = |cell: &str| {
        cell.contains([':', '=', '(', '>', '<', '→', '—', '{'])
            || cell.chars().all(|mark| "-–".contains(mark))
    };
    let is_typed = rows.iter().any(|row| {
        row.filled().any(is_marked)
            || KEYWORDS.contains(&row.cell(0))
            || row.cells.contains(&String::new())
    });
    if rows.len() < 2 || heads.len() < rows.len() || is_typed {
        return None;
    }
    let is_ragged = rows.iter().any(|row| row.cells.len() != rows[0].cells.len());
    let cells = || rows.iter().flat_map(|row| row.filled().enumerate());
    let are_nodes = |wanted: fn(usize) -> bool| {
        let known: HashSet<&str> =
            cells().filter(|(at, _)| *at < 2).map(|(_, cell)| cell).collect();
        let (all, found) =
            cells().filter(|(at, _)| wanted(*at)).fold((0, 0), |(all, found), (_, cell)| {
                (all + 1, found + usize::from(known.contains(cell)))
            });
        all > 0 && (2 * found >= all || is_ragged && found > 0)
    };
    let is_closed = cells().all(|(_, cell)| heads.contains(cell));
    if cells().all(|(_, cell)| is_numeral(cell)) {
        is_closed.then_some((Reading::Neighbours, is_ragged))
    } else if !cells().any(|(_, cell)| is_numeral(cell)) {
        (is_closed && is_ragged || are_nodes(|at| at > 1)).then_some((Reading::Neighbours, true))
    } else {
        let alternates = cells().all(|(at, cell)| is_numeral(cell) == (at > 0 && at % 2 == 0))
            && rows.iter().all(|row| row.cells.len() % 2 == 1);
        let is_list = are_nodes(|at| at > 1 && at % 2 == 1)
            || is_ragged && cells().all(|(_, cell)| is_numeral(cell) || heads.contains(cell));
        (alternates && is_list).then_some((Reading::WeightedNeighbours, true))
    }
}

pub(super) fn read(block: &Block, reading: Reading, hints: &Hints) -> Result<Found, ReadError> {
    let (first, has_costs) = (first_row(block), reading == Reading::WeightedNeighbours);
    let rows = &block.rows[first..];
    let costs = rows.iter().flat_map(|row| row.filled().skip(2).step_by(2));
    let mut style = Style::of(costs, block.has_semicolons);
    let (mut draft, mut arcs) = (Draft::default(), Arcs::default());
    for row in rows {
        let mut add = || {
            let mut cells = row.filled();
            let from = draft.node_as_meant(cells.next().unwrap_or_default())?;
            while let Some(name) = cells.next() {
                let cost = match has_costs {
                    true => style
                        .cost("the cost", cells.next().ok_or("the last neighbour has no cost")?)?,
                    false => parse_cost("", "1")?,
                };
                arcs.add([from, draft.node_as_meant(name)?], cost)?;
            }
            Ok::<_, String>(())
        };
        add().map_err(|cause| ReadError::new(row.line, cause))?;
    }
    // networkx lists a two-way edge once. A list that has one twice gives the ways out of each node.
    let is_directed = hints.is_directed.unwrap_or_else(|| arcs.has_pair());
    let mut notes = Vec::from_iter(block.skipped(first..block.rows.len()));
    if hints.is_directed.is_none() && !is_directed {
        notes.push("Each line was read as a node and its neighbours, with two-way edges. If they are one-way, say so (--directed).".to_owned());
    }
    let costs = if has_costs { "the number after each neighbour" } else { "" };
    arcs.join_lists(&mut draft, is_directed, hints.is_directed.is_some())
        .and_then(|()| Found::of_draft(draft, notes, Reading::Neighbours.name(), costs))
        .map_err(|cause| block.fault(cause))
}
