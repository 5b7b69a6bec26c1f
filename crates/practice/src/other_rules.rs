//! Orders that are right under other rules: those that the course also accepts, and those that it does not.

use wayfront_scene::{COURSES, Neighbours, RULES, Rule, RuleValues, Scene};
use wayfront_search::{Cost, NodeId, Observer, Status};

/// Trying each convention on a larger map would take too long.
const MOST_NODES: usize = 100_000;

/// The nodes that a search has expanded.
#[derive(Default)]
struct Expanded(Vec<NodeId>);

impl Observer for Expanded {
    fn took(&mut self, _: u32, node: NodeId, _: Cost) {
        self.0.push(node);
    }
}

/// The scene with the neighbours in reverse, if its course accepts that too.
pub(crate) fn also_accepted(scene: &Scene) -> Option<Scene> {
    let is_open = scene.course?.accepts_reversed && scene.overrides.neighbours.is_none();
    let mut other = scene.clone();
    other.overrides.neighbours = Some(scene.in_force().neighbours.reversed().filter(|_| is_open)?);
    Some(other)
}

/// The scene in which ties go as in `order`, if it is Dijkstra's and neither it nor its course has a rule for them.
pub(crate) fn with_ties_as(scene: &Scene, order: &[NodeId]) -> Option<Scene> {
    let ties = Rule::find("ties").ok()?;
    let is_free = scene.may_have_boxes(scene.in_force().repeats)
        && ties.get(scene).is_none()
        && scene.course.is_none_or(|course| course.accepts_any_tie);
    let map = scene.map.diagram().filter(|_| is_free)?.beginning_with(order).into();
    let mut other = Scene { map, ..scene.clone() };
    other.overrides.neighbours = Some(Neighbours::Natural);
    ties.set(&mut other, Some("name")).ok()?;
    Some(other)
}

/// Whether the order of `scene` begins with `nodes`, and whether it also ends there.
pub(crate) fn begins_with(scene: &Scene, nodes: &[NodeId]) -> [bool; 2] {
    let (mut search, mut expanded) = (
        scene.map.puzzle().map_or_else(|| scene.search(), |_| scene.search_with_little_memory()),
        Expanded::default(),
    );
    let mut checked = 0;
    while search.status() == Status::Searching && expanded.0.len() <= nodes.len() {
        search.step(&mut expanded);
        let known = expanded.0.len().min(nodes.len());
        if expanded.0[checked..known] != nodes[checked..known] {
            return [false; 2];
        }
        checked = known;
    }
    let is_over = matches!(search.status(), Status::Found | Status::NoPath);
    [expanded.0.len() >= nodes.len(), is_over && scene.expansions(&search) == nodes.len() as u64]
}

/// What can follow "This is right if".
fn condition(rule: &str, value: &str, other: &Scene) -> Option<String> {
    let words = match (rule, value) {
        ("stack", "last") => "the last neighbour is tried first",
        ("stack", _) => "the first neighbour is tried first",
        ("count_goal", "true") => "the goal counts as expanded",
        ("count_goal", _) => "the goal does not count as expanded",
        ("goal_test", "expand") => "the goal is tested when it leaves the frontier",
        ("goal_test", _) => "the search stops as soon as the goal is generated",
        ("reopen", "true") => "a cheaper path reopens a {node} that was expanded",
        ("reopen", _) => "a {node} that was expanded is never reopened",
        ("repeats", "best") => "the frontier keeps only the best path to each {node}",
        ("repeats", "expanded") => {
            "every path joins the frontier, and the expanded set is checked at its turn"
        }
        ("repeats", "reached") => "a {node} joins the frontier only once, and keeps its first path",
        ("repeats", "path") => "it is tree search, which skips only what is already on the path",
        ("repeats", _) => "it is tree search with no check for cycles",
        ("updates", "at-once") => "a new distance is used at once, in the same pass",
        ("updates", _) => "each pass uses only the distances of the pass before",
        ("neighbours", _) => {
            return Some(format!("the neighbours come in {}", other.neighbour_order()));
        }
        ("ties", _) => return Some(format!("ties go to {}", other.tie_rule())),
        _ => return None,
    };
    Some(words.replace("{node}", other.map.node_word()))
}

/// Each scene that differs from `scene` in one rule, with that difference in words. Those that
/// students most often assume come first.
pub(crate) fn neighbouring(scene: &Scene) -> Vec<(Scene, String)> {
    let mut all = Vec::new();
    for id in
        ["count_goal", "stack", "goal_test", "ties", "reopen", "neighbours", "repeats", "updates"]
    {
        let Some(rule) = Rule::find(id).ok().filter(|rule| rule.applies_to(scene)) else {
            continue;
        };
        let options = match rule.values {
            RuleValues::Names(options) => options(scene),
            RuleValues::Switch(options) => options.to_vec(),
            _ => Vec::new(),
        };
        for [value, ..] in
            options.into_iter().filter(|[value, ..]| rule.in_force(scene).as_deref() != Some(value))
        {
            let mut other = scene.clone();
            let words =
                rule.set(&mut other, Some(value)).ok().and_then(|()| condition(id, value, &other));
            all.extend(words.map(|words| (other, words)));
        }
    }
    all
}

/// A sentence that names the convention under which `nodes` is the whole order, if there is one.
pub(crate) fn right_if(scene: &Scene, nodes: &[NodeId]) -> Option<String> {
    ((scene.map.node_count() <= MOST_NODES || scene.map.puzzle().is_some()) && !nodes.is_empty())
        .then_some(())?;
    let gives = |other: &Scene| begins_with(other, nodes) == [true; 2];
    let near = neighbouring(scene);
    let by_one =
        || near.iter().find(|(other, _)| gives(other)).map(|(_, words)| format!("if {words}"));
    let by_two = || {
        // An earlier goal test would make almost any answer that stops short look right.
        let has_same_end =
            |other: &Scene| other.in_force().rules.goal_test == scene.in_force().rules.goal_test;
        near.iter().filter(|(other, _)| has_same_end(other)).find_map(|(other, first)| {
            let (_, second) =
                neighbouring(other).into_iter().find(|(far, _)| has_same_end(far) && gives(far))?;
            Some(format!("if {first}, and {second}"))
        })
    };
    let by_course = || {
        let mut plain = scene.clone();
        RULES
            .iter()
            .filter(|rule| rule.is_of_courses)
            .try_for_each(|rule| rule.set(&mut plain, None))
            .ok()?;
        let course = COURSES.iter().find(|&course| {
            plain.set_course(Some(course));
            gives(&plain)
        })?;
        Some(format!("under the rules of {}", course.name))
    };
    let is_small = scene.map.node_count() <= MOST_NODES / 100;
    let how = by_one().or_else(|| is_small.then(by_two)?).or_else(by_course)?;
    Some(format!(" This is right {how}."))
}
