//! Predicting one step: the question, its hints, and the numbers that are typed.

mod common;

use common::{example, plain, recorded};
use wayfront_practice::Marker;
use wayfront_scene::EXAMPLES;

#[test]
fn every_question_has_its_answer_among_choices_that_do_not_tell_it() {
    for scene in
        EXAMPLES.iter().map(|example| example.scene()).filter(|scene| scene.map.node_count() < 6000)
    {
        let session = recorded(&scene);
        let marker = Marker::new(&session);
        for question in (1..=25).filter_map(|step| marker.question(step)) {
            assert!(match scene.map.puzzle() {
                Some(_) => question.choices.is_sorted_by_key(|choice| scene.map.name(choice.node)),
                None => question.choices.is_sorted_by_key(|choice| choice.node),
            });
            assert!(question.choices.iter().any(|choice| choice.node == question.right));
            assert_eq!(marker.mark(question.step, question.right).mistake, None);
            for node in
                question.choices.iter().map(|choice| choice.node).chain([scene.start, scene.goal])
            {
                let mark = marker.mark(question.step, node);
                let cause = plain(mark.cause);
                let is_tie = scene.robot.is_some() && cause.starts_with("It is a tie");
                assert_eq!(
                    mark.mistake.is_some() || is_tie,
                    cause.ends_with('.'),
                    "{}",
                    scene.title
                );
            }
        }
        assert!(
            marker.question(1).is_some() == scene.algorithm.tabular().is_none()
                && marker.question(session.recording().steps() + 1).is_none()
        );
    }
}

#[test]
fn hints_come_in_stages() {
    let session = recorded(&example("romania", "astar"));
    let hints: Vec<String> =
        Marker::new(&session).question(3).unwrap().hints.iter().map(plain).collect();
    assert_eq!(
        hints,
        [
            "A* expands the node with the lowest f = g + h.",
            "It is one of Fagaras, Rimnicu Vilcea and Timisoara.",
            "Fagaras has f = 239 + 176 = 415, Rimnicu Vilcea has f = 220 + 193 = 413 and Timisoara has f = 118 + 329 = 447.",
        ]
    );
}

#[test]
fn typed_numbers_are_diagnosed() {
    let session = recorded(&example("romania", "astar"));
    let marker = Marker::new(&session);
    // Step 5 takes Pitesti, at 317. Bucharest had 450, and Craiova has 366.
    let kinds = |typed: [[&str; 2]; 2]| {
        let marks = marker.mark_numbers(5, &typed.map(|pair| pair.map(str::to_owned)));
        marks.iter().map(|mark| mark.mistake.map_or("", |kind| kind.names()[0])).collect::<Vec<_>>()
    };
    assert_eq!(kinds([["418", " 418,0"], ["366", "366+160=526"]]), ["", ""]);
    assert_eq!(kinds([["450", "450"], ["455", "615"]]), ["missed-cheaper", "dearer"]);
    assert_eq!(kinds([["101", "101"], ["366", "366"]]), ["last-move", "ignored-h"]);
    assert_eq!(kinds([["418.01", "418"], ["", ""]]), ["sum", "unknown"]);

    let session = recorded(&example("open-field", "dijkstra"));
    for diagonal in ["1.4", "1.41", "1.414"] {
        let marks = Marker::new(&session).mark_numbers(1, &[[diagonal.to_owned(), String::new()]]);
        assert_eq!(marks[0].mistake, None, "{diagonal}");
    }
}

fn robot(rows: &str, changes: &str) -> wayfront_view::Session {
    let text = format!(
        r#"{{"wayfront": 1, "grid": {{"rows": {rows}, "moves": 4}}, "start": [0, 0], "goal": [2, 2],
            "algorithm": "dstar-lite", "robot": {{"range": 1, "changes": [{changes}]}}}}"#
    );
    recorded(&wayfront_scene::Scene::read(&text).unwrap().scene)
}

#[test]
fn a_step_in_which_the_robot_only_plans_is_told_as_such() {
    let session = robot(r#"["...", "...", "..."]"#, r#"{"step": 1, "at": [1, 1], "to": "@"}"#);
    let cause = |step| plain(Marker::new(&session).mark(step, 1).cause);
    assert_eq!(
        cause(1),
        "The robot stays at (0, 0). In the first step it only looks round and plans."
    );
    assert!(cause(2).starts_with("The robot stays at (0, 0). It sees that the map has changed"));
}

#[test]
fn a_move_is_judged_by_what_the_robot_knows_and_an_equally_cheap_one_is_right() {
    // The wall makes going down dearer, but it is out of sight.
    let session = robot(r#"["...", ".@.", ".@."]"#, "");
    let marks = [1, 3].map(|node| Marker::new(&session).mark(2, node));
    assert!(marks.iter().all(|mark| mark.mistake.is_none()));
    let said = plain(&marks[0].cause) + &plain(&marks[1].cause);
    assert!(said.starts_with("It is a tie") && said.contains("both cost 4"), "{said}");

    let session = robot(r#"["...", "5..", "..."]"#, "");
    let [dear, far] = [3, 8].map(|node| Marker::new(&session).mark(2, node));
    assert!(dear.mistake.is_some() && far.mistake.is_some());
    assert!(plain(dear.cause).contains("costs 8, and the cheapest path costs 4"));
    assert!(plain(far.cause).contains("cannot reach (2, 2) in one move"));
}
