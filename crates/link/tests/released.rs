//! A link shows the same step for good. Lines are added to `released.jsonl`, and never changed.
//! `www/tests/released.spec.ts` replays the same lines in wasm.

use serde::Deserialize;
use serde_json::{Value, json};
use wayfront_link::{Link, Packed, Source, View};
use wayfront_scene::{EXAMPLES, Example, GENERATORS, Scene};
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

fn outcome(scene: &Scene, step: u32) -> [Value; 2] {
    let (mut search, mut order) = (scene.search(), Vec::new());
    while search.steps() < step && search.status() == Status::Searching {
        search.step(&mut ());
        order.push(search.current());
    }
    let (step, open, closed) = (search.steps(), search.open_count(), search.closed_count());
    let totals = json!({ "step": step, "open": open, "closed": closed });
    [totals, json!(order[order.len().saturating_sub(8)..])]
}

fn advice(scene: &Scene, step: u32) -> String {
    let view = View::at(step);
    let [state, taken] = outcome(scene, view.step);
    let link = format!("#{}", Packed::scene(scene).fragment(&view));
    let scene: Value = serde_json::from_str(&scene.write()).unwrap();
    let line = json!({"link": link, "view": view, "scene": scene, "state": state, "taken": taken});
    format!("once it is as it should stay, add this line to released.jsonl:\n{line}")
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

        let [totals, last] = outcome(&scene, view.step);
        assert_eq!([Some(totals), Some(last)], [state, taken], "{link}");
    }
}

/// A link names these by id, so each is frozen from the day that it has one.
#[test]
fn every_example_generator_and_algorithm_has_a_released_link() {
    let scenes: Vec<Scene> = released()
        .filter_map(|line| Scene::read(&line.scene.to_string()).ok().map(|opened| opened.scene))
        .collect();
    for example in EXAMPLES {
        let scene = Scene { stops: Vec::new(), ..example.scene() };
        assert!(scenes.contains(&scene), "{}", advice(&scene, 20));
    }
    for generator in GENERATORS {
        let mut origins = scenes.iter().filter_map(|scene| scene.origin);
        assert!(origins.any(|origin| origin.generator == generator), "{}", generator.id);
    }
    for &algorithm in ALGORITHMS {
        let sample = || Scene { algorithm, ..Example::find("open-field").unwrap().scene() };
        assert!(
            scenes.iter().any(|scene| scene.algorithm == algorithm),
            "{}",
            advice(&sample(), 20)
        );
    }
}

/// An octree is split round its goal too, which no early step would show.
#[test]
fn every_world_has_a_released_link_to_its_last_step() {
    let links: Vec<String> = released().map(|line| line.link).collect();
    let lacking: Vec<String> = EXAMPLES
        .iter()
        .map(Example::scene)
        .filter(|scene| scene.map.world().is_some())
        .filter_map(|scene| {
            let last = scene.solve().steps;
            let link = format!("#{}", Packed::scene(&scene).fragment(&View::at(last)));
            (!links.contains(&link)).then(|| advice(&scene, last))
        })
        .collect();
    assert!(lacking.is_empty(), "{}", lacking.join("\n"));
}
