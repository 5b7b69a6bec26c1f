//! A graph of named nodes.

use std::sync::Arc;

use wayfront_search::graph::{Graph, Place};
use wayfront_search::{Cost, NodeId, Path};

use super::{Editing, GraphMap, MapKind, Naming, USUAL_COMPARISON, Words, graph};
use crate::{CostFormat, Diagram, Estimate, Map, NodeRef, file, quoted};

impl GraphMap for Diagram {
    fn arcs(&self) -> &Arc<Graph> {
        self.graph()
    }

    fn node_places(&self) -> &Arc<[Place]> {
        self.places()
    }

    fn line_rates(&self) -> Option<[f64; 2]> {
        self.rates()
    }

    fn count(&self) -> usize {
        self.nodes().len()
    }

    fn has_distances(&self) -> bool {
        self.is_placed()
    }

    fn h_table(&self) -> Option<&Arc<[Cost]>> {
        self.table()
    }
}

impl Naming for Diagram {
    fn words(&self) -> Words {
        graph::words("name order")
    }

    fn node_ref(&self, node: NodeId) -> NodeRef {
        NodeRef::Name(self.name(node))
    }

    fn name(&self, node: NodeId) -> String {
        self.nodes()[node as usize].name.clone()
    }

    fn find(&self, role: &str, typed: &str) -> Result<NodeId, String> {
        self.find(typed)
            .ok_or_else(|| format!("the {role} {} is not a node of the graph", quoted(typed)))
    }
}

impl MapKind for Diagram {
    fn description(&self) -> String {
        graph::size(self.nodes().len(), self.edges().len())
    }

    fn cost_format(&self) -> CostFormat {
        self.cost_format()
    }

    fn default_ends(&self) -> [NodeId; 2] {
        self.default_ends()
    }

    /// Its places may be a mere drawing, so they count as distances only when asked.
    fn default_estimate(&self) -> Estimate {
        self.table().map_or(Estimate::ZERO, |_| Estimate::Table)
    }

    fn write(&self, _: &Map, text: &mut String) {
        file::write_diagram(self, text);
    }

    fn length(&self, _: &Path) -> Option<f64> {
        None
    }

    fn editing(&self) -> Editing {
        Editing::NodesAndEdges
    }

    fn usual_comparison(&self) -> (&'static [&'static str], usize) {
        match self.has_negative_edge() {
            true => (&["dijkstra", "bellman-ford", "astar", "bfs"], 2),
            false => USUAL_COMPARISON,
        }
    }

    fn doubt(&self, estimate: Estimate) -> Option<String> {
        graph::doubt(self, estimate)
    }
}
