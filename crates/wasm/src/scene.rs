//! Scenes, from wherever they come.

use wasm_bindgen::prelude::*;
use wayfront_scene::{Example, Opened};
use wayfront_search::grid::{Grid, Movement};
use wayfront_view::{MapChoices, Outline, SceneSettings};

use crate::{Thrown, error, from_js, to_js};

/// A map, a question and its rules.
#[wasm_bindgen]
pub struct Scene(pub(crate) Opened);

impl From<wayfront_scene::Scene> for Scene {
    fn from(scene: wayfront_scene::Scene) -> Self {
        Self(Opened { scene, notes: Vec::new() })
    }
}

#[wasm_bindgen]
impl Scene {
    /// From cells in reading order, with 0 for a wall and otherwise a weight.
    #[wasm_bindgen(constructor)]
    pub fn new(width: u32, height: u32, cells: Vec<u8>) -> Result<Self, Thrown> {
        let grid = Grid::new(width, height, cells, Movement::Eight).map_err(error)?;
        Ok(wayfront_scene::Scene::between(grid, 0, 0).into())
    }

    /// Changes the question or the rules.
    pub fn configure(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Settings")] settings: &JsValue,
    ) -> Result<(), Thrown> {
        from_js::<SceneSettings>(settings)?.apply(&mut self.0.scene).map_err(error)
    }

    /// Builds a road map, telling `progress` how far it is, from 0 to 1. Other maps need no building.
    pub fn build(
        &self,
        #[wasm_bindgen(unchecked_param_type = "(done: number) => void")]
        progress: &js_sys::Function,
    ) {
        if let Some(roads) = self.0.scene.map.roads() {
            roads.build(&mut |done| _ = progress.call1(&JsValue::NULL, &done.into()));
        }
    }

    /// From the text of a scene file.
    pub fn read(text: &str) -> Result<Self, Thrown> {
        let opened = wayfront_scene::Scene::read(text)?;
        let has_formula = !(opened.scene.formula.is_empty() && opened.scene.priority.is_empty());
        if has_formula && !cfg!(feature = "student") {
            return Err(wayfront_search::MissingPart::FullCore.into());
        }
        Ok(Self(opened))
    }

    /// A built-in map.
    pub fn example(id: &str) -> Result<Self, Thrown> {
        Ok(Example::find(id).map_err(error)?.load()?.into())
    }

    /// What the page keeps of the map; null for a grid.
    #[wasm_bindgen(unchecked_return_type = "Outline | null")]
    pub fn outline(&self) -> JsValue {
        to_js(&Outline::of(&self.0.scene))
    }

    /// What menus need to know of the map.
    #[wasm_bindgen(unchecked_return_type = "MapChoices")]
    pub fn choices(&self) -> JsValue {
        to_js(&MapChoices::of(&self.0.scene.map))
    }

    /// A grid's number of columns.
    pub fn width(&self) -> u32 {
        self.0.scene.map.grid().map_or(0, Grid::width)
    }

    /// A grid's number of rows.
    pub fn height(&self) -> u32 {
        self.0.scene.map.grid().map_or(0, Grid::height)
    }

    /// A copy of a grid's cells.
    pub fn cells(&self) -> js_sys::Uint8Array {
        self.0.scene.map.grid().map(Grid::cells).unwrap_or_default().into()
    }

    /// The question and the rules.
    #[wasm_bindgen(unchecked_return_type = "Settings")]
    pub fn settings(&self) -> JsValue {
        to_js(&SceneSettings::of(&self.0.scene))
    }

    /// What the reader had to leave out or interpret.
    pub fn notes(&self) -> Vec<String> {
        self.0.notes.clone()
    }

    /// The text of a scene file.
    pub fn write(&self) -> String {
        self.0.scene.write()
    }
}
