//! What a session says and draws of graphs, and how they are edited.

mod common;

use std::collections::BTreeSet;

use common::{END, finish, finished, plain, request, told};
use wayfront_formats::{open, write_typed};
use wayfront_scene::{Example, Scene};
use wayfront_search::graph::distance;
use wayfront_view::{Edit, Frame, Overlay, Panel, Request, Role, Session, Window};

fn example(id: &str) -> Session {
    finished(Example::find(id).unwrap().scene())
}

fn showing(session: &mut Session, panel: Panel, step: u32) -> Frame {
    session.prepare(panel);
    finish(session);
    session.frame(&Request { panel, ..request(step, None) })
}

fn typed(scene: &Scene) -> String {
    write_typed(scene.map.diagram().unwrap(), scene.start, scene.goal).replace('\n', "; ")
}

#[test]
fn the_trace_is_the_one_in_the_book() {
    let trace = showing(&mut example("romania"), Panel::Trace, 5).report.trace.unwrap();
    let rows: Vec<String> = trace
        .rows
        .iter()
        .map(|row| {
            let open: Vec<String> = row
                .open
                .iter()
                .map(|entry| format!("{} {}", plain(&entry.text), entry.change).trim().to_owned())
                .collect();
            format!("{} {}: {}", plain(&row.taken), plain(&row.working), open.join(", "))
        })
        .collect();
    assert_eq!(
        rows,
        [
            " : Arad 366",
            "Arad 0 + 366 = 366: Sibiu 393 new, Timisoara 447 new, Zerind 449 new",
            "Sibiu 140 + 253 = 393: Rimnicu Vilcea 413 new, Fagaras 415 new, Timisoara 447, Zerind 449, Oradea 671 new",
            "Rimnicu Vilcea 220 + 193 = 413: Fagaras 415, Pitesti 417 new, Timisoara 447, Zerind 449, Craiova 526 new, Oradea 671",
            "Fagaras 239 + 176 = 415: Pitesti 417, Timisoara 447, Zerind 449, Bucharest 450 new, Craiova 526, Oradea 671",
            "Pitesti 317 + 100 = 417: Bucharest 418 changed, Timisoara 447, Zerind 449, Craiova 526, Oradea 671",
        ]
    );
    assert_eq!(
        trace.rules.concat(),
        [
            "Repeated nodes",
            "graph search. A node keeps its cheapest path, and a cheaper path reopens it after it is expanded",
            "Neighbours",
            "in name order",
            "Ties",
            "the lowest h, then the first in name order",
            "Goal test",
            "when a node leaves the frontier. The goal counts as expanded",
        ]
    );
}

#[test]
fn a_reopening_is_drawn_and_explained() {
    let mut session = example("reopening");
    assert!(told(&session, 4, None).ends_with(
        "This reopens C, whose g falls from 5 to 2. C was expanded too early, because h is inconsistent. From A to C, h falls by 6, and the edge costs only 1. | and reopen it if it was expanded"
    ));
    assert!(told(&session, 5, None).contains("It was expanded in step 3 too, at a higher g."));
    let sketch = session.frame(&request(4, None)).report.sketch.unwrap();
    assert_eq!(
        sketch
            .nodes
            .iter()
            .filter(|node| node.sample == 3)
            .map(|node| &node.row.name)
            .collect::<Vec<_>>(),
        ["C"]
    );

    let tree = showing(&mut session, Panel::Tree, END).report.tree.unwrap();
    let branches: Vec<_> = tree
        .branches
        .iter()
        .map(|branch| {
            (
                branch.name.as_str(),
                branch.parent,
                branch.taken,
                branch.is_replaced,
                branch.is_on_path,
            )
        })
        .collect();
    assert_eq!(
        branches,
        [
            ("S", None, Some(1), false, true),
            ("A", Some(0), Some(4), false, true),
            ("B", Some(0), Some(2), false, false),
            ("C", Some(2), Some(3), true, false),
            ("G", Some(3), None, true, false),
            ("C", Some(1), Some(5), false, true),
            ("G", Some(5), Some(6), false, true),
        ]
    );
    assert_eq!(showing(&mut session, Panel::Tree, 2).report.tree.unwrap().branches.len(), 4);
}

