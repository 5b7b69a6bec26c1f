//! Where a graph's cards go. The closer they are, the larger their type is on a page or a slide.

use wayfront_view::{Sketch, SketchEdge};

use super::Medium;
use super::network::extent;
use crate::drawing::{Point, around};

/// The room between cards that no edge joins, and the least that an edge shows beside its cost.
const APART: f64 = 14.0;
const EDGE_SHOWN: f64 = 30.0;
const SIDES: std::ops::RangeInclusive<f64> = 420.0..=5000.0;
/// A graph that would be longer than this is drawn closer, with its tightest cards nudged apart.
const SNUG_SIDE: f64 = 800.0;
/// The same on a slide, where the type must be as large as it can be.
const SNUG_SLIDE_SIDE: f64 = 420.0;
const LONGEST_NUDGE: f64 = 45.0;
const ROUNDS: usize = 40;

/// Two nodes, and how far apart their middles must be along one axis or the other.
struct Need([usize; 2], Point);

/// `None` if that takes them too far from where the author put them.
fn nudged(places: &[Point], needs: &[Need]) -> Option<Vec<Point>> {
    let mut moved = places.to_vec();
    for _ in 0..ROUNDS {
        let mut is_settled = true;
        for &Need([a, b], room) in needs {
            let apart = [0, 1].map(|axis| moved[b][axis] - moved[a][axis]);
            let lack = [0, 1].map(|axis| room[axis] - apart[axis].abs());
            // Along the axis that already parts them most, so that a row stays a row.
            let axis = usize::from(lack[1] / room[1] < lack[0] / room[0]);
            if lack[axis] > 0.5 {
                let push = (lack[axis] / 2.0).copysign(apart[axis]);
                moved[a][axis] -= push;
                moved[b][axis] += push;
                is_settled = false;
            }
        }
        let is_near = |(old, new): (&Point, &Point)| {
            (old[0] - new[0]).abs().max((old[1] - new[1]).abs()) <= LONGEST_NUDGE
        };
        if !places.iter().zip(&moved).all(is_near) {
            return None;
        }
        if is_settled {
            return Some(moved);
        }
    }
    None
}

/// No cards touch, and every edge has room for its cost.
pub(super) fn cards(
    sketch: &Sketch,
    sizes: &[Point],
    cost_size: fn(&SketchEdge) -> Point,
    medium: Medium,
) -> Vec<[Point; 2]> {
    let need = |a: usize, b: usize, gap: Point| {
        Need([a, b], [0, 1].map(|axis| (sizes[a][axis] + sizes[b][axis]) / 2.0 + gap[axis]))
    };
    let pairs = (0..sizes.len()).flat_map(|a| (0..a).map(move |b| need(a, b, [APART; 2])));
    let joined = sketch.edges.iter().filter(|edge| edge.from != edge.to).map(|edge| {
        need(edge.from as usize, edge.to as usize, cost_size(edge).map(|side| side + EDGE_SHOWN))
    });
    let needs: Vec<Need> = pairs.chain(joined).collect();

    let scale_for = |&Need([a, b], room): &Need| {
        let along =
            |axis: usize| room[axis] / (sketch.nodes[a].at[axis] - sketch.nodes[b].at[axis]).abs();
        Some(along(0).min(along(1))).filter(|scale| scale.is_finite())
    };
    let [_, [width, height]] = extent(sketch.nodes.iter().map(|node| [node.at; 2]));
    let longest = Some(width.max(height)).filter(|&side| side > 1e-9).unwrap_or(1.0);
    let roomy = needs.iter().filter_map(scale_for).fold(SIDES.start() / longest, f64::max);
    let roomy = roomy.min(SIDES.end() / longest);

    let at = |scale: f64| -> Vec<Point> {
        sketch.nodes.iter().map(|node| node.at.map(|value| value * scale)).collect()
    };
    let snug = if medium.is_slide() { SNUG_SLIDE_SIDE } else { SNUG_SIDE };
    let places = std::iter::successors(Some(snug / longest), |scale| Some(1.1 * scale))
        .take_while(|&scale| scale < roomy)
        .find_map(|scale| nudged(&at(scale), &needs))
        .unwrap_or_else(|| at(roomy));
    places.into_iter().zip(sizes).map(|(at, &size)| around(at, size)).collect()
}
