//! A moment of a procedure, read from its board.

mod checkpoints;
mod journal;

pub(crate) use checkpoints::Checkpoints;

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use wayfront_search::procedure::{
    ENDLESS, Front, PathEnd, Paths, ProcedureState, Runner, Side, Standing, Way,
};
use wayfront_search::{Action, Cost, Label, NodeId, Rank, Space, Status, Verdict, signed};

use crate::snapshot::{Engine, Replay};
use crate::{Look, NodeState, Phase, Recording, Snapshot, StepEvent};
use journal::{Line, logged};

pub(crate) struct ProcedureMoment<'a, S> {
    recording: &'a Recording<S>,
    checkpoints: &'a Checkpoints,
    step: u32,
    pub state: Rc<ProcedureState>,
    /// Of the paths on the frontier, the first to each node.
    first_paths: OnceCell<HashMap<NodeId, PathEnd>>,
    /// In tree search, the part of this step's path that ends in each of its nodes.
    beginnings: OnceCell<HashMap<NodeId, PathEnd>>,
}

fn node_state(space: &impl Space, side: Side, node: NodeId, way: Way) -> NodeState {
    let f =
        if way.f >= ENDLESS { f64::INFINITY } else { signed(way.f) as f64 / space.unit() as f64 };
    let parent = Some(way.parent).filter(|&parent| parent != node);
    NodeState { node, side, g: way.g, h: way.h, f, priority: way.f, parent, path: 0 }
}

fn path_state(space: &impl Space, (path, node, way): PathEnd) -> NodeState {
    NodeState { path, ..node_state(space, Side::Forward, node, way) }
}

fn event(space: &impl Space, &(step, side, node, action, way, path): &Line) -> StepEvent {
    StepEvent { step, action, state: NodeState { path, ..node_state(space, side, node, way) } }
}

impl Checkpoints {
    pub fn snapshot<'a, S: Space>(
        &'a self,
        recording: &'a Recording<S>,
        step: u32,
        part: Option<u32>,
    ) -> Snapshot<'a, S> {
        let step = step.min(recording.steps());
        let state = self.state(&recording.search.task(), (step, part), recording.steps());
        let moment = ProcedureMoment {
            recording,
            checkpoints: self,
            step,
            state,
            first_paths: OnceCell::new(),
            beginnings: OnceCell::new(),
        };
        Snapshot { recording, engine: Engine::Procedure(moment) }
    }

    /// Runs `runner` on by one step, from step 0 if it is `None`, and gives that step's events.
    pub fn next_events<S: Space>(
        &self,
        recording: &Recording<S>,
        runner: &mut Option<Runner>,
    ) -> Vec<StepEvent> {
        let (search, runner) =
            (&recording.search, runner.get_or_insert_with(|| self.first().clone()));
        runner.step_logged(&search.task());
        logged(runner.board()).map(|line| event(&search.problem().space, &line)).collect()
    }

    /// The events of a whole step, unless it lies beyond the journal.
    pub fn events<S: Space>(&self, recording: &Recording<S>, step: u32) -> Option<Vec<StepEvent>> {
        let (search, mut journal) = (&recording.search, self.journal());
        let event = |line| event(&search.problem().space, line);
        journal.reach(&search.task(), step).then_some(())?;
        Some(journal.of_step(step).iter().map(event).collect())
    }
}

