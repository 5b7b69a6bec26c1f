//! An assignment: several questions about one map, with their points. Each student has a map of their own.

mod file;
mod hand_in;
mod paper;
mod scoring;
mod variant;
mod verdicts;
pub(crate) mod wording;

use std::hash::Hasher;

use serde::{Deserialize, Serialize};
use wayfront_link::{Link, Packed, Source, View};
use wayfront_scene::{RULES, Scene, counted};

use crate::{Exercise, Shape, Want};

pub use hand_in::{HandIn, Reply};
pub use paper::{Paper, unreadable};
pub(crate) use scoring::{Fault, Score, rounded};
pub(crate) use variant::{Task, Variant, Variants};

/// The most parts in an assignment.
pub const MAX_PARTS: usize = 8;
const MOST_POINTS: f64 = 1000.0;
/// The number of steps and the properties are those of the first of these that an assignment has.
const LEADS: [&str; 9] = [
    "astar",
    "weighted-astar",
    "dijkstra",
    "greedy",
    "beam",
    "hill-climbing",
    "bfs",
    "dfs",
    "depth-limited",
];

/// One thing that a part asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "practice.ts"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Ask {
    Order,
    Path,
    Cost,
    Table,
    Admissible,
    Consistent,
}

impl Ask {
    /// In the order in which they are asked.
    pub const ALL: [Self; 6] =
        [Self::Order, Self::Path, Self::Cost, Self::Table, Self::Admissible, Self::Consistent];

    /// Its key in a file.
    pub fn id(self) -> &'static str {
        ["order", "path", "cost", "table", "admissible", "consistent"][self as usize]
    }

    fn is_about_h(self) -> bool {
        matches!(self, Self::Admissible | Self::Consistent)
    }
}

/// The questions about one search, or about h.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "AssignmentPart", export_to = "practice.ts"))]
#[non_exhaustive]
pub struct Part {
    /// The id of an algorithm; `None` if the part is about h.
    pub search: Option<String>,
    /// What it asks for, and what each is worth.
    pub points: Vec<(Ask, f64)>,
}

impl Part {
    /// With no points given, a search has the usual ones, and h has one question.
    pub fn new(search: Option<String>, mut points: Vec<(Ask, f64)>) -> Self {
        if points.is_empty() {
            points = match search {
                Some(_) => vec![(Ask::Order, 6.0), (Ask::Path, 2.0), (Ask::Cost, 2.0)],
                None => vec![(Ask::Consistent, 2.0)],
            };
        }
        Self { search, points }
    }

    pub(crate) fn asks(&self, ask: Ask) -> bool {
        self.points.iter().any(|it| it.0 == ask)
    }

    /// The same in its one written form, or why it cannot be set under `exercise`.
    fn checked(&self, exercise: &Exercise) -> Result<Self, String> {
        let search = self.search.as_deref().map(|id| exercise.search_by(id)).transpose()?;
        let mut points = self.points.clone();
        points.sort_by_key(|&(ask, _)| ask);
        for (index, &(ask, worth)) in points.iter().enumerate() {
            let id = ask.id();
            let fault = match &search {
                _ if index > 0 && points[index - 1].0 == ask => format!("a part has “{id}” twice"),
                _ if !(0.0..=MOST_POINTS).contains(&worth) || rounded(worth) != worth => {
                    format!(
                        "the points for “{id}” must be from 0 to 1,000, with at most two decimals"
                    )
                }
                Some(_) if ask.is_about_h() => {
                    format!("“{id}” belongs to a part about h, which has no search")
                }
                None if !ask.is_about_h() => format!("a part that asks for “{id}” needs a search"),
                None if exercise.shape != Shape::Graph => {
                    "the h of a grid or an 8-puzzle is always consistent, so a part about h needs a graph"
                        .to_owned()
                }
                Some(search) if ask == Ask::Table && !has_table(exercise, search) => {
                    "a table needs Dijkstra on a graph, as graph search (--rule repeats=expanded)"
                        .to_owned()
                }
                _ => continue,
            };
            return Err(fault);
        }
        if points.is_empty() {
            return Err("each part must ask for something".to_owned());
        }
        Ok(Self { search: search.map(|it| it.algorithm.id.to_owned()), points })
    }
}

/// Only Dijkstra's is the same in every book.
fn has_table(exercise: &Exercise, search: &Scene) -> bool {
    exercise.shape == Shape::Graph
        && search.algorithm.id == "dijkstra"
        && !search.in_force().repeats.is_tree_search()
}

/// All that a lecturer chooses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Assignment {
    /// The title, the rules and the kind of map. Its algorithm is that of the leading part.
    pub exercise: Exercise,
    /// In the order in which they are asked.
    pub parts: Vec<Part>,
    /// If not, a single part has the maps of [`Exercise::variant`], which may have one step more or fewer.
    pub is_exact: bool,
    /// In a link for one student, what seeds their map; otherwise empty.
    pub student: String,
}

