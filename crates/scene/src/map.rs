//! Any map. What differs between the kinds is in `kinds`, and this hands each question on.

use std::sync::Arc;

use wayfront_search::graph::{Graph, Place};
use wayfront_search::grid::{Grid, Movement};
use wayfront_search::world::World;
use wayfront_search::{MissingPart, NodeId, Path};

use crate::kinds::MapKind;
use crate::{
    Blueprint, CostFormat, Diagram, Editing, MainPicture, Measure, NodeRef, PuzzleMap, Roads,
    Streets,
};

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
    /// States that are made as a search reaches them. It holds its own start and goal.
    Puzzle(PuzzleMap),
}

impl From<Streets> for Map {
    fn from(streets: Streets) -> Self {
        Self::Streets(Arc::new(streets))
    }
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
    /// The registry of kinds. The linker leaves out the code of a kind whose line is left out.
    #[inline]
    fn built_kind(&self) -> Result<&dyn MapKind, MissingPart> {
        Ok(match self {
            Self::Grid(grid) => grid,
            Self::Diagram(diagram) => diagram.as_ref(),
            #[cfg(feature = "full")]
            Self::Roads(roads) => roads.as_ref(),
            #[cfg(feature = "full")]
            Self::Streets(streets) => streets.as_ref(),
            #[cfg(feature = "full")]
            Self::World(world, _) => world,
            #[cfg(feature = "full")]
            Self::Puzzle(puzzle) => puzzle,
            #[cfg(not(feature = "full"))]
            _ => return Err(MissingPart::FullCore),
        })
    }

    #[inline]
    pub(crate) fn kind(&self) -> &dyn MapKind {
        self.built_kind().expect("a build reads only the kinds of map that it has")
    }

