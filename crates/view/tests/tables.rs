//! The tables of an exam, step by step.

#[allow(dead_code)]
mod common;

use common::finished;
use wayfront_scene::{Example, Scene};
use wayfront_view::{ExamTable, Panel, Position, Report, Request, Session};

fn example(id: &str) -> Session {
    finished(Example::find(id).unwrap().scene())
}

fn report(session: &Session, step: u32, part: Option<u32>) -> Report {
    session
        .frame(&Request {
            position: Position { step, part },
            panel: Panel::Distances,
            ..Request::default()
        })
        .report
}

/// A changed entry has a star, and a final one is in brackets.
fn lines(table: &ExamTable) -> Vec<String> {
    let cell = |cell: &wayfront_view::Cell| {
        let text = format!("{}{}{}", cell.value, cell.from, if cell.is_changed { "*" } else { "" });
        if cell.is_final { format!(" [{text}]") } else { format!(" {text}") }
    };
    table
        .rows
        .iter()
        .map(|row| row.heading.text.clone() + ":" + &row.cells.iter().map(cell).collect::<String>())
        .collect()
}

#[test]
fn dijkstras_table_follows_the_step_and_its_parts() {
    let session = example("distance-table");
    let rows = [
        "At first: 0 ∞ ∞ ∞ ∞",
        "S: [0] 4S* 2S* ∞ ∞",
        "C: [0] 3C* [2S] 10C* 14C*",
        "B: [0] [3C] [2S] 8B* 14C",
    ];
    assert_eq!(lines(&report(&session, 3, None).table.unwrap()), rows);
    assert_eq!(lines(&report(&session, 2, Some(1)).table.unwrap())[2], "C: [0] 3C* [2S] ∞ ∞");
    assert_eq!(report(&session, 5, None).state.ending, Some("done"));
}

#[test]
fn pointing_at_a_node_shows_its_path() {
    let session = example("distance-table");
    let pointed = session.scene().map.find("", "D").ok();
    let report = session
        .frame(&Request {
            position: Position { step: 5, part: None },
            pointed,
            ..Request::default()
        })
        .report;
    assert_eq!(
        report.story.unwrap().numbers.last().unwrap().to_string(),
        "Its path is S → C → B → D"
    );
    let edges = report.sketch.unwrap().edges;
    let trail: Vec<&str> = edges
        .iter()
        .filter(|it| it.role == wayfront_view::Role::Trail)
        .map(|it| it.cost.as_str())
        .collect();
    assert_eq!(trail, ["2", "1", "5"]);
}

#[test]
fn a_box_has_its_order_its_label_and_its_working_values() {
    let nodes = report(&example("label-boxes"), 3, None).sketch.unwrap().nodes;
    let boxes = nodes.iter().map(|node| {
        node.label_box.clone().map(|it| {
            format!("{} {}|{}|{}", node.row.name, it.order, it.label, it.working.join(" "))
        })
    });
    assert_eq!(
        boxes.flatten().collect::<Vec<_>>(),
        ["B 3|3|4 3", "C 2|2|2", "D ||10 8", "E ||14", "S 1|0|0"]
    );
}

#[test]
fn bellman_ford_goes_by_pass_and_by_edge_in_the_listed_order() {
    let session = example("passes");
    let rows = [
        "Pass 1: 0 4S* 5S* ∞ ∞",
        "Pass 2: 0 1B* 5S 7A* 12B*",
        "Pass 3: 0 1B 5S 4A* 9C*",
        "Pass 4: 0 1B 5S 4A 6C*",
        "Check: [0] [1B] [5S] [4A] [6C]",
    ];
    assert_eq!(lines(&report(&session, 5, None).table.unwrap())[1..], rows);
    for part in 1..=7 {
        let edges = report(&session, 2, Some(part)).sketch.unwrap().edges;
        assert_eq!(edges.iter().position(|edge| edge.is_looked_at), Some(part as usize - 1));
    }
    let third = report(&session, 2, Some(3));
    assert_eq!(
        third.headline.to_string().replace('\u{a0}', " "),
        "Relaxing B → A takes A from 4 down to 5 + (−4) = 1."
    );
    assert_eq!(lines(&third.table.unwrap())[2], "Pass 2: 0 1B* 5S 7A* ∞");
}

