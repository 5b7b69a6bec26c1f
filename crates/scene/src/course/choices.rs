//! What the page shows in its menus and fields, in plain words: formulas, a weight and a robot.

use wayfront_search::{Numbers, Setting};

use crate::{Scene, counted};

/// What one search has been told besides its rules, a sentence each.
fn choices(search: &Scene) -> Vec<String> {
    let typed = |name: &str, formula: &str| format!("{name} = {}.", formula.trim());
    let robot = search.robot.as_ref().map(|robot| {
        let changes = match robot.changes.len() as u64 {
            0 => String::new(),
            count => format!(" The map has {} during its walk.", counted(count, "change")),
        };
        format!(
            "Robot: it sees {} in each direction, through walls too. It assumes that every cell it has not seen is free.{changes}",
            counted(robot.range.into(), "cell")
        )
    });
    [
        search.uses_formula().then(|| typed(&search.worded("Heuristic: h"), &search.formula)),
        search.algorithm.heeds(Setting::Priority).then(|| typed("Priority: f", &search.priority)),
        (search.algorithm.numbers == Numbers::WeightedSum)
            .then(|| format!("Weight: w = {}.", search.rules.weight.value())),
        robot,
    ]
    .into_iter()
    .flatten()
    .collect()
}

impl Scene {
    /// Those of all its searches, as sentences. No picture of a search can be read without them.
    pub fn stated_choices(&self) -> String {
        let mut all: Vec<String> = Vec::new();
        for sentence in self.each_search().iter().flat_map(choices) {
            if !all.contains(&sentence) {
                all.push(sentence);
            }
        }
        all.join(" ")
    }
}
