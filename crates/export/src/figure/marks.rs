//! What an algorithm draws over the map, and the words that explain it.

use wayfront_search::NodeId;
use wayfront_view::Marking;

use crate::drawing::{Drawing, Ink, Paint, Point, Type, around};
use crate::run::Run;

#[derive(Default)]
pub(super) struct Marks {
    markings: Vec<Marking>,
    gauges: String,
}

/// A mark's ink, and the word for that.
fn ink(marking: &Marking) -> (Ink, &'static str) {
    match marking.tone {
        "good" => (Ink::Route, "green"),
        "bad" => (Ink::Goal, "red"),
        "accent" => (Ink::H, "purple"),
        _ => (Ink::Muted, "grey"),
    }
}

impl Marks {
    /// A blank figure has none.
    pub fn new(run: &Run, step: Option<u32>) -> Self {
        let Some(report) = step.map(|step| run.report(step)) else { return Self::default() };
        let gauges =
            report.gauges.iter().map(|(name, value)| format!(" {name}: {value}.")).collect();
        let mut markings = report.markings;
        // A robot's plan would answer a question about its next step.
        let hides_plan = run.is_asking() && run.scene().robot.is_some();
        markings.retain(|marking| !hides_plan || marking.shape != "dashed");
        Self { markings, gauges }
    }

    pub fn has_lines(&self) -> bool {
        self.markings.iter().any(|marking| matches!(marking.shape, "line" | "dashed" | "band"))
    }

    /// `side` is about how far apart nodes are.
    pub fn draw_lines(&self, drawing: &mut Drawing, at: &dyn Fn(NodeId) -> Point, side: f64) {
        for marking in &self.markings {
            let share = match marking.shape {
                "line" => 0.03,
                "dashed" => 0.05,
                "band" => 0.09,
                _ => continue,
            };
            let lines =
                marking.marks.iter().map(|pins| pins.iter().map(|pin| at(pin.node)).collect());
            let paint = Paint::line(ink(marking).0, (share * side).max(1.0));
            drawing.lines(
                lines.collect(),
                Paint { is_dashed_in_grey: marking.shape == "dashed", ..paint },
            );
        }
    }

    pub fn draw_spots(&self, drawing: &mut Drawing, at: &dyn Fn(NodeId) -> Point, side: f64) {
        for marking in &self.markings {
            let (ink, size) = (ink(marking).0, (0.26 * side).max(5.0));
            let paint = Paint::fill(ink).edged(Ink::Paper, 0.8);
            for pin in marking.marks.iter().flatten() {
                let [x, y] = at(pin.node);
                match (marking.shape, &pin.label) {
                    (_, Some(label)) => {
                        let style = Type::new(12.0, Ink::Paper).bold();
                        drawing.boxes(
                            vec![around([x, y], [style.width(label) + 6.0, 16.0])],
                            4.0,
                            paint,
                        );
                        drawing.text([x, y], label, style);
                    }
                    ("robot", _) => {
                        super::lettered(drawing, [x, y], 1.5 * size.max(10.0), "R", ink, 0.3)
                    }
                    ("ring", _) => {
                        drawing.boxes(vec![around([x, y], [size; 2])], size / 2.0, paint)
                    }
                    ("diamond", _) => {
                        let half = 0.6 * size;
                        drawing.lines(
                            vec![vec![[x - half, y], [x, y - half], [x + half, y], [x, y + half]]],
                            Paint::fill(ink),
                        );
                    }
                    _ => {}
                }
            }
        }
    }

    /// Sentences that each begin with a space.
    pub fn key(&self) -> String {
        let entry = |marking: &Marking| {
            let (name, colour) = (marking.name.to_lowercase(), ink(marking).1);
            let look = match marking.shape {
                "fog" => return Some(" Pale cells are unseen.".to_owned()),
                "backward" => return Some(" Pink, and ←, is from the goal.".to_owned()),
                "robot" => return Some(" R is the robot.".to_owned()),
                _ if name.is_empty() || marking.marks.is_empty() => return None,
                "line" | "dashed" => "line",
                "band" => "thick line",
                "ring" => "dot",
                "diamond" => "diamond",
                _ => "badge",
            };
            Some(format!(" A {colour} {look}: {name}."))
        };
        self.markings.iter().filter_map(entry).collect::<String>() + &self.gauges
    }
}
