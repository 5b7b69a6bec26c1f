//! The grid of a puzzle with dots. It shows one set of remaining dots at a time: the states that have just those left.

use wayfront_replay::Phase;
use wayfront_scene::dot_letter;
use wayfront_search::grid::WALL;
use wayfront_search::puzzle::{Dots, DotsState, Puzzle, PuzzleEstimate, States};
use wayfront_search::{NodeId, Status};

use crate::words::Explainer;
use crate::{Illustration, Tint};

/// The side of a cell in a node of the tree, in ems, and the widest and highest grid that is drawn there.
const SMALL_CELL: f32 = 0.62;
const MOST_SMALL: [u32; 2] = [12, 9];
/// On more cells, numbers could not be read.
const MOST_NUMBERED: usize = 1200;
const MAX_TRAIL: usize = 2000;

fn middle(dots: &Dots, cell: NodeId, side: f32) -> [f32; 2] {
    dots.grid().point(cell).map(|place| (place as f32 + 0.5) * side)
}

/// The free cells and the walls, where a cell has this side.
fn floor(dots: &Dots, side: f32) -> Illustration {
    let grid = dots.grid();
    let size = [grid.width(), grid.height()].map(|cells| cells as f32 * side);
    let mut picture = Illustration::new(size);
    picture.add(size.map(|length| length / 2.0), size).filled(Tint::Cell, 0.0);
    for (y, row) in grid.cells().chunks(grid.width() as usize).enumerate() {
        let mut x = 0.0;
        for run in row.chunk_by(|one, other| one == other) {
            let length = run.len() as f32 * side;
            if run[0] == WALL {
                // A little overlap leaves no seam between two rows.
                picture
                    .add([x + length / 2.0, (y as f32 + 0.5) * side], [length, 1.02 * side])
                    .filled(Tint::Wall, 0.0);
            }
            x += length;
        }
    }
    picture
}

pub(super) fn small(dots: &Dots, state: &DotsState) -> Option<Illustration> {
    (dots.grid().width() <= MOST_SMALL[0] && dots.grid().height() <= MOST_SMALL[1]).then_some(())?;
    let mut picture = floor(dots, SMALL_CELL);
    for dot in state.left() {
        picture.add(middle(dots, dots.dots()[dot], SMALL_CELL), [0.34; 2]).filled(Tint::Goal, 0.17);
    }
    picture.add(middle(dots, state.cell(), SMALL_CELL), [0.54; 2]).filled(Tint::Branch, 0.08);
    Some(picture)
}

/// The cells of a cheapest path from a cell to a dot.
fn way(dots: &Dots, from: NodeId, dot: usize) -> Vec<[f32; 2]> {
    let next = |&cell: &NodeId| {
        let (rest, mut found) = (dots.distance(cell, dot), None);
        _ = dots.moves(&DotsState::new(cell, []), |each| {
            let is_on_way = each.cost + dots.distance(each.to.cell(), dot) == rest;
            found = found.or(is_on_way.then_some(each.to.cell()));
        });
        found
    };
    // It runs beside the middle, where the path so far is drawn.
    std::iter::successors(Some(from), next)
        .map(|cell| middle(dots, cell, 1.0).map(|at| at + 0.3))
        .collect()
}

/// The paths whose costs make up h.
fn measured(dots: &Dots, state: &DotsState, estimate: PuzzleEstimate) -> Vec<Vec<[f32; 2]>> {
    let to = |dot| way(dots, state.cell(), dot);
    match estimate {
        PuzzleEstimate::FarthestDot => dots.farthest(state).map(to).into_iter().collect(),
        PuzzleEstimate::SpanningTree => {
            let edge = |([one, other], cost): ([usize; 2], _)| match dots
                .distance(dots.dots()[one], other)
                == cost
            {
                true => way(dots, dots.dots()[one], other),
                false => way(dots, dots.dots()[other], one),
            };
            dots.nearest(state)
                .map(to)
                .into_iter()
                .chain(dots.spanning_tree(state).into_iter().map(edge))
                .collect()
        }
        _ => Vec::new(),
    }
}

/// The grid before any search, with every dot. A cell has the side 1.
pub(super) fn question(dots: &Dots) -> Illustration {
    let mut picture = floor(dots, 1.0);
    add_lines(&mut picture, dots);
    add_dots(&mut picture, dots, &dots.start(), false);
    picture
}

