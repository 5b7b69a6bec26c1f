//! Graphs as people type and paste them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wayfront_formats::{open, read_typed, write_typed};
use wayfront_scene::{Draft, Scene};
use wayfront_search::graph::Edge;

const EDGES: &str = "S A 2\nA G 1.5\n";
const CLEAN: &str = "start S\ngoal G\n\nS A 2\nA G 1.5\n\nh(A) = 1\nh(G) = 0\nh(S) = 3\n";

/// The text in the form that we write.
fn tidied(text: &str) -> String {
    let scene = open(text).unwrap_or_else(|error| panic!("{text:?}: {error}")).scene;
    write_typed(scene.map.diagram().unwrap(), scene.start, scene.goal)
}

#[test]
fn every_way_to_write_an_edge_gives_the_same_graph() {
    assert_eq!(tidied(CLEAN), CLEAN);
    for text in [
        "S - A 2\nA -- G 1.5",
        "S-A 2\nA-G: 1.5",
        "S A: 2\nA G\t1.5",
        "S <-> A = 2\nA ↔ G (1.5)",
        "S,A,2\r\n,,\r\nA,G,1.5\r\n",
        "S, A, 2\nA, G, 1.5,",
        "S;A;2\nA;G;1,5;",
        "\"S\";\"A\";\"2\"\n\"A\";\"G\";\"1,5\"",
        "S\tA\t2.0\n\n\tA\tG\t1,50",
        "S A 2 # the first\n// a remark\n  A  G  1,5",
        "(S, A, 2)\n[\"A\", \"G\", 1.5],",
        "from,to,cost\nS,A,2\nA,G,1.5",
        "Homework\nThe graph for week three\nFrom To Cost\nS A 2\nA G 1.5",
        "Week 3\nEdges:\nS A 2\nA G 1.5",
        "| from | to | cost |\n|---|---|---|\n| S | A | 2 |\n| A | G | 1.5 |",
        "1. S - A cost 2\n2) A <--> G [weight=1.5]",
        "* S A 2\n- A G 1.5",
        "('S', 'A', 2)\n('A', 'G', 1.5)",
        "Undirected graph\nS A 2\nA G 1.5",
        "START: s\nGoal = g\nS A 2\nA G 1.5",
    ] {
        assert_eq!(tidied(text), tidied(EDGES), "{text:?}");
    }
    assert_eq!(
        tidied("S->A 2\nG <- A 3\nG → S 0"),
        "start S\ngoal G\n\nS -> A 2\nA -> G 3\nG -> S 0\n"
    );
    assert_eq!(tidied("directed\nS A 2\nA -- G 1"), "start S\ngoal G\n\nS -> A 2\nA G 1\n");
    assert_eq!(tidied("s a 1\nh a 2\nh g 3"), "start s\ngoal g\n\ns a 1\n\"h\" a 2\n\"h\" g 3\n");
    assert_eq!(
        open("S -> A 1\nA -> G via 2\nS -> G 9").unwrap().notes,
        ["“G via” was read as one name."]
    );
    assert_eq!(tidied("1 2\n2 -> 3"), "start 1\ngoal 3\n\n1 2 1\n2 -> 3 1\n");
    assert_eq!(open("Title\nS G 1").unwrap().notes, ["Line 1, “Title”, was taken for a heading."]);
    assert!(
        open("S A 1\na G 1").unwrap().notes[0]
            .starts_with("“a” differs from another name only in letter case")
    );
}

#[test]
fn every_way_to_write_an_h_table_gives_the_same_graph() {
    for table in [
        "h\nS 3\nA 1\nG 0",
        "Heuristic:\ns: 3\na: 1\ng: 0",
        "node\th(n)\nS\t3\nA\t1,0\nG\t0",
        "h(n)\nS,3\nA,1\nG,0",
        "S 3\nA 1\nG 0",
        "h S 3\nh A 1\nh G 0",
        "h: S=3, A=1, G=0",
        "h(S)=3 h(A)=1; H(G) = 0",
        "h(S) 3\nh(A): 1\nh[G] 0",
    ] {
        assert_eq!(tidied(&format!("{EDGES}{table}")), CLEAN, "{table:?}");
    }
    assert_eq!(tidied(&format!("h\nS 3\nA 1\nG 0\nedges\n{EDGES}")), CLEAN);
}

