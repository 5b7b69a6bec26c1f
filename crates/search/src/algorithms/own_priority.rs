//! Best-first search in an order that the user writes.

use std::sync::Arc;

use crate::procedure::Term::{F, G, H, Node};
use crate::procedure::{Board, Procedure, Script, Standing, Task, Voice, Way};
use crate::{Algorithm, Column, Cost, Family, Guarantee, Knob, Method, NodeId, Numbers, Status};

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "own-priority",
    name: "Your own priority",
    summary: "Takes the lowest of a formula that you type, such as g + 2*h.",
    family: Family::Special,
    numbers: Numbers::Own(&[Column::G, Column::H, Column::F]),
    guarantee: Guarantee::AnyPath,
    needs: &[],
    knobs: &[Knob::Estimate, Knob::Priority, Knob::Ties],
    keeps_closed: true,
    reopens: Some(false),
    order: "lowest f first",
    method: Method::own(|task, board| {
        OwnPriority::start(task, board, Arc::new(|_, g, h| Ok(Way::summed(g, h, 0).f)))
    }),
};

/// A node's priority, from its g and its h, or why it has none.
pub type Priority = Arc<dyn Fn(NodeId, Cost, Cost) -> Result<Cost, String>>;

const SCRIPT: Script = Script {
    plan: "In each step, it takes the open {node} for which your formula is lowest, and looks at its neighbours.",
    lines: &[
        (0, "put the start on the open list"),
        (0, "while the open list is not empty:"),
        (1, "take and close the lowest f, by your formula"),
        (1, "if it is the goal, stop"),
        (1, "for each of its neighbours:"),
        (2, "if it is new, set g and open it"),
        (2, "if this way is cheaper, lower its g"),
        (2, "otherwise skip it"),
        (0, "there is no path"),
    ],
    keys: &[],
    part: "neighbour",
    shades_visits: false,
    is_from_goal: false,
};

/// The procedure of the algorithm `own-priority`.
#[derive(Clone)]
pub struct OwnPriority(Priority);

impl OwnPriority {
    /// Opens the start.
    pub fn start(task: &Task, board: &mut Board, priority: Priority) -> Box<dyn Procedure> {
        let search = Self(priority);
        search.open(task, board, task.start, 0, task.start);
        Box::new(search)
    }

    fn open(&self, task: &Task, board: &mut Board, node: NodeId, g: Cost, parent: NodeId) {
        let h = task.map.h(node);
        match self.0(node, g, h) {
            Ok(f) => board.forward.open(node, Way { g, h, f, parent }),
            Err(cause) => _ = board.excuse.get_or_insert(cause),
        }
    }
}

impl Procedure for OwnPriority {
    fn script(&self) -> &'static Script {
        &SCRIPT
    }

    fn step(&mut self, task: &Task, board: &mut Board, voice: &mut Voice) -> Status {
        let Some((node, way)) = board.forward.take() else { return Status::NoPath };
        voice.begin(board, |telling| {
            let words = "It takes {}: with g\u{a0}=\u{a0}{} and h\u{a0}=\u{a0}{}, your formula gives {}, and no open {node} has less.";
            telling.headline(words, &[Node(node), G(way.g), H(way.h), F(way.f)]).ran(&[2])
        });
        if node == task.goal {
            voice.tell(|telling| telling.detail("It is the goal.", &[]).ran(&[3]));
            return Status::Found;
        }
        let reopens = ALGORITHM.reopens_under(&task.rules);
        task.neighbours(node, |to, cost| {
            let g = way.g + cost;
            let (group, words, line) = match board.forward.standing(to) {
                Standing::Unseen => {
                    ("It opens {}.", "{} is new, so it opens with g\u{a0}=\u{a0}{}.", 5)
                }
                _ if g >= board.forward.g(to) => {
                    ("", "{} keeps its g: this way, at {}, is no cheaper.", 7)
                }
                Standing::Open => {
                    ("It lowers the g of {}.", "{} is cheaper this way, so its g falls to {}.", 6)
                }
                _ if reopens => {
                    ("It reopens {}.", "{} was closed, but its g falls to {}, so it reopens.", 6)
                }
                _ => (
                    "It leaves {} closed, despite a cheaper way.",
                    "{} stays closed, though this way costs only {}.",
                    7,
                ),
            };
            if line != 7 {
                self.open(task, board, to, g, node);
            }
            voice.part(board, to, group, |telling| {
                telling.headline(words, &[Node(to), G(g)]).ran(&[4, line])
            });
        });
        voice.sum_up("It has no cheaper way to offer any neighbour.");
        if board.step() >= MOST_STEPS {
            board.excuse = Some(
                "It gave up after 20 million steps. Turn reopening off under Rules.".to_owned(),
            );
        }
        match (&board.excuse, board.open_count()) {
            (Some(_), _) => Status::GaveUp,
            (None, 0) => Status::NoPath,
            (None, _) => Status::Searching,
        }
    }
}

/// More than the largest map has nodes, so only reopening can reach it.
const MOST_STEPS: u32 = 20_000_000;
