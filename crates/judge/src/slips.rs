//! The usual mistakes, each as a wrong version of a search. One is named if it explains what a program did.

use wayfront_scene::Scene;

use crate::attempt::{Attempt, Ending};
use crate::habits::habits;
use crate::model::{Fit, Keeps, Model, Priority, searching};
use crate::standard::{Standard, varied};
use crate::verdict::Fault;

/// A mistake may fail to explain one run in this many.
const LEEWAY: usize = 25;

/// When a version of a search returns its path.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stops {
    /// When it is the goal's turn, or later.
    InTurn,
    /// As soon as a neighbour is the goal.
    AtSight,
    /// Only when it has expanded all that it can reach.
    AtTheEnd,
    Anyhow,
}

pub(crate) struct Slip {
    pub kind: &'static str,
    /// What the program seems to do, and what it should do.
    pub advice: String,
    models: Vec<Model>,
    stops: Stops,
    /// How many runs it does not explain.
    misses: usize,
}

pub(crate) const EARLY: &str = "It tests for the goal too early. Test a {node} when it leaves the frontier, and not when it is added.";
const NEVER_IMPROVED: &str = "It never improves a {node} that is on the frontier. A cheaper path must lower its g and its place.";
const NO_H: &str = "It leaves h out, and orders the frontier by g alone. Use g + h.";
const NO_G: &str = "It leaves g out, and orders the frontier by h alone. Use g + h.";
const ADDED_UP: &str =
    "It adds h up along the path. Keep g apart, and add only the h of the last {node}.";
const LAST_EDGE: &str =
    "It counts only the cost of the last edge. Add that cost to the g of the parent.";
const HIGHEST: &str =
    "It takes the wrong end of the frontier: the highest priority, and not the lowest.";
const STACK: &str =
    "It takes the wrong end of the frontier. Take the oldest {node}, and not the newest.";
const QUEUE: &str =
    "It takes the wrong end of the frontier. Take the newest {node}, and not the oldest.";
const UNSORTED: &str = "It takes each {node} by its age, so the frontier is not a priority queue.";
const MOVES: &str = "It counts the edges of a path, and not their costs.";
const PARENT_H: &str = "It uses the h of the parent. Use the h of the neighbour.";
const SUMMED_H: &str = "It adds h up along the path. Use only the h of the last {node}.";
const ONLY_G: &str = "It leaves h out, and orders the frontier by g. Use h alone.";
const ONLY_H: &str = "It leaves g out, and orders the frontier by h. Use g alone.";
const ONLY_EDGE: &str = "It orders the frontier by the cost of the last edge. Use h alone.";
const NO_COSTS: &str = "It ignores the costs. Order the frontier by g.";
const BY_NAME: &str =
    "It orders the frontier by name. In each entry, put the priority before the {node}.";
const READS_ALL: &str = "It seems to read the whole graph first. Each call of neighbours counts as an expansion, so call it only for the {node} that leaves the frontier.";
const USES_H: &str = "It uses h, but this search does not.";
const USES_G: &str = "It uses the costs of the edges, but this search does not.";

fn slip(kind: &'static str, advice: &'static str, models: Vec<Model>) -> Slip {
    let models = varied(models, &[false, true], |model, reopens| Model { reopens, ..model });
    // A search that ignores costs may test for the goal early, with no further harm.
    let is_unordered = |it: &Model| matches!(it.priority, Priority::Depth | Priority::Newest);
    let stops = if models.iter().all(is_unordered) { Stops::Anyhow } else { Stops::InTurn };
    Slip::new(kind, advice, models, stops)
}

/// A search that is in order but for its priority.
fn by(priorities: &[Priority]) -> Vec<Model> {
    let keeps = [Keeps::Lower, Keeps::First, Keeps::CheaperG];
    let models = priorities.iter().copied().map(Model::by).collect();
    varied(models, &keeps, |model, keeps| Model { keeps, ..model })
}

fn highest(priority: Priority) -> Slip {
    let keeps = |model, keeps| Model { keeps, is_highest_first: true, ..model };
    let all = [Keeps::Foremost, Keeps::First, Keeps::CheaperG];
    slip("wrong-end", HIGHEST, varied(vec![Model::by(priority)], &all, keeps))
}

/// The mistakes that a program for one algorithm could have, and how well each explains its runs so far.
pub(crate) struct Suspects {
    slips: Vec<Slip>,
    /// For a fault that only breaks a rule.
    habits: Vec<Slip>,
    runs: usize,
}

