//! Everything that the page's menus offer.

use serde::Serialize;
use wayfront_scene::{
    Costs, EXAMPLES, Estimate, Example, GENERATORS, MAX_RIVALS, Map, Named, Recipe, Tally,
};
use wayfront_search::grid::{self, MAX_SIDE, Movement};
use wayfront_search::{ALGORITHMS, Algorithm, GoalTest, Guarantee, Method, Numbers, Robot, Ties};

/// The registries, for menus.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    algorithms: Vec<AlgorithmEntry>,
    estimates: Vec<Entry>,
    ties: Vec<Entry>,
    goal_tests: Vec<Entry>,
    examples: Vec<ExampleEntry>,
    costs: Vec<Entry>,
    generators: Vec<Entry>,
    /// The ids of a grid's estimates.
    grid_estimates: Vec<&'static str>,
    /// A grid's default estimate without diagonal moves, and with them.
    best_estimates: [&'static str; 2],
    max_side: u32,
    max_road_nodes: u32,
    max_road_links: u32,
    max_searches: usize,
    max_text: usize,
    max_caption: usize,
    max_stops: usize,
    max_formula: usize,
    max_landmarks: usize,
    max_range: u32,
    max_changes: usize,
    long_link: usize,
    /// Those of a comparison's table.
    headings: [&'static str; 5],
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub(crate) struct Entry {
    id: &'static str,
    name: String,
    summary: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
struct AlgorithmEntry {
    #[serde(flatten)]
    entry: Entry,
    /// Its column in the menu.
    family: u8,
    /// The numbers to show on the map. The last is the one to keep where there is room for only one.
    #[cfg_attr(test, ts(type = r#"("g" | "h" | "f")[]"#))]
    numbers: Vec<&'static str>,
    /// Those of its open list: which each is, its name and its meaning.
    #[cfg_attr(test, ts(type = r#"["g" | "h" | "f", string, string][]"#))]
    columns: Vec<[&'static str; 3]>,
    /// Whether f is g plus h, with or without a weight.
    is_sum: bool,
    is_any_angle: bool,
    has_tree: bool,
    /// What it calls a node that it has taken.
    closed: &'static str,
    order: &'static str,
    #[cfg_attr(
        test,
        ts(
            type = r#"("estimate" | "metric" | "ties" | "goalTest" | "weight" | "delta" | "landmarks" | "priority" | "robot")[]"#
        )
    )]
    knobs: Vec<&'static str>,
    /// Whether it reopens by default; null if the rule does not apply.
    reopens: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
struct ExampleEntry {
    #[serde(flatten)]
    entry: Entry,
    note: String,
    is_credited: bool,
    #[cfg_attr(test, ts(type = r#""grid" | "graph" | "roads" | "further" | "world""#))]
    shelf: &'static str,
}

impl Entry {
    fn new(id: &'static str, name: &str, summary: &str) -> Self {
        Self { id, name: name.to_owned(), summary: summary.to_owned() }
    }

    pub fn all<T: Named>() -> Vec<Self> {
        T::CHOICES.iter().map(|choice| Self::new(choice.id, choice.name, choice.summary)).collect()
    }
}

/// In the order of [`Knob`](wayfront_search::Knob).
const KNOBS: [&str; 9] =
    ["estimate", "metric", "ties", "goalTest", "weight", "delta", "landmarks", "priority", "robot"];

impl AlgorithmEntry {
    fn new(algorithm: &Algorithm) -> Self {
        let columns = algorithm.numbers.columns();
        Self {
            entry: Entry::new(algorithm.id, algorithm.name, algorithm.summary),
            family: algorithm.family as u8,
            numbers: columns
                .iter()
                .filter(|column| !column.meaning.is_empty())
                .map(|column| column.slot)
                .collect(),
            columns: columns
                .iter()
                .map(|column| [column.slot, column.name, column.meaning])
                .collect(),
            is_sum: matches!(algorithm.numbers, Numbers::Sum | Numbers::WeightedSum),
            is_any_angle: algorithm.guarantee == Guarantee::AnyAngle,
            has_tree: matches!(algorithm.method, Method::Shared { .. }),
            closed: if algorithm.keeps_closed { "Closed" } else { "Visited" },
            order: algorithm.order,
            knobs: algorithm.knobs.iter().map(|&knob| KNOBS[knob as usize]).collect(),
            reopens: algorithm.reopens,
        }
    }
}

fn shelf(example: &Example) -> &'static str {
    // Neither of these can be opened at once.
    if example.is_city() || example.is_world() {
        return if example.is_city() { "roads" } else { "world" };
    }
    let scene = example.scene();
    match scene.map {
        _ if scene.searches().iter().any(|&search| scene.with(search).is_advanced()) => "further",
        Map::Grid(_) => "grid",
        Map::Diagram(_) => "graph",
        _ => "roads",
    }
}

impl Default for Catalogue {
    fn default() -> Self {
        let examples = EXAMPLES.iter().map(|example| {
            let [title, note] = example.words();
            ExampleEntry {
                entry: Entry::new(example.id, &title, example.summary),
                note,
                is_credited: example.is_credited(),
                shelf: shelf(example),
            }
        });
        Self {
            algorithms: ALGORITHMS.iter().map(|algorithm| AlgorithmEntry::new(algorithm)).collect(),
            estimates: Entry::all::<Estimate>(),
            ties: Entry::all::<Ties>(),
            goal_tests: Entry::all::<GoalTest>(),
            examples: examples.collect(),
            costs: Entry::all::<Costs>(),
            grid_estimates: Estimate::CHOICES
                .iter()
                .filter(|choice| matches!(choice.value, Estimate::Formula(_) | Estimate::Typed))
                .map(|choice| choice.id)
                .collect(),
            generators: GENERATORS.iter().map(|kind| Entry::new(kind.id, kind.name, "")).collect(),
            best_estimates: [Movement::Four, Movement::Eight]
                .map(|moves| Estimate::Formula(grid::Estimate::best_for(moves)).choice().id),
            max_side: MAX_SIDE,
            max_road_nodes: Recipe::MAX_NODES,
            max_road_links: Recipe::MAX_LINKS,
            max_searches: 1 + MAX_RIVALS,
            max_text: wayfront_scene::MAX_TEXT,
            max_caption: wayfront_scene::MAX_CAPTION,
            max_stops: wayfront_scene::MAX_STOPS,
            max_formula: wayfront_scene::MAX_FORMULA,
            max_landmarks: wayfront_scene::MAX_LANDMARKS,
            max_range: Robot::MAX_RANGE,
            max_changes: Robot::MAX_CHANGES,
            long_link: wayfront_link::LONG_LINK,
            headings: Tally::HEADINGS,
        }
    }
}
