//! Boards of sliding tiles as people type them.

use wayfront_search::puzzle::{Puzzle, Tiles};

use crate::{Map, ReadError, quoted};

/// The tiles of one board, row by row. One long row leaves the shape open.
pub(crate) type Rows = Vec<Vec<u8>>;

const MAX_TEXT: usize = 2000;

/// Whether books or students write the blank so. It may also be 0.
pub fn is_blank_mark(mark: char) -> bool {
    "_.*xXbB-–—#□☐␣·".contains(mark)
}

fn is_gap(mark: char) -> bool {
    mark.is_whitespace() || ",;|()[]{}\"'".contains(mark)
}

/// The rows in one line, such as "2 8 3", "283/164/7_5" or "[[2, 8, 3], [1, 6, 4]]".
fn rows_in(line: &str) -> Result<Rows, String> {
    let tile = |word: &str| match word.parse() {
        Ok(tile) => Ok(tile),
        Err(_) if word.chars().all(is_blank_mark) => Ok(0),
        Err(_) => Err(format!(
            "{} is not a tile; write the tiles as numbers, and the blank as _ or 0",
            quoted(word)
        )),
    };
    let row = |row: &str| {
        let words: Vec<&str> = row.split(is_gap).filter(|word| !word.is_empty()).collect();
        // No tile is above 15, so longer words are several tiles with nothing between them.
        let is_packed = words.len() == 1 || words.iter().all(|word| word.chars().count() > 2);
        match is_packed {
            true => {
                words.iter().flat_map(|word| word.split_inclusive(|_| true)).map(tile).collect()
            }
            false => words.into_iter().map(tile).collect(),
        }
    };
    let rows: Rows = line.split(['/', ']', ')']).map(row).collect::<Result<_, _>>()?;
    Ok(rows.into_iter().filter(|row| !row.is_empty()).collect())
}

/// The columns and the rows of a board, if its rows show them.
fn size_of(role: &str, rows: &Rows) -> Result<Option<[usize; 2]>, String> {
    let [first, others @ ..] = &rows[..] else { return Err(format!("the {role} has no tiles")) };
    if let Some(index) = others.iter().position(|row| row.len() != first.len()) {
        let [row, count, expected] = [index + 2, others[index].len(), first.len()];
        return Err(format!(
            "row {row} of the {role} has {count} cells, and row 1 has {expected}; write the blank as _ or 0"
        ));
    }
    Ok((!others.is_empty()).then_some([first.len(), rows.len()]))
}

/// With no goal, the blank comes first and the tiles are in order. `width` is for boards that are one long row.
pub(crate) fn tiles_of(
    start: &Rows,
    goal: Option<&Rows>,
    width: Option<usize>,
) -> Result<Tiles, String> {
    let (tiles, own) = (start.concat(), size_of("start", start)?);
    let (count, other) =
        (tiles.len(), goal.map(|goal| size_of("goal", goal)).transpose()?.flatten());
    if let Some(([width, height], [across, down])) =
        own.zip(other).filter(|(own, other)| own != other)
    {
        return Err(format!("the start is {width} × {height}, and the goal is {across} × {down}"));
    }
    let width = width.or(Some(count.isqrt()).filter(|side| side * side == count));
    let size = own.or(other).or(width.map(|width| [width, count.div_ceil(width.max(1))])).ok_or_else(|| {
        format!("the start has {count} numbers, which is no square; give it row by row, with the blank as 0")
    })?;
    let in_order = || (0..count.min(16) as u8).collect();
    Tiles::new(size, &tiles, &goal.map_or_else(in_order, |rows| rows.concat()))
}

impl super::PuzzleMap {
    /// The puzzle of the same kind that `text` is.
    ///
    /// # Errors
    /// If it is none.
    pub fn retyped(&self, text: &str) -> Result<Map, ReadError> {
        match self {
            Self::Tiles(_) => read_tiles_text(text).map(Map::from),
            _ => super::OwnProblem::read(text).map(Map::from),
        }
    }

    /// The tiles of one typed board, in reading order.
    pub(crate) fn typed_board(typed: &str) -> Result<Rows, String> {
        Ok(typed.lines().map(rows_in).collect::<Result<Vec<_>, _>>()?.concat())
    }
}

/// Reads the start and then, after the word "goal", the goal.
///
/// # Errors
/// If that is no puzzle.
pub fn read_tiles_text(text: &str) -> Result<Tiles, ReadError> {
    if text.len() > MAX_TEXT {
        return Err(ReadError::new(1, "two boards have at most 2,000 characters"));
    }
    let (mut boards, mut lines, mut section) = ([Rows::new(), Rows::new()], [1; 2], 0);
    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let line = line.trim_start_matches(is_gap_outside);
        let word = line.split(|mark: char| !mark.is_alphabetic()).next().unwrap_or_default();
        let label = ["start", "goal"].iter().position(|label| label.eq_ignore_ascii_case(word));
        let mut rest = line;
        if let Some(label) = label {
            (section, lines[label]) = (label, number);
            rest = line[word.len()..].trim_start_matches([':', '=', ' ']);
        }
        boards[section].extend(rows_in(rest).map_err(|cause| ReadError::new(number, cause))?);
    }
    let [start, goal] = &boards;
    tiles_of(start, Some(goal).filter(|_| section == 1 || !goal.is_empty()), None)
        .map_err(|cause| ReadError::new(lines[usize::from(cause.contains("the goal"))], cause))
}

/// Whether a text is boards after the word "start". Without that word, rows of numbers are edges or a matrix.
pub fn is_tiles_text(text: &str) -> bool {
    let first = text.trim_start_matches(is_gap_outside).get(..5);
    first.is_some_and(|word| word.eq_ignore_ascii_case("start")) && read_tiles_text(text).is_ok()
}

fn is_gap_outside(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, '"' | '\u{feff}')
}

/// What [`read_tiles_text`] reads.
pub fn tiles_text(tiles: &Tiles) -> String {
    let written = |board| {
        let all = tiles.tiles(board);
        let room = if all.len() > 10 { 2 } else { 1 };
        let cell = |&tile: &u8| {
            format!("{:>room$}", if tile == 0 { "_".to_owned() } else { tile.to_string() })
        };
        let row = |row: &[u8]| row.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n";
        all.chunks(tiles.size()[0]).map(row).collect::<String>()
    };
    format!(
        "start:\n{}goal:\n{}",
        written(tiles.start()),
        tiles.goal().map(written).unwrap_or_default()
    )
}
