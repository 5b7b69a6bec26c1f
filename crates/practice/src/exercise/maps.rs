//! Random maps that are easy to read: whole numbers, and no edge that crosses another.

use wayfront_scene::{Draft, Random, Scene};
use wayfront_search::graph::{Edge, Graph, GraphEstimate, GraphSpace};
use wayfront_search::grid::{Grid, Movement, WALL};
use wayfront_search::{Flood, NodeId, Numbers, Problem, Repeats};

use super::{Exercise, Shape, Want};

/// S and G are the ends, and I and O look like digits.
const LETTERS: &str = "ABCDEFHJKLMNPQRTUVW";
/// A draft's costs are in millionths.
const ONE: u64 = 1_000_000;
const COLUMN: f64 = 150.0;
const ROW: f64 = 120.0;

pub(super) fn draw(exercise: &Exercise, search: &Scene, random: &mut Random) -> Option<Scene> {
    match exercise.shape {
        Shape::Graph => graph(exercise, search, random).ok(),
        Shape::Grid => grid(exercise.steps as usize, random).map(|mut scene| {
            scene.map.set_movement(if exercise.has_diagonals {
                Movement::Eight
            } else {
                Movement::Four
            });
            scene
        }),
    }
}

/// The nodes between the ends, in columns of two to four, numbered from 1.
fn columns(count: usize) -> Vec<Vec<usize>> {
    let number = count.div_ceil(if count > 12 { 4 } else { 3 });
    let mut heights = vec![count / number; number];
    let first_tall = (number - count % number) / 2;
    heights[first_tall..][..count % number].iter_mut().for_each(|height| *height += 1);
    let mut nodes = 0..;
    [&[1], &heights[..], &[1]]
        .concat()
        .iter()
        .map(|&height| nodes.by_ref().take(height).collect())
        .collect()
}

/// Zips each column to the next from the top down, so that no two edges cross.
fn links(columns: &[Vec<usize>], random: &mut Random) -> Vec<[usize; 2]> {
    let mut links = Vec::new();
    for pair in columns.windows(2) {
        let (left, right) = (&pair[0], &pair[1]);
        let [mut one, mut other] = [0, 0];
        loop {
            links.push([left[one], right[other]]);
            // In half rows from the middle. Steep edges would crowd the cards.
            let slope = (2 * one + right.len()) as isize - (2 * other + left.len()) as isize;
            let moves = match (one + 1 < left.len(), other + 1 < right.len()) {
                (false, false) => break,
                (true, true) if slope == 0 => [[1, 1], [1, 0], [0, 1]][random.below(3)],
                (true, true) if slope.abs() == 1 && random.below(3) == 0 => [1, 1],
                (true, true) => [usize::from(slope < 0), usize::from(slope > 0)],
                (has_left, has_right) => [usize::from(has_left), usize::from(has_right)],
            };
            [one, other] = [one + moves[0], other + moves[1]];
        }
        links.extend(
            right.windows(2).map(|pair| [pair[0], pair[1]]).filter(|_| random.below(2) == 0),
        );
    }
    links
}

/// Each node's cost to the last one.
fn remaining(count: usize, links: &[[usize; 2]], costs: &[u64]) -> Vec<u64> {
    let edges = links.iter().zip(costs).map(|(&link, &cost)| edge(link, cost));
    let space =
        GraphSpace { graph: Graph::new(count, 1, edges).into(), estimate: GraphEstimate::Zero };
    let goal = count as NodeId - 1;
    let mut flood = Flood::to_goal(Problem { space, start: 0, goal });
    flood.run(u32::MAX);
    (0..=goal).map(|node| flood.cost(node).unwrap_or(0)).collect()
}

fn edge([from, to]: [usize; 2], cost: u64) -> Edge {
    Edge { from: from as NodeId, to: to as NodeId, cost, is_one_way: false }
}

/// True costs over cheapened edges are consistent. Lowering each by up to `unevenness` per cent leaves them admissible.
fn estimates(
    count: usize,
    links: &[[usize; 2]],
    costs: &[u64],
    unevenness: u64,
    random: &mut Random,
) -> Vec<u64> {
    let share = if unevenness > 0 { 25 } else { 50 + random.below(45) as u64 };
    let mut lowered =
        |value: u64, share: u64| value - random.below((value * share / 100 + 1) as usize) as u64;
    let cheapened: Vec<u64> = costs.iter().map(|&cost| lowered(cost, share)).collect();
    let even = remaining(count, links, &cheapened).into_iter();
    even.map(|h| lowered(h, unevenness)).collect()
}

