//! The `world` of a scene file.

use wayfront_search::world::{Block, World};

use super::ReadError;
use super::json::Value;
use crate::{Blueprint, MAX_BLOCKED, Map, WorldBuilder};

pub(super) fn read_world(value: Value, notes: &mut Vec<String>) -> Result<Map, ReadError> {
    let mut world = value.object()?;
    let mut builder = match (world.take("kind"), world.take("size")) {
        (Some(kind), None) => {
            let mut whole = |key, usual| {
                world.take(key).map_or(Ok(usual), |value| value.read("a whole number"))
            };
            let blueprint =
                Blueprint::new(kind.name(Blueprint::kind)?, whole("side", 65)?, whole("seed", 1)?);
            WorldBuilder::of(blueprint.map_err(|cause| value.error(cause))?)
        }
        (None, Some(size)) => {
            WorldBuilder::empty(size.read("three whole numbers such as [20, 10, 10]")?)
                .map_err(|cause| size.error(cause))?
        }
        _ => return Err(value.error("a world must have either a “size” or a “kind”")),
    };
    for (key, is_blocked) in [("blocks", true), ("gaps", false)] {
        let Some(list) = world.take(key) else { continue };
        if list.length("a list of boxes")? > MAX_BLOCKED as usize {
            return Err(list.error("there are more boxes than a world may have blocked voxels"));
        }
        for item in list.items("a box")? {
            const EXPECTED: &str =
                "one voxel, as in [3, 0, 1], or two opposite corners, as in [3, 0, 1, 3, 9, 4]";
            let corners = match item.read::<Vec<i64>>(EXPECTED)?[..] {
                [x, y, z] => [[x, y, z]; 2],
                [x, y, z, to_x, to_y, to_z] => [[x, y, z], [to_x, to_y, to_z]],
                _ => return Err(item.is_not(EXPECTED)),
            };
            builder.fill(corners, is_blocked).map_err(|cause| item.error(cause))?;
        }
    }
    notes.extend(world.leftovers());
    Ok(builder.finish())
}

pub(crate) fn write_world(map: &Map, world: &World, text: &mut String) {
    *text += &match map.blueprint() {
        Some(Blueprint { kind, side, seed }) => {
            format!("  \"world\": {{\n    \"kind\": \"{kind}\", \"side\": {side}, \"seed\": {seed}")
        }
        None => format!("  \"world\": {{\n    \"size\": {:?}", world.size()),
    };
    for (key, blocks) in ["blocks", "gaps"].into_iter().zip(map.carvings()) {
        let line = |block: &Block| {
            format!(
                "\n      {:?}",
                &block.as_flattened()[..if block[0] == block[1] { 3 } else { 6 }]
            )
        };
        if !blocks.is_empty() {
            *text += &format!(
                ",\n    \"{key}\": [{}\n    ]",
                blocks.iter().map(line).collect::<Vec<_>>().join(",")
            );
        }
    }
}
