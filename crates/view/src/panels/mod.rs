//! What stands beside the map, but for the open list. A frame has at most one of these.

mod check;
mod comparison;
mod table;
mod trace;
mod tree;

pub use check::Check;
pub use comparison::Comparison;
pub use table::{Cell, ExamTable, Heading, TableKind, TableRow};
pub use trace::{Trace, rules_of};
pub(crate) use tree::Growth;
pub use tree::{Branch, Fate, Tree, TreeRequest};
