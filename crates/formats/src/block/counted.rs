//! A list of edges under its counts, as programming contests and Sedgewick's books have it.

use std::collections::HashSet;

use wayfront_scene::{Draft, ReadError, counted, parse_cost, quoted};
use wayfront_search::graph::Edge;

use super::{Block, MAX_TITLE, whole};
use crate::numbers::{Style, is_number};
use crate::{Found, Hints, Numbering, Reading, Row, edges};

pub(super) struct Counts<'a> {
    /// Where they stand.
    index: usize,
    /// The nodes, the edges, and perhaps the start and the goal.
    numbers: Vec<usize>,
    /// Whether each has a line of its own.
    is_sedgewick: bool,
    below: &'a [Row],
}

impl<'a> Counts<'a> {
    pub fn of(block: &'a Block) -> Option<Self> {
        let numbers =
            |row: &Row| row.cells.iter().map(|cell| whole(cell)).collect::<Option<Vec<_>>>();
        let index =
            block.rows.iter().take(MAX_TITLE).position(|row| row.filled().any(is_number))?;
        let mut all = numbers(&block.rows[index]).filter(|all| all.len() <= 4 && all[0] > 0)?;
        let second = block.rows.get(index + 1).and_then(numbers);
        let second = second.filter(|second| all.len() == 1 && second.len() == 1);
        let is_sedgewick = second.is_some();
        all.extend(second.into_iter().flatten());
        let below = &block.rows[index + 1 + usize::from(is_sedgewick)..];
        let is_edges = below.first().is_some_and(|row| (2..=3).contains(&row.cells.len()));
        is_edges.then_some(Self { index, numbers: all, is_sedgewick, below })
    }

    fn width(&self) -> usize {
        self.below[0].cells.len()
    }

    /// Whether the counts have the shape of an edge, so that they could be one.
    pub fn is_like_edge(&self) -> bool {
        !self.is_sedgewick && self.numbers.len() == self.width()
    }

