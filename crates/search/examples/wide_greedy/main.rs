//! Runs an algorithm that is written against the public API alone: `cargo run --example wide_greedy`.

mod wide_greedy;

use std::sync::Arc;

use wayfront_search::grid::{Estimate, Grid, GridSpace, Movement};
use wayfront_search::{Path, Problem, Rules, Search};

/// From one top corner to the other, round a wall.
fn solve() -> Option<Path> {
    let grid = Grid::new(3, 2, vec![1, 0, 1, 1, 1, 1], Movement::Four).ok()?;
    let space = GridSpace::new(Arc::new(grid), Estimate::Manhattan, 2);
    let mut search = Search::new(
        &wide_greedy::ALGORITHM,
        Problem { space, start: 0, goal: 2 },
        Rules::default(),
    );
    search.run(u32::MAX, &mut ());
    search.path()
}

fn main() {
    println!("{:?}", solve());
}

#[test]
fn it_goes_round_the_wall() {
    assert_eq!(solve().unwrap().nodes, [0, 3, 4, 5, 2]);
}
