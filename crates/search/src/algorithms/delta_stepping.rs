//! Δ-stepping (Meyer and Sanders, 2003): Dijkstra with buckets of width Δ, each relaxed all at once.
//!
//! Every offer of a round is made from the g values before it, so the native build shares the
//! nodes of a wide round among its threads. One thread then writes the best offers down.

use crate::procedure::Term::{Count, Counted, F, Nodes};
use crate::procedure::{
    Board, Key, Narrator, Procedure, Script, Shape, Standing, StepReport, Task, Tone, Way,
};
use crate::threads::gather;
use crate::{Algorithm, Cost, Family, Guarantee, Method, NodeId, Numbers, Setting, Status};

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "delta-stepping",
    name: "Δ-stepping",
    summary: "Expands a whole bucket of nodes at once, so that it can search in parallel.",
    family: Family::Further,
    numbers: Numbers::Cost,
    guarantee: Guarantee::Cheapest,
    needs: &[],
    knobs: &[Setting::Delta],
    keeps_closed: true,
    reopens: None,
    order: "a whole bucket at once, lowest first",
    method: Method::own(|task, board| {
        board.forward.expect_priorities_within(task.map, 2);
        board.forward.open(task.start, Way::summed(0, 0, task.start));
        Box::new(DeltaStepping {
            delta: delta(task),
            low: 0,
            heavy: Vec::new(),
            taken: 0,
            widest: 0,
        })
    }),
};

const ROUND: Key = Key { name: "This round", shape: Shape::Ring, tone: Tone::Accent };

const SCRIPT: Script = Script {
    plan: "The frontier is sorted into buckets by g. In each step, all the {node}s of the lowest bucket are expanded at once, as if each had a processor.",
    lines: &[
        (0, "put the start in the first bucket"),
        (0, "for the lowest bucket that has any:"),
        (1, "while it has any, expand them all at once:"),
        (2, "offer their light moves, of at most Δ"),
        (2, "put each improved {node} in its bucket"),
        (1, "if the goal was among them, stop"),
        (1, "offer all their heavy moves at once"),
        (0, "there is no path"),
    ],
    keys: &[ROUND],
    part: "",
    shades_visits: false,
    is_from_goal: false,
};

/// How many nodes' moves decide the usual Δ.
const SAMPLE: usize = 1000;

/// Unless one is given: the least of 1, 2, 5, 10, 20… millionths that is not below the mean cost
/// of a move.
fn delta(task: &Task) -> Cost {
    let cost =
        |millionths: u64| (u128::from(millionths) * u128::from(task.map.one()) / 1_000_000) as Cost;
    let usual = || {
        let (mut sum, mut count) = (0u128, 0);
        for node in (0..task.map.size()).step_by(task.map.size().div_ceil(SAMPLE)) {
            task.neighbours(node as NodeId, |_, cost| {
                (sum, count) = (sum + u128::from(cost), count + 1)
            });
        }
        let mut round =
            (0..19).flat_map(|power| [1, 2, 5].map(|digit| cost(digit * 10u64.pow(power))));
        round.find(|&delta| u128::from(delta) * count >= sum).filter(|_| sum > 0)
    };
    task.rules.delta.map(cost).or_else(usual).unwrap_or(task.map.one()).max(1)
}

/// What comes of looking at a node's moves. Sorted, the best offer to each node is its first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Finding {
    /// To a node: a g, and the parent that gives it.
    Offer(NodeId, Cost, NodeId),
    /// This node has heavy moves.
    Heavy(NodeId),
}

#[derive(Clone)]
struct DeltaStepping {
    delta: Cost,
    /// Where the bucket in hand begins.
    low: Cost,
    /// The nodes taken from it whose heavy moves are still to be offered.
    heavy: Vec<NodeId>,
    taken: u64,
    widest: u64,
}

impl DeltaStepping {
    fn is_in_bucket(&self, board: &mut Board) -> bool {
        board.forward.peek().is_some_and(|next| next.priority < self.low + self.delta)
    }

