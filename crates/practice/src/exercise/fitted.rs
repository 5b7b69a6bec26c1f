//! Maps that are changed, one number at a time, until each search on them has exactly its number of steps.
//!
//! A change is kept unless the map then misses more of what is wanted. This finds in hundreds of
//! tries what drawing at random would not find in a million.

use std::ops::RangeInclusive;

use wayfront_scene::{Random, Rule, Scene};
use wayfront_search::{Cost, NodeId, Numbers, Observer, Repeats, Setting};

use super::graph::{Changes, Style};
use super::plan::{Plan, placed};
use super::wants::{self, MOST_STEPS};
use super::{Exercise, Shape, Want};

/// A map that has gained nothing from so many changes is given up. Other names soon help, or never do.
const PATIENCE: u32 = 400;
const PATIENCE_WITH_NAMES: u32 = 12;
/// What a search that finds no path counts as.
const NO_PATH: u32 = 30;

/// How good h must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quality {
    Consistent,
    /// Greedy search needs no more, and it takes many steps only where h is poor.
    Any,
    /// Admissible, but not consistent.
    Inconsistent,
    Overestimating,
}

/// All that a map must have.
#[derive(Clone)]
pub(super) struct Target<'a> {
    pub exercise: &'a Exercise,
    /// The first is that of the exercise.
    pub searches: &'a [Scene],
    /// For each of them.
    pub steps: Vec<RangeInclusive<u32>>,
    pub style: Style,
    pub quality: Quality,
}

/// Each node that a search takes, with its g.
#[derive(Default)]
struct Taken(Vec<(NodeId, Cost)>);

impl Observer for Taken {
    fn took(&mut self, _: u32, node: NodeId, g: Cost) {
        self.0.push((node, g));
    }
}

pub(super) struct Run {
    taken: Vec<(NodeId, Cost)>,
    /// As the course counts them.
    pub steps: u32,
    path_nodes: usize,
}

impl Run {
    /// `None` if it finds no path in good time.
    pub fn of(scene: &Scene) -> Option<Self> {
        let (mut search, mut taken) = (scene.search(), Taken::default());
        search.run(MOST_STEPS, &mut taken);
        let path_nodes = search.path()?.nodes.len();
        Some(Self { taken: taken.0, steps: scene.expansions(&search) as u32, path_nodes })
    }

    fn has_repeat(&self) -> bool {
        let is_known = |at: usize| self.taken[..at].iter().any(|it| it.0 == self.taken[at].0);
        (0..self.taken.len()).any(is_known)
    }

    /// A quick guess, which the record of the search confirms later.
    fn may_find_cheaper_way(&self, scene: &Scene) -> bool {
        let Some(graph) = scene.map.graph() else { return true };
        let mut best = vec![Cost::MAX; graph.node_count()];
        self.taken.iter().filter(|it| it.0 != scene.goal).any(|&(node, g)| {
            best[node as usize] = 0;
            graph.successors(node).any(|(to, cost)| {
                let known = best[to as usize];
                best[to as usize] = known.min(g + cost);
                known != Cost::MAX && g + cost < known
            })
        })
    }
}

/// At how many steps the oldest and the newest entry would differ, which they do only after a tie.
fn tied_steps(scene: &Scene) -> u32 {
    let run = |ties| {
        let mut other = scene.clone();
        Rule::find("ties").and_then(|rule| rule.set(&mut other, Some(ties))).ok()?;
        Some(Run::of(&other)?.taken)
    };
    let Some((one, other)) = run("oldest").zip(run("newest")) else { return 2 };
    let differing = one.iter().zip(&other).filter(|(one, other)| one != other).count();
    (differing + one.len().abs_diff(other.len())) as u32
}

/// One round of changes, and the searches that it must satisfy.
struct Stage {
    changes: Changes,
    searches: Vec<usize>,
}

