//! What only puzzles need. Only the full module has this.

use wasm_bindgen::prelude::*;
use wayfront_scene::Scene;
use wayfront_view::ExperimentView;

use crate::session::Session;
use crate::{Thrown, error, from_js, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { ExperimentView } from "../types";"#;

/// A comparison of searches over many boards.
#[wasm_bindgen]
pub struct Experiment(wayfront_scene::Experiment);

#[wasm_bindgen]
impl Experiment {
    /// `file` is the text of a scene with sliding tiles.
    #[wasm_bindgen(constructor)]
    pub fn new(
        file: &str,
        #[wasm_bindgen(
            unchecked_param_type = "{ boards: number; deepest?: number; seed: number }"
        )]
        plan: &JsValue,
    ) -> Result<Self, Thrown> {
        let scene = Scene::read(file)?.scene;
        let searches = wayfront_scene::Experiment::usual_searches(&scene);
        Ok(Self(wayfront_scene::Experiment::new(&scene, &searches, from_js(plan)?).map_err(error)?))
    }

    /// Searches the next board. Returns whether there was one.
    pub fn advance(&mut self) -> bool {
        self.0.advance()
    }

    /// The figures so far.
    #[wasm_bindgen(unchecked_return_type = "ExperimentView")]
    pub fn view(&self) -> JsValue {
        to_js(&ExperimentView::of(&self.0))
    }
}

#[wasm_bindgen]
impl Session {
    /// Ends the search at the last step so far, or lets it go on again.
    #[wasm_bindgen(js_name = setCancelled)]
    pub fn set_cancelled(&mut self, is_cancelled: bool) {
        self.0.set_cancelled(is_cancelled);
    }
}

/// A puzzle's search takes its memory in small pieces, and each growth of a large memory makes the
/// browser collect garbage. A large piece that is freed at once makes it grow in few steps.
#[cfg(target_arch = "wasm32")]
pub(crate) fn keep_spare_memory() {
    const SPARE: usize = 16 << 20;
    if std::arch::wasm32::memory_size(0) << 16 > 2 * SPARE {
        let mut spare = Vec::<u8>::new();
        _ = std::hint::black_box((spare.try_reserve_exact(SPARE), &spare));
    }
}
