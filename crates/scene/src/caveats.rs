//! When a scene's search may miss the cheapest path, and why.

use wayfront_search::grid::Estimate::{Manhattan, Octile};
use wayfront_search::grid::Movement;
use wayfront_search::world::Lattice;
use wayfront_search::{
    Findings, Guarantee, Inconsistency, Overestimate, Repeats, Selection, Setting,
};

use crate::{Estimate, Measure, Named, RulesInForce, Scene};

/// Why the path may not be the cheapest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caveat {
    /// One sentence.
    pub text: String,
    /// True if the choices took away a promise that the algorithm otherwise makes.
    pub voids_guarantee: bool,
}

impl Scene {
    fn is_timed(&self) -> bool {
        self.map.streets().is_some_and(|streets| streets.travel().measure == Measure::Time)
    }

    /// Why h may be too high, as the first half of a sentence. `None` if it is known to be
    /// consistent, or the algorithm has no use for it.
    pub fn doubt(&self) -> Option<String> {
        let estimate = self.estimate();
        match estimate {
            // Beside a negative edge, no check of h would settle anything.
            _ if !self.algorithm.heeds(Setting::Estimate) || self.map.has_negative_edge() => None,
            Estimate::Typed => Some("Your formula may overestimate".to_owned()),
            Estimate::Table => Some("The h table may overestimate".to_owned()),
            Estimate::Formula(formula)
                if self.lattice().is_some_and(|lattice| !lattice.admits(formula)) =>
            {
                Some(format!("{} overestimates slanting moves", estimate.choice().name))
            }
            _ => self.map.kind().doubt(estimate),
        }
    }

    /// Says so if the h table is zero at one other node, and not at the goal.
    fn misaimed_table(&self) -> Option<String> {
        let table = self.map.diagram()?.table().filter(|table| {
            self.estimate() == Estimate::Table && self.goals().all(|goal| table[goal as usize] > 0)
        })?;
        let mut zeros = (0..).zip(table.iter()).filter(|&(_, &h)| h == 0);
        let (aim, _) = zeros.next().filter(|_| zeros.next().is_none())?;
        Some(format!(
            "The h table measures to {}, not to {}",
            self.map.name(aim),
            self.goal_names()
        ))
    }

    /// "h overestimates at R, 11 against a true 5".
    fn overestimate(&self, &Overestimate { node, h, truth }: &Overestimate) -> String {
        let ([h, truth], node) = (self.map.cost_format().apart(h, truth), self.map.name(node));
        format!("h overestimates at {node}, {h} against a true {truth}")
    }

    /// "h falls by 9 from A to C, which costs only 2".
    pub fn inconsistency(&self, &Inconsistency { from, to, cost, fall }: &Inconsistency) -> String {
        let [fall, cost] = self.map.cost_format().apart(fall, cost);
        let [from, to] = [from, to].map(|node| self.map.name(node));
        format!("h falls by {fall} from {from} to {to}, which costs only {cost}")
    }

    /// What is wrong with h that would cost the algorithm its promise.
    fn harmful_fault(&self, findings: Option<&Findings>) -> Option<String> {
        let doubt = self.doubt()?;
        let Some(findings) = findings else { return Some(doubt) };
        if let Some(worst) = findings.overestimates.worst.first() {
            return self.misaimed_table().or_else(|| Some(self.overestimate(worst)));
        }
        let worst = findings.inconsistencies.worst.first()?;
        let RulesInForce { repeats, rules, .. } = self.in_force();
        let is_final = self.algorithm.keeps_closed
            && !repeats.is_tree_search()
            && !self.algorithm.reopens_under(&rules);
        is_final
            .then(|| self.inconsistency(worst) + &self.worded(", and no {node} is expanded twice"))
    }

    /// What a search that promises only some path does not promise.
    fn any_path(&self, name: &str) -> String {
        let RulesInForce { selection, repeats, .. } = self.in_force();
        let risk = match selection {
            Some(Selection::DepthLimited) if !repeats.is_tree_search() => {
                "never returns to a {node}, so it may miss a goal even within its limit"
            }
            Some(Selection::DepthLimited) => {
                "finds a path only if one is within its limit, and not always the cheapest"
            }
            Some(Selection::Beam) => "drops paths, so it may miss the cheapest path, or find none",
            _ if repeats == Repeats::None => {
                "may go round a cycle for ever, and a path that it finds is not always the cheapest"
            }
            _ => "finds a path, but not always the cheapest",
        };
        format!("{name} {}.", self.worded(risk))
    }

