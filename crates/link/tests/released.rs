//! A link shows the same step for good. Lines are added to `released.jsonl`, and never changed.
//! `www/tests/released.spec.ts` replays the same lines in wasm.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use wayfront_link::{Link, Packed, Source, View};
use wayfront_scene::{COURSES, EXAMPLES, Example, GENERATORS, Scene, find_algorithm};
use wayfront_search::{ALGORITHMS, Status};

#[derive(Deserialize)]
struct Released {
    link: String,
    view: View,
    /// As a scene file, the address of one, or the id of a lesson. A puzzle needs its keys in their order.
    scene: Box<RawValue>,
    /// At the link's step: the totals, and the numbers of the nodes taken last.
    state: Option<Value>,
    taken: Option<Value>,
}

fn released() -> impl Iterator<Item = Released> {
    include_str!("released.jsonl").lines().map(|line| serde_json::from_str(line).unwrap())
}

/// The scene of a file. The title and the note of an example are ours, and `now` may word them better.
fn reworded(file: &RawValue, now: &Scene) -> Scene {
    static OURS: LazyLock<Vec<[String; 2]>> = LazyLock::new(|| {
        EXAMPLES.iter().map(Example::scene).map(|scene| [scene.title, scene.note]).collect()
    });
    let scene = Scene::read(file.get()).unwrap().scene;
    let kept = |place: usize, now: &String, then: &String| {
        let is_ours = !then.is_empty() && OURS.iter().any(|texts| texts[place] == *now);
        if is_ours { now.clone() } else { then.clone() }
    };
    Scene {
        title: kept(0, &now.title, &scene.title),
        note: kept(1, &now.note, &scene.note),
        ..scene
    }
}

fn outcome(scene: &Scene, step: u32) -> [Value; 2] {
    let (mut search, mut order) = (scene.search(), Vec::new());
    while search.steps() < step && search.status() == Status::Searching {
        search.step(&mut ());
        // The ids of a puzzle's states depend on what was looked at before.
        order.push(match scene.map.puzzle() {
            Some(_) => json!(search.current().map(|node| scene.map.name(node))),
            None => json!(search.current()),
        });
    }
    let (step, open, closed) = (search.steps(), search.open_count(), search.closed_count());
    let totals = match scene.map.puzzle().is_some() && !scene.algorithm.keeps_closed {
        // It keeps no expanded set, and how much of one it shows depends on who is watching.
        true => json!({ "step": step, "open": open }),
        false => json!({ "step": step, "open": open, "closed": closed }),
    };
    [totals, json!(order[order.len().saturating_sub(8)..])]
}

fn advice(scene: &Scene, step: u32) -> String {
    let view = View::at(step);
    let [state, taken] = outcome(scene, view.step);
    let link = format!("#{}", Packed::scene(scene).fragment(&view));
    let (scene, view): (String, _) = (scene.write().lines().map(str::trim).collect(), json!(view));
    let line = format!(
        r#"{{"link":"{link}","scene":{scene},"state":{state},"taken":{taken},"view":{view}}}"#
    );
    format!("once it is as it should stay, add this line to released.jsonl:\n{line}")
}

#[test]
fn every_released_link_shows_what_it_showed() {
    for Released { link, view, scene: expected, state, taken } in released() {
        let read = Link::read(&link).unwrap();
        assert_eq!(read.view, view, "{link}");
        let scene = match read.source {
            Source::Scene(scene) => *scene,
            Source::File(name) | Source::Lesson(name) | Source::Assignment(name) => {
                assert_eq!(name, serde_json::from_str::<String>(expected.get()).unwrap());
                continue;
            }
        };
        assert_eq!(scene, reworded(&expected, &scene), "{link}");

        let [totals, last] = outcome(&scene, view.step);
        assert_eq!([Some(totals), Some(last)], [state, taken], "{link}");
    }
}

/// A link names these by id, so each is frozen from the day that it has one.
#[test]
fn every_example_generator_algorithm_and_course_has_a_released_link() {
    let scenes: Vec<Scene> = released()
        .filter_map(|line| Scene::read(line.scene.get()).ok().map(|opened| opened.scene))
        .collect();
    let mut lacking = Vec::new();
    for example in EXAMPLES {
        let scene = Scene { stops: Vec::new(), ..example.scene() };
        let is_released = |other: &Scene| {
            Scene { title: scene.title.clone(), note: scene.note.clone(), ..other.clone() } == scene
        };
        lacking.extend((!scenes.iter().any(is_released)).then(|| scene.clone()));
    }
    for generator in GENERATORS {
        let mut origins = scenes.iter().filter_map(|scene| scene.origin);
        assert!(origins.any(|origin| origin.generator == generator), "{}", generator.id);
    }
    let sample = Example::find("open-field").unwrap().scene();
    for &algorithm in ALGORITHMS {
        if scenes.iter().chain(&lacking).all(|scene| scene.algorithm != algorithm) {
            lacking.push(Scene { algorithm, ..sample.clone() });
        }
    }
    // A course's rules are as much a part of its links as an algorithm's are.
    let romania = Example::find("romania").unwrap().scene();
    for (course, id) in COURSES.iter().flat_map(|it| ["dfs", "astar"].map(|id| (it, id))) {
        if !scenes.iter().any(|scene| scene.course == Some(course) && scene.algorithm.id == id) {
            let algorithm = find_algorithm(id).unwrap();
            let other_goals = if id == "dfs" {
                vec![]
            } else {
                vec![romania.map.find("goal", "Craiova").unwrap()]
            };
            lacking.push(Scene {
                course: Some(course),
                algorithm,
                other_goals,
                note: String::new(),
                ..romania.clone()
            });
        }
    }
    // A negative edge has a field of its own, which a link to an example does not use.
    if !scenes.iter().any(|scene| scene.map.has_negative_edge() && scene.title.is_empty()) {
        let text = r#"{"wayfront": 1, "graph": {"edges": [["A", "B", -0.5, "->"], ["B", "C", 2]]}, "goals": [], "rules": {"boxes": true}}"#;
        lacking.push(Scene::read(text).unwrap().scene);
    }
    let advised: Vec<String> = lacking.iter().map(|scene| advice(scene, 20)).collect();
    assert!(advised.is_empty(), "{}", advised.join("\n"));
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
