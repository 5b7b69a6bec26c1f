//! DOT, GraphML and DIMACS.

mod common;

use common::*;
use wayfront_import::{Choices, Input, Preview, import};

const GRAPHML: &str = r#"<?xml version='1.0' encoding='utf-8'?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="d0" for="edge" attr.name="weight" attr.type="double"><default>7</default></key>
<graph edgedefault="undirected"><node id="A &amp; B"/><node id="C"/>
<edge source="A &amp; B" target="C"><data key="d0">1.5</data></edge>
<edge source="C" target="D" directed="true"/>
</graph></graphml>"#;

#[test]
fn dot_is_read_as_graphviz_reads_it() {
    for (text, expected) in [
        ("graph { a -- b -- c [label=2] }", "a-b 2, b-c 2"),
        ("DIGRAPH G { a -> { b; c } [weight=\"1.5\"]; }", "a>b 1.5, a>c 1.5"),
        (
            "digraph { edge [label=3]; a -> b; subgraph s { edge [label=0] b -> c } c -> d }",
            "a>b 3, b>c 0, c>d 3",
        ),
        (
            "/* x */ digraph { // y\n a:n -> \"b \" + \"\\\"c\\\"\" [dir=both]\n# z\n}",
            "a-b \"c\" 1",
        ),
        ("digraph { a -> b [dir=back, label=\"4 km\"]; b -> c [style=invis] }", "b>a 4"),
        ("strict graph { a -- b [label=1]; b -- a [label=2] }", "a-b 2"),
        ("graph { rankdir=LR; é -- 東 [label=road, weight=5, penwidth=9] }", "é-東 5"),
        ("digraph { a -> b [arrowhead=none]; b -> c [dir=both, arrowhead=none] }", "a-b 1, c>b 1"),
        ("digraph { edge [dir=none]; a -> b; b -> c [dir=forward] }", "a-b 1, b>c 1"),
        ("graph { a -- b [len=3, label=2]; b -- c [len=4] }", "a-b 2, b-c 1"),
        ("graph { a -- b [len=3]; b -- c [len=4, key=7] }", "a-b 3, b-c 4"),
        ("graph { a -- b [key=0]; a -- b [key=1] }", "a-b 1, a-b 1"),
        ("graph { a -- b [key=k, label=5]; b -- a [key=k, label=9] }", "a-b 9"),
        ("strict graph { a -- b [label=5]; edge [label=1]; a -- b; b -- c }", "a-b 5, b-c 1"),
        (
            "graph { subgraph s { edge [label=4] } a -- b [label=1]; subgraph s { b -- c } }",
            "a-b 1, b-c 4",
        ),
    ] {
        assert_eq!(edges(&open("", text).scene), expected, "{text}");
    }
    let placed = open("", "graph { a [pos=\"1,2!\"]; a -- b [label=x]; b -- c [label=2] }");
    assert_eq!(placed.scene.map.diagram().unwrap().nodes()[0].at, Some([1.0, -2.0]));
    assert_has(&placed.notes[0], "1 had no number as “label”");
}

#[test]
fn graphml_has_defaults_and_mixed_directions() {
    assert_eq!(edges(&open("", GRAPHML).scene), "A & B-C 1.5, C>D 7");
}

#[test]
fn graphml_is_read_as_its_editors_show_it() {
    let yed = |arrows: &str| {
        format!("<edge source='a' target='b'><data key='d'><y:Arrows {arrows}/></data></edge>")
    };
    let gephi = |weight: u8| {
        format!(
            "<edge source='a' target='b'><data key='l'>8</data><data key='w'>{weight}</data></edge>"
        )
    };
    for (edge, expected) in [
        (yed("source='none' target='none'"), "a-b 1"),
        (yed("source='none' target='standard'"), "a>b 1"),
        (yed("source='delta' target='none'"), "b>a 1"),
        ("<edge source='a' target='b' isDirect='false' weight='6'/>".into(), "a-b 6"),
        (
            "<edge source='a' target='b' isDirect='true' weight='6' useWeight='false'/>".into(),
            "a>b 1",
        ),
        (gephi(1), "a>b 8"),
        (gephi(3), "a>b 3"),
    ] {
        let keys = "<key id='l' for='edge' attr.name='Edge Label'/><key id='w' for='edge' attr.name='weight'/>";
        let text = format!("<graphml>{keys}<graph edgedefault='directed'>{edge}</graph></graphml>");
        assert_eq!(edges(&open("", &text).scene), expected, "{edge}");
    }
}

