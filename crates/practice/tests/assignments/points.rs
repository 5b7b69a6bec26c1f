//! The way from a hand-in text, or from typed answers, to points.

use wayfront_practice::{
    Ask, Assignment, ClassList, HandIn, Key, Opening, Paper, Reply, Results, unreadable,
};
use wayfront_scene::Scene;

use crate::common::by_hand::listed;
use crate::common::{column, rows};
use crate::{WEEK, by_hand, hand_in, mark, of, table_by_hand, words};

#[test]
fn a_class_that_works_by_hand_gets_full_marks_whatever_a_form_does_to_its_texts() {
    let changes: [fn(String) -> String; 5] = [
        |text| text,
        |text| format!("<p>Here is mine: {}</p><p>{} Thanks!</p>", &text[..30], &text[30..]),
        |text| text.to_lowercase(),
        |text| text.replace('-', "–"),
        |text| format!("{}\r\n {}", &text[..2], &text[2..]),
    ];
    let row = |(number, change): (u32, fn(String) -> String)| {
        let student = number.to_string();
        format!("{student}@uni.example,\"{}\"\n", change(hand_in(&student, &by_hand(&student))))
    };
    let results = mark(
        &format!("Email,Paste it here\n{}", (1001..).zip(changes).map(row).collect::<String>()),
        WEEK,
        "",
    );
    assert_eq!(column(&results.table, 9), ["20"; 5], "{}", results.table);
    assert_eq!(mark(&hand_in("7", &by_hand("7")), WEEK, "").right, 1);
}

#[test]
fn each_question_has_its_points_and_an_order_or_a_table_its_share() {
    let mut replies = by_hand("1001");
    let rounds = replies[1].table.lines().count() - 1;
    replies[0].set(Ask::Path, "");
    replies[1].table = replies[1].table.lines().take(3).collect::<Vec<_>>().join("\n");
    replies[2].order.truncate("S, A, B, C".len());
    replies[2].cost += "0";
    replies[3].consistent = if replies[3].consistent == "no" { "yes" } else { "no" }.to_owned();
    let answers = format!("id,answer\n1001,{}\n", hand_in("1001", &replies));
    let results = mark(&answers, WEEK, "");
    let table = (800.0 / rounds as f64).round() / 100.0;
    assert_eq!(
        rows(&results.table)[0][11..],
        ["3", "0", &table.to_string(), "3", "2", "0", "1", "0"]
    );
    assert_eq!(column(&results.table, 9), [(9.0 + table).to_string()]);
    assert_eq!(results.common.len(), 3);
    // The title and the points may change after the work is handed in.
    let changed =
        WEEK.replace("Week 3", "Search").replace("\"admissible\": 1", "\"admissible\": 11");
    assert_eq!(column(&mark(&answers, &changed, "").table, 9), [(19.0 + table).to_string()]);
}

#[test]
fn own_links_mark_hand_in_texts_and_typed_columns() {
    let file = WEEK.replace("\"table\": 4", "\"order\": 4");
    let class = ClassList::read("id,name\n1001,Ann Ash\n1002,Bo Birch\n", &[]).unwrap();
    let made = of("", &file)
        .homework(&class, "https://example.edu/", Opening::HandIn, &|_, _| ())
        .unwrap();
    assert_eq!(Assignment::open(&column(&made.links, 2)[1]), Ok(of("1002", &file)));
    let own = by_hand("1002");
    let typed =
        |at: usize| format!("\"{}; path {}; cost {}\"", own[at].order, own[at].path, own[at].cost);
    let verdicts = format!("\"{}, {}\"", own[3].admissible, own[3].consistent);
    let header = "id,Answer 1,Answer 2,Answer 3,Answer 4";
    for row in [
        format!("1002,{},{},{},{verdicts}", typed(0), typed(1), typed(2)),
        format!("1002,{}", hand_in("1002", &own)),
    ] {
        let results =
            Results::mark(&format!("{header}\n{row}\n"), Key::Links(&made.links)).unwrap();
        assert_eq!((results.right, results.missing), (1, 1), "{}", results.table);
    }
    assert!(made.key.contains(&own[2].order) && !made.sheets.contains(&own[2].order));
}

