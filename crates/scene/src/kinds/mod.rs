//! What the rest of the program may ask of a map, and the answers of each kind.
//!
//! A kind implements [`Storage`], [`Geometry`], [`Naming`] and [`MapKind`]. One that is a graph
//! implements [`GraphMap`](graph::GraphMap), which gives it the first two.

mod diagram;
mod graph;
mod grid;
mod puzzle;
mod roads;
mod streets;
mod world;

pub(crate) use graph::GraphMap;

use wayfront_search::graph::{Place, distance};
use wayfront_search::world::Lattice;
use wayfront_search::{NodeId, Path};

use crate::file::Value;
use crate::{CostFormat, Estimate, Map, MapSpace, NodeRef, ReadError, quoted};

const USUAL_COMPARISON: (&[&str], usize) = (&["dijkstra", "astar", "greedy", "bfs", "dfs"], 2);

/// How a user changes a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Editing {
    /// By painting its cells.
    Cells,
    /// By adding and changing nodes and edges.
    NodesAndEdges,
    /// By filling boxes of voxels.
    Voxels,
    /// Only its start and its goal move.
    EndsOnly,
    /// By setting its board, painting its dots or typing its rules.
    Puzzle,
}

/// Its nodes and moves, as a search gets them.
pub(crate) trait Storage {
    fn node_count(&self) -> usize;

    /// An estimate that it cannot have counts as zero.
    fn space(&self, estimate: Estimate, lattice: Option<Lattice>, ends: [NodeId; 2]) -> MapSpace;

    fn has_estimate(&self, estimate: Estimate) -> bool;

    /// What a search that only counts moves overlooks here.
    fn unevenness(&self) -> Option<&'static str>;

    fn as_graph(&self) -> Option<&dyn GraphMap> {
        None
    }

    /// Whether it has too many nodes to go through them all.
    fn is_sparse(&self) -> bool {
        false
    }

    /// Says so if these ends can have no path, and what to do about it.
    fn blocked_end(&self, _ends: [NodeId; 2]) -> Option<[&'static str; 2]> {
        None
    }
}

/// Where its nodes are.
pub(crate) trait Geometry {
    fn place(&self, node: NodeId) -> Place;

    /// Whether places are given, so that a formula may use them.
    fn has_places(&self) -> bool;

    /// The length of a path, in the units of its places.
    fn drawn_length(&self, path: &Path) -> f64 {
        let step = |pair: &[NodeId]| distance(self.place(pair[0]), self.place(pair[1]));
        path.nodes.windows(2).map(step).fold(0.0, |sum, length| sum + length)
    }
}

/// The words of one kind of map.
pub(crate) struct Words {
    pub node: &'static str,
    /// The way between two neighbours.
    pub step: &'static str,
    /// The order of its ids.
    pub order: &'static str,
}

/// How people write its nodes.
pub(crate) trait Naming {
    fn words(&self) -> Words;

    fn node_ref(&self, node: NodeId) -> NodeRef;

    fn name(&self, node: NodeId) -> String;

    /// `role` names the node in a message.
    fn find(&self, role: &str, typed: &str) -> Result<NodeId, String>;

    /// As [`find`](Self::find), for a value in a scene file.
    fn read_node(&self, role: &str, value: Value) -> Result<NodeId, ReadError> {
        self.find(role, &value.node_name()?).map_err(|cause| value.error(cause))
    }

    fn has_coordinates(&self) -> bool {
        false
    }
}

pub(crate) trait MapKind: Storage + Geometry + Naming {
    /// Its size and its costs, in a sentence or two.
    fn description(&self) -> String;

    fn cost_format(&self) -> CostFormat;

    fn default_ends(&self) -> [NodeId; 2];

    fn default_estimate(&self) -> Estimate;

    /// Its key and its value in a scene file, without the closing brace. `map` holds this kind.
    fn write(&self, map: &Map, text: &mut String);

    /// How long a path is on the ground, if the map has a scale.
    fn length(&self, path: &Path) -> Option<f64> {
        Some(self.scale() * self.drawn_length(path))
    }

    /// The length on the ground of one unit of its places.
    fn scale(&self) -> f64 {
        1.0
    }

    fn editing(&self) -> Editing {
        Editing::EndsOnly
    }

    /// Why `estimate` may be too high here, as the first half of a sentence. This is not asked
    /// of a table, a typed formula or a lattice.
    fn doubt(&self, _estimate: Estimate) -> Option<String> {
        None
    }

    /// How many landmarks ALT chooses.
    fn landmark_count(&self) -> usize {
        4
    }

    /// The searches that a comparison suggests, and how many of them it begins with.
    fn usual_comparison(&self) -> (&'static [&'static str], usize) {
        USUAL_COMPARISON
    }
}

fn is_not(role: &str, expected: &str, typed: &str) -> String {
    format!("the {role} must be {expected}, not {}", quoted(typed))
}

fn parse_point<const AXES: usize>(text: &str) -> Option<[i64; AXES]> {
    let mut numbers = text.trim_matches(['(', ')', '[', ']', ' ']).split(',');
    let mut point = [0; AXES];
    for at in &mut point {
        *at = numbers.next()?.trim().parse().ok()?;
    }
    numbers.next().is_none().then_some(point)
}
