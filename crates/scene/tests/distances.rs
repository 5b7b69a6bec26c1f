//! Searches with no goal, and negative costs, against brute force.

use std::collections::BTreeMap;

use proptest::prelude::*;
use serde_json::{Value, json};
use wayfront_scene::{Example, Scene};

/// From, to, cost, and whether it is one-way.
type Edges = Vec<(usize, usize, i64, bool)>;

fn name(node: usize) -> String {
    char::from(b'A' + node as u8).to_string()
}

fn number(name: &Value) -> usize {
    usize::from(name.as_str().unwrap().as_bytes()[0] - b'A')
}

/// With self-loops, parallel edges and edges that cost nothing.
fn graphs(lowest: i64) -> impl Strategy<Value = (usize, Edges)> {
    (1..7usize).prop_flat_map(move |size| {
        let edge = (0..size, 0..size, lowest..9, prop::bool::weighted(0.85));
        (Just(size), prop::collection::vec(edge, 0..2 * size + 2))
    })
}

fn scene(size: usize, edges: &Edges, algorithm: &str, goals: &[usize]) -> Scene {
    let edge = |&(from, to, cost, is_one_way): &(usize, usize, i64, bool)| {
        json!([name(from), name(to), cost, if is_one_way { "->" } else { "--" }])
    };
    let graph = json!({"nodes": (0..size).map(name).collect::<Vec<_>>(), "edges": edges.iter().map(edge).collect::<Vec<_>>()});
    let goals: Vec<String> = goals.iter().copied().map(name).collect();
    let file = json!({"wayfront": 1, "graph": graph, "start": "A", "goals": goals, "algorithm": algorithm});
    Scene::read(&file.to_string()).unwrap().scene
}

fn solved(scene: &Scene) -> Value {
    serde_json::to_value(scene.solution(true, &|_| ())).unwrap()
}

fn moves(edges: &Edges) -> Vec<(usize, usize, i64)> {
    let both = |&(from, to, cost, is_one_way): &(usize, usize, i64, bool)| {
        [Some((from, to, cost)), (!is_one_way).then_some((to, from, cost))]
    };
    edges.iter().flat_map(both).flatten().collect()
}

fn cheapest(edges: &Edges, from: usize, to: usize) -> i64 {
    moves(edges).iter().filter(|it| (it.0, it.1) == (from, to)).map(|it| it.2).min().unwrap()
}

/// What trying every path without a repeated node finds.
#[derive(Default)]
struct Truth {
    distances: BTreeMap<usize, i64>,
    has_cycle: bool,
    has_negative_cycle: bool,
}

fn truth(edges: &Edges, start: usize) -> Truth {
    fn walk(moves: &[(usize, usize, i64)], path: &mut Vec<(usize, i64)>, truth: &mut Truth) {
        let (node, g) = path[path.len() - 1];
        let best = truth.distances.entry(node).or_insert(g);
        *best = g.min(*best);
        for &(_, to, cost) in moves.iter().filter(|it| it.0 == node) {
            if let Some(&(_, earlier)) = path.iter().find(|it| it.0 == to) {
                truth.has_cycle = true;
                truth.has_negative_cycle |= g + cost < earlier;
            } else {
                path.push((to, g + cost));
                walk(moves, path, truth);
                path.pop();
            }
        }
    }
    let mut truth = Truth::default();
    walk(&moves(edges), &mut vec![(start, 0)], &mut truth);
    truth
}

fn as_json(distances: &BTreeMap<usize, i64>) -> Value {
    distances.iter().map(|(&node, &distance)| (name(node), json!(distance as f64))).collect()
}

