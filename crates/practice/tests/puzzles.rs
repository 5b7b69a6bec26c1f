//! Practice and homework on puzzles.

use std::collections::BTreeSet;

use wayfront_practice::{Checker, Exercise, Key, Results, Shape};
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
    let packed = |board: &str| board.replace('/', "").replace('_', "0");
    for [before, after] in [
        ["", ": 5"],
        ["", " f = 0+5 = 5"],
        ["", " f=g+h=0+5=5"],
        ["", " (0,5,5)"],
        ["", " U"],
        ["", "\n-----"],
        ["@)\n", ""],
        ["@:\n", ""],
        ["@ ", ""],
        ["#@ ", ""],
        ["S@: ", ""],
    ] {
        for write in [packed, str::to_owned, |board: &str| board.replace('/', "\n")] {
            let line = |index: usize, board: &str| {
                before.replace('@', &(index + 1).to_string()) + &write(board) + after
            };
            answers.push(written(&line, "\n"));
        }
    }
    // As Berkeley's eightpuzzle.py prints a board.
    let ruled = |_, board: &str| {
        let row = |row: &str| row.chars().map(|tile| format!(" {tile} |")).collect::<String>();
        let rows = board.split('/').map(|each| format!("-------------\n|{}\n", row(each)));
        rows.collect::<String>().replace('_', " ") + "-------------"
    };
    answers.push(written(&ruled, "\n"));
    answers.push(written(&|_, board| board.replace('/', "-").replace('_', "0"), ", "));
    for path in [
        "1. up 2. up 3. left 4. down 5. right",
        "up → up → left → down → right (5 moves)",
        "↑↑←↓→",
        "North North West South East",
    ] {
        answers.push(format!("{}\npath: {path}", boards.join(", ")));
    }
    answers
        .extend([", ", " -> ", " - ", ". ", "\n", " then "].map(|joint| boards.join(joint) + "."));
    answers.extend(
        ["x", "B", "*", "-", ".", "□", "__", "[]", "e", " blank ", " None "]
            .map(|blank| boards.join(", ").replace('_', blank)),
    );
    for answer in answers {
        assert_eq!(first_fault("eight-puzzle", &answer), None, "{answer}");
    }
    assert_eq!(first_fault("eight-puzzle", "283/164/7_5, 283/164/_75"), Some(2));
    // Neither a board too many nor a mistyped one is passed over.
    for extra in ["283/164/_75", "876/543/21_", "283/164/775", "283/164/75"] {
        let answer = format!("{}, {extra}, {}", boards[0], boards[1..].join(", "));
        assert_eq!(first_fault("eight-puzzle", &answer), Some(2), "{answer}");
    }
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
        let forms = |names: &[String]| {
            let all = |write: &dyn Fn(usize, &String) -> String, joint| {
                (1..).zip(names).map(|(at, name)| write(at, name)).collect::<Vec<_>>().join(joint)
            };
            let bare =
                |name: &String| name.replace(['(', ')', ' ', '\u{a0}'], "").replace("n=", "");
            let mut forms = vec![
                names.join("\n"),
                all(&|_, name| format!("{}: 3", bare(name)), "\n"),
                all(&|_, name| format!("{} (3)", bare(name)), ", "),
                all(&|_, name| format!("{name} f = 0+5 = 5"), "; "),
                all(&|_, name| format!("{}.", bare(name)), " "),
                all(&|at, name| format!("{at} {name}"), "\n"),
            ];
            forms.extend((id != "dots").then(|| all(&|_, name| bare(name).replace(',', ""), " ")));
            forms
        };
        for answer in forms(&names) {
            assert_eq!(first_fault(id, &answer), None, "{answer}");
        }
        names.swap(1, 2);
        assert_eq!(first_fault(id, &names.join("\n")), Some(2), "{names:?}");
        for answer in forms(&names) {
            assert!(first_fault(id, &answer).is_some(), "{answer}");
        }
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
        assert_eq!(scenes.iter().map(Scene::write).collect::<BTreeSet<_>>().len(), scenes.len());
    }
}

#[test]
fn a_column_of_moves_is_marked_as_the_path() {
    let order = "283/164/7_5 283/1_4/765 2_3/184/765 _23/184/765 123/_84/765 123/8_4/765";
    let answers = format!("id,order,path\n1,{order},UULDR\n2,{order},LU\n");
    let scene = Example::find("eight-puzzle").unwrap().scene();
    let results = Results::mark(&answers, Key::Scene(&scene)).unwrap();
    assert_eq!([results.right, results.wrong], [1, 1]);
}

#[test]
fn a_minus_sign_is_read_in_either_form() {
    let text = r#"{"wayfront": 1, "algorithm": "bfs", "puzzle": {"kind": "rules", "start": {"n": 0},
        "goal": "n == -2", "moves": [{"name": "back", "set": {"n": "n - 1"}}]}}"#;
    let checker = Checker::new(&Scene::read(text).unwrap().scene).unwrap();
    assert_eq!(["0, -1, −2", "0, 1, 2"].map(|it| checker.check(it).step), [None, Some(2)]);
}
