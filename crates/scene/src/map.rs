//! The kinds of map, and all that differs between them.

use std::sync::Arc;

use wayfront_search::graph::{Graph, Place, distance};
use wayfront_search::grid::{Grid, Movement, STRAIGHT};
use wayfront_search::world::{UNIT, World};
use wayfront_search::{IS_LEAN, NodeId, Path};

use crate::{Blueprint, Diagram, Measure, Roads, Ruler, Streets, counted, ends, world};

/// A cell's column and row, counted from the top left.
pub type Point = [u32; 2];

/// What is searched. Each is shared with the searches that run on it.
#[derive(Clone, Debug, PartialEq)]
pub enum Map {
    /// Cells.
    Grid(Arc<Grid>),
    /// Named nodes and their edges.
    Diagram(Arc<Diagram>),
    /// A generated road map.
    Roads(Arc<Roads>),
    /// Real streets.
    Streets(Arc<Streets>),
    /// Voxels, and what they were generated from before any edits.
    World(Arc<World>, Option<Blueprint>),
}

impl From<Streets> for Map {
    fn from(streets: Streets) -> Self {
        Self::Streets(Arc::new(streets))
    }
}

/// The lean build never has streets or worlds, and is smaller for knowing it.
#[inline(always)]
pub(crate) fn in_full<T>(map: &T) -> &T {
    if IS_LEAN { unreachable!() } else { map }
}

impl From<Grid> for Map {
    fn from(grid: Grid) -> Self {
        Self::Grid(Arc::new(grid))
    }
}

impl From<Diagram> for Map {
    fn from(diagram: Diagram) -> Self {
        Self::Diagram(Arc::new(diagram))
    }
}

impl From<Roads> for Map {
    fn from(roads: Roads) -> Self {
        Self::Roads(Arc::new(roads))
    }
}

impl Map {
    /// The grid, if this is one.
    pub fn grid(&self) -> Option<&Grid> {
        if let Self::Grid(grid) = self { Some(grid) } else { None }
    }

    /// Changes the moves of a grid. Other maps have no such choice.
    pub fn set_movement(&mut self, movement: Movement) {
        if let Self::Grid(grid) = self
            && grid.movement() != movement
        {
            Arc::make_mut(grid).set_movement(movement);
        }
    }

    /// The named graph, if this is one.
    pub fn diagram(&self) -> Option<&Diagram> {
        if let Self::Diagram(diagram) = self { Some(diagram) } else { None }
    }

    /// The real streets, if that is what this is.
    pub fn streets(&self) -> Option<&Streets> {
        match self {
            Self::Streets(streets) if !IS_LEAN => Some(streets),
            _ => None,
        }
    }

    /// The world, if this is one.
    pub fn world(&self) -> Option<&Arc<World>> {
        match self {
            Self::World(world, _) if !IS_LEAN => Some(world),
            _ => None,
        }
    }

    /// Whether its nodes go by their coordinates.
    pub fn has_coordinates(&self) -> bool {
        matches!(self, Self::Grid(_) | Self::World(..))
    }

    /// Whom its data is owed to, which must be shown wherever the map is. It may be empty.
    pub fn credit(&self) -> &str {
        self.streets().map_or("", |streets| &streets.source().plan.survey().credit)
    }

