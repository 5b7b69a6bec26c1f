//! The path over real streets as GeoJSON (RFC 7946): a line, and a point at each end.

use serde_json::{Value, json};
use wayfront_scene::{Named, Position, Scene};

fn feature(kind: &str, coordinates: Value, properties: Value) -> Value {
    json!({ "type": "Feature", "properties": properties, "geometry": { "type": kind, "coordinates": coordinates } })
}

pub(crate) fn geojson(scene: &Scene) -> Result<String, String> {
    let streets = scene
        .map
        .streets()
        .ok_or("GeoJSON holds only a route on real streets, which have longitudes and latitudes")?;
    let path = scene
        .run(&mut (), &|_| ())
        .path()
        .ok_or("the search finds no path, so there is no route to write")?;
    let (journey, travel) = (streets.journey(&path.nodes), streets.travel());
    let mut track: Vec<[f64; 2]> =
        streets.track(&path.nodes).into_iter().map(Position::degrees).collect();
    // A line has at least two positions, even from a place to itself.
    track.resize(track.len().max(2), track[0]);

    let thousandths = |value: f64| (value * 1e3).round() / 1e3;
    let about = json!({
        "search": scene.search_name(),
        "profile": travel.profile.choice().id,
        "costs": travel.measure.choice().id,
        "metres": thousandths(journey.metres),
        "seconds": thousandths(journey.seconds),
        "streets": journey.streets.iter().map(|(name, _)| name).collect::<Vec<_>>(),
        "attribution": scene.credit(),
    });
    let ends = [("start", scene.start), ("goal", scene.goal)].map(|(role, node)| {
        let at = streets.waypoint(node).at.degrees();
        feature("Point", json!(at), json!({ "role": role, "name": streets.name(node) }))
    });
    let lines = [feature("LineString", json!(track), about)]
        .into_iter()
        .chain(ends)
        .map(|feature| feature.to_string());
    Ok(format!(
        "{{\"type\":\"FeatureCollection\",\"features\":[\n{}\n]}}\n",
        lines.collect::<Vec<_>>().join(",\n")
    ))
}
