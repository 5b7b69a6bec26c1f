//! A grid: cell by cell with its numbers if it is small, and as runs of colour if not.

use wayfront_replay::Phase;
use wayfront_search::grid::{Grid, Movement, WALL};
use wayfront_search::procedure::Sight;
use wayfront_search::{Guarantee, NodeId};

use super::marks::Marks;
use super::{Pane, badge, best_paint, open_paint, reopened_paint};
use crate::drawing::{Align, Drawing, Ink, Paint, Point, Type, around, arrowhead};
use crate::run::{Run, is_reopened, number};

/// The most cells along a side for numbers in the cells, and for rules between them.
const NUMBERED: u32 = 26;
const RULED: u32 = 64;
const NUMBERED_SIDE: f64 = 52.0;
const LONG_SIDE: f64 = 1024.0;

struct Board<'a> {
    grid: &'a Grid,
    /// Of one cell.
    side: f64,
    /// The room for the numbers of the rows and columns.
    gutter: f64,
    drawing: Drawing,
}

impl Board<'_> {
    fn corner(&self, cell: [u32; 2]) -> Point {
        cell.map(|index| self.gutter + f64::from(index) * self.side)
    }

    /// The point so many cells from the middle of `node`.
    fn near(&self, node: NodeId, [across, down]: Point) -> Point {
        let [x, y] = self.corner(self.grid.point(node));
        [x + (0.5 + across) * self.side, y + (0.5 + down) * self.side]
    }

    fn nodes(&self) -> std::ops::Range<NodeId> {
        0..self.grid.cells().len() as NodeId
    }

    fn flood(&mut self, inks: &[Option<Ink>]) {
        for &ink in Ink::ALL.iter().filter(|&&ink| inks.contains(&Some(ink))) {
            let mut boxes = Vec::new();
            for (y, row) in (0..).zip(inks.chunks(self.grid.width() as usize)) {
                let mut x = 0;
                for run in row.chunk_by(PartialEq::eq) {
                    let end = x + run.len() as u32;
                    boxes.extend(
                        (run[0] == Some(ink))
                            .then(|| [self.corner([x, y]), self.corner([end, y + 1])]),
                    );
                    x = end;
                }
            }
            self.drawing.boxes(boxes, 0.0, Paint::fill(ink));
        }
    }

    fn rule(&mut self) {
        let (width, height) = (self.grid.width(), self.grid.height());
        let columns = (0..=width).map(|x| vec![self.corner([x, 0]), self.corner([x, height])]);
        let rows = (0..=height).map(|y| vec![self.corner([0, y]), self.corner([width, y])]);
        self.drawing
            .lines(columns.chain(rows).collect(), Paint::line(Ink::Rule, self.side / 50.0 + 0.2));
        let (style, every) =
            (Type::new(0.62 * self.gutter, Ink::Muted), if self.side < 30.0 { 5 } else { 1 });
        for x in (0..width).step_by(every) {
            let at = [self.corner([x, 0])[0] + self.side / 2.0, 0.5 * self.gutter];
            self.drawing.text(at, &x.to_string(), style);
        }
        for y in (0..height).step_by(every) {
            let at = [0.8 * self.gutter, self.corner([0, y])[1] + self.side / 2.0];
            self.drawing.text(at, &y.to_string(), style.aligned(Align::Right));
        }
    }

    fn outline(&mut self, nodes: impl Iterator<Item = NodeId>, paint: Paint) {
        let boxes =
            nodes.map(|node| around(self.near(node, [0.0; 2]), [0.92 * self.side; 2])).collect();
        self.drawing.boxes(boxes, 0.06 * self.side, Paint { fill: None, ..paint });
    }

    /// `is_taken` says whether the middle of a cell has another use.
    fn weights(&mut self, is_numbered: bool, is_taken: impl Fn(NodeId) -> bool) {
        for (node, &weight) in
            self.nodes().zip(self.grid.cells()).filter(|&(_, &weight)| weight > 1)
        {
            let (text, at, size) = match (is_numbered, is_taken(node)) {
                (false, _) => (weight.to_string(), [0.0; 2], 0.6),
                (true, false) => (format!("×{weight}"), [0.0; 2], 0.3),
                (true, true) => (format!("×{weight}"), [0.27, 0.31], 0.2),
            };
            self.drawing.text(
                self.near(node, at),
                &text,
                Type::new(size * self.side, Ink::SwampEdge).bold(),
            );
        }
    }

    /// With `has_lines`, each main number gets a patch of its cell's ink, so that none runs through it.
    fn numbers(&mut self, run: &Run, step: u32, inks: &[Option<Ink>], has_lines: bool) {
        let past = run.at(step);
        let reached: Vec<NodeId> = self
            .nodes()
            .filter(|&node| past.label(node).is_some() && inks[node as usize] != Some(Ink::Wall))
            .collect();
        let (mut arrows, shown) = (Vec::new(), run.shown());
        for row in run.0.rows(past.step(), &reached) {
            if has_lines {
                let patch =
                    around(self.near(row.node, [0.0, 0.03]), [0.56 * self.side, 0.28 * self.side]);
                self.drawing.boxes(
                    vec![patch],
                    0.1 * self.side,
                    Paint::fill(inks[row.node as usize].unwrap_or(Ink::Paper)),
                );
            }
            let is_kept = past.phase(row.node) == Phase::Unseen;
            let mut write = |at, text: &str, style: Type, room: f64| {
                self.drawing.text(
                    self.near(row.node, at),
                    text,
                    Type { size: style.size * self.side, ..style }.within(text, room * self.side),
                );
            };
            let Some((main, others)) = shown.split_last() else { return };
            for column in others.iter().filter(|_| !is_kept) {
                let (across, ink, align) = if column.slot == "g" {
                    (-0.4, Ink::G, Align::Left)
                } else {
                    (0.4, Ink::H, Align::Right)
                };
                write(
                    [across, -0.28],
                    number(&row, column),
                    Type::new(0.21, ink).aligned(align),
                    0.37,
                );
            }
            let is_hidden = run.hides_sums() && past.phase(row.node) == Phase::Open;
            let main = if is_hidden { "?" } else { number(&row, main) };
            write([0.0, 0.03], main, Type::new(0.3, Ink::Text).bold(), 0.66);
            if let Some(parent) =
                past.label(row.node).and_then(|label| label.parent).filter(|_| !is_kept)
            {
                let [from, to] =
                    [row.node, parent].map(|node| self.grid.point(node).map(f64::from));
                let far = (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
                let tip =
                    self.near(row.node, [0, 1].map(|axis| 0.5 * (to[axis] - from[axis]) / far));
                arrows.push(arrowhead(self.near(row.node, [0.0; 2]), tip, 0.12 * self.side));
            }
        }
        self.drawing.lines(arrows, Paint::fill(Ink::Muted));
    }
}

