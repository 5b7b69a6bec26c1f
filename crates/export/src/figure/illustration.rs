//! The pictures of a puzzle, which the page draws from the same pieces.

use wayfront_view::{Illustration, Piece, Tint, puzzle_goal, puzzle_question};

use super::Pane;
use crate::drawing::{Drawing, Ink, Paint, Point, Type, around};
use crate::run::Run;

/// The size of a state in place of a map, and of a cell among dots, for each unit of their pictures.
const SCALES: [f64; 2] = [36.0, 40.0];

fn ink(tint: Tint) -> Ink {
    match tint {
        Tint::Cell => Ink::Paper,
        Tint::Line => Ink::Rule,
        Tint::Muted => Ink::Muted,
        Tint::Wall => Ink::Wall,
        Tint::Swamp => Ink::SwampEdge,
        Tint::Open => Ink::Open,
        Tint::OpenEdge => Ink::OpenEdge,
        Tint::ClosedNear | Tint::ClosedFar => Ink::Closed,
        Tint::Branch => Ink::Branch,
        Tint::Route => Ink::Route,
        Tint::Goal => Ink::Goal,
        Tint::H => Ink::H,
        Tint::Counted => Ink::Back,
        _ => Ink::Text,
    }
}

/// `scale` is the length of one unit of the picture.
pub(super) fn drawn(picture: &Illustration, scale: f64) -> Drawing {
    let scaled = |point: [f32; 2]| -> Point { point.map(|length| f64::from(length) * scale) };
    let mut drawing = Drawing { size: scaled(picture.size), ..Drawing::default() };
    for Piece { at: [x, y, width, height], round, fill, edge, text, points, .. } in &picture.pieces
    {
        let stroke = edge.map(|(tint, width)| (ink(tint), f64::from(width) * scale));
        let is_dashed_in_grey = *fill == Some(Tint::Open) && edge.is_some();
        let paint = Paint { fill: fill.map(ink), stroke, is_dashed_in_grey, ..Paint::default() };
        let middle = scaled([*x, *y]);
        if let Some(points) = points {
            drawing.lines(vec![points.iter().copied().map(scaled).collect()], paint);
        } else if fill.is_some() || edge.is_some() {
            drawing.boxes(
                vec![around(middle, scaled([*width, *height]))],
                f64::from(*round) * scale,
                paint,
            );
        }
        if let Some((text, tint, height)) = text {
            drawing.text(
                middle,
                text,
                Type::new(0.92 * f64::from(*height) * scale, ink(*tint)).bold(),
            );
        }
    }
    drawing
}

/// A picture under its name.
fn titled(title: &str, picture: Drawing) -> Drawing {
    let mut drawing = Drawing::default();
    drawing.text([picture.size[0] / 2.0, 10.0], title, Type::new(16.0, Ink::Muted));
    drawing.place(picture, [0.0, 24.0]);
    drawing
}

/// The state of a step, or with `None` the start, beside the goal. `None` unless the map is a puzzle.
pub(super) fn draw(run: &Run, step: Option<u32>) -> Option<Pane> {
    let (scene, question) = (run.scene(), puzzle_question(run.scene())?);
    let view = step.and_then(|step| run.report(step).puzzle);
    let is_grid = scene.map.movement().is_some();
    let scale = SCALES[usize::from(is_grid)];
    let mut drawing = drawn(view.as_ref().map_or(&question, |view| &view.map), scale);
    if let Some(goal) = puzzle_goal(scene) {
        drawing = titled(if step.is_some() { "This step" } else { "Start" }, drawing);
        drawing.place(titled("Goal", drawn(&goal, scale)), [drawing.size[0] + scale, 0.0]);
    }
    let layer = if is_grid && step.is_some() {
        "The map shows the states that have just these dots left. "
    } else {
        ""
    };
    let reason = view.map(|view| view.reason.to_string()).unwrap_or_default();
    Some(Pane { drawing, numbers: format!("{layer}{reason}"), marks_current: is_grid })
}
