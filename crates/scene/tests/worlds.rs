//! Worlds against brute force: plain arrays, floating point, and every blocked voxel tried in turn.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use wayfront_scene::{EXAMPLES, NodeRef, Rival, Scene, find_algorithm};
use wayfront_search::world::{Lattice, Octree, voxels_of};
use wayfront_search::{ALGORITHMS, Guarantee, Space};

type Point = [i64; 3];

#[derive(Clone, Debug)]
struct Sample {
    size: Point,
    blocked: HashSet<Point>,
    ends: [Point; 2],
}

fn all(size: Point) -> impl Iterator<Item = Point> {
    voxels_of([[0; 3], size.map(|side| side as u32 - 1)]).map(|voxel| voxel.map(i64::from))
}

/// Boxes and loose voxels, so that there are both large leaves and narrow gaps.
fn samples(longest: i64) -> impl Strategy<Value = Sample> {
    [1..=longest, 1..=longest, 1..=longest].prop_flat_map(|size| {
        let point = move || size.map(|side| 0..side);
        let loose = prop_oneof![0..3usize, 0..size.iter().product::<i64>().min(500) as usize];
        let loose = loose.prop_flat_map(move |count| prop::collection::vec(point(), count));
        (prop::collection::vec([point(), point()], 0..3), loose, [point(), point()]).prop_map(
            move |(boxes, loose, ends)| {
                let is_in = |at: &Point, [a, b]: &[Point; 2]| {
                    (0..3).all(|k| (a[k].min(b[k])..=a[k].max(b[k])).contains(&at[k]))
                };
                let solid = all(size).filter(|at| boxes.iter().any(|each| is_in(at, each)));
                Sample {
                    size,
                    blocked: solid.chain(loose).filter(|at| !ends.contains(at)).collect(),
                    ends,
                }
            },
        )
    })
}

fn distance(from: Point, to: Point) -> f64 {
    ((0..3).map(|axis| (from[axis] - to[axis]).pow(2)).sum::<i64>() as f64).sqrt()
}

/// Whether a segment meets a closed cube: whether the times within its three slabs overlap.
fn touches(from: Point, to: Point, cube: Point) -> bool {
    let (mut enter, mut leave) = (0f64, 1f64);
    for axis in 0..3 {
        // Quotients of small whole numbers are equal in floating point if and only if they are on paper.
        let times = [-1, 1].map(|face| {
            (2 * (cube[axis] - from[axis]) + face) as f64 / (2 * (to[axis] - from[axis])) as f64
        });
        (enter, leave) = (enter.max(times[0].min(times[1])), leave.min(times[0].max(times[1])));
    }
    enter <= leave
}

/// Returns the path's length.
fn assert_clear(path: &[NodeRef], blocked: &HashSet<Point>) -> f64 {
    let point = |spot: &NodeRef| {
        if let NodeRef::Voxel(at) = spot { at.map(i64::from) } else { panic!("{spot}") }
    };
    let legs = path.windows(2).map(|leg| [point(&leg[0]), point(&leg[1])]);
    let length = |[from, to]: [Point; 2]| {
        assert!(!blocked.iter().any(|&cube| touches(from, to, cube)), "{from:?} to {to:?}");
        distance(from, to)
    };
    legs.map(length).sum()
}

impl Sample {
    fn scene(&self) -> Scene {
        let file = json!({"wayfront": 1, "world": {"size": self.size, "blocks": self.blocked}, "start": self.ends[0], "goal": self.ends[1]});
        Scene::read(&file.to_string()).unwrap().scene
    }

    /// Relaxes every move until nothing changes.
    fn cheapest(&self) -> Option<f64> {
        let mut costs = std::collections::HashMap::from([(self.ends[0], 0.0)]);
        let mut waiting = std::collections::VecDeque::from([self.ends[0]]);
        let is_free = |at: Point| {
            (0..3).all(|k| (0..self.size[k]).contains(&at[k])) && !self.blocked.contains(&at)
        };
        while let Some(from) = waiting.pop_front() {
            for shift in all([3; 3]) {
                let moved = |by: Point| [0, 1, 2].map(|k| from[k] + by[k] * (shift[k] - 1));
                let (to, cost) = (moved([1; 3]), costs[&from] + distance(shift, [1; 3]));
                if costs.get(&to).is_none_or(|&known| cost < known - 1e-9)
                    && all([2; 3]).map(moved).all(is_free)
                {
                    costs.insert(to, cost);
                    waiting.push_back(to);
                }
            }
        }
        costs.get(&self.ends[1]).copied()
    }
}

