//! Diagnoses, worked out by hand from Russell and Norvig's map and from small graphs.

mod common;

use common::{example, fault, order, seeded, typed};
use proptest::prelude::*;
use wayfront_practice::Checker;
use wayfront_scene::{EXAMPLES, Scene};
use wayfront_search::{ALGORITHMS, GoalTest, Rules, Status, Ties};

const ROMANIA: &str = "Arad, Sibiu, Rimnicu Vilcea, Fagaras, Pitesti, Bucharest";

#[track_caller]
fn assert_fault(scene: &Scene, answer: &str, step: u32, kind: &str, sentence: &str) {
    assert_eq!(fault(scene, answer), Some((step, kind, sentence.to_owned())));
}

#[test]
fn each_habit_is_named_with_its_numbers() {
    let astar = example("romania", "astar");
    assert_fault(
        &astar,
        "Arad Sibiu Fagaras",
        3,
        "ignored-g",
        "Fagaras has the lowest h, so greedy search would expand it. A* adds g: Rimnicu Vilcea’s 413 is lower than 415.",
    );
    assert_fault(
        &astar,
        "Arad Zerind",
        2,
        "ignored-h",
        "Zerind has the lowest g, so Dijkstra would expand it. A* adds h: Sibiu’s 393 is lower than 449.",
    );
    assert_fault(
        &astar,
        "Arad Timisoara",
        2,
        "order",
        "A* expands the node with the lowest f = g + h. Timisoara has f = 118 + 329 = 447, but Sibiu’s 393 is lower than 447.",
    );
    assert_fault(
        &example("romania", "dijkstra"),
        "Arad Sibiu",
        2,
        "ignored-g",
        "Sibiu looks nearest to the goal, so greedy search would expand it. Dijkstra goes by g alone: Zerind’s 75 is lower than 140.",
    );
    assert_fault(
        &example("romania", "dijkstra"),
        "Arad Zerind Oradea",
        3,
        "last-move",
        "Oradea has the cheapest last move. Dijkstra counts the whole path from the start: Timisoara’s 118 is lower than 146.",
    );
    assert_eq!(
        fault(&example("romania", "greedy"), "Arad Sibiu Rimnicu").unwrap().1,
        "extra-number"
    );
    assert_eq!(
        fault(&example("romania", "weighted-astar"), "Arad Sibiu Rimnicu").unwrap().1,
        "ignored-weight"
    );
    assert_fault(
        &example("breadth-and-depth", "bfs"),
        "S A C",
        3,
        "wrong-end",
        "C is the newest, so DFS would expand it. BFS expands the oldest: B joined the frontier in step 1, and C in step 2.",
    );
    assert_eq!(fault(&example("breadth-and-depth", "dfs"), "S A B").unwrap().1, "wrong-end");
}

#[test]
fn a_node_that_is_not_open_is_told_from_one_that_is_closed() {
    let astar = example("romania", "astar");
    assert_fault(
        &astar,
        "Arad Sibiu Arad",
        3,
        "closed",
        "Arad was already expanded in step 1. Only a cheaper path would reopen it. A* expands Rimnicu Vilcea, with f = 220 + 193 = 413.",
    );
    assert_fault(
        &astar,
        "Arad Pitesti",
        2,
        "unopened",
        "Pitesti is not on the frontier: no node that was expanded so far leads to it. A* expands Sibiu, with f = 140 + 253 = 393.",
    );
    assert_fault(
        &astar,
        "Sibiu",
        1,
        "unopened",
        "Sibiu is not on the frontier: nothing has been expanded yet. The search begins by expanding the start, Arad.",
    );
    assert!(
        fault(&example("wall-and-swamp", "astar"), "2,5 6,3")
            .unwrap()
            .2
            .starts_with("(6, 3) is a wall")
    );
}

#[test]
fn stopping_at_first_sight_is_recognised_whether_the_goal_is_named_or_not() {
    let scene = example("romania", "astar");
    assert_fault(
        &scene,
        "A S R F B",
        5,
        "first-sight",
        "Bucharest is on the frontier, but seeing the goal does not end the search. The goal must wait for its turn. Pitesti’s 417 is lower than 450.",
    );
    assert_eq!(fault(&scene, "A S R F").map(|fault| (fault.0, fault.1)), Some((5, "first-sight")));
    assert_eq!(fault(&scene, "A S").map(|fault| (fault.0, fault.1)), Some((3, "short")));
    assert_fault(
        &scene,
        "A S R F P B C",
        7,
        "long",
        "The search is over after step 6: the goal, Bucharest, has been expanded.",
    );
    assert!(fault(&scene, "A S R P B").unwrap().2.contains("This answer is the path"));

    let hasty = Scene { rules: Rules { goal_test: GoalTest::Generate, ..scene.rules }, ..scene };
    assert_eq!(fault(&hasty, "A S R F"), None);
    assert!(fault(&hasty, "A S R F B").unwrap().2.ends_with("so Bucharest is never expanded."));
}

