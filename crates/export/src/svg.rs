//! A drawing as SVG.

use crate::drawing::{Align, Drawing, Ink, Mark, Paint, Point, short};

/// Text for HTML or SVG, or for an attribute in double quotes. XML cannot write most control characters.
pub fn html_text(text: &str) -> String {
    let allowed =
        text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn attributes(paint: Paint, is_grey: bool) -> String {
    let fill = paint.fill.map_or("none".to_owned(), |ink| format!("#{}", ink.hex(is_grey)));
    let mut text = format!(r#"fill="{fill}""#);
    if let Some((ink, width)) = paint.stroke {
        text += &format!(r##" stroke="#{}" stroke-width="{}""##, ink.hex(is_grey), short(width));
        if paint.is_dashed(is_grey) {
            text += &format!(r#" stroke-dasharray="{0} {0}""#, short(2.0 * width));
        }
    }
    text
}

fn element(mark: &Mark, is_grey: bool) -> String {
    let pair = |&[x, y]: &Point| format!("{} {}", short(x), short(y));
    let path =
        |data: String, paint| format!(r#"<path {} d="{data}"/>"#, attributes(paint, is_grey));
    match mark {
        Mark::Boxes { boxes, radius, paint } if *radius > 0.0 => {
            let rectangle = |&[[x, y], [right, bottom]]: &[Point; 2]| {
                let [x, y, width, height, radius] =
                    [x, y, right - x, bottom - y, *radius].map(short);
                format!(
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"/>"#
                )
            };
            format!(
                "<g {}>{}</g>",
                attributes(*paint, is_grey),
                boxes.iter().map(rectangle).collect::<String>()
            )
        }
        // As one path, boxes that touch have no seam between them.
        Mark::Boxes { boxes, paint, .. } => {
            let outline = |[from, to]: &[Point; 2]| {
                format!("M{}H{}V{}H{}Z", pair(from), short(to[0]), short(to[1]), short(from[0]))
            };
            path(boxes.iter().map(outline).collect(), *paint)
        }
        Mark::Lines { lines, paint } => {
            let end = if paint.fill.is_some() { "Z" } else { "" };
            let line = |line: &Vec<Point>| {
                format!("M{}{end}", line.iter().map(pair).collect::<Vec<_>>().join("L"))
            };
            path(lines.iter().map(line).collect(), *paint)
        }
        Mark::Text { at, text, style } => {
            let ([x, y], size, fill) = (at.map(short), short(style.size), style.ink.hex(is_grey));
            let weight = if style.is_bold { r#" font-weight="bold""# } else { "" };
            let anchor = match style.align {
                Align::Left => "start",
                Align::Centre => "middle",
                Align::Right => "end",
            };
            format!(
                r##"<text x="{x}" y="{y}" font-size="{size}" fill="#{fill}" text-anchor="{anchor}"{weight}>{}</text>"##,
                html_text(text)
            )
        }
    }
}

pub(crate) fn write(drawing: &Drawing, is_grey: bool) -> String {
    let ([width, height], paper) = (drawing.size.map(f64::ceil), Ink::Paper.hex(is_grey));
    let mut text = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round">
<title>{}</title>
<rect width="{width}" height="{height}" fill="#{paper}"/>
"##,
        html_text(&drawing.description)
    );
    text.extend(drawing.marks.iter().map(|mark| element(mark, is_grey) + "\n"));
    text + "</svg>\n"
}
