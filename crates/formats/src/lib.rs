//! Tells what a file is, and reads the plain kinds: Moving AI's maps and their lists of queries,
//! typed graphs, matrices, a program's data, and drawings in characters. `wayfront-import` reads the rest.
//!
//! This crate is internal to Wayfront. Programs are offered `wayfront-search`.
//!
//! The readers take text, so the caller decodes the bytes, after [`Kind::check_size`].

mod arcs;
mod art;
mod block;
mod decision;
mod direction;
mod edges;
mod foreign;
mod kind;
mod map;
mod numbers;
mod program;
mod reading;
mod rows;
mod scenario;
mod spreadsheet;
mod text;
mod typed;
mod voxels;

pub use art::{doorways, read_art};
pub use decision::Decision;
pub use edges::EdgeReader;
pub use foreign::blame_encoding;
pub use kind::Kind;
pub use map::read_map;
pub use numbers::{Style, is_number};
pub use reading::{Found, Hints, Numbering, Reading};
pub use rows::{Dialect, Row};
pub use scenario::{Query, read_scenario};
pub use spreadsheet::{begins_comment, guarded, unguarded};
pub use text::{find_typed, read_graph, understand};
pub use typed::{
    Typed, has_remarks, read_typed, read_typed_as, with_remarks, without_table, write_estimate,
    write_scene_typed, write_typed,
};
pub use voxels::read_voxels;

use wayfront_scene::{Opened, OwnProblem, ReadError, Scene};

/// Reads a scene file, a Moving AI map, a graph in any notation or a drawing, whichever `text` is.
pub fn open(text: &str) -> Result<Opened, ReadError> {
    let kind =
        Kind::of("", text).and_then(|kind| kind.check_size(text.len() as u64).map(|()| kind));
    match kind.map_err(|cause| ReadError::new(1, cause))? {
        Kind::Scene => Scene::read(text),
        kind if kind.is_notation() => {
            let mut edges = |is_directed| find_typed(text, is_directed);
            Ok(understand(text, kind, &Hints::default(), &mut edges).outcome?.opened)
        }
        Kind::Voxels => read_voxels(text),
        Kind::Problem => {
            let scene = match OwnProblem::is_meant(text) {
                true => Scene::new(OwnProblem::read(text)?),
                false => Scene::new(wayfront_scene::read_tiles_text(text)?),
            };
            let scene = Scene { typed: text.to_owned(), ..scene };
            Ok(Opened { scene, notes: Vec::new() })
        }
        _ => read_map(text),
    }
}

/// Whether a line only says that the file is over.
pub fn is_closing(line: &str) -> bool {
    ["end of input", "end of file", "eof"]
        .iter()
        .any(|words| words.eq_ignore_ascii_case(line.trim()))
}

/// The whole lines among the first [`Kind::HEAD`] bytes.
pub fn head_of(text: &str) -> &str {
    let is_break = |byte: &u8| b"\n\r".contains(byte);
    let cut = text.as_bytes().get(..Kind::HEAD).and_then(|head| head.iter().rposition(is_break));
    &text[..cut.unwrap_or(text.len())]
}

/// Gives a scene the ends that are named. One that is not keeps clear of the other.
fn set_ends(scene: &mut Scene, named: [Option<&str>; 2]) -> Result<(), String> {
    let find = |role, name: Option<&str>| name.map(|name| scene.map.find(role, name)).transpose();
    let ends = [find("start", named[0])?, find("goal", named[1])?];
    [scene.start, scene.goal] = scene.map.complete_ends(ends);
    Ok(())
}

/// The lines that are not empty, trimmed, with their numbers. A spreadsheet saves an empty
/// row as separators alone.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let all = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(all.map(str::trim)).filter(|(_, line)| !line.chars().all(is_separator))
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}
