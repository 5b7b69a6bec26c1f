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

#[test]
fn programs_from_courses_give_their_graphs() {
    for (text, expected) in [
        (
            "int main()\n{\n  int graph[V][V] = { { 0, 4 },\n { 4, 0 } };\n  dijkstra(graph, 0);\n}",
            "0-1 4",
        ),
        ("edges = [('A', 'B', 1)]\ndirected = True", "A>B 1"),
        ("int main()\n{\n Graph g(3);\n g.addEdge(0, 1, 4);\n}", "0-1 4"),
        ("void main() { g.addEdge(0, 2, 1);\n g.addEdge(0, 1, 4); }", "0-2 1, 0-1 4"),
        ("G = nx.DiGraph()\nG.add_edge(1, 2)\nH = nx.Graph(G)", "1>2 1"),
        ("1 2\n0 1\n2 0\n", "1-2 1, 0-1 1, 2-0 1"),
        ("2 5\n5 3\n1 2\n0 3\n5 0\n", "2-5 1, 5-3 1, 1-2 1, 0-3 1, 5-0 1"),
        ("# Directed graph\nedges = [('A', 'B', 1)]", "A>B 1"),
        (
            "G = Graph(edgesdict=[{'NAME': 'e1', 'LENGTH': 10, 'NODE1': 'S', 'NODE2': 'G'}],\n heuristic={'G': {'S': 9}})",
            "S-G 10",
        ),
        ("1\t2,1\t3,7\n2\t1,1\n3\t1,7\n", "1-2 1, 1-3 7"),
        ("0 -> 1 -> 2 -> NULL\n1 -> 0\n2 -> 0\n", "0-1 1, 0-2 1"),
        ("graph LR\nS -->|cost 5| A\nA -->|w=2| G", "S>A 5, A>G 2"),
    ] {
        assert_eq!(edges(&open("", text).scene), expected, "{text}");
    }
    let scene = open("", "graph = {'A': {'B': 1}, 'B': {'C': 1}}\ngoals = ['B']").scene;
    assert_eq!(scene.map.name(scene.goal), "B");
}

#[test]
fn what_a_program_leaves_in_doubt_is_said() {
    for (text, note) in [
        ("g = Graph()\ng.addEdge(0, 1)\ng.addEdge(1, 2)", "--directed"),
        ("g1.add_edge('a', 'b', 4)\ng2.add_edge('a', 'b', 1)", "and not “g2.add_edge”"),
        ("graph = {'a': {'b': 4}}\ngraph = {'a': {'b': 1}}", "on line 2 was read"),
        ("G = nx.Graph()\nG.add_edge('a', 'b', weight=4)\nG['a']['b']['weight'] = 9", "Line 3 may"),
        ("adj = {1: [(3, 2)], 2: [(1, 3)], 3: []}", "a neighbour and then its cost"),
        ("G.add_edge(1, 2)\nnx.add_path(G, [1, 4])", "Line 2 may"),
        ("g = Graph({'A': {'B': 5}})\ng.connect('A', 'C', 1)", "Line 2 may"),
        ("g.add_edge('A', 'B', cost=4, bidirectional=False)", "Line 1 may"),
        ("graph = {'A': ['B']}\nweights = {'AB': 3}", "“weights” was not used"),
        ("0 -> 1 -> 2\n1 -> 0\n2 -> 0\n", "--read-as edges"),
    ] {
        assert_has(&open("", text).notes.join(" "), note);
    }
}
