//! What named graphs, road maps and real streets have in common.

use std::sync::Arc;

use wayfront_search::graph::{Graph, GraphEstimate, GraphSpace, Place};
use wayfront_search::world::Lattice;
use wayfront_search::{Cost, NodeId};

use super::{Geometry, Storage, Words};
use crate::{Estimate, MapSpace, counted};

/// A map of nodes at places, and edges between them.
pub(crate) trait GraphMap {
    fn arcs(&self) -> &Arc<Graph>;

    /// Where the nodes are drawn.
    fn node_places(&self) -> &Arc<[Place]>;

    /// What a straight line costs for each unit of its length: as it is, and scaled so that it
    /// never overestimates. `None` if the places are no distances.
    fn line_rates(&self) -> Option<[f64; 2]>;

    /// A map that is built late must know this and the next without building.
    fn count(&self) -> usize {
        self.node_places().len()
    }

    fn has_distances(&self) -> bool {
        true
    }

    /// The h that came with each node.
    fn h_table(&self) -> Option<&Arc<[Cost]>> {
        None
    }
}

pub(super) const fn words(order: &'static str) -> Words {
    Words { node: "node", step: "edge", order }
}

pub(super) fn size(nodes: usize, edges: usize) -> String {
    format!("{} and {}.", counted(nodes as u64, "node"), counted(edges as u64, "edge"))
}

/// The doubt about a straight line that is not scaled.
pub(super) fn doubt(map: &impl GraphMap, estimate: Estimate) -> Option<String> {
    let rates = (estimate == Estimate::RawDistance).then(|| map.line_rates())??;
    (rates[0] > rates[1]).then(|| "Some edges cost less than their length".to_owned())
}

impl<M: GraphMap> Storage for M {
    fn node_count(&self) -> usize {
        self.count()
    }

    fn space(&self, estimate: Estimate, _: Option<Lattice>, [_, goal]: [NodeId; 2]) -> MapSpace {
        let line = |which: usize| {
            let (rate, places) = (self.line_rates()?[which], self.node_places().clone());
            Some(GraphEstimate::Line { goal: places[goal as usize], places, rate })
        };
        let estimate = match estimate {
            Estimate::Formula(_) | Estimate::Typed | Estimate::Puzzle(_) => None,
            Estimate::Table => self.h_table().cloned().map(GraphEstimate::Table),
            Estimate::RawDistance => line(0),
            Estimate::StraightLine => line(1),
        };
        let estimate = estimate.unwrap_or(GraphEstimate::Zero);
        MapSpace::Graph(GraphSpace { graph: self.arcs().clone(), estimate })
    }

    fn has_estimate(&self, estimate: Estimate) -> bool {
        match estimate {
            Estimate::ZERO | Estimate::Typed => true,
            Estimate::Formula(_) | Estimate::Puzzle(_) => false,
            Estimate::Table => self.h_table().is_some(),
            Estimate::StraightLine | Estimate::RawDistance => self.has_distances(),
        }
    }

    fn unevenness(&self) -> Option<&'static str> {
        (!self.arcs().is_uniform()).then_some("ignores costs")
    }

    fn as_graph(&self) -> Option<&dyn GraphMap> {
        Some(self)
    }
}

impl<M: GraphMap> Geometry for M {
    fn place(&self, node: NodeId) -> Place {
        self.node_places()[node as usize]
    }

    fn has_places(&self) -> bool {
        self.has_distances()
    }
}
