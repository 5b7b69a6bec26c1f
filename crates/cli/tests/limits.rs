//! What is past a limit of `docs/limits.md` is refused by a command that may use only 1 GiB.

#![cfg(target_os = "linux")]

mod common;

use std::fs::{self, File};

use common::{Outcome, run_limited};
use serde_json::{Value, json};
use tempfile::TempDir;

const GIBIBYTE: &str = "-v 1048576";

/// A file that begins with `text`, and has at least `size` bytes. In `command`, it is `FILE`.
#[track_caller]
fn assert_refused(command: &str, name: &str, text: &str, size: u64, cause: &str) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    File::options().write(true).open(&path).unwrap().set_len(size.max(text.len() as u64)).unwrap();
    let Outcome { status, errors, .. } =
        run_limited(folder.path(), GIBIBYTE, &command.replace("FILE", name));
    assert!(status == 2 && errors.contains(cause), "{name}, {cause}: {errors}");
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

#[test]
fn a_file_that_is_too_large() {
    for (name, line, megabytes) in [
        ("a.map", "type octile\nheight 1\nwidth 1\nmap\n", 40),
        ("a.txt", "S A 2\nA G 3\n", 40),
        ("a.3dmap", "voxel 1 1 1\n", 100),
        ("a.dot", "graph { a -- b }\n", 100),
        ("a.csv", "from,to,cost\nA,B,1\n", 150),
        ("a.json", "{\"wayfront\": 1}\n", 200),
        ("a.gr", "p sp 2 1\na 1 2 3\n", 200),
        ("a.osm.pbf", "\0\0\0\r\n\tOSMHeader", 300),
        ("a.geojson", "{\"type\": \"FeatureCollection\"}\n", 1000),
        ("a.graphml", "<graphml>\n", 1000),
        ("a.osm", "<osm>\n", 2000),
    ] {
        let limit = wayfront_scene::grouped(megabytes) + " MB";
        assert_refused("solve FILE", name, &line.repeat(20_000), megabytes * 1_000_000 + 1, &limit);
    }
    assert_refused("homework FILE -o out", "class.csv", "id\n1\n", 20_000_001, "20 MB");
    assert_refused("verify FILE", "a.scen", "version 1\n", 40_000_001, "40 MB");
}

#[test]
fn slow_a_file_that_claims_or_holds_too_much() {
    let nested = |open: &str| open.repeat(100_000);
    for (name, text, cause) in [
        ("a.map", "type octile\nheight 999999\nwidth 999999\nmap\n".to_owned(), "4096"),
        ("a.3dmap", "voxel 2048 2048 2048\n".to_owned(), "1,073,741,824"),
        ("a.gr", "p sp 4000000000 1\n".to_owned(), "1,200,000"),
        ("a.gr", "p sp 2 4000000000\n".to_owned(), "3,000,000"),
        (
            "a.csv",
            "from,to,cost\n".to_owned() + &lines(600_001, |at| format!("a{at},b{at},1")),
            "1,200,000",
        ),
        ("a.csv", "from,to,cost\n".to_owned() + &"a,b,1\n".repeat(3_000_001), "3,000,000"),
        ("a.csv", lines(3, |_| "a,".repeat(2001) + "1"), "2,000"),
        ("a.dot", format!("graph {}", nested("{")), "100"),
        ("a.graphml", format!("<graphml>{}", nested("<graph>")), "100"),
        ("a.osm", format!("<osm>{}", nested("<way>")), "100"),
        (
            "a.geojson",
            format!("{{\"type\": \"LineString\", \"coordinates\": {}", nested("[")),
            "line 1",
        ),
    ] {
        assert_refused("solve FILE", name, &text, 0, cause);
    }
    assert_refused(
        "homework FILE -o out",
        "class.csv",
        &lines(5002, |at| format!("{at}")),
        0,
        "5,000",
    );
}

