//! Formulas, landmarks, robots, and the examples of the further searches.

use serde_json::{Value, json};
use wayfront_scene::{Example, Purpose, Scene, find_algorithm};
use wayfront_search::Space;

fn example(id: &str) -> Scene {
    Example::find(id).unwrap().scene()
}

fn by(algorithm: &str, scene: &Scene) -> Scene {
    Scene { algorithm: find_algorithm(algorithm).unwrap(), ..scene.clone() }
}

fn visited(scene: &Scene) -> u64 {
    scene.run(&mut (), &|_| ()).visited()
}

/// From (0, 0) to (3, 4).
fn field(more: Value) -> Result<Scene, String> {
    let mut file = json!({ "wayfront": 1, "grid": { "rows": ["....", "....", ".@@.", "....", "...."] }, "start": [0, 0], "goal": [3, 4] });
    file.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    Scene::read(&file.to_string()).map(|opened| opened.scene).map_err(|error| error.to_string())
}

fn with_formula(text: &str) -> Scene {
    let mut scene = field(json!({})).unwrap();
    scene.use_formulas(Some(text.to_owned()), None);
    scene
}

#[test]
fn a_formula_means_what_it_would_on_paper() {
    let deepest = format!("{}dx{}", "max(0, 0 + 1 * ".repeat(12), ")".repeat(12));
    for (text, value) in [
        ("dx + dy", 7.0),
        ("max(dx, dy)", 4.0),
        ("MIN(dx, dy, 2.5)", 2.5),
        ("sqrt(dx^2 + dy**2)", 5.0),
        ("1 + 2 * 3", 7.0),
        ("9 - 4 - 3", 2.0),
        ("12 / 3 / 2", 2.0),
        ("(dx^2+dy^2)^0.5", 5.0),
        ("(dx^2+dy^2)^(1/2)", 5.0),
        ("4^1.5", 8.0),
        ("2^3^2", 512.0),
        ("10 + -2^2", 6.0),
        ("h(n) = 2dx", 6.0),
        ("2(dx + 1)", 8.0),
        ("2dx^2", 18.0),
        ("1/2dy", 2.0),
        ("1/2(dx + 1)", 2.0),
        ("dx² + dy²", 25.0),
        ("dy − dx × .5", 2.5),
        ("abs(dx - dy) + x + y", 1.0),
        ("2 * h", 2.0 * (1.0 + 3.0 * 2f64.sqrt())),
        (&deepest, 3.0),
    ] {
        let scene = with_formula(text);
        let h = scene.map.cost_format().value(scene.problem().space.estimate(0));
        assert!((h - value).abs() < 1e-5, "{text} gave {h}");
    }
}

#[test]
fn a_fault_points_at_its_place() {
    let (nested, long) = ("(".repeat(100), "1+".repeat(101));
    for (text, at, cause) in [
        ("dx +", 4, "is missing"),
        ("dx dy", 3, "is missing"),
        ("max(dx, dy", 3, "never closed"),
        ("dx)", 2, "has no ("),
        ("2 * g", 4, "no “g” here"),
        ("alert(1)", 0, "no “alert”"),
        ("max(dx)", 0, "two or more"),
        ("1.2.3", 0, "not a number"),
        ("1,5", 1, "take a point"),
        ("|dx|", 0, "abs"),
        ("é + 東", 0, "no “é”"),
        (&nested, 20, "20 deep"),
        (&long, 200, "200 characters"),
        ("6 / dx", 2, "divides by zero at (3, 0)"),
        ("dx - 1", 3, "negative, -1, at (3, 0)"),
        ("sqrt(dx - dy)", 0, "root of a negative"),
        ("dx ^ 0.3", 3, "whole number or a half"),
        ("(dx - dy)^0.5", 9, "root of a negative"),
        ("99999^16", 5, "too large"),
    ] {
        let scene = with_formula(text);
        let fault =
            scene.formula_fault(Purpose::Estimate, text).unwrap_or_else(|| panic!("{text}"));
        assert!(fault.at == at && fault.cause.contains(cause), "{text}: {fault}");
        assert!(scene.solve().excuse.unwrap().contains(cause));
    }
}

#[test]
fn a_typed_priority_takes_the_steps_of_the_search_that_it_spells() {
    for id in ["wall-and-swamp", "greedy-trap", "romania"] {
        for (text, twin) in [("g + h", "astar"), ("g + 2*h", "weighted-astar"), ("h", "greedy")] {
            let mut scene = example(id);
            let expected = by(twin, &scene).solution(true, &|_| ());
            scene.use_formulas(None, Some(text.to_owned()));
            let found = scene.solution(true, &|_| ());
            assert_eq!(
                (found.order, found.cost),
                (expected.order, expected.cost),
                "{text} on {id}"
            );
        }
    }
    let mut scene = example("romania");
    assert_eq!(scene.tried_formula_fault(Purpose::Priority, "100 - g").unwrap().at, 4);
    scene.use_formulas(None, Some("100 - g".to_owned()));
    assert!(scene.solve().excuse.unwrap().contains("negative, -40, at Sibiu"));
}

