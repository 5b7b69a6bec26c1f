//! A recorded search that takes edits and gives frames.

use js_sys::{Float64Array, Int32Array, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use crate::scene::Scene;
use crate::{Thrown, error, from_js, to_js};

/// How many steps pass between looks at the clock.
const BATCH: u32 = 4096;

#[wasm_bindgen]
extern "C" {
    /// Workers and Node have this too, though they have no `window`.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

/// One scene and its search.
#[wasm_bindgen]
pub struct Session(pub(crate) wayfront_view::Session);

/// One picture of a session. Each method makes a copy; `Picture` says what the arrays hold.
#[wasm_bindgen]
pub struct Frame(wayfront_view::Frame);

#[wasm_bindgen]
impl Session {
    /// Takes `scene` over.
    #[wasm_bindgen(constructor)]
    pub fn new(scene: Scene) -> Self {
        Self(wayfront_view::Session::new(scene.0.scene))
    }

    /// Takes `scene` over, in place of the present one.
    pub fn load(&mut self, scene: Scene) {
        self.0.load(scene.0.scene);
    }

    /// Changes the question or the rules.
    pub fn configure(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Settings")] settings: &JsValue,
    ) -> Result<(), Thrown> {
        self.0.apply(from_js(settings)?).map_err(error)
    }

    /// Gives each of `nodes` its value.
    pub fn paint(&mut self, nodes: &[u32], values: &[u8]) -> Result<(), Thrown> {
        self.0.paint(nodes, values).map_err(error)
    }

    /// Searches on for about this long, and returns whether there is more to do.
    pub fn work(&mut self, milliseconds: f64) -> bool {
        let now = || PERFORMANCE.with(web_sys::Performance::now);
        let deadline = now() + milliseconds;
        // One batch comes first, so that it gets on however short the time is.
        self.advance();
        while self.0.is_working() && now() <= deadline {
            self.advance();
        }
        self.0.is_working()
    }

    /// The cost of the path, once it is found.
    pub fn cost(&self) -> Option<f64> {
        self.0.recording().path().map(|path| self.0.scene().map.cost_format().value(path.cost))
    }

    /// Says what the next frame is to show. Returns whether that brings work where there was none.
    /// Throws if this module lacks the search or the panel. With a `wanted` step, the search of a
    /// very large grid is recorded only a little past that.
    pub fn prepare(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "FrameRequest")] request: &JsValue,
        wanted: Option<u32>,
    ) -> Result<bool, Thrown> {
        let was_idle = !self.0.is_working();
        self.0.want(wanted.unwrap_or(u32::MAX));
        self.0.prepare_for(&from_js(request)?);
        let brings_work = was_idle && self.0.is_working();
        self.0.missing_part().map_or(Ok(brings_work), |part| Err(part.into()))
    }

    /// The node of a graph that is nearest to a place, if one is within `reach`.
    pub fn nearest(&self, x: f64, y: f64, reach: f64) -> Option<u32> {
        self.0.atlas()?.nearest([x, y], reach)
    }

    /// As `nearest`, for a start or a goal: on real streets, the nearest node that is connected.
    pub fn snap(&self, x: f64, y: f64, reach: f64) -> Option<u32> {
        self.0.atlas()?.snap([x, y], reach)
    }

    /// The node of a graph that an arrow key leads to.
    pub fn toward(&self, from: u32, across: f64, down: f64) -> Option<u32> {
        self.0.atlas()?.toward(from, [across, down])
    }

    /// What was true at a step, inside a window.
    pub fn frame(
        &self,
        #[wasm_bindgen(unchecked_param_type = "FrameRequest")] request: &JsValue,
    ) -> Result<Frame, Thrown> {
        Ok(Frame(self.0.frame(&from_js(request)?)))
    }

    /// The rules and the words, which change only with an edit.
    #[wasm_bindgen(unchecked_return_type = "Setup")]
    pub fn setup(&self) -> JsValue {
        to_js(&wayfront_view::Setup::of(self.0.scene()))
    }

    /// What a deck shows of this scene, if its longest search ends at step `last`.
    #[wasm_bindgen(unchecked_return_type = "Stop[]")]
    pub fn slides(&self, last: u32) -> JsValue {
        to_js(
            &self
                .0
                .scene()
                .slides(last)
                .into_iter()
                .map(wayfront_view::Stop::from)
                .collect::<Vec<_>>(),
        )
    }

    /// The text of a scene file.
    pub fn save(&self) -> String {
        self.0.scene().write()
    }
}

#[cfg(feature = "student")]
#[wasm_bindgen]
impl Scene {
    /// What must be in view when a city first fills its pane. See `Atlas::focus`.
    pub fn focus(&self) -> Option<Vec<f64>> {
        wayfront_view::Atlas::focus(&self.0.scene).map(Vec::from)
    }
}

#[wasm_bindgen]
impl Frame {
    /// The words and the totals.
    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self) -> JsValue {
        to_js(&self.0.report)
    }

    /// The state of each sample.
    pub fn samples(&self) -> Uint8Array {
        self.0.picture.samples.as_slice().into()
    }

    /// The overlay's value for each sample.
    pub fn shades(&self) -> Uint8Array {
        self.0.picture.shades.as_slice().into()
    }

    /// What a robot knows of each sample.
    pub fn fog(&self) -> Uint8Array {
        self.0.picture.fog.as_slice().into()
    }

    /// A world's open and closed nodes.
    pub fn cloud(&self) -> Uint32Array {
        self.0.picture.cloud.as_slice().into()
    }

    /// The cells of an octree: those that the plane cuts, or all that were asked for.
    pub fn leaves(&self, is_all: bool) -> Uint32Array {
        let picture = &self.0.picture;
        if is_all { &picture.all_leaves } else { &picture.leaves }.as_slice().into()
    }

    /// A large graph's edges.
    pub fn ink(&self) -> Uint8Array {
        self.0.picture.ink.as_slice().into()
    }

    /// The numbers on the cells.
    pub fn numbers(&self) -> Float64Array {
        self.0.picture.numbers.as_slice().into()
    }

    /// The overlay's numbers on the cells.
    pub fn checks(&self) -> Float64Array {
        self.0.picture.checks.as_slice().into()
    }

    /// The inconsistent moves between cells.
    pub fn faults(&self) -> Uint32Array {
        self.0.picture.faults.as_slice().into()
    }

    /// The path, or the way to the current node.
    pub fn route(&self) -> Int32Array {
        self.0.picture.route.as_slice().into()
    }

    /// The cheapest path, if the one found costs more.
    pub fn best(&self) -> Int32Array {
        self.0.picture.best.as_slice().into()
    }
}

impl Session {
    fn advance(&mut self) {
        self.0.advance(BATCH);
        #[cfg(all(feature = "full", target_arch = "wasm32"))]
        if self.0.scene().map.puzzle().is_some() {
            crate::puzzle::keep_spare_memory();
        }
    }
}