#[test]
fn a_scene_that_asks_too_much() {
    let edge = |name: String, cost: f64| json!({"graph": {"edges": [[name, "G", cost]]}});
    let grid =
        |key: &str, value: Value| json!({"grid": {"rows": [".."]}, "algorithm": "alt", key: value});
    let change = json!({"step": 1, "at": [0, 0], "to": "@"});
    let boxes = json!({"size": [999, 999, 999], "blocks": vec![[0, 0, 0, 190, 190, 190]; 99]});
    let keys: serde_json::Map<_, _> = (0..65).map(|key| (key.to_string(), json!(1))).collect();
    for (mut scene, cause) in [
        (json!({"grid": {"rows": [".".repeat(4097)]}}), "4096"),
        (json!({"roads": {"nodes": 2_000_001}}), "2,000,000"),
        (json!({"roads": {"links": 13}}), "12"),
        (
            json!({"world": {"size": [999, 999, 999], "blocks": [[0, 0, 0, 998, 998, 998]]}}),
            "8,000,000",
        ),
        (json!({"world": boxes}), "32,000,000"),
        (json!({"world": {"size": [101, 100, 100]}, "algorithm": "alt"}), "100 × 100 × 100"),
        (
            json!({"grid": {"rows": vec![".".repeat(2049); 2048]}, "algorithm": "alt"}),
            "2048 × 2048",
        ),
        (edge("a".repeat(101), 1.0), "100"),
        (edge("S".into(), 1.1e9), "1,000,000,000"),
        (grid("compare", json!(vec![json!({"algorithm": "bfs"}); 4])), "compare"),
        (grid("title", json!("a".repeat(2001))), "2000"),
        (grid("stops", json!((0..201).collect::<Vec<_>>())), "200"),
        (grid("stops", json!([{"step": 1, "caption": "a".repeat(301)}])), "300"),
        (grid("landmarks", json!(vec![[0, 0]; 13])), "12"),
        (grid("robot", json!({"range": 101})), "100"),
        (grid("robot", json!({"range": 1, "changes": vec![change; 10_001]})), "10,000"),
        (grid("rules", keys.into()), "64"),
    ] {
        scene["wayfront"] = 1.into();
        assert_refused("solve FILE", "a.json", &scene.to_string(), 0, cause);
    }
    let field = |side: usize| {
        json!({"wayfront": 1, "grid": {"rows": vec![".".repeat(side); side]}, "algorithm": "dijkstra"}).to_string()
    };
    for (command, side, cause) in [
        (format!("solve FILE --priority '{}1'", "1+".repeat(100)), 2, "200"),
        (format!("solve FILE --priority '{}'", "(".repeat(21)), 2, "20"),
        ("export FILE -o a.svg".to_owned(), 1025, "1,048,576"),
        ("export FILE -o a.md".to_owned(), 80, "5,000"),
    ] {
        assert_refused(&command, "a.json", &field(side), 0, cause);
    }
    let roads = json!({"wayfront": 1, "roads": {"nodes": 20_000}}).to_string();
    assert_refused("export FILE -o a.tex", "a.json", &roads, 0, "TeX’s memory");
}

/// In these two graphs, each link of a chain doubles the number of reopenings.
#[test]
fn slow_a_search_that_reopens_without_end_gives_up_and_can_still_be_drawn() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("12.json"), include_str!("reopen12.json")).unwrap();
    fs::write(folder.path().join("40.json"), include_str!("reopen40.json")).unwrap();
    let run = |command: &str| {
        let outcome = run_limited(folder.path(), GIBIBYTE, command);
        assert_eq!(outcome.status, 0, "{command}: {}", outcome.errors);
        outcome.output
    };
    let solution: Value = serde_json::from_str(&run("solve 40.json --json --order")).unwrap();
    assert_eq!(solution["status"], "gave-up");
    assert!(solution["warnings"][0].as_str().unwrap().contains("100 million times"));
    assert!(solution["warnings"][1].as_str().unwrap().contains("first 4,000,082 nodes"));
    for (name, words) in [("12", "0.032768"), ("40", "8 million reopenings")] {
        run(&format!("export {name}.json -o figure.svg"));
        assert!(fs::read_to_string(folder.path().join("figure.svg")).unwrap().contains(words));
    }
}
