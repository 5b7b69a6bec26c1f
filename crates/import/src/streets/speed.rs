//! OpenStreetMap's `maxspeed`.

const MILE: f64 = 1.609_344;
const NAUTICAL_MILE: f64 = 1.852;

/// What a word means in km/h. After a country's code, as in `RO:rural`, it is taken alike everywhere.
const WORDS: [(&str, f64); 10] = [
    ("none", 130.0),
    ("walk", 7.0),
    ("living_street", 10.0),
    ("bicycle_road", 30.0),
    ("urban", 50.0),
    ("rural", 90.0),
    ("trunk", 100.0),
    ("motorway", 130.0),
    ("nsl_single", 60.0 * MILE),
    ("nsl_dual", 70.0 * MILE),
];

fn one(text: &str) -> Option<f64> {
    let text =
        text.rsplit(':').next()?.trim_matches([' ', '[', ']', '\'']).trim_start_matches("zone");
    if let Some(&(_, speed)) = WORDS.iter().find(|(word, _)| *word == text) {
        return Some(speed);
    }
    let number = text.trim_end_matches(|letter: char| !letter.is_ascii_digit());
    let unit = match text[number.len()..].trim() {
        "" | "km/h" | "kmh" | "kph" => 1.0,
        "mph" => MILE,
        "knots" => NAUTICAL_MILE,
        _ => return None,
    };
    Some(number.parse::<f64>().ok()? * unit).filter(|speed| (1.0..=400.0).contains(speed))
}

/// In km/h. Of a list, such as `90;30;90`, it is the lowest.
pub(super) fn parse(text: &str) -> Option<f64> {
    text.to_ascii_lowercase().split([';', '|', ',']).filter_map(one).reduce(f64::min)
}
