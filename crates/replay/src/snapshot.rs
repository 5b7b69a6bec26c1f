//! The state of a recorded search at one moment.

use std::rc::Rc;

use wayfront_search::procedure::{Side, Standing, Still};
use wayfront_search::{Cost, IS_LEAN, Label, NodeId, Space, Status};

use crate::Recording;
use crate::record::{NEVER, Stay};

/// A point in a search: a step has taken its node, and has looked at some of the neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Counted from 1; 0 is before the first.
    pub step: u32,
    /// The neighbours with lower ids than this have been looked at.
    pub before: NodeId,
}

impl Moment {
    /// When `step` is complete.
    pub fn after(step: u32) -> Self {
        Self { step, before: NodeId::MAX }
    }
}

/// Which set a node is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No way to it is known.
    Unseen,
    /// It is on the open list.
    Open,
    /// It was taken, at this g.
    Closed(Cost),
}

/// A recording seen at one moment. For the shared loop, making one costs nothing.
pub struct Snapshot<'a, S> {
    pub(crate) recording: &'a Recording<S>,
    pub(crate) moment: Moment,
    pub(crate) still: Option<Rc<Still>>,
}

impl<'a, S: Space> Snapshot<'a, S> {
    pub(crate) fn new(recording: &'a Recording<S>, moment: Moment) -> Self {
        let moment = match moment.step {
            step if step == 0 || step > recording.steps() => {
                Moment::after(step.min(recording.steps()))
            }
            _ => moment,
        };
        let mut snapshot = Self { recording, moment, still: None };
        snapshot.moment.before = moment.before.min(snapshot.first_ignored());
        snapshot
    }

    /// The step that finds the goal looks at no neighbour from this id on.
    pub(crate) fn first_ignored(&self) -> NodeId {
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

    /// The map that was searched.
    pub fn space(&self) -> &'a S {
        &self.recording.search.problem().space
    }

    /// The last step that has had its turn to offer `node` a way.
    #[inline]
    pub(crate) fn heard_until(&self, node: NodeId) -> u32 {
        self.moment.step - u32::from(node >= self.moment.before)
    }

    #[inline]
    pub(crate) fn stay(&self, node: NodeId) -> Option<(Stay, Option<Label>)> {
        self.recording.record.stay(node, self.heard_until(node))
    }

    /// The recording that this is a view of.
    pub fn recording(&self) -> &'a Recording<S> {
        self.recording
    }

    /// The moment of a procedure, with its words. `None` for the shared loop.
    #[inline]
    pub fn still(&self) -> Option<&Still> {
        self.still.as_deref().filter(|_| !IS_LEAN)
    }

    /// Whether `node` shows the numbers of a second search, from the goal.
    #[inline]
    pub fn is_backward(&self, node: NodeId) -> bool {
        self.still().is_some_and(|still| still.board.side_of(node) == Side::Backward)
    }

    /// How many parts this step has.
    pub fn parts(&self) -> u32 {
        self.still().map_or_else(|| self.looks().len() as u32, |still| still.parts)
    }

    /// The nodes that this step took.
    pub fn taken(&self) -> Vec<NodeId> {
        self.still()
            .map_or_else(|| Vec::from_iter(self.current()), |still| still.board.taken().collect())
    }

    /// The step that this moment is in.
    pub fn step(&self) -> u32 {
        self.moment.step
    }

    /// Whether the search was done by then, and how it ended.
    pub fn status(&self) -> Status {
        if let Some(still) = self.still() {
            return still.status;
        }
        let is_over = || self.looks().iter().all(|look| look.node < self.moment.before);
        if self.is_last_step() && is_over() { self.recording.status() } else { Status::Searching }
    }

    /// The node that this step took.
    pub fn current(&self) -> Option<NodeId> {
        if let Some(still) = self.still() {
            return still.board.focus().map(|(_, node)| node);
        }
        (self.moment.step > 0).then(|| self.recording.record.taken(self.moment.step))
    }

    /// Which set `node` is in. This is much quicker than [`label`](Self::label) for open nodes.
    #[inline]
    pub fn phase(&self, node: NodeId) -> Phase {
        if let Some(still) = self.still() {
            let front = still.board.front(still.board.side_of(node));
            return match front.standing(node) {
                Standing::Unseen | Standing::Kept => Phase::Unseen,
                Standing::Open => Phase::Open,
                Standing::Closed => Phase::Closed(front.g(node)),
            };
        }
        match self.stay(node) {
            None => Phase::Unseen,
            Some((stay, _)) if stay.taken > self.moment.step => Phase::Open,
            Some((_, Some(label))) => Phase::Closed(label.g),
            Some((_, None)) => Phase::Closed(self.recording.search.labels().g(node)),
        }
    }

    /// The step that had last taken `node` before it was reopened, if it had been by then.
    #[inline]
    pub fn taken_earlier(&self, node: NodeId) -> Option<u32> {
        if self.still().is_some() {
            return None;
        }
        let stays = self.recording.record.stays(node);
        let before = stays.opened_by(self.heard_until(node)).checked_sub(2)?;
        Some(stays.get(before).0.taken)
    }

    /// The g and the parent that `node` had; `None` if it was unseen.
    pub fn label(&self, node: NodeId) -> Option<Label> {
        if let Some(still) = self.still() {
            let front = still.board.front(still.board.side_of(node));
            let (way, standing) = (front.way(node)?, front.standing(node));
            let is_forgotten =
                standing == Standing::Kept && !self.recording.search.algorithm().keeps_closed;
            let parent = Some(way.parent).filter(|&parent| parent != node);
            return (!is_forgotten).then_some(Label {
                g: way.g,
                parent,
                is_open: standing == Standing::Open,
            });
        }
        let (stay, label) = self.stay(node)?;
        if stay.taken > self.moment.step {
            Some(self.open_entry(node, stay).0)
        } else {
            label.or_else(|| self.recording.search.labels().get(node))
        }
    }

    /// The way back from `node` to the start, by the parents of this moment.
    pub fn way_back(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let front = self.still().map(|still| still.board.front(still.board.side_of(node)));
        std::iter::successors(Some(node), move |&node| match front {
            Some(front) => front.way_back(node).nth(1),
            None => self.label(node)?.parent,
        })
    }

    /// How many nodes were open.
    pub fn open_count(&self) -> u32 {
        if let Some(still) = self.still() {
            return still.board.open_count();
        }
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

    /// How many nodes were closed.
    pub fn closed_count(&self) -> u32 {
        if let Some(still) = self.still() {
            return still.board.closed_count();
        }
        let Moment { step, before } = self.moment;
        let to_come = self.looks().into_iter().filter(|look| look.node >= before);
        let not_yet = to_come.filter(|look| look.reopens()).count() as u32;
        step + not_yet - self.recording.record.reopenings(step)
    }

    /// The highest g of any node taken so far, for shading.
    pub fn highest_g(&self) -> Cost {
        if let Some(still) = self.still() {
            return still.board.extremes().0;
        }
        let Moment { step, .. } = self.moment;
        if step == 0 {
            return 0;
        }
        let (block, first) = self.recording.record.block(step);
        (first..=step).map(|step| self.g_taken(step)).fold(block.highest_g, Cost::max)
    }

    /// The g with which `step` took its node.
    pub(crate) fn g_taken(&self, step: u32) -> Cost {
        let node = self.recording.record.taken(step);
        let label = self.recording.record.stay(node, step).and_then(|(_, label)| label);
        label.map_or_else(|| self.recording.search.labels().g(node), |label| label.g)
    }
}
