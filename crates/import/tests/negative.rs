//! Negative costs in every notation, and what −1 means in a matrix.

mod common;

use common::open;
use wayfront_scene::{Scene, write_cost};

fn edges(scene: &Scene) -> String {
    let edge = |it: &wayfront_search::graph::Edge| {
        let [from, to] = [it.from, it.to].map(|end| scene.map.name(end));
        format!("{from}{}{to} {}", if it.is_one_way { ">" } else { "-" }, write_cost(it.cost))
    };
    scene.map.diagram().unwrap().edges().iter().map(edge).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_negative_cost_is_read_in_every_notation() {
    for (name, text) in [
        ("a.txt", "A -> B -2.5\nB -> C 3"),
        ("a.txt", "directed\nA B −2,5\nB C 3"),
        ("a.txt", "A → B: -2.5\nB → C: 3"),
        ("a.txt", "directed\nA: B -2.5\nB: C 3"),
        ("a.csv", "from,to,cost,one-way\nA,B,-2.5,yes\nB,C,3,yes"),
        ("a.csv", "from;to;cost;one-way\nA;B;-2,5;yes\nB;C;3;yes"),
        ("a.csv", ",A,B,C\nA,0,-2.5,inf\nB,inf,0,3\nC,inf,inf,0"),
        ("a.dot", "digraph { A -> B [label=-2.5]; B -> C [label=3] }"),
        ("a.mmd", "graph LR\nA -->|-2.5| B\nB -->|3| C"),
        ("a.py", "graph = {'A': {'B': -2.5}, 'B': {'C': 3}, 'C': {}}"),
    ] {
        assert_eq!(edges(&open(name, text).scene), "A>B -2.5, B>C 3", "{text}");
    }
}

#[test]
fn minus_one_in_a_matrix_is_read_the_likelier_way_and_the_other_is_offered() {
    for (text, expected, offer) in [
        (",A,B,C\nA,0,4,-1\nB,-1,0,2\nC,-1,-1,0", "A>B 4, B>C 2", "--read-as signed-matrix"),
        (
            ",A,B,C\nA,0,4,inf\nB,inf,0,-1\nC,inf,inf,0",
            "A>B 4, B>C -1",
            "If it means that there is no edge",
        ),
        ("adj = [[0, 4, -1], [-1, 0, 2], [-1, -1, 0]]", "1>2 4, 2>3 2", "--read-as signed-matrix"),
        (
            "adj = [[0, 4, 0], [0, 0, -1], [0, 0, 0]]",
            "1>2 4, 2>3 -1",
            "If it means that there is no edge",
        ),
    ] {
        let opened = open(if text.contains('=') { "a.py" } else { "a.csv" }, text);
        assert_eq!(edges(&opened.scene), expected);
        assert!(opened.notes.concat().contains(offer), "{:?}", opened.notes);
    }
}

#[test]
fn goal_none_means_no_goal_unless_a_node_is_called_so() {
    let scene = open("a.txt", "start A\nGoal None\nA B 1").scene;
    assert_eq!((scene.has_goal, scene.algorithm.id), (false, "dijkstra"));
    let mut scene = open("a.txt", "start A\ngoal none\nA none 1").scene;
    assert_eq!(scene.goal_names(), "none");
    scene.remove_goals().unwrap();
    assert!(!open("a.txt", &wayfront_formats::write_scene_typed(&scene).unwrap()).scene.has_goal);
}

#[test]
fn directed_lists_keep_each_of_two_opposite_edges() {
    assert_eq!(
        edges(&open("a.txt", "directed\nA: B 1\nS: B 1\nB: A 1").scene),
        "A>B 1, S>B 1, B>A 1"
    );
    let mostly = "graph = {'A': ['B'], 'B': ['A', 'C'], 'C': ['D'], 'D': ['A']}";
    assert_eq!(edges(&open("a.py", mostly).scene), "A>B 1, B>A 1, B>C 1, C>D 1, D>A 1");
}

#[test]
fn a_cost_in_brackets_is_not_taken_for_a_positive_one() {
    let titled = common::refusal("a.csv", "Week,3,(1)\n,S,A,G\nS,0,4,9\nA,inf,0,(2)\nG,inf,inf,0");
    assert!(titled.contains("“(2)” may be a negative cost"), "{titled}");
    let error = common::refusal("a.csv", ",S,A,G\nS,0,4,9\nA,inf,0,(2)\nG,inf,inf,0");
    assert!(error.contains("line 3") && error.contains("may be a negative cost"), "{error}");
}
