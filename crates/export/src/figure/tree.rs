//! The search tree: a box for each path, with its numbers and its place in the order of expansion.

use wayfront_view::{Branch, Fate, Tree};

use super::illustration::drawn;
use super::{Pane, badge, open_paint};
use crate::drawing::{Drawing, Ink, Paint, Point, Type, around};
use crate::run::Run;

const GAP: Point = [16.0, 38.0];
const BADGE: f64 = 19.0;
/// The length of one unit of a state’s picture.
const EM: f64 = 15.0;

fn name_type() -> Type {
    Type::new(16.0, Ink::Text).bold()
}

fn number_type() -> Type {
    Type::new(13.0, Ink::Text)
}

fn tight(working: &str) -> String {
    working.replace('\u{a0}', "")
}

fn paint(branch: &Branch) -> Paint {
    match branch.fate {
        _ if branch.is_on_path => Paint::fill(Ink::Path).edged(Ink::Route, 2.2),
        Fate::Expanded if branch.is_current => Paint::fill(Ink::Closed).edged(Ink::Text, 3.5),
        Fate::Expanded => Paint::fill(Ink::Closed).edged(Ink::Road, 1.2),
        Fate::Waiting => open_paint(2.2),
        Fate::Cut => Paint { is_dashed: true, ..Paint::fill(Ink::Paper).edged(Ink::Road, 1.2) },
        _ => Paint::fill(Ink::Fog).edged(Ink::Road, 1.2),
    }
}

fn label(drawing: &mut Drawing, run: &Run, branch: &Branch, [x, y]: Point, [width, height]: Point) {
    let mut working = tight(&branch.working.to_string());
    if let Some(at) =
        working.rfind('=').filter(|_| run.hides_sums() && branch.fate == Fate::Waiting)
    {
        working.replace_range(at.., "=?");
    }
    let name_at = [x, if working.is_empty() { y } else { y - 9.0 }];
    match branch.picture.as_ref().map(|picture| drawn(picture, EM)) {
        Some(picture) => {
            let corner = [x - picture.size[0] / 2.0, y - height / 2.0 + 5.0];
            drawing.place(picture, corner);
        }
        None => drawing.text(name_at, &branch.name, name_type().within(&branch.name, width - 6.0)),
    }
    if let Some(name) = &branch.move_name {
        let style = Type::new(12.0, Ink::Muted).within(name, width - 6.0);
        let (at, size) = ([x + 6.0, y - height / 2.0 - 10.0], [style.width(name), 14.0]);
        drawing.boxes(vec![around(at, size)], 3.0, Paint::fill(Ink::Paper));
        drawing.text(at, name, style);
    }
    drawing.text(
        [x, y + height / 2.0 - 11.5],
        &working,
        number_type().within(&working, width - 6.0),
    );
    if branch.is_replaced || branch.fate == Fate::Discarded {
        let half = (name_type().width(&branch.name) / 2.0 + 3.0).min(width / 2.0);
        drawing.lines(
            vec![vec![[x - half, name_at[1]], [x + half, name_at[1]]]],
            Paint::line(Ink::Text, 1.4),
        );
    }
    if let Some(order) = branch.order.map(|order| order.to_string()) {
        let (at, style) =
            ([x - width / 2.0 + 4.0, y - height / 2.0 - 3.0], Type::new(12.0, Ink::Paper).bold());
        let size = [(style.width(&order) + 6.0).max(BADGE), BADGE];
        drawing.boxes(
            vec![around(at, size)],
            BADGE / 2.0,
            Paint::fill(Ink::Text).edged(Ink::Paper, 1.2),
        );
        drawing.text(at, &order, style);
    }
    if branch.is_goal && branch.name != "G" {
        badge(drawing, [x + width / 2.0 - 3.0, y + height / 2.0 + 3.0], BADGE - 2.0, true);
    }
}

