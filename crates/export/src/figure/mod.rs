//! One step as a figure: a heading, a map for each search, a key and a caption.

mod diagram;
mod edges;
mod exam_table;
mod frontier;
mod grid;
mod illustration;
mod key;
mod label_box;
mod layout;
mod marks;
mod network;
mod page;
mod slide;
mod spacing;
mod text;
mod tree;

pub(crate) use exam_table::{MAX_COLUMNS, table};
pub(crate) use frontier::Frontier;
pub(crate) use text::clipped;

use wayfront_scene::{MainPicture, Scene, grouped};

use crate::drawing::{Drawing, Ink, Paint, Point, Type, around};
use crate::run::Run;
use slide::Inset;
use text::{paragraph, whole_paragraph};

const MAX_CELLS: usize = 1024 * 1024;
const MAX_NODES: usize = 100_000;
/// The narrowest text, at the usual size of type.
const TEXT_WIDTH: f64 = 520.0;
const MARGIN: f64 = 14.0;
const GAP: f64 = 28.0;

/// Where a figure goes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Medium {
    Page,
    Slide {
        /// Whether the tree stands in the column of words, and not in one picture with the map.
        is_tree_apart: bool,
        /// What such a picture keeps free for the tree.
        tree_room: Point,
    },
    /// A sheet that states the rules itself.
    Worksheet,
}

impl Medium {
    const SLIDE: Self = Self::Slide { is_tree_apart: false, tree_room: [0.0; 2] };

    fn is_slide(self) -> bool {
        matches!(self, Self::Slide { .. })
    }
}

/// A map's picture, and what its numbers mean.
pub(crate) struct Pane {
    drawing: Drawing,
    numbers: String,
    /// Whether the node just taken is marked.
    marks_current: bool,
}

/// What stands beside the map of a single search.
pub(crate) enum Aside {
    Table(Pane),
    Frontier(Frontier),
}

impl Aside {
    fn join(self, mut map: Pane) -> Pane {
        match self {
            Self::Table(table) => joined(map, table),
            Self::Frontier(list) => {
                let (list, [width, height]) = (list.whole(), map.drawing.size);
                let factor = (height / list.size[1]).max(1.0);
                map.drawing.place(list.scaled(factor), [width + factor * GAP, 0.0]);
                map
            }
        }
    }
}

/// How each state is painted, where an outline is `width` wide.
fn open_paint(width: f64) -> Paint {
    Paint { is_dashed_in_grey: true, ..Paint::fill(Ink::Open).edged(Ink::OpenEdge, width) }
}

/// Its outline is thicker than that of the frontier, which greys could not tell from it otherwise.
fn reopened_paint(width: f64) -> Paint {
    Paint { is_dashed: true, ..Paint::fill(Ink::Reopened).edged(Ink::ReopenedEdge, 1.6 * width) }
}

/// The line of the cheapest path, where another was found.
fn best_paint(width: f64) -> Paint {
    Paint { is_dashed: true, ..Paint::line(Ink::Best, width) }
}

/// A letter on a disc or a square, for the start or the goal.
fn badge(drawing: &mut Drawing, at: Point, side: f64, is_goal: bool) {
    let (letter, ink, radius) =
        if is_goal { ("G", Ink::Goal, 0.15) } else { ("S", Ink::Text, 0.5) };
    lettered(drawing, at, side, letter, ink, radius);
}

/// `radius` is a share of the side.
fn lettered(drawing: &mut Drawing, at: Point, side: f64, letter: &str, ink: Ink, radius: f64) {
    drawing.boxes(
        vec![around(at, [side; 2])],
        radius * side,
        Paint::fill(ink).edged(Ink::Paper, side / 14.0),
    );
    drawing.text(at, letter, Type::new(0.68 * side, Ink::Paper).bold());
}

/// Whether a figure draws the nodes where they lie.
fn shows_map(scene: &Scene) -> bool {
    scene.picture != MainPicture::Tree && scene.map.puzzle().is_none()
}

pub(crate) fn check_size(scene @ Scene { map, .. }: &Scene) -> Result<(), String> {
    if !shows_map(scene) {
        return Ok(());
    }
    if map.world().is_some() {
        return Err(
            "a world has no flat figure; export a picture from the page, or the trace table"
                .to_owned(),
        );
    }
    let most = if map.grid().is_some() { MAX_CELLS } else { MAX_NODES };
    if map.node_count() <= most {
        return Ok(());
    }
    let [count, most] = [map.node_count(), most].map(|count| grouped(count as u64));
    Err(format!(
        "a figure has at most {most} {}s, and this map has {count}; the page exports it as PNG",
        map.node_word()
    ))
}

/// `None` for the step gives the blank map.
fn map_pane(run: &Run, step: Option<u32>, medium: Medium) -> Pane {
    if let Some(pane) = illustration::draw(run, step) {
        return pane;
    }
    match (run.scene().map.grid(), run.report(step.unwrap_or(0)).sketch) {
        (Some(grid), _) => grid::draw(run, grid, step),
        (None, Some(sketch)) => diagram::draw(run, &sketch, step, medium),
        (None, None) => network::draw(run, step),
    }
}

