//! The kinds of mistake, which a summary counts.

use serde::{Serialize, Serializer};

/// What a wrong answer shows its author to have thought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Mistake {
    IgnoredG,
    IgnoredH,
    IgnoredWeight,
    ExtraNumber,
    LastMove,
    WrongEnd,
    Tie,
    FirstSight,
    MissedCheaper,
    Closed,
    Unopened,
    Order,
    Dearer,
    Sum,
    Unknown,
    Short,
    Long,
    Path,
    Cost,
    Table,
    Heuristic,
}

impl Mistake {
    /// Its id, which programs may rely on, and what it is called in a summary.
    pub fn names(self) -> [&'static str; 2] {
        match self {
            Self::IgnoredG => ["ignored-g", "Left out g, the cost so far"],
            Self::IgnoredH => ["ignored-h", "Left out h, the heuristic"],
            Self::IgnoredWeight => ["ignored-weight", "Left out the weight on h"],
            Self::ExtraNumber => ["extra-number", "Used a number that this search ignores"],
            Self::LastMove => ["last-move", "Counted only the last move"],
            Self::WrongEnd => ["wrong-end", "Chose from the wrong end of the frontier"],
            Self::Tie => ["tie", "Broke a tie by the wrong rule"],
            Self::FirstSight => ["first-sight", "Stopped when the goal was first seen"],
            Self::MissedCheaper => ["missed-cheaper", "Missed a cheaper path"],
            Self::Closed => ["closed", "Chose a node that was already expanded"],
            Self::Unopened => ["unopened", "Chose a node that was not on the frontier yet"],
            Self::Order => ["order", "Chose a node whose turn had not come"],
            Self::Dearer => ["dearer", "Kept a path that was no cheaper"],
            Self::Sum => ["sum", "Made a mistake in a sum"],
            Self::Unknown => ["unknown", "Wrote something that could not be read"],
            Self::Short => ["short", "Stopped too early"],
            Self::Long => ["long", "Went on after the end"],
            Self::Path => ["path", "Gave the wrong path"],
            Self::Cost => ["cost", "Gave the wrong cost"],
            Self::Table => ["table", "Had a wrong entry in the table"],
            Self::Heuristic => ["heuristic", "Misjudged whether h is admissible or consistent"],
        }
    }
}

impl Serialize for Mistake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.names().serialize(serializer)
    }
}
