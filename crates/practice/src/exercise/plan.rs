//! A map of either kind before it is a scene, when it is still cheap to make and to change.

use wayfront_scene::{Random, Scene};
use wayfront_search::{Numbers, Repeats};

use super::graph::{Changes, GraphPlan, Style};
use super::grid::GridPlan;
use super::{Exercise, Shape, Want};

#[derive(Clone)]
#[allow(clippy::large_enum_variant)]
pub(super) enum Plan {
    Graph(GraphPlan),
    Grid(GridPlan),
}

impl Style {
    /// What suits all of `searches`. The first is that of the exercise.
    pub fn of(exercise: &Exercise, searches: &[Scene]) -> Self {
        // With a consistent h, hill climbing hardly ever backs up but from a dead end.
        let needs_dead_ends = searches[0].algorithm.numbers != Numbers::Estimate
            && searches.iter().any(|it| it.algorithm.id == "hill-climbing");
        let is_one_way =
            needs_dead_ends || searches.iter().any(|it| it.in_force().repeats == Repeats::None);
        let is_depth_first =
            |it: &Scene| matches!(it.algorithm.id, "dfs" | "hill-climbing" | "depth-limited");
        Self {
            nodes: [1, 4].map(|more| exercise.steps as usize + more),
            has_h: searches.iter().any(|it| it.algorithm.numbers.has_estimate())
                || exercise.wants(Want::GreedyFails),
            unevenness: match searches[0].algorithm.numbers {
                // With a good h, greedy would hardly ever take a wrong turn.
                Numbers::Estimate => 60 + 3 * exercise.steps.min(13),
                _ if exercise.wants_inconsistency() => Self::UNEVEN,
                _ => 0,
            },
            is_h_free: false,
            is_one_way,
            has_dead_ends: is_one_way && searches.iter().any(is_depth_first),
            is_sorted: !exercise.rules.is_empty(),
        }
    }

    /// An unevenness that nearly always makes h inconsistent.
    pub const UNEVEN: u32 = 70;
}

impl Plan {
    pub fn draw(exercise: &Exercise, style: Style, random: &mut Random) -> Self {
        match exercise.shape {
            Shape::Grid => {
                Self::Grid(GridPlan::draw(exercise.steps as usize, exercise.has_diagonals, random))
            }
            _ => Self::Graph(GraphPlan::draw(style, random)),
        }
    }

    pub fn changed(&self, changes: Changes, random: &mut Random) -> Self {
        let mut plan = self.clone();
        match &mut plan {
            Self::Graph(graph) => graph.change(changes, random),
            Self::Grid(grid) => grid.change(random),
        }
        plan
    }

    pub fn differs_only_in_h(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Graph(one), Self::Graph(other)) if one.differs_only_in_h(other))
    }

    /// It has the map and its ends, but not yet the search.
    pub fn scene(&self) -> Option<Scene> {
        match self {
            Self::Graph(graph) => graph.scene().ok(),
            Self::Grid(grid) => grid.scene(),
        }
    }
}

/// `search`, on the map of `place` and between its ends.
pub(crate) fn placed(search: &Scene, place: &Scene) -> Scene {
    Scene { map: place.map.clone(), start: place.start, goal: place.goal, ..search.clone() }
}
