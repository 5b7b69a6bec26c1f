//! Changes to a puzzle. Each gives a new scene, or an error and no change.

use std::sync::Arc;

use serde::Deserialize;
use wayfront_scene::{Map, PuzzleMap, Random, Scene, Shuffler, tiles_text};
use wayfront_search::NodeId;
use wayfront_search::grid::WALL;
use wayfront_search::puzzle::{Dots, Puzzle, Tiles};

/// A board of a new size is shuffled to this depth, which every size has.
const FIRST_DEPTH: u32 = 6;

/// What a stroke leaves in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "DotsBrush", export_to = "types.ts"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Brush {
    Dot,
    Wall,
    Erase,
    Start,
}

/// Cells are counted in reading order.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum PuzzleEdit {
    /// Two cells of the start, or of the goal, exchange their tiles.
    Swap {
        cells: [usize; 2],
        is_goal: bool,
    },
    /// A start whose shortest solution has exactly so many moves.
    Shuffle {
        depth: u32,
        seed: u32,
    },
    /// New boards, of so many columns and rows.
    Resize {
        size: [usize; 2],
    },
    Paint {
        cells: Vec<NodeId>,
        brush: Brush,
    },
    /// An ordinary grid gets its goals as dots.
    AddDots,
}

fn swapped(tiles: &Tiles, [one, other]: [usize; 2], is_goal: bool) -> Result<Tiles, String> {
    let mut boards =
        [tiles.start(), tiles.goal().unwrap_or(tiles.start())].map(|board| tiles.tiles(board));
    if one.max(other) >= boards[0].len() {
        return Err("that cell is not on the board".to_owned());
    }
    boards[usize::from(is_goal)].swap(one, other);
    Tiles::new(tiles.size(), &boards[0], &boards[1])
}

/// No wall is built on the start, and a dot or the start clears one.
fn painted(dots: &Dots, cells: &[NodeId], brush: Brush) -> Result<Dots, String> {
    let (mut grid, mut start, mut kept) =
        (dots.grid().clone(), dots.start().cell(), dots.dots().to_vec());
    for &cell in cells {
        let old = *grid.cells().get(cell as usize).ok_or("that cell is not on the grid")?;
        let value = match brush {
            Brush::Wall if cell != start => WALL,
            Brush::Erase if !kept.contains(&cell) => 1,
            _ => old.max(1),
        };
        Arc::make_mut(&mut grid).paint(&[cell], &[value]).map_err(|error| error.to_string())?;
        kept.retain(|&dot| dot != cell || brush == Brush::Start);
        kept.extend((brush == Brush::Dot && cell != start).then_some(cell));
        start = if brush == Brush::Start { cell } else { start };
    }
    Dots::new(grid, start, kept)
}

impl PuzzleEdit {
    pub(crate) fn apply(&self, scene: &Scene) -> Result<Scene, String> {
        let puzzle = scene.map.puzzle();
        let tiles =
            || puzzle.and_then(PuzzleMap::tiles).ok_or("only sliding tiles can be edited so");
        let map: Map = match *self {
            Self::Swap { cells, is_goal } => swapped(tiles()?, cells, is_goal)?.into(),
            Self::Shuffle { depth, seed } => {
                Shuffler::new(tiles()?).tiles(depth, &mut Random::new(seed))?.into()
            }
            Self::Resize { size } => {
                let in_order: Vec<u8> = (0..16).take(size[0].saturating_mul(size[1])).collect();
                Shuffler::new(&Tiles::new(size, &in_order, &in_order)?)
                    .tiles(FIRST_DEPTH, &mut Random::new(1))?
                    .into()
            }
            Self::Paint { ref cells, brush } => painted(
                puzzle
                    .and_then(PuzzleMap::dots)
                    .ok_or("only a grid with dots can be painted so")?,
                cells,
                brush,
            )?
            .into(),
            Self::AddDots => {
                let Map::Grid(grid) = &scene.map else {
                    return Err("only a grid can have dots".to_owned());
                };
                let map = Map::from(Dots::new(grid.clone(), scene.start, scene.goals().collect())?);
                let mut dotted = Scene {
                    picture: map.usual_picture(),
                    rivals: Vec::new(),
                    stops: Vec::new(),
                    ..scene.on(map)
                };
                if dotted.misfit(dotted.algorithm).is_some() {
                    dotted.algorithm = wayfront_scene::find_algorithm("astar")?;
                }
                return Ok(dotted);
            }
        };
        Ok(Scene { typed: String::new(), ..scene.on(map) })
    }
}

/// A puzzle as one would type it. Dots are painted, and have no such text.
pub(crate) fn text_of(puzzle: &PuzzleMap) -> Option<String> {
    puzzle.tiles().map(tiles_text).or_else(|| Some(puzzle.own()?.write()))
}

/// `scene`, with the puzzle of the same kind that `text` is.
pub(crate) fn retyped(scene: &Scene, puzzle: &PuzzleMap, text: &str) -> Result<Scene, String> {
    Ok(scene.on(puzzle.retyped(text).map_err(|error| error.to_string())?))
}
