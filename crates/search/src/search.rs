//! The step API.

use crate::kernel::{MAX_REOPENINGS, State, Stepper, TOO_MANY_REOPENINGS, Totals};
use crate::procedure::ENDLESS;
use crate::procedure::{Board, Paths, Procedure, Runner, Task};
use crate::{
    Algorithm, Cost, GoalTest, Known, Labels, Method, NodeId, NodeTable, Observer, Problem, Rank,
    Rules, Space, Status, Verdict, algorithms, world,
};

/// A way from the start to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// Every node on it, both ends included.
    pub nodes: Vec<NodeId>,
    /// The sum of its moves. This is below the goal's g if a node on the path was reopened and
    /// the search ended before passing the saving on.
    pub cost: Cost,
}

impl Path {
    /// `moves` visits the successors of a node.
    pub(crate) fn priced(
        nodes: Vec<NodeId>,
        moves: impl Fn(NodeId, &mut dyn FnMut(NodeId, Cost)),
    ) -> Self {
        let mut cost = 0;
        for pair in nodes.windows(2) {
            moves(pair[0], &mut |to, step| cost += u64::from(to == pair[1]) * step);
        }
        Self { nodes, cost }
    }
}

/// One algorithm at work on one problem, heard by an observer of type `O`.
pub struct Search<S, O = ()> {
    algorithm: &'static Algorithm,
    state: State<S>,
    engine: Engine<S, O>,
}

enum Engine<S, O> {
    Shared(Box<dyn Stepper<S, O>>),
    /// Its board takes the place of the state's labels, and of all totals but the status and the steps.
    Own(Box<Runner>),
}

fn task<S: Space>(State { problem, rules, .. }: &State<S>) -> Task<'_> {
    Task { map: &problem.space, start: problem.start, goal: problem.goal, rules: *rules }
}

#[inline]
fn step_procedure(runner: &mut Runner, task: &Task, observer: &mut impl Observer) {
    runner.step(task);
    if observer.is_listening() {
        runner.board().each_taken(|node, g| observer.took(runner.board().step(), node, g));
    }
}

#[inline]
fn follow(totals: &mut Totals, runner: &Runner) {
    (totals.status, totals.steps) = (runner.status(), runner.board().step());
}

impl<S: Space, O: Observer> Search<S, O> {
    /// A search at step 0, with only the start open. If an end is on a wall, or the algorithm
    /// does not apply to the map or is not in this build, it is already over.
    ///
    /// # Panics
    /// If an end is not a node of the space, or `algorithm` shares the loop and is not registered.
    pub fn new(algorithm: &'static Algorithm, problem: Problem<S>, rules: Rules) -> Self {
        Self::reusing(Labels::default(), algorithm, problem, rules)
    }

    /// As [`new`](Self::new), in the memory of an earlier search.
    pub fn reusing(
        labels: Labels,
        algorithm: &'static Algorithm,
        problem: Problem<S>,
        rules: Rules,
    ) -> Self {
        let missing = algorithm.missing_part().map(|part| part.to_string());
        if let Some(reason) = algorithm.refusal(&problem.space).or(missing) {
            return Self::refused(algorithm, problem, reason);
        }
        if let Method::Own(Some(start)) = algorithm.method {
            return Self::by(algorithm, problem, rules, &start);
        }
        #[cfg(feature = "full")]
        if problem.space.as_puzzle().is_some_and(|puzzle| !puzzle.is_ranked()) {
            return Self::under(algorithm, problem, rules, &crate::Conventions::default());
        }
        let stepper = algorithms::stepper(algorithm, &problem.space);
        Self::assemble(stepper, labels, algorithm, problem, rules)
    }

    /// As [`new`](Self::new), under a course's conventions. An algorithm with no
    /// [`selection`](Algorithm::selection) ignores them. Its steps are those of a procedure.
    #[cfg(feature = "full")]
    pub fn under(
        algorithm: &'static Algorithm,
        problem: Problem<S>,
        rules: Rules,
        conventions: &crate::Conventions,
    ) -> Self {
        let refusal = algorithm.refusal(&problem.space);
        let Some(selection) = algorithm.selection().filter(|_| refusal.is_none()) else {
            return Self::new(algorithm, problem, rules);
        };
        Self::by(algorithm, problem, rules, &|task, board| match selection {
            crate::Selection::Deepening => {
                let is_guided = algorithm.numbers.has_estimate();
                algorithms::deepening::Deepening::start(is_guided, conventions.clone(), task, board)
            }
            _ => crate::path_search::PathSearch::start(
                algorithm.id,
                conventions.clone(),
                task,
                board,
            ),
        })
    }

    /// Whether a depth limit or a beam has left out some path, so that finding none proves nothing.
    pub fn has_cut_paths(&self) -> bool {
        self.runner().and_then(|runner| runner.board().forward.paths()).is_some_and(Paths::has_cut)
    }

