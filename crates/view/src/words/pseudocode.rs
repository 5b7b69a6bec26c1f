//! The algorithm under the rules in force, with the lines that this moment ran.

use serde::Serialize;
use wayfront_replay::Look;
use wayfront_search::{GoalTest, Guarantee, Method, Status, Verdict};

use super::Explainer;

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

impl Explainer<'_> {
    pub fn pseudocode(&self) -> Vec<Line> {
        let (algorithm, rules) = (self.scene.algorithm, &self.scene.rules);
        if let Some((script, report)) = self.past.script().zip(self.past.report()) {
            return self.own_pseudocode(script, report);
        }
        let Method::Shared { pseudocode: own, .. } = &algorithm.method else { return Vec::new() };
        let is_stepping = self.past.step() > 0;
        let told: &[Look] = match self.part {
            None => self.looks,
            Some(_) => self.look().map(std::slice::from_ref).unwrap_or_default(),
        };
        let any = |test: fn(Verdict) -> bool| told.iter().any(|look| test(look.verdict));
        let changed_known = any(|verdict| verdict != Verdict::Open && verdict.is_accepted());
        let is_taking = is_stepping && self.look().is_none();
        let stop = |depth| (depth, "if it is the goal, stop", self.status == Status::Found);

        let mut lines = vec![
            (0, "put the start on the open list", !is_stepping),
            (0, "while the open list is not empty:", false),
            (1, own.take, is_taking),
        ];
        lines.extend((rules.goal_test == GoalTest::Expand).then(|| stop(1)));
        lines.push((1, "for each of its neighbours:", !told.is_empty()));
        lines.push((2, own.if_new, any(|verdict| verdict == Verdict::Open)));
        lines.extend((rules.goal_test == GoalTest::Generate).then(|| stop(3)));
        lines.extend(own.if_known.map(|text| (2, text, changed_known)));
        // With a consistent h, there is never a cheaper way to a closed node.
        let is_settled = algorithm.guarantee == Guarantee::Cheapest && self.scene.doubt().is_none();
        let reopening = algorithm.reopens.filter(|_| !is_settled);
        lines.extend(reopening.map(|_| match algorithm.reopens_under(rules) {
            true => {
                (3, "and reopen it if it was closed", any(|verdict| verdict == Verdict::Reopen))
            }
            false => (3, "unless it is closed", any(|verdict| verdict == Verdict::StayClosed)),
        }));
        // Most steps skip some neighbour, which is worth a highlight only if that is all they do.
        let is_held = algorithm.reopens.is_some() && any(|verdict| verdict == Verdict::StayClosed);
        lines.push((
            2,
            "otherwise skip it",
            !(told.is_empty() || is_held || any(Verdict::is_accepted)),
        ));
        lines.extend((self.status == Status::NoPath).then_some((0, "there is no path", true)));

        let found = lines.iter().position(|&(_, text, ran)| ran && text == stop(0).1);
        let current = found.or(lines.iter().rposition(|&(.., ran)| ran));
        let line = |(index, (depth, text, ran)): (usize, (u8, &str, bool))| Line {
            depth,
            text: text.replace("{node}", self.scene.map.node_word()),
            ran,
            is_current: current == Some(index),
        };
        lines.into_iter().enumerate().map(line).collect()
    }
}
