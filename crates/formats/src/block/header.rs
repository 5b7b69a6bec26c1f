//! The row of words above some numbers, which may name the columns of a list of edges.

use super::{Block, is_value};

/// Names of columns that no one gives to a node.
const COLUMN_NAMES: &str =
    "from to source target cost weight src dst von nach id distance fromnodeid tonodeid";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Header {
    None,
    /// A word for each column. It may also be a title, or the names of a matrix.
    Words,
    /// The usual names of a list of edges.
    OfEdges,
}

pub(super) fn is_column_name(cell: &str) -> bool {
    COLUMN_NAMES.split(' ').any(|name| name.eq_ignore_ascii_case(cell))
}

impl Block {
    pub(super) fn header(&self) -> Header {
        let pair = self.first_of_values().and_then(|first| self.rows[..=first].last_chunk());
        let Some([top, first]) = pair else { return Header::None };
        let known = top.filled().filter(|cell| is_column_name(cell)).count();
        let is_aligned = top.cells.len() == first.cells.len() && top.filled().count() > 1;
        match () {
            _ if known > 1 && (is_aligned || known == top.filled().count()) => Header::OfEdges,
            _ if is_aligned && !top.filled().any(is_value) => Header::Words,
            _ => Header::None,
        }
    }
}