    /// A search by the procedure that `start` makes, under the name of `algorithm`.
    pub fn by(
        algorithm: &'static Algorithm,
        problem: Problem<S>,
        rules: Rules,
        start: &dyn Fn(&Task, &mut Board) -> Box<dyn Procedure>,
    ) -> Self {
        let is_hopeless = problem.is_hopeless();
        Self::running(algorithm, problem, rules, |task| match is_hopeless {
            true => Runner::over(task, None),
            false => Runner::new(task, start),
        })
    }

    /// A search that never begins, for this reason.
    pub fn refused(algorithm: &'static Algorithm, problem: Problem<S>, reason: String) -> Self {
        Self::running(algorithm, problem, Rules::default(), |task| Runner::over(task, Some(reason)))
    }

    fn running(
        algorithm: &'static Algorithm,
        problem: Problem<S>,
        rules: Rules,
        make: impl FnOnce(&Task) -> Runner,
    ) -> Self {
        let mut state = State::new(problem, rules, Labels::default(), Status::Searching);
        let runner = make(&task(&state));
        follow(&mut state.totals, &runner);
        Self { algorithm, state, engine: Engine::Own(runner.into()) }
    }

    pub(crate) fn assemble(
        mut stepper: Box<dyn Stepper<S, O>>,
        mut labels: Labels,
        algorithm: &'static Algorithm,
        problem: Problem<S>,
        rules: Rules,
    ) -> Self {
        let Problem { ref space, start, goal } = problem;
        labels.reset(space.dense_count());
        let status = if problem.is_hopeless() {
            Status::NoPath
        } else if start == goal && rules.goal_test == GoalTest::Generate {
            Status::Found
        } else {
            Status::Searching
        };
        let mut state = State::new(problem, rules, labels, status);
        if status != Status::NoPath {
            stepper.open_start(&mut state);
        }
        Self { algorithm, state, engine: Engine::Shared(stepper) }
    }

    /// Gives up the search's memory, for [`reusing`](Self::reusing).
    pub fn into_labels(self) -> Labels {
        self.state.labels
    }

    /// Takes one node off the open list and looks at its neighbours.
    #[inline]
    pub fn step(&mut self, observer: &mut O) -> Status {
        let Engine::Own(runner) = &mut self.engine else { return self.run(1, observer) };
        if self.state.totals.status == Status::Searching {
            step_procedure(runner, &task(&self.state), observer);
            follow(&mut self.state.totals, runner);
        }
        self.state.totals.status
    }

    /// Steps until the search is done or has made `max_steps` more steps.
    pub fn run(&mut self, max_steps: u32, observer: &mut O) -> Status {
        let state = &mut self.state;
        match &mut self.engine {
            Engine::Shared(stepper) => {
                let is_sparse = state.problem.space.is_sparse();
                let most = if is_sparse { world::MAX_STEPS } else { u32::MAX };
                stepper.run(state, max_steps.min(most - state.totals.steps), observer);
                if is_sparse
                    && state.totals.steps == most
                    && state.totals.status == Status::Searching
                {
                    state.totals.status = Status::GaveUp;
                }
            }
            Engine::Own(runner) => {
                let (task, last) = (task(state), state.totals.steps.saturating_add(max_steps));
                while runner.status() == Status::Searching && runner.board().step() < last {
                    let left = last - runner.board().step();
                    if left == 1 || observer.is_listening() {
                        step_procedure(runner, &task, observer);
                    } else if !runner.skip(&task, left) {
                        runner.step_until(&task, last, u64::MAX);
                    }
                }
                follow(&mut state.totals, runner);
            }
        }
        state.totals.status
    }

    /// Steps a procedure with no observer, until it has made `last_step` or its [work](Runner::work) reaches `most_work`.
    #[doc(hidden)]
    pub fn run_procedure_until(&mut self, last_step: u32, most_work: u64) {
        if let Engine::Own(runner) = &mut self.engine {
            runner.step_until(&task(&self.state), last_step, most_work);
            follow(&mut self.state.totals, runner);
        }
    }

    /// Its procedure, unless it runs in the shared loop.
    #[inline]
    pub fn runner(&self) -> Option<&Runner> {
        match &self.engine {
            Engine::Own(runner) => Some(runner),
            Engine::Shared(_) => None,
        }
    }