    /// `None` if any path that this scene's search finds is the cheapest. Without the `findings`
    /// of an audit, an estimate that is in [doubt](Self::doubt) counts as too high.
    pub fn caveat(&self, findings: Option<&Findings>) -> Option<Caveat> {
        let (name, in_force) = (self.algorithm_name(), self.in_force());
        let inner_name = self.vocabulary().reword(self.algorithm.name, false);
        let voided = |text| Some(Caveat { text, voids_guarantee: true });
        let by_design = |text| Some(Caveat { text, voids_guarantee: false });
        let weight = self.rules.weight.value();

        if let Some(run) = self.program_run() {
            return match &run.fault {
                Some(fault) => voided(format!("The program goes wrong in step {}.", fault.step)),
                None => by_design("These are the steps of a student’s program.".to_owned()),
            };
        }
        let risk = match self.algorithm.guarantee {
            _ if self.robot.is_some() => {
                let text =
                    "The robot plans on what it has seen, so it may walk further than it has to.";
                return by_design(self.substitution().unwrap_or_default() + text);
            }
            _ if self.algorithm.tabular().is_some() => return None,
            Guarantee::Cheapest | Guarantee::FewestMoves if self.map.has_negative_edge() => {
                return voided(format!(
                    "An edge has a negative cost, so {inner_name} may miss the cheapest path."
                ));
            }
            Guarantee::AnyAngle => {
                return match self.estimate() {
                    Estimate::Formula(Manhattan | Octile) => voided(format!(
                        "{} overestimates straight lines, so {name} may find a longer path.",
                        self.estimate().choice().name
                    )),
                    _ => by_design(format!(
                        "{name} finds a short path at any angle, but not always the shortest."
                    )),
                };
            }
            Guarantee::AnyPath if self.algorithm.heeds(Setting::Priority) => {
                return by_design(
                    "Your own priority finds a path, but nothing promises the cheapest.".to_owned(),
                );
            }
            Guarantee::AnyPath => {
                let is_limited = in_force.selection == Some(Selection::DepthLimited);
                let voids_guarantee = is_limited && !in_force.repeats.is_tree_search();
                return Some(Caveat { text: self.any_path(&name), voids_guarantee });
            }
            Guarantee::FewestMoves => {
                let ignored = self.map.kind().unevenness()?;
                return voided(format!("{name} {ignored}, so it may miss the cheapest path."));
            }
            Guarantee::WithinWeight if weight > 1.0 => format!("exceed {weight} × the best cost"),
            Guarantee::WithinWeight | Guarantee::Cheapest => "miss the cheapest path".to_owned(),
        };

        // With four moves, every last move costs the same, so the first path seen is the best.
        let has_four_moves = self.map.grid().is_some_and(|grid| grid.movement() == Movement::Four)
            || self.map.puzzle().is_some_and(|puzzle| puzzle.tiles().is_some());
        let is_first_path_best = in_force.selection == Some(Selection::LowestG)
            && (has_four_moves || self.map.kind().unevenness().is_none());
        if let Some(fault) = self.harmful_fault(findings) {
            voided(format!("{fault}, so {inner_name} may {risk}."))
        } else if in_force.repeats == Repeats::Reached && !is_first_path_best {
            voided(self.worded(&format!(
                "{name} keeps the first path to each {{node}}, so it may {risk}."
            )))
        } else if self.algorithm.stops_at_sight(&in_force.rules)
            && !(has_four_moves && self.other_goals.is_empty())
        {
            voided(format!("{name} stops when it first sees the goal, so it may {risk}."))
        } else if self.algorithm.guarantee == Guarantee::WithinWeight && weight > 1.0 {
            by_design(format!("{name} promises at most {weight} × the best cost."))
        } else if self.lattice() == Some(Lattice::Octree) {
            by_design(format!(
                "{name} keeps to the octree’s edges, so a shorter path may cut across its cells."
            ))
        } else {
            None
        }
    }

    /// Says so, and ends in a space, if the estimate in force is not the one that was asked for.
    fn substitution(&self) -> Option<String> {
        let [asked, used] =
            [self.asked_estimate(), self.estimate()].map(|estimate| estimate.choice().name);
        let who = if self.robot.is_some() { "The robot" } else { self.algorithm.name };
        (asked != used).then(|| {
            format!("{who} needs an h that is consistent between any two nodes, so it uses “{used}” and not “{asked}”. ")
        })
    }

