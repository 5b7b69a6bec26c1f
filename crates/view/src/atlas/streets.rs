//! What differs where a graph's edges are real streets, which bend.

use wayfront_scene::{Scene, Streets, Stretch};
use wayfront_search::NodeId;
use wayfront_search::graph::{Place, distance};

use super::{Atlas, Bounds};

/// In metres. Footpaths meet every few steps, and country roads hardly ever.
const SPACINGS: [f64; 2] = [30.0, 100.0];

/// A map with fewer nodes is first shown whole.
const FEWEST_CROPPED: usize = 1000;
/// The room round the ends of a route, as a share of the longer side of the box that holds them.
const ROOM_FOR_ROUTE: f64 = 0.09;

pub(super) fn measure(streets: &Streets) -> (Bounds, f64) {
    let stretches = streets.stretches();
    let bends = stretches.iter().flat_map(|stretch| streets.shape(stretch));
    let bounds = Bounds::around(bends.chain(streets.places().iter().copied()));
    let across = distance(bounds.0[0], bounds.0[1]);
    let total: f64 = stretches.iter().map(|stretch| length(streets, stretch)).sum();
    let mean = total / stretches.len() as f64;
    // A few long lines, such as ferry routes, are no town.
    let spacing =
        mean.clamp(SPACINGS[0], SPACINGS[1]).max(across / 100.0 / (stretches.len() as f64).sqrt());
    (bounds.grown(spacing.max(across / 100.0)), spacing)
}

fn pieces(line: impl Iterator<Item = Place> + Clone) -> impl Iterator<Item = [Place; 2]> {
    line.clone().zip(line.skip(1)).map(<[Place; 2]>::from)
}

pub(super) fn length(streets: &Streets, stretch: &Stretch) -> f64 {
    pieces(streets.shape(stretch)).map(|[from, to]| distance(from, to)).sum()
}

fn between(from: Place, to: Place, share: f64) -> Place {
    [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
}

/// Gives `visit` each straight piece of the half of a stretch that is nearer to `node`.
pub(super) fn own_half(
    streets: &Streets,
    stretch: &Stretch,
    node: NodeId,
    mut visit: impl FnMut(Place, Place),
) {
    let mut to_middle = length(streets, stretch) / 2.0;
    for [from, to] in pieces(streets.shape(stretch)) {
        let piece = distance(from, to);
        let share = (to_middle / piece).clamp(0.0, 1.0);
        if stretch.ends[0] == node && share > 0.0 {
            visit(from, between(from, to, share));
        }
        if stretch.ends[1] == node && share < 1.0 {
            visit(between(from, to, share), to);
        }
        to_middle -= piece;
    }
}

fn distance_to_piece(at: Place, [from, to]: [Place; 2]) -> f64 {
    let ahead: f64 = (0..2).map(|axis| (at[axis] - from[axis]) * (to[axis] - from[axis])).sum();
    let share = ahead / distance(from, to).powi(2).max(1e-12);
    distance(at, between(from, to, share.clamp(0.0, 1.0)))
}

impl Atlas {
    /// What must be in view when a city first fills its pane: the start and the goals. This is the
    /// middle, the width and the height of that area, as shares of the whole map.
    pub fn focus(scene: &Scene) -> Option<[f64; 4]> {
        let streets = scene.map.streets().filter(|it| it.places().len() >= FEWEST_CROPPED)?;
        let (whole, spacing) = measure(streets);
        let goals = scene.other_goals.iter().copied().chain([scene.goal]);
        let ends = goals.filter(|_| scene.has_goal).chain([scene.start]);
        let ends = Bounds::around(ends.map(|node| scene.map.place(node)));
        let area = ends.grown(spacing.max(ROOM_FOR_ROUTE * ends.size()[0].max(ends.size()[1])));
        let middle = between(area.0[0], area.0[1], 0.5);
        let [x, y] = [0, 1].map(|axis| (middle[axis] - whole.0[0][axis]) / whole.size()[axis]);
        let [width, height] = [0, 1].map(|axis| area.size()[axis] / whole.size()[axis]);
        Some([x, y, width, height])
    }

    /// The stretches that may pass through `area`. A loop comes twice.
    pub(crate) fn stretches_in<'a>(
        &'a self,
        streets: &'a Streets,
        area: Bounds,
    ) -> impl Iterator<Item = &'a Stretch> {
        let leaving = |node| streets.around(node).filter(move |stretch| stretch.ends[0] == node);
        let near = self.near(area).flatten().flat_map(leaving);
        near.filter(move |stretch| area.meets(Bounds::around(streets.shape(stretch))))
    }

    /// The nearer end of the nearest street of the main network, however far that is.
    pub(super) fn snap_to_street(&self, streets: &Streets, at: Place) -> Option<NodeId> {
        let away = |stretch: &Stretch| {
            pieces(streets.shape(stretch))
                .map(|piece| distance_to_piece(at, piece))
                .fold(f64::INFINITY, f64::min)
        };
        let within = |reach: f64| {
            let near = self.stretches_in(streets, Bounds([at; 2]).grown(reach));
            near.filter(|stretch| stretch.ends.iter().all(|&end| streets.is_connected(end)))
                .map(|stretch| (away(stretch), stretch.ends))
                .filter(|&(away, _)| away <= reach)
                .min_by(|a, b| a.0.total_cmp(&b.0))
        };
        let (_, ends) = (0..10).find_map(|round| within(self.spacing * 4f64.powi(round)))?;
        let away = |node: &NodeId| distance(at, self.places[*node as usize]);
        ends.into_iter().min_by(|a, b| away(a).total_cmp(&away(b)))
    }
}
