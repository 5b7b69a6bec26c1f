//! A figure for a slide, which is low and has its own title. The rules have a slide of their own.

use super::layout::Layout;
use super::{Content, Frontier, GAP, paragraph, stack, whole_paragraph};
use crate::drawing::{Drawing, Ink, Point, Type};
use crate::tikz::LARGEST_SCALE;

/// In sizes of the type: the least height of a tree, and the largest size of one of its units.
const LOWEST_TREE: f64 = 10.0;
const TREE_UNIT: f64 = 1.0 / 14.0;

/// What stands in the column of words, above the caption.
pub(super) enum Inset {
    Frontier(Frontier),
    Tree(Drawing),
}

impl Inset {
    fn within(self, room @ [width, height]: Point, size: f64) -> Drawing {
        match self {
            Self::Frontier(list) => list.within(room, size),
            Self::Tree(tree) => {
                let fitted =
                    (width / tree.size[0]).min(height.max(LOWEST_TREE * size) / tree.size[1]);
                tree.scaled(fitted.min(TREE_UNIT * size))
            }
        }
    }
}

/// Every slide comes out at one scale, so that its words keep their size while a tree grows.
pub(super) fn set_out(mut content: Content, inset: Option<Inset>) -> Drawing {
    let count = content.panes.len();
    let columns = if count == 3 { 3 } else { count.min(2) };
    let [pane_width, pane_height] = content.pane_size(columns);
    let maps_size =
        [columns as f64 * (pane_width + GAP) - GAP, pane_height * count.div_ceil(columns) as f64];
    let Layout { scale, size, width, column, height } =
        Layout::new(maps_size, count == 1, inset.is_some());
    let (gap, choices) = (0.4 * size, content.task(&content.scene.stated_choices()));
    let foot = |content: &Content, width| {
        let choices = whole_paragraph(&choices, Type::new(0.85 * size, Ink::Text), width);
        stack([content.key(size, width), choices], gap)
    };
    let caption = content.caption(size, width);
    let mut whole = Drawing::default();
    let Some(left) = column else {
        let indent = (width - maps_size[0]).max(0.0) / 2.0;
        whole.place(content.take_panes(columns, size, width - indent), [indent, 0.0]);
        return stack([whole, foot(&content, width), caption], gap).scaled(scale / LARGEST_SCALE);
    };
    let (heading, map) = content.panes.remove(0);
    let heading = paragraph(&heading, Type::new(size, Ink::Text).bold(), width);
    let map_left = ((left - size - pane_width) / 2.0).max(0.0);
    // The key stays at the foot, however long the caption is.
    match inset {
        Some(inset) => {
            let foot = foot(&content, left - size);
            let foot_top = (height - foot.size[1]).max(pane_height);
            let room = height - heading.size[1] - caption.size[1] - 2.0 * gap;
            whole.place(map, [map_left, (foot_top - pane_height) / 2.0]);
            whole.place(foot, [0.0, foot_top]);
            whole.place(
                stack([heading, inset.within([width, room], size), caption], gap),
                [left, 0.0],
            );
        }
        None => {
            let (head, foot) = (stack([heading, caption], 0.6 * size), foot(&content, width));
            let foot_top = (height - foot.size[1]).max(head.size[1] + size);
            whole.place(map, [map_left, (height - pane_height) / 2.0]);
            whole.place(head, [left, 0.0]);
            whole.place(foot, [left, foot_top]);
        }
    }
    whole.scaled(scale / LARGEST_SCALE)
}
