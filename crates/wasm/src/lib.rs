//! The boundary: bindings and typed arrays, and no logic.
//!
//! This crate is internal to Wayfront. Programs are offered `wayfront-search`.
//!
//! Small values cross as plain objects, whose types are generated into `types.ts`. Arrays cross
//! as copies, because a view of wasm memory dies when that memory grows.

mod errors;
#[cfg(feature = "full")]
mod homework;
#[cfg(feature = "full")]
mod judge;
mod link;
#[cfg(feature = "full")]
mod measuring;
#[cfg(feature = "full")]
mod open_scene;
#[cfg(feature = "student")]
mod paper;
#[cfg(feature = "student")]
mod practice;
#[cfg(feature = "full")]
mod puzzle;
mod routing;
mod scene;
mod session;
#[cfg(feature = "full")]
mod sources;

use std::io::{self, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use errors::{Thrown, error};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { Catalogue, FrameRequest, GraphEdit, GraphText, MapChoices, Outline, Report, Settings, Setup, Stop } from "../types";
import type { LinkView } from "../link";"#;

#[cfg(feature = "full")]
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Everything that menus offer.
#[wasm_bindgen(unchecked_return_type = "Catalogue")]
pub fn catalogue() -> JsValue {
    to_js(&wayfront_view::Catalogue::default())
}

/// The registry's id for an algorithm typed in any letter case. Throws if there is none.
#[wasm_bindgen(js_name = algorithmId)]
pub fn algorithm_id(typed: &str) -> Result<String, Thrown> {
    Ok(wayfront_scene::find_algorithm(typed).map_err(error)?.id.to_owned())
}

/// Writes numbers as the rest of the program does, so that the module needs no second way.
struct PlainNumbers;

impl serde_json::ser::Formatter for PlainNumbers {
    fn write_f32<W: ?Sized + Write>(&mut self, json: &mut W, value: f32) -> io::Result<()> {
        self.write_f64(json, value.into())
    }

    fn write_f64<W: ?Sized + Write>(&mut self, json: &mut W, value: f64) -> io::Result<()> {
        json.write_all(value.to_string().as_bytes())
    }
}

/// One string crosses far quicker than the many in a report would.
fn to_js(value: &impl Serialize) -> JsValue {
    let mut json = Vec::new();
    let written =
        value.serialize(&mut serde_json::Serializer::with_formatter(&mut json, PlainNumbers));
    let parsed = written.ok().and_then(|()| js_sys::JSON::parse(str::from_utf8(&json).ok()?).ok());
    parsed.expect("our types have only text keys")
}

fn from_js<T: DeserializeOwned>(value: &JsValue) -> Result<T, Thrown> {
    serde_wasm_bindgen::from_value(value.clone()).map_err(error)
}
