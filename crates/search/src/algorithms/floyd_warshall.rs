//! Floyd-Warshall (Floyd, 1962; Warshall, 1962): the distance between every two nodes.
//!
//! After each pivot, an entry is the cheapest path whose inner nodes have all been pivots. The
//! nodes of the map show the start's row of the matrix.

use std::sync::Arc;

use super::bellman_ford::DISTANCE;
use crate::edge_list::{Move, UNREACHED};
use crate::procedure::Term::{Count, G, Node, Total};
use crate::procedure::{
    Board, Front, Key, Matrix, Narrator, Procedure, Script, Shape, StepReport, Task, Tone,
};
use crate::{
    Algorithm, Cycle, EdgeList, Family, Guarantee, Method, NodeId, Numbers, Path, Status, Tabular,
};

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "floyd-warshall",
    name: "Floyd-Warshall",
    summary: "Finds the distance between every two nodes, in a matrix.",
    family: Family::Further,
    numbers: Numbers::Own(&[DISTANCE]),
    guarantee: Guarantee::Cheapest,
    needs: &[],
    knobs: &[],
    keeps_closed: true,
    reopens: None,
    order: "each pivot in turn",
    method: Method::own(|task, board| Tabular::FloydWarshall.start_by_id(task, board)),
};

const SCRIPT: Script = Script {
    plan: "The matrix begins with the cost of each edge. Each step takes one {node} as the pivot, and lets paths go through it.",
    lines: &[
        (0, "fill the matrix D with the edges’ costs"),
        (0, "for each pivot k:"),
        (1, "for each row i and each column j:"),
        (2, "if D[i, k] + D[k, j] is less than D[i, j]:"),
        (3, "put that sum in D[i, j]"),
        (1, "if any D[i, i] is below 0:"),
        (2, "report a negative cycle"),
        (0, "all distances are final"),
    ],
    keys: &[
        Key { name: "Through the pivot", shape: Shape::Band, tone: Tone::Accent },
        Key { name: "Known before", shape: Shape::Band, tone: Tone::Good },
    ],
    part: "entry",
    shades_visits: false,
    is_from_goal: false,
};

#[derive(Clone)]
struct FloydWarshall {
    graph: Arc<EdgeList>,
    matrix: Arc<Matrix>,
}

pub(crate) fn start(graph: Arc<EdgeList>, task: &Task, board: &mut Board) -> Box<dyn Procedure> {
    let matrix = Arc::new(Matrix::of_edges(graph.clone()));
    let search = FloydWarshall { graph, matrix };
    search.show_matrix(task, &mut board.forward, search.matrix.clone());
    Box::new(search)
}

impl FloydWarshall {
    /// Puts `now` on the board, and gives each node its entry in the start's row.
    fn show_matrix(&self, task: &Task, front: &mut Front, now: Arc<Matrix>) {
        for &node in &self.graph.nodes {
            let index = now.index(task.start, node);
            let parent = if now.distances[index] == UNREACHED { node } else { now.parents[index] };
            let way = self.graph.way(now.distances[index], parent);
            if front.way(node).is_none() { front.keep(node, way) } else { front.amend(node, way) }
        }
        front.own_workings().matrices = Some([self.matrix.clone(), now]);
    }

