//! Cuts a plan's ways into stretches between nodes. Links hold the nodes' numbers, so which points
//! are nodes, and their order, are fixed for good.

use wayfront_search::NodeId;
use wayfront_search::graph::Place;

use super::{Plan, Profile, Projection, StreetWay, Stretch, globe};

/// A road without junctions gets a node at its first bend past this many metres, to click on.
const LONGEST: f64 = 300.0;

pub(super) struct Junctions {
    /// The point of each node.
    pub points: Vec<u32>,
    /// Where each point is that is in use.
    pub flat: Vec<Place>,
    pub stretches: Vec<Stretch>,
}

/// Interleaves the bits of x and y, so that any run of nodes covers a compact patch.
fn z_order(place: Place) -> u64 {
    let [x, y] = place.map(|metres| {
        let masks = [
            0xffff_0000_ffff,
            0xff_00ff_00ff_00ff,
            0x0f0f_0f0f_0f0f_0f0f,
            u64::MAX / 5,
            u64::MAX / 3,
        ];
        let spread = |bits: u64, (mask, by): (u64, u32)| (bits | bits << by) & mask;
        masks.into_iter().zip([16, 8, 4, 2, 1]).fold((metres + 8_388_608.0) as u64, spread)
    });
    y << 1 | x
}

pub(super) fn find(
    plan: &Plan,
    profile: Profile,
    projection: Projection,
    pins: &[u32],
) -> Junctions {
    let survey = plan.survey();
    let open = || {
        let is_open =
            |(_, way): &(u32, &StreetWay)| plan.kind(way).ways_for(profile).contains(&true);
        (0..).zip(&survey.ways).filter(is_open)
    };
    // A point is a node if it is used twice, and the end of a way counts double.
    let mut uses = vec![0u8; survey.points.len()];
    for (_, way) in open() {
        let points = plan.points(way.course.clone());
        for &point in points.iter().chain([&points[0], &points[points.len() - 1]]) {
            uses[point as usize] = uses[point as usize].saturating_add(1);
        }
    }

    let mut flat = vec![[0.0; 2]; survey.points.len()];
    // A list that doubles would take three times the room. Long roads add a few to this count.
    let later_points = open().flat_map(|(_, way)| &plan.points(way.course.clone())[1..]);
    let count = later_points.filter(|&&point| uses[point as usize] > 1).count();
    let mut stretches: Vec<Stretch> = Vec::with_capacity(count + count / 8);
    for (index, way) in open() {
        let (first, mut from) = (stretches.len(), way.course.start);
        let (mut last, mut metres, mut since_node) = (None, 0.0, 0.0);
        for (along, &point) in way.course.clone().zip(plan.points(way.course.clone())) {
            let direction = survey.points[point as usize].at.direction();
            flat[point as usize] = projection.flatten(direction);
            let Some(before) = last.replace(direction) else { continue };
            let step = globe::metres(before, direction);
            (metres, since_node) = (metres + step, since_node + step);
            let is_node =
                uses[point as usize] > 1 || since_node > LONGEST && way.measured[0].is_none();
            if is_node || pins.contains(&point) {
                let ends = [survey.course[from as usize], point];
                stretches.push(Stretch {
                    ends,
                    way: index,
                    course: from..along + 1,
                    metres,
                    share: 1.0,
                });
                (from, metres) = (along, 0.0);
            }
            if is_node {
                since_node = 0.0;
            }
        }
        let own = &mut stretches[first..];
        let (total, count) = (own.iter().map(|stretch| stretch.metres).sum::<f64>(), own.len());
        for stretch in own {
            stretch.share = if total > 0.0 { stretch.metres / total } else { 1.0 / count as f64 };
            if let Some(micrometres) = way.measured[0] {
                stretch.metres = stretch.share * micrometres as f64 / 1e6;
            }
        }
    }

    for &pin in pins {
        flat[pin as usize] = projection.place(survey.points[pin as usize].at);
    }
    let mut node_of = vec![NodeId::MAX; survey.points.len()];
    let ends = stretches.iter().flat_map(|stretch| stretch.ends).chain(pins.iter().copied());
    let mut keyed: Vec<(u64, u32)> = ends
        .filter(|&point| std::mem::replace(&mut node_of[point as usize], 0) != 0)
        .map(|point| (z_order(flat[point as usize]), point))
        .collect();
    keyed.sort_unstable();
    for (node, &(_, point)) in (0..).zip(&keyed) {
        node_of[point as usize] = node;
    }
    for stretch in &mut stretches {
        stretch.ends = stretch.ends.map(|point| node_of[point as usize]);
    }
    Junctions { points: keyed.into_iter().map(|(_, point)| point).collect(), flat, stretches }
}
