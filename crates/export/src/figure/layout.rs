//! How large a slide's words are, and where they go.

use crate::drawing::Point;
use crate::tikz::{FRAME, LARGEST_SCALE};

/// In points of a Beamer frame: the type, the narrowest column of words, and the gap before it.
const TYPE: f64 = 8.0;
const COLUMN: f64 = 142.0;
const GAP: f64 = 10.0;
/// What is usually needed above and below the maps: for the key alone, and for all the words.
const KEY_HEIGHT: f64 = 26.0;
const WORDS_HEIGHT: f64 = 76.0;

/// What the words usually leave of their column.
const SPARE_HEIGHT: f64 = 120.0;

/// Whether the smaller of the two comes out larger with the tree in the column of words, than
/// with the map and the tree as one picture of the size `joined`.
pub(super) fn suits_column(map: Point, tree: Point, joined: Point) -> bool {
    let Layout { scale, width, .. } = Layout::new(map, true, true);
    let of_tree = (scale * width / tree[0]).min(SPARE_HEIGHT / tree[1]);
    scale.min(of_tree) > Layout::new(joined, true, false).scale
}

/// Its lengths are in the units of the maps.
pub(super) struct Layout {
    /// In points to a unit.
    pub scale: f64,
    /// Of the type.
    pub size: f64,
    /// Of the words.
    pub width: f64,
    /// Where the words begin, if they are a column beside the map.
    pub column: Option<f64>,
    pub height: f64,
}

impl Layout {
    /// The words have one size on every slide, and go where they leave the maps largest. A list
    /// or a tree may go in their column, and then the key goes under the map.
    pub fn new([width, height]: Point, is_one_map: bool, is_column_shared: bool) -> Self {
        let fitted = |room: Point| (room[0] / width).min(room[1] / height);
        let room =
            [FRAME[0] - GAP - COLUMN, FRAME[1] - if is_column_shared { KEY_HEIGHT } else { 0.0 }];
        let [beside, below] = [room, [FRAME[0], FRAME[1] - WORDS_HEIGHT]].map(fitted);
        let is_beside = is_column_shared || is_one_map && beside >= below;
        let scale = if is_beside { beside } else { below }.min(LARGEST_SCALE);
        // A narrow map leaves its room to the words.
        let left = (width * scale).max(room[0] - COLUMN / 2.0) + GAP;
        let column = is_beside.then_some(left);
        Self {
            scale,
            size: TYPE / scale,
            width: (FRAME[0] - column.unwrap_or(0.0)) / scale,
            column: column.map(|left| left / scale),
            height: FRAME[1] / scale,
        }
    }
}
