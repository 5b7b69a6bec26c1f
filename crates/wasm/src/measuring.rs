//! What only the benchmarks ask for.

use wasm_bindgen::prelude::*;
use wayfront_search::Labels;

use crate::scene::Scene;

/// Searches without a record, in the same memory each time, as a session does with one.
#[wasm_bindgen]
#[derive(Default)]
pub struct Unrecorded(Labels);

#[wasm_bindgen]
impl Unrecorded {
    /// It has no memory yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The cost of the path, if there is one.
    pub fn cost(&mut self, scene: &Scene) -> Option<f64> {
        let scene = &scene.0.scene;
        let mut search = scene.search_reusing(std::mem::take(&mut self.0));
        search.run(u32::MAX, &mut ());
        let path = search.path();
        self.0 = search.into_labels();
        Some(scene.map.cost_format().value(path?.cost))
    }
}

#[wasm_bindgen]
impl Scene {
    /// The x and y of each of a graph's nodes, to hand the same map to another program.
    pub fn places(&self) -> js_sys::Float64Array {
        self.0.scene.map.places().map(|places| places.as_flattened()).unwrap_or_default().into()
    }

    /// The two ends and the cost of each of a graph's moves.
    pub fn arcs(&self) -> Vec<f64> {
        let (map, cost_format) = (&self.0.scene.map, self.0.scene.map.cost_format());
        let Some(graph) = map.graph() else { return Vec::new() };
        let leaving = |from| {
            graph
                .successors(from)
                .flat_map(move |(to, cost)| [from.into(), to.into(), cost_format.value(cost)])
        };
        (0..graph.node_count() as u32).flat_map(leaving).collect()
    }
}
