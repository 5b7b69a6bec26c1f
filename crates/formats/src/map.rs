//! Moving AI's `.map`: `type octile`, `height H`, `width W`, `map`, then H rows of W characters.

use std::iter::Peekable;

use wayfront_scene::{Opened, ReadError, Scene, counted, quoted};
use wayfront_search::grid::{Grid, Movement, WALL};

use crate::{is_separator, lines};

/// Reads a map, to be searched as its benchmarks are: eight moves and no corner cutting.
pub fn read_map(text: &str) -> Result<Opened, ReadError> {
    let mut lines = lines(text).peekable();
    let Header { width, height, mut last_line } = read_header(&mut lines)?;

    let count = (width * height) as usize;
    let (mut cells, mut water) = (Vec::with_capacity(count.min(text.len())), 0);
    for (y, (line, row)) in (0..).zip(lines) {
        last_line = line;
        let fail = |cause| Err(ReadError::new(line, cause));
        if y == height {
            return fail(format!("the header says {height} rows, and there are more"));
        }
        let mut characters = row.chars().filter(|&character| !is_separator(character));
        for (x, character) in characters.by_ref().take(width as usize).enumerate() {
            water += u32::from(character.eq_ignore_ascii_case(&'W'));
            cells.push(match character.to_ascii_uppercase() {
                '.' | 'G' | 'S' => 1,
                '@' | 'O' | 'T' | 'W' => WALL,
                _ => {
                    let found = quoted(&character.to_string());
                    return fail(format!(
                        "cell ({x}, {y}) is {found}; a map has only . G S @ O T W"
                    ));
                }
            });
        }
        let length = cells.len() - (y * width) as usize + characters.count();
        if length != width as usize {
            return fail(format!(
                "this row has {}, and the header says {width}",
                counted(length as u64, "cell")
            ));
        }
    }
    if cells.len() < count {
        let rows = cells.len() / width as usize;
        let cause = format!("the header says {height} rows, and the map ends after {rows}");
        return Err(ReadError::new(last_line, cause));
    }

    let grid = Grid::new(width, height, cells, Movement::Eight)
        .map_err(|error| ReadError::new(1, error))?;
    let note = format!(
        "Water (W, {water} of the cells) cannot be entered from land, so it is a wall here."
    );
    Ok(Opened { scene: Scene::new(grid), notes: (water > 0).then_some(note).into_iter().collect() })
}

struct Header {
    width: u32,
    height: u32,
    last_line: usize,
}

/// A header line's first word, and the rest.
fn key_and_value(line: &str) -> (&str, &str) {
    let is_gap = |character| is_separator(character) || matches!(character, ':' | '=');
    let line = line.trim_matches(is_gap);
    line.split_once(is_gap).map_or((line, ""), |(key, value)| (key, value.trim_matches(is_gap)))
}

/// Whether a line belongs to the header of a map, or of its list of queries.
pub(crate) fn is_header(line: &str) -> bool {
    let (key, value) = key_and_value(line);
    let is_key = ["width", "height", "version"].iter().any(|word| key.eq_ignore_ascii_case(word));
    is_key && !value.contains(is_separator) || value.eq_ignore_ascii_case("octile")
}

/// Whether a line is the first of a list of queries.
pub(crate) fn is_version(line: &str) -> bool {
    is_header(line) && key_and_value(line).0.eq_ignore_ascii_case("version")
}

/// Anything else above the size may be a title, so a fault counts only if no size follows.
fn read_header<'a>(
    lines: &mut Peekable<impl Iterator<Item = (usize, &'a str)>>,
) -> Result<Header, ReadError> {
    const SIDES: [&str; 2] = ["width", "height"];
    const NOT_A_MAP: &str = "this is neither a scene file, which begins with {, \
        nor a Moving AI map, which gives its height and width, \
        nor a graph, which has lines such as S A 2, nor another format that Wayfront reads";
    if lines.peek().is_none() {
        return Err(ReadError::new(1, "the file is empty"));
    }
    let mut sides: [Option<u64>; 2] = [None; 2];
    let (mut fault, mut side_lines) = (None, [1; 2]);

    while let Some((line, text)) = lines.next() {
        let (key, value) = key_and_value(text);
        if let Some(side) = SIDES.iter().position(|side| key.eq_ignore_ascii_case(side)) {
            (sides[side], side_lines[side]) = (value.parse().ok(), line);
            if sides[side].is_none() {
                let cause =
                    format!("the {} must be a whole number, not {}", SIDES[side], quoted(value));
                fault = Some(ReadError::new(line, cause));
            }
        } else if key.eq_ignore_ascii_case("version") {
            let cause = "this is a list of queries; open the map that it names";
            fault.get_or_insert(ReadError::new(line, cause));
        } else if key.eq_ignore_ascii_case("map") && value.is_empty() {
            let missing = SIDES[usize::from(sides[0].is_some())];
            fault.get_or_insert(ReadError::new(line, format!("the header gives no {missing}")));
        }

        if let [Some(width), Some(height)] = sides {
            let at_fault = side_lines[usize::from(Grid::check_size(width, 1).is_ok())];
            let (width, height) =
                Grid::check_size(width, height).map_err(|error| ReadError::new(at_fault, error))?;
            let is_rest = |(_, text): &(usize, &str)| {
                ["type", "map"].iter().any(|word| key_and_value(text).0.eq_ignore_ascii_case(word))
            };
            let last = std::iter::from_fn(|| lines.next_if(is_rest)).last();
            return Ok(Header { width, height, last_line: last.map_or(line, |(line, _)| line) });
        }
    }
    Err(fault.unwrap_or_else(|| ReadError::new(1, NOT_A_MAP)))
}
