//! A frontier that holds paths, so that a node can be on it more than once.

mod queue;
mod tree;

pub(crate) use queue::PathQueue;
pub use tree::PathId;
pub(crate) use tree::{PathEntry, PathTree};

use std::collections::HashMap;

use super::{Front, Logged, Standing, Way};
use crate::{Action, Look, NodeId, Repeats, Verdict};

/// A path, by its last node and that node's numbers on it.
pub type PathEnd = (PathId, NodeId, Way);

/// The paths of a search that follows a course's [`Conventions`](crate::Conventions).
#[derive(Clone, Debug)]
pub struct Paths {
    pub(crate) tree: PathTree,
    pub(crate) queue: PathQueue,
    pub(crate) repeats: Repeats,
    pub(crate) waiting: u32,
    /// The path that this step took off the frontier.
    pub(crate) current: PathId,
    pub(crate) has_cut: bool,
    /// These two are written down only while a step is logged.
    pub(crate) looks: Vec<Look>,
    pub(crate) runner_up: Option<PathId>,
}

impl Paths {
    pub(crate) fn new(queue: PathQueue, repeats: Repeats) -> Self {
        let (tree, looks) = (PathTree::new(), Vec::new());
        Self {
            tree,
            queue,
            repeats,
            waiting: 0,
            current: 0,
            has_cut: false,
            looks,
            runner_up: None,
        }
    }

    fn end(&self, path: PathId) -> PathEnd {
        let PathEntry { node, way, .. } = self.tree.get(path);
        (path, node, way)
    }

    /// The path that the latest step expanded or discarded.
    pub fn current(&self) -> Option<PathEnd> {
        (self.current != 0).then(|| self.end(self.current))
    }

    /// The path that was second on the frontier before that step, if the step was logged.
    pub fn runner_up(&self) -> Option<PathEnd> {
        self.runner_up.map(|path| self.end(path))
    }

    /// Every neighbour that the step looks at, if it was logged.
    pub fn looks(&self) -> &[Look] {
        &self.looks
    }

    /// Whether a depth limit or a beam has left out some path.
    pub fn has_cut(&self) -> bool {
        self.has_cut
    }

    /// The nodes of a path, from its last back to the start.
    pub fn nodes_back(&self, path: PathId) -> impl Iterator<Item = NodeId> {
        self.tree.ancestry(path).map(|(_, entry)| entry.node)
    }

    /// The first `limit` paths of the frontier, in order.
    pub fn first(&self, limit: usize) -> Vec<PathEnd> {
        self.queue.first(&self.tree, limit).into_iter().map(|path| self.end(path)).collect()
    }

    /// In tree search, for each node of the current path, the part of that path that first ends in it.
    pub fn beginnings(&self) -> HashMap<NodeId, PathEnd> {
        let all = (self.current != 0 && self.repeats.is_tree_search())
            .then(|| self.tree.ancestry(self.current));
        all.into_iter()
            .flatten()
            .map(|(path, entry)| (entry.node, (path, entry.node, entry.way)))
            .collect()
    }

    /// For each node on the frontier, the path to it that is first.
    pub fn first_of_each(&self) -> HashMap<NodeId, PathEnd> {
        let mut firsts = HashMap::new();
        for end @ (path, node, _) in self.queue.all(&self.tree).map(|path| self.end(path)) {
            let first = firsts.entry(node).or_insert(end);
            if self.queue.compare(&self.tree, path, first.0).is_lt() {
                *first = end;
            }
        }
        firsts
    }
}

impl Front {
    /// Its paths, if its frontier holds those and not nodes.
    pub fn paths(&self) -> Option<&Paths> {
        self.paths.as_deref()
    }

    pub(crate) fn own_paths(&mut self) -> &mut Paths {
        self.paths.as_mut().expect("only a search of paths asks")
    }

    pub(crate) fn is_logged(&self) -> bool {
        self.log.is_some()
    }

    /// Adds an event to the step's log, if there is one.
    pub(crate) fn log_path(&mut self, (path, node, way): PathEnd, action: Action) {
        if let Some(log) = &mut self.log {
            log.push(Logged { node, action, way, path });
        }
    }

    /// Puts a path on the frontier, in place of `replaced` unless that is 0.
    pub(crate) fn add_path(
        &mut self,
        entry: PathEntry,
        replaced: PathId,
        verdict: Verdict,
    ) -> PathId {
        let is_closed = self.standing(entry.node) == Standing::Closed;
        let paths = self.own_paths();
        let path = paths.tree.add(entry);
        paths.queue.push(&paths.tree, path);
        match replaced {
            0 => paths.waiting += 1,
            old => paths.tree.replace(old),
        }
        // A path to an expanded node will only be discarded, so that node stays as it is.
        let (way, standing) = match is_closed && paths.repeats == Repeats::Expanded {
            true => (self.entry(entry.node).way, Standing::Closed),
            false => (entry.way, Standing::Open),
        };
        self.write(entry.node, way, standing).ticket += u32::from(replaced == 0);
        self.log_path((path, entry.node, entry.way), Action::Offered(verdict));
        path
    }

    /// Takes the first path off the frontier.
    pub(crate) fn pop_path(&mut self) -> Option<(PathId, PathEntry)> {
        let paths = self.own_paths();
        let path = paths.queue.pop(&paths.tree)?;
        paths.waiting -= 1;
        Some((path, paths.tree.get(path)))
    }

    /// Expands a path that was popped. In tree search, its node stays open if another path to it waits.
    pub(crate) fn expand_path(&mut self, path: PathId) {
        let paths = self.own_paths();
        let (end @ (_, node, way), is_tree) = (paths.end(path), paths.repeats.is_tree_search());
        self.count_expansion(node, way);
        let is_waiting = is_tree && self.entry(node).ticket > 1;
        self.write(node, way, if is_waiting { Standing::Open } else { Standing::Closed }).ticket -=
            1;
        self.log_path(end, Action::Expanded);
    }

    /// Throws away a path that was popped.
    pub(crate) fn discard_path(&mut self, path: PathId) {
        let end @ (_, node, _) = self.own_paths().end(path);
        let entry = self.entry(node);
        let standing = match self.standing(node) {
            Standing::Open if entry.ticket == 1 && entry.visits > 0 => Standing::Closed,
            Standing::Open if entry.ticket == 1 => Standing::Kept,
            standing => standing,
        };
        self.write(node, entry.way, standing).ticket -= 1;
        self.log_path(end, Action::Discarded);
    }
}
