//! What a lecturer can ask of an exercise, and the runs that show whether a map has it.

use serde::{Deserialize, Serialize};
use wayfront_replay::{Look, Memory, Moment, NodeState, Recording};
use wayfront_scene::{MapSpace, Scene, quoted};
use wayfront_search::{Algorithm, Audit, Numbers, Repeats, Verdict};

use super::{Exercise, Shape};

/// Something that must happen in an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "practice.ts"))]
#[serde(rename_all = "kebab-case")]
pub enum Want {
    /// Greedy's path costs more than the cheapest.
    GreedyFails,
    /// A cheaper way is found to an open node.
    CheaperWay,
    /// The tie rule decides a step.
    Tie,
    /// h is admissible but inconsistent.
    Inconsistent,
    /// A closed node is reopened, which takes such an h.
    Reopening,
}

impl Want {
    /// Each with its id.
    pub const ALL: [(&str, Self); 5] = [
        ("greedy-fails", Self::GreedyFails),
        ("cheaper-way", Self::CheaperWay),
        ("tie", Self::Tie),
        ("inconsistent", Self::Inconsistent),
        ("reopening", Self::Reopening),
    ];

    /// Looks up an id, in any letter case.
    pub fn find(typed: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|(id, _)| id.eq_ignore_ascii_case(typed));
        let ids = || Self::ALL.map(|(id, _)| id).join(", ");
        found
            .map(|it| it.1)
            .ok_or_else(|| format!("{} is not a property; choose from {}", quoted(typed), ids()))
    }

    pub(crate) fn id(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    /// Why no such map exists.
    pub(super) fn obstacle(self, shape: Shape, search: &Scene) -> Option<String> {
        let (algorithm, repeats) = (search.algorithm, search.in_force().repeats);
        let (name, is_grid) =
            (search.vocabulary().reword(algorithm.name, false), shape == Shape::Grid);
        Some(match (self, algorithm.numbers) {
            _ if shape == Shape::Tiles && self != Self::Tie => {
                "that does not happen in a short search of an 8-puzzle; choose a graph".to_owned()
            }
            (Self::CheaperWay, Numbers::Arrival) => {
                format!("{name} does not compare costs, so it finds no cheaper path")
            }
            (Self::CheaperWay, Numbers::Cost) if is_grid => {
                "on a grid, Dijkstra’s first path to a cell is always the cheapest; choose a graph"
                    .to_owned()
            }
            (Self::Inconsistent | Self::Reopening, _) if is_grid => {
                "a grid’s h is Manhattan distance, which is consistent; choose a graph".to_owned()
            }
            (Self::Inconsistent, numbers) if !numbers.has_estimate() => {
                format!("{name} has no h to be inconsistent")
            }
            (Self::Reopening, _) if algorithm.reopens != Some(true) => {
                format!("{name} does not reopen; choose A*")
            }
            (Self::Reopening, _) if repeats != Repeats::Best => {
                "under these rules nothing is reopened; choose the rule repeats=best".to_owned()
            }
            _ => return None,
        })
    }
}

/// With its discarded paths, no exercise has more steps than this.
pub(super) const MOST_STEPS: u32 = 60;

/// What happened in a run.
#[derive(Default)]
struct Events {
    has_cheaper_way: bool,
    has_reopening: bool,
    has_tie: bool,
    /// The steps that had only one node to take.
    forced: u32,
}

fn events(scene: &Scene) -> Events {
    let mut recording: Recording<MapSpace> = Recording::of(Memory::default(), |_| scene.search());
    recording.run(u32::MAX);
    let mut events = Events::default();
    for step in 1..=recording.steps() {
        let past = recording.at(Moment::after(step));
        let Some(taken) = past.taken().first().and_then(|&node| past.state(node)) else { continue };
        let looks = past.looks();
        let has =
            |verdicts: &[Verdict]| looks.iter().any(|look: &Look| verdicts.contains(&look.verdict));
        let is_cheaper =
            |look: &Look| look.before.is_some_and(|label| label.is_open && look.g < label.g);
        events.has_cheaper_way |=
            scene.algorithm.numbers != Numbers::Arrival && looks.iter().any(is_cheaper);
        events.has_reopening |= has(&[Verdict::Reopen]);
        let before = recording.at(Moment::after(step - 1));
        // A search that goes by arrival has a tie between the neighbours of one step.
        let is_tied = |second: NodeState| match (before.rank(taken.node), before.rank(second.node))
        {
            (Some(first), Some(second)) => first.priority == second.priority,
            _ if scene.algorithm.numbers == Numbers::Arrival => taken.parent == second.parent,
            _ => taken.priority == second.priority,
        };
        match past.runner_up() {
            Some(second) => events.has_tie |= is_tied(second),
            None => events.forced += 1,
        }
    }
    events
}

pub(super) fn greedy_fails(scene: &Scene) -> bool {
    let plain =
        Scene { rules: scene.rules, ..Scene::between(scene.map.clone(), scene.start, scene.goal) };
    let greedy = Algorithm::find("greedy").map(|algorithm| Scene { algorithm, ..plain });
    greedy.and_then(|greedy| greedy.solve().cost) > scene.reference().solve().cost
}

/// Nobody's variant should be harder for a tie that was not asked for. Some searches cannot avoid one.
pub(super) fn may_tie(exercise: &Exercise, search: &Scene, slack: u32) -> bool {
    exercise.wants(Want::Tie)
        || exercise.shape == Shape::Grid
        || search.algorithm.numbers == Numbers::Arrival
        || search.algorithm.numbers == Numbers::Estimate && slack > 0
}

impl Events {
    /// Whether they have each wanted event, and a choice at most steps.
    fn suit(&self, exercise: &Exercise, steps: u32) -> bool {
        let has = |want: &Want| match want {
            Want::CheaperWay => self.has_cheaper_way,
            Want::Tie => self.has_tie,
            Want::Reopening => self.has_reopening,
            Want::GreedyFails | Want::Inconsistent => true,
        };
        exercise.wants.iter().all(has) && 3 * self.forced <= steps + 1
    }
}

/// Whether the record of the search shows those wants that only a record can show.
pub(super) fn are_recorded(exercise: &Exercise, scene: &Scene) -> bool {
    let mut events = events(scene);
    // The last node of each level of a beam has no rival.
    events.forced *= u32::from(exercise.algorithm != "beam");
    events.suit(exercise, exercise.steps)
}

/// `slack` is how many steps it may be off by.
pub(super) fn are_met(exercise: &Exercise, scene: &Scene, slack: u32) -> bool {
    // Tree search may go on for a long time on a map that is of no use.
    let mut search = scene.search();
    search.run(MOST_STEPS, &mut ());
    let (steps, Some(path)) = (search.visited() as u32, search.path()) else { return false };
    // An order that is only the path would not show that the search was understood.
    let has_detour = steps as usize + usize::from(scene.algorithm.stops_at_sight(search.rules()))
        > path.nodes.len();
    if steps.abs_diff(exercise.steps) > slack || !has_detour {
        return false;
    }
    if exercise.wants(Want::GreedyFails) && !greedy_fails(scene) {
        return false;
    }
    let (events, findings) = (events(scene), Audit::new(scene.problem()).finish());
    events.suit(exercise, steps)
        && (may_tie(exercise, scene, slack) || !events.has_tie)
        && findings.overestimates.count == 0
        && (findings.inconsistencies.count > 0 || !exercise.wants(Want::Inconsistent))
}
