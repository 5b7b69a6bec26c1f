//! The picture of a world: its search in space, and on a cutting plane.

use serde::{Deserialize, Serialize};
use wayfront_search::NodeId;
use wayfront_search::world::{Block, Lattice, Octree, World};

use crate::samples::{PATH, Shading, sample};
use crate::sketch::Routes;
use crate::words::Explainer;
use crate::{Picture, Request, Window};

/// More nodes or cells than this only hide each other.
const MOST_NODES: usize = 24_000;
const MOST_LEAVES: usize = 20_000;

/// One layer of a world, seen as a grid. Where z is one of its axes, z points up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Cut {
    /// The axis that it is across: 0 for x, 1 for y and 2 for z.
    pub axis: u32,
    /// Where along that it is.
    pub at: u32,
    /// Whether all of the octree's cells are wanted, and not only those that it cuts.
    pub has_all_cells: bool,
}

/// How the layers across one axis lie on the screen. The page reads its pointer by this.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Projection {
    /// The world's axes that run across the screen and down it.
    #[cfg_attr(test, ts(type = "[0 | 1 | 2, 0 | 1 | 2]"))]
    axes: [usize; 2],
    /// The place along the second axis of the top row, and its change with each row.
    top: u32,
    row_step: i32,
}

impl Projection {
    pub fn across(world: &World, axis: usize) -> Self {
        let axes = [[1, 2], [0, 2], [0, 1]][axis];
        // z points up.
        let (top, row_step) = if axes[1] == 2 { (world.size()[2] - 1, -1) } else { (0, 1) };
        Self { axes, top, row_step }
    }

    /// From a place along the second axis to a row, and back.
    fn turned(self, value: u32) -> u32 {
        self.top.wrapping_add_signed(self.row_step * value as i32)
    }
}

/// A cut of one world.
#[derive(Clone, Copy)]
pub(crate) struct Plane<'a> {
    world: &'a World,
    cut: Cut,
    projection: Projection,
}

impl<'a> Plane<'a> {
    pub fn new(world: &'a World, cut: Cut) -> Self {
        let axis = cut.axis.min(2);
        let cut = Cut { axis, at: cut.at.min(world.size()[axis as usize] - 1), ..cut };
        Self { world, cut, projection: Projection::across(world, axis as usize) }
    }

    pub fn size(self) -> [u32; 2] {
        self.projection.axes.map(|axis| self.world.size()[axis])
    }

    /// The cell that a node is on, or straight above or below.
    pub fn cell(self, node: NodeId) -> [u32; 2] {
        let [column, row] = self.projection.axes.map(|axis| self.world.voxel(node)[axis]);
        [column, self.projection.turned(row)]
    }

    fn node(self, [column, row]: [u32; 2]) -> NodeId {
        let mut voxel = [self.cut.at; 3];
        let [across, down] = self.projection.axes;
        (voxel[across], voxel[down]) = (column, self.projection.turned(row));
        self.world.node(voxel)
    }

    /// The leaves that are clear of obstacles, as their two corners.
    fn leaves(self, goal: NodeId, is_all: bool) -> Vec<u32> {
        let (axis, blocked) = (self.cut.axis as usize, self.world.blocked());
        let layer = self.cut.at.min(self.world.size()[axis].saturating_sub(2));
        let is_cut = |[low, high]: Block| {
            is_all || low[axis] == layer || (low[axis]..high[axis]).contains(&layer)
        };
        let is_clear =
            |&leaf: &Block| Octree::corners(leaf).all(|corner| !blocked.contains(corner));
        self.world
            .octree()
            .focused(self.world.voxel(goal))
            .leaves(is_cut)
            .filter(is_clear)
            .take(MOST_LEAVES)
            .flatten()
            .flatten()
            .collect()
    }

    pub fn picture(
        self,
        explainer: &Explainer,
        request: &Request,
        window: Window,
        routes: Routes,
    ) -> Picture {
        let (past, shading) = (explainer.past, Shading::new(explainer.past));
        let along = |axis: usize, count| {
            (0..count).map(move |index| window.corner[axis] + index * window.stride)
        };
        let nodes: Vec<NodeId> = along(1, window.rows)
            .flat_map(|row| along(0, window.columns).map(move |column| self.node([column, row])))
            .collect();
        let mut samples = sample(&nodes, |node| shading.of(node));
        for &node in routes.path.iter().filter(|&&node| self.node(self.cell(node)) == node) {
            window.index(self.cell(node)).into_iter().for_each(|index| samples[index] = PATH);
        }
        let cloud =
            past.thinned(MOST_NODES).into_iter().map(|node| [node, shading.of(node).into()]);
        let ids = |nodes: &[NodeId]| nodes.iter().map(|&node| node as i32).collect();
        let has_octree = explainer.scene.lattice() == Some(Lattice::Octree);
        Picture {
            samples,
            numbers: if request.numbers && window.stride == 1 {
                explainer.numbers(&nodes)
            } else {
                Vec::new()
            },
            cloud: cloud.filter(|&[_, sample]| sample != 0).flatten().collect(),
            leaves: if has_octree { self.leaves(explainer.scene.goal, false) } else { Vec::new() },
            all_leaves: if has_octree && self.cut.has_all_cells {
                self.leaves(explainer.scene.goal, true)
            } else {
                Vec::new()
            },
            route: ids(if routes.path.is_empty() { routes.trail } else { routes.path }),
            best: ids(routes.best),
            ..Picture::default()
        }
    }
}
