//! How large a figure's words are, and where they go.

use crate::drawing::Point;

/// The narrowest text, at the usual size of type.
pub(super) const TEXT_WIDTH: f64 = 520.0;

/// In points of a Beamer frame: the type, and the room for the maps and the width of the words.
const SLIDE_TYPE: f64 = 7.8;
const WORDS_BESIDE: (Point, f64) = ([268.0, 182.0], 142.0);
const WORDS_BELOW: (Point, f64) = ([420.0, 112.0], 420.0);

pub(super) struct Layout {
    /// Of the type.
    pub size: f64,
    /// Of the words.
    pub width: f64,
    /// Of the column of words, if that is beside the map.
    pub column_height: Option<f64>,
}

impl Layout {
    pub fn of_page(maps_width: f64) -> Self {
        let size = (maps_width / 50.0).max(14.0);
        Self { size, width: maps_width.max(TEXT_WIDTH), column_height: None }
    }

    /// The words have one size on every slide, and go where they leave the maps largest.
    pub fn of_slide([width, height]: Point, may_be_beside: bool) -> Self {
        let fitted = |(room, _): (Point, f64)| (room[0] / width).min(room[1] / height);
        let is_beside = may_be_beside && fitted(WORDS_BESIDE) >= fitted(WORDS_BELOW);
        let chosen @ (room, words) = if is_beside { WORDS_BESIDE } else { WORDS_BELOW };
        let scale = fitted(chosen).min(crate::tikz::LARGEST_SCALE);
        // A narrow map leaves its room to the words.
        let spare = if is_beside { (room[0] - width * scale).min(words) } else { 0.0 };
        Self {
            size: SLIDE_TYPE / scale,
            width: (words + spare) / scale,
            column_height: is_beside.then(|| room[1] / scale),
        }
    }
}
