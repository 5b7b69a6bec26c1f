//! Nodes as people write and read them.

use std::fmt;

use serde::Serialize;
use wayfront_search::grid::Grid;
use wayfront_search::world::Voxel;
use wayfront_search::{IS_LEAN, NodeId};

use crate::map::in_full;
use crate::{Map, Point, Position, find_voxel, quoted};

/// A node as scene files and the command line write it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[allow(missing_docs)]
pub enum Spot {
    Cell(Point),
    Voxel(Voxel),
    Name(String),
    Number(NodeId),
    /// As in the file that real streets came from.
    Id(i64),
    /// On streets whose nodes have no ids.
    #[serde(serialize_with = "in_degrees")]
    Position(Position),
}

fn in_degrees<S: serde::Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    if IS_LEAN { serializer.serialize_unit() } else { position.degrees().serialize(serializer) }
}

impl fmt::Display for Spot {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cell([x, y]) => write!(formatter, "{x},{y}"),
            Self::Voxel([x, y, z]) => write!(formatter, "{x},{y},{z}"),
            Self::Name(name) => formatter.write_str(name),
            Self::Number(node) => write!(formatter, "{node}"),
            Self::Id(id) => write!(formatter, "{id}"),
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

fn parse_point<const AXES: usize>(text: &str) -> Option<[i64; AXES]> {
    let mut numbers = text.trim_matches(['(', ')', '[', ']', ' ']).split(',');
    let mut point = [0; AXES];
    for at in &mut point {
        *at = numbers.next()?.trim().parse().ok()?;
    }
    numbers.next().is_none().then_some(point)
}

impl Map {
    /// A node as files write it.
    pub fn spot(&self, node: NodeId) -> Spot {
        match self {
            Self::Grid(grid) => Spot::Cell(grid.point(node)),
            Self::Diagram(diagram) => Spot::Name(diagram.nodes()[node as usize].name.clone()),
            Self::Roads(_) => Spot::Number(node),
            Self::Streets(streets) => in_full(streets).spot(node),
            Self::World(world, _) => Spot::Voxel(in_full(world).voxel(node)),
        }
    }

    /// A node as sentences write it.
    pub fn name(&self, node: NodeId) -> String {
        match self.spot(node) {
            Spot::Cell([x, y]) => format!("({x}, {y})"),
            Spot::Voxel([x, y, z]) => format!("({x}, {y}, {z})"),
            Spot::Name(name) => name,
            _ => self.streets().map_or_else(|| format!("#{node}"), |streets| streets.name(node)),
        }
    }

    /// The node that someone typed: `3,0`, a name or a number. `role` names it in the message.
    pub fn find(&self, role: &str, typed: &str) -> Result<NodeId, String> {
        let is_not = |expected| format!("the {role} must be {expected}, not {}", quoted(typed));
        match self {
            Self::Grid(grid) => match parse_point(typed) {
                Some(point) => find_cell(grid, role, point),
                None => Err(is_not("a cell, written as two whole numbers such as 3,0".to_owned())),
            },
            Self::Diagram(diagram) => diagram
                .find(typed)
                .ok_or_else(|| format!("the {role} {} is not a node of the graph", quoted(typed))),
            Self::Streets(streets) => in_full(streets).find(role, typed),
            Self::World(world, _) => match parse_point(typed) {
                Some(point) => Ok(world.node(find_voxel(in_full(world).size(), role, point)?)),
                None => {
                    Err(is_not("a voxel, written as three whole numbers such as 3,0,1".to_owned()))
                }
            },
            Self::Roads(_) => {
                let last = self.node_count() as NodeId - 1;
                let node = typed.trim().trim_start_matches('#').parse().ok();
                node.filter(|&node| node <= last)
                    .ok_or_else(|| is_not(format!("a node's number, from 0 to {last}")))
            }
        }
    }
}
