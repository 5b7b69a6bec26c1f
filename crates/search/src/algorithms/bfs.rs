//! Breadth-first search (Moore, 1959): first in, first out, marking a node when it is opened.
//!
//! It finds the fewest moves, which is the cheapest path only if all moves cost the same.

use crate::frontier::Queue;
use crate::strategy::{Arrival, Strategy};
use crate::{
    Algorithm, Cost, Family, Guarantee, Known, Method, Numbers, Pseudocode, Rank, Rules, Setting,
    Ties, Verdict,
};

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "bfs",
    name: "BFS",
    summary: "Breadth-first search spreads one move at a time, and finds the fewest moves.",
    family: Family::Basic,
    numbers: Numbers::Arrival,
    guarantee: Guarantee::FewestMoves,
    needs: &[],
    knobs: &[Setting::GoalTest],
    keeps_closed: true,
    reopens: None,
    order: "oldest first",
    method: Method::Shared {
        why_taken: "It has waited longest on the frontier.",
        pseudocode: Pseudocode {
            take: "remove the oldest {node}",
            if_new: "if it is new, add it at the back",
            if_known: None,
        },
    },
};

pub(super) struct Bfs;

impl Strategy for Bfs {
    type Frontier = Queue;
    const USES_ESTIMATE: bool = false;
    const TAKES_ONLY_CHEAPER: bool = true;

    #[inline]
    fn rank(arrival: Arrival, _: &Rules) -> Rank {
        arrival.ranked(arrival.step.into(), Ties::Name)
    }

    #[inline]
    fn judge(_: Cost, known: Known, _: &Rules) -> Verdict {
        if known.is_unseen() { Verdict::Open } else { Verdict::AlreadySeen }
    }
}
