//! Reads what other programs wrote: streets, tables, graphs and pictures. Large files are read as streams.
//!
//! This crate is internal to Wayfront. Programs are offered `wayfront-search`.
//!
//! ```
//! use wayfront_import::{Choices, Input, Preview, import};
//!
//! let edges = Input::of_bytes("roads.csv", "Von;Nach;km\nKöln;Bonn;27,5\n".as_bytes());
//! let imported = import(vec![edges], &Choices::default(), &mut Preview::default())?;
//! assert_eq!(imported.opened.scene.solve().cost, Some(27.5));
//! # Ok::<(), String>(())
//! ```

mod choices;
mod dimacs;
mod dot;
mod geojson;
mod graph;
mod graphml;
mod input;
mod mermaid;
mod notation;
mod osm;
mod picture;
mod places;
mod queries;
mod streets;
mod table;
mod workbook;
mod xml;

pub use choices::{Choices, Layout, PicturePreview, Preview, ReadingPreview, Role, TablePreview};
pub use input::Input;
pub use queries::Queries;
pub use workbook::first_sheet;

use std::collections::HashMap;

use wayfront_formats::{Found, Kind, read_map, read_voxels};
use wayfront_scene::{Opened, Plan, ReadError, Scene, counted};
use wayfront_search::grid::Movement;

use input::Source;
use notation::Text;

/// A map, with what came with it.
#[derive(Debug)]
pub struct Imported {
    /// The scene, and what was skipped or interpreted.
    pub opened: Opened,
    /// A node's name by its other one, where a file has both ids and labels.
    pub aliases: HashMap<String, String>,
    /// Those of a `.scen` beside the map.
    pub queries: Option<Queries>,
    /// One line that says what was read. It is empty for Wayfront's own scenes and links.
    pub summary: String,
}

impl From<Opened> for Imported {
    fn from(opened: Opened) -> Self {
        Self { opened, aliases: HashMap::new(), queries: None, summary: String::new() }
    }
}

impl From<Found> for Imported {
    fn from(found: Found) -> Self {
        Self { summary: found.summary(), ..found.opened.into() }
    }
}

/// What is wrong, after its line if it has one.
type Outcome<T> = Result<T, String>;

fn at(line: usize, cause: impl ToString) -> String {
    ReadError::new(line, cause).to_string()
}

/// A note from counts, each with its noun and its reason; nothing if every count is 0.
fn skipped(counts: &[(u64, &str, &str)]) -> Option<String> {
    let parts = counts.iter().filter(|count| count.0 > 0);
    let parts: Vec<String> =
        parts.map(|&(count, noun, why)| format!("{} {why}", counted(count, noun))).collect();
    (!parts.is_empty()).then(|| format!("Skipped {}.", parts.join("; ")))
}

/// Reads a map and its companion, if it has one, in either order. An error names the file.
///
/// `preview` is told how a table or a picture was understood, even if that then fails.
pub fn import(
    inputs: Vec<Input>,
    choices: &Choices,
    preview: &mut Preview,
) -> Result<Imported, String> {
    let mut sources = inputs.into_iter().map(Source::new).collect::<Outcome<Vec<_>>>()?;
    sources.sort_by_key(|source| matches!(source.kind, Kind::Queries | Kind::DimacsPlaces));
    let mut sources = sources.into_iter();
    let (map, companion) = (sources.next().ok_or("there is no file to read")?, sources.next());
    if sources.next().is_some() {
        return Err("a map is one file, and at most one companion: a node table, a .co or a .scen"
            .to_owned());
    }
    let (kind, name) = (map.kind, map.name.clone());
    let is_owed = map.head.contains(Plan::OSM_CREDIT);
    let is_text = |kind: Kind| kind.is_notation() || kind == Kind::Workbook;
    let mut imported = match companion {
        None => read(map, choices, preview)?,
        Some(queries) if queries.kind == Kind::Queries => {
            let mut imported = read(map, choices, preview)?;
            let Opened { scene, notes } = &mut imported.opened;
            imported.queries =
                Some(queries.read(|source| Queries::read(source, scene, &name, notes))?);
            imported
        }
        Some(places) if kind == Kind::Dimacs && places.kind == Kind::DimacsPlaces => {
            of_dimacs(dimacs::read(map, Some(places))?)
        }
        Some(nodes) if is_text(kind) && is_text(nodes.kind) => {
            let (nodes, ..) = texts(nodes, None, &mut Preview::default())?;
            read_notation(map, Some(nodes), choices, preview)?
        }
        Some(other) => {
            return Err(format!(
                "{name} and {} do not go together: an edge list takes a node table, a .gr a .co, and a grid a .scen",
                other.name
            ));
        }
    };
    if is_owed && kind == Kind::Dot {
        imported.opened.scene.note = Plan::OSM_CREDIT.to_owned();
    }
    let before = imported.opened.scene.map.description();
    choices.finish(kind, &mut imported.opened.scene)?;
    let map = &imported.opened.scene.map;
    imported.summary = imported.summary.replace(&before, &map.description());
    preview.moves = map.grid().map(|grid| if grid.movement() == Movement::Four { 4 } else { 8 });
    preview.has_one_way =
        map.diagram().is_some_and(|diagram| diagram.edges().iter().any(|edge| edge.is_one_way));
    Ok(imported)
}

