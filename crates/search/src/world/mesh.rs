//! The graph on an octree that one question is searched in.

use super::octree::is_corner;
use super::{Octree, World};
use crate::NodeId;

/// Its goal is a corner, and its start is joined to some.
#[derive(Clone, Debug)]
pub(super) struct Mesh {
    octree: Octree,
    start: NodeId,
    /// The corners that the start is joined to, in order. None, if it is one itself.
    joined: Vec<NodeId>,
}

impl Mesh {
    pub(super) fn new(world: &World, [start, goal]: [NodeId; 2]) -> Self {
        let (octree, at) = (world.octree().focused(world.voxel(goal)), world.voxel(start));
        let leaves = octree.around(at).map(|(_, leaf)| leaf);
        let mut joined = Vec::new();
        // A start that is no corner lies in leaves with nothing in them, so it sees all of each.
        if !world.is_blocked(start) && !leaves.iter().any(|&leaf| is_corner(leaf, at)) {
            joined.extend(leaves.into_iter().flat_map(Octree::corners).map(|at| world.node(at)));
            joined.sort_unstable();
            joined.dedup();
        }
        Self { octree, start, joined }
    }

    pub(super) fn neighbours(&self, world: &World, node: NodeId) -> Vec<NodeId> {
        if node == self.start && !self.joined.is_empty() {
            return self.joined.clone();
        }
        let edges = self.octree.edges(world.voxel(node));
        let free =
            edges.filter(|&corner| !world.is_blocked(node) && !world.blocked().contains(corner));
        let mut nodes = Vec::with_capacity(8);
        nodes.extend(free.map(|corner| world.node(corner)));
        if self.joined.binary_search(&node).is_ok() {
            nodes.push(self.start);
            nodes.sort_unstable();
        }
        nodes
    }
}
