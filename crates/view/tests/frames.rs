//! What a session says and draws, on scenes small enough to work out on paper.

// The earlier `Settings` is built on `SceneSettings`, so this tests both.
#![allow(deprecated)]

mod common;

use common::{END, finish, finished, plain, request, told};
use serde_json::json;
use wayfront_scene::{Example, Generator, NodeRef, Scene};
use wayfront_view::{Contender, Frame, Picture, Request, Session, Settings, Window};

/// From the top left to the top right.
fn session(rows: &[&str], moves: u8, more: serde_json::Value) -> Session {
    let mut scene = json!({ "wayfront": 1, "grid": { "rows": rows, "moves": moves }, "start": [0, 0], "goal": [rows[0].len() - 1, 0] });
    scene.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    finished(Scene::read(&scene.to_string()).unwrap().scene)
}

#[test]
fn a_step_is_told_with_its_own_numbers() {
    let astar = session(&[".5.", "..."], 4, json!({}));
    assert!(
        told(&astar, 0, None)
            .starts_with("Only the start (0, 0) is on the frontier, with f = 0 + 2 = 2.")
    );
    assert_eq!(
        told(&astar, 1, None),
        "A* expands (0, 0). It has the lowest f on the frontier: 0 + 2 = 2. | This adds (1, 0) and (0, 1) to the frontier. | if it is new, set its g and add it"
    );
    assert_eq!(
        told(&astar, END, None),
        "A* expands (2, 0). It has the lowest f on the frontier: 4 + 0 = 4. | It is the goal. The path has 4 moves and costs 4. | if it is the goal, stop"
    );
    let weighted = session(
        &[".5.", "..."],
        4,
        json!({ "algorithm": "weighted-astar", "rules": { "weight": 1.5 } }),
    );
    assert!(told(&weighted, 2, None).contains("frontier: 1 + 1.5 × 3 = 5.5."));
}

#[test]
fn a_step_can_be_told_neighbour_by_neighbour() {
    let astar = session(&[".5.", "..."], 4, json!({}));
    assert!(told(&astar, 3, Some(0)).ends_with(
        "Next, the search looks at each neighbour in turn. | remove the cell with the lowest f = g + h"
    ));
    assert_eq!(
        told(&astar, 3, Some(1)),
        "(1, 0) keeps its g of 5. This path costs 7, which is no less. | The path costs the g of (1, 1) plus the move: 2 + 5 = 7. | otherwise skip it"
    );
    assert!(
        told(&astar, 3, Some(3))
            .starts_with("(2, 1) is new, so it joins the frontier with f = 3 + 1 = 4.")
    );
    let open = [0, 2, 3, 99].map(|part| astar.frame(&request(3, Some(part))).report.state.open);
    assert_eq!(open, [1, 1, 2, 2]);
}

#[test]
fn a_cheaper_way_is_told_in_the_step_and_in_the_story() {
    // The diagonal onto the 9 costs 12.73, and the way round 1 + 9.
    let dijkstra = session(
        &[".@.", ".9@"],
        8,
        json!({ "algorithm": "dijkstra", "grid": { "rows": [".@.", ".9@"], "corners": "cut" } }),
    );
    assert!(told(&dijkstra, 2, None).contains("This lowers the g of (1, 1) from 12.73 to 10."));
    let story = |step| {
        dijkstra.frame(&Request { pointed: Some(4), ..request(step, None) }).report.story.unwrap()
    };
    let events = [
        "Step 1: added from (0, 0), g = 12.73",
        "Step 2: improved from (0, 1), g = 10",
        "Step 3: expanded",
    ];
    assert_eq!(story(END).events.iter().map(plain).collect::<Vec<_>>(), events);
    assert_eq!(
        (plain(&story(1).title).as_str(), story(1).events.len()),
        ("(1, 1) is on the frontier", 1)
    );
}

#[test]
fn a_tie_is_explained_by_the_rule_in_force() {
    for (ties, reason) in [
        ("low-h", "The tie with (0, 1) went to the higher row."),
        ("name", "The tie with (0, 1) went to the higher row."),
        ("oldest", "The tie with (0, 1) went to the older entry."),
        ("newest", "The tie with (1, 0) went to the newer entry."),
    ] {
        let astar = session(&["..", ".."], 4, json!({ "goal": [1, 1], "rules": { "ties": ties } }));
        assert!(told(&astar, 2, None).contains(reason), "{}", told(&astar, 2, None));
    }
}

