//! The orders of a named graph besides that of its ids: natural order, and that of its list of edges.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use wayfront_search::graph::Graph;
use wayfront_search::{Cost, NodeId, signed};

use super::Diagram;
use super::draft::fold;

/// Takes a number or else one character off the front. A number has no character.
fn next_piece(text: &mut &str, is_whole: bool) -> Option<(Option<char>, f64)> {
    let first = text.chars().next()?;
    let is_decimal =
        is_whole && text.bytes().all(|byte| byte.is_ascii_digit() || b"-.".contains(&byte));
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let number = |length: usize| Some(((None, crate::parse_number(&text[..length])?), length));
    let number = is_decimal.then(|| number(text.len())).flatten().or_else(|| number(digits));
    let (piece, length) = number.unwrap_or(((Some(first), 0.0), first.len_utf8()));
    *text = &text[length..];
    Some(piece)
}

/// 2 before 10, n2 before n10, and numbers before letters. The names have no capitals.
fn natural<'a>(mut one: &'a str, mut other: &'a str) -> Ordering {
    let mut is_whole = true;
    loop {
        match [&mut one, &mut other].map(|text| next_piece(text, is_whole)) {
            [Some(a), Some(b)] if a == b => is_whole = false,
            [a, b] => return a.partial_cmp(&b).unwrap_or(Ordering::Equal),
        }
    }
}

/// Where each move stands in the list of edges.
#[derive(Debug)]
pub(crate) struct Listing {
    /// For each arc, the first of the cheapest edges that make it.
    places: Vec<u32>,
    /// The cost and the place of each node's cheapest self-loop.
    loops: BTreeMap<NodeId, (i64, u32)>,
}

impl Listing {
    pub fn self_loop(&self, node: NodeId) -> Option<Cost> {
        self.loops.get(&node).map(|&(cost, _)| cost as Cost)
    }

    pub fn place(&self, graph: &Graph, from: NodeId, to: NodeId) -> u32 {
        graph.arc(from, to).map_or_else(|| self.loops[&from].1, |(arc, _)| self.places[arc])
    }
}

impl Diagram {
    /// Each node's place in natural order. Names that differ only in letter case go by code point.
    pub(crate) fn natural_places(&self) -> &[u32] {
        self.natural.get_or_init(|| {
            let names: Vec<String> = self.nodes.iter().map(|node| fold(&node.name)).collect();
            let mut nodes: Vec<usize> = (0..names.len()).collect();
            wayfront_search::sort_by(&mut nodes, |&a, &b| {
                natural(&names[a], &names[b]).then(a.cmp(&b))
            });
            let mut places = vec![0; nodes.len()];
            (0..).zip(nodes).for_each(|(place, node)| places[node] = place);
            places
        })
    }

    /// The same graph, in whose natural order `first` come before the other nodes.
    pub fn beginning_with(&self, first: &[NodeId]) -> Self {
        let mut nodes = self.natural_order();
        nodes.sort_by_key(|node| first.iter().position(|it| it == node).unwrap_or(usize::MAX));
        let mut places = vec![0; nodes.len()];
        (0..).zip(nodes).for_each(|(place, node)| places[node as usize] = place);
        Self { natural: places.into(), ..Self::new(self.nodes.clone(), self.edges.clone()) }
    }

    /// Every node, in natural order.
    pub fn natural_order(&self) -> Vec<NodeId> {
        let mut nodes = vec![0; self.nodes.len()];
        (0..).zip(self.natural_places()).for_each(|(node, &place)| nodes[place as usize] = node);
        nodes
    }

    /// Whether natural order is the order of its ids. A small build can tell only of plain letters.
    pub(crate) fn is_in_natural_order(&self) -> bool {
        let is_known = cfg!(feature = "full") || self.nodes.iter().all(|node| node.name.is_ascii());
        is_known && self.natural_places().is_sorted()
    }

    pub(crate) fn listing(&self) -> &Listing {
        self.listing.get_or_init(|| {
            let mut listing =
                Listing { places: vec![u32::MAX; self.graph.arc_count()], loops: BTreeMap::new() };
            for (place, edge) in (0..).zip(&self.edges) {
                if edge.from == edge.to {
                    let known = listing.loops.entry(edge.from).or_insert((i64::MAX, place));
                    *known = (*known).min((signed(edge.cost), place));
                }
                let ways = [(edge.from, edge.to), (edge.to, edge.from)];
                for &(from, to) in &ways[..if edge.is_one_way { 1 } else { 2 }] {
                    if let Some((arc, _)) = self
                        .graph
                        .arc(from, to)
                        .filter(|_| self.move_cost(from, to) == Some(edge.cost))
                    {
                        listing.places[arc] = listing.places[arc].min(place);
                    }
                }
            }
            listing
        })
    }
}
