//! The open and closed nodes of a search in one direction.

use super::log::{Logged, MAX_LOGGED};
use super::places::Places;
use super::queue::Queue;
use super::stack::Stack;
use super::{ENDLESS, Entry, Paths, Standing, Table, Way, Workings};
use crate::{Action, Cost, NodeId, Ties};

/// Its frontier is one of three: a priority queue of nodes, a stack, or [`Paths`].
#[derive(Clone, Debug)]
pub struct Front {
    /// Each node's place in `entries`, from 1. Packing them so keeps a sparse search small and quick.
    pub(super) places: Places,
    pub(super) entries: Table<Entry>,
    pub(super) queue: Queue,
    pub(super) stack: Stack,
    pub(crate) paths: Option<Box<Paths>>,
    pub(crate) workings: Option<Box<Workings>>,
    /// If so, the queue holds each node's place and not its id, so that ties go to the one that was reached first.
    pub(super) are_ids_unordered: bool,
    pub(super) expansions: u64,
    pub(super) ties: Ties,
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
    pub(super) fn new(is_sparse: bool, ties: Ties) -> Self {
        Self {
            places: Places::new(is_sparse),
            entries: Table::default(),
            queue: Queue::default(),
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
    pub(super) fn write_at(&mut self, place: u32, way: Way, standing: Standing) -> &mut Entry {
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
    pub(super) fn count_expansion_at(&mut self, place: u32, node: NodeId, way: Way) {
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

    /// Begins a round in this step, before it takes anything: closed nodes are now only kept.
    pub fn new_round(&mut self) {
        (self.round, self.closed) = (self.step, 0);
        self.stack.branch.clear();
    }

    /// Forgets every node.
    pub fn clear(&mut self) {
        self.places.clear();
        self.entries.clear();
        self.queue.clear();
        self.stack = Stack::default();
        (self.open, self.closed, self.highest_g) = (0, 0, 0);
    }
}
