//! Nodes as people write and read them.

use std::fmt;

use serde::Serialize;
use wayfront_search::NodeId;
use wayfront_search::grid::Grid;
use wayfront_search::world::Voxel;

use crate::{Point, Position};

/// A node as scene files and the command line write it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[allow(missing_docs)]
pub enum NodeRef {
    Cell(Point),
    Voxel(Voxel),
    Name(String),
    Number(NodeId),
    /// As in the file that real streets came from.
    Id(i64),
    /// On streets whose nodes have no ids.
    #[serde(serialize_with = "in_degrees")]
    Position(Position),
    /// Sliding tiles in reading order, with 0 for the blank.
    Board(Vec<u8>),
    /// A state of a problem of one's own.
    #[serde(serialize_with = "by_name")]
    Numbers(Vec<(String, i32)>),
}

fn by_name<S: serde::Serializer>(
    numbers: &[(String, i32)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(numbers.iter().map(|(name, value)| (name, value)))
}

fn listed(formatter: &mut fmt::Formatter, items: &mut dyn Iterator<Item = String>) -> fmt::Result {
    formatter.write_str(&items.collect::<Vec<_>>().join(","))
}

fn in_degrees<S: serde::Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    position.degrees().serialize(serializer)
}

impl fmt::Display for NodeRef {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cell([x, y]) => write!(formatter, "{x},{y}"),
            Self::Voxel([x, y, z]) => write!(formatter, "{x},{y},{z}"),
            Self::Name(name) => formatter.write_str(name),
            Self::Number(node) => write!(formatter, "{node}"),
            Self::Id(id) => write!(formatter, "{id}"),
            Self::Board(tiles) => listed(formatter, &mut tiles.iter().map(u8::to_string)),
            Self::Numbers(all) => {
                listed(formatter, &mut all.iter().map(|(name, value)| format!("{name}={value}")))
            }
            Self::Position(at) => write!(formatter, "{},{}", at.degrees()[0], at.degrees()[1]),
        }
    }
}

/// Checks that a point from outside is on the grid. `role` names it in the message.
pub fn find_cell(grid: &Grid, role: &str, [x, y]: [i64; 2]) -> Result<NodeId, String> {
    let (right, bottom) = (grid.width() - 1, grid.height() - 1);
    if (0..=right.into()).contains(&x) && (0..=bottom.into()).contains(&y) {
        return Ok(grid.node(x as u32, y as u32));
    }
    let range = format!("x is from 0 to {right} and y from 0 to {bottom}");
    Err(format!("the {role} ({x}, {y}) is off the grid, where {range}"))
}
