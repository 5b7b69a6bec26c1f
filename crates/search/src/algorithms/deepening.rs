//! Iterative deepening and IDA* (both Korf, 1985): depth-first search up to a bound, again and
//! again with a higher one.
//!
//! They remember only the branch that they are on and its siblings, so they visit a node once
//! for every way to it. On a map the board remembers more, but only to show it.

use std::sync::Arc;

use crate::procedure::Term::{Count, Counted, F, Node, Sum};
use crate::procedure::{
    Board, ENDLESS, Key, Narrator, Procedure, STEP_LIMIT, Script, Shape, Side, StepReport, Table,
    Task, Tone, Way,
};
use crate::puzzle::{Visit, Walk};
use crate::{
    Action, Algorithm, Column, Conventions, Cost, Family, Guarantee, Method, NodeId, Numbers, Path,
    Repeats, Setting, Status,
};

pub(super) const BY_DEPTH: Algorithm = Algorithm {
    id: "iddfs",
    name: "Iterative deepening",
    summary: "It runs DFS to depth 0, 1, 2 and so on. It finds the fewest moves with little memory.",
    family: Family::Further,
    numbers: Numbers::Own(&[Column { slot: "f", name: "depth", meaning: "moves from the start" }]),
    guarantee: Guarantee::FewestMoves,
    needs: &[],
    knobs: &[],
    keeps_closed: false,
    reopens: None,
    order: "newest first",
    method: Method::own(|task, board| Deepening::start(false, Conventions::default(), task, board)),
};

pub(super) const BY_F: Algorithm = Algorithm {
    id: "idastar",
    name: "IDA*",
    summary: "It runs DFS up to a rising bound on f. It finds the cheapest path with little memory.",
    numbers: Numbers::Sum,
    guarantee: Guarantee::Cheapest,
    knobs: &[Setting::Estimate],
    method: Method::own(|task, board| Deepening::start(true, Conventions::default(), task, board)),
    ..BY_DEPTH
};

/// On a puzzle, the board is cleared after this many steps, even if none is skipped or shown.
const FORGETTING: u32 = 1 << 16;

const BRANCH: Key = Key { name: "Branch", shape: Shape::Band, tone: Tone::Accent };
const CUT: Key = Key { name: "Past the bound", shape: Shape::Diamond, tone: Tone::Bad };

