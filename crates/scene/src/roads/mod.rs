//! Generated road maps. A recipe gives the same map for good: the arithmetic is integer, or
//! floating point of the kinds that every machine rounds alike, and a test pins its results.

mod links;
mod main_roads;
mod nearest;
mod places;

use std::sync::{Arc, OnceLock};

use wayfront_search::NodeId;
use wayfront_search::graph::{Graph, Place, distance};

use crate::random::Random;
use crate::{CostFormat, grouped};
use nearest::Nearest;

/// Costs are in millimetres or milliseconds.
const UNIT: u64 = 1000;
/// There is one node to a square of this side, in metres.
const SPACING: f64 = 100.0;
/// In km/h, for streets, main roads and motorways.
const SPEEDS: [f64; 3] = [30.0, 60.0, 120.0];
const HIGHEST_RANDOM_COST: usize = 100;

/// What a road costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Costs {
    /// Its length, in metres.
    Length,
    /// The time to drive it, in seconds.
    Speed,
    /// A whole number that has nothing to do with its length.
    Random,
}

/// All that decides a road map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// How many places.
    pub nodes: u32,
    /// How many of its nearest neighbours each is joined to.
    pub links: u32,
    /// The places and their links depend on this, and not on the costs.
    pub seed: u32,
    /// What a road costs.
    pub costs: Costs,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { nodes: 5000, links: 5, seed: 1, costs: Costs::Length }
    }
}

impl Recipe {
    /// The most places.
    pub const MAX_NODES: u32 = 2_000_000;
    /// The most links from each.
    pub const MAX_LINKS: u32 = 12;
}

/// The roads themselves.
#[derive(Debug)]
pub struct Network {
    /// Within [`Roads::SIZE`], and numbered so that near nodes are near in memory.
    pub places: Arc<[Place]>,
    /// Every edge is two-way.
    pub graph: Arc<Graph>,
    /// For each arc, 0 for a street, 1 for a main road or 2 for a motorway. Empty if all are 0.
    pub classes: Vec<u8>,
    lowest_rate: f64,
}

/// A road map, which is built when it is first needed.
#[derive(Debug)]
pub struct Roads {
    recipe: Recipe,
    network: OnceLock<Network>,
}

impl PartialEq for Roads {
    fn eq(&self, other: &Self) -> bool {
        self.recipe == other.recipe
    }
}

impl Roads {
    /// The width and height of every road map, in the units of its places.
    pub const SIZE: Place = places::SIZE;

    /// Checks the recipe, and builds nothing yet.
    pub fn new(recipe: Recipe) -> Result<Self, String> {
        let limits = [
            ("nodes", recipe.nodes, 2, Recipe::MAX_NODES),
            ("links", recipe.links, 1, Recipe::MAX_LINKS),
        ];
        for (name, value, least, most) in limits {
            if !(least..=most).contains(&value) {
                let [value, most] = [value, most].map(|count| grouped(count.into()));
                return Err(format!("{name} must be from {least} to {most}, not {value}"));
            }
        }
        Ok(Self { recipe, network: OnceLock::new() })
    }

    /// What it is made from.
    pub fn recipe(&self) -> Recipe {
        self.recipe
    }

    /// The roads, built now if they have not been.
    pub fn network(&self) -> &Network {
        self.build(&mut |_| {})
    }

    /// As [`network`](Self::network), telling `progress` how far it is, from 0 to 1.
    pub fn build(&self, progress: &mut dyn FnMut(f64)) -> &Network {
        self.network.get_or_init(|| {
            let Recipe { nodes, links, seed, costs } = self.recipe;
            progress(0.0);
            let mut random = Random::new(seed);
            let places = places::scatter(nodes, &mut random);
            let nearest = Nearest::new(&places);
            let hubs = main_roads::hubs(&nearest, nodes, &mut random);
            let mut graph = links::join(&places, nearest, links as usize, &mut |done| {
                progress(0.1 + 0.5 * done)
            });
            progress(0.8);

            let per_unit = self.raw_rate();
            let millimetres = |from: NodeId, to: NodeId| {
                (per_unit * distance(places[from as usize], places[to as usize])).ceil()
            };
            graph.reprice(|from, to, _| millimetres(from, to) as u32);
            let mut graph = Arc::new(graph);
            let mut classes = Vec::new();
            match costs {
                Costs::Length => {}
                Costs::Speed => {
                    classes = main_roads::classes(&graph, &places, per_unit, &hubs);
                    Arc::make_mut(&mut graph).reprice(|from, to, arc| {
                        (millimetres(from, to) * 3.6 / SPEEDS[usize::from(classes[arc])]).ceil()
                            as u32
                    });
                }
                Costs::Random => Arc::make_mut(&mut graph).reprice(|from, to, _| {
                    let edge = u64::from(from.min(to)) << 32 | u64::from(from.max(to));
                    (1 + Random::keyed(seed, edge).below(HIGHEST_RANDOM_COST) as u32) * UNIT as u32
                }),
            }
            let lowest_rate =
                if costs == Costs::Length { per_unit } else { graph.lowest_rate(&places) };
            progress(1.0);
            Network { places, graph, classes, lowest_rate }
        })
    }

    /// The side of the square that holds one node on average, in the units of its places.
    pub fn spacing(&self) -> f64 {
        places::spacing(self.recipe.nodes as usize)
    }

    pub(crate) fn metres_per_unit(&self) -> f64 {
        SPACING / self.spacing()
    }

    fn raw_rate(&self) -> f64 {
        self.metres_per_unit() * UNIT as f64
    }

    pub(crate) fn rates(&self) -> [f64; 2] {
        [self.raw_rate(), self.network().lowest_rate]
    }

    pub(crate) fn default_ends(&self) -> [NodeId; 2] {
        places::far_apart(self.recipe.nodes)
    }

    pub(crate) fn cost_format(&self) -> CostFormat {
        CostFormat::new(UNIT, i32::from(self.recipe.costs != Costs::Length))
    }
}
