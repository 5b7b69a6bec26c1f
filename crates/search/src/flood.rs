//! The true cost between one node and every other.

use crate::{Cost, NodeId, Problem, Search, Space, Status, algorithms};

/// A goal that no search meets, so that it goes on until it has been everywhere.
const NOWHERE: NodeId = NodeId::MAX;

/// A space with no estimate, whose moves may run backwards.
struct Oriented<S> {
    space: S,
    is_reversed: bool,
    /// Where the flood begins, and the nodes that it takes to be no distance from there.
    sources: (NodeId, Vec<NodeId>),
}

impl<S: Space> Oriented<S> {
    fn neighbours(&self, is_reversed: bool, node: NodeId, visit: impl FnMut(NodeId, Cost)) {
        if is_reversed {
            self.space.predecessors(node, visit);
        } else {
            self.space.successors(node, visit);
        }
    }
}

impl<S: Space> Space for Oriented<S> {
    fn node_count(&self) -> usize {
        self.space.node_count()
    }

    fn unit(&self) -> Cost {
        self.space.unit()
    }

    fn max_move_cost(&self) -> Cost {
        self.space.max_move_cost()
    }

    fn successors(&self, node: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        self.neighbours(self.is_reversed, node, &mut visit);
        if node == self.sources.0 {
            self.sources.1.iter().for_each(|&other| visit(other, 0));
        }
    }

    fn predecessors(&self, node: NodeId, visit: impl FnMut(NodeId, Cost)) {
        self.neighbours(!self.is_reversed, node, visit);
    }

    fn estimate(&self, _: NodeId) -> Cost {
        0
    }

    fn is_blocked(&self, node: NodeId) -> bool {
        node != NOWHERE && self.space.is_blocked(node)
    }
}

/// Dijkstra's algorithm, run to the last node.
pub struct Flood<S>(Search<Oriented<S>>);

impl<S: Space> Flood<S> {
    /// Finds the cost from the start to each node.
    pub fn from_start(Problem { space, start, .. }: Problem<S>) -> Self {
        Self::new(Oriented { space, is_reversed: false, sources: (start, Vec::new()) })
    }

    /// Finds the cost from each node to the goal.
    pub fn to_goal(problem: Problem<S>) -> Self {
        Self::to_goals(problem, &[])
    }

    /// Finds the cost from each node to the nearest of the problem's goal and `others`.
    pub fn to_goals(Problem { space, goal, .. }: Problem<S>, others: &[NodeId]) -> Self {
        let others = others.iter().copied().filter(|&other| !space.is_blocked(other)).collect();
        Self::new(Oriented { space, is_reversed: true, sources: (goal, others) })
    }

    fn new(space: Oriented<S>) -> Self {
        Self(algorithms::dijkstra(Problem { start: space.sources.0, space, goal: NOWHERE }))
    }

    /// Makes up to `max_steps` more steps.
    pub fn run(&mut self, max_steps: u32) {
        self.0.run(max_steps, &mut ());
    }

    /// Whether every cost is known.
    pub fn is_done(&self) -> bool {
        self.0.status() != Status::Searching
    }

    /// The true cost of `node`, once the flood is done; `None` if there is no way.
    pub fn cost(&self, node: NodeId) -> Option<Cost> {
        self.0.labels().get(node).map(|label| label.g)
    }

    /// The map, with its own estimate.
    pub fn space(&self) -> &S {
        &self.0.problem().space.space
    }
}
