//! Any map as the algorithms see it, with the estimates that it can have.

use std::sync::Arc;

use wayfront_search::graph::{GraphEstimate, GraphSpace};
use wayfront_search::grid::{self, Grid, GridSpace};
use wayfront_search::puzzle::{PuzzleEstimate, PuzzleSpace};
use wayfront_search::world::{Lattice, World, WorldSpace};
use wayfront_search::{Cost, Heuristic, NodeId, Space};

use crate::{Map, Named, quoted};

/// Where h comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Estimate {
    /// A formula in columns and rows.
    Formula(grid::Estimate),
    /// The values that came with a named graph.
    Table,
    /// The straight line, scaled so that it never overestimates.
    StraightLine,
    /// The straight line as it is, whatever the costs measure.
    RawDistance,
    /// The scene's own [formula](crate::Scene::formula).
    Typed,
    /// One that only a puzzle has.
    Puzzle(PuzzleEstimate),
}

impl Estimate {
    /// The one formula that suits any map.
    pub const ZERO: Self = Self::Formula(grid::Estimate::Zero);

    pub(crate) fn formula_or_zero(self) -> grid::Estimate {
        if let Self::Formula(formula) = self { formula } else { grid::Estimate::Zero }
    }
}

/// A map with an estimate aimed at one goal.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum MapSpace {
    Grid(GridSpace),
    Graph(GraphSpace),
    World(WorldSpace),
    Puzzle(PuzzleSpace),
}

macro_rules! either {
    ($self:ident.$method:ident($($argument:expr),*)) => {
        match $self {
            Self::Grid(space) => space.$method($($argument),*),
            Self::Graph(space) => space.$method($($argument),*),
            #[cfg(feature = "full")]
            Self::World(space) => space.$method($($argument),*),
            #[cfg(feature = "full")]
            Self::Puzzle(space) => space.$method($($argument),*),
            #[cfg(not(feature = "full"))]
            _ => unreachable!("this build reads no such map"),
        }
    };
}

impl Space for MapSpace {
    fn node_count(&self) -> usize {
        either!(self.node_count())
    }

    fn unit(&self) -> Cost {
        either!(self.unit())
    }

    fn max_move_cost(&self) -> Cost {
        either!(self.max_move_cost())
    }

    #[inline(always)]
    fn successors(&self, node: NodeId, visit: impl FnMut(NodeId, Cost)) {
        either!(self.successors(node, visit));
    }

    /// A loop for each kind of space is quicker, and larger.
    #[cfg(feature = "full")]
    #[inline]
    fn undertake(&self, job: impl wayfront_search::Job) {
        either!(self.undertake(job));
    }

    fn predecessors(&self, node: NodeId, visit: impl FnMut(NodeId, Cost)) {
        either!(self.predecessors(node, visit));
    }

    #[cfg(feature = "full")]
    #[inline]
    fn onward_moves(
        &self,
        node: NodeId,
        parent: NodeId,
        is_backward: bool,
        visit: impl FnMut(NodeId, Cost),
    ) {
        either!(self.onward_moves(node, parent, is_backward, visit));
    }

    #[inline(always)]
    fn estimate(&self, node: NodeId) -> Cost {
        either!(self.estimate(node))
    }

    fn is_blocked(&self, node: NodeId) -> bool {
        either!(self.is_blocked(node))
    }

    fn estimate_between(&self, from: NodeId, to: NodeId) -> Cost {
        either!(self.estimate_between(from, to))
    }

    fn as_grid(&self) -> Option<&Grid> {
        either!(self.as_grid())
    }

    fn as_world(&self) -> Option<&World> {
        either!(self.as_world())
    }

    fn as_puzzle(&self) -> Option<&PuzzleSpace> {
        either!(self.as_puzzle())
    }

    fn is_sparse(&self) -> bool {
        either!(self.is_sparse())
    }

    fn is_cut_off(&self) -> bool {
        either!(self.is_cut_off())
    }

    fn is_symmetric(&self) -> bool {
        either!(self.is_symmetric())
    }

    fn has_free_move(&self) -> bool {
        either!(self.has_free_move())
    }
}

impl MapSpace {
    pub(crate) fn guided(self, guide: Arc<dyn Heuristic>) -> Self {
        match self {
            Self::Grid(space) => Self::Grid(space.guided(guide)),
            Self::World(space) => Self::World(space.guided(guide)),
            Self::Puzzle(_) => self,
            Self::Graph(space) => {
                Self::Graph(GraphSpace { estimate: GraphEstimate::Guided(guide), ..space })
            }
        }
    }
}

impl Map {
    /// The estimates that this map can have, in menu order.
    pub fn estimates(&self) -> impl Iterator<Item = Estimate> {
        let all = Estimate::CHOICES.iter().map(|choice| choice.value);
        all.filter(|&estimate| self.kind().has_estimate(estimate))
    }

    /// The estimate of a scene that names none.
    pub fn default_estimate(&self) -> Estimate {
        self.kind().default_estimate()
    }

    /// Looks up an id among the estimates that this map can have.
    pub fn find_estimate(&self, id: &str) -> Result<Estimate, String> {
        let found = Estimate::from_id(id).ok();
        self.estimates().find(|&estimate| Some(estimate) == found).ok_or_else(|| {
            let known: Vec<&str> = self.estimates().map(|estimate| estimate.choice().id).collect();
            format!(
                "there is no heuristic {} for this map; choose from {}",
                quoted(id),
                known.join(", ")
            )
        })
    }

    /// Looks up the id of a world's space.
    pub fn find_space(&self, id: &str) -> Result<Lattice, String> {
        self.world().ok_or("only a world has a choice of space")?;
        Lattice::from_id(id)
    }

    /// What a straight line costs for each unit of its length: as it is, and scaled.
    pub(crate) fn rates(&self) -> Option<[f64; 2]> {
        self.kind().as_graph()?.line_rates()
    }

    /// An estimate that this map cannot have counts as zero. A world is searched on `lattice`, or on its voxels.
    pub(crate) fn space(
        &self,
        estimate: Estimate,
        lattice: Option<Lattice>,
        ends: [NodeId; 2],
    ) -> MapSpace {
        self.kind().space(estimate, lattice, ends)
    }
}