fn graph(exercise: &Exercise, search: &Scene, random: &mut Random) -> Result<Scene, String> {
    let algorithm = search.algorithm;
    let columns = columns(exercise.steps as usize - 1 + random.below(4));
    let (count, links) = (columns.iter().map(Vec::len).sum(), links(&columns, random));
    let costs: Vec<u64> = links.iter().map(|_| 1 + random.below(9) as u64).collect();
    let has_h = algorithm.numbers.has_estimate() || exercise.wants(Want::GreedyFails);
    let unevenness = match algorithm.numbers {
        // With a good h, greedy would hardly ever take a wrong turn.
        Numbers::Estimate => 60 + 3 * u64::from(exercise.steps).min(13),
        _ if exercise.wants(Want::Inconsistent) || exercise.wants(Want::Reopening) => 70,
        _ => 0,
    };
    let table = has_h.then(|| estimates(count, &links, &costs, unevenness, random));

    let (mut draft, mut letters) = (Draft::default(), LETTERS[..count - 2].to_owned());
    for (x, column) in columns.iter().enumerate() {
        for (y, &index) in column.iter().enumerate() {
            let letter = match index {
                0 => 'S',
                _ if index == count - 1 => 'G',
                _ => letters.remove(random.below(letters.len())),
            };
            let node = draft.node(&letter.to_string())?;
            draft.place(
                node,
                [x as f64 * COLUMN, (y as f64 - (column.len() - 1) as f64 / 2.0) * ROW],
            )?;
            table.iter().try_for_each(|table| draft.estimate(node, table[index] * ONE))?;
        }
    }
    // With no check for cycles, a search could go back and forth along an edge for ever.
    let is_one_way = search.in_force().repeats == Repeats::None;
    let mut edges: Vec<Edge> = links
        .iter()
        .zip(costs)
        .map(|(&link, cost)| Edge { is_one_way, ..edge(link, cost * ONE) })
        .collect();
    // A depth-first search backs up only from a dead end, so some nodes have all their edges turned inwards.
    let is_depth_first = matches!(algorithm.id, "dfs" | "hill-climbing" | "depth-limited");
    if is_one_way && is_depth_first {
        let is_dead_end: Vec<bool> =
            (0..count).map(|node| node > 0 && random.below(3) == 0).collect();
        for edge in &mut edges {
            if is_dead_end[edge.from as usize] && !is_dead_end[edge.to as usize] {
                (edge.from, edge.to) = (edge.to, edge.from);
            }
        }
    }
    // A sheet shows no list of edges, so under a course they are listed in name order.
    if !exercise.rules.is_empty() {
        let name = |node: NodeId| &draft.nodes()[node as usize].name;
        edges.sort_by_key(|edge| {
            [name(edge.from).min(name(edge.to)), name(edge.from).max(name(edge.to))]
        });
    }
    edges.into_iter().try_for_each(|edge| draft.join(edge))?;
    Ok(Scene::new(draft.finish()?))
}

fn grid(steps: usize, random: &mut Random) -> Option<Scene> {
    let [width, height] = if steps < 10 { [5, 4] } else { [6, 5] };
    let mut cell = || match random.below(10) {
        0 | 1 => WALL,
        2..=4 => 2 + random.below(4) as u8,
        _ => 1,
    };
    let mut cells: Vec<u8> = (0..width * height).map(|_| cell()).collect();
    let [start, goal] = [(); 2].map(|()| random.below(cells.len()));
    [cells[start], cells[goal]] = [1, 1];
    let apart = (start % width).abs_diff(goal % width) + (start / width).abs_diff(goal / width);
    (apart >= 2 + steps / 4).then_some(())?;
    let grid = Grid::new(width as u32, height as u32, cells, Movement::Four).ok()?;
    let scene = Scene::between(grid, start as NodeId, goal as NodeId);
    // A sealed pocket would only distract.
    let mut flood = Flood::from_start(scene.problem());
    flood.run(u32::MAX);
    let mut cells = (0..).zip(scene.map.grid()?.cells());
    cells.all(|(node, &value)| value == WALL || flood.cost(node).is_some()).then_some(())?;
    Some(scene)
}
