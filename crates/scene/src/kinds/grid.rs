//! A grid of square cells.

use std::sync::Arc;

use wayfront_search::NodeId;
use wayfront_search::graph::Place;
use wayfront_search::grid::{self, Grid, GridSpace, Movement, STRAIGHT, WALL};
use wayfront_search::world::Lattice;

use super::{Editing, Geometry, MapKind, Naming, Storage, Words, is_not, parse_point};
use crate::file::{self, Value};
use crate::{CostFormat, Estimate, Map, MapSpace, Named, NodeRef, ReadError, ends, find_cell};

impl Storage for Arc<Grid> {
    fn node_count(&self) -> usize {
        self.cells().len()
    }

    fn space(&self, estimate: Estimate, _: Option<Lattice>, [_, goal]: [NodeId; 2]) -> MapSpace {
        MapSpace::Grid(GridSpace::new(self.clone(), estimate.formula_or_zero(), goal))
    }

    fn has_estimate(&self, estimate: Estimate) -> bool {
        matches!(estimate, Estimate::Formula(_) | Estimate::Typed)
    }

    fn unevenness(&self) -> Option<&'static str> {
        match (self.weights().count() > 1, self.movement()) {
            (true, _) => Some("ignores weights"),
            (false, Movement::Four) => None,
            (false, _) => Some("counts a diagonal as one move"),
        }
    }

    fn blocked_end(&self, ends: [NodeId; 2]) -> Option<[&'static str; 2]> {
        let cause = match ends.map(|end| self.cells()[end as usize] == WALL) {
            [true, true] => "The start and the goal are on walls, so there is no path.",
            [true, false] => "The start is on a wall, so there is no path.",
            [false, true] => "The goal is on a wall, so there is no path.",
            [false, false] => return None,
        };
        Some([cause, "Drag it to a free cell, or erase the wall."])
    }
}

impl Geometry for Arc<Grid> {
    fn place(&self, node: NodeId) -> Place {
        self.point(node).map(f64::from)
    }

    fn has_places(&self) -> bool {
        true
    }
}

impl Naming for Arc<Grid> {
    fn words(&self) -> Words {
        Words { node: "cell", step: "move", order: "reading order" }
    }

    fn node_ref(&self, node: NodeId) -> NodeRef {
        NodeRef::Cell(self.point(node))
    }

    fn name(&self, node: NodeId) -> String {
        let [x, y] = self.point(node);
        format!("({x}, {y})")
    }

    fn find(&self, role: &str, typed: &str) -> Result<NodeId, String> {
        const EXPECTED: &str = "a cell, written as two whole numbers such as 3,0";
        find_cell(self, role, parse_point(typed).ok_or_else(|| is_not(role, EXPECTED, typed))?)
    }

    fn read_node(&self, role: &str, value: Value) -> Result<NodeId, ReadError> {
        find_cell(self, role, value.read("a point such as [3, 0]")?)
            .map_err(|cause| value.error(cause))
    }

    fn has_coordinates(&self) -> bool {
        true
    }
}

impl MapKind for Arc<Grid> {
    fn description(&self) -> String {
        let moves = match self.movement() {
            Movement::Four => "4 moves",
            Movement::Eight => "8 moves, never across a wall’s corner",
            Movement::EightCuttingCorners => "8 moves, cutting corners",
        };
        format!("{} × {} cells, {moves}.", self.width(), self.height())
    }

    fn cost_format(&self) -> CostFormat {
        CostFormat::new(STRAIGHT, 2)
    }

    fn default_ends(&self) -> [NodeId; 2] {
        ends::far_apart(self).map(|[x, y]| self.node(x, y))
    }

    fn default_estimate(&self) -> Estimate {
        Estimate::Formula(grid::Estimate::best_for(self.movement()))
    }

    fn write(&self, _: &Map, text: &mut String) {
        file::write_grid(self, text);
    }

    fn editing(&self) -> Editing {
        Editing::Cells
    }

    fn doubt(&self, estimate: Estimate) -> Option<String> {
        // Where every weight is 2 or more, even a diagonal costs more than Manhattan says.
        let is_admissible = estimate.formula_or_zero().is_admissible(self.movement());
        (!is_admissible && self.weights().next() == Some(1))
            .then(|| format!("{} overestimates diagonals", estimate.choice().name))
    }
}
