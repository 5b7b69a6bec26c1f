//! The shapes in which programs keep a graph: a dict of neighbours, a list of them, or a list of edges.

use std::collections::{HashMap, HashSet};

use wayfront_scene::{Draft, ReadError, parse_cost, parse_edge_cost, quoted};
use wayfront_search::graph::Edge;
use wayfront_search::{Cost, NodeId};

use super::value::{Data, Value};
use crate::arcs::Arcs;
use crate::{Found, Hints, Reading};

/// The keys of a dict that describes an edge, the likeliest first.
pub(super) const COSTS: [&str; 9] =
    ["cost", "weight", "length", "distance", "dist", "w", "time", "value", "label"];
const FROM: [&str; 7] = ["source", "from", "node1", "src", "u", "start", "a"];
const TO: [&str; 13] = [
    "target",
    "node2",
    "to",
    "dst",
    "dest",
    "destination",
    "v",
    "end",
    "b",
    "node",
    "neighbor",
    "neighbour",
    "vertex",
];
const NAMES: [&str; 3] = ["id", "name", "label"];
const NEIGHBOURS: [&str; 6] = ["neighbors", "neighbours", "edges", "adj", "children", "successors"];

/// A node's name. A tuple such as (0, 1) is one too.
pub(super) fn name(value: &Value) -> Result<String, ReadError> {
    let parts = |items: &[Value]| {
        items.iter().map(|item| item.scalar().map(str::to_owned)).collect::<Option<Vec<_>>>()
    };
    let name = match &value.data {
        Data::List(items) => parts(items).map(|parts| format!("({})", parts.join(", "))),
        Data::Dict(_) => value.get(&NAMES).and_then(Value::scalar).map(str::to_owned),
        _ => value.scalar().map(str::to_owned),
    };
    name.ok_or_else(|| value.fault("a node’s name must be a string or a number"))
}

/// The cost among the attributes of an edge, if there is one.
pub(crate) fn cost_in(attributes: &Value) -> Result<Option<&Value>, ReadError> {
    let Some(entries) = attributes.entries() else { return Ok(Some(attributes)) };
    let known = COSTS.iter().filter_map(|key| attributes.get(&[key]));
    let is_taken = |key: &Value| {
        key.scalar().is_some_and(|key| {
            FROM.iter().chain(&TO).chain(&NAMES).chain(&["key"]).any(|taken| *taken == key)
        })
    };
    let mut numbers = entries.iter().filter(|(key, value)| value.is_number() && !is_taken(key));
    match (
        known.clone().find(|value| value.scalar().is_some_and(crate::is_number)),
        numbers.next(),
        numbers.next(),
    ) {
        (Some(cost), ..) | (None, Some((_, cost)), None) => Ok(Some(cost)),
        (None, None, _) => Ok(attributes.get(&COSTS[..2])),
        _ => {
            Err(attributes
                .fault("an edge has several numbers; call the one that is its cost “weight”"))
        }
    }
}

/// Edges before it is known whether they all have costs.
#[derive(Default)]
pub(super) struct Builder {
    pub draft: Draft,
    /// Each with its line.
    edges: Vec<(usize, [NodeId; 2], Option<Cost>)>,
    /// Whether each pair in the lists could as well have its cost first.
    has_doubtful_pairs: bool,
}

impl Builder {
    pub fn node(&mut self, value: &Value) -> Result<NodeId, ReadError> {
        self.draft.node_as_meant(&name(value)?).map_err(|cause| value.fault(cause))
    }

    /// An edge of infinite cost, or of none, is no edge.
    fn add(&mut self, from: NodeId, to: &Value, cost: Option<&Value>) -> Result<(), ReadError> {
        let ends = [from, self.node(to)?];
        let cost = match cost.map(cost_in).transpose()?.flatten() {
            Some(cost) if cost.is_none() || cost.scalar() == Some("inf") => return Ok(()),
            Some(cost) => {
                let text = cost.scalar().ok_or_else(|| cost.fault("a cost must be one number"))?;
                Some(parse_edge_cost("the cost", text).map_err(|cause| cost.fault(cause))?)
            }
            None => None,
        };
        Draft::check_size(0, self.edges.len() as u64 / 2).map_err(|cause| to.fault(cause))?;
        self.edges.push((to.line, ends, cost));
        Ok(())
    }

