//! What a file is, by its beginning and, where that leaves doubt, by its name.

use crate::block::Block;
use crate::edges::OWN_HEADER;
use crate::{art, foreign, lines, map, program, typed, voxels};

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
    /// Python, JavaScript or JSON that holds a graph as data.
    Program,
    Mermaid,
    /// Excel's `.xlsx`, or any other zip archive.
    Workbook,
    OverpassJson,
    /// A problem of one's own or sliding tiles, in their plain text form.
    Problem,
}

const PICTURES: [&str; 6] = ["?PNG", "???", "GIF87a", "GIF89a", "BM", "RIFF"];

/// PBM, PGM or PPM: a P and a digit, and after any remarks the width and the height.
fn is_netpbm(head: &str) -> bool {
    let lines = head.lines().filter(|line| !line.starts_with('#'));
    let words: Vec<&str> = lines.flat_map(str::split_ascii_whitespace).take(4).collect();
    let is_size = |word: &&str| word.parse::<u32>().is_ok();
    matches!(&words[..], ["P1" | "P2" | "P3" | "P4" | "P5" | "P6", size @ .., _] if size.len() == 2 && size.iter().all(is_size))
}

fn binary(head: &str) -> Result<Option<Kind>, String> {
    let is_binary = head.contains('\0');
    if let Some(cause) = foreign::by_signature(head) {
        Err(cause.to_owned())
    } else if head.starts_with("PK\u{3}\u{4}") {
        Ok(Some(Kind::Workbook))
    } else if is_binary && PICTURES.iter().any(|signature| foreign::begins(head, signature))
        || is_netpbm(head)
    {
        Ok(Some(Kind::Picture))
    } else if head.starts_with('\0') && head.contains("OSMHeader") {
        Ok(Some(Kind::OsmPbf))
    } else if is_binary {
        Err("this is neither text in UTF-8, nor a picture (PNG, JPEG, GIF, BMP, WebP or PGM), nor a workbook, nor an OpenStreetMap PBF".to_owned())
    } else {
        Ok(None)
    }
}

fn is_mermaid(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    let mut words = line.split([' ', '\t', ';']).filter(|word| !word.is_empty());
    match (words.next(), words.next()) {
        (Some("flowchart"), None) => true,
        (Some("flowchart" | "graph"), Some(way)) => {
            ["lr", "rl", "td", "tb", "bt"].contains(&way)
                && words.next().is_none_or(|next| !next.starts_with('{'))
        }
        _ => false,
    }
}

/// JSON that is not a graph as a program holds it.
fn json(head: &str) -> Option<Kind> {
    let has_key = |keys: &[&str]| keys.iter().any(|key| head.contains(&format!("\"{key}\"")));
    if has_key(&["wayfront"]) {
        Some(Kind::Scene)
    } else if has_key(&["elements"]) && has_key(&["osm3s", "lat", "highway"]) {
        Some(Kind::OverpassJson)
    } else if has_key(&["FeatureCollection", "features"])
        || has_key(&["coordinates"]) && has_key(&["type"])
    {
        Some(Kind::GeoJson)
    } else {
        // Its reader says that it lacks its version.
        (has_key(&["grid"]) && has_key(&["rows"]) || has_key(&["algorithm"])).then_some(Kind::Scene)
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
        && !name.is_some_and(|name| {
            name.split('{')
                .next()
                .is_some_and(|before| before.contains(['=', '(']) && !before.contains('"'))
        })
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
            _ => {}
        }
    }
    // One line is no proof: a row of a matrix may begin with the name A.
    let is_mostly = |letter: &str| {
        let rows = || {
            first.iter().map(words).filter(|words| words.first().is_some_and(|word| word != "c"))
        };
        2 * rows().filter(|words| is_record(letter, words)).count() > rows().count()
    };
    Ok([("gr", "a", Kind::Dimacs), ("co", "v", Kind::DimacsPlaces)]
        .into_iter()
        .find(|kind| kind.0 == ending || is_mostly(kind.1))
        .map(|kind| kind.2))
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
        if head.starts_with(OWN_HEADER) {
            return Ok(Self::Table);
        }
        let ending =
            name.rsplit_once('.').map_or(String::new(), |(_, ending)| ending.to_ascii_lowercase());
        let first: Vec<&str> = lines(head).take(100).map(|(_, line)| line).collect();
        let (top, is_sheet) = (&first[..first.len().min(20)], matches!(&*ending, "csv" | "tsv"));
        let is_json = top.iter().any(|line| line.starts_with('{') || line.contains("\"wayfront\""));
        let json = json(head).filter(|_| is_json && !is_sheet);
        if let Some(cause) = foreign::by_content(head, &first).filter(|_| json != Some(Self::Scene))
        {
            return Err(cause);
        }

        Ok(if top.first().is_some_and(|line| line.starts_with('<')) && !is_sheet {
            markup(head)?
        } else if !is_sheet && top.iter().any(|line| is_mermaid(line)) || ending == "mmd" {
            Self::Mermaid
        } else if !is_sheet && first.iter().any(|line| is_dot(line, head))
            || matches!(&*ending, "dot" | "gv")
        {
            Self::Dot
        } else if let Some(kind) = json {
            kind
        } else if wayfront_scene::OwnProblem::is_meant(head) || wayfront_scene::is_tiles_text(head)
        {
            Self::Problem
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
        } else if program::is_program(&first) && !typed::names_both_ends(head)
            || matches!(&*ending, "py" | "json") && head.contains(['{', '['])
        {
            Self::Program
        } else if art::is_art(&first) {
            Self::Art
        } else if typed::is_table(&first, is_sheet) {
            Self::Table
        } else if typed::is_typed(first.iter().copied())
            || Block::of_marked_list(crate::head_of(head)).is_some()
            || first.len() > 1
                && Block::of(crate::head_of(head), true)
                    .is_ok_and(|block| block.has_other_reading())
        {
            Self::Typed
        } else {
            // Its reader says what is expected of a file.
            Self::MovingAi
        })
    }

    /// Whether [`open`](crate::open) reads it. The others need the importers.
    pub fn is_plain(self) -> bool {
        matches!(
            self,
            Self::Scene
                | Self::MovingAi
                | Self::Voxels
                | Self::Typed
                | Self::Art
                | Self::Program
                | Self::Problem
        )
    }

    /// Whether [`understand`](crate::understand) reads it.
    pub fn is_notation(self) -> bool {
        matches!(self, Self::Typed | Self::Table | Self::Art | Self::Program)
    }

    /// The largest file of this kind, in bytes.
    pub fn limit(self) -> u64 {
        1_000_000
            * match self {
                Self::Problem => 1,
                Self::Program | Self::Mermaid | Self::Workbook => 20,
                Self::MovingAi | Self::Queries | Self::Typed | Self::Art => 40,
                Self::Dot | Self::Picture | Self::Voxels => 100,
                Self::Table => 150,
                Self::Scene | Self::Dimacs | Self::DimacsPlaces | Self::OverpassJson => 200,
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
