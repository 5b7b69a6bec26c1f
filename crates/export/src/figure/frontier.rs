//! The head of the frontier, as a list beside the map.

use wayfront_scene::grouped;
use wayfront_view::Row;

use super::clipped;
use crate::drawing::{Align, Drawing, Ink, Paint, Point, Type};
use crate::run::{Run, number};

const MOST_ROWS: usize = 10;
const FEWEST_ROWS: usize = 4;
const LONGEST_NAME: usize = 30;
const ROW_HEIGHT: f64 = 23.0;
const PADDING: f64 = 14.0;
const NEXT: &str = "next";
const REPEAT: &str = "repeat";

fn style(ink: Ink) -> Type {
    Type::new(16.0, ink)
}

fn mark_style(mark: &str) -> Type {
    let style = Type::new(14.0, Ink::Muted).aligned(Align::Right);
    if mark == NEXT { Type { ink: Ink::Text, ..style.bold() } } else { style }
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

/// The list at one step.
pub(crate) struct Frontier {
    /// The heading, and then each entry: its cells, and its mark.
    lines: Vec<(Vec<String>, &'static str)>,
    /// Of each column of cells.
    columns: Vec<(f64, Ink)>,
    mark_width: f64,
    count: usize,
    /// The most entries that any of the steps lists.
    longest: usize,
}

impl Frontier {
    /// It has room for the list at any of `steps`.
    pub fn new(run: &Run, step: u32, steps: &[u32]) -> Self {
        let rows_at = |step: u32| run.0.open_rows(step.min(run.last()), MOST_ROWS);
        let [name, _] = run.scene().standing_names();
        let heading: Vec<String> =
            [name].into_iter().chain(run.columns().iter().map(|it| run.column_name(it))).collect();
        let lists: Vec<Vec<Row>> = steps.iter().map(|&step| rows_at(step)).collect();
        let all = || lists.iter().flatten();
        let inks = run.columns().iter().map(|column| match column.slot {
            "g" => Ink::G,
            "h" => Ink::H,
            _ => Ink::Text,
        });
        let mut columns: Vec<_> =
            [Ink::Text].into_iter().chain(inks).map(|ink| (0.0, ink)).collect();
        for line in all().map(|row| cells(run, row, false)).chain([heading.clone()]) {
            for ((width, _), text) in columns.iter_mut().zip(line) {
                *width = (style(Ink::Text).width(&text) + PADDING).max(*width);
            }
        }
        let mut rows = rows_at(step);
        // The order would answer the question.
        if run.is_asking() {
            rows.sort_by_key(|row| row.before.clone() + &row.name);
        }
        let has_next = !run.is_asking() && run.report(step).has_next;
        let line = |(index, row): (usize, &Row)| {
            let mark = match row.is_stale {
                true => REPEAT,
                false if has_next && index == 0 => NEXT,
                false => "",
            };
            (cells(run, row, run.hides_sums()), mark)
        };
        let widest_mark = if all().any(|row| row.is_stale) { REPEAT } else { NEXT };
        Self {
            lines: [(heading, "")].into_iter().chain(rows.iter().enumerate().map(line)).collect(),
            columns,
            mark_width: mark_style(NEXT).width(widest_mark) + PADDING,
            count: run.at(step).open_count() as usize,
            longest: lists.iter().map(Vec::len).max().unwrap_or(0),
        }
    }

    fn width(&self) -> f64 {
        self.columns.iter().map(|it| it.0).sum::<f64>() + self.mark_width
    }

    /// It has room for `most` entries, and counts the others.
    fn draw(&self, most: usize) -> Drawing {
        let (mut drawing, width) = (Drawing::default(), self.width());
        let lines = &self.lines[..self.lines.len().min(most + 1)];
        for (index, (line, mark)) in lines.iter().enumerate() {
            let (y, mut right) = ((index as f64 + 0.5) * ROW_HEIGHT, 0.0);
            for (column, (text, &(room, ink))) in line.iter().zip(&self.columns).enumerate() {
                right += room;
                let style = if index == 0 { style(ink).bold() } else { style(ink) };
                match column {
                    0 => drawing.text([0.0, y], text, style.aligned(Align::Left)),
                    _ => drawing.text([right, y], text, style.aligned(Align::Right)),
                }
            }
            drawing.text([width, y], mark, mark_style(mark));
            let bottom = y + ROW_HEIGHT / 2.0;
            drawing.lines(vec![vec![[0.0, bottom], [width, bottom]]], Paint::line(Ink::Rule, 1.0));
        }
        let foot = match (self.count, self.count.saturating_sub(lines.len() - 1)) {
            (0, _) => "empty".to_owned(),
            (_, 0) => String::new(),
            (_, more) => format!("and {} more", grouped(more as u64)),
        };
        let foot_style = Type::new(14.0, Ink::Muted).aligned(Align::Left).within(&foot, width);
        drawing.text([0.0, (lines.len() as f64 + 0.5) * ROW_HEIGHT], &foot, foot_style);
        Drawing { size: [width, (most + 2) as f64 * ROW_HEIGHT], ..drawing }
    }

    pub(super) fn whole(&self) -> Drawing {
        self.draw(MOST_ROWS)
    }

    /// In type of at most this size, with as many entries as there is room for.
    pub(super) fn within(&self, [width, height]: Point, size: f64) -> Drawing {
        let factor = (size / style(Ink::Text).size).min(width / self.width());
        let fitting = ((height / (factor * ROW_HEIGHT)) as usize).saturating_sub(2);
        self.draw(fitting.max(FEWEST_ROWS).min(self.longest)).scaled(factor)
    }
}
