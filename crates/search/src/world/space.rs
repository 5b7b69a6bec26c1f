//! A world as the algorithms see it.

use std::sync::Arc;

use super::mesh::Mesh;
use super::{Octree, UNIT, Voxel, World, length, offsets, voxels_of};
use crate::grid::Estimate;
use crate::{Cost, Heuristic, NodeId, Space};

/// 1, √2 and √3, by how many axes a move changes. They are what [`World::span`] gives.
const MOVES: [Cost; 4] = [0, UNIT, 379_625_063, 464_943_849];

/// For each of the 27 voxels around and at a node, those of the box between the two, a bit each.
const NEEDED: [u32; 27] = {
    let (mut needed, mut pair) = ([0; 27], 0);
    while pair < 27 * 27 {
        let (to, over) = (pair / 27, pair % 27);
        let is_between = (over % 3 == 1 || over % 3 == to % 3)
            && (over / 3 % 3 == 1 || over / 3 % 3 == to / 3 % 3)
            && (over / 9 == 1 || over / 9 == to / 9);
        needed[to] |= (is_between as u32) << over;
        pair += 1;
    }
    needed
};

/// Which voxels are nodes, and which moves join them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lattice {
    /// Every free one, with 26 moves. A move needs its whole bounding box free.
    Voxels,
    /// The corners of the [`Octree`]'s leaves, joined by their edges, and the start.
    Octree,
}

/// A world with the two ends of a question.
#[derive(Clone, Debug)]
pub struct WorldSpace {
    world: Arc<World>,
    estimate: Estimate,
    guide: Option<Arc<dyn Heuristic>>,
    ends: [NodeId; 2],
    goal: Voxel,
    /// With [`Lattice::Octree`].
    mesh: Option<Mesh>,
}

#[inline]
fn between(estimate: Estimate, from: Voxel, to: Voxel) -> Cost {
    let [x, y, z] = offsets(from, to).map(Cost::from);
    let (long, short) = (x.max(y).max(z), x.min(y).min(z));
    let middle = x + y + z - long - short;
    match estimate {
        Estimate::Manhattan => (x + y + z) * UNIT,
        Estimate::Octile => short * MOVES[3] + (middle - short) * MOVES[2] + (long - middle) * UNIT,
        Estimate::Euclidean => length(offsets(from, to)) as i64 as Cost,
        Estimate::Chebyshev => long * UNIT,
        Estimate::Zero => 0,
    }
}

impl Lattice {
    /// The largest estimate that never overestimates here.
    pub fn best_estimate(self) -> Estimate {
        if self == Self::Voxels { Estimate::Octile } else { Estimate::Euclidean }
    }

    /// Whether `estimate` never overestimates here. Those that do not are also consistent.
    pub fn admits(self, estimate: Estimate) -> bool {
        estimate != Estimate::Manhattan && (estimate != Estimate::Octile || self == Self::Voxels)
    }
}

impl WorldSpace {
    /// `ends` are the start and the goal.
    pub fn new(world: Arc<World>, lattice: Lattice, estimate: Estimate, ends: [NodeId; 2]) -> Self {
        let mesh = (lattice == Lattice::Octree).then(|| Mesh::new(&world, ends));
        Self { goal: world.voxel(ends[1]), world, estimate, guide: None, ends, mesh }
    }

    /// The same world, with h from `guide`.
    pub fn guided(self, guide: Arc<dyn Heuristic>) -> Self {
        Self { guide: Some(guide), ..self }
    }

    /// A bit for each free voxel around and at `voxel`.
    #[inline]
    fn free_around(&self, voxel: Voxel) -> u32 {
        let (blocked, size) = (self.world.blocked(), self.world.size());
        let low = voxel.map(|at| at.saturating_sub(1));
        let high = [0, 1, 2].map(|axis| (voxel[axis] + 1).min(size[axis] - 1));
        // An empty brick is wider than the box, so the box's corners tell.
        if offsets(low, high) == [2; 3]
            && Octree::corners([low, high]).all(|corner| blocked.clearance(corner) > 1)
        {
            return (1 << 27) - 1;
        }
        let bit = |[x, y, z]: Voxel| {
            1 << (x + 3 * y + 9 * z + 13 - voxel[0] - 3 * voxel[1] - 9 * voxel[2])
        };
        voxels_of([low, high]).filter(|&near| !blocked.contains(near)).map(bit).sum()
    }

    #[inline]
    fn voxel_moves(&self, node: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        let free = self.free_around(self.world.voxel(node));
        let [wide, deep, _] = self.world.size().map(|side| side as i32);
        for (to, needed) in (0..).zip(NEEDED) {
            if to != 13 && free & needed == needed {
                let offset = to % 3 - 1 + (to / 3 % 3 - 1) * wide + (to / 9 - 1) * wide * deep;
                visit(
                    node.wrapping_add_signed(offset),
                    MOVES[needed.count_ones().ilog2() as usize],
                );
            }
        }
    }
}

impl Space for WorldSpace {
    fn node_count(&self) -> usize {
        self.world.volume()
    }

    fn unit(&self) -> Cost {
        UNIT
    }

    fn max_move_cost(&self) -> Cost {
        if self.mesh.is_none() { MOVES[3] } else { 16 * UNIT }
    }

    #[inline]
    fn successors(&self, node: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        let Some(mesh) = &self.mesh else { return self.voxel_moves(node, visit) };
        for to in mesh.neighbours(&self.world, node) {
            visit(to, self.world.span(node, to));
        }
    }

    fn predecessors(&self, node: NodeId, visit: impl FnMut(NodeId, Cost)) {
        self.successors(node, visit);
    }

    fn estimate(&self, node: NodeId) -> Cost {
        match &self.guide {
            Some(guide) => guide.estimate(node),
            None => between(self.estimate, self.world.voxel(node), self.goal),
        }
    }

    fn estimate_between(&self, from: NodeId, to: NodeId) -> Cost {
        between(self.estimate, self.world.voxel(from), self.world.voxel(to))
    }

    fn is_blocked(&self, node: NodeId) -> bool {
        self.world.is_blocked(node)
    }

    fn as_world(&self) -> Option<&World> {
        Some(&self.world)
    }

    fn is_cut_off(&self) -> bool {
        self.world.separates(self.ends)
    }

    fn is_symmetric(&self) -> bool {
        true
    }
}
