//! Practice and homework on puzzles.

use std::collections::BTreeSet;

use wayfront_practice::{Checker, Exercise, Shape};
use wayfront_scene::{Example, Scene};

fn first_fault(id: &str, answer: &str) -> Option<u32> {
    Checker::new(&Example::find(id).unwrap().scene()).unwrap().check(answer).step
}

#[test]
fn a_right_order_of_boards_is_right_however_it_is_typed() {
    let boards =
        ["283/164/7_5", "283/1_4/765", "2_3/184/765", "_23/184/765", "123/_84/765", "123/8_4/765"];
    let written = |write: &dyn Fn(usize, &str) -> String, joint: &str| {
        boards
            .iter()
            .enumerate()
            .map(|(index, board)| write(index, board))
            .collect::<Vec<_>>()
            .join(joint)
    };
    let spaced = |board: &str| {
        board
            .replace('/', "")
            .replace('_', "0")
            .chars()
            .map(String::from)
            .collect::<Vec<_>>()
            .join(", ")
    };
    let mut answers = vec![
        written(&|_, board| board.replace('/', "").replace('_', "0"), " "),
        written(&|_, board| format!("[{}]", spaced(board)), ", "),
        written(&|_, board| format!("({})", spaced(board)), " "),
        written(&|index, board| format!("{}. {board}", index + 1), " "),
        written(&|index, board| format!("Step {}: {board} f=5", index + 1), "\n"),
        written(&|index, board| format!("{board} ({index} + {} = 5)", 5 - index), "; "),
        written(&|_, board| format!("{board} (5)"), ", "),
        written(&|_, board| board.replace('/', "\n"), "\n\n"),
        format!("A* order: {}. Path: up, up, left, down, right. Cost: 5", boards.join(", ")),
        format!("start, {}, goal", boards[1..5].join(", ")),
        format!("Start: {} (goal)", boards.join(", ")),
        format!("{}\npath: UULDR", boards.join(", ")),
        format!("{0}\npath: {0}", boards.join(" → ")),
    ];
    answers
        .extend([", ", " -> ", " - ", ". ", "\n", " then "].map(|joint| boards.join(joint) + "."));
    answers
        .extend(["x", "B", "*", "-", ".", "□"].map(|blank| boards.join(", ").replace('_', blank)));
    for answer in answers {
        assert_eq!(first_fault("eight-puzzle", &answer), None, "{answer}");
    }
    assert_eq!(first_fault("eight-puzzle", "283/164/7_5, 283/164/_75"), Some(2));
    assert_eq!(first_fault("eight-puzzle", "283/164/7_5, 283/1_4/766"), Some(2));
    assert_eq!(
        first_fault("eight-puzzle", &format!("{}\npath: up, left", boards.join(", "))),
        Some(7)
    );
}

#[test]
fn states_of_numbers_and_of_dots_are_read_as_they_are_named() {
    for id in ["water-jugs", "missionaries", "walk-or-tram", "dots"] {
        let scene = Example::find(id).unwrap().scene();
        let (mut search, mut names) = (scene.search(), Vec::new());
        while search.status() == wayfront_search::Status::Searching {
            search.step(&mut ());
            names.push(scene.map.name(search.current().unwrap()));
        }
        assert_eq!(first_fault(id, &names.join(", ")), None, "{names:?}");
        names.swap(1, 2);
        assert_eq!(first_fault(id, &names.join("\n")), Some(2), "{names:?}");
    }
    assert_eq!(
        first_fault("walk-or-tram", "1 2 3 4 5 6 8 7 10"),
        first_fault("walk-or-tram", "n = 1, n=2, n=3, n=4, n=5, n=6, n=8, n=7, n=10")
    );
    assert_eq!(first_fault("water-jugs", "b=0 a=0; b=0 a=4; a=9 b=9"), Some(3));
}

#[test]
fn each_student_gets_an_eight_puzzle_with_the_same_number_of_steps() {
    for (algorithm, steps) in [("astar", 5), ("astar", 10), ("greedy", 9), ("bfs", 9)] {
        let exercise = Exercise {
            shape: Shape::Tiles,
            algorithm: algorithm.to_owned(),
            steps,
            ..Exercise::default()
        };
        let scenes: Vec<Scene> =
            (0..12).map(|seed| exercise.variant(&seed.to_string()).unwrap()).collect();
        assert!(scenes.iter().all(|scene| scene.solve().steps == steps), "{algorithm}");
        assert!(
            scenes.iter().map(Scene::write).collect::<BTreeSet<_>>().len() >= 4,
            "{algorithm} {steps}"
        );
    }
}
