//! Whether one run is right, and if not, where it first goes wrong.

use std::collections::HashSet;

use wayfront_scene::Scene;
use wayfront_search::{Algorithm, Cost, GoalTest, NodeId, Repeats, Status};

use crate::attempt::{Attempt, Ending};
use crate::model::{Entry, Fit, Keeps, Misstep, Model, Priority, searching};
use crate::standard::Standard;

/// Our own search for the best path gives up after this many steps, and the path then passes.
const MOST_OWN_STEPS: u32 = 400_000;

#[derive(Debug)]
pub(crate) enum Fault {
    /// No version of the algorithm makes this expansion.
    Order(Box<Misstep>),
    /// It returns a path that is not the best, while this entry waits.
    EarlyStop {
        best: Cost,
        waiting: Entry,
    },
    /// It returns a worse path than it has found.
    WorsePath {
        best: Cost,
    },
    MissedPath {
        waiting: Option<NodeId>,
    },
    NotAPath,
    /// It never ends. This is the index of its first expansion of a node for the second time.
    Endless(usize),
    /// The attempt's ending says what happened.
    Stopped,
    NotReopened {
        node: NodeId,
        best: Cost,
    },
    /// The others break only the rules that were chosen.
    RuleOfOrder(Box<Misstep>),
    RuleOfRepeats(usize),
    RuleOfLateTest(Entry),
    RuleOfEarlyTest(usize),
}

/// What is worth saying of a run that is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Remark {
    NotReopened,
    Overestimate,
    Repeats,
    PastGoal,
    Raises,
}

#[derive(Debug, Default)]
pub(crate) struct Verdict {
    pub fault: Option<Fault>,
    pub remarks: Vec<Remark>,
    pub keeps_first_parent: bool,
}

/// The best that a path can do: its cost or, for BFS, its number of moves.
#[derive(Clone, Copy, PartialEq)]
enum Best {
    Path(Cost),
    NoPath,
    Unknown,
}

fn best(attempt: &Attempt, counts_moves: bool) -> Best {
    let mut reference = attempt.problem.scene().reference();
    if let Some(bfs) = Algorithm::find("bfs").filter(|_| counts_moves) {
        reference = Scene { algorithm: bfs, ..reference };
    }
    let mut search = reference.search_with_little_memory();
    match (search.run(MOST_OWN_STEPS, &mut ()), search.path()) {
        (_, Some(path)) if counts_moves => Best::Path(path.nodes.len() as u64 - 1),
        (_, Some(path)) => Best::Path(path.cost),
        (Status::NoPath, _) => Best::NoPath,
        _ => Best::Unknown,
    }
}

/// The models that fit, or else the misstep of the one that gets furthest.
fn fitting(models: &[Model], attempt: &Attempt) -> Result<Vec<(Model, Fit)>, Box<Misstep>> {
    let (mut fits, mut furthest) = (Vec::new(), None::<Box<Misstep>>);
    for &model in models {
        match model.follow(attempt) {
            Ok(fit) => fits.push((model, fit)),
            Err(misstep) if furthest.as_ref().is_none_or(|it| misstep.index > it.index) => {
                furthest = Some(misstep)
            }
            Err(_) => {}
        }
    }
    furthest.filter(|_| fits.is_empty()).map_or(Ok(fits), Err)
}

/// The index of the first expansion of a node that was expanded before. Two calls in a row are one expansion.
fn first_repeat(expanded: &[NodeId]) -> Option<usize> {
    let mut seen = HashSet::new();
    (0..expanded.len()).find(|&at| !seen.insert(expanded[at]) && expanded[at - 1] != expanded[at])
}

struct Judge<'a> {
    standard: &'a Standard,
    attempt: &'a Attempt,
    remarks: Vec<Remark>,
}

