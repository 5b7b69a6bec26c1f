//! Edges between the same two nodes bow apart, and an edge bows round a node that is in its way.

use wayfront_search::graph::Place;

use super::geometry::{Rect, aside, between, curve, span};

/// How far an edge may bow to pass a node, in ems, best first.
const BOWS: [f64; 5] = [0.0, 2.5, -2.5, 5.0, -5.0];
/// The gap between parallel edges, in ems.
const PARALLEL: f64 = 3.0;
const SIDES: [Place; 4] = [[0.0, -1.0], [0.0, 1.0], [1.0, 0.0], [-1.0, 0.0]];

/// An edge to be drawn.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EdgeEnds {
    /// The indices of its two nodes' boxes.
    pub ends: [usize; 2],
    /// The line of a real street, or nothing.
    pub given: Vec<Place>,
}

impl EdgeEnds {
    /// An edge whose line is `given`, unless that is empty.
    pub fn new(ends: [usize; 2], given: Vec<Place>) -> Self {
        Self { ends, given }
    }

    /// Its far end, if `node` is the other.
    fn beyond(&self, node: usize) -> Option<usize> {
        (0..2).find(|&end| self.ends[end] == node).map(|end| self.ends[1 - end])
    }
}

/// The `nth` loop of a node, on the side that faces away from its neighbours.
fn self_loop(nodes: &[Rect], edges: &[EdgeEnds], node: usize, nth: f64, em: f64) -> Vec<Place> {
    let Rect { centre: centre @ [x, y], size } = nodes[node];
    let crowding = |[across, down]: Place| {
        let others = edges.iter().filter_map(|edge| edge.beyond(node)).filter(|&far| far != node);
        let facing = |at: Place| ((at[0] - x) * across + (at[1] - y) * down) / span(centre, at);
        others.map(|far| facing(nodes[far].centre)).fold(-1.0, f64::max)
    };
    let freer = |best, side| if crowding(side) < crowding(best) { side } else { best };
    let [across, down] = SIDES.into_iter().fold(SIDES[0], freer);
    let rim = [x + across * size[0] / 2.0, y + down * size[1] / 2.0];
    let at = |out: f64, by: f64| {
        [rim[0] + (across * out + down * by) * em, rim[1] + (down * out + across * by) * em]
    };
    let rise = 2.8 + 2.0 * nth;
    curve([at(0.0, -0.6), at(rise, -1.2 - rise / 3.0), at(rise, 1.2 + rise / 3.0), at(0.0, 0.6)])
}

fn bowed(ends @ [from, to]: [Place; 2], by: f64) -> Vec<Place> {
    let control = |share| aside(between(from, to, share), ends, by);
    if by == 0.0 { ends.to_vec() } else { curve([from, control(0.3), control(0.7), to]) }
}

/// Each edge's line, from the rim of one node to the rim of the other. `em` is the size of the
/// text. Edges pass round the nodes only if those `are_solid`.
pub fn edge_lines(nodes: &[Rect], edges: &[EdgeEnds], em: f64, are_solid: bool) -> Vec<Vec<Place>> {
    let mut touching = vec![Vec::new(); nodes.len()];
    for (index, EdgeEnds { ends: [from, to], .. }) in edges.iter().enumerate() {
        touching[*from.min(to)].push(index);
    }
    let line = |(index, EdgeEnds { ends, given }): (usize, &EdgeEnds)| {
        let [from, to] = *ends;
        let parallel =
            touching[from.min(to)].iter().filter(|&&it| edges[it].beyond(from) == Some(to));
        let (nth, all) = (parallel.clone().filter(|&&it| it < index).count(), parallel.count());
        if from == to && given.is_empty() {
            return self_loop(nodes, edges, from, nth as f64, em);
        }
        let own =
            (nth as f64 - (all - 1) as f64 / 2.0) * if from < to { PARALLEL } else { -PARALLEL };
        let tried = |bow: f64| bowed([nodes[from].centre, nodes[to].centre], (own + bow) * em);
        let is_clear = |line: &Vec<Place>| {
            let mut others = nodes.iter().enumerate().filter(|(node, _)| !ends.contains(node));
            !are_solid || others.all(|(_, node)| !node.is_crossed_by(line))
        };
        let mut line = match given.is_empty() {
            true => BOWS.into_iter().map(tried).find(is_clear).unwrap_or_else(|| tried(0.0)),
            false => given.clone(),
        };
        for end in ends {
            nodes[*end].trim(&mut line);
            line.reverse();
        }
        line
    };
    edges.iter().enumerate().map(line).collect()
}
