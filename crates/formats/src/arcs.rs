//! A graph from a notation that lists the ways out of each node, so that a two-way edge is there twice.

use std::collections::{HashMap, HashSet};

use wayfront_scene::Draft;
use wayfront_search::graph::Edge;
use wayfront_search::{Cost, NodeId};

#[derive(Default)]
pub(crate) struct Arcs(Vec<([NodeId; 2], Cost)>);

impl Arcs {
    pub fn add(&mut self, ends: [NodeId; 2], cost: Cost) -> Result<(), String> {
        Draft::check_size(0, self.0.len() as u64 / 2)?;
        self.0.push((ends, cost));
        Ok(())
    }

    pub fn ends(&self) -> impl Iterator<Item = [NodeId; 2]> {
        self.0.iter().map(|arc| arc.0)
    }

    /// Whether some two nodes each list the other.
    pub fn has_pair(&self) -> bool {
        self.paired().any(|[from, to]| from != to)
    }

    /// The arcs whose opposite is there too.
    fn paired(&self) -> impl Iterator<Item = [NodeId; 2]> {
        let all: HashSet<_> = self.ends().collect();
        self.ends().filter(move |&[from, to]| all.contains(&[to, from]))
    }

    /// As [`join`](Self::join), for lists of neighbours. If they are said to be directed, or most are
    /// one-way, each arc stays an edge of its own: a back edge and the order of a pass depend on that.
    pub fn join_lists(
        self,
        draft: &mut Draft,
        is_directed: bool,
        is_said: bool,
    ) -> Result<(), String> {
        if !is_directed || !is_said && 2 * self.paired().count() >= self.0.len() {
            return self.join(draft, is_directed);
        }
        self.0.into_iter().try_for_each(|([from, to], cost)| {
            draft.join(Edge { from, to, cost, is_one_way: from != to })
        })
    }

    /// Two opposite arcs of one cost become one two-way edge. The others are one-way if `is_directed`.
    pub fn join(self, draft: &mut Draft, is_directed: bool) -> Result<(), String> {
        let (mut edges, mut waiting) = (Vec::<Edge>::new(), HashMap::<_, usize>::new());
        for ([from, to], cost) in self.0 {
            if let Some(twin) = waiting.remove(&([to, from], cost)) {
                edges[twin].is_one_way = false;
            } else {
                waiting.insert(([from, to], cost), edges.len());
                edges.push(Edge { from, to, cost, is_one_way: is_directed && from != to });
            }
        }
        edges.into_iter().try_for_each(|edge| draft.join(edge))
    }
}