    /// The question, as a procedure takes it.
    pub fn task(&self) -> Task<'_> {
        task(&self.state)
    }

    /// Why it gave up, if it did.
    pub fn give_up_reason(&self) -> Option<&str> {
        match self.runner() {
            Some(runner) => runner.board().excuse.as_deref(),
            None if self.status() != Status::GaveUp => None,
            None if self.state.totals.reopenings > MAX_REOPENINGS => Some(TOO_MANY_REOPENINGS),
            None => Some(world::OUT_OF_MEMORY),
        }
    }

    /// How many times a node was taken. Most algorithms take one in each step.
    pub fn visited(&self) -> u64 {
        self.runner().map_or(self.state.totals.steps.into(), Runner::visited)
    }

    fn stepper(&self) -> &dyn Stepper<S, O> {
        let Engine::Shared(stepper) = &self.engine else { panic!("a procedure has no strategy") };
        stepper.as_ref()
    }

    /// The algorithm at work.
    pub fn algorithm(&self) -> &'static Algorithm {
        self.algorithm
    }

    /// The map and its two ends.
    pub fn problem(&self) -> &Problem<S> {
        &self.state.problem
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.state.rules
    }

    /// Whether the search is done, and how it ended.
    pub fn status(&self) -> Status {
        self.state.totals.status
    }

    /// How many steps it has made.
    pub fn steps(&self) -> u32 {
        self.state.totals.steps
    }

    /// How many nodes are open.
    pub fn open_count(&self) -> u32 {
        self.runner().map_or(self.state.totals.open, |runner| runner.board().open_count())
    }

    /// How many nodes are closed: fewer than the steps, if any was reopened.
    pub fn closed_count(&self) -> u32 {
        let shared = || self.state.totals.steps - self.state.totals.reopenings;
        self.runner().map_or_else(shared, |runner| runner.board().closed_count())
    }

    /// The node that the last step took. Its g is the cost so far.
    pub fn current(&self) -> Option<NodeId> {
        let focus = |runner: &Runner| runner.board().focus().map(|(_, node)| node);
        self.runner().map_or(self.state.totals.current, focus)
    }

    /// The g and the parent of each node, and whether it is open or closed. A procedure has
    /// none of these: see its [`runner`](Self::runner).
    pub fn labels(&self) -> &Labels {
        &self.state.labels
    }

    /// The h of a node, if this algorithm uses one.
    pub fn h(&self, node: NodeId) -> Option<Cost> {
        self.algorithm.numbers.has_estimate().then(|| self.state.problem.space.estimate(node))
    }

    /// The priority that `node` has at cost `g`, as people read it: f for A*. This and the
    /// last two methods are only for the shared loop.
    pub fn f(&self, node: NodeId, g: Cost) -> f64 {
        self.f_of(self.rank(node, g, 0))
    }

    /// The same for a place on the open list.
    pub fn f_of(&self, Rank { priority, node, .. }: Rank) -> f64 {
        let unit = self.state.problem.space.unit() * self.stepper().priority_scale();
        let is_endless = priority >= ENDLESS && self.h(node) >= Some(ENDLESS);
        if is_endless { f64::INFINITY } else { priority as f64 / unit as f64 }
    }

    /// The open nodes, in the order in which they would be taken.
    pub fn open_list(&self) -> Vec<NodeId> {
        if let Some(runner) = self.runner() {
            return runner.board().open_list(usize::MAX).iter().map(|&(_, node, _)| node).collect();
        }
        self.shared_open_list()
    }

    /// As [`open_list`](Self::open_list), without the code for procedures. It panics for a procedure.
    #[doc(hidden)]
    pub fn shared_open_list(&self) -> Vec<NodeId> {
        let mut listed = NodeTable::<u64>::default();
        listed.resize(self.state.problem.space.dense_count().div_ceil(64));
        let mut nodes = self.stepper().queued();
        nodes.retain(|&node| {
            let (word, bit) = (listed.change(node / 64), 1 << (node % 64));
            let is_first = *word & bit == 0;
            *word |= bit;
            is_first && self.state.labels.known(node).is_open()
        });
        nodes
    }

    /// The path, once it is found.
    pub fn path(&self) -> Option<Path> {
        if let Some(runner) = self.runner() {
            return runner.path(&self.task());
        }
        let State { problem, labels, totals: Totals { status: Status::Found, .. }, .. } =
            &self.state
        else {
            return None;
        };
        let parent = |&node: &NodeId| labels.get(node)?.parent;
        let mut nodes: Vec<NodeId> = std::iter::successors(Some(problem.goal), parent).collect();
        nodes.reverse();
        Some(Path::priced(nodes, |node, visit| problem.space.successors(node, visit)))
    }

    /// The place on the open list that `node` gets by arriving at cost `g` in step `step`.
    pub fn rank(&self, node: NodeId, g: Cost, step: u32) -> Rank {
        self.stepper().rank(&self.state, node, g, step)
    }

    /// What this search does with a way of cost `g` to a node of which `known` is known.
    pub fn judge(&self, g: Cost, known: Known) -> Verdict {
        self.stepper().judge(g, known, &self.state.rules)
    }
}
