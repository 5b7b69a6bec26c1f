//! Exercises from real courses, against their own answers. They are in `courses.json`, which is
//! beside the folder `WAYFRONT_DATA`.

mod common;

use std::io::Write;
use std::path::Path;

use common::{run, solve};
use serde_json::{Value, json};
use wayfront_scene::Scene;
use wayfront_view::{LabelBox, Position, Report, Request, Session, TableKind, TableRow};

fn exercises() -> Vec<Value> {
    let Some(data) = std::env::var_os("WAYFRONT_DATA") else {
        // The test harness would swallow `eprintln!`.
        let note = b"skipped: set WAYFRONT_DATA to check the exercises of real courses\n";
        std::io::stderr().write_all(note).unwrap();
        return Vec::new();
    };
    let text = std::fs::read_to_string(Path::new(&data).join("../courses.json")).unwrap();
    let all: Vec<Value> = serde_json::from_str(&text).unwrap();
    assert!(all.len() >= 50);
    all
}

fn report(scene: &Value, step: u32) -> Report {
    let mut session = Session::new(Scene::read(&scene.to_string()).unwrap().scene);
    while session.is_working() {
        session.advance(u32::MAX);
    }
    let position = Position { step, part: None };
    session
        .frame(&Request {
            position,
            rows: 99,
            tree: Some(Default::default()),
            ..Request::default()
        })
        .report
}

/// What the search gives for one key of `expect`.
fn answer(scene: &Value, key: &str, expected: &Value) -> Value {
    let solved = solve_or_give_up(scene);
    let list = |key: &str| solved[key].as_array().unwrap().clone();
    match key {
        "order" | "path" | "status" => solved[key].clone(),
        "cost" if solved[key].as_f64() == expected.as_f64() => expected.clone(),
        "cost" => solved[key].clone(),
        "moves" => json!(list("path").len() - 1),
        "expanded" => json!(list("order").len()),
        "order_begins" => json!(list("order")[..expected.as_array().unwrap().len()]),
        "tree_f" => {
            let branches = report(scene, u32::MAX).tree.unwrap().branches;
            let f = |sum: String| sum.rsplit('\u{a0}').next().unwrap().parse::<u32>().unwrap();
            let mut nodes: Vec<Value> =
                branches.iter().map(|it| json!([it.name, f(it.working.to_string())])).collect();
            // The figure's nodes are in no particular order.
            nodes.sort_by_key(|node| expected.as_array().unwrap().iter().position(|it| it == node));
            json!(nodes)
        }
        "frontier_after_B" => {
            let step = list("order").iter().position(|name| name == "B").unwrap() + 1;
            let parent = |before: &str| before.rsplit('→').nth(1).unwrap().to_owned();
            let rows = report(scene, step as u32).open_list;
            rows.iter().map(|row| json!([row.name, parent(&row.before)])).collect()
        }
        "pred" | "times" => solved[key].clone(),
        "dist" if scene["goals"] == json!([]) => whole(&solved[key]),
        "dist" => boxes(scene, |it| Some(json!(it.label.parse::<u32>().ok()?))),
        "working" => boxes(scene, |it| {
            let values = it.working.iter().map(|value| value.parse::<u32>().unwrap());
            (it.working.len() > 1).then(|| values.collect())
        }),
        "passes" => passes(scene)[..expected.as_array().unwrap().len()].into(),
        _ => panic!("{key} is not checked"),
    }
}

/// 3.0 as 3, which is how the answers are written.
fn whole(values: &Value) -> Value {
    let number =
        |value: &Value| serde_json::from_str(&value.as_f64().unwrap().to_string()).unwrap();
    Value::Object(
        values.as_object().unwrap().iter().map(|(node, it)| (node.clone(), number(it))).collect(),
    )
}

fn boxes(scene: &Value, value: fn(&LabelBox) -> Option<Value>) -> Value {
    let nodes = report(scene, u32::MAX).sketch.unwrap().nodes;
    nodes
        .iter()
        .filter_map(|node| Some((node.row.name.clone(), value(node.label_box.as_ref()?)?)))
        .collect()
}

/// The finite distances after each pass. The one published table does not follow its book's
/// pseudocode: each of its passes uses only the distances of the pass before.
fn passes(scene: &Value) -> Vec<Value> {
    let mut scene = scene.clone();
    scene["rules"]["updates"] = json!("next-pass");
    let mut session = Session::new(Scene::read(&scene.to_string()).unwrap().scene);
    session.advance(u32::MAX);
    let table = session.exam_tables(TableKind::Distances, u32::MAX, false).unwrap().remove(0);
    let pass = |row: &TableRow| {
        let cells = table.columns.iter().zip(&row.cells);
        cells
            .filter_map(|(node, cell)| {
                Some((node.text.clone(), json!(cell.value.parse::<u32>().ok()?)))
            })
            .collect()
    };
    table.rows[1..].iter().map(pass).collect()
}

fn solve_or_give_up(scene: &Value) -> Value {
    let outcome = run(&[("input", scene.to_string().as_bytes())], "solve input --json --order");
    serde_json::from_str(&outcome.output).unwrap_or_else(|_| panic!("{}", outcome.errors))
}

fn is_accepted(scene: &Value, order: &Value) -> bool {
    let [scene, order] = [scene, order].map(Value::to_string);
    let files = [("input", scene.as_bytes())];
    let outcome = run(&files, &format!("check input --json --answer {}", order.replace(' ', "_")));
    serde_json::from_str::<Value>(&outcome.output).unwrap()["correct"] == true
}

#[test]
fn every_exercise_gives_its_answer() {
    for row in exercises() {
        for (key, expected) in row["expect"].as_object().unwrap() {
            assert_eq!(&answer(&row["scene"], key, expected), expected, "{key} of {}", row["id"]);
        }
    }
}

#[test]
fn every_order_that_a_course_accepts_is_marked_right_and_a_swapped_one_wrong() {
    for row in exercises() {
        let others = row["also_accepted"].as_array().into_iter().flatten();
        for order in [&row["expect"]].into_iter().chain(others).map(|it| &it["order"]) {
            let Some(mut swapped) = order.as_array().cloned() else { continue };
            assert!(is_accepted(&row["scene"], order), "{}: {order}", row["id"]);
            let other = swapped.iter().position(|name| *name != swapped[0]).unwrap();
            swapped.swap(0, other);
            assert!(!is_accepted(&row["scene"], &json!(swapped)), "{}", row["id"]);
        }
    }
}

#[test]
fn the_reversed_order_of_a_maze_is_accepted_too() {
    for row in exercises().iter().filter(|row| row["also_accepted"][0]["moves"].is_number()) {
        let scene = row["scene"].to_string();
        let reversed = solve(scene.as_bytes(), "--json --order --rule neighbours=WESN");
        let length = reversed["order"].as_array().unwrap().len();
        assert_eq!(json!(length), row["also_accepted"][0]["expanded"]);
        assert!(is_accepted(&row["scene"], &reversed["order"]));
    }
}
