#![allow(dead_code)]

use proptest::test_runner::{Config, RngSeed};
use wayfront_practice::Checker;
use wayfront_scene::{Example, Scene, find_algorithm};
use wayfront_view::Session;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub fn example(id: &str, algorithm: &str) -> Scene {
    Scene { algorithm: find_algorithm(algorithm).unwrap(), ..Example::find(id).unwrap().scene() }
}

pub fn typed(graph: &str, algorithm: &str) -> Scene {
    Scene {
        algorithm: find_algorithm(algorithm).unwrap(),
        ..wayfront_formats::open(graph).unwrap().scene
    }
}

pub fn recorded(scene: &Scene) -> Session {
    let mut session = Session::new(scene.clone());
    while session.is_working() {
        session.advance(u32::MAX);
    }
    session
}

pub fn plain(sentence: impl ToString) -> String {
    sentence.to_string().replace('\u{a0}', " ")
}

/// The first wrong step, the id of its kind, and its sentence.
pub fn fault(scene: &Scene, answer: &str) -> Option<(u32, &'static str, String)> {
    let checked = Checker::new(scene).unwrap().check(answer);
    Some((checked.step?, checked.kind.unwrap().names()[0], plain(checked.mistake.unwrap())))
}

pub fn order(scene: &Scene) -> Vec<String> {
    scene.solution(true, &|_| ()).order.unwrap().iter().map(ToString::to_string).collect()
}
