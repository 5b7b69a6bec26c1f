//! What has happened to one node.

use serde::Serialize;
use wayfront_replay::{Event, Phase};
use wayfront_search::grid::WALL;
use wayfront_search::procedure::Sight;
use wayfront_search::world::Lattice;
use wayfront_search::{NodeId, Numbers, Space, Verdict};

use super::sentence::say;
use super::{Narrator, Sentence};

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

impl Narrator<'_> {
    pub fn story(&self, node: NodeId) -> Story {
        let label = self.past.label(node);
        let fog = self.past.still().and_then(|still| still.board.fog.as_ref());
        let is_free = self.scene.map.world().is_none_or(|world| !world.is_blocked(node));
        let given =
            self.scene.map.grid().map_or(is_free.into(), |grid| grid.cells()[node as usize]);
        let weight = fog.and_then(|fog| fog.changed.get(&node).copied()).unwrap_or(given);
        let state = match label {
            _ if fog.is_some_and(|fog| fog.sight.get(node) == Sight::Unseen) => {
                " is unseen, and taken to be free"
            }
            _ if fog.is_some_and(|fog| fog.sight.get(node) == Sight::Stale) => {
                " has changed since the robot saw it"
            }
            _ if weight == WALL => " is a wall",
            None if self.is_between_corners(node) => " is no corner of the octree",
            None => " is not reached yet",
            Some(label) if label.is_open && self.past.taken_earlier(node).is_some() => {
                " is open again"
            }
            Some(label) if label.is_open => " is open",
            Some(_) if self.past.phase(node) == Phase::Unseen => " keeps its numbers from before",
            Some(_) => " is closed",
        };
        let role = match node {
            _ if node == self.scene.start => "The start ",
            _ if node == self.scene.goal => "The goal ",
            _ => "",
        };
        let title = say![role, self.node(node), state];
        if let Some(still) = self.past.still() {
            let [numbers, events] = self.record_of(still, node);
            return Story { node, title, numbers: [numbers, self.audit(node)].concat(), events };
        }

        let kind = self.scene.algorithm.numbers;
        let mut numbers = Vec::new();
        if let Some(label) = label.filter(|_| kind != Numbers::Estimate) {
            numbers.push(say!["g = ", self.g(label.g), ", the cost from the start"]);
        }
        if (kind.has_estimate() || self.lens.is_some()) && weight != WALL {
            numbers.push(say!["h = ", self.h(node), ", the estimate to the goal"]);
        }
        if let (Some(label), Numbers::Sum | Numbers::WeightedSum) = (label, kind) {
            numbers.push(say!["f = ", self.sum(node, label.g)]);
        }
        if weight != WALL {
            numbers.extend(self.each_bound(node));
        }
        numbers.extend(self.audit(node));
        if weight > 1 {
            numbers.push(format!("Moving onto it costs {weight} times as much").into());
        }

        let (mut history, is_cut) = self.past.short_story(node, MOST_COUNTED);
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
        Story { node, title, numbers, events }
    }

    fn is_between_corners(&self, node: NodeId) -> bool {
        let is_loose = || {
            let mut is_joined = false;
            self.past.space().successors(node, |_, _| is_joined = true);
            !is_joined
        };
        self.scene.lattice() == Some(Lattice::Octree) && is_loose()
    }

    fn event(&self, &Event { step, verdict, label }: &Event) -> Sentence {
        let when = format!("Step {step}: ");
        let (Some(verdict), Some(parent)) = (verdict, label.parent) else {
            return say![when, if verdict.is_some() { "opened, as the start" } else { "closed" }];
        };
        let what = match verdict {
            Verdict::Open => "opened from ",
            Verdict::Reopen => "reopened from ",
            Verdict::Promote => "moved up from ",
            _ => "improved from ",
        };
        say![when, what, self.node(parent), ", g\u{a0}=\u{a0}", self.g(label.g)]
    }
}
