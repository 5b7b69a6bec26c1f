//! Ids for the boards of up to nine cells, worked out from the board alone. With those, a search
//! needs no hash table, and runs in the shared loop.
//!
//! An id counts the cell of the blank, and then the order of the tiles among the orders of its
//! parity. So ids rise as [`Puzzle::compare`] does, and the moves from a board come by rising id.

use std::sync::{Arc, OnceLock};

use super::{Parity, Puzzle, PuzzleEstimate, States, TileBoard, Tiles, UNIT};
use crate::{Cost, NodeId, Space};

const MOST_CELLS: usize = 9;

/// The even and the odd orders of some tiles, each as in a dictionary. A tile takes four bits.
type Orders = [Vec<u32>; 2];

fn orders(tiles: usize) -> &'static Orders {
    fn extend(orders: &mut Orders, order: u32, placed: u32, unused: u32, parity: usize) {
        if unused == 0 {
            orders[parity % 2].push(order);
        }
        for (smaller, tile) in
            (1..MOST_CELLS as u32).filter(|tile| unused >> tile & 1 == 1).enumerate()
        {
            extend(
                orders,
                order | tile << (4 * placed),
                placed + 1,
                unused ^ 1 << tile,
                parity + smaller,
            );
        }
    }
    static ALL: [OnceLock<Orders>; MOST_CELLS] = [const { OnceLock::new() }; MOST_CELLS];
    ALL[tiles].get_or_init(|| {
        let mut orders = Orders::default();
        extend(&mut orders, 0, 0, (1 << (tiles + 1)) - 2, 0);
        orders
    })
}

#[derive(Clone, Debug)]
pub(super) struct Ranking {
    tiles: u32,
    /// How many orders the tiles can have, for one cell of the blank.
    each: u32,
    /// 2⁴⁰ ÷ `each`, rounded up. Multiplying by it is quicker than dividing.
    reciprocal: u64,
    /// Those orders, for each cell of the blank.
    orders: [&'static [u32]; MOST_CELLS],
}

impl Ranking {
    /// For the boards that have this parity. `None` if they are too many.
    pub fn new([width, height]: [usize; 2], parity: Parity) -> Option<Self> {
        let tiles = (width * height <= MOST_CELLS).then_some(width * height - 1)?;
        let orders: [&[u32]; MOST_CELLS] = std::array::from_fn(|blank| {
            let row = parity.blank_row.map_or(0, |_| blank / width + 1);
            &orders(tiles)[(parity.sum() as usize + row) % 2][..]
        });
        let each = orders[0].len() as u32;
        Some(Self {
            tiles: tiles as u32,
            each,
            reciprocal: (1u64 << 40).div_ceil(each.into()),
            orders,
        })
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        (self.tiles + 1) * self.each
    }

    #[inline(always)]
    pub fn board(&self, node: NodeId) -> TileBoard {
        let blank = ((u64::from(node) * self.reciprocal) >> 40) as u32;
        let order = u64::from(self.orders[blank as usize][(node - blank * self.each) as usize]);
        let before = (1 << (4 * blank)) - 1;
        TileBoard(order & before | (order & !before) << 4)
    }

    /// The board must have the parity.
    #[inline(always)]
    pub fn rank(&self, board: TileBoard) -> NodeId {
        // With a fixed count, the loop is unrolled.
        if self.tiles == 8 {
            Self::rank_among(8, board)
        } else {
            Self::rank_among(self.tiles, board)
        }
    }

    #[inline(always)]
    fn rank_among(tiles: u32, board: TileBoard) -> NodeId {
        let blank = board.blank() as u32;
        let before = (1 << (4 * blank)) - 1;
        let mut order = (board.0 & before | board.0 >> 4 & !before) as u32;
        // Digit t of `smaller` counts the tiles below t + 1 that are still to come. The last two tiles follow from the parity.
        let (mut smaller, mut rank) = (0x7654_3210u32, blank);
        for left in (3..tiles + 1).rev() {
            let shift = 4 * ((order & 15) - 1);
            rank = rank * left + (smaller >> shift & 15);
            smaller -= 0x1111_1110 << shift;
            order >>= 4;
        }
        rank
    }
}

/// Small sliding tiles, as the shared loop is compiled for them.
#[derive(Clone, Debug)]
pub(super) struct RankedSpace {
    pub states: Arc<States<Tiles>>,
    pub ranking: Ranking,
    pub estimate: PuzzleEstimate,
}

impl Space for RankedSpace {
    fn node_count(&self) -> usize {
        self.ranking.count() as usize
    }

    fn unit(&self) -> Cost {
        UNIT
    }

    #[inline(always)]
    fn successors(&self, node: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        let board = self.ranking.board(node);
        let blank = board.blank();
        let [up, left, right, down] = self.states.puzzle().neighbours(blank);
        // A move along a row leaves the order of the tiles as it is.
        let ids = [
            self.ranking.rank(board.slid(blank, up)),
            node.wrapping_sub(self.ranking.each),
            node + self.ranking.each,
            self.ranking.rank(board.slid(blank, down)),
        ];
        for (to, cell) in ids.into_iter().zip([up, left, right, down]) {
            if cell != blank {
                visit(to, UNIT);
            }
        }
    }

    fn predecessors(&self, node: NodeId, visit: impl FnMut(NodeId, Cost)) {
        self.successors(node, visit);
    }

    #[inline(always)]
    fn estimate(&self, node: NodeId) -> Cost {
        let (tiles, board) = (self.states.puzzle(), self.ranking.board(node));
        match self.estimate {
            PuzzleEstimate::Manhattan => {
                UNIT * Cost::from(tiles.target.manhattan::<MOST_CELLS>(board))
            }
            other => tiles.estimate(other, &board),
        }
    }

    fn is_clustered(&self) -> bool {
        false
    }

    fn is_blocked(&self, _: NodeId) -> bool {
        false
    }
}
