//! What menus, explanations and tests know about an algorithm.

use std::fmt;

use crate::procedure::Start;
use crate::{ALGORITHMS, GoalTest, MissingPart, Need, Rules};

/// One entry of the registry.
pub struct Algorithm {
    /// The name in scene files and on the command line.
    pub id: &'static str,
    /// The name in menus and sentences.
    pub name: &'static str,
    /// Its idea, in one line.
    pub summary: &'static str,
    /// Where it stands in the menu.
    pub family: Family,
    /// The numbers that it works with.
    pub numbers: Numbers,
    /// What it promises of its path.
    pub guarantee: Guarantee,
    /// What a map must have, or it is refused.
    pub needs: &'static [Need],
    /// The choices that have a bearing on it.
    pub knobs: &'static [Setting],
    /// Whether it remembers the nodes that it has taken.
    pub keeps_closed: bool,
    /// Whether it reopens unless told otherwise; `None` if the rule does not apply.
    pub reopens: Option<bool>,
    /// How its open list is ordered, as in "lowest f first".
    pub order: &'static str,
    /// How it runs.
    pub method: Method,
}

/// A column of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Family {
    Basic,
    Further,
    Special,
}

/// A choice that only some algorithms have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// Any estimate.
    Estimate,
    /// That estimate must also be consistent between any two nodes.
    Metric,
    /// [`Rules::ties`].
    Ties,
    /// [`Rules::goal_test`].
    GoalTest,
    /// [`Rules::weight`].
    Weight,
    /// [`Rules::delta`].
    Delta,
    /// The landmarks that make its estimate.
    Landmarks,
    /// A formula for its priority.
    Priority,
    /// Whether it plans for a robot.
    Robot,
}

/// How an algorithm runs.
pub enum Method {
    /// In the shared loop, with a strategy that its registry line names.
    Shared {
        /// The sentence that follows "A* expands (3, 2)." `{node}` is the word for a node; `{g}`, `{h}`
        /// and `{f}` are its numbers, and `{sum}` is f with its working.
        why_taken: &'static str,
        /// The lines of pseudocode in which it differs from the others.
        pseudocode: Pseudocode,
    },
    /// In a loop of its own, which is `None` if this build lacks it. Make this with [`Method::own`].
    Own(Option<Start>),
}

impl Method {
    /// The method of a [`Procedure`](crate::procedure::Procedure).
    pub const fn own(start: Start) -> Self {
        Self::Own(Some(start))
    }
}

/// One of the three numbers that a node can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    /// Which it is, and so its colour: "g", "h" or "f".
    pub slot: &'static str,
    /// What this algorithm calls it.
    pub name: &'static str,
    /// What it means, in a few words. If this is empty, it is in tables but not on the map.
    pub meaning: &'static str,
}

#[allow(missing_docs)]
impl Column {
    pub const G: Self = Self { slot: "g", name: "g", meaning: "cost so far" };
    pub const H: Self = Self { slot: "h", name: "h", meaning: "estimated cost to go" };
    pub const F: Self = Self { slot: "f", name: "f", meaning: "priority" };
}

/// The numbers that decide an algorithm's order. Every search also keeps g, to price its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    /// None: the order of arrival decides, so the tie rule does not apply.
    Arrival,
    /// g alone.
    Cost,
    /// h alone.
    Estimate,
    /// f = g + h.
    Sum,
    /// f = g + w × h.
    WeightedSum,
    /// Those of a procedure that are none of these.
    Own(&'static [Column]),
}

impl Numbers {
    /// The numbers that are shown. The last is the one to keep where there is room for only one.
    pub const fn columns(self) -> &'static [Column] {
        match self {
            Self::Arrival | Self::Cost => &[Column::G],
            Self::Estimate => &[Column::H],
            Self::Sum | Self::WeightedSum => &[Column::G, Column::H, Column::F],
            Self::Own(columns) => columns,
        }
    }

    /// Whether the estimate is one of them.
    pub fn has_estimate(self) -> bool {
        self.columns().contains(&Column::H)
    }
}

/// What an algorithm promises of the path that it finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guarantee {
    /// Only that it is a path.
    AnyPath,
    /// No path has fewer moves.
    FewestMoves,
    /// No path is cheaper, provided that any estimate used never overestimates.
    Cheapest,
    /// It costs at most w times the cheapest, given a consistent estimate.
    WithinWeight,
    /// It is made of clear straight lines at any angle, but shorter ones may exist.
    AnyAngle,
}

/// An algorithm's own lines in the loop that all share. `{node}` is the word for a node.
#[derive(Debug, PartialEq, Eq)]
pub struct Pseudocode {
    /// Which node is taken.
    pub take: &'static str,
    /// What happens to a neighbour that is new.
    pub if_new: &'static str,
    /// What may happen to a neighbour that was reached before; `None` if it is always skipped.
    pub if_known: Option<&'static str>,
}

impl Algorithm {
    /// Looks up the registry by id, in any letter case.
    pub fn find(id: &str) -> Option<&'static Self> {
        ALGORITHMS.iter().copied().find(|algorithm| algorithm.id.eq_ignore_ascii_case(id))
    }

    /// What must be loaded before it can run.
    pub fn missing_part(&self) -> Option<MissingPart> {
        matches!(self.method, Method::Own(None)).then_some(MissingPart::FullCore)
    }

    /// Whether this choice has a bearing on it.
    pub fn heeds(&self, setting: Setting) -> bool {
        self.knobs.contains(&setting)
    }

    /// Whether this algorithm reopens closed nodes under `rules`.
    #[inline]
    pub fn reopens_under(&self, rules: &Rules) -> bool {
        self.reopens.is_some_and(|habit| rules.reopen.unwrap_or(habit))
    }

    /// Whether this algorithm stops on first seeing the goal under `rules`.
    pub fn stops_at_sight(&self, rules: &Rules) -> bool {
        self.heeds(Setting::GoalTest) && rules.goal_test == GoalTest::Generate
    }
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Algorithm {}

impl fmt::Debug for Algorithm {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id)
    }
}
