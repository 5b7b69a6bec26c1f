//! What has happened to one node.

use serde::Serialize;
use wayfront_replay::{NodeState, Phase, StepEvent};
use wayfront_search::grid::WALL;
use wayfront_search::procedure::{ENDLESS, Side, Sight, Term};
use wayfront_search::world::Lattice;
use wayfront_search::{Action, Column, NodeId, Numbers, Space, Verdict};

use super::sentence::say;
use super::{Explainer, Sentence, Span};

/// A node that was reopened again and again keeps its first event and its latest.
const MAX_EVENTS: usize = 8;
/// Once a neighbour has been taken more often than this, the events in between are not counted.
const MOST_COUNTED: usize = 500;

/// A node's numbers now, and how it came by them.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Story {
    /// The node.
    pub node: NodeId,
    /// Its name and its state.
    pub title: Sentence,
    /// Its numbers, a line each, with what they mean.
    pub numbers: Vec<Sentence>,
    /// Its events so far, in order.
    pub events: Vec<Sentence>,
}

impl Explainer<'_> {
    pub fn story(&self, node: NodeId) -> Story {
        let label = self.past.label(node);
        let fog = self.past.fog();
        let is_free = !self.past.space().is_blocked(node);
        let given =
            self.scene.map.grid().map_or(is_free.into(), |grid| grid.cells()[node as usize]);
        let weight = fog.and_then(|fog| fog.changed.get(&node).copied()).unwrap_or(given);
        let states = [Side::Forward, Side::Backward].map(|side| self.past.state_on(side, node));
        let (mut history, is_cut) = self.past.short_history(node, MOST_COUNTED);
        let keeps_closed = self.scene.algorithm.keeps_closed;
        let state = match label {
            _ if fog.is_some_and(|fog| fog.sight.get(node) == Sight::Unseen) => {
                " is unseen, so the robot assumes that it is free"
            }
            _ if fog.is_some_and(|fog| fog.sight.get(node) == Sight::Stale) => {
                " has changed since the robot saw it"
            }
            _ if weight == WALL => " is a wall",
            None if self.is_between_corners(node) => " is no corner of the octree",
            None if !keeps_closed && self.scene.map.puzzle().is_some() => {
                " is not in the search’s memory now"
            }
            None if !history.is_empty() && !keeps_closed => " is not reached in this round",
            None if !history.is_empty() => " is not on the frontier",
            None => " is not reached yet",
            Some(_) if states.iter().all(Option::is_some) => {
                let is_closed = |side| {
                    let last = history.iter().rfind(|event| event.state.side == side);
                    last.is_some_and(|event| event.action == Action::Expanded)
                };
                match [Side::Forward, Side::Backward].map(is_closed) {
                    [true, true] => " was expanded on both sides",
                    [true, false] => {
                        " was expanded from the start, and is on the frontier of the goal’s side"
                    }
                    [false, true] => {
                        " was expanded from the goal, and is on the frontier of the start’s side"
                    }
                    [false, false] => " is on the frontier of both sides",
                }
            }
            Some(label) if label.is_open && self.past.taken_earlier(node).is_some() => {
                " is on the frontier again"
            }
            Some(label) if label.is_open => " is on the frontier",
            Some(_) if self.past.phase(node) == Phase::Unseen => " keeps its numbers from before",
            Some(_) if keeps_closed => " was expanded",
            Some(_) => " was expanded in this round",
        };
        let role = match node {
            _ if node == self.scene.start => "The start ",
            _ if self.scene.is_goal(node) => "The goal ",
            _ => "",
        };
        let title = say![role, self.node(node), self.tabular_standing(node).unwrap_or(state)];
        let mut numbers: Vec<Sentence> =
            states.iter().flatten().flat_map(|state| self.meanings(state)).collect();
        let kind = self.scene.algorithm.numbers;
        let has_h =
            numbers.iter().any(|line| line.0.iter().any(|span| matches!(span, Span::H { .. })));
        if (kind.has_estimate() || self.overlay_data.is_some()) && weight != WALL && !has_h {
            numbers.push(say!["h = ", self.h(node), ", the estimated cost to the goal"]);
        }
        if weight != WALL {
            numbers.extend(self.each_bound(node));
        }
        numbers.extend(self.audit(node));
        if weight > 1 {
            numbers.push(format!("Moving onto it costs {weight} times as much").into());
        }

        let is_long = is_cut || history.len() > MAX_EVENTS;
        let hidden = if is_long { history.len().saturating_sub(MAX_EVENTS - 1) } else { 0 };
        if hidden > 0 {
            history.drain(1..=hidden);
        }
        let mut events: Vec<Sentence> = history.iter().map(|event| self.event(event)).collect();
        if is_long {
            let gap = if is_cut { "…".to_owned() } else { format!("… {hidden} more …") };
            events.insert(events.len().min(1), gap.into());
        }
        let reworded = |sentence: Sentence| sentence.reworded(self.scene.vocabulary());
        let [mut numbers, events] =
            [numbers, events].map(|lines| lines.into_iter().map(reworded).collect::<Vec<_>>());
        numbers.extend(self.path_to(node).map(|path| format!("Its path is {path}").into()));
        Story { node, title: reworded(title), numbers, events }
    }

    fn is_between_corners(&self, node: NodeId) -> bool {
        let is_loose = || {
            let mut is_joined = false;
            self.past.space().successors(node, |_, _| is_joined = true);
            !is_joined
        };
        self.scene.lattice() == Some(Lattice::Octree) && is_loose()
    }

    fn value(&self, state: &NodeState, column: &Column) -> Sentence {
        self.term(&match column.slot {
            "g" => Term::G(state.g),
            "h" => Term::H(state.h),
            _ => Term::F(state.priority),
        })
    }

    /// A line for each number, with what it means.
    fn meanings(&self, state: &NodeState) -> Vec<Sentence> {
        let numbers = self.scene.algorithm.numbers;
        let [root, aim] = match state.side {
            Side::Forward if self.past.fog().is_some() => ["robot", "goal"],
            Side::Forward => ["start", "goal"],
            Side::Backward => ["goal", "start"],
        };
        let line = |column: &Column| {
            let value = self.value(state, column);
            let rest = match (numbers, column.slot, column.meaning) {
                // A node of a forest that is not finished has no such time.
                (_, "h", _) if self.tabular().is_some() && state.h >= ENDLESS => return None,
                (Numbers::Own(_), _, "") => self.past.open_state(state.node).map(|_| value)?,
                (Numbers::Own(_), _, meaning) => say![value, ", ", meaning],
                (_, "g", _) => say![value, ", the cost from the ", root],
                (_, "h", _) => say![value, ", the estimated cost to the ", aim],
                _ => self.sum(state),
            };
            Some(say![column.name, " = ", rest])
        };
        numbers.columns().iter().filter_map(line).collect()
    }

    fn event(&self, StepEvent { step, action, state, .. }: &StepEvent) -> Sentence {
        let side = if state.side == Side::Backward { ", from the goal" } else { "" };
        let when = format!("Step {step}{side}: ");
        let what = match action {
            Action::Expanded if self.tabular().is_some() => return say![when, "it has its turn"],
            Action::Offered(Verdict::Open) if self.tabular().is_some() => "reached",
            Action::Expanded => return say![when, "expanded"],
            Action::Discarded => "discarded, coming",
            Action::CutOff => "cut off, coming",
            Action::Offered(Verdict::Open) => "added",
            Action::Offered(Verdict::Reopen) => "reopened",
            Action::Offered(Verdict::Promote) => "moved up",
            Action::Offered(_) => "improved",
            _ => "updated",
        };
        let is_root = *action == Action::Offered(Verdict::Open) && state.parent.is_none();
        match (is_root, self.past.is_from_goal(state.node) || state.side == Side::Backward) {
            (true, true) if state.node == self.scene.goal => {
                return say![when, what, ", as the goal"];
            }
            (true, _) if state.node == self.scene.start && *step == 0 => {
                return say![when, what, ", as the start"];
            }
            (true, _) => return say![when, what],
            (false, _) => {}
        }
        let shown: Vec<&Column> = match self.scene.algorithm.numbers {
            Numbers::Own(columns) => {
                let is_shown = |it: &&Column| {
                    !it.meaning.is_empty() && (self.tabular().is_none() || it.slot == "g")
                };
                columns.iter().filter(is_shown).collect()
            }
            _ => vec![&Column::G],
        };
        let number =
            |column: &Column| say![", ", column.name, "\u{a0}=\u{a0}", self.value(state, column)].0;
        let parent = state.parent.map(|parent| say![" from ", self.node(parent)]);
        say![
            when,
            what,
            parent.unwrap_or_default(),
            Sentence(shown.into_iter().flat_map(number).collect())
        ]
    }
}
