//! A world as files and links describe it: a base, and boxes that are added or taken away.

mod blueprints;

pub use blueprints::Blueprint;

use std::sync::Arc;

use wayfront_search::NodeId;
use wayfront_search::world::{Block, Voxel, Voxels, World, voxels_of};

use crate::{Map, Scene, grouped};

/// The most blocked voxels in a world.
pub const MAX_BLOCKED: u32 = 8_000_000;

fn written<T: ToString>(values: [T; 3], joint: &str) -> String {
    values.map(|value| value.to_string()).join(joint)
}

/// Checks that a point from outside is in a world of this size. `role` names it in the message.
pub fn find_voxel(size: Voxel, role: &str, point: [i64; 3]) -> Result<Voxel, String> {
    if (0..3).all(|axis| (0..size[axis].into()).contains(&point[axis])) {
        return Ok(point.map(|at| at as u32));
    }
    let ([x, y, z], point) = (size.map(|side| side - 1), written(point, ", "));
    Err(format!(
        "the {role} ({point}) is outside the world, where x is from 0 to {x}, y to {y} and z to {z}"
    ))
}

/// Makes a world box by box, within the limits.
pub struct WorldBuilder {
    blocked: Voxels,
    blueprint: Option<Blueprint>,
    /// Were boxes free to overlap, a short link could fill the same ones for hours.
    filled: u64,
}

impl WorldBuilder {
    /// A world with nothing in it.
    pub fn empty(size: [i64; 3]) -> Result<Self, String> {
        if !World::allows(size) {
            let (side, all) = (World::MAX_SIDE, grouped(World::MAX_VOXELS));
            let size = written(size, " × ");
            return Err(format!(
                "a world’s sides are from 1 to {side}, with at most {all} voxels in all, and this one is {size}"
            ));
        }
        Ok(Self { blocked: Voxels::new(size.map(|side| side as u32)), blueprint: None, filled: 0 })
    }

    /// A generated world.
    pub fn of(blueprint: Blueprint) -> Self {
        Self { blocked: blueprint.build(), blueprint: Some(blueprint), filled: 0 }
    }

    /// Blocks or frees the box between two opposite corners.
    pub fn fill(&mut self, [one, other]: [[i64; 3]; 2], is_blocked: bool) -> Result<(), String> {
        let size = self.blocked.size();
        let [one, other] = [find_voxel(size, "voxel", one)?, find_voxel(size, "voxel", other)?];
        let block @ [low, high] =
            [u32::min, u32::max].map(|end| [0, 1, 2].map(|axis| end(one[axis], other[axis])));
        let volume = (0..3).map(|axis| u64::from(high[axis] - low[axis] + 1)).product::<u64>();
        let limit =
            || format!("a world has at most {} blocked voxels", grouped(MAX_BLOCKED.into()));
        if is_blocked && volume > u64::from(MAX_BLOCKED) {
            return Err(limit());
        }
        let is_sparse = !is_blocked && volume > u64::from(self.blocked.count()) + (1 << 18);
        self.filled += if is_sparse { u64::from(self.blocked.count()) + (1 << 18) } else { volume };
        if self.filled > 4 * u64::from(MAX_BLOCKED) {
            return Err(format!(
                "a world’s boxes cover at most {} voxels between them",
                grouped(4 * u64::from(MAX_BLOCKED))
            ));
        }
        if is_sparse {
            let is_inside =
                |voxel: &Voxel| (0..3).all(|axis| (low[axis]..=high[axis]).contains(&voxel[axis]));
            let inside: Vec<Voxel> = self.blocked.iter().filter(is_inside).collect();
            inside.into_iter().for_each(|voxel| self.blocked.set(voxel, false));
        } else {
            voxels_of(block).for_each(|voxel| self.blocked.set(voxel, is_blocked));
        }
        if self.blocked.count() > MAX_BLOCKED { Err(limit()) } else { Ok(()) }
    }

    /// The map.
    pub fn finish(self) -> Map {
        Map::World(Arc::new(World::new(self.blocked)), self.blueprint)
    }
}

impl Map {
    /// The blueprint of a world, if it has one.
    pub fn blueprint(&self) -> Option<Blueprint> {
        if let Self::World(_, blueprint) = self { *blueprint } else { None }
    }

    /// The boxes that a world has and its blueprint lacks, and those that it lacks itself.
    pub fn carvings(&self) -> [Vec<Block>; 2] {
        match (self.world().map(|world| world.blocked()), self.blueprint().map(Blueprint::build)) {
            (Some(own), Some(base)) => [own.without(&base).blocks(), base.without(own).blocks()],
            (own, _) => [own.map(Voxels::blocks).unwrap_or_default(), Vec::new()],
        }
    }
}

impl Scene {
    /// The scene with the box between two voxels of its world blocked or freed. The ends stay free.
    pub fn filled(&self, corners: [NodeId; 2], is_blocked: bool) -> Result<Self, String> {
        let world = self.map.world().ok_or("only a world has blocks")?;
        let point = |node| world.voxel(node).map(i64::from);
        let mut builder = WorldBuilder {
            blocked: world.blocked().clone(),
            blueprint: self.map.blueprint(),
            filled: 0,
        };
        builder.fill(corners.map(point), is_blocked)?;
        [self.start, self.goal]
            .into_iter()
            .try_for_each(|end| builder.fill([point(end); 2], false))?;
        Ok(Self { map: builder.finish(), ..self.clone() })
    }
}

/// Free voxels just beyond two opposite corners of all the obstacles.
pub(crate) fn far_apart(world: &World) -> [NodeId; 2] {
    let last = world.size().map(|side| side - 1);
    let grown = |[low, high]: Block, voxel: Voxel| {
        [
            [0, 1, 2].map(|axis| low[axis].min(voxel[axis].saturating_sub(2))),
            [0, 1, 2].map(|axis| high[axis].max(voxel[axis] + 2).min(last[axis])),
        ]
    };
    let corners = match world.blocked().count() {
        0 => [[0; 3], last],
        _ => world.blocked().iter().fold([last, [0; 3]], grown),
    };
    let [low, high] = corners.map(|corner| world.node(corner));
    let mut free = (low..=high).filter(|&node| !world.is_blocked(node));
    let start = free.next().unwrap_or(low);
    [start, free.next_back().unwrap_or(start)]
}

pub(crate) fn description(world: &World) -> String {
    let blocked = grouped(world.blocked().count().into());
    format!("{} voxels, of which {blocked} are blocked.", written(world.size(), " × "))
}
