//! OSMnx's streets: an edge for each direction, with its length and perhaps its shape and its time.

use std::collections::HashMap;
use std::str::FromStr;

use wayfront_scene::{Opened, Plan, Position, Profile, WayKind, parse_cost, quoted};
use wkt::Wkt;

use super::Data;
use crate::streets::{Surveyor, Tags, position};
use crate::{Choices, Outcome, skipped};

/// An edge, or the two that are one street.
struct Street {
    ends: [u32; 2],
    bends: Vec<Position>,
    /// Its name and its kind, if it stays one-way and if it gets a twin.
    descriptions: [(Option<u32>, u32); 2],
    measured: [Option<u64>; 2],
    is_two_way: bool,
}

/// What an edge and its twin have in common: their ends, description, length and time.
type Likeness = ([u32; 2], (Option<u32>, u32), [Option<u64>; 2]);

#[derive(Default)]
pub(super) struct Network {
    surveyor: Surveyor,
    points: HashMap<String, u32>,
    streets: Vec<Street>,
    /// The one-way streets so far.
    single: HashMap<Likeness, usize>,
    bends: usize,
    tags: Tags,
    /// Whether any edge is not meant for a car, and for a bicycle.
    is_barred: [bool; 2],
}

fn degrees(data: &Data) -> Outcome<Position> {
    let pair = |[x, y]: [&str; 2]| Outcome::Ok(data.number(x)?.zip(data.number(y)?));
    position(pair(["x", "y"])?.ok_or("this node has no x and y")?.into())
}

pub(super) fn has_degrees(data: &Data) -> bool {
    degrees(data).is_ok()
}

fn bends(geometry: &str) -> Outcome<Vec<Position>> {
    // Other shapes nest, which the library would follow to any depth.
    let shape = geometry.starts_with("LINESTRING").then(|| Wkt::<f64>::from_str(geometry));
    let Some(Ok(Wkt::LineString(line))) = shape else {
        return Err(format!("the geometry must be a LINESTRING, not {}", quoted(geometry)));
    };
    let inner = line.coords().get(1..line.coords().len().saturating_sub(1)).unwrap_or_default();
    inner.iter().map(|bend| position([bend.x, bend.y])).collect()
}

/// An edge that was joined from several ways has Python's list of their values.
fn first_of(value: &str) -> &str {
    let list = value.strip_prefix('[').and_then(|list| list.split_at_checked(1));
    list.filter(|(quote, _)| "'\"".contains(quote))
        .and_then(|(quote, rest)| rest.split(quote).next())
        .unwrap_or(value)
}

impl Network {
    pub fn node(&mut self, id: String, data: &Data) -> Outcome<()> {
        let point = self.surveyor.point(id.parse().unwrap_or(0), degrees(data)?)?;
        self.points.insert(id, point);
        Ok(())
    }

    pub fn edge(&mut self, ids: &[String; 2], is_one_way: bool, data: &Data) -> Outcome<()> {
        let point = |id: &String| {
            self.points
                .get(id)
                .copied()
                .ok_or_else(|| format!("the node {} is not listed before this edge", quoted(id)))
        };
        let ends = [point(&ids[0])?, point(&ids[1])?];
        let given = |name: &str| data.get(name).map(|value| parse_cost(name, value)).transpose();
        let measured = [given("length")?, given("travel_time")?];
        let bends = data.get("geometry").map(bends).transpose()?.unwrap_or_default();

        self.tags.clear();
        for key in ["highway", "name", "ref", "speed_kph"] {
            self.tags.set(key, first_of(data.get(key).unwrap_or_default()));
        }
        self.tags.set("maxspeed", data.get("maxspeed").unwrap_or_default());
        let meant = self.tags.usual_travellers();
        self.is_barred = [0, 1].map(|traveller| self.is_barred[traveller] || !meant[traveller]);
        // OSMnx has chosen the edges for one traveller, so they hold for all.
        let descriptions = [false, true].map(|is_two_way| {
            self.surveyor.describe(
                &self.tags,
                WayKind { is_open: [[true, is_two_way]; 3], ..self.tags.kind() },
            )
        });

        let twin = self.single.remove(&([ends[1], ends[0]], descriptions[0], measured));
        if let Some(twin) = twin
            .filter(|&twin| is_one_way && self.streets[twin].bends.iter().eq(bends.iter().rev()))
        {
            self.streets[twin].is_two_way = true;
            return Ok(());
        }
        self.bends += bends.len() + 2;
        Plan::check_size(self.bends)?;
        self.single.insert((ends, descriptions[0], measured), self.streets.len());
        self.streets.push(Street { ends, bends, descriptions, measured, is_two_way: !is_one_way });
        Ok(())
    }

    pub fn finish(self, choices: &Choices, is_owed: bool) -> Outcome<Opened> {
        let Self { mut surveyor, streets, is_barred, points, single, .. } = self;
        let (mut is_loose, mut empty) = (vec![true; surveyor.survey.points.len()], 0);
        drop((points, single));
        for Street { ends, bends, descriptions, measured, is_two_way } in streets {
            let bends = bends.into_iter().map(|bend| surveyor.point(0, bend));
            let points = [Ok(ends[0])]
                .into_iter()
                .chain(bends)
                .chain([Ok(ends[1])])
                .collect::<Outcome<Vec<u32>>>()?;
            empty += u64::from(!surveyor.way(
                descriptions[usize::from(is_two_way)],
                &points,
                measured,
            )?);
            ends.iter().for_each(|&end| is_loose[end as usize] = false);
        }
        let loose = is_loose.into_iter().filter(|&is_loose| is_loose).count() as u64;
        surveyor
            .notes
            .extend(skipped(&[(empty, "loop", "with no shape"), (loose, "node", "with no edge")]));
        surveyor.survey.credit = if is_owed { Plan::OSM_CREDIT } else { "" }.to_owned();
        let usual = match is_barred {
            [true, true] => Profile::Foot,
            [true, false] => Profile::Bicycle,
            _ => Profile::Car,
        };
        surveyor.finish(choices, usual)
    }
}
