//! What happened to a node, and in a step, worked out again from the stamps.
//!
//! A node's g changes only when one of its predecessors is taken. The record says when each
//! was, and at what g, so putting those offers to the algorithm again gives the same verdicts.

use wayfront_search::{Cost, Known, Label, NodeId, Rank, Space, Verdict, sort_by};

use crate::record::{NEVER, Stay};
use crate::{Moment, Snapshot};

/// One neighbour, as a step looked at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// The neighbour.
    pub node: NodeId,
    /// The cost of the move to it.
    pub cost: Cost,
    /// The cost of the whole way to it, through the node taken.
    pub g: Cost,
    /// What was known of it before.
    pub before: Option<Label>,
    /// What the algorithm did.
    pub verdict: Verdict,
}

impl Look {
    pub(crate) fn reopens(&self) -> bool {
        self.verdict == Verdict::Reopen
    }
}

/// Something that changed a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// When; the start is opened in step 0.
    pub step: u32,
    /// The verdict on the way that the node accepted; `None` when it was taken.
    pub verdict: Option<Verdict>,
    /// The node's label afterwards.
    pub label: Label,
}

#[derive(Clone)]
struct Offer {
    step: u32,
    from: NodeId,
    g: Cost,
}

impl<S: Space> Snapshot<'_, S> {
    /// Every neighbour that this step looks at, in order, wherever in the step the moment is.
    /// A procedure tells of its own, and has none here.
    pub fn looks(&self) -> Vec<Look> {
        let Some(current) = self.current().filter(|_| self.still().is_none()) else {
            return Vec::new();
        };
        let Moment { step, .. } = self.moment;
        let (g_here, first_ignored) = (self.g_taken(step), self.first_ignored());
        let mut looks = Vec::new();
        self.space().successors(current, |node, cost| {
            if node < first_ignored {
                let before = self.recording.at(Moment { step, before: node }).label(node);
                let g = g_here + cost;
                let known = before.map_or(Known::UNSEEN, Label::known);
                let verdict = self.recording.search.judge(g, known);
                looks.push(Look { node, cost, g, before, verdict });
            }
        });
        looks
    }

    /// Everything that had happened to `node` by this moment, in order. A procedure keeps
    /// no such history.
    pub fn story(&self, node: NodeId) -> Vec<Event> {
        self.story_from(node, 0)
    }

    /// As [`story`](Self::story), in a time that does not grow with the search. If a neighbour was
    /// taken more than `most` times, the events between the first and the latest are left out,
    /// and the flag is true.
    pub fn short_story(&self, node: NodeId, most: usize) -> (Vec<Event>, bool) {
        if self.still().is_some() {
            return (Vec::new(), false);
        }
        let (record, mut first_step) = (&self.recording.record, 0);
        self.space().predecessors(node, |from, _| {
            let stays = record.stays(from);
            if let Some(index) = stays.taken_before(self.moment.step + 1).checked_sub(most + 1) {
                first_step = first_step.max(stays.get(index).0.taken + 1);
            }
        });
        let opened = record.stays(node).get(0).0.opened;
        if first_step <= opened {
            return (self.story(node), false);
        }
        let mut events = self.recording.at(Moment::after(opened)).story_from(node, opened);
        events.extend(self.story_from(node, first_step));
        (events, true)
    }

    /// The events from `first_step` on.
    fn story_from(&self, node: NodeId, first_step: u32) -> Vec<Event> {
        if self.still().is_some() {
            return Vec::new();
        }
        let (stays, mut events) = (self.recording.record.stays(node), Vec::new());
        for index in stays.taken_before(first_step)..stays.opened_by(self.heard_until(node)) {
            let (stay, _) = stays.get(index);
            let (opening, mut last) =
                (if index == 0 { Verdict::Open } else { Verdict::Reopen }, None);
            self.replay_stay(node, stay, opening, first_step, &mut |event| {
                last = Some(event.label);
                events.extend((event.step >= first_step).then_some(event));
            });
            if let Some(last) = last.filter(|_| stay.taken <= self.moment.step) {
                let label = Label { is_open: false, ..last };
                events.push(Event { step: stay.taken, verdict: None, label });
            }
        }
        events
    }

    /// The label of an open node, and its place on the open list.
    pub(crate) fn open_entry(&self, node: NodeId, stay: Stay) -> (Label, Rank) {
        let (mut label, mut queued) = (Label { g: 0, parent: None, is_open: true }, (0, 0));
        self.replay_stay(node, stay, Verdict::Open, NEVER, &mut |event| {
            label = event.label;
            if event.verdict.is_some_and(Verdict::is_queued) {
                queued = (label.g, event.step);
            }
        });
        (label, self.recording.search.rank(node, queued.0, queued.1))
    }

    /// Tells of each way that `node` accepted during `stay`, up to this moment. Of the ways before
    /// `first_step`, only the first and the last are sure to be right.
    fn replay_stay(
        &self,
        node: NodeId,
        stay: Stay,
        opening: Verdict,
        first_step: u32,
        tell: &mut dyn FnMut(Event),
    ) {
        let mut accept = |step, verdict, g, parent| {
            tell(Event { step, verdict: Some(verdict), label: Label { g, parent, is_open: true } });
        };
        if stay.opened == 0 {
            return accept(0, opening, 0, None);
        }
        let mut known = None;
        for Offer { step, from, g } in self.offers(node, stay, first_step) {
            let verdict = known.map_or(opening, |known| self.recording.search.judge(g, known));
            if verdict.is_accepted() {
                known = Some(Known::open(g));
                accept(step, verdict, g, Some(from));
            }
        }
    }

    /// A node is taken again only at a lower g, so each of its offers beats those that it made
    /// before. Before `first_step`, its first and its last offer therefore stand for all.
    fn offers(&self, node: NodeId, stay: Stay, first_step: u32) -> Vec<Offer> {
        let last_step = stay.taken.min(self.heard_until(node));
        let mut offers = Vec::new();
        self.space().predecessors(node, |from, cost| {
            let stays = self.recording.record.stays(from);
            let [first, end] = [stay.opened, last_step + 1].map(|step| stays.taken_before(step));
            let resumed = stays.taken_before(first_step).min(end).saturating_sub(1);
            let mut index = first;
            while index < end {
                let step = stays.get(index).0.taken;
                offers.push(Offer { step, from, g: self.g_taken(step) + cost });
                index = resumed.max(index + 1);
            }
        });
        sort_by(&mut offers, |one, other| one.step.cmp(&other.step));
        offers
    }
}
