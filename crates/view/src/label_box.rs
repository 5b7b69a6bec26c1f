//! What Decision Maths writes at a vertex while Dijkstra runs.

use serde::Serialize;
use wayfront_replay::Snapshot;
use wayfront_scene::{CostFormat, MapSpace};
use wayfront_search::{Action, NodeId};

/// Each part is empty until it is known.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[non_exhaustive]
pub struct LabelBox {
    /// Its place in the order of labelling.
    pub order: String,
    /// Its final label.
    pub label: String,
    /// Each of its working values. The last is the one that counts.
    pub working: Vec<String>,
}

impl LabelBox {
    pub(crate) fn new(past: &Snapshot<MapSpace>, costs: CostFormat, node: NodeId) -> Self {
        let mut filled = Self::default();
        for event in past.history(node) {
            let value = costs.text(event.state.g);
            match event.action {
                // Each step labels one vertex.
                Action::Expanded => (filled.order, filled.label) = (event.step.to_string(), value),
                action => filled.working.extend(action.accepted().map(|_| value)),
            }
        }
        filled
    }
}