#[test]
fn typed_answers_are_found_by_their_labels() {
    let file = r#"{ "wayfront": 1, "assignment": [{ "search": "astar" }, { "admissible": 1, "consistent": 1 }] }"#;
    let judged = |seed: &String| words(&of(seed, file)).judge() == ["yes", "no"];
    let student = (1..).map(|seed| seed.to_string()).find(judged).unwrap();
    let class = ClassList::read(&format!("id\n{student}\n"), &[]).unwrap();
    let links = of("", file)
        .homework(&class, "https://example.edu/", Opening::HandIn, &|_, _| ())
        .unwrap()
        .links;
    let worked = words(&of(&student, file)).work("astar", 'S');
    let (order, path, cost) = (listed(&worked.order), listed(&worked.path), worked.labels[&'G'].0);
    let marked = |search: &str, h: &str| {
        Results::mark(
            &format!("id,Answer 1,Answer 2\n{student},\"{search}\",\"{h}\"\n"),
            Key::Links(&links),
        )
        .unwrap()
    };
    for (search, h) in [
        (
            format!("Path: {path}\nCost: {cost}\nExpansion: {order}"),
            "Consistent: no. Admissible: yes.",
        ),
        (format!("Path: {path} ({cost})\nVisited: {order}"), "admissible but not consistent"),
        (
            format!("{order}\nPath: {path}\nCost: {cost} (4 edges)"),
            "Yes, admissible; no, it is inconsistent",
        ),
        (format!("{order}\nPath: {path}\nCost: {cost}\nThanks, Ann 1003"), "yes, no"),
        (
            format!("{order}. The path is {path} which costs {cost}."),
            "It isn't consistent. It is admissible.",
        ),
        (format!("{order}; path {path}; cost: g = {cost}, h = 0"), "Y N"),
    ] {
        let results = marked(&search, h);
        assert_eq!(results.right, 1, "{}", results.table);
    }
    let results = marked(&order, "neither admissible nor consistent");
    assert!(column(&results.table, 9) == ["7"] && results.notes[0].contains("worth a look"));
}

#[test]
fn a_table_needs_no_row_for_a_goal_that_its_course_does_not_count() {
    for (course, has_full_marks) in [("cs188", 1), ("aima", 0)] {
        let file = format!(
            r#"{{ "wayfront": 1, "course": "{course}", "assignment": [{{ "search": "dijkstra", "table": 1 }}] }}"#
        );
        let mut replies = [Reply::default()];
        let table = table_by_hand(&words(&of("7", &file)));
        for (typed, right) in
            [(table.as_str(), 1), (table.rsplit_once('\n').unwrap().0, has_full_marks)]
        {
            replies[0].table = typed.to_owned();
            assert_eq!(
                mark(&HandIn::write(&of("7", &file), &replies).unwrap(), &file, "").right,
                right,
                "{course}"
            );
        }
    }
}

#[test]
fn a_table_is_doubted_only_if_it_cannot_be_read_or_stops_short() {
    for student in (1001..1030).map(|number| number.to_string()) {
        let paper = serde_json::to_value(Paper::of(&of(&student, WEEK)).unwrap()).unwrap();
        let scene = Scene::read(paper["parts"][1]["scene"].as_str().unwrap()).unwrap().scene;
        let doubt = |typed: &str| unreadable(&scene, Ask::Table, typed).unwrap_or_default();
        let table = table_by_hand(&words(&of(&student, WEEK)));
        assert_eq!(doubt(&table), "");
        let (all_but_last, _) = table.rsplit_once('\n').unwrap();
        assert_eq!(doubt(all_but_last), "Your table does not reach the goal yet.");
        let slip = table.replacen("\nS\t0", "\nS\tO", 1);
        assert_eq!(doubt(&slip), "Row 1, column S: “O” is not a distance.");
    }
}

#[test]
fn the_results_name_the_rows_and_the_columns_of_label_boxes() {
    let file = r#"{"wayfront": 1, "course": "decision-maths", "assignment": [{"search": "dijkstra", "table": 4}]}"#;
    let mut reply = Reply::default();
    reply.table = "\t1\t0\t0".to_owned();
    let results = mark(&HandIn::write(&of("7", file), &[reply]).unwrap(), file, "");
    assert!(
        results.table.contains("Final label | Working values\nA | 1 | 0 | 0"),
        "{}",
        results.table
    );
}
