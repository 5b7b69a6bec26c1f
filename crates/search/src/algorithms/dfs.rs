//! Depth-first search: the newest node first, and of one step's neighbours the first.
//!
//! An open node that is met again moves to the front. Without that, the order and the tree
//! would differ from those of the recursive search that textbooks give.

use crate::frontier::Stack;
use crate::strategy::{Arrival, Strategy};
use crate::{
    Algorithm, Cost, Family, Guarantee, Known, Method, Numbers, Pseudocode, Rank, Rules, Setting,
    Ties, Verdict,
};

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "dfs",
    name: "DFS",
    summary: "Depth-first search follows one branch to its end before it tries another.",
    family: Family::Basic,
    numbers: Numbers::Arrival,
    guarantee: Guarantee::AnyPath,
    needs: &[],
    knobs: &[Setting::GoalTest],
    keeps_closed: true,
    reopens: None,
    order: "newest first",
    method: Method::Shared {
        why_taken: "It is the newest {node} on the frontier.",
        pseudocode: Pseudocode {
            take: "remove the {node} on top",
            if_new: "if it is new, add it on top",
            if_known: Some("if it is still waiting, move it to the top"),
        },
    },
};

pub(super) struct Dfs;

impl Strategy for Dfs {
    type Frontier = Stack;
    const USES_ESTIMATE: bool = false;

    #[inline]
    fn rank(arrival: Arrival, _: &Rules) -> Rank {
        arrival.ranked((u32::MAX - arrival.step).into(), Ties::Name)
    }

    #[inline]
    fn judge(_: Cost, known: Known, _: &Rules) -> Verdict {
        if known.is_unseen() {
            Verdict::Open
        } else if known.is_open() {
            Verdict::Promote
        } else {
            Verdict::AlreadySeen
        }
    }
}
