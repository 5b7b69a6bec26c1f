//! The judge of a student's program. Only the full module has this.

use wasm_bindgen::prelude::*;
use wayfront_judge::Conversation;
use wayfront_scene::{Scene, find_algorithm};

use crate::{Thrown, error, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { ProgramGrade } from "../judge";"#;

/// The seed of the page's tests, which is also that of the command line.
const SEED: u32 = 1;

/// One job of the judge, as [`Conversation`] describes it.
#[wasm_bindgen]
pub struct Judge(Conversation);

#[wasm_bindgen]
impl Judge {
    /// `kind` is the id of an algorithm, or `heuristic`. A test uses only the course and the rules of the scene file.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &str, kind: &str, is_test: bool) -> Result<Self, Thrown> {
        let scene = Scene::read(file)?.scene;
        let scene = |id| find_algorithm(id).map(|algorithm| Scene { algorithm, ..scene.clone() });
        let conversation = match (kind, is_test) {
            ("heuristic", _) => scene("astar").and_then(|scene| Conversation::heuristic(&scene)),
            (_, false) => scene(kind).and_then(|scene| Conversation::run(&scene)),
            (_, true) => scene(kind).and_then(|scene| {
                Conversation::test(&scene, scene.course.is_some(), SEED, Conversation::TEST_SECONDS)
            }),
        };
        Ok(Self(conversation.map_err(error)?))
    }

    /// Takes a line of the program, and gives the answer if it expects one.
    pub fn hear(&mut self, line: &str) -> Option<String> {
        self.0.hear(line)
    }

    /// The program's time ran out.
    #[wasm_bindgen(js_name = cutOff)]
    pub fn cut_off(&mut self) {
        self.0.cut_off(None);
    }

    /// Whether the program is needed no more.
    #[wasm_bindgen(js_name = isDone)]
    pub fn is_done(&self) -> bool {
        self.0.is_done()
    }

    /// Whenever this changes, the program's time begins anew.
    pub fn turn(&self) -> u32 {
        self.0.turn()
    }

    /// How long the program has for this turn.
    pub fn seconds(&self) -> f64 {
        self.0.seconds()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// The verdict, once there is one.
    #[wasm_bindgen(unchecked_return_type = "ProgramGrade | null")]
    pub fn grade(&self) -> JsValue {
        to_js(&self.0.grade())
    }
}