const fn lines(is_guided: bool, checks_cycles: bool) -> [(u8, &'static str); 9] {
    [
        (0, if is_guided { "set the bound to the start’s h" } else { "set the bound to 0" }),
        (0, "begin a round, with only the start on the frontier:"),
        (1, "remove the newest {node}"),
        (1, "if it is the goal, stop"),
        (
            1,
            if checks_cycles {
                "for each neighbour not on the branch:"
            } else {
                "for each of its neighbours:"
            },
        ),
        (
            2,
            if is_guided {
                "if its f is within the bound, add it"
            } else {
                "if it is within the bound, add it"
            },
        ),
        (2, "otherwise cut it off"),
        (
            0,
            if is_guided {
                "raise the bound to the lowest f cut off"
            } else {
                "raise the bound by 1, and repeat"
            },
        ),
        (0, "if nothing was cut off, there is no path"),
    ]
}

/// On a map and on a puzzle; by depth and by f.
const PLANS: [[&str; 2]; 2] = [
    [
        "It searches depth-first, no deeper than a bound, and begins again with a higher bound until it finds the goal. Darker {node}s were expanded more often.",
        "It searches depth-first, to no higher f than a bound, and begins again with a higher bound until it finds the goal. Darker {node}s were expanded more often.",
    ],
    [
        "It searches depth-first, no deeper than a bound, and begins again with a higher bound until it finds the goal.",
        "It searches depth-first, to no higher f than a bound, and begins again with a higher bound until it finds the goal.",
    ],
];

/// By depth and by f; with no check for cycles, and with one.
static LINES: [[[(u8, &str); 9]; 2]; 2] =
    [[lines(false, false), lines(false, true)], [lines(true, false), lines(true, true)]];

const fn scripts(is_puzzle: bool, is_guided: bool) -> [Script; 2] {
    let [unchecked, checked] = &LINES[is_guided as usize];
    let script = Script {
        plan: PLANS[is_puzzle as usize][is_guided as usize],
        lines: unchecked,
        keys: if is_puzzle { &[] } else { &[BRANCH, CUT] },
        part: "neighbour",
        shades_visits: !is_puzzle,
        is_from_goal: false,
    };
    [Script { ..script }, Script { lines: checked, ..script }]
}

static SCRIPTS: [[[Script; 2]; 2]; 2] =
    [[scripts(false, false), scripts(false, true)], [scripts(true, false), scripts(true, true)]];

#[derive(Clone)]
pub(crate) struct Deepening {
    is_guided: bool,
    conventions: Arc<Conventions>,
    bound: Cost,
    /// The lowest priority that this round has cut off.
    next_bound: Cost,
    round: u64,
    repeats: u64,
    is_on_branch: Table<bool>,
    /// On a puzzle, this makes every step too, and alone makes those that are skipped.
    walk: Option<Box<dyn Walk>>,
    is_board_behind: bool,
}

impl Deepening {
    pub fn start(
        is_guided: bool,
        conventions: Conventions,
        task: &Task,
        board: &mut Board,
    ) -> Box<dyn Procedure> {
        let mut search = Self {
            is_guided,
            walk: task.map.puzzle().map(|puzzle| puzzle.walk(is_guided, &conventions)),
            is_board_behind: false,
            conventions: Arc::new(conventions.for_task(task)),
            bound: 0,
            next_bound: ENDLESS,
            round: 1,
            repeats: 0,
            is_on_branch: Table::default(),
        };
        let way = search.way(task, task.start, 0, task.start, 0);
        search.bound = way.f;
        board.forward.push(task.start, way);
        Box::new(search)
    }

    fn way(&self, task: &Task, node: NodeId, g: Cost, parent: NodeId, depth: usize) -> Way {
        match self.is_guided {
            true => Way::summed(g, task.map.h(node), parent),
            false => Way { g, h: 0, f: depth as Cost * task.map.one(), parent },
        }
    }

    fn checks_cycles(&self) -> bool {
        self.conventions.repeats != Repeats::None
    }

    /// On a puzzle, leaves on the board only what the search itself remembers.
    fn restore_board(&mut self, task: &Task, board: &mut Board, last_step: u32) {
        let Some(memory) = self.walk.as_ref().map(|walk| walk.memory()) else { return };
        let way = |&Visit { state, g, h, depth, .. }: &Visit| {
            let parent = depth.checked_sub(1).map_or(state, |up| memory.branch[up as usize].state);
            match self.is_guided {
                true => Way::summed(g, h, parent),
                false => self.way(task, state, g, parent, depth as usize),
            }
        };
        let branch: Vec<_> = memory.branch.iter().map(|it| (it.state, way(it))).collect();
        let waiting: Vec<_> =
            memory.waiting.iter().map(|it| (it.state, way(it), it.depth)).collect();
        board.forward.restore_stack(&branch, &waiting, last_step);
        self.is_on_branch.clear();
        branch.iter().for_each(|&(node, _)| *self.is_on_branch.at(node) = true);
        (self.bound, self.next_bound, self.round) = (memory.bound, memory.next_bound, memory.round);
        self.is_board_behind = false;
    }

    /// Backs up to the parent of the next entry, or out of the whole branch. Returns how far.
    fn retreat(&mut self, board: &Board) -> u64 {
        let left = board
            .forward
            .branch()
            .rev()
            .take(board.forward.branch().len() - board.forward.stacked_depth(0));
        left.map(|node| *self.is_on_branch.at(node) = false).fold(0, |count, ()| count + 1)
    }

    fn begin_round(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) {
        let old = self.bound;
        (self.bound, self.next_bound) = (self.next_bound, ENDLESS);
        self.round += 1;
        self.retreat(board);
        board.forward.new_round();
        board.forward.push(task.start, self.way(task, task.start, 0, task.start, 0));
        narrator.tell(|report| {
            let words = match self.is_guided {
                true => "Nothing is left within {}, so the bound rises to {}, the lowest f that was cut off.",
                false => "Nothing is left within depth {}, so the bound rises to {}.",
            };
            report.headline(words, &[F(old), F(self.bound)]);
            report.detail("It forgets everything, and expands {} again.", &[Node(task.start)]).ran(&[1, 7])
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
        let (mut opened, depth) = (0, board.forward.branch().len());
        for (to, cost) in self.conventions.moves(task, node) {
            if to == node || self.checks_cycles() && self.is_on_branch.get(to) {
                continue;
            }
            let way = self.way(task, to, g + cost, node, depth);
            let is_within = way.f <= self.bound;
            if is_within {
                board.forward.push(to, way);
                opened += 1;
            } else {
                self.next_bound = self.next_bound.min(way.f);
                board.forward.log_path((0, to, way), Action::CutOff);
            }
            let group = if is_within { "It adds {} to the frontier." } else { "It cuts off {}." };
            narrator.part(board, to, group, |report| {
                let words = match (self.is_guided, is_within) {
                    (true, true) => {
                        "{} has f\u{a0}=\u{a0}{}, within the bound of {}, so it is added."
                    }
                    (true, false) => {
                        "{} has f\u{a0}=\u{a0}{}, past the bound of {}, so it is cut off."
                    }
                    (false, true) => "{} is at depth {}, within the bound of {}, so it is added.",
                    (false, false) => "{} is at depth {}, past the bound of {}, so it is cut off.",
                };
                let priority = if self.is_guided { Sum(way.g, way.h) } else { F(way.f) };
                report.headline(words, &[Node(to), priority, F(self.bound)]);
                if is_within { report.ran(&[4, 5]) } else { report.ran(&[4, 6]).mark(CUT, [to]) }
            });
        }
        board.forward.reverse_top(if self.conventions.is_last_first { 0 } else { opened });
        narrator.sum_up("It leads nowhere new.");
    }
}

impl Procedure for Deepening {
    fn script(&self) -> &'static Script {
        let index = |choice: bool| usize::from(choice);
        &SCRIPTS[index(self.walk.is_some())][index(self.is_guided)][index(self.checks_cycles())]
    }

    fn path(&self, task: &Task, board: &Board) -> Path {
        task.priced(board.forward.branch().collect())
    }

    fn skip(&mut self, task: &Task, board: &mut Board, max_steps: u32) -> Option<(u32, Status)> {
        let (steps, outcome) = self.walk.as_mut()?.run(max_steps);
        if steps > 0 {
            board.forward.count_skipped(steps);
            self.is_board_behind = true;
        }
        if outcome != Ok(Status::Searching) {
            self.restore_board(task, board, board.step());
            board.current = board.forward.branch().next_back().map(|node| (Side::Forward, node));
        }
        Some((steps, outcome.unwrap_or_else(|reason| board.give_up(reason))))
    }

    fn step(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) -> Status {
        // What a step shows must not depend on which of the earlier ones were skipped.
        if self.is_board_behind || narrator.is_heard() || board.step().is_multiple_of(FORGETTING) {
            self.restore_board(task, board, board.step() - 1);
        }
        let walked = self.walk.as_mut().map(|walk| walk.run(1).1);
        let is_new_round = board.open_count() == 0;
        if is_new_round {
            self.begin_round(task, board, narrator);
        }
        let retreat = self.retreat(board);
        let Some((node, way)) = board.forward.pop() else { return Status::NoPath };
        *self.is_on_branch.at(node) = true;
        let visits = board.forward.entry(node).visits;
        self.repeats += u64::from(visits > 1);
        narrator.begin(board, |report| {
            if is_new_round {
                return report;
            }
            let (words, priority) = match self.is_guided {
                true => (
                    "It expands {}, which is the newest. Its f, {}, is within the bound of {}.",
                    Sum(way.g, way.h),
                ),
                false => (
                    "It expands {}, which is the newest. Its depth, {}, is within the bound of {}.",
                    F(way.f),
                ),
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
        if self.conventions.is_goal(task, node) {
            narrator.tell(|report| report.detail("It is the goal.", &[]).ran(&[3]));
            return Status::Found;
        }
        self.expand(task, board, narrator, node, way.g);
        if let Some(Err(reason)) = walked {
            board.give_up(reason)
        } else if board.open_count() == 0 && self.next_bound == ENDLESS {
            narrator.tell(|report| {
                report.detail("This round cut nothing off, so a higher bound would not help.", &[])
            });
            Status::NoPath
        } else if board.step() >= STEP_LIMIT && self.walk.is_none() {
            let cause = "it tries every path to each node, and this map has too many";
            board.give_up(format!("It gave up at its limit of a million steps: {cause}."));
            Status::GaveUp
        } else {
            Status::Searching
        }
    }

    fn show(&self, task: &Task, board: &Board, report: &mut StepReport) {
        let bound = self.walk.as_ref().map_or(self.bound, |walk| walk.bound());
        report.gauge("Bound", F(bound)).gauge("Round", Count(self.round));
        if self.walk.is_some() {
            let held = board.forward.branch().len() as u64 + u64::from(board.open_count());
            report.gauge("In memory", Counted(held, "{node}"));
            return;
        }
        report.gauge("Repeats", Count(self.repeats));
        if !board.forward.branch().last().is_some_and(|node| self.conventions.is_goal(task, node)) {
            report.mark(BRANCH, board.forward.branch());
        }
    }
}