#[test]
fn a_check_marks_each_fault_with_its_numbers() {
    let mut session = example("too-high");
    let mut marks = |overlay| showing(&mut session, Panel::Check { overlay }, 0).report;
    let report = marks(Overlay::Faults);
    let (sketch, [admissible, consistent]) =
        (report.sketch.unwrap(), report.check.unwrap().findings);
    // The nodes are A, B, C, D, G and S, at true costs of 7, 4, 4, 2, 0 and 7.
    assert_eq!(
        sketch.nodes.iter().map(|node| node.fault.as_str()).collect::<Vec<_>>(),
        ["", "9 > 4", "", "", "", ""]
    );
    assert_eq!(
        sketch.edges.iter().map(|edge| edge.fall.as_str()).collect::<Vec<_>>(),
        ["", "", "", "7", "", "", ""]
    );
    assert_eq!(
        admissible.faults.iter().map(plain).collect::<Vec<_>>(),
        ["B: h is 9, and the true cost is 4"]
    );
    assert_eq!(
        consistent.faults.iter().map(plain).collect::<Vec<_>>(),
        ["From B to D, h falls by 7, and the edge costs only 2"]
    );

    let mut values = |overlay| {
        marks(overlay)
            .sketch
            .unwrap()
            .nodes
            .into_iter()
            .map(|node| node.value)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        [Overlay::H, Overlay::Error, Overlay::Contours].map(&mut values),
        ["5 9 3 2 0 6", "−2 +5 −1 0 0 −1", "7 12 8 7 7 6"]
    );
}

#[test]
fn a_grid_is_checked_too() {
    let text = r#"{ "wayfront": 1, "grid": { "rows": ["..", ".."] }, "start": [0, 0], "goal": [1, 1], "estimate": "manhattan" }"#;
    let picture = showing(
        &mut finished(open(text).unwrap().scene),
        Panel::Check { overlay: Overlay::Faults },
        0,
    )
    .picture;
    assert_eq!((picture.shades, picture.faults), (vec![1, 0, 0, 0], vec![0, 3]));
    assert!(picture.checks[2] == 2.0 && (picture.checks[3] - 2f64.sqrt()).abs() < 1e-9);
}

#[test]
fn astar_takes_no_node_outside_the_bold_contour() {
    let picture =
        showing(&mut example("wall-and-swamp"), Panel::Check { overlay: Overlay::Contours }, END)
            .picture;
    let bands = |is_closed| {
        picture
            .samples
            .iter()
            .zip(&picture.shades)
            .filter(move |(sample, _)| (**sample > 3) == is_closed)
            .map(|(_, &band)| band)
    };
    assert_eq!(bands(true).max(), Some(9));
    assert!(bands(false).all(|band| band == 0 || band >= 9) && bands(false).any(|band| band > 9));
}

#[test]
fn of_parallel_edges_only_the_cheapest_is_on_the_path() {
    let session = finished(open("S G 3\nG -> S 0\nS G 2\nS G 2\nS S 0").unwrap().scene);
    let edges = session.frame(&request(END, None)).report.sketch.unwrap().edges;
    assert_eq!(
        edges.iter().map(|edge| edge.role == Role::Path).collect::<Vec<_>>(),
        [false, false, true, false, false]
    );
}

#[test]
fn a_comparison_is_timed_only_in_its_turn() {
    let mut session = example("too-high");
    let waiting =
        showing(&mut session, Panel::Compare { is_timed: false }, 0).report.comparison.unwrap();
    assert_eq!(waiting.cells, ["4", "–", "9", "3 edges", "29%"]);
    assert_eq!(waiting.open_sizes, [[0, 1], [1, 2], [2, 2], [3, 2], [4, 1]]);
    assert!(
        showing(&mut session, Panel::Compare { is_timed: true }, 0)
            .report
            .comparison
            .unwrap()
            .has_time
    );
}

