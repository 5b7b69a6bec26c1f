//! Reads what other programs wrote: streets, tables, graphs and pictures. Files are read as streams.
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
mod numbers;
mod osm;
mod picture;
mod places;
mod queries;
mod streets;
mod table;
mod xml;

pub use choices::{Choices, Layout, PicturePreview, Preview, Role, TablePreview};
pub use input::Input;
pub use queries::Queries;

use std::collections::HashMap;

use wayfront_formats::{Kind, read_art, read_map, read_typed_as, read_voxels};
use wayfront_scene::{Opened, Plan, ReadError, Scene, counted};

use input::Source;

/// A map, with what came with it.
#[derive(Debug)]
pub struct Imported {
    /// The scene, and what was skipped or interpreted.
    pub opened: Opened,
    /// A node's name by its other one, where a file has both ids and labels.
    pub aliases: HashMap<String, String>,
    /// Those of a `.scen` beside the map.
    pub queries: Option<Queries>,
}

impl From<Opened> for Imported {
    fn from(opened: Opened) -> Self {
        Self { opened, aliases: HashMap::new(), queries: None }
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
    let is_table = |kind| matches!(kind, Kind::Table | Kind::Typed);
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
            dimacs::read(map, Some(places))?.into()
        }
        Some(nodes) if is_table(kind) && is_table(nodes.kind) => {
            table::read(map, Some(nodes), choices, preview)?.into()
        }
        Some(other) => {
            return Err(format!(
                "{name} and {} do not go together: an edge list takes a node table, a .gr a .co, and a grid a .scen",
                other.name
            ));
        }
    };
    if is_owed && matches!(kind, Kind::Table | Kind::Dot) {
        imported.opened.scene.note = Plan::OSM_CREDIT.to_owned();
    }
    choices.finish(kind, &mut imported.opened.scene)?;
    Ok(imported)
}

fn read(source: Source, choices: &Choices, preview: &mut Preview) -> Outcome<Imported> {
    let plain = |source: Source, reader: &dyn Fn(&str) -> Result<Opened, ReadError>| {
        source.read(|source| reader(&source.whole_text()?).map_err(|error| error.to_string()))
    };
    let is_directed = choices.is_directed == Some(true);
    let opened = match source.kind {
        Kind::Scene => plain(source, &Scene::read),
        Kind::MovingAi => plain(source, &read_map),
        Kind::Voxels => plain(source, &read_voxels),
        Kind::Art => plain(source, &read_art),
        Kind::Typed if choices.cost.is_none() => {
            plain(source, &|text| Ok(read_typed_as(text, is_directed)?.opened))
        }
        Kind::Typed | Kind::Table => table::read(source, None, choices, preview),
        Kind::Dot => return source.read(|source| dot::read(source, choices, preview)),
        Kind::GraphMl => return source.read(|source| graphml::read(source, choices, preview)),
        Kind::OsmXml | Kind::OsmPbf => source.read(|source| osm::read(source, choices)),
        Kind::GeoJson => source.read(|source| geojson::read(source, choices)),
        Kind::Dimacs => dimacs::read(source, None),
        Kind::Picture => source.read(|source| picture::read(source, choices, preview)),
        Kind::Queries => source.read(|_| {
            Err(at(1, "this is a list of queries; open it together with the map that it names"))
        }),
        Kind::DimacsPlaces => source
            .read(|_| Err(at(1, "these are coordinates (.co); open them together with their .gr"))),
    };
    opened.map(Imported::from)
}
