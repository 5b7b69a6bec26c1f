//! A world as a field: its base, and the boxes that are added and taken away.

use wayfront_scene::{Blueprint, Map, WorldBuilder};
use wayfront_search::world::{Block, World};

use crate::LinkError;
use crate::field::{Field, append, join, take};

/// How far a box's lowest corner is from that of the one before, and its highest from its lowest.
type Packed = ([i32; 3], [u32; 3]);

fn pack(blocks: Vec<Block>) -> Vec<u8> {
    let mut last = [0; 3];
    blocks.into_iter().fold(Vec::new(), |bytes, [low, high]| {
        let from = std::mem::replace(&mut last, low);
        let packed: Packed = (
            [0, 1, 2].map(|axis| low[axis] as i32 - from[axis] as i32),
            [0, 1, 2].map(|axis| high[axis] - low[axis]),
        );
        append(bytes, &packed)
    })
}

pub(crate) fn write(map: &Map, world: &World) -> Vec<u8> {
    let [blocks, gaps] = map.carvings().map(pack);
    let blueprint = map.blueprint().map(|blueprint| (blueprint.kind, blueprint.seed));
    join(&[Field::World { size: world.size(), blueprint, carvings: [&blocks, &gaps] }])
}

pub(crate) fn read(
    size: [u32; 3],
    blueprint: Option<(&str, u32)>,
    carvings: [&[u8]; 2],
) -> Result<Map, LinkError> {
    let base = match blueprint {
        Some((kind, seed)) => {
            Blueprint::new(Blueprint::kind(kind).map_err(|_| LinkError::Newer)?, size[0], seed)
                .map(WorldBuilder::of)
        }
        None => WorldBuilder::empty(size.map(i64::from)),
    };
    let mut builder = base.map_err(LinkError::unusable)?;
    for (mut bytes, is_blocked) in carvings.into_iter().zip([true, false]) {
        let mut low = [0; 3];
        while !bytes.is_empty() {
            let (shift, reach): Packed = take(&mut bytes)?;
            low = [0, 1, 2].map(|axis| low[axis] + i64::from(shift[axis]));
            let high = [0, 1, 2].map(|axis| low[axis] + i64::from(reach[axis]));
            builder.fill([low, high], is_blocked).map_err(LinkError::unusable)?;
        }
    }
    Ok(builder.finish())
}
