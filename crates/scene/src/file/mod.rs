//! Scene files: JSON in and out.

pub mod json;
mod lesson;
mod maps;
mod puzzle;
mod read;
mod read_extras;
mod read_graph;
mod read_grid;
mod streets;
mod world;
mod write;

pub(crate) use json::Value;
pub use lesson::LessonFile;
pub(crate) use read::read_words;
pub(crate) use streets::write_streets;
pub(crate) use world::write_world;
pub(crate) use write::{write_diagram, write_grid};

use wayfront_search::MissingPart;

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
    /// What a program can do about it.
    pub kind: ReadErrorKind,
}

/// Whether a file is at fault, or only needs something else to read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The file is at fault.
    Invalid,
    /// It is a lesson, which [`LessonFile`] reads, or an assignment.
    Lesson,
    /// It can be read once this part is loaded.
    Missing(MissingPart),
}

impl ReadError {
    /// An error on `line`.
    pub fn new(line: usize, cause: impl ToString) -> Self {
        Self { line, cause: cause.to_string(), kind: ReadErrorKind::Invalid }
    }

    pub(crate) fn missing(line: usize, part: MissingPart) -> Self {
        Self { kind: ReadErrorKind::Missing(part), ..Self::new(line, part) }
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
