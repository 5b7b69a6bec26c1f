//! The ways in which a correct search can differ from that of a course. Each is named as a [`Slip`] is.

use wayfront_scene::Scene;
use wayfront_search::GoalTest;

use crate::model::{Keeps, Model, Priority, Tie};
use crate::slips::{EARLY, Slip, Stops};
use crate::standard::{Standard, varied};

const ON_PUSH: &str =
    "It marks a {node} when it pushes it. In this course, mark it when it is popped.";
const ON_POP: &str =
    "It pushes a {node} more than once. In this course, mark it when it is pushed.";
const HAS_MEMORY: &str = "It skips a {node} that another path has reached, but this course uses tree search. If you want graph search, change the rule for repeats.";
const NEIGHBOURS: &str =
    "Add the neighbours in the order in which the problem gives them, and do not sort them.";
const LAST_FIRST: &str = "Push the neighbours in the order in which the problem gives them, so that the last is tried first.";
const FIRST_FIRST: &str =
    "Try the neighbours in the order in which the problem gives them, from the first to the last.";

/// The narrowest explanation comes first.
pub(crate) fn habits(standard: &Standard, scene: &Scene) -> Vec<Slip> {
    let Some(&rule) = standard.allowed.first() else { return Vec::new() };
    let is_tested_late = standard.goal_test == Some(GoalTest::Expand);
    let stops = if is_tested_late { Stops::InTurn } else { Stops::Anyhow };
    let habit = |advice: &str, models, stops| Slip::new("course-rule", advice, models, stops);
    let keeping = |keeps: &[Keeps]| {
        varied(standard.allowed.clone(), keeps, |it, keeps| Model { keeps, ..it })
    };
    let graph_search = [Keeps::Foremost, Keeps::Lower, Keeps::LowerInPlace];

    let mut habits = Vec::from_iter(
        is_tested_late.then(|| habit(EARLY, standard.allowed.clone(), Stops::AtSight)),
    );
    match (rule.priority, rule.keeps) {
        _ if rule.is_tree_search() => habits.push(habit(
            HAS_MEMORY,
            keeping(&[&graph_search[..], &[Keeps::First]].concat()),
            stops,
        )),
        (Priority::Newest, Keeps::First) => {
            habits.push(habit(ON_POP, keeping(&[Keeps::Lower]), stops))
        }
        (Priority::Newest, _) => habits.push(habit(ON_PUSH, keeping(&[Keeps::First]), stops)),
        _ => {}
    }
    let advice = match (rule.priority, rule.tie) {
        (Priority::Newest, Tie::Newest) if !standard.allowed.iter().any(|it| it.is_reversed) => {
            LAST_FIRST.to_owned()
        }
        (Priority::Newest, Tie::Oldest) => FIRST_FIRST.to_owned(),
        (Priority::Newest | Priority::Depth, _) => NEIGHBOURS.to_owned(),
        _ => format!("The two are tied. In this course, a tie goes to {}.", scene.tie_rule()),
    };
    let keeps = if rule.is_tree_search() { Keeps::Lower } else { rule.keeps };
    let any_tie =
        varied(vec![Model { tie: Tie::Any, keeps, ..rule }], &[false, true], |it, reopens| Model {
            reopens,
            ..it
        });
    habits.push(habit(&advice, any_tie, stops));
    habits
}
