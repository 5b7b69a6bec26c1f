//! A scene is a map, a question and its rules: all that is needed to repeat a search.
//!
//! This crate is internal to Wayfront. Programs are offered `wayfront-search`.
//!
//! ```
//! let text = r#"{ "wayfront": 1, "grid": { "rows": [".@.", "..."] }, "start": [0, 0], "goal": [2, 0] }"#;
//! let answer = wayfront_scene::Scene::read(text)?.scene.solve();
//! assert_eq!(answer.cost, Some(4.0));
//! # Ok::<(), wayfront_scene::ReadError>(())
//! ```

// Every type is in both builds. Without `full`, the linker drops what no registry line reaches.
#![cfg_attr(not(feature = "full"), allow(dead_code))]

mod caveats;
mod choices;
mod cost_format;
mod course;
mod diagram;
mod distances;
mod ends;
mod examples;
mod file;
mod formula;
#[cfg(feature = "full")]
mod further;
mod generators;
mod goals;
mod kinds;
mod landmarks;
mod map;
mod negative;
mod node_ref;
mod number;
mod program;
mod puzzle;
mod random;
mod released;
mod roads;
mod rules;
mod scene;
mod solution;
mod space;
mod start;
mod stops;
mod streets;
mod tabular;
mod tally;
mod tidy;
mod world;

pub use caveats::Caveat;
pub use choices::{Choice, Named, find_algorithm};
pub use cost_format::{CostFormat, counted, grouped};
pub use course::{
    COURSES, Compass, Course, Neighbours, Overrides, RulesInForce, StackEnd, TERMS, Term, TieRule,
    Updates, Vocabulary,
};
pub use diagram::{
    Diagram, Draft, MAX_EDGES, MAX_NODES, Node, is_infinity, parse_cost, parse_edge_cost,
    parse_estimate, write_cost,
};
pub use distances::{ByNode, Distances};
pub use examples::{EXAMPLES, Example};
pub use file::{LessonFile, Opened, ReadError, ReadErrorKind, json, quoted};
pub use formula::{Fault, MAX_LENGTH as MAX_FORMULA, Purpose, formula_text};
pub use generators::{GENERATORS, Generator, Origin};
pub use goals::{MAX_GOALS, needs_goal};
pub use kinds::Editing;
pub use landmarks::{MAX_LANDMARKS, Prepared};
pub use map::{Map, Point};
pub use node_ref::{NodeRef, find_cell};
pub use number::parse_number;
#[cfg(feature = "full")]
pub use program::PosedProblem;
pub use program::{ProgramRun, WrongStep};
pub use puzzle::{
    Experiment, ExperimentPlan, ExperimentRow, MAX_LISTED, Measurement, OwnProblem, OwnState,
    PuzzleMap, Scenery, Shuffler, branching_factor, dot_letter, is_blank_mark, is_tiles_text,
    read_tiles_text, tiles_text,
};
pub use random::Random;
pub use released::*;
pub use roads::{Costs, Network, Recipe, Roads};
pub use rules::{RULES, Rule, RuleOption, RuleValues, checked_delta};
pub use scene::{Answer, MAX_RIVALS, MainPicture, ROBOT_PLANNERS, Rival, Scene};
pub use solution::Solution;
pub use space::{Estimate, MapSpace};
pub use stops::{MAX_CAPTION, MAX_STOPS, MAX_TEXT, Stop, checked_text};
pub use streets::{
    CITY, Journey, Measure, Plan, PlanSource, Position, Profile, Projection, StreetWay, Streets,
    Stretch, Survey, Travel, WayKind, Waypoint, supply_city, written_length, written_time,
};
pub use tabular::Ending;
pub use tally::{Tally, Timing, percentage};
pub use tidy::tidy_columns;
pub use world::{Blueprint, MAX_BLOCKED, WorldBuilder, find_voxel};
