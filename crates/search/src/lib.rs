//! Search algorithms that run one step at a time.
//!
//! Solving is [`Search::step`] in a loop, so the picture and the fast answer cannot disagree.
//! This crate does no I/O and knows nothing of records, files or browsers.
//!
//! ```
//! use std::sync::Arc;
//! use wayfront_search::grid::{Estimate, Grid, GridSpace, Movement, STRAIGHT};
//! use wayfront_search::{Algorithm, Problem, Rules, Search, Status};
//!
//! // 1 0 1    a wall (0) stands between
//! // 1 1 1    the two top corners
//! let grid = Grid::new(3, 2, vec![1, 0, 1, 1, 1, 1], Movement::Eight)?;
//! let (start, goal) = (grid.node(0, 0), grid.node(2, 0));
//! let space = GridSpace::new(Arc::new(grid), Estimate::Octile, goal);
//! let astar = Algorithm::find("astar").unwrap();
//!
//! let mut search = Search::new(astar, Problem { space, start, goal }, Rules::default());
//! while search.step(&mut ()) == Status::Searching {}
//! assert_eq!(search.path().unwrap().cost, 4 * STRAIGHT);
//! # Ok::<(), wayfront_search::grid::GridError>(())
//! ```

// Every type is in both builds. Without `full`, the linker drops what no registry line reaches.
#![cfg_attr(not(feature = "full"), allow(dead_code))]

// So that an algorithm written outside this crate can move in unchanged.
extern crate self as wayfront_search;

mod algorithm;
mod algorithms;
mod audit;
mod best_first;
mod conventions;
mod edge_list;
mod flood;
mod frontier;
pub mod graph;
pub mod grid;
mod kernel;
mod labels;
mod landmarks;
mod missing;
mod need;
mod node_table;
mod path_search;
mod preload;
pub mod procedure;
pub mod puzzle;
mod released;
mod robot;
mod rules;
mod search;
mod signed;
mod sorting;
mod space;
mod strategy;
mod tabular;
mod threads;
pub mod world;

pub use algorithm::{Algorithm, Column, Family, Guarantee, Method, Numbers, Pseudocode, Setting};
pub use algorithms::ALGORITHMS;
pub use algorithms::own_priority::{OwnPriority, Priority};
pub use audit::{Audit, Faults, Findings, Inconsistency, Overestimate};
pub use conventions::{Conventions, NodeOrder, Repeats, Selection};
pub use edge_list::{Cycle, EdgeList};
pub use flood::Flood;
pub use kernel::{Observer, Status};
pub use labels::{Known, Label, Labels};
pub use landmarks::{Bound, Landmark, Landmarks};
pub use missing::MissingPart;
pub use need::Need;
pub use node_table::NodeTable;
pub use released::*;
pub use robot::{Change, Robot};
pub use rules::{GoalTest, Rules, Ties, Weight};
pub use search::{Path, Search};
pub use signed::{SIGNED_ZERO, signed};
pub use sorting::sort_by;
pub use space::{Cost, Heuristic, Job, NO_GOAL, NodeId, Problem, Space};
pub use strategy::{Action, Look, Rank, Verdict};
pub use tabular::Tabular;