/// Each predecessor is joined to its node by an edge that accounts for the distance, and they all lead to the start.
fn check_tree(edges: &Edges, solution: &Value) {
    let (dist, pred) =
        (solution["dist"].as_object().unwrap(), solution["pred"].as_object().unwrap());
    assert_eq!((pred.len() + 1, pred.get("A")), (dist.len(), None));
    for (node, before) in pred {
        let step = dist[node].as_f64().unwrap() - dist[before.as_str().unwrap()].as_f64().unwrap();
        assert_eq!(step, cheapest(edges, number(before), number(&json!(node))) as f64);
        let back = std::iter::successors(Some(before), |node| pred.get(node.as_str().unwrap()));
        assert_eq!(back.take(dist.len()).last().unwrap(), "A");
    }
}

fn check_negative_cycle(edges: &Edges, solution: &Value) {
    assert_eq!((&solution["status"], solution.get("dist")), (&json!("negative-cycle"), None));
    let mut nodes: Vec<usize> = solution["cycle"].as_array().unwrap().iter().map(number).collect();
    let sum: i64 =
        (0..nodes.len()).map(|at| cheapest(edges, nodes[at], nodes[(at + 1) % nodes.len()])).sum();
    assert!(sum < 0, "{solution}");
    nodes.sort_unstable();
    assert!(nodes.windows(2).all(|pair| pair[0] != pair[1]));
}