    fn tell_of_entry<'a>(
        &self,
        report: &'a mut StepReport,
        [from, pivot, to]: [NodeId; 3],
    ) -> &'a mut StepReport {
        let entries = [[from, pivot], [pivot, to], [from, to]];
        let [there, on, known] = entries.map(|[from, to]| self.matrix.distance(from, to));
        let old = G(self.graph.g(known.unwrap_or(UNREACHED)));
        let Some((there, on)) = there.zip(on) else {
            return report
                .headline("From {} to {}, the entry stays {}.", &[Node(from), Node(to), old])
                .detail(
                    "No path is known from {} to {}, so the pivot cannot help.",
                    &entries[usize::from(there.is_some())].map(Node),
                )
                .ran(&[2, 3]);
        };
        let sum = Total(self.graph.g(there), on as u64);
        match known.is_none_or(|known| there + on < known) {
            true => report
                .headline(
                    "From {} to {}, the entry falls from {} to {}.",
                    &[Node(from), Node(to), old, G(self.graph.g(there + on))],
                )
                .detail("The path through {} is cheaper. It costs {}.", &[Node(pivot), sum])
                .ran(&[2, 3, 4]),
            false => report
                .headline("From {} to {}, the entry stays {}.", &[Node(from), Node(to), old])
                .detail("The path through {} is no cheaper. It costs {}.", &[Node(pivot), sum])
                .ran(&[2, 3]),
        }
    }

    /// The negative cycle in the walk from `node` to the pivot and back. Its other cycles are left out.
    fn cycle_through(&self, node: NodeId, pivot: NodeId) -> Option<Cycle> {
        let mut walk = self.matrix.path(node, pivot);
        walk.extend(self.matrix.path(pivot, node).into_iter().skip(usize::from(node != pivot)));
        let mut moves: Vec<Move> = Vec::new();
        for pair in walk.windows(2) {
            let joining = self.graph.leaving(pair[0]).iter().filter(|it| it.to == pair[1]);
            moves.extend(joining.min_by_key(|it| it.cost));
            let Some(first) = moves.iter().position(|it| it.from == pair[1]) else { continue };
            let cycle = self.graph.cycle(moves.split_off(first));
            if cycle.sum() < 0 {
                return Some(cycle);
            }
        }
        None
    }

    /// Lowers the entries on the diagonal, and returns a node whose entry is negative, with its cycle.
    fn check_diagonal(&self, next: &mut Matrix, pivot: NodeId) -> Option<(NodeId, Cycle)> {
        let mut found = None;
        for &node in &self.graph.nodes {
            let legs = self.matrix.distance(node, pivot).zip(self.matrix.distance(pivot, node));
            let (round, own) =
                (legs.map_or(0, |(there, back)| there + back), next.index(node, node));
            // A negative self-loop is there from the beginning.
            let through = if next.distances[own] < 0 { node } else { pivot };
            next.distances[own] = next.distances[own].min(if node == pivot { 0 } else { round });
            if next.distances[own] < 0 && found.is_none() {
                found = self.cycle_through(node, through).map(|cycle| (node, cycle));
            }
        }
        found
    }
}

impl Procedure for FloydWarshall {
    fn script(&self) -> &'static Script {
        &SCRIPT
    }

    fn step(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) -> Status {
        let (nodes, k) = (&self.graph.nodes, board.step() as usize - 1);
        let (size, pivot, mut next) = (nodes.len(), nodes[k], Matrix::clone(&self.matrix));
        self.show_matrix(task, &mut board.forward, self.matrix.clone());
        board.forward.close(pivot, board.forward.entry(pivot).way);
        narrator.begin(board, |report| {
            report
                .headline("The pivot is {}. Paths may now go through it.", &[Node(pivot)])
                .ran(&[1])
        });
        let (mut lowered, is_heard) = (0, narrator.is_heard());
        for i in (0..size).filter(|&i| i != k) {
            let there = next.distances[i * size + k];
            for j in (0..size).filter(|&j| j != k && j != i) {
                let on = next.distances[k * size + j];
                if there != UNREACHED
                    && on != UNREACHED
                    && there + on < next.distances[i * size + j]
                {
                    next.distances[i * size + j] = there + on;
                    next.parents[i * size + j] = next.parents[k * size + j];
                    lowered += 1;
                }
                if is_heard && narrator.stops_at_next_part() {
                    self.show_matrix(task, &mut board.forward, next.clone().into());
                    board.forward.own_workings().entry = Some([nodes[i], nodes[j]]);
                    narrator.part(board, nodes[j], "", |report| {
                        self.tell_of_entry(report, [nodes[i], pivot, nodes[j]])
                    });
                }
            }
        }
        let negative = self.check_diagonal(&mut next, pivot);
        let next = Arc::new(next);
        self.show_matrix(task, &mut board.forward, next.clone());
        self.matrix = next;
        narrator.tell(|report| match (&negative, lowered) {
            (Some((node, _)), _) => report
                .detail("The entry from {} back to itself is below 0.", &[Node(*node)])
                .ran(&[5, 6]),
            (_, 0) => report.detail("That makes no path cheaper.", &[]).ran(&[2, 3]),
            (_, 1) => report.detail("That makes one entry fall.", &[]).ran(&[2, 3, 4]),
            _ => report.detail("That makes {} entries fall.", &[Count(lowered)]).ran(&[2, 3, 4]),
        });
        let workings = board.forward.own_workings();
        workings.work += ((size - 1) * size.saturating_sub(2)) as u64;
        workings.cycle = negative.map(|(_, cycle)| cycle);
        match workings.cycle {
            Some(_) => Status::NoPath,
            None if k + 1 < size => Status::Searching,
            None => task.ending(&board.forward),
        }
    }

    fn path(&self, task: &Task, board: &Board) -> Path {
        task.labelled_path(&board.forward)
    }
}
