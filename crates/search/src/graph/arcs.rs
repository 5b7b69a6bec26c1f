//! Each node's arcs, side by side in one array.

use std::ops::Range;

use super::Edge;
use crate::preload::preload;
use crate::{Cost, NodeId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Arcs {
    /// Where each node's arcs begin, and where the last node's end.
    first: Vec<u32>,
    /// The node at the far end, and the low half of the cost.
    arcs: Vec<(NodeId, u32)>,
    /// The high halves. Empty if all are zero, as on roads, which saves a third of the memory.
    high: Vec<u32>,
}

impl Arcs {
    pub fn new(node_count: usize, edges: impl Iterator<Item = Edge> + Clone) -> Self {
        let edges = edges.filter(|edge| edge.from != edge.to);
        let (mut first, mut is_wide) = (vec![0u32; node_count + 1], false);
        edges.clone().for_each(|edge| {
            first[edge.from as usize] += 1;
            first[edge.to as usize] += u32::from(!edge.is_one_way);
            is_wide |= edge.cost > u32::MAX.into();
        });
        let mut total = 0;
        for count in &mut first {
            total += *count;
            *count = total;
        }

        // Each entry of `first` now marks its node's end, and falls to the beginning as it fills.
        let high = vec![0; if is_wide { total as usize } else { 0 }];
        let mut all = Self { first, arcs: vec![(0, 0); total as usize], high };
        let mut add = |from: NodeId, to, cost| {
            all.first[from as usize] -= 1;
            all.set(all.first[from as usize] as usize, to, cost);
        };
        edges.for_each(|Edge { from, to, cost, is_one_way }| {
            add(from, to, cost);
            if !is_one_way {
                add(to, from, cost);
            }
        });
        all.sort_and_merge();
        all
    }

    fn sort_and_merge(&mut self) {
        let (mut kept, mut own) = (0, Vec::new());
        for node in 0..self.node_count() {
            own.extend(self.from(node as NodeId));
            crate::sort_by(&mut own, Ord::cmp);
            own.dedup_by_key(|&mut (to, _)| to);
            self.first[node] = kept as u32;
            for (to, cost) in own.drain(..) {
                self.set(kept, to, cost);
                kept += 1;
            }
        }
        let end = self.node_count();
        self.first[end] = kept as u32;
        self.arcs.truncate(kept);
        self.high.truncate(kept);
    }

    fn set(&mut self, index: usize, to: NodeId, cost: Cost) {
        self.arcs[index] = (to, cost as u32);
        if let Some(high) = self.high.get_mut(index) {
            *high = (cost >> 32) as u32;
        }
    }

    #[inline]
    fn cost(&self, index: usize, low: u32) -> Cost {
        Cost::from(self.high.get(index).copied().unwrap_or(0)) << 32 | Cost::from(low)
    }

    pub fn node_count(&self) -> usize {
        self.first.len() - 1
    }

    pub fn len(&self) -> usize {
        self.arcs.len()
    }

    #[inline]
    pub fn range(&self, node: NodeId) -> Range<usize> {
        self.first[node as usize] as usize..self.first[node as usize + 1] as usize
    }

    #[inline]
    pub fn from(&self, node: NodeId) -> impl Iterator<Item = (NodeId, Cost)> {
        let range = self.range(node);
        let arcs = self.arcs[range.clone()].iter().zip(range);
        arcs.map(|(&(to, low), index)| (to, self.cost(index, low)))
    }

    pub fn preload(&self, nodes: Range<usize>) {
        let arcs = self.first[nodes.start] as usize..self.first[nodes.end] as usize;
        preload(&self.first[nodes], |first| first);
        preload(&self.arcs[arcs], |(to, _)| to);
    }

    pub fn find(&self, from: NodeId, to: NodeId) -> Option<(usize, Cost)> {
        let range = self.range(from);
        let index = range.start + self.arcs[range].binary_search_by_key(&to, |arc| arc.0).ok()?;
        Some((index, self.cost(index, self.arcs[index].1)))
    }

    pub fn reprice(&mut self, mut price: impl FnMut(NodeId, NodeId, usize) -> u32) {
        self.high = Vec::new();
        for from in 0..self.node_count() as NodeId {
            for index in self.range(from) {
                self.arcs[index].1 = price(from, self.arcs[index].0, index);
            }
        }
    }

    /// The lowest and the highest cost.
    pub fn cost_range(&self) -> [Cost; 2] {
        let costs = self.arcs.iter().enumerate().map(|(index, arc)| self.cost(index, arc.1));
        costs.fold([Cost::MAX, 0], |[low, high], cost| [low.min(cost), high.max(cost)])
    }
}
