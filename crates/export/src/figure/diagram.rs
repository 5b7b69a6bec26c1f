//! A named graph: a card for each node, with its numbers, and a cost on each edge.

use wayfront_replay::Phase;
use wayfront_search::{Column, Numbers, Tabular};
use wayfront_view::{LabelBox, Role, Row, Sketch, SketchEdge};

use super::edges::{self, Course, middle};
use super::marks::Marks;
use super::network::extent;
use super::{Medium, Pane, badge, best_paint, label_box, open_paint, reopened_paint, spacing};
use crate::drawing::{Drawing, Ink, Paint, Point, Type, arrowhead};
use crate::run::{Run, is_reopened, number};

const BADGE: f64 = 19.0;
/// Of a node whose g fell more often, the first and the latest numbers decide the card's size.
const MOST_MEASURED: usize = 16;

fn name_type() -> Type {
    Type::new(17.0, Ink::Text).bold()
}

fn number_type() -> Type {
    Type::new(14.0, Ink::Text)
}

fn cost_size(edge: &SketchEdge) -> Point {
    [number_type().width(&edge.cost) + 3.0, 17.0]
}

/// An edge of a depth-first forest keeps room for its kind at every step.
fn kind_size(_: &SketchEdge) -> Point {
    [number_type().width("forward") + 3.0, 17.0]
}

/// What is written under a node's name. Its row has no g until it is reached.
fn numbers(run: &Run, row: &Row, is_reached: bool) -> String {
    let each = |column: &Column| format!("{} = {}", run.column_name(column), number(row, column));
    match run.scene().algorithm.numbers {
        Numbers::Sum if is_reached => format!("{}+{}={}", row.g, row.h, row.f),
        Numbers::WeightedSum if is_reached => {
            format!("{}+{}×{}={}", row.g, run.scene().rules.weight.value(), row.h, row.f)
        }
        _ if is_reached && run.scene().algorithm.tabular() == Some(Tabular::DfsForest) => {
            format!("{} / {}", row.g, row.h)
        }
        _ if is_reached => run.shown().iter().map(each).collect::<Vec<_>>().join(", "),
        numbers if numbers.has_estimate() => format!("h = {}", row.h),
        _ => String::new(),
    }
}

/// A card keeps one size through the search: that of its widest numbers at any step.
fn card_sizes(run: &Run, sketch: &Sketch, step: Option<u32>) -> Vec<Point> {
    let is_blank = step.is_none();
    let nodes: Vec<u32> = sketch.nodes.iter().map(|node| node.row.node).collect();
    let last = run.at(u32::MAX);
    let size = |row: &Row| {
        if run.scene().in_force().has_boxes {
            return label_box::size(name_type().width(&row.name), &sketch.widest);
        }
        let events =
            last.short_history(row.node, MOST_MEASURED).0.into_iter().map(|event| event.step);
        let steps = events.filter(|_| !is_blank);
        let rows = steps.flat_map(|step| run.0.rows(step, &[row.node]));
        let texts =
            rows.map(|row| numbers(run, &row, !row.g.is_empty())).chain([numbers(run, row, false)]);
        let widest = texts
            .map(|text| number_type().width(&text))
            .fold(name_type().width(&row.name), f64::max);
        [(widest + 9.0).max(44.0), 44.0]
    };
    run.0.rows(0, &nodes).iter().map(size).collect()
}

fn draw_edge(drawing: &mut Drawing, edge: &SketchEdge, course: &Course, is_blank: bool) {
    let (ink, width) = match edge.role {
        Role::Path if !is_blank => (Ink::Route, 5.0),
        Role::Tree | Role::Trail if !is_blank => (Ink::Branch, 2.8),
        _ => (Ink::Road, 1.4),
    };
    let mut line = course.line.clone();
    let halo = match edge.halo {
        _ if is_blank => None,
        "bad" => Some(Ink::Back),
        "good" => Some(Ink::Path),
        "accent" => Some(Ink::Open),
        _ => None,
    };
    halo.into_iter()
        .for_each(|ink| drawing.lines(vec![line.clone()], Paint::line(ink, width + 10.0)));
    if edge.is_one_way
        && let [.., from, tip] = line[..]
    {
        let head = arrowhead(from, tip, 9.0 + 1.4 * width);
        let base = middle([head[1], head[2]]);
        let beyond = |at: &Point| (at[0] - tip[0]).hypot(at[1] - tip[1]) < 9.0 + 1.4 * width;
        line.truncate(line.iter().rposition(|at| !beyond(at)).map_or(1, |last| last + 1));
        line.push(base);
        drawing.lines(vec![head], Paint::fill(ink));
    }
    drawing.lines(vec![line.clone()], Paint::line(ink, width));
    if edge.is_best && !is_blank {
        drawing.lines(vec![line], best_paint(3.4));
    }
}

