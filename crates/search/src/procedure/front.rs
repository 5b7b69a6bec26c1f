//! The open and closed nodes of a search in one direction.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::log::{Logged, MAX_LOGGED, opening};
use super::places::Places;
use super::stack::Stack;
use super::{Paths, Table, Workings};
use crate::strategy::Arrival;
use crate::{Action, Cost, NodeId, Rank, Ties};

/// A cost that stands for ∞. Two of them can be added.
pub const ENDLESS: Cost = Cost::MAX / 4;

/// A way to a node: the three numbers that the node shows, and where the way comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Way {
    pub g: Cost,
    pub h: Cost,
    /// The priority. The lowest is taken first.
    pub f: Cost,
    /// A way that begins at its node has that node here.
    pub parent: NodeId,
}

impl Way {
    /// The way whose priority is g + h.
    #[inline]
    pub fn summed(g: Cost, h: Cost, parent: NodeId) -> Self {
        Self { g, h, f: (g + h).min(ENDLESS), parent }
    }
}

/// Which set a node is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    /// No way to it is known.
    #[default]
    Unseen,
    /// It is on the open list.
    Open,
    /// It was taken in this round.
    Closed,
    /// It keeps its numbers from an earlier round, and is in neither set.
    Kept,
}

/// All that is known of one node.
#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    /// The latest way to it.
    pub way: Way,
    /// The step that first reached it.
    pub reached: u32,
    /// The step that gave it its way.
    pub changed: u32,
    /// The step that last took it, if `visits` is not 0.
    pub taken: u32,
    /// How many times it was taken.
    pub visits: u32,
    /// Which of its places in the queue counts, or how many entries it has on a stack or among paths.
    pub(super) ticket: u32,
    standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    priority: u64,
    tie: u64,
    node: NodeId,
    ticket: u32,
}

/// Its frontier is one of three: a priority queue of nodes, a stack, or [`Paths`].
#[derive(Clone, Debug)]
pub struct Front {
    /// Each node's place in `entries`, from 1. Packing them so keeps a sparse search small and quick.
    places: Places,
    entries: Table<Entry>,
    queue: BinaryHeap<Reverse<Queued>>,
    pub(super) stack: Stack,
    pub(crate) paths: Option<Box<Paths>>,
    pub(crate) workings: Option<Box<Workings>>,
    /// If so, the queue holds each node's place and not its id, so that ties go to the one that was reached first.
    pub(super) are_ids_unordered: bool,
    pub(super) expansions: u64,
    ties: Ties,
    /// The first step of this round.
    round: u32,
    open: u32,
    closed: u32,
    pub(crate) step: u32,
    pub(super) highest_g: Cost,
    pub(super) most_visits: u32,
    /// The nodes that this step has taken.
    pub(super) taken: Vec<NodeId>,
    /// Present while this step is being logged.
    pub(super) log: Option<Vec<Logged>>,
}

impl Front {
    pub(super) fn new(node_count: usize, is_sparse: bool, ties: Ties) -> Self {
        Self {
            places: Places::new(node_count, is_sparse),
            entries: Table::sized(node_count, is_sparse),
            queue: BinaryHeap::new(),
            stack: Stack::default(),
            paths: None,
            workings: None,
            are_ids_unordered: false,
            expansions: 0,
            ties,
            round: 0,
            open: 0,
            closed: 0,
            step: 0,
            highest_g: 0,
            most_visits: 0,
            taken: Vec::new(),
            log: None,
        }
    }

    /// All that is known of `node`.
    #[inline]
    pub fn entry(&self, node: NodeId) -> Entry {
        self.entries.get(self.places.get(node))
    }

    /// How many nodes it has reached.
    pub(super) fn reached_count(&self) -> u32 {
        self.places.count()
    }

    /// What stands for `node` in the queue.
    #[inline]
    fn key(&mut self, node: NodeId) -> NodeId {
        if self.are_ids_unordered { self.places.claim(node) } else { node }
    }

    #[inline]
    fn node(&self, queued: &Queued) -> NodeId {
        if self.are_ids_unordered { self.places.node(queued.node) } else { queued.node }
    }

    /// In a sparse space, every `stride`th of the nodes that it has reached. On other maps, none.
    pub fn sample(&self, stride: usize) -> impl Iterator<Item = NodeId> {
        self.places.sample(stride)
    }