fn add_lines(picture: &mut Illustration, dots: &Dots) {
    let [width, height] = picture.size;
    for x in 0..=dots.grid().width() {
        picture.line(vec![[x as f32, 0.0], [x as f32, height]], Tint::Line, 0.012);
    }
    for y in 0..=dots.grid().height() {
        picture.line(vec![[0.0, y as f32], [width, y as f32]], Tint::Line, 0.012);
    }
    for (cell, weight) in (0..).zip(dots.grid().cells()).filter(|&(_, &weight)| weight > 1) {
        let [x, y] = middle(dots, cell, 1.0);
        picture.add([x + 0.26, y - 0.32], [0.5; 2]).written(
            format!("×{weight}"),
            Tint::Swamp,
            0.26,
        );
    }
}

/// The start, the dots that are left and, as rings, those that are not.
fn add_dots(picture: &mut Illustration, dots: &Dots, state: &DotsState, has_numbers: bool) {
    let left: Vec<usize> = state.left().collect();
    for (dot, &cell) in dots.dots().iter().enumerate() {
        let ([x, y], letter) = (middle(dots, cell, 1.0), dot_letter(dots, dot));
        if left.binary_search(&dot).is_err() {
            picture.add([x - 0.33, y - 0.33], [0.2; 2]).edged(Tint::Goal, 0.04).round = 0.1;
            continue;
        }
        let side = if letter.is_some() { 0.6 } else { 0.36 };
        let piece = picture.add([x, y], [side; 2]).filled(Tint::Goal, side / 2.0);
        piece.written(letter.map(String::from).unwrap_or_default(), Tint::Cell, 0.4);
    }
    let [x, y] = middle(dots, dots.start().cell(), 1.0);
    let (at, side) = if has_numbers { ([x - 0.3, y + 0.3], 0.36) } else { ([x, y], 0.66) };
    picture.add(at, [side; 2]).filled(Tint::Ink, side / 2.0).written("S", Tint::Cell, 0.62 * side);
}

/// The states that have the same dots left as `shown`, the path to it, and what its h measures.
pub(super) fn layer(
    explainer: &Explainer,
    states: &States<Dots>,
    shown: NodeId,
    estimate: PuzzleEstimate,
) -> Illustration {
    let (dots, state, past) = (states.puzzle(), states.state(shown), explainer.past);
    let cells = 0..dots.grid().cells().len() as NodeId;
    let reached =
        |cell| past.state(states.known_id(&state.at(cell))?).map(|numbers| (cell, numbers));
    let reached: Vec<_> = cells.filter_map(reached).collect();
    let mut picture = floor(dots, 1.0);
    for (cell, numbers) in &reached {
        let piece = picture.add(middle(dots, *cell, 1.0), [0.94; 2]);
        match past.phase(numbers.node) {
            Phase::Open => piece.filled(Tint::Open, 0.1).edged(Tint::OpenEdge, 0.05),
            _ => piece.filled(Tint::ClosedNear, 0.1),
        };
        piece.node = Some(numbers.node);
    }
    add_lines(&mut picture, dots);

    let path = past.recording().path().filter(|_| explainer.status == Status::Found);
    let (nodes, tint): (Vec<NodeId>, _) = match path {
        Some(path) => (path.nodes.iter().copied().take(MAX_TRAIL).collect(), Tint::Route),
        None => (past.way_back(shown).take(MAX_TRAIL).collect(), Tint::ClosedFar),
    };
    picture.line(
        nodes.iter().map(|&node| middle(dots, states.state(node).cell(), 1.0)).collect(),
        tint,
        0.16,
    );
    for points in measured(dots, &state, estimate) {
        picture.line(points, Tint::H, 0.06);
    }
    let has_numbers = dots.grid().cells().len() <= MOST_NUMBERED;
    for (cell, numbers) in reached.iter().filter(|_| has_numbers) {
        let number = explainer
            .priority(numbers)
            .map_or_else(|| explainer.row(numbers.node).g, |span| span.text().to_owned());
        picture.add(middle(dots, *cell, 1.0), [0.86; 2]).written(number, Tint::Ink, 0.42);
    }
    picture.add(middle(dots, state.cell(), 1.0), [0.94; 2]).edged(Tint::Ink, 0.08).keyed(0).round =
        0.1;
    add_dots(
        &mut picture,
        dots,
        &state,
        reached.iter().any(|(cell, _)| *cell == dots.start().cell()),
    );
    picture
}
