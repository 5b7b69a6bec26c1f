//! Tables that a student fills in.

use wayfront_practice::{Marker, TableMark, TypedRow};
use wayfront_scene::{Example, Scene, find_algorithm};
use wayfront_view::{Session, TableKind};

fn session(id: &str, algorithm: Option<&str>) -> Session {
    let scene = Example::find(id).unwrap().scene();
    let algorithm = algorithm.map_or(scene.algorithm, |id| find_algorithm(id).unwrap());
    finished(Scene { algorithm, ..scene })
}

fn typed(text: &str) -> Session {
    finished(wayfront_formats::read_typed(text).unwrap().opened.scene)
}

fn finished(scene: Scene) -> Session {
    let mut session = Session::new(scene);
    while session.is_working() {
        session.advance(u32::MAX);
    }
    session
}

/// A line for each row, with a bar before each cell.
fn mark(session: &Session, wants_boxes: bool, text: &str) -> TableMark {
    let row = |line: &str| {
        let mut cells = line.split('|').map(str::to_owned);
        TypedRow { heading: cells.next().unwrap(), cells: cells.collect() }
    };
    Marker::new(session)
        .mark_table(wants_boxes, &text.lines().map(row).collect::<Vec<_>>())
        .unwrap()
}

fn verdict(mark: TableMark) -> String {
    format!("{:?} {}", mark.place, mark.cause).replace('\u{a0}', " ")
}

const RIGHT: &str = "\nS|0|4 S|2 S|inf|inf\nC||3 C||10 C|14 C\nB||||8 B\nD|||||11 D\nE";

#[test]
fn a_right_table_is_right_however_it_is_typed() {
    let session = session("distance-table", None);
    for entry in [
        "3 C",
        "3",
        "3C",
        "3,C",
        "3/c",
        "(3, C)",
        "C, 3",
        "3 (C)",
        "3.0 C",
        "2+1=3",
        "3_C",
        "[3]",
        "3 from C",
        "3 via C",
        "3:C",
        "3-C",
        "d=3 π=C",
        "d = 3, pi = C",
    ] {
        assert_eq!(mark(&session, false, &RIGHT.replace("3 C", entry)).place, None, "{entry}");
    }
    for endless in
        ["∞", "", "-", "Infinity", "oo", "∞/NIL", "(inf, -)", "+∞", "\\infty", "--", "d=∞ π=NIL"]
    {
        assert_eq!(mark(&session, false, &RIGHT.replace("inf", endless)).place, None, "{endless}");
    }
}