    /// `(u, v)`, `(u, v, cost)`, `(u, v, {…})` or `{"from": u, "to": v, …}`.
    pub fn edge(&mut self, edge: &Value) -> Result<(), ReadError> {
        let (from, to, cost) = match (edge.items(), edge.get(&FROM), edge.get(&TO)) {
            (Some([from, to]), ..) => (from, to, None),
            // As Kruskal's algorithm wants them.
            (Some([cost, from, to]), ..)
                if cost.is_number()
                    && matches!((&from.data, &to.data), (Data::Text(one), Data::Text(other)) if !crate::is_number(one) && !crate::is_number(other)) =>
            {
                (from, to, Some(cost))
            }
            (Some([from, to, cost]), ..) => (from, to, Some(cost)),
            (_, Some(from), Some(to)) => (from, to, Some(edge)),
            _ => {
                return Err(
                    edge.fault("an edge is its two ends and its cost, such as (\"A\", \"B\", 4)")
                );
            }
        };
        let from = self.node(from)?;
        self.add(from, to, cost)
    }

    /// `{(u, v): cost}`
    pub fn keyed_edges(&mut self, entries: &[(Value, Value)]) -> Result<(), ReadError> {
        entries.iter().try_for_each(|(key, cost)| {
            let Some([from, to]) = key.items() else {
                return Err(key.fault("this key is no pair of nodes"));
            };
            let from = self.node(from)?;
            self.add(from, to, Some(cost))
        })
    }

    /// Each node with its neighbours, in any of the usual shapes.
    pub fn lists(&mut self, lists: &[(Value, Value)]) -> Result<(), ReadError> {
        let known = lists.iter().map(|(key, _)| name(key)).collect::<Result<HashSet<_>, _>>()?;
        let is_node = |value: &Value| name(value).is_ok_and(|name| known.contains(&name));
        let pairs = || {
            lists
                .iter()
                .flat_map(|(_, list)| list.items().unwrap_or_default())
                .filter_map(Value::items)
        };
        let has_tuples = lists.iter().any(|(key, _)| key.items().is_some());
        // A heap wants the cost first.
        let all = |at: usize, test: &dyn Fn(&Value) -> bool| {
            pairs().all(|pair| pair.get(at).is_some_and(test))
        };
        let is_cost_first = all(0, &Value::is_number)
            && !all(0, &is_node)
            && (all(1, &is_node) || !all(1, &Value::is_number));

        self.has_doubtful_pairs = !has_tuples
            && pairs().next().is_some()
            && [0, 1].iter().all(|&at| all(at, &Value::is_number) && all(at, &is_node));

        let mut seen = HashSet::new();
        for (key, list) in lists {
            let from = self.node(key)?;
            let list =
                list.get(&NEIGHBOURS).filter(|inner| inner.scalar().is_none()).unwrap_or(list);
            for (to, cost) in list.entries().unwrap_or_default() {
                if !seen.insert([from, self.node(to)?]) {
                    let [from, to] = [name(key)?, name(to)?].map(|name| quoted(&name));
                    return Err(cost.fault(format!("the edge from {from} to {to} is given twice")));
                }
                self.add(from, to, Some(cost))?;
            }
            let alone = list
                .scalar()
                .filter(|name| !name.is_empty() && !list.is_none())
                .map(|_| std::slice::from_ref(list));
            for item in list.items().or(alone).unwrap_or_default() {
                match (item.items(), item.entries(), item.get(&TO).or(item.get(&NAMES))) {
                    (Some(parts), ..)
                        if has_tuples && parts.iter().all(|part| part.scalar().is_some()) =>
                    {
                        self.add(from, item, None)?
                    }
                    (Some([cost, to]), ..) if is_cost_first => self.add(from, to, Some(cost))?,
                    (Some([to, cost]), ..) => self.add(from, to, Some(cost))?,
                    (Some([to]), ..) => self.add(from, to, None)?,
                    (Some(_), ..) => {
                        return Err(item.fault(
                            "a neighbour is a name, or a name and a cost, such as (\"B\", 4)",
                        ));
                    }
                    (_, Some([(to, cost)]), None) => self.add(from, to, Some(cost))?,
                    (_, Some(_), Some(to)) => self.add(from, to, Some(item))?,
                    _ => self.add(from, item, None)?,
                }
            }
        }
        Ok(())
    }

