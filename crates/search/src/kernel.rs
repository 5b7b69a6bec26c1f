//! The loop that BFS, DFS and the best-first searches share.

use std::ops::Range;

use crate::frontier::Frontier;
use crate::procedure::Runner;
use crate::strategy::{Arrival, Strategy};
use crate::{
    Cost, GoalTest, IS_LEAN, Job, Known, Label, Labels, NodeId, Problem, Rank, Rules, Space,
    Verdict,
};

/// An estimate that is not consistent can cause exponentially many reopenings.
pub(crate) const MAX_REOPENINGS: u32 = 100_000_000;
pub(crate) const TOO_MANY_REOPENINGS: &str = "The search stopped after it had reopened nodes 100 million times. Use a consistent estimate, or turn reopening off.";
/// The steps between two looks at the reopenings. It is a power of two.
const BATCH: u32 = 1024;

/// Whether a search is done, and how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There are more steps.
    Searching,
    /// The goal was reached.
    Found,
    /// The open list ran out, or an end is on a wall.
    NoPath,
    /// It stopped with no answer, or never began: see [`Search::excuse`](crate::Search::excuse).
    GaveUp,
}

/// Hears what a search does. The hooks of `()` compile to nothing.
#[allow(unused_variables)]
pub trait Observer {
    /// Step `step`, counted from 1, closes `node`.
    #[inline]
    fn took(&mut self, step: u32, node: NodeId, g: Cost) {}

    /// `node` is opened for the first time. The start is open from the outset, with no call.
    #[inline]
    fn opened(&mut self, step: u32, node: NodeId) {}

    /// `node` goes back on the open list; `closed` is what it is about to lose.
    #[inline]
    fn reopened(&mut self, step: u32, node: NodeId, closed: Label) {}

    /// As [`Space::preload`].
    #[inline]
    fn preload(&self, nodes: Range<usize>) {}
}

impl Observer for () {}

/// How far a search is.
#[derive(Clone, Copy)]
pub(crate) struct Totals {
    pub status: Status,
    pub steps: u32,
    pub open: u32,
    pub reopenings: u32,
    pub current: Option<NodeId>,
}

/// All of a search but its queue.
pub(crate) struct State<S> {
    pub problem: Problem<S>,
    pub rules: Rules,
    pub labels: Labels,
    pub totals: Totals,
}

impl<S> State<S> {
    pub fn new(problem: Problem<S>, rules: Rules, labels: Labels, status: Status) -> Self {
        let totals = Totals { status, steps: 0, open: 0, reopenings: 0, current: None };
        Self { problem, rules, labels, totals }
    }

    /// Takes its totals from a procedure.
    pub fn follow(&mut self, runner: &Runner) {
        let board = runner.board();
        self.totals = Totals {
            status: runner.status(),
            steps: board.step(),
            open: board.open_count(),
            reopenings: 0,
            current: board.focus().map(|(_, node)| node),
        };
    }
}

/// A kernel with its strategy's type erased.
pub(crate) trait Stepper<S, O> {
    fn open_start(&mut self, state: &mut State<S>);
    fn run(&mut self, state: &mut State<S>, max_steps: u32, observer: &mut O);
    fn queued(&self) -> Vec<NodeId>;
    fn rank(&self, state: &State<S>, node: NodeId, g: Cost, step: u32) -> Rank;
    fn judge(&self, g: Cost, known: Known, rules: &Rules) -> Verdict;
    fn priority_scale(&self) -> u64;
}

pub(crate) struct Kernel<A: Strategy> {
    frontier: A::Frontier,
}

#[inline]
fn rank<A: Strategy>(space: &impl Space, rules: &Rules, node: NodeId, g: Cost, step: u32) -> Rank {
    let h = if A::USES_ESTIMATE { space.estimate(node) } else { 0 };
    A::rank(Arrival { node, g, h, step }, rules)
}

/// Nodes with close ids lie close together, so a search that reaches one soon needs the others.
#[inline(always)]
fn warm_cache(space: &impl Space, labels: &Labels, observer: &impl Observer, node: NodeId) {
    #[cold]
    fn preload(space: &impl Space, labels: &Labels, observer: &impl Observer, nodes: Range<usize>) {
        space.preload(nodes.clone());
        labels.preload(nodes.clone());
        observer.preload(nodes);
    }
    if !IS_LEAN && let Some(nodes) = labels.unreached_around(node) {
        preload(space, labels, observer, nodes);
    }
}

impl<A: Strategy> Kernel<A> {
    pub fn new(space: &impl Space) -> Self {
        // One move can raise g by its cost, and a consistent h by as much again.
        Self { frontier: A::Frontier::new(2 * space.dear_move() * A::PRIORITY_SCALE) }
    }
}

