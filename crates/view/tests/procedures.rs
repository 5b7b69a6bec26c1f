//! What the page is told of the algorithms that have loops of their own.

#[allow(dead_code)]
mod common;

use common::{END, finished, plain, request, told};
use wayfront_scene::{EXAMPLES, Example, Scene, find_algorithm};
use wayfront_search::{ALGORITHMS, Status};
use wayfront_view::{Panel, Report, Request, Session};

fn session(id: &str) -> Session {
    finished(Example::find(id).unwrap().scene())
}

fn report(session: &Session, step: u32) -> Report {
    session.frame(&request(step, None)).report
}

fn gauge(report: &Report, name: &str) -> String {
    plain(&report.gauges.iter().find(|gauge| gauge.0 == name).unwrap().1)
}

fn marks(report: &Report, name: &str) -> Vec<Vec<u32>> {
    let marking = report.markings.iter().find(|marking| marking.name == name).unwrap();
    marking.marks.iter().map(|pins| pins.iter().map(|pin| pin.node).collect()).collect()
}

#[test]
fn the_first_meeting_is_told_not_to_be_the_end() {
    let session = session("first-meeting");
    assert_eq!(
        told(&session, 2, None),
        "From the goal, it expands G, which has the lowest g on that side: 0. | It adds Q to the frontier. \
         The two sides first meet at M, for a path of 7 + 7 = 14. It goes on: the two lowest g add up to only \
         4 + 4 = 8, so another path may cost less than 14. | if both sides have it, keep the best meeting"
    );
    assert!(
        told(&session, END, None).contains("7 + 7 = 14, so no other path can cost less than 13.")
    );
    let names: Vec<String> =
        report(&session, 2).open_list.into_iter().map(|row| row.name).collect();
    assert_eq!(names, ["P", "Q\u{a0}←", "M", "M\u{a0}←"]);
}

#[test]
fn deepening_shows_its_bound_its_branch_and_its_repeats() {
    let session = session("deepening");
    let order: String = (1..=11)
        .map(|step| session.scene().map.name(report(&session, step).current.unwrap()))
        .collect();
    assert_eq!(order, "SSABSACDBEF");
    let eighth = report(&session, 8);
    assert_eq!(["Bound", "Round", "Repeats"].map(|name| gauge(&eighth, name)), ["2", "3", "3"]);
    let branch = marks(&eighth, "Branch")[0]
        .iter()
        .map(|&node| session.scene().map.name(node))
        .collect::<String>();
    assert_eq!(branch, "SAD");
}

#[test]
fn theta_draws_each_line_of_sight_that_it_counts() {
    let scene = Example::find("lazy-sight").unwrap().scene();
    let counts = scene.searches().into_iter().map(|search| {
        let session = finished(scene.with(search));
        let drawn = (0..=session.recording().steps()).map(|step| {
            let report = report(&session, step);
            marks(&report, "In sight").len() + marks(&report, "Blocked").len()
        });
        let drawn: usize = drawn.sum();
        assert_eq!(gauge(&report(&session, END), "Sight checks"), drawn.to_string());
        drawn
    });
    let counts: Vec<usize> = counts.collect();
    assert!(counts[0] > 3 * counts[1], "{counts:?}");
}

#[test]
fn a_repair_is_small_beside_planning_afresh() {
    let session = session("repair");
    let afresh =
        finished(Scene { algorithm: find_algorithm("astar").unwrap(), ..session.scene().clone() });
    let [afresh, repaired] = [&afresh, &session].map(|session| report(session, 3));
    assert!(report(&session, 1).changed.is_empty() && report(&session, 2).changed == [(59, 0)]);
    assert!(plain(&repaired.detail).starts_with("It finds (3, 4) blocked. D* Lite repairs"));
    assert!(repaired.parts < afresh.parts / 2, "{} of {}", repaired.parts, afresh.parts);
    assert_eq!(report(&session, 0).current, None);
}

#[test]
fn a_search_that_does_not_apply_says_why() {
    let session = finished(Scene {
        algorithm: find_algorithm("jps").unwrap(),
        ..Example::find("mud").unwrap().scene()
    });
    let report = report(&session, END);
    let reason = "Jump point search needs cells of equal cost, and this grid has weights.";
    assert_eq!(
        (report.has_given_up, report.recorded, report.notice.text.as_str()),
        (true, 0, reason)
    );
    assert_eq!(
        report.misfits.iter().map(|misfit| misfit.0).collect::<Vec<_>>(),
        ["jps", "theta", "lazy-theta", "dag", "floyd-warshall", "dfs-forest"]
    );
}

#[test]
fn every_algorithm_has_whole_words_on_every_small_example() {
    let small = EXAMPLES.iter().map(Example::scene).filter(|scene| scene.map.node_count() < 200);
    for base in small {
        for &algorithm in
            ALGORITHMS.iter().filter(|each| each.keeps_closed || base.map.node_count() < 50)
        {
            let scene = Scene { algorithm, ..base.clone() };
            if scene.map.puzzle().is_some()
                && scene.search().run(5000, &mut ()) == Status::Searching
            {
                continue;
            }
            let session = finished(scene);
            let moments = (0..12)
                .chain([END])
                .flat_map(|step| [None, Some(0), Some(2)].map(|part| (step, part)));
            for (step, part) in moments {
                let asked = Request {
                    panel: Panel::Trace,
                    pointed: Some(base.start),
                    ..request(step, part)
                };
                let report = session.frame(&asked).report;
                let words = format!("{} {}", report.headline, report.detail);
                let context =
                    format!("{} on {} at {step} {part:?}: {words}", algorithm.id, base.title);
                assert!(
                    plain(&report.headline).ends_with('.') && !words.contains(['{', '}']),
                    "{context}"
                );
                assert!(
                    session.is_refused() || report.pseudocode.iter().any(|line| line.is_current),
                    "{context}"
                );
            }
        }
    }
}

#[test]
fn a_meeting_node_shows_both_sides() {
    let sketch = report(&session("first-meeting"), 3).sketch.unwrap();
    let shown: Vec<_> = sketch
        .nodes
        .iter()
        .map(|node| (node.row.name.as_str(), node.is_backward, node.caption.as_str()))
        .collect();
    assert_eq!(
        shown,
        [
            ("G", true, ""),
            ("M", false, "7 → ← 7"),
            ("P", false, ""),
            ("Q", false, "9 → ← 4"),
            ("S", false, "")
        ]
    );
}

#[test]
fn the_open_list_of_delta_stepping_is_in_buckets() {
    let rows = session("buckets").open_rows(6, 100);
    let firsts: Vec<_> =
        rows.iter().filter(|row| !row.group.is_empty()).map(|row| [&row.g, &row.group]).collect();
    assert_eq!(firsts, [["4", "4–6"], ["6", "6–8"], ["8", "8–10"]]);
}

#[test]
fn a_robot_waits_for_a_door_that_will_open() {
    let file = r#"{ "wayfront": 1, "grid": { "rows": [".@."] }, "start": [0, 0], "goal": [2, 0],
        "algorithm": "dstar-lite", "robot": { "changes": [{ "step": 9, "at": [1, 0], "to": "." }] } }"#;
    let session = finished(Scene::read(file).unwrap().scene);
    assert!(told(&session, 5, None).contains("waits while the map is changing"));
    assert_eq!((report(&session, END).state.status, session.recording().steps()), ("found", 12));
}
