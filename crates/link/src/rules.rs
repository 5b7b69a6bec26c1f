//! Rules in links. The first five have short fields of their own, and any other goes by its id.

use wayfront_scene::{RULES, Rule, Scene, write_cost};

use crate::field::{Field, append};
use crate::read::{Result, known, misplaced, usable};

/// `new` is the scene, and `value` the rule's value in it.
fn field<'a>(id: &'a str, value: Option<&'a str>, new: &Scene) -> Field<'a> {
    match (id, value) {
        // Under a course, a rule must be read after the course.
        _ if new.course.is_some() => Field::Rule { id, value },
        ("ties", _) => Field::Ties(value.unwrap_or("low-h")),
        ("goal_test", _) => Field::GoalTest(value.unwrap_or("expand")),
        ("reopen", _) => Field::Reopen(new.rules.reopen),
        ("weight", _) => Field::Weight((100.0 * new.rules.weight.value()).round() as u32),
        ("delta", _) => Field::Delta(new.rules.delta),
        _ => Field::Rule { id, value },
    }
}

/// A field for each rule that differs.
pub(crate) fn differences(old: &Scene, new: &Scene) -> impl Iterator<Item = Vec<u8>> {
    RULES.iter().filter_map(|rule| {
        let value = rule.get(new);
        (rule.get(old) != value).then(|| append(Vec::new(), &field(rule.id, value.as_deref(), new)))
    })
}

pub(crate) fn apply(field: Field, scene: &mut Scene) -> Result<()> {
    let mut set = |id, value: Option<&str>| Rule::find(id)?.set(scene, value);
    match field {
        Field::Ties(id) => known(set("ties", Some(id))),
        Field::GoalTest(id) => known(set("goal_test", Some(id))),
        Field::Reopen(reopen) => usable(set("reopen", reopen.map(|it| it.to_string()).as_deref())),
        Field::Weight(hundredths) => {
            usable(set("weight", Some(&(f64::from(hundredths) / 100.0).to_string())))
        }
        Field::Delta(delta) => usable(set("delta", delta.map(write_cost).as_deref())),
        Field::Rule { id, value } => known(set(id, value)),
        _ => Err(misplaced()),
    }
}
