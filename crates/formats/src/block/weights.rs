//! A grid as a table of numbers: what it costs to enter each cell.

use wayfront_scene::{Opened, ReadError, Scene, counted, quoted};
use wayfront_search::grid::{Grid, MAX_WEIGHT, Movement, WALL};

use super::{Block, is_nothing, is_value, whole};
use crate::{Found, Reading, Row};

/// A weight, or a wall.
pub(super) fn weight(cell: &str) -> Option<u8> {
    match whole(cell) {
        Some(value) => u8::try_from(value).ok().filter(|&value| value <= MAX_WEIGHT),
        None => (is_nothing(cell) && cell != "." || cell.parse() == Ok(-1.0)).then_some(WALL),
    }
}

/// The rows of the grid, after any title and any line with its size.
pub(super) fn rows(block: &Block) -> Option<&[Row]> {
    let (titles, rows) = block.rows.split_at(block.first_of_values()?);
    let (size, below) = rows.split_first()?;
    // A row of the grid with one bad cell is no title.
    let is_spoilt = |row: &Row| {
        let words = row.filled().filter(|cell| !is_value(cell)).count();
        row.cells.len() == size.cells.len() && words == 1 && row.filled().count() > 2
    };
    if titles.last().is_some_and(is_spoilt) {
        return None;
    }
    let is_size = below.first().is_some_and(|next| {
        size.cells.len() != next.cells.len()
            && crate::art::is_size(&size.cells.join(" "), next.cells.len(), below.len())
    });
    let rows = if is_size { below } else { rows };
    rows.iter().flat_map(Row::filled).all(is_value).then_some(rows)
}

pub(super) fn read(block: &Block) -> Result<Found, ReadError> {
    let rows =
        rows(block).ok_or_else(|| block.fault("a grid of weights has only numbers in it"))?;
    let length = rows[0].cells.len();
    let (width, height) =
        Grid::check_size(length as u64, rows.len() as u64).map_err(|error| block.fault(error))?;
    let mut values = Vec::new();
    for row in rows {
        let fault = |cause| ReadError::new(row.line, cause);
        if row.cells.len() != length {
            let own = counted(row.cells.len() as u64, "cell");
            return Err(fault(format!("this row has {own}, and the first has {length}")));
        }
        for cell in &row.cells {
            values.push(weight(cell).ok_or_else(|| {
                fault(format!(
                    "a weight is a whole number from 1 to {MAX_WEIGHT}, or 0 for a wall, and not {}",
                    quoted(cell)
                ))
            })?);
        }
    }
    let has_zero = rows.iter().flat_map(Row::filled).any(|cell| whole(cell) == Some(0));
    let titles = block.first_of_values().unwrap_or(0);
    let notes = block.skipped(titles..block.rows.len()).into_iter();
    let notes = notes.chain(has_zero.then(|| "0 was read as a wall.".to_owned())).collect();
    let grid =
        Grid::new(width, height, values, Movement::Eight).map_err(|error| block.fault(error))?;
    Ok(Found::new(Opened { scene: Scene::new(grid), notes }, Reading::Weights.name(), "its cells"))
}
