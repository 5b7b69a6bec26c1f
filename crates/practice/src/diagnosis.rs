//! Whether a node was the one to take, and if not, why.

use serde::Serialize;
use wayfront_replay::Phase;
use wayfront_search::procedure::{Side, Standing, Still, Way};
use wayfront_search::{Cost, NodeId, Numbers, Space};
use wayfront_view::{Position, Request, Sentence, Span, say};

use crate::contest::Contest;
use crate::marker::{Past, g_of};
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
        match (self.unavailable(&past, chosen), &right[..]) {
            (Some(fault), _) => again(fault),
            (None, &[right]) if past.still().is_none() => {
                let (mistake, cause) = Contest::new(self, &past, chosen, right).diagnose();
                Mark::wrong(mistake, cause)
            }
            _ => self.procedure_order(step, chosen),
        }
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
            [node] if past.still().is_none() && self.numbers() != Numbers::Arrival => {
                say![name, " takes ", names, ", with ", self.working(node, g_of(&past, node)), "."]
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
            Phase::Open => None,
            Phase::Unseen => {
                let why = match past.still() {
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
                let when = past.story(node).last().map(|event| format!(" in step {}", event.step));
                let rule = match self.scene.algorithm.reopens_under(&self.scene.rules) {
                    _ if past.still().is_some() => "",
                    true => " Only a cheaper way would open it again.",
                    false => " This search never takes one twice.",
                };
                let cause = say![
                    name,
                    " is closed: it was taken",
                    when.unwrap_or(" earlier".into()),
                    ".",
                    rule
                ];
                Some((Mistake::Closed, cause))
            }
        }
    }

    /// What a search with a loop of its own says of a step.
    fn account(&self, step: u32) -> Sentence {
        let position = Position { step, part: None };
        self.session.frame(&Request { position, ..Request::default() }).report.headline
    }

    /// Such a search has no ranks to reason from, but it has its numbers and its own account.
    fn procedure_order(&self, step: u32, chosen: NodeId) -> Mark {
        let (past, name) = (self.after(step - 1), self.node(chosen));
        let right = self.right(step).first().copied();
        let (Some(Still { board, .. }), Some(right)) = (past.still(), right) else {
            return Mark::wrong(Mistake::Order, say![self.rule(), " ", self.answer(step)]);
        };
        let (side, front) = (board.side_of(chosen), board.front(board.turn));
        let [own, best] = [chosen, right].map(|node| front.way(node).unwrap_or_default());
        let is_lowest = |measure: fn(Way) -> Cost| {
            let open = front.open_list(usize::MAX);
            self.has_f()
                && measure(own) < measure(best)
                && open.iter().all(|&(_, way)| measure(own) <= measure(way))
        };
        let columns = self.numbers().columns();
        let letter = columns
            .iter()
            .find(|column| column.slot == "f")
            .map_or(self.letter(), |column| column.name);
        let (mistake, cause) = if front.standing(chosen) != Standing::Open {
            let [theirs, turn] =
                if side == Side::Forward { ["start", "goal"] } else { ["goal", "start"] };
            (
                Mistake::Order,
                say![
                    name,
                    format!(" is open on the {theirs}’s side, and it is the turn of the {turn}’s.")
                ],
            )
        } else if !self.scene.algorithm.keeps_closed {
            (Mistake::Order, self.rule().into())
        } else if own.f == best.f {
            (
                Mistake::Tie,
                say![
                    name,
                    " and ",
                    self.node(right),
                    format!(" tie at {letter} = {}, and the tie rule decides.", self.text(own.f))
                ],
            )
        } else if is_lowest(|way| way.h) {
            (Mistake::IgnoredG, say![name, " has the lowest h, so greedy would take it."])
        } else if is_lowest(|way| way.g) {
            (Mistake::IgnoredH, say![name, " has the lowest g, so Dijkstra would take it."])
        } else {
            let [own, best] =
                self.scene.map.ruler().apart(own.f, best.f).map(|text| Span::F { text });
            (
                Mistake::Order,
                say![
                    name,
                    format!(" has {letter} = "),
                    own,
                    ", and ",
                    self.node(right),
                    " only ",
                    best,
                    "."
                ],
            )
        };
        Mark::wrong(mistake, say![cause, " ", self.account(step)])
    }
}
