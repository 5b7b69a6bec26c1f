//! What the page keeps of a puzzle.

use serde::Serialize;
use wayfront_scene::{Named, Scene};
use wayfront_search::puzzle::Puzzle;

use crate::catalogue::Entry;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub(crate) struct PuzzleOutline {
    /// The catalogue has only those of maps.
    estimates: Vec<Entry>,
    /// Of sliding tiles: the columns, the start and the goal.
    tiles: Option<(usize, [Vec<u8>; 2])>,
    /// Of a grid with dots: the cell of the start, and those of the dots.
    dots: Option<(u32, Vec<u32>)>,
}

impl PuzzleOutline {
    pub fn of(scene: &Scene) -> Option<Self> {
        let puzzle = scene.map.puzzle()?;
        let entry = |estimate: wayfront_scene::Estimate| {
            let choice = estimate.choice();
            let summary = match choice.id {
                "manhattan" => "The rows and columns from each tile to its place, added up.",
                _ => choice.summary,
            };
            Entry::new(choice.id, choice.name, summary)
        };
        Some(Self {
            estimates: scene.map.estimates().map(entry).collect(),
            tiles: puzzle.tiles().map(|tiles| {
                let ends = [tiles.start(), tiles.goal().unwrap_or(tiles.start())];
                (tiles.size()[0], ends.map(|board| tiles.tiles(board)))
            }),
            dots: puzzle.dots().map(|dots| (dots.start().cell(), dots.dots().to_vec())),
        })
    }
}