    pub fn has_costs(&self) -> bool {
        self.edges.iter().any(|edge| edge.2.is_some())
    }

    /// Takes the costs from a dict beside the graph, in which a pair may stand either way round.
    pub fn price(&mut self, entries: &[(Value, Value)]) -> Result<(), ReadError> {
        let own = std::mem::take(&mut self.edges);
        self.keyed_edges(entries)?;
        let costs: HashMap<_, _> =
            self.edges.iter().filter_map(|&(_, ends, cost)| Some((ends, cost?))).collect();
        let cost =
            |[from, to]: [NodeId; 2]| costs.get(&[from, to]).or(costs.get(&[to, from])).copied();
        self.edges = own.into_iter().map(|(line, ends, _)| (line, ends, cost(ends))).collect();
        Ok(())
    }

    fn priced(&self) -> impl Iterator<Item = Result<(usize, [NodeId; 2], Cost), ReadError>> {
        let has_costs = self.has_costs();
        self.edges.iter().map(move |&(line, ends, cost)| {
            let cost =
                cost.or(parse_cost("", "1").ok().filter(|_| !has_costs)).ok_or_else(|| {
                    let [from, to] = ends.map(|end| quoted(&self.draft.nodes()[end as usize].name));
                    ReadError::new(
                        line,
                        format!("the edge from {from} to {to} has no cost, and others have"),
                    )
                })?;
            Ok((line, ends, cost))
        })
    }

    fn finish(&self, draft: Draft, reading: Reading) -> Result<Found, ReadError> {
        let costs = if self.has_costs() { "the numbers beside the names" } else { "" };
        let doubt = "Each pair of numbers was read as a neighbour and then its cost.";
        let notes = Vec::from_iter(self.has_doubtful_pairs.then(|| doubt.to_owned()));
        Found::of_draft(draft, notes, reading.name(), costs)
            .map_err(|cause| ReadError::new(1, cause))
    }

    pub fn as_edges(&self, is_one_way: bool) -> Result<Found, ReadError> {
        let mut draft = self.draft.clone();
        for edge in self.priced() {
            let (line, [from, to], cost) = edge?;
            draft
                .join(Edge { from, to, cost, is_one_way })
                .map_err(|cause| ReadError::new(line, cause))?;
        }
        self.finish(draft, Reading::Edges)
    }

    /// A search follows such lists only from a node to its neighbours.
    pub fn as_lists(&self, hints: &Hints) -> Result<Found, ReadError> {
        let (mut draft, mut arcs) = (self.draft.clone(), Arcs::default());
        for edge in self.priced() {
            let (line, ends, cost) = edge?;
            // A dict that holds all distances has each node's own as 0.
            if ends[0] != ends[1] || cost > 0 {
                arcs.add(ends, cost).map_err(|cause| ReadError::new(line, cause))?;
            }
        }
        arcs.join_lists(&mut draft, hints.is_directed != Some(false), hints.is_directed.is_some())
            .map_err(|cause| ReadError::new(1, cause))?;
        self.finish(draft, Reading::Neighbours)
    }
}
