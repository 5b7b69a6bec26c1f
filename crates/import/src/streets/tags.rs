//! What OpenStreetMap's tags say of a way: who may go which way, and how fast.

use wayfront_scene::WayKind;

use super::speed;

/// The keys that matter here.
const KEYS: [&str; 34] = [
    "highway",
    "name",
    "ref",
    "oneway",
    "junction",
    "access",
    "vehicle",
    "motor_vehicle",
    "motorcar",
    "bicycle",
    "foot",
    "motorroad",
    "oneway:bicycle",
    "oneway:foot",
    "cycleway",
    "cycleway:left",
    "cycleway:right",
    "cycleway:both",
    "cycleway:left:oneway",
    "cycleway:right:oneway",
    "cycleway:both:oneway",
    "oneway:vehicle",
    "oneway:motor_vehicle",
    "oneway:motorcar",
    "vehicle:forward",
    "vehicle:backward",
    "motor_vehicle:forward",
    "motor_vehicle:backward",
    "bicycle:forward",
    "bicycle:backward",
    "maxspeed",
    "maxspeed:forward",
    "maxspeed:backward",
    "speed_kph",
];
/// For a car, a bicycle and a walker, the most specific first, and how many of them can open a way
/// that is not meant for that traveller.
const ACCESS: [(&[&str], usize); 3] = [
    (&["motorcar", "motor_vehicle", "vehicle", "access"], 2),
    (&["bicycle", "vehicle", "access"], 1),
    (&["foot", "access"], 1),
];
const BARRING: [&str; 10] = [
    "no",
    "private",
    "agricultural",
    "forestry",
    "emergency",
    "military",
    "psv",
    "bus",
    "use_sidepath",
    "dismount",
];

