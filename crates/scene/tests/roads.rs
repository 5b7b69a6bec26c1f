//! Generated road maps, against brute force.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use wayfront_scene::{Costs, Example, Opened, Recipe, Roads, Scene};
use wayfront_search::graph::distance;
use wayfront_search::{Audit, Flood};

const KINDS: [Costs; 3] = [Costs::Length, Costs::Speed, Costs::Random];

fn scene(recipe: Recipe) -> Scene {
    Scene::new(Roads::new(recipe).unwrap())
}

/// Each arc's two ends, its cost, and its length in metres.
fn arcs(scene: &Scene) -> Vec<(u32, u32, f64, f64)> {
    let (map, graph) = (&scene.map, scene.map.graph().unwrap());
    // There is one node to a hectare.
    let scale = 100.0 * (map.node_count() as f64 / (Roads::SIZE[0] * Roads::SIZE[1])).sqrt();
    let leaving = |from| {
        graph.successors(from).map(move |(to, cost)| {
            (
                from,
                to,
                map.cost_format().value(cost),
                scale * distance(map.place(from), map.place(to)),
            )
        })
    };
    (0..map.node_count() as u32).flat_map(leaving).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    #[test]
    fn each_place_is_joined_to_its_nearest_and_all_are_connected(
        nodes in prop_oneof![2u32..12, 2u32..400], links in 1u32..=12, seed: u32, costs in select(&KINDS),
    ) {
        let scene = scene(Recipe { nodes, links, seed, costs });
        let (map, graph) = (&scene.map, scene.map.graph().unwrap());
        let mut chosen = std::collections::HashSet::new();
        for from in 0..nodes {
            let mut others: Vec<u32> = (0..nodes).filter(|&to| to != from).collect();
            let away = |&to: &u32| distance(map.place(from), map.place(to));
            others.sort_by(|a, b| away(a).total_cmp(&away(b)));
            for &to in others.iter().take(links as usize) {
                prop_assert!(graph.arc(from, to).is_some());
                chosen.insert((from.min(to), from.max(to)));
            }
        }
        // Any other edge is a bridge between islands, and an island has more nodes than links.
        prop_assert!(graph.arc_count() / 2 - chosen.len() <= (nodes / (links + 1)) as usize);

        let mut flood = Flood::from_start(scene.problem());
        flood.run(u32::MAX);
        prop_assert!(scene.start != scene.goal && (0..nodes).all(|node| flood.cost(node).is_some()));
        for (from, to, ..) in arcs(&scene) {
            prop_assert_eq!(graph.arc(from, to).map(|arc| arc.1), graph.arc(to, from).map(|arc| arc.1));
        }

        let findings = Audit::new(scene.problem()).finish();
        prop_assert_eq!((findings.overestimates.count, findings.inconsistencies.count), (0, 0));
        prop_assert_eq!(Scene::read(&scene.write()), Ok(Opened { scene, notes: Vec::new() }));
    }
}

#[test]
fn the_default_map_has_its_stated_size_and_far_ends() {
    let scene = Scene::read(r#"{ "wayfront": 1, "roads": {} }"#).unwrap().scene;
    assert_eq!(scene.map.node_count(), 5000);
    assert!((14_500..15_500).contains(&(arcs(&scene).len() / 2)));
    assert!(
        distance(scene.map.place(scene.start), scene.map.place(scene.goal))
            > 0.7 * distance([0.0; 2], Roads::SIZE)
    );
}

#[test]
fn each_kind_of_cost_is_what_it_says() {
    let [length, speed, random] =
        KINDS.map(|costs| arcs(&scene(Recipe { costs, ..Recipe::default() })));
    assert!(length.iter().all(|&(.., cost, metres)| (-1e-9..0.001).contains(&(cost - metres))));

    let at = |kmh: f64| {
        speed
            .iter()
            .filter(|&&(.., cost, metres)| (cost - metres * 3.6 / kmh).abs() < 0.002)
            .count()
    };
    let counts = [30.0, 60.0, 120.0].map(at);
    assert!(
        counts.iter().sum::<usize>() == speed.len()
            && counts[0] > 10 * counts[1]
            && counts[2] > 200,
        "{counts:?}"
    );

    let mean = |is_long: bool| {
        let costs: Vec<f64> =
            random.iter().filter(|arc| (arc.3 > 90.0) == is_long).map(|arc| arc.2).collect();
        costs.iter().sum::<f64>() / costs.len() as f64
    };
    assert!((mean(true) - 50.5).abs() < 1.5 && (mean(false) - 50.5).abs() < 1.5);
}

#[test]
fn a_recipe_gives_the_same_map_for_good() {
    let checksums = KINDS.map(|costs| {
        let values = arcs(&scene(Recipe { nodes: 3000, links: 3, seed: 7, costs })).into_iter();
        values
            .flat_map(|(from, to, cost, _)| [from, to, (1e3 * cost).round() as u32])
            .fold(0u32, |sum, value| sum.wrapping_mul(31).wrapping_add(value))
    });
    assert_eq!(checksums, [1917361282, 3397999282, 2098092080]);
}

#[test]
fn the_raw_distance_is_quick_and_wrong() {
    let dijkstra = Example::find("raw-distance").unwrap().scene();
    let raw = dijkstra.with(dijkstra.rivals[0]);
    let (best, found) = (dijkstra.solve(), raw.solve());
    assert!(10 * found.steps < best.steps && found.cost.unwrap() > 1.5 * best.cost.unwrap());
    assert!(
        raw.warnings()[0]
            .starts_with("h counts metres where costs are seconds: h overestimates at #")
    );
}

#[test]
fn progress_rises_to_the_end_and_is_told_once() {
    let (roads, mut told) =
        (Roads::new(Recipe { nodes: 60_000, ..Recipe::default() }).unwrap(), Vec::new());
    roads.build(&mut |done| told.push(done));
    roads.build(&mut |done| told.push(done));
    assert!(told.len() > 5 && told.is_sorted() && told.last() == Some(&1.0), "{told:?}");
}

#[test]
fn the_largest_map_is_solved_and_a_larger_one_refused() {
    let read =
        |roads: &str| Scene::read(&format!("{{ \"wayfront\": 1,\n\"roads\": {{ {roads} }} }}"));
    let scene = read("\"nodes\": 2000000").unwrap().scene;
    let straight = 0.75 * 100.0 * (2e6f64 * (1.5 + 1.0 / 1.5)).sqrt();
    assert!((straight..1.2 * straight).contains(&scene.solve().cost.unwrap()));
    for (roads, message) in [
        ("\"nodes\": 2000001", "line 2: nodes must be from 2 to 2,000,000, not 2,000,001"),
        ("\"nodes\": 1e30", "line 2: nodes must be a whole number up to 2,000,000"),
        ("\"links\": 0", "line 2: links must be from 1 to 12, not 0"),
        (
            "\"costs\": \"toll\"",
            "line 2: there is no kind of cost “toll”; choose from length, speed, random",
        ),
    ] {
        let error = read(roads).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}
