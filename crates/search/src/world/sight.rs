//! Straight lines between the centres of voxels, in whole numbers and so exactly.

use super::{Voxel, World, offsets};
use crate::NodeId;

/// A line, and how far it has been followed.
struct Ray {
    from: Voxel,
    is_rising: [bool; 3],
    /// How many faces it crosses along each axis, and how many it has crossed.
    faces: Voxel,
    crossed: Voxel,
    /// It crosses face `i` of an axis at the time (2i + 1) × this.
    pace: [u64; 3],
}

impl Ray {
    fn new(from: Voxel, to: Voxel) -> Self {
        let faces = offsets(from, to);
        let [x, y, z] = faces.map(|count| u64::from(count.max(1)));
        let is_rising = [0, 1, 2].map(|axis| to[axis] > from[axis]);
        Self { from, is_rising, faces, crossed: [0; 3], pace: [y * z, x * z, x * y] }
    }

    /// The voxel one face further along each of `axes`, a bit each.
    #[inline]
    fn voxel(&self, axes: u32) -> Voxel {
        [0, 1, 2].map(|axis| {
            let moved = self.crossed[axis] + (axes >> axis & 1);
            if self.is_rising[axis] { self.from[axis] + moved } else { self.from[axis] - moved }
        })
    }

    /// When it leaves the aligned cube of this side that it is in, by each axis. Never, if it ends first.
    #[inline]
    fn exits(&self, side: u32) -> [u64; 3] {
        let voxel = self.voxel(0);
        [0, 1, 2].map(|axis| {
            let within = if self.is_rising[axis] { !voxel[axis] } else { voxel[axis] } & (side - 1);
            let face = self.crossed[axis] + within;
            if face < self.faces[axis] {
                u64::from(2 * face + 1) * self.pace[axis]
            } else {
                u64::MAX
            }
        })
    }
}

impl World {
    /// The first blocked voxel that the line from a free one meets, be it only at an edge or a corner.
    pub fn obstacle(&self, from: NodeId, to: NodeId) -> Option<NodeId> {
        let mut ray = Ray::new(self.voxel(from), self.voxel(to));
        loop {
            let side = self.blocked.clearance(ray.voxel(0));
            if side == 0 {
                return Some(self.node(ray.voxel(0)));
            }
            let time = ray.exits(side).into_iter().min().filter(|&time| time < u64::MAX)?;
            if side > 1 {
                ray.crossed = [0, 1, 2]
                    .map(|axis| ray.faces[axis].min((time.div_ceil(ray.pace[axis]) / 2) as u32));
            }
            let exits = ray.exits(1);
            let axes = (0..3).map(|axis| u32::from(exits[axis] == time) << axis).sum::<u32>();
            // Crossing several faces at once, it touches the voxels behind only some of them.
            let mut touched =
                (1..axes).filter(|some| some & !axes == 0).map(|some| ray.voxel(some));
            if let Some(voxel) = touched.find(|&voxel| self.blocked.contains(voxel)) {
                return Some(self.node(voxel));
            }
            ray.crossed = [0, 1, 2].map(|axis| ray.crossed[axis] + (axes >> axis & 1));
        }
    }
}
