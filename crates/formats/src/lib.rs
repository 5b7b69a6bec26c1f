//! Tells what a file is, and reads the plain kinds: Moving AI's maps and their lists of queries,
//! typed graphs and drawings in characters. `wayfront-import` reads the rest.
//!
//! The readers take text, so the caller decodes the bytes, after [`Kind::check_size`].

mod art;
mod kind;
mod map;
mod rows;
mod scenario;
mod spreadsheet;
mod typed;
mod voxels;

pub use art::{doorways, read_art};
pub use kind::Kind;
pub use map::read_map;
pub use rows::{Dialect, Row};
pub use scenario::{Query, read_scenario};
pub use spreadsheet::{begins_comment, guarded, unguarded};
pub use typed::{
    Typed, has_remarks, read_typed, read_typed_as, with_remarks, without_table, write_estimate,
    write_typed,
};
pub use voxels::read_voxels;

use wayfront_scene::{Opened, ReadError, Scene};

/// In bytes. A longer typed graph is too large for the editor, where its remarks would be seen.
const LONGEST_KEPT: usize = 200_000;

/// Reads a scene file, a Moving AI map, a typed graph or a drawing, whichever `text` is.
pub fn open(text: &str) -> Result<Opened, ReadError> {
    let kind =
        Kind::of("", text).and_then(|kind| kind.check_size(text.len() as u64).map(|()| kind));
    match kind.map_err(|cause| ReadError::new(1, cause))? {
        Kind::Scene => Scene::read(text),
        Kind::Typed | Kind::Table => {
            let mut opened = read_typed(text)?.opened;
            if text.len() <= LONGEST_KEPT && has_remarks(text) {
                text.clone_into(&mut opened.scene.typed);
            }
            Ok(opened)
        }
        Kind::Art => read_art(text),
        Kind::Voxels => read_voxels(text),
        _ => read_map(text),
    }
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