impl Judge<'_> {
    fn path_quality(&mut self, path: &[NodeId], fits: &[(Model, Fit)]) -> Result<(), Fault> {
        let cost = self.attempt.problem.path_cost(path).ok_or(Fault::NotAPath)?;
        let counts_moves = match self.standard.priority {
            Priority::Depth => true,
            Priority::G | Priority::Sum => false,
            _ => return Ok(()),
        };
        let own = if counts_moves { path.len() as u64 - 1 } else { cost };
        let best = match best(self.attempt, counts_moves) {
            Best::Path(best) if best < own => best,
            _ => return Ok(()),
        };
        let measure = |entry: &Entry| if counts_moves { entry.depth.into() } else { entry.g };
        let is_found = |fit: &&Fit| fit.goal.as_ref().is_some_and(|goal| own <= measure(goal));
        let all = || fits.iter().map(|(_, fit)| fit);
        // If it did all as it should, only h can be to blame.
        match all().filter(is_found).find(|fit| fit.is_goal_next).map(|fit| fit.not_reopened) {
            Some(Some(node)) if self.standard.must_reopen => Err(Fault::NotReopened { node, best }),
            Some(node) => {
                self.remarks.push(node.map_or(Remark::Overestimate, |_| Remark::NotReopened));
                Ok(())
            }
            None => Err(match all().find(is_found).and_then(|fit| fit.next.clone()) {
                Some(waiting) => Fault::EarlyStop { best, waiting },
                None => Fault::WorsePath { best },
            }),
        }
    }

    fn result(&mut self, fits: &[(Model, Fit)]) -> Result<(), Fault> {
        let (attempt, fit) = (self.attempt, &fits[0].1);
        let has_path = || fit.goal.is_some() || matches!(best(attempt, false), Best::Path(_));
        match &attempt.ending {
            Some(Ending::Path(path)) if !path.is_empty() => self.path_quality(path, fits),
            Some(Ending::Path(_) | Ending::NoPath) if !has_path() => Ok(()),
            Some(Ending::Path(_)) if attempt.problem.is_goal(attempt.problem.start()) => {
                Err(Fault::NotAPath)
            }
            Some(Ending::Path(_) | Ending::NoPath) => {
                let waiting = if fit.is_goal_next { &fit.goal } else { &fit.next };
                Err(Fault::MissedPath { waiting: waiting.as_ref().map(|entry| entry.node) })
            }
            Some(Ending::Error(_)) if self.standard.may_raise && attempt.is_exhausted() => {
                self.remarks.push(Remark::Raises);
                Ok(())
            }
            Some(Ending::TooManySteps) => {
                Err(first_repeat(&attempt.expanded).map_or(Fault::Stopped, Fault::Endless))
            }
            _ => Err(Fault::Stopped),
        }
    }

    fn rules(&self) -> Result<(), Fault> {
        let (standard, attempt) = (self.standard, self.attempt);
        if standard.allowed.is_empty() {
            return Ok(());
        }
        let searching = searching(attempt);
        let has_set = matches!(standard.repeats, Some(Repeats::Expanded | Repeats::Reached));
        let repeat = first_repeat(&attempt.expanded[..searching]);
        if let Some(index) = repeat.filter(|_| has_set && !standard.must_reopen) {
            return Err(Fault::RuleOfRepeats(index));
        }
        let fits = fitting(&standard.allowed, attempt).map_err(Fault::RuleOfOrder)?;
        let fit = &fits[0].1;
        let is_waiting = |goal: &Entry| !attempt.expanded.contains(&goal.node);
        let is_early = fit.goal.as_ref().is_some_and(is_waiting)
            && fits.iter().all(|(_, fit)| !fit.is_goal_next);
        let late = fit.goal_reached.map(|index| index + 1).filter(|&next| next < searching);
        match (standard.goal_test, &fit.next, late) {
            (Some(GoalTest::Expand), Some(next), _) if is_early => {
                Err(Fault::RuleOfLateTest(next.clone()))
            }
            (Some(GoalTest::Generate), _, Some(index)) => Err(Fault::RuleOfEarlyTest(index)),
            _ => Ok(()),
        }
    }
}

impl Verdict {
    pub fn of(standard: &Standard, attempt: &Attempt) -> Self {
        let fits = match fitting(&standard.versions, attempt) {
            Ok(fits) => fits,
            Err(misstep) => return Self { fault: Some(Fault::Order(misstep)), ..Self::default() },
        };
        let (mut judge, (model, fit)) =
            (Judge { standard, attempt, remarks: Vec::new() }, &fits[0]);
        let fault = judge.result(&fits).and_then(|()| judge.rules()).err();
        // Under an inconsistent h, A* is right to expand a node again.
        let may_reopen =
            model.priority == Priority::Sum && (model.reopens || fit.not_reopened.is_some());
        let repeats = first_repeat(&attempt.expanded[..searching(attempt)]).is_some()
            && !standard.repeats.is_some_and(Repeats::is_tree_search)
            && !may_reopen;
        let is_past_goal = fits.iter().all(|(_, fit)| fit.has_passed_goal) && fit.next.is_none();
        judge.remarks.extend(repeats.then_some(Remark::Repeats));
        judge.remarks.extend(is_past_goal.then_some(Remark::PastGoal));
        Self { fault, remarks: judge.remarks, keeps_first_parent: model.keeps == Keeps::First }
    }
}

impl Fault {
    /// The step at which it shows, from 1.
    pub fn step(&self, attempt: &Attempt) -> u32 {
        let index = match self {
            Self::Order(misstep) | Self::RuleOfOrder(misstep) => misstep.index,
            &Self::Endless(index) | &Self::RuleOfRepeats(index) | &Self::RuleOfEarlyTest(index) => {
                index
            }
            _ => attempt.expanded.len(),
        };
        index as u32 + 1
    }

    /// A node that a correct program could have taken in that step.
    pub fn instead(&self) -> Option<NodeId> {
        match self {
            Self::Order(misstep) | Self::RuleOfOrder(misstep) => {
                Some(misstep.instead.as_ref()?.node)
            }
            Self::EarlyStop { waiting, .. } | Self::RuleOfLateTest(waiting) => Some(waiting.node),
            &Self::MissedPath { waiting } => waiting,
            &Self::NotReopened { node, .. } => Some(node),
            _ => None,
        }
    }

    /// Whether a mistake in how the frontier is kept could be its cause.
    pub fn is_of_frontier(&self) -> bool {
        matches!(self, Self::Order(_) | Self::EarlyStop { .. } | Self::WorsePath { .. })
    }

    pub fn is_of_rules(&self) -> bool {
        use Fault::{RuleOfEarlyTest, RuleOfLateTest, RuleOfOrder, RuleOfRepeats};
        matches!(self, RuleOfOrder(_) | RuleOfRepeats(_) | RuleOfLateTest(_) | RuleOfEarlyTest(_))
    }

    /// Whether a smaller graph with `other` still shows this fault.
    pub fn is_like(&self, other: &Self) -> bool {
        self.is_of_frontier() && other.is_of_frontier()
            || std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}
