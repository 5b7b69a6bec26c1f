//! The state of the loop in `algorithms/astar.rs`, and its tuning.

use std::ops::Range;

use crate::algorithms::astar;
use crate::best_first::{BestFirst, Offer};
use crate::frontier::Frontier;
use crate::strategy::{Arrival, Strategy};
use crate::{
    Cost, GoalTest, Job, Known, Label, Labels, NodeId, Problem, Rank, Rules, Space, Verdict,
};

/// An estimate that is not consistent can cause exponentially many reopenings.
pub(crate) const MAX_REOPENINGS: u32 = 100_000_000;
pub(crate) const TOO_MANY_REOPENINGS: &str = "The search stopped after it had reopened nodes 100 million times. Use a consistent heuristic, or turn reopening off.";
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
    /// It stopped with no answer, or never began: see [`Search::give_up_reason`](crate::Search::give_up_reason).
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

    /// If it is not, a procedure may make its steps in a quicker way, and tell of none.
    #[inline]
    fn is_listening(&self) -> bool {
        true
    }
}

impl Observer for () {
    fn is_listening(&self) -> bool {
        false
    }
}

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
#[cfg(feature = "full")]
#[inline(always)]
fn warm_cache(space: &impl Space, labels: &Labels, observer: &impl Observer, node: NodeId) {
    #[cold]
    fn preload(space: &impl Space, labels: &Labels, observer: &impl Observer, nodes: Range<usize>) {
        space.preload(nodes.clone());
        labels.preload(nodes.clone());
        observer.preload(nodes);
    }
    if let Some(nodes) = labels.unreached_around(node).filter(|_| space.is_clustered()) {
        preload(space, labels, observer, nodes);
    }
}

impl<A: Strategy> Kernel<A> {
    pub fn new(space: &impl Space) -> Self {
        #[allow(deprecated)]
        let max_move_cost = space.dear_move();
        // One move can raise g by its cost, and a consistent h by as much again.
        Self { frontier: A::Frontier::new(2 * max_move_cost * A::PRIORITY_SCALE) }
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
    fn run(self, space: &impl Space) {
        // A copy of the totals can stay in registers.
        let mut steps = Steps { totals: *self.totals, batch: self, space, is_goal_open: false };
        steps.totals.status = astar::run(&mut steps);
        *steps.batch.totals = steps.totals;
    }
}

/// A batch, compiled for one kind of space.
struct Steps<'a, A: Strategy, O, S> {
    batch: Batch<'a, A, O>,
    space: &'a S,
    totals: Totals,
    /// Set only under [`GoalTest::Generate`].
    is_goal_open: bool,
}

impl<A: Strategy, O: Observer, S: Space> BestFirst for Steps<'_, A, O, S> {
    #[inline(always)]
    fn has_open_nodes(&self) -> bool {
        self.totals.open > 0
    }

    #[inline(always)]
    fn take_lowest_unless_paused(&mut self) -> Option<(NodeId, Cost)> {
        let (Batch { frontier, labels, observer, last_step, .. }, totals) =
            (&mut self.batch, &mut self.totals);
        if totals.steps >= *last_step {
            return None;
        }
        let node = frontier.pop(|node| labels.known(node).is_open())?;
        let g = labels.close(node);
        (totals.steps, totals.current) = (totals.steps + 1, Some(node));
        totals.open -= 1;
        observer.took(totals.steps, node, g);
        Some((node, g))
    }

    #[inline(always)]
    fn is_goal(&self, node: NodeId) -> bool {
        node == self.batch.goal
    }

    #[inline(always)]
    fn for_each_neighbour(
        &mut self,
        from: NodeId,
        g: Cost,
        mut visit: impl FnMut(&mut Self, Offer),
    ) {
        let may_gain = |steps: &Self, to, cost| {
            !A::TAKES_ONLY_CHEAPER || steps.batch.labels.may_gain(to, g + cost)
        };
        self.space.promising_successors(from, self, may_gain, |steps, to, cost| {
            if !steps.is_goal_open {
                visit(steps, Offer { from, to, g: g + cost });
            }
        });
    }

    #[inline(always)]
    fn judge(&self, way: Offer) -> Verdict {
        A::judge(way.g, self.batch.labels.known(way.to), &self.batch.rules)
    }

    #[inline(always)]
    fn open(&mut self, node: NodeId) {
        let batch = &mut self.batch;
        #[cfg(feature = "full")]
        warm_cache(self.space, batch.labels, batch.observer, node);
        self.totals.open += 1;
        batch.observer.opened(self.totals.steps, node);
        self.is_goal_open = node == batch.goal && batch.rules.goal_test == GoalTest::Generate;
    }

    #[inline(always)]
    fn reopen(&mut self, node: NodeId) {
        if let Some(closed) = self.batch.labels.get(node) {
            self.totals.open += 1;
            self.totals.reopenings += 1;
            self.batch.observer.reopened(self.totals.steps, node, closed);
        }
    }

    #[inline(always)]
    fn set_g_and_parent(&mut self, Offer { from, to, g }: Offer, verdict: Verdict) {
        let Batch { frontier, labels, rules, .. } = &mut self.batch;
        labels.open(to, g, from);
        if verdict.is_queued() {
            frontier.push(rank::<A>(self.space, rules, to, g, self.totals.steps));
        }
    }

    #[inline(always)]
    fn stops_at_open_goal(&self) -> bool {
        self.is_goal_open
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
            let batch =
                Batch::<A, O> { frontier, labels, totals, observer, rules, goal, last_step };
            match cfg!(feature = "compact") {
                true => batch.run(space),
                false => space.undertake(batch),
            }
            if totals.reopenings > 0 && totals.steps.is_multiple_of(BATCH) {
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
