//! Numbers the nodes that a search reaches, so that what it knows of them can be packed.

use super::Table;
use crate::NodeId;

/// In a sparse space, a page of a table spans many rows, so ids are first packed in runs of this many.
const RUN: u32 = 8;

#[derive(Clone, Debug)]
struct Runs {
    /// The number of each run, from 1.
    numbers: Table<u32>,
    count: u32,
    /// The node at each place.
    nodes: Table<NodeId>,
}

/// Each node's place, from 1 in the order of reaching; 0 if it has none.
#[derive(Clone, Debug)]
pub(super) struct Places {
    places: Table<u32>,
    count: u32,
    runs: Option<Runs>,
}

impl Places {
    pub fn new(node_count: usize, is_sparse: bool) -> Self {
        let table = || Table::sized(node_count, is_sparse);
        let runs = is_sparse.then(|| Runs { numbers: table(), count: 0, nodes: table() });
        Self { places: table(), count: 0, runs }
    }

    #[inline]
    pub fn get(&self, node: NodeId) -> u32 {
        let packed = |runs: &Runs| runs.numbers.get(node / RUN) * RUN + node % RUN;
        self.places.get(self.runs.as_ref().map_or(node, packed))
    }

    /// Gives `node` a place, if it has none.
    #[inline]
    pub fn claim(&mut self, node: NodeId) -> u32 {
        let place = self.get(node);
        if place != 0 {
            return place;
        }
        self.count += 1;
        let mut index = node;
        if let Some(runs) = &mut self.runs {
            if runs.numbers.get(node / RUN) == 0 {
                runs.count += 1;
                *runs.numbers.at(node / RUN) = runs.count;
            }
            *runs.nodes.at(self.count) = node;
            index = runs.numbers.get(node / RUN) * RUN + node % RUN;
        }
        *self.places.at(index) = self.count;
        self.count
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    /// In a sparse space, the node that has a place.
    pub fn node(&self, place: u32) -> NodeId {
        self.runs.as_ref().map_or(0, |runs| runs.nodes.get(place))
    }

    /// Of a sparse space, every `stride`th node that has a place.
    pub fn sample(&self, stride: usize) -> impl Iterator<Item = NodeId> {
        let places = (1..=self.count).step_by(stride);
        places.filter_map(|place| Some(self.runs.as_ref()?.nodes.get(place)))
    }

    pub fn clear(&mut self) {
        self.places.clear();
        self.count = 0;
        if let Some(runs) = &mut self.runs {
            runs.numbers.clear();
            runs.count = 0;
        }
    }
}
