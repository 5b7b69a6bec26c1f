//! A frontier that is a priority queue of nodes.

use super::heap::Queued;
use super::log::opening;
use super::{DynSpace, Entry, Front, Move, Standing, Table, Way};
use crate::strategy::Arrival;
use crate::{Action, Cost, NodeId, Rank, Verdict};

/// False if the node has moved, or left the open list, since it got this ticket.
#[inline(always)]
fn is_valid(entries: &Table<Entry>, place: u32, ticket: u32) -> bool {
    entries.find(place).is_some_and(|it| (it.standing == Standing::Open) & (it.ticket == ticket))
}

impl Front {
    /// Tunes the queue for priorities that lie at most so many `moves` above the lowest. Any
    /// others still come in order.
    pub(crate) fn expect_priorities_within(&mut self, map: &dyn DynSpace, moves: u64) {
        self.queue.reach = Some(map.max_move().saturating_mul(moves));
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

    /// As [`open`](Self::open), for the end of a move, which needs no second look-up.
    #[inline(always)]
    pub(crate) fn open_end(&mut self, Move { to, place, .. }: Move, way: Way) {
        self.note(to, way, opening);
        let place = if place == 0 { self.places.claim(to) } else { place };
        self.enqueue_at(place, to, way, self.tie(place, to, way));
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

    #[inline(always)]
    fn first(&mut self) -> Option<Queued> {
        self.queue.first(|place, ticket| is_valid(&self.entries, place, ticket))
    }

    /// The place of the node that is next.
    #[inline]
    pub fn peek(&mut self) -> Option<Rank> {
        let first = self.first()?;
        Some(Rank { priority: first.priority, tie: first.tie, node: self.node(&first) })
    }

    /// Closes the node that is next.
    #[inline(always)]
    pub fn take(&mut self) -> Option<(NodeId, Way)> {
        let first = self.first()?;
        self.queue.remove_first();
        let (node, way) = (self.node(&first), self.entries.find(first.place)?.way);
        self.note(node, way, |_, _, _| Some(Action::Expanded));
        self.count_expansion_at(first.place, node, way);
        Some((node, way))
    }

    /// The open nodes, in no order.
    fn queued(&self) -> Vec<Queued> {
        let mut queued = self.queue.items();
        queued.retain(|it| is_valid(&self.entries, it.place, it.ticket));
        queued
    }

    /// Closes every open node, with no expansion.
    pub(crate) fn settle_all(&mut self) {
        for queued in self.queued() {
            self.settle(self.node(&queued), self.entries.get(queued.place).way);
        }
        self.queue.clear();
    }

    /// The first `limit` entries of the open list, in order.
    pub fn open_list(&self, limit: usize) -> Vec<(NodeId, Way)> {
        if let Some(paths) = &self.paths {
            return paths.first(limit).into_iter().map(|(_, node, way)| (node, way)).collect();
        }
        let mut queued = self.queued();
        if queued.len() > limit {
            queued.select_nth_unstable_by_key(limit, Queued::order);
            queued.truncate(limit);
        }
        queued.sort_unstable_by_key(Queued::order);
        let ways = queued.iter().map(|it| (self.node(it), self.entries.get(it.place).way));
        ways.chain(self.stack.entries.iter().rev().copied()).take(limit).collect()
    }
}
