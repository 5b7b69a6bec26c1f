//! Greedy best-first search (Doran and Michie, 1966): the node that looks nearest the goal.
//!
//! It ignores the cost so far, so it promises nothing about the cost of its path.

use crate::frontier::Buckets;
use crate::strategy::{Arrival, Strategy};
use crate::{
    Algorithm, Cost, Family, Guarantee, Known, Method, Numbers, Pseudocode, Rank, Rules, Setting,
    Verdict,
};

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "greedy",
    name: "Greedy best-first",
    summary: "It heads for whatever looks nearest to the goal. It is quick, but its path may cost more.",
    family: Family::Basic,
    numbers: Numbers::Estimate,
    guarantee: Guarantee::AnyPath,
    needs: &[],
    knobs: &[Setting::Estimate, Setting::Ties, Setting::GoalTest],
    keeps_closed: true,
    reopens: None,
    order: "lowest h first",
    method: Method::Shared {
        why_taken: "It has the lowest h on the frontier: {h}.",
        pseudocode: Pseudocode {
            take: "remove the {node} with the lowest h",
            if_new: "if it is new, add it",
            if_known: Some("if it is still waiting, keep the cheaper path"),
        },
    },
};

pub(super) struct Greedy;

impl Strategy for Greedy {
    type Frontier = Buckets;
    const USES_ESTIMATE: bool = true;
    const TAKES_ONLY_CHEAPER: bool = true;

    #[inline]
    fn rank(arrival: Arrival, rules: &Rules) -> Rank {
        arrival.ranked(arrival.h, rules.ties)
    }

    #[inline]
    fn judge(g: Cost, known: Known, _: &Rules) -> Verdict {
        match Verdict::by_cost(g, known, false) {
            Verdict::Improve => Verdict::Reroute,
            verdict => verdict,
        }
    }
}
