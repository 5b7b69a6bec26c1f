//! Bellman-Ford (Ford, 1956; Bellman, 1958): relax every edge, pass after pass.
//!
//! After pass k, no path of at most k edges is cheaper than a node's distance. A cheapest path has
//! fewer edges than there are nodes, so a distance that can still fall then proves a negative cycle.

use std::sync::Arc;

use crate::edge_list::{Move, UNREACHED};
use crate::procedure::Term::{Count, G, Node, Total};
use crate::procedure::{Board, Key, Narrator, Procedure, Script, Shape, StepReport, Task, Tone};
use crate::signed::SIGNED_RANGE;
use crate::{
    Algorithm, Column, Cycle, EdgeList, Family, Guarantee, Method, NodeId, Numbers, Path, Status,
    Tabular,
};

pub(super) const DISTANCE: Column = Column { meaning: "distance from the start", ..Column::G };

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "bellman-ford",
    name: "Bellman-Ford",
    summary: "Relaxes every edge, pass after pass. It takes negative costs.",
    family: Family::Further,
    numbers: Numbers::Own(&[DISTANCE]),
    guarantee: Guarantee::Cheapest,
    needs: &[],
    knobs: &[],
    keeps_closed: true,
    reopens: None,
    order: "as they were lowered",
    method: Method::own(|task, board| Tabular::BellmanFord.start_by_id(task, board)),
};

const NEGATIVE_CYCLE: Key = Key { name: "Negative cycle", shape: Shape::Band, tone: Tone::Bad };

const SCRIPT: Script = Script {
    plan: "The start has distance 0, and every other {node} has ∞. Each step is one pass, which relaxes every edge in the listed order.",
    lines: &[
        (0, "give the start 0, and all others ∞"),
        (0, "repeat, once less than there are {node}s:"),
        (1, "for each edge u → v, in order:"),
        (2, "if u’s distance + the cost is less than v’s:"),
        (3, "lower v’s distance, with u before it"),
        (1, "if nothing changed, stop early"),
        (0, "if an edge could still lower a distance:"),
        (1, "report a negative cycle"),
        (0, "all distances are final"),
    ],
    keys: &[NEGATIVE_CYCLE],
    part: "edge",
    shades_visits: false,
    is_from_goal: false,
};

/// Only a negative cycle takes a distance this low, and more passes would overflow.
const LOWEST: i64 = -(SIGNED_RANGE as i64) / 2;

#[derive(Clone)]
struct BellmanFord {
    graph: Arc<EdgeList>,
    distances: Vec<i64>,
    /// The place among the graph's moves of the one that gave each node its distance.
    arrivals: Vec<u32>,
    is_delayed: bool,
}

pub(crate) fn start(
    graph: Arc<EdgeList>,
    is_delayed: bool,
    task: &Task,
    board: &mut Board,
) -> Box<dyn Procedure> {
    let mut distances = vec![UNREACHED; graph.nodes.len()];
    distances[task.start as usize] = 0;
    board.forward.lower(task.start, graph.way(0, task.start), 0);
    Box::new(BellmanFord { arrivals: vec![0; distances.len()], distances, graph, is_delayed })
}

/// The sentence of one relaxation. `known` has the distances of its two ends before it.
pub(super) fn tell_of_relaxing<'a>(
    report: &'a mut StepReport,
    graph: &EdgeList,
    Move { from, to, cost, .. }: Move,
    known: [i64; 2],
) -> &'a mut StepReport {
    let ([from, to], old) = ([from, to].map(Node), G(graph.g(known[1])));
    if known[0] == UNREACHED {
        return report
            .headline("Relaxing {} → {} changes nothing.", &[from.clone(), to])
            .detail("{} offers no path yet.", &[from]);
    }
    let sum = Total(graph.g(known[0]), cost as u64);
    match known[0] + cost < known[1] {
        true => report
            .headline(
                "Relaxing {} → {} takes {} from {} down to {}.",
                &[from.clone(), to.clone(), to.clone(), old, sum],
            )
            .detail("The cheapest path to {} so far now comes from {}.", &[to, from]),
        false => report
            .headline("Relaxing {} → {} changes nothing.", &[from, to.clone()])
            .detail("This path costs {}, and {} already has {}.", &[sum, to, old]),
    }
}

impl BellmanFord {
    /// Going back from `node` ends in a cycle, and every cycle of arrivals is negative.
    fn cycle_before(&self, node: NodeId) -> Cycle {
        let arrival = |node: NodeId| self.graph.moves[self.arrivals[node as usize] as usize];
        let inside = self.distances.iter().fold(node, |node, _| arrival(node).from);
        let earlier = |it: &Move| (it.from != inside).then(|| arrival(it.from));
        let mut moves: Vec<Move> = std::iter::successors(Some(arrival(inside)), earlier).collect();
        moves.reverse();
        self.graph.cycle(moves)
    }

