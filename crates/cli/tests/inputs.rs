//! Files as teachers and students have them, each with the cost that its author expects.

mod common;

use std::path::{Path, PathBuf};

use common::{run, run_in};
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
    let list = run_in(&folder(), "export isolated-num.json --format edges").output;
    let [own, back] = [include_str!("inputs/isolated-num.json"), &list].map(|text| {
        let outcome = run(&[("input", text.as_bytes())], "export input --format edges");
        assert_eq!(outcome.status, 0, "{}", outcome.errors);
        outcome.output
    });
    assert_eq!(own, back);
}
