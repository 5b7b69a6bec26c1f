//! Exercises, checked by a search that is written out here and shares nothing with the product.

mod common;

use std::collections::BTreeMap;

use common::order;
use serde_json::Value;
use wayfront_practice::{ALGORITHMS, Exercise, STEPS, Shape, Want};
use wayfront_scene::Scene;

struct Paper {
    edges: Vec<(String, String, i64)>,
    h: BTreeMap<String, i64>,
    at: BTreeMap<String, [f64; 2]>,
}

#[derive(Default)]
struct Run {
    order: Vec<String>,
    cost: i64,
    has_tie: bool,
    has_cheaper_way: bool,
    has_reopening: bool,
}

impl Paper {
    /// Reading them as integers fails unless the numbers are whole.
    fn of(scene: &Scene) -> Self {
        let graph = &serde_json::from_str::<Value>(&scene.write()).unwrap()["graph"];
        let mut edges: Vec<(String, String, i64)> =
            serde_json::from_value(graph["edges"].clone()).unwrap();
        edges.extend(edges.clone().into_iter().map(|(from, to, cost)| (to, from, cost)));
        Self {
            edges,
            h: serde_json::from_value(graph["h"].clone()).unwrap(),
            at: serde_json::from_value(graph["at"].clone()).unwrap(),
        }
    }

    fn search(&self, start: &str, [by_g, by_h]: [i64; 2]) -> Run {
        let (mut run, mut g, mut open) =
            (Run::default(), BTreeMap::from([(start, 0)]), vec![start]);
        loop {
            let f = |node: &str| by_g * g[node] + by_h * self.h[node];
            open.sort_by_key(|&node| (f(node), by_h * self.h[node], node));
            run.has_tie |= open.len() > 1 && f(open[0]) == f(open[1]);
            let node = open.remove(0);
            run.order.push(node.to_owned());
            if node == "G" {
                return Run { cost: g["G"], ..run };
            }
            for (_, to, cost) in self.edges.iter().filter(|edge| edge.0 == node) {
                let (to, new) = (to.as_str(), g[node] + cost);
                let (is_known, is_open) = (g.contains_key(to), open.contains(&to));
                if !is_known || new < g[to] && (is_open || by_g > 0) {
                    run.has_cheaper_way |= is_open;
                    run.has_reopening |= is_known && !is_open;
                    g.insert(to, new);
                    open.extend((!is_open).then_some(to));
                }
            }
        }
    }

    fn has_crossing(&self) -> bool {
        let side = |[a, b, c]: [&String; 3]| {
            let [a, b, c] = [a, b, c].map(|name| self.at[name]);
            (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
        };
        let straddles = |a, b, c, d| side([a, b, c]) * side([a, b, d]) < 0.0;
        self.edges.iter().any(|(a, b, _)| {
            self.edges.iter().any(|(c, d, _)| straddles(a, b, c, d) && straddles(c, d, a, b))
        })
    }
}

#[test]
fn every_set_of_properties_holds_on_paper() {
    for choice in 0..1 << Want::ALL.len() {
        let wants: Vec<Want> = Want::ALL
            .iter()
            .enumerate()
            .filter(|(bit, _)| choice >> bit & 1 == 1)
            .map(|(_, want)| want.1)
            .collect();
        let exercise = Exercise { wants: wants.clone(), ..Exercise::default() };
        for seed in 0..6 {
            let scene = exercise.variant(&format!("2600{seed}")).unwrap();
            let paper = Paper::of(&scene);
            let run = paper.search("S", [1, 1]);
            assert_eq!(order(&scene), run.order);
            assert!(run.order.len().abs_diff(7) <= 1 && !paper.has_crossing());
            assert!(paper.h.iter().all(|(node, &h)| h <= paper.search(node, [1, 0]).cost));
            let is_inconsistent =
                paper.edges.iter().any(|(from, to, cost)| paper.h[from] - paper.h[to] > *cost);
            assert_eq!(run.has_tie, wants.contains(&Want::Tie));
            assert_eq!(
                is_inconsistent,
                wants.contains(&Want::Inconsistent) || wants.contains(&Want::Reopening)
            );
            assert!(run.has_cheaper_way || !wants.contains(&Want::CheaperWay));
            assert!(run.has_reopening || !wants.contains(&Want::Reopening));
            assert!(
                paper.search("S", [0, 1]).cost > run.cost || !wants.contains(&Want::GreedyFails)
            );
        }
    }
}

#[test]
fn every_search_has_exercises_of_every_length() {
    for (algorithm, shape) in
        ALGORITHMS.iter().flat_map(|id| [Shape::Graph, Shape::Grid].map(|shape| (id, shape)))
    {
        for steps in STEPS {
            let exercise =
                Exercise { algorithm: algorithm.to_string(), shape, steps, ..Exercise::default() };
            let scene = exercise
                .variant("ada")
                .unwrap_or_else(|cause| panic!("{algorithm} {shape:?}: {cause}"));
            let answer = scene.solve();
            assert!(answer.steps.abs_diff(steps) <= 1 && answer.cost.unwrap().fract() == 0.0);
            assert!(
                shape == Shape::Grid
                    || !algorithm.contains("star")
                    || !Paper::of(&scene).has_crossing()
            );
        }
    }
}

#[test]
fn a_seed_gives_one_map_however_it_is_written_and_other_seeds_give_others() {
    let exercise = Exercise::default();
    assert_eq!(exercise.variant("00123"), exercise.variant(" 123 "));
    assert_eq!(exercise.variant("AB123"), exercise.variant("ab123"));
    assert_ne!(exercise.variant("123"), Exercise { set: 2, ..exercise.clone() }.variant("123"));
    let files: std::collections::HashSet<String> =
        (0..300).map(|seed| exercise.variant(&seed.to_string()).unwrap().write()).collect();
    assert_eq!(files.len(), 300);
}

/// Lines are added to `released.txt`, and never changed.
#[test]
fn a_released_seed_gives_the_same_exercise_for_good() {
    let lines: Vec<&str> = include_str!("released.txt").lines().collect();
    assert!(lines.len() >= 8);
    for line in lines {
        let (recipe, link) = line.split_once(" #").unwrap();
        let scene = serde_json::from_str::<Exercise>(recipe).unwrap().variant("26001").unwrap();
        assert_eq!(
            wayfront_link::Link::read(link).unwrap().source,
            wayfront_link::Source::Scene(scene.into())
        );
    }
}

#[test]
fn what_no_map_can_have_is_refused_with_the_reason() {
    let refusal = |algorithm: &str, shape, want| {
        Exercise {
            algorithm: algorithm.to_owned(),
            shape,
            wants: vec![want],
            ..Exercise::default()
        }
        .variant("1")
        .unwrap_err()
    };
    assert!(refusal("astar", Shape::Grid, Want::Inconsistent).contains("Manhattan"));
    assert!(refusal("bfs", Shape::Graph, Want::CheaperWay).contains("does not compare costs"));
    assert!(refusal("dijkstra", Shape::Graph, Want::Inconsistent).contains("has no h"));
    assert!(refusal("jps", Shape::Grid, Want::Tie).contains("one of astar"));
}
