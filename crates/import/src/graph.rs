//! What DOT, GraphML and Mermaid share: nodes with ids and labels, and edges whose cost is some attribute.

use std::collections::HashSet;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use wayfront_formats::{Found, Style, is_number};
use wayfront_scene::{
    Draft, MAX_EDGES, Opened, Scene, counted, grouped, parse_cost, parse_estimate, quoted,
};
use wayfront_search::graph::{Edge, Place};
use wayfront_search::{Cost, NodeId};

use crate::{Choices, Imported, Outcome, Preview, at};

/// The attributes that are taken for a cost unasked, the likeliest first.
const COSTS: [&str; 8] =
    ["cost", "label", "weight", "length", "distance", "dist", "time", "xlabel"];
/// Of attributes that hold numbers.
const MAX_COLUMNS: usize = 200;

#[derive(Clone, Default)]
pub(crate) struct Node {
    pub line: usize,
    pub label: Option<String>,
    /// With y down.
    pub at: Option<Place>,
    pub h: Option<Cost>,
}

/// One attribute of the edges.
#[derive(Default)]
struct Column {
    /// By edge.
    values: FxHashMap<u32, Cost>,
    style: Style,
    /// The first number that cannot be a cost. It matters only if the column is chosen.
    fault: Option<String>,
}

#[derive(Default)]
pub(crate) struct Graph {
    /// By id.
    pub nodes: IndexMap<String, Node>,
    pub title: String,
    /// The ids of the start and the goal, if the file names them.
    pub ends: [Option<String>; 2],
    pub notes: Vec<String>,
    /// Whether a weight is likelier to be the cost than a label is. In DOT it only steers the layout.
    pub trusts_weights: bool,
    /// The index of each node whose id has accents, by its composed form.
    composed: FxHashMap<String, NodeId>,
    edges: Vec<Edge>,
    columns: IndexMap<String, Column>,
}

impl Node {
    pub fn estimate(&mut self, text: &str) -> Outcome<()> {
        self.h = Some(parse_estimate("h", text)?);
        Ok(())
    }
}

impl Graph {
    /// The node of this id, and whether it is new.
    pub fn node(&mut self, id: &str, line: usize) -> Outcome<(NodeId, bool)> {
        if let Some(known) = self.nodes.get_index_of(id) {
            return Ok((known as NodeId, false));
        }
        Draft::check_size(self.nodes.len() as u64 + 1, 0)?;
        let next = self.nodes.len() as NodeId;
        // A file that names its ends is our own, in which each spelling is a node.
        if !id.is_ascii() && self.ends[0].is_none() {
            let first = *self.composed.entry(id.nfc().collect()).or_insert(next);
            if first != next {
                return Ok((first, false));
            }
        }
        self.nodes.insert(id.to_owned(), Node { line, ..Node::default() });
        Ok((self.nodes.len() as NodeId - 1, true))
    }

    /// Returns the edge's number.
    pub fn edge(&mut self, [from, to]: [NodeId; 2], is_one_way: bool) -> Outcome<u32> {
        Draft::check_size(0, self.edges.len() as u64 + 1)?;
        self.edges.push(Edge { from, to, cost: 0, is_one_way });
        Ok(self.edges.len() as u32 - 1)
    }

    /// An edge with an arrowhead at each end or not. With two or with none it is two-way.
    pub fn drawn_edge(&mut self, ends: [NodeId; 2], heads: [bool; 2]) -> Outcome<u32> {
        let edge = self.edge(ends, false)?;
        self.redraw(edge, ends, heads);
        Ok(edge)
    }

    pub fn redraw(&mut self, edge: u32, ends: [NodeId; 2], heads: [bool; 2]) {
        let [from, to] = if heads == [true, false] { [ends[1], ends[0]] } else { ends };
        self.edges[edge as usize] = Edge { from, to, cost: 0, is_one_way: heads[0] != heads[1] };
    }

