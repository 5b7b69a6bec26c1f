//! Whether a node was the one to take, and if not, why.

use serde::Serialize;
use wayfront_replay::Phase;
use wayfront_search::procedure::Side;
use wayfront_search::{Action, NodeId, Space};
use wayfront_view::{Position, Request, Sentence, say};

use crate::marker::Past;
use crate::wrong_order::WrongOrder;
use crate::{Marker, Mistake};

/// The verdict on one prediction.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
pub struct Mark {
    /// `None` if it is right.
    #[cfg_attr(test, ts(type = "[id: string, name: string] | null"))]
    pub mistake: Option<Mistake>,
    /// What is wrong with it, or why it is right too. This may give the answer away, unless there is a `remedy`.
    #[cfg_attr(test, ts(type = r#"import("./types").Sentence"#))]
    pub cause: Sentence,
    /// The right answer, where the cause has not given it and another try makes sense.
    #[cfg_attr(test, ts(type = r#"import("./types").Sentence | null"#))]
    pub remedy: Option<Sentence>,
}

impl Mark {
    pub(crate) fn wrong(mistake: Mistake, cause: Sentence) -> Self {
        Self { mistake: Some(mistake), cause, remedy: None }
    }

    /// All that there is to say.
    pub fn sentence(self) -> Sentence {
        match self.remedy {
            Some(remedy) => say![self.cause, " ", remedy],
            None => self.cause,
        }
    }
}

impl Marker<'_> {
    /// Judges the claim that `step`, which must be recorded, takes `chosen`.
    pub fn mark(&self, step: u32, chosen: NodeId) -> Mark {
        let (past, right) = (self.after(step - 1), self.right(step));
        if right.contains(&chosen) {
            return Mark { mistake: None, cause: Sentence::default(), remedy: None };
        }
        if self.scene.robot.is_some() {
            return self.mark_move(step, chosen);
        }
        let again = |(mistake, cause)| Mark {
            remedy: Some(self.answer(step)),
            ..Mark::wrong(mistake, cause)
        };
        if let Some(fault) = self.unavailable(&past, chosen) {
            return again(fault);
        }
        let Some(right) = right.first().and_then(|&node| past.open_state(node)) else {
            return Mark::wrong(Mistake::Order, say![self.rule(), " ", self.answer(step)]);
        };
        let (mistake, cause) = match past.open_state(chosen) {
            Some(chosen) => WrongOrder::new(self, &past, chosen, right).diagnose(),
            None => {
                let [theirs, turn] = if right.side == Side::Backward {
                    ["start", "goal"]
                } else {
                    ["goal", "start"]
                };
                let cause =
                    format!(" is open on the {theirs}’s side, and it is the turn of the {turn}’s.");
                (Mistake::Order, say![self.node(chosen), cause])
            }
        };
        // An algorithm's own words may give a reason that its numbers do not show.
        let account = past.script().map(|_| say![" ", self.account(step)]);
        Mark::wrong(mistake, say![cause, account.unwrap_or_default()])
    }

    /// What `step` takes, and with which numbers.
    pub(crate) fn answer(&self, step: u32) -> Sentence {
        const MOST_NAMED: usize = 4;
        let (past, right, name) =
            (self.after(step - 1), self.right(step), self.scene.algorithm.name);
        let mut names: Vec<Sentence> =
            right.iter().take(MOST_NAMED).map(|&node| self.node(node).into()).collect();
        names.extend((right.len() > MOST_NAMED).then(|| "others".into()));
        let names = Sentence::list(names);
        match right[..] {
            [] => format!("In this step, {name} takes nothing.").into(),
            _ if self.scene.robot.is_some() => self.robot_answer(step),
            [node] if step == 1 && node == self.scene.start => {
                say!["The search begins by taking the start, ", names, "."]
            }
            [node] if !self.goes_by_arrival() => {
                let numbers =
                    past.open_state(node).map(|state| say![", with ", self.working(&state)]);
                say![name, " takes ", names, numbers.unwrap_or_default(), "."]
            }
            _ => say![name, " takes ", names, "."],
        }
    }

    /// Why `node` could not be taken at all.
    fn unavailable(&self, past: &Past, node: NodeId) -> Option<(Mistake, Sentence)> {
        let (name, map) = (self.node(node), &self.scene.map);
        if past.space().is_blocked(node) {
            return Some((Mistake::Unopened, say![name, " is a wall, so it is never opened."]));
        }
        match past.phase(node) {
            _ if past.open_state(node).is_some() => None,
            Phase::Open => None,
            _ if past.open_count() == 0 && !self.scene.algorithm.keeps_closed => {
                let why = " is not open: nothing is left within this round’s bound, so a new round begins at the start.";
                Some((Mistake::Unopened, say![name, why]))
            }
            Phase::Unseen => {
                let why = match past.script() {
                    _ if past.step() == 0 => "nothing has been taken yet".to_owned(),
                    Some(_) if !self.scene.algorithm.keeps_closed => {
                        "this round has not reached it, or it is past the round’s bound".to_owned()
                    }
                    Some(_) => "the search has not put it on the open list".to_owned(),
                    None => format!("no {} taken so far leads to it", map.node_word()),
                };
                Some((Mistake::Unopened, say![name, " is not open: ", why, "."]))
            }
            Phase::Closed(_) => {
                let history = past.history(node);
                let taking = history.iter().rfind(|event| event.action == Action::Expanded);
                let when = taking.map(|event| format!(" in step {}", event.step));
                let rule = match self.scene.algorithm.reopens_under(&self.scene.rules) {
                    _ if !self.scene.algorithm.keeps_closed => "",
                    false if self.scene.algorithm.reopens.is_none() && past.script().is_some() => {
                        ""
                    }
                    true => " Only a cheaper way would open it again.",
                    false => " This search never takes one twice.",
                };
                let cause = say![
                    name,
                    if self.scene.algorithm.keeps_closed { " is closed" } else { " is not open" },
                    ": it was taken",
                    when.unwrap_or(" earlier".into()),
                    ".",
                    rule
                ];
                Some((Mistake::Closed, cause))
            }
        }
    }

    /// What the search says of a step.
    fn account(&self, step: u32) -> Sentence {
        let position = Position { step, part: None };
        self.session.frame(&Request { position, ..Request::default() }).report.headline
    }
}
