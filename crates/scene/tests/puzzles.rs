//! Puzzles in scene files and as typed text, their formulas, and the comparison over many boards.

use serde_json::{Value, json};
use wayfront_scene::{
    Example, Experiment, ExperimentPlan, OwnProblem, Random, Rule, Scene, Shuffler, Solution,
    branching_factor, find_algorithm, read_tiles_text,
};

fn read(mut file: Value) -> Result<Scene, String> {
    file["wayfront"] = 1.into();
    Scene::read(&file.to_string()).map(|opened| opened.scene).map_err(|error| error.cause)
}

fn solution(scene: &Scene) -> Solution {
    scene.solution(true, &|_| ())
}

fn typed(text: &str, algorithm: &str) -> Scene {
    Scene {
        algorithm: find_algorithm(algorithm).unwrap(),
        ..Scene::new(OwnProblem::read(text).unwrap())
    }
}

fn example(id: &str) -> Scene {
    Example::find(id).unwrap().scene()
}

#[test]
fn the_classic_problems_have_their_known_answers() {
    for (id, cost) in [
        ("eight-puzzle", 5.0),
        ("fifteen-puzzle", 45.0),
        ("water-jugs", 6.0),
        ("missionaries", 11.0),
        ("walk-or-tram", 6.0),
    ] {
        let scene = example(id);
        assert_eq!(scene.solve().cost, Some(cost), "{id}");
        assert_eq!(Scene::read(&scene.write()).unwrap().scene, scene);
        if let Some(problem) = scene.map.puzzle().unwrap().own() {
            assert_eq!(Scene::new(OwnProblem::read(&problem.write()).unwrap()).map, scene.map);
        }
    }
    let printed = serde_json::to_value(solution(&example("eight-puzzle"))).unwrap();
    assert_eq!(printed["moves"], json!(["up", "up", "left", "down", "right"]));
    assert_eq!(printed["path"][1], json!([2, 8, 3, 1, 0, 4, 7, 6, 5]));
    let printed = serde_json::to_value(solution(&example("walk-or-tram"))).unwrap();
    assert_eq!(printed["path"].as_array().unwrap().last(), Some(&json!({ "n": 10 })));
    assert_eq!(example("missionaries").puzzle_audit(100).unwrap().1, 16);
}

#[test]
fn a_board_is_the_same_however_it_is_written() {
    let board =
        |start: Value| read(json!({ "puzzle": { "kind": "Tiles", "start": start } })).unwrap().map;
    let plain = board(json!([7, 2, 4, 5, 0, 6, 8, 3, 1]));
    for start in [
        json!([[7, 2, 4], [5, 0, 6], [8, 3, 1]]),
        json!("724506831"),
        json!("724/5_6/831"),
        json!("7 2 4\n5 . 6\n8 3 1"),
    ] {
        assert_eq!(board(start), plain);
    }
    for text in [
        "7,2,4\r\n5,0,6\r\n\r\n8,3,1",
        "Start: 724 5*6 831\nGOAL: _12 345 678",
        "[[7, 2, 4], [5, 0, 6], [8, 3, 1]]",
        "| 7 | 2 | 4 |\n| 5 | x | 6 |\n| 8 | 3 | 1 |",
    ] {
        assert_eq!(Scene::new(read_tiles_text(text).unwrap()).map, plain, "{text}");
    }
    let narrow =
        read(json!({ "puzzle": { "kind": "tiles", "start": [2, 1, 0, 3, 4, 5], "width": 2 } }))
            .unwrap();
    assert_eq!(Scene::read(&narrow.write()).unwrap().scene, narrow);
}

