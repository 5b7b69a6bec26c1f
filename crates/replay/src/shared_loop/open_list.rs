//! The open list of a past moment.
//!
//! Whatever was open then was either taken later or is open still, so the rest of the record
//! lists it, and nearly in order.

use wayfront_search::{NodeId, Rank, Space};

use super::LoopMoment;
use crate::snapshot::Replay;
use crate::{Moment, Phase};

/// Going through more open nodes would hold up a frame.
const MOST_THINNED: u32 = 400_000;

impl<S: Space> LoopMoment<'_, S> {
    /// About one in `every` of the open and the closed nodes. `every` is a power of two.
    pub(super) fn sample_of_reached(&self, every: usize) -> Vec<NodeId> {
        let taken =
            (1..=self.moment.step).step_by(every).map(|step| self.recording.record.taken(step));
        // By id and not by place in the list, so that the same ones are kept from step to step.
        let is_kept =
            |node: &NodeId| (node.wrapping_mul(0x9e37_79b9) >> 8) as usize & (every - 1) == 0;
        let open = self.open_nodes_by_fate().take(self.open_count().min(MOST_THINNED) as usize);
        taken.chain(open.map(|(node, _)| node).filter(is_kept)).collect()
    }

    /// Each open node with the last step after which it was still open, earliest first.
    pub(super) fn open_nodes_by_fate(&self) -> impl Iterator<Item = (NodeId, u32)> {
        let (record, last) = (&self.recording.record, self.recording.steps());
        let taken =
            record.likely_takes_of_open(self.moment.step).map(|step| (record.taken(step), step));
        // Lazily: sorting what is still open is dear, and most callers stop long before.
        let left = std::iter::once_with(|| self.recording.still_open()).flatten();
        taken.chain(left.map(move |&node| (node, last + 1))).filter_map(move |(node, step)| {
            let (stay, _) = self.stay(node)?;
            (stay.taken.min(last + 1) == step).then_some((node, step - 1))
        })
    }

    /// A node only ever moves up the list. So once one is taken, all that still wait stood
    /// lower than its final place at this moment too, and the scan can stop.
    pub(super) fn soonest(&self, limit: usize, open: usize) -> Vec<Rank> {
        let mut best: Vec<Rank> = Vec::new();
        for (node, last_open) in self.open_nodes_by_fate().take(open) {
            let Some(rank) = self.rank(node) else { continue };
            best.insert(best.partition_point(|&better| better < rank), rank);
            best.truncate(limit);
            let final_rank = self.at(Moment::after(last_open)).rank(node);
            if best.len() == limit && best.last().copied() <= final_rank {
                break;
            }
        }
        best
    }

    pub(super) fn newest(&self, limit: usize) -> Vec<Rank> {
        let mut best = Vec::new();
        for step in (1..=self.moment.step).rev() {
            self.space().successors(self.recording.record.taken(step), |node, _| {
                if self.phase(node) == Phase::Open {
                    let queued_here = self.recording.search.rank(node, 0, step);
                    best.extend(self.rank(node).filter(|&rank| rank == queued_here));
                }
            });
            if best.len() >= limit {
                break;
            }
        }
        best.truncate(limit);
        best
    }
}
