//! Numbers the nodes that a search reaches, so that what it knows of them can be packed.

use super::{PagedTable, Table};
use crate::NodeId;

/// A page of a table spans many rows of a large map, so ids are first packed in runs of 2⁴.
const RUN_LOG: u32 = 4;
/// In a sparse space, most of a run is never reached.
const SPARSE_RUN_LOG: u32 = 3;

/// Each node's place, from 1 in the order of reaching; 0 if it has none.
#[derive(Clone, Debug)]
pub(super) struct Places {
    /// The number of each run, from 1.
    runs: PagedTable<u32, 1024>,
    run_count: u32,
    run_log: u32,
    /// By the number of the run. Run 0 stands for all that have none, and stays empty.
    places: PagedTable<u32, 1024>,
    count: u32,
    /// In a sparse space, the node at each place.
    nodes: Option<Table<NodeId>>,
}

impl Places {
    pub fn new(is_sparse: bool) -> Self {
        let run_log = if is_sparse { SPARSE_RUN_LOG } else { RUN_LOG };
        Self {
            run_log,
            runs: PagedTable::default(),
            run_count: 0,
            places: PagedTable::default(),
            count: 0,
            nodes: is_sparse.then(Table::default),
        }
    }

    /// Where the place of `node` is kept, if its run has this number.
    #[inline(always)]
    fn index(&self, run: u32, node: NodeId) -> u32 {
        run << self.run_log | node & ((1 << self.run_log) - 1)
    }

    #[inline(always)]
    pub fn get(&self, node: NodeId) -> u32 {
        self.places.get(self.index(self.runs.get(node >> self.run_log), node))
    }

    /// Gives `node` a place, if it has none.
    #[inline(always)]
    pub fn claim(&mut self, node: NodeId) -> u32 {
        let run = self.runs.get(node >> self.run_log);
        match self.places.get(self.index(run, node)) {
            0 => self.add(node, run),
            place => place,
        }
    }

    #[inline(always)]
    fn add(&mut self, node: NodeId, mut run: u32) -> u32 {
        if run == 0 {
            self.run_count += 1;
            run = self.run_count;
            *self.runs.at(node >> self.run_log) = run;
        }
        self.count += 1;
        *self.places.at(self.index(run, node)) = self.count;
        if let Some(nodes) = &mut self.nodes {
            *nodes.at(self.count) = node;
        }
        self.count
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    /// In a sparse space, the node that has a place.
    pub fn node(&self, place: u32) -> NodeId {
        self.nodes.as_ref().map_or(0, |nodes| nodes.get(place))
    }

    /// Of a sparse space, every `stride`th node that has a place.
    pub fn sample(&self, stride: usize) -> impl Iterator<Item = NodeId> {
        let places = (1..=self.count).step_by(stride);
        places.filter_map(|place| Some(self.nodes.as_ref()?.get(place)))
    }

    pub fn clear(&mut self) {
        self.runs.clear();
        self.places.clear();
        (self.run_count, self.count) = (0, 0);
    }
}
