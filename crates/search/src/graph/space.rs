//! A graph as the algorithms see it.

use std::ops::Range;
use std::sync::Arc;

use super::{Graph, Place, distance};
use crate::preload::preload;
use crate::{Cost, Heuristic, NodeId, Space};

/// Weighted A* multiplies h by up to 10,000, which must still fit in 64 bits.
const HIGHEST_LINE: f64 = 1e15;

/// Where a graph's h comes from.
#[derive(Clone, Debug)]
pub enum GraphEstimate {
    /// Always 0.
    Zero,
    /// A value for each node, used as it is.
    Table(Arc<[Cost]>),
    /// Whatever a guide says.
    Guided(Arc<dyn Heuristic>),
    /// The straight line to the goal, rounded down.
    Line {
        /// Where each node lies.
        places: Arc<[Place]>,
        /// Where the goal lies.
        goal: Place,
        /// The cost of one unit of distance.
        rate: f64,
    },
}

/// A graph with an estimate aimed at one goal.
#[derive(Clone, Debug)]
pub struct GraphSpace {
    /// The nodes and the moves.
    pub graph: Arc<Graph>,
    /// It must cover every node.
    pub estimate: GraphEstimate,
}

#[inline]
fn line(from: Place, to: Place, rate: f64) -> Cost {
    // The nudge keeps a line that is whole on paper from rounding to one less.
    // Processors convert to a signed number faster.
    (distance(from, to) * rate + 1e-4).min(HIGHEST_LINE) as i64 as Cost
}

impl Space for GraphSpace {
    fn node_count(&self) -> usize {
        self.graph.node_count()
    }

    fn unit(&self) -> Cost {
        self.graph.unit
    }

    fn max_move_cost(&self) -> Cost {
        self.graph.cost_range[1]
    }

    #[inline(always)]
    fn successors(&self, node: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        for (to, cost) in self.graph.successors(node) {
            visit(to, cost);
        }
    }

    fn preload(&self, nodes: Range<usize>) {
        if let GraphEstimate::Line { places, .. } = &self.estimate {
            preload(&places[nodes.clone()], |[x, _]| x.to_bits() as u32);
        }
        self.graph.forward.preload(nodes);
    }

    fn predecessors(&self, node: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        self.graph.predecessors(node).for_each(|(from, cost)| visit(from, cost));
    }

    #[inline]
    fn estimate(&self, node: NodeId) -> Cost {
        match &self.estimate {
            GraphEstimate::Zero => 0,
            GraphEstimate::Table(table) => table[node as usize],
            GraphEstimate::Guided(guide) => guide.estimate(node),
            GraphEstimate::Line { places, goal, rate } => line(places[node as usize], *goal, *rate),
        }
    }

    fn estimate_between(&self, from: NodeId, to: NodeId) -> Cost {
        let GraphEstimate::Line { places, rate, .. } = &self.estimate else { return 0 };
        line(places[from as usize], places[to as usize], *rate)
    }

    fn is_symmetric(&self) -> bool {
        !self.graph.is_directed()
    }

    fn has_free_move(&self) -> bool {
        self.graph.arc_count() > 0 && self.graph.cost_range[0] == 0
    }

    fn is_blocked(&self, _: NodeId) -> bool {
        false
    }
}
