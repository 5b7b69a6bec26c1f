//! Scene files: what is written is read back, and what is wrong is named with its line.

#[path = "../../search/tests/common/mod.rs"]
mod common;

use common::{cases, seeded};
use proptest::prelude::*;
use wayfront_scene::{Estimate, Opened, Rival, Scene};
use wayfront_search::ALGORITHMS;

const CLEAN: &str = r#"{
  "wayfront": 1,
  "grid": {
    "rows": [
      "....",
      ".@5.",
      "...."
    ],
    "moves": 8
  },
  "start": [0, 0],
  "goal": [3, 2],
  "algorithm": "astar",
  "rules": { "ties": "name" }
}"#;

fn error_after(from: &str, to: &str) -> String {
    assert!(CLEAN.contains(from));
    Scene::read(&CLEAN.replace(from, to)).unwrap_err().to_string()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_saved_scene_opens_as_it_was(case in cases(9), pick in 0..ALGORITHMS.len(), title in "\\PC{0,9}", note in any::<String>()) {
        let grid = case.problem().space.grid().clone();
        let scene = Scene {
            algorithm: ALGORITHMS[pick],
            estimate: (pick % 2 == 0).then_some(Estimate::Formula(case.estimate)),
rivals: ALGORITHMS[..pick % 4].iter().map(|&algorithm| Rival { algorithm, estimate: (pick > 2).then_some(Estimate::ZERO), space: None }).collect(),
            rules: case.rules,
            title,
            note,
            ..Scene::between(grid, case.start, case.goal)
        };
        prop_assert_eq!(Scene::read(&scene.write()), Ok(Opened { scene, notes: Vec::new() }));
    }

    #[test]
    fn a_damaged_file_is_solved_or_refused_on_one_of_its_lines(at in 0..CLEAN.len(), cut in 0usize..9, junk in "[-0-9a-z\\[\\]{}\",:.@é\n]{0,4}") {
        let text = format!("{}{junk}{}", &CLEAN[..at], &CLEAN[CLEAN.len().min(at + cut)..]);
        match Scene::read(&text) {
            Ok(opened) => prop_assert!(opened.scene.solve().steps <= 24),
            Err(error) => prop_assert!((1..=text.split('\n').count()).contains(&error.line)),
        }
    }
}

#[test]
fn letter_case_and_line_ends_change_nothing() {
    for typed in
        [CLEAN.to_uppercase(), CLEAN.replace('\n', "\r\n\r\n"), CLEAN.replace(".\"", ". \"")]
    {
        assert_eq!(Scene::read(&typed), Scene::read(CLEAN));
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    for (from, to, message) in [
        (".@5.", ".@5", "line 6: row 1 has 3 cells, and row 0 has 4"),
        (".@5.", ".#5.", "line 6: cell (1, 1) is “#”"),
        (".@5.", ".@0.", "line 6: cell (2, 1) is “0”"),
        ("\".@5.\"", "7", "line 6: a row must be text in quotes, not “7”"),
        ("\".@5.\",", "\".@5.\"", "line 7: this is not valid JSON: expected `,` or `]`"),
        ("\"moves\": 8", "\"moves\": 6", "line 9: moves must be 4 or 8, not “6”"),
        ("\"moves\": 8", "\"corners\": true", "line 9: corners must be “cut” or “avoid”"),
        ("[3, 2]", "[2, 3]", "line 12: the goal (2, 3) is off the grid"),
        ("[0, 0]", "[-1, 0]", "line 11: the start (-1, 0) is off the grid"),
        ("[0, 0]", "[0.5, 0]", "line 11: start must be a point such as [3, 0]"),
        ("astar", "a-star", "line 13: there is no algorithm “a-star”; choose from bfs, dfs"),
        ("\"name\"", "\"names\"", "line 14: there is no tie rule “names”"),
        ("\"ties\": \"name\"", "\"weight\": 0.5", "line 14: weight must be a number from 1 to 100"),
        ("\"goal\"", "\"Start\"", "line 12: “Start” is given twice"),
        ("\"wayfront\": 1", "\"wayfront\": 2", "line 2: this scene is in format 2, from a newer"),
        ("\"wayfront\": 1,", "", "line 1: the scene has no “wayfront”"),
        ("\"goal\"", "\"stops\": [2, 2], \"goal\"", "line 12: step 2 is a stop twice"),
        ("\"goal\"", "\"stops\": [-1], \"goal\"", "line 12: a stop must be a whole number"),
        ("\"rows\"", "\"cells\"", "line 3: grid has no “rows”"),
        ("\n}", "", "line 14: this is not valid JSON: the file ends too early"),
    ] {
        let error = error_after(from, to);
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn what_is_too_large_or_too_deep_is_refused() {
    let long = format!("\"{}\",", ".".repeat(4097));
    assert!(
        error_after("\"....\",", &long).starts_with("line 5: a grid's sides are from 1 to 4096")
    );
    assert!(error_after("\"....\",", &"\"....\",".repeat(4095)).contains("this one has 4097"));
    let deep = "[".repeat(100_000) + &"]".repeat(100_000);
    assert!(error_after("[0, 0]", &deep).starts_with("line 11: start must be a point"));
}

#[test]
fn a_mistyped_key_is_reported() {
    let opened = Scene::read(&CLEAN.replace("algorithm", "algoritm")).unwrap();
    assert_eq!(opened.notes, ["Line 13: “algoritm” is not a known key, and was ignored."]);
}

#[test]
fn missing_ends_go_far_apart_in_the_largest_region() {
    let scene =
        Scene::read(r#"{"wayfront": 1, "grid": {"rows": [".@...", "@@..@"]}}"#).unwrap().scene;
    assert_eq!((scene.start, scene.goal), (2, 4));
    let one_given =
        Scene::read(r#"{"wayfront": 1, "grid": {"rows": ["..", ".."]}, "start": [1, 1]}"#);
    assert_eq!(one_given.unwrap().scene.goal, 0);
}

#[test]
fn stops_are_put_in_order_and_saved() {
    let stops = r#""stops": [99, {"Step": 1, "caption": "“See”"}, {"step": 98, "caption": "Early"}], "goal""#;
    let scene = Scene::read(&CLEAN.replace("\"goal\"", stops)).unwrap().scene;
    let slides: Vec<_> =
        scene.slides(5).into_iter().map(|stop| (stop.step, stop.caption)).collect();
    assert_eq!(slides, [(1, "“See”".to_owned()), (5, String::new())]);
    assert_eq!(Scene::read(&scene.write()).unwrap().scene, scene);
}