    /// What must be loaded before anything can be asked of this map.
    #[inline]
    pub fn missing_part(&self) -> Option<MissingPart> {
        self.built_kind().err()
    }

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
        if let Some(dots) = self.puzzle().and_then(PuzzleMap::dots)
            && dots.grid().movement() != movement
        {
            *self = dots.with_movement(movement).into();
        }
    }

    /// The moves of a grid, with or without dots.
    pub fn movement(&self) -> Option<Movement> {
        self.grid().or_else(|| Some(self.puzzle()?.dots()?.grid())).map(Grid::movement)
    }

    /// The named graph, if this is one.
    pub fn diagram(&self) -> Option<&Diagram> {
        if let Self::Diagram(diagram) = self { Some(diagram) } else { None }
    }

    /// The road map, if this is one.
    #[inline(always)]
    pub fn roads(&self) -> Option<&Roads> {
        match self {
            #[cfg(feature = "full")]
            Self::Roads(roads) => Some(roads),
            _ => None,
        }
    }

    /// The real streets, if that is what this is.
    #[inline(always)]
    pub fn streets(&self) -> Option<&Streets> {
        match self {
            #[cfg(feature = "full")]
            Self::Streets(streets) => Some(streets),
            _ => None,
        }
    }

    /// The world, if this is one.
    #[inline(always)]
    pub fn world(&self) -> Option<&Arc<World>> {
        match self {
            #[cfg(feature = "full")]
            Self::World(world, _) => Some(world),
            _ => None,
        }
    }

    /// The puzzle, if this is one.
    #[inline(always)]
    pub fn puzzle(&self) -> Option<&PuzzleMap> {
        match self {
            #[cfg(feature = "full")]
            Self::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        }
    }

    /// What is drawn of a search here, unless a scene says otherwise.
    pub fn usual_picture(&self) -> MainPicture {
        match self.puzzle() {
            Some(puzzle) if puzzle.dots().is_some() => MainPicture::Both,
            Some(_) => MainPicture::Tree,
            None => MainPicture::Map,
        }
    }

    /// Every id is below this. In a puzzle, it rises as states are met.
    pub fn node_count(&self) -> usize {
        self.kind().node_count()
    }

    /// Whether it has too many nodes to go through them all, as a flood would.
    pub fn is_sparse(&self) -> bool {
        self.kind().is_sparse()
    }

    /// Its moves, if it is stored as a graph.
    pub fn graph(&self) -> Option<&Arc<Graph>> {
        Some(self.kind().as_graph()?.arcs())
    }

    /// Whether some edge costs less than 0, which only a named graph allows.
    pub fn has_negative_edge(&self) -> bool {
        self.diagram().is_some_and(Diagram::has_negative_edge)
    }

    /// The ids of the searches that suit a comparison here, and how many of them one begins with.
    pub fn usual_comparison(&self) -> (&'static [&'static str], usize) {
        self.kind().usual_comparison()
    }

    /// How a user changes it.
    pub fn editing(&self) -> Editing {
        self.kind().editing()
    }

    /// A start and a goal, with the map's own choice for each that is not `given`.
    pub fn complete_ends(&self, given: [Option<NodeId>; 2]) -> [NodeId; 2] {
        if let [Some(start), Some(goal)] = given {
            return [start, goal];
        }
        let [start, goal] = self.kind().default_ends();
        match given {
            [Some(given), _] => [given, if given == goal { start } else { goal }],
            [_, Some(given)] => [if given == start { goal } else { start }, given],
            _ => [start, goal],
        }
    }

    /// Where the nodes of a graph are drawn.
    pub fn places(&self) -> Option<&Arc<[Place]>> {
        Some(self.kind().as_graph()?.node_places())
    }

    /// Where a node is drawn: for a cell, its column and row.
    pub fn place(&self, node: NodeId) -> Place {
        self.kind().place(node)
    }

    /// The places that a path runs through, with the bends of real streets.
    pub fn course(&self, nodes: &[NodeId]) -> Vec<Place> {
        let straight = || nodes.iter().map(|&node| self.place(node)).collect();
        self.streets().map_or_else(straight, |streets| streets.outline(nodes))
    }

    /// How long a path is on the ground: in cells, or in metres. Named graphs have no scale.
    pub fn length(&self, path: &Path) -> Option<f64> {
        self.kind().length(path)
    }

    /// A node as files write it.
    pub fn node_ref(&self, node: NodeId) -> NodeRef {
        self.kind().node_ref(node)
    }

    /// A node as sentences write it.
    pub fn name(&self, node: NodeId) -> String {
        self.kind().name(node)
    }

    /// The node that someone typed: `3,0`, a name or a number. `role` names it in the message.
    pub fn find(&self, role: &str, typed: &str) -> Result<NodeId, String> {
        self.kind().find(role, typed)
    }

    /// Whether its nodes go by their coordinates.
    pub fn has_coordinates(&self) -> bool {
        self.kind().has_coordinates()
    }

    /// Whether its moves go up, down, left and right.
    pub fn has_directions(&self) -> bool {
        self.grid().is_some() || self.puzzle().is_some_and(|puzzle| puzzle.own().is_none())
    }

    /// What its nodes are called.
    pub fn node_word(&self) -> &'static str {
        self.kind().words().node
    }

    /// What the way between two neighbours is called.
    pub fn move_word(&self) -> &'static str {
        self.kind().words().step
    }

    /// What the order of its ids is called.
    pub fn order_word(&self) -> &'static str {
        self.kind().words().order
    }

    /// How its costs are read.
    pub fn cost_format(&self) -> CostFormat {
        self.kind().cost_format()
    }

    /// What is written after a cost: on real streets, a space and its unit.
    pub fn cost_suffix(&self) -> &'static str {
        match self.streets().map(|streets| streets.travel().measure) {
            Some(Measure::Length) => "\u{a0}m",
            Some(Measure::Time) => "\u{a0}min",
            None => "",
        }
    }

    /// Whom its data is owed to, which must be shown wherever the map is. It may be empty.
    pub fn credit(&self) -> &str {
        self.streets().map_or("", |streets| &streets.source().plan.survey().credit)
    }

    /// Its size and its costs, in a sentence or two.
    pub fn description(&self) -> String {
        self.kind().description()
    }
}