#[test]
fn octile_typed_out_is_octile() {
    let typed = with_formula("max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)");
    assert_eq!(typed.solution(true, &|_| ()), field(json!({})).unwrap().solution(true, &|_| ()));
    assert!(with_formula("dx + dy").warnings()[0].contains("overestimates"));
}

#[test]
fn the_extras_are_saved_and_their_faults_named() {
    let robot = json!({ "range": 2, "changes": [{ "step": 4, "at": [1, 1], "to": "@" }, { "step": 2, "at": [1, 2], "to": 5 }] });
    let scene = field(json!({ "robot": robot, "landmarks": [[3, 0]], "formula": "dx", "priority": "g", "rules": { "delta": 0.5 } })).unwrap();
    assert_eq!(scene.robot.as_ref().unwrap().changes[0].value, 5);
    assert_eq!(Scene::read(&scene.write()).unwrap().scene, scene);
    for (more, cause) in [
        (json!({ "robot": { "range": 0 } }), "from 1 to 100"),
        (
            json!({ "robot": { "changes": [{ "step": 1, "at": [9, 0], "to": "@" }] } }),
            "off the grid",
        ),
        (
            json!({ "robot": { "changes": [{ "step": 1, "at": [0, 0], "to": "x" }] } }),
            "a weight from 1 to 9",
        ),
        (json!({ "landmarks": vec![[0, 0]; 13] }), "has 13 items, and the limit is 12"),
        (json!({ "formula": "dx +" }), "line 1: in this formula, at character 5"),
        (json!({ "rules": { "delta": 0 } }), "Δ must be"),
    ] {
        let error = field(more).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn given_only_a_table_two_sided_searches_use_zero_and_say_so() {
    for id in ["bi-astar", "dstar-lite"] {
        let scene = by(id, &example("too-high"));
        assert_eq!(scene.solve().cost, scene.reference().solve().cost);
        assert!(scene.warnings()[0].contains("uses “Zero” and not “Table”"));
    }
}

#[test]
fn landmarks_follow_a_change_of_the_map() {
    let mut scene = by("alt", &field(json!({ "landmarks": [[3, 4]] })).unwrap());
    for wall in [11, 5, 4] {
        assert_eq!(
            scene.problem().space.estimate(0) as f64 / 470_832.0,
            scene.reference().solve().cost.unwrap()
        );
        let wayfront_scene::Map::Grid(grid) = &mut scene.map else { panic!("not a grid") };
        std::sync::Arc::make_mut(grid).paint(&[wall], &[0]).unwrap();
    }
}

#[test]
fn each_further_example_makes_its_point() {
    for (id, better, worse, times) in [
        ("two-fronts", "bi-dijkstra", "dijkstra", 1.7),
        ("back-door", "bi-astar", "astar", 1.5),
        ("landmarks", "alt", "astar", 5.0),
        ("jumps", "jps", "astar", 4.0),
        ("rising-bound", "astar", "idastar", 1.5),
        ("deepening", "bfs", "iddfs", 1.5),
        ("robot-maze", "dstar-lite", "astar", 1.5),
    ] {
        let [few, many] = [better, worse].map(|algorithm| visited(&by(algorithm, &example(id))));
        assert!(many as f64 >= times * few as f64, "{id}: {few} against {many}");
    }
    assert_eq!(example("first-meeting").solve().cost, Some(13.0));
    let (angled, buckets) = (example("any-angle"), example("buckets"));
    assert!(
        angled.solve().cost < by("astar", &Scene { estimate: None, ..angled.clone() }).solve().cost
    );
    let mut wide = buckets.clone();
    wide.rules.delta = Some(20_000_000);
    assert!(wide.solve().steps < buckets.solve().steps && visited(&wide) > visited(&buckets));
}

#[test]
fn a_formula_that_does_not_suit_the_map_is_saved_and_refused() {
    let file = r#"{ "wayfront": 1, "graph": { "edges": [["S", "G", 1]] }, "estimate": "formula", "formula": "dx" }"#;
    let saved = Scene::read(file).unwrap().scene.write();
    assert!(Scene::read(&saved).unwrap().scene.refusal().unwrap().contains("no “dx” here"));
}

#[test]
fn a_formula_that_is_half_typed_is_saved_and_gets_no_verdict() {
    let scene = Scene::read(&with_formula("(dx^2+dy^2)^").write()).unwrap().scene;
    assert_eq!((scene.formula.as_str(), scene.solve().steps), ("(dx^2+dy^2)^", 0));
    assert!(scene.refusal().unwrap().contains("at character 13"));
    assert_eq!(Scene { estimate: None, ..scene }.refusal(), None);
}
