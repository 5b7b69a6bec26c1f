//! Iterative deepening and IDA* (both Korf, 1985): depth-first search up to a bound, again and
//! again with a higher one.
//!
//! They remember only the branch that they are on and its siblings, so they visit a node once
//! for every way to it. The board remembers more, but only to show it.

use crate::procedure::Term::{Count, Counted, F, Node, Sum};
use crate::procedure::{
    Board, ENDLESS, Key, Narrator, Procedure, STEP_LIMIT, Script, Shape, StepReport, Table, Task,
    Tone, Way,
};
use crate::{Algorithm, Column, Cost, Family, Guarantee, Method, NodeId, Numbers, Setting, Status};

pub(super) const BY_DEPTH: Algorithm = Algorithm {
    id: "iddfs",
    name: "Iterative deepening",
    summary: "DFS to depth 0, 1, 2…: the answer of BFS, in the memory of DFS.",
    family: Family::Further,
    numbers: Numbers::Own(&[Column { slot: "f", name: "depth", meaning: "moves from the start" }]),
    guarantee: Guarantee::FewestMoves,
    needs: &[],
    knobs: &[],
    keeps_closed: false,
    reopens: None,
    order: "newest first",
    method: Method::own(|task, board| Deepening::start(task, board, false)),
};

pub(super) const BY_F: Algorithm = Algorithm {
    id: "idastar",
    name: "IDA*",
    summary: "DFS up to a rising bound on f: the answer of A*, in little memory.",
    numbers: Numbers::Sum,
    guarantee: Guarantee::Cheapest,
    knobs: &[Setting::Estimate],
    method: Method::own(|task, board| Deepening::start(task, board, true)),
    ..BY_DEPTH
};

const BRANCH: Key = Key { name: "Branch", shape: Shape::Band, tone: Tone::Accent };
const CUT: Key = Key { name: "Past the bound", shape: Shape::Diamond, tone: Tone::Bad };

const DEPTH_SCRIPT: Script = Script {
    plan: "It searches depth-first, no deeper than a bound, and begins again with a higher bound until it finds the goal. Darker {node}s were visited more often.",
    lines: &[
        (0, "set the bound to 0"),
        (0, "begin a round, with only the start open:"),
        (1, "take the newest {node}"),
        (1, "if it is the goal, stop"),
        (1, "for each neighbour not on the branch:"),
        (2, "if it is within the bound, open it"),
        (2, "otherwise cut it off"),
        (0, "raise the bound by 1, and repeat"),
        (0, "if nothing was cut off, there is no path"),
    ],
    keys: &[BRANCH, CUT],
    part: "neighbour",
    shades_visits: true,
    is_from_goal: false,
};
const F_SCRIPT: Script = Script {
    plan: "It searches depth-first, to no higher f than a bound, and begins again with a higher bound until it finds the goal. Darker {node}s were visited more often.",
    lines: &[
        (0, "set the bound to the start’s h"),
        DEPTH_SCRIPT.lines[1],
        DEPTH_SCRIPT.lines[2],
        DEPTH_SCRIPT.lines[3],
        DEPTH_SCRIPT.lines[4],
        (2, "if its f is within the bound, open it"),
        DEPTH_SCRIPT.lines[6],
        (0, "raise the bound to the lowest f cut off"),
        DEPTH_SCRIPT.lines[8],
    ],
    ..DEPTH_SCRIPT
};

#[derive(Clone)]
struct Deepening {
    is_guided: bool,
    bound: Cost,
    /// The lowest priority that this round has cut off.
    next_bound: Cost,
    round: u64,
    repeats: u64,
    branch: Vec<NodeId>,
    is_on_branch: Table<bool>,
}

impl Deepening {
    fn start(task: &Task, board: &mut Board, is_guided: bool) -> Box<dyn Procedure> {
        let mut search = Self {
            is_guided,
            bound: 0,
            next_bound: ENDLESS,
            round: 1,
            repeats: 0,
            branch: Vec::new(),
            is_on_branch: Table::new(task.map.size()),
        };
        let way = search.way(task, task.start, 0, task.start);
        search.bound = way.f;
        board.forward.push(task.start, way);
        Box::new(search)
    }

    /// The way to a node that would extend the branch.
    fn way(&self, task: &Task, node: NodeId, g: Cost, parent: NodeId) -> Way {
        match self.is_guided {
            true => Way::summed(g, task.map.h(node), parent),
            false => Way { g, h: 0, f: self.branch.len() as Cost * task.map.one(), parent },
        }
    }

    /// Backs up to `parent`, or out of the whole branch. Returns how far.
    fn retreat(&mut self, parent: Option<NodeId>) -> u64 {
        let kept =
            self.branch.iter().rposition(|&node| Some(node) == parent).map_or(0, |at| at + 1);
        let left = self.branch.drain(kept..);
        left.map(|node| *self.is_on_branch.at(node) = false).fold(0, |count, ()| count + 1)
    }

