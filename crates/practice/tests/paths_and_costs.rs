//! An order that is followed by a path and a cost. On Romania these are Russell and Norvig's.

mod common;

use common::{column, example, fault, typed};
use wayfront_practice::{Key, Results};

const ORDER: &str = "Arad, Sibiu, Rimnicu Vilcea, Fagaras, Pitesti, Bucharest";
const PATH: &str = "Arad, Sibiu, Rimnicu Vilcea, Pitesti, Bucharest";

fn kind(answer: &str) -> Option<&'static str> {
    fault(&example("romania", "astar"), &answer.replace("ORDER", ORDER).replace("PATH", PATH))
        .map(|it| it.1)
}

#[test]
fn a_right_answer_is_right_however_its_parts_are_labelled() {
    for answer in [
        "ORDER; path: PATH; cost: 418",
        "Order: ORDER\nPath: PATH\nPath cost = 140 + 80 + 97 + 101 = 418 km",
        "Path: PATH. Total cost 418. Order of expansion: ORDER",
        "A* expands ORDER. The shortest path is PATH with cost 418.",
        "ORDER (cost 418)",
        "ORDER. Cost:-418",
        "ORDER\npath found by A*: PATH (418)",
        "ORDER path Bucharest <- Pitesti <- Rimnicu Vilcea <- Sibiu <- Arad",
        "ORDER, total: 6 nodes",
        "ORDER. The path was hard to find.",
        "ORDER. The cost to Sibiu is 140, and to Fagaras 239.",
        "Path: ORDER",
        "Uniform-cost search with h: ORDER",
    ] {
        assert_eq!(kind(answer), None, "{answer}");
    }
    let letters = example("first-sight", "dijkstra");
    let cost = letters.solve().cost.unwrap();
    assert_eq!(fault(&letters, &format!("S, A, B, C, Gcost: {cost}")), None);
}

#[test]
fn a_wrong_path_or_cost_is_wrong_after_a_right_order() {
    for (answer, expected) in [
        ("ORDER; path: Arad, Sibiu, Fagaras, Bucharest; cost: 450", "path"),
        ("ORDER\nPath Arad Bucharest", "path"),
        ("ORDER; path: PATH; cost: 450", "cost"),
        ("ORDER. Total cost = 4", "cost"),
        ("Cost: 417. Order: ORDER", "cost"),
        ("A* order: Arad, Sibiu, Fagaras; path: PATH", "ignored-g"),
    ] {
        assert_eq!(kind(answer), Some(expected), "{answer}");
    }
}

#[test]
fn another_path_of_the_same_cost_is_right_only_for_a_search_that_goes_by_cost() {
    let fork = "S A 1\nS B 1\nA G 1\nB G 1";
    assert_eq!(fault(&typed(fork, "dijkstra"), "S A B G path S B G cost 2"), None);
    assert_eq!(fault(&typed(fork, "bfs"), "S A B G path S B G").unwrap().1, "path");
    let negative = typed("S -> A 1\nA -> G -4", "dijkstra");
    assert_eq!(
        [fault(&negative, "S A G cost: -3"), fault(&negative, "S A G cost -3")],
        [None, None]
    );
    // What is said of the cheapest path is no claim about greedy's.
    let aside = format!("Arad Sibiu Fagaras Bucharest. The optimal path is {PATH}, cost 418");
    assert_eq!(fault(&example("romania", "greedy"), &aside), None);
}

#[test]
fn a_cost_with_diagonals_may_be_exact_or_rounded() {
    let text = r#"{ "wayfront": 1, "grid": { "rows": ["...", "..."], "moves": 8 }, "start": [0, 0], "goal": [2, 1] }"#;
    let scene = wayfront_scene::Scene::read(text).unwrap().scene;
    let order = common::order(&scene).join(" ; ");
    for (cost, is_right) in [
        ("2.41", true),
        ("2,4", true),
        ("1 + √2", true),
        ("1+sqrt(2)", true),
        ("2", false),
        ("2.5", false),
    ] {
        assert_eq!(fault(&scene, &format!("{order} cost {cost}")).is_none(), is_right, "{cost}");
    }
}

#[test]
fn a_path_and_a_cost_count_only_where_they_are_given() {
    let answers = format!(
        "id,order,path,cost\n1,\"{ORDER}\",,\n2,\"{ORDER}\",\"{PATH}\",418\n3,\"{ORDER}\",Arad Bucharest,1\n4,Arad Sibiu Fagaras,\"{PATH}\",418\n5,Arad Sibiu Fagaras,,\n6,Arad,,\n"
    );
    let results = Results::mark(&answers, Key::Scene(&example("romania", "astar"))).unwrap();
    assert_eq!(column(&results.table, 9), ["10", "10", "6", "5.2", "2", "0"]);
    assert_eq!(column(&results.table, 10), ["10"; 6]);
    assert_eq!(
        (results.common[0].count, results.common[0].name.as_str()),
        (2, "Left out g, the cost so far")
    );
    let shown = wayfront_link::Link::read(&results.common[0].link).unwrap();
    assert_eq!(shown.view.step, 2);
}
