//! The names of a scene's choices, in files and in menus.

use wayfront_search::grid::Estimate::{Chebyshev, Euclidean, Manhattan, Octile};
#[cfg(feature = "full")]
use wayfront_search::puzzle::PuzzleEstimate;
use wayfront_search::world::Lattice;
use wayfront_search::{ALGORITHMS, Algorithm, GoalTest, Repeats, Ties};

use crate::{Costs, Estimate, MainPicture, StackEnd, TieRule, Updates, quoted};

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
    const KIND: &str = "heuristic";
    const CHOICES: &[Choice<Self>] = &[
        #[cfg(feature = "full")]
        choice(
            Self::Puzzle(PuzzleEstimate::Misplaced),
            "misplaced",
            "Misplaced tiles",
            "How many tiles are not where they belong.",
        ),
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
        #[cfg(feature = "full")]
        choice(
            Self::Puzzle(PuzzleEstimate::LinearConflict),
            "linear-conflict",
            "Linear conflict",
            "Manhattan, and 2 for each tile that must leave its row or column to let another pass.",
        ),
        #[cfg(feature = "full")]
        choice(
            Self::Puzzle(PuzzleEstimate::FarthestDot),
            "farthest-dot",
            "Farthest dot",
            "The cost of the path to the farthest dot that is left.",
        ),
        #[cfg(feature = "full")]
        choice(
            Self::Puzzle(PuzzleEstimate::SpanningTree),
            "spanning-tree",
            "Spanning tree",
            "The path to the nearest dot, and the cheapest tree that joins all the dots.",
        ),
        #[cfg(feature = "full")]
        choice(
            Self::Puzzle(PuzzleEstimate::Given),
            "given",
            "The problem’s h",
            "The formula in the problem’s line “h:”, right or wrong.",
        ),
        choice(Self::ZERO, "zero", "Zero", "h is always 0, which turns A* into Dijkstra."),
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
            "The one with the lowest h, and then by name. Dijkstra’s h is always 0.",
        ),
        choice(
            Self::Name,
            "name",
            "Name",
            "On a graph, by name. On a grid, the top row and then the left column.",
        ),
        choice(Self::Oldest, "oldest", "Oldest", "The entry that was made first."),
        choice(Self::Newest, "newest", "Newest", "The entry that was made last."),
    ];
}

const fn by_nodes(index: usize) -> Choice<TieRule> {
    let Choice { value, id, name, summary } = Ties::CHOICES[index];
    choice(TieRule::Nodes(value), id, name, summary)
}

impl Named for TieRule {
    const KIND: &str = Ties::KIND;
    const CHOICES: &[Choice<Self>] = &[
        by_nodes(0),
        by_nodes(1),
        by_nodes(2),
        by_nodes(3),
        choice(
            Self::Path,
            "path",
            "Path",
            "The whole paths are compared name by name, as in a dictionary.",
        ),
    ];
}

impl Named for GoalTest {
    const KIND: &str = "goal test";
    const CHOICES: &[Choice<Self>] = &[
        choice(Self::Expand, "expand", "When expanded", "Stop when the goal leaves the frontier."),
        choice(Self::Generate, "generate", "When generated", "Stop as soon as the goal is seen."),
    ];
}

impl Named for Repeats {
    const KIND: &str = "rule for repeats";
    const CHOICES: &[Choice<Self>] = &[
        choice(
            Self::Best,
            "best",
            "Keep the best path",
            "Graph search. The frontier has one entry for each {node}.",
        ),
        choice(
            Self::Expanded,
            "expanded",
            "Expanded set",
            "Graph search. A path is discarded at its turn if its {node} was expanded before.",
        ),
        choice(
            Self::Reached,
            "reached",
            "Keep the first path",
            "Graph search. A {node} joins the frontier only once.",
        ),
        choice(
            Self::Path,
            "path",
            "Tree, no cycles",
            "Tree search that skips a {node} which is already on the path.",
        ),
        choice(
            Self::None,
            "none",
            "Tree, no checks",
            "Tree search. It may go round a cycle for ever.",
        ),
    ];
}

impl Named for StackEnd {
    const KIND: &str = "end of the stack";
    const CHOICES: &[Choice<Self>] = &[
        choice(Self::First, "first", "First neighbour", "As a recursive search does."),
        choice(
            Self::Last,
            "last",
            "Last neighbour",
            "As a stack does, if the neighbours are pushed in order.",
        ),
    ];
}

impl Named for Updates {
    const KIND: &str = "rule for updates";
    const CHOICES: &[Choice<Self>] = &[
        choice(
            Self::AtOnce,
            "at-once",
            "At once",
            "Later edges of the same pass use it, as in Cormen et al.",
        ),
        choice(
            Self::NextPass,
            "next-pass",
            "In the next pass",
            "Pass k then gives the cheapest paths of at most k edges.",
        ),
    ];
}

impl Named for MainPicture {
    const KIND: &str = "picture";
    const CHOICES: &[Choice<Self>] = &[
        choice(Self::Map, "map", "Map", "The map alone."),
        choice(Self::Both, "both", "Map and tree", "The search tree beside the map."),
        choice(Self::Tree, "tree", "Tree", "The search tree in place of the map."),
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
