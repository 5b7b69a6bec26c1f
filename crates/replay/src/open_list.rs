//! The open list of a past moment.
//!
//! Whatever was open then was either taken later or is open still, so the rest of the record
//! lists it, and nearly in order.

use wayfront_search::{NodeId, Rank, Space};

use crate::{Moment, Phase, Snapshot};

/// Going through more open nodes would hold up a frame.
const MOST_THINNED: u32 = 400_000;

impl<S: Space> Snapshot<'_, S> {
    /// Every open node, in no stated order.
    pub fn open_nodes(&self) -> impl Iterator<Item = NodeId> {
        let listed = self.still().map(|_| self.open_list(usize::MAX));
        let recorded = listed.is_none().then(|| self.open_nodes_by_fate().map(|(node, _)| node));
        listed.into_iter().flatten().chain(recorded.into_iter().flatten())
    }

    /// For a picture of a world: its open and closed nodes, evenly thinned to about `most`. A node may come twice.
    pub fn thinned(&self, most: usize) -> Vec<NodeId> {
        let stride = |count: u32| (count as usize).div_ceil(most).next_power_of_two();
        let (open, closed) = (self.open_count(), self.closed_count());
        let every = stride(open + closed);
        if let Some(still) = self.still() {
            return [&still.board.forward, &still.board.backward]
                .iter()
                .flat_map(|front| front.sample(every))
                .collect();
        }
        let taken =
            (1..=self.moment.step).step_by(every).map(|step| self.recording.record.taken(step));
        // By id and not by place in the list, so that the same ones are kept from step to step.
        let is_kept =
            |node: &NodeId| (node.wrapping_mul(0x9e37_79b9) >> 8) as usize & (every - 1) == 0;
        taken
            .chain(self.open_nodes().take(open.min(MOST_THINNED) as usize).filter(is_kept))
            .collect()
    }

    /// The first `limit` open nodes, in the order in which they would be taken.
    pub fn open_list(&self, limit: usize) -> Vec<NodeId> {
        if limit == 0 {
            return Vec::new();
        }
        if let Some(still) = self.still() {
            return still.board.open_list(limit).iter().map(|&(_, node, _)| node).collect();
        }
        let open = self.open_count() as usize;
        let limit = limit.min(open);
        let best = if open > 8 * limit && self.is_newest_first() {
            self.newest(limit)
        } else {
            self.soonest(limit, open)
        };
        best.into_iter().map(|rank| rank.node).collect()
    }

    /// The place of `node` on the open list, if it is open in the shared loop.
    pub fn rank(&self, node: NodeId) -> Option<Rank> {
        self.still().is_none().then_some(())?;
        let (stay, _) = self.stay(node).filter(|(stay, _)| stay.taken > self.moment.step)?;
        Some(self.open_entry(node, stay).1)
    }

    /// Each open node with the last step after which it was still open, earliest first.
    fn open_nodes_by_fate(&self) -> impl Iterator<Item = (NodeId, u32)> {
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
    fn soonest(&self, limit: usize, open: usize) -> Vec<Rank> {
        let mut best: Vec<Rank> = Vec::new();
        for (node, last_open) in self.open_nodes_by_fate().take(open) {
            let Some(rank) = self.rank(node) else { continue };
            best.insert(best.partition_point(|&better| better < rank), rank);
            best.truncate(limit);
            let final_rank = self.recording.at(Moment::after(last_open)).rank(node);
            if best.len() == limit && best.last().copied() <= final_rank {
                break;
            }
        }
        best
    }

    /// A depth-first search may take all of a long list before the scan above could stop.
    fn is_newest_first(&self) -> bool {
        let priority = |step| self.recording.search.rank(0, 0, step).priority;
        priority(1) < priority(0)
    }

    fn newest(&self, limit: usize) -> Vec<Rank> {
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
