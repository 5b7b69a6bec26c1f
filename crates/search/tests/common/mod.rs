//! Seeded random grids and graphs, with questions and rules.

#![allow(dead_code, reason = "each test file that shares this uses a part of it")]

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use wayfront_search::graph::{Edge, Graph, GraphEstimate, GraphSpace};
use wayfront_search::grid::{Estimate, Grid, GridSpace, Movement};
use wayfront_search::{ALGORITHMS, Algorithm, GoalTest, Method, Problem, Rules, Ties, Weight};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..Default::default()
    }
}

#[derive(Clone, Debug)]
pub struct Case {
    pub width: u32,
    pub height: u32,
    pub cells: Vec<u8>,
    pub movement: Movement,
    pub estimate: Estimate,
    pub start: u32,
    pub goal: u32,
    pub rules: Rules,
}

impl Case {
    pub fn problem(&self) -> Problem<GridSpace> {
        let grid = Grid::new(self.width, self.height, self.cells.clone(), self.movement).unwrap();
        let space = GridSpace::new(Arc::new(grid), self.estimate, self.goal);
        Problem { space, start: self.start, goal: self.goal }
    }
}

fn rules() -> impl Strategy<Value = Rules> {
    (
        select(&[Ties::LowH, Ties::LowH, Ties::Name, Ties::Oldest, Ties::Newest]),
        select(&[GoalTest::Expand, GoalTest::Expand, GoalTest::Generate]),
        any::<Option<bool>>(),
        select(&[1.0, 1.25, 2.0, 7.5]),
        select(&[None, None, Some(300_000), Some(1_000_000), Some(4_000_000)]),
    )
        .prop_map(|(ties, goal_test, reopen, w, delta)| Rules {
            ties,
            goal_test,
            reopen,
            weight: Weight::new(w).unwrap(),
            delta,
        })
}

pub fn cases(max_side: u32) -> impl Strategy<Value = Case> {
    use {Estimate::*, Movement::*};
    (1..=max_side, 1..=max_side, 0u32..5, select(&[0u32, 0, 2, 12])).prop_flat_map(
        |(width, height, walls, weights)| {
            let cell = (0..10 + walls + weights).prop_map(move |roll| match roll.checked_sub(10) {
                None => 1,
                Some(roll) if roll < walls => 0,
                Some(roll) => 2 + (roll * 3 % 8) as u8,
            });
            (
                prop::collection::vec(cell, (width * height) as usize),
                select(&[Four, Eight, EightCuttingCorners]),
                select(&[Manhattan, Manhattan, Octile, Euclidean, Chebyshev, Zero]),
                (0..width * height, 0..width * height),
                rules(),
            )
                .prop_map(move |(cells, movement, estimate, (start, goal), rules)| {
                    Case { width, height, cells, movement, estimate, start, goal, rules }
                })
        },
    )
}

/// Costs are in halves, so that ties are common.
#[derive(Clone, Debug)]
pub struct GraphCase {
    pub edges: Vec<Edge>,
    /// One for each node, and as often too high or inconsistent as not.
    pub h: Vec<u64>,
    pub start: u32,
    pub goal: u32,
    pub rules: Rules,
    pub unit: u64,
}

impl GraphCase {
    pub fn problem(&self) -> Problem<GraphSpace> {
        let graph = Arc::new(Graph::new(self.h.len(), self.unit, self.edges.iter().copied()));
        let space = GraphSpace { graph, estimate: GraphEstimate::Table(self.h.clone().into()) };
        Problem { space, start: self.start, goal: self.goal }
    }
}

/// With zero costs, parallel edges, self-loops, one-way edges and costs past 32 bits.
pub fn graph_cases(max_nodes: u32) -> impl Strategy<Value = GraphCase> {
    (
        1..=max_nodes,
        select(&[1u64, 500_000, 1 << 33]),
        select(&[0.0, 0.5, 1.0]),
        select(&[1u64, 4, 12, 40]),
    )
        .prop_flat_map(|(nodes, half, one_way, highest_h)| {
            let edge = (0..nodes, 0..nodes, 0u64..14, prop::bool::weighted(one_way)).prop_map(
                move |(from, to, halves, is_one_way)| Edge {
                    from,
                    to,
                    cost: halves * half,
                    is_one_way,
                },
            );
            let h = prop::collection::vec(
                (0..highest_h).prop_map(move |halves| halves * half),
                nodes as usize,
            );
            (
                prop::collection::vec(edge, 0..=4 * nodes as usize),
                h,
                0..nodes,
                0..nodes,
                rules(),
                any::<bool>(),
            )
                .prop_map(
                    move |(edges, mut h, start, goal, rules, is_zero_at_goal)| {
                        h[goal as usize] *= u64::from(!is_zero_at_goal);
                        GraphCase { edges, h, start, goal, rules, unit: 2 * half }
                    },
                )
        })
}

/// The algorithms that run in the shared loop.
pub fn shared() -> impl Iterator<Item = &'static Algorithm> {
    ALGORITHMS.iter().copied().filter(|algorithm| matches!(algorithm.method, Method::Shared { .. }))
}

/// Those that find a path if there is one. Where paths are many, none that tries them all.
pub fn feasible(node_count: usize) -> impl Iterator<Item = &'static Algorithm> {
    let complete = ALGORITHMS
        .iter()
        .copied()
        .filter(|it| !["depth-limited", "beam", "dag", "dfs-forest"].contains(&it.id));
    complete.filter(move |algorithm| algorithm.keeps_closed || node_count <= 10)
}

impl Case {
    /// With every weight made 1.
    pub fn level(self) -> Self {
        Self { cells: self.cells.iter().map(|&cell| cell.min(1)).collect(), ..self }
    }
}
