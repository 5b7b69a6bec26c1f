//! A* (Hart, Nilsson and Raphael, 1968): the node with the lowest f = g + h.
//!
//! Its path is the cheapest if h never overestimates. If h is also consistent, no node is
//! taken twice; if not, the promise needs reopening.

use crate::frontier::Buckets;
use crate::procedure::ENDLESS;
use crate::strategy::{Arrival, Strategy};
use crate::{
    Algorithm, Cost, Family, Guarantee, Knob, Known, Method, Numbers, Pseudocode, Rank, Rules,
    Verdict,
};

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "astar",
    name: "A*",
    summary: "Adds the cost so far to an estimate of the rest: cheapest, with less work.",
    family: Family::Basic,
    numbers: Numbers::Sum,
    guarantee: Guarantee::Cheapest,
    needs: &[],
    knobs: &[Knob::Estimate, Knob::Ties, Knob::GoalTest, Knob::Robot],
    keeps_closed: true,
    reopens: Some(true),
    order: "lowest f first",
    method: Method::Shared {
        why_taken: "no open {node} has a lower f than its {sum}.",
        pseudocode: Pseudocode {
            take: "take and close the lowest f = g + h",
            if_new: "if it is new, set g and open it",
            if_known: Some("if this way is cheaper, lower its g"),
        },
    },
};

pub(super) struct AStar;

impl Strategy for AStar {
    type Frontier = Buckets;
    const USES_ESTIMATE: bool = true;
    const TAKES_ONLY_CHEAPER: bool = true;

    #[inline]
    fn rank(arrival: Arrival, rules: &Rules) -> Rank {
        let f = (arrival.g + arrival.h).min(ENDLESS);
        arrival.ranked(f, rules.ties)
    }

    #[inline]
    fn judge(g: Cost, known: Known, rules: &Rules) -> Verdict {
        Verdict::by_cost(g, known, ALGORITHM.reopens_under(rules))
    }
}
