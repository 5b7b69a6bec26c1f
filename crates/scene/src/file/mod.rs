//! Scene files: JSON in and out.

mod json;
mod lesson;
mod read;
mod read_extras;
mod read_graph;
mod read_grid;
mod streets;
mod world;
mod write;

pub use lesson::LessonFile;
pub(crate) use read::read_words;

use crate::Scene;

/// The format that this build writes, and the newest that it reads.
const VERSION: u64 = 1;

/// A file that was read.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    /// What it holds.
    pub scene: Scene,
    /// Anything in it that was left out or had to be interpreted, a sentence each.
    pub notes: Vec<String>,
}

/// Why a file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

impl ReadError {
    /// An error on `line`.
    pub fn new(line: usize, cause: impl ToString) -> Self {
        Self { line, cause: cause.to_string() }
    }
}

/// A user's text for a message: in quotes, cut short, and with no control characters.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown = String::new();
    for (index, character) in text.chars().enumerate() {
        match character {
            _ if index == LONGEST => return format!("“{shown}…”"),
            _ if character.is_control() => shown.extend(character.escape_default()),
            _ => shown.push(character),
        }
    }
    format!("“{shown}”")
}
