//! The ids of a puzzle's states.
//!
//! A state that has no rank gets the next free id when it is first met. Such ids depend on
//! what was searched before, so no search may take its order from them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{Move, Puzzle};
use crate::NodeId;

/// The ranks of all boards are below this, and all other ids of such a puzzle begin here.
const FIRST_UNRANKED: NodeId = 181_440;

#[derive(Debug)]
struct Known<State> {
    states: IndexSet<State, FxBuildHasher>,
    /// Why the puzzle fails at some of them.
    faults: HashMap<NodeId, String>,
}

/// A puzzle, and the states of it that have been met.
#[derive(Debug)]
pub struct States<P: Puzzle> {
    puzzle: P,
    first: NodeId,
    known: Mutex<Known<P::State>>,
}

impl<P: Puzzle> States<P> {
    /// It knows only the start and the goal, so their ids are always the same.
    pub fn new(puzzle: P) -> Arc<Self> {
        let first = puzzle.rank(&puzzle.start()).map_or(0, |_| FIRST_UNRANKED);
        let known = Known { states: IndexSet::default(), faults: HashMap::new() }.into();
        let states = Self { puzzle, first, known };
        for end in [Some(states.puzzle.start()), states.puzzle.goal()].into_iter().flatten() {
            states.id(end);
        }
        Arc::new(states)
    }

    fn known(&self) -> MutexGuard<'_, Known<P::State>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The puzzle itself.
    #[inline(always)]
    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// Every id so far is below this.
    pub fn count(&self) -> usize {
        self.first as usize + self.known().states.len()
    }

    /// The id of a state.
    pub fn id(&self, state: P::State) -> NodeId {
        let next = || self.first + self.known().states.insert_full(state).0 as NodeId;
        self.puzzle.rank(&state).unwrap_or_else(next)
    }

    /// The same, if the state has been met.
    pub fn known_id(&self, state: &P::State) -> Option<NodeId> {
        let known = || Some(self.first + self.known().states.get_index_of(state)? as NodeId);
        self.puzzle.rank(state).or_else(known)
    }

    /// The state that has an id, if one has.
    pub fn get(&self, node: NodeId) -> Option<P::State> {
        match node.checked_sub(self.first) {
            Some(index) => self.known().states.get_index(index as usize).copied(),
            None => self.puzzle.unrank(node),
        }
    }

    /// As [`get`](Self::get), and the start for an id that no state has.
    pub fn state(&self, node: NodeId) -> P::State {
        self.get(node).unwrap_or_else(|| self.puzzle.start())
    }

    /// The moves from a state. One at which the puzzle fails has none.
    pub fn moves(&self, node: NodeId, mut visit: impl FnMut(Move<NodeId>)) {
        let numbered =
            |each: Move<P::State>| visit(Move::new(each.which, self.id(each.to), each.cost));
        if let Err(fault) = self.puzzle.moves(&self.state(node), numbered) {
            self.known().faults.insert(node, fault);
        }
    }

    /// Why the puzzle failed when the moves from a state were asked for.
    pub(super) fn fault(&self, node: NodeId) -> Option<String> {
        self.known().faults.get(&node).cloned()
    }
}
