//! A node as Decision Maths draws it: its name, its order of labelling and its final label, over its working values.

use wayfront_view::LabelBox;

use crate::drawing::{Drawing, Ink, Paint, Point, Type};

const HEIGHT: f64 = 54.0;
pub(super) const KEY: &str = "Each box has the {node}, its order of labelling and its final label. Its working values are below them.";

fn number_type() -> Type {
    Type::new(15.0, Ink::Text)
}

/// `widest` has the working values of the fullest box. All boxes are alike, so that a blank one tells nothing.
pub(super) fn size(name_width: f64, widest: &str) -> Point {
    let label =
        widest.split(' ').map(|value| number_type().bold().width(value)).fold(22.0, f64::max);
    [(name_width.max(22.0) + 2.0 * label + 24.0).max(number_type().width(widest) + 18.0), HEIGHT]
}

pub(super) fn draw(
    drawing: &mut Drawing,
    name: &str,
    filled: &LabelBox,
    [[left, top], [right, bottom]]: [Point; 2],
) {
    let (name_type, middle) = (Type::new(17.0, Ink::Text).bold(), top.midpoint(bottom));
    let side = ((right - left) / 3.0).min((right - left - name_type.width(name) - 8.0) / 2.0);
    let [first, second] = [right - 2.0 * side, right - side];
    let lines = vec![
        vec![[left, middle], [right, middle]],
        vec![[first, top], [first, middle]],
        vec![[second, top], [second, middle]],
    ];
    drawing.lines(lines, Paint::line(Ink::Road, 1.0));
    let (upper, lower) = (top.midpoint(middle), middle.midpoint(bottom));
    drawing.text([left.midpoint(first), upper], name, name_type);
    drawing.text([first.midpoint(second), upper], &filled.order, number_type());
    drawing.text([second.midpoint(right), upper], &filled.label, Type::new(15.0, Ink::G).bold());
    let widths: Vec<f64> =
        filled.working.iter().map(|value| number_type().width(value) + 9.0).collect();
    let mut x = left.midpoint(right) - widths.iter().sum::<f64>() / 2.0;
    for (place, (value, width)) in (1..).zip(filled.working.iter().zip(widths)) {
        let is_old = place < filled.working.len();
        drawing.text(
            [x + width / 2.0, lower],
            value,
            Type::new(15.0, if is_old { Ink::Muted } else { Ink::Text }),
        );
        let stroke = is_old.then(|| vec![[x + 3.0, lower + 1.0], [x + width - 3.0, lower - 1.0]]);
        drawing.lines(Vec::from_iter(stroke), Paint::line(Ink::Muted, 1.0));
        x += width;
    }
}
