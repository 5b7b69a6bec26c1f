//! Links bring back what went in, and are short.

#[path = "../../search/tests/common/mod.rs"]
mod common;

use common::{cases, seeded};
use proptest::prelude::*;
use wayfront_link::{Link, Packed, Source, View};
use wayfront_scene::{EXAMPLES, Estimate, GENERATORS, Rival, Scene};
use wayfront_search::grid::{Grid, Movement};
use wayfront_search::world::Lattice;
use wayfront_search::{ALGORITHMS, Change, Robot};

/// The length of the link, once it is seen to come back whole.
fn travel(scene: &Scene, view: &View) -> usize {
    let fragment = Packed::scene(scene).fragment(view);
    assert!(fragment.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte)));
    let Link { source: Source::Scene(back), view: seen } = Link::read(&fragment).unwrap() else {
        panic!("a file came back")
    };
    // The origin is only a way to be short, and is left out where another is shorter.
    assert_eq!((&Scene { origin: scene.origin, ..*back }, &seen), (scene, view));
    "#".len() + fragment.len()
}

fn views() -> impl Strategy<Value = View> {
    let id = || prop::option::of("[a-z]{1,8}");
    let area = prop::option::of([-1f32..2.0, -1f32..2.0, 0.001f32..3.0, 0.001f32..3.0]);
    let world = prop::option::of(prop::array::uniform10(-9f32..900.0));
    (any::<u32>(), any::<Option<Option<u32>>>(), id(), id(), area, world).prop_map(
        |(step, fine, tab, overlay, area, world)| View {
            world,
            step,
            is_fine: fine.is_some(),
            part: fine.flatten(),
            tab,
            overlay,
            area,
        },
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_grid_comes_back(
        case in cases(20),
        pick in 0..ALGORITHMS.len(),
        title in any::<String>(),
        stops in prop::collection::btree_map(any::<u32>(), "\\PC{0,9}", 0..4),
        view in views(),
    ) {
        let rival = |&algorithm| Rival { algorithm, estimate: (pick > 2).then_some(Estimate::ZERO), space: None };
        let mut scene = Scene {
            algorithm: ALGORITHMS[pick],
            estimate: (pick % 2 == 0).then_some(Estimate::Formula(case.estimate)),
            rivals: ALGORITHMS[..pick % 4].iter().map(rival).collect(),
            rules: case.rules,
            note: title.chars().rev().collect(),
            title,
            ..Scene::between(case.problem().space.grid().clone(), case.start, case.goal)
        };
        let range = Some(pick as u32 % 3).filter(|&range| range > 0);
        let changes = stops.keys().map(|&step| Change { step, node: case.goal, value: (step % 10) as u8 }).collect();
        scene.set_robot(range.map(|range| Robot { range, changes })).unwrap();
        scene.set_landmarks(vec![case.start; pick % 4]).unwrap();
        (scene.formula, scene.priority) = (format!("max(dx, {pick})"), format!("g + {pick} * h"));
        for (step, caption) in stops {
            scene.add_stop(step, &caption).unwrap();
        }
        travel(&scene, &view);
    }

    #[test]
    fn any_graph_comes_back(
        nodes in prop::collection::btree_map("[a-zé東<&][a-z0-9_]{0,3}", (0u32..9000, -1e6f64..1e6), 2..9),
        edges in prop::collection::vec((0usize..9, 0usize..9, 0u64..2_000_000_000, any::<bool>()), 1..20),
        kind in 0usize..6,
    ) {
        let names: Vec<&String> = nodes.keys().collect();
        let edges: Vec<_> = edges.iter().map(|&(from, to, cost, is_one_way)| {
            let cost = [cost as f64 / 1e6, (cost % 50) as f64][kind % 2];
            (names[from % names.len()], names[to % names.len()], cost, if is_one_way { "->" } else { "--" })
        }).collect();
        let mut graph = serde_json::json!({ "edges": edges, "nodes": names });
        for (name, &(h, x)) in nodes.iter().take(if kind < 2 { 0 } else { 9 }) {
            graph["h"][name] = (f64::from(h) / 8.0).into();
            if kind > 3 {
                let y = [x.round(), f64::from(h) / 100.0][kind % 2];
                graph["at"][name] = serde_json::json!([x, y]);
            }
        }
        let text = serde_json::json!({ "wayfront": 1, "graph": graph }).to_string();
        travel(&Scene::read(&text).unwrap().scene, &View::at(2));
    }

    #[test]
    fn any_world_comes_back(
        base in 0..5usize,
        size in [1..40, 1..40, 1..40],
        edits in prop::collection::vec(any::<([u32; 2], bool)>(), 0..4),
        spaces in [0..3usize, 0..3],
        view in views(),
    ) {
        let world = match ["window", "sphere", "asteroids", "building"].get(base) {
            Some(kind) => serde_json::json!({ "kind": kind, "side": 16 + size[0], "seed": size[1] }),
            None => serde_json::json!({ "size": size }),
        };
        let text = serde_json::json!({ "wayfront": 1, "world": world }).to_string();
        let mut scene = Scene::read(&text).unwrap().scene;
        for (corners, is_blocked) in edits {
            let corners = corners.map(|pick| pick % scene.map.node_count() as u32);
            scene = scene.filled(corners, is_blocked).unwrap();
        }
        let [own, other] = spaces.map(|pick| [Lattice::Voxels, Lattice::Octree].get(pick).copied());
        scene.space = own;
        scene.rivals = vec![Rival { algorithm: ALGORITHMS[base], estimate: None, space: other }];
        travel(&scene, &view);
    }

    /// Walls and swamps in the strokes of a hand, which wobbles.
    #[test]
    fn a_hand_drawn_grid_takes_under_400_characters(
        strokes in prop::collection::vec((0i32..40, 0i32..25, 0usize..4, prop::collection::vec(0usize..8, 5..25)), 1..25),
    ) {
        let mut cells = vec![1; 40 * 25];
        for (number, (mut x, mut y, heading, wobbles)) in strokes.into_iter().enumerate() {
            for wobble in wobbles {
                cells[(y * 40 + x) as usize] = if number % 5 == 4 { 5 } else { 0 };
                let turn = [1, 3].get(wobble).unwrap_or(&0);
                let [across, down] = [[1, 0], [0, 1], [-1, 0], [0, -1]][(heading + turn) % 4];
                [x, y] = [(x + across).clamp(0, 39), (y + down).clamp(0, 24)];
            }
        }
        let scene = Scene::between(Grid::new(40, 25, cells, Movement::Four).unwrap(), 41, 958);
        prop_assert!(travel(&scene, &View::at(700)) < 400);
    }

    #[test]
    fn even_walls_at_random_take_under_400_characters(cells in prop::collection::vec(0u8..2, 1000)) {
        let scene = Scene::between(Grid::new(40, 25, cells, Movement::Eight).unwrap(), 41, 958);
        prop_assert!(travel(&scene, &View::at(700)) < 400);
    }
}

#[test]
fn an_example_takes_under_100_characters_at_any_step() {
    for example in EXAMPLES {
        let zoomed = View { area: Some([0.3; 4]), tab: Some("trace".into()), ..View::at(u32::MAX) };
        assert!(travel(&example.scene(), &zoomed) < 100, "{}", example.id);
        for &algorithm in ALGORITHMS {
            let scene = Scene { algorithm, ..example.scene() };
            assert!(travel(&scene, &View::at(u32::MAX)) < 100, "{} {}", example.id, algorithm.id);
        }
    }
}

#[test]
fn a_generated_map_travels_as_its_seed_and_its_edits() {
    for generator in GENERATORS {
        let mut scene = generator.scene(501, 301, 77).unwrap();
        let plain = travel(&scene, &View::at(9));
        let grid = scene.map.grid().unwrap();
        let mut cells = grid.cells().to_vec();
        cells[70_000..70_030].fill(7);
        scene.map = Grid::new(501, 301, cells, grid.movement()).unwrap().into();
        let edited = travel(&scene, &View::at(9));
        assert!(plain < 120 && edited < plain + 15, "{}: {plain}, {edited}", generator.id);
    }
    let roads = r#"{"wayfront": 1, "roads": {"nodes": 900, "seed": 8, "costs": "random"}}"#;
    assert!(travel(&Scene::read(roads).unwrap().scene, &View::at(9)) < 100);
}

#[test]
fn a_link_names_only_files_on_the_web() {
    for url in ["https://example.edu/a b.json?x=1#y", "HTTP://example.edu/", "../maps/week:3.json"]
    {
        let link = Link::read(&Packed::file(url).unwrap().fragment(&View::at(1))).unwrap();
        assert_eq!(link.source, Source::File(url.into()));
    }
    for url in
        ["javascript:go()", " JavaScript:go()", "java\tscript:go()", "data:,1", "file:///a", ""]
    {
        assert!(Packed::file(url).is_err(), "{url}");
    }
}
