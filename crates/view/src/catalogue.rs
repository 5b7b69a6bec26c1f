//! Everything that the page's menus offer.

use serde::Serialize;
use wayfront_scene::{
    Costs, EXAMPLES, Estimate, GENERATORS, MAX_RIVALS, Named, ROBOT_PLANNERS, RULES, Recipe, Rule,
    RuleValues, Tally,
};
use wayfront_search::grid::MAX_SIDE;
use wayfront_search::{ALGORITHMS, Algorithm, Guarantee, Numbers, Robot};

/// The registries, for menus.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    algorithms: Vec<AlgorithmEntry>,
    estimates: Vec<Entry>,
    rules: Vec<RuleEntry>,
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
    /// What it calls a node that it has taken.
    closed: &'static str,
    order: &'static str,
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
    #[cfg_attr(test, ts(type = r#""grid" | "graph" | "roads" | "further" | "world""#))]
    group: &'static str,
}

/// A rule, as the menu shows it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
struct RuleEntry {
    id: &'static str,
    /// `{node}` is the map's word for a node.
    title: &'static str,
    /// Empty if it is a number.
    options: Vec<Entry>,
    /// What the number does, its range, and its step.
    number: Option<(&'static str, [f64; 2], Option<f64>)>,
    /// Whether it always has a value.
    is_required: bool,
    is_for_robots: bool,
    is_for_one_map: bool,
    /// Each algorithm that it applies to, and what that does while the rule has no value.
    algorithms: Vec<(&'static str, Option<String>)>,
}

impl Entry {
    fn new(id: &'static str, name: &str, summary: &str) -> Self {
        Self { id, name: name.to_owned(), summary: summary.to_owned() }
    }

    pub fn all<T: Named>() -> Vec<Self> {
        T::CHOICES.iter().map(|choice| Self::new(choice.id, choice.name, choice.summary)).collect()
    }
}

/// In the order of [`Setting`](wayfront_search::Setting).
const SETTINGS: [&str; 9] =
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
            closed: if algorithm.keeps_closed { "Closed" } else { "Visited" },
            order: algorithm.order,
            settings: algorithm.knobs.iter().map(|&setting| SETTINGS[setting as usize]).collect(),
        }
    }
}

impl RuleEntry {
    fn new(rule: &Rule) -> Self {
        let entry = |[id, name, summary]: [&'static str; 3]| Entry::new(id, name, summary);
        let (options, number) = match rule.values {
            RuleValues::Names(options) => (options(), None),
            RuleValues::Switch(options) => (options.to_vec(), None),
            RuleValues::Number { summary, range, step, .. } => {
                (Vec::new(), Some((summary, range, step)))
            }
            _ => (Vec::new(), None),
        };
        let applying = ALGORITHMS.iter().filter(|algorithm| rule.applies_to(algorithm));
        Self {
            id: rule.id,
            title: rule.title,
            options: options.into_iter().map(entry).collect(),
            number,
            is_required: rule.default_value().is_some(),
            is_for_robots: rule.is_for_robots,
            is_for_one_map: rule.is_for_one_map,
            algorithms: applying
                .map(|algorithm| (algorithm.id, rule.habit_of(algorithm)))
                .collect(),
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
            algorithms: ALGORITHMS.iter().map(|algorithm| AlgorithmEntry::new(algorithm)).collect(),
            estimates: Entry::all::<Estimate>(),
            rules: RULES.iter().map(RuleEntry::new).collect(),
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
            max_range: Robot::MAX_RANGE,
            max_changes: Robot::MAX_CHANGES,
            long_link: wayfront_link::LONG_LINK,
            headings: Tally::HEADINGS,
        }
    }
}
