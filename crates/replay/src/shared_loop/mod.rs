//! A moment of the shared loop, worked out again from when each node was opened and taken.

mod history;
mod open_list;
mod record;

pub use record::Record;

use wayfront_search::procedure::Side;
use wayfront_search::{Action, Cost, Known, Label, NodeId, Rank, Space, Status, Verdict};

use crate::snapshot::Replay;
use crate::{Look, Moment, NodeState, Phase, Recording, StepEvent};
use record::{NEVER, Stay};

pub(crate) struct LoopMoment<'a, S> {
    recording: &'a Recording<S>,
    moment: Moment,
}

impl<'a, S: Space> LoopMoment<'a, S> {
    pub fn new(recording: &'a Recording<S>, moment: Moment) -> Self {
        let moment = match moment.step {
            step if step == 0 || step > recording.steps() => {
                Moment::after(step.min(recording.steps()))
            }
            _ => moment,
        };
        let mut then = Self { recording, moment };
        then.moment.before = moment.before.min(then.first_ignored());
        then
    }

    fn at(&self, moment: Moment) -> Self {
        Self::new(self.recording, moment)
    }

    /// The step that finds the goal looks at no neighbour from this id on.
    fn first_ignored(&self) -> NodeId {
        let goal = self.recording.search.problem().goal;
        match self.current() {
            Some(node) if node == goal => 0,
            Some(_) if self.is_last_step() && self.recording.status() == Status::Found => goal + 1,
            _ => NodeId::MAX,
        }
    }

    fn is_last_step(&self) -> bool {
        self.moment.step == self.recording.steps()
    }

    fn space(&self) -> &'a S {
        &self.recording.search.problem().space
    }

    /// The last step that has had its turn to offer `node` a way.
    #[inline]
    fn heard_until(&self, node: NodeId) -> u32 {
        self.moment.step - u32::from(node >= self.moment.before)
    }

    #[inline]
    fn stay(&self, node: NodeId) -> Option<(Stay, Option<Label>)> {
        self.recording.record.stay(node, self.heard_until(node))
    }

    /// The g with which `step` took its node.
    fn g_taken(&self, step: u32) -> Cost {
        let node = self.recording.record.taken(step);
        let label = self.recording.record.stay(node, step).and_then(|(_, label)| label);
        label.map_or_else(|| self.recording.search.labels().g(node), |label| label.g)
    }

    fn state(&self, node: NodeId, g: Cost, parent: Option<NodeId>) -> NodeState {
        let search = &self.recording.search;
        let (h, rank) = (self.space().estimate(node), search.rank(node, g, 0));
        NodeState {
            node,
            side: Side::Forward,
            g,
            h,
            f: search.f_of(rank),
            priority: rank.priority,
            parent,
            path: 0,
        }
    }
}

