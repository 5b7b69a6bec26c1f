//! Mistakes are diagnosed in the same terms for every algorithm.

use wayfront_practice::{Marker, Mistake};
use wayfront_scene::{Example, Scene, find_algorithm};
use wayfront_search::ALGORITHMS;
use wayfront_view::Session;

fn recorded(scene: Scene) -> Session {
    let mut session = Session::new(scene);
    while session.is_working() {
        session.advance(u32::MAX);
    }
    session
}

fn mistake(graph: &str, algorithm: &str, step: u32, chosen: &str) -> Option<Mistake> {
    let file = format!(r#"{{ "wayfront": 1, "start": "S", "goal": "G", "graph": {graph} }}"#);
    let scene = Scene {
        algorithm: find_algorithm(algorithm).unwrap(),
        ..Scene::read(&file).unwrap().scene
    };
    let node = scene.map.find("node", chosen).unwrap();
    Marker::new(&recorded(scene)).mark(step, node).mistake
}

#[test]
fn procedures_get_the_mistakes_that_the_shared_loop_gets() {
    // A lowers B from 5 to 2, which puts it before C at 3.
    let cheaper = r#"{ "edges": [["S","A",1], ["S","B",5], ["S","C",3], ["A","B",1], ["B","D",20], ["D","E",1], ["E","F",1], ["F","G",1]] }"#;
    assert_eq!(mistake(cheaper, "own-priority", 3, "C"), Some(Mistake::MissedCheaper));
    assert_eq!(mistake(cheaper, "bi-dijkstra", 5, "C"), Some(Mistake::MissedCheaper));
    assert_eq!(mistake(cheaper, "bi-dijkstra", 5, "B"), None);

    let seen = r#"{ "edges": [["S","A",1], ["S","G",9], ["A","G",1]] }"#;
    assert_eq!(mistake(seen, "own-priority", 2, "G"), Some(Mistake::FirstSight));

    // In the round to depth 2, steps 5 to 7 take S, A and C, while B waits.
    let deep = r#"{ "edges": [["S","A",1], ["S","B",1], ["A","C",1], ["B","G",1]] }"#;
    assert_eq!(mistake(deep, "iddfs", 7, "B"), Some(Mistake::WrongEnd));
    assert_eq!(mistake(deep, "iddfs", 6, "B"), Some(Mistake::Tie));
    assert_eq!(mistake(deep, "iddfs", 7, "C"), None);
}

#[test]
fn every_node_at_every_step_is_right_or_has_a_cause() {
    for id in ["romania", "reopening", "breadth-and-depth"] {
        for &algorithm in ALGORITHMS {
            let session = recorded(Scene { algorithm, ..Example::find(id).unwrap().scene() });
            let (marker, recording) = (Marker::new(&session), session.recording());
            for step in 1..=recording.steps() {
                let taken = recording.at(wayfront_replay::Moment::after(step)).taken();
                assert!(marker.question(step).is_none_or(|question| !question.hints.is_empty()));
                for node in 0..session.scene().map.node_count() as u32 {
                    let (mark, is_right) = (marker.mark(step, node), taken.contains(&node));
                    let outcome = (mark.mistake.is_none(), mark.cause.to_string().is_empty());
                    assert_eq!(outcome, (is_right, is_right), "{algorithm:?} {step} {node}");
                }
            }
        }
    }
}

#[test]
fn with_two_sides_the_numbers_and_the_steps_are_those_of_the_side_to_move() {
    let file = r#"{ "wayfront": 1, "start": "s", "goal": "x", "algorithm": "bi-dijkstra", "graph": { "directed": true,
        "edges": [["s","t",10], ["s","y",5], ["y","t",3], ["t","x",1], ["y","x",9], ["y","z",2], ["z","x",6]] } }"#;
    let session = recorded(Scene::read(file).unwrap().scene);
    let (marker, node) =
        (Marker::new(&session), |name| session.scene().map.find("node", name).unwrap());
    // Steps 1 to 3 take s, x and y. Then it is the goal's turn, and t is 1 from x.
    let choices = marker.question(4).unwrap().choices;
    let t = choices.iter().find(|choice| choice.node == node("t")).unwrap();
    assert_eq!((t.name.as_str(), t.numbers[0][1].as_str()), ("t\u{a0}←", "1"));
    assert!(marker.mark(4, node("x")).cause.to_string().contains("expanded in step 2"));
    // The start's side has closed y, which the goal's side still has open.
    assert_ne!(marker.mark(4, node("y")).mistake, Some(Mistake::Closed));
}
