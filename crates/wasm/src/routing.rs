//! Edges and costs for the page, which calls these on its own thread while it draws.
//!
//! A box is its x, y, width and height. A line is its count of points, and then each x and y.

use wasm_bindgen::prelude::*;
use wayfront_search::graph::Place;
use wayfront_view::routing::{self, EdgeEnds, Rect};

fn boxes(numbers: &[f64]) -> Vec<Rect> {
    numbers
        .as_chunks()
        .0
        .iter()
        .map(|&[x, y, width, height]| Rect::new([x, y], [width, height]))
        .collect()
}

fn lines(mut numbers: &[f64]) -> Vec<Vec<Place>> {
    let mut lines = Vec::new();
    while let [count, rest @ ..] = numbers {
        let (points, rest) = rest.split_at(2 * *count as usize);
        lines.push(points.as_chunks().0.to_vec());
        numbers = rest;
    }
    lines
}

/// The line of each edge. `ends` has two indices into `nodes` for each, and `given` a line, which may be empty.
#[wasm_bindgen(js_name = edgeLines)]
pub fn edge_lines(
    nodes: &[f64],
    ends: &[f64],
    given: &[f64],
    em: f64,
    are_solid: bool,
) -> Vec<f64> {
    let edge = |(ends, given): (&Place, _)| EdgeEnds::new(ends.map(|end| end as usize), given);
    let edges: Vec<EdgeEnds> = ends.as_chunks().0.iter().zip(lines(given)).map(edge).collect();
    let mut numbers = Vec::new();
    for line in routing::edge_lines(&boxes(nodes), &edges, em, are_solid) {
        numbers.push(line.len() as f64);
        numbers.extend_from_slice(line.as_flattened());
    }
    numbers
}

/// The x and y of the cost of each line, or NaN for one that is left out.
#[wasm_bindgen(js_name = placeCosts)]
pub fn place_costs(edges: &[f64], sizes: &[f64], taken: &[f64], is_needed: bool) -> Vec<f64> {
    let costs = routing::place_costs(&lines(edges), sizes.as_chunks().0, boxes(taken), is_needed);
    costs.iter().flat_map(|cost| cost.map_or([f64::NAN; 2], |cost| cost.centre)).collect()
}
