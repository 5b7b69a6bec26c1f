//! The declaration of every rule.

use wayfront_search::{GoalTest, Repeats, Selection, Setting, Tabular, Weight};

use super::{Rule, RuleOption, RuleValues, checked_delta};
use crate::{
    COURSES, Course, Named, Neighbours, Scene, StackEnd, TieRule, Updates, parse_number, quoted,
    write_cost,
};

const MAX_DEPTH: u32 = 1_000_000;
const MAX_WIDTH: u32 = 10_000;

fn options<T: Named>(_: &Scene) -> Vec<RuleOption> {
    T::CHOICES.iter().map(|choice| [choice.id, choice.name, choice.summary]).collect()
}

fn id(value: impl Named) -> String {
    value.choice().id.to_owned()
}

fn named<T: Named>(text: Option<&str>) -> Result<Option<T>, String> {
    text.map(T::from_id).transpose()
}

fn is_not(id: &str, expected: &str, text: &str) -> String {
    format!("{id} must be {expected}, not {}", quoted(text))
}

fn switch(id: &str, text: Option<&str>) -> Result<Option<bool>, String> {
    text.map(|text| {
        text.to_ascii_lowercase().parse().map_err(|_| is_not(id, "true or false", text))
    })
    .transpose()
}

fn whole(id: &str, [least, most]: [u32; 2], text: Option<&str>) -> Result<Option<u32>, String> {
    let read = |text: &str| {
        let value = text.parse().ok().filter(|value| (least..=most).contains(value));
        value.ok_or_else(|| is_not(id, &format!("a whole number from {least} to {most}"), text))
    };
    text.map(read).transpose()
}

fn repeats_options(scene: &Scene) -> Vec<RuleOption> {
    let selection = scene.algorithm.selection();
    let followed = Repeats::CHOICES
        .iter()
        .filter(|it| selection.is_none_or(|by| by.repeats(it.value) == it.value))
        .filter(|it| scene.has_goal || !it.value.is_tree_search());
    followed.map(|choice| [choice.id, choice.name, choice.summary]).collect()
}

fn tie_options(scene: &Scene) -> Vec<RuleOption> {
    let mut all = options::<TieRule>(scene);
    all.retain(|[id, ..]| *id != "path" || scene.in_force().selection.is_some());
    all
}

fn neighbour_options(scene: &Scene) -> Vec<RuleOption> {
    match scene.map.has_directions() {
        false if scene.map.puzzle().is_some() => vec![
            ["listed", "Listed", "In the order in which the moves were given."],
            ["listed-reversed", "Reversed", "The move that was given last comes first."],
        ],
        true => vec![
            ["name", "Reading", "Row by row from the top, and left to right."],
            ["NSEW", "NSEW", "Up, down, right, left, and then any diagonals."],
            ["NSWE", "NSWE", "Up, down, left, right, and then any diagonals."],
            ["NESW", "NESW", "Clockwise from the top, and then any diagonals."],
        ],
        false => vec![
            ["name", "Name", "Letter by letter, so 10 comes before 2, and Z before a."],
            ["natural", "Natural", "Numbers by value, then letters: 2, 10, A, b."],
            ["listed", "Listed", "In the order in which the edges were given."],
            ["listed-reversed", "Reversed", "The edge that was given last comes first."],
        ],
    }
}

const TIES: Rule = Rule {
    id: "ties",
    title: "Ties go to",
    values: RuleValues::Names(tie_options),
    is_for_one_map: false,
    is_of_courses: true,
    written_default: Some("low-h"),
    applies: |scene, _| scene.algorithm.heeds(Setting::Ties),
    in_force: |_, rules| Some(id(rules.ties)),
    get: |scene| scene.own_rules().ties.map(id),
    set: |scene, text| named(text).map(|ties| scene.set_ties(ties)),
};
const CONVENTION: Rule =
    Rule { written_default: None, applies: |_, rules| rules.selection.is_some(), ..TIES };
const PARAMETER: Rule = Rule { is_of_courses: false, ..CONVENTION };

