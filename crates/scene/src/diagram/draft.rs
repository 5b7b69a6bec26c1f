//! A named graph in the making, and the checks that every source of one shares.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use wayfront_search::graph::{Edge, Place};
use wayfront_search::procedure::ENDLESS;
use wayfront_search::{Cost, NodeId, signed};

use super::{Diagram, Node, UNIT};
use crate::{CostFormat, grouped, quoted};

/// The most nodes in a named graph.
pub const MAX_NODES: usize = 1_200_000;
/// The most edges in a named graph.
pub const MAX_EDGES: usize = 3_000_000;
const MAX_NAME: usize = 100;
/// With these two, the f of weighted A* fits in 64 bits at any weight.
const MAX_COST: u64 = 1_000_000_000;
const MAX_TOTAL: u64 = 50 * MAX_COST;
const MAX_COORDINATE: f64 = 1e12;

/// As [`parse_edge_cost`], for a number that cannot be negative.
pub fn parse_cost(role: &str, text: &str) -> Result<Cost, String> {
    match parse_edge_cost(role, text)? {
        cost if signed(cost) < 0 => {
            Err(format!("{role} is negative, {}; it must be 0 or more", quoted(text.trim())))
        }
        cost => Ok(cost),
    }
}

/// Reads the cost of an edge, which `role` names in the message. It may be [negative](signed), and
/// may have a decimal comma.
pub fn parse_edge_cost(role: &str, text: &str) -> Result<Cost, String> {
    let (text, shown) = (text.trim(), quoted(text.trim()));
    let groups = text.split_once(',');
    if groups.is_some_and(|(whole, rest)| {
        whole.trim_start_matches(['-', '−']) != "0"
            && rest.len() == 3
            && rest.parse::<u16>().is_ok()
    }) {
        return Err(format!(
            "{role}, {shown}, could be thousands or a decimal; write it without the comma"
        ));
    }
    match crate::parse_number(&text.replace(',', ".").replace(['−', '–'], "-")) {
        Some(value) if value.abs() <= MAX_COST as f64 => {
            Ok((value * UNIT as f64).round() as i64 as Cost)
        }
        Some(value) if value.is_finite() => {
            Err(format!("{role} is {shown}, and the limit is {}", grouped(MAX_COST)))
        }
        _ => Err(format!("{role} must be a number, not {shown}")),
    }
}

/// Whether this is a way to write ∞.
pub fn is_infinity(text: &str) -> bool {
    ["∞", "inf", "infinity"].iter().any(|word| word.eq_ignore_ascii_case(text.trim()))
}

/// As [`parse_cost`], but an h may also be ∞, which says that the goal cannot be reached from there.
pub fn parse_estimate(role: &str, text: &str) -> Result<Cost, String> {
    if is_infinity(text) { Ok(ENDLESS) } else { parse_cost(role, text) }
}

/// A cost or an h in full, as it is read.
pub fn write_cost(cost: Cost) -> String {
    let value = CostFormat::new(UNIT, 0).value(cost);
    if value.is_finite() { value.to_string() } else { "∞".to_owned() }
}

fn checked_name(name: &str) -> Result<&str, String> {
    match name.trim() {
        "" => Err("a node needs a name".to_owned()),
        name if name.chars().nth(MAX_NAME).is_some() => {
            Err(format!("the name {} has more than {MAX_NAME} characters", quoted(name)))
        }
        name if name.contains(char::is_control) => {
            Err(format!("the name {} has a control character in it", quoted(name)))
        }
        name if name.contains(char::REPLACEMENT_CHARACTER) => Err(format!(
            "the name {} has a letter that is not in UTF-8; save the file as UTF-8",
            quoted(name)
        )),
        name => Ok(name),
    }
}

/// Nodes in the order of their first mention, and edges between them.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    ids: HashMap<String, NodeId>,
    /// Those with capitals or an unusual spelling, by their plain one; `None` where several share that.
    folded: HashMap<String, Option<NodeId>>,
    total: Cost,
}

/// One spelling for all that mean the same: 2 for 2.0, and é as one character.
fn plain_spelling(name: &str) -> String {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    match name.strip_suffix(".0") {
        Some(whole) if is_digits(whole) => whole.to_owned(),
        _ if name.is_ascii() => name.to_owned(),
        _ => name.nfc().collect(),
    }
}

impl Draft {
    /// How the error of [`check_table`](Self::check_table) begins.
    pub const TABLE_LACKS: &str = "the h table has no value for";

    /// A finished graph, to add to. `name` gives each node its new name, and no two may be alike.
    pub fn of<'a>(diagram: &'a Diagram, name: impl Fn(&'a str) -> &'a str) -> Result<Self, String> {
        let mut draft = Self::default();
        for node in diagram.nodes() {
            let id = draft.node(name(&node.name))?;
            let own = &mut draft.nodes[id as usize];
            (own.at, own.h) = (node.at, node.h);
        }
        diagram.edges().iter().try_for_each(|&edge| draft.join(edge))?;
        Ok(draft)
    }

    /// Refuses a graph that is too large, before it is made.
    pub fn check_size(nodes: u64, edges: u64) -> Result<(), String> {
        let counts = [(nodes, MAX_NODES as u64, "nodes"), (edges, MAX_EDGES as u64, "edges")];
        match counts.into_iter().find(|(count, most, _)| count > most) {
            Some((_, most, what)) => Err(format!("a graph has at most {} {what}", grouped(most))),
            None => Ok(()),
        }
    }