impl<'a, S: Space> ProcedureMoment<'a, S> {
    fn space(&self) -> &'a S {
        &self.recording.search.problem().space
    }

    #[inline]
    fn front_of(&self, node: NodeId) -> &Front {
        self.state.board.front(self.side(node))
    }

    fn paths(&self) -> Option<&Paths> {
        self.state.board.forward.paths()
    }

    fn first_path(&self, node: NodeId) -> Option<PathEnd> {
        let paths = self.paths()?;
        self.first_paths.get_or_init(|| paths.first_of_each()).get(&node).copied()
    }

    /// The path whose numbers `node` shows: the one that is being expanded, or else the first to wait.
    /// A node on this step's path otherwise shows its place on that path, as it always does on the path that is found.
    fn shown_path(&self, node: NodeId) -> Option<PathEnd> {
        let is_expanded =
            |end: &PathEnd| end.1 == node && self.state.board.taken().next().is_some();
        let is_open = self.state.board.forward.standing(node) == Standing::Open;
        let paths = self.paths()?;
        let beginning = || self.beginnings.get_or_init(|| paths.beginnings()).get(&node).copied();
        paths.current().filter(is_expanded).or_else(|| match (is_open, self.state.status) {
            (true, Status::Found) => beginning().or_else(|| self.first_path(node)),
            (true, _) => self.first_path(node),
            (false, _) => beginning(),
        })
    }

    /// A search with no closed list forgets the nodes of its earlier rounds.
    fn way(&self, front: &Front, node: NodeId) -> Option<Way> {
        let is_forgotten = front.standing(node) == Standing::Kept
            && (front.paths().is_some() || !self.recording.search.algorithm().keeps_closed);
        if let Some((.., way)) = front.paths().and_then(|_| self.shown_path(node)) {
            return Some(way);
        }
        // A stack may hold several ways to a node, and the latest may have been taken already.
        let is_waiting = front.is_stack() && self.current() != Some(node);
        let waiting = is_waiting.then(|| front.open_way(node)).flatten();
        waiting.or_else(|| front.way(node)).filter(|_| !is_forgotten)
    }

    /// What the board itself remembers of `node`: its first event and its latest. The flag is
    /// true if there may have been others.
    fn remembered(&self, side: Side, node: NodeId) -> (Vec<StepEvent>, bool) {
        let front = self.state.board.front(side);
        // On a puzzle, a stack is made again after skipped steps, and so knows none of their numbers.
        let is_restored = self.space().as_puzzle().is_some() && front.branch().len() > 0;
        let Some(way) = front.way(node).filter(|_| !is_restored) else {
            return (Vec::new(), false);
        };
        let entry = front.entry(node);
        let is_changed = entry.changed > entry.reached;
        let first = if is_changed { Way { parent: node, ..way } } else { way };
        let lines = [
            Some((entry.reached, Action::Offered(Verdict::Open), first)),
            is_changed.then_some((entry.changed, Action::Updated, way)),
            (entry.visits > 0).then_some((entry.taken, Action::Expanded, way)),
        ];
        let event = |(step, action, way)| event(self.space(), &(step, side, node, action, way, 0));
        (lines.into_iter().flatten().map(event).collect(), is_changed || entry.visits > 1)
    }
}