/// Every rule, in the order of a scene file.
pub static RULES: &[Rule] = &[
    Rule {
        id: Rule::COURSE,
        title: "Course",
        values: RuleValues::Names(|_| {
            COURSES.iter().map(|it| [it.id, it.name, it.summary]).collect()
        }),
        applies: |_, _| true,
        in_force: |scene, _| scene.course.map(|course| course.id.to_owned()),
        get: |scene| scene.course.map(|course| course.id.to_owned()),
        set: |scene, text| {
            let given = text.filter(|id| !id.eq_ignore_ascii_case("none"));
            given.map(Course::find).transpose().map(|course| scene.set_course(course))
        },
        ..PARAMETER
    },
    Rule {
        id: "repeats",
        title: "Repeated {node}s",
        values: RuleValues::Names(repeats_options),
        in_force: |_, rules| Some(id(rules.repeats)),
        get: |scene| scene.overrides.repeats.map(id),
        set: |scene, text| named(text).map(|repeats| scene.overrides.repeats = repeats),
        ..CONVENTION
    },
    Rule {
        id: "neighbours",
        title: "Order of neighbours",
        values: RuleValues::Names(neighbour_options),
        applies: |scene, rules| {
            rules.selection.is_some()
                && (scene.map.grid().is_some()
                    || scene.map.diagram().is_some()
                    || scene.map.puzzle().is_some())
                || matches!(scene.algorithm.tabular(), Some(Tabular::Dag | Tabular::DfsForest))
        },
        in_force: |_, rules| Some(rules.neighbours.id()),
        get: |scene| scene.overrides.neighbours.map(Neighbours::id),
        set: |scene, text| {
            text.map(Neighbours::from_id)
                .transpose()
                .map(|order| scene.overrides.neighbours = order)
        },
        ..CONVENTION
    },
    Rule {
        id: "stack",
        title: "Try first",
        values: RuleValues::Names(options::<StackEnd>),
        applies: |_, rules| rules.selection.is_some_and(Selection::is_stack),
        in_force: |_, rules| Some(id(rules.stack)),
        get: |scene| scene.overrides.stack.map(id),
        set: |scene, text| named(text).map(|end| scene.overrides.stack = end),
        ..CONVENTION
    },
    TIES,
    Rule {
        id: "goal_test",
        title: "Test for the goal",
        values: RuleValues::Names(options::<GoalTest>),
        written_default: Some("expand"),
        applies: |scene, _| {
            scene.algorithm.heeds(Setting::GoalTest) && scene.robot.is_none() && scene.has_goal
        },
        in_force: |_, rules| Some(id(rules.rules.goal_test)),
        get: |scene| scene.own_rules().goal_test.map(id),
        set: |scene, text| named(text).map(|test| scene.set_goal_test(test)),
        ..TIES
    },
    Rule {
        id: "count_goal",
        title: "The goal",
        values: RuleValues::Switch([
            ["true", "Counts", "It is the last in the order of expansion."],
            ["false", "Does not count", "It is tested, but it does not count as expanded."],
        ]),
        applies: |scene, rules| {
            rules.selection.is_some()
                && !scene.algorithm.stops_at_sight(&rules.rules)
                && scene.has_goal
        },
        in_force: |_, rules| Some(rules.count_goal.to_string()),
        get: |scene| scene.overrides.count_goal.map(|counts| counts.to_string()),
        set: |scene, text| {
            switch("count_goal", text).map(|counts| scene.overrides.count_goal = counts)
        },
        ..CONVENTION
    },
    Rule {
        id: "reopen",
        title: "Expanded {node}s",
        values: RuleValues::Switch([
            ["true", "Reopen", "A cheaper path puts it back on the frontier."],
            ["false", "Never reopen", "Nothing is expanded twice."],
        ]),
        applies: |scene, rules| {
            scene.algorithm.reopens.is_some()
                && scene.robot.is_none()
                && rules.repeats == Repeats::Best
        },
        in_force: |scene, rules| Some(scene.algorithm.reopens_under(&rules.rules).to_string()),
        get: |scene| scene.rules.reopen.map(|reopen| reopen.to_string()),
        set: |scene, text| switch("reopen", text).map(|reopen| scene.rules.reopen = reopen),
        ..PARAMETER
    },
    Rule {
        id: "weight",
        title: "Weight w",
        values: RuleValues::Number {
            summary: "f = g + w × h. At 1 this is A*. A higher weight makes it more like greedy search.",
            expected: Weight::RANGE,
            range: [1.0, 100.0],
            step: Some(0.01),
        },
        applies: |scene, _| scene.algorithm.heeds(Setting::Weight),
        in_force: |scene, _| Some(scene.rules.weight.value().to_string()),
        get: |scene| {
            (scene.rules.weight != Weight::default())
                .then(|| scene.rules.weight.value().to_string())
        },
        set: |scene, text| {
            let read = |text: &str| {
                parse_number(text)
                    .and_then(Weight::new)
                    .ok_or_else(|| is_not("weight", Weight::RANGE, text))
            };
            text.map_or(Ok(Weight::default()), read).map(|weight| scene.rules.weight = weight)
        },
        ..PARAMETER
    },
    Rule {
        id: "delta",
        title: "Bucket width Δ",
        values: RuleValues::Number {
            summary: "With narrow buckets this is Dijkstra. Wide ones do more at once, and repeat more work.",
            expected: "a number",
            range: [1e-6, 1e9],
            step: None,
        },
        is_for_one_map: true,
        applies: |scene, _| scene.algorithm.heeds(Setting::Delta),
        in_force: |scene, _| scene.rules.delta.map(write_cost),
        get: |scene| scene.rules.delta.map(write_cost),
        set: |scene, text| {
            let read = |text: &str| {
                checked_delta(parse_number(text).ok_or_else(|| is_not("delta", "a number", text))?)
            };
            text.map(read).transpose().map(|delta| scene.rules.delta = delta)
        },
        ..PARAMETER
    },
    Rule {
        id: "depth_limit",
        title: "Depth limit",
        values: RuleValues::Number {
            summary: "It tests for the goal at this depth, and goes no deeper.",
            expected: "a whole number",
            range: [0.0, MAX_DEPTH as f64],
            step: Some(1.0),
        },
        applies: |_, rules| rules.selection == Some(Selection::DepthLimited),
        in_force: |_, rules| Some(rules.depth_limit.to_string()),
        get: |scene| scene.overrides.depth_limit.map(|limit| limit.to_string()),
        set: |scene, text| {
            whole("depth_limit", [0, MAX_DEPTH], text)
                .map(|limit| scene.overrides.depth_limit = limit)
        },
        ..PARAMETER
    },
    Rule {
        id: "width",
        title: "Beam width",
        values: RuleValues::Number {
            summary: "It keeps this many paths of each level.",
            expected: "a whole number",
            range: [1.0, MAX_WIDTH as f64],
            step: Some(1.0),
        },
        applies: |_, rules| rules.selection == Some(Selection::Beam),
        in_force: |_, rules| Some(rules.width.to_string()),
        get: |scene| scene.overrides.width.map(|width| width.to_string()),
        set: |scene, text| {
            whole("width", [1, MAX_WIDTH], text).map(|width| scene.overrides.width = width)
        },
        ..PARAMETER
    },
    Rule {
        id: "updates",
        title: "A new distance is used",
        values: RuleValues::Names(options::<Updates>),
        applies: |scene, _| scene.has_passes(),
        in_force: |_, rules| Some(id(rules.updates)),
        get: |scene| scene.overrides.updates.map(id),
        set: |scene, text| named(text).map(|updates| scene.overrides.updates = updates),
        ..CONVENTION
    },
    Rule {
        id: "boxes",
        title: "Each {node} shows",
        values: RuleValues::Switch([
            ["false", "Its distance", "It shows only the cheapest cost that is known."],
            [
                "true",
                "A box",
                "It has the order of labelling, the final label and the working values.",
            ],
        ]),
        applies: |scene, rules| scene.may_have_boxes(rules.repeats),
        in_force: |_, rules| Some(rules.has_boxes.to_string()),
        get: |scene| scene.overrides.boxes.map(|has_boxes| has_boxes.to_string()),
        set: |scene, text| switch("boxes", text).map(|has_boxes| scene.overrides.boxes = has_boxes),
        ..CONVENTION
    },
];
