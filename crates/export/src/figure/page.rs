//! A figure for a page: its title, its maps and its words, one under the other.

use super::{Content, GAP, MARGIN, TEXT_WIDTH, paragraph, stack, whole_paragraph};
use crate::drawing::{Drawing, Ink, Type};

pub(super) fn set_out(mut content: Content, rules: &str) -> Drawing {
    let columns = content.panes.len().min(2);
    let maps_width = columns as f64 * (content.pane_size(columns)[0] + GAP) - GAP;
    let (size, width) = ((maps_width / 50.0).max(14.0), maps_width.max(TEXT_WIDTH));
    let parts = [
        paragraph(&content.scene.title, Type::new(1.3 * size, Ink::Text).bold(), width),
        content.take_panes(columns, size, width),
        content.key(size, width),
        content.caption(size, width),
        whole_paragraph(&content.task(rules), Type::new(0.75 * size, Ink::Muted), width),
    ];
    let mut whole = Drawing::default();
    whole.place(stack(parts, 0.4 * size), [MARGIN; 2]);
    Drawing { size: whole.size.map(|side| side + MARGIN), ..whole }
}