#[test]
fn edits_keep_the_ends_and_refuse_what_is_wrong() {
    let text = |text: &str| text.to_owned();
    let mut scene = open("S M 2\nM G 3").unwrap().scene;
    for (edit, expected) in [
        (Edit::AddNode { at: [5.0, 5.0] }, Ok("S M 2; M G 3; node \"A\"; ")),
        (Edit::AddEdge { from: 0, to: 1, is_one_way: true }, Ok("S M 2; M G 3; A -> G 1; ")),
        (
            Edit::SetEdge { edge: 2, cost: text("0,5"), is_one_way: true, is_reversed: true },
            Ok("S M 2; M G 3; G -> A 0.5; "),
        ),
        (
            Edit::SetEdge { edge: 2, cost: text("one"), is_one_way: true, is_reversed: false },
            Err("the cost must be a number"),
        ),
        (
            Edit::SetNode { node: 0, name: text("M"), h: text("") },
            Err("there is a node called “M” already"),
        ),
        (
            Edit::SetNode { node: 0, name: text("Z"), h: text("4") },
            Ok("S M 2; M G 3; G -> Z 0.5; ; h(G) = 0; h(M) = 0; h(S) = 0; h(Z) = 4; "),
        ),
        (Edit::RemoveNode { node: 2 }, Err("this node is the start")),
        (
            Edit::RemoveNode { node: 1 },
            Ok("G -> Z 0.5; node \"S\"; ; h(G) = 0; h(S) = 0; h(Z) = 4; "),
        ),
        (Edit::RemoveEdge { edge: 7 }, Err("that part of the graph is gone")),
        (Edit::Type { text: text("A S 1\nG B 2"), placed: String::new() }, Ok("A S 1; G B 2; ")),
    ] {
        match (edit.apply(&scene), expected) {
            (Ok(opened), Ok(expected)) => {
                scene = opened.scene;
                assert_eq!(typed(&scene), format!("start S; goal G; ; {expected}"));
            }
            (Err(error), Err(expected)) => assert!(error.starts_with(expected), "{error}"),
            (found, _) => panic!("{edit:?} gave {found:?}"),
        }
    }
}

#[test]
fn no_place_is_minus_zero() {
    let file = r#"{"wayfront": 1, "graph": {"edges": [["S", "G", 1]], "at": {"S": [-0.0, 9], "G": [400, 9]}}}"#;
    let opened = open(file).unwrap().scene;
    let moved = Edit::MoveNode { node: 0, at: [400.0, -0.01] }.apply(&opened).unwrap().scene;
    let places = moved.map.diagram().unwrap().places();
    assert_eq!(format!("{places:?}"), "[[400.0, 0.0], [0.0, 9.0]]");
}

#[test]
fn typing_keeps_the_places_of_a_graph_that_stays_much_the_same() {
    let scene = Example::find("first-sight").unwrap().scene();
    let place_of_c = |text: String| {
        let halfway =
            Edit::Type { text: "X Y 1".to_owned(), placed: scene.write() }.apply(&scene).unwrap();
        assert!(halfway.notes[0].starts_with("The search runs from X to Y."));
        let edited =
            Edit::Type { text, placed: scene.write() }.apply(&halfway.scene).unwrap().scene;
        assert_eq!([edited.start, edited.goal].map(|end| edited.map.name(end)), ["S", "G"]);
        edited.map.diagram().unwrap().nodes()[edited.map.find("node", "C").unwrap() as usize].at
    };
    assert_eq!(place_of_c(typed(&scene).replace("; ", "\n") + "B X 1"), Some([180.0, 0.0]));
    assert_eq!(place_of_c("S B 1\nB C 1\nC A 1\nA G 1".to_owned()), None);
}

