//! What a file is, by its beginning and, where that leaves doubt, by its name.

use crate::{art, lines, map, typed, voxels};

/// A format that Wayfront reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Kind {
    Scene,
    MovingAi,
    Voxels,
    Queries,
    Typed,
    Art,
    Table,
    Dot,
    GraphMl,
    OsmXml,
    OsmPbf,
    GeoJson,
    Dimacs,
    DimacsPlaces,
    Picture,
}

/// The first bytes of files that must be converted first, and what to do. `?` is any byte that is no UTF-8.
const REFUSED: [(&str, &str); 6] = [
    (
        "PK\u{3}\u{4}",
        "this is a workbook or a zip archive; save the sheet as CSV, or unpack the archive",
    ),
    ("??\u{11}", "this is an old Excel workbook; save the sheet as CSV"),
    ("\u{1f}?", "this file is packed with gzip; unpack it first"),
    ("BZh9", "this file is packed with bzip2; unpack it first"),
    ("%PDF", "this is a PDF; export the page as a PNG picture"),
    ("\0\0'\n", "this is a shapefile; export its lines as GeoJSON"),
];
const PICTURES: [&str; 6] = ["?PNG", "???", "GIF87a", "GIF89a", "BM", "RIFF"];

fn begins(head: &str, signature: &str) -> bool {
    head.starts_with(&signature.replace('?', "\u{fffd}"))
}

fn binary(head: &str) -> Result<Option<Kind>, String> {
    let is_binary = head.contains('\0');
    if let Some((_, remedy)) = REFUSED.iter().find(|(signature, _)| begins(head, signature)) {
        Err((*remedy).to_owned())
    } else if is_binary && PICTURES.iter().any(|signature| begins(head, signature)) {
        Ok(Some(Kind::Picture))
    } else if head.starts_with('\0') && head.contains("OSMHeader") {
        Ok(Some(Kind::OsmPbf))
    } else if is_binary {
        Err("this is neither text in UTF-8, nor a picture (PNG, JPEG, GIF, BMP or WebP), nor an OpenStreetMap PBF".to_owned())
    } else {
        Ok(None)
    }
}

fn markup(head: &str) -> Result<Kind, String> {
    match ["<graphml", "<osmChange", "<osm", "<svg"].map(|tag| head.contains(tag)) {
        [true, ..] => Ok(Kind::GraphMl),
        [_, false, true, _] => Ok(Kind::OsmXml),
        [.., true] => Err("this is an SVG drawing; export it as a PNG picture".to_owned()),
        _ => Err("this is XML or a web page, but neither GraphML nor an OpenStreetMap extract"
            .to_owned()),
    }
}

fn is_dot(line: &str, head: &str) -> bool {
    let line = line.rsplit("*/").next().unwrap_or(line).trim().to_ascii_lowercase();
    let rest = line.strip_prefix("strict").unwrap_or(&line).trim_start();
    let name = rest.strip_prefix("di").unwrap_or(rest).strip_prefix("graph");
    name.is_some_and(|name| name.is_empty() || name.starts_with([' ', '\t', '{', '"']))
        && head.contains('{')
}

fn dimacs(first: &[&str], ending: &str) -> Result<Option<Kind>, String> {
    let words = |line: &&str| {
        line.to_ascii_lowercase().split_whitespace().map(str::to_owned).collect::<Vec<_>>()
    };
    let is_record = |letter: &str, words: &[String]| {
        words.len() == 4
            && words[0] == letter
            && words[1..3].iter().all(|word| word.parse::<i64>().is_ok())
    };
    for words in first.iter().map(words) {
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["p", "sp", _, _] => return Ok(Some(Kind::Dimacs)),
            ["p", "aux", "sp", "co", ..] => return Ok(Some(Kind::DimacsPlaces)),
            ["p", "aux", ..] => return Err("this is a DIMACS list of queries, which is not read; open the .gr, and choose the ends".to_owned()),
            _ if is_record("a", &words) => return Ok(Some(Kind::Dimacs)),
            _ if is_record("v", &words) => return Ok(Some(Kind::DimacsPlaces)),
            _ => {}
        }
    }
    Ok([("gr", Kind::Dimacs), ("co", Kind::DimacsPlaces)]
        .into_iter()
        .find(|kind| kind.0 == ending)
        .map(|kind| kind.1))
}

