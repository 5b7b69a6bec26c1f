//! What a step of a procedure did to each node. It is written down only when someone asks.

use super::{Board, PathId, Side, Standing, Way};
use crate::{Action, NodeId, Verdict};

/// One step of a robot may plan across a whole map. Its log stops at this length.
pub const MAX_LOGGED: usize = 100_000;

/// One change of one node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Logged {
    /// The node.
    pub node: NodeId,
    /// What was done to it.
    pub action: Action,
    /// Its way afterwards.
    pub way: Way,
    /// Which path that is, if the frontier holds paths; otherwise 0.
    pub path: PathId,
}

/// What it means to put a node on the open list with `new`, if that changes anything.
pub(super) fn opening(standing: Standing, old: Way, new: Way) -> Option<Action> {
    match standing {
        Standing::Unseen | Standing::Kept => Some(Action::Offered(Verdict::Open)),
        Standing::Closed => Some(Action::Offered(Verdict::Reopen)),
        Standing::Open if new.g < old.g => Some(Action::Offered(Verdict::Improve)),
        Standing::Open => (new != old).then_some(Action::Updated),
    }
}

impl Board {
    /// What this step has done so far, if it was made by [`Runner::step_logged`](super::Runner::step_logged)
    /// or [`Runner::preview`](super::Runner::preview).
    pub fn log(&self) -> impl Iterator<Item = (Side, Logged)> {
        [Side::Forward, Side::Backward].into_iter().flat_map(|side| {
            self.front(side).log.iter().flatten().map(move |&logged| (side, logged))
        })
    }
}
