//! What a user may decide about an import, and what they are shown to decide by.

use serde::{Deserialize, Serialize};
use wayfront_formats::{Hints, Kind, Numbering, Reading};
use wayfront_scene::{Costs, Map, Named, Recipe, Roads, Scene};
use wayfront_search::grid::Movement;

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
    /// For the table of edges, and for that of nodes.
    pub layouts: Option<Vec<Layout>>,
    /// The id of a [`Reading`].
    pub reading: Option<String>,
    /// What the first node of a matrix without names is called: `0`, `1` or `A`.
    pub first_node: Option<String>,
    /// On a grid, 4 or 8.
    pub moves: Option<u8>,
    /// Whether the walls and the free cells of a drawing or a picture change places.
    pub is_inverted: Option<bool>,
    /// The sheet of a workbook, or the variable of a program, that holds the map.
    pub part: Option<String>,
    /// The start and the goal that will be asked for. They only help to choose a reading.
    pub ends: Option<Vec<String>>,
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
    /// What an edge costs from its second end to its first.
    ReverseCost,
    /// A node's other name, in a node table.
    Label,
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
    #[cfg_attr(test, ts(type = r#""edges" | "nodes""#))]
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

/// One thing that a text could be.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "import.ts"))]
#[non_exhaustive]
pub struct ReadingPreview {
    /// For [`Choices::reading`].
    pub id: &'static str,
    /// Such as "an adjacency matrix".
    pub name: &'static str,
    /// Of its map, in a sentence.
    pub size: String,
    /// The text of a scene file, unless the map is too large for a picture.
    pub scene: Option<String>,
}

/// How the files were understood.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "import.ts"))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct Preview {
    pub tables: Vec<TablePreview>,
    pub picture: Option<PicturePreview>,
    /// The attributes that could be the cost, with the one that was taken first. Empty means none.
    pub costs: Vec<String>,
    /// The id of the reading that was taken, if the file is text in a notation.
    pub reading: Option<&'static str>,
    /// That one, unless it failed, and the others that the text fits.
    pub readings: Vec<ReadingPreview>,
    /// The sheets that could hold the map, with the one that was taken first.
    pub parts: Vec<String>,
    /// What the first node is called, if the file has no names.
    pub first_node: Option<String>,
    /// On a grid, 4 or 8.
    pub moves: Option<u8>,
    /// Whether [`Choices::is_directed`] applies.
    pub can_direct: bool,
    /// Whether the graph has a one-way edge.
    pub has_one_way: bool,
    /// Whether [`Choices::is_inverted`] applies.
    pub can_invert: bool,
}

impl Choices {
    pub(crate) fn layout(&self, table: usize) -> Layout {
        self.layouts.as_ref().and_then(|layouts| layouts.get(table).cloned()).unwrap_or_default()
    }

    pub(crate) fn hints(&self) -> Outcome<Hints> {
        let mut hints = Hints::default();
        hints.reading = self.reading.as_deref().map(Reading::from_id).transpose()?;
        hints.numbering = self.first_node.as_deref().map(Numbering::from_first).transpose()?;
        hints.is_directed = self.is_directed;
        hints.is_inverted = self.is_inverted == Some(true);
        hints.part.clone_from(&self.part);
        hints.ends = self.ends.clone().unwrap_or_default();
        Ok(hints)
    }

    fn set_moves(&self, scene: &mut Scene) -> Outcome<()> {
        let Some(moves) = self.moves else { return Ok(()) };
        match (moves, scene.map.movement().ok_or("only a grid has a choice of 4 or 8 moves")?) {
            (4, _) => scene.map.set_movement(Movement::Four),
            (8, Movement::Four) => scene.map.set_movement(Movement::Eight),
            (8, _) => {}
            _ => return Err(format!("a grid has 4 or 8 moves, not {moves}")),
        }
        Ok(())
    }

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
        let is_text = kind.is_notation() || kind == Kind::Workbook;
        let misplaced = [
            (
                !is_text && (self.reading.is_some() || self.first_node.is_some()),
                "this kind of file has only one reading, and names its nodes itself",
            ),
            (
                !is_text && kind != Kind::Picture && self.is_inverted == Some(true),
                "only a drawing or a picture can be inverted",
            ),
            (
                !matches!(kind, Kind::Workbook | Kind::Program) && self.part.is_some(),
                "only a workbook or a program has parts to choose from",
            ),
        ];
        misplaced.iter().find(|fault| fault.0).map_or(Ok(()), |fault| Err(fault.1))?;
        self.set_moves(scene)?;
        let has_attributes = matches!(kind, Kind::Dot | Kind::GraphMl | Kind::Mermaid);
        let is_own =
            is_text && scene.map.grid().is_none() || has_attributes || kind == Kind::Dimacs;
        if self.is_directed == Some(true) && !is_own {
            return Err(
                "--directed applies to edge lists; this map says itself which ways are one-way"
                    .to_owned(),
            );
        }
        let has_read_cost =
            is_text && kind != Kind::Program && scene.map.grid().is_none() || has_attributes;
        let cost = self.cost.clone().filter(|_| !has_read_cost);
        Self { cost, ..self.clone() }.travel(scene)
    }
}

/// OSMnx calls the time `travel_time`.
pub(crate) fn cost_of_streets(cost: Option<&str>) -> Option<&str> {
    cost.map(|cost| if cost.eq_ignore_ascii_case("travel_time") { "time" } else { cost })
}