impl Kind {
    /// How many bytes of a file [`Kind::of`] wants to see.
    pub const HEAD: usize = 1 << 16;

    /// `head` is the beginning of the file, decoded as UTF-8 or by its byte-order mark. `name` may be empty.
    pub fn of(name: &str, head: &str) -> Result<Self, String> {
        let end = (0..=Self::HEAD.min(head.len())).rfind(|&end| head.is_char_boundary(end));
        let head = head[..end.unwrap_or(0)].trim_start_matches('\u{feff}');
        if let Some(kind) = binary(head)? {
            return Ok(kind);
        }
        let ending =
            name.rsplit_once('.').map_or(String::new(), |(_, ending)| ending.to_ascii_lowercase());
        let first: Vec<&str> = lines(head).take(100).map(|(_, line)| line).collect();
        let (top, is_sheet) = (&first[..first.len().min(20)], matches!(&*ending, "csv" | "tsv"));
        let has_key = |keys: &[&str]| keys.iter().any(|key| head.contains(&format!("\"{key}\"")));

        Ok(if top.first().is_some_and(|line| line.starts_with('<')) && !is_sheet {
            markup(head)?
        } else if !is_sheet && first.iter().any(|line| is_dot(line, head))
            || matches!(&*ending, "dot" | "gv")
        {
            Self::Dot
        } else if !is_sheet
            && top.iter().any(|line| line.starts_with('{') || line.contains("\"wayfront\""))
        {
            if has_key(&["multigraph"]) && !has_key(&["wayfront"]) {
                return Err("this is networkx’s JSON; save the graph with write_graphml".to_owned());
            }
            if has_key(&["wayfront"]) || !has_key(&["FeatureCollection", "features", "coordinates"])
            {
                Self::Scene
            } else {
                Self::GeoJson
            }
        } else if ending == "3dmap" || top.iter().any(|line| voxels::header(line).is_some()) {
            Self::Voxels
        } else if matches!(&*ending, "scen" | "3dscen")
            || top.iter().any(|line| map::is_version(line)) && !is_sheet && !head.contains("octile")
        {
            Self::Queries
        } else if top.iter().any(|line| map::is_header(line) && !map::is_version(line)) {
            Self::MovingAi
        } else if let Some(kind) = dimacs(&first, &ending)? {
            kind
        } else if art::is_art(&first) {
            Self::Art
        } else if typed::is_table(&first, is_sheet) {
            Self::Table
        } else if typed::is_typed(first.iter().copied()) {
            Self::Typed
        } else {
            // Its reader says what is expected of a file.
            Self::MovingAi
        })
    }

    /// Whether [`open`](crate::open) reads it. The others need the importers.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Scene | Self::MovingAi | Self::Voxels | Self::Typed | Self::Art)
    }

    /// The largest file of this kind, in bytes.
    pub fn limit(self) -> u64 {
        1_000_000
            * match self {
                Self::MovingAi | Self::Queries | Self::Typed | Self::Art => 40,
                Self::Dot | Self::Picture | Self::Voxels => 100,
                Self::Table => 150,
                Self::Scene | Self::Dimacs | Self::DimacsPlaces => 200,
                Self::OsmPbf => 300,
                Self::GraphMl | Self::GeoJson => 1000,
                Self::OsmXml => 2000,
            }
    }

    /// Refuses a file that is too large, before it is read.
    pub fn check_size(self, bytes: u64) -> Result<(), String> {
        if bytes <= self.limit() {
            return Ok(());
        }
        let [size, limit] =
            [bytes.div_ceil(1_000_000), self.limit() / 1_000_000].map(wayfront_scene::grouped);
        Err(format!("the file is {size} MB, and the limit is {limit} MB"))
    }
}
