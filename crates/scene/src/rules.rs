//! The rules on which textbooks differ, and the parameters of algorithms.
//!
//! Each is declared once, here. Scene files, links, `--rule` and the page's Rules menu all go
//! through [`RULES`]. `Rules` is released and gains no field, so a new value is a field of [`Scene`].

use wayfront_search::grid::{Grid, Movement};
use wayfront_search::{Algorithm, GoalTest, Setting, Ties, Weight};

use crate::choices::find;
use crate::{Named, Scene, quoted, write_cost};

/// A value of a rule: its id, its name in menus, and what it means.
pub type RuleOption = [&'static str; 3];

/// The values that a rule can have.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum RuleValues {
    /// One of these ids.
    Names(fn() -> Vec<RuleOption>),
    /// `true` or `false`, with their words.
    Switch([RuleOption; 2]),
    /// A number.
    Number {
        /// What it does, in one line.
        summary: &'static str,
        /// What is accepted, in words.
        expected: &'static str,
        /// The least and the most.
        range: [f64; 2],
        /// The step between two values; `None` if any will do.
        step: Option<f64>,
    },
}

/// One rule. Its values are text, as on the command line. `None` leaves the choice to the search.
#[derive(Debug)]
pub struct Rule {
    /// Its key in scene files and links, and its name in `--rule`. These never change.
    pub id: &'static str,
    /// Its heading in the menu. `{node}` is the map's word for a node.
    pub title: &'static str,
    /// What it can be.
    pub values: RuleValues,
    /// Whether it has a bearing on a robot.
    pub is_for_robots: bool,
    /// Whether it suits only the map that it was set for.
    pub is_for_one_map: bool,
    pub(crate) is_always_written: bool,
    applies: fn(&Algorithm) -> bool,
    /// What an algorithm does when the rule has no value.
    habit: fn(&Algorithm) -> Option<String>,
    get: fn(&Scene) -> Option<String>,
    set: fn(&mut Scene, Option<&str>) -> Result<(), String>,
}

fn options<T: Named>() -> Vec<RuleOption> {
    T::CHOICES.iter().map(|choice| [choice.id, choice.name, choice.summary]).collect()
}

fn named<T: Named + Default>(text: Option<&str>) -> Result<T, String> {
    text.map_or(Ok(T::default()), T::from_id)
}

fn is_not(id: &str, expected: &str, text: &str) -> String {
    format!("{id} must be {expected}, not {}", quoted(text))
}

const TIES: Rule = Rule {
    id: "ties",
    title: "Ties go to",
    values: RuleValues::Names(options::<Ties>),
    is_for_robots: true,
    is_for_one_map: false,
    is_always_written: true,
    applies: |algorithm| algorithm.heeds(Setting::Ties),
    habit: |_| None,
    get: |scene| Some(scene.rules.ties.choice().id.to_owned()),
    set: |scene, text| named(text).map(|ties| scene.rules.ties = ties),
};

/// Every rule, in the order of a scene file.
pub static RULES: &[Rule] = &[
    TIES,
    Rule {
        id: "goal_test",
        title: "Test for the goal",
        values: RuleValues::Names(options::<GoalTest>),
        is_for_robots: false,
        applies: |algorithm| algorithm.heeds(Setting::GoalTest),
        get: |scene| Some(scene.rules.goal_test.choice().id.to_owned()),
        set: |scene, text| named(text).map(|test| scene.rules.goal_test = test),
        ..TIES
    },
    Rule {
        id: "reopen",
        title: "Closed {node}s",
        values: RuleValues::Switch([
            ["true", "Reopen", "A cheaper way puts it back on the open list."],
            ["false", "Leave closed", "None is taken twice."],
        ]),
        is_for_robots: false,
        is_for_one_map: false,
        is_always_written: false,
        applies: |algorithm| algorithm.reopens.is_some(),
        habit: |algorithm| algorithm.reopens.map(|habit| habit.to_string()),
        get: |scene| scene.rules.reopen.map(|reopen| reopen.to_string()),
        set: |scene, text| {
            let read = |text: &str| {
                text.to_ascii_lowercase()
                    .parse()
                    .map_err(|_| is_not("reopen", "true or false", text))
            };
            text.map(read).transpose().map(|reopen| scene.rules.reopen = reopen)
        },
    },
    Rule {
        id: "weight",
        title: "Weight w",
        values: RuleValues::Number {
            summary: "f = g + w × h. At 1 this is A*; the higher, the greedier.",
            expected: Weight::RANGE,
            range: [1.0, 100.0],
            step: Some(0.01),
        },
        is_always_written: false,
        applies: |algorithm| algorithm.heeds(Setting::Weight),
        get: |scene| Some(scene.rules.weight.value().to_string()),
        set: |scene, text| {
            let read = |text: &str| {
                text.parse()
                    .ok()
                    .and_then(Weight::new)
                    .ok_or_else(|| is_not("weight", Weight::RANGE, text))
            };
            text.map_or(Ok(Weight::default()), read).map(|weight| scene.rules.weight = weight)
        },
        ..TIES
    },
    Rule {
        id: "delta",
        title: "Bucket width Δ",
        values: RuleValues::Number {
            summary: "Narrow is Dijkstra. Wide has more to do at once, and more to do again.",
            expected: "a number",
            range: [1e-6, 1e9],
            step: None,
        },
        is_for_one_map: true,
        is_always_written: false,
        applies: |algorithm| algorithm.heeds(Setting::Delta),
        get: |scene| scene.rules.delta.map(write_cost),
        set: |scene, text| {
            let read = |text: &str| {
                checked_delta(text.parse().map_err(|_| is_not("delta", "a number", text))?)
            };
            text.map(read).transpose().map(|delta| scene.rules.delta = delta)
        },
        ..TIES
    },
];

impl Rule {
    /// Looks up an id, in any letter case, and with hyphens or underscores.
    pub fn find(id: &str) -> Result<&'static Self, String> {
        find("rule", &id.replace('-', "_"), RULES, |rule| rule.id)
    }

    /// Whether it has a bearing on `algorithm`.
    pub fn applies_to(&self, algorithm: &Algorithm) -> bool {
        (self.applies)(algorithm)
    }

    /// What `algorithm` does while the rule has no value, if that is one of its values.
    pub fn habit_of(&self, algorithm: &Algorithm) -> Option<String> {
        (self.habit)(algorithm)
    }

    /// Its value in a scene that does not set it.
    pub fn default_value(&self) -> Option<String> {
        let cell = Grid::new(1, 1, vec![1], Movement::Four).ok()?;
        self.get(&Scene::between(cell, 0, 0))
    }

    /// Its value in `scene`.
    pub fn get(&self, scene: &Scene) -> Option<String> {
        (self.get)(scene)
    }

    /// Whether `scene` leaves it as it is by default.
    pub fn is_default(&self, scene: &Scene) -> bool {
        self.get(scene) == self.default_value()
    }

    /// Gives it a value, or with `None` its default. On an error, `scene` stays as it is.
    pub fn set(&self, scene: &mut Scene, value: Option<&str>) -> Result<(), String> {
        (self.set)(scene, value.map(str::trim))
    }
}

/// The Δ of Δ-stepping in millionths, if it can have this value.
pub fn checked_delta(delta: f64) -> Result<u64, String> {
    let millionths = (delta * 1e6).round();
    let is_fit = (1.0..=1e15).contains(&millionths);
    is_fit
        .then_some(millionths as u64)
        .ok_or_else(|| "Δ must be from 0.000001 to 1,000,000,000".to_owned())
}
