//! An edge list, and perhaps a node table, as a spreadsheet saves or copies them.

mod builder;
mod edges;
mod estimates;
mod nodes;
mod roles;
mod sheet;
mod top;
mod words;

pub(crate) use edges::read_edges;
pub(crate) use nodes::{add_nodes, is_node_table};