#[test]
fn a_faulty_puzzle_is_refused_with_its_cause() {
    let tiles = |start: Value| json!({ "puzzle": { "kind": "tiles", "start": start } });
    let grid = json!({ "rows": ["..."] });
    for (file, cause) in [
        (tiles(json!([1, 1, 2, 0])), "the start has the tile 1 twice"),
        (tiles(json!([1, 2, 3, 4])), "the start has the tile 4, and the tiles are 1 to 3"),
        (tiles(json!([1, 2, 3, 4, 5, 0])), "which is no square"),
        (tiles(json!([[1, 2, 3], [4, 5]])), "row 2 of the start has 2 cells"),
        (tiles((0..25).collect()), "from 2 × 2 to 4 × 4"),
        (
            json!({ "puzzle": { "kind": "tiles", "start": [0, 1, 2, 3] }, "goal": "0123" }),
            "inside “puzzle”",
        ),
        (
            json!({ "puzzle": { "kind": "tiles", "start": [0, 1, 2, 3] }, "estimate": "octile" }),
            "misplaced, manhattan, linear-conflict, zero",
        ),
        (json!({ "grid": grid, "visit": [[1, 0]], "goal": [2, 0] }), "“visit” or a goal"),
        (json!({ "grid": grid, "visit": [[3, 0]] }), "is off the grid"),
    ] {
        let error = read(file).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn an_unsolvable_board_is_explained_by_its_parity() {
    let found =
        solution(&read(json!({ "puzzle": { "kind": "tiles", "start": "021345678" } })).unwrap());
    assert_eq!((found.status, found.steps), ("no-path", 0));
    assert!(
        found.warnings[0].contains("It has 1 inversion (odd). The goal has 0 inversions (even).")
    );
    let found = solution(&read(json!({ "puzzle": { "kind": "tiles", "start": "2103" } })).unwrap());
    assert!(found.status == "found" || found.warnings[0].contains("its blank in row 2"));
}

#[test]
fn conditions_mean_what_they_do_in_python() {
    for (formula, value) in [
        ("7 % 3 + 10 * (-7 mod 3)", 21.0),
        ("7 // 2 - -7 // 2", 7.0),
        ("1 < n1 <= 5", 1.0),
        ("9 > n1 > 5", 0.0),
        ("not n1 == 5 or n1 ≠ 4 and 1", 1.0),
        ("zero != 0 and 1 / zero > 0", 0.0),
        ("zero = 0 or 1 % zero", 1.0),
        ("2 n1 and 3", 1.0),
        ("max(n1 > 4, 0) + (N1 >= 6) + not_used", 4.0),
    ] {
        let scene = typed(
            &format!("start: n1 = 5, zero = 0, not_used = 3\ngoal: 1\nh: {formula}"),
            "astar",
        );
        let problem = scene.problem();
        let h = wayfront_search::Space::estimate(&problem.space, problem.start);
        assert_eq!(scene.map.cost_format().value(h), value, "{formula}");
    }
}

#[test]
fn a_typed_problem_has_its_errors_at_their_place() {
    for (line, error) in [
        ("move up: n = m + 1", "line 3: at character 14, there is no “m” here"),
        ("move up: k = 1", "line 3: at character 10, there is no number “k”"),
        ("move up: if n < 3 n = 1", "line 3: at character 10, this “if” has no “then”"),
        (
            "move up: if n < then n = 1",
            "line 3: at character 16, a number, a name or a ( is missing",
        ),
        ("move up: n = 1, n = 2", "line 3: the move “up” sets n twice"),
        ("move up: n + 1", "line 3: at character 10, write a name, = and its value"),
        ("mvoe up: n = 1", "line 3: a line begins with start, goal"),
        ("goal: n == 2", "line 3: “goal” is given twice"),
        ("h: 1 / (n - 1)", "line 3: the formula for h fails at n = 1: it divides by zero"),
    ] {
        let found = OwnProblem::read(&format!("start: n = 1\ngoal: n == 9\n{line}"))
            .unwrap_err()
            .to_string();
        assert!(found.starts_with(error), "{found}");
    }
}

#[test]
fn all_changes_of_a_move_happen_at_once() {
    let scene =
        typed("start: a = 1, b = 2\ngoal: a == 2 and b == 1\nmove swap: a = b, b = a", "bfs");
    assert_eq!(scene.solve().cost, Some(1.0));
}

#[test]
fn a_move_that_fails_stops_every_search_with_its_cause() {
    for id in ["bfs", "astar", "idastar", "iddfs", "own-priority", "beam"] {
        let scene = typed("start: n = 8\ngoal: n == 0\nmove halve: n = n / 2", id);
        for found in [solution(&scene), scene.solution(false, &|_| ())] {
            assert_eq!(found.status, "gave-up", "{id}");
            assert!(
                found.warnings[0].starts_with("The move “halve” fails at n = 1: for n, it is 0.5"),
                "{:?}",
                found.warnings
            );
        }
    }
}

#[test]
fn slow_an_endless_space_gives_up_cleanly() {
    for (id, moves, cause) in [
        ("bfs", "n = n + 1", "memory of a million states"),
        ("dfs", "n = 2 * n", "passes the limit of a billion"),
        ("iddfs", "n = n + 1", "20 million steps"),
        ("idastar", "n = n + 1 cost 0", "10,000 moves long"),
    ] {
        let found = typed(&format!("start: n = 1\ngoal: n < 0\nmove on: {moves}"), id)
            .solution(false, &|_| ());
        assert!(
            found.status == "gave-up" && found.warnings[0].contains(cause),
            "{id}: {:?}",
            found.warnings
        );
    }
}

#[test]
fn a_given_h_that_overestimates_is_found() {
    let scene = typed(
        "start: n = 1\ngoal: n == 8\nh: 8 - n\nallow: n <= 8\nmove walk: n = n + 1\nmove tram: n = 2 * n",
        "astar",
    );
    assert!(
        solution(&scene).warnings[0].contains("h overestimates at n=1, 7 against a true 3"),
        "{:?}",
        solution(&scene).warnings
    );
}

#[test]
fn the_order_of_neighbours_is_that_of_the_rules() {
    for (id, order, second) in [
        ("eight-puzzle", "name", "up"),
        ("eight-puzzle", "EWNS", "right"),
        ("water-jugs", "listed-reversed", "fill b"),
        ("dots", "SNEW", "up"),
    ] {
        for algorithm in ["bfs", "dfs"] {
            let mut scene = Scene { algorithm: find_algorithm(algorithm).unwrap(), ..example(id) };
            Rule::find("neighbours").unwrap().set(&mut scene, Some(order)).unwrap();
            let mut search = scene.search();
            search.run(2, &mut ());
            assert_eq!(
                scene.map.puzzle().unwrap().move_name(scene.start, search.current().unwrap()),
                second,
                "{id} {order}"
            );
        }
    }
}

#[test]
fn a_shuffled_board_has_exactly_its_depth() {
    for (id, depths) in [("eight-puzzle", [0, 7, 30]), ("fifteen-puzzle", [1, 18, 33])] {
        let scene = example(id);
        let shuffler = Shuffler::new(scene.map.puzzle().unwrap().tiles().unwrap());
        for depth in depths {
            let tiles = shuffler.tiles(depth, &mut Random::new(depth)).unwrap();
            assert_eq!(Scene::new(tiles).solve().cost, Some(depth.into()));
        }
        assert!(shuffler.tiles(41, &mut Random::new(1)).is_err());
    }
}

#[test]
fn the_comparison_comes_near_the_table_of_russell_and_norvig() {
    // Their worked example: 52 nodes at depth 5.
    assert!((branching_factor(52.0, 5) - 1.92).abs() < 0.005);
    let (mut scene, mut plan) = (
        read(json!({ "puzzle": { "kind": "tiles", "start": "724506831" } })).unwrap(),
        ExperimentPlan::default(),
    );
    Rule::find("ties").unwrap().set(&mut scene, Some("oldest")).unwrap();
    plan.deepest = Some(14);
    let mut experiment =
        Experiment::new(&scene, &Experiment::usual_searches(&scene), plan).unwrap();
    while experiment.advance() {}
    assert_eq!(experiment.progress(), [700, 700]);
    // Figure 3.26 of the fourth edition has these for depth 14: BFS, and A* with each of two heuristics.
    let row = experiment.rows().last().unwrap();
    let generated: Vec<f64> = row.measurements.iter().map(|it| it.unwrap().generated).collect();
    for (ours, theirs) in generated.iter().zip([6783.0, 678.0, 174.0]) {
        assert!((0.6..1.7).contains(&(ours / theirs)), "{generated:?}");
    }
    assert!(generated.is_sorted_by(|one, other| one > other));
}
