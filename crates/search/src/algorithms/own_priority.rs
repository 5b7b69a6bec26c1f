//! Best-first search in an order that the user writes.

use std::sync::Arc;

use super::astar;
use crate::best_first::{BestFirst, Offer};
use crate::procedure::Term::{F, G, H, Node};
use crate::procedure::{Board, Move, Narrator, Procedure, Script, Side, Standing, Task, Way};
use crate::{
    Algorithm, Column, Cost, Family, Guarantee, Known, Method, NodeId, Numbers, Setting, Status,
    Verdict,
};

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "own-priority",
    name: "Your own priority",
    summary: "Orders the frontier by a formula that you type, such as g + 2*h.",
    family: Family::Special,
    numbers: Numbers::Own(&[Column::G, Column::H, Column::F]),
    guarantee: Guarantee::AnyPath,
    needs: &[],
    knobs: &[Setting::Estimate, Setting::Priority, Setting::Ties],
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
    plan: "In each step, it expands the {node} for which your formula is lowest, and looks at its neighbours.",
    lines: &[
        (0, "put the start on the frontier"),
        (0, "while the frontier is not empty:"),
        (1, "remove the {node} with the lowest f, by your formula"),
        (1, "if it is the goal, stop"),
        (1, "for each of its neighbours:"),
        (2, "if it is new, set its g and add it"),
        (2, "if this path is cheaper, lower its g"),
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
pub struct OwnPriority {
    priority: Priority,
    /// It is kept only for its memory.
    moves: Vec<Move>,
}

impl OwnPriority {
    /// Opens the start.
    pub fn start(task: &Task, board: &mut Board, priority: Priority) -> Box<dyn Procedure> {
        let search = Self { priority, moves: Vec::new() };
        board.forward.expect_priorities_within(task.map, 2);
        search.open(task, board, task.start, 0, task.start);
        Box::new(search)
    }

    fn open(&self, task: &Task, board: &mut Board, node: NodeId, g: Cost, parent: NodeId) {
        let h = task.map.h(node);
        match (self.priority)(node, g, h) {
            Ok(f) => board.forward.open(node, Way { g, h, f, parent }),
            Err(cause) => _ = board.give_up(cause),
        }
    }
}

impl Procedure for OwnPriority {
    fn script(&self) -> &'static Script {
        &SCRIPT
    }

    fn step(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) -> Status {
        let status = astar::run(&mut Step { search: self, task, board, narrator, is_made: false });
        if status == Status::Found {
            narrator.tell(|report| report.detail("It is the goal.", &[]).ran(&[3]));
            return status;
        }
        narrator.sum_up("Each neighbour already has a path that costs the same or less.");
        if board.step() >= MOST_STEPS {
            board.give_up("It gave up after 20 million steps. Turn reopening off under Rules.");
        }
        if board.excuse.is_some() { Status::GaveUp } else { status }
    }
}

/// One step of A*'s loop, on a board and with words.
struct Step<'a> {
    search: &'a mut OwnPriority,
    task: &'a Task<'a>,
    board: &'a mut Board,
    narrator: &'a mut Narrator,
    is_made: bool,
}

impl Step<'_> {
    #[inline(always)]
    fn tell(&mut self, way: Offer, verdict: Verdict) {
        if self.narrator.is_heard() {
            self.say(way, verdict);
        }
    }

    #[cold]
    fn say(&mut self, Offer { to, g, .. }: Offer, verdict: Verdict) {
        let (group, words, line) = match verdict {
            Verdict::Open => (
                "It adds {} to the frontier.",
                "{} is new, so it joins the frontier with g\u{a0}=\u{a0}{}.",
                5,
            ),
            Verdict::Improve => {
                ("It lowers the g of {}.", "{} is cheaper by this path, so its g falls to {}.", 6)
            }
            Verdict::Reopen => {
                ("It reopens {}.", "{} was expanded, but its g falls to {}, so it is reopened.", 6)
            }
            Verdict::StayClosed => (
                "It finds a cheaper path to {}, but does not reopen what was expanded.",
                "{} is not reopened, though this path costs only {}.",
                7,
            ),
            _ => ("", "{} keeps its g. This path costs {}, which is no less.", 7),
        };
        self.narrator.part(self.board, to, group, |report| {
            report.headline(words, &[Node(to), G(g)]).ran(&[4, line])
        });
    }
}

impl BestFirst for Step<'_> {
    fn has_open_nodes(&self) -> bool {
        self.board.open_count() > 0
    }

    fn take_lowest_unless_paused(&mut self) -> Option<(NodeId, Cost)> {
        if std::mem::replace(&mut self.is_made, true) {
            return None;
        }
        let (node, way) = self.board.forward.take()?;
        self.narrator.begin(self.board, |report| {
            let words = "It expands {}. With g\u{a0}=\u{a0}{} and h\u{a0}=\u{a0}{}, your formula gives {}, which is the lowest on the frontier.";
            report.headline(words, &[Node(node), G(way.g), H(way.h), F(way.f)]).ran(&[2])
        });
        Some((node, way.g))
    }

    fn is_goal(&self, node: NodeId) -> bool {
        self.task.is_goal(node)
    }

    fn for_each_neighbour(
        &mut self,
        from: NodeId,
        g: Cost,
        mut visit: impl FnMut(&mut Self, Offer),
    ) {
        // A move that gains nothing changes nothing, so it is looked at only to be told of.
        let (front, is_heard) = (&self.board.forward, self.narrator.is_heard());
        let parent = if is_heard { from } else { front.entry(from).way.parent };
        let mut moves = std::mem::take(&mut self.search.moves);
        front.sift_moves(
            (self.task.map, Side::Forward),
            (from, parent),
            &mut moves,
            |entry, cost| is_heard | entry.is_beaten_by(g + cost),
        );
        moves.iter().for_each(|it| visit(self, Offer { from, to: it.to, g: g + it.cost }));
        self.search.moves = moves;
    }

    #[inline]
    fn judge(&self, way: Offer) -> Verdict {
        let front = &self.board.forward;
        let known = match front.way(way.to) {
            None => Known::UNSEEN,
            // Only a cheaper way needs a second look at the node.
            Some(old) if way.g < old.g && front.standing(way.to) != Standing::Open => {
                Known::closed(old.g)
            }
            Some(old) => Known::open(old.g),
        };
        Verdict::by_cost(way.g, known, ALGORITHM.reopens_under(&self.task.rules))
    }

    fn set_g_and_parent(&mut self, way: Offer, verdict: Verdict) {
        self.search.open(self.task, self.board, way.to, way.g, way.from);
        self.tell(way, verdict);
    }

    fn skip(&mut self, way: Offer, verdict: Verdict) {
        self.tell(way, verdict);
    }
}

/// More than the largest map has nodes, so only reopening can reach it.
const MOST_STEPS: u32 = 20_000_000;
