//! A course's way of teaching search: its rules and its words.

mod choices;
mod in_force;
mod neighbours;
mod presets;
mod stating;
mod vocabulary;

pub use in_force::{Overrides, RulesInForce, StackEnd, TieRule, Updates};
pub use neighbours::{Compass, Neighbours};
pub use presets::COURSES;
pub(crate) use stating::StatedRule;
pub use vocabulary::{TERMS, Term, Vocabulary};

use crate::choices::find;

/// A term's id, and what a course says for each of its forms.
type Wording = (&'static str, &'static [&'static str]);

/// Stands for BFS where the moves differ in cost. There g is not a book's distance, which counts edges.
const BFS_WITH_COSTS: &str = "bfs+";

/// Rules and words that a course uses for some searches or for all.
#[derive(Debug, PartialEq)]
struct Usage {
    /// The ids of the algorithms; empty for all.
    algorithms: &'static [&'static str],
    rules: Overrides,
    words: &'static [Wording],
}

/// A preset. A scene's own rules override it.
#[derive(Debug, PartialEq)]
pub struct Course {
    /// Its name in scene files. These never change.
    pub id: &'static str,
    /// Its name in menus.
    pub name: &'static str,
    /// What is particular to it, in one line.
    pub summary: &'static str,
    /// Whether its marking also accepts the neighbours in the reverse order.
    pub accepts_reversed: bool,
    /// Whether a student who fills in Dijkstra's table may break each tie freely.
    pub accepts_any_tie: bool,
    /// The id of the search that its new exercises begin with.
    pub usual_search: &'static str,
    /// The order of neighbours on a grid.
    compass: Option<Compass>,
    /// The first that applies and has a say counts.
    usages: &'static [Usage],
}

impl Course {
    /// Looks up an id, in any letter case.
    pub fn find(id: &str) -> Result<&'static Self, String> {
        find("course", id, COURSES, |course| course.id)
    }

    /// Whether its searches keep no set of the nodes that they have met.
    pub fn is_tree_search(&self) -> bool {
        self.usages("")
            .any(|usage| usage.rules.repeats.is_some_and(|repeats| repeats.is_tree_search()))
    }

    /// Whether it says in which order a graph's neighbours come.
    pub fn orders_neighbours(&self) -> bool {
        self.usages("").any(|usage| usage.rules.neighbours.is_some())
    }

    fn usages(&self, algorithm: &str) -> impl Iterator<Item = &'static Usage> {
        self.usages
            .iter()
            .filter(move |it| it.algorithms.is_empty() || it.algorithms.contains(&algorithm))
    }
}
