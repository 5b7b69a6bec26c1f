//! Records a search, and says what was true at any step and why.
//!
//! This crate is internal to Wayfront. Programs are offered `wayfront-search`.
//!
//! There are two engines, and a [`Snapshot`] answers the same questions of both.
//!
//! The shared loop's record holds only *when* each node was opened and taken. Everything else about a past
//! step is worked out again from that, by asking the algorithm the questions that it was asked
//! then. Seeking therefore costs nothing, and memory does not depend on how often a g fell.
//!
//! A procedure may keep any state, so it is recorded as a few copies of itself, and run on from
//! the nearest.
//!
//! ```
//! use std::sync::Arc;
//! use wayfront_replay::{Moment, Recording};
//! use wayfront_search::grid::{Estimate, Grid, GridSpace, Movement};
//! use wayfront_search::{Algorithm, Problem, Rules};
//!
//! let corridor = Arc::new(Grid::new(5, 1, vec![1; 5], Movement::Four)?);
//! let space = GridSpace::new(corridor, Estimate::Manhattan, 4);
//! let astar = Algorithm::find("astar").unwrap();
//! let mut recording = Recording::new(astar, Problem { space, start: 0, goal: 4 }, Rules::default());
//! recording.run(u32::MAX);
//!
//! let past = recording.at(Moment::after(2));
//! assert_eq!(past.current(), Some(1));
//! assert_eq!(past.open_list(10), [2]);
//! # Ok::<(), wayfront_search::grid::GridError>(())
//! ```

mod event;
mod event_reader;
#[cfg(feature = "full")]
mod procedure;
mod recording;
mod released;
mod shared_loop;
mod snapshot;

pub use event::{NodeState, StepEvent};
pub use event_reader::EventReader;
pub use recording::{MAX_REOPENINGS, Memory, Recording};
pub use released::*;
pub use shared_loop::Record;
pub use snapshot::{Moment, Phase, Snapshot};
pub use wayfront_search::Look;
