//! Marking and homework under a course.

mod common;

use common::{fault, recorded, typed};
use wayfront_practice::{Checker, Exercise, Marker};
use wayfront_scene::{COURSES, Course, Rule, Scene};

const FORK: &str = "S -> A 1\nS -> B 1\nA -> G 1\nB -> G 1";

fn under(course: &str, mut scene: Scene) -> Scene {
    scene.set_course(Some(Course::find(course).unwrap()));
    scene
}

#[test]
fn an_order_of_another_convention_is_named() {
    let said = fault(&typed(FORK, "dfs"), "S B G").unwrap().2;
    assert!(said.ends_with("This is right if the last neighbour is tried first."), "{said}");
    let said = fault(&under("cs188", typed(FORK, "dfs")), "S B G").unwrap().2;
    assert!(said.ends_with("This is right if the goal counts as expanded."), "{said}");
    assert!(!fault(&typed(FORK, "dfs"), "S G A").unwrap().2.contains("This is right"));
}

#[test]
fn only_berkeley_accepts_the_reversed_order_and_only_until_an_order_is_chosen() {
    let mut berkeley = under("cs188", typed(FORK, "dfs"));
    assert_eq!([fault(&berkeley, "S B"), fault(&berkeley, "S A")], [None, None]);
    let says_so = |scene: &Scene| {
        let rules = Marker::new(&recorded(scene)).rules();
        rules.iter().any(|[_, rule]| rule.ends_with("Marking also accepts the reverse order"))
    };
    assert!(says_so(&berkeley));
    Rule::find("neighbours").unwrap().set(&mut berkeley, Some("listed")).unwrap();
    assert!(fault(&berkeley, "S A").is_some() && !says_so(&berkeley));
    let harvard = under("cs50", typed(FORK, "dfs"));
    assert!(fault(&harvard, "S B G").is_none() && fault(&harvard, "S A G").is_some());
}

#[test]
fn every_course_has_homework_whose_own_order_is_marked_right() {
    for course in COURSES {
        for algorithm in ["bfs", "dfs", "dijkstra", "astar", "beam", "hill-climbing"] {
            let rules = vec![("course".to_owned(), course.id.to_owned())];
            let exercise =
                Exercise { algorithm: algorithm.to_owned(), rules, ..Exercise::default() };
            let scene = exercise
                .variant("101")
                .unwrap_or_else(|error| panic!("{} {algorithm}: {error}", course.id));
            let scene = Scene::read(&scene.write()).unwrap().scene;
            let order = scene.solution(true, &|_| ()).order.unwrap();
            let mut names: Vec<String> = order.iter().map(ToString::to_string).collect();
            assert_eq!((scene.course, fault(&scene, &names.join(" "))), (Some(course), None));
            names.pop();
            assert!(fault(&scene, &names.join(" ")).is_some(), "{} {algorithm}", course.id);
        }
    }
}

#[test]
fn an_order_may_be_written_as_paths() {
    let scene = under("mit-6034", typed("S A 1\nS B 1\nA C 1\nB G 1", "dfs"));
    for answer in [
        "S, S→A, S→A→C, S→B, S→B→G",
        "S SA SAC SB SBG",
        "[S] [S, A] [S, A, C] [S, B] [S, B, G]",
        "(S) (A S) (C A S) (B S) (G B S)",
        "1. S\n2. S A\n3. S A C\n4. S B\n5. S B G",
    ] {
        assert_eq!(fault(&scene, answer), None, "{answer}");
    }
    assert_eq!(fault(&scene, "S, S-A, S-B, S-B-G").unwrap().0, 3);
}

#[test]
fn a_slip_is_found_in_the_order_that_the_student_follows_and_discards_are_not_counted() {
    let scene = under("cs188", typed("S A 1\nS B 1\nA C 1\nB C 1\nC D 1\nD G 1", "bfs"));
    let checker = Checker::new(&scene).unwrap();
    for [first, second] in [["A", "B"], ["B", "A"]] {
        let checked = checker.check(&format!("S {first} {second} C G"));
        assert_eq!((checked.step, checked.steps), (Some(5), 5));
    }
    assert!(scene.solve().steps > 6);
}
