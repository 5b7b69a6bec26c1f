//! Judges a student's own search program, and finds the smallest graph on which it fails.
//!
//! This crate is internal to Wayfront. Programs are offered `wayfront-search`.
//!
//! It starts no program. A host passes lines between one and a [`Conversation`], in the protocol of `docs/grading.md`.
//!
//! ```
//! use wayfront_judge::Conversation;
//!
//! let scene = r#"{ "wayfront": 1, "graph": { "edges": [["S", "G", 2]] }, "algorithm": "bfs" }"#;
//! let mut judge = Conversation::run(&wayfront_scene::Scene::read(scene).unwrap().scene)?;
//! assert_eq!(judge.hear("@ready").unwrap(), "search S G");
//! assert_eq!(judge.hear("@neighbours S").unwrap(), "1 G 2");
//! judge.hear("@path G S");
//! assert_eq!(judge.grade().unwrap().finding.unwrap().kind, Some("reversed-path"));
//! # Ok::<(), String>(())
//! ```

mod attempt;
mod conversation;
mod explanation;
mod grade;
mod habits;
mod heuristic;
mod model;
mod single_run;
mod slips;
mod standard;
mod suite;
mod verdict;

pub use attempt::Printed;
pub use conversation::Conversation;
pub use grade::{Finding, Grade, GroupGrade};

/// The Python that stands between a student's function and the protocol, in the page and on the command line.
pub const PYTHON_RUNNER: &str = include_str!("runner.py");
