//! Real files, against the answers of other programs. They are in the folder `WAYFRONT_DATA`.

mod common;

use std::path::PathBuf;

use common::*;
use wayfront_import::{Choices, Imported};
use wayfront_scene::{Estimate, Scene};
use wayfront_search::{ALGORITHMS, NodeId};

fn folder() -> Option<PathBuf> {
    let folder = std::env::var_os("WAYFRONT_DATA").map(PathBuf::from);
    if folder.is_none() {
        // Straight to the stream: the test harness would swallow `eprintln!`.
        let note = b"skipped: set WAYFRONT_DATA to check the importers on real files\n";
        std::io::Write::write_all(&mut std::io::stderr(), note).unwrap();
    }
    folder
}

fn read(paths: &[&str], choices: &Choices) -> Result<Imported, String> {
    let contents: Vec<Vec<u8>> =
        paths.iter().map(|path| std::fs::read(folder().unwrap().join(path)).unwrap()).collect();
    attempt(
        &paths.iter().copied().zip(contents.iter().map(Vec::as_slice)).collect::<Vec<_>>(),
        choices,
    )
}

fn scene(paths: &[&str]) -> Scene {
    read(paths, &Choices::default()).unwrap().opened.scene
}

#[test]
fn every_file_opens_and_is_saved_whole() {
    let Some(data) = folder() else { return };
    let companions = ["transport-nodes.csv", ".co", ".p2p", ".scen"];
    let mut count = 0;
    for kind in ["csv", "dimacs", "dot", "geojson", "graphml", "grid", "osm"] {
        for entry in std::fs::read_dir(data.join(kind)).unwrap() {
            let path = format!("{kind}/{}", entry.unwrap().file_name().display());
            let outcome = read(&[&path], &Choices::default());
            if companions.iter().any(|ending| path.ends_with(ending)) {
                assert_has(&outcome.unwrap_err(), "open ");
                continue;
            }
            let scene = outcome.unwrap().opened.scene;
            assert!(Scene::read(&scene.write()).unwrap().scene == scene, "{path}");
            assert!(scene.solve().steps > 0, "{path}");
            count += 1;
        }
    }
    assert!(count >= 24, "{count}");
}

#[test]
fn the_answers_of_networkx_match() {
    let Some(_) = folder() else { return };
    let transport = ["csv/transport-nodes.csv", "csv/transport-relationships.csv"];
    for (paths, from, to, expected) in [
        (&["dimacs/rome99.gr"][..], "1", "3353", 30305.0),
        (&["dimacs/rome99.gr"], "3353", "1", 31145.0),
        (&["dimacs/rome99.gr"], "100", "2000", 31719.0),
        (&["dimacs/sample.gr", "dimacs/sample.co"], "1", "6", 32.0),
        (&["dot/test-astar-cities.dot"], "0", "8", 309.0),
        (&["dot/ospf-graph.dot"], "RT6", "N6", 8.0),
        (&transport[1..], "Amsterdam", "London", 453.0),
        (&transport, "Amsterdam", "London", 453.0),
    ] {
        assert_eq!(cost(&scene(paths), from, to), Some(expected), "{paths:?}");
    }
    let placed = scene(&transport);
    let [london, amsterdam] =
        ["London", "Amsterdam"].map(|name| placed.map.place(placed.map.find("", name).unwrap()));
    assert!(london[0] < amsterdam[0] && london[1] > amsterdam[1], "London is to the south-west");
    assert_eq!(placed.estimate, Some(Estimate::StraightLine));
}

#[test]
fn a_layout_gives_no_estimate() {
    let Some(_) = folder() else { return };
    let rome = scene(&["dimacs/rome99.gr"]);
    let dijkstra = Scene {
        algorithm: ALGORITHMS.iter().find(|each| each.id == "dijkstra").unwrap(),
        ..rome.clone()
    };
    assert_eq!(rome.solve().steps, dijkstra.solve().steps);
}

#[test]
fn the_geojson_network_has_five_parts() {
    let Some(_) = folder() else { return };
    let scene = scene(&["geojson/network.geojson"]);
    let graph = scene.map.graph().unwrap();
    let mut is_seen = vec![false; graph.node_count()];
    let is_new_part = |&root: &NodeId| {
        let (is_new, mut stack) = (!is_seen[root as usize], vec![root]);
        while let Some(node) = stack.pop() {
            if !std::mem::replace(&mut is_seen[node as usize], true) {
                stack.extend(
                    graph.successors(node).chain(graph.predecessors(node)).map(|(next, _)| next),
                );
            }
        }
        is_new
    };
    assert_eq!((0..graph.node_count() as NodeId).filter(is_new_part).count(), 5);
}

#[test]
fn routes_in_monaco_and_andorra_match_osmnx() {
    let Some(_) = folder() else { return };
    let rows: Vec<Vec<&str>> = include_str!("osmnx_routes.tsv")
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect())
        .collect();
    for alike in rows.chunk_by(|one, next| one[..3] == next[..3]) {
        let choices = travelling(alike[0][1], alike[0][2]);
        let scene = read(&[&format!("osm/{}", alike[0][0])], &choices).unwrap().opened.scene;
        for row in alike {
            let (found, expected) = (cost(&scene, row[3], row[4]), row[5].parse::<f64>().ok());
            let agrees = found
                .zip(expected)
                .map_or(found == expected, |(found, expected)| (found - expected).abs() < 0.002);
            assert!(agrees, "{row:?}: {found:?}");
        }
    }
    assert_eq!(rows.len(), 200);
}

#[test]
fn a_scenario_beside_its_map_is_answered() {
    let Some(_) = folder() else { return };
    let mut queries = read(&["grid/arena.map.scen", "grid/arena.map"], &Choices::default())
        .unwrap()
        .queries
        .unwrap();
    for index in 0..queries.all.len() {
        assert_near(queries.solve(index), queries.all[index].0.optimum, 0.0051);
    }
    assert!(queries.all.len() > 100);
}