impl Target<'_> {
    fn misses_of_steps(&self, scene: &Scene, index: usize) -> u32 {
        let Some(run) = Run::of(scene) else { return NO_PATH };
        let (wanted, rules) = (&self.steps[index], scene.in_force());
        let wants = |want| index == 0 && self.exercise.wants(want);
        let off =
            wanted.start().saturating_sub(run.steps) + run.steps.saturating_sub(*wanted.end());
        let seen = run.taken.len() + usize::from(scene.algorithm.stops_at_sight(&rules.rules));
        // An order that is only the path would not show that the search was understood.
        let lacks_detour = seen <= run.path_nodes;
        let reopens = rules.repeats == Repeats::Best && run.has_repeat();
        let lacks_cheaper_way = wants(Want::CheaperWay) && !run.may_find_cheaper_way(scene);
        let others = [lacks_detour, reopens != wants(Want::Reopening), lacks_cheaper_way];
        2 * off + 3 * others.into_iter().map(u32::from).sum::<u32>()
    }

    /// Nobody's variant should be harder for a tie that was not asked for. Some searches cannot avoid one.
    fn misses_of_ties(&self, scene: &Scene, index: usize) -> u32 {
        let is_asked = self.exercise.wants(Want::Tie);
        match scene.algorithm.numbers {
            Numbers::Arrival => 0,
            _ if !scene.algorithm.heeds(Setting::Ties) => 0,
            _ if is_asked => u32::from(index == 0 && tied_steps(scene) == 0),
            _ if self.exercise.shape == Shape::Grid => 0,
            // A node that is on the frontier twice has the same h both times.
            Numbers::Estimate if scene.in_force().repeats != Repeats::Best => 0,
            _ => tied_steps(scene).div_ceil(2),
        }
    }

    fn misses_of_h(&self, place: &Scene) -> u32 {
        if self.exercise.shape == Shape::Grid || !self.style.has_h {
            return 0;
        }
        let found = place.audit().finish();
        let [over, uneven] = [found.overestimates.count, found.inconsistencies.count];
        3 * match self.quality {
            Quality::Consistent => uneven as u32,
            Quality::Any => 0,
            Quality::Inconsistent => over as u32 + u32::from(uneven == 0),
            Quality::Overestimating => u32::from(over == 0),
        }
    }

    /// How far a map is from the target of a stage, or `None` if that is more than `most`. The quick tests come first.
    fn misses(&self, plan: &Plan, stage: &Stage, most: u32) -> Option<u32> {
        let (place, mut total) = (plan.scene()?, 0);
        let is_last = matches!(stage.changes, Changes::Numbers | Changes::All);
        let mut add = |misses: u32| {
            total += misses;
            (total <= most).then_some(total)
        };
        add(if is_last { self.misses_of_h(&place) } else { 0 })?;
        let scene = |index: usize| placed(&self.searches[index], &place);
        for &index in &stage.searches {
            add(self.misses_of_steps(&scene(index), index))?;
        }
        for &index in &stage.searches {
            add(self.misses_of_ties(&scene(index), index))?;
        }
        let wants_greedy = is_last && self.exercise.wants(Want::GreedyFails);
        match add(3 * u32::from(wants_greedy && !wants::greedy_fails(&scene(0))))? {
            0 if is_last => add(u32::from(!wants::are_recorded(self.exercise, &scene(0)))),
            total => Some(total),
        }
    }

    /// The names settle BFS and DFS, and then the costs settle Dijkstra, so the last stage has less to run.
    fn stages(&self) -> Vec<Stage> {
        let those = |test: &dyn Fn(Numbers) -> bool| -> Vec<usize> {
            (0..self.searches.len())
                .filter(|&it| test(self.searches[it].algorithm.numbers))
                .collect()
        };
        if self.searches.len() == 1 || self.exercise.shape == Shape::Grid {
            return vec![Stage { changes: Changes::All, searches: those(&|_| true) }];
        }
        let mut last = those(&|it| it != Numbers::Arrival);
        last.extend((!last.contains(&0)).then_some(0));
        let mut stages = vec![
            Stage { changes: Changes::Names, searches: those(&|it| it == Numbers::Arrival) },
            Stage {
                changes: Changes::Costs,
                searches: those(&|it| it == Numbers::Cost && self.style.has_h),
            },
            Stage { changes: Changes::Numbers, searches: last },
        ];
        stages.retain(|stage| !stage.searches.is_empty());
        stages
    }

    /// `plan`, changed until it misses nothing of `stage`; `None` if it is given up.
    fn improve(
        &self,
        mut plan: Plan,
        stage: &Stage,
        tries: &mut u32,
        random: &mut Random,
    ) -> Option<Plan> {
        *tries = tries.checked_sub(1)?;
        let (mut misses, mut idle) = (self.misses(&plan, stage, u32::MAX)?, 0);
        let has_numbers = stage
            .searches
            .iter()
            .any(|&it| self.searches[it].algorithm.numbers != Numbers::Arrival);
        let patience = if has_numbers { PATIENCE } else { PATIENCE_WITH_NAMES };
        while misses > 0 {
            (*tries, idle) = (tries.checked_sub(1).filter(|_| idle < patience)?, idle + 1);
            let other = plan.changed(stage.changes, random);
            if let Some(fewer) = self.misses(&other, stage, misses) {
                (plan, idle, misses) = (other, if fewer < misses { 0 } else { idle }, fewer);
            }
        }
        if let (Plan::Graph(graph), Changes::Costs) = (&mut plan, stage.changes) {
            graph.renew_h(random);
        }
        Some(plan)
    }

    /// The first map that misses nothing, among at most `tries`.
    pub fn fit(&self, mut tries: u32, random: &mut Random) -> Option<Scene> {
        let stages = self.stages();
        while tries > 0 {
            let drawn = Plan::draw(self.exercise, self.style, random);
            let fitted = stages
                .iter()
                .try_fold(drawn, |plan, it| self.improve(plan, it, &mut tries, random));
            if let Some(plan) = fitted {
                return plan.scene();
            }
        }
        None
    }
}
