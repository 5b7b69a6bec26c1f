//! Files as teachers and students have them, each with the cost that its author expects.

mod common;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use common::{run, run_in, solve};
use serde_json::Value;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs")
}

/// What is wrong with the answer to a case, if anything is.
fn fault(case: &Value) -> Option<String> {
    let words = case["arguments"].as_array().unwrap().iter().chain([&case["file"]]);
    let words: Vec<&str> = words.map(|word| word.as_str().unwrap()).collect();
    let outcome = run_in(&folder(), &format!("solve --json {}", words.join(" ")));
    let is_right = if outcome.status == 2 {
        // A refusal names the format, or the option that settles the doubt.
        case["or"].is_string() && outcome.errors.contains(case["says"].as_str().unwrap_or("--"))
    } else {
        let answer: Value = serde_json::from_str(&outcome.output).unwrap();
        let [found, right] = [&answer, case].map(|each| each["cost"].as_f64().unwrap_or(-1.0));
        let within = case["within"].as_f64().map_or(1e-3, |share| share * right);
        (found - right).abs() <= within && answer["read"].as_str().unwrap().starts_with("Read ")
    };
    (!is_right).then(|| format!("{case}\n{}{:.600}", outcome.errors, outcome.output))
}

#[test]
fn each_file_gives_the_right_cost_or_a_refusal_with_its_cause() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("inputs/index.json")).unwrap();
    let faults: Vec<String> = cases.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
    assert_eq!(cases.len(), 57);
}

#[test]
fn an_exported_edge_list_is_read_back_without_its_file_name() {
    let exported = |text: &str| {
        let folder = tempfile::TempDir::new().unwrap();
        std::fs::write(folder.path().join("input"), text).unwrap();
        let outcome = run_in(folder.path(), "export input -o edges.csv --as map");
        assert_eq!(outcome.status, 0, "{}", outcome.errors);
        std::fs::read_to_string(folder.path().join("edges.csv")).unwrap()
    };
    let list = exported(include_str!("inputs/isolated-num.json"));
    assert_eq!(exported(&list), list);
}

#[test]
fn a_text_with_two_meanings_goes_by_the_option_or_the_ends_and_else_warns() {
    let square: &[u8] = b"0 0 1 1\n0 0 0 1\n1 0 0 0\n1 1 0 0\n";
    for (options, cost, read, is_warned) in [
        ("--from 1 --to 2", 2.0, "Read an adjacency matrix: 4 nodes and 3 two-way edges.", false),
        ("--from A --to B", 2.0, "Read an adjacency matrix", false),
        ("--read-as matrix", 1.0, "Read an adjacency matrix", false),
        ("--from 0,0 --to 3,3 --moves 4", 6.0, "Read a maze", false),
        ("--moves 4", 6.0, "Read a maze", true),
    ] {
        let answer = solve(square, &format!("--json {options}"));
        let told = answer["read"].as_str().unwrap();
        assert!(told.starts_with(read), "{options}: {told}");
        let has_warning = answer["warnings"].to_string().contains("--read-as matrix");
        assert_eq!((answer["cost"].as_f64(), has_warning), (Some(cost), is_warned), "{options}");
    }
}

#[test]
fn no_option_for_reading_hides_one_of_a_command() {
    for command in ["solve", "compare", "link", "export", "check"] {
        let help = run(&[], &format!("{command} --help")).output;
        let lines = help.lines().filter_map(|line| line.trim().strip_prefix("--"));
        let options: Vec<&str> = lines.filter_map(|line| line.split(' ').next()).collect();
        assert!(options.contains(&"read-as"), "{help}");
        assert_eq!(options.iter().collect::<HashSet<_>>().len(), options.len(), "{options:?}");
    }
}

#[test]
fn an_infinite_h_is_written_so_that_it_reads_back() {
    let folder = tempfile::TempDir::new().unwrap();
    let text = "start S\ngoal G\nS D 1\nS G 3\nh(S) = 2\nh(G) = 0\nh(D) = ∞";
    std::fs::write(folder.path().join("input"), text).unwrap();
    let exported = |input: &str, output: &str| {
        let outcome = run_in(folder.path(), &format!("export {input} --from S --to G -o {output}"));
        assert_eq!(outcome.status, 0, "{}", outcome.errors);
        std::fs::read_to_string(folder.path().join(output)).unwrap()
    };
    assert!(exported("input", "a.tex").contains("$\\infty$"));
    for file in ["a.json", "a.dot", "a.txt"] {
        exported("input", file);
        assert!(exported(file, "trace.md").contains("G: 3, D: ∞"), "{file}");
    }
}