impl Slip {
    pub fn new(kind: &'static str, advice: &str, models: Vec<Model>, stops: Stops) -> Self {
        Self { kind, advice: advice.to_owned(), models, stops, misses: 0 }
    }

    fn explains(&self, attempt: &Attempt) -> bool {
        let ends_so = |fit: Fit| match (self.stops, &fit.goal) {
            (Stops::AtTheEnd, goal) => {
                fit.next.is_none() && goal.iter().all(|it| attempt.expanded.contains(&it.node))
            }
            (Stops::AtSight, _) => fit.goal_reached.is_none_or(|at| at + 1 >= searching(attempt)),
            (Stops::InTurn, Some(goal)) if attempt.path().is_some() => {
                fit.is_goal_next || fit.has_passed_goal || attempt.expanded.contains(&goal.node)
            }
            _ => true,
        };
        self.models.iter().any(|model| model.follow(attempt).is_ok_and(ends_so))
    }
}

impl Suspects {
    pub fn of(standard: &Standard, scene: &Scene) -> Self {
        use Priority::*;
        let (priority, own) = (standard.priority, Model::by(standard.priority));
        let stale = [Keeps::First, Keeps::FirstPlace].map(|keeps| Model { keeps, ..own });
        let mut slips = Vec::new();
        if matches!(priority, G | Sum) {
            slips.push(Slip { stops: Stops::AtSight, ..slip("early-goal-test", EARLY, vec![own]) });
            slips.push(Slip::new(
                "reads-whole-graph",
                READS_ALL,
                by(&[Depth, Newest]),
                Stops::AtTheEnd,
            ));
            slips.push(slip("never-improved", NEVER_IMPROVED, stale.to_vec()));
        }
        let wrong_priorities: &[(_, _, &[Priority])] = match priority {
            Depth => &[("wrong-end", STACK, &[Newest]), ("uses-costs", USES_G, &[G])],
            Newest => &[("wrong-end", QUEUE, &[Depth])],
            H => &[
                ("h-added-up", SUMMED_H, &[SummedH]),
                ("uses-costs", USES_G, &[Sum, LastEdgeAndH]),
                ("no-h", ONLY_G, &[G]),
                ("last-edge-only", ONLY_EDGE, &[LastEdge]),
                ("parent-h", PARENT_H, &[ParentH]),
            ],
            G => &[
                ("last-edge-only", LAST_EDGE, &[LastEdge]),
                ("no-g", NO_COSTS, &[Depth]),
                ("no-g", ONLY_H, &[H]),
                ("uses-h", USES_H, &[Sum]),
            ],
            _ => &[
                ("no-h", NO_H, &[G]),
                ("no-g", NO_G, &[H]),
                ("h-added-up", ADDED_UP, &[AddedUp]),
                ("last-edge-only", LAST_EDGE, &[LastEdgeAndH]),
                ("counts-edges", MOVES, &[DepthAndH]),
                ("parent-h", PARENT_H, &[GAndParentH]),
            ],
        };
        slips.extend(
            wrong_priorities.iter().map(|&(kind, advice, all)| slip(kind, advice, by(all))),
        );
        if !matches!(priority, Depth | Newest) {
            slips.push(highest(priority));
            slips.push(slip("unsorted", UNSORTED, by(&[Depth, Newest])));
            slips.push(slip("by-name", BY_NAME, by(&[Name])));
        }
        Self { slips, habits: habits(standard, scene), runs: 0 }
    }

    /// Right runs count too, since they rule mistakes out.
    pub fn observe(&mut self, attempt: &Attempt) {
        if matches!(attempt.ending, Some(Ending::Path(_) | Ending::NoPath)) {
            self.runs += 1;
            for slip in self.slips.iter_mut().chain(&mut self.habits) {
                slip.misses += usize::from(!slip.explains(attempt));
            }
        }
    }

    /// The mistake that explains `attempt` and the other runs. From one run alone, only if no other does.
    pub fn likeliest(&self, attempt: &Attempt, fault: &Fault) -> Option<&Slip> {
        let all = match fault {
            Fault::RuleOfOrder(_) | Fault::RuleOfLateTest(_) => &self.habits,
            _ if fault.is_of_frontier() => &self.slips,
            _ => return None,
        };
        let is_likely = |slip: &&Slip| slip.misses * LEEWAY <= self.runs && slip.explains(attempt);
        let likely: Vec<&Slip> = all.iter().filter(is_likely).collect();
        let is_clear = self.runs > 1 || likely.len() == 1;
        likely.into_iter().min_by_key(|slip| slip.misses).filter(|_| is_clear)
    }
}