    fn report_cycle(
        &mut self,
        board: &mut Board,
        narrator: &mut Narrator,
        place: u32,
        known: [i64; 2],
    ) {
        let (graph, it) = (&self.graph, self.graph.moves[place as usize]);
        self.arrivals[it.to as usize] = place;
        board.forward.own_workings().cycle = Some(self.cycle_before(it.to));
        let [from, to] = [it.from, it.to].map(Node);
        let terms =
            [from, to.clone(), to, G(graph.g(known[1])), Total(graph.g(known[0]), it.cost as u64)];
        narrator.tell(|report| {
            report.lines = vec![6, 7];
            report.headline(
                "The check fails: {} → {} could still take {} from {} down to {}.",
                &terms,
            )
        });
    }

    fn sum_up(&self, board: &Board, narrator: &mut Narrator, is_check: bool) {
        let pass = Count(board.step().into());
        narrator.tell(|report| {
            let lowered: Vec<NodeId> =
                board.forward.open_list(usize::MAX).iter().map(|it| it.0).collect();
            match (lowered.is_empty(), is_check) {
                (_, true) => {
                    report.headline("The check passes: no edge can lower a distance.", &[])
                }
                (true, _) => report
                    .headline("Pass {} changes nothing.", &[pass])
                    .detail(
                        "Another pass would do just the same, so Bellman-Ford stops early.",
                        &[],
                    )
                    .ran(&[3, 5]),
                (false, _) => report.about("The distance falls at {}.", &lowered).ran(&[3, 4]),
            }
        });
    }
}

impl Procedure for BellmanFord {
    fn script(&self) -> &'static Script {
        &SCRIPT
    }

    fn step(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) -> Status {
        let (graph, pass) = (self.graph.clone(), u64::from(board.step()));
        let is_check = pass >= graph.nodes.len() as u64;
        board.forward.settle_all();
        narrator.begin(board, |report| match is_check {
            true => report
                .headline(
                    "The passes are over. One more look at each edge checks for a negative cycle.",
                    &[],
                )
                .ran(&[6]),
            false => report
                .headline("Pass {} relaxes every edge, in the listed order.", &[Count(pass)])
                .ran(&[1, 2]),
        });
        let (is_heard, work) = (narrator.is_heard(), board.forward.own_workings().work);
        let earlier = if self.is_delayed { self.distances.clone() } else { Vec::new() };
        for (place, &it) in (0..).zip(&graph.moves) {
            let offered = if self.is_delayed { &earlier } else { &self.distances };
            let known = [offered[it.from as usize], self.distances[it.to as usize]];
            let is_cheaper = known[0] != UNREACHED && known[0] + it.cost < known[1];
            if is_cheaper && (is_check || known[0] < LOWEST) {
                board.forward.own_workings().work = work + u64::from(place) + 1;
                // The last part of a search says how it ends.
                narrator.part(board, it.to, "", |report| report);
                self.report_cycle(board, narrator, place, known);
                return Status::NoPath;
            }
            if is_cheaper {
                self.distances[it.to as usize] = known[0] + it.cost;
                self.arrivals[it.to as usize] = place;
                board.forward.lower(it.to, graph.way(known[0] + it.cost, it.from), place.into());
            }
            if is_heard && narrator.stops_at_next_part() {
                let workings = board.forward.own_workings();
                (workings.edge, workings.work) = (Some(it.edge), work + u64::from(place) + 1);
                let lines: &[usize] = if is_check {
                    &[6]
                } else if is_cheaper {
                    &[2, 3, 4]
                } else {
                    &[2, 3]
                };
                narrator.part(board, it.to, "", |report| {
                    tell_of_relaxing(report, &graph, it, known).ran(lines);
                    match it.from != it.to && known[0] != self.distances[it.from as usize] {
                        true => report.detail(
                            "The new distance of {} counts only from the next pass on.",
                            &[Node(it.from)],
                        ),
                        false => report,
                    }
                });
            }
        }
        board.forward.own_workings().work = work + graph.moves.len() as u64;
        self.sum_up(board, narrator, is_check);
        if board.open_count() > 0 { Status::Searching } else { task.ending(&board.forward) }
    }

    fn path(&self, task: &Task, board: &Board) -> Path {
        task.labelled_path(&board.forward)
    }
}
