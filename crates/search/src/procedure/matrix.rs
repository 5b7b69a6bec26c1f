//! The distance between every two nodes, as far as it is known.

use std::sync::Arc;

use crate::edge_list::UNREACHED;
use crate::{EdgeList, NodeId};

/// Its rows and columns are in the order of the nodes' names.
#[derive(Clone, Debug)]
pub struct Matrix {
    graph: Arc<EdgeList>,
    /// The row of each node.
    places: Arc<[usize]>,
    pub(crate) distances: Vec<i64>,
    /// For each entry, the last node but one of its path.
    pub(crate) parents: Vec<NodeId>,
}

impl Matrix {
    /// That of the paths of one edge, and of none.
    pub(crate) fn of_edges(graph: Arc<EdgeList>) -> Self {
        let (size, mut places) = (graph.nodes.len(), vec![0; graph.nodes.len()]);
        graph.nodes.iter().enumerate().for_each(|(place, &node)| places[node as usize] = place);
        let parents =
            graph.nodes.iter().flat_map(|&node| std::iter::repeat_n(node, size)).collect();
        let mut distances = vec![UNREACHED; size * size];
        distances.iter_mut().step_by(size + 1).for_each(|own| *own = 0);
        for it in &graph.moves {
            let known = &mut distances[places[it.from as usize] * size + places[it.to as usize]];
            *known = it.cost.min(*known);
        }
        Self { graph, places: places.into(), distances, parents }
    }

    /// The nodes of its rows, which is also the order of the pivots.
    pub fn nodes(&self) -> &[NodeId] {
        &self.graph.nodes
    }

    #[inline]
    pub(crate) fn index(&self, from: NodeId, to: NodeId) -> usize {
        self.places[from as usize] * self.places.len() + self.places[to as usize]
    }

    /// `None` if no path is known.
    pub fn distance(&self, from: NodeId, to: NodeId) -> Option<i64> {
        Some(self.distances[self.index(from, to)]).filter(|&distance| distance != UNREACHED)
    }

    /// The path that gives that distance; empty if there is none.
    pub fn path(&self, from: NodeId, to: NodeId) -> Vec<NodeId> {
        let before = |&node: &NodeId| (node != from).then(|| self.parents[self.index(from, node)]);
        let back = std::iter::successors(self.distance(from, to).map(|_| to), before);
        let mut nodes: Vec<NodeId> = back.take(self.places.len()).collect();
        nodes.reverse();
        nodes
    }
}
