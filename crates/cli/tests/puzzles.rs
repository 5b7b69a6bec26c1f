//! Puzzles from the command line: as text, as links, as figures and on many boards.

mod common;

use common::{run, solve};
use serde_json::{Value, json};

/// Three jugs, from exercise 3.6 of Russell and Norvig's third edition.
const JUGS: &str = "start: big = 0, mid = 0, small = 0
goal: big == 1 or mid == 1 or small == 1
move fill big: big = 12
move big to mid: big = max(0, big + mid - 8), mid = min(8, big + mid)
move big to small: big = max(0, big + small - 3), small = min(3, big + small)
";
const BOARD: &str =
    r#"{"wayfront": 1, "puzzle": {"kind": "tiles", "start": [[1, 2, 5], [3, 4, 0]]}}"#;
const DOTS: &str = "%%%%%%%\n%. P .%\n%%%%%%%\n";

#[test]
fn a_problem_is_solved_from_its_text() {
    let found = solve(JUGS.as_bytes(), "--algorithm bfs --json");
    assert_eq!(found["moves"], json!(["fill big", "big to mid", "big to small"]));
    assert_eq!(found["path"][3], json!({"big": 1, "mid": 8, "small": 3}));
}

#[test]
fn a_scene_whose_text_has_a_fault_is_refused() {
    let typed = JUGS.replace("big = 12", "bug = 12");
    let puzzle = json!({"kind": "rules", "start": {"n": 1}, "goal": "n == 1", "moves": [{"name": "on", "set": {"n": "2"}}]});
    let scene = json!({"wayfront": 1, "puzzle": puzzle, "typed": typed}).to_string();
    let outcome = run(&[("a.json", scene.as_bytes())], "solve a.json");
    assert!(outcome.status == 2 && outcome.errors.contains("line 3"), "{}", outcome.errors);
}

#[test]
fn a_link_holds_each_kind_of_puzzle() {
    for (name, text) in [("a.txt", JUGS), ("a.json", BOARD), ("a.lay", DOTS)] {
        let files = [(name, text.as_bytes())];
        let link = run(&files, &format!("link {name}")).output;
        let [direct, linked] = [name, link.trim()].map(|input| {
            let found: Value =
                serde_json::from_str(&run(&files, &format!("solve {input} --order --json")).output)
                    .unwrap();
            assert_eq!(found["status"], "found", "{input}");
            [found["order"].clone(), found["moves"].clone()]
        });
        assert_eq!(direct, linked);
    }
}

#[test]
fn the_comparison_on_many_boards_follows_from_its_seed() {
    let compare = |seed: u32| -> Value {
        let arguments = format!("experiment a.json --boards 5 --deepest 12 --seed {seed} --json");
        serde_json::from_str(&run(&[("a.json", BOARD.as_bytes())], &arguments).output).unwrap()
    };
    let table = compare(1);
    assert_eq!((&table["searches"][0], &table["depths"][5]["depth"]), (&json!("BFS"), &json!(12)));
    assert_eq!(table, compare(1));
    assert_ne!(table, compare(2));
}

#[test]
fn changes_that_are_not_parted_by_a_comma_are_refused() {
    for (good, bad, cause) in [
        ("big = 12", "big = 12 and mid = 8", "line 3: at character 33, put a comma"),
        ("big = 12", "big = mid = 8", "put a comma"),
        ("1 or mid", "1, mid", "line 2: at character 15, join two conditions"),
    ] {
        let errors = run(&[("a.txt", JUGS.replace(good, bad).as_bytes())], "solve a.txt").errors;
        assert!(errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_board_is_read_from_a_text_file() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = ["Start:", "7 2 4", "5 _ 6", "8 3 1", ""].join(ending);
        assert_eq!(solve(text.as_bytes(), "--json")["cost"], 26.0);
    }
}

#[test]
fn a_layout_can_have_diagonal_moves_and_its_order_names_the_dots() {
    let found = run(&[("a.lay", DOTS.as_bytes())], "solve a.lay --moves 8 --order --json").output;
    assert_eq!(serde_json::from_str::<Value>(&found).unwrap()["order"][0], "(3, 1) AB");
}

#[test]
fn a_blank_question_states_the_moves_and_the_heuristic() {
    let folder = tempfile::TempDir::new().unwrap();
    for (text, options, words) in [
        (JUGS, "", "The move “fill big” sets big to 12, and costs 1."),
        (BOARD, " --course cs188", "in the order up, down, left, right"),
        (BOARD, "", "Heuristic: Manhattan distance"),
    ] {
        std::fs::write(folder.path().join("a"), text).unwrap();
        common::run_in(folder.path(), &format!("export a --blank -o a.md{options}"));
        let table = std::fs::read_to_string(folder.path().join("a.md")).unwrap();
        assert!(table.contains(words), "{table}");
    }
}
