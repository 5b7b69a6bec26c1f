//! Dicts and lists, as they are pasted from a program.

mod common;

use common::*;
use wayfront_import::Choices;

#[test]
fn data_is_read_from_among_code() {
    for (text, expected) in [
        (
            "import heapq\ngraph = {'S': {'A': 2}, 'A': {}}  # roads\ndef bfs(g):\n  seen = {}",
            "S>A 2",
        ),
        ("const graph = { S: [['A', 2]], A: [['S', 2]] };", "S-A 2"),
        (
            "G = nx.DiGraph()\nG.add_edge('S', 'A', weight=2)\nG.add_edge('A', 'G', weight=0.5)",
            "S>A 2, A>G 0.5",
        ),
        ("costs = {('S', 'A'): 2, ('A', 'G'): 3}", "S-A 2, A-G 3"),
        (
            r#"{"directed": true, "nodes": [{"id": "S"}, {"id": "A"}], "links": [{"source": "S", "target": "A", "weight": 2}]}"#,
            "S>A 2",
        ),
        ("names = ['S', 'A']\nadj = [[0, 2], [2, 0]]", "S-A 2"),
    ] {
        assert_eq!(edges(&open("", text).scene), expected, "{text}");
    }
}

#[test]
fn the_h_table_and_the_ends_come_along() {
    let text = "graph = {'X': {'D': 1, 'Y': 5}, 'D': {}, 'Y': {}}
        heuristic = {'X': 4, 'D': float('inf'), 'Y': 0}
        start, goal = 'X', 'Y'";
    let scene = open("", text).scene;
    let solution = scene.solve();
    // D is nearer, and its h keeps it from being taken.
    assert_eq!((solution.cost, solution.steps), (Some(5.0), 2));
    let saved = scene.write();
    assert_eq!(wayfront_scene::Scene::read(&saved).unwrap().scene.map, scene.map);
}

#[test]
fn of_two_graphs_the_other_is_named_and_can_be_chosen() {
    let text = "graph1 = {'A': {'B': 1}}\ngraph2 = {'A': {'B': 2}}";
    assert_has(&open("", text).notes.concat(), "“graph1” was read, and not “graph2” (--part)");
    let choices = Choices { part: Some("graph2".into()), ..Choices::default() };
    assert_eq!(edges(&open_as("", text, &choices).scene), "A>B 2");
}

#[test]
fn code_is_never_taken_for_data() {
    let added = open("", "graph = {'A': {'B': 1}}\ngraph['B'] = {'C': 1}");
    assert_eq!(edges(&added.scene), "A>B 1, B>C 1");
    let changed = open("", "graph = {'A': {'B': 1}}\ngraph.update(more())");
    assert_has(&changed.notes.concat(), "Line 2 may change the graph");
    for (text, message) in [
        ("graph = {'A': {'B': 1},\n 'B': {'C': dist(1)}}", "line 2"),
        ("graph = {'A': {'B': 1}}\nh = {'A': 1,\n 'Q': 0}", "line 3: “Q” is listed here"),
        (&format!("graph = {}", "[".repeat(100_000)), "30 deep"),
    ] {
        assert_has(&refusal("a.py", text), message);
    }
}
