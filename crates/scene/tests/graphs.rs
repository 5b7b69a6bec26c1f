//! Named graphs: their files, their examples, their warnings and their layout.

#[path = "../../search/tests/common/mod.rs"]
mod common;

use common::{GraphCase, graph_cases, seeded};
use proptest::prelude::*;
use serde_json::{Value, json};
use wayfront_scene::{Draft, Estimate, Example, Opened, Scene, find_algorithm};
use wayfront_search::graph::{Edge, Place, distance};
use wayfront_search::{ALGORITHMS, Audit, Cost, GoalTest, NodeId, Observer, Rules};

const CLEAN: &str = r#"{ "wayfront": 1,
  "graph": {
    "edges": [
      ["S", "A", 2],
      ["A", "G", 1.5]
    ],
    "h": { "S": 3, "A": 1,
           "G": 0 } },
  "start": "S",
  "goal": "G" }"#;

struct Order(Vec<NodeId>);

impl Observer for Order {
    fn took(&mut self, _: u32, node: NodeId, _: Cost) {
        self.0.push(node);
    }
}

fn order(scene: &Scene) -> String {
    let mut order = Order(Vec::new());
    scene.search().run(u32::MAX, &mut order);
    order.0.into_iter().map(|node| scene.map.name(node)).collect::<Vec<_>>().join(", ")
}

fn example(id: &str, algorithm: &str) -> Scene {
    Scene { algorithm: find_algorithm(algorithm).unwrap(), ..Example::find(id).unwrap().scene() }
}

fn graph(graph: Value) -> Scene {
    Scene::read(&json!({ "wayfront": 1, "graph": graph }).to_string()).unwrap().scene
}

fn scene_of(case: &GraphCase, names: &[String]) -> Scene {
    let mut draft = Draft::default();
    for (index, (&h, name)) in case.h.iter().zip(names).enumerate() {
        let node = draft.node(&format!("{name}{index:02}")).unwrap();
        draft.estimate(node, h).unwrap();
        if h % 3 == 0 {
            draft.place(node, [h as f64 / 7.0, -0.1]).unwrap();
        }
    }
    case.edges.iter().for_each(|&edge| draft.join(edge).unwrap());
    Scene { rules: case.rules, ..Scene::between(draft.finish().unwrap(), case.start, case.goal) }
}

#[test]
fn romania_goes_as_in_the_book() {
    let astar = example("romania", "astar");
    assert_eq!(order(&astar), "Arad, Sibiu, Rimnicu Vilcea, Fagaras, Pitesti, Bucharest");
    assert_eq!((astar.solve().cost, astar.warnings()), (Some(418.0), Vec::new()));
    assert_eq!(example("romania", "greedy").solve().cost, Some(450.0));
    assert_eq!(example("romania", "dijkstra").solve().steps, 13);
}

#[test]
fn each_lettered_graph_makes_its_point() {
    let costs = |scenes: [Scene; 2]| scenes.map(|scene| scene.solve().cost.unwrap());
    let under = |rules, scene| Scene { rules, ..scene };
    assert_eq!(costs(["bfs", "dfs"].map(|id| example("breadth-and-depth", id))), [3.0, 4.0]);

    let (waiting, early) = (
        example("first-sight", "dijkstra"),
        Rules { goal_test: GoalTest::Generate, ..Rules::default() },
    );
    assert_eq!(costs([waiting.clone(), under(early, waiting)]), [7.0, 10.0]);

    let (reopening, never) =
        (example("reopening", "astar"), Rules { reopen: Some(false), ..Rules::default() });
    assert_eq!(order(&reopening), "S, B, C, A, C, G");
    assert_eq!(costs([reopening.clone(), under(never, reopening)]), [8.0, 11.0]);

    assert_eq!(costs(["astar", "dijkstra"].map(|id| example("too-high", id))), [9.0, 7.0]);
}

#[test]
fn a_warning_names_the_offending_node() {
    assert_eq!(
        example("too-high", "astar").warnings(),
        [
            "The h table has a fault: h overestimates at B, 9 against a true 4, so A* may miss the cheapest path."
        ]
    );
    assert_eq!(
        example("reopening", "astar").warnings(),
        ["The h table has a fault: h falls by 6 from A to C, which costs only 1."]
    );
    let romania = example("romania", "astar");
    let elsewhere = Scene { goal: romania.map.find("goal", "Iasi").unwrap(), ..romania };
    assert!(elsewhere.warnings()[0].starts_with("The h table measures to Bucharest, not to Iasi"));
    assert!(example("too-high", "greedy").warnings()[0].contains("overestimates at B"));
    assert!(
        example("overestimate", "astar").warnings()[0]
            .starts_with("Manhattan overestimates diagonals: h overestimates at (")
    );
}