    /// Gives an edge an attribute. Only numbers are kept.
    pub fn attribute(&mut self, edge: u32, name: &str, value: &str, line: usize) {
        if !is_number(value)
            || self.columns.len() == MAX_COLUMNS && !self.columns.contains_key(name)
        {
            return;
        }
        let index = self
            .columns
            .get_index_of(name)
            .unwrap_or_else(|| self.columns.insert_full(name.to_owned(), Column::default()).0);
        let column = &mut self.columns[index];
        let cost = column.style.cost("the cost", value.trim());
        column.fault =
            column.fault.take().or_else(|| cost.as_ref().err().map(|cause| at(line, cause)));
        column.values.insert(edge, cost.unwrap_or_default());
    }

    /// The likely costs first: those that most edges have, and of those the likeliest by name.
    fn ranked(&self) -> Vec<(&str, bool)> {
        let usual = |name: &str| COSTS.iter().position(|known| known.eq_ignore_ascii_case(name));
        // Beside any of those, DOT's `len` only steers the layout.
        let has_usual = self.columns.keys().any(|name| usual(name).is_some());
        let rank = |name: &str| usual(name).or((name == "len" && !has_usual).then_some(0));
        let mut columns: Vec<(&String, &Column)> = self.columns.iter().collect();
        // Gephi gives every edge a weight of 1, unless it is told another.
        let one = parse_cost("", "1").ok();
        let is_set = |column: &Column| column.values.values().any(|&cost| Some(cost) != one);
        let weights = columns.iter().find(|(name, _)| name.eq_ignore_ascii_case("weight"));
        let outranks = weights.filter(|_| self.trusts_weights).map(|(_, column)| is_set(column));
        columns.sort_by_key(|(name, column)| {
            let is_outranked = match outranks {
                Some(is_set) => name.eq_ignore_ascii_case(if is_set { "label" } else { "weight" }),
                None => false,
            };
            (
                rank(name).is_none(),
                MAX_EDGES.saturating_sub(column.values.len()),
                is_outranked,
                rank(name),
            )
        });
        columns.into_iter().map(|(name, _)| (name.as_str(), rank(name).is_some())).collect()
    }

    /// The name of the attribute to take, if any.
    fn choose(
        &self,
        asked: Option<&str>,
        notes: &mut Vec<String>,
        preview: &mut Preview,
    ) -> Outcome<Option<String>> {
        let ranked = self.ranked();
        let listed = |names: &[(&str, bool)]| {
            names.iter().take(8).map(|(name, _)| quoted(name)).collect::<Vec<_>>().join(", ")
        };
        if let Some(asked) = asked {
            let found = ranked
                .iter()
                .find(|(name, _)| *name == asked)
                .or_else(|| ranked.iter().find(|(name, _)| name.eq_ignore_ascii_case(asked)));
            let others = if ranked.is_empty() {
                String::new()
            } else {
                format!("; they have {}", listed(&ranked))
            };
            let (name, _) = found
                .ok_or_else(|| format!("no edge has a number called {}{others}", quoted(asked)))?;
            return Ok(Some((*name).to_owned()));
        }
        let Some(&(first, true)) = ranked.first() else {
            let offer = if ranked.is_empty() {
                String::new()
            } else {
                format!(" They have {}, which --cost can pick.", listed(&ranked))
            };
            let names = ranked.iter().take(4).map(|(name, _)| (*name).to_owned());
            preview.costs =
                [String::new()].into_iter().filter(|_| !ranked.is_empty()).chain(names).collect();
            notes.extend(
                (!self.edges.is_empty())
                    .then(|| format!("The edges have no cost, so each costs 1.{offer}")),
            );
            return Ok(None);
        };
        let differs = |&&(name, is_likely): &&(&str, bool)| {
            is_likely && self.columns[name].values != self.columns[first].values
        };
        let rivals: Vec<(&str, bool)> = ranked.iter().filter(differs).copied().collect();
        if !rivals.is_empty() {
            preview.costs = [first]
                .into_iter()
                .chain(rivals.iter().map(|rival| rival.0))
                .map(str::to_owned)
                .collect();
            notes.push(format!(
                "The cost is {}. The edges also have {}, which --cost can pick.",
                quoted(first),
                listed(&rivals)
            ));
        }
        Ok(Some(first.to_owned()))
    }

