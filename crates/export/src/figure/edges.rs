//! A named graph's edges and costs, routed as in the page.

use wayfront_view::SketchEdge;
use wayfront_view::routing::{EdgeEnds, Rect, edge_lines, place_costs};

use crate::drawing::{Point, around};

/// The size of the numbers, to which bows and loops are in proportion.
const EM: f64 = 14.0;

pub(super) struct Course {
    /// From the edge of one card to that of the other.
    pub line: Vec<Point>,
    pub label: [Point; 2],
}

pub(super) fn middle([low, high]: [Point; 2]) -> Point {
    [0, 1].map(|axis| low[axis].midpoint(high[axis]))
}

/// `label_size` gives the room that an edge's cost takes.
pub(super) fn lay(
    cards: &[[Point; 2]],
    edges: &[SketchEdge],
    label_size: impl Fn(&SketchEdge) -> Point,
) -> Vec<Course> {
    // An arrow's tip must not go under the outline of its card.
    let outlined = |&card @ [low, high]: &[Point; 2]| {
        Rect::new(middle(card), [0, 1].map(|axis| high[axis] - low[axis] + 2.0))
    };
    let nodes: Vec<Rect> = cards.iter().map(outlined).collect();
    let ends =
        |edge: &SketchEdge| EdgeEnds::new([edge.from as usize, edge.to as usize], Vec::new());
    let lines = edge_lines(&nodes, &edges.iter().map(ends).collect::<Vec<_>>(), EM, true);
    let sizes: Vec<Point> = edges.iter().map(label_size).collect();
    let costs = place_costs(&lines, &sizes, nodes, true);
    let course = |(line, cost): (Vec<Point>, Option<Rect>)| Course {
        line,
        label: cost.map(|cost| around(cost.centre, cost.size)).unwrap_or_default(),
    };
    lines.into_iter().zip(costs).map(course).collect()
}
