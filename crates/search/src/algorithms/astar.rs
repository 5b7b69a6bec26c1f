//! A* (Hart, Nilsson and Raphael, 1968): the node with the lowest f = g + h.
//!
//! Its path is the cheapest if h never overestimates. If h is also consistent, no node is
//! taken twice; if not, the promise needs reopening.
//!
//! BFS, DFS, Dijkstra and the other best-first searches run this same loop. They differ only in
//! which node is lowest, and in which ways they accept.

use crate::best_first::BestFirst;
use crate::frontier::Buckets;
use crate::procedure::ENDLESS;
use crate::strategy::{Arrival, Strategy};
use crate::{
    Algorithm, Cost, Family, Guarantee, Known, Method, Numbers, Pseudocode, Rank, Rules, Setting,
    Status, Verdict,
};

/// Searches until it is done, or until the caller has had all the steps that it asked for.
#[inline(always)]
#[rustfmt::skip]
pub(crate) fn run(search: &mut impl BestFirst) -> Status {
    // while the frontier is not empty:
    while search.has_open_nodes() {
        // remove the node with the lowest f = g + h
        let Some((node, g)) = search.take_lowest_unless_paused() else { return Status::Searching };
        // if it is the goal, stop
        if search.is_goal(node) { return Status::Found; }
        // for each of its neighbours:
        search.for_each_neighbour(node, g, |search, way| {
            let verdict = search.judge(way);
            match verdict {
                // if it is new, set its g and add it
                Verdict::Open => search.open(way.to),
                // if this path is cheaper, lower its g
                Verdict::Improve | Verdict::Reroute | Verdict::Promote => {}
                // and reopen it if it was expanded
                Verdict::Reopen => search.reopen(way.to),
                // otherwise skip it
                _ => return search.skip(way, verdict),
            }
            search.set_g_and_parent(way, verdict);
        });
        if search.stops_at_open_goal() { return Status::Found; }
    }
    // there is no path
    Status::NoPath
}

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "astar",
    name: "A*",
    summary: "Adds a heuristic to the cost so far, and finds the cheapest path with less work.",
    family: Family::Basic,
    numbers: Numbers::Sum,
    guarantee: Guarantee::Cheapest,
    needs: &[],
    knobs: &[Setting::Estimate, Setting::Ties, Setting::GoalTest, Setting::Robot],
    keeps_closed: true,
    reopens: Some(true),
    order: "lowest f first",
    method: Method::Shared {
        why_taken: "It has the lowest f on the frontier: {sum}.",
        pseudocode: Pseudocode {
            take: "remove the {node} with the lowest f = g + h",
            if_new: "if it is new, set its g and add it",
            if_known: Some("if this path is cheaper, lower its g"),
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
