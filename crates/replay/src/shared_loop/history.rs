//! What happened to a node, worked out again from the stamps.
//!
//! A node's g changes only when one of its predecessors is taken. The record says when each
//! was, and at what g, so putting those offers to the algorithm again gives the same verdicts.

use wayfront_search::{Action, Cost, Known, Label, NodeId, Rank, Space, Verdict, sort_by};

use super::LoopMoment;
use super::record::{NEVER, Stay};
use crate::StepEvent;

#[derive(Clone)]
struct Offer {
    step: u32,
    from: NodeId,
    g: Cost,
}

impl<S: Space> LoopMoment<'_, S> {
    /// The events from `first_step` on.
    pub(super) fn history_from(&self, node: NodeId, first_step: u32) -> Vec<StepEvent> {
        let (stays, mut events) = (self.recording.record.stays(node), Vec::new());
        let event = |step, action, label: Label| StepEvent {
            step,
            action,
            state: self.state(node, label.g, label.parent),
        };
        for index in stays.taken_before(first_step)..stays.opened_by(self.heard_until(node)) {
            let (stay, _) = stays.get(index);
            let (opening, mut last) =
                (if index == 0 { Verdict::Open } else { Verdict::Reopen }, None);
            self.replay_stay(node, stay, opening, first_step, &mut |step, verdict, label| {
                last = Some(label);
                events.extend(
                    (step >= first_step).then(|| event(step, Action::Offered(verdict), label)),
                );
            });
            let taken = last.filter(|_| stay.taken <= self.moment.step);
            events.extend(taken.map(|last| event(stay.taken, Action::Expanded, last)));
        }
        events
    }

    /// The label of an open node, and its place on the open list.
    pub(super) fn open_entry(&self, node: NodeId, stay: Stay) -> (Label, Rank) {
        let (mut label, mut queued) = (Label { g: 0, parent: None, is_open: true }, (0, 0));
        self.replay_stay(node, stay, Verdict::Open, NEVER, &mut |step, verdict, accepted| {
            label = accepted;
            if verdict.is_queued() {
                queued = (label.g, step);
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
        tell: &mut dyn FnMut(u32, Verdict, Label),
    ) {
        let mut accept = |step, verdict, g, parent| {
            tell(step, verdict, Label { g, parent, is_open: true });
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
