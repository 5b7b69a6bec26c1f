//! The examples make the points that they claim, caveats are right, and seeds never change.

#[path = "../../search/tests/common/mod.rs"]
mod common;

use std::sync::Arc;

use common::{cases, seeded};
use proptest::prelude::*;
use wayfront_scene::{
    Answer, EXAMPLES, Estimate, Example, GENERATORS, Map, NodeRef, Scene, find_algorithm,
};
use wayfront_search::Guarantee;
use wayfront_search::grid::{Movement, WALL};

fn example(id: &str) -> Scene {
    Example::find(id).unwrap().scene()
}

fn solved_by(id: &str, algorithm: &str) -> Answer {
    Scene { algorithm: find_algorithm(algorithm).unwrap(), ..example(id) }.solve()
}

#[test]
fn each_example_makes_its_point() {
    assert!(EXAMPLES.iter().all(|example| !example.scene().note.is_empty()));

    let (astar, bfs) = (example("wall-and-swamp").solve(), solved_by("wall-and-swamp", "bfs"));
    assert!(astar.path.len() > bfs.path.len() && astar.cost < bfs.cost);

    assert!(example("open-field").solve().steps > 10 * solved_by("open-field", "astar").steps);
    assert_eq!(
        [example("mud").solve().cost, solved_by("mud", "dijkstra").cost],
        [Some(32.0), Some(18.0)]
    );

    let (greedy, astar) = (example("greedy-trap").solve(), solved_by("greedy-trap", "astar"));
    assert!(greedy.path.contains(&NodeRef::Cell([5, 7])) && greedy.cost > astar.cost);

    let octile = Scene { estimate: None, ..example("overestimate") };
    assert!(example("overestimate").solve().cost.unwrap() > 1.1 * octile.solve().cost.unwrap());

    let mut sealed = example("sealed");
    assert_eq!(sealed.solve().cost, None);
    let Map::Grid(grid) = &mut sealed.map else { panic!("not a grid") };
    Arc::make_mut(grid).set_movement(Movement::EightCuttingCorners);
    assert!(sealed.solve().cost.is_some());
}

#[test]
fn a_seed_gives_the_same_map_for_good() {
    let checksums = GENERATORS.iter().map(|generator| {
        let scene = generator.scene(101, 64, 7).unwrap();
        let grid = scene.map.grid().unwrap();
        let values = grid
            .cells()
            .iter()
            .map(|&cell| cell.into())
            .chain(grid.point(scene.start))
            .chain(grid.point(scene.goal));
        (generator.id, values.fold(0u32, |sum, value| sum.wrapping_mul(31).wrapping_add(value)))
    });
    assert_eq!(
        checksums.collect::<Vec<_>>(),
        [
            ("maze", 1743183230),
            ("rooms", 291762913),
            ("scatter", 2274622079),
            ("terrain", 2786104293)
        ]
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn generated_maps_of_any_shape_have_a_path(width in 1u32..70, height in 1u32..70, seed: u32) {
        for generator in GENERATORS {
            let scene = generator.scene(width, height, seed).unwrap();
            prop_assert!(scene.solve().cost.is_some());
            if matches!(generator.id, "maze" | "rooms") {
                // Every free cell can be reached, so a flood from the start takes them all.
                let free = scene.map.grid().unwrap().cells().iter().filter(|&&cell| cell != WALL).count();
                let problem = scene.problem();
                let mut reached = std::collections::HashSet::from([problem.start]);
                let mut todo = vec![problem.start];
                while let Some(node) = todo.pop() {
                    wayfront_search::Space::successors(&problem.space, node, |next, _| {
                        todo.extend(reached.insert(next).then_some(next));
                    });
                }
                prop_assert_eq!(reached.len(), free);
            }
        }
    }

    #[test]
    fn a_path_is_dearer_than_the_best_only_with_a_caveat(case in cases(12)) {
        let grid = case.problem().space.grid().clone();
        let base = Scene { estimate: Some(Estimate::Formula(case.estimate)), rules: case.rules, ..Scene::between(grid, case.start, case.goal) };
        let best = base.reference().solve().cost;
        let on_grid = common::feasible(case.cells.len()).filter(|algorithm| algorithm.guarantee != Guarantee::AnyAngle);
        for algorithm in on_grid.filter(|algorithm| base.misfit(algorithm).is_none()) {
            let scene = Scene { algorithm, ..base.clone() };
            let cost = scene.solve().cost;
            match scene.caveat(None) {
                None => prop_assert_eq!(cost, best),
                Some(caveat) if caveat.text.contains("at most") => {
                    prop_assert!(cost <= best.map(|best| best * case.rules.weight.value() + 1e-9));
                }
                Some(_) => prop_assert!(cost >= best),
            }
        }
    }
}

#[test]
fn an_end_goes_back_to_its_place_when_the_traveller_does() {
    let travel = |scene: &mut Scene, profile| {
        let travel = scene.map.streets().unwrap().travel().with(Some(profile), None).unwrap();
        let notes = scene.change_travel(travel).unwrap();
        // As through a reload.
        *scene = Scene::read(&scene.write()).unwrap().scene;
        notes
    };
    let mut scene = example("helsinki");
    let on_foot = scene.solve();
    let goal = scene.map.node_ref(scene.goal);
    travel(&mut scene, "car");
    assert_ne!(scene.map.node_ref(scene.goal), goal);
    travel(&mut scene, "bicycle");
    assert!(travel(&mut scene, "walking").is_empty());
    assert_eq!(scene.solve(), on_foot);

    // A goal that was chosen by car is the one that counts from then on.
    travel(&mut scene, "car");
    scene.goal = scene.start;
    let chosen = scene.map.node_ref(scene.goal);
    travel(&mut scene, "walking");
    travel(&mut scene, "car");
    assert_eq!(scene.map.node_ref(scene.goal), chosen);
}
