//! A generated road map.

use std::sync::Arc;

use wayfront_search::NodeId;
use wayfront_search::graph::{Graph, Place};

use super::{GraphMap, MapKind, Naming, Words, graph, is_not};
use crate::{CostFormat, Costs, Estimate, Map, Named, NodeRef, Recipe, Roads};

impl GraphMap for Roads {
    fn arcs(&self) -> &Arc<Graph> {
        &self.network().graph
    }

    fn node_places(&self) -> &Arc<[Place]> {
        &self.network().places
    }

    fn line_rates(&self) -> Option<[f64; 2]> {
        Some(self.rates())
    }

    fn count(&self) -> usize {
        self.recipe().nodes as usize
    }
}

impl Naming for Roads {
    fn words(&self) -> Words {
        graph::words("number order")
    }

    fn node_ref(&self, node: NodeId) -> NodeRef {
        NodeRef::Number(node)
    }

    fn name(&self, node: NodeId) -> String {
        format!("#{node}")
    }

    fn find(&self, role: &str, typed: &str) -> Result<NodeId, String> {
        let last = self.recipe().nodes - 1;
        let node = typed.trim().trim_start_matches('#').parse().ok();
        node.filter(|&node| node <= last)
            .ok_or_else(|| is_not(role, &format!("a node's number, from 0 to {last}"), typed))
    }
}

impl MapKind for Roads {
    fn description(&self) -> String {
        let size = graph::size(self.count(), self.arcs().arc_count() / 2);
        format!("{size} {}", self.recipe().costs.choice().summary)
    }

    fn cost_format(&self) -> CostFormat {
        self.cost_format()
    }

    fn default_ends(&self) -> [NodeId; 2] {
        self.default_ends()
    }

    fn default_estimate(&self) -> Estimate {
        Estimate::StraightLine
    }

    fn write(&self, _: &Map, text: &mut String) {
        let Recipe { nodes, links, seed, costs } = self.recipe();
        *text += &format!("  \"roads\": {{\n    \"nodes\": {nodes}, \"links\": {links}, ");
        *text += &format!("\"seed\": {seed}, \"costs\": \"{}\"", costs.choice().id);
    }

    fn scale(&self) -> f64 {
        self.metres_per_unit()
    }

    fn doubt(&self, estimate: Estimate) -> Option<String> {
        match self.recipe().costs {
            _ if estimate != Estimate::RawDistance => None,
            Costs::Length => None,
            Costs::Speed => Some("h counts metres where costs are seconds".to_owned()),
            Costs::Random => Some("h counts metres where costs ignore length".to_owned()),
        }
    }

    fn landmark_count(&self) -> usize {
        8
    }
}