fn of_dimacs(opened: Opened) -> Imported {
    Found::new(opened, "a DIMACS graph", "the arcs’ weights").into()
}

/// The text of a file. A workbook may have a second for its nodes, and a note of its other sheets.
fn texts(
    source: Source,
    part: Option<&str>,
    preview: &mut Preview,
) -> Outcome<(Text, Option<Text>, Option<String>)> {
    source.read(|source| {
        let (name, kind) = (source.name.clone(), source.kind);
        if kind != Kind::Workbook {
            return Ok((Text { name, kind, content: source.whole_text()? }, None, None));
        }
        let workbook::Chosen { map, nodes, note } =
            workbook::choose(&name, &source.whole()?, part, preview)?;
        Ok((map, nodes, note))
    })
}

fn read_notation(
    source: Source,
    nodes: Option<Text>,
    choices: &Choices,
    preview: &mut Preview,
) -> Outcome<Imported> {
    let (map, own_nodes, note) = texts(source, choices.part.as_deref(), preview)?;
    let mut imported = notation::read(map, nodes.or(own_nodes), choices, preview)?;
    imported.opened.notes.extend(note);
    Ok(imported)
}

fn read(source: Source, choices: &Choices, preview: &mut Preview) -> Outcome<Imported> {
    let plain = |source: Source, reader: fn(&str) -> Result<Opened, ReadError>| {
        reader(&source.whole_text()?).map_err(|error| error.to_string())
    };
    let found = |form| move |opened| Imported::from(Found::new(opened, form, ""));
    match source.kind {
        Kind::Dimacs => return dimacs::read(source, None).map(of_dimacs),
        Kind::Typed | Kind::Table | Kind::Art | Kind::Program | Kind::Workbook => {
            return read_notation(source, None, choices, preview);
        }
        _ => {}
    }
    source.read(|source| match source.kind {
        Kind::MovingAi => plain(source, read_map).map(found("a Moving AI map")),
        Kind::Voxels => plain(source, read_voxels).map(found("a Moving AI world")),
        Kind::Problem => plain(source, wayfront_formats::open).map(found("a puzzle")),
        Kind::Dot => dot::read(source, choices, preview),
        Kind::GraphMl => graphml::read(source, choices, preview),
        Kind::Mermaid => mermaid::read(source, choices, preview),
        Kind::OsmXml | Kind::OsmPbf | Kind::OverpassJson => osm::read(source, choices)
            .map(|opened| streets::imported(opened, "an OpenStreetMap extract")),
        Kind::GeoJson => {
            geojson::read(source, choices).map(|opened| streets::imported(opened, "GeoJSON"))
        }
        Kind::Picture => picture::read(source, choices, preview).map(Imported::from),
        Kind::Queries => {
            Err(at(1, "this is a list of queries; open it together with the map that it names"))
        }
        Kind::DimacsPlaces => {
            Err(at(1, "these are coordinates (.co); open them together with their .gr"))
        }
        _ => plain(source, Scene::read).map(Imported::from),
    })
}