/// The steps of one call.
struct Batch<'a, A: Strategy, O> {
    frontier: &'a mut A::Frontier,
    labels: &'a mut Labels,
    totals: &'a mut Totals,
    observer: &'a mut O,
    rules: Rules,
    goal: NodeId,
    last_step: u32,
}

impl<A: Strategy, O: Observer> Job for Batch<'_, A, O> {
    #[inline(never)]
    fn run(mut self, space: &impl Space) {
        // A copy can stay in registers.
        let mut totals = *self.totals;
        while totals.status == Status::Searching && totals.steps < self.last_step {
            totals.status = self.step(space, &mut totals);
        }
        *self.totals = totals;
    }
}

impl<A: Strategy, O: Observer> Batch<'_, A, O> {
    #[inline(always)]
    fn step(&mut self, space: &impl Space, totals: &mut Totals) -> Status {
        let Self { frontier, labels, observer, rules, goal, .. } = self;

        let Some(node) = frontier.pop(|node| labels.known(node).is_open()) else {
            return Status::NoPath;
        };
        let g = labels.close(node);
        let step = totals.steps + 1;
        (totals.steps, totals.current) = (step, Some(node));
        totals.open -= 1;
        observer.took(step, node, g);
        if node == *goal {
            return Status::Found;
        }

        let mut goal_seen = false;
        let may_gain = |labels: &Labels, neighbour, cost| {
            !A::TAKES_ONLY_CHEAPER || labels.may_gain(neighbour, g + cost)
        };
        space.promising_successors(node, *labels, may_gain, |labels, neighbour, cost| {
            let g = g + cost;
            let verdict = A::judge(g, labels.known(neighbour), rules);
            if !verdict.is_accepted() || goal_seen {
                return;
            }
            if verdict == Verdict::Open {
                warm_cache(space, labels, *observer, neighbour);
                totals.open += 1;
                observer.opened(step, neighbour);
                goal_seen = neighbour == *goal && rules.goal_test == GoalTest::Generate;
            } else if verdict == Verdict::Reopen
                && let Some(closed) = labels.get(neighbour)
            {
                totals.open += 1;
                totals.reopenings += 1;
                observer.reopened(step, neighbour, closed);
            }
            labels.open(neighbour, g, node);
            if verdict.is_queued() {
                frontier.push(rank::<A>(space, rules, neighbour, g, step));
            }
        });

        match (goal_seen, totals.open) {
            (true, _) => Status::Found,
            (false, 0) => Status::NoPath,
            (false, _) => Status::Searching,
        }
    }
}

impl<A: Strategy, S: Space, O: Observer> Stepper<S, O> for Kernel<A> {
    fn open_start(&mut self, state: &mut State<S>) {
        let Problem { ref space, start, .. } = state.problem;
        state.labels.open(start, 0, start);
        state.totals.open = 1;
        self.frontier.push(rank::<A>(space, &state.rules, start, 0, 0));
    }

    fn run(&mut self, state: &mut State<S>, max_steps: u32, observer: &mut O) {
        let State { problem: Problem { space, goal, .. }, rules, labels, totals } = state;
        let end = totals.steps.saturating_add(max_steps);
        let (rules, goal) = (*rules, *goal);
        while totals.status == Status::Searching && totals.steps < end {
            // Batches end on fixed steps, so where the limit strikes never depends on the caller.
            let last_step = end.min((totals.steps | (BATCH - 1)).saturating_add(1));
            let frontier = &mut self.frontier;
            space.undertake(Batch::<A, O> {
                frontier,
                labels,
                totals,
                observer,
                rules,
                goal,
                last_step,
            });
            // The lean build only records, and a recording has a lower limit of its own.
            if !IS_LEAN && totals.reopenings > 0 && totals.steps.is_multiple_of(BATCH) {
                self.frontier.sweep(totals.open, |node| labels.known(node).is_open());
                if totals.reopenings > MAX_REOPENINGS && totals.status == Status::Searching {
                    totals.status = Status::GaveUp;
                }
            }
        }
    }

    fn queued(&self) -> Vec<NodeId> {
        self.frontier.in_order()
    }

    fn rank(&self, state: &State<S>, node: NodeId, g: Cost, step: u32) -> Rank {
        rank::<A>(&state.problem.space, &state.rules, node, g, step)
    }

    fn judge(&self, g: Cost, known: Known, rules: &Rules) -> Verdict {
        A::judge(g, known, rules)
    }

    fn priority_scale(&self) -> u64 {
        A::PRIORITY_SCALE
    }
}