#[test]
fn a_missed_cheaper_way_gives_the_old_g_and_the_new() {
    let scene = typed("S A 1\nS B 7\nS C 5\nA B 2\nB G 9\nC G 9", "dijkstra");
    assert_fault(
        &scene,
        "S A C",
        3,
        "missed-cheaper",
        "Step 2 found a cheaper path to B, through A: its g fell from 7 to 3. So C must wait: B’s 3 is lower than 5.",
    );
    let scene = typed(
        "S -> A 1\nS -> B 2\nA -> C 1\nB -> C 3\nC -> D 3\nD -> G 3\nh S 4\nh A 7\nh B 2\nh C 1\nh D 1\nh G 0",
        "astar",
    );
    assert_fault(
        &scene,
        "S B C A D",
        5,
        "missed-cheaper",
        "Step 4 found a cheaper path to C, through A: its g fell from 5 to 2, which reopened it. So D must wait: C’s 3 is lower than 9. This is right if the goal does not count as expanded, and a node that was expanded is never reopened.",
    );
}

#[test]
fn each_tie_rule_is_explained() {
    let base = typed("S A 1\nS B 3\nA G 9\nB G 9\nh S 0\nh A 5\nh B 3\nh G 0", "astar");
    let under = |ties| Scene { rules: Rules { ties, ..base.rules }, ..base.clone() };
    assert_fault(
        &under(Ties::LowH),
        "S A",
        2,
        "tie",
        "A and B tie at f = 6. A tie goes to the lower h: B’s 3 is lower than 5.",
    );
    assert_fault(
        &under(Ties::Name),
        "S B",
        2,
        "tie",
        "B and A tie at f = 6. A tie goes by name order, to A.",
    );
    assert!(fault(&under(Ties::Oldest), "S B").unwrap().2.contains("goes to the oldest, A."));
    assert!(fault(&under(Ties::Newest), "S A").unwrap().2.contains("goes to the newest, B."));
    assert_eq!(fault(&example("breadth-and-depth", "bfs"), "S B").unwrap().1, "tie");
}

#[test]
fn an_order_is_read_however_it_is_typed() {
    let scene = example("romania", "astar");
    for joint in [
        ",", " ", "\n", "\r\n", "\t", "; ", " -> ", "->", "→", " => ", "-", " – ", ">", " / ", "|",
        ", then ",
    ] {
        let answer = ROMANIA.replace(", ", joint);
        for answer in
            [answer.to_uppercase(), answer.to_lowercase(), format!("\u{feff} [{answer}].\n")]
        {
            assert_eq!(fault(&scene, &answer), None, "{answer}");
        }
    }
    for answer in [
        r#"["Arad", "Sibiu", "Rimnicu  Vilcea", "Fagaras", "Pitesti", "Bucharest"]"#,
        "1. Arad\n2. Sibiu\n3. Rimnicu\n\n4. Fagaras\n5. Pitesti\n6. Bucharest",
        "Order: Arad(366), Sibiu (f=393), RimnicuVilcea f=220+193=413, Fagaras, Pitesti and Bucharest",
        "Arad, Sibiu, Rimnicu_Vilcea, Fagaras, Pitesti, Bucharest",
        "Arad, Sibiu, Rimnicu-Vilcea, Fagaras, Pitesti, Bucharest",
    ] {
        assert_eq!(fault(&scene, answer), None, "{answer}");
    }
    assert_eq!(fault(&example("first-sight", "dijkstra"), "sabcg"), None);
    assert_eq!(fault(&example("first-sight", "dijkstra"), "S=0, A=2, B=4, C=4, G=7"), None);
    assert_eq!(fault(&example("first-sight", "dijkstra"), "s=0, a=2, b=4, c=4, g=7"), None);
    assert_fault(&scene, "Arad, Paris", 2, "unknown", "There is no node called “Paris”.");
    assert_fault(
        &scene,
        " ",
        1,
        "short",
        "The answer names no node. The search begins by expanding the start, Arad.",
    );
}

#[test]
fn names_may_be_numbers_or_have_separators_in_them() {
    let numbered = typed("1 2 1\n2 10 1\n10 3 1", "bfs");
    for answer in ["1 2 10 3", "1-2-10-3", "Step 1: 1\nStep 2: 2\nStep 3: 10\nStep 4: 3"] {
        assert_eq!(fault(&numbered, answer), None, "{answer}");
    }
    let file = r#"{"wayfront": 1, "start": "a", "goal": "New York", "graph": {"edges":
        [["a", "A", 1], ["A", "St. Louis, MO", 1], ["St. Louis, MO", "New", 1], ["New", "New York", 1]]}}"#;
    let odd = Scene::read(file).unwrap().scene;
    assert_eq!(fault(&odd, "a A st. louis, mo new NEW YORK"), None);
    assert_eq!(fault(&odd, "A a").unwrap().0, 1);
}

