//! An octree whose neighbouring leaves are at most one level apart (after He and Hung, 2016).
//!
//! Its cubes reach from the centres of voxels to those of others, so its corners are nodes of the
//! world, half a voxel clear of every obstacle. Were they on the obstacles' own corners, a path
//! could slip between two that only touch. A cube that overhangs the world is cut off there.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Block, Voxel, Voxels, voxels_of};

/// Which cubes are split. Its leaves and their edges follow from that, and are not stored.
#[derive(Clone, Debug)]
pub struct Octree {
    /// At index k, the split cubes of side 2ᵏ⁺¹, by their place among the cubes of that side.
    split: Arc<[Voxels]>,
    /// At index k, more such cubes: those that are split for the sake of one voxel.
    focus: Vec<Block>,
    /// The world's highest voxel.
    last: Voxel,
}

fn is_exposed(blocked: &Voxels, voxel: Voxel) -> bool {
    (0..3).any(|axis| {
        [voxel[axis].wrapping_sub(1), voxel[axis] + 1].into_iter().any(|at| {
            let mut beside = voxel;
            beside[axis] = at;
            at < blocked.size()[axis] && !blocked.contains(beside)
        })
    })
}

/// The cubes of side 2 that touch `voxel`.
fn touching(voxel: Voxel) -> Block {
    [voxel.map(|at| at.saturating_sub(1) / 2), voxel.map(|at| at / 2)]
}

/// Cubes that are split need neighbours of their own size, so these parents split too.
fn balancing([low, high]: Block) -> Block {
    [low.map(|at| at.saturating_sub(1) / 2), high.map(|at| at.div_ceil(2))]
}

#[inline]
fn holds([low, high]: Block, voxel: Voxel) -> bool {
    (0..3).all(|axis| (low[axis]..=high[axis]).contains(&voxel[axis]))
}

impl Octree {
    pub(super) fn new(blocked: &Voxels) -> Self {
        let last = blocked.size().map(|side| side - 1);
        let depth = last.into_iter().max().unwrap_or(0).next_power_of_two().ilog2();
        let mut split: Vec<Voxels> = Vec::new();
        for level in 1..=depth {
            let mut cubes = Voxels::new(last.map(|at| at.div_ceil(1 << level).max(1)));
            let top = cubes.size().map(|count| count - 1);
            let split_over = |block: Block| {
                let inside = block.map(|end| [0, 1, 2].map(|axis| end[axis].min(top[axis])));
                voxels_of(inside).for_each(|cube| cubes.set(cube, true));
            };
            match split.last() {
                Some(finer) => finer.iter().map(|cube| balancing([cube; 2])).for_each(split_over),
                // The inside of an obstacle needs no detail.
                None => blocked
                    .iter()
                    .filter(|&voxel| is_exposed(blocked, voxel))
                    .map(touching)
                    .for_each(split_over),
            }
            split.push(cubes);
        }
        Self { split: split.into(), focus: Vec::new(), last }
    }

    /// The same tree, as fine round `goal` as round an obstacle, which makes it a corner.
    ///
    /// The corners of a large leaf lie far off the best line to a goal inside it. A search would
    /// then end before that line got there, and keep a detour of up to an eighth of the path.
    pub fn focused(&self, goal: Voxel) -> Self {
        // One cube more than balance needs keeps a corner near that line all the way in.
        let coarser = |&[low, high]: &Block| {
            Some(balancing([low.map(|at| at.saturating_sub(1)), high.map(|at| at + 1)]))
        };
        let levels = std::iter::successors(Some(touching(goal)), coarser);
        Self { focus: levels.take(self.split.len()).collect(), ..self.clone() }
    }

    /// Whether the cube of side 2ᵏ⁺¹ at `place` is split.
    #[inline]
    fn is_split(&self, k: usize, place: Voxel) -> bool {
        self.split[k].contains(place) || self.focus.get(k).is_some_and(|&near| holds(near, place))
    }

    #[inline]
    fn cube(&self, place: Voxel, level: usize) -> Block {
        [0, 1].map(|end| [0, 1, 2].map(|axis| ((place[axis] + end) << level).min(self.last[axis])))
    }

    /// The leaf that holds the smallest cube whose lowest corner is `low`.
    #[inline]
    fn leaf(&self, low: Voxel) -> (usize, Block) {
        let place = |level: usize| low.map(|at| at >> level);
        let has_split_parent = |&level: &usize| self.is_split(level, place(level + 1));
        let level = (0..self.split.len()).find(has_split_parent).unwrap_or(self.split.len());
        (level, self.cube(place(level), level))
    }

    /// The leaf in each octant around `voxel`, with its level. Bit k of the index is the side along axis k.
    pub(super) fn around(&self, voxel: Voxel) -> [(usize, Block); 8] {
        std::array::from_fn(|octant| {
            self.leaf([0, 1, 2].map(|axis| {
                let low = voxel[axis].saturating_sub(u32::from(octant >> axis & 1 == 0));
                low.min(self.last[axis].saturating_sub(1))
            }))
        })
    }

    /// The next corner along each edge that leaves `voxel`, by rising id. They may be blocked.
    pub(super) fn edges(&self, voxel: Voxel) -> impl Iterator<Item = Voxel> {
        let around = self.around(voxel);
        [(2, 0), (1, 0), (0, 0), (0, 1), (1, 1), (2, 1)].into_iter().filter_map(
            move |(axis, side)| {
                let ahead = (0..8).filter(|octant| octant >> axis & 1 == side);
                let (_, smallest) =
                    ahead.map(|octant| around[octant]).min_by_key(|&(level, _)| level)?;
                let mut next = voxel;
                next[axis] = smallest[side][axis];
                (is_corner(smallest, voxel) && next != voxel).then_some(next)
            },
        )
    }

    /// The leaves for which `is_wanted` holds, the largest first. It must hold for their parents too.
    pub fn leaves(&self, is_wanted: impl Fn(Block) -> bool) -> impl Iterator<Item = Block> {
        let mut queue = VecDeque::from([([0; 3], self.split.len())]);
        std::iter::from_fn(move || {
            loop {
                let (place, level) = queue.pop_front()?;
                if level == 0 || !self.is_split(level - 1, place) {
                    return Some(self.cube(place, level));
                }
                let is_inside = |child: &Voxel| {
                    (0..3).all(|axis| child[axis] << (level - 1) < self.last[axis].max(1))
                };
                let children = voxels_of([place.map(|at| 2 * at), place.map(|at| 2 * at + 1)])
                    .filter(is_inside);
                queue.extend(
                    children
                        .filter(|&child| is_wanted(self.cube(child, level - 1)))
                        .map(|child| (child, level - 1)),
                );
            }
        })
    }

    /// The eight corners of a leaf.
    pub fn corners(leaf: Block) -> impl Iterator<Item = Voxel> {
        (0..8).map(move |corner| [0, 1, 2].map(|axis| leaf[corner >> axis & 1][axis]))
    }
}

#[inline]
pub(super) fn is_corner([low, high]: Block, voxel: Voxel) -> bool {
    (0..3).all(|axis| voxel[axis] == low[axis] || voxel[axis] == high[axis])
}