    /// Returns where the costs are from.
    fn price(&mut self, choices: &Choices, preview: &mut Preview) -> Outcome<String> {
        let mut notes = Vec::new();
        let name = self.choose(choices.cost.as_deref(), &mut notes, preview)?;
        self.notes.extend(notes);
        let one = parse_cost("", "1")?;
        self.edges.iter_mut().for_each(|edge| edge.cost = one);
        let Some((name, column)) = name.and_then(|name| self.columns.swap_remove_entry(&name))
        else {
            return Ok(String::new());
        };
        column.fault.map_or(Ok(()), Err)?;
        column.values.iter().for_each(|(&edge, &cost)| self.edges[edge as usize].cost = cost);
        let lacking = self.edges.len().saturating_sub(column.values.len()) as u64;
        if lacking > 0 {
            let all = counted(self.edges.len() as u64, "edge");
            self.notes.push(format!(
                "Of {all}, {} had no number as {}, and each of those costs 1.",
                grouped(lacking),
                quoted(&name)
            ));
        }
        Ok(format!("each edge’s {}", quoted(&name)))
    }

    /// Each node's label, or else its id, if no two are then alike.
    fn labels(&self) -> Option<Vec<&str>> {
        let labels = self.nodes.iter().map(|(id, node)| {
            node.label.as_deref().filter(|label| Draft::is_name(label)).unwrap_or(id).trim()
        });
        let labels: Vec<&str> = labels.collect();
        (labels.iter().collect::<HashSet<_>>().len() == labels.len()).then_some(labels)
    }

    pub fn finish(
        mut self,
        form: &'static str,
        choices: &Choices,
        preview: &mut Preview,
    ) -> Outcome<Imported> {
        let costs = self.price(choices, preview)?;
        let ids: Vec<&str> = self.nodes.keys().map(String::as_str).collect();
        let labels =
            self.nodes.values().any(|node| node.label.is_some()).then(|| self.labels()).flatten();
        let (names, others) = match labels {
            Some(labels) if choices.has_labels == Some(true) => (labels, ids),
            labels => (ids, labels.unwrap_or_default()),
        };
        let mut draft = Draft::default();
        for ((index, name), node) in (0..).zip(&names).zip(self.nodes.values()) {
            let mut add = || {
                if draft.node(name)? != index {
                    return Err(format!(
                        "two nodes differ only in the spaces around {}",
                        quoted(name.trim())
                    ));
                }
                node.at.iter().try_for_each(|&place| draft.place(index, place))?;
                node.h.iter().try_for_each(|&h| draft.estimate(index, h))
            };
            add().map_err(|cause| at(node.line, cause))?;
        }
        let is_directed = choices.is_directed == Some(true);
        self.edges.iter().try_for_each(|&edge| {
            draft.join(Edge { is_one_way: edge.is_one_way || is_directed, ..edge })
        })?;

        let mut scene = Scene::new(draft.finish()?);
        let [start, goal] =
            self.ends.each_ref().map(|id| Some(names[self.nodes.get_index_of(id.as_ref()?)?]));
        scene.set_ends([start, goal])?;
        scene.title = self.title.chars().filter(|letter| !letter.is_control()).take(200).collect();
        let aliases = others.iter().zip(&names).filter(|(other, name)| other != name);
        let aliases =
            aliases.map(|(other, name)| ((*other).to_owned(), (*name).to_owned())).collect();
        Ok(Imported {
            aliases,
            ..Found::new(Opened { scene, notes: self.notes }, form, costs).into()
        })
    }
}
