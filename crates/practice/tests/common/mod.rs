#![allow(dead_code)]

pub mod by_hand;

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

/// The rows of a CSV, without its header.
pub fn rows(table: &str) -> Vec<Vec<String>> {
    let records = csv::Reader::from_reader(table.as_bytes()).into_records();
    records.map(|record| record.unwrap().iter().map(str::to_owned).collect()).collect()
}

pub fn column(table: &str, at: usize) -> Vec<String> {
    rows(table).into_iter().map(|mut row| row.remove(at)).collect()
}

/// The bytes of a file in `course-sites`.
pub fn export(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/course-sites/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn export_text(name: &str) -> String {
    encoding_rs::UTF_8.decode(&export(name)).0.into_owned()
}

pub fn order(scene: &Scene) -> Vec<String> {
    scene.solution(true, &|_| ()).order.unwrap().iter().map(ToString::to_string).collect()
}
