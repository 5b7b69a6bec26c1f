//! The open and closed nodes of a search in one direction.

use super::heap::{Heap, Queued};
use super::log::{Logged, MAX_LOGGED, opening};
use super::places::Places;
use super::stack::Stack;
use super::{Paths, Table, Workings};
use crate::strategy::Arrival;
use crate::{Action, Cost, NodeId, Rank, Ties, Verdict};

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

/// Its frontier is one of three: a priority queue of nodes, a stack, or [`Paths`].
#[derive(Clone, Debug)]
pub struct Front {
    /// Each node's place in `entries`, from 1. Packing them so keeps a sparse search small and quick.
    places: Places,
    entries: Table<Entry>,
    queue: Heap,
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
            queue: Heap::default(),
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

    /// The entry of `node`, unless it is unseen.
    #[inline(always)]
    fn seen(&self, node: NodeId) -> Option<&Entry> {
        self.entries.find(self.places.get(node)).filter(|entry| entry.standing != Standing::Unseen)
    }

    /// How many nodes it has reached.
    pub(super) fn reached_count(&self) -> u32 {
        self.places.count()
    }

    /// What stands for `node` in the queue.
    #[inline]
    fn key(&self, place: u32, node: NodeId) -> NodeId {
        if self.are_ids_unordered { place } else { node }
    }

    #[inline]
    fn tie(&self, place: u32, node: NodeId, way: Way) -> u64 {
        let arrival = Arrival { node: self.key(place, node), g: way.g, h: way.h, step: self.step };
        arrival.ranked(way.f, self.ties).tie
    }

    #[inline]
    fn node(&self, queued: &Queued) -> NodeId {
        if self.are_ids_unordered { self.places.node(queued.place) } else { queued.key }
    }

    /// In a sparse space, every `stride`th of the nodes that it has reached. On other maps, none.
    pub fn sample(&self, stride: usize) -> impl Iterator<Item = NodeId> {
        self.places.sample(stride)
    }

    /// Which set `node` is in.
    #[inline]
    pub fn standing(&self, node: NodeId) -> Standing {
        self.seen(node).map_or(Standing::Unseen, |entry| match entry.standing {
            Standing::Closed if entry.taken < self.round => Standing::Kept,
            standing => standing,
        })
    }

    /// The way to `node`, unless it is unseen.
    #[inline]
    pub fn way(&self, node: NodeId) -> Option<Way> {
        self.seen(node).map(|entry| entry.way)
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
    #[inline]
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
        self.write_at(place, way, standing)
    }

    #[inline(always)]
    fn write_at(&mut self, place: u32, way: Way, standing: Standing) -> &mut Entry {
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
        self.note(node, way, opening);
        let place = self.places.claim(node);
        self.enqueue_at(place, node, way, self.tie(place, node, way));
    }

    /// As [`open`](Self::open), where the lowest `tie` goes first.
    #[inline]
    pub fn open_tied(&mut self, node: NodeId, way: Way, tie: u64) {
        self.note(node, way, opening);
        self.enqueue(node, way, tie);
    }

    /// Opens `node` by the priority g + h, if it is unseen, or open with a higher g. It is looked up only once.
    #[inline(always)]
    pub(crate) fn offer(
        &mut self,
        node: NodeId,
        g: Cost,
        parent: NodeId,
        h: impl FnOnce() -> Cost,
    ) -> Verdict {
        let place = self.places.claim(node);
        let (verdict, h) = match self.entries.find(place) {
            None | Some(Entry { standing: Standing::Unseen, .. }) => (Verdict::Open, h()),
            Some(entry) if entry.way.g <= g => return Verdict::NotCheaper,
            Some(Entry { standing: Standing::Open, way, .. }) => (Verdict::Improve, way.h),
            Some(_) => return Verdict::StayClosed,
        };
        let way = Way::summed(g, h, parent);
        self.note(node, way, opening);
        self.enqueue_at(place, node, way, self.tie(place, node, way));
        verdict
    }

    #[inline]
    pub(super) fn enqueue(&mut self, node: NodeId, way: Way, tie: u64) {
        let place = self.places.claim(node);
        self.enqueue_at(place, node, way, tie);
    }

    #[inline(always)]
    fn enqueue_at(&mut self, place: u32, node: NodeId, way: Way, tie: u64) {
        let key = self.key(place, node);
        let entry = self.write_at(place, way, Standing::Open);
        entry.ticket = entry.ticket.wrapping_add(1);
        let queued = Queued { priority: way.f, tie, key, place, ticket: entry.ticket };
        self.queue.push(queued);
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
        let place = self.places.claim(node);
        self.count_expansion_at(place, node, way);
    }

    #[inline(always)]
    fn count_expansion_at(&mut self, place: u32, node: NodeId, way: Way) {
        let step = self.step;
        self.expansions += 1;
        let entry = self.write_at(place, way, Standing::Closed);
        (entry.taken, entry.visits) = (step, entry.visits + 1);
        let visits = entry.visits;
        self.most_visits = self.most_visits.max(visits);
        if way.g > self.highest_g {
            self.highest_g = self.highest_g.max(way.g % ENDLESS);
        }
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

    /// The way of a queued node, unless the node has moved or left the open list since.
    #[inline(always)]
    fn queued_way(&self, queued: &Queued) -> Option<Way> {
        let entry = self.entries.find(queued.place)?;
        (entry.standing == Standing::Open && entry.ticket == queued.ticket).then_some(entry.way)
    }

    #[inline(always)]
    fn first(&mut self) -> Option<(Queued, Way)> {
        loop {
            let first = self.queue.first()?;
            match self.queued_way(&first) {
                Some(way) => return Some((first, way)),
                None => self.queue.remove_first(),
            }
        }
    }

    /// The place of the node that is next.
    #[inline]
    pub fn peek(&mut self) -> Option<Rank> {
        let (first, _) = self.first()?;
        Some(Rank { priority: first.priority, tie: first.tie, node: self.node(&first) })
    }

    /// Closes the node that is next.
    #[inline(always)]
    pub fn take(&mut self) -> Option<(NodeId, Way)> {
        let (first, way) = self.first()?;
        self.queue.remove_first();
        let node = self.node(&first);
        self.note(node, way, |_, _, _| Some(Action::Expanded));
        self.count_expansion_at(first.place, node, way);
        Some((node, way))
    }

    /// Begins a round in this step, before it takes anything: closed nodes are now only kept.
    pub fn new_round(&mut self) {
        (self.round, self.closed) = (self.step, 0);
        self.stack.branch.clear();
    }

    /// Closes every open node, with no expansion.
    pub(crate) fn settle_all(&mut self) {
        for queued in std::mem::take(&mut self.queue).items() {
            if let Some(way) = self.queued_way(queued) {
                self.settle(self.node(queued), way);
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
        let mut queued = self.queue.items().to_vec();
        queued.retain(|queued| self.queued_way(queued).is_some());
        if queued.len() > limit {
            queued.select_nth_unstable_by_key(limit, Queued::order);
            queued.truncate(limit);
        }
        queued.sort_unstable_by_key(Queued::order);
        let ways = queued.iter().map(|it| (self.node(it), self.entries.get(it.place).way));
        ways.chain(self.stack.entries.iter().rev().copied()).take(limit).collect()
    }
}