#[test]
fn bellman_ford_stops_early_and_draws_a_negative_cycle() {
    let mut scene = Example::find("topological-order").unwrap().scene();
    scene.algorithm = wayfront_scene::find_algorithm("bellman-ford").unwrap();
    let early = report(&finished(scene), u32::MAX, None);
    assert_eq!(early.headline.to_string(), "Pass 2 changes nothing.");

    let end = report(&example("negative-cycle"), u32::MAX, None);
    assert!(
        end.detail
            .to_string()
            .starts_with("A → B → C → A is a negative cycle: it costs 2 + (−6) + 3 = −1.")
    );
    let halos: Vec<&str> = end.sketch.unwrap().edges.iter().map(|edge| edge.halo).collect();
    assert_eq!(halos, ["", "bad", "bad", "bad", ""]);
}

#[test]
fn a_comparison_of_floyd_warshall_is_lit_in_the_matrix_and_in_the_graph() {
    // With the pivot B, the second entry of the first row is that from A to D.
    let report = report(&example("all-pairs"), 2, Some(2));
    let table = report.table.unwrap();
    let roles: Vec<String> = table
        .rows
        .iter()
        .map(|row| row.cells.iter().map(|it| it.role.chars().next().unwrap_or('.')).collect())
        .collect();
    assert_eq!(roles, [".a.c", "pppa", ".p..", ".p.."]);
    assert_eq!(lines(&table)[0], "A: 0 4 2* 9");
    let halos: Vec<&str> = report.sketch.unwrap().edges.iter().map(|edge| edge.halo).collect();
    assert_eq!(halos, ["accent", "good", "", "accent", "", ""]);
}

#[test]
fn a_dag_shows_its_order_and_a_cycle_is_drawn_as_it_is_refused() {
    let first = report(&example("topological-order"), 0, None);
    assert!(first.detail.to_string().starts_with("A topological order is S, A, C, B, D, E."));
    let mut scene = Example::find("negative-cycle").unwrap().scene();
    scene.algorithm = wayfront_scene::find_algorithm("dag").unwrap();
    let refused = report(&finished(scene), 0, None);
    assert!(refused.headline.to_string().contains("A → B → C → A is a cycle"));
    assert_eq!(refused.sketch.unwrap().edges.iter().filter(|edge| edge.halo == "bad").count(), 3);
}

#[test]
fn every_moment_is_the_same_whichever_way_it_is_come_to() {
    for id in
        ["negative-edge", "passes", "negative-cycle", "topological-order", "all-pairs", "forest"]
    {
        let session = example(id);
        let parts = |step| {
            (0..=report(&session, step, None).parts)
                .map(Some)
                .chain([None])
                .map(move |part| (step, part))
        };
        let moments: Vec<_> = (0..=session.recording().steps()).flat_map(parts).collect();
        let forwards: Vec<Report> =
            moments.iter().map(|&(step, part)| report(&session, step, part)).collect();
        for (&(step, part), expected) in moments.iter().zip(&forwards).rev() {
            assert_eq!(&report(&session, step, part), expected);
            assert!(!format!("{}{}", expected.headline, expected.detail).contains(['{', '}']));
            assert!(!expected.headline.0.is_empty(), "{id} at {step}, {part:?}");
        }
    }
}

/// The edges of a chain are listed backwards, so Bellman-Ford needs every pass.
#[test]
fn slow_the_stated_sizes_are_searched_and_can_be_sought() {
    for (algorithm, size) in [("bellman-ford", 10_000), ("floyd-warshall", 200)] {
        let edges: Vec<String> =
            (1..size).rev().map(|node| format!(r#"["{}", "{node}", -1]"#, node - 1)).collect();
        let graph = format!(r#"{{"directed": true, "edges": [{}]}}"#, edges.join(","));
        let file = format!(
            r#"{{"wayfront": 1, "graph": {graph}, "start": "0", "goals": [], "algorithm": "{algorithm}"}}"#
        );
        let session = finished(Scene::read(&file).unwrap().scene);
        assert_eq!(session.recording().steps(), size);
        let table = report(&session, size / 2, None).table.unwrap();
        let changed =
            table.rows.iter().flat_map(|row| &row.cells).rfind(|cell| cell.is_changed).unwrap();
        assert!(changed.value.starts_with('−') && table.columns.len() <= 30, "{changed:?}");
    }
}
