//! A graph too large for names: its edges, and the search spreading over them.

use wayfront_replay::Phase;
use wayfront_scene::Map;
use wayfront_search::NodeId;

use super::marks::Marks;
use super::{Pane, badge, best_paint, open_paint, reopened_paint};
use crate::drawing::{Drawing, Ink, Paint, Point, around};
use crate::run::{Run, is_reopened};

const LONG_SIDE: f64 = 1000.0;
const BADGE: f64 = 22.0;

/// The lowest corner of some boxes, and their joint size.
pub(super) fn extent(boxes: impl Iterator<Item = [Point; 2]> + Clone) -> [Point; 2] {
    let low = [0, 1].map(|axis| boxes.clone().map(|[low, _]| low[axis]).fold(f64::MAX, f64::min));
    let size = [0, 1]
        .map(|axis| boxes.clone().map(|[_, high]| high[axis] - low[axis]).fold(0.0, f64::max));
    [low, size]
}

fn edge_lines(map: &Map) -> Vec<Vec<Point>> {
    if let Some(streets) = map.streets() {
        return streets
            .stretches()
            .iter()
            .map(|stretch| streets.shape(stretch).collect())
            .collect();
    }
    let leaving = |from| {
        map.graph().into_iter().flat_map(move |graph| {
            graph.successors(from).map(move |(to, _)| [from.min(to), from.max(to)])
        })
    };
    let mut edges: Vec<[NodeId; 2]> = (0..map.node_count() as NodeId).flat_map(leaving).collect();
    edges.sort_unstable();
    edges.dedup();
    edges.iter().map(|ends| map.course(ends)).collect()
}

pub(super) fn draw(run: &Run, step: Option<u32>) -> Pane {
    let (scene, mut drawing) = (run.scene(), Drawing::default());
    let (map, nodes) = (&scene.map, 0..scene.map.node_count() as NodeId);
    let lines = edge_lines(map);
    let places = nodes.clone().map(|node| map.place(node)).chain(lines.iter().flatten().copied());
    let [low, size] = extent(places.map(|place| [place; 2]));
    let scale = LONG_SIDE / size[0].max(size[1]).max(1e-9);
    let flat = |place: Point| [0, 1].map(|axis| BADGE / 2.0 + (place[axis] - low[axis]) * scale);
    let (at, line) =
        (|node| flat(map.place(node)), |places: Vec<Point>| places.into_iter().map(flat).collect());
    let spacing = (LONG_SIDE / (nodes.len() as f64).sqrt()).min(20.0);

    let past = step.map(|step| run.at(step));
    let phase = |node| past.as_ref().map_or(Phase::Unseen, |past| past.phase(node));
    for (ink, is_backward) in [(Ink::Closed, false), (Ink::Back, true)] {
        let closed = nodes.clone().filter(|&node| {
            matches!(phase(node), Phase::Closed(_))
                && past.as_ref().is_some_and(|past| past.is_backward(node) == is_backward)
        });
        drawing.boxes(
            closed.map(|node| around(at(node), [1.3 * spacing; 2])).collect(),
            0.65 * spacing,
            Paint::fill(ink),
        );
    }

    let width = if map.streets().is_some() { 0.8 } else { spacing / 20.0 };
    drawing.lines(lines.into_iter().map(line).collect(), Paint::line(Ink::Road, width));

    let open = nodes.filter(|&node| phase(node) == Phase::Open);
    let dot = (0.5 * spacing).max(4.0);
    let (again, first): (Vec<_>, Vec<_>) =
        open.partition(|&node| past.as_ref().is_some_and(|past| is_reopened(past, node)));
    for (nodes, paint) in [(first, open_paint(dot / 5.0)), (again, reopened_paint(dot / 5.0))] {
        let dots = nodes.into_iter().map(|node| around(at(node), [dot; 2]));
        drawing.boxes(dots.collect(), dot / 2.0, paint);
    }
    let path = step.map_or(&[][..], |step| run.path(step));
    drawing.lines(vec![line(map.course(path))], Paint::line(Ink::Route, 4.0));
    let best = step.map(|step| run.cheaper_path(step)).unwrap_or_default();
    drawing.lines(vec![line(map.course(&best))], best_paint(3.0));
    let marks = Marks::new(run, step);
    marks.draw_lines(&mut drawing, &at, 2.0 * spacing);
    marks.draw_spots(&mut drawing, &at, spacing);
    badge(&mut drawing, at(scene.start), BADGE, false);
    scene.goals().for_each(|goal| badge(&mut drawing, at(goal), BADGE, true));
    drawing.size = size.map(|side| side * scale + BADGE);
    Pane { drawing, numbers: map.description() + &marks.key(), marks_current: false }
}