#[test]
fn a_mermaid_flowchart_is_read_as_it_is_drawn() {
    for (text, expected) in [
        ("graph LR; A-->B; B---C", "A>B 1, B-C 1"),
        ("flowchart TD\n A((Start)) -- 4 --> B[x] ==>|2.5| C{y}", "A>B 4, B>C 2.5"),
        ("```mermaid\ngraph LR\n %% note\n A & B -. 3 .-> C\n```\nThe end", "A>C 3, B>C 3"),
        ("graph TB\n subgraph one\n a-b <--> c\n end\n c ~~~ d\n style c fill:#f9f", "a-b-c 1"),
    ] {
        assert_eq!(edges(&open("", text).scene), expected, "{text}");
    }
    assert_has(&refusal("", "graph LR\n A[oops --> B"), "line 2: a bracket is opened here");
}

#[test]
fn dimacs_keeps_parallel_arcs_loops_and_zeros() {
    let clean = "c x\np sp 3 5\na 1 2 4\nc y\na 1 2 3\na 2 1 4\na 2 2 1\na 2 3 0\n";
    for text in [
        clean.to_owned(),
        clean.to_uppercase(),
        clean.replace(' ', "\t").replace('\n', "\r\n\r\n"),
        format!("Roads\n{clean}"),
    ] {
        assert_eq!(edges(&open("a.gr", &text).scene), "1-2 4, 1>2 3, 2>2 1, 2>3 0", "{text}");
    }
    assert_eq!(edges(&open("", "a 0 7 2\n").scene), "0>7 2");
    assert_has(
        &open("", &clean.replace("a 2 3 0\n", "")).notes[0],
        "says 5 arcs, and the file has 4",
    );
}

#[test]
fn places_in_another_unit_than_the_costs_keep_a_star_right() {
    let arcs = b"p sp 3 3\na 1 3 5\na 1 2 1\na 2 3 1\n";
    for places in [
        "v 1 0 0\nv 2 0 900\nv 3 10 0\n",
        "v 1 -73000000 41000000\nv 2 -73000000 41900000\nv 3 -73100000 41000000\n",
    ] {
        let scene = attempt(&[("a.co", places.as_bytes()), ("a.gr", arcs)], &Choices::default())
            .unwrap()
            .opened
            .scene;
        assert_eq!(cost(&scene, "1", "3"), Some(2.0));
        assert!(scene.map.place(1)[1] < scene.map.place(0)[1], "north is up");
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    for (text, message) in [
        ("graph {\n a -> b }", "line 2: the edges of a graph are written with --"),
        (
            "digraph {\n a -> b [label=-2000000000]\n}",
            "line 2: the cost is “-2000000000”, and the limit",
        ),
        ("digraph {\n a -> \"b\n}", "line 2: this \" is never closed"),
        (&format!("graph {}", "{".repeat(100_000)), "nested more than 100 deep"),
        (&GRAPHML.replace(" target=\"D\"", ""), "line 6: this edge has no target"),
        ("p sp 4000000000 9000000000\n", "line 1: this header claims too much"),
        ("p sp 99999999999999999999999 1\n", "line 1: this header claims too much"),
        ("p sp 2 1\na 1 3 1\n", "line 2: there is no node 3"),
        ("p sp 2 1\na 1 2\n", "line 2: an arc is"),
        ("PK\u{3}\u{4}", "the workbook is damaged"),
        ("BZh91AY&SY", "packed with bzip2"),
        ("<map tilewidth='16'><layer/></map>", "this is a Tiled map"),
    ] {
        assert_has(&refusal("a", text), message);
    }
}

#[test]
fn a_file_past_its_limit_is_refused_unread() {
    let endless = std::io::Read::chain(&b"<osm>"[..], std::io::repeat(b' '));
    let input = Input { name: "a.osm".into(), size: 3_000_000_000, bytes: Box::new(endless) };
    let error = import(vec![input], &Choices::default(), &mut Preview::default()).unwrap_err();
    assert_eq!(error, "a.osm: the file is 3,000 MB, and the limit is 2,000 MB");
}