#[test]
fn only_an_estimate_that_may_be_unsound_is_in_doubt() {
    let is_doubted =
        |id, algorithm, estimate| Scene { estimate, ..example(id, algorithm) }.doubt().is_some();
    assert!(
        is_doubted("romania", "astar", None)
            && is_doubted("main-roads", "astar", Some(Estimate::RawDistance))
    );
    assert!(
        !is_doubted("romania", "dijkstra", None)
            && !is_doubted("romania", "astar", Some(Estimate::StraightLine))
    );
    assert!(
        !is_doubted("main-roads", "astar", None)
            && !is_doubted("roads", "astar", Some(Estimate::RawDistance))
    );
    assert!(!is_doubted("open-field", "astar", None));
}

#[test]
fn typed_costs_are_exact_and_names_go_by_code_point() {
    // In floating point 0.1 + 0.2 is more than 0.3, and B would come before A.
    let exact = graph(
        json!({ "edges": [["S", "X", 0.1], ["X", "A", 0.2], ["S", "B", 0.3], ["B", "G", 1]] }),
    );
    assert_eq!((order(&exact).as_str(), exact.solve().cost), ("S, X, A, B, G", Some(1.3)));

    let spokes = ["😀", "ｚ", "東京", "é", "a", "Z", "10", "9"].map(|name| json!(["S", name, 1]));
    assert_eq!(
        order(&graph(json!({ "edges": spokes, "nodes": ["G"] }))),
        "S, 10, 9, Z, a, é, 東京, ｚ, 😀"
    );
}

