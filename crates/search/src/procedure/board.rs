//! All of a procedure's state that is drawn node by node.

use std::collections::BTreeMap;

use super::{Front, Standing, Table, Way};
use crate::{Cost, NodeId, Status, Ties};

/// Which end a search grows from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    /// From the start, along the moves.
    #[default]
    Forward,
    /// From the goal, against them.
    Backward,
}

impl Side {
    /// The opposite one.
    pub fn other(self) -> Self {
        if self == Self::Forward { Self::Backward } else { Self::Forward }
    }
}

/// What a robot knows of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sight {
    /// Nothing, so it takes the cell to be free.
    #[default]
    Unseen,
    /// The truth.
    Seen,
    /// What it was before it changed, out of sight.
    Stale,
}

/// A robot's grid, as far as that differs from the one that it was given.
#[derive(Clone, Debug)]
pub struct Fog {
    /// What it knows of each cell.
    pub sight: Table<Sight>,
    /// The value now of each cell that has been changed while it walked.
    pub changed: BTreeMap<NodeId, u8>,
}

/// What a procedure knows of the nodes.
#[derive(Clone, Debug)]
pub struct Board {
    /// The search. One that grows only from the goal is here too.
    pub forward: Front,
    /// The second search, if there are two.
    pub backward: Front,
    /// The side whose turn it is next.
    pub turn: Side,
    /// The node that this step is about, and its side. Unless set, it is the one taken, if it takes just one.
    pub current: Option<(Side, NodeId)>,
    /// Present if the map is not known.
    pub fog: Option<Fog>,
    /// Why the procedure gave up: see [`give_up`](Self::give_up).
    pub excuse: Option<String>,
}

impl Board {
    pub(super) fn new(is_sparse: bool, ties: Ties) -> Self {
        Self {
            forward: Front::new(is_sparse, ties),
            backward: Front::new(false, ties),
            turn: Side::Forward,
            current: None,
            fog: None,
            excuse: None,
        }
    }

    /// Ends the search with no answer. A step returns what this does. The first reason is kept.
    pub fn give_up(&mut self, reason: impl Into<String>) -> Status {
        self.excuse.get_or_insert(reason.into());
        Status::GaveUp
    }

    /// Makes room for a second search. Call it before anything is opened.
    pub fn add_side(&mut self) {
        self.backward = self.forward.clone();
    }

    /// The step that is being made, counted from 1.
    pub fn step(&self) -> u32 {
        self.forward.step
    }

    /// One of the two searches.
    pub fn front(&self, side: Side) -> &Front {
        if side == Side::Forward { &self.forward } else { &self.backward }
    }

    /// One of the two searches, to be changed.
    pub fn front_mut(&mut self, side: Side) -> &mut Front {
        if side == Side::Forward { &mut self.forward } else { &mut self.backward }
    }

    /// The node that this step is about, and its side.
    pub fn focus(&self) -> Option<(Side, NodeId)> {
        let taken = |side| match self.front(side).taken[..] {
            [only] => Some((side, only)),
            _ => None,
        };
        self.current.or_else(|| taken(Side::Forward)).or_else(|| taken(Side::Backward))
    }

    /// The side whose numbers `node` shows: one that has closed it, or else one that has reached it.
    #[inline]
    pub fn side_of(&self, node: NodeId) -> Side {
        match (self.backward.standing(node), self.forward.standing(node)) {
            (Standing::Unseen, _) => Side::Forward,
            (_, Standing::Unseen) | (Standing::Closed, Standing::Open) => Side::Backward,
            (Standing::Closed, Standing::Closed)
                if self.focus() == Some((Side::Backward, node)) =>
            {
                Side::Backward
            }
            _ => Side::Forward,
        }
    }

    /// How many entries both open lists have.
    pub fn open_count(&self) -> u32 {
        self.forward.open_count() + self.backward.open_count()
    }

    /// How many nodes both searches have closed.
    pub fn closed_count(&self) -> u32 {
        self.forward.closed_count() + self.backward.closed_count()
    }

    /// The highest g that was taken, and the most visits that a node has had.
    pub fn extremes(&self) -> (u64, u32) {
        (self.forward.highest_g.max(self.backward.highest_g), self.forward.most_visits)
    }

    /// The nodes that this step has taken.
    pub fn taken(&self) -> impl Iterator<Item = NodeId> {
        self.forward.taken.iter().chain(&self.backward.taken).copied()
    }

    /// The same, each with its g on the side that took it.
    #[inline]
    pub(crate) fn each_taken(&self, mut visit: impl FnMut(NodeId, Cost)) {
        for front in [&self.forward, &self.backward] {
            front.taken.iter().for_each(|&node| visit(node, front.g(node)));
        }
    }

    /// The first `limit` entries of the open lists, as the sides would take them in turn.
    pub fn open_list(&self, limit: usize) -> Vec<(Side, NodeId, Way)> {
        let listed = |side| {
            (0..)
                .zip(self.front(side).open_list(limit))
                .map(move |(place, (node, way))| ((place, side != self.turn), (side, node, way)))
        };
        let mut both: Vec<((u32, bool), _)> =
            listed(Side::Forward).chain(listed(Side::Backward)).collect();
        both.sort_unstable_by_key(|&(place, _)| place);
        both.into_iter().take(limit).map(|(_, entry)| entry).collect()
    }
}
