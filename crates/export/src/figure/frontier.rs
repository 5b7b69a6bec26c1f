//! The head of the frontier, as a list beside the map.

use wayfront_scene::grouped;
use wayfront_view::Row;

use super::clipped;
use crate::drawing::{Align, Drawing, Ink, Paint, Type};
use crate::run::{Run, number};

const MOST_ROWS: usize = 10;
const LONGEST_NAME: usize = 30;
const ROW_HEIGHT: f64 = 26.0;
const PADDING: f64 = 14.0;

fn style(ink: Ink) -> Type {
    Type::new(16.0, ink)
}

/// A name and its numbers. A question leaves out the sum.
fn cells(run: &Run, row: &Row, hides_sum: bool) -> Vec<String> {
    let path = row.before.clone() + &row.name;
    // The end of a long path says most.
    let name = match path.chars().count().checked_sub(LONGEST_NAME) {
        Some(more @ 1..) if !row.before.is_empty() => {
            "…".chars().chain(path.chars().skip(more)).collect()
        }
        _ => clipped(&path, LONGEST_NAME),
    };
    let numbers = run.columns().iter().map(|column| match column.slot {
        "f" if hides_sum => "?".to_owned(),
        _ => number(row, column).to_owned(),
    });
    [name].into_iter().chain(numbers).collect()
}

/// It has room for the list at any of `steps`.
pub(crate) fn frontier(run: &Run, step: u32, steps: &[u32]) -> Drawing {
    let rows_at = |step: u32| run.0.open_rows(step.min(run.last()), MOST_ROWS);
    let [name, _] = run.scene().standing_names();
    let heading: Vec<String> =
        [name].into_iter().chain(run.columns().iter().map(|it| run.column_name(it))).collect();
    let all = steps.iter().flat_map(|&step| rows_at(step)).map(|row| cells(run, &row, false));
    let mut widths = vec![0.0; heading.len()];
    for line in all.chain([heading.clone()]) {
        for (width, text) in widths.iter_mut().zip(line) {
            *width = (style(Ink::Text).bold().width(&text) + PADDING).max(*width);
        }
    }
    let mut rows = rows_at(step);
    // The order would answer the question.
    if run.is_asking() {
        rows.sort_by_key(|row| row.before.clone() + &row.name);
    }
    let more = (run.at(step).open_count() as usize).saturating_sub(rows.len());
    let foot = match (rows.len(), more) {
        (0, _) => "empty".to_owned(),
        (_, 0) => String::new(),
        _ => format!("and {} more", grouped(more as u64)),
    };
    let foot_style = Type::new(14.0, Ink::Muted).aligned(Align::Left);
    let (mut drawing, width) = (Drawing::default(), widths.iter().sum::<f64>());
    let lines =
        [heading].into_iter().chain(rows.iter().map(|row| cells(run, row, run.hides_sums())));
    for (index, line) in lines.enumerate() {
        let (y, mut right) = ((index as f64 + 0.5) * ROW_HEIGHT, 0.0);
        for (column, (text, room)) in line.iter().zip(&widths).enumerate() {
            right += room;
            let plain = style(match column.checked_sub(1).map(|at| run.columns()[at].slot) {
                Some("g") => Ink::G,
                Some("h") => Ink::H,
                _ => Ink::Text,
            });
            let style = if index == 0 { plain.bold() } else { plain };
            match column {
                0 => drawing.text([0.0, y], text, style.aligned(Align::Left)),
                _ => drawing.text([right, y], text, style.aligned(Align::Right)),
            }
        }
        let bottom = y + ROW_HEIGHT / 2.0;
        drawing.lines(vec![vec![[0.0, bottom], [width, bottom]]], Paint::line(Ink::Rule, 1.0));
    }
    drawing.text(
        [0.0, (rows.len() as f64 + 1.5) * ROW_HEIGHT],
        &foot,
        foot_style.within(&foot, width),
    );
    Drawing { size: [width, (MOST_ROWS + 2) as f64 * ROW_HEIGHT], ..drawing }
}
