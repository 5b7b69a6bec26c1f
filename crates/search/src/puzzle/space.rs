//! A puzzle as the algorithms see it.

use std::any::Any;
use std::cmp::Ordering;
use std::fmt::Debug;
use std::sync::Arc;

use super::ranking::RankedSpace;
use super::walk::{Habits, Walker};
use super::{MAX_MOVES, MAX_STATES, Move, Puzzle, PuzzleEstimate, States, Tiles, Walk};
use crate::graph::{Edge, Graph, GraphEstimate, GraphSpace};
use crate::{Conventions, Cost, Job, NO_GOAL, NodeId, NodeOrder, Problem, Repeats, Space};

/// A listing has at most this many moves for each state that it may have.
const LISTED_MOVES: usize = 8;

/// [`States`] behind a pointer, so that a procedure is compiled once for all puzzles.
trait AnyStates: Any + Debug + Send + Sync {
    fn ends(&self) -> [NodeId; 2];
    fn id_count(&self) -> usize;
    fn unit(&self) -> Cost;
    fn each_move(&self, node: NodeId, visit: &mut dyn FnMut(Move<NodeId>));
    fn estimate(&self, kind: PuzzleEstimate, node: NodeId) -> Cost;
    fn is_goal(&self, node: NodeId) -> bool;
    fn is_unsolvable(&self) -> bool;
    fn fault_at(&self, node: NodeId) -> Option<String>;
    fn compare(&self, nodes: [NodeId; 2]) -> Ordering;
    fn walk(self: Arc<Self>, habits: Habits) -> Box<dyn Walk>;
}

impl<P: Puzzle> AnyStates for States<P> {
    fn ends(&self) -> [NodeId; 2] {
        [self.id(self.puzzle().start()), self.puzzle().goal().map_or(NO_GOAL, |goal| self.id(goal))]
    }

    fn id_count(&self) -> usize {
        self.count()
    }

    fn unit(&self) -> Cost {
        self.puzzle().unit()
    }

    fn each_move(&self, node: NodeId, visit: &mut dyn FnMut(Move<NodeId>)) {
        self.moves(node, visit);
    }

    fn estimate(&self, kind: PuzzleEstimate, node: NodeId) -> Cost {
        self.puzzle().estimate(kind, &self.state(node))
    }

    fn is_goal(&self, node: NodeId) -> bool {
        self.get(node).is_some_and(|state| self.puzzle().is_goal(&state))
    }

    fn is_unsolvable(&self) -> bool {
        self.puzzle().is_unsolvable()
    }

    fn fault_at(&self, node: NodeId) -> Option<String> {
        self.fault(node)
    }

    fn compare(&self, nodes: [NodeId; 2]) -> Ordering {
        let [one, other] = nodes.map(|node| self.state(node));
        self.puzzle().compare(&one, &other)
    }

    fn walk(self: Arc<Self>, habits: Habits) -> Box<dyn Walk> {
        Box::new(Walker::new(self, habits))
    }
}

/// A puzzle with one of its estimates.
///
/// Unless it [is ranked](Self::is_ranked), its successors come in the puzzle's order and not by
/// rising id. Every search of such a space is a procedure.
#[derive(Clone, Debug)]
pub struct PuzzleSpace {
    states: Arc<dyn AnyStates>,
    estimate: PuzzleEstimate,
    ranked: Option<RankedSpace>,
    /// The place of each move in the order of neighbours, if that is not the puzzle's own.
    order: Option<[u8; MAX_MOVES]>,
}

/// All the states that can be reached from the start.
#[derive(Debug)]
#[non_exhaustive]
pub struct Listing {
    /// They have their own ids here. The problem's goal is one more node, which stands for all the `goals`.
    pub problem: Problem<GraphSpace>,
    /// Those that end a search.
    pub goals: Vec<NodeId>,
    /// How many states there are.
    pub count: usize,
}

impl PuzzleSpace {
    /// The space of these states.
    pub fn new<P: Puzzle>(states: Arc<States<P>>, estimate: PuzzleEstimate) -> Self {
        let any: Arc<dyn Any + Send + Sync> = states.clone();
        let ranked = any.downcast::<States<Tiles>>().ok().and_then(|states| {
            Some(RankedSpace { ranking: states.puzzle().ranking.clone()?, states, estimate })
        });
        Self { states, estimate, ranked, order: None }
    }

    /// The same, where a search [under conventions](crate::Search::under) takes these moves first, and in this order.
    #[must_use]
    pub fn with_order(self, moves: &[u8]) -> Self {
        let mut order = [u8::MAX; MAX_MOVES];
        (0..).zip(moves).for_each(|(place, &which)| order[usize::from(which) % MAX_MOVES] = place);
        Self { order: Some(order), ..self }
    }

    /// The puzzle's own question. Its goal is [`NO_GOAL`] if a test says which states are goals.
    pub fn problem(self) -> Problem<Self> {
        let [start, goal] = self.states.ends();
        Problem { space: self, start, goal }
    }

