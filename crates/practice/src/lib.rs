//! Marks predictions, sets homework and reads lessons. Every verdict comes from a recorded search.
//!
//! This crate is internal to Wayfront. Programs are offered `wayfront-search`.
//!
//! ```
//! use wayfront_practice::Checker;
//!
//! let scene = wayfront_scene::Example::find("romania")?.scene();
//! let result = Checker::new(&scene)?.check("arad -> sibiu -> fagaras");
//! assert_eq!(result.step, Some(3));
//! assert!(result.mistake.unwrap().to_string().contains("greedy search would expand it"));
//! # Ok::<(), String>(())
//! ```

mod answer;
mod answer_of_paths;
mod check;
mod diagnosis;
mod exercise;
mod homework;
mod lesson;
mod marker;
mod mistake;
mod neighbours;
mod other_rules;
mod question;
mod results;
mod robot;
mod roster;
mod table;
mod wrong_order;

pub use answer::MAX_ANSWER;
pub use check::{Checked, Checker};
pub use diagnosis::Mark;
pub use exercise::{ALGORITHMS, Exercise, MORE_ALGORITHMS, STEPS, Shape, Want};
pub use homework::{Homework, NOT_SECURE};
pub use lesson::{Chapter, Lesson, Passage, Summary};
pub use marker::Marker;
pub use mistake::Mistake;
pub use neighbours::{Neighbour, NumberMark};
pub use question::{Choice, Question};
pub use results::{Key, Results};
pub use roster::MAX_LIST;
pub use table::{TableMark, TypedRow};
