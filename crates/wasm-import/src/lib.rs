//! The importers for JavaScript: files in as pieces, and a scene file out. Small values cross as JSON.
//!
//! This crate is internal to Wayfront. Programs are offered `wayfront-search`.

use std::cell::RefCell;
use std::io::{self, BufReader, Read};

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;
use wayfront_import::{Imported, Input, Preview, import};

/// Each call into JavaScript costs about as much as reading a hundred kilobytes.
const PIECE: usize = 1 << 20;

thread_local! {
    /// A reader must be `Send`, which a JavaScript function is not.
    static READ: RefCell<Option<Function>> = const { RefCell::new(None) };
}

struct File {
    index: u32,
    offset: f64,
}

/// The allocator grows the memory by 64 kB at a time, and each time costs more the larger it is.
/// A block that is taken and given back leaves room for many small ones.
fn make_room() {
    #[cfg(target_arch = "wasm32")]
    drop(std::hint::black_box(Vec::<u8>::with_capacity(core::arch::wasm32::memory_size(0) << 11)));
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        make_room();
        let end = self.offset + buffer.len() as f64;
        let ask = |read: &Function| {
            read.call3(&JsValue::NULL, &self.index.into(), &self.offset.into(), &end.into()).ok()
        };
        let piece = READ.with_borrow(|read| ask(read.as_ref()?)).map(Uint8Array::from);
        let piece = piece.ok_or_else(|| {
            io::Error::other("the file could not be read; it may have been moved or changed")
        })?;
        let count = piece.length() as usize;
        piece.copy_to(&mut buffer[..count]);
        self.offset += count as f64;
        Ok(count)
    }
}

/// The first sheet of a workbook as text with tabs, and then a note if it has others.
#[wasm_bindgen(js_name = firstSheet)]
pub fn first_sheet(bytes: &[u8]) -> Result<Vec<String>, JsError> {
    let (text, note) = wayfront_import::first_sheet(bytes).map_err(|cause| JsError::new(&cause))?;
    Ok([text].into_iter().chain(note).collect())
}

/// An attempt to read some files.
#[wasm_bindgen]
pub struct Import {
    outcome: Result<Imported, String>,
    preview: Preview,
}

#[wasm_bindgen]
impl Import {
    /// `read` gives the bytes of a file between two offsets, or as many as there are.
    #[wasm_bindgen(constructor)]
    pub fn new(
        names: Vec<String>,
        sizes: Vec<f64>,
        #[wasm_bindgen(
            unchecked_param_type = "(file: number, from: number, to: number) => Uint8Array"
        )]
        read: Function,
        choices: &str,
    ) -> Result<Self, JsError> {
        READ.set(Some(read));
        let input = |(index, (name, size)): (u32, (String, f64))| Input {
            name,
            size: size as u64,
            bytes: Box::new(BufReader::with_capacity(PIECE, File { index, offset: 0.0 })),
        };
        let (inputs, mut preview) =
            ((0..).zip(names.into_iter().zip(sizes)).map(input).collect(), Preview::default());
        let outcome = import(inputs, &serde_json::from_str(choices)?, &mut preview);
        READ.set(None);
        Ok(Self { outcome, preview })
    }

    /// A `Preview`.
    pub fn preview(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.preview)?)
    }

    /// Why it failed, if it did.
    pub fn fault(&self) -> Option<String> {
        self.outcome.as_ref().err().cloned()
    }

    /// The text of a scene file.
    pub fn scene(&self) -> Option<String> {
        Some(self.outcome.as_ref().ok()?.opened.scene.write())
    }

    /// What was read, in one line. It is empty for a scene file.
    pub fn summary(&self) -> Option<String> {
        Some(self.outcome.as_ref().ok()?.summary.clone())
    }

    /// What was skipped or interpreted.
    pub fn notes(&self) -> Vec<String> {
        self.outcome.iter().flat_map(|imported| imported.opened.notes.clone()).collect()
    }

    /// The start, the goal and the published optimum of each query, in turn.
    pub fn queries(&self) -> Vec<f64> {
        let all = self
            .outcome
            .iter()
            .flat_map(|imported| &imported.queries)
            .flat_map(|queries| &queries.all);
        all.flat_map(|(query, [start, goal])| [f64::from(*start), f64::from(*goal), query.optimum])
            .collect()
    }

    /// Our cost of a query, or infinity for no path, and 1 if that agrees with the published one.
    pub fn solve(&mut self, index: usize) -> Option<Vec<f64>> {
        let queries = self.outcome.as_mut().ok()?.queries.as_mut()?;
        let cost = queries.solve(index);
        Some(vec![cost.unwrap_or(f64::INFINITY), queries.all.get(index)?.0.agrees(cost).into()])
    }
}