pub(crate) fn bare_map(run: &Run) -> Drawing {
    let mut whole = Drawing::default();
    whole.place(map_pane(run, None, Medium::Page).drawing, [MARGIN; 2]);
    let description = format!("The map, {}.", run.scene().ends_in_words());
    Drawing { size: whole.size.map(|side| side + MARGIN), description, ..whole }
}

/// The map, the tree, or both.
fn pane(run: &Run, step: Option<u32>, medium: Medium) -> Pane {
    match run.scene().picture {
        // The size of a puzzle's tree would be most of the answer.
        _ if step.is_none() && run.scene().map.puzzle().is_some() => map_pane(run, step, medium),
        MainPicture::Tree => tree::draw(run, step, false),
        MainPicture::Both => {
            let mut tree = tree::draw(run, step, medium.is_slide());
            if let Medium::Slide { tree_room, .. } = medium {
                let indent = (tree_room[0] - tree.drawing.size[0]).max(0.0) / 2.0;
                let mut room = Drawing { size: tree_room, ..Drawing::default() };
                room.place(tree.drawing, [indent, 0.0]);
                tree.drawing = room;
            }
            joined(map_pane(run, step, medium), tree)
        }
        _ => map_pane(run, step, medium),
    }
}

/// How the slides of these steps are set out. The largest tree decides for all, so that the layout stays still.
pub(crate) fn slide_medium(runs: &[Run], steps: &[Option<u32>]) -> Medium {
    let scene = runs[0].scene();
    if scene.picture != MainPicture::Both {
        return Medium::SLIDE;
    }
    let last = steps.iter().max().copied().flatten();
    let shown = if last.is_some() { runs } else { &runs[..1] };
    let trees = shown.iter().flat_map(|run| steps.iter().map(|&step| tree::draw(run, step, true)));
    let tree_room = trees.fold([0.0; 2], |room, tree| larger(room, tree.drawing.size));
    let suits_column = || {
        let map = map_pane(&runs[0], last, Medium::SLIDE).drawing.size;
        let [x, y] = place_of_second(map, tree_room);
        layout::suits_column(map, tree_room, larger(map, [x + tree_room[0], y + tree_room[1]]))
    };
    Medium::Slide {
        is_tree_apart: shown.len() == 1 && shows_map(scene) && suits_column(),
        tree_room,
    }
}

fn larger(one: Point, other: Point) -> Point {
    [0, 1].map(|axis| one[axis].max(other[axis]))
}

/// The map, and the tree for the column of words.
fn tree_apart(run: &Run, step: Option<u32>) -> (Pane, Inset) {
    let (map, tree) = (map_pane(run, step, Medium::SLIDE), tree::draw(run, step, true));
    let numbers = format!("{} {}", map.numbers, tree.numbers);
    (Pane { numbers, ..map }, Inset::Tree(tree.drawing))
}

/// Beside the first picture or under it: whichever is nearer to the shape of a slide.
fn place_of_second([width, height]: Point, [other_width, other_height]: Point) -> Point {
    if width + other_width < 2.6 * height.max(other_height) {
        [width + GAP, (height - other_height).max(0.0) / 2.0]
    } else {
        [(width - other_width).max(0.0) / 2.0, height + GAP]
    }
}

fn joined(mut map: Pane, other: Pane) -> Pane {
    let at = place_of_second(map.drawing.size, other.drawing.size);
    map.drawing.place(other.drawing, at);
    Pane { numbers: format!("{} {}", map.numbers, other.numbers).trim().to_owned(), ..map }
}

fn heading(run: &Run, step: Option<u32>) -> String {
    let Some(step) = step else { return run.question() };
    let report = run.report(step);
    let (step, last) = (grouped(report.state.step.into()), grouped(run.last().into()));
    let outcome = match report.state.status {
        "found" => format!(", cost {}", report.cost),
        "no-path" if report.is_cut_off => ", cut off".to_owned(),
        "no-path" if report.state.ending == Some("negative-cycle") => ", negative cycle".to_owned(),
        "no-path" if report.state.ending.is_none() => ", no path".to_owned(),
        _ => String::new(),
    };
    format!("{}: step {step} of {last}{outcome}", run.name())
}

/// The stop's caption, or else what the page says of a single search.
fn caption(scene: &Scene, runs: &[Run], step: u32) -> String {
    let last = Run::longest(runs);
    let stop = scene.slides(last).into_iter().find(|stop| stop.step == step.min(last));
    match (stop.filter(|stop| !stop.caption.is_empty()), runs) {
        (Some(stop), _) => stop.caption,
        (None, [run]) => {
            let report = run.report(step);
            match run.0.recording().is_cut_short() && step >= last {
                true => report.notice.text,
                false => format!("{} {}", report.headline, report.detail),
            }
        }
        _ => String::new(),
    }
}

