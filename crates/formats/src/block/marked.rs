//! Adjacency lists whose marks could be mistaken: arrows that look like chains, and commas that look decimal.

use std::collections::HashSet;

use super::{Block, whole};
use crate::decision::Guess;
use crate::{Reading, Row, lines};

/// How a linked list ends.
const ENDS: [&str; 5] = ["null", "none", "nil", "/", "∅"];

/// `None` unless `cells` can cut up each line that is no remark, and no two begin with one node.
fn rows(text: &str, cells: impl Fn(&str) -> Option<Vec<&str>>) -> Option<Vec<Row>> {
    let mut heads = HashSet::new();
    let row = |(line, text)| {
        let cells = cells(text).filter(|cells| heads.insert(cells[0]))?;
        Some(Row { line, cells: cells.into_iter().map(str::to_owned).collect() })
    };
    lines(text).filter(|(_, text)| !text.starts_with('#')).map(row).collect()
}

/// `1  2,7  8,3`: a node, and each neighbour with its cost.
fn pairs(line: &str) -> Option<Vec<&str>> {
    let mut words = line.split_whitespace();
    let mut cells = vec![words.next()?];
    for word in words {
        cells.extend(<[&str; 2]>::from(word.split_once(',')?));
    }
    cells.iter().all(|cell| whole(cell).is_some()).then_some(cells)
}

/// `0 -> 1 -> 4 -> NULL`
fn linked(line: &str) -> Option<Vec<&str>> {
    let parts = line.split('→').flat_map(|part| part.split("->"));
    let mut cells: Vec<&str> = parts.map(str::trim).collect();
    let is_end =
        |cell: &&str| cell.is_empty() || ENDS.iter().any(|end| end.eq_ignore_ascii_case(cell));
    if cells.len() > 1 && cells.last().is_some_and(is_end) {
        cells.pop();
    }
    let is_name = |cell: &&str| !cell.is_empty() && cell.chars().all(char::is_alphanumeric);
    cells.iter().all(is_name).then_some(cells)
}

impl Block {
    /// The rows of such a list, and the readings that it fits.
    pub fn of_marked_list(text: &str) -> Option<(Self, Vec<Guess>)> {
        let guess = |reading| Guess { reading, is_plausible: true };
        let is_wide = |rows: &[Row], width| rows.iter().any(|row| row.cells.len() > width);
        if let Some(rows) = rows(text, pairs).filter(|rows| is_wide(rows, 3)) {
            return Some((Self::of_rows(rows), vec![guess(Reading::WeightedNeighbours)]));
        }
        let rows = rows(text, linked).filter(|rows| rows.len() > 2 && is_wide(rows, 2))?;
        let nodes: HashSet<&str> = rows.iter().flat_map(Row::filled).collect();
        // In a list, each node has a line. Chains seldom begin at more than a few.
        let readings = match nodes.len() - rows.len() {
            0 => [Reading::Neighbours, Reading::Edges],
            lacking if lacking <= rows.len() / 2 => [Reading::Edges, Reading::Neighbours],
            _ => return None,
        };
        Some((Self::of_rows(rows), readings.map(guess).into()))
    }
}
