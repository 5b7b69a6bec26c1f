//! What a search knows about each node.

use std::ops::Range;

use crate::{Cost, NodeId, NodeTable};

/// Unseen, open at some g, or closed at some g, in one word.
///
/// The bits are inverted so that zeroed memory means "unseen at an endless g", and "unseen or
/// dearer" is then one comparison.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Known(u64);

impl Known {
    /// A node that no way has reached.
    pub const UNSEEN: Self = Self(0);

    /// On the open list with this g.
    #[inline]
    pub fn open(g: Cost) -> Self {
        Self(!(g << 1))
    }

    /// Taken with this g.
    #[inline]
    pub fn closed(g: Cost) -> Self {
        Self(!(g << 1 | 1))
    }

    /// Whether no way has reached the node.
    #[inline]
    pub fn is_unseen(self) -> bool {
        self == Self::UNSEEN
    }

    /// Whether the node is on the open list.
    #[inline]
    pub fn is_open(self) -> bool {
        self.0 & 1 == 1
    }

    /// Whether a way of cost `g` is the first, or cheaper than the one known.
    #[inline]
    pub fn is_beaten_by(self, g: Cost) -> bool {
        Self::closed(g).0 > self.0
    }

    #[inline]
    pub(crate) fn g(self) -> Cost {
        !self.0 >> 1
    }
}

/// The best way known to a node that has been reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    /// The cost of that way.
    pub g: Cost,
    /// The node before it on that way; the start has none.
    pub parent: Option<NodeId>,
    /// Open if true, closed if false.
    pub is_open: bool,
}

impl Label {
    /// The part that a strategy judges by.
    pub fn known(self) -> Known {
        if self.is_open { Known::open(self.g) } else { Known::closed(self.g) }
    }
}

/// The labels of all nodes: 12 bytes each, which one search can hand on to the next.
#[derive(Debug, Default)]
pub struct Labels {
    entries: NodeTable<Entry>,
}

/// In one piece, so that opening a node touches one cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, packed(4))]
struct Entry {
    known: Known,
    /// The start is its own parent.
    parent: NodeId,
}

impl Labels {
    pub(crate) fn reset(&mut self, count: usize) {
        self.entries.reset(count);
    }

    #[inline]
    pub(crate) fn known(&self, node: NodeId) -> Known {
        self.in_array(node).unwrap_or_else(|| self.entries.get(node).known)
    }

    #[inline(always)]
    fn in_array(&self, node: NodeId) -> Option<Known> {
        self.entries.array().get(node as usize).map(|entry| entry.known)
    }

    /// False only if a way of cost `g` is no gain. Any id will do.
    #[inline(always)]
    pub(crate) fn may_gain(&self, node: NodeId, g: Cost) -> bool {
        self.in_array(node).unwrap_or(Known::UNSEEN).is_beaten_by(g)
    }

    /// The run of ids round `node`, if the search has reached none of them.
    #[inline]
    pub(crate) fn unreached_around(&self, node: NodeId) -> Option<Range<usize>> {
        self.entries.blank_page(node)
    }

    pub(crate) fn preload(&self, nodes: Range<usize>) {
        self.entries.preload(nodes, |entry| entry.parent);
    }

    #[inline]
    pub(crate) fn open(&mut self, node: NodeId, g: Cost, parent: NodeId) {
        self.entries.set(node, Entry { known: Known::open(g), parent });
    }

    /// Returns the node's g.
    #[inline]
    pub(crate) fn close(&mut self, node: NodeId) -> Cost {
        let entry = self.entries.change(node);
        let g = entry.known.g();
        entry.known = Known::closed(g);
        g
    }

    /// The g of a node that has been reached.
    #[inline]
    pub fn g(&self, node: NodeId) -> Cost {
        self.known(node).g()
    }

    /// `None` if the node is unseen.
    #[inline]
    pub fn get(&self, node: NodeId) -> Option<Label> {
        let Entry { known, parent } = self.entries.get(node);
        (!known.is_unseen()).then(|| Label {
            g: known.g(),
            parent: (parent != node).then_some(parent),
            is_open: known.is_open(),
        })
    }
}