impl<S: Space> Replay for ProcedureMoment<'_, S> {
    fn step(&self) -> u32 {
        self.step
    }

    fn status(&self) -> Status {
        self.state.status
    }

    fn parts(&self) -> u32 {
        self.state.parts
    }

    fn current(&self) -> Option<NodeId> {
        self.state.board.focus().map(|(_, node)| node)
    }

    fn taken(&self) -> Vec<NodeId> {
        self.state.board.taken().collect()
    }

    fn events(&self) -> Vec<StepEvent> {
        if self.step == 0 {
            return self.checkpoints.events(self.recording, 0).unwrap_or_default();
        }
        logged(&self.state.board).map(|line| event(self.space(), &line)).collect()
    }

    fn looks(&self) -> Vec<Look> {
        self.paths().map(Paths::looks).unwrap_or_default().to_vec()
    }

    #[inline]
    fn phase(&self, node: NodeId) -> Phase {
        let front = self.front_of(node);
        match front.standing(node) {
            Standing::Unseen | Standing::Kept => Phase::Unseen,
            Standing::Open => Phase::Open,
            Standing::Closed => Phase::Closed(front.g(node)),
        }
    }

    fn label(&self, node: NodeId) -> Option<Label> {
        let front = self.front_of(node);
        let Way { g, parent, .. } = self.way(front, node)?;
        let is_open = front.standing(node) == Standing::Open;
        Some(Label { g, parent: (parent != node).then_some(parent), is_open })
    }

    #[inline]
    fn side(&self, node: NodeId) -> Side {
        self.state.board.side_of(node)
    }

    fn state_on(&self, side: Side, node: NodeId) -> Option<NodeState> {
        let state =
            node_state(self.space(), side, node, self.way(self.state.board.front(side), node)?);
        Some(NodeState { path: self.shown_path(node).map_or(0, |end| end.0), ..state })
    }

    fn open_state(&self, node: NodeId) -> Option<NodeState> {
        if self.paths().is_some() {
            return self.first_path(node).map(|end| path_state(self.space(), end));
        }
        let board = &self.state.board;
        Some(node_state(self.space(), board.turn, node, board.front(board.turn).open_way(node)?))
    }

    fn rank(&self, _: NodeId) -> Option<Rank> {
        None
    }

    #[inline]
    fn taken_earlier(&self, _: NodeId) -> Option<u32> {
        None
    }

    fn short_history(&self, node: NodeId, _: usize) -> (Vec<StepEvent>, bool) {
        let mut now = self.events();
        now.retain(|event| event.state.node == node);
        let mut journal = self.checkpoints.journal();
        if journal.reach(&self.recording.search.task(), self.step) {
            let earlier = journal.lines.iter().take_while(|line| line.0 < self.step);
            let earlier =
                earlier.filter(|line| line.2 == node).map(|line| event(self.space(), line));
            return (earlier.chain(now).collect(), false);
        }
        let [(mut events, is_cut), (others, are_cut)] =
            [Side::Forward, Side::Backward].map(|side| self.remembered(side, node));
        events.extend(others);
        events.sort_by_key(|event| event.step);
        (events, is_cut || are_cut)
    }

    fn open_count(&self) -> u32 {
        self.state.board.open_count()
    }

    fn closed_count(&self) -> u32 {
        self.state.board.closed_count()
    }

    fn reopenings(&self) -> u32 {
        0
    }

    fn highest_g(&self) -> Cost {
        self.state.board.extremes().0
    }

    fn open_states(&self, limit: usize) -> Vec<NodeState> {
        if let Some(paths) = self.paths() {
            return paths
                .first(limit)
                .into_iter()
                .map(|end| path_state(self.space(), end))
                .collect();
        }
        let entries = (limit > 0).then(|| self.state.board.open_list(limit)).into_iter().flatten();
        entries.map(|(side, node, way)| node_state(self.space(), side, node, way)).collect()
    }

    fn open_list(&self, limit: usize) -> Vec<NodeId> {
        let entries = (limit > 0).then(|| self.state.board.open_list(limit)).into_iter().flatten();
        entries.map(|(_, node, _)| node).collect()
    }

    fn is_newest_first(&self) -> bool {
        let selection = self.recording.search.algorithm().selection();
        self.state.board.forward.is_stack()
            || selection.is_some_and(|selection| selection.is_stack())
    }

    fn expansions(&self) -> u64 {
        self.state.board.forward.expansions() + self.state.board.backward.expansions()
    }

    fn runner_up(&self) -> Option<NodeState> {
        Some(path_state(self.space(), self.paths()?.runner_up()?))
    }

    fn path_back(
        &self,
        state: &NodeState,
        place: Option<usize>,
    ) -> Box<dyn Iterator<Item = NodeId> + '_> {
        let (front, last) = (self.state.board.front(state.side), std::iter::once(state.node));
        match (self.paths(), place) {
            (Some(paths), _) if state.path != 0 => Box::new(paths.nodes_back(state.path)),
            (_, Some(place)) if front.is_stack() => {
                Box::new(last.chain(front.branch().take(front.stacked_depth(place)).rev()))
            }
            _ if front.branch().next_back() == Some(state.node) => Box::new(front.branch().rev()),
            // In tree search, the latest parents of the nodes may form a cycle.
            _ => {
                let parents = state.parent.into_iter().flat_map(|parent| front.way_back(parent));
                Box::new(last.chain(parents).take(self.space().node_count()))
            }
        }
    }

    fn all_open(&self) -> Box<dyn Iterator<Item = NodeId> + '_> {
        match self.paths() {
            Some(paths) => {
                Box::new(self.first_paths.get_or_init(|| paths.first_of_each()).keys().copied())
            }
            None => Box::new(self.open_list(usize::MAX).into_iter()),
        }
    }

    fn sample(&self, every: usize) -> Vec<NodeId> {
        let board = &self.state.board;
        board.forward.sample(every).chain(board.backward.sample(every)).collect()
    }
}
