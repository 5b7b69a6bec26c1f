//! What a heuristic is worth: the same searches on many seeded boards at each depth, as in
//! Russell and Norvig's table for the 8-puzzle.

use serde::{Deserialize, Serialize};
use wayfront_search::puzzle::{PuzzleEstimate, PuzzleSpace};
use wayfront_search::{Algorithm, Cost, Labels, NodeId, Observer, Search, Space, Status};

use super::Shuffler;
use crate::{Estimate, MapSpace, Random, Rival, Scene, grouped};

const MAX_BOARDS: u32 = 1000;
/// A search that needs more steps for one board is left out from that depth on.
const MAX_STEPS: u32 = 500_000;
/// Few boards are deeper, so their means would say little.
const USUAL_DEEPEST: u32 = 24;

/// Which boards are searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct ExperimentPlan {
    /// How many at each depth.
    pub boards: u32,
    /// The depths are 2, 4, 6 and so on, up to this. `None` suits the size of the board.
    pub deepest: Option<u32>,
    /// The same seed gives the same boards.
    pub seed: u32,
}

impl Default for ExperimentPlan {
    fn default() -> Self {
        Self { boards: 100, deepest: None, seed: 1 }
    }
}

/// How one search did at one depth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Measurement {
    /// The mean number of nodes generated: every child of every expansion, also one that was reached before.
    pub generated: f64,
    /// The mean of the boards' effective branching factors.
    pub branching: f64,
}

/// One depth.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ExperimentRow {
    /// The moves of each board's shortest solution.
    pub depth: u32,
    /// For each search; `None` if it failed on some board.
    pub measurements: Vec<Option<Measurement>>,
}

/// The b for which b + b² + … + b^depth is `generated`.
pub fn branching_factor(generated: f64, depth: u32) -> f64 {
    let (mut low, mut high) = (0.0, generated.max(1.0));
    for _ in 0..60 {
        let middle = (low + high) / 2.0;
        let sum = (0..depth).fold(0.0, |sum, _| (sum + 1.0) * middle);
        *(if sum < generated { &mut low } else { &mut high }) = middle;
    }
    low
}

/// Counts the children of the nodes that are expanded.
struct Generated {
    space: PuzzleSpace,
    /// For a search that stops as soon as it generates the goal.
    stops_at_sight: bool,
    count: u64,
}

impl Observer for Generated {
    fn took(&mut self, _: u32, node: NodeId, _: Cost) {
        let mut is_over = self.space.is_goal(node);
        self.space.successors(node, |child, _| {
            self.count += u64::from(!is_over);
            is_over |= self.stops_at_sight && self.space.is_goal(child);
        });
    }
}

/// The comparison at work. It runs one board at a time.
pub struct Experiment {
    searches: Vec<Scene>,
    plan: ExperimentPlan,
    depths: Vec<u32>,
    shuffler: Shuffler,
    rows: Vec<ExperimentRow>,
    /// The sums of the depth under way, and how many boards they are of.
    sums: Vec<Option<Measurement>>,
    boards_done: u32,
    labels: Labels,
}

impl Experiment {
    /// Those that the scene compares, or else BFS and A* with each heuristic.
    pub fn usual_searches(scene: &Scene) -> Vec<Rival> {
        let usual = [
            ("bfs", None),
            ("astar", Some(Estimate::Puzzle(PuzzleEstimate::Misplaced))),
            ("astar", None),
            ("astar", Some(Estimate::Puzzle(PuzzleEstimate::LinearConflict))),
        ];
        let rival =
            |(id, estimate)| Some(Rival { algorithm: Algorithm::find(id)?, estimate, space: None });
        if scene.rivals.is_empty() {
            usual.into_iter().filter_map(rival).collect()
        } else {
            scene.searches()
        }
    }

    /// It compares `searches` under the scene's rules, on boards of its size and with its goal.
    ///
    /// # Errors
    /// If the scene has no sliding tiles, or the plan is past a limit.
    pub fn new(scene: &Scene, searches: &[Rival], plan: ExperimentPlan) -> Result<Self, String> {
        let tiles = scene.map.puzzle().and_then(|puzzle| puzzle.tiles());
        let shuffler =
            Shuffler::new(tiles.ok_or("only sliding tiles can be compared over many boards")?);
        let deepest = plan.deepest.unwrap_or(USUAL_DEEPEST.min(shuffler.deepest()));
        if !(1..=MAX_BOARDS).contains(&plan.boards) {
            return Err("there are from 1 to 1,000 boards at each depth".to_owned());
        } else if !(2..=shuffler.deepest()).contains(&deepest) {
            return Err(format!(
                "for this size, the greatest depth is from 2 to {}",
                shuffler.deepest()
            ));
        }
        let searches: Vec<Scene> = searches.iter().map(|&search| scene.with(search)).collect();
        Ok(Self {
            sums: vec![Some(Measurement { generated: 0.0, branching: 0.0 }); searches.len()],
            searches,
            plan,
            depths: (2..=deepest).step_by(2).collect(),
            shuffler,
            rows: Vec::new(),
            boards_done: 0,
            labels: Labels::default(),
        })
    }

