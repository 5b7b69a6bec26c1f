//! The maps of one assignment: a different one for each seed, and all equally hard.

use std::hash::Hasher;

use wayfront_scene::{Random, Scene};
use wayfront_search::Numbers;

use super::drawn::{MOST_ATTEMPTS, PATIENCE, first_fit};
use super::fitted::{Quality, Run, Target};
use super::graph::{MOST_NODES, Style};
use super::plan::placed;
use super::{Exercise, Shape, plain_seed, tiles};

/// The steps of the other searches are those of the most typical of so many maps.
const SAMPLES: u64 = 5;
/// Where those maps are sought, in turn: how many more steps than the first the other searches may have,
/// whether the graph may have any size, and in how many tries. Tree search needs the later ones.
const SAMPLINGS: [(u32, bool, u32); 6] = [
    (3, false, 4000),
    (3, true, 4000),
    (8, false, 4000),
    (8, true, 4000),
    (25, true, 8000),
    (25, true, 40_000),
];
const MOST_TRIES: u32 = 150_000;

/// What the maps of a series have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Likeness {
    /// A hard exercise may have one step more or fewer.
    Nearly,
    /// The steps of each search.
    Steps,
    /// Those, and the number of nodes.
    Size,
}

pub(crate) struct Series {
    exercise: Exercise,
    /// The first is that of the exercise.
    searches: Vec<Scene>,
    /// Each seed gets one of these.
    qualities: Vec<Quality>,
    asks_about_h: bool,
    likeness: Likeness,
    steps: Vec<u32>,
    nodes: Option<usize>,
    /// Of 8-puzzles: whether each search expands a board that is not on its path.
    has_detours: Option<bool>,
}

impl Series {
    /// `others` are further searches on each map. `asked` are the qualities that students must tell apart.
    pub fn new(
        exercise: &Exercise,
        others: Vec<Scene>,
        asked: &[Quality],
        likeness: Likeness,
    ) -> Result<Self, String> {
        let searches = [vec![exercise.search()?], others].concat();
        let is_possible =
            |it: &Quality| *it != Quality::Consistent || !exercise.wants_inconsistency();
        let qualities = match searches[0].algorithm.numbers {
            _ if !asked.is_empty() => asked.iter().copied().filter(is_possible).collect(),
            _ if exercise.wants_inconsistency() => vec![Quality::Inconsistent],
            Numbers::Estimate => vec![Quality::Any],
            _ => vec![Quality::Consistent],
        };
        let was_released = searches.len() == 1 && asked.is_empty() && exercise.was_released();
        let mut series = Self {
            exercise: exercise.clone(),
            steps: vec![exercise.steps; searches.len()],
            searches,
            qualities,
            asks_about_h: !asked.is_empty(),
            likeness: if was_released { likeness } else { Likeness::Size },
            nodes: None,
            has_detours: None,
        };
        if exercise.shape == Shape::Tiles {
            if series.searches.len() > 1 {
                return Err("an assignment on an 8-puzzle has one search, since two would make very different numbers of steps".to_owned());
            }
            series.has_detours = Some(
                tiles::have_detours(exercise, &series.searches[0])
                    .ok_or_else(|| series.refusal())?,
            );
        } else if series.likeness == Likeness::Size {
            let sizes = series
                .typical_sizes(likeness == Likeness::Nearly)
                .ok_or_else(|| series.refusal())?;
            (series.nodes, series.steps) = (Some(sizes[0] as usize), sizes[1..].to_vec());
        }
        Ok(series)
    }

    fn target(&self, quality: Quality) -> Target<'_> {
        let mut style = Style::of(&self.exercise, &self.searches);
        style.is_h_free = quality == Quality::Any;
        // BFS mostly expands every node.
        style.nodes[0] -= usize::from(self.exercise.algorithm == "bfs");
        style.nodes = self.nodes.map_or(style.nodes, |nodes| [nodes; 2]);
        if self.asks_about_h {
            style.has_h = true;
            style.unevenness = if quality == Quality::Consistent { 0 } else { Style::UNEVEN };
        }
        let steps = self.steps.iter().map(|&steps| steps..=steps).collect();
        let (exercise, searches) = (&self.exercise, &self.searches);
        Target { exercise, searches, steps, style, quality }
    }

    /// The number of nodes, and then the steps of each search.
    fn typical_sizes(&self, may_be_off: bool) -> Option<Vec<u32>> {
        let sample = |(surplus, has_any_size, tries): (u32, bool, u32), number: u64| {
            let mut target = self.target(self.qualities[0]);
            target.steps[1..].fill(4..=self.exercise.steps + surplus);
            // Beam search, for one, hardly ever makes an odd number of steps.
            let slack = u32::from(may_be_off && surplus > SAMPLINGS[0].0);
            target.steps[0] = self.exercise.steps - slack..=self.exercise.steps + slack;
            if has_any_size {
                target.style.nodes = [5, MOST_NODES];
            }
            let place = target.fit(tries, &mut Random::keyed(0, number))?;
            let steps = self.searches.iter().map(|it| Some(Run::of(&placed(it, &place))?.steps));
            [Some(place.map.node_count() as u32)].into_iter().chain(steps).collect()
        };
        let samples: Vec<Vec<u32>> = SAMPLINGS
            .into_iter()
            .find_map(|sampling| (0..SAMPLES).map(|number| sample(sampling, number)).collect())?;
        let distance = |own: &Vec<u32>| -> u32 {
            samples.iter().flat_map(|it| it.iter().zip(own).map(|(a, b)| a.abs_diff(*b))).sum()
        };
        samples.iter().min_by_key(|own| distance(own)).cloned()
    }

    fn refusal(&self) -> String {
        let (searches, fewer) = match self.searches.len() {
            1 => ("this search", "properties"),
            _ => ("these searches", "properties or parts"),
        };
        let limit = self.searches.iter().find_map(|it| match it.algorithm.id {
            "depth-limited" => Some("another depth limit, "),
            "beam" => Some("another beam width, "),
            _ => None,
        });
        format!(
            "no map of {} steps suits {searches} and these properties; choose {}another number of steps, or fewer {fewer}",
            self.exercise.steps,
            limit.unwrap_or_default()
        )
    }

    /// The first search, on the map of a seed.
    pub fn scene(&self, seed: &str) -> Result<Scene, String> {
        let (exercise, search) = (&self.exercise, &self.searches[0]);
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(plain_seed(seed).as_bytes());
        let mut random = Random::keyed(exercise.set, hasher.finish());
        if let Some(has_detour) = self.has_detours {
            let scene = tiles::board(exercise, search, has_detour, &mut random)
                .ok_or_else(|| self.refusal())?;
            return Ok(Scene { title: exercise.title.clone(), ..scene });
        }
        let attempts = match self.likeness {
            Likeness::Nearly => MOST_ATTEMPTS,
            Likeness::Steps => PATIENCE,
            Likeness::Size => 0,
        };
        let place = first_fit(exercise, search, attempts, &mut random).or_else(|| {
            let quality = self.qualities[random.below(self.qualities.len())];
            self.target(quality).fit(MOST_TRIES, &mut random)
        });
        let scene = placed(search, &place.ok_or_else(|| self.refusal())?);
        Ok(Scene { title: exercise.title.clone(), ..scene })
    }
}
