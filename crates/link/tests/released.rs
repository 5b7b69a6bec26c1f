//! A link shows the same step for good. Lines are added to `released.jsonl`, and never changed.
//! `www/tests/released.spec.ts` replays the same lines in wasm.

use serde::Deserialize;
use serde_json::{Value, json};
use wayfront_link::{Link, Source, View};
use wayfront_scene::{EXAMPLES, GENERATORS, Scene};
use wayfront_search::{ALGORITHMS, Status};

#[derive(Deserialize)]
struct Released {
    link: String,
    view: View,
    /// As a scene file, the address of one, or the id of a lesson.
    scene: Value,
    /// At the link's step: the totals, and the numbers of the nodes taken last.
    state: Option<Value>,
    taken: Option<Value>,
}

fn released() -> impl Iterator<Item = Released> {
    include_str!("released.jsonl").lines().map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn every_released_link_shows_what_it_showed() {
    for Released { link, view, scene: expected, state, taken } in released() {
        let read = Link::read(&link).unwrap();
        assert_eq!(read.view, view, "{link}");
        let scene = match read.source {
            Source::Scene(scene) => *scene,
            Source::File(name) | Source::Lesson(name) => {
                assert_eq!(name, expected);
                continue;
            }
        };
        assert_eq!(scene, Scene::read(&expected.to_string()).unwrap().scene, "{link}");

        let (mut search, mut order) = (scene.search(), Vec::new());
        while search.steps() < view.step && search.status() == Status::Searching {
            search.step(&mut ());
            order.push(search.current());
        }
        let totals = json!({
            "step": search.steps(), "open": search.open_count(), "closed": search.closed_count(),
        });
        assert_eq!(Some(totals), state, "{link}");
        assert_eq!(Some(json!(order[order.len().saturating_sub(8)..])), taken, "{link}");
    }
}

/// A link names these by id, so each is frozen from the day that it has one.
#[test]
fn every_example_generator_and_algorithm_has_a_released_link() {
    let scenes: Vec<Scene> = released()
        .filter_map(|line| Scene::read(&line.scene.to_string()).ok().map(|opened| opened.scene))
        .collect();
    for example in EXAMPLES {
        assert!(scenes.contains(&Scene { stops: Vec::new(), ..example.scene() }), "{}", example.id);
    }
    for generator in GENERATORS {
        let mut origins = scenes.iter().filter_map(|scene| scene.origin);
        assert!(origins.any(|origin| origin.generator == generator), "{}", generator.id);
    }
    for &algorithm in ALGORITHMS {
        assert!(scenes.iter().any(|scene| scene.algorithm == algorithm), "{}", algorithm.id);
    }
}
