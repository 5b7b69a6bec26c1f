//! Paths at any angle, against the shortest that geometry allows.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use wayfront_scene::{Scene, find_algorithm};
use wayfront_search::world::Voxel;

static WINDOW: LazyLock<Scene> = LazyLock::new(|| generated("window"));
static SPHERE: LazyLock<Scene> = LazyLock::new(|| generated("sphere"));
const CENTRE: Voxel = [64; 3];
const RADIUS: f64 = 40.0;

fn generated(kind: &str) -> Scene {
    let file = json!({"wayfront": 1, "world": {"kind": kind, "side": 129}});
    Scene::read(&file.to_string()).unwrap().scene
}

fn distance(from: Voxel, to: Voxel) -> f64 {
    (0..3).map(|axis| f64::from(from[axis].abs_diff(to[axis]).pow(2))).sum::<f64>().sqrt()
}

/// The path bends twice on the window's edge at y = 79.5. Unfolded, it is a straight line.
fn through_window(ends: [Voxel; 2]) -> f64 {
    let [[x, y, z], [to_x, to_y, to_z]] = ends.map(|end| end.map(f64::from));
    ((63.5 - x).hypot(79.5 - y) + 1.0 + (to_x - 64.5).hypot(79.5 - to_y)).hypot(to_z - z)
}

/// Two tangents and the arc between them, if the sphere is in the way.
fn round_sphere(ends @ [start, goal]: [Voxel; 2]) -> Option<f64> {
    let [one, other] = ends.map(|end| distance(end, CENTRE));
    let cosine = (one * one + other * other - distance(start, goal).powi(2)) / (2.0 * one * other);
    let arc = cosine.acos() - (RADIUS / one).acos() - (RADIUS / other).acos();
    let tangents = [one, other].map(|far| (far * far - RADIUS * RADIUS).sqrt());
    (one.min(other) > RADIUS + 1.0 && arc > 0.0).then(|| tangents[0] + tangents[1] + RADIUS * arc)
}

fn assert_within_four_per_cent(scene: &Scene, ends: [Voxel; 2], exact: f64) {
    let [start, goal] = ends.map(|end| scene.map.world().unwrap().node(end));
    for id in ["theta", "lazy-theta"] {
        let asked = Scene { start, goal, algorithm: find_algorithm(id).unwrap(), ..scene.clone() };
        let ratio = asked.solve().cost.unwrap() / exact;
        assert!((0.999..1.04).contains(&ratio), "{id} between {ends:?}: {ratio}");
    }
}

#[test]
fn a_goal_far_from_every_obstacle_is_reached_without_a_detour() {
    let ends = [[8, 20, 68], [120, 60, 92]];
    assert_within_four_per_cent(&WINDOW, ends, through_window(ends));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), cases: 40, ..Default::default() })]

    #[test]
    fn through_a_window(start in [0..=40u32, 0..=70, 68..=92], goal in [88..=128u32, 0..=70, 68..=92]) {
        assert_within_four_per_cent(&WINDOW, [start, goal], through_window([start, goal]));
    }

    #[test]
    fn round_a_sphere(ends in prop::array::uniform2(prop::array::uniform3(0..=128u32))) {
        let exact = round_sphere(ends);
        prop_assume!(exact.is_some());
        assert_within_four_per_cent(&SPHERE, ends, exact.unwrap());
    }
}