fn with(scene: &Scene, id: &str, space: Lattice) -> Scene {
    scene.with(Rival { algorithm: find_algorithm(id).unwrap(), estimate: None, space: Some(space) })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), cases: 200, ..Default::default() })]

    #[test]
    fn every_search_finds_a_clear_path_if_there_is_one_in_both_spaces(sample in samples(11)) {
        let (scene, best) = (sample.scene(), sample.cheapest());
        // Deepening takes exponentially long, jump points need a grid, and the other two may miss a path.
        for algorithm in ALGORITHMS.iter().filter(|each| each.keeps_closed && each.tabular().is_none() && !["jps", "depth-limited", "beam"].contains(&each.id)) {
            for space in [Lattice::Voxels, Lattice::Octree] {
                let asked = with(&scene, algorithm.id, space);
                let answer = asked.solve();
                prop_assert_eq!(answer.cost.is_some(), best.is_some(), "{:?} {:?}", algorithm, space);
                let Some(cost) = answer.cost else { prop_assert_eq!(answer.steps, 0); continue };
                prop_assert!((assert_clear(&answer.path, &sample.blocked) - cost).abs() < 1e-5);
                if algorithm.guarantee == Guarantee::Cheapest {
                    let truth = if asked.lattice() == Some(Lattice::Voxels) { best } else { with(&scene, "dijkstra", space).solve().cost };
                    prop_assert!((cost - truth.unwrap()).abs() < 1e-5, "{:?} {:?}", algorithm, space);
                }
            }
        }
    }

    #[test]
    fn sight_is_exact(sample in samples(40), picks in prop::collection::vec(any::<[u32; 2]>(), 60)) {
        let scene = sample.scene();
        let world = scene.map.world().unwrap();
        let point = |node| world.voxel(node).map(i64::from);
        for [from, to] in picks.into_iter().map(|pair| pair.map(|pick| pick % world.volume() as u32)) {
            match world.obstacle(from, to).map(point) {
                Some(cube) => prop_assert!(sample.blocked.contains(&cube) && touches(point(from), point(to), cube)),
                None => prop_assert!(!sample.blocked.iter().any(|&cube| touches(point(from), point(to), cube))),
            }
        }
    }

    #[test]
    fn leaves_tile_the_world_in_balance_and_every_edge_runs_both_ways(sample in samples(19)) {
        let scene = with(&sample.scene(), "astar", Lattice::Octree);
        let goal = sample.ends[1].map(|at| at as u32);
        let leaves: Vec<_> = scene.map.world().unwrap().octree().focused(goal).leaves(|_| true).collect();
        prop_assert!(leaves.iter().any(|&leaf| Octree::corners(leaf).any(|corner| corner == goal)));
        let sides = |[low, high]: [[u32; 3]; 2]| [0, 1, 2].map(|axis| i64::from(high[axis] - low[axis]).max(1));
        let whole: i64 = sample.size.map(|side| (side - 1).max(1)).iter().product();
        prop_assert_eq!(leaves.iter().map(|&leaf| sides(leaf).iter().product::<i64>()).sum::<i64>(), whole);
        // A leaf at the world's far sides is cut short, so it may be larger than it looks.
        for &small in leaves.iter().filter(|leaf| (0..3).any(|k| i64::from(leaf[1][k]) < sample.size[k] - 1)) {
            let beside = leaves.iter().filter(|other| (0..3).all(|k| other[0][k] <= small[1][k] && small[0][k] <= other[1][k]));
            let longest = |leaf| sides(leaf).into_iter().max().unwrap();
            prop_assert!(beside.map(|&leaf| longest(leaf)).all(|side| side <= 2 * longest(small)));
        }
        let (space, mut moves) = (scene.problem().space, Vec::new());
        (0..space.node_count() as u32).for_each(|from| space.successors(from, |to, cost| moves.push((from, to, cost))));
        prop_assert!(moves.is_sorted_by(|a, b| (a.0, a.1) < (b.0, b.1)));
        prop_assert!(moves.iter().all(|&(from, to, cost)| moves.binary_search(&(to, from, cost)).is_ok()));
    }

    #[test]
    fn an_edited_world_is_saved_whole(pick in 0..4usize, corners in any::<[[u32; 2]; 2]>(), sample in samples(20)) {
        let kind = ["window", "sphere", "asteroids", "building"][pick];
        let file = json!({"wayfront": 1, "world": {"kind": kind, "side": 17 + corners[0][0] % 30}});
        for mut scene in [Scene::read(&file.to_string()).unwrap().scene, sample.scene()] {
            for (pair, is_blocked) in corners.into_iter().zip([true, false]) {
                scene = scene.filled(pair.map(|pick| pick % scene.map.node_count() as u32), is_blocked).unwrap();
            }
            prop_assert_eq!(Scene::read(&scene.write()).unwrap().scene, scene);
        }
    }
}

