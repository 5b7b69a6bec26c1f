//! Seeking in a procedure gives what stepping it that far gives, in any order of seeking.

#[path = "../../search/tests/common/mod.rs"]
mod common;

use common::{Case, cases, feasible, seeded};
use proptest::prelude::*;
use wayfront_replay::{Moment, Recording};
use wayfront_search::grid::{Estimate, Movement};
use wayfront_search::{Algorithm, Search, Status};

fn check(algorithm: &'static Algorithm, case: &Case, seeks: &[u32]) {
    let mut recording = Recording::new(algorithm, case.problem(), case.rules);
    let mut live = Search::new(algorithm, case.problem(), case.rules);
    let totals =
        |live: &Search<_>| (live.status(), live.current(), live.open_count(), live.closed_count());
    let mut seen = vec![totals(&live)];
    while live.status() == Status::Searching {
        live.step(&mut ());
        seen.push(totals(&live));
    }
    while !recording.is_complete() {
        recording.run(1000);
    }
    assert_eq!((recording.steps(), recording.path()), (live.steps(), live.path().as_ref()));
    for step in seeks.iter().map(|seek| seek % (live.steps() + 1)).chain([live.steps(), 0]) {
        let past = recording.at(Moment::after(step));
        let shown = (past.status(), past.current(), past.open_count(), past.closed_count());
        assert_eq!(shown, seen[step as usize], "{} at step {step}", algorithm.id);
        assert_eq!(recording.at_part(step, Some(past.parts())).open_list(50), past.open_list(50));
        for part in 0..past.parts() {
            assert_eq!(recording.at_part(step, Some(part)).status(), Status::Searching);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn seeking_to_k_equals_k_steps(case in cases(9), seeks in any::<[u32; 8]>()) {
        let case = Case { estimate: Estimate::Euclidean, ..case };
        for algorithm in feasible(case.cells.len()) {
            check(algorithm, &case, &seeks);
            check(algorithm, &case.clone().level(), &seeks);
        }
    }
}

#[test]
fn a_long_search_is_reached_from_its_copies() {
    let (width, height, rules) = (600, 400, Default::default());
    let (movement, estimate, cells) = (Movement::Eight, Estimate::Zero, vec![1; 240_000]);
    let case = Case { width, height, cells, movement, estimate, start: 0, goal: 239_999, rules };
    let seeks = [150_000, 4096, 4097, 4095, 90_001, 90_000, 131_072, 1];
    for id in ["bi-dijkstra", "delta-stepping", "dstar-lite"] {
        check(Algorithm::find(id).unwrap(), &case, &seeks);
    }
}

#[test]
fn a_hopeless_run_ends_at_the_limit() {
    let mut cells = vec![1; 64];
    (cells[62], cells[55], cells[54]) = (0, 0, 0);
    let (movement, estimate, rules) = (Movement::Eight, Estimate::Octile, Default::default());
    let case = Case { width: 8, height: 8, cells, movement, estimate, start: 0, goal: 63, rules };
    for id in ["iddfs", "idastar"] {
        let mut recording = Recording::new(Algorithm::find(id).unwrap(), case.problem(), rules);
        recording.run(u32::MAX);
        assert_eq!((recording.status(), recording.steps()), (Status::GaveUp, 1_000_000));
        assert!(recording.search().give_up_reason().unwrap().contains("a million steps"));
        assert_eq!(recording.at(Moment::after(999_999)).status(), Status::Searching);
    }
}