    /// The rows of edges. A query may follow them.
    fn edges(&self) -> &'a [Row] {
        let alike = self.below.iter().rposition(|row| row.cells.len() >= self.width());
        let rows = &self.below[..alike.map_or(0, |last| last + 1)];
        match self.numbers.get(1) {
            Some(&count) if self.width() == 2 && rows.len() == count + 1 => &rows[..count],
            _ => rows,
        }
    }

    pub fn has_query(&self) -> bool {
        self.edges().len() < self.below.len()
    }

    pub fn has_costs(&self) -> bool {
        self.width() == 3
    }

    fn names(&self) -> HashSet<&'a str> {
        self.edges().iter().flat_map(|row| [row.cell(0), row.cell(1)]).collect()
    }

    /// Why the counts do not agree with the rows, if they do not.
    pub fn mismatch(&self) -> Option<String> {
        let (names, rows) = (self.names(), self.edges().len());
        let highest = names.iter().filter_map(|name| whole(name)).max().unwrap_or(0);
        let holds = |nodes: usize| {
            names.len() <= nodes && highest + usize::from(names.contains("0")) <= nodes
        };
        match self.numbers[..] {
            [only] if only == rows || holds(only) && only <= 2 * names.len() => None,
            [only] => Some(format!("{only} is the number neither of the nodes nor of the edges")),
            // Some files list a two-way edge twice.
            [_, edges, ..] if edges != rows && (2 * edges != rows || self.is_like_edge()) => Some(
                format!("this line says {}, and {rows} follow it", counted(edges as u64, "edge")),
            ),
            [nodes, ..] if !holds(nodes) => Some(format!(
                "this line says {}, and the edges have more",
                counted(nodes as u64, "node")
            )),
            _ => None,
        }
    }

    pub fn is_single(&self) -> bool {
        self.numbers.len() == 1
    }

    fn graph(&self, block: &Block, hints: &Hints, is_one_way: bool) -> Result<Found, ReadError> {
        let (rows, mut draft) = (self.edges(), Draft::default());
        let mut style = Style::of(rows.iter().map(|row| row.cell(2)), block.has_semicolons);
        for row in rows {
            let mut add = || {
                if row.filled().count() != self.width() {
                    let cells = counted(row.filled().count() as u64, "value");
                    return Err(format!(
                        "this edge has {cells}, and the first has {}",
                        self.width()
                    ));
                }
                let (from, to) =
                    (draft.node_as_meant(row.cell(0))?, draft.node_as_meant(row.cell(1))?);
                let cost = match self.has_costs() {
                    true => style.cost("the cost", row.cell(2))?,
                    false => parse_cost("", "1")?,
                };
                draft.join(Edge { from, to, cost, is_one_way })
            };
            add().map_err(|cause| ReadError::new(row.line, cause))?;
        }
        let fault = |cause| ReadError::new(block.rows[self.index].line, cause);
        self.add_loose_nodes(&mut draft, hints).map_err(fault)?;

        let after = &self.below[rows.len()..];
        let ends: Vec<String> = match after {
            [query] => query.cells.clone(),
            _ => self.numbers.iter().skip(2).map(usize::to_string).collect(),
        };
        let ends = Some(ends).filter(|ends| ends.iter().all(|end| draft.find(end).is_some()));
        let ends = ends.unwrap_or_default();
        let used =
            block.rows.len() - if after.len() == 1 && !ends.is_empty() { 0 } else { after.len() };
        let mut notes = Vec::from_iter(block.skipped(self.index..used));
        notes.extend((!ends.is_empty()).then(|| {
            let role = if ends.len() == 1 { "start" } else { "start and the goal" };
            format!("{} was read as the {role}.", quoted(&ends.join(" ")))
        }));
        if !is_one_way && hints.is_directed.is_none() {
            notes.push("Such a file does not say whether its graph is directed. The edges are two-way; if they are one-way, say so (--directed).".to_owned());
        }
        let costs = if self.has_costs() { "the third column" } else { "" };
        let mut found =
            Found::of_draft(draft, notes, Reading::Counted.name(), costs).map_err(fault)?;
        let ends = [0, 1].map(|end| ends.get(end).map(String::as_str));
        found.named_ends = ends.map(|end| end.is_some());
        crate::set_ends(&mut found.opened.scene, ends).map_err(fault)?;
        Ok(found)
    }

    /// The count of nodes includes those that no edge mentions.
    fn add_loose_nodes(&self, draft: &mut Draft, hints: &Hints) -> Result<(), String> {
        let (count, ids) = (self.numbers[0], || draft.nodes().iter().map(|node| whole(&node.name)));
        let Some(ids) = ids().collect::<Option<Vec<_>>>() else { return Ok(()) };
        if self.is_single() && count == self.edges().len() {
            return Ok(());
        }
        let usual = if self.is_sedgewick { Numbering::FromZero } else { Numbering::FromOne };
        let numbering = match () {
            _ if ids.contains(&0) => Numbering::FromZero,
            _ if ids.contains(&count) => Numbering::FromOne,
            _ => hints.numbering().filter(|&asked| asked != Numbering::Letters).unwrap_or(usual),
        };
        Draft::check_size(count as u64, 0)?;
        (0..count).try_for_each(|index| draft.node_as_meant(&numbering.name(index)).map(drop))
    }
}

/// Whether the first rows of a long list could be counts and edges.
pub(super) fn may_begin(block: &Block) -> bool {
    Counts::of(block)
        .is_some_and(|counts| !counts.is_like_edge() || counts.numbers[1] >= counts.below.len())
}

pub(super) fn read(block: &Block, hints: &Hints) -> Result<Found, ReadError> {
    let counts = Counts::of(block).ok_or_else(|| {
        block.fault(
            "the first line must be the number of nodes and the number of edges, such as 5 7",
        )
    })?;
    if let Some(cause) = counts.mismatch() {
        return Err(ReadError::new(block.rows[counts.index].line, cause));
    }
    edges::read("", hints, &mut |way| counts.graph(block, hints, way == Some(true)))
}
