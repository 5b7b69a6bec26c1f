//! Shortest paths in a directed acyclic graph: relax each node's edges, in topological order.
//!
//! Every edge into a node comes from an earlier one, so its distance is final at its turn.

use std::sync::Arc;

use super::bellman_ford::{DISTANCE, tell_of_relaxing};
use crate::edge_list::UNREACHED;
use crate::procedure::Term::{G, Node};
use crate::procedure::{Board, ENDLESS, Front, Narrator, Procedure, Script, Task, Way};
use crate::{
    Algorithm, Column, EdgeList, Family, Guarantee, Method, NodeId, Numbers, Path, Status, Tabular,
    signed,
};

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "dag",
    name: "DAG shortest paths",
    summary: "Relaxes each edge once, in topological order. It needs a graph with no cycle.",
    family: Family::Further,
    numbers: Numbers::Own(&[
        Column { slot: "h", name: "turn", meaning: "place in the topological order" },
        DISTANCE,
    ]),
    guarantee: Guarantee::Cheapest,
    needs: &[],
    knobs: &[],
    keeps_closed: true,
    reopens: None,
    order: "topological order",
    method: Method::own(|task, board| Tabular::Dag.start_by_id(task, board)),
};

const SCRIPT: Script = Script {
    plan: "Every edge leads to a later {node} in that order. Each step relaxes the edges that leave one {node}.",
    lines: &[
        (0, "sort the {node}s in topological order"),
        (0, "for each {node} u, in that order:"),
        (1, "for each edge u → v:"),
        (2, "if u’s distance + the cost is less than v’s:"),
        (3, "lower v’s distance, with u before it"),
        (0, "all distances are final"),
    ],
    keys: &[],
    part: "edge",
    shades_visits: false,
    is_from_goal: false,
};

#[derive(Clone)]
struct Dag {
    graph: Arc<EdgeList>,
    order: Arc<[NodeId]>,
}

pub(crate) fn start(graph: Arc<EdgeList>, task: &Task, board: &mut Board) -> Box<dyn Procedure> {
    let order: Arc<[NodeId]> = graph.topological_order().unwrap_or_default().into();
    if order.is_empty() {
        board.give_up("DAG shortest paths needs a graph with no cycle.");
    }
    for (turn, &node) in (1..).zip(order.iter()) {
        let way = Way { h: turn * task.map.one(), ..graph.way(UNREACHED, node) };
        match node == task.start {
            true => board.forward.lower(node, Way { g: graph.g(0), ..way }, way.h),
            false => board.forward.keep(node, way),
        }
    }
    board.forward.own_workings().order = Some(order.clone());
    Box::new(Dag { graph, order })
}

fn distance(front: &Front, node: NodeId) -> i64 {
    Some(front.g(node)).filter(|&g| g < ENDLESS).map_or(UNREACHED, signed)
}

impl Procedure for Dag {
    fn script(&self) -> &'static Script {
        &SCRIPT
    }

    fn step(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) -> Status {
        let (graph, node) = (&*self.graph, self.order[board.step() as usize - 1]);
        let way = board.forward.entry(node).way;
        board.forward.close(node, way);
        narrator.begin(board, |report| {
            let words = match way.g {
                ENDLESS => "{} is next in topological order. No path from the start leads to it, so it stays at {}.",
                _ => "{} is next in topological order, so its distance is final: {}.",
            };
            report.headline(words, &[Node(node), G(way.g)]).ran(&[1])
        });
        for &it in graph.leaving(node) {
            let front = &mut board.forward;
            let known = [node, it.to].map(|node| distance(front, node));
            let is_cheaper = known[0] != UNREACHED && known[0] + it.cost < known[1];
            if is_cheaper {
                let turn = front.entry(it.to).way.h;
                front.lower(it.to, Way { h: turn, ..graph.way(known[0] + it.cost, node) }, turn);
            }
            let workings = front.own_workings();
            (workings.edge, workings.work) = (Some(it.edge), workings.work + 1);
            let (group, lines): (_, &[usize]) = match is_cheaper {
                true => ("Relaxing its edges makes the distance fall at {}.", &[2, 3, 4]),
                false => ("", &[2, 3]),
            };
            narrator.part(board, it.to, group, |report| {
                tell_of_relaxing(report, graph, it, known).ran(lines)
            });
        }
        narrator.sum_up(match graph.leaving(node) {
            [] => "No edge leaves it.",
            _ => "Relaxing its edges changes nothing.",
        });
        let is_last = board.step() as usize == self.order.len();
        if is_last { task.ending(&board.forward) } else { Status::Searching }
    }

    fn path(&self, task: &Task, board: &Board) -> Path {
        task.labelled_path(&board.forward)
    }
}
