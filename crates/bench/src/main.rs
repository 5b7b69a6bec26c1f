//! The native side of `npm run bench`: `wayfront-bench SOLVER FILE`.
//!
//! It reads lines of `start goal`, and answers each with `cost milliseconds`. So the script can
//! have it take turns with wasm, and a busy spell slows both.

mod neighbours;
mod peers;
mod tiles;

use std::time::Instant;

use anyhow::{Context, Error, Result, bail};
use wayfront_scene::{Scene, find_algorithm};
use wayfront_search::{Cost, Labels, NodeId};

type Solver = Box<dyn FnMut(NodeId, NodeId) -> Option<Cost>>;

fn own(scene: &Scene, id: &str) -> Result<Solver> {
    let scene = Scene { algorithm: find_algorithm(id).map_err(Error::msg)?, ..scene.clone() };
    let mut labels = Labels::default();
    Ok(Box::new(move |start, goal| {
        let mut search =
            Scene { start, goal, ..scene.clone() }.search_reusing(std::mem::take(&mut labels));
        search.run(u32::MAX, &mut ());
        let path = search.path();
        labels = search.into_labels();
        Some(path?.cost)
    }))
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, path] = &arguments[..] else { bail!("give a solver and a file") };
    let text = std::fs::read_to_string(path)?;
    // Such a file is a list of boards, and a start is a place in it.
    if let Some(search) = name.strip_prefix("tiles-") {
        let boards: Vec<Vec<u8>> = serde_json::from_str(&text)?;
        return answer(|board, _| {
            tiles::solve(&boards[board as usize], search == "idastar").map(f64::from)
        });
    }
    let scene = wayfront_formats::open(&text)?.scene;
    let mut solve = match name.as_str() {
        "pathfinding" => peers::pathfinding(scene.map.grid().context("it needs a grid")?),
        "petgraph" => peers::petgraph(&scene.map).context("it needs a road map")?,
        "neighbours-in-turn" => neighbours::dijkstra(&scene, false),
        "neighbours-on-threads" => neighbours::dijkstra(&scene, true),
        id => own(&scene, id)?,
    };
    let format = scene.map.cost_format();
    answer(|start, goal| solve(start, goal).map(|cost| format.value(cost)))
}

fn answer(mut solve: impl FnMut(NodeId, NodeId) -> Option<f64>) -> Result<()> {
    for line in std::io::stdin().lines() {
        let line = line?;
        let (start, goal) = line.split_once(' ').context("a line is a start and a goal")?;
        let began = Instant::now();
        let cost = solve(start.parse()?, goal.parse()?).context("there is no path")?;
        let milliseconds = 1e3 * began.elapsed().as_secs_f64();
        println!("{cost} {milliseconds}");
    }
    Ok(())
}
