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

#[test]
fn answers_in_a_form_end_as_grades_in_the_site_s_own_file() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name);
    let gradebook = include_str!("../../practice/tests/course-sites/canvas-gradebook.csv");
    write(path("book.csv"), gradebook).unwrap();
    let seen = run_in(folder.path(), "homework book.csv --preview").output;
    assert!(
        seen.lines().any(|line| line.starts_with("SIS User ID") && line.contains("student number")),
        "{seen}"
    );
    assert_eq!(
        run_in(folder.path(), "homework book.csv -o out --base https://example.edu/").status,
        0
    );
    let key = read_to_string(path("out/key.csv")).unwrap();
    let order = key.lines().nth(1).unwrap().split('"').nth(3).unwrap();
    write(
        path("form.csv"),
        format!("ID,Start time,Who,What\n1,9:00,bo,S G\n2,9:05,ann,\"{order}\"\n"),
    )
    .unwrap();

    let refused = run_in(folder.path(), "mark form.csv --links out/links.csv");
    assert!(refused.status == 2 && refused.errors.contains("--id-column"), "{}", refused.errors);
    let command = "mark form.csv --links out/links.csv --id-column who --answer-column D --gradebook book.csv --column F";
    assert!(
        run_in(folder.path(), &format!("{command} -o book.csv")).errors.contains("would destroy")
    );
    let marked = run_in(folder.path(), &format!("{command} -o new.csv"));
    assert!(
        marked.output.lines().next().unwrap().ends_with("mistake,points,out of"),
        "{}",
        marked.errors
    );
    assert!(
        marked.errors.contains("“Who” is the student number")
            && marked.errors.contains("https://example.edu/#1.")
    );
    let expected = gradebook.replace("ann,S1,", "ann,S1,10").replace("bo,S1,", "bo,S1,0");
    assert_eq!(read_to_string(path("new.csv")).unwrap(), expected);
}

#[test]
fn an_assignment_is_saved_and_then_serves_every_command() {
    let folder = TempDir::new().unwrap();
    let run = |arguments: &str| run_in(folder.path(), arguments);
    let link =
        run("assignment --part dfs:order=4,path --part astar --part h --course cs188 -o week.json")
            .output;
    assert!(
        read_to_string(folder.path().join("week.json"))
            .unwrap()
            .contains(r#"{ "search": "dfs", "order": 4, "path": 1 }"#)
    );
    assert!(run("assignment --part bfs -o week.json").errors.contains("--force"));
    let [by_file, by_link] =
        ["week.json", link.trim()].map(|it| run(&format!("exercise 7 --assignment {it}")).output);
    assert!(by_file == by_link && by_file.contains("cs188"));
    assert_ne!(by_file, run("exercise 7 --assignment week.json --set 2").output);
    for (site, beginning) in [("moodle", &b"<?xml"[..]), ("canvas", b"PK")] {
        assert_eq!(
            run(&format!("bank --for {site} --variants 2 --assignment week.json -o bank")).status,
            0
        );
        assert!(std::fs::read(folder.path().join("bank")).unwrap().starts_with(beginning));
    }
    assert!(run("bank --for moodle --variants 501 -o bank").errors.contains("from 1 to 500"));
    assert!(run("solve week.json").errors.contains("is an assignment"));
}
