//! Weighted A* (Pohl, 1970): the node with the lowest f = g + w × h.
//!
//! With a consistent h its path costs at most w times the cheapest, even without reopening
//! (Likhachev, Gordon and Thrun, 2003), so by default it does not reopen.

use crate::frontier::Buckets;
use crate::procedure::ENDLESS;
use crate::strategy::{Arrival, Strategy};
use crate::{
    Algorithm, Cost, Family, Guarantee, Known, Method, Numbers, Pseudocode, Rank, Rules, Setting,
    Verdict,
};

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "weighted-astar",
    name: "Weighted A*",
    summary: "Multiplies h by w. It is quicker, and its path costs at most w times the cheapest.",
    family: Family::Basic,
    numbers: Numbers::WeightedSum,
    guarantee: Guarantee::WithinWeight,
    needs: &[],
    knobs: &[Setting::Estimate, Setting::Weight, Setting::Ties, Setting::GoalTest],
    keeps_closed: true,
    reopens: Some(false),
    order: "lowest f first",
    method: Method::Shared {
        why_taken: "It has the lowest f on the frontier: {sum}.",
        pseudocode: Pseudocode {
            take: "remove the {node} with the lowest f = g + w × h",
            if_new: "if it is new, set its g and add it",
            if_known: Some("if this path is cheaper, lower its g"),
        },
    },
};

pub(super) struct WeightedAStar;

impl Strategy for WeightedAStar {
    type Frontier = Buckets;
    const USES_ESTIMATE: bool = true;
    const TAKES_ONLY_CHEAPER: bool = true;
    // Counting f in hundredths keeps w × h exact.
    const PRIORITY_SCALE: u64 = 100;

    #[inline]
    fn rank(arrival: Arrival, rules: &Rules) -> Rank {
        let weight = rules.weight.hundredths();
        let f = match arrival.h >= ENDLESS && weight > 0 {
            true => u64::MAX,
            false => Self::PRIORITY_SCALE * arrival.g + weight * arrival.h,
        };
        arrival.ranked(f, rules.ties)
    }

    #[inline]
    fn judge(g: Cost, known: Known, rules: &Rules) -> Verdict {
        Verdict::by_cost(g, known, ALGORITHM.reopens_under(rules))
    }
}
