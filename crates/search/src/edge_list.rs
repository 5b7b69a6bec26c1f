//! A graph as its edges were listed: with negative costs, self-loops and parallel edges.

use crate::graph::Edge;
use crate::procedure::{ENDLESS, Task, Way};
use crate::{Cost, NodeId, SIGNED_ZERO, signed};

/// The distance of a node that no path leads to.
pub(crate) const UNREACHED: i64 = i64::MAX;

/// One direction of an edge.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub from: NodeId,
    pub to: NodeId,
    pub cost: i64,
    /// Its edge's place in the list.
    pub edge: u32,
}

/// Moves that lead back to where they began.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cycle {
    /// Each node once, in order.
    pub nodes: Vec<NodeId>,
    /// For each node, the place in the list of the edge that leaves it.
    pub edges: Vec<u32>,
    /// The cost of each of those edges.
    pub costs: Vec<i64>,
}

impl Cycle {
    /// The cost of going round it once.
    pub fn sum(&self) -> i64 {
        self.costs.iter().sum()
    }

    /// The two ends of each of its moves.
    pub fn moves(&self) -> Vec<[NodeId; 2]> {
        let next = self.nodes.iter().cycle().skip(1);
        self.nodes.iter().zip(next).map(|(&from, &to)| [from, to]).collect()
    }
}

/// What the [`Tabular`](crate::Tabular) algorithms run on.
#[derive(Debug)]
pub struct EdgeList {
    /// In the listed order. A two-way edge is here twice, side by side.
    pub(crate) moves: Vec<Move>,
    /// The same, node by node, in the order of each node's neighbours.
    by_node: Vec<Move>,
    /// Where each node's moves begin in `by_node`, and where the last node's end.
    first: Vec<u32>,
    /// Every node, in the order of their names.
    pub(crate) nodes: Vec<NodeId>,
    zero: Cost,
}

impl EdgeList {
    /// `nodes` has every id once, in the order of their names. A node's neighbours come by rising
    /// `key`, which is given an edge's place in the list and the node that it leads to.
    pub fn new(nodes: Vec<NodeId>, edges: &[Edge], key: &dyn Fn(u32, NodeId) -> u32) -> Self {
        let mut moves = Vec::with_capacity(edges.len());
        for (edge, &Edge { from, to, cost, is_one_way }) in (0..).zip(edges) {
            let cost = signed(cost);
            moves.push(Move { from, to, cost, edge });
            moves.extend((!is_one_way && from != to).then_some(Move {
                from: to,
                to: from,
                cost,
                edge,
            }));
        }
        let mut by_node = moves.clone();
        by_node.sort_by_key(|it| (it.from, key(it.edge, it.to)));
        let ids = 0..=nodes.len() as NodeId;
        let first = ids.map(|node| by_node.partition_point(|it| it.from < node) as u32).collect();
        let zero = if moves.iter().any(|it| it.cost < 0) { SIGNED_ZERO } else { 0 };
        Self { moves, by_node, first, nodes, zero }
    }

    /// The task's own moves, by rising id.
    pub(crate) fn of_task(task: &Task) -> Self {
        let (nodes, mut edges): (Vec<NodeId>, _) =
            ((0..task.map.size() as NodeId).collect(), Vec::new());
        for &from in &nodes {
            task.neighbours(from, |to, cost| edges.push(Edge { from, to, cost, is_one_way: true }));
        }
        Self::new(nodes, &edges, &|_, to| to)
    }

    pub(crate) fn leaving(&self, node: NodeId) -> &[Move] {
        &self.by_node[self.first[node as usize] as usize..self.first[node as usize + 1] as usize]
    }

    /// A distance as a g.
    pub(crate) fn g(&self, distance: i64) -> Cost {
        if distance == UNREACHED { ENDLESS } else { self.zero.wrapping_add_signed(distance) }
    }

    pub(crate) fn way(&self, distance: i64, parent: NodeId) -> Way {
        Way { g: self.g(distance), parent, ..Way::default() }
    }

    /// The cycle of these moves, from its first node in the order of names.
    pub(crate) fn cycle(&self, mut moves: Vec<Move>) -> Cycle {
        let mut places = vec![None; self.nodes.len()];
        moves.iter().enumerate().for_each(|(place, it)| places[it.from as usize] = Some(place));
        moves.rotate_left(self.nodes.iter().find_map(|&node| places[node as usize]).unwrap_or(0));
        Cycle {
            nodes: moves.iter().map(|it| it.from).collect(),
            edges: moves.iter().map(|it| it.edge).collect(),
            costs: moves.iter().map(|it| it.cost).collect(),
        }
    }

    /// The nodes so that every move leads to a later one, or else a cycle. As in Cormen et al.,
    /// this is the reverse of the order in which a depth-first search finishes them.
    pub fn topological_order(&self) -> Result<Vec<NodeId>, Cycle> {
        let (mut is_seen, mut is_finished) =
            (vec![false; self.nodes.len()], vec![false; self.nodes.len()]);
        let (mut order, mut stack) = (Vec::new(), Vec::new());
        for &root in &self.nodes {
            stack.extend(
                (!std::mem::replace(&mut is_seen[root as usize], true)).then_some((root, 0)),
            );
            while let Some((node, looked)) = stack.last_mut() {
                let Some(&Move { to, .. }) = self.leaving(*node).get(*looked) else {
                    is_finished[*node as usize] = true;
                    order.push(*node);
                    stack.pop();
                    continue;
                };
                *looked += 1;
                if !std::mem::replace(&mut is_seen[to as usize], true) {
                    stack.push((to, 0));
                } else if !is_finished[to as usize] {
                    let round = stack.iter().skip_while(|&&(node, _)| node != to);
                    return Err(self.cycle(
                        round.map(|&(node, looked)| self.leaving(node)[looked - 1]).collect(),
                    ));
                }
            }
        }
        order.reverse();
        Ok(order)
    }
}