    /// What is written after a cost: on real streets, a space and its unit.
    pub fn cost_suffix(&self) -> &'static str {
        match self.streets().map(|streets| streets.travel().measure) {
            Some(Measure::Length) => "\u{a0}m",
            Some(Measure::Time) => "\u{a0}min",
            None => "",
        }
    }

    /// The places that a path runs through, with the bends of real streets.
    pub fn course(&self, nodes: &[NodeId]) -> Vec<Place> {
        let straight = || nodes.iter().map(|&node| self.place(node)).collect();
        self.streets().map_or_else(straight, |streets| streets.outline(nodes))
    }

    /// The moves of any map but a grid or a world.
    pub fn graph(&self) -> Option<&Arc<Graph>> {
        match self {
            Self::Grid(_) | Self::World(..) => None,
            Self::Diagram(diagram) => Some(diagram.graph()),
            Self::Roads(roads) => Some(&roads.network().graph),
            Self::Streets(streets) => Some(streets.graph()),
        }
    }

    /// Where the nodes of any map but a grid or a world are drawn.
    pub fn places(&self) -> Option<&Arc<[Place]>> {
        match self {
            Self::Grid(_) | Self::World(..) => None,
            Self::Diagram(diagram) => Some(diagram.places()),
            Self::Roads(roads) => Some(&roads.network().places),
            Self::Streets(streets) => Some(streets.places()),
        }
    }

    /// Where a node is drawn: for a cell, its column and row.
    pub fn place(&self, node: NodeId) -> Place {
        let of_cell = self.grid().map(|grid| grid.point(node).map(f64::from));
        of_cell.or_else(|| Some(self.places()?[node as usize])).unwrap_or_default()
    }

    /// Every id is below this.
    pub fn node_count(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.cells().len(),
            Self::Diagram(diagram) => diagram.nodes().len(),
            Self::Roads(roads) => roads.recipe().nodes as usize,
            Self::Streets(streets) => streets.places().len(),
            Self::World(world, _) => in_full(world).volume(),
        }
    }

    /// A start and a goal, with the map's own choice for each that is not `given`.
    pub fn complete_ends(&self, given: [Option<NodeId>; 2]) -> [NodeId; 2] {
        if let [Some(start), Some(goal)] = given {
            return [start, goal];
        }
        let [start, goal] = match self {
            Self::Grid(grid) => ends::far_apart(grid).map(|[x, y]| grid.node(x, y)),
            Self::Diagram(diagram) => diagram.default_ends(),
            Self::Roads(roads) => roads.default_ends(),
            Self::Streets(streets) => in_full(streets).default_ends(),
            Self::World(world, _) => world::far_apart(in_full(world)),
        };
        match given {
            [Some(given), _] => [given, if given == goal { start } else { goal }],
            [_, Some(given)] => [if given == start { goal } else { start }, given],
            _ => [start, goal],
        }
    }

    /// How its costs are read.
    pub fn ruler(&self) -> Ruler {
        match self {
            Self::Grid(_) => Ruler::new(STRAIGHT, 2),
            Self::Diagram(diagram) => diagram.ruler(),
            Self::Roads(roads) => roads.ruler(),
            Self::Streets(streets) => in_full(streets).ruler(),
            Self::World(..) => Ruler::new(UNIT, 2),
        }
    }

    /// What its nodes are called.
    pub fn node_word(&self) -> &'static str {
        if self.grid().is_some() { "cell" } else { "node" }
    }

    /// What the way between two neighbours is called.
    pub fn move_word(&self) -> &'static str {
        if self.has_coordinates() { "move" } else { "edge" }
    }

    /// What the order of its ids is called.
    pub fn order_word(&self) -> &'static str {
        match self {
            Self::Grid(_) => "reading order",
            Self::Diagram(_) => "name order",
            Self::Roads(_) => "number order",
            Self::Streets(_) => "map order",
            Self::World(..) => "z, y, x order",
        }
    }

    /// How long a path is on the ground: in cells, or in metres. Named graphs have no scale.
    pub fn length(&self, path: &Path) -> Option<f64> {
        let scale = match self {
            Self::Grid(_) => 1.0,
            Self::Diagram(_) => return None,
            Self::World(..) => return Some(self.ruler().value(path.cost)),
            Self::Roads(roads) => roads.metres_per_unit(),
            Self::Streets(streets) => return Some(in_full(streets).journey(&path.nodes).metres),
        };
        let step = |pair: &[NodeId]| distance(self.place(pair[0]), self.place(pair[1]));
        Some(scale * path.nodes.windows(2).map(step).fold(0.0, |sum, length| sum + length))
    }

    /// Its size and its costs, in a sentence or two.
    pub fn description(&self) -> String {
        let size = |edges: usize| {
            let nodes = counted(self.node_count() as u64, "node");
            format!("{nodes} and {}.", counted(edges as u64, "edge"))
        };
        match self {
            Self::Grid(grid) => {
                let moves = match grid.movement() {
                    Movement::Four => "4 moves",
                    Movement::Eight => "8 moves, never across a wall’s corner",
                    Movement::EightCuttingCorners => "8 moves, cutting corners",
                };
                format!("{} × {} cells, {moves}.", grid.width(), grid.height())
            }
            Self::Diagram(diagram) => size(diagram.edges().len()),
            Self::Streets(streets) => in_full(streets).description(),
            Self::World(world, _) => world::description(in_full(world)),
            Self::Roads(roads) => {
                let costs = crate::Named::choice(roads.recipe().costs).summary;
                format!("{} {costs}", size(roads.network().graph.arc_count() / 2))
            }
        }
    }
}
