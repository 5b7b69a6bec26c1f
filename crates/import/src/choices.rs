//! What a user may decide about an import, and what they are shown to decide by.

use serde::{Deserialize, Serialize};
use wayfront_formats::Kind;
use wayfront_scene::{Costs, Map, Named, Recipe, Roads, Scene};

use crate::Outcome;

/// Whatever is left out is guessed from the file.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "import.ts", optional_fields))]
#[serde(default, rename_all = "camelCase")]
pub struct Choices {
    /// A column or an attribute; on streets and roads, `length` or `time`.
    pub cost: Option<String>,
    /// Whether the edges of a list are one-way, where no column says.
    pub is_directed: Option<bool>,
    /// Who travels real streets.
    pub profile: Option<String>,
    /// Whether nodes are named by their labels, where they have ids too.
    pub has_labels: Option<bool>,
    /// From 1 to 255: a pixel that is darker is a wall.
    pub threshold: Option<u8>,
    /// How many pixels make the side of a cell.
    pub cell: Option<u32>,
    /// For each table, in the order of the preview.
    pub layouts: Option<Vec<Layout>>,
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "import.ts"))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum Role {
    Unused,
    From,
    To,
    Cost,
    OneWay,
    /// A node's name, in a node table.
    Name,
    X,
    Y,
    Longitude,
    Latitude,
    H,
    FromX,
    FromY,
    FromH,
    ToX,
    ToY,
    ToH,
    /// The search's start, in any one row.
    Start,
    Goal,
}

/// How to read a table. What is left out is guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "import.ts", optional_fields))]
#[serde(default, rename_all = "camelCase")]
pub struct Layout {
    /// Whether the first row, after any title, names the columns.
    pub has_header: Option<bool>,
    /// One for each column.
    pub roles: Option<Vec<Role>>,
}

/// The top of a table, and what was taken for what.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "import.ts"))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct TablePreview {
    pub name: String,
    #[cfg_attr(test, ts(type = r#""edges" | "nodes" | "matrix""#))]
    pub kind: &'static str,
    /// Empty if there is none.
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    pub roles: Vec<Role>,
}

/// The grid that a picture gives, and the settings that gave it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "import.ts"))]
#[allow(missing_docs)]
pub struct PicturePreview {
    pub threshold: u8,
    pub cell: u32,
    /// The smallest and the largest cell that make sense.
    pub cells: [u32; 2],
    /// The part of the picture that the grid covers: left, top, width and height.
    pub area: [u32; 4],
}

/// How the files were understood.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "import.ts"))]
#[allow(missing_docs)]
pub struct Preview {
    pub tables: Vec<TablePreview>,
    pub picture: Option<PicturePreview>,
    /// The attributes that could be the cost, with the one that was taken first. Empty means none.
    pub costs: Vec<String>,
}

impl Choices {
    /// Applies the cost and the profile to a scene of roads or streets. Another kind of map refuses them.
    fn travel(&self, scene: &mut Scene) -> Result<(), String> {
        let (profile, cost) = (self.profile.as_deref(), self.cost.as_deref());
        match (&scene.map, profile, cost) {
            (_, None, None) => Ok(()),
            (Map::Streets(streets), ..) => {
                scene.set_travel(streets.travel().with(profile, cost_of_streets(cost))?)
            }
            (Map::Roads(roads), None, Some(cost)) => {
                let costs = if cost.eq_ignore_ascii_case("time") {
                    Costs::Speed
                } else {
                    Costs::from_id(cost)?
                };
                scene.map = Roads::new(Recipe { costs, ..roads.recipe() })?.into();
                Ok(())
            }
            (_, Some(_), _) => Err("a profile applies only to real streets".to_owned()),
            _ => {
                Err("--cost picks among several costs, and this map has one kind of cost"
                    .to_owned())
            }
        }
    }

    /// Applies what the reader of `kind` has not, and refuses what has no bearing on it.
    pub fn finish(&self, kind: Kind, scene: &mut Scene) -> Outcome<()> {
        if kind != Kind::Picture && (self.threshold.is_some() || self.cell.is_some()) {
            return Err("a threshold and a cell size apply only to pictures".to_owned());
        }
        let is_list = matches!(kind, Kind::Table | Kind::Typed);
        let is_own = is_list || matches!(kind, Kind::Dot | Kind::GraphMl | Kind::Dimacs);
        if self.is_directed == Some(true) && !is_own {
            return Err(
                "--directed applies to edge lists; this map says itself which ways are one-way"
                    .to_owned(),
            );
        }
        let has_read_cost = is_list || matches!(kind, Kind::Dot | Kind::GraphMl);
        let cost = self.cost.clone().filter(|_| !has_read_cost);
        Self { cost, ..self.clone() }.travel(scene)
    }
}

/// OSMnx calls the time `travel_time`.
pub(crate) fn cost_of_streets(cost: Option<&str>) -> Option<&str> {
    cost.map(|cost| if cost.eq_ignore_ascii_case("travel_time") { "time" } else { cost })
}