#[test]
fn odd_questions_get_plain_answers() {
    assert!(told(&session(&[".@."], 4, json!({})), END, None).ends_with("It has no neighbours. The frontier is now empty, so no path leads to the goal. | there is no path"));
    assert!(
        told(&session(&["..@"], 4, json!({})), END, None)
            .starts_with("The goal is on a wall, so there is no path.")
    );
    assert!(
        told(&session(&["."], 4, json!({})), END, None)
            .contains("The start is the goal. The path has 0 moves and costs 0.")
    );
    let early = session(&["..."], 4, json!({ "rules": { "goal_test": "generate" } }));
    assert!(told(&early, END, None).contains(
        "This adds (2, 0) to the frontier. The goal has been generated, so the search stops."
    ));
}

#[test]
fn a_dearer_path_is_shown_beside_the_best() {
    let bfs = finished(Example::find("mud").unwrap().scene());
    let Frame { report, picture: Picture { best, route, .. } } = bfs.frame(&request(END, None));
    let notice = report.notice;
    assert_eq!(notice.text, "BFS ignores weights, so it may miss the cheapest path.");
    assert_eq!(notice.outcome, "This path costs 32, which is 78% more than the cheapest, 18.");
    assert_eq!(route, [-1, -1, 1, 4, 11, 4]);
    assert!(best.starts_with(&[-1, -1, 1, 4]) && best.ends_with(&[11, 4]) && best != route);
    assert_eq!(bfs.frame(&request(5, None)).report.notice.outcome, "");
}

#[test]
fn after_edits_every_frame_equals_that_of_a_fresh_session() {
    let mut edited = finished(Example::find("mud").unwrap().scene());
    edited.paint(&[54, 55, 6], &[0, 7, 0]).unwrap();
    let settings = Settings {
        searches: vec![Contender {
            algorithm: "greedy".into(),
            estimate: None,
            space: None,
            run: None,
        }],
        diagonals: true,
        ..Settings::of(edited.scene())
    };
    edited.configure(settings.clone()).unwrap();
    assert!(
        edited.configure(Settings { goal: 9999, diagonals: false, ..settings.clone() }).is_err()
    );
    assert!(edited.paint(&[0, 9999], &[0, 0]).is_err());
    finish(&mut edited);

    assert_eq!(
        (Settings::of(edited.scene()), edited.scene().map.grid().unwrap().cells()[0]),
        (settings, 1)
    );
    let fresh = finished(Scene::read(&edited.scene().write()).unwrap().scene);
    for step in 0..=fresh.recording().steps() + 1 {
        assert_eq!(edited.frame(&request(step, None)), fresh.frame(&request(step, None)));
    }
}

#[test]
fn a_window_that_is_played_shows_what_a_fresh_one_does() {
    let raw = Example::find("raw-distance").unwrap().scene();
    for scene in [Example::find("mud").unwrap().scene(), raw.with(raw.rivals[0])] {
        let played = finished(scene.clone());
        let at = |step| Request {
            window: Window { zoom: 0.001, ..request(step, None).window },
            numbers: false,
            ..request(step, None)
        };
        for step in 0..=played.recording().steps() {
            assert_eq!(
                played.frame(&at(step)).picture,
                finished(scene.clone()).frame(&at(step)).picture
            );
        }
        assert_eq!(played.frame(&at(END)).report.reopenings > 0, scene.map.grid().is_none());
    }
}

#[test]
fn a_coarse_window_keeps_the_whole_front_and_follows_the_path() {
    let session = finished(Generator::find("rooms").unwrap().scene(200, 120, 1).unwrap());
    let window = Window { corner: [10, 5], columns: 20, rows: 99, stride: 5, zoom: 1.0 };
    let exact = session.frame(&request(900, None)).picture.samples;
    let coarse = session.frame(&Request { window, ..request(900, None) });
    assert_eq!(coarse.report.window, Window { rows: 23, ..window });
    for (index, &sample) in coarse.picture.samples.iter().enumerate() {
        let corner = (5 + index / 20 * 5) * 200 + 10 + index % 20 * 5;
        assert_eq!(sample == 1, (0..25).any(|cell| exact[corner + cell / 5 * 200 + cell % 5] == 1));
    }
    assert!(coarse.picture.samples.contains(&1));

    let (route, path) = (
        session.frame(&Request { window, ..request(END, None) }).picture.route,
        session.scene().solve().path,
    );
    let corners: Vec<[u32; 2]> = route
        .chunks(2)
        .filter(|pair| pair[0] >= 0)
        .map(|pair| [pair[0] as u32, pair[1] as u32])
        .collect();
    assert!(
        corners.len() > 10
            && corners
                .iter()
                .all(|corner| path.contains(&NodeRef::Cell(*corner)) && corner[0] <= 110)
    );
}
