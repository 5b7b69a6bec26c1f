//! A table in which each row is an edge.

use wayfront_formats::{Found, Reading};
use wayfront_scene::{ReadError, parse_cost, quoted};
use wayfront_search::graph::Edge;
use wayfront_search::{Cost, NodeId};

use super::builder::Builder;
use super::estimates::Estimates;
use super::roles::{Roles, directions};
use super::sheet::{Record, Sheet};
use super::top::Top;
use super::words::Words;
use crate::notation::Text;
use crate::{Layout, Outcome, Preview, Role};

struct Edges {
    builder: Builder,
    estimates: Estimates,
    roles: Vec<Role>,
    is_directed: bool,
    /// Whether the column of directions has the codes of a GIS, such as FT.
    has_codes: bool,
}

impl Edges {
    fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    /// Our own export may have two names that differ only in their spelling.
    fn node(&mut self, name: &str) -> Outcome<NodeId> {
        match self.has(Role::Start) {
            true => self.builder.draft.node(name),
            false => self.builder.draft.node_as_meant(name),
        }
    }

    /// What it costs from the first end to the second, and back. `None` means that there is no way.
    fn costs(&self, record: &mut Record) -> Outcome<[Option<Cost>; 2]> {
        if self.has(Role::ReverseCost) {
            // So pgRouting closes a direction.
            let mut cost = |role| match record.text(role) {
                Some(cell) if cell.starts_with(['-', '−']) => Ok(None),
                _ => record.cost(role, "the cost"),
            };
            return Ok([cost(Role::Cost)?, cost(Role::ReverseCost)?]);
        }
        let cost = match record.cost(Role::Cost, "the cost")? {
            None if self.has(Role::Cost) => {
                return Err("this edge has no cost, and others have".to_owned());
            }
            cost => cost.map_or_else(|| parse_cost("the cost", "1"), Ok)?,
        };
        let told = record.text(Role::OneWay).map(|cell| {
            directions(cell, self.has_codes).ok_or_else(|| {
                format!("one-way must be yes or no, or FT, TF or B, not {}", quoted(cell))
            })
        });
        Ok(told.unwrap_or(Ok([true, !self.is_directed]))?.map(|is_open| is_open.then_some(cost)))
    }

    /// Says whether the row was one of data.
    fn add(&mut self, record: &mut Record) -> Outcome<bool> {
        for (end, role) in self.builder.ends.iter_mut().zip([Role::Start, Role::Goal]) {
            *end = end.take().or(record.name(role));
        }
        let has_own_h = self.has(Role::H) && record.text(Role::H).is_some();
        let [from, to] = match [Role::From, Role::To].map(|end| record.name(end)) {
            [Some(from), Some(to)] => [self.node(&from)?, self.node(&to)?],
            // Wayfront writes a node that has no edge so.
            [Some(alone), None]
                if (self.has(Role::Start) || has_own_h) && record.text(Role::Cost).is_none() =>
            {
                let node = self.node(&alone)?;
                self.estimates.add([node; 2], record);
                return self
                    .builder
                    .describe(node, record, [Role::FromX, Role::FromY, Role::FromH])
                    .map(|()| true);
            }
            [None, None] if has_own_h && record.text(Role::Name).is_some() => {
                self.estimates.add([0; 2], record);
                return Ok(true);
            }
            _ if record.row.filled().count() == 1 || record.is_total() => return Ok(false),
            _ => return Err("an edge needs both its ends, and a cell is empty".to_owned()),
        };
        self.builder.describe(from, record, [Role::FromX, Role::FromY, Role::FromH])?;
        self.builder.describe(to, record, [Role::ToX, Role::ToY, Role::ToH])?;
        self.estimates.add([from, to], record);
        let [there, back] = self.costs(record)?;
        let is_one_way = there != back;
        let there = there.map(|cost| Edge { from, to, cost, is_one_way });
        let back =
            back.filter(|_| is_one_way).map(|cost| Edge { from: to, to: from, cost, is_one_way });
        there
            .into_iter()
            .chain(back)
            .try_for_each(|edge| self.builder.draft.join(edge))
            .map(|()| true)
    }
}

fn fault(Sheet { top, roles, .. }: &Sheet, layout: &Layout) -> Option<String> {
    match () {
        _ if top.rows.is_empty() => Some("the table has no rows of edges".to_owned()),
        _ if layout.roles.is_none() && Roles::is_node_table(top) => {
            Some("this is a table of nodes; open it together with its list of edges".to_owned())
        }
        _ if roles.column(Role::From).and(roles.column(Role::To)).is_none() => {
            Some("an edge list needs a column for each end of an edge".to_owned())
        }
        _ => roles.doubt.clone(),
    }
}

/// `cost` is the column that was asked for.
pub(crate) fn read_edges(
    text: &Text,
    layout: &Layout,
    cost: Option<&str>,
    is_directed: Option<bool>,
    preview: &mut Preview,
) -> Result<Found, ReadError> {
    let top = Top::of(&text.content, layout.has_header);
    let roles = layout
        .roles
        .clone()
        .map_or_else(|| Roles::of_edges(&top, cost), |all| Roles::chosen(all, top.width));
    let mut sheet = Sheet::new(top, roles);
    preview.tables = vec![sheet.preview(&text.name, "edges")];
    let (Sheet { top, roles, .. }, line) =
        (&sheet, sheet.top.header.as_ref().map_or(1, |header| header.line));
    // A quote that is left open hides the rows, and is the better explanation.
    if let Some(fault) = fault(&sheet, layout) {
        return Err(top
            .dialect
            .rows(text.content.as_bytes())
            .find_map(Result::err)
            .unwrap_or(ReadError::new(line, fault)));
    }
    let is_code = |cell: &str| ["ft", "tf", "b"].contains(&&*cell.to_ascii_lowercase());
    let mut edges = Edges {
        builder: Builder::default(),
        estimates: Estimates::default(),
        roles: roles.all.clone(),
        is_directed: is_directed == Some(true),
        has_codes: roles.column(Role::OneWay).is_some_and(|column| top.cells(column).any(is_code)),
    };
    edges.builder.has_degrees =
        roles.column(Role::FromX).is_some_and(|column| Words::of(top.name(column)).is_degrees());
    let called = |role| roles.column(role).map(|column| top.called(column));
    let costs = match (called(Role::Cost), called(Role::ReverseCost)) {
        (Some(there), Some(back)) => format!("the columns {there} and {back}"),
        (Some(own), None) if top.header.is_some() => format!("the column {own}"),
        (own, _) => own.unwrap_or_default(),
    };
    let mut notes = Vec::from_iter(
        costs.is_empty().then(|| "No column is a cost, so each edge costs 1.".to_owned()),
    );
    notes.extend(top.doubt().filter(|_| layout.has_header.is_none()));
    notes.extend(roles.leftovers(top));
    sheet.read(&text.content, &mut notes, |record| edges.add(record))?;

    let Edges { mut builder, estimates, .. } = edges;
    notes.extend(estimates.apply(&mut builder.draft).into_iter().chain(builder.draft.lookalike()));
    builder.notes = notes;
    let named_ends = builder.ends.each_ref().map(Option::is_some);
    let opened = builder.finish().map_err(|cause| ReadError::new(line, cause))?;
    let mut found = Found::new(opened, Reading::Edges.name(), costs);
    found.named_ends = named_ends;
    Ok(found)
}
