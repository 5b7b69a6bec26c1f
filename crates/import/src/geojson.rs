//! GeoJSON lines, a feature at a time. They join where their coordinates are equal.

use std::fmt;

use geojson::{Feature, GeoJson, GeometryValue};
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};
use wayfront_scene::{Named, NodeRef, Opened, Plan, Position, Profile, WayKind, quoted};

use crate::input::Source;
use crate::streets::{Surveyor, Tags, Verdict, position};
use crate::{Choices, Outcome, at, skipped};

#[derive(Default)]
struct Lines {
    surveyor: Surveyor,
    tags: Tags,
    /// Points whose `role` is `start` and `goal`.
    ends: [Option<Position>; 2],
    /// Who travels a route that Wayfront wrote.
    profile: Option<Profile>,
    /// The numbers of the ways that have no `highway`.
    untagged: Vec<usize>,
    has_own_costs: bool,
    points: u64,
    areas: u64,
    empty: u64,
    unusable: u64,
}

fn place(coordinates: &geojson::Position) -> Outcome<Position> {
    match *coordinates.as_slice() {
        [longitude, latitude, ..] => position([longitude, latitude]),
        _ => Err("a position needs a longitude and a latitude".to_owned()),
    }
}

impl Lines {
    fn credit(&mut self, key: &str, value: &Value) {
        let is_credit = ["attribution", "copyright", "credit"].contains(&key);
        let Some(text) = value.as_str().filter(|text| is_credit && !text.is_empty()) else {
            return;
        };
        self.surveyor.survey.credit = match text.to_ascii_lowercase().contains("openstreetmap") {
            true => Plan::OSM_CREDIT.to_owned(),
            false => {
                text.chars().filter(|letter| !letter.is_control()).take(Plan::MAX_NAME).collect()
            }
        };
    }

    fn line(&mut self, line: &[geojson::Position]) -> Outcome<()> {
        let kind = match self.tags.verdict() {
            Verdict::Street(kind) => kind,
            Verdict::NoRoad => self.tags.kind(),
            Verdict::Unusable => {
                self.unusable += 1;
                return Ok(());
            }
        };
        let points = line
            .iter()
            .map(|at| self.surveyor.shared_point(place(at)?))
            .collect::<Outcome<Vec<u32>>>()?;
        let description = self.surveyor.describe(&self.tags, kind);
        match self.surveyor.way(description, &points, [None; 2])? {
            true if self.tags.has_highway() => {}
            true => self.untagged.push(self.surveyor.survey.ways.len() - 1),
            false => self.empty += 1,
        }
        Ok(())
    }

    /// Among roads, the other lines are rivers and the like. Returns how many were closed.
    fn close_others(&mut self) -> u64 {
        if self.untagged.len() == self.surveyor.survey.ways.len() {
            return 0;
        }
        let closed = WayKind { is_open: [[false; 2]; 3], ..Tags::default().kind() };
        let (_, kind) = self.surveyor.describe(&Tags::default(), closed);
        self.untagged.iter().for_each(|&way| self.surveyor.survey.ways[way].kind = kind);
        self.untagged.len() as u64
    }

    fn geometry(&mut self, geometry: &GeometryValue, role: Option<usize>) -> Outcome<()> {
        match (geometry, role) {
            (GeometryValue::LineString { coordinates }, _) => self.line(coordinates)?,
            (GeometryValue::MultiLineString { coordinates }, _) => {
                coordinates.iter().try_for_each(|line| self.line(line))?
            }
            (GeometryValue::GeometryCollection { geometries }, _) => {
                geometries.iter().try_for_each(|part| self.geometry(&part.value, role))?;
            }
            (GeometryValue::Point { coordinates }, Some(end)) => {
                self.ends[end] = Some(place(coordinates)?)
            }
            (GeometryValue::Point { .. } | GeometryValue::MultiPoint { .. }, _) => self.points += 1,
            _ => self.areas += 1,
        }
        Ok(())
    }

    fn property(&mut self, key: &str, value: &Value) {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        match value {
            // GDAL and QGIS keep most of OpenStreetMap's tags so: "a"=>"b","c"=>"d"
            Value::String(text) if key == "other_tags" => {
                let pairs = text
                    .trim_matches('"')
                    .split("\",\"")
                    .filter_map(|pair| pair.split_once("\"=>\""));
                pairs.for_each(|(key, value)| self.tags.set(key, value));
            }
            // Geofabrik's shapefiles call it so, and have a few classes of their own.
            Value::String(class) if key == "fclass" => {
                let class = class.split("_grade").next().unwrap_or(class);
                self.tags.set("highway", if class == "unknown" { "road" } else { class });
            }
            // A list that has been through a shapefile is as Python prints it.
            Value::String(list) if list.starts_with("['") => {
                self.tags.set_strictest(
                    key,
                    list.split('\'').skip(1).step_by(2).map(str::to_owned).collect(),
                );
            }
            Value::String(text) => self.tags.set(key, text),
            Value::Number(_) | Value::Bool(_) => self.tags.set(key, &text(value)),
            Value::Array(values) => self.tags.set_strictest(key, values.iter().map(text).collect()),
            Value::Object(tags) if key == "tags" => {
                tags.iter().for_each(|(key, value)| self.property(key, value))
            }
            _ => {}
        }
    }