    /// Offers the light moves of `nodes`, or their heavy ones.
    fn relax(
        &mut self,
        task: &Task,
        board: &mut Board,
        narrator: &mut Narrator,
        nodes: &[NodeId],
        is_light: bool,
    ) {
        let (front, delta) = (&board.forward, self.delta);
        let found = gather(nodes, |&node, found| {
            let (g, mut has_heavy) = (front.g(node), false);
            task.neighbours(node, |to, cost| {
                has_heavy |= cost > delta;
                if (cost <= delta) == is_light && g + cost < front.g(to) {
                    found.push(Finding::Offer(to, g + cost, node));
                }
            });
            found.extend((is_light && has_heavy).then_some(Finding::Heavy(node)));
        });
        let mut offers = Vec::new();
        for finding in found {
            match finding {
                Finding::Offer(to, g, parent) => offers.push((to, g, parent)),
                Finding::Heavy(node) => self.heavy.push(node),
            }
        }
        offers.dedup_by_key(|&mut (to, ..)| to);
        narrator.tell(|report| {
            let those = |standing| -> Vec<NodeId> {
                offers
                    .iter()
                    .map(|offer| offer.0)
                    .filter(|&to| board.forward.standing(to) == standing)
                    .collect()
            };
            report.about("This adds {} to the frontier.", &those(Standing::Unseen));
            report.about("It lowers the g of {}.", &those(Standing::Open));
            report.about(
                "A cheaper path puts {} back in the bucket, to be expanded again.",
                &those(Standing::Closed),
            );
            if offers.is_empty() {
                report.detail("No new path is cheaper than the one that is known.", &[]);
            }
            report.mark(ROUND, nodes.iter().copied())
        });
        for (to, g, parent) in offers {
            board.forward.open(to, Way::summed(g, 0, parent));
        }
    }
}

impl Procedure for DeltaStepping {
    fn script(&self) -> &'static Script {
        &SCRIPT
    }

    fn step(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) -> Status {
        if !self.is_in_bucket(board) && !self.heavy.is_empty() {
            let mut nodes = std::mem::take(&mut self.heavy);
            nodes.sort_unstable();
            nodes.dedup();
            narrator.tell(|report| {
                let words = "The bucket is empty for good, so the heavy moves of {}, which cost over {}, are offered.";
                report.headline(words, &[Nodes(nodes.clone()), F(self.delta)]).ran(&[6])
            });
            self.relax(task, board, narrator, &nodes, false);
        } else {
            let Some(next) = board.forward.peek() else { return Status::NoPath };
            self.low = next.priority - next.priority % self.delta;
            let mut nodes = Vec::new();
            while self.is_in_bucket(board) {
                nodes.extend(board.forward.take().map(|(node, _)| node));
            }
            let count = nodes.len() as u64;
            (self.taken, self.widest) = (self.taken + count, self.widest.max(count));
            narrator.tell(|report| {
                let terms = [Counted(count, "{node}"), F(self.low), F(self.low + self.delta)];
                report
                    .headline(
                        "It expands the whole bucket, {}: all with a g from {} to below {}.",
                        &terms,
                    )
                    .ran(&[2, 3, 4])
            });
            self.relax(task, board, narrator, &nodes, true);
        }

        if board.forward.standing(task.goal) == Standing::Closed && !self.is_in_bucket(board) {
            let words = "The goal was in this bucket, which is now empty, so its g is final.";
            narrator.tell(|report| report.detail(words, &[]).ran(&[5]));
            Status::Found
        } else if board.open_count() == 0 && self.heavy.is_empty() {
            Status::NoPath
        } else {
            Status::Searching
        }
    }

    fn cost_so_far(&self) -> Option<Cost> {
        Some(self.low)
    }

    fn show(&self, _: &Task, _: &Board, report: &mut StepReport) {
        report.bucket = Some(self.delta);
        report
            .gauge("Bucket from", F(self.low))
            .gauge("Δ", F(self.delta))
            .gauge("Expanded", Count(self.taken));
        report.gauge("Most at once", Count(self.widest));
    }
}