fn explanation(run: &Run, grid: &Grid, has_numbers: bool) -> String {
    let moves = match grid.movement() {
        Movement::Four => "Moves: 4 directions, each costing 1",
        Movement::Eight => "Moves: 8 directions, never across a wall’s corner, costing 1 or √2",
        Movement::EightCuttingCorners => "Moves: 8 directions, cutting corners, costing 1 or √2",
    };
    let weights = if grid.weights().any(|weight| weight > 1) {
        " times the weight of the cell entered"
    } else {
        ""
    };
    let numbers = match &run.shown().iter().map(|column| column.name).collect::<Vec<_>>()[..] {
        _ if !has_numbers => String::new(),
        [only] => format!("Cells show {only}, and point to their parents. "),
        [right, main] => {
            format!("Cells show {right} (right) and {main}, and point to their parents. ")
        }
        _ => "Cells show g (left), h (right) and f, and point to their parents. ".to_owned(),
    };
    format!("{numbers}{moves}{weights}.")
}

pub(super) fn draw(run: &Run, grid: &Grid, step: Option<u32>) -> Pane {
    let longest = grid.width().max(grid.height());
    let (is_numbered, is_ruled) = (longest <= NUMBERED, longest <= RULED);
    let side = if is_numbered { NUMBERED_SIDE } else { LONG_SIDE / f64::from(longest) };
    let mut board = Board {
        grid,
        side,
        gutter: if is_ruled { 22.0 } else { 8.0 },
        drawing: Drawing::default(),
    };
    let far_corner = board.corner([grid.width(), grid.height()]);

    let past = step.map(|step| run.at(step));
    let phase = |node| past.as_ref().map_or(Phase::Unseen, |past| past.phase(node));
    let path = step.map_or(&[][..], |step| run.path(step));
    let fog = past.as_ref().and_then(|past| past.fog());
    let is_unseen = |node| fog.is_some_and(|fog| fog.sight.get(node) == Sight::Unseen);
    let is_backward = |node| past.as_ref().is_some_and(|past| past.is_backward(node));
    let now = |node, cell| fog.and_then(|fog| fog.changed.get(&node).copied()).unwrap_or(cell);
    let ink = |(node, &cell): (NodeId, &u8)| match (now(node, cell), phase(node)) {
        (WALL, _) if is_unseen(node) => Some(Ink::Rule),
        (_, Phase::Unseen) if is_unseen(node) => Some(Ink::Fog),
        (WALL, _) => Some(Ink::Wall),
        (_, Phase::Open) if past.as_ref().is_some_and(|past| is_reopened(past, node)) => {
            Some(if is_ruled { Ink::Reopened } else { Ink::ReopenedEdge })
        }
        (_, Phase::Open) => Some(if is_ruled { Ink::Open } else { Ink::OpenEdge }),
        (_, Phase::Closed(_)) => Some(if is_backward(node) { Ink::Back } else { Ink::Closed }),
        (cell, Phase::Unseen) => (cell > 1).then_some(Ink::Swamp),
    };
    let mut inks: Vec<Option<Ink>> = (0..).zip(grid.cells()).map(ink).collect();
    path.iter().for_each(|&node| inks[node as usize] = Some(Ink::Path));
    board.flood(&inks);
    board.drawing.boxes(vec![[board.corner([0, 0]), far_corner]], 0.0, Paint::line(Ink::Rule, 1.0));

    let current =
        past.as_ref().and_then(|past| past.current()).filter(|_| is_ruled && path.is_empty());
    if is_ruled {
        board.rule();
        let width = side / 28.0 + 0.4;
        for (is_back, edge) in [(false, Ink::OpenEdge), (true, Ink::BackEdge)] {
            let open = board.nodes().filter(|&node| {
                inks[node as usize] == Some(Ink::Open) && is_backward(node) == is_back
            });
            board.outline(open, open_paint(width).edged(edge, width));
        }
        let reopened = board.nodes().filter(|&node| inks[node as usize] == Some(Ink::Reopened));
        board.outline(reopened, reopened_paint(width));
        board.outline(current.into_iter(), Paint::line(Ink::Text, side / 15.0 + 0.5));
    }
    let marks = Marks::new(run, step);
    let ([left, top], grid) = (board.corner([0, 0]), board.grid);
    let within = |node, offset: f64| {
        let [x, y] = grid.point(node).map(|index| (f64::from(index) + offset) * side);
        [left + x, top + y]
    };
    marks.draw_lines(&mut board.drawing, &|node| within(node, 0.5), side);
    let best = step.map(|step| run.cheaper_path(step)).unwrap_or_default();
    let line = best.iter().map(|&node| within(node, 0.5)).collect();
    board.drawing.lines(vec![line], best_paint(2.5));
    if is_numbered && run.scene().algorithm.guarantee != Guarantee::AnyAngle {
        board.outline(path.iter().copied(), Paint::line(Ink::Route, side / 28.0));
    } else {
        let line = path.iter().map(|&node| board.near(node, [0.0; 2])).collect();
        board.drawing.lines(
            vec![line],
            Paint::line(Ink::Route, if is_numbered { 2.5 } else { (side / 5.0).max(2.5) }),
        );
    }
    let ends: Vec<_> = [run.scene().start].into_iter().chain(run.scene().goals()).collect();
    if is_ruled {
        board.weights(is_numbered, |node| phase(node) != Phase::Unseen || ends.contains(&node));
    }
    if let Some(step) = step.filter(|_| is_numbered) {
        board.numbers(run, step, &inks, marks.has_lines() || !best.is_empty());
    }
    for (end, is_goal) in ends.into_iter().zip([false].into_iter().chain(std::iter::repeat(true))) {
        let (at, size) =
            match is_numbered && past.as_ref().is_some_and(|past| past.label(end).is_some()) {
                true => ([-0.3, 0.3], 0.34 * side),
                false => ([0.0; 2], (0.56 * side).max(16.0)),
            };
        let at = board.near(end, at);
        badge(&mut board.drawing, at, size, is_goal);
    }
    marks.draw_spots(
        &mut board.drawing,
        &|node| within(node, if is_numbered { 0.8 } else { 0.5 }),
        side,
    );
    Pane {
        drawing: Drawing { size: far_corner.map(|edge| edge + 4.0), ..board.drawing },
        numbers: explanation(run, grid, is_numbered && step.is_some()) + &marks.key(),
        marks_current: current.is_some(),
    }
}
