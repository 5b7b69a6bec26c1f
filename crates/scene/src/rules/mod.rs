//! The rules on which textbooks differ, and the parameters of algorithms.
//!
//! Each is declared once, in `table.rs`. Scene files, links, `--rule` and the page's Rules menu all
//! go through [`RULES`]. `Rules` is released and gains no field, so a new value is a field of [`Scene`].

mod table;

pub use table::RULES;

use crate::choices::find;
use crate::{RulesInForce, Scene};

/// A value of a rule: its id, its name in menus, and what it means.
pub type RuleOption = [&'static str; 3];

/// The values that a rule can have.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum RuleValues {
    /// An id. These are the ones to offer for a scene.
    Names(fn(&Scene) -> Vec<RuleOption>),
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

/// One rule. Its values are text, as on the command line. `None` leaves it to the course or the search.
#[derive(Debug)]
pub struct Rule {
    /// Its key in scene files and links, and its name in `--rule`. These never change.
    pub id: &'static str,
    /// Its heading in the menu. `{node}` is the map's word for a node.
    pub title: &'static str,
    /// What it can be.
    pub values: RuleValues,
    /// Whether it suits only the map that it was set for.
    pub is_for_one_map: bool,
    /// Whether courses differ on it, so that choosing a course in the page takes its value away.
    pub is_of_courses: bool,
    /// The value that a file with no course is written with, while the rule has none.
    pub(crate) written_default: Option<&'static str>,
    applies: fn(&Scene, &RulesInForce) -> bool,
    in_force: fn(&Scene, &RulesInForce) -> Option<String>,
    get: fn(&Scene) -> Option<String>,
    set: fn(&mut Scene, Option<&str>) -> Result<(), String>,
}

impl Rule {
    /// The id of the course. It is the first rule, and a scene file has it outside `rules`.
    pub const COURSE: &str = "course";

    /// Looks up an id, in any letter case, and with hyphens or underscores.
    pub fn find(id: &str) -> Result<&'static Self, String> {
        let id = id.replace('-', "_").to_ascii_lowercase().replace("neighbors", "neighbours");
        find("rule", &id, RULES, |rule| rule.id)
    }

    /// Whether it has a bearing on the search of `scene`.
    pub fn applies_to(&self, scene: &Scene) -> bool {
        (self.applies)(scene, &scene.in_force())
    }

    /// The value that the search of `scene` goes by, unless it works one out from the map.
    pub fn in_force(&self, scene: &Scene) -> Option<String> {
        (self.in_force)(scene, &scene.in_force())
    }

    /// The value that `scene` itself gives it.
    pub fn get(&self, scene: &Scene) -> Option<String> {
        (self.get)(scene)
    }

    /// Gives it a value, or with `None` takes that away. On an error, `scene` stays as it is.
    pub fn set(&self, scene: &mut Scene, value: Option<&str>) -> Result<(), String> {
        (self.set)(scene, value.map(str::trim))
    }
}

impl Scene {
    /// Says so if the search does not do what the scene's value of `rule` asks.
    pub fn ignored_rule(&self, rule: &Rule) -> Option<String> {
        let (name, id, asked) = (self.algorithm.name, rule.id, rule.get(self)?);
        match rule.in_force(self) {
            _ if !rule.applies_to(self) => {
                Some(format!("The rule {id} has no bearing on {name} here."))
            }
            Some(used) if used != asked => {
                Some(format!("{name} follows {id}={used} here, and not {id}={asked}."))
            }
            _ => None,
        }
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
