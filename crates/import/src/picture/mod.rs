//! A grid from a picture of a maze or a floor plan: dark is wall.

mod cells;
mod decode;
mod enclosure;
mod marks;
mod measure;

use image::imageops;
use wayfront_formats::{Found, doorways};
use wayfront_scene::{Map, Opened, Scene};
use wayfront_search::NodeId;
use wayfront_search::grid::{Grid, MAX_SIDE, Movement, WALL};

use crate::input::Source;
use crate::{Choices, Outcome, PicturePreview, Preview};
use cells::Tiling;
use measure::{best_threshold, frame, greys, measure};

/// In a picture no larger, each pixel is meant as a cell.
const PIXEL_ART: u32 = 128;
/// The greys in which ROS saves a map: a wall, a place that the robot has not seen, and a free one.
const ROS: [u8; 3] = [0, 205, 254];

const CUT: &str = " The margin outside the outer wall is left out.";
const FILLED: &str = " All outside the outer wall is filled in.";
const OPEN: &str = " No outer wall was found, so a path may go round the outside.";

fn grid([columns, rows]: [u32; 2], cells: Vec<u8>) -> Outcome<Grid> {
    Grid::new(columns, rows, cells, Movement::Eight).map_err(|error| error.to_string())
}

/// If the part of a grid in `area` has two doorways: the cells with all outside it filled in, and those.
fn framed(whole: &Grid, [left, top, width, height]: [u32; 4]) -> Option<(Vec<u8>, [NodeId; 2])> {
    let inside =
        || (0..width * height).map(|index| whole.node(left + index % width, top + index / width));
    let part =
        grid([width, height], inside().map(|node| whole.cells()[node as usize]).collect()).ok()?;
    let doors = doorways(&part)?.map(|door| whole.node(left + door % width, top + door / width));
    let mut cells = vec![WALL; whole.cells().len()];
    inside().zip(part.cells()).for_each(|(node, &cell)| cells[node as usize] = cell);
    Some((cells, doors))
}

/// The marks are the ends where there are any, and else the doors. `marks` are in cells.
fn ends(
    grid: &Grid,
    doors: Option<[NodeId; 2]>,
    marks: [Option<[i64; 2]>; 2],
) -> [Option<NodeId>; 2] {
    let distance = |node: NodeId, [x, y]: [i64; 2]| {
        let [own_x, own_y] = grid.point(node).map(i64::from);
        (own_x - x).pow(2) + (own_y - y).pow(2)
    };
    let mut ends = marks.map(|mark| {
        let free = (0..).zip(grid.cells()).filter(|(_, cell)| **cell != WALL);
        let mark = mark?;
        let nearest = free.map(|(node, _)| node).min_by_key(|&node| distance(node, mark))?;
        // A mark in the margin points at a door.
        let door =
            doors.and_then(|doors| doors.into_iter().min_by_key(|&door| distance(door, mark)));
        door.filter(|&door| {
            distance(nearest, mark) > 2 && distance(door, mark) <= 9 * distance(nearest, mark)
        })
        .or(Some(nearest))
    });
    for (end, door) in doors.into_iter().flatten().enumerate() {
        let other = ends[1 - end].map(|node| grid.point(node).map(i64::from));
        let farthest =
            other.and_then(|other| doors?.into_iter().max_by_key(|&door| distance(door, other)));
        ends[end] = ends[end].or(farthest).or(Some(door));
    }
    ends
}

pub(crate) fn read(source: Source, choices: &Choices, preview: &mut Preview) -> Outcome<Found> {
    let is_netpbm = source.head.starts_with('P');
    let colours = decode::decode(source)?;
    let mut picture = imageops::grayscale(&colours);
    let present = greys(&picture);
    let is_ros =
        present.contains(&ROS[1]) && (is_netpbm || present.iter().all(|grey| ROS.contains(grey)));
    if choices.is_inverted == Some(true) {
        imageops::invert(&mut picture);
    }
    let marks = marks::take(&colours, &mut picture);
    drop(colours);
    let is_ros = is_ros && present.len() <= 16;
    let threshold = choices
        .threshold
        .unwrap_or_else(|| if is_ros { ROS[1] + 1 } else { best_threshold(&picture) });
    let is_dim = 10 * picture.iter().filter(|&&grey| grey < threshold).count() > 7 * picture.len();

    let whole = [0, 0, picture.width(), picture.height()];
    let has_own_cells = is_ros || picture.width().max(picture.height()) <= PIXEL_ART;
    let (is_whole, outer) = (has_own_cells || choices.cell == Some(1), frame(&picture, threshold));
    let area @ [left, top, width, height] = if is_whole { whole } else { outer };
    picture = imageops::crop_imm(&picture, left, top, width, height).to_image();

    let ([wall, fitting], longest) = (measure(&picture, threshold), width.max(height));
    let cells = [longest.div_ceil(MAX_SIDE), (longest / 4).max(1)];
    let cell = choices
        .cell
        .unwrap_or(if has_own_cells { 1 } else { fitting }.max(cells[0]))
        .clamp(1, longest);
    preview.picture = Some(PicturePreview { threshold, cell, cells, area });
    preview.can_invert = true;
    let tiling = Tiling { picture: &picture, threshold, cell };
    let size = tiling.size();
    Grid::check_size(size[0].into(), size[1].into())
        .map_err(|error| format!("{error}; give a cell more pixels"))?;
    let plain = grid(size, tiling.cells(wall))?;

    let (doors, is_cut) = (doorways(&plain), area != whole);
    let filled = match () {
        _ if doors.is_some() || is_cut || is_ros => None,
        _ if is_whole => Some(outer)
            .filter(|&outer| outer != whole && cell == 1)
            .and_then(|outer| framed(&plain, outer)),
        _ => enclosure::enclosed(&plain),
    };
    let (grid, doors, margin) = match filled {
        Some((cells, doors)) => (grid(size, cells)?, Some(doors), FILLED),
        None if is_cut => (plain, doors, CUT),
        None if doors.is_none() && !is_whole && plain.cells()[0] != WALL => (plain, None, OPEN),
        None => (plain, doors, ""),
    };
    let in_cells = |[x, y]: [u32; 2]| {
        [(x, left), (y, top)]
            .map(|(at, from)| (i64::from(at) - i64::from(from)).div_euclid(cell.into()))
    };
    let ends = ends(&grid, doors, marks.map(|mark| mark.map(in_cells)));
    let map = Map::from(grid);
    let [start, goal] = map.complete_ends(ends);

    let walls = match choices.is_inverted {
        Some(true) => format!("Lighter than {} of 255 is a wall.", u8::MAX - threshold),
        _ => format!("Darker than {threshold} of 255 is a wall."),
    };
    let others = [
        (is_ros, "The grey that a robot has not seen is a wall too."),
        (marks[0].is_some(), "The green mark is the start."),
        (marks[1].is_some(), "The red mark is the goal."),
        (
            is_dim && !is_ros && choices.is_inverted.is_none(),
            "Most of the picture is dark. If its light lines are the walls, say so (--invert).",
        ),
    ];
    let mut notes = vec![format!("A cell is {cell} × {cell} pixels. {walls}{margin}")];
    notes.extend(others.iter().filter(|note| note.0).map(|note| note.1.to_owned()));
    Ok(Found::new(Opened { scene: Scene::between(map, start, goal), notes }, "a picture", ""))
}