    /// Whether its ids follow from the states alone, and rise in the puzzle's order.
    pub fn is_ranked(&self) -> bool {
        self.ranked.is_some()
    }

    /// Whether a state ends the search.
    pub fn is_goal(&self, node: NodeId) -> bool {
        self.states.is_goal(node)
    }

    /// The move between two states, if there is one.
    pub fn move_between(&self, from: NodeId, to: NodeId) -> Option<Move<NodeId>> {
        let mut found = None;
        self.states.each_move(from, &mut |each| found = found.or((each.to == to).then_some(each)));
        found
    }

    /// Why the puzzle failed when `node` was expanded.
    pub(crate) fn fault(&self, node: NodeId) -> Option<String> {
        self.states.fault_at(node)
    }

    fn tiles(&self) -> Option<&States<Tiles>> {
        (&*self.states as &dyn Any).downcast_ref()
    }

    /// IDA*, or with no estimate iterative deepening, on the states themselves.
    pub(crate) fn walk(&self, is_guided: bool, conventions: &Conventions) -> Box<dyn Walk> {
        self.states.clone().walk(Habits {
            estimate: is_guided.then_some(self.estimate),
            checks_cycles: conventions.repeats != Repeats::None,
            order: self.order,
            is_last_first: conventions.is_last_first,
        })
    }

    /// `None` if there are more than `most` states, or the puzzle fails at one.
    pub fn listing(&self, most: usize) -> Option<Listing> {
        let [start, _] = self.states.ends();
        let (mut listed, mut edges) = (indexmap::IndexSet::from([start]), Vec::new());
        let mut expanded = 0;
        while let Some(&from) = listed.get_index(expanded) {
            self.successors(from, |to, cost| {
                listed.insert(to);
                edges.push(Edge { from, to, cost, is_one_way: true });
            });
            let fits = listed.len() <= most && edges.len() <= LISTED_MOVES * most;
            (fits && self.fault(from).is_none()).then_some(())?;
            expanded += 1;
        }
        let goal = self.states.id_count();
        let mut table = vec![0; goal + 1];
        listed.iter().for_each(|&node| table[node as usize] = self.estimate(node));
        let graph = Arc::new(Graph::new(goal + 1, self.unit(), edges.iter().copied()));
        let space = GraphSpace { graph, estimate: GraphEstimate::Table(table.into()) };
        Some(Listing {
            problem: Problem { space, start, goal: goal as NodeId },
            goals: listed.iter().copied().filter(|&node| self.is_goal(node)).collect(),
            count: listed.len(),
        })
    }
}

impl Space for PuzzleSpace {
    fn node_count(&self) -> usize {
        self.ranked.as_ref().map_or(MAX_MOVES * MAX_STATES as usize, Space::node_count)
    }

    fn unit(&self) -> Cost {
        self.states.unit()
    }

    fn successors(&self, node: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        match &self.ranked {
            Some(ranked) if node < ranked.ranking.count() => ranked.successors(node, visit),
            _ => self.states.each_move(node, &mut |each| visit(each.to, each.cost)),
        }
    }

    fn undertake(&self, job: impl Job) {
        match &self.ranked {
            Some(ranked) => job.run(ranked),
            None => job.run(self),
        }
    }

    /// Only the moves of sliding tiles can be followed backwards.
    fn predecessors(&self, node: NodeId, visit: impl FnMut(NodeId, Cost)) {
        if self.is_symmetric() {
            self.successors(node, visit);
        }
    }

    fn estimate(&self, node: NodeId) -> Cost {
        self.states.estimate(self.estimate, node)
    }

    fn is_blocked(&self, _: NodeId) -> bool {
        false
    }

    fn estimate_between(&self, from: NodeId, to: NodeId) -> Cost {
        let Some(states) = self.tiles() else { return 0 };
        // Linear conflict is consistent towards a fixed board, and the start is one.
        let ends = if from == self.states.ends()[0] { [to, from] } else { [from, to] };
        states.puzzle().estimate_between(self.estimate, ends.map(|node| states.state(node)))
    }

    fn as_puzzle(&self) -> Option<&Self> {
        Some(self)
    }

    fn is_sparse(&self) -> bool {
        !self.is_ranked()
    }

    fn is_cut_off(&self) -> bool {
        self.states.is_unsolvable()
    }

    fn is_symmetric(&self) -> bool {
        self.tiles().is_some()
    }
}

impl NodeOrder for PuzzleSpace {
    fn arrange(&self, node: NodeId, moves: &mut Vec<(NodeId, Cost)>) {
        let Some(order) = &self.order else { return };
        let mut all = Vec::with_capacity(moves.len());
        self.states.each_move(node, &mut |each| all.push(each));
        all.sort_by_key(|each| order[usize::from(each.which)]);
        *moves = all.into_iter().map(|each| (each.to, each.cost)).collect();
    }

    fn compare(&self, one: NodeId, other: NodeId) -> Ordering {
        if self.is_ranked() { one.cmp(&other) } else { self.states.compare([one, other]) }
    }
}