fn stack(parts: impl IntoIterator<Item = Drawing>, gap: f64) -> Drawing {
    let mut all = Drawing::default();
    for part in parts.into_iter().filter(|part| !part.marks.is_empty()) {
        all.place(part, [0.0, if all.marks.is_empty() { 0.0 } else { all.size[1] + gap }]);
    }
    all
}

/// All that a figure says, before it is set out for a page or a slide.
struct Content<'a> {
    scene: &'a Scene,
    runs: &'a [Run],
    step: Option<u32>,
    /// The heading and the picture of each search that is shown.
    panes: Vec<(String, Drawing)>,
    /// What the numbers mean, and the credit.
    numbers: String,
    marks_current: bool,
    caption: String,
    may_cut_caption: bool,
}

impl Content<'_> {
    /// The room for each of `columns` panes that stand side by side.
    fn pane_size(&self, columns: usize) -> Point {
        let [width, height] =
            [0, 1].map(|axis| self.panes.iter().map(|(_, it)| it.size[axis]).fold(0.0, f64::max));
        [width.max(if columns > 1 { 0.6 * TEXT_WIDTH } else { 0.0 }), height]
    }

    /// The panes in rows, each under its heading. A single one's heading may be `width` wide.
    fn take_panes(&mut self, columns: usize, size: f64, width: f64) -> Drawing {
        let (mut maps, [pane_width, pane_height]) = (Drawing::default(), self.pane_size(columns));
        let room = if columns > 1 { pane_width } else { width };
        for (index, (heading, picture)) in self.panes.drain(..).enumerate() {
            let style = Type::new(size, Ink::Text).bold().within(&heading, 0.97 * room);
            let x = (index % columns) as f64 * (pane_width + GAP);
            let y = (index / columns) as f64 * (pane_height + 3.0 * size);
            maps.place(paragraph(&heading, style, room), [x, y]);
            maps.place(picture, [x, y + 1.8 * size]);
        }
        maps
    }

    /// The key to the colours, and under it what the numbers mean.
    fn key(&self, size: f64, width: f64) -> Drawing {
        let colours =
            self.step.map(|step| key::draw(self.runs, step, self.marks_current, 0.9 * size, width));
        let numbers = paragraph(&self.numbers, Type::new(0.85 * size, Ink::Muted), width);
        stack(colours.into_iter().chain([numbers]), 0.4 * size)
    }

    fn caption(&self, size: f64, width: f64) -> Drawing {
        let write = if self.may_cut_caption { paragraph } else { whole_paragraph };
        write(&self.caption, Type::new(size, Ink::Text), width)
    }

    /// `rules`, after the problem if this is a blank question.
    fn task(&self, rules: &str) -> String {
        let problem = self.scene.problem_in_words().filter(|_| self.step.is_none());
        format!("{} {rules}", problem.unwrap_or_default()).trim().to_owned()
    }
}

/// `given` takes the place of the caption, and is never cut.
pub(crate) fn draw(
    scene: &Scene,
    runs: &[Run],
    step: Option<u32>,
    medium: Medium,
    aside: Option<Aside>,
    given: Option<&str>,
) -> Drawing {
    let shown = if step.is_some() { runs } else { &runs[..1] };
    let (panes, inset) = match (medium, aside) {
        (Medium::Slide { is_tree_apart: true, .. }, None) => {
            let (map, tree) = tree_apart(&shown[0], step);
            (vec![map], Some(tree))
        }
        (Medium::Slide { .. }, Some(Aside::Frontier(list))) => {
            (vec![pane(&shown[0], step, medium)], Some(Inset::Frontier(list)))
        }
        (_, Some(aside)) => (vec![aside.join(pane(&shown[0], step, medium))], None),
        _ => (shown.iter().map(|run| pane(run, step, medium)).collect(), None),
    };
    let mut numbers: Vec<String> = panes.iter().map(|pane| pane.numbers.clone()).collect();
    numbers.dedup();
    let outcome = |run: &Run| {
        let outcome = run.report(step?).notice.outcome;
        let name = if runs.len() > 1 { run.name() + ": " } else { String::new() };
        (!run.cheaper_path(step?).is_empty()).then(|| name + &outcome)
    };
    numbers.extend(shown.iter().filter_map(outcome));
    numbers.push(scene.credit().to_owned());
    let own = || step.map(|step| caption(scene, runs, step)).unwrap_or_default();
    let content = Content {
        scene,
        runs,
        step,
        numbers: numbers.join(" "),
        marks_current: panes.iter().any(|pane| pane.marks_current),
        panes: shown.iter().zip(panes).map(|(run, it)| (heading(run, step), it.drawing)).collect(),
        caption: given.map_or_else(own, str::to_owned),
        may_cut_caption: given.is_none(),
    };
    let description = format!("{}. {}", heading(&runs[0], step), content.caption);
    let whole = match medium {
        Medium::Slide { .. } => slide::set_out(content, inset),
        Medium::Page => page::set_out(content, &crate::stated_rules(scene)),
        Medium::Worksheet => page::set_out(content, ""),
    };
    Drawing { description, ..whole }
}
