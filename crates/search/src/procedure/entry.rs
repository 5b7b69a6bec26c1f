//! What a search knows of one node.

use crate::{Cost, NodeId};

/// A cost that stands for ∞. Two of them can be added.
pub const ENDLESS: Cost = Cost::MAX / 4;

/// A way to a node: the three numbers that the node shows, and where the way comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Way {
    pub g: Cost,
    pub h: Cost,
    /// The priority. The lowest is taken first.
    pub f: Cost,
    /// A way that begins at its node has that node here.
    pub parent: NodeId,
}

impl Way {
    /// The way whose priority is g + h.
    #[inline]
    pub fn summed(g: Cost, h: Cost, parent: NodeId) -> Self {
        Self { g, h, f: (g + h).min(ENDLESS), parent }
    }
}

/// Which set a node is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    /// No way to it is known.
    #[default]
    Unseen,
    /// It is on the open list.
    Open,
    /// It was taken in this round.
    Closed,
    /// It keeps its numbers from an earlier round, and is in neither set.
    Kept,
}

/// All that is known of one node.
#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    /// The latest way to it.
    pub way: Way,
    /// The step that first reached it.
    pub reached: u32,
    /// The step that gave it its way.
    pub changed: u32,
    /// The step that last took it, if `visits` is not 0.
    pub taken: u32,
    /// How many times it was taken.
    pub visits: u32,
    /// Which of its places in the queue counts, or how many entries it has on a stack or among paths.
    pub(super) ticket: u32,
    pub(super) standing: Standing,
}

impl Entry {
    /// Whether a way of cost `g` is the first, or cheaper than its own. There is no branch to predict.
    #[inline(always)]
    pub(crate) fn is_beaten_by(&self, g: Cost) -> bool {
        (self.standing == Standing::Unseen) | (g < self.way.g)
    }

    /// Whether it was taken, in any round, and has not been opened since.
    #[inline(always)]
    pub(crate) fn is_closed(&self) -> bool {
        self.standing == Standing::Closed
    }

    /// Its way, unless it is unseen.
    #[inline(always)]
    pub(crate) fn known(&self) -> Option<&Way> {
        (self.standing != Standing::Unseen).then_some(&self.way)
    }
}
