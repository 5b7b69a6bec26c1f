//! What the page is told under a course's rules: paths on the frontier, the words, and the tree.

mod common;

use common::{END, finished, plain, request, told};
use serde_json::{Value, json};
use wayfront_scene::{COURSES, Example, Rule, Scene, find_algorithm};
use wayfront_view::{Request, Session, Tree, TreeRequest};

fn example(id: &str, algorithm: &str, rules: &[(&str, &str)]) -> Scene {
    let algorithm = find_algorithm(algorithm).unwrap();
    let mut scene = Scene { algorithm, ..Example::find(id).unwrap().scene() };
    for (id, value) in rules {
        Rule::find(id).unwrap().set(&mut scene, Some(value)).unwrap();
    }
    scene
}

fn graph(edges: Value, rest: Value) -> Scene {
    let mut file = json!({ "wayfront": 1, "graph": { "edges": edges }, "start": "S", "goal": "G" });
    file.as_object_mut().unwrap().extend(rest.as_object().unwrap().clone());
    Scene::read(&file.to_string()).unwrap().scene
}

fn tree(session: &Session, step: u32, focus: Option<u32>) -> Tree {
    let mut asked = TreeRequest::default();
    asked.focus = focus;
    session.frame(&Request { tree: Some(asked), ..request(step, None) }).report.tree.unwrap()
}

#[test]
fn the_frontier_holds_paths_and_a_discarded_one_is_explained() {
    let edges =
        json!([["S", "A", 1, "->"], ["S", "C", 4, "->"], ["A", "C", 1, "->"], ["C", "G", 5, "->"]]);
    let session = finished(graph(edges, json!({ "algorithm": "dijkstra", "course": "cs188" })));
    let rows = |step| -> Vec<String> {
        let rows = session.frame(&request(step, None)).report.open_list;
        rows.iter()
            .map(|row| format!("{}{} {} {}", row.before, row.name, row.g, row.is_stale))
            .collect()
    };
    assert_eq!(rows(2), ["S→A→C 2 false", "S→C 4 false"]);
    assert_eq!(rows(3), ["S→C 4 true", "S→A→C→G 7 false"]);
    let said = told(&session, 4, None);
    assert!(said.starts_with("UCS discards") && said.contains("closed set"), "{said}");
    assert_eq!(session.frame(&request(END, None)).report.expansions, 3);
}

#[test]
fn a_search_that_loops_says_why_and_gives_up_soon() {
    let mut scene = example("romania", "greedy", &[("repeats", "none")]);
    let town = |name| scene.map.find("node", name).unwrap();
    (scene.start, scene.goal) = (town("Iasi"), town("Fagaras"));
    scene.estimate = Some(wayfront_scene::Estimate::StraightLine);
    let session = finished(scene);
    let report = session.frame(&request(END, None)).report;
    assert!(report.has_given_up && (100..110).contains(&report.recorded));
    assert!(told(&session, END, None).contains("goes round a cycle"));
}

#[test]
fn warnings_follow_the_rules() {
    let warns = |id, algorithm, repeats| {
        !example(id, algorithm, &[("repeats", repeats)]).warnings().is_empty()
    };
    let all = ["best", "expanded", "reached", "path", "none"];
    assert_eq!(all.map(|it| warns("romania", "dijkstra", it)), [false, false, true, false, false]);
    // This heuristic is admissible, and not consistent.
    let promises = |repeats| {
        let mut session = finished(example("reopening", "astar", &[("repeats", repeats)]));
        session.prepare(wayfront_view::Panel::List);
        common::finish(&mut session);
        session.frame(&request(0, None)).report.notice.text.contains("may miss")
    };
    assert_eq!(all.map(promises), [false, true, true, false, false]);
}

#[test]
fn a_course_rewords_our_text_and_never_a_name() {
    let edges = json!([["S", "frontier", 1], ["frontier", "G", 1]]);
    let under = |course| {
        let rest = json!({ "algorithm": "dijkstra", "course": course });
        told(&finished(graph(edges.clone(), rest)), 2, None)
    };
    let said = under("mit-6034");
    assert!(
        said.starts_with("Branch and bound extends") && said.contains("on the agenda"),
        "{said}"
    );
    assert!(under("clrs").contains("lowest d in the priority queue"), "{}", under("clrs"));
    assert!(
        COURSES.iter().all(|course| under(course.id)
            .split('.')
            .next()
            .unwrap()
            .ends_with("frontier"))
    );
}

/// A lowers B from 4 to 3, and B then changes nothing.
fn lecture(course: &str, algorithm: &str) -> Session {
    let edges = json!([["S", "A", 1], ["S", "B", 4], ["A", "B", 2], ["A", "G", 5]]);
    finished(graph(edges, json!({ "algorithm": algorithm, "course": course })))
}

#[test]
fn decision_maths_tells_of_working_values_and_final_labels_and_of_no_list() {
    let session = lecture("decision-maths", "dijkstra");
    assert!(
        told(&session, 0, None).starts_with("Only the start S has a working value, which is 0.")
    );
    assert_eq!(
        told(&session, 2, Some(0)).split(" | ").next().unwrap(),
        "Dijkstra gives a final label to A. It has the lowest working value that is not yet final: 1."
    );
    let changes = "This gives G a working value, and lowers the working value of B from 4 to 3.";
    assert!(told(&session, 2, None).contains(changes));
    assert!(told(&session, 3, None).contains("No working value changes."));
    for step in 0..=4 {
        for part in [None, Some(0), Some(1), Some(2), Some(3)] {
            let said = told(&session, step, part);
            assert!(!said.contains("list") && !said.contains("value ="), "{said}");
        }
    }
    assert!(!session.scene().stated_rules_text().contains("list"));
    let grid = finished(example("mud", "dijkstra", &[("course", "decision-maths")]));
    assert!(told(&grid, 0, None).contains("with working value 0."));
}

