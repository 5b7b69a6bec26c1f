//! Maps that are changed, one number at a time, until each search on them has exactly its number of steps.
//!
//! A change is kept unless the map then misses more of what is wanted. This finds in hundreds of
//! tries what drawing at random would not find in a million.

use std::ops::RangeInclusive;

use wayfront_scene::{Random, Rule, Scene, TieRule};
use wayfront_search::{Cost, NodeId, Numbers, Observer, Repeats, Setting, Ties};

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
fn tied_steps(scene: &Scene, own: Option<&Run>) -> u32 {
    let run = |id, ties| {
        if scene.in_force().ties == TieRule::Nodes(ties) {
            return Some(own?.taken.clone());
        }
        let mut other = scene.clone();
        Rule::find("ties").and_then(|rule| rule.set(&mut other, Some(id))).ok()?;
        Some(Run::of(&other)?.taken)
    };
    let both = run("oldest", Ties::Oldest).zip(run("newest", Ties::Newest));
    let Some((one, other)) = both else { return 2 };
    let differing = one.iter().zip(&other).filter(|(one, other)| one != other).count();
    (differing + one.len().abs_diff(other.len())) as u32
}

/// One round of changes, and the searches that it must satisfy.
struct Stage {
    changes: Changes,
    searches: Vec<usize>,
}

/// How far a map is from the target of a stage.
#[derive(Clone, Copy)]
struct Misses {
    total: u32,
    /// The share of the searches that ignore h. A change of h need not run them again.
    uninformed: u32,
}

impl Target<'_> {
    fn misses_of_steps(&self, scene: &Scene, run: Option<&Run>, index: usize) -> u32 {
        let Some(run) = run else { return NO_PATH };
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
    fn misses_of_ties(&self, scene: &Scene, run: Option<&Run>, index: usize) -> u32 {
        let is_asked = self.exercise.wants(Want::Tie);
        match scene.algorithm.numbers {
            Numbers::Arrival => 0,
            _ if !scene.algorithm.heeds(Setting::Ties) => 0,
            _ if is_asked => u32::from(index == 0 && tied_steps(scene, run) == 0),
            _ if self.exercise.shape == Shape::Grid => 0,
            // A node that is on the frontier twice has the same h both times.
            Numbers::Estimate if scene.in_force().repeats != Repeats::Best => 0,
            _ => tied_steps(scene, run).div_ceil(2),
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

    /// `None` if the total is more than `most`. The quick tests come first.
    fn misses(
        &self,
        plan: &Plan,
        stage: &Stage,
        most: u32,
        uninformed: Option<u32>,
    ) -> Option<Misses> {
        let (place, mut total) = (plan.scene()?, 0);
        let is_last = matches!(stage.changes, Changes::Numbers | Changes::All);
        let mut add = |misses: u32| {
            total += misses;
            (total <= most).then_some(total)
        };
        add(uninformed.unwrap_or(0) + if is_last { self.misses_of_h(&place) } else { 0 })?;
        let scene = |index: usize| placed(&self.searches[index], &place);
        let has_h = |index: usize| self.searches[index].algorithm.numbers.has_estimate();
        let mut runs = Vec::new();
        for &index in stage.searches.iter().filter(|&&it| uninformed.is_none() || has_h(it)) {
            let scene = scene(index);
            let run = Run::of(&scene);
            let of_steps = self.misses_of_steps(&scene, run.as_ref(), index);
            add(of_steps)?;
            runs.push((index, scene, run, of_steps));
        }
        let mut uninformed = uninformed.unwrap_or(0);
        for (index, scene, run, of_steps) in runs {
            let of_ties = self.misses_of_ties(&scene, run.as_ref(), index);
            add(of_ties)?;
            uninformed += if has_h(index) { 0 } else { of_steps + of_ties };
        }
        let wants_greedy = is_last && self.exercise.wants(Want::GreedyFails);
        let total = match add(3 * u32::from(wants_greedy && !wants::greedy_fails(&scene(0))))? {
            0 if is_last => add(u32::from(!wants::are_recorded(self.exercise, &scene(0))))?,
            total => total,
        };
        Some(Misses { total, uninformed })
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
        let (mut misses, mut idle) = (self.misses(&plan, stage, u32::MAX, None)?, 0);
        let has_numbers = stage
            .searches
            .iter()
            .any(|&it| self.searches[it].algorithm.numbers != Numbers::Arrival);
        let patience = if has_numbers { PATIENCE } else { PATIENCE_WITH_NAMES };
        while misses.total > 0 {
            (*tries, idle) = (tries.checked_sub(1).filter(|_| idle < patience)?, idle + 1);
            let other = plan.changed(stage.changes, random);
            let uninformed = other.differs_only_in_h(&plan).then_some(misses.uninformed);
            if let Some(fewer) = self.misses(&other, stage, misses.total, uninformed) {
                idle = if fewer.total < misses.total { 0 } else { idle };
                (plan, misses) = (other, fewer);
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
