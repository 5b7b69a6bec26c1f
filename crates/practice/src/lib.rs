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
mod answer_sections;
mod answer_states;
mod assignment;
mod bank;
mod batches;
mod check;
mod diagnosis;
mod exercise;
mod gradebook;
mod homework;
mod lesson;
mod marker;
mod mistake;
mod neighbours;
mod other_rules;
mod outcome;
mod question;
mod results;
mod robot;
mod roster;
mod table;
mod wrong_order;

pub use answer::MAX_ANSWER;
pub use assignment::{Ask, Assignment, HandIn, MAX_PARTS, Outline, Paper, Part, Reply, unreadable};
pub use bank::{Bank, CourseSite, MAX_VARIANTS};
pub use batches::Progress;
pub use check::{Checked, Checker};
pub use diagnosis::Mark;
pub use exercise::{ALGORITHMS, Exercise, MORE_ALGORITHMS, STEPS, Shape, Want};
pub use gradebook::{Filled, Filling, Gradebook};
pub use homework::{Homework, NOT_SECURE, Opening};
pub use lesson::{Chapter, Lesson, Passage, Summary};
pub use marker::Marker;
pub use mistake::Mistake;
pub use neighbours::{Neighbour, NumberMark};
pub use question::{Choice, Question};
pub use results::{
    Attempt, CommonMistake, Grade, Key, MarkingChoices, MatchedRow, Results, Review,
};
pub use roster::{ClassList, Column, ColumnChoice, MAX_LIST, Role};
pub use table::{TableMark, TypedRow};
