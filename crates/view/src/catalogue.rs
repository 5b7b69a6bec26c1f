//! Everything that the page's menus offer.

use serde::Serialize;
use wayfront_scene::{
    COURSES, Costs, EXAMPLES, Estimate, GENERATORS, MAX_RIVALS, Named, ROBOT_PLANNERS, RULES,
    Recipe, Rule, Tally, TieRule, needs_goal,
};
use wayfront_search::grid::MAX_SIDE;
use wayfront_search::{ALGORITHMS, Algorithm, Family, Guarantee, Numbers, Robot};

/// The registries, for menus.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    algorithms: Vec<AlgorithmEntry>,
    estimates: Vec<Entry>,
    rules: Vec<RuleEntry>,
    courses: Vec<CourseEntry>,
    tie_rules: Vec<Entry>,
    examples: Vec<ExampleEntry>,
    costs: Vec<Entry>,
    generators: Vec<Entry>,
    /// The ids of the searches that can plan for a robot.
    robot_planners: &'static [&'static str],
    max_side: u32,
    max_road_nodes: u32,
    max_road_links: u32,
    max_searches: usize,
    max_text: usize,
    max_caption: usize,
    max_stops: usize,
    max_formula: usize,
    max_landmarks: usize,
    max_goals: usize,
    max_range: u32,
    max_changes: usize,
    long_link: usize,
    /// Those of a comparison's table.
    headings: [&'static str; 5],
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub(crate) struct Entry {
    id: String,
    name: String,
    summary: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub(crate) struct AlgorithmEntry {
    #[serde(flatten)]
    entry: Entry,
    /// Its group in the menu: uninformed, informed, further, special or tabular.
    family: u8,
    /// Other names by which the menu finds it, with commas between them.
    aliases: &'static str,
    /// The numbers to show on the map. The last is the one to keep where there is room for only one.
    #[cfg_attr(test, ts(type = r#"("g" | "h" | "f")[]"#))]
    numbers: Vec<&'static str>,
    /// Those of its open list: which each is, its name and its meaning.
    #[cfg_attr(test, ts(type = r#"["g" | "h" | "f", string, string][]"#))]
    columns: Vec<[String; 3]>,
    /// Whether f is g plus h, with or without a weight.
    is_sum: bool,
    is_any_angle: bool,
    needs_goal: bool,
    order: String,
    #[cfg_attr(
        test,
        ts(
            type = r#"("estimate" | "metric" | "ties" | "goalTest" | "weight" | "delta" | "landmarks" | "priority" | "robot")[]"#
        )
    )]
    settings: Vec<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
struct ExampleEntry {
    #[serde(flatten)]
    entry: Entry,
    note: String,
    is_credited: bool,
    #[cfg_attr(
        test,
        ts(type = r#""grid" | "graph" | "distances" | "roads" | "further" | "puzzle" | "world""#)
    )]
    group: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
struct CourseEntry {
    #[serde(flatten)]
    entry: Entry,
    is_tree_search: bool,
    usual_search: &'static str,
    orders_neighbours: bool,
}

/// What the page must know of a rule to change the scene. The menu shows a [`Setup`](crate::Setup).
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
struct RuleEntry {
    id: &'static str,
    is_for_one_map: bool,
    is_of_courses: bool,
}

impl Entry {
    pub fn new(id: &str, name: &str, summary: &str) -> Self {
        Self { id: id.to_owned(), name: name.to_owned(), summary: summary.to_owned() }
    }

    pub fn all<T: Named>() -> Vec<Self> {
        T::CHOICES.iter().map(|choice| Self::new(choice.id, choice.name, choice.summary)).collect()
    }
}

/// In the order of [`Setting`](wayfront_search::Setting).
const SETTINGS: [&str; 9] =
    ["estimate", "metric", "ties", "goalTest", "weight", "delta", "landmarks", "priority", "robot"];

/// What courses call the searches.
const ALIASES: &[(&str, &str)] = &[
    ("bfs", "breadth-first search"),
    ("dfs", "depth-first search"),
    ("dijkstra", "uniform-cost search, UCS, branch and bound, lowest-cost-first, best-first"),
    ("greedy", "GBFS, best-first search"),
    ("astar", "A star, branch and bound with a heuristic, best-first"),
    ("depth-limited", "DLS, depth-bounded"),
    ("iddfs", "IDS, IDDFS"),
    ("idastar", "iterative deepening A star"),
    ("bellman-ford", "Moore, negative"),
    ("dag", "acyclic, topological"),
    ("floyd-warshall", "all pairs"),
];

impl AlgorithmEntry {
    pub fn new(algorithm: &Algorithm, worded: &dyn Fn(&str) -> String) -> Self {
        let columns = algorithm.numbers.columns();
        Self {
            entry: Entry::new(algorithm.id, &worded(algorithm.name), algorithm.summary),
            family: match algorithm.family {
                _ if algorithm.tabular().is_some() => 4,
                Family::Special => 3,
                Family::Further if algorithm.keeps_closed => 2,
                _ => algorithm.numbers.has_estimate().into(),
            },
            aliases: ALIASES
                .iter()
                .find(|(id, _)| *id == algorithm.id)
                .map_or("", |(_, names)| names),
            numbers: columns
                .iter()
                .filter(|column| !column.meaning.is_empty())
                .map(|column| column.slot)
                .collect(),
            columns: columns
                .iter()
                .map(|column| [column.slot.to_owned(), worded(column.name), worded(column.meaning)])
                .collect(),
            is_sum: matches!(algorithm.numbers, Numbers::Sum | Numbers::WeightedSum),
            is_any_angle: algorithm.guarantee == Guarantee::AnyAngle,
            needs_goal: needs_goal(algorithm),
            order: worded(algorithm.order),
            settings: algorithm.knobs.iter().map(|&setting| SETTINGS[setting as usize]).collect(),
        }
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
                group: example.group,
            }
        });
        Self {
            algorithms: ALGORITHMS
                .iter()
                .map(|algorithm| AlgorithmEntry::new(algorithm, &str::to_owned))
                .collect(),
            estimates: (Estimate::CHOICES.iter())
                .filter(|choice| !matches!(choice.value, Estimate::Puzzle(_)))
                .map(|choice| Entry::new(choice.id, choice.name, choice.summary))
                .collect(),
            rules: RULES
                .iter()
                .map(|&Rule { id, is_for_one_map, is_of_courses, .. }| RuleEntry {
                    id,
                    is_for_one_map,
                    is_of_courses,
                })
                .collect(),
            courses: COURSES
                .iter()
                .map(|course| CourseEntry {
                    entry: Entry::new(course.id, course.name, course.summary),
                    is_tree_search: course.is_tree_search(),
                    usual_search: course.usual_search,
                    orders_neighbours: course.orders_neighbours(),
                })
                .collect(),
            tie_rules: Entry::all::<TieRule>(),
            examples: examples.collect(),
            costs: Entry::all::<Costs>(),
            generators: GENERATORS.iter().map(|kind| Entry::new(kind.id, kind.name, "")).collect(),
            robot_planners: ROBOT_PLANNERS,
            max_side: MAX_SIDE,
            max_road_nodes: Recipe::MAX_NODES,
            max_road_links: Recipe::MAX_LINKS,
            max_searches: 1 + MAX_RIVALS,
            max_text: wayfront_scene::MAX_TEXT,
            max_caption: wayfront_scene::MAX_CAPTION,
            max_stops: wayfront_scene::MAX_STOPS,
            max_formula: wayfront_scene::MAX_FORMULA,
            max_landmarks: wayfront_scene::MAX_LANDMARKS,
            max_goals: wayfront_scene::MAX_GOALS,
            max_range: Robot::MAX_RANGE,
            max_changes: Robot::MAX_CHANGES,
            long_link: wayfront_link::LONG_LINK,
            headings: Tally::HEADINGS,
        }
    }
}
