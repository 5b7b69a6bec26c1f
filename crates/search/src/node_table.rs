//! A value for every node, which costs no more to reset than it did to fill.

use std::ops::Range;

use crate::NodeId;
use crate::preload::preload;

const PAGE: usize = 64;
/// Past the array, values come in short runs, since a search in a world crosses many rows.
const RUN: usize = 16;
const RUNS: usize = 64;

type Block<T> = [Option<Box<[T; RUN]>>; RUNS];

/// The first nodes are in an array, which remembers the pages that were written, so that a short
/// search on a huge map does not pay to clear all of it. Any others take room once they are written.
#[derive(Debug, Default)]
pub struct NodeTable<T> {
    values: Vec<T>,
    written: Vec<bool>,
    blocks: Vec<Option<Box<Block<T>>>>,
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
        if self.values.len() != count || !self.blocks.is_empty() {
            // Free first: holding both would raise the peak, and wasm memory never shrinks.
            *self = Self::default();
            self.values = vec![T::default(); count];
            self.written = vec![false; count.div_ceil(PAGE)];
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
        let index = node / RUN / RUNS;
        if index >= self.blocks.len() {
            self.blocks.resize(index + 1, None);
        }
        let block = self.blocks[index].get_or_insert_with(|| Box::new([const { None }; RUNS]));
        &mut block[node / RUN % RUNS].get_or_insert_with(|| Box::new([T::default(); RUN]))
            [node % RUN]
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
