//! What the page shows of a search that stays the same at every step: its rules and its words.

use serde::Serialize;
use wayfront_scene::{RULES, Rule, RuleValues, Scene, TERMS};

use crate::catalogue::{AlgorithmEntry, Entry};
use crate::optional::Optional;

/// A rule that bears on the search, as the menu shows it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
struct RuleChoice {
    id: &'static str,
    title: String,
    /// Empty if it is a number.
    options: Vec<Entry>,
    /// What the number does, its range, and its step.
    number: Option<(String, [f64; 2], Option<f64>)>,
    /// The value in force; null if the search works one out, or there is no course.
    value: Option<String>,
}

/// The course's word for each term that the page writes itself.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct Words {
    frontier: String,
    expanded: String,
    parent: String,
    /// For what the frontier holds: "path", or the word for a node.
    entry: String,
    /// The name of Dijkstra's algorithm.
    dijkstra: String,
}

/// Ask for it once after each edit.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    /// As in the catalogue, in the words of the course.
    algorithm: AlgorithmEntry,
    rules: Vec<RuleChoice>,
    /// For exported slides, so only the full core has them: the formulas, the weight and the robot
    /// of all the scene's searches, and a paragraph for each of their rules.
    #[cfg_attr(not(feature = "full"), serde(skip), allow(dead_code))]
    stated: Option<(String, Vec<String>)>,
    words: Words,
    /// The id and the meaning of each term that a sentence may mark.
    glossary: Vec<(&'static str, String)>,
}

impl RuleChoice {
    fn new(rule: &Rule, scene: &Scene) -> Self {
        let value = rule.in_force(scene);
        // A course is described in the words of its own.
        let worded =
            |text: &str| if rule.id == Rule::COURSE { text.to_owned() } else { scene.worded(text) };
        let entry =
            |[id, name, summary]: [&str; 3]| Entry::new(id, &worded(name), &worded(summary));
        let (options, number) = match rule.values {
            RuleValues::Names(options) => (options(scene), None),
            RuleValues::Switch(options) => (options.to_vec(), None),
            RuleValues::Number { summary, range, step, .. } => {
                (Vec::new(), Some((worded(summary), range, step)))
            }
            _ => (Vec::new(), None),
        };
        // A file may have an order of directions that the menu does not offer.
        let other = value
            .as_deref()
            .filter(|value| number.is_none() && options.iter().all(|[id, ..]| id != value));
        let options =
            options.iter().copied().chain(other.map(|id| [id, id, ""])).map(entry).collect();
        Self { id: rule.id, title: worded(rule.title), options, number, value }
    }
}

impl Setup {
    /// That of the scene's own search.
    pub fn of(scene: &Scene) -> Self {
        let has_paths = scene.in_force().repeats != Default::default();
        let ([frontier, expanded], parent) = (scene.standing_names(), scene.worded("Parent"));
        let explained = TERMS.iter().filter(|term| !term.meaning.is_empty());
        let worded = |text: &str| match scene.program_run() {
            Some(_) if text == scene.algorithm.name => scene.algorithm_name(),
            _ => scene.worded(text),
        };
        Self {
            algorithm: AlgorithmEntry::new(scene.algorithm, &worded),
            rules: RULES
                .iter()
                .filter(|rule| rule.applies_to(scene))
                .map(|rule| RuleChoice::new(rule, scene))
                .collect(),
            stated: Optional::Panels
                .is_built()
                .then(|| (scene.stated_choices(), scene.rules_in_sentences())),
            words: Words {
                frontier,
                expanded,
                parent,
                entry: scene.worded(if has_paths { "path" } else { "{node}" }),
                dijkstra: scene.worded("Dijkstra"),
            },
            glossary: explained.map(|term| (term.id, scene.worded(term.meaning))).collect(),
        }
    }
}
