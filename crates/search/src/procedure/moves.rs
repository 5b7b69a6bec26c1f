//! The moves from a node, with those left out that a search can tell are no use.

use super::{DynSpace, Entry, Front, Side};
use crate::{Cost, NodeId};

/// One move from a node.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub(crate) to: NodeId,
    pub(crate) cost: Cost,
    /// That of `to` in the front that sifted the move, or 0 if it has none.
    pub(super) place: u32,
}

impl Move {
    #[inline(always)]
    pub(super) fn new(to: NodeId, cost: Cost) -> Self {
        Self { to, cost, place: 0 }
    }
}

impl Front {
    /// Fills `moves` with the moves from `node` that are wanted, by the entry of their end and their cost.
    /// Which are wanted is all but random, so this makes no branch for each.
    /// Unless `parent` is `node`, a move to a node that `parent` reaches as cheaply may be left out.
    #[inline(always)]
    pub(crate) fn sift_moves(
        &self,
        (map, side): (&dyn DynSpace, Side),
        (node, parent): (NodeId, NodeId),
        moves: &mut Vec<Move>,
        is_wanted: impl Fn(&Entry, Cost) -> bool,
    ) {
        moves.clear();
        map.list_moves(side, node, parent, moves);
        let (all, unseen, mut kept) = (&mut moves[..], Entry::default(), 0);
        for index in 0..all.len() {
            let Move { to, cost, .. } = all[index];
            let place = self.places.get(to);
            all[kept] = Move { to, cost, place };
            kept += usize::from(is_wanted(self.entries.find(place).unwrap_or(&unseen), cost));
        }
        moves.truncate(kept);
    }

    /// The g of the end of a move that this front has sifted, unless that is unseen.
    #[inline(always)]
    pub(crate) fn g_at_end(&self, sifted: Move) -> Option<Cost> {
        Some(self.entries.find(sifted.place)?.known()?.g)
    }
}