#[test]
fn playing_draws_no_edge_again_and_panning_only_the_new_ones() {
    let session =
        finished(open(r#"{ "wayfront": 1, "roads": { "nodes": 40000 } }"#).unwrap().scene);
    let atlas = session.atlas().unwrap();
    let frame = |step, left, stride| {
        let window = Window {
            corner: [left, 0],
            columns: 1200 / stride,
            rows: 800 / stride,
            stride,
            zoom: 0.01,
        };
        let before = atlas.halves_drawn();
        (
            session.frame(&Request { window, numbers: false, ..request(step, None) }).picture,
            atlas.halves_drawn() - before,
        )
    };
    let (first, all) = frame(0, 0, 1);
    let (later, none) = frame(5000, 0, 2);
    assert!(
        all > 50_000
            && none == 0
            && first.ink == later.ink
            && first.samples.iter().all(|&sample| sample < 2)
    );
    let (panned, some) = frame(0, 200, 1);
    assert!(some > 0 && some < all / 3);
    assert!(
        first
            .ink
            .chunks(1200)
            .zip(panned.ink.chunks(1200))
            .all(|(old, new)| old[200..] == new[..1000])
    );

    // Each edge leaves ink at its middle, and each node's own pixel shows its state.
    let (scene, last) = (session.scene(), frame(END, 0, 1).0);
    let pixel = |[x, y]: [f64; 2]| {
        (x < 120_000.0 && y < 80_000.0).then(|| (y / 100.0) as usize * 1200 + (x / 100.0) as usize)
    };
    let (mut agreed, mut seen) = (0, 0);
    for node in 0..40_000 {
        let Some(index) = pixel(scene.map.place(node)) else { continue };
        let is_reached = session.recording().search().labels().get(node).is_some();
        (agreed, seen) = (agreed + u32::from((last.samples[index] > 0) == is_reached), seen + 1);
        for (other, _) in scene.map.graph().unwrap().successors(node) {
            let ends = [node, other].map(|end| scene.map.place(end));
            let middle = pixel([0, 1].map(|axis| (ends[0][axis] + ends[1][axis]) / 2.0))
                .filter(|_| distance(ends[0], ends[1]) > 400.0);
            let has_ink = |middle: usize| {
                [0, 1, 1200, 2400].iter().any(|offset| {
                    last.ink.get((middle + offset).saturating_sub(1200)).is_some_and(|&ink| ink > 0)
                })
            };
            assert!(middle.is_none_or(|middle| last.ink[middle] > 0
                || has_ink(middle)
                || last.ink[middle.saturating_sub(1)] > 0));
        }
    }
    assert!(agreed > seen - seen / 200, "{agreed} of {seen}");
}

#[test]
fn the_ink_marks_the_pixel_of_each_node_and_no_other() {
    let session = example("main-roads");
    // Thin lines, and wide ones.
    for zoom in [0.003, 0.012] {
        let window = Window { corner: [0, 0], columns: 500, rows: 350, stride: 1, zoom };
        let request = Request { window, numbers: false, ..request(900, None) };
        let picture = session.frame(&request).picture;
        let pixel = |node| {
            let [x, y] = session.scene().map.place(node).map(|at| (at * zoom) as usize);
            (x < 500 && y < 350).then_some(y * 500 + x)
        };
        let nodes: BTreeSet<usize> = (0..5000).filter_map(pixel).collect();
        let marked: BTreeSet<usize> = (0..500 * 350).filter(|&at| picture.ink[at] >= 128).collect();
        // A node on the border of two pixels may be rounded to either.
        let differing = nodes.symmetric_difference(&marked).count();
        assert!(nodes.len() > 200 && differing <= nodes.len() / 100, "{differing} at {zoom}");
    }
}

#[test]
fn the_nearest_node_is_the_one_that_brute_force_finds() {
    let session = example("roads");
    let map = &session.scene().map;
    for turn in 0..200 {
        let at = [f64::from(turn * 977 % 196_608), f64::from(turn * 7919 % 131_072)];
        let away = |node: &u32| distance(at, map.place(*node));
        let expected = (0..5000)
            .min_by(|a, b| away(a).total_cmp(&away(b)))
            .filter(|node| away(node) <= 1500.0);
        assert_eq!(session.atlas().unwrap().nearest(at, 1500.0), expected);
    }
}