    /// The name of each search.
    pub fn names(&self) -> Vec<String> {
        self.searches.iter().map(Scene::search_name).collect()
    }

    /// The depths that are done.
    pub fn rows(&self) -> &[ExperimentRow] {
        &self.rows
    }

    /// How many boards are done, and how many there are.
    pub fn progress(&self) -> [u32; 2] {
        let boards = self.plan.boards;
        [self.rows.len() as u32 * boards + self.boards_done, self.depths.len() as u32 * boards]
    }

    /// How the figures were counted.
    pub fn method(&self) -> String {
        let failed = match self.sums.contains(&None) {
            true => format!(
                " A dash means that the search found no solution to some board within {} steps.",
                grouped(MAX_STEPS.into())
            ),
            false => String::new(),
        };
        format!(
            "Each figure is the mean of {} at that depth d, from seed {}. Every child of an expanded node counts as generated, even if it was reached before. The effective branching factor b* is the b for which b + b² + … + bᵈ equals the nodes generated.{failed}",
            crate::counted(self.plan.boards.into(), "board"),
            self.plan.seed
        )
    }

    /// Searches the next board. Returns whether there was one.
    pub fn advance(&mut self) -> bool {
        let Some(&depth) = self.depths.get(self.rows.len()) else { return false };
        let mut random =
            Random::keyed(self.plan.seed, u64::from(depth) << 32 | u64::from(self.boards_done));
        let Ok(tiles) = self.shuffler.tiles(depth, &mut random) else { return false };
        let map = crate::Map::from(tiles);
        for (search, sum) in self.searches.iter().zip(&mut self.sums) {
            *sum = sum.and_then(|sum| {
                let generated = generated(&search.on(map.clone()), &mut self.labels)?;
                Some(Measurement {
                    generated: sum.generated + generated,
                    branching: sum.branching + branching_factor(generated, depth),
                })
            });
        }
        self.boards_done += 1;
        if self.boards_done == self.plan.boards {
            let boards = f64::from(std::mem::take(&mut self.boards_done));
            let mean = |sum: &mut Measurement| Measurement {
                generated: std::mem::take(&mut sum.generated) / boards,
                branching: std::mem::take(&mut sum.branching) / boards,
            };
            let measurements = self.sums.iter_mut().map(|sum| sum.as_mut().map(mean)).collect();
            self.rows.push(ExperimentRow { depth, measurements });
        }
        true
    }

    /// The table as text: its headings, and then a row for each depth. The nodes come first, and then b*.
    pub fn table(&self) -> Vec<Vec<String>> {
        let named = |what: &'static str| {
            self.names().into_iter().map(move |name| format!("{what}: {name}"))
        };
        let headings =
            ["Depth".to_owned()].into_iter().chain(named("Generated")).chain(named("b*"));
        let row = |row: &ExperimentRow| {
            let cells = |write: fn(&Measurement) -> String| {
                row.measurements.iter().map(move |each| each.as_ref().map_or("–".to_owned(), write))
            };
            let nodes = cells(|each| format!("{:.0}", each.generated));
            [row.depth.to_string()]
                .into_iter()
                .chain(nodes)
                .chain(cells(|each| format!("{:.2}", each.branching)))
                .collect()
        };
        [headings.collect()].into_iter().chain(self.rows.iter().map(row)).collect()
    }
}

fn generated(scene: &Scene, labels: &mut Labels) -> Option<f64> {
    let mut search: Search<MapSpace, Generated> = scene.search_reusing(std::mem::take(labels));
    let mut generated = Generated {
        space: search.problem().space.as_puzzle()?.clone(),
        stops_at_sight: scene.algorithm.stops_at_sight(search.rules()),
        count: 0,
    };
    let status = search.run(MAX_STEPS, &mut generated);
    *labels = search.into_labels();
    (status == Status::Found).then_some(generated.count as f64)
}
