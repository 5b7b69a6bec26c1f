//! The algorithm under the rules in force, with the lines that this moment ran.

use serde::Serialize;
use wayfront_replay::Look;
use wayfront_scene::{RulesInForce, StackEnd};
use wayfront_search::{
    GoalTest, Guarantee, Method, Pseudocode, Repeats, Selection, Status, Verdict,
};

use super::Explainer;
use super::labels::LABELLING;

/// A line of pseudocode.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Line {
    /// How far it is indented.
    pub depth: u8,
    /// Its words.
    pub text: String,
    /// Whether it applied in what is being told.
    pub ran: bool,
    /// Whether it is the last line that did.
    pub is_current: bool,
}

/// How far a line is indented, its words, and whether it ran.
type Draft = (u8, &'static str, bool);

const STOP: &str = "if it is the goal, stop";
const DEPTH_FIRST: Pseudocode = Pseudocode {
    take: "remove the {node} on top",
    if_new: "if it is new, add it on top",
    if_known: Some("if it is still waiting, move it to the top"),
};
const BEAM: Pseudocode = Pseudocode {
    take: "remove this level’s {node} with the lowest h",
    if_new: "if it is new, add it to the next level",
    if_known: Some("if it is there already, keep the cheaper path"),
};

impl Explainer<'_> {
    /// The lines that deal with one neighbour. `told` are the neighbours that are being told of.
    fn neighbour_lines(&self, own: &Pseudocode, told: &[Look]) -> Vec<Draft> {
        let (algorithm, RulesInForce { rules, repeats, .. }) =
            (self.scene.algorithm, self.in_force);
        let any = |test: fn(Verdict) -> bool| told.iter().any(|look| test(look.verdict));
        let adding = match repeats {
            Repeats::Best => own.if_new,
            Repeats::Reached => "if it was never reached, add a path that ends in it",
            Repeats::Path => "if it is not on this path, add a path that ends in it",
            _ => "add a path that ends in it",
        };
        let mut lines = vec![(2, adding, any(|verdict| verdict == Verdict::Open))];
        lines.extend((rules.goal_test == GoalTest::Generate && self.scene.has_goal).then_some((
            3,
            STOP,
            self.status == Status::Found,
        )));
        if repeats == Repeats::Best {
            lines.extend(own.if_known.map(|text| {
                (2, text, any(|verdict| verdict != Verdict::Open && verdict.is_accepted()))
            }));
            // With a consistent h, there is never a cheaper path to an expanded node.
            let is_settled = algorithm.guarantee == Guarantee::Cheapest
                && self.scene.doubt().is_none()
                && !self.scene.map.has_negative_edge();
            lines.extend(algorithm.reopens.filter(|_| !is_settled).map(|_| {
                match algorithm.reopens_under(&rules) {
                    true => (
                        3,
                        "and reopen it if it was expanded",
                        any(|verdict| verdict == Verdict::Reopen),
                    ),
                    false => {
                        (3, "unless it was expanded", any(|verdict| verdict == Verdict::StayClosed))
                    }
                }
            }));
        }
        // Most steps skip some neighbour, which is worth a highlight only if that is all they do.
        let is_held = algorithm.reopens.is_some() && any(|verdict| verdict == Verdict::StayClosed);
        let skipping =
            (2, "otherwise skip it", !(told.is_empty() || is_held || any(Verdict::is_accepted)));
        lines.extend((!matches!(repeats, Repeats::Expanded | Repeats::None)).then_some(skipping));
        lines
    }

    fn loop_lines(&self) -> Vec<Draft> {
        let RulesInForce { rules, repeats, selection, stack, .. } = self.in_force;
        let has_labels = self.speaks_of_labels();
        let own = match (&self.scene.algorithm.method, selection) {
            _ if has_labels => &LABELLING,
            (Method::Shared { pseudocode, .. }, _) => pseudocode,
            (_, Some(Selection::Beam)) => &BEAM,
            _ => &DEPTH_FIRST,
        };
        let told: &[Look] = match self.part {
            None => self.looks,
            Some(_) => self.look().map(std::slice::from_ref).unwrap_or_default(),
        };
        let (is_stepping, is_found) = (self.past.step() > 0, self.status == Status::Found);
        let (is_taking, is_discarded) =
            (is_stepping && self.look().is_none(), self.discarded_at_its_turn().is_some());
        let is_limited = selection == Some(Selection::DepthLimited);
        let is_at_limit = || {
            self.past
                .current()
                .and_then(|node| self.past.state(node))
                .is_some_and(|it| self.is_at_depth_limit(&it))
        };
        let neighbours = match selection {
            Some(Selection::HillClimbing) => "for each neighbour, with the lowest h on top:",
            Some(by) if by.is_stack() && stack == StackEnd::Last => {
                "for each neighbour, with the last on top:"
            }
            _ => "for each of its neighbours:",
        };
        let has_set = repeats == Repeats::Expanded;
        let [start, condition] = match has_labels {
            true => ["give the start the working value 0", "while a working value is not final:"],
            false => ["put the start on the frontier", "while the frontier is not empty:"],
        };
        let before = [
            Some((0, start, !is_stepping)),
            Some((0, condition, false)),
            Some((1, own.take, is_taking)),
            has_set.then_some((1, "if it ends in the expanded set, discard it", is_discarded)),
            (rules.goal_test == GoalTest::Expand && self.scene.has_goal)
                .then_some((1, STOP, is_found)),
            has_set.then_some((
                1,
                "put its last {last} in the expanded set",
                is_taking && !is_discarded && !is_found,
            )),
            is_limited.then(|| {
                (1, "if it is at the limit, go no deeper", !is_discarded && is_at_limit())
            }),
            Some((1, neighbours, !told.is_empty())),
        ];
        let is_cut = self.past.recording().search().has_cut_paths();
        let failure = match (is_cut, is_limited) {
            _ if !self.scene.has_goal => "all that can be reached has its path",
            (false, _) => "there is no path",
            (true, true) => "report a cutoff",
            (true, false) => "the beam found no path",
        };
        let after = [
            (selection == Some(Selection::Beam)).then(|| {
                (1, "after a level, keep only the best of the next", !self.dropped().0.is_empty())
            }),
            (self.status == Status::NoPath).then_some((0, failure, true)),
        ];
        before
            .into_iter()
            .flatten()
            .chain(self.neighbour_lines(own, told))
            .chain(after.into_iter().flatten())
            .collect()
    }

    pub fn pseudocode(&self) -> Vec<Line> {
        if let Some((script, report)) = self.past.script().zip(self.past.report()) {
            return self.own_pseudocode(script, report);
        }
        let lines = self.loop_lines();
        let found = lines.iter().position(|&(_, text, ran)| ran && text == STOP);
        let current = found.or(lines.iter().rposition(|&(.., ran)| ran));
        let line = |(index, (depth, text, ran)): (usize, Draft)| {
            let text = text
                .replace("{node}", self.entry_word())
                .replace("{last}", self.scene.map.node_word());
            Line {
                depth,
                text: self.scene.vocabulary().reword(&text, false),
                ran,
                is_current: current == Some(index),
            }
        };
        lines.into_iter().enumerate().map(line).collect()
    }
}
