//! Every algorithm on the known hard cases, through the built command.

mod common;

use common::{run, solve};
use serde_json::{Value, json};
use wayfront_search::{ALGORITHMS, Guarantee};

/// Why an algorithm must refuse a scene file, going by the file alone.
fn refusal(scene: &Value, id: &str) -> Option<&'static str> {
    let (grid, edges) = (&scene["grid"], scene["graph"]["edges"].to_string());
    match id {
        "jps" | "theta" | "lazy-theta" if grid.is_null() => Some("needs a grid"),
        "jps" | "theta" | "lazy-theta" if grid["rows"].to_string().contains(char::is_numeric) => {
            Some("has weights")
        }
        "jps" if grid["moves"] == 4 => Some("needs 8 moves"),
        "dag" | "floyd-warshall" | "dfs-forest" if !grid.is_null() => Some("needs a graph"),
        "dstar-lite" if edges.contains(",0]") => Some("costs 0"),
        _ => None,
    }
}

#[test]
fn d_star_lite_replans_the_known_hard_cases() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("cases.json")).unwrap();
    let replanned: Vec<&Value> =
        cases.iter().filter(|case| case["rows_before"].is_array()).collect();
    for case in &replanned {
        // The wall appears once the first plan is made, and before the first move.
        let mut scene = case["scene"].clone();
        scene["grid"]["rows"] = case["rows_before"].clone();
        scene["robot"] = json!({ "range": 100, "changes": [{ "step": 1, "at": case["walls_added"][0], "to": "@" }] });
        let answer = solve(scene.to_string().as_bytes(), "--json --algorithm dstar-lite");
        let [found, best] =
            [&answer, case].map(|each| each["cost"].as_f64().map(|cost| (cost * 1e6).round()));
        assert_eq!(found, best, "{answer}");
    }
    assert_eq!(replanned.len(), 2);
}

#[test]
fn every_algorithm_gets_the_known_hard_cases_right() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("cases.json")).unwrap();
    for (case, algorithm) in
        cases.iter().flat_map(|case| ALGORITHMS.iter().map(move |algorithm| (case, algorithm)))
    {
        let file = case["scene"].to_string();
        let outcome = run(
            &[("input", file.as_bytes())],
            &format!("solve input --json --algorithm {}", algorithm.id),
        );
        if let Some(reason) = refusal(&case["scene"], algorithm.id) {
            assert!(outcome.status == 2 && outcome.errors.contains(reason), "{}", outcome.errors);
            continue;
        }
        // `scene/tests/distances.rs` holds these two to brute force.
        if algorithm.id == "dfs-forest"
            || algorithm.id == "dag" && outcome.errors.contains("is a cycle")
        {
            continue;
        }
        let answer: Value = serde_json::from_str(&outcome.output).unwrap();
        // Only these may miss a path, and they then say why.
        if answer["status"] == "cutoff" || algorithm.id == "beam" && answer["cost"].is_null() {
            let is_explained = algorithm.id == "depth-limited" || answer["warnings"][0].is_string();
            assert!(is_explained || case["cost"].is_null(), "{answer}");
            continue;
        }
        let context = format!("{} by {}: {answer}", case["name"], algorithm.id);
        let Some(best) = case["cost"].as_f64() else {
            assert_eq!(
                [&answer["status"], &answer["cost"], &answer["path"]],
                [&json!("no-path"), &json!(null), &json!([])],
                "{context}"
            );
            continue;
        };
        // A* keeps its promise only if h never overestimates, and must say so if it does.
        if case["name"] == "h_in_wrong_unit" && ["astar", "idastar"].contains(&algorithm.id) {
            assert_eq!(answer["cost"], 12.0, "{context}");
            assert!(
                answer["warnings"][0].as_str().unwrap().contains("at R, 11 against a true 5"),
                "{context}"
            );
            continue;
        }
        if algorithm.guarantee == Guarantee::AnyAngle {
            let least = if case["name"] == "theta_line_clips_wall" { 5.472 } else { 0.0 };
            assert!((least..best + 1e-5).contains(&answer["cost"].as_f64().unwrap()), "{context}");
            continue;
        }
        let excess = answer["cost"].as_f64().unwrap() - best;
        assert!(
            excess > -1e-8 && (excess < 1e-8 || algorithm.guarantee != Guarantee::Cheapest),
            "{context}"
        );
    }
}
