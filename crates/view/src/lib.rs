//! What the page shows of a search: its pictures as arrays, and its words.
//!
//! This crate is internal to Wayfront. Programs are offered `wayfront-search`.
//!
//! A [`Session`] takes edits in and gives [`Frame`]s out. A frame covers only the visible
//! window, so its cost does not depend on the size of the map. The page's TypeScript types are
//! generated from the types here when this crate's tests run.

mod atlas;
mod catalogue;
mod edit;
mod frame;
mod halos;
mod illustration;
mod label_box;
mod marks;
mod optional;
mod outline;
mod overlay;
mod panels;
mod puzzle;
mod released;
mod report;
pub mod routing;
mod samples;
mod session;
mod settings;
mod setup;
mod sketch;
mod text;
mod window;
mod words;
mod world;

pub use atlas::Atlas;
pub use catalogue::Catalogue;
pub use edit::Edit;
pub use frame::{Frame, Panel, Picture, Position, Request};
pub use illustration::{Illustration, Piece, Tint};
pub use label_box::LabelBox;
pub use marks::{Marking, Pin};
pub use outline::{MapChoices, Outline};
pub use overlay::Overlay;
pub use panels::{
    Branch, Cell, Check, Comparison, ExamTable, Fate, Heading, TableKind, TableRow, Trace, Tree,
    TreeRequest, rules_of,
};
pub use puzzle::{Brush, ExperimentView, PuzzleEdit, PuzzleView, puzzle_goal, puzzle_question};
pub use released::*;
pub use report::{Notice, Report, Row, State};
pub use session::Session;
pub use settings::{Contender, SceneSettings, Stop};
pub use setup::Setup;
pub use sketch::{Role, Sketch, SketchEdge, SketchNode};
pub use text::GraphText;
pub use window::Window;
pub use words::{Line, Sentence, Span, Story};
pub use world::Cut;