/// The recursive search of the textbook.
fn visit(
    moves: &[(usize, usize, i64)],
    node: usize,
    times: &mut BTreeMap<usize, [u32; 2]>,
    time: &mut u32,
) {
    *time += 1;
    times.insert(node, [*time, 0]);
    let mut neighbours: Vec<usize> =
        moves.iter().filter(|it| it.0 == node).map(|it| it.1).collect();
    neighbours.sort_unstable();
    for to in neighbours {
        if !times.contains_key(&to) {
            visit(moves, to, times, time);
        }
    }
    *time += 1;
    times.get_mut(&node).unwrap()[1] = *time;
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: prop::test_runner::RngSeed::Fixed(18), ..ProptestConfig::default() })]

    #[test]
    fn with_no_goal_every_node_that_can_be_reached_gets_a_path((size, edges) in graphs(0)) {
        let truth = as_json(&truth(&edges, 0).distances);
        for course in ["none", "cs188", "mit-6034", "sedgewick"] {
            for algorithm in ["dijkstra", "bfs", "dfs"] {
                let mut scene = scene(size, &edges, algorithm, &[]);
                scene.set_course(wayfront_scene::Course::find(course).ok());
                let solution = solved(&scene);
                prop_assert_eq!(&solution["status"], "done");
                check_tree(&edges, &solution);
                prop_assert_eq!(solution["dist"].as_object().unwrap().len(), truth.as_object().unwrap().len());
                prop_assert!(algorithm != "dijkstra" || solution["dist"] == truth);
            }
        }
    }

    #[test]
    fn bellman_ford_finds_the_distances_or_a_negative_cycle((size, edges) in graphs(-3), is_delayed: bool) {
        let mut own = scene(size, &edges, "bellman-ford", &[]);
        own.overrides.updates = is_delayed.then_some(wayfront_scene::Updates::NextPass);
        let (truth, solution) = (truth(&edges, 0), solved(&own));
        if truth.has_negative_cycle {
            check_negative_cycle(&edges, &solution);
        } else {
            prop_assert_eq!(&solution["dist"], &as_json(&truth.distances));
            check_tree(&edges, &solution);
            let cost = scene(size, &edges, "bellman-ford", &[size - 1]).solve().cost;
            prop_assert_eq!(cost, truth.distances.get(&(size - 1)).map(|&it| it as f64));
        }
    }

    #[test]
    fn floyd_warshall_finds_all_distances_or_a_negative_cycle((size, edges) in graphs(-3)) {
        let truths: Vec<Truth> = (0..size).map(|start| truth(&edges, start)).collect();
        let solution = solved(&scene(size, &edges, "floyd-warshall", &[]));
        if truths.iter().any(|it| it.has_negative_cycle) {
            check_negative_cycle(&edges, &solution);
        } else {
            let matrix: Value = truths.iter().enumerate().map(|(from, it)| (name(from), as_json(&it.distances))).collect();
            prop_assert_eq!(&solution["matrix"], &matrix);
            check_tree(&edges, &solution);
        }
    }

    #[test]
    fn a_dag_gets_its_distances_and_any_cycle_is_refused((size, mut edges) in graphs(-5), is_sorted: bool) {
        // Few random graphs have no cycle.
        edges.retain(|it| !is_sorted || it.3 && it.0 * 5 % 7 < it.1 * 5 % 7);
        let scene = scene(size, &edges, "dag", &[]);
        if (0..size).any(|start| truth(&edges, start).has_cycle) {
            prop_assert!(scene.refusal().unwrap().contains("is a cycle"));
            let joined = moves(&edges);
            for [from, to] in scene.forbidden_cycle().unwrap().moves() {
                prop_assert!(joined.iter().any(|it| (it.0, it.1) == (from as usize, to as usize)));
            }
        } else {
            let solution = solved(&scene);
            prop_assert_eq!(&solution["dist"], &as_json(&truth(&edges, 0).distances));
            check_tree(&edges, &solution);
            let place = |node| solution["order"].as_array().unwrap().iter().position(|it| number(it) == node).unwrap();
            prop_assert!(edges.iter().all(|it| place(it.0) < place(it.1)));
        }
    }

    #[test]
    fn a_forest_has_the_times_and_the_kinds_of_the_recursive_search((size, edges) in graphs(-3)) {
        let (mut times, mut time) = (BTreeMap::new(), 0);
        for root in 0..size {
            if !times.contains_key(&root) {
                visit(&moves(&edges), root, &mut times, &mut time);
            }
        }
        let scene = scene(size, &edges, "dfs-forest", &[]);
        let solution = solved(&scene);
        prop_assert_eq!(&solution["times"], &times.iter().map(|(&node, it)| (name(node), json!(it))).collect::<Value>());

        let search = scene.run(&mut (), &|_| ());
        let kinds = search.runner().unwrap().board().forward.workings().unwrap().kinds.clone().unwrap();
        let is_inside = |inner: usize, outer: usize| times[&outer][0] <= times[&inner][0] && times[&inner][1] <= times[&outer][1];
        let kind = |place: usize| format!("{:?}", kinds.get(place as u32).unwrap());
        for (place, &(from, to, ..)) in edges.iter().enumerate().filter(|(_, it)| it.3) {
            let is_first_to_child = solution["pred"][name(to)] == name(from)
                && !edges[..place].iter().any(|it| (it.0, it.1) == (from, to) || !it.3 && (it.1, it.0) == (from, to));
            let expected = match () {
                _ if is_inside(from, to) => "Back",
                _ if is_first_to_child => "Tree",
                _ if is_inside(to, from) => "Forward",
                _ => "Cross",
            };
            prop_assert_eq!(kind(place), expected);
        }
        prop_assert_eq!((0..edges.len()).filter(|&place| kind(place) == "Tree").count(), solution["pred"].as_object().unwrap().len());
    }

    /// Whenever Dijkstra or A* is wrong, it says so, and what it says is true.
    #[test]
    fn a_wrong_answer_names_a_node_and_a_negative_edge((size, edges) in graphs(-4), has_goal: bool) {
        prop_assume!(edges.iter().any(|it| it.2 < 0));
        let truth = truth(&edges, 0);
        for algorithm in if has_goal { ["dijkstra", "astar"].as_slice() } else { &["dijkstra"] } {
            let scene = scene(size, &edges, algorithm, if has_goal { std::slice::from_ref(&edges[0].1) } else { &[] });
            let solution = solved(&scene);
            let (words, blamed) = scene.negative_finding(&scene.run(&mut (), &|_| ())).unwrap();
            prop_assert!(solution["warnings"].as_array().unwrap().contains(&json!(words)));
            prop_assert_eq!(words.contains("negative cycle"), truth.has_negative_cycle);
            if truth.has_negative_cycle {
                continue;
            }
            let is_wrong = match has_goal {
                true => solution["cost"].as_f64() != truth.distances.get(&edges[0].1).map(|&it| it as f64),
                false => solution["dist"] != as_json(&truth.distances),
            };
            prop_assert!(!is_wrong || words.contains("settled too early,") && !words.contains("repaired"), "{}", words);
            for [from, to] in blamed {
                prop_assert!(cheapest(&edges, from as usize, to as usize) < 0);
                let truly = truth.distances[&number(&json!(words))].to_string().replace('-', "−");
                prop_assert!(words.contains(&format!("costs only {truly}.")), "{}", words);
            }
        }
    }
}

