//! The key to a figure's colours.

use super::{best_paint, open_paint, reopened_paint, shows_map};
use crate::drawing::{Align, Drawing, Ink, Paint, Type, around};
use crate::run::Run;

pub(super) fn draw(runs: &[Run], step: u32, marks_current: bool, size: f64, width: f64) -> Drawing {
    let has_path = runs.iter().any(|run| !run.path(step).is_empty());
    let [open, closed] = runs[0].scene().standing_names();
    let on_maps = || runs.iter().filter(|run| shows_map(run.scene()));
    let has_reopened = on_maps().any(|run| run.at(step).reopenings() > 0);
    let has_best = on_maps().any(|run| !run.cheaper_path(step).is_empty());
    let entries = [
        (!open.is_empty()).then(|| (open.as_str(), open_paint(size / 9.0))),
        has_reopened.then_some(("Reopened", reopened_paint(size / 12.0))),
        Some((closed.as_str(), Paint::fill(Ink::Closed).edged(Ink::Rule, size / 14.0))),
        marks_current.then_some(("This step", Paint::line(Ink::Text, size / 5.0))),
        has_path.then_some(("Path", Paint::fill(Ink::Path).edged(Ink::Route, size / 9.0))),
        has_best.then_some(("Cheapest path", best_paint(size / 6.0))),
    ];
    let (mut drawing, style) =
        (Drawing::default(), Type::new(size, Ink::Text).aligned(Align::Left));
    let [mut x, mut y] = [0.0, 0.8 * size];
    for (name, paint) in entries.into_iter().flatten() {
        let length = 1.5 * size + style.width(name);
        if x > 0.0 && x + length > width {
            [x, y] = [0.0, y + 1.6 * size];
        }
        match paint.stroke {
            Some((Ink::Best, _)) => drawing.lines(vec![vec![[x, y], [x + 1.1 * size, y]]], paint),
            _ => drawing.boxes(vec![around([x + 0.55 * size, y], [size; 2])], size / 6.0, paint),
        }
        drawing.text([x + 1.5 * size, y], name, style);
        x += length + 1.2 * size;
    }
    Drawing { size: [width, y + 0.9 * size], ..drawing }
}
