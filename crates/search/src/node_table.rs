//! A value for every node, which costs no more to reset than it did to fill.

use std::ops::Range;

use crate::NodeId;
use crate::preload::preload;

const PAGE: usize = 64;
/// Past the array, values come in short runs, since a search in a world crosses many rows.
const RUN: usize = 16;
const RUNS: usize = 64;
/// A longer array is made only once one node in [`SHARE_BEFORE_ARRAY`] has taken room in a run.
const LONGEST_MADE_AT_ONCE: usize = 1 << 22;
const SHARE_BEFORE_ARRAY: usize = 32;

type Block<T> = [Option<Box<[T; RUN]>>; RUNS];

/// The first nodes are in an array, which remembers the pages that were written, so that a short
/// search on a huge map does not pay to clear all of it. Any others take room once they are written.
#[derive(Debug, Default)]
pub struct NodeTable<T> {
    values: Vec<T>,
    written: Vec<bool>,
    blocks: Vec<Option<Box<Block<T>>>>,
    /// The length of the array, once it is made.
    count: usize,
    runs: usize,
}

impl<T: Copy + Default> NodeTable<T> {
    /// Gives every node the default value, with the first `count` in the array.
    pub fn reset(&mut self, count: usize) {
        self.resize(count);
        for (page, written) in self.values.chunks_mut(PAGE).zip(&mut self.written) {
            if std::mem::take(written) {
                page.fill(T::default());
            }
        }
    }

    /// As [`reset`](Self::reset), but the array may keep old values.
    pub fn resize(&mut self, count: usize) {
        if self.count != count || !self.blocks.is_empty() {
            // Free first: holding both would raise the peak, and wasm memory never shrinks.
            *self = Self { count, ..Self::default() };
            if count <= LONGEST_MADE_AT_ONCE || !cfg!(feature = "full") {
                self.make_array();
            }
        }
    }

    fn make_array(&mut self) {
        self.values = vec![T::default(); self.count];
        self.written = vec![false; self.count.div_ceil(PAGE)];
    }

    /// Moves what was written so far into the array, as far as that reaches.
    fn move_to_array(&mut self) {
        self.make_array();
        for (index, block) in std::mem::take(&mut self.blocks).into_iter().enumerate() {
            for (index, run) in (index * RUNS..).zip(block.iter().flat_map(|block| block.iter())) {
                for (node, &value) in (index * RUN..).zip(run.iter().flat_map(|run| run.iter())) {
                    self.set(node as NodeId, value);
                }
            }
        }
    }

    #[inline(never)]
    #[cold]
    fn sparse_value(&self, node: usize) -> Option<T> {
        let block = self.blocks.get(node / RUN / RUNS)?.as_ref()?;
        Some(block[node / RUN % RUNS].as_ref()?[node % RUN])
    }

    #[inline(never)]
    #[cold]
    fn sparse_entry(&mut self, node: usize) -> &mut T {
        let is_due = self.runs * RUN * SHARE_BEFORE_ARRAY > self.count;
        if cfg!(feature = "full") && self.values.len() < self.count && is_due {
            self.move_to_array();
            return self.change(node as NodeId);
        }
        let index = node / RUN / RUNS;
        if index >= self.blocks.len() {
            self.blocks.resize(index + 1, None);
        }
        let block = self.blocks[index].get_or_insert_with(|| Box::new([const { None }; RUNS]));
        let run = &mut block[node / RUN % RUNS];
        self.runs += usize::from(run.is_none());
        &mut run.get_or_insert_with(|| Box::new([T::default(); RUN]))[node % RUN]
    }

    /// The value of `node`.
    #[inline]
    pub fn get(&self, node: NodeId) -> T {
        match self.values.get(node as usize) {
            Some(&value) => value,
            None => self.sparse_value(node as usize).unwrap_or_default(),
        }
    }

    /// The nodes that share a page with `node`, if none of them has been [`set`](Self::set).
    #[inline]
    pub(crate) fn blank_page(&self, node: NodeId) -> Option<Range<usize>> {
        let page = node as usize / PAGE;
        let nodes = || page * PAGE..self.values.len().min((page + 1) * PAGE);
        (self.written.get(page) == Some(&false)).then(nodes)
    }

    /// Brings the values of `nodes` into the cache, by reading a `word` of some.
    pub fn preload(&self, nodes: Range<usize>, word: impl Fn(T) -> u32) {
        preload(self.values.get(nodes).unwrap_or_default(), word);
    }

    /// The values in the array.
    #[inline]
    pub(crate) fn array(&self) -> &[T] {
        &self.values
    }

    /// Writes a node that may not have been written since the reset.
    #[inline]
    pub fn set(&mut self, node: NodeId, value: T) {
        *self.change(node) = value;
        if let Some(written) = self.written.get_mut(node as usize / PAGE) {
            *written = true;
        }
    }

    /// Changes a node that has been [`set`](Self::set), or whose value no reset needs to clear.
    #[inline]
    pub fn change(&mut self, node: NodeId) -> &mut T {
        let node = node as usize;
        if node < self.values.len() { &mut self.values[node] } else { self.sparse_entry(node) }
    }
}

#[test]
fn a_huge_array_is_made_only_when_much_is_written() {
    let count = 2 * LONGEST_MADE_AT_ONCE;
    let mut table = NodeTable::<u32>::default();
    table.reset(count);
    let nodes = |some: usize| (count - some..count + 3).rev().map(|node| node as NodeId);
    nodes(1000).for_each(|node| table.set(node, node));
    assert!(table.values.is_empty());
    nodes(count / 8).skip(1003).for_each(|node| table.set(node, node));
    assert_eq!(table.values.len(), count);
    assert!(nodes(count / 8).all(|node| table.get(node) == node) && table.get(5) == 0);
    table.reset(count);
    assert!(nodes(count / 8).all(|node| table.get(node) == 0));
}