    /// Which set `node` is in.
    #[inline]
    pub fn standing(&self, node: NodeId) -> Standing {
        match self.entry(node) {
            Entry { standing: Standing::Closed, taken, .. } if taken < self.round => Standing::Kept,
            entry => entry.standing,
        }
    }

    /// The way to `node`, unless it is unseen.
    #[inline]
    pub fn way(&self, node: NodeId) -> Option<Way> {
        let entry = self.entry(node);
        (entry.standing != Standing::Unseen).then_some(entry.way)
    }

    /// The g of `node`, which is [`ENDLESS`] while it is unseen.
    #[inline]
    pub fn g(&self, node: NodeId) -> Cost {
        self.way(node).map_or(ENDLESS, |way| way.g)
    }

    /// The way with which `node` would be taken, if it is open. On a stack, that is its topmost.
    pub fn open_way(&self, node: NodeId) -> Option<Way> {
        let stacked =
            || self.stack.entries.iter().rfind(|entry| entry.0 == node).map(|entry| entry.1);
        (self.standing(node) == Standing::Open).then(|| stacked().unwrap_or(self.entry(node).way))
    }

    /// Whether its open list is a stack, and not empty.
    pub fn is_stack(&self) -> bool {
        !self.stack.entries.is_empty()
    }

    /// `node`, its parent, and so on.
    pub fn way_back(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let parent = |&node: &NodeId| Some(self.way(node)?.parent).filter(|&next| next != node);
        std::iter::successors(Some(node), parent)
    }

    /// How long the open list is.
    pub fn open_count(&self) -> u32 {
        match (&self.paths, self.stack.entries.len()) {
            (Some(paths), _) => paths.waiting,
            (None, 0) => self.open,
            (None, stacked) => stacked as u32,
        }
    }

    /// How many times it has expanded a node.
    pub fn expansions(&self) -> u64 {
        self.expansions
    }

    /// How many nodes are closed.
    pub fn closed_count(&self) -> u32 {
        self.closed
    }

    /// Call this before `node` gets `way`. `action` is given its standing and its old way.
    #[inline(always)]
    pub(super) fn note(
        &mut self,
        node: NodeId,
        way: Way,
        action: fn(Standing, Way, Way) -> Option<Action>,
    ) {
        #[cold]
        #[inline(never)]
        fn note(
            front: &mut Front,
            node: NodeId,
            way: Way,
            action: fn(Standing, Way, Way) -> Option<Action>,
        ) {
            let action = action(front.standing(node), front.entry(node).way, way);
            if let Some(log) = front.log.as_mut().filter(|log| log.len() < MAX_LOGGED) {
                log.extend(action.map(|action| Logged { node, action, way, path: 0 }));
            }
        }
        if self.log.is_some() {
            note(self, node, way, action);
        }
    }

    /// Gives `node` a way and a standing, and keeps the totals.
    #[inline]
    pub(super) fn write(&mut self, node: NodeId, way: Way, standing: Standing) -> &mut Entry {
        let place = self.places.claim(node);
        let entry = self.entries.at(place);
        match std::mem::replace(&mut entry.standing, standing) {
            Standing::Unseen => (entry.reached, entry.changed) = (self.step, self.step),
            Standing::Open => self.open -= 1,
            Standing::Closed => self.closed -= u32::from(entry.taken >= self.round),
            Standing::Kept => {}
        }
        self.open += u32::from(standing == Standing::Open);
        self.closed += u32::from(standing == Standing::Closed);
        if std::mem::replace(&mut entry.way, way) != way {
            entry.changed = self.step;
        }
        entry
    }

    /// Puts `node` on the open list, or moves it there. The tie rule orders equal priorities.
    #[inline]
    pub fn open(&mut self, node: NodeId, way: Way) {
        let arrival = Arrival { node: self.key(node), g: way.g, h: way.h, step: self.step };
        self.open_tied(node, way, arrival.ranked(way.f, self.ties).tie);
    }

    /// As [`open`](Self::open), where the lowest `tie` goes first.
    #[inline]
    pub fn open_tied(&mut self, node: NodeId, way: Way, tie: u64) {
        self.note(node, way, opening);
        self.enqueue(node, way, tie);
    }

