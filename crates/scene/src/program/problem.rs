//! A scene's question as a student's program sees it.

use std::fmt::Write;
use std::sync::Arc;

use wayfront_search::{Cost, NO_GOAL, NodeId, NodeOrder, Problem, Space};

use crate::{MapSpace, NodeRef, PuzzleMap, Scene};

/// The start, the goals, the neighbours in the order of the rules, and h.
#[derive(Clone)]
pub struct PosedProblem {
    scene: Scene,
    problem: Problem<MapSpace>,
    order: Option<Arc<dyn NodeOrder>>,
}

/// FNV-1a. Stored runs depend on it, so it must never change.
fn hash(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// A name as one word that does not look like a list.
fn escaped(name: &str) -> String {
    let mut word = String::new();
    for character in name.chars() {
        if character.is_whitespace() || matches!(character, '%' | '[') || name == "-" {
            for byte in character.encode_utf8(&mut [0; 4]).bytes() {
                _ = write!(word, "%{byte:02X}");
            }
        } else {
            word.push(character);
        }
    }
    word
}

fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    format!("[{}]", items.into_iter().map(|it| it.to_string()).collect::<Vec<_>>().join(","))
}

impl PosedProblem {
    /// That of `scene`. A run that it has makes no difference.
    pub fn new(scene: &Scene) -> Self {
        let scene = Scene { program: None, ..scene.clone() };
        let problem = scene.problem();
        let of_puzzle = problem.space.as_puzzle().map(|puzzle| Arc::new(puzzle.clone()) as _);
        let order = of_puzzle.or_else(|| scene.in_force().neighbours.node_order(&scene.map));
        Self { problem, order, scene }
    }

    /// The scene, with no run.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Where the path begins.
    pub fn start(&self) -> NodeId {
        self.problem.start
    }

    /// The goal, if there is just one.
    pub fn only_goal(&self) -> Option<NodeId> {
        Some(self.problem.goal).filter(|&goal| goal != NO_GOAL && self.scene.other_goals.is_empty())
    }

    /// Whether a path may end at `node`.
    pub fn is_goal(&self, node: NodeId) -> bool {
        self.scene.is_goal(node)
    }

    /// The heuristic.
    pub fn h(&self, node: NodeId) -> Cost {
        self.problem.space.estimate(node)
    }

    /// Each node that is one move on, with the cost of that move.
    pub fn neighbours(&self, node: NodeId) -> Vec<(NodeId, Cost)> {
        let mut moves = Vec::with_capacity(8);
        self.problem.space.successors(node, |to, cost| moves.push((to, cost)));
        self.order.iter().for_each(|order| order.arrange(node, &mut moves));
        moves
    }

    /// Each node that is one move back. Of puzzles, only sliding tiles know that.
    pub fn predecessors(&self, node: NodeId) -> Vec<(NodeId, Cost)> {
        let mut moves = Vec::with_capacity(8);
        self.problem.space.predecessors(node, |from, cost| moves.push((from, cost)));
        moves
    }

    /// The place of a node's name among the names of a graph.
    pub fn place(&self, node: NodeId) -> u32 {
        self.order.as_ref().map_or(node, |order| order.place(node))
    }

    /// The cost of the move between two nodes, if there is one.
    pub fn move_cost(&self, from: NodeId, to: NodeId) -> Option<Cost> {
        let moves = self.neighbours(from).into_iter();
        moves.filter(|&(node, _)| node == to).map(|(_, cost)| cost).min()
    }

    /// The cost of `nodes`, if they are a path from the start to a goal.
    pub fn path_cost(&self, nodes: &[NodeId]) -> Option<Cost> {
        (*nodes.first()? == self.start() && self.is_goal(*nodes.last()?)).then_some(())?;
        let add = |sum: Cost, pair: &[NodeId]| sum.checked_add(self.move_cost(pair[0], pair[1])?);
        nodes.windows(2).try_fold(0, add)
    }

    /// A node as one word: a name, with `%20` for a space, or a list of numbers such as `[3,4]`.
    pub fn word(&self, node: NodeId) -> String {
        if let Some(PuzzleMap::Dots(states)) = self.scene.map.puzzle() {
            let (dots, state) = (states.puzzle(), states.state(node));
            let cell = |cell| list(dots.grid().point(cell));
            return list([
                cell(state.cell()),
                list(state.left().map(|dot| cell(dots.dots()[dot]))),
            ]);
        }
        match self.scene.map.node_ref(node) {
            NodeRef::Name(name) => escaped(&name),
            NodeRef::Cell(point) => list(point),
            NodeRef::Board(tiles) => list(tiles),
            NodeRef::Numbers(all) => list(all.into_iter().map(|(_, value)| value)),
            // Two junctions may have one position.
            NodeRef::Position(_) => node.to_string(),
            other => other.to_string(),
        }
    }

    /// Of all that a program is told when it expands these nodes. The order of neighbours does not count.
    pub fn checksum(&self, expanded: &[NodeId]) -> u32 {
        let (format, has_h) =
            (self.scene.map.cost_format(), self.scene.algorithm.numbers.has_estimate());
        let fact = |node, cost| {
            let h = if has_h { format.text(self.h(node)) } else { String::new() };
            hash(&format!("{} {} {h} {}", self.word(node), format.text(cost), self.is_goal(node)))
        };
        let mut nodes = expanded.to_vec();
        nodes.sort_unstable();
        nodes.dedup();
        let moves = nodes.into_iter().flat_map(|node| self.neighbours(node));
        moves.fold(fact(self.start(), 0), |sum, (to, cost)| sum.wrapping_add(fact(to, cost)))
    }
}
