//! A small search problem from a seed.
//!
//! Students may have been handed a seed and no link, so a seed's exercise never changes.

mod drawn;
mod fitted;
mod graph;
mod grid;
mod plan;
mod series;
mod tiles;
mod wants;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use wayfront_scene::{MAX_TEXT, Map, Named, Rule, Scene, checked_text, find_algorithm};
use wayfront_search::grid::{Grid, Movement};
use wayfront_search::puzzle::Tiles;
use wayfront_search::{Repeats, Ties};

pub(crate) use fitted::Quality;
pub(crate) use plan::placed;
pub(crate) use series::{Likeness, Series};
pub use wants::Want;

/// The searches that an exercise can be set for.
pub const ALGORITHMS: [&str; 6] = ["astar", "dijkstra", "greedy", "bfs", "dfs", "weighted-astar"];
/// And these too.
pub const MORE_ALGORITHMS: [&str; 3] = ["depth-limited", "hill-climbing", "beam"];
/// How long an exercise can be.
pub const STEPS: RangeInclusive<u32> = 5..=14;

/// The kind of map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ExerciseShape", export_to = "practice.ts"))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Shape {
    Graph,
    Grid,
    /// An 8-puzzle.
    Tiles,
}

/// What all the variants of one exercise share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
pub struct Exercise {
    /// It heads the sheets, and has no bearing on the maps.
    pub title: String,
    /// The kind of map.
    pub shape: Shape,
    /// One of [`ALGORITHMS`].
    pub algorithm: String,
    /// The id of the tie rule.
    pub ties: String,
    /// How many steps the search makes.
    pub steps: u32,
    /// What must happen in it.
    pub wants: Vec<Want>,
    /// Another number gives the same seeds other maps, for next week.
    pub set: u32,
    /// The course and any other rules, each as its id and its value. These override `ties`.
    #[serde(default)]
    pub rules: Vec<(String, String)>,
    /// Whether a grid has 8 moves, and not 4.
    #[serde(default, rename = "hasDiagonals")]
    pub has_diagonals: bool,
}

impl Default for Exercise {
    fn default() -> Self {
        Self {
            title: "Exercise".to_owned(),
            shape: Shape::Graph,
            algorithm: ALGORITHMS[0].to_owned(),
            ties: Ties::default().choice().id.to_owned(),
            steps: 7,
            wants: Vec::new(),
            set: 1,
            rules: Vec::new(),
            has_diagonals: false,
        }
    }
}

/// A seed as it is compared. What a spreadsheet does to a number never counts: leading zeros,
/// separators of thousands, and ".0".
pub(crate) fn plain_seed(seed: &str) -> String {
    let narrow =
        |each| ('０'..='９').zip('0'..).find(|pair| pair.0 == each).map_or(each, |pair| pair.1);
    let seed: String = seed
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .to_lowercase()
        .chars()
        .map(narrow)
        .collect();
    let groups: Vec<&str> =
        seed.strip_suffix(".0").unwrap_or(&seed).split([',', '.', ' ']).collect();
    let digits = groups.concat();
    if !digits.bytes().all(|byte| byte.is_ascii_digit())
        || groups[1..].iter().any(|group| group.len() != 3)
    {
        return seed;
    }
    let zeros = digits.bytes().take_while(|&byte| byte == b'0').count();
    digits[zeros.min(digits.len().saturating_sub(1))..].to_owned()
}

impl Exercise {
    pub(crate) fn wants(&self, want: Want) -> bool {
        self.wants.contains(&want)
    }

    pub(crate) fn wants_inconsistency(&self) -> bool {
        self.wants(Want::Inconsistent) || self.wants(Want::Reopening)
    }

    /// Whether the first release could set it, so that its seeds have their maps already.
    fn was_released(&self) -> bool {
        let is_known = |id: &&str| id.eq_ignore_ascii_case(&self.algorithm);
        let has_path_ties = self.ties.eq_ignore_ascii_case("path");
        self.rules.is_empty()
            && !self.has_diagonals
            && !has_path_ties
            && ALGORITHMS.iter().any(is_known)
    }

    /// Each property that no map of this search and this kind can have, and why.
    pub fn obstacles(&self) -> Vec<(Want, String)> {
        let Ok(search) = self.search_by(&self.algorithm) else { return Vec::new() };
        let of = |(_, want): (_, Want)| Some((want, want.obstacle(self.shape, &search)?));
        Want::ALL.into_iter().filter_map(of).collect()
    }

    /// Its search and its rules, on a map of one cell; or why no map could have all that is asked.
    pub(crate) fn search(&self) -> Result<Scene, String> {
        let scene = self.search_by(&self.algorithm)?;
        self.wants.iter().find_map(|want| want.obstacle(self.shape, &scene)).map_or(Ok(scene), Err)
    }

    /// Any search under its rules, on a map of one cell.
    pub(crate) fn search_by(&self, algorithm: &str) -> Result<Scene, String> {
        let algorithm = find_algorithm(algorithm)?;
        checked_text("the title", &self.title, MAX_TEXT)?;
        let known = [&ALGORITHMS[..], &MORE_ALGORITHMS].concat();
        if !known.contains(&algorithm.id) {
            return Err(format!("an exercise is for one of {}", known.join(", ")));
        }
        if !STEPS.contains(&self.steps) {
            return Err(format!("an exercise has from {} to {} steps", STEPS.start(), STEPS.end()));
        }
        let cell = Grid::new(1, 1, vec![1], Movement::Four).map_err(|error| error.to_string())?;
        let map: Map = match self.shape {
            Shape::Tiles => Tiles::new([2, 2], &[0, 1, 2, 3], &[0, 1, 2, 3])?.into(),
            _ => cell.into(),
        };
        let mut scene = Scene { algorithm, ..Scene::between(map, 0, 0) };
        Rule::find("ties")?.set(&mut scene, Some(&self.ties))?;
        // A rule is set after the course that it overrides.
        let (courses, others): (Vec<_>, Vec<_>) =
            self.rules.iter().partition(|(id, _)| id == Rule::COURSE);
        for (id, value) in courses.into_iter().chain(others) {
            Rule::find(id)?.set(&mut scene, Some(value))?;
        }
        if self.shape == Shape::Grid && scene.in_force().repeats == Repeats::None {
            return Err("on a grid, tree search with no check for cycles makes too many steps; choose a graph, or another rule for repeats".to_owned());
        }
        Ok(scene)
    }

    /// The variant for a seed, which is any text, in any letter case. That of a hard exercise may
    /// have one step more or fewer.
    pub fn variant(&self, seed: &str) -> Result<Scene, String> {
        Series::new(self, Vec::new(), &[], Likeness::Nearly)?.scene(seed)
    }
}
