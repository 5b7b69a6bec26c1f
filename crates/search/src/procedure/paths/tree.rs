//! Every path that a search has made. Each is its parent path and one more node.

use std::cmp::Ordering;

use crate::procedure::{Table, Way};
use crate::{Conventions, NodeId};

/// A path, numbered from 1 in the order of making. 0 is none.
pub type PathId = u32;

/// One path.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PathEntry {
    /// Its last node, and that node's numbers on this path.
    pub node: NodeId,
    pub way: Way,
    pub parent: PathId,
    /// Its number of edges.
    pub depth: u32,
    /// An ancestor by which any other is found in logarithmic time (Myers, 1983).
    pub jump: PathId,
    /// The lowest is first on the frontier.
    pub key: [u64; 2],
    /// The path whose place in time it has: itself, unless it took over that place.
    pub made: PathId,
    /// Whether another path to its node has taken its place on the frontier.
    pub is_replaced: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct PathTree {
    entries: Table<PathEntry>,
    pub count: u32,
}

impl PathTree {
    pub fn new() -> Self {
        Self { entries: Table::default(), count: 0 }
    }

    #[inline]
    pub fn get(&self, path: PathId) -> PathEntry {
        self.entries.get(path)
    }

    pub fn replace(&mut self, path: PathId) {
        self.entries.at(path).is_replaced = true;
    }

    /// Adds `entry`, whose jump it works out.
    pub fn add(&mut self, entry: PathEntry) -> PathId {
        self.count += 1;
        let parent = self.get(entry.parent);
        let far = self.get(parent.jump);
        let is_even = parent.depth - far.depth == far.depth - self.get(far.jump).depth;
        let jump = match entry.parent {
            0 => self.count,
            _ if is_even => far.jump,
            parent => parent,
        };
        *self.entries.at(self.count) = PathEntry { jump, ..entry };
        self.count
    }

    /// `path`, its parent, and so on.
    pub fn ancestry(&self, path: PathId) -> impl Iterator<Item = (PathId, PathEntry)> {
        let some = |path| (path != 0).then(|| (path, self.get(path)));
        std::iter::successors(some(path), move |(_, entry)| some(entry.parent))
    }

    /// The beginning of `path` that has at most `depth` edges.
    pub fn beginning(&self, mut path: PathId, depth: u32) -> PathId {
        loop {
            let entry = self.get(path);
            if entry.depth <= depth {
                return path;
            }
            path = if self.get(entry.jump).depth >= depth { entry.jump } else { entry.parent };
        }
    }

    /// Name by name, as words are in a dictionary.
    pub fn compare(&self, paths: [PathId; 2], conventions: &Conventions) -> Ordering {
        let [one, other] = paths.map(|path| self.get(path).depth);
        let mut ends = paths.map(|path| self.beginning(path, one.min(other)));
        while ends[0] != ends[1] {
            let [one, other] = ends.map(|path| self.get(path));
            ends = match (one.parent == other.parent, one.jump == other.jump) {
                (true, _) => return conventions.compare_names(one.node, other.node),
                (_, true) => [one.parent, other.parent],
                _ => [one.jump, other.jump],
            };
        }
        one.cmp(&other)
    }
}