#[test]
fn dijkstra_goes_wrong_as_it_really_would() {
    let solution = solved(&Example::find("negative-edge").unwrap().scene());
    assert_eq!((&solution["cost"], &solution["order"]), (&json!(4.0), &json!(["S", "A", "G"])));
    let blame = "A was settled too early, at 2: S → B → A costs only 1. The edge to blame is B → A, which costs −4.";
    assert_eq!(solution["warnings"][1], blame);
}

#[test]
fn a_negative_two_way_edge_is_explained_as_a_cycle() {
    for algorithm in ["dijkstra", "astar", "bellman-ford", "floyd-warshall"] {
        let warnings = solved(&scene(
            3,
            &vec![(0, 1, -2, false), (1, 2, 9, true)],
            algorithm,
            &[2],
        ))["warnings"]
            .to_string();
        assert!(
            warnings.contains("two-way edge is a negative cycle: A → B → A costs −2 + (−2) = −4."),
            "{warnings}"
        );
    }
}

#[test]
fn a_search_that_cannot_run_says_why() {
    let (negative, plain) = (vec![(0, 1, -2, true)], vec![(0, 1, 2, true)]);
    for algorithm in
        wayfront_search::ALGORITHMS.iter().filter(|it| it.needs.is_empty()).map(|it| it.id)
    {
        let (signed, goalless) =
            (scene(2, &negative, algorithm, &[1]), scene(2, &plain, algorithm, &[]));
        match signed.refusal() {
            Some(reason) => assert!(reason.ends_with("the edge from A to B costs -2."), "{reason}"),
            None => {
                assert_eq!(signed.solve().cost, signed.seeks_goal().then_some(-2.0), "{algorithm}")
            }
        }
        match goalless.refusal() {
            Some(reason) => {
                assert!(reason.ends_with("needs a goal, and this map has none."), "{reason}")
            }
            None => assert_eq!(solved(&goalless)["pred"], json!({"B": "A"}), "{algorithm}"),
        }
    }
}

#[test]
fn grids_and_streets_need_no_goal() {
    for id in ["wall-and-swamp", "helsinki"] {
        let mut scene = Example::find(id).unwrap().scene();
        let (cost, goal) =
            (scene.reference().solve().cost, scene.map.node_ref(scene.goal).to_string());
        scene.remove_goals().unwrap();
        let scene = Scene::read(&scene.write()).unwrap().scene;
        assert_eq!((scene.algorithm.id, solved(&scene)["dist"][goal].as_f64()), ("dijkstra", cost));
    }
}

/// The costs are the largest that a graph may have, and go round for all 2,000 passes if nothing stops them.
#[test]
fn a_huge_negative_cycle_does_not_overflow() {
    let nodes: Vec<String> = (0..2000).map(|node| format!("n{node}")).collect();
    let graph = json!({"nodes": nodes, "edges": [["n0", "n1", -1e9]]});
    for algorithm in ["bellman-ford", "astar"] {
        let file = json!({"wayfront": 1, "graph": graph, "start": "n0", "goal": "n2", "algorithm": algorithm});
        let solution = solved(&Scene::read(&file.to_string()).unwrap().scene);
        assert!(solution["warnings"].to_string().contains("= −2000000000."), "{solution}");
    }
}