/// Moves the branches to the left edge, and gives the columns and the levels that they fill.
fn crop(branches: &mut [Branch]) -> Point {
    let left = branches.iter().map(|it| it.column).fold(f64::INFINITY, f64::min) - 0.5;
    branches.iter_mut().for_each(|it| it.column -= left);
    branches.iter().fold([1.0; 2], |[columns, levels], it| {
        [columns.max(it.column + 0.5), levels.max(f64::from(it.depth) + 1.0)]
    })
}

/// `None` for the step gives the shape of the whole tree, with only its root filled in. Unless it is
/// cropped, it keeps room for the branches that are still to come.
pub(super) fn draw(run: &Run, step: Option<u32>, is_cropped: bool) -> Pane {
    let Tree { mut branches, size, widest: [name, working], above, key, puzzle, .. } =
        run.tree(step);
    let [columns, levels] = if is_cropped { crop(&mut branches) } else { size.map(f64::from) };
    let width =
        name_type().width(&name).max(number_type().width(&tight(&working))).clamp(32.0, 150.0)
            + 10.0;
    let size @ [width, _] = match puzzle.as_ref().and_then(|(size, _)| *size) {
        Some([across, down]) => [
            (EM * f64::from(across)).max(number_type().width(&tight(&working))) + 10.0,
            EM * f64::from(down) + if working.is_empty() { 10.0 } else { 27.0 },
        ],
        None => [width, if working.is_empty() { 32.0 } else { 44.0 }],
    };
    let pitch = [size[0] + GAP[0], size[1] + GAP[1] + if puzzle.is_some() { 12.0 } else { 0.0 }];
    let top = if above.is_empty() { BADGE } else { GAP[1] + BADGE };
    let centre = |branch: &Branch| {
        [branch.column * pitch[0], top + size[1] / 2.0 + f64::from(branch.depth) * pitch[1]]
    };

    let mut drawing = Drawing::default();
    for is_on_path in [false, true] {
        let those =
            branches.iter().filter(|branch| (branch.is_on_path && step.is_some()) == is_on_path);
        let lines = those.filter_map(|branch| {
            let ([from_x, from_y], [x, y]) = (centre(&branches[branch.parent?]), centre(branch));
            Some(vec![[from_x, from_y + size[1] / 2.0], [x, y - size[1] / 2.0]])
        });
        drawing.lines(
            lines.collect(),
            if is_on_path { Paint::line(Ink::Route, 4.5) } else { Paint::line(Ink::Road, 1.4) },
        );
    }
    for branch in &branches {
        let at @ [x, y] = centre(branch);
        let blank = Paint::fill(Ink::Paper).edged(Ink::Road, 1.2);
        drawing.boxes(
            vec![around(at, size)],
            9.0,
            if step.is_some() { paint(branch) } else { blank },
        );
        match step {
            Some(_) => label(&mut drawing, run, branch, at, size),
            None if branch.parent.is_none() => {
                drawing.text(at, &branch.name, name_type().within(&branch.name, width - 6.0))
            }
            None => {}
        }
        let note = Type::new(13.0, Ink::Muted);
        if branch.folded > 0 {
            drawing.text(
                [x, y + size[1] / 2.0 + 11.0],
                &format!("+{}", wayfront_scene::grouped(branch.folded.into())),
                note,
            );
        }
        if branch.parent.is_none() {
            drawing.text([x.max(note.width(&above) / 2.0), BADGE], &above, note);
        }
    }
    drawing.size = [columns * pitch[0], top + levels * pitch[1] - GAP[1] / 2.0];
    let task = "Write a {node} and its numbers in each box, and number the boxes in the order of expansion.";
    let marks_current =
        step.is_some() && branches.iter().any(|branch| branch.is_current && !branch.is_on_path);
    Pane {
        drawing,
        numbers: if step.is_some() { key } else { run.scene().worded(task) },
        marks_current,
    }
}
