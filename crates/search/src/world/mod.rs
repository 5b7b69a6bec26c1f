//! Worlds of voxels, searched from voxel to voxel or on an octree.
//!
//! In both, a node is the centre of a free voxel, and no path may so much as touch a blocked one.

mod mesh;
mod octree;
mod reach;
mod sight;
mod space;
mod voxels;

pub use octree::Octree;
pub use space::{Lattice, WorldSpace};
pub use voxels::{Block, Voxel, Voxels, voxels_of};

use std::sync::{Mutex, OnceLock};

use crate::{Cost, NodeId};

/// The cost of a move along an axis. A diagonal is rounded up, by less than one of these parts.
pub const UNIT: Cost = 1 << 28;

/// A search gives up after this many steps, to fit in a browser tab, or elsewhere in a few gigabytes.
pub const MAX_STEPS: u32 = if cfg!(target_family = "wasm") { 12_000_000 } else { 100_000_000 };
/// A procedure keeps more of each node, and so gives up after taking this many.
pub const MAX_VISITS: u32 = MAX_STEPS / 6;
pub(crate) const OUT_OF_MEMORY: &str = "The search stopped at its limit of memory. On the octree, or with a heuristic, it needs fewer nodes.";

/// Some voxels that are blocked, in a box of free ones.
#[derive(Debug)]
pub struct World {
    blocked: Voxels,
    octree: OnceLock<Octree>,
    /// The ends that were last asked about, and whether they are cut off from each other.
    last_verdict: Mutex<Option<([NodeId; 2], bool)>>,
}

impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        self.blocked == other.blocked
    }
}

/// In [`UNIT`]s. IEEE 754 fixes every bit of a square root, so all machines agree.
#[inline]
fn length(offsets: Voxel) -> f64 {
    f64::from(offsets.map(|offset| offset * offset).iter().sum::<u32>()).sqrt() * UNIT as f64
}

#[inline]
fn offsets(from: Voxel, to: Voxel) -> Voxel {
    [0, 1, 2].map(|axis| from[axis].abs_diff(to[axis]))
}

impl World {
    /// The most voxels along any side.
    pub const MAX_SIDE: u32 = 2048;
    /// The most voxels in all.
    pub const MAX_VOXELS: u64 = 1 << 30;

    /// Whether a world may have this size. Ask before allocating its voxels.
    pub fn allows(size: [i64; 3]) -> bool {
        size.iter().all(|side| (1..=Self::MAX_SIDE.into()).contains(side))
            && size.iter().product::<i64>() as u64 <= Self::MAX_VOXELS
    }

    /// # Panics
    /// If it does not [allow](Self::allows) the size.
    pub fn new(blocked: Voxels) -> Self {
        assert!(Self::allows(blocked.size().map(i64::from)));
        Self { blocked, octree: OnceLock::new(), last_verdict: Mutex::default() }
    }

    /// The obstacles.
    #[inline]
    pub fn blocked(&self) -> &Voxels {
        &self.blocked
    }

    /// Its sides.
    #[inline]
    pub fn size(&self) -> Voxel {
        self.blocked.size()
    }

    /// How many voxels it has, free or not.
    pub fn volume(&self) -> usize {
        self.size().iter().product::<u32>() as usize
    }

    /// Ids rise with x, then y, then z.
    #[inline]
    pub fn node(&self, [x, y, z]: Voxel) -> NodeId {
        (z * self.size()[1] + y) * self.size()[0] + x
    }

    /// Where `node` is.
    #[inline]
    pub fn voxel(&self, node: NodeId) -> Voxel {
        let [wide, deep, _] = self.size();
        [node % wide, node / wide % deep, node / wide / deep]
    }

    /// Whether `node` is inside an obstacle.
    pub fn is_blocked(&self, node: NodeId) -> bool {
        self.blocked.contains(self.voxel(node))
    }

    /// It is built when it is first needed.
    pub fn octree(&self) -> &Octree {
        self.octree.get_or_init(|| Octree::new(&self.blocked))
    }

    /// The cost of the straight line, rounded up.
    #[inline]
    pub fn span(&self, from: NodeId, to: NodeId) -> Cost {
        length(offsets(self.voxel(from), self.voxel(to))).ceil() as Cost
    }
}
