//! Road maps, real streets and worlds, which only the feature `full` reads and writes.

use wayfront_scene::{CITY, Costs, Map, Named, Plan, PlanSource, Recipe, Roads, Streets, Travel};

use crate::field::{Field, Travelling, join};
use crate::read::{Result, known, misplaced, usable};
use crate::{LinkError, world};

pub(crate) fn read(field: Field) -> Result<Map> {
    match field {
        Field::Roads { nodes, links, seed, costs } => {
            let recipe = Recipe { nodes, links, seed, costs: known(Costs::from_id(costs))? };
            Ok(usable(Roads::new(recipe))?.into())
        }
        Field::World { size, blueprint, carvings } => world::read(size, blueprint, carvings),
        Field::City { id: CITY, travel } => streets(PlanSource::built_in()?, travel),
        Field::City { .. } => Err(LinkError::Newer),
        Field::Plan { packed, travel } => streets(usable(Plan::unpack(packed))?.into(), travel),
        _ => Err(misplaced()),
    }
}

fn streets(source: PlanSource, (profile, costs, pins): Travelling) -> Result<Map> {
    let travel = known(Travel::default().with(Some(profile), Some(costs)))?;
    let pins: Vec<u32> = pins.into_iter().flatten().collect();
    Ok(usable(Streets::new(source, travel, &pins))?.into())
}

pub(crate) fn write(map: &Map) -> Option<Vec<u8>> {
    let roads = map.roads().map(|roads| {
        let Recipe { nodes, links, seed, costs } = roads.recipe();
        join(&[Field::Roads { nodes, links, seed, costs: costs.choice().id }])
    });
    roads
        .or_else(|| map.streets().map(streets_form))
        .or_else(|| Some(world::write(map, map.world()?)))
}

fn streets_form(streets: &Streets) -> Vec<u8> {
    let (Travel { profile, measure }, source) = (streets.travel(), streets.source());
    let pins = [0, 1].map(|index| streets.pins().get(index).copied());
    let travel = (profile.choice().id, measure.choice().id, pins);
    join(&[match source.city {
        Some(id) => Field::City { id, travel },
        None => Field::Plan { packed: source.plan.packed(), travel },
    }])
}
