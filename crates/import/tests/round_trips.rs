//! What we write, we read back the same.

mod common;

use std::collections::BTreeSet;

use common::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use wayfront_export::{Format, Options, export};
use wayfront_scene::{EXAMPLES, Example, Scene};

const GRAPH_FILES: [(Format, &str); 2] = [(Format::Edges, "a.csv"), (Format::Dot, "a.dot")];
const AWKWARD: [&str; 20] = [
    "S",
    "from",
    "cost",
    "1",
    "007",
    "1,5",
    "=1+1",
    "'=x",
    "-2",
    "a;b",
    "say \"hi\"",
    "back\\slash\\",
    "\\n",
    "Zürich",
    "# 3",
    "Total",
    "node",
    "<b>",
    "a -> b",
    "{",
];

fn again(scene: &Scene, format: Format, name: &str) -> Scene {
    open(name, &export(scene, format, Options::default()).unwrap()).scene
}

/// All that a file of a graph is to hold.
fn essence(scene: &Scene) -> impl PartialEq + std::fmt::Debug + use<> {
    let nodes = scene.map.diagram().unwrap().nodes().iter().map(|node| format!("{node:?}"));
    (
        edges(scene),
        nodes.collect::<BTreeSet<_>>(),
        [scene.start, scene.goal].map(|end| scene.map.name(end)),
    )
}

#[test]
fn every_built_in_map_comes_back() {
    for scene in EXAMPLES
        .iter()
        .map(Example::scene)
        .filter(|scene| scene.map.node_count() < 20_000 && scene.map.world().is_none())
        .filter(|scene| scene.map.puzzle().is_none())
    {
        if scene.map.grid().is_some() {
            let text = export(&scene, Format::MovingAi, Options::default());
            let expected = Some(rows(&scene)).filter(|rows| !rows.contains(char::is_numeric));
            assert_eq!(text.ok().map(|text| rows(&open("a.map", &text).scene)), expected);
            continue;
        }
        for (format, name) in GRAPH_FILES {
            let back = again(&scene, format, name);
            // Only a typed graph can say that there is no goal.
            let scene = Scene { has_goal: back.has_goal, ..scene.clone() };
            assert_eq!(
                back.reference().solve().cost,
                scene.reference().solve().cost,
                "{}",
                scene.title
            );
            assert!(
                scene.map.diagram().is_none() || essence(&back) == essence(&scene),
                "{}",
                scene.title
            );
        }
    }
}

#[test]
fn a_route_comes_back_with_its_length_its_ends_and_its_credit() {
    let city = Example::find("helsinki").unwrap().scene();
    let route = again(&city, Format::Geojson, "route.geojson");
    let by_car = open_as("", &city.write(), &travelling("car", "time")).scene;
    let text = export(&by_car, Format::Geojson, Options::default()).unwrap();
    assert_near(
        open_as("", &text, &travelling("car", "time")).scene.solve().cost,
        by_car.solve().cost.unwrap(),
        2e-3,
    );
    for (format, name) in GRAPH_FILES {
        assert_eq!(again(&by_car, format, name).credit(), city.credit());
    }
    assert_near(route.solve().cost, city.solve().cost.unwrap(), 1e-3);
    let ends = |scene: &Scene| {
        [scene.start, scene.goal].map(|end| scene.map.streets().unwrap().waypoint(end).at)
    };
    assert_eq!((ends(&route), route.map.credit()), (ends(&city), city.map.credit()));
}

#[test]
fn every_export_of_real_streets_has_the_credit() {
    use Format::*;
    let city = open_as(
        "",
        &Example::find("helsinki").unwrap().scene().write(),
        &travelling("car", "time"),
    )
    .scene;
    for format in [Svg, Tikz, Beamer, Markdown, Csv, Latex, Scene, Edges, Dot, Geojson] {
        let text = export(&city, format, Options { step: Some(3), ..Options::default() }).unwrap();
        assert!(text.contains("OpenStreetMap contributors"), "{format:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_graph_comes_back(
        joins in prop::collection::vec((0..AWKWARD.len(), 0..AWKWARD.len(), 0..5000u32, any::<bool>()), 1..6),
        loose in 0..AWKWARD.len(),
        [has_table, has_places] in any::<[bool; 2]>(),
    ) {
        let edge = |&(from, to, cost, is_one_way): &(usize, usize, u32, bool)| {
            json!([AWKWARD[from], AWKWARD[to], f64::from(cost) / 1000.0, if is_one_way { "->" } else { "--" }])
        };
        let used = || joins.iter().flat_map(|join| [join.0, join.1]).chain([loose]);
        let mut graph = json!({ "edges": joins.iter().map(edge).collect::<Vec<_>>(), "nodes": [AWKWARD[loose]] });
        for node in used().filter(|_| has_table) {
            graph["h"][AWKWARD[node]] = json!(node as f64 / 8.0);
        }
        for node in used().filter(|node| has_places && node % 3 > 0) {
            graph["at"][AWKWARD[node]] = json!([node as f64 * 1.125, -2.5]);
        }
        let scene = open("", &json!({ "wayfront": 1, "graph": graph }).to_string()).scene;
        for (format, name) in GRAPH_FILES {
            prop_assert_eq!(essence(&again(&scene, format, name)), essence(&scene), "{}", export(&scene, format, Options::default()).unwrap());
        }
    }
}
