//! Whether any path joins two voxels, found without a flood of the world.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::{Lattice, World, WorldSpace};
use crate::grid::Estimate;
use crate::{NodeId, NodeTable, Space};

/// Past this many corners, the question is left to the search itself.
const MOST_CORNERS: u32 = 2_000_000;

impl World {
    /// Whether two free voxels are known to have no path between them.
    pub fn separates(self: &Arc<Self>, ends: [NodeId; 2]) -> bool {
        let last = || self.last_verdict.lock().expect("nothing panics while it is held");
        let known = last().filter(|&(asked, _)| asked == ends);
        let verdict = known.unwrap_or_else(|| (ends, self.runs_out(ends)));
        last().insert(verdict).1
    }

    /// The two ends head for each other on the octree, in turn. A sealed room soon runs out of corners.
    fn runs_out(self: &Arc<Self>, ends: [NodeId; 2]) -> bool {
        let space = WorldSpace::new(self.clone(), Lattice::Octree, Estimate::Euclidean, ends);
        let mut queues = ends.map(|end| BinaryHeap::from([Reverse((0, end))]));
        let mut sides = NodeTable::<Option<u8>>::default();
        (0..).zip(ends).for_each(|(side, end)| sides.set(end, Some(side)));
        let mut has_met = ends[0] == ends[1];
        for side in (0..MOST_CORNERS).map(|turn| turn as u8 % 2) {
            let (queue, aim) = (&mut queues[usize::from(side)], ends[usize::from(1 - side)]);
            if has_met {
                break;
            }
            let Some(Reverse((_, node))) = queue.pop() else { return true };
            space.successors(node, |next, _| match sides.get(next) {
                Some(other) => has_met |= other != side,
                None => {
                    sides.set(next, Some(side));
                    queue.push(Reverse((space.estimate_between(next, aim), next)));
                }
            });
        }
        false
    }
}
