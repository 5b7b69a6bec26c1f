//! A scene is a map, a question and its rules: all that is needed to repeat a search.
//!
//! ```
//! let text = r#"{ "wayfront": 1, "grid": { "rows": [".@.", "..."] }, "start": [0, 0], "goal": [2, 0] }"#;
//! let answer = wayfront_scene::Scene::read(text)?.scene.solve();
//! assert_eq!(answer.cost, Some(4.0));
//! # Ok::<(), wayfront_scene::ReadError>(())
//! ```

mod caveats;
mod choices;
mod diagram;
mod ends;
mod examples;
mod file;
mod formula;
mod generators;
mod landmarks;
mod map;
mod random;
mod roads;
mod ruler;
mod scene;
mod solution;
mod space;
mod spot;
mod start;
mod stops;
mod streets;
mod tally;
mod world;

pub use caveats::Caveat;
pub use choices::{Choice, Named, checked_delta, find_algorithm};
pub use diagram::{
    Diagram, Draft, MAX_EDGES, MAX_NODES, Node, is_infinity, parse_cost, parse_estimate, write_cost,
};
pub use examples::{EXAMPLES, Example};
pub use file::{LessonFile, Opened, ReadError, quoted};
pub use formula::{Fault, MAX_LENGTH as MAX_FORMULA, Purpose, formula_text};
pub use generators::{GENERATORS, Generator, Origin};
pub use landmarks::{MAX_LANDMARKS, Prepared};
pub use map::{Map, Point};
pub use random::Random;
pub use roads::{Costs, Network, Recipe, Roads};
pub use ruler::{Ruler, counted, grouped};
pub use scene::{Answer, MAX_RIVALS, Rival, Scene};
pub use solution::Solution;
pub use space::{Estimate, MapSpace};
pub use spot::{Spot, find_cell};
pub use stops::{MAX_CAPTION, MAX_STOPS, MAX_TEXT, Stop, checked_text};
pub use streets::{
    CITY, Journey, Measure, NEEDS_CITY, NEEDS_FULL, Plan, PlanSource, Position, Profile,
    Projection, Streets, Stretch, Survey, Travel, Way, WayKind, Waypoint, supply_city,
    written_length, written_time,
};
pub use tally::{Tally, Trial, percentage};
pub use world::{Blueprint, MAX_BLOCKED, Sculptor, find_voxel};
