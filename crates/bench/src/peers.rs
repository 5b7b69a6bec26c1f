//! A* from the crates that people use. Each gets our whole-number costs and our estimate, with
//! plain numbers for nodes, and allocates nothing to list a node's neighbours.

use petgraph::graph::{NodeIndex, UnGraph};
use wayfront_scene::Map;
use wayfront_search::Cost;
use wayfront_search::graph::distance;
use wayfront_search::grid::{DIAGONAL, Estimate, Grid, STRAIGHT, WALL};

use crate::Solver;

const DIRECTIONS: [[i32; 2]; 8] =
    [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]];

/// A bit for each legal move from `node`.
fn exits(grid: &Grid, node: u32) -> u8 {
    let is_free = |x: u32, y: u32| {
        x < grid.width() && y < grid.height() && grid.cells()[grid.node(x, y) as usize] != WALL
    };
    let [x, y] = grid.point(node);
    DIRECTIONS.into_iter().rfold(0, |set, [dx, dy]| {
        let [across, down] = [x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)];
        set << 1 | u8::from(is_free(across, down) && is_free(across, y) && is_free(x, down))
    })
}

/// Like our own search, it has each cell's legal moves worked out before the queries.
pub fn pathfinding(grid: &Grid) -> Solver {
    let grid = grid.clone();
    let exits: Vec<u8> = (0..grid.cells().len() as u32).map(|node| exits(&grid, node)).collect();
    let moves = DIRECTIONS.map(|[dx, dy]| {
        (dy * grid.width() as i32 + dx, if dx == 0 || dy == 0 { STRAIGHT } else { DIAGONAL })
    });
    Box::new(move |start, goal| {
        let (moves, [to_x, to_y]) = (&moves, grid.point(goal));
        let successors = |&node: &u32| {
            let mut left = exits[node as usize];
            std::iter::from_fn(move || {
                let &(offset, cost) = moves.get(left.trailing_zeros() as usize)?;
                left &= left - 1;
                Some((node.wrapping_add_signed(offset), cost))
            })
        };
        let estimate = |&node: &u32| {
            let [x, y] = grid.point(node);
            Estimate::Octile.between(x.abs_diff(to_x), y.abs_diff(to_y))
        };
        Some(pathfinding::prelude::astar(&start, successors, estimate, |&node| node == goal)?.1)
    })
}

/// Its nodes are in our order, in which neighbours lie close together in memory.
pub fn petgraph(map: &Map) -> Option<Solver> {
    let (ours, places) = (map.graph()?, map.places()?.clone());
    let rate = ours.lowest_rate(&places);
    let edges = (0..ours.node_count() as u32).flat_map(|from| {
        ours.successors(from)
            .filter(move |&(to, _)| from < to)
            .map(move |(to, cost)| (from, to, cost))
    });
    let graph = UnGraph::<(), Cost>::from_edges(edges);
    Some(Box::new(move |start, goal| {
        let target = places[goal as usize];
        let estimate = |node: NodeIndex| (distance(places[node.index()], target) * rate) as Cost;
        let is_goal = |node| node == NodeIndex::from(goal);
        Some(
            petgraph::algo::astar(&graph, start.into(), is_goal, |edge| *edge.weight(), estimate)?
                .0,
        )
    }))
}
