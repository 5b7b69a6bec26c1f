//! The picture of one state. Its lengths are in ems of the tree's writing.

use wayfront_scene::{OwnProblem, OwnState, PuzzleMap, Scenery};
use wayfront_search::NodeId;
use wayfront_search::puzzle::{PuzzleEstimate, TileBoard, Tiles};

use crate::{Illustration, Tint};

/// The side of a tile, with the gap around it.
const TILE: f32 = 1.5;
/// A longer street is drawn as one bar.
const MOST_BLOCKS: u32 = 16;

/// What a node of the tree shows. `None` if that is only the state's name.
pub(crate) fn small(puzzle: &PuzzleMap, node: NodeId) -> Option<Illustration> {
    match puzzle {
        PuzzleMap::Tiles(states) => {
            Some(board(states.puzzle(), states.state(node), PuzzleEstimate::Zero))
        }
        PuzzleMap::Dots(states) => super::dots_map::small(states.puzzle(), &states.state(node)),
        PuzzleMap::Own(states) => Some(own(states.puzzle(), &states.state(node))),
        _ => None,
    }
}

/// The tiles that `estimate` counts are marked, with what each adds to h.
pub(super) fn board(tiles: &Tiles, board: TileBoard, estimate: PuzzleEstimate) -> Illustration {
    let [width, height] = tiles.size();
    let mut picture = Illustration::new([width, height].map(|side| side as f32 * TILE));
    let costs = tiles.costs(estimate, board);
    let mut cells: Vec<usize> = (0..width * height).filter(|&cell| board.tile(cell) != 0).collect();
    // The page keeps its elements in this order, and so can slide them.
    cells.sort_by_key(|&cell| board.tile(cell));
    for cell in cells {
        let (tile, cost) = (usize::from(board.tile(cell)), costs[cell]);
        let [x, y] = [cell % width, cell / width].map(|place| (place as f32 + 0.5) * TILE);
        let ground = if cost.moves + cost.detour > 0 { Tint::Counted } else { Tint::Cell };
        let (edge, thickness) = if cost.detour > 0 { (Tint::H, 0.08) } else { (Tint::Line, 0.03) };
        let has_notes =
            matches!(estimate, PuzzleEstimate::Manhattan | PuzzleEstimate::LinearConflict);
        let piece = picture.add([x, y], [TILE - 0.1; 2]).filled(ground, 0.2).edged(edge, thickness);
        let size = if has_notes {
            0.72
        } else if width * height > 10 {
            0.86
        } else {
            1.0
        };
        piece.written(tile, Tint::Ink, size).keyed(tile);
        let note = match (cost.moves, cost.detour) {
            (0, 0) => String::new(),
            (moves, 0) => moves.to_string(),
            (moves, detour) => format!("{moves}+{detour}"),
        };
        if has_notes {
            let across = 0.58 - 0.12 * note.len() as f32;
            picture
                .add([x + across, y + 0.47], [TILE; 2])
                .written(note, Tint::H, 0.38)
                .keyed(16 + tile);
        }
    }
    picture
}

pub(super) fn own(problem: &OwnProblem, state: &OwnState) -> Illustration {
    match problem.scenery() {
        Some(Scenery::Jugs(sizes)) => jugs(sizes, state),
        Some(&Scenery::River(counts)) => river(counts, state),
        Some(&Scenery::Street(blocks)) => street(blocks, state[0]),
        _ => numbers(problem, state),
    }
}

/// In two columns, if they are many.
fn numbers(problem: &OwnProblem, state: &OwnState) -> Illustration {
    let lines = problem.spelled(state);
    let rows = if lines.len() > 4 { lines.len().div_ceil(2) } else { lines.len() };
    let longest = problem.names().iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let width = 0.6 * longest as f32 + 3.6;
    let mut picture =
        Illustration::new([width * lines.len().div_ceil(rows) as f32, 1.2 * rows as f32]);
    for (index, line) in lines.iter().enumerate() {
        let at = [((index / rows) as f32 + 0.5) * width, ((index % rows) as f32 + 0.5) * 1.2];
        picture.add(at, [width, 1.2]).written(line, Tint::Ink, 1.0);
    }
    picture
}

