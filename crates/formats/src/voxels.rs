//! Moving AI's `.3dmap`: `voxel X Y Z`, and then the x, y and z of each blocked voxel.

use wayfront_scene::{Opened, ReadError, Scene, WorldBuilder, quoted};

use crate::{is_separator, lines};

/// A line's three whole numbers, if that is all it has.
fn point(text: &str) -> Option<[i64; 3]> {
    let mut numbers =
        text.split(is_separator).filter(|word| !word.is_empty()).map(|word| word.parse().ok());
    let point = [numbers.next()??, numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some(point)
}

/// What follows the word "voxel", if a line begins with that and a number.
pub(crate) fn header(line: &str) -> Option<&str> {
    let (word, rest) = line.trim_start_matches(is_separator).split_once(is_separator)?;
    let has_number = rest
        .trim_start_matches(is_separator)
        .starts_with(|first: char| first.is_ascii_digit() || first == '-');
    (word.eq_ignore_ascii_case("voxel") && has_number).then_some(rest)
}

/// Reads a world. A title may stand above the header.
pub fn read_voxels(text: &str) -> Result<Opened, ReadError> {
    let mut lines = lines(text);
    // A voxel is no title: skipping it would open a hole in the world.
    let found = lines.find(|(_, text)| header(text).is_some() || point(text).is_some());
    let (line, first) = found.unwrap_or((1, ""));
    let size = header(first).ok_or_else(|| {
        ReadError::new(line, "a .3dmap begins with its size, as in “voxel 20 10 10”")
    })?;
    let size = point(size)
        .ok_or_else(|| format!("the size must be three whole numbers, not {}", quoted(size)));
    let mut builder =
        size.and_then(WorldBuilder::empty).map_err(|cause| ReadError::new(line, cause))?;
    for (line, text) in lines {
        let voxel = point(text)
            .ok_or_else(|| format!("a voxel is three whole numbers, not {}", quoted(text)));
        voxel
            .and_then(|voxel| builder.fill([voxel; 2], true))
            .map_err(|cause| ReadError::new(line, cause))?;
    }
    Ok(Opened { scene: Scene::new(builder.finish()), notes: Vec::new() })
}
