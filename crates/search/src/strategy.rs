//! The two decisions in which algorithms differ: whom to take next, and which ways to keep.

use crate::frontier::Frontier;
use crate::{Cost, Known, Label, NodeId, Rules, Ties};

/// A place on the open list. The lowest is taken first, and no two nodes share one.
///
/// Every queue must yield exactly this order, so tuning a queue never changes a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// What the algorithm minimises, such as f.
    pub priority: u64,
    /// The tie rule's say.
    pub tie: u64,
    /// Node order settles the rest.
    pub node: NodeId,
}

/// A way to `node` that is about to go on the open list.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub node: NodeId,
    pub g: Cost,
    pub h: Cost,
    pub step: u32,
}

impl Arrival {
    /// Counts up with time, since the neighbours of one step arrive by rising id.
    fn moment(self) -> u64 {
        u64::from(self.step) << 32 | u64::from(self.node)
    }

    #[inline]
    pub fn ranked(self, priority: u64, ties: Ties) -> Rank {
        let tie = match ties {
            Ties::LowH => self.h,
            Ties::Name => 0,
            Ties::Oldest => self.moment(),
            Ties::Newest => !self.moment(),
        };
        Rank { priority, tie, node: self.node }
    }
}

/// What a search does with a way that it finds to a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The neighbour is new, and goes on the open list.
    Open,
    /// The way is cheaper: the open neighbour gets it, and moves up the list.
    Improve,
    /// The way is cheaper: the open neighbour gets it, but g has no say in its place.
    Reroute,
    /// The open neighbour gets this way and moves to the front, cheaper or not.
    Promote,
    /// The way is cheaper, and the closed neighbour goes back on the open list.
    Reopen,
    /// The way is cheaper, but the neighbour is closed and stays so.
    StayClosed,
    /// The way is no cheaper than the one known.
    NotCheaper,
    /// The neighbour was reached before, and this search does not compare costs.
    AlreadySeen,
}

impl Verdict {
    /// Whether the neighbour takes the new g and parent.
    #[inline]
    pub fn is_accepted(self) -> bool {
        !matches!(self, Self::StayClosed | Self::NotCheaper | Self::AlreadySeen)
    }

    /// Whether the neighbour gets a new [`Rank`].
    #[inline]
    pub fn is_queued(self) -> bool {
        self.is_accepted() && self != Self::Reroute
    }

    /// The rule of Dijkstra and A*: keep the cheaper way.
    #[inline]
    pub(crate) fn by_cost(g: Cost, known: Known, reopen: bool) -> Self {
        if !known.is_beaten_by(g) {
            Self::NotCheaper
        } else if known.is_unseen() {
            Self::Open
        } else if known.is_open() {
            Self::Improve
        } else if reopen {
            Self::Reopen
        } else {
            Self::StayClosed
        }
    }
}

/// One neighbour, as a step looked at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// The neighbour.
    pub node: NodeId,
    /// The cost of the move to it.
    pub cost: Cost,
    /// The cost of the whole way to it, through the node taken.
    pub g: Cost,
    /// What was known of it before.
    pub before: Option<Label>,
    /// What the algorithm did.
    pub verdict: Verdict,
}

/// What a step does to one node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// It takes the node off the open list.
    Expanded,
    /// It offers the node a way.
    Offered(Verdict),
    /// It changes the node's numbers or its parent in some other way.
    Updated,
    /// It takes a path to the node off the frontier, and does not expand it.
    Discarded,
    /// It finds a path to the node that is past its limit, and does not add it.
    CutOff,
}

impl Action {
    /// The verdict, if the node accepted a way.
    pub fn accepted(self) -> Option<Verdict> {
        match self {
            Self::Offered(verdict) => verdict.is_accepted().then_some(verdict),
            _ => None,
        }
    }
}

/// The part of an algorithm that runs. Both decisions are pure, so a replay can ask again.
pub(crate) trait Strategy: 'static {
    /// A queue that yields this strategy's ranks in order.
    type Frontier: Frontier;

    /// Whether [`Arrival::h`] is the estimate; otherwise it is zero.
    const USES_ESTIMATE: bool;

    /// Whether it only ever takes a way that is the first or a cheaper one. That saves judging most.
    const TAKES_ONLY_CHEAPER: bool = false;

    /// How many units of priority make one unit of cost.
    const PRIORITY_SCALE: u64 = 1;

    /// Where a node stands on the open list. A second arrival must rank before the first.
    fn rank(arrival: Arrival, rules: &Rules) -> Rank;

    /// What to do with a way of cost `g` to a neighbour.
    fn judge(g: Cost, known: Known, rules: &Rules) -> Verdict;
}