#[test]
fn a_book_s_distance_keeps_its_meaning_and_an_edge_is_relaxed() {
    for (course, distance) in [("clrs", "d"), ("sedgewick", "distTo")] {
        let said = told(&lecture(course, "dijkstra"), 2, None);
        let relaxing = format!("relaxes the edge to B, whose {distance} falls from 4 to 3.");
        assert!(said.contains(&relaxing), "{said}");
        let g = |algorithm| lecture(course, algorithm).scene().worded("g");
        // DFS has no distances, and those of BFS count edges.
        assert_eq!(["dijkstra", "dfs", "iddfs", "bfs"].map(g), [distance, "cost", "cost", "cost"]);
        let even = graph(json!([["S", "G", 1]]), json!({ "algorithm": "bfs", "course": course }));
        assert_eq!(even.worded("g"), distance);
    }
}

#[test]
fn a_warning_says_whether_the_step_has_said_it() {
    let read = |file: Value| Scene::read(&file.to_string()).unwrap().scene;
    let board = json!({ "wayfront": 1, "puzzle": { "kind": "tiles", "start": [0, 2, 1, 3, 4, 5, 6, 7, 8] } });
    let wall =
        json!({ "wayfront": 1, "grid": { "rows": ["..@"] }, "start": [0, 0], "goal": [2, 0] });
    let negative = graph(json!([["S", "A", 1, "->"], ["A", "G", -1, "->"]]), json!({}));
    // IDA* gives up here, long after step 0.
    let rows = [["........"; 6].as_slice(), &["......@@", "......@."]].concat();
    let sealed = json!({ "wayfront": 1, "grid": { "rows": rows, "moves": 8 }, "start": [0, 0], "goal": [7, 7] });
    let mut headlines = 0;
    for scene in
        [read(board), read(wall), read(sealed), negative, example("too-high", "astar", &[])]
    {
        for algorithm in ["astar", "dfs", "idastar", "bi-astar"] {
            let algorithm = find_algorithm(algorithm).unwrap();
            let session = finished(Scene { algorithm, ..scene.clone() });
            for step in [0, END] {
                let report = session.frame(&request(step, None)).report;
                let said = format!("{} {}", report.headline, report.detail);
                let is_same = report.notice.kind == "warning" && said.contains(&report.notice.text);
                assert_eq!(report.notice.is_said, is_same, "{}", report.notice.text);
                headlines += usize::from(is_same);
            }
        }
    }
    assert!(headlines >= 8);
}

#[test]
fn astar_tree_search_on_romania_has_the_sixteen_nodes_of_the_book() {
    let session = finished(example("romania", "astar", &[("repeats", "none")]));
    let branches = tree(&session, END, None).branches;
    let mut sums: Vec<String> = branches
        .iter()
        .map(|it| plain(&it.working)[plain(&it.working).len() - 3..].to_owned())
        .collect();
    sums.sort();
    assert_eq!(sums.join(" "), "366 393 413 415 417 418 447 449 450 526 553 591 607 615 646 671");
}

#[test]
fn a_tree_is_tidy_and_a_large_one_is_folded_with_nothing_lost() {
    let session =
        finished(example("romania", "bfs", &[("repeats", "none"), ("goal_test", "expand")]));
    let large = finished(example("wall-and-swamp", "dijkstra", &[("repeats", "expanded")]));
    for (session, step) in [(&session, END), (&large, 3), (&large, 60), (&large, END)] {
        let branches = tree(session, step, None).branches;
        for (index, branch) in branches.iter().enumerate() {
            let level = branches[..index].iter().filter(|other| other.depth == branch.depth);
            assert!(level.map(|other| (other.column - branch.column).abs()).all(|gap| gap > 0.999));
        }
    }
    let whole = tree(&large, END, Some(0));
    let counted: u32 = whole.branches.iter().map(|branch| 1 + branch.folded).sum();
    let report = large.frame(&request(END, None)).report;
    assert!(whole.is_folded && whole.branches.len() < 100);
    assert_eq!(counted, report.state.step + report.state.open);
    let followed = tree(&large, END, None);
    assert!(followed.branches[followed.focus].is_goal && followed.above.ends_with("levels above"));
}

#[test]
fn a_graph_that_is_a_tree_is_laid_out_from_the_top_down() {
    let edges = json!([["S", "A", 1], ["S", "B", 1], ["A", "C", 1], ["A", "D", 1], ["B", "G", 1]]);
    let scene = graph(edges, json!({}));
    let [s, a, b, c, g] = ["S", "A", "B", "C", "G"]
        .map(|name| scene.map.place(scene.map.find("node", name).unwrap()));
    assert!(s[1] < a[1] && a[1] == b[1] && a[1] < c[1] && c[1] == g[1] && a[0] < b[0]);
}

#[test]
fn in_tree_search_the_map_shows_the_numbers_of_the_path_that_is_found() {
    let session = finished(example("romania", "dijkstra", &[("repeats", "none")]));
    let nodes = session.frame(&request(END, None)).report.sketch.unwrap().nodes;
    let costs: Vec<&str> = nodes.iter().filter(|it| it.is_on_path).map(|it| &*it.row.g).collect();
    // In name order: Arad, Bucharest, Pitesti, Rimnicu Vilcea and Sibiu.
    assert_eq!(costs, ["0", "418", "317", "220", "140"]);
}