    #[inline]
    pub(super) fn enqueue(&mut self, node: NodeId, way: Way, tie: u64) {
        let key = self.key(node);
        let entry = self.write(node, way, Standing::Open);
        entry.ticket = entry.ticket.wrapping_add(1);
        let queued = Queued { priority: way.f, tie, node: key, ticket: entry.ticket };
        self.queue.push(Reverse(queued));
    }

    /// Gives `node` numbers, and leaves it in neither set.
    pub fn keep(&mut self, node: NodeId, way: Way) {
        self.note(node, way, |_, _, _| Some(Action::Updated));
        self.write(node, way, Standing::Kept);
    }

    /// Takes `node`, wherever it is on the open list, and closes it with this way.
    #[inline]
    pub fn close(&mut self, node: NodeId, way: Way) {
        self.note(node, way, |_, _, _| Some(Action::Expanded));
        self.count_expansion(node, way);
    }

    /// Closes `node`, and logs nothing.
    #[inline]
    pub(super) fn count_expansion(&mut self, node: NodeId, way: Way) {
        let step = self.step;
        self.expansions += 1;
        let entry = self.write(node, way, Standing::Closed);
        (entry.taken, entry.visits) = (step, entry.visits + 1);
        let visits = entry.visits;
        self.most_visits = self.most_visits.max(visits);
        self.highest_g = self.highest_g.max(way.g % ENDLESS);
        self.taken.push(node);
    }

    /// Changes the way of a node, and leaves it where it is.
    pub fn amend(&mut self, node: NodeId, way: Way) {
        self.note(node, way, |standing, old, new| {
            (standing != Standing::Unseen && old != new).then_some(Action::Updated)
        });
        let place = self.places.claim(node);
        let entry = self.entries.at(place);
        (entry.way, entry.changed) = (way, self.step);
    }

    #[inline]
    fn counts(&self, queued: &Queued) -> bool {
        let entry = self.entry(self.node(queued));
        entry.standing == Standing::Open && entry.ticket == queued.ticket
    }

    /// The place of the node that is next.
    #[inline]
    pub fn peek(&mut self) -> Option<Rank> {
        loop {
            let Reverse(first @ Queued { priority, tie, .. }) = *self.queue.peek()?;
            if self.counts(&first) {
                return Some(Rank { priority, tie, node: self.node(&first) });
            }
            self.queue.pop();
        }
    }

    /// Closes the node that is next.
    #[inline]
    pub fn take(&mut self) -> Option<(NodeId, Way)> {
        let node = self.peek()?.node;
        self.queue.pop();
        let way = self.entry(node).way;
        self.close(node, way);
        Some((node, way))
    }

    /// Begins a round in this step, before it takes anything: closed nodes are now only kept.
    pub fn new_round(&mut self) {
        (self.round, self.closed) = (self.step, 0);
        self.stack.branch.clear();
    }

    /// Closes every open node, with no expansion.
    pub(crate) fn settle_all(&mut self) {
        for Reverse(queued) in std::mem::take(&mut self.queue) {
            if self.counts(&queued) {
                let node = self.node(&queued);
                self.settle(node, self.entry(node).way);
            }
        }
    }

    /// Forgets every node.
    pub fn clear(&mut self) {
        self.places.clear();
        self.entries.clear();
        self.queue.clear();
        self.stack = Stack::default();
        (self.open, self.closed, self.highest_g) = (0, 0, 0);
    }

    /// The first `limit` entries of the open list, in order.
    pub fn open_list(&self, limit: usize) -> Vec<(NodeId, Way)> {
        if let Some(paths) = &self.paths {
            return paths.first(limit).into_iter().map(|(_, node, way)| (node, way)).collect();
        }
        let mut queued: Vec<Queued> =
            self.queue.iter().map(|queued| queued.0).filter(|queued| self.counts(queued)).collect();
        if queued.len() > limit {
            queued.select_nth_unstable(limit);
            queued.truncate(limit);
        }
        queued.sort_unstable();
        let ways =
            queued.iter().map(|queued| self.node(queued)).map(|node| (node, self.entry(node).way));
        ways.chain(self.stack.entries.iter().rev().copied()).take(limit).collect()
    }
}
