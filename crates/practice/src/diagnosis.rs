//! Whether a node was the one to take, and if not, why.

use serde::Serialize;
use wayfront_replay::{EventReader, Phase};
use wayfront_search::procedure::Side;
use wayfront_search::{Action, NodeId, Repeats, Space};
use wayfront_view::{Position, Request, Sentence, say};

use crate::marker::Past;
use crate::other_rules::{also_accepted, begins_with};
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
        let Mark { mistake, cause, remedy } = match self.diagnose(step, chosen) {
            mark if mark.mistake.is_some() && self.is_also_accepted(step, chosen) => {
                let cause = say![
                    "Your course also accepts the neighbours in reverse, so that is right too. Here, ",
                    self.answer(step)
                ];
                Mark { mistake: None, cause, remedy: None }
            }
            mark => mark,
        };
        let reworded = |sentence: Sentence| sentence.reworded(self.scene.vocabulary());
        Mark { mistake, cause: reworded(cause), remedy: remedy.map(reworded) }
    }

    /// Whether the course's other order makes the same expansions before `step`, and then `chosen`.
    fn is_also_accepted(&self, step: u32, chosen: NodeId) -> bool {
        also_accepted(self.scene).is_some_and(|other| {
            let (mut reader, mut nodes) = (EventReader::default(), Vec::new());
            for events in (0..step).filter_map(|_| reader.read(self.recording())) {
                nodes.extend(
                    events
                        .iter()
                        .filter(|it| it.action == Action::Expanded)
                        .map(|it| it.state.node),
                );
            }
            nodes.push(chosen);
            begins_with(&other, &nodes)[0]
        })
    }

    /// As [`mark`](Self::mark), by the scene's rules alone and in the usual words.
    pub(crate) fn diagnose(&self, step: u32, chosen: NodeId) -> Mark {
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
                let cause = format!(
                    " is on the frontier of the {theirs}’s side, and it is the turn of the {turn}’s side."
                );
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
            [] => format!("In this step, {name} expands nothing.").into(),
            _ if self.scene.robot.is_some() => self.robot_answer(step),
            [node] if step == 1 && node == self.scene.start => {
                say!["The search begins by expanding the start, ", names, "."]
            }
            [node] if !self.goes_by_arrival() => {
                let numbers =
                    past.open_state(node).map(|state| say![", with ", self.working(&state)]);
                say![name, self.verb(node), names, numbers.unwrap_or_default(), "."]
            }
            _ => say![name, self.verb(right[0]), names, "."],
        }
    }

    /// " expands ", unless `node` is a goal that does not count.
    fn verb(&self, node: NodeId) -> &'static str {
        if self.scene.is_goal(node) && !self.scene.in_force().count_goal {
            " removes "
        } else {
            " expands "
        }
    }

    /// Whether any path to `node` that is on the frontier will only be discarded.
    pub(crate) fn is_stale(&self, past: &Past, node: NodeId) -> bool {
        self.scene.in_force().repeats == Repeats::Expanded && past.phase(node) != Phase::Open
    }

    /// Why `node` could not be taken at all.
    fn unavailable(&self, past: &Past, node: NodeId) -> Option<(Mistake, Sentence)> {
        let (name, map) = (self.node(node), &self.scene.map);
        if past.space().is_blocked(node) {
            return Some((
                Mistake::Unopened,
                say![name, " is a wall, so it never joins the frontier."],
            ));
        }
        match past.phase(node) {
            _ if past.open_state(node).is_some() && !self.is_stale(past, node) => None,
            Phase::Open => None,
            _ if past.open_count() == 0 && !self.scene.algorithm.keeps_closed => {
                let why = " is not on the frontier. Nothing is left within this round’s bound, so a new round begins at the start.";
                Some((Mistake::Unopened, say![name, why]))
            }
            Phase::Unseen => {
                let why = match past.script() {
                    _ if past.step() == 0 => "nothing has been expanded yet".to_owned(),
                    Some(_) if !self.scene.algorithm.keeps_closed => {
                        "this round has not reached it, or it is past the round’s bound".to_owned()
                    }
                    Some(_) => "the search has not added it".to_owned(),
                    None if past.recording().search().has_cut_paths() => {
                        "the search has not reached it, or has left it out".to_owned()
                    }
                    None => format!("no {} that was expanded so far leads to it", map.node_word()),
                };
                Some((Mistake::Unopened, say![name, " is not on the frontier: ", why, "."]))
            }
            Phase::Closed(_) => {
                let history = past.history(node);
                let taking = history.iter().rfind(|event| event.action == Action::Expanded);
                let when = taking.map(|event| format!(" in step {}", event.step));
                let rule = match self.scene.algorithm.reopens_under(&self.scene.in_force().rules) {
                    _ if !self.scene.algorithm.keeps_closed => "",
                    _ if self.scene.in_force().repeats.is_tree_search() => {
                        " No other path to it is on the frontier."
                    }
                    _ if self.is_stale(past, node) && past.open_state(node).is_some() => {
                        " Another path to it is discarded, and is no part of the order."
                    }
                    false if self.scene.algorithm.reopens.is_none() && past.script().is_some() => {
                        ""
                    }
                    true => " Only a cheaper path would reopen it.",
                    false => " This search never expands one twice.",
                };
                let cause = say![
                    name,
                    " was already expanded",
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
