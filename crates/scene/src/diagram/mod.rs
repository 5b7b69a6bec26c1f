//! A graph whose nodes have names, as in a textbook.

mod draft;
mod layout;
mod orders;

pub use draft::{
    Draft, MAX_EDGES, MAX_NODES, is_infinity, parse_cost, parse_edge_cost, parse_estimate,
    write_cost,
};

use std::sync::{Arc, OnceLock};

use wayfront_search::graph::{Edge, Graph, Place};
use wayfront_search::procedure::ENDLESS;
use wayfront_search::{Cost, NodeId, signed};

use crate::CostFormat;

/// Typed costs are exact to six decimals.
const UNIT: Cost = 1_000_000;

/// A named node.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// No other node has it.
    pub name: String,
    /// Where its author put it; `None` leaves that to the layout.
    pub at: Option<Place>,
    /// Either every node has one, or none has.
    pub h: Option<Cost>,
}

/// Nodes in name order, and edges in the order in which they were given. A [`Draft`] makes one.
#[derive(Debug)]
pub struct Diagram {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    graph: Arc<Graph>,
    /// The moves that cost less than 0, by their ends and then by their cost.
    negative_moves: Vec<([NodeId; 2], i64)>,
    table: Option<Arc<[Cost]>>,
    decimals: i32,
    places: OnceLock<Arc<[Place]>>,
    rates: OnceLock<Option<[f64; 2]>>,
    natural: OnceLock<Vec<u32>>,
    listing: OnceLock<orders::Listing>,
}

impl PartialEq for Diagram {
    fn eq(&self, other: &Self) -> bool {
        self.nodes == other.nodes && self.edges == other.edges
    }
}

impl Diagram {
    fn new(nodes: Vec<Node>, edges: Vec<Edge>) -> Self {
        let estimates = nodes.iter().filter_map(|node| node.h).filter(|&h| h < ENDLESS);
        let given = edges.iter().map(|edge| signed(edge.cost).unsigned_abs()).chain(estimates);
        let needed = |cost: Cost| (2..6).find(|&kept| cost.is_multiple_of(10u64.pow(6 - kept)));
        let mut negative_moves = Vec::new();
        for &Edge { from, to, cost, is_one_way } in
            edges.iter().filter(|edge| signed(edge.cost) < 0)
        {
            negative_moves.push(([from, to], signed(cost)));
            negative_moves.extend((!is_one_way).then_some(([to, from], signed(cost))));
        }
        wayfront_search::sort_by(&mut negative_moves, Ord::cmp);
        let unsigned = |edge: &Edge| Edge { cost: signed(edge.cost).max(0) as Cost, ..*edge };
        Self {
            graph: Arc::new(Graph::new(nodes.len(), UNIT, edges.iter().map(unsigned))),
            negative_moves,
            table: nodes.iter().map(|node| node.h).collect(),
            decimals: given.map(|cost| needed(cost).unwrap_or(6) as i32).max().unwrap_or(2),
            places: OnceLock::new(),
            rates: OnceLock::new(),
            natural: OnceLock::new(),
            listing: OnceLock::new(),
            nodes,
            edges,
        }
    }

    /// The nodes, by id.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Every edge, parallel ones and self-loops included.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// The nodes that no edge mentions.
    pub fn loose_nodes(&self) -> impl Iterator<Item = NodeId> {
        let mut is_loose = vec![true; self.nodes.len()];
        for end in self.edges.iter().flat_map(|edge| [edge.from, edge.to]) {
            is_loose[end as usize] = false;
        }
        (0..).zip(is_loose).filter_map(|(node, is_loose)| is_loose.then_some(node))
    }

    /// The moves. One whose edge is negative costs 0 here: see [`move_cost`](Self::move_cost).
    pub fn graph(&self) -> &Arc<Graph> {
        &self.graph
    }

    /// The cost of the cheapest edge from one node to another, which may be [negative](signed).
    pub fn move_cost(&self, from: NodeId, to: NodeId) -> Option<Cost> {
        let first = self.negative_moves.partition_point(|(ends, _)| *ends < [from, to]);
        let negative = self.negative_moves.get(first).filter(|(ends, _)| *ends == [from, to]);
        negative.map(|&(_, cost)| cost as Cost).or_else(|| Some(self.graph.arc(from, to)?.1))
    }

    /// The sum of the moves that cost less than 0, without its sign; `None` if there are none.
    pub(crate) fn negative_total(&self) -> Option<Cost> {
        self.negative_moves
            .iter()
            .map(|(_, cost)| cost.unsigned_abs())
            .reduce(|sum, cost| sum + cost)
    }

    pub(crate) fn has_negative_edge(&self) -> bool {
        !self.negative_moves.is_empty()
    }

    /// The h of each node, if they came with the graph.
    pub fn table(&self) -> Option<&Arc<[Cost]>> {
        self.table.as_ref()
    }

    /// Whether its author gave every node a place.
    pub fn is_placed(&self) -> bool {
        self.nodes.iter().all(|node| node.at.is_some())
    }

    /// Where each node is drawn. The first call lays out those that have no place.
    pub fn places(&self) -> &Arc<[Place]> {
        self.places.get_or_init(|| layout::places(self).into())
    }

    /// The node of this name, or else the only one that differs from it in letter case.
    pub fn find(&self, name: &str) -> Option<NodeId> {
        let name = name.trim();
        if let Ok(node) = self.nodes.binary_search_by(|node| node.name.as_str().cmp(name)) {
            return Some(node as NodeId);
        }
        let folded = draft::fold(name);
        let mut alike =
            (0..).zip(&self.nodes).filter(|(_, node)| draft::fold(&node.name) == folded);
        alike.next().filter(|_| alike.next().is_none()).map(|(node, _)| node)
    }

    /// S and G or the like, or else where the first edge begins and the last one ends.
    pub(crate) fn default_ends(&self) -> [NodeId; 2] {
        let named = |names: &[&str]| names.iter().find_map(|name| self.find(name));
        let start =
            named(&["Start", "S"]).or(self.edges.first().map(|edge| edge.from)).unwrap_or(0);
        let mentioned = self.edges.iter().rev().flat_map(|edge| [edge.to, edge.from]);
        let mut goals = named(&["Goal", "G"]).into_iter().chain(mentioned);
        [start, goals.find(|&goal| goal != start).unwrap_or(self.nodes.len() as NodeId - 1)]
    }

    /// No cost that was typed is ever shown rounded.
    pub(crate) fn cost_format(&self) -> CostFormat {
        CostFormat::new(UNIT, self.decimals)
    }

    pub(crate) fn rates(&self) -> Option<[f64; 2]> {
        let rates = || [UNIT as f64, self.graph.lowest_rate(self.places())];
        *self.rates.get_or_init(|| self.is_placed().then(rates))
    }
}
