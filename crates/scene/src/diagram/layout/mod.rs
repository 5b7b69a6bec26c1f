//! Places for the nodes that have none.
//!
//! Distances in the picture are made to follow the number of edges between nodes. A small graph
//! is laid out many times from different beginnings, and the clearest picture wins.

mod clutter;
mod stress;
mod tree;

use wayfront_search::NodeId;
use wayfront_search::graph::{Graph, Place, distance};

use super::Diagram;
use crate::random::Random;
use clutter::{clutter, untangle};
use stress::Stress;

/// The length of an edge in a picture that has no given places to go by.
const EDGE: f64 = 100.0;
/// Width to height, as on a slide.
const SHAPE: f64 = 1.5;
/// Past this many edges or nodes, judging a picture takes longer than it is worth.
const MAX_JUDGED: usize = 120;
const ATTEMPTS: usize = 12;

type Link = [usize; 2];

pub(super) fn places(diagram: &Diagram) -> Vec<Place> {
    let given: Vec<Option<Place>> = diagram.nodes.iter().map(|node| node.at).collect();
    if diagram.is_placed() {
        return given.into_iter().flatten().collect();
    }
    let two_way = diagram.edges.iter().map(|&edge| super::Edge { is_one_way: false, ..edge });
    let graph = Graph::new(given.len(), 1, two_way);
    if let Some(places) =
        given.iter().all(Option::is_none).then(|| tree::top_down(diagram, &graph)).flatten()
    {
        return places;
    }
    let onward = |from: NodeId| {
        graph
            .successors(from)
            .filter(move |&(to, _)| to > from)
            .map(move |(to, _)| [from as usize, to as usize])
    };
    let links: Vec<Link> = (0..given.len() as NodeId).flat_map(onward).collect();

    // The work is done in units of one edge.
    let unit = given_length(&given, &links).unwrap_or(EDGE);
    let pinned: Vec<Option<Place>> =
        given.iter().map(|at| at.map(|at| at.map(|value| value / unit))).collect();
    let mut stress = Stress::new(&graph, &links);
    let mut random = Random::new(1);
    let mut attempt = || {
        let mut places = stress.minimise(&pinned, &mut random);
        if pinned.iter().all(Option::is_none) {
            face_forward(&mut places, diagram.default_ends());
        }
        places
    };
    let mut places = attempt();
    if links.len().max(given.len()) <= MAX_JUDGED {
        let others = std::iter::repeat_with(attempt).take(ATTEMPTS);
        let judged = others.map(|places| (clutter(&places, &links), places));
        places = judged.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(places, |(_, best)| best);
        untangle(&mut places, &links, &pinned, &mut random);
    }
    let scale = |at: Place| at.map(|value| value * unit);
    given.into_iter().zip(places).map(|(given, found)| given.unwrap_or(scale(found))).collect()
}

/// The mean length of the edges that are placed already, or else the gap between two nodes.
fn given_length(given: &[Option<Place>], links: &[Link]) -> Option<f64> {
    let lengths: Vec<f64> =
        links.iter().filter_map(|&[a, b]| Some(distance(given[a]?, given[b]?))).collect();
    let mut placed = given.iter().flatten();
    let gap = placed.next().zip(placed.next()).map(|(&a, &b)| distance(a, b));
    let mean = lengths.iter().sum::<f64>() / lengths.len() as f64;
    [Some(mean), gap].into_iter().flatten().find(|&length| length > 1e-9)
}

fn size(places: impl Iterator<Item = Place>) -> Place {
    let (mut low, mut high) = ([f64::INFINITY; 2], [f64::NEG_INFINITY; 2]);
    for at in places {
        for axis in 0..2 {
            (low[axis], high[axis]) = (low[axis].min(at[axis]), high[axis].max(at[axis]));
        }
    }
    [high[0] - low[0], high[1] - low[1]]
}

/// Turns the picture to fit a slide and to read from left to right, with A above B.
fn face_forward(places: &mut [Place], [start, goal]: [NodeId; 2]) {
    let turned = |[x, y]: Place, [cos, sin]: Place| [x * cos + y * sin, y * cos - x * sin];
    let (from, to) = (places[start as usize], places[goal as usize]);
    let heading = |[x, y]: Place| [x, y].map(|part| part / distance([0.0; 2], [x, y]));
    let ahead = if from == to { [1.0, 0.0] } else { heading([to[0] - from[0], to[1] - from[1]]) };
    let merit = |turn: Place| {
        let [width, height] = size(places.iter().map(|&at| turned(at, turn)));
        (1.0 + turned(ahead, turn)[0]) / (width / SHAPE).max(height).max(1.0)
    };
    let turns = (-6..=6).map(|slant| turned(ahead, heading([4.0, slant.into()])));
    let turn = turns
        .map(|turn| (merit(turn), turn))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(ahead, |best| best.1);
    places.iter_mut().for_each(|at| *at = turned(*at, turn));

    let middle = (places.len() - 1) as f64 / 2.0;
    let trend: f64 =
        places.iter().enumerate().map(|(node, at)| (node as f64 - middle) * at[1]).sum();
    let [width, height] = size(places.iter().copied());
    let stretch = (SHAPE * height / width.max(1e-9)).clamp(1.0, SHAPE);
    places.iter_mut().for_each(|at| *at = [at[0] * stretch, at[1] * 1f64.copysign(trend)]);
}