fn jugs(sizes: &[u32], state: &OwnState) -> Illustration {
    const TALLEST: f32 = 2.6;
    let largest = sizes.iter().copied().max().unwrap_or(1) as f32;
    let mut picture = Illustration::new([1.9 * sizes.len() as f32, TALLEST + 1.4]);
    for (index, (&size, &amount)) in sizes.iter().zip(state).enumerate() {
        let (x, foot) = (1.9 * (index as f32 + 0.5), TALLEST + 0.1);
        let [jug, water] =
            [size as f32, (amount as f32).clamp(0.0, size as f32)].map(|it| TALLEST * it / largest);
        picture.add([x, foot - jug / 2.0], [1.4, jug]).filled(Tint::Cell, 0.0);
        picture.add([x, foot - water / 2.0], [1.4, water]).filled(Tint::Branch, 0.0).keyed(index);
        let [left, right] = [x - 0.7, x + 0.7];
        picture.line(
            vec![[left, foot - jug], [left, foot], [right, foot], [right, foot - jug]],
            Tint::Ink,
            0.09,
        );
        picture.add([x, foot + 0.75], [1.8, 1.2]).written(amount, Tint::Ink, 1.0);
    }
    picture
}

/// The first bank is on the left. Missionaries are round, and cannibals square.
fn river(counts: [u32; 2], state: &OwnState) -> Illustration {
    const PERSON: f32 = 1.1;
    const RIVER: f32 = 1.7;
    let bank = PERSON * counts[0].max(counts[1]) as f32;
    let (width, height) = (4.0 * PERSON + RIVER + 0.2, bank.max(2.0));
    let mut picture = Illustration::new([width, height + 1.3]);
    let name = format!("({}, {}, {})", state[0], state[1], state[2]);
    picture.add([width / 2.0, height + 0.75], [width, 1.2]).written(name, Tint::Ink, 1.0);
    picture.add([width / 2.0, height / 2.0], [RIVER, height]).filled(Tint::Branch, 0.1);
    let boat = width / 2.0 + if state[2] == 1 { -0.42 } else { 0.42 };
    picture
        .add([boat, height / 2.0], [0.7, 1.5])
        .filled(Tint::Swamp, 0.35)
        .edged(Tint::Ink, 0.06)
        .keyed(99);
    for (kind, (letter, tint, round)) in
        [("M", Tint::Ink, 0.5), ("C", Tint::Goal, 0.15)].into_iter().enumerate()
    {
        for person in 0..counts[kind] as usize {
            let from_edge = (kind as f32 + 0.5) * PERSON;
            let x = if (person as i32) < state[kind] {
                from_edge
            } else {
                width - 2.0 * PERSON + from_edge
            };
            let piece = picture.add([x, (person as f32 + 0.5) * PERSON], [PERSON - 0.1; 2]);
            piece.filled(tint, round).written(letter, Tint::Cell, 0.68).keyed(10 * kind + person);
        }
    }
    picture
}

fn street(blocks: u32, place: i32) -> Illustration {
    const LENGTH: f32 = 4.4;
    let x = |block: f32| {
        0.35 + LENGTH * (block - 1.0).clamp(0.0, blocks as f32 - 1.0)
            / (blocks as f32 - 1.0).max(1.0)
    };
    let mut picture = Illustration::new([LENGTH + 0.7, 2.2]);
    picture.line(vec![[x(1.0), 1.7], [x(blocks as f32), 1.7]], Tint::Muted, 0.08);
    for block in
        (1..=blocks).filter(|&block| blocks <= MOST_BLOCKS || block == 1 || block == blocks)
    {
        picture.add([x(block as f32), 1.7], [0.09, 0.45]).filled(Tint::Muted, 0.0);
    }
    picture.add([x(place as f32), 1.7], [0.65; 2]).filled(Tint::Goal, 0.33).keyed(0);
    picture.add([0.35 + LENGTH / 2.0, 0.65], [LENGTH, 1.2]).written(place, Tint::Ink, 1.15);
    picture
}
