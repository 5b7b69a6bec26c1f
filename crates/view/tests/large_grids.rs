//! On a very large grid, a search is recorded only as the user goes on.

use wayfront_scene::Scene;
use wayfront_search::Algorithm;
use wayfront_search::grid::{Grid, Movement};
use wayfront_view::{Panel, Request, Session};

const PANEL: Panel = Panel::Compare { is_timed: true };

/// A search from corner to corner of an empty square.
fn session(side: u32, algorithm: &str) -> Session {
    let grid = Grid::new(side, side, vec![1; (side * side) as usize], Movement::Eight).unwrap();
    let mut scene = Scene::between(grid, 0, side * side - 1);
    scene.algorithm = Algorithm::find(algorithm).unwrap();
    Session::new(scene)
}

/// How many steps are recorded once the session has no more to do for `step`.
fn recorded_for(session: &mut Session, step: u32) -> u32 {
    session.want(step);
    while session.is_working() {
        session.advance(4096);
    }
    session.recording().steps()
}

#[test]
fn recording_keeps_a_little_ahead_of_the_wanted_step() {
    let mut session = session(1100, "dijkstra");
    let steps = [0, 100_000, 120_000, 0, 500_000, u32::MAX];
    assert_eq!(
        steps.map(|step| recorded_for(&mut session, step)),
        [1 << 17, 1 << 17, 1 << 18, 1 << 18, 1 << 20, 1100 * 1100]
    );
    assert!(session.recording().path().is_some());
}

#[test]
fn a_smaller_grid_is_recorded_whole() {
    assert_eq!(recorded_for(&mut session(1024, "dijkstra"), 0), 1024 * 1024);
}

#[test]
fn a_search_with_large_steps_pauses_too() {
    let mut session = session(1100, "delta-stepping");
    let first = recorded_for(&mut session, 0);
    let closed = session.recording().at_part(first, None).closed_count();
    assert!(first > 0 && closed < 200_000, "{closed} cells in {first} steps");
    assert!(recorded_for(&mut session, first) > first);
}

#[test]
fn no_second_search_runs_before_the_end_is_wanted() {
    let comparison = |algorithm, step| {
        let mut session = session(1100, algorithm);
        session.prepare(PANEL);
        assert_eq!(recorded_for(&mut session, step), 1100);
        session.frame(&Request { panel: PANEL, ..Request::default() }).report.comparison
    };
    // Greedy search needs another search to know the cheapest path, and any search needs one to be timed.
    assert!(comparison("greedy", 0).is_none());
    assert_eq!(comparison("greedy", 1100).unwrap().is_best, Some(true));
    let [early, late] = [0, 1100].map(|step| comparison("astar", step).unwrap());
    assert!(early.has_time && !early.cells[1].ends_with('s') && late.cells[1].ends_with('s'));
}
