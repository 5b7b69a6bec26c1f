//! The registry of the maps that a scene file can hold.

use wayfront_search::MissingPart;

use super::ReadError;
use super::json::{Object, Value};
use super::puzzle::read_puzzle;
use super::read_graph::{read_diagram, read_roads};
use super::read_grid::read_grid;
use super::streets::read_streets;
use super::world::read_world;
use crate::Map;

/// It adds to the notes what it had to leave out or interpret.
type Reader = fn(Value, &mut Vec<String>) -> Result<Map, ReadError>;

/// The key of each kind of map, and its reader.
const READERS: &[(&str, Reader)] = &[
    ("grid", |value, notes| Ok(read_grid(value, notes)?.into())),
    ("graph", |value, notes| Ok(read_diagram(value, notes)?.into())),
    ("roads", in_full(|value, notes| Ok(read_roads(value, notes)?.into()))),
    ("streets", in_full(|value, notes| Ok(read_streets(value, notes)?.into()))),
    ("world", in_full(read_world)),
    ("puzzle", in_full(read_puzzle)),
];

/// A small build knows the key, so that it can say what it lacks.
const fn in_full(reader: Reader) -> Reader {
    match cfg!(feature = "full") {
        true => reader,
        false => |value, _| Err(ReadError::missing(value.line(), MissingPart::FullCore)),
    }
}

pub(super) fn read_map(
    whole: Value,
    file: &mut Object,
    notes: &mut Vec<String>,
) -> Result<Map, ReadError> {
    let given: Vec<(Value, Reader)> =
        READERS.iter().filter_map(|&(key, read)| Some((file.take(key)?, read))).collect();
    if let [(value, read)] = given[..] {
        return read(value, notes);
    }
    let mut keys: Vec<String> = READERS.iter().map(|(key, _)| format!("“{key}”")).collect();
    let last = keys.pop().unwrap_or_default();
    Err(whole.error(format!("the scene must have one of {} and {last}", keys.join(", "))))
}
