//! Without the feature `full`, a scene is either shown rightly, or says which part it needs.

#![cfg(not(feature = "full"))]

use wayfront_link::{Link, LinkError, Packed, Source, View};
use wayfront_scene::{EXAMPLES, Example, ReadErrorKind, Scene};
use wayfront_search::{ALGORITHMS, MissingPart, Status};
use wayfront_view::{Panel, Position, Request, Session};

const MISSING: Option<MissingPart> = Some(MissingPart::FullCore);

fn romania() -> Scene {
    Example::find("romania").unwrap().scene()
}

#[test]
fn a_search_that_it_lacks_is_never_replaced_by_another() {
    for &algorithm in ALGORITHMS {
        let scene = Scene { algorithm, ..romania() };
        let mut search = scene.search();
        let outcome = (scene.missing_part(), search.run(u32::MAX, &mut ()), search.steps() > 0);
        match algorithm.id {
            "bfs" | "dfs" | "greedy" | "dijkstra" | "astar" | "weighted-astar" => {
                assert_eq!(outcome, (None, Status::Found, true), "{algorithm:?}")
            }
            _ => assert_eq!(outcome, (MISSING, Status::GaveUp, false), "{algorithm:?}"),
        }
    }
    let mut scene = romania();
    scene.use_formulas(Some("2 * h".to_owned()), None);
    assert_eq!((scene.missing_part(), scene.solve().cost), (MISSING, None));
}

#[test]
fn a_map_that_it_lacks_is_a_typed_error() {
    for example in EXAMPLES {
        let expected = MISSING.filter(|_| !["grid", "graph"].contains(&example.group));
        assert_eq!(example.load().err(), expected, "{}", example.id);
    }
    let error = Scene::read(r#"{ "wayfront": 1, "world": { "size": [2, 2, 2] } }"#).unwrap_err();
    assert_eq!(error.kind, ReadErrorKind::Missing(MissingPart::FullCore));
}

#[test]
fn every_released_link_opens_or_asks_for_the_full_core() {
    let mut outcomes = [0, 0];
    for line in include_str!("../../link/tests/released.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        match Link::read(case["link"].as_str().unwrap()) {
            Ok(_) => outcomes[0] += 1,
            Err(LinkError::Missing(MissingPart::FullCore)) => outcomes[1] += 1,
            Err(error) => panic!("{line}: {error}"),
        }
    }
    // No link that the small core has opened may come to need the full one.
    assert!(outcomes[0] >= 50 && outcomes[1] > 0, "{outcomes:?}");
    let link = Packed::scene(&romania()).fragment(&View::at(0));
    assert_eq!(Link::read(&link).unwrap().source, Source::Scene(romania().into()));
}

#[test]
fn it_shows_the_open_list_and_asks_for_the_other_panels() {
    let mut session = Session::new(romania());
    while session.is_working() {
        session.advance(u32::MAX);
    }
    let end = Request { position: Position { step: u32::MAX, part: None }, ..Request::default() };
    assert_eq!(
        (session.missing_part(), session.frame(&end).report.state.cost),
        (None, Some(418.0))
    );
    session.prepare(Panel::Tree);
    assert_eq!(session.missing_part(), MISSING);
}