    /// Why there is no [caveat](Self::caveat), where that takes explaining.
    pub fn assurance(&self, findings: Option<&Findings>) -> Option<String> {
        let (name, in_force) = (self.algorithm.name, self.in_force());
        let is_inconsistent = findings.is_some_and(|findings| findings.inconsistencies.count > 0);
        let uses =
            |estimate| self.algorithm.heeds(Setting::Estimate) && self.estimate() == estimate;
        let text = if let Some(substitution) = self.substitution() {
            substitution + "Any path that it finds is the cheapest."
        } else if self.algorithm.heeds(Setting::Landmarks) {
            format!(
                "Landmarks never overestimate, wherever you drag them, so {name} finds the cheapest path."
            )
        } else if is_inconsistent && in_force.repeats.is_tree_search() {
            format!(
                "h is inconsistent but admissible. Tree search needs no more, so {name} finds the cheapest path."
            )
        } else if is_inconsistent && self.algorithm.reopens_under(&in_force.rules) {
            format!(
                "h is inconsistent but admissible, so with reopening {name} finds the cheapest path."
            )
        } else if let Some([raw, scaled]) =
            self.map.rates().filter(|_| uses(Estimate::StraightLine))
        {
            // Three significant digits.
            let places =
                (0..20).find(|&places| scaled / raw * 10f64.powi(places) >= 100.0).unwrap_or(0);
            let factor = (scaled / raw * 10f64.powi(places)).round() / 10f64.powi(places);
            let drawn = if self.map.diagram().is_some() { " as drawn" } else { "" };
            let line = match factor {
                _ if self.is_timed() => format!(" at {} km/h", (3.6 * raw / scaled).round()),
                1.0 => drawn.to_owned(),
                _ => format!("{drawn} × {factor}"),
            };
            format!(
                "h is the straight-line distance{line}. It never overestimates, so {name} finds the cheapest path."
            )
        } else {
            return None;
        };
        Some(text)
    }

    /// What a user should be told beside the answer. An estimate in [doubt](Self::doubt) is
    /// checked, which floods the whole map, unless that is sparse.
    pub fn warnings(&self) -> Vec<String> {
        if let Some([cause, reason]) = self.impossibility() {
            return vec![if self.map.puzzle().is_some() {
                format!("{cause} {reason}")
            } else {
                cause
            }];
        }
        if let Some(substitution) = self.substitution() {
            return vec![substitution.trim_end().to_owned()];
        }
        let audit = || match self.map.puzzle() {
            Some(_) => Some(self.puzzle_audit(crate::MAX_LISTED).ok()?.0),
            None => (!self.map.is_sparse()).then(|| self.audit()),
        };
        let findings = self.doubt().and_then(|_| Some(audit()?.finish()));
        let voided = self.caveat(findings.as_ref()).filter(|caveat| caveat.voids_guarantee);
        let voided = voided.map(|caveat| caveat.text);

        // A fault that breaks no promise is still worth knowing of, where a course would speak of it.
        let RulesInForce { repeats, selection, .. } = self.in_force();
        let is_consistency_idle = self.algorithm.keeps_closed && repeats.is_tree_search()
            || matches!(selection, Some(Selection::HillClimbing | Selection::Beam));
        let fault =
            findings.and_then(|Findings { overestimates, inconsistencies, .. }| {
                let too_high = overestimates.worst.first().map(|worst| self.overestimate(worst));
                too_high.or_else(|| {
                    Some(self.inconsistency(
                        inconsistencies.worst.first().filter(|_| !is_consistency_idle)?,
                    ))
                })
            });
        let Some(fault) = fault else { return voided.into_iter().collect() };
        let cause = match self.estimate() {
            Estimate::Table => "The h table has a fault".to_owned(),
            Estimate::Typed | Estimate::Puzzle(_) => "The formula for h has a fault".to_owned(),
            _ => self.doubt().unwrap_or_default(),
        };
        match voided {
            Some(text) if self.misaimed_table().is_some() => vec![text],
            Some(text) if text.starts_with(&fault) => vec![format!("{cause}: {text}")],
            other => other.into_iter().chain([format!("{cause}: {fault}.")]).collect(),
        }
    }
}
