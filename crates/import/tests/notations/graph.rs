//! A random graph, kept in a way that shares nothing with the readers.

use std::collections::BTreeMap;

use wayfront_scene::{Scene, write_cost};

/// What it costs to go from one name to another.
pub type Ways = BTreeMap<[String; 2], String>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Names {
    Letters,
    Towns,
    FromZero,
    FromOne,
}

#[derive(Debug)]
pub struct Graph {
    pub names: Vec<String>,
    /// By row and column. 0 is no edge.
    pub costs: Vec<Vec<u32>>,
    pub is_directed: bool,
}

const TOWNS: [&str; 12] = [
    "Arad", "Zerind", "Oradea", "Sibiu", "Fagaras", "Pitesti", "Craiova", "Lugoj", "Mehadia",
    "Drobeta", "Iasi", "Neamt",
];

impl Graph {
    /// It is in one piece. A directed one has at least one edge that is one-way.
    pub fn random(
        seed: u64,
        size: usize,
        names: Names,
        has_costs: bool,
        is_directed: bool,
    ) -> Self {
        let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1;
        let mut below = |limit: usize| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 33) as usize % limit
        };
        let dearest = if has_costs { [3, 9, 200][below(3)] } else { 1 };
        let mut pairs: Vec<_> = (1..size).map(|node| [below(node), node]).collect();
        pairs.extend((0..below(2 * size)).map(|_| [below(size), below(size)]));
        let mut costs = vec![vec![0; size]; size];
        for [from, to] in pairs.into_iter().filter(|[from, to]| from != to) {
            costs[from][to] = 1 + below(dearest) as u32;
            if !is_directed {
                costs[to][from] = costs[from][to];
            }
        }
        if is_directed {
            costs[1][0] = 0;
        }
        let name = |node: usize| match names {
            Names::Letters => char::from(b'A' + node as u8).to_string(),
            Names::Towns => TOWNS[node].to_owned(),
            Names::FromZero => node.to_string(),
            Names::FromOne => (node + 1).to_string(),
        };
        Self { names: (0..size).map(name).collect(), costs, is_directed }
    }

    /// The ways out of a node.
    pub fn neighbours(&self, node: usize) -> impl Iterator<Item = (&str, u32)> {
        let all = self.names.iter().zip(&self.costs[node]);
        all.filter(|(_, cost)| **cost > 0).map(|(name, &cost)| (name.as_str(), cost))
    }

    /// A two-way edge is listed once.
    pub fn edges(&self) -> Vec<(&str, &str, u32)> {
        let size = self.names.len();
        let pairs = (0..size).flat_map(|from| (0..size).map(move |to| (from, to)));
        pairs
            .filter(|&(from, to)| self.costs[from][to] > 0 && (self.is_directed || from < to))
            .map(|(from, to)| (&*self.names[from], &*self.names[to], self.costs[from][to]))
            .collect()
    }

    pub fn ways(&self) -> Ways {
        let out = |(node, from): (usize, &String)| {
            let way = |(to, cost): (&str, u32)| ([from.clone(), to.to_owned()], cost.to_string());
            self.neighbours(node).map(way).collect::<Vec<_>>()
        };
        self.names.iter().enumerate().flat_map(out).collect()
    }

    /// Whether a scene has these nodes, and no other way between them.
    pub fn is(&self, scene: &Scene) -> bool {
        let Some(diagram) = scene.map.diagram() else { return false };
        let mut ways = Ways::new();
        for edge in diagram.edges() {
            let [from, to] = [edge.from, edge.to].map(|node| scene.map.name(node));
            let both = [[from.clone(), to.clone()], [to, from]];
            for ends in both.into_iter().take(if edge.is_one_way { 1 } else { 2 }) {
                if ways
                    .insert(ends, write_cost(edge.cost))
                    .is_some_and(|old| old != write_cost(edge.cost))
                {
                    return false;
                }
            }
        }
        ways == self.ways() && diagram.nodes().len() == self.names.len()
    }
}