pub(super) fn draw(run: &Run, sketch: &Sketch, step: Option<u32>, medium: Medium) -> Pane {
    let sizes = card_sizes(run, sketch, step);
    let is_forest = run.scene().algorithm.tabular() == Some(Tabular::DfsForest);
    let cost_size = if is_forest { kind_size } else { cost_size };
    let cards = spacing::cards(sketch, &sizes, cost_size, medium);
    let courses = edges::lay(&cards, &sketch.edges, cost_size);

    let mut drawing = Drawing::default();
    let marks = Marks::new(run, step);
    marks.draw_lines(&mut drawing, &|node| middle(cards[node as usize]), 60.0);
    for (edge, course) in sketch.edges.iter().zip(&courses) {
        draw_edge(&mut drawing, edge, course, step.is_none());
    }
    let texts = sketch.edges.iter().map(|edge| if is_forest { edge.kind } else { &edge.cost });
    let labels = texts.zip(&courses).filter(|(text, _)| !text.is_empty());
    drawing.boxes(
        labels.clone().map(|(_, course)| course.label).collect(),
        4.0,
        Paint::fill(Ink::Paper),
    );
    labels.for_each(|(text, course)| drawing.text(middle(course.label), text, number_type()));
    let past = step.map(|step| run.at(step));
    let is_over = sketch.nodes.iter().any(|node| node.is_on_path);
    let current = past.as_ref().and_then(|past| past.current()).filter(|_| !is_over);
    for (node, &card) in sketch.nodes.iter().zip(&cards) {
        let phase = past.as_ref().map_or(Phase::Unseen, |past| past.phase(node.row.node));
        let closed = if node.is_backward { Ink::Back } else { Ink::Closed };
        let paint = match phase {
            Phase::Unseen => Paint::fill(Ink::Paper).edged(Ink::Road, 1.2),
            _ if node.is_on_path => Paint::fill(Ink::Path).edged(Ink::Route, 2.2),
            _ if current == Some(node.row.node) => Paint::fill(closed).edged(Ink::Text, 3.5),
            _ if past.as_ref().is_some_and(|past| is_reopened(past, node.row.node)) => {
                reopened_paint(2.2)
            }
            Phase::Open if node.is_backward => open_paint(2.2).edged(Ink::BackEdge, 2.2),
            Phase::Open => open_paint(2.2),
            Phase::Closed(_) => Paint::fill(closed).edged(Ink::Road, 1.2),
        };
        drawing.boxes(vec![card], 10.0, paint);
        if let Some(filled) = &node.label_box {
            let filled = step.map_or_else(LabelBox::default, |_| filled.clone());
            label_box::draw(&mut drawing, &node.row.name, &filled, card);
            continue;
        }
        let ([x, y], numbers) =
            (middle(card), numbers(run, &node.row, step.is_some() && !node.row.g.is_empty()));
        drawing.text(
            [x, if numbers.is_empty() { y } else { y - 9.0 }],
            &node.row.name,
            name_type(),
        );
        let numbers = match (step, node.caption.as_str()) {
            _ if run.hides_sums() && phase == Phase::Open => {
                numbers.trim_end_matches(|it| it != '=').to_owned() + "?"
            }
            (Some(_), "") if node.is_backward => format!("← {numbers}"),
            (None, _) | (_, "") => numbers,
            (_, caption) => caption.to_owned(),
        };
        drawing.text(
            [x, y + 10.5],
            &numbers,
            number_type().within(&numbers, card[1][0] - card[0][0] - 4.0),
        );
    }
    marks.draw_spots(&mut drawing, &|node| cards[node as usize][1], 36.0);
    let scene = run.scene();
    for (end, letter) in [(scene.start, "S")]
        .into_iter()
        .chain(scene.goals().filter(|_| scene.seeks_goal()).map(|goal| (goal, "G")))
    {
        let ([left, top], [right, _]) = cards[end as usize].into();
        if scene.map.name(end) != letter {
            badge(
                &mut drawing,
                [if letter == "G" { right } else { left }, top],
                BADGE,
                letter == "G",
            );
        }
    }

    let bends = courses
        .iter()
        .flat_map(|course| course.line.iter().map(|&at| [at; 2]).chain([course.label]));
    let [low, size] = extent(cards.iter().copied().chain(bends));
    let mut framed = Drawing::default();
    framed.place(drawing, low.map(|edge| BADGE / 2.0 - edge));
    framed.size = size.map(|side| side + BADGE);
    let numbers = match scene.algorithm.numbers {
        _ if scene.in_force().has_boxes => label_box::KEY,
        _ if step.is_none() => "",
        _ if is_forest => "Nodes show their discovery time and their finish time.",
        Numbers::Sum => "Nodes show g+h=f. Thick edges join them to their parents.",
        Numbers::WeightedSum => "Nodes show g+w×h=f. Thick edges join them to their parents.",
        _ => "Thick edges join nodes to their parents.",
    };
    Pane {
        drawing: framed,
        numbers: scene.worded(numbers) + &marks.key(),
        marks_current: current.is_some(),
    }
}