    fn begin_round(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) {
        let old = self.bound;
        (self.bound, self.next_bound) = (self.next_bound, ENDLESS);
        self.round += 1;
        self.retreat(None);
        board.forward.new_round();
        board.forward.push(task.start, self.way(task, task.start, 0, task.start));
        narrator.tell(|report| {
            let words = match self.is_guided {
                true => "Nothing is left within {}, so the bound rises to {}, the lowest f that was cut off.",
                false => "Nothing is left within depth {}, so the bound rises to {}.",
            };
            report.headline(words, &[F(old), F(self.bound)]);
            report.detail("It forgets everything, and takes {} again.", &[Node(task.start)]).ran(&[1, 7])
        });
    }

    fn expand(
        &mut self,
        task: &Task,
        board: &mut Board,
        narrator: &mut Narrator,
        node: NodeId,
        g: Cost,
    ) {
        let mut opened = 0;
        task.neighbours(node, |to, cost| {
            if self.is_on_branch.get(to) {
                return;
            }
            let way = self.way(task, to, g + cost, node);
            let is_within = way.f <= self.bound;
            if is_within {
                board.forward.push(to, way);
                opened += 1;
            } else {
                self.next_bound = self.next_bound.min(way.f);
            }
            let group = if is_within { "It opens {}." } else { "It cuts off {}." };
            narrator.part(board, to, group, |report| {
                let words = match (self.is_guided, is_within) {
                    (true, true) => "{} has f\u{a0}=\u{a0}{}, within the bound of {}, so it opens.",
                    (true, false) => {
                        "{} has f\u{a0}=\u{a0}{}, past the bound of {}, so it is cut off."
                    }
                    (false, true) => "{} is at depth {}, within the bound of {}, so it opens.",
                    (false, false) => "{} is at depth {}, past the bound of {}, so it is cut off.",
                };
                let priority = if self.is_guided { Sum(way.g, way.h) } else { F(way.f) };
                report.headline(words, &[Node(to), priority, F(self.bound)]);
                if is_within { report.ran(&[4, 5]) } else { report.ran(&[4, 6]).mark(CUT, [to]) }
            });
        });
        board.forward.reverse_top(opened);
        narrator.sum_up("It leads nowhere new.");
    }
}

impl Procedure for Deepening {
    fn script(&self) -> &'static Script {
        if self.is_guided { &F_SCRIPT } else { &DEPTH_SCRIPT }
    }

    fn step(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) -> Status {
        let is_new_round = board.open_count() == 0;
        if is_new_round {
            self.begin_round(task, board, narrator);
        }
        let Some((node, way)) = board.forward.pop() else { return Status::NoPath };
        let retreat = self.retreat(Some(way.parent));
        self.branch.push(node);
        *self.is_on_branch.at(node) = true;
        let visits = board.forward.entry(node).visits;
        self.repeats += u64::from(visits > 1);
        narrator.begin(board, |report| {
            if is_new_round {
                return report;
            }
            let (words, priority) = match self.is_guided {
                true => (
                    "It takes the newest, {}: its f, {}, is within the bound of {}.",
                    Sum(way.g, way.h),
                ),
                false => {
                    ("It takes the newest, {}: its depth, {}, is within the bound of {}.", F(way.f))
                }
            };
            report.headline(words, &[Node(node), priority, F(self.bound)]).ran(&[2]);
            if retreat > 0 {
                report.detail("To get there, it backs up {}.", &[Counted(retreat, "level")]);
            }
            if visits > 1 {
                report
                    .detail("It has been here {} before.", &[Counted((visits - 1).into(), "time")]);
            }
            report
        });
        if node == task.goal {
            narrator.tell(|report| report.detail("It is the goal.", &[]).ran(&[3]));
            return Status::Found;
        }
        self.expand(task, board, narrator, node, way.g);
        if board.open_count() == 0 && self.next_bound == ENDLESS {
            narrator.tell(|report| {
                report.detail("This round cut nothing off, so a higher bound would not help.", &[])
            });
            Status::NoPath
        } else if board.step() >= STEP_LIMIT {
            let cause = "it tries every way to each node, and this map has too many";
            board.give_up(format!("It gave up at its limit of a million steps: {cause}."));
            Status::GaveUp
        } else {
            Status::Searching
        }
    }

    fn show(&self, task: &Task, _: &Board, report: &mut StepReport) {
        report.gauge("Bound", F(self.bound)).gauge("Round", Count(self.round));
        report.gauge("Repeat visits", Count(self.repeats));
        if self.branch.last() != Some(&task.goal) {
            report.mark(BRANCH, self.branch.iter().copied());
        }
    }
}