#[test]
fn a_move_costs_what_its_straight_line_does() {
    let scene = Sample { size: [3; 3], blocked: HashSet::new(), ends: [[0; 3]; 2] }.scene();
    let mut count = 0;
    scene.problem().space.successors(13, |to, cost| {
        assert_eq!(cost, scene.map.world().unwrap().span(13, to));
        count += 1;
    });
    assert_eq!(count, 26);
}

#[test]
fn the_built_in_worlds_have_clear_paths() {
    for scene in EXAMPLES.iter().filter(|example| example.is_world()).map(|example| example.scene())
    {
        let blocked =
            scene.map.world().unwrap().blocked().iter().map(|voxel| voxel.map(i64::from)).collect();
        for search in scene.searches() {
            assert!(
                assert_clear(&scene.with(search).solve().path, &blocked) > 20.0,
                "{}",
                scene.title
            );
        }
    }
}

/// A flood, or one array over all its voxels, would not end in any test's time.
#[test]
fn a_sealed_end_among_a_billion_voxels_is_told_at_once() {
    for ends in [[[0, 0, 0], [500, 500, 500]], [[500, 500, 500], [0, 0, 0]]] {
        let world = json!({"size": [1000, 1000, 1000], "blocks": [[490, 490, 490, 510, 510, 510]], "gaps": [[491, 491, 491, 509, 509, 509]]});
        let file = json!({"wayfront": 1, "world": world, "start": ends[0], "goal": ends[1], "algorithm": "dijkstra"});
        let solution = Scene::read(&file.to_string()).unwrap().scene.solution(false, &|_| ());
        assert_eq!((solution.status, solution.steps), ("no-path", 0));
        assert!(solution.warnings[0].contains("seal"));
    }
}

#[test]
fn a_bad_world_is_refused_with_its_line_and_its_cause() {
    for (world, rest, cause) in [
        ("\"size\": [2049, 1, 1]", "", "sides are from 1 to 2048"),
        ("\"size\": [2000, 2000, 2000]", "", "1,073,741,824"),
        ("\"size\": [4, 4, 4], \"blocks\": [[1, 4, 1]]", "", "(1, 4, 1) is outside the world"),
        ("\"size\": [4, 4, 4], \"blocks\": [[1, 1]]", "", "two opposite corners"),
        (
            "\"size\": [999, 999, 999], \"blocks\": [[0, 0, 0, 998, 998, 998]]",
            "",
            "8,000,000 blocked",
        ),
        ("\"kind\": \"cave\"", "", "choose from window"),
        ("\"kind\": \"sphere\", \"side\": 9999", "", "from 17 to 257"),
        ("\"size\": [4, 4, 4]", ", \"goal\": [1, 1]", "three whole numbers"),
        ("\"size\": [4, 4, 4]", ", \"space\": \"mesh\"", "voxels, octree"),
    ] {
        let error = Scene::read(&format!("{{\"wayfront\": 1,\n\"world\": {{{world}}}{rest}}}"))
            .unwrap_err();
        assert!(error.line == 2 && error.cause.contains(cause), "{error}");
    }
}