/// What a form shows of an assignment while it is being made.
#[derive(Debug, Serialize)]
#[cfg_attr(
    test,
    derive(ts_rs::TS),
    ts(rename = "AssignmentOutline", export, export_to = "practice.ts")
)]
#[non_exhaustive]
pub struct Outline {
    /// The name of the search whose steps and properties are chosen.
    pub lead: String,
    /// The properties that it cannot have, and why.
    pub obstacles: Vec<(Want, String)>,
    /// For each part, whether it can ask for a table.
    pub tables: Vec<bool>,
}

impl Assignment {
    /// With no parts, it asks the usual questions about the search of `exercise`.
    pub fn new(exercise: Exercise, mut parts: Vec<Part>, is_exact: bool) -> Self {
        if parts.is_empty() {
            parts.push(Part::new(Some(exercise.algorithm.clone()), Vec::new()));
        }
        Self { exercise, parts, is_exact, student: String::new() }
    }

    fn led(&self) -> Exercise {
        let searches = || self.parts.iter().filter_map(|part| part.search.as_deref());
        let lead = LEADS.into_iter().find(|id| searches().any(|it| it.eq_ignore_ascii_case(id)));
        Exercise { algorithm: lead.unwrap_or(LEADS[0]).to_owned(), ..self.exercise.clone() }
    }

    /// What can be chosen, with these parts and rules.
    pub fn outline(&self) -> Outline {
        let exercise = self.led();
        let search = |id: &str| exercise.search_by(id).ok();
        let may_have_table = |part: &Part| {
            part.search.as_deref().and_then(search).is_some_and(|it| has_table(&exercise, &it))
        };
        Outline {
            lead: search(&exercise.algorithm).map(|it| it.algorithm_name()).unwrap_or_default(),
            obstacles: exercise.obstacles(),
            tables: self.parts.iter().map(may_have_table).collect(),
        }
    }

    /// The same in its one written form, so that its file gives the same maps; or why it cannot be set.
    pub fn checked(&self) -> Result<Self, String> {
        if !(1..=MAX_PARTS).contains(&self.parts.len()) {
            return Err(format!("an assignment has from 1 to {MAX_PARTS} parts"));
        }
        let mut exercise = self.led();
        let parts: Vec<Part> =
            self.parts.iter().map(|part| part.checked(&exercise)).collect::<Result<_, _>>()?;
        let is_repeat = |at: &usize| parts[..*at].iter().any(|it| it.search == parts[*at].search);
        if let Some(at) = (0..parts.len()).find(is_repeat) {
            let about = parts[at].search.as_deref().unwrap_or("h");
            return Err(format!("two parts are about {about}; make them one"));
        }
        let search = exercise.search()?;
        let given = RULES.iter().filter_map(|rule| Some((rule.id.to_owned(), rule.get(&search)?)));
        (exercise.rules, exercise.ties) = (given.collect(), Exercise::default().ties);
        if let [(id, ties)] = &exercise.rules[..]
            && id == "ties"
        {
            (exercise.ties, exercise.rules) = (ties.clone(), Vec::new());
        }
        exercise.wants =
            Want::ALL.map(|it| it.1).into_iter().filter(|&it| exercise.wants(it)).collect();
        exercise.has_diagonals &= exercise.shape == Shape::Grid;
        let checked = Self { exercise, parts, ..self.clone() };
        match checked.out_of() > 0.0 {
            true => Ok(checked),
            false => {
                Err("the assignment is worth no points; give some to one of its parts".to_owned())
            }
        }
    }

    /// What all its parts are worth.
    pub fn out_of(&self) -> f64 {
        rounded(self.parts.iter().flat_map(|part| &part.points).map(|it| it.1).sum())
    }

    /// "3 parts and 20 points".
    pub fn size(&self) -> String {
        let points = wording::points(self.out_of());
        format!("{} and {points}", counted(self.parts.len() as u64, "part"))
    }

    /// It tells assignments with other maps apart. The title and the points may change after the work is handed in.
    pub(crate) fn fingerprint(&self) -> u32 {
        let bare = |part: &Part| {
            let asks = part.points.iter().filter(|it| it.0 == Ask::Admissible);
            Part { points: asks.map(|it| (it.0, 0.0)).collect(), search: part.search.clone() }
        };
        let exercise = Exercise { title: String::new(), ..self.exercise.clone() };
        let same = Self::new(exercise, self.parts.iter().map(bare).collect(), self.is_exact);
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(same.compact().as_bytes());
        (hasher.finish() >> 32) as u32 ^ hasher.finish() as u32
    }

    /// The link that opens it, for the whole class or for its `student`.
    pub fn link(&self, site: &str) -> String {
        format!("{site}#{}", self.packed().fragment(&View::default()))
    }

    /// The part of that link which holds it.
    pub fn packed(&self) -> Packed {
        Packed::assignment(&self.compact())
    }

    /// From the text of its file, or from its link.
    pub fn open(text: &str) -> Result<Self, String> {
        let text = text.trim_start_matches('\u{feff}');
        let read = |text: &str| Self::read(text).map_err(|error| error.to_string());
        if text.trim_start().starts_with('{') || !Link::is_meant(text.trim()) {
            return read(text);
        }
        match Link::read(text).map_err(|error| error.to_string())?.source {
            Source::Assignment(text) => read(&text),
            _ => Err("this link does not hold an assignment".to_owned()),
        }
    }
}
