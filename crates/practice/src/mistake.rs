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
}

impl Mistake {
    /// Its id, which programs may rely on, and what it is called in a summary.
    pub fn names(self) -> [&'static str; 2] {
        match self {
            Self::IgnoredG => ["ignored-g", "Left out g, the cost so far"],
            Self::IgnoredH => ["ignored-h", "Left out h, the estimate"],
            Self::IgnoredWeight => ["ignored-weight", "Left out the weight on h"],
            Self::ExtraNumber => ["extra-number", "Used a number that this search ignores"],
            Self::LastMove => ["last-move", "Counted only the last move"],
            Self::WrongEnd => ["wrong-end", "Took from the wrong end of the open list"],
            Self::Tie => ["tie", "Broke a tie the wrong way"],
            Self::FirstSight => ["first-sight", "Stopped when the goal was first seen"],
            Self::MissedCheaper => ["missed-cheaper", "Missed a cheaper way"],
            Self::Closed => ["closed", "Took one that was already closed"],
            Self::Unopened => ["unopened", "Took one that was not open yet"],
            Self::Order => ["order", "Took one that was not first in line"],
            Self::Dearer => ["dearer", "Kept a way that was no cheaper"],
            Self::Sum => ["sum", "Slipped in a sum"],
            Self::Unknown => ["unknown", "Wrote something that could not be read"],
            Self::Short => ["short", "Stopped too early"],
            Self::Long => ["long", "Went on after the end"],
        }
    }
}

impl Serialize for Mistake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.names().serialize(serializer)
    }
}