#[test]
fn cells_are_read_in_pairs() {
    let scene = Scene::read(
        r#"{"wayfront": 1, "grid": {"rows": ["..."]}, "start": [0, 0], "goal": [2, 0]}"#,
    )
    .unwrap()
    .scene;
    for answer in [
        "(0, 0), (1, 0), (2, 0)",
        "0,0 1,0 2,0",
        "[[0,0],[1,0],[2,0]]",
        "0 0\n1 0\n2 0",
        "1) 0,0\n2) 1,0\n3) 2,0",
        "(x=0, y=0) f=2 -> (1;0) f=2 -> (2,0)",
    ] {
        assert_eq!(fault(&scene, answer), None, "{answer}");
    }
    assert_fault(
        &scene,
        "0,0 1",
        2,
        "unknown",
        "The last cell has only one number, 1. Write a cell as (x, y).",
    );
    assert!(fault(&scene, "0,0 0,1").unwrap().2.contains("off the grid"));
}

fn takes_several_at_once(scene: &Scene) -> bool {
    struct Steps(Vec<u32>);
    impl wayfront_search::Observer for Steps {
        fn took(&mut self, step: u32, _: u32, _: wayfront_search::Cost) {
            self.0.push(step);
        }
    }
    let mut steps = Steps(Vec::new());
    scene.search().run(u32::MAX, &mut steps);
    steps.0.windows(2).any(|pair| pair[0] == pair[1])
}

/// The plain search gives the order, and the marker works from the record.
#[test]
fn on_every_small_example_every_search_accepts_its_own_order_and_no_swap_of_it() {
    let scenes =
        EXAMPLES.iter().filter(|example| !example.is_city()).map(|example| example.scene());
    let is_small = |scene: &Scene| scene.map.node_count() < 150 || scene.map.puzzle().is_some();
    let is_long = |scene: &Scene| {
        matches!(scene.search().run(1000, &mut ()), Status::Searching | Status::GaveUp)
    };
    for base in scenes.filter(|scene| is_small(scene) && scene.robot.is_none()) {
        for &algorithm in ALGORITHMS {
            let scene = Scene { algorithm, ..base.clone() };
            if algorithm.id.starts_with("id") && scene.map.grid().is_some()
                || scene.refusal().is_some()
                || algorithm.tabular().is_some()
                || scene.map.puzzle().is_some() && is_long(&scene)
            {
                continue;
            }
            let (checker, mut order) = (Checker::new(&scene).unwrap(), order(&scene));
            assert_eq!(
                checker.check(&order.join(", ")).step,
                None,
                "{} {algorithm:?}",
                scene.title
            );
            let middle = order.len() / 2;
            // Within a step that takes several nodes, any order is right.
            if !takes_several_at_once(&scene) && middle > 0 && order[middle - 1] != order[middle] {
                order.swap(middle - 1, middle);
                assert_eq!(
                    checker.check(&order.join("\n")).step,
                    Some(middle as u32),
                    "{} {algorithm:?}",
                    scene.title
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_answer_makes_the_checker_panic(answer in "([A-Za-zİßé0-9]{0,3}[ ,=().:\\[\\]\n→-]{0,2}|step|f=|\\PC){0,12}") {
        for id in ["romania", "first-sight", "mud"] {
            prop_assert!(fault(&example(id, "astar"), &answer).is_some());
        }
    }
}

#[test]
fn what_stands_beside_the_nodes_is_not_taken_for_one() {
    let romania = example("romania", "astar");
    for answer in [
        "Expanded nodes: Arad (start), Sibiu, Rimnicu V., Fagaras, Pitesti, Goal",
        "Start: Arad, Sibiu, R. Vilcea, Fagaras, Pitesti, Bucharest. Path: Arad, Sibiu, R. Vilcea, Pitesti, Bucharest. Cost 418",
        "The order is Arad f(n)=366, Sibiu f(n)=393, Rimnicu f(n)=413, Fagaras, Pitesti, Bucharest",
    ] {
        assert_eq!(fault(&romania, answer), None, "{answer}");
    }
    for answer in ["(S=0, A=2, B=4, C=4, G=7)", "S g:0 A g:2 B g:4 C g:4 G g:7"] {
        assert_eq!(fault(&example("first-sight", "dijkstra"), answer), None, "{answer}");
    }
    let row = Scene::read(
        r#"{"wayfront": 1, "grid": {"rows": ["..."]}, "start": [0, 0], "goal": [2, 0]}"#,
    )
    .unwrap()
    .scene;
    for answer in [
        "1. (0,0) 2. (1,0) 3. (2,0)",
        "1 (0,0)\n2 (1,0)\n3 (2,0)",
        "(0,0) 2, (1,0) 2, (2,0) 2",
        "S, (1,0), G",
    ] {
        assert_eq!(fault(&row, answer), None, "{answer}");
    }
}

#[test]
fn a_diagnosis_blames_only_what_the_answer_shows() {
    assert_eq!(
        fault(&example("romania", "astar"), "A S R F P").map(|fault| fault.1),
        Some("short")
    );
    let two_fronts = fault(&example("first-meeting", "bi-dijkstra"), "S G Q").unwrap();
    assert!(two_fronts.2.contains("it is the turn of the start’s"), "{}", two_fronts.2);
}