#[test]
fn names_may_have_spaces_and_any_script() {
    let expected = "start 東京\ngoal \"Cluj-Napoca\"\n\n東京 \"São Paulo\" 2\n\"São Paulo\" \"Cluj-Napoca\" 3\n\nh(\"Cluj-Napoca\") = 0\nh(\"São Paulo\") = 1\nh(東京) = 4\n";
    for text in [
        expected,
        "東京 - São Paulo 2\nSão Paulo - Cluj-Napoca 3\nh\nSão Paulo 1\nCluj-Napoca 0\n東京 4",
        "東京\tSão Paulo\t2\nSão Paulo\tCluj-Napoca\t3\nSão Paulo\t1\nCluj-Napoca\t0\n東京\t4",
        "東京 “São Paulo” 2\n“São Paulo” Cluj-Napoca 3\nh(São Paulo) = 1, Cluj-Napoca = 0, 東京 = 4",
    ] {
        assert_eq!(tidied(text), expected, "{text:?}");
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    for (from, to, message) in [
        ("1.5", "-2e9", "line 5: the cost is “-2e9”, and the limit is"),
        ("S A 2", "S A two", "line 4: the cost must be a number, not “two”"),
        ("A G 1.5", "A -> G NaN", "line 5: the cost must be a number, not “NaN”"),
        ("1.5", "1,500", "line 5: the cost, “1,500”, could be thousands or a decimal"),
        ("A G 1.5", "A G", "line 5: the edge from “A” to “G” has no cost"),
        ("A G 1.5", "A G 1.5 2", "line 5: write an edge as two names and a cost"),
        ("A G 1.5", "A -> G -> S 1", "line 5: a chain has one name between arrows"),
        ("A G 1.5", "A \"G 1.5", "line 5: a quotation mark is never closed"),
        ("start S", "start X", "line 1: the start “X” is not a node of the graph"),
        ("goal G", "start A", "line 2: the start is given twice"),
        ("h(G) = 0\n", "", "line 7: the h table has no value for “G”"),
        ("h(G) = 0", "h(X) = 0", "line 8: “X” is given an h, but is not a node"),
        ("h(G) = 0", "h(G) = -1", "line 8: the h of “G” is negative"),
        ("h(G) = 0", "h(A) = 0", "line 8: the h of “A” is given twice"),
        (CLEAN, "S A x\nA G 1", "line 1: the cost must be a number, not “x”"),
        (CLEAN, "S A x\nB G 3", "line 1: the cost must be a number, not “x”"),
        ("A G 1.5", "A -> G 2, S 5", "line 5: write one edge to a line"),
        ("A G 1.5", "A -2-> G", "line 5: write one edge to a line"),
        (CLEAN, "# nothing", "line 1: the graph has no nodes"),
    ] {
        let error = read_typed(&CLEAN.replace(from, to)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    let error = read_typed(&"S G 1\n".repeat(3_000_001)).unwrap_err();
    assert_eq!(error.to_string(), "line 3000001: a graph has at most 3,000,000 edges");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    #[test]
    fn what_is_written_reads_back_the_same(
        names in prop::collection::vec("h|H|start|goal|node|edges|table|name|[0-9]|[-a-c 1\"“”#,=>(]{1,4}|\\PC{1,3}", 1..6),
        edges in prop::collection::vec((0usize..6, 0usize..6, 0u64..3_000_000, any::<bool>()), 0..6),
        h: Option<u32>,
    ) {
        let mut draft = Draft::default();
        let nodes: Vec<u32> = names.iter().filter_map(|name| draft.node(name).ok()).collect();
        prop_assume!(!nodes.is_empty());
        for (from, to, cost, is_one_way) in edges {
            draft.join(Edge { from: nodes[from % nodes.len()], to: nodes[to % nodes.len()], cost, is_one_way }).unwrap();
        }
        for node in 0..draft.nodes().len() as u32 {
            h.iter().for_each(|&h| draft.estimate(node, h.into()).unwrap());
        }
        let scene = Scene::new(draft.finish().unwrap());
        let text = write_typed(scene.map.diagram().unwrap(), scene.start, scene.goal);
        prop_assert_eq!(read_typed(&text).map(|typed| typed.opened.scene), Ok(scene), "{}", text);
    }

    #[test]
    fn damage_is_read_or_refused_on_one_of_the_lines(at in 0..CLEAN.len(), cut in 0usize..9, junk in "[-0-9a-hSG.é→,;:=()\"#\t\n <>]{0,6}") {
        let text = format!("{}{junk}{}", &CLEAN[..at], &CLEAN[CLEAN.len().min(at + cut)..]);
        match read_typed(&text) {
            Ok(typed) => prop_assert!(typed.opened.scene.solve().steps <= 8),
            Err(error) => prop_assert!((1..=text.split('\n').count()).contains(&error.line)),
        }
    }
}

#[test]
fn a_markdown_fence_is_skipped_and_an_extra_column_is_named() {
    let open = wayfront_formats::open;
    assert_eq!(open("```text\nS A 2\nA G 3\n```").unwrap(), open("S A 2\nA G 3").unwrap());
    let error = open("S,A,2,road\nA,G,3,rail").unwrap_err().to_string();
    assert!(error.starts_with("line 1: this row has more than three columns"), "{error}");
}
