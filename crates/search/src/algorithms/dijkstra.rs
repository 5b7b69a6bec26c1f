//! Dijkstra's algorithm (1959): the node with the lowest cost so far.
//!
//! No move costs less than nothing, so a node's g is final when it is taken.

use crate::frontier::Buckets;
use crate::strategy::{Arrival, Strategy};
use crate::{
    Algorithm, Cost, Family, Guarantee, Known, Method, Numbers, Pseudocode, Rank, Rules, Setting,
    Verdict,
};

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "dijkstra",
    name: "Dijkstra",
    summary: "It expands the node with the lowest cost so far, and always finds the cheapest path.",
    family: Family::Basic,
    numbers: Numbers::Cost,
    guarantee: Guarantee::Cheapest,
    needs: &[],
    knobs: &[Setting::Ties, Setting::GoalTest],
    keeps_closed: true,
    reopens: None,
    order: "lowest g first",
    method: Method::Shared {
        why_taken: "It has the lowest g on the frontier: {g}.",
        pseudocode: Pseudocode {
            take: "remove the {node} with the lowest g",
            if_new: "if it is new, set its g and add it",
            if_known: Some("if this path is cheaper, lower its g"),
        },
    },
};

pub(super) struct Dijkstra;

impl Strategy for Dijkstra {
    type Frontier = Buckets;
    const USES_ESTIMATE: bool = false;
    const TAKES_ONLY_CHEAPER: bool = true;

    #[inline]
    fn rank(arrival: Arrival, rules: &Rules) -> Rank {
        arrival.ranked(arrival.g, rules.ties)
    }

    #[inline]
    fn judge(g: Cost, known: Known, _: &Rules) -> Verdict {
        Verdict::by_cost(g, known, false)
    }
}
