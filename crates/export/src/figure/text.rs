//! Words, broken into lines.

use wayfront_scene::MAX_CAPTION;

use crate::drawing::{Align, Drawing, Type};

/// Longer words are cut, but never a stop's caption.
const MAX_CAPTION_LINES: usize = 8;

/// The first `most` characters.
pub(crate) fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// About how many characters of `text` fit on a line.
fn columns_of(text: &str, style: Type, width: f64) -> f64 {
    width / style.width(text).max(1.0) * text.chars().count() as f64
}

/// A user's words, which are cut if they are very long.
pub(super) fn paragraph(text: &str, style: Type, width: f64) -> Drawing {
    let most = (0.85 * columns_of(text, style, width)) as usize * MAX_CAPTION_LINES;
    whole_paragraph(&clipped(text.trim(), most.max(MAX_CAPTION)), style, width)
}

pub(super) fn whole_paragraph(text: &str, style: Type, width: f64) -> Drawing {
    let (mut drawing, style) = (Drawing::default(), style.aligned(Align::Left));
    let columns = columns_of(text, style, width);
    for line in
        textwrap::wrap(text, (columns as usize).max(1)).iter().filter(|line| !line.is_empty())
    {
        drawing.text([0.0, drawing.size[1] + 0.7 * style.size], line, style.within(line, width));
        drawing.size = [width, drawing.size[1] + 1.35 * style.size];
    }
    drawing
}