/// A value of `highway`, its word, its class, a car's usual km/h, and who may use it: car, bicycle, walker.
type Highway = (&'static str, &'static str, u8, f64, &'static str);

const HIGHWAYS: [Highway; 24] = [
    ("motorway", "motorway", 2, 110.0, "c"),
    ("motorway_link", "slip road", 1, 60.0, "c"),
    ("trunk", "trunk road", 2, 80.0, "cbw"),
    ("trunk_link", "slip road", 1, 50.0, "cbw"),
    ("primary", "main road", 1, 60.0, "cbw"),
    ("primary_link", "slip road", 1, 40.0, "cbw"),
    ("secondary", "main road", 1, 50.0, "cbw"),
    ("secondary_link", "slip road", 1, 40.0, "cbw"),
    ("tertiary", "road", 0, 40.0, "cbw"),
    ("tertiary_link", "slip road", 0, 30.0, "cbw"),
    ("unclassified", "road", 0, 40.0, "cbw"),
    ("road", "road", 0, 30.0, "cbw"),
    ("residential", "street", 0, 30.0, "cbw"),
    ("living_street", "street", 0, 10.0, "cbw"),
    ("service", "service road", 0, 15.0, "cbw"),
    ("track", "track", 0, 15.0, "bw"),
    ("path", "path", 0, 15.0, "bw"),
    ("cycleway", "cycle path", 0, 15.0, "bw"),
    ("pedestrian", "pedestrian street", 0, 10.0, "w"),
    ("footway", "footpath", 0, 10.0, "w"),
    ("bridleway", "bridleway", 0, 10.0, "w"),
    ("steps", "steps", 0, 5.0, "w"),
    ("corridor", "corridor", 0, 5.0, "w"),
    ("platform", "platform", 0, 5.0, "w"),
];
/// A line that has no `highway`.
const LINE: Highway = ("", "line", 0, 30.0, "cbw");

/// What a way is.
pub(crate) enum Verdict {
    Street(WayKind),
    /// It has no `highway`: a building, a river, a border.
    NoRoad,
    /// It has one that cannot be travelled, such as `proposed`.
    Unusable,
}

/// The values of [`KEYS`]; empty where one is absent.
pub(crate) struct Tags([String; KEYS.len()]);

impl Default for Tags {
    fn default() -> Self {
        Self([const { String::new() }; KEYS.len()])
    }
}

/// Along the way's points, and against them.
fn directions(oneway: &str) -> Option<[bool; 2]> {
    // F, T and B are those of Geofabrik's shapefiles.
    match &*oneway.to_ascii_lowercase() {
        "yes" | "true" | "1" | "f" => Some([true, false]),
        "-1" | "reverse" | "t" => Some([false, true]),
        "no" | "false" | "0" | "alternating" | "b" => Some([true, true]),
        "reversible" => Some([false, false]),
        _ => None,
    }
}

impl Tags {
    pub fn clear(&mut self) {
        self.0.iter_mut().for_each(String::clear);
    }

    pub fn set(&mut self, key: &str, value: &str) {
        if let Some(index) = KEYS.iter().position(|known| known.eq_ignore_ascii_case(key)) {
            value.trim().clone_into(&mut self.0[index]);
        }
    }

    /// OSMnx joins several ways into one edge, and lists their values. A traveller must pass them all.
    pub fn set_strictest(&mut self, key: &str, values: Vec<String>) {
        let freedom = |value: &&String| match HIGHWAYS.iter().find(|highway| highway.0 == *value) {
            Some(highway) if key == "highway" => highway.4.len(),
            _ if key == "highway" => usize::MAX,
            _ if key.starts_with("oneway") => usize::from(directions(value) == Some([true; 2])),
            _ => usize::from(!BARRING.contains(&value.as_str())),
        };
        match key.contains("speed") {
            true => self.set(key, &values.join(";")),
            false => {
                values.iter().min_by_key(freedom).into_iter().for_each(|value| self.set(key, value))
            }
        }
    }

    fn get(&self, key: &str) -> &str {
        KEYS.iter().position(|&known| known == key).map_or("", |index| &self.0[index])
    }

    /// A road that has only a number goes by that.
    pub fn name(&self) -> Option<&str> {
        ["name", "ref"]
            .into_iter()
            .map(|key| self.get(key))
            .find(|name| !name.is_empty() && !name.eq_ignore_ascii_case("fixme"))
    }

    pub fn has_highway(&self) -> bool {
        !self.get("highway").is_empty()
    }

    pub fn odd_speed(&self) -> Option<&str> {
        Some(self.get("maxspeed")).filter(|given| {
            !["", "0", "signals", "variable"].contains(given) && speed::parse(given).is_none()
        })
    }

    fn highway(&self) -> Option<Highway> {
        let value = Some(self.get("highway")).filter(|value| !value.is_empty())?;
        HIGHWAYS.iter().find(|highway| highway.0.eq_ignore_ascii_case(value)).copied()
    }

    /// Whether a way of this `highway` is meant for a car, a bicycle and a walker.
    pub fn usual_travellers(&self) -> [bool; 3] {
        let who =
            if self.get("motorroad") == "yes" { "c" } else { self.highway().unwrap_or(LINE).4 };
        ['c', 'b', 'w'].map(|letter| who.contains(letter))
    }

    fn may_use(&self, traveller: usize) -> bool {
        let ((keys, opening), is_meant) = (ACCESS[traveller], self.usual_travellers()[traveller]);
        match keys
            .iter()
            .map(|key| self.get(key))
            .enumerate()
            .find(|(_, value)| !["", "unknown", "fixme"].contains(value))
        {
            Some((_, value)) if value.split(';').all(|value| BARRING.contains(&value.trim())) => {
                false
            }
            Some((rank, _)) => is_meant || rank < opening,
            None => is_meant,
        }
    }

    fn directions(&self) -> [[bool; 2]; 3] {
        let is_implied = self.get("highway") == "motorway"
            || matches!(self.get("junction"), "roundabout" | "circular");
        let said = |keys: &[&str]| keys.iter().find_map(|key| directions(self.get(key)));
        let vehicle = said(&["oneway:vehicle", "oneway"]).unwrap_or([true, !is_implied]);
        // A key such as vehicle:backward opens or closes one direction.
        let by_side = |ways: [bool; 2], keys: [[&str; 2]; 2]| {
            [0, 1].map(|side| {
                match keys[side].iter().map(|key| self.get(key)).find(|value| !value.is_empty()) {
                    Some("yes" | "designated") => true,
                    value => ways[side] && !value.is_some_and(|value| BARRING.contains(&value)),
                }
            })
        };
        let car = by_side(
            said(&["oneway:motorcar", "oneway:motor_vehicle"]).unwrap_or(vehicle),
            [
                ["motor_vehicle:forward", "vehicle:forward"],
                ["motor_vehicle:backward", "vehicle:backward"],
            ],
        );
        let lanes = [
            ("cycleway", "cycleway:both:oneway"),
            ("cycleway:both", "cycleway:both:oneway"),
            ("cycleway:left", "cycleway:left:oneway"),
            ("cycleway:right", "cycleway:right:oneway"),
        ];
        let with_lanes = lanes.iter().fold(vehicle, |ways, (lane, oneway)| match self.get(lane) {
            "no" | "none" | "separate" => ways,
            lane if lane.starts_with("opposite") => [true; 2],
            _ => said(&[oneway]).map_or(ways, |own| [0, 1].map(|side| ways[side] || own[side])),
        });
        let bicycle = by_side(
            said(&["oneway:bicycle"]).unwrap_or(with_lanes),
            [["bicycle:forward", "vehicle:forward"], ["bicycle:backward", "vehicle:backward"]],
        );
        [car, bicycle, directions(self.get("oneway:foot")).unwrap_or([true; 2])]
    }

    /// The kind of any line, be it a road or not.
    pub fn kind(&self) -> WayKind {
        let (_, word, class, usual, _) = self.highway().unwrap_or(LINE);
        let speed = |side: &str| {
            let given = ["speed_kph", side, "maxspeed"]
                .into_iter()
                .find_map(|key| speed::parse(self.get(key)));
            (given.unwrap_or(usual) * 1e6).round() as u32
        };
        let directions = self.directions();
        WayKind {
            word: word.to_owned(),
            class,
            is_open: [0, 1, 2]
                .map(|traveller| directions[traveller].map(|way| way && self.may_use(traveller))),
            speeds: ["maxspeed:forward", "maxspeed:backward"].map(speed),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self.highway() {
            Some(_) => Verdict::Street(self.kind()),
            None if self.has_highway() => Verdict::Unusable,
            None => Verdict::NoRoad,
        }
    }
}
