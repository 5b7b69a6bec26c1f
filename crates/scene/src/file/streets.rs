//! The `streets` of a scene file.

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;

use super::ReadError;
use super::json::Value;
use crate::{Measure, Named, Plan, PlanSource, Profile, Streets, Travel};

pub(super) fn read_streets(value: Value, notes: &mut Vec<String>) -> Result<Streets, ReadError> {
    let mut streets = value.object()?;
    let source = match ["city", "plan"].map(|key| streets.take(key)) {
        [Some(city), None] => {
            city.name(PlanSource::check_city)?;
            PlanSource::built_in().map_err(|part| ReadError::missing(city.line(), part))?
        }
        [None, Some(plan)] => {
            let packed = BASE64.decode(plan.raw().trim_matches('"').replace("\\/", "/"));
            let packed = packed.map_err(|_| plan.is_not("as Wayfront wrote it"))?;
            Plan::unpack(&packed).map_err(|cause| plan.error(cause))?.into()
        }
        _ => return Err(value.error("streets must have one of “city” and “plan”")),
    };
    let mut travel = Travel::default();
    if let Some(value) = streets.take("profile") {
        travel.profile = value.name(Profile::from_id)?;
    }
    if let Some(value) = streets.take("costs") {
        travel.measure = value.name(Measure::from_id)?;
    }
    let pins = streets.take("pins").map(|list| list.read::<Vec<u32>>("a list of whole numbers"));
    let mut moved = [None; 2];
    if let Some(value) = streets.take("moved") {
        const PAIRS: &str = "a pair of the plan’s points, or null, for each end";
        moved = value.read::<[Option<[u32; 2]>; 2]>(PAIRS)?;
        let count = source.plan.survey().points.len();
        if moved.iter().flatten().flatten().any(|&point| point as usize >= count) {
            return Err(value.is_not(PAIRS));
        }
    }
    // It is written for readers of the file. The plan has its own.
    streets.take("credit");
    notes.extend(streets.leftovers());
    let mut streets = Streets::new(source, travel, &pins.transpose()?.unwrap_or_default())
        .map_err(|cause| value.error(cause))?;
    streets.moved = moved;
    Ok(streets)
}

pub(crate) fn write_streets(streets: &Streets, text: &mut String) {
    let (PlanSource { plan, city }, Travel { profile, measure }) =
        (streets.source(), streets.travel());
    let (profile, costs) = (profile.choice().id, measure.choice().id);
    *text += &format!("  \"streets\": {{\n    \"profile\": \"{profile}\", \"costs\": \"{costs}\",");
    if !streets.pins().is_empty() {
        *text += &format!(" \"pins\": {:?},", streets.pins());
    }
    if streets.moved != [None; 2] {
        *text += &format!(" \"moved\": {},", super::write::json(&streets.moved));
    }
    if !plan.survey().credit.is_empty() {
        *text += &format!("\n    \"credit\": {},", super::write::json(&plan.survey().credit));
    }
    match city {
        Some(city) => *text += &format!("\n    \"city\": \"{city}\""),
        None => {
            *text += "\n    \"plan\": \"";
            BASE64.encode_string(plan.packed(), text);
            text.push('"');
        }
    }
}
