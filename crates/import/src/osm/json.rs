//! OpenStreetMap as JSON, which is how the Overpass API answers to `[out:json]`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Extract, gave_up};
use crate::Outcome;
use crate::geojson::fault;
use crate::input::Source;
use crate::streets::Tags;

#[derive(Deserialize)]
struct Answer {
    elements: Vec<Element>,
    remark: Option<String>,
}

#[derive(Deserialize)]
struct Place {
    lon: f64,
    lat: f64,
}

#[derive(Deserialize)]
struct Element {
    #[serde(rename = "type")]
    kind: String,
    #[serde(default)]
    id: i64,
    lon: Option<f64>,
    lat: Option<f64>,
    #[serde(default)]
    nodes: Vec<i64>,
    /// With `out geom`, the place of each of a way's nodes that is inside the area.
    #[serde(default)]
    geometry: Vec<Option<Place>>,
    #[serde(default)]
    tags: BTreeMap<String, String>,
}

pub(super) fn read(source: Source, extract: &mut Extract) -> Outcome<()> {
    let answer: Answer = serde_json::from_reader(source.text()).map_err(|error| fault(&error))?;
    answer.remark.as_deref().map_or(Ok(()), gave_up)?;
    let mut tags = Tags::default();
    for element in answer.elements {
        match (&*element.kind, element.lon.zip(element.lat)) {
            ("node", Some((lon, lat))) => extract.node(element.id, [lon, lat])?,
            ("way", _) => {
                tags.clear();
                element.tags.iter().for_each(|(key, value)| tags.set(key, value));
                for (&id, place) in element.nodes.iter().zip(&element.geometry) {
                    place.iter().try_for_each(|place| extract.node(id, [place.lon, place.lat]))?;
                }
                extract.way(&tags, element.nodes.into_iter())?;
            }
            _ => {
                extract.restrictions +=
                    u64::from(element.tags.get("type").is_some_and(|kind| kind == "restriction"))
            }
        }
    }
    Ok(())
}
