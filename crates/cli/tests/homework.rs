//! `check`, `exercise`, `homework` and `mark`, run as users run them.

mod common;

use std::fs::{read_to_string, write};

use common::{run, run_in};
use serde_json::{Value, json};
use tempfile::TempDir;

const ROMANIA: &[u8] = include_bytes!("../../scene/maps/romania.json");

fn check(answer: &str) -> Value {
    let outcome = run(&[("map", ROMANIA)], &format!("check map --json --answer {answer}"));
    assert_eq!((outcome.status, outcome.errors.as_str()), (0, ""));
    serde_json::from_str(&outcome.output).unwrap()
}

/// The order is that of Russell and Norvig's figure.
#[test]
fn an_order_is_marked_however_it_is_typed() {
    for joint in [",", "->", "→", "\n", "\t", ";"] {
        let order = ["ARAD", "sibiu", "Rimnicu\tVilcea", "Fagaras", "Pitesti", "Bucharest"];
        let right = json!({"correct": true, "step": null, "mistake": null, "kind": null});
        assert_eq!(check(&order.join(joint)), right, "{joint}");
    }
    let greedy = check("Arad,Sibiu,Fagaras,Bucharest");
    assert_eq!((&greedy["step"], &greedy["kind"]), (&json!(3), &json!("ignored-g")));
    let sentence = greedy["mistake"].as_str().unwrap();
    assert!(sentence.contains("413") && sentence.contains("415"), "{sentence}");
}

#[test]
fn a_class_gets_its_links_and_is_marked_with_a_bad_row_reported() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name);
    write(path("class.csv"), "Week 3\n\nName;Student Number\nOne;101\nTwo;102\nThree;103\n")
        .unwrap();
    let made = run_in(folder.path(), "homework class.csv -o out --with cheaper-way,tie");
    assert!(made.output.contains("for 3 students"), "{}", made.errors);
    assert!(made.output.contains("not for secure exams"));

    let other = run_in(folder.path(), "homework class.csv -o out --set 2");
    assert!(other.status == 2 && other.errors.contains("--force"));

    // A student's number gives the same map by itself, and `solve` knows its order.
    write(path("own"), run_in(folder.path(), "exercise 101 --with cheaper-way,tie").output)
        .unwrap();
    let solved = run_in(folder.path(), "solve own --order --json").output;
    let order = serde_json::from_str::<Value>(&solved).unwrap()["order"].clone();
    let order: Vec<String> = serde_json::from_value(order).unwrap();
    assert_eq!(order.len(), 7);
    assert!(read_to_string(path("out/key.csv")).unwrap().contains(&order.join(", ")));

    let answers = format!("id,answer\n101,{}\n999,S G\n102,S G\n", order.join(" > "));
    write(path("answers.csv"), answers).unwrap();
    let marked = run_in(folder.path(), "mark answers.csv --links out/links.csv");
    assert_eq!(marked.status, 0);
    assert!(marked.errors.contains("Line 3 was not marked"), "{}", marked.errors);
    assert!(marked.errors.ends_with("1 right, 1 wrong, 1 with no answer.\n"));
    assert_eq!(marked.output.lines().count(), 5);
}

#[test]
fn an_exercise_that_cannot_be_made_writes_nothing() {
    let folder = TempDir::new().unwrap();
    write(folder.path().join("class.csv"), "id\n1\n").unwrap();
    let outcome = run_in(folder.path(), "homework class.csv -o out --grid --with inconsistent");
    assert_eq!(outcome.status, 2);
    assert!(outcome.errors.contains("Manhattan"));
    assert!(!folder.path().join("out").exists());
}
