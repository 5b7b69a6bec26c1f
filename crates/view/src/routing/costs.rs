//! A cost stands on its edge if that is long enough, or else beside it, at the first free place.

use wayfront_search::graph::{Place, distance};

use super::geometry::{Rect, aside, between, span};

/// Where along its edge a cost may stand, best first.
const STOPS: [f64; 7] = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
/// How far from its edge it may stand, where 1 just clears the line.
const ON_LONG_EDGES: &[f64] = &[0.0, 1.0, -1.0, 2.8, -2.8];
const ON_SHORT_EDGES: &[f64] = &[1.0, -1.0, 0.0, 1.6, -1.6, 2.8, -2.8];
/// Covering a box is this many times as bad as crossing a line.
const COVERING: usize = 3;

fn candidate(line: &[Place], size @ [width, height]: Place, stop: f64, side: f64) -> Rect {
    let along = stop * (line.len() - 1) as f64;
    let piece @ [from, to] = [line[along as usize], line[along as usize + 1]];
    let shadow = width * (to[1] - from[1]).abs() + height * (to[0] - from[0]).abs();
    let clearance = shadow / (2.0 * span(from, to)) + 0.24 * height;
    Rect::new(aside(between(from, to, along.fract()), piece, side * clearance), size)
}

/// The box of the cost of each of `lines`, given their `sizes` and the boxes that are `taken`.
/// Unless every cost `is_needed`, one that finds no free place by its edge is left out.
pub fn place_costs(
    lines: &[Vec<Place>],
    sizes: &[Place],
    mut taken: Vec<Rect>,
    is_needed: bool,
) -> Vec<Option<Rect>> {
    let place = |(index, (line, &size)): (usize, (&Vec<Place>, &Place))| {
        let [first, .., last] = line[..] else { return None };
        let is_long = distance(first, last) > 3.0 * size[0] || line.len() > 2;
        let sides = if is_long { ON_LONG_EDGES } else { ON_SHORT_EDGES };
        let (mut best, mut least) = (None, if is_needed { usize::MAX } else { 1 });
        for choice in 0..STOPS.len() * if is_needed { sides.len() } else { 1 } {
            let tried =
                candidate(line, size, STOPS[choice % STOPS.len()], sides[choice / STOPS.len()]);
            let padded = Rect::new(tried.centre, [size[0], size[1] + 3.0]);
            let mut harm = COVERING * taken.iter().filter(|other| other.overlaps(padded)).count();
            if harm < least {
                let others = lines.iter().enumerate().filter(|&(other, _)| other != index);
                harm += others.filter(|(_, line)| tried.is_crossed_by(line)).count();
            }
            if harm < least {
                (best, least) = (Some(tried), harm);
            }
            if least == 0 {
                break;
            }
        }
        taken.extend(best);
        best
    };
    lines.iter().zip(sizes).enumerate().map(place).collect()
}
