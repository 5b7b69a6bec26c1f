//! The rules under a figure: those in force, and what the page shows in its menus and fields.

use wayfront_scene::{Scene, counted};
use wayfront_search::{Numbers, Setting};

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

/// All that a reader must know to repeat the scene's searches, as sentences.
pub fn stated_rules(scene: &Scene) -> String {
    let mut all: Vec<String> = Vec::new();
    for sentence in scene.each_search().iter().flat_map(choices) {
        if !all.contains(&sentence) {
            all.push(sentence);
        }
    }
    all.push(scene.stated_rules_text());
    all.join(" ").trim_end().to_owned()
}