    fn feature(&mut self, feature: &Feature) -> Outcome<()> {
        self.tags.clear();
        for (key, value) in feature.properties_iter() {
            self.credit(key, value);
            self.property(key, value);
        }
        if self.tags.has_highway() && self.surveyor.survey.credit.is_empty() {
            self.surveyor.survey.credit = Plan::OSM_CREDIT.to_owned();
        }
        let text = |key: &str| feature.property(key).and_then(Value::as_str);
        let number = |key: &str| feature.property(key).and_then(Value::as_f64);
        self.has_own_costs |= number("cost").or(number("weight")).is_some();
        if let Some((metres, seconds)) = number("metres").zip(number("seconds")) {
            self.tags.set("speed_kph", &(3.6 * metres / seconds).to_string());
        }
        self.profile = self.profile.or(text("profile").and_then(|id| Profile::from_id(id).ok()));
        let role = ["start", "goal"].iter().position(|&role| text("role") == Some(role));
        match &feature.geometry {
            Some(geometry) => self.geometry(&geometry.value, role),
            None => {
                self.empty += 1;
                Ok(())
            }
        }
    }
}

/// Reads the top object, or the list of features in it, without keeping either.
impl<'de> Visitor<'de> for &mut Lines {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("GeoJSON features")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut features: A) -> Result<(), A::Error> {
        while let Some(feature) = features.next_element::<Feature>()? {
            self.feature(&feature).map_err(de::Error::custom)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        let (mut rest, mut is_collection) = (Map::new(), false);
        while let Some(key) = object.next_key::<String>()? {
            if key == "features" {
                is_collection = true;
                object.next_value_seed(&mut *self)?;
                continue;
            }
            let value: Value = object.next_value()?;
            self.credit(&key, &value);
            let system =
                value.pointer("/properties/name").and_then(Value::as_str).filter(|_| key == "crs");
            // WGS 84, and the two that are within metres of it: NAD83 and ETRS89.
            if let Some(system) = system.filter(|system| {
                !["CRS84", "4326", "4269", "4258"].iter().any(|known| system.ends_with(known))
            }) {
                return Err(de::Error::custom(format!(
                    "the coordinates are in {}; export the file in WGS 84 (EPSG:4326)",
                    quoted(system)
                )));
            }
            rest.insert(key, value);
        }
        if is_collection {
            return Ok(());
        }
        let feature =
            match serde_json::from_value(Value::Object(rest)).map_err(de::Error::custom)? {
                GeoJson::Feature(feature) => feature,
                GeoJson::Geometry(geometry) => geometry.into(),
                GeoJson::FeatureCollection(_) => return Ok(()),
            };
        self.feature(&feature).map_err(de::Error::custom)
    }
}

impl<'de> DeserializeSeed<'de> for &mut Lines {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, features: D) -> Result<(), D::Error> {
        features.deserialize_seq(self)
    }
}

pub(crate) fn fault(error: &serde_json::Error) -> String {
    let told = error.to_string();
    let cause: String = told
        .rsplit_once(" at line ")
        .map_or(&*told, |(cause, _)| cause)
        .chars()
        .take(200)
        .collect();
    match error.classify() {
        serde_json::error::Category::Io => cause,
        serde_json::error::Category::Eof => {
            at(error.line(), "the file ends in the middle, so it was cut short")
        }
        _ => at(error.line(), cause),
    }
}

pub(crate) fn read(source: Source, choices: &Choices) -> Outcome<Opened> {
    let (mut lines, mut json) =
        (Lines::default(), serde_json::Deserializer::from_reader(source.text()));
    json.deserialize_map(&mut lines).and_then(|()| json.end()).map_err(|error| fault(&error))?;
    let others = lines.close_others();
    let unused = "The lines’ own costs are not used: they cost their length, or their travel time.";
    lines.surveyor.notes.extend(lines.has_own_costs.then(|| unused.to_owned()));
    lines.surveyor.notes.extend(skipped(&[
        (others, "line", "other than roads"),
        (lines.points, "point", "(only lines are travelled)"),
        (lines.areas, "area", "(only lines are travelled)"),
        (lines.unusable, "road", "not open to traffic"),
        (lines.empty, "feature", "of no length"),
    ]));
    let usual = lines.profile.unwrap_or(Profile::Car);
    let mut opened = lines.surveyor.finish(choices, usual)?;
    let [start, goal] = lines.ends.map(|end| end.map(|end| NodeRef::Position(end).to_string()));
    opened.notes.extend(opened.scene.set_ends([start.as_deref(), goal.as_deref()])?);
    Ok(opened)
}
