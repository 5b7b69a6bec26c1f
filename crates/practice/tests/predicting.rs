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
            assert!(question.choices.is_sorted_by_key(|choice| choice.node));
            assert!(question.choices.iter().any(|choice| choice.node == question.right));
            assert_eq!(marker.mark(question.step, question.right).mistake, None);
            for node in
                question.choices.iter().map(|choice| choice.node).chain([scene.start, scene.goal])
            {
                let mark = marker.mark(question.step, node);
                assert_eq!(
                    mark.mistake.is_some(),
                    plain(mark.cause).ends_with('.'),
                    "{}",
                    scene.title
                );
            }
        }
        assert!(
            marker.question(1).is_some()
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
            "A* takes the open node with the lowest f = g + h.",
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
