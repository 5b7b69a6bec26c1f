//! A world of voxels.

use std::sync::Arc;

use wayfront_search::graph::Place;
use wayfront_search::world::{Lattice, UNIT, World, WorldSpace};
use wayfront_search::{NodeId, Path};

use super::{Editing, Geometry, MapKind, Naming, Storage, Words, is_not, parse_point};
use crate::file::{self, Value};
use crate::{CostFormat, Estimate, Map, MapSpace, NodeRef, ReadError, find_voxel, world};

impl Storage for Arc<World> {
    fn node_count(&self) -> usize {
        self.volume()
    }

    fn space(&self, estimate: Estimate, lattice: Option<Lattice>, ends: [NodeId; 2]) -> MapSpace {
        let lattice = lattice.unwrap_or(Lattice::Voxels);
        MapSpace::World(WorldSpace::new(self.clone(), lattice, estimate.formula_or_zero(), ends))
    }

    fn has_estimate(&self, estimate: Estimate) -> bool {
        matches!(estimate, Estimate::Formula(_))
    }

    fn unevenness(&self) -> Option<&'static str> {
        Some("counts a long move as one")
    }

    fn is_sparse(&self) -> bool {
        true
    }

    fn blocked_end(&self, ends: [NodeId; 2]) -> Option<[&'static str; 2]> {
        let cause = match ends.map(|end| self.is_blocked(end)) {
            [true, _] => "The start is inside an obstacle, so there is no path.",
            [_, true] => "The goal is inside an obstacle, so there is no path.",
            _ if self.separates(ends) => {
                "Obstacles seal the goal off from the start, so there is no path."
            }
            _ => return None,
        };
        Some([cause, "The octree shows that without a search. Move an end, or erase a block."])
    }
}

/// A voxel has no place on a flat map: the cutting plane gives it one.
impl Geometry for Arc<World> {
    fn place(&self, _: NodeId) -> Place {
        Place::default()
    }

    fn has_places(&self) -> bool {
        false
    }
}

impl Naming for Arc<World> {
    fn words(&self) -> Words {
        Words { node: "node", step: "move", order: "z, y, x order" }
    }

    fn node_ref(&self, node: NodeId) -> NodeRef {
        NodeRef::Voxel(self.voxel(node))
    }

    fn name(&self, node: NodeId) -> String {
        let [x, y, z] = self.voxel(node);
        format!("({x}, {y}, {z})")
    }

    fn find(&self, role: &str, typed: &str) -> Result<NodeId, String> {
        const EXPECTED: &str = "a voxel, written as three whole numbers such as 3,0,1";
        let point = parse_point(typed).ok_or_else(|| is_not(role, EXPECTED, typed))?;
        Ok(self.node(find_voxel(self.size(), role, point)?))
    }

    fn read_node(&self, role: &str, value: Value) -> Result<NodeId, ReadError> {
        self.find(role, &value.node_name_or_list()?).map_err(|cause| value.error(cause))
    }

    fn has_coordinates(&self) -> bool {
        true
    }
}

impl MapKind for Arc<World> {
    fn description(&self) -> String {
        world::description(self)
    }

    fn cost_format(&self) -> CostFormat {
        CostFormat::new(UNIT, 2)
    }

    fn default_ends(&self) -> [NodeId; 2] {
        world::far_apart(self)
    }

    fn default_estimate(&self) -> Estimate {
        Estimate::Formula(Lattice::Voxels.best_estimate())
    }

    fn write(&self, map: &Map, text: &mut String) {
        file::write_world(map, self, text);
    }

    fn length(&self, path: &Path) -> Option<f64> {
        Some(self.cost_format().value(path.cost))
    }

    fn editing(&self) -> Editing {
        Editing::Voxels
    }

    fn usual_comparison(&self) -> (&'static [&'static str], usize) {
        (&["astar", "theta", "lazy-theta", "dijkstra"], 3)
    }
}