impl<S: Space> Replay for LoopMoment<'_, S> {
    fn step(&self) -> u32 {
        self.moment.step
    }

    fn status(&self) -> Status {
        let is_over = || self.looks().iter().all(|look| look.node < self.moment.before);
        if self.is_last_step() && is_over() { self.recording.status() } else { Status::Searching }
    }

    fn parts(&self) -> u32 {
        self.looks().len() as u32
    }

    fn current(&self) -> Option<NodeId> {
        (self.moment.step > 0).then(|| self.recording.record.taken(self.moment.step))
    }

    fn taken(&self) -> Vec<NodeId> {
        Vec::from_iter(self.current())
    }

    fn events(&self) -> Vec<StepEvent> {
        let Moment { step, before } = self.moment;
        let (current, start) = (self.current(), self.recording.search.problem().start);
        let action = current.map_or(Action::Offered(Verdict::Open), |_| Action::Expanded);
        let first = self.state_on(Side::Forward, current.unwrap_or(start));
        let mut events = Vec::from_iter(first.map(|state| StepEvent { step, action, state }));
        for Look { node, g, verdict, .. } in self.looks() {
            let (action, state) = (Action::Offered(verdict), self.state(node, g, current));
            events.extend((node < before).then_some(StepEvent { step, action, state }));
        }
        events
    }

    fn looks(&self) -> Vec<Look> {
        let Some(current) = self.current() else { return Vec::new() };
        let Moment { step, .. } = self.moment;
        let (g_here, first_ignored) = (self.g_taken(step), self.first_ignored());
        let mut looks = Vec::new();
        self.space().successors(current, |node, cost| {
            if node < first_ignored {
                let before = self.at(Moment { step, before: node }).label(node);
                let g = g_here + cost;
                let known = before.map_or(Known::UNSEEN, Label::known);
                let verdict = self.recording.search.judge(g, known);
                looks.push(Look { node, cost, g, before, verdict });
            }
        });
        looks
    }

    #[inline]
    fn phase(&self, node: NodeId) -> Phase {
        match self.stay(node) {
            None => Phase::Unseen,
            Some((stay, _)) if stay.taken > self.moment.step => Phase::Open,
            Some((_, Some(label))) => Phase::Closed(label.g),
            Some((_, None)) => Phase::Closed(self.recording.search.labels().g(node)),
        }
    }

    fn label(&self, node: NodeId) -> Option<Label> {
        let (stay, label) = self.stay(node)?;
        if stay.taken > self.moment.step {
            Some(self.open_entry(node, stay).0)
        } else {
            label.or_else(|| self.recording.search.labels().get(node))
        }
    }

    #[inline]
    fn side(&self, _: NodeId) -> Side {
        Side::Forward
    }

    fn state_on(&self, side: Side, node: NodeId) -> Option<NodeState> {
        let label = (side == Side::Forward).then(|| self.label(node))??;
        Some(self.state(node, label.g, label.parent))
    }

    fn open_state(&self, node: NodeId) -> Option<NodeState> {
        (self.phase(node) == Phase::Open).then(|| self.state_on(Side::Forward, node))?
    }

    fn rank(&self, node: NodeId) -> Option<Rank> {
        let (stay, _) = self.stay(node).filter(|(stay, _)| stay.taken > self.moment.step)?;
        Some(self.open_entry(node, stay).1)
    }

    #[inline]
    fn taken_earlier(&self, node: NodeId) -> Option<u32> {
        let stays = self.recording.record.stays(node);
        let before = stays.opened_by(self.heard_until(node)).checked_sub(2)?;
        Some(stays.get(before).0.taken)
    }

    fn short_history(&self, node: NodeId, most: usize) -> (Vec<StepEvent>, bool) {
        let (record, mut first_step) = (&self.recording.record, 0);
        self.space().predecessors(node, |from, _| {
            let stays = record.stays(from);
            let takings = stays.taken_before(self.moment.step + 1);
            if takings > most {
                first_step = first_step.max(stays.get(takings - most - 1).0.taken + 1);
            }
        });
        let opened = record.stays(node).get(0).0.opened;
        if first_step <= opened {
            return (self.history_from(node, 0), false);
        }
        let mut events = self.at(Moment::after(opened)).history_from(node, opened);
        events.extend(self.history_from(node, first_step));
        (events, true)
    }

    fn open_count(&self) -> u32 {
        let Moment { step, .. } = self.moment;
        if step == 0 {
            return u32::from(self.phase(self.recording.search.problem().start) == Phase::Open);
        }
        let record = &self.recording.record;
        let (block, first) = record.block(step);
        let mut openings = block.openings;
        for earlier in first..=step {
            self.space().successors(record.taken(earlier), |node, _| {
                let opened = record.stay(node, earlier).map_or(NEVER, |(stay, _)| stay.opened);
                openings += u32::from(opened == earlier && earlier <= self.heard_until(node));
            });
        }
        openings - step
    }

    fn closed_count(&self) -> u32 {
        self.moment.step - self.reopenings()
    }

    fn reopenings(&self) -> u32 {
        let Moment { step, before } = self.moment;
        let is_to_come = |look: &&Look| look.node >= before && look.verdict == Verdict::Reopen;
        match self.recording.record.reopenings(step) {
            0 => 0,
            all => all - self.looks().iter().filter(is_to_come).count() as u32,
        }
    }

    fn highest_g(&self) -> Cost {
        let Moment { step, .. } = self.moment;
        if step == 0 {
            return 0;
        }
        let (block, first) = self.recording.record.block(step);
        (first..=step).map(|step| self.g_taken(step)).fold(block.highest_g, Cost::max)
    }

    fn open_states(&self, limit: usize) -> Vec<NodeState> {
        self.open_list(limit).into_iter().filter_map(|node| self.open_state(node)).collect()
    }

    fn open_list(&self, limit: usize) -> Vec<NodeId> {
        if limit == 0 {
            return Vec::new();
        }
        let open = self.open_count() as usize;
        let limit = limit.min(open);
        // A depth-first search may take all of a long list before the other scan could stop.
        let best = if open > 8 * limit && self.is_newest_first() {
            self.newest(limit)
        } else {
            self.soonest(limit, open)
        };
        best.into_iter().map(|rank| rank.node).collect()
    }

    fn is_newest_first(&self) -> bool {
        let search = &self.recording.search;
        let priority = |step| search.rank(search.problem().start, 0, step).priority;
        priority(1) < priority(0)
    }

    fn expansions(&self) -> u64 {
        self.moment.step.into()
    }

    fn runner_up(&self) -> Option<NodeState> {
        let before = self.at(Moment::after(self.moment.step.checked_sub(1)?));
        before.open_state(*before.open_list(2).get(1)?)
    }

    fn path_back(
        &self,
        state: &NodeState,
        _: Option<usize>,
    ) -> Box<dyn Iterator<Item = NodeId> + '_> {
        let parents = std::iter::successors(state.parent, |&node| self.label(node)?.parent);
        Box::new(std::iter::once(state.node).chain(parents))
    }

    fn all_open(&self) -> Box<dyn Iterator<Item = NodeId> + '_> {
        Box::new(self.open_nodes_by_fate().map(|(node, _)| node))
    }

    fn sample(&self, every: usize) -> Vec<NodeId> {
        self.sample_of_reached(every)
    }
}
