//! Real streets.

use std::sync::Arc;

use wayfront_search::graph::{Graph, Place};
use wayfront_search::{NodeId, Path};

use super::{GraphMap, MapKind, Naming, Words, graph};
use crate::file::{self, Value};
use crate::{CostFormat, Estimate, Map, Measure, NodeRef, ReadError, Streets};

impl GraphMap for Streets {
    fn arcs(&self) -> &Arc<Graph> {
        self.graph()
    }

    fn node_places(&self) -> &Arc<[Place]> {
        self.places()
    }

    fn line_rates(&self) -> Option<[f64; 2]> {
        Some(self.rates())
    }
}

impl Naming for Streets {
    fn words(&self) -> Words {
        graph::words("map order")
    }

    fn node_ref(&self, node: NodeId) -> NodeRef {
        self.node_ref(node)
    }

    fn name(&self, node: NodeId) -> String {
        self.name(node)
    }

    fn find(&self, role: &str, typed: &str) -> Result<NodeId, String> {
        self.find(role, typed)
    }

    fn read_node(&self, role: &str, value: Value) -> Result<NodeId, ReadError> {
        self.find(role, &value.node_name_or_list()?).map_err(|cause| value.error(cause))
    }
}

impl MapKind for Streets {
    fn description(&self) -> String {
        self.description()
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
        file::write_streets(self, text);
    }

    fn length(&self, path: &Path) -> Option<f64> {
        Some(self.journey(&path.nodes).metres)
    }

    fn doubt(&self, estimate: Estimate) -> Option<String> {
        match (estimate, self.travel().measure) {
            (Estimate::RawDistance, Measure::Time) => {
                Some("h counts metres where costs are seconds".to_owned())
            }
            _ => graph::doubt(self, estimate),
        }
    }

    fn landmark_count(&self) -> usize {
        8
    }
}
