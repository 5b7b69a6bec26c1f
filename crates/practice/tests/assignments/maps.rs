//! The map that each student gets, and the rules that are stated with it.

use std::collections::BTreeSet;

use wayfront_practice::{Assignment, Exercise, Paper, Want};

use crate::{WEEK, of, words};

#[test]
fn every_student_has_as_much_to_do_and_no_tie_to_break() {
    let (mut sizes, mut verdicts) = (BTreeSet::new(), BTreeSet::new());
    for student in 0..20 {
        let map = words(&of(&student.to_string(), WEEK));
        let worked = ["dfs", "dijkstra", "astar"].map(|search| map.work(search, 'S'));
        assert!(
            worked.iter().all(|it| !it.has_tie && it.order.len() > it.path.len())
                && worked[2].order.len() == 7
        );
        sizes.insert((map.nodes().len(), worked.map(|it| it.order.len())));
        verdicts.insert(map.judge());
    }
    assert_eq!((sizes.len(), verdicts.len()), (1, 3));
}

#[test]
fn an_exact_exercise_has_its_steps_and_keeps_a_released_map_that_had_them() {
    let hard = Exercise {
        steps: 14,
        wants: vec![Want::GreedyFails, Want::CheaperWay],
        ..Exercise::default()
    };
    let greedy = Exercise { steps: 14, algorithm: "greedy".to_owned(), ..Exercise::default() };
    for exercise in [hard, greedy] {
        let exact = Assignment::new(exercise.clone(), Vec::new(), true);
        let seeds = || (1001..1007).map(|seed| seed.to_string());
        assert!(seeds().any(|seed| exercise.variant(&seed).unwrap().solve().steps != 14));
        assert!(seeds().all(|seed| exact.scene(&seed).unwrap().solve().steps == 14));
    }
    let usual = Assignment::new(Exercise::default(), Vec::new(), true);
    assert_eq!(usual.scene("1001"), Exercise::default().variant("1001"));
}

#[test]
fn all_eight_directions_are_stated() {
    let file = r#"{ "wayfront": 1, "course": "cs188", "map": "grid", "moves": 8, "assignment": [{ "search": "dfs" }] }"#;
    let paper = serde_json::to_string(&Paper::of(&of("7", file)).unwrap()).unwrap();
    assert!(
        paper.contains("up, down, right, left, up-left, up-right, down-left, down-right")
            && !paper.contains("reverse")
    );
}

#[test]
fn hill_climbing_shares_a_map_with_the_searches_for_a_cheapest_path() {
    let file = r#"{"wayfront":1,"assignment":[{"search":"astar"},{"search":"dijkstra"},{"search":"hill-climbing"}]}"#;
    for student in ["1", "2", "3"] {
        assert_eq!(words(&of(student, file)).work("astar", 'S').order.len(), 7);
    }
}