#[test]
fn the_first_wrong_entry_is_explained() {
    let session = session("distance-table", None);
    for (right, wrong, expected) in [
        (
            "3 C",
            "4 S",
            "Some((2, Some(1))) The path through C costs 2 + 1 = 3. That is less than the 4 that B had.",
        ),
        ("3 C", "1 C", "Some((2, Some(1))) That is only the last edge."),
        ("3 C", "3 S", "Some((2, Some(1))) The distance is right, but the predecessor is C."),
        ("3 C", "3 nil", "Some((2, Some(1))) The distance is right, but the predecessor is C."),
        ("3 C", "", "Some((2, Some(1))) This entry changes, so it cannot stay empty."),
        ("3 C", "three", "Some((2, Some(1))) “three” is not a distance."),
        ("8 B", "8 B|13 B", "Some((3, Some(4))) No edge leads from B to E, so E stays at 14."),
        ("\nC|", "\nB|", "Some((2, None)) "),
        ("\nE", "", "Some((5, None)) The search is not over"),
    ] {
        let found = verdict(mark(&session, false, &RIGHT.replace(right, wrong)));
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn boxes_may_have_working_values_that_are_no_improvement() {
    let (session, right) =
        (session("label-boxes", None), "|3|3|4, 3\n|2|2|2\n|4|8|10 8\n|5|11|14,11\n|1|0|");
    assert_eq!(mark(&session, true, right).place, None);
    assert_eq!(
        mark(&session, true, &right.replace("4, 3", "4, 3, (13)").replace("|1|0|", "|1st|0|0"))
            .place,
        None
    );
    assert_eq!(mark(&session, true, &right.replace("|2|2|2", "|2|2 (S)|2 from S")).place, None);
    let found = verdict(mark(&session, true, &right.replace("|8|10 8", "|10|10")));
    assert!(found.starts_with("Some((2, Some(2))) The working value 8 belongs here. The path through B costs 3 + 5 = 8."), "{found}");
}

/// The solved table is right, and any one entry that is changed is the one that is found.
#[test]
fn every_kind_of_table_finds_each_wrong_entry() {
    let others = ["bfs", "dfs", "bellman-ford", "floyd-warshall", "dfs-forest"]
        .map(|id| ("distance-table", Some(id), false));
    let own = [
        "distance-table",
        "label-boxes",
        "negative-edge",
        "passes",
        "negative-cycle",
        "topological-order",
        "all-pairs",
        "forest",
    ];
    for (id, algorithm, wants_boxes) in own
        .map(|id| (id, None, false))
        .into_iter()
        .chain(others)
        .chain([("label-boxes", None, true)])
    {
        let session = session(id, algorithm);
        let marker = Marker::new(&session);
        let question = marker.table_question(wants_boxes).unwrap();
        let asked: Vec<bool> =
            question.iter().flat_map(|it| &it.rows).map(|row| row.cells[0].is_asked).collect();
        let tables = session
            .exam_tables(TableKind::asked(session.scene(), wants_boxes).unwrap(), u32::MAX, false)
            .unwrap();
        let typed = |row: &wayfront_view::TableRow| TypedRow {
            heading: row.heading.text.clone(),
            cells: row.cells.iter().map(|it| format!("{} {}", it.value, it.from)).collect(),
        };
        let rows: Vec<TypedRow> =
            tables.iter().flat_map(|it| &it.rows).take(asked.len()).map(typed).collect();
        assert_eq!(
            verdict(marker.mark_table(wants_boxes, &rows).unwrap()),
            "None ",
            "{id} {algorithm:?}"
        );
        for (row, column) in (0..rows.len())
            .filter(|&row| asked[row])
            .flat_map(|row| (0..rows[0].cells.len()).map(move |column| (row, column)))
        {
            let mut wrong = rows.clone();
            wrong[row].cells[column] = "77".to_owned();
            let mark = marker.mark_table(wants_boxes, &wrong).unwrap();
            assert_eq!(mark.place, Some((row, Some(column))), "{id} {algorithm:?}: {}", mark.cause);
            assert!(mark.cause.to_string().len() > 15);
        }
    }
}

#[test]
fn a_table_that_is_right_under_another_rule_is_told_so() {
    // Each pass here uses only the distances of the pass before.
    let passes = "\n||3\n|||5\n||||-1|9\n||2";
    let found = verdict(mark(&session("negative-cycle", None), false, passes));
    assert!(
        found.ends_with("This is right if each pass uses only the distances of the pass before."),
        "{found}"
    );
}

#[test]
fn headings_and_final_entries_are_read_as_books_write_them() {
    let session = session("distance-table", None);
    for (plain, other) in [("\nC||", "\n{S, C}|✓|"), ("\nC||", "\nC (2)|x|"), ("S|0|", "S|0 S|")]
    {
        assert_eq!(
            verdict(mark(&session, false, &RIGHT.replace(plain, other))),
            "None ",
            "{other}"
        );
    }
}

#[test]
fn every_working_value_must_be_a_sum_that_the_graph_offers() {
    let session = session("label-boxes", None);
    let with = |values: &str| {
        verdict(mark(
            &session,
            true,
            &format!("|3|3|4 3\n|2|2|2\n|4|8|{values}\n|5|11|14 11\n|1|0|"),
        ))
    };
    for values in ["10(C) 8(B)", "10C, 8B", "10 -> 8", "∞ 10 8", "10, 3 + 5 = 8", "10,8 (14)"] {
        assert_eq!(with(values), "None ", "{values}");
    }
    for values in ["10 8 9", "10 12 8", "8 10", "8", "10", "10 8 soon", ""] {
        assert!(with(values).starts_with("Some((2, Some(2)))"), "{values}");
    }
}

#[test]
fn ties_are_free_unless_the_scene_has_a_rule_for_them() {
    let free = typed("start S\ngoal none\nS A 2\nS B 2\nS C 2\nA T 5\nB T 5");
    let rounds = "\nS||2|2|2\nB|||||7 B\nC\nA\nT";
    assert_eq!(verdict(mark(&free, false, rounds)), "None ");
    assert_eq!(verdict(mark(&free, true, "|3|2|2\n|2|2|2\n|4|2|2\n|1|0|0\n|5|7|7")), "None ");
    assert_eq!(mark(&free, false, &rounds.replace("7 B", "7 A")).place, Some((2, Some(4))));
    assert_eq!(mark(&free, false, &rounds.replace("C\nA\nT", "T\nA\nC")).place, Some((3, None)));
    let mut scene = free.scene().clone();
    wayfront_scene::Rule::find("ties").unwrap().set(&mut scene, Some("name")).unwrap();
    assert_eq!(mark(&finished(scene), false, rounds).place, Some((2, None)));
}

#[test]
fn among_numbered_nodes_the_distance_comes_first() {
    let session = typed("start 1\ngoal none\n1 -> 2 4\n1 -> 3 2\n3 -> 2 1");
    assert_eq!(mark(&session, false, "\n1|0|4 1|2 1\n3||3 3\n2").place, None);
    assert_eq!(mark(&session, false, "\n1|0|1 4|2 1\n3||3 3\n2").place, Some((1, Some(1))));
}

#[test]
fn a_matrix_may_have_dashes_on_its_diagonal() {
    let mut scene = typed("goal none\nA -> B 1\nB -> A 2").scene().clone();
    scene.algorithm = find_algorithm("floyd-warshall").unwrap();
    assert_eq!(mark(&finished(scene), false, &"|-|1\n|2|-\n".repeat(3)).place, None);
}
