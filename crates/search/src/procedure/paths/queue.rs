//! The order of a frontier of paths. It is a heap of our own, because ties read the whole paths.

use std::cmp::Ordering;
use std::sync::Arc;

use super::tree::{PathId, PathTree};
use crate::{Conventions, Ties};

#[derive(Clone, Debug)]
pub(crate) struct PathQueue {
    heap: Vec<PathId>,
    ties: Ties,
    pub conventions: Arc<Conventions>,
}

impl PathQueue {
    pub fn new(ties: Ties, conventions: Arc<Conventions>) -> Self {
        Self { heap: Vec::new(), ties, conventions }
    }

    pub fn compare(&self, tree: &PathTree, first: PathId, second: PathId) -> Ordering {
        let [one, other] = [first, second].map(|path| tree.get(path));
        let tie = || match self.ties {
            _ if self.conventions.are_ties_by_path => {
                tree.compare([first, second], &self.conventions)
            }
            Ties::LowH | Ties::Name => self.conventions.compare_names(one.node, other.node),
            Ties::Oldest => Ordering::Equal,
            Ties::Newest => other.made.cmp(&one.made),
        };
        one.key.cmp(&other.key).then_with(tie).then((one.made, first).cmp(&(other.made, second)))
    }

    fn is_before(&self, tree: &PathTree, one: usize, other: usize) -> bool {
        self.compare(tree, self.heap[one], self.heap[other]).is_lt()
    }

    pub fn push(&mut self, tree: &PathTree, path: PathId) {
        let mut at = self.heap.len();
        self.heap.push(path);
        while at > 0 && self.is_before(tree, at, (at - 1) / 2) {
            self.heap.swap(at, (at - 1) / 2);
            at = (at - 1) / 2;
        }
    }

    fn remove_top(&mut self, tree: &PathTree) {
        self.heap.swap_remove(0);
        let mut at = 0;
        loop {
            let children = (2 * at + 1..=2 * at + 2).filter(|&child| child < self.heap.len());
            let earlier =
                |best, child| if self.is_before(tree, child, best) { child } else { best };
            match children.fold(at, earlier) {
                first if first == at => return,
                first => self.heap.swap(std::mem::replace(&mut at, first), first),
            }
        }
    }

    /// The path that is next.
    pub fn peek(&mut self, tree: &PathTree) -> Option<PathId> {
        while tree.get(*self.heap.first()?).is_replaced {
            self.remove_top(tree);
        }
        self.heap.first().copied()
    }

    pub fn pop(&mut self, tree: &PathTree) -> Option<PathId> {
        self.peek(tree).inspect(|_| self.remove_top(tree))
    }

    /// Every path that is waiting, in no stated order.
    pub fn all(&self, tree: &PathTree) -> impl Iterator<Item = PathId> {
        self.heap.iter().copied().filter(|&path| !tree.get(path).is_replaced)
    }

    /// The first `limit` paths, in order. It reads only the top of the heap.
    pub fn first(&self, tree: &PathTree, limit: usize) -> Vec<PathId> {
        if limit >= self.heap.len() {
            let mut all: Vec<PathId> = self.all(tree).collect();
            crate::sort_by(&mut all, |&one, &other| self.compare(tree, one, other));
            return all;
        }
        // The places in the heap that may come next, with the first of them last.
        let (mut paths, mut next) = (Vec::new(), vec![0]);
        while let Some(at) = next.pop().filter(|_| paths.len() < limit) {
            paths.extend(Some(self.heap[at]).filter(|&path| !tree.get(path).is_replaced));
            for child in (2 * at + 1..=2 * at + 2).filter(|&child| child < self.heap.len()) {
                next.insert(
                    next.partition_point(|&other| self.is_before(tree, child, other)),
                    child,
                );
            }
        }
        paths
    }
}
