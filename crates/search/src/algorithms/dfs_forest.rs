//! The depth-first forest (Tarjan, 1972), with the times and the kinds of edge of Cormen et al.
//!
//! Each step discovers a node or finishes one, so the number of a step is its time.

use std::sync::Arc;

use crate::edge_list::Move;
use crate::procedure::Term::{Count, Node};
use crate::procedure::{
    Board, ENDLESS, EdgeKind, Front, Narrator, Procedure, Script, Standing, Table, Task, Way,
};
use crate::{
    Algorithm, Column, EdgeList, Family, Guarantee, Method, NodeId, Numbers, Status, Tabular,
};

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "dfs-forest",
    name: "DFS forest",
    summary: "Depth-first search of the whole graph, with times and the four kinds of edge.",
    family: Family::Further,
    numbers: Numbers::Own(&[
        Column { slot: "g", name: "d", meaning: "discovery time" },
        Column { slot: "h", name: "f", meaning: "finish time" },
    ]),
    guarantee: Guarantee::AnyPath,
    needs: &[],
    knobs: &[],
    keeps_closed: true,
    reopens: None,
    order: "newest first",
    method: Method::own(|task, board| Tabular::DfsForest.start_by_id(task, board)),
};

const SCRIPT: Script = Script {
    plan: "Each step discovers a {node} or finishes one, and the time goes up by 1. The first tree grows from the start.",
    lines: &[
        (0, "for each {node} u that is not discovered:"),
        (1, "visit(u)"),
        (0, "visit(u):"),
        (1, "discover u, and note the time"),
        (1, "for each edge u → v:"),
        (2, "if v is not discovered, visit(v)"),
        (2, "otherwise note the kind of the edge"),
        (1, "finish u, and note the time"),
        (0, "the forest is complete"),
    ],
    keys: &[],
    part: "edge",
    shades_visits: false,
    is_from_goal: false,
};

#[derive(Clone)]
struct Forest {
    graph: Arc<EdgeList>,
    /// The nodes that are discovered and not finished, each with how many of its moves were looked at.
    stack: Vec<(NodeId, usize)>,
    /// How many nodes, in the order of names, are known to be no root of a later tree.
    passed: usize,
    unit: u64,
}

pub(crate) fn start(graph: Arc<EdgeList>, task: &Task, board: &mut Board) -> Box<dyn Procedure> {
    board.forward.own_workings().kinds = Some(Table::default());
    Box::new(Forest { graph, stack: Vec::new(), passed: 0, unit: task.map.one() })
}

/// The kind of a move, why it has that, and the sentence for all such moves of a step.
fn classify(front: &Front, it: Move) -> (EdgeKind, &'static str, &'static str) {
    match front.standing(it.to) {
        Standing::Unseen => (EdgeKind::Tree, "", ""),
        Standing::Open => (
            EdgeKind::Back,
            "{} → {} is a back edge, because {} is not finished yet.",
            "A back edge leads to {}, and closes a cycle.",
        ),
        _ if front.g(it.from) < front.g(it.to) => (
            EdgeKind::Forward,
            "{} → {} is a forward edge, because {} was discovered later and is finished.",
            "A forward edge leads to {}.",
        ),
        _ => (
            EdgeKind::Cross,
            "{} → {} is a cross edge, because {} was discovered earlier and is finished.",
            "A cross edge leads to {}.",
        ),
    }
}

impl Forest {
    fn discover(&mut self, board: &mut Board, node: NodeId, parent: NodeId) {
        let time = u64::from(board.step());
        board.forward.discover(node, Way { g: time * self.unit, h: ENDLESS, f: 0, parent }, !time);
        self.stack.push((node, 0));
    }

    fn begin_tree(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) {
        let is_new = |node: NodeId| board.forward.standing(node) == Standing::Unseen;
        while !is_new(self.graph.nodes[self.passed]) {
            self.passed += 1;
        }
        let (root, why) = match is_new(task.start) {
            true => (task.start, "It is the start, so it is the root of the first tree."),
            false => (
                self.graph.nodes[self.passed],
                "It is the first {node} that is left, so it is the root of a new tree.",
            ),
        };
        self.discover(board, root, root);
        let terms = [Node(root), Count(board.step().into())];
        narrator.tell(|report| {
            report.headline("DFS discovers {} at time {}.", &terms).detail(why, &[]).ran(&[0, 1, 3])
        });
    }

    /// Looks at the next edges of `node`, up to one that leads to a new node, which it returns.
    fn next_child(&mut self, board: &mut Board, narrator: &mut Narrator) -> Option<NodeId> {
        let (node, looked) = self.stack.last_mut()?;
        while let Some(&it) = self.graph.leaving(*node).get(*looked) {
            *looked += 1;
            let (kind, why, group) = classify(&board.forward, it);
            let workings = board.forward.own_workings();
            // A two-way edge keeps the kind that it got from its other end.
            let Some(known @ None) = workings.kinds.as_mut().map(|kinds| kinds.at(it.edge)) else {
                continue;
            };
            (*known, workings.edge) = (Some(kind), Some(it.edge));
            if kind == EdgeKind::Tree {
                return Some(it.to);
            }
            let terms = [it.from, it.to, it.to].map(Node);
            narrator.part(board, it.to, group, |report| report.headline(why, &terms).ran(&[4, 6]));
        }
        None
    }
}

impl Procedure for Forest {
    fn script(&self) -> &'static Script {
        &SCRIPT
    }

    fn step(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) -> Status {
        let time = u64::from(board.step());
        let Some(&(node, _)) = self.stack.last() else {
            self.begin_tree(task, board, narrator);
            return Status::Searching;
        };
        board.current = Some((Default::default(), node));
        narrator.begin(board, |report| {
            report.headline("DFS looks at the next edges of {}.", &[Node(node)]).ran(&[4])
        });
        let child = self.next_child(board, narrator);
        let (words, why, lines): (_, _, &[usize]) = match child {
            Some(child) => {
                self.discover(board, child, node);
                board.current = None;
                ("DFS discovers {} at time {}.", "The edge from {} is a tree edge.", &[5, 3])
            }
            None => {
                self.stack.pop();
                board
                    .forward
                    .settle(node, Way { h: time * self.unit, ..board.forward.entry(node).way });
                ("DFS finishes {} at time {}.", "No edge of {} is left to look at.", &[7])
            }
        };
        let subject = child.unwrap_or(node);
        let terms = [Node(subject), Count(time)];
        board.forward.own_workings().edge.take_if(|_| child.is_none());
        narrator.part(board, subject, "", |report| {
            report.headline(words, &terms).detail(why, &[Node(node)]).ran(lines)
        });
        narrator.sum_up("");
        narrator
            .tell(|report| report.headline(words, &terms).detail(why, &[Node(node)]).ran(lines));
        if time == 2 * self.graph.nodes.len() as u64 { Status::NoPath } else { Status::Searching }
    }
}
