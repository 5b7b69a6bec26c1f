//! A cost stands on its edge if that is long enough, or else beside it, at the first free place.

use wayfront_search::graph::{Place, distance};

use super::geometry::{Rect, aside, between, span};

/// Where along its edge a cost may stand, best first.
const STOPS: [f64; 7] = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
/// How far from its edge it may stand, where 1 just clears the line.
const ON_LONG_EDGES: &[f64] = &[0.0, 1.0, -1.0, 2.8, -2.8];
const ON_SHORT_EDGES: &[f64] = &[1.0, -1.0, 0.0, 1.6, -1.6, 2.8, -2.8];
/// The harm of covering a box. Another line does 1 to a cost on its edge, and 2 to a cost beside its edge.
const COVERING: usize = 6;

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
    let mut places = vec![None; lines.len()];
    // The short edges have the fewest good places, so they choose first.
    for turn in 0..2 * lines.len() {
        let index = turn % lines.len();
        let (line, size) = (&lines[index], sizes[index]);
        let [first, .., last] = line[..] else { continue };
        // A bowed edge has room for its cost sooner, and the ends of a loop are always close.
        let reach = distance(first, last).max(2.0 * distance(first, line[(line.len() - 1) / 2]));
        let is_long = reach > size[0] * if line.len() > 2 { 2.0 } else { 3.0 };
        if (is_long && is_needed) != (turn >= lines.len()) {
            continue;
        }
        let sides = if is_long { ON_LONG_EDGES } else { ON_SHORT_EDGES };
        let (mut best, mut least) = (None, if is_needed { usize::MAX } else { 1 });
        for choice in 0..STOPS.len() * if is_needed { sides.len() } else { 1 } {
            let side = sides[choice / STOPS.len()];
            let tried = candidate(line, size, STOPS[choice % STOPS.len()], side);
            let padded = Rect::new(tried.centre, [size[0], size[1] + 3.0]);
            let mut harm = COVERING * taken.iter().filter(|other| other.overlaps(padded)).count();
            if harm < least {
                let others = lines.iter().enumerate().filter(|&(other, _)| other != index);
                // A cost seems to belong to any line that is nearer than its own.
                let near = Rect::new(tried.centre, size.map(|it| it * side.abs().max(1.0)));
                let rivals = others.filter(|(_, line)| near.is_crossed_by(line)).count();
                harm += rivals * (1 + usize::from(side != 0.0));
            }
            if harm < least {
                (best, least) = (Some(tried), harm);
            }
            if least == 0 {
                break;
            }
        }
        taken.extend(best);
        places[index] = best;
    }
    places
}