#[test]
fn the_largest_costs_do_not_overflow() {
    let edges: Vec<Value> = (0..50).map(|node| json!([node, node + 1, 1e9])).collect();
    let h: serde_json::Map<String, Value> =
        (0..=50).map(|node| (node.to_string(), json!(1e9))).collect();
    let rules = Rules { weight: wayfront_search::Weight::MAX, ..Rules::default() };
    for &algorithm in ALGORITHMS {
        let mut scene = Scene { algorithm, rules, ..graph(json!({ "edges": edges, "h": h })) };
        scene.overrides.depth_limit = Some(50);
        assert_eq!(
            scene.solve().cost,
            (scene.refusal().is_none() && scene.seeks_goal()).then_some(5e10)
        );
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    for (from, to, message) in [
        ("1.5", "-2e9", "line 5: the cost is “-2e9”, and the limit is"),
        ("1.5", "\"far\"", "line 5: the cost must be a number, not “far”"),
        ("1.5", "null", "line 5: the cost must be a number, not “null”"),
        ("1.5", "1e10", "line 5: the cost is “1e10”, and the limit is 1,000,000,000"),
        (", 1.5", "", "line 5: an edge must be two names and a cost"),
        ("1.5", "1.5, true", "line 5: after its cost, an edge may have only"),
        ("[\"A\", \"G\"", "[\" \", \"G\"", "line 5: a node needs a name"),
        ("\"A\": 1,", "", "line 7: the h table has no value for “A”"),
        ("\"G\": 0", "\"G\": -2", "line 8: the h of “G” is negative"),
        ("\"G\": 0", "\"G\": 0, \"S\": 1", "line 8: the h of “S” is given twice"),
        (
            "\"start\": \"S\"",
            "\"start\": \"X\"",
            "line 9: the start “X” is not a node of the graph",
        ),
        (
            "\"goal\": \"G\"",
            "\"estimate\": \"octile\"",
            "line 10: there is no heuristic “octile” for this map; choose from table, zero",
        ),
        ("\"goal\": \"G\"", "\"roads\": {}", "line 1: the scene must have one of"),
        (
            "\"goal\": \"G\"",
            "\"compare\": [{}, {}, {}, {}]",
            "line 10: compare must be a list of at most 3",
        ),
    ] {
        assert!(CLEAN.contains(from));
        let error = Scene::read(&CLEAN.replace(from, to)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    let untidy = CLEAN
        .replace("1.5", "\"1,5\"")
        .replace("\"A\": 1", "\" a \": 1.0")
        .replace(": \"S\"", ": \"s\"");
    assert_eq!(Scene::read(&untidy), Scene::read(CLEAN));
}

fn crossings(places: &[Place], edges: &[Edge]) -> usize {
    let ends = |edge: &Edge| [edge.from, edge.to].map(|node| places[node as usize]);
    let parts = |[a, b]: [Place; 2], other: [Place; 2]| {
        other
            .map(|[x, y]| (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]))
            .iter()
            .product::<f64>()
            < 0.0
    };
    let pairs =
        edges.iter().flat_map(|one| edges.iter().map(move |other| (ends(one), ends(other))));
    pairs.filter(|&(one, other)| parts(one, other) && parts(other, one)).count() / 2
}

#[test]
fn the_examples_are_laid_out_clearly_without_their_places() {
    for id in ["romania", "breadth-and-depth", "first-sight", "reopening", "too-high"] {
        let mut file: Value = serde_json::from_str(&example(id, "astar").write()).unwrap();
        file["graph"]["at"].take();
        let scene = graph(file["graph"].take());
        let diagram = scene.map.diagram().unwrap();
        let places = diagram.places();
        assert_eq!(crossings(places, diagram.edges()), 0, "{id}");
        for (index, &one) in places.iter().enumerate() {
            assert!(places[..index].iter().all(|&other| distance(one, other) > 60.0), "{id}");
        }
        assert!(places[scene.start as usize][0] < places[scene.goal as usize][0], "{id}");
        assert!(!scene.map.estimates().any(|estimate| estimate == Estimate::StraightLine));
    }
}

#[test]
fn a_large_lattice_is_laid_out_flat() {
    let side = 40;
    let across =
        (0..side * side).filter(|node| node % side > 0).map(|node| json!([node - 1, node, 1]));
    let edges: Vec<Value> =
        across.chain((side..side * side).map(|node| json!([node - side, node, 1]))).collect();
    let scene = graph(json!({ "edges": edges }));
    let diagram = scene.map.diagram().unwrap();
    assert!(crossings(diagram.places(), diagram.edges()) < edges.len() / 50);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_saved_graph_opens_as_it_was(case in graph_cases(12), names in prop::collection::vec("[^\\pC\\x{FFFD}]{0,3}", 12)) {
        let scene = scene_of(&case, &names);
        prop_assert_eq!(Scene::read(&scene.write()), Ok(Opened { scene, notes: Vec::new() }));
    }

    #[test]
    fn a_layout_keeps_the_given_places_and_finds_the_rest(case in graph_cases(8)) {
        let scene = scene_of(&case, &vec![String::new(); 8]);
        let diagram = scene.map.diagram().unwrap();
        for (node, &place) in diagram.nodes().iter().zip(diagram.places().iter()) {
            prop_assert!(node.at.is_none_or(|given| given == place) && place.iter().all(|value| value.is_finite()));
        }
    }

    #[test]
    fn a_path_is_dearer_than_the_best_only_with_a_caveat(case in graph_cases(10)) {
        let base = scene_of(&case, &vec![String::new(); 10]);
        let (best, findings) = (base.reference().solve().cost, Audit::new(base.problem()).finish());
        for &algorithm in ALGORITHMS.iter().filter(|algorithm| base.misfit(algorithm).is_none()) {
            let scene = Scene { algorithm, ..base.clone() };
            let is_asked = scene.seeks_goal() && scene.refusal().is_none();
            prop_assert!(!is_asked || scene.caveat(Some(&findings)).is_some() || scene.solve().cost == best);
        }
    }

    #[test]
    fn a_damaged_file_is_solved_or_refused_on_one_of_its_lines(at in 0..CLEAN.len(), cut in 0usize..9, junk in "[-0-9a-z\\[\\]{}\",:.é\n]{0,4}") {
        let text = format!("{}{junk}{}", &CLEAN[..at], &CLEAN[CLEAN.len().min(at + cut)..]);
        match Scene::read(&text) {
            Ok(opened) => prop_assert!(opened.scene.solve().steps <= 5),
            Err(error) => prop_assert!((1..=text.split('\n').count()).contains(&error.line)),
        }
    }
}