    /// Whether a node could be called this.
    pub fn is_name(name: &str) -> bool {
        checked_name(name).is_ok()
    }

    /// The nodes so far.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The node of this name, or else the only one that differs from it in letter case or spelling.
    pub fn find(&self, name: &str) -> Option<NodeId> {
        let name = name.trim();
        self.ids.get(name).copied().or_else(|| self.only_like(name))
    }

    fn only_like(&self, name: &str) -> Option<NodeId> {
        let folded = fold(name);
        match (self.ids.get(&folded), self.folded.get(&folded)) {
            (small, None) => small.copied(),
            (small, Some(only)) => only.filter(|_| small.is_none()),
        }
    }

    /// The node of exactly this name, which is added if it is new.
    pub fn node(&mut self, name: &str) -> Result<NodeId, String> {
        let name = checked_name(name)?;
        if let Some(&known) = self.ids.get(name) {
            return Ok(known);
        }
        Self::check_size(self.nodes.len() as u64 + 1, 0)?;
        let node = self.nodes.len() as NodeId;
        self.ids.insert(name.to_owned(), node);
        if let Some(folded) = Some(fold(name)).filter(|folded| folded != name) {
            self.folded.entry(folded).and_modify(|only| *only = None).or_insert(Some(node));
        }
        self.nodes.push(Node { name: name.to_owned(), at: None, h: None });
        Ok(node)
    }

    /// As [`node`](Self::node), but 2 and 2.0 are one node, and so are the two ways in which
    /// Unicode can write é. A node keeps its first spelling.
    pub fn node_as_meant(&mut self, name: &str) -> Result<NodeId, String> {
        let name = name.trim();
        let is_same = |&node: &NodeId| {
            plain_spelling(&self.nodes[node as usize].name) == plain_spelling(name)
        };
        match self.ids.get(name).copied().or_else(|| self.only_like(name).filter(is_same)) {
            Some(known) => Ok(known),
            None => self.node(name),
        }
    }

    /// Adds an edge between nodes of this draft.
    pub fn join(&mut self, edge: Edge) -> Result<(), String> {
        Self::check_size(0, self.edges.len() as u64 + 1)?;
        self.total = self.total.saturating_add(signed(edge.cost).unsigned_abs());
        if self.total > MAX_TOTAL * UNIT {
            return Err(format!("the costs add up to more than {}", grouped(MAX_TOTAL)));
        }
        self.edges.push(edge);
        Ok(())
    }

    /// Gives a node its h, which it must not have yet.
    pub fn estimate(&mut self, node: NodeId, h: Cost) -> Result<(), String> {
        let node = &mut self.nodes[node as usize];
        match node.h.replace(h) {
            Some(_) => Err(format!("the h of {} is given twice", quoted(&node.name))),
            None => Ok(()),
        }
    }

    /// Gives a node its place.
    pub fn place(&mut self, node: NodeId, at: Place) -> Result<(), String> {
        if !at.iter().all(|value| value.abs() <= MAX_COORDINATE) {
            return Err("a coordinate must be within ±1e12".to_owned());
        }
        // Adding zero turns −0 into 0, which is all that a link can hold.
        self.nodes[node as usize].at = Some(at.map(|value| value + 0.0));
        Ok(())
    }

    /// Says which nodes lack an h, if others have one.
    pub fn check_table(&self) -> Result<(), String> {
        let mut lacking = self.nodes.iter().filter(|node| node.h.is_none());
        let (first, more) = (lacking.next(), lacking.count());
        let Some(first) = first.filter(|_| more + 1 < self.nodes.len()) else { return Ok(()) };
        let others = if more > 0 { format!(", nor for {more} more") } else { String::new() };
        Err(format!("{} {}{others}", Self::TABLE_LACKS, quoted(&first.name)))
    }

    /// A note if two names differ only in letter case, since that may be a typing slip.
    pub fn lookalike(&self) -> Option<String> {
        let node = self
            .nodes
            .iter()
            .rfind(|node| !self.folded.is_empty() && self.only_like(&node.name).is_none())?;
        Some(format!(
            "{} differs from another name only in letter case, and is a node of its own.",
            quoted(&node.name)
        ))
    }

    /// Numbers the nodes in name order, by code point.
    pub fn finish(self) -> Result<Diagram, String> {
        self.check_table()?;
        if self.nodes.is_empty() {
            return Err("the graph has no nodes".to_owned());
        }
        drop((self.ids, self.folded));
        let mut nodes: Vec<(usize, Node)> = self.nodes.into_iter().enumerate().collect();
        wayfront_search::sort_by(&mut nodes, |(_, a), (_, b)| a.name.cmp(&b.name));
        let mut ids = vec![0; nodes.len()];
        for (id, &(drafted, _)) in (0..).zip(&nodes) {
            ids[drafted] = id;
        }
        let renumber =
            |edge: Edge| Edge { from: ids[edge.from as usize], to: ids[edge.to as usize], ..edge };
        let edges = self.edges.into_iter().map(renumber).collect();
        Ok(Diagram::new(nodes.into_iter().map(|(_, node)| node).collect(), edges))
    }
}

/// A name without its letter case. The Unicode tables for names as people type them are large.
pub(super) fn fold(name: &str) -> String {
    match cfg!(feature = "full") {
        true => plain_spelling(name).to_lowercase(),
        false => name.to_ascii_lowercase(),
    }
}
