//! The names of a scene's choices, in files and in menus.

use wayfront_search::grid::Estimate::{Chebyshev, Euclidean, Manhattan, Octile};
use wayfront_search::world::Lattice;
use wayfront_search::{ALGORITHMS, Algorithm, GoalTest, Ties};

use crate::{Costs, Estimate, quoted};

/// One value of a choice.
#[derive(Debug)]
pub struct Choice<T> {
    /// The value.
    pub value: T,
    /// Its name in scene files. These never change.
    pub id: &'static str,
    /// Its name in menus.
    pub name: &'static str,
    /// What it means, in one line.
    pub summary: &'static str,
}

pub(crate) const fn choice<T>(
    value: T,
    id: &'static str,
    name: &'static str,
    summary: &'static str,
) -> Choice<T> {
    Choice { value, id, name, summary }
}

/// A choice whose values have names.
pub trait Named: Copy + PartialEq + 'static {
    /// What the choice is called in messages.
    const KIND: &str;
    /// Every value, in menu order.
    const CHOICES: &[Choice<Self>];

    /// The names of this value.
    fn choice(self) -> &'static Choice<Self> {
        Self::CHOICES.iter().find(|choice| choice.value == self).expect("every value is listed")
    }

    /// Looks up an id, in any letter case.
    fn from_id(id: &str) -> Result<Self, String> {
        find(Self::KIND, id, Self::CHOICES, |choice| choice.id).map(|choice| choice.value)
    }
}

/// Looks up `id` among `items`, and lists what there is if it is not one of them.
pub(crate) fn find<'a, T>(
    kind: &str,
    id: &str,
    items: &'a [T],
    id_of: impl Fn(&T) -> &'static str,
) -> Result<&'a T, String> {
    items.iter().find(|item| id_of(item).eq_ignore_ascii_case(id.trim())).ok_or_else(|| {
        let known: Vec<&str> = items.iter().map(&id_of).collect();
        format!("there is no {kind} {}; choose from {}", quoted(id), known.join(", "))
    })
}

/// Looks up the registry, in any letter case.
pub fn find_algorithm(id: &str) -> Result<&'static Algorithm, String> {
    find("algorithm", id, ALGORITHMS, |algorithm| algorithm.id).copied()
}

impl Named for Estimate {
    const KIND: &str = "estimate";
    const CHOICES: &[Choice<Self>] = &[
        choice(
            Self::Formula(Manhattan),
            "manhattan",
            "Manhattan",
            "Columns plus rows: exact with 4 moves and no walls.",
        ),
        choice(
            Self::Formula(Octile),
            "octile",
            "Octile",
            "Diagonal, then straight: exact with 8 moves and no walls.",
        ),
        choice(
            Self::Formula(Euclidean),
            "euclidean",
            "Euclidean",
            "The length of the straight line.",
        ),
        choice(
            Self::Formula(Chebyshev),
            "chebyshev",
            "Chebyshev",
            "Columns or rows, whichever is more.",
        ),
        choice(Self::Table, "table", "Table", "The h that is given for each node, right or wrong."),
        choice(
            Self::StraightLine,
            "straight-line",
            "Straight line",
            "Scaled so that it never overestimates.",
        ),
        choice(
            Self::RawDistance,
            "raw-distance",
            "Raw distance",
            "The straight line unscaled, whatever the costs measure.",
        ),
        choice(Self::ZERO, "zero", "Zero", "No estimate at all, which turns A* into Dijkstra."),
        choice(Self::Typed, "formula", "Your own", "A formula that you type, such as max(dx, dy)."),
    ];
}

impl Named for Ties {
    const KIND: &str = "tie rule";
    const CHOICES: &[Choice<Self>] = &[
        choice(
            Self::LowH,
            "low-h",
            "Lowest h",
            "The one with the lowest h, then the fixed order. Dijkstra’s h is always 0.",
        ),
        choice(
            Self::Name,
            "name",
            "Fixed order",
            "On a grid the top row, then the left column. On a graph, by name.",
        ),
        choice(Self::Oldest, "oldest", "Oldest", "The one that got its priority first."),
        choice(Self::Newest, "newest", "Newest", "The one that got its priority last."),
    ];
}

impl Named for GoalTest {
    const KIND: &str = "goal test";
    const CHOICES: &[Choice<Self>] = &[
        choice(Self::Expand, "expand", "When taken", "Stop when the goal comes off the open list."),
        choice(Self::Generate, "generate", "When opened", "Stop as soon as the goal is seen."),
    ];
}

impl Named for Lattice {
    const KIND: &str = "space";
    const CHOICES: &[Choice<Self>] = &[
        choice(Self::Voxels, "voxels", "Voxels", "Every free voxel is a node, with 26 moves."),
        choice(
            Self::Octree,
            "octree",
            "Octree",
            "Only the corners of its cells, which are small only by obstacles and the goal.",
        ),
    ];
}

impl Named for Costs {
    const KIND: &str = "kind of cost";
    const CHOICES: &[Choice<Self>] = &[
        choice(Self::Length, "length", "Length", "Costs are lengths, in metres."),
        choice(Self::Speed, "speed", "Travel time", "Costs are seconds, at 30, 60 or 120 km/h."),
        choice(Self::Random, "random", "Random", "Costs are from 1 to 100, whatever the length."),
    ];
}
