//! Assignments: their files, their maps, and the way from a hand-in text to points.

mod common;

use std::collections::BTreeSet;

use common::by_hand::{Words, listed};
use common::{column, rows};
use serde_json::Value;
use wayfront_practice::{
    Ask, Assignment, ClassList, Exercise, Filling, Gradebook, HandIn, Key, MarkingChoices, Opening,
    Paper, Reply, Results, Review, Want,
};

const WEEK: &str = r#"{
  "wayfront": 1,
  "title": "Week 3",
  "steps": 7,
  "with": ["cheaper-way"],
  "set": 1,
  "assignment": [
    { "search": "dfs", "order": 3, "path": 1 },
    { "search": "dijkstra", "table": 4 },
    { "search": "astar", "order": 6, "path": 2, "cost": 1.5 },
    { "admissible": 1, "consistent": 1.5 }
  ]
}
"#;

fn of(student: &str, file: &str) -> Assignment {
    let mut assignment = Assignment::open(file).unwrap();
    assignment.student = student.to_owned();
    assignment
}

fn words(assignment: &Assignment) -> Words {
    let paper = serde_json::to_value(Paper::of(assignment).unwrap()).unwrap();
    Words::read(paper["mapInWords"].as_array().unwrap().iter().filter_map(Value::as_str))
}

fn table_by_hand(map: &Words) -> String {
    let mut table = String::new();
    let columns: Vec<char> =
        ['S'].into_iter().chain(map.nodes().into_iter().filter(|&it| it != 'S')).collect();
    let worked = map.work("dijkstra", 'S');
    for (node, labels) in worked.order.iter().zip(&worked.rounds) {
        let cell = |node| labels.get(node).map_or("inf".to_owned(), |it| it.0.to_string());
        table += &format!("\n{node}\t{}", columns.iter().map(cell).collect::<Vec<_>>().join("\t"));
    }
    table
}

/// The right answers to [`WEEK`].
fn by_hand(student: &str) -> Vec<Reply> {
    let (map, mut replies) = (words(&of(student, WEEK)), vec![Reply::default(); 4]);
    for (reply, search) in replies.iter_mut().zip(["dfs", "dijkstra", "astar"]) {
        let worked = map.work(search, 'S');
        (reply.order, reply.path) = (listed(&worked.order), listed(&worked.path));
        reply.cost = worked.labels[&'G'].0.to_string();
    }
    replies[1].table = table_by_hand(&map);
    [replies[3].admissible, replies[3].consistent] = map.judge().map(str::to_owned);
    replies
}

fn hand_in(student: &str, replies: &[Reply]) -> String {
    HandIn::write(&of(student, WEEK), replies).unwrap()
}

fn mark(answers: &str, file: &str, class: &str) -> Results {
    let mut choices = MarkingChoices::default();
    choices.class = class.to_owned();
    Review::new(answers, Key::Assignment(&of("", file)), &choices)
        .unwrap()
        .mark(&|_, _| ())
        .unwrap()
}

#[test]
fn a_file_and_a_link_give_the_assignment_back() {
    let week = of("", WEEK);
    assert_eq!((week.write().as_str(), week.out_of()), (WEEK, 20.0));
    assert_eq!(Assignment::open(&week.link("https://example.edu/")), Ok(week));
    let typed = r#"{"Wayfront":1,"course":"CS188","rules":{"width":3,"Ties":"name"},"map":"Grid","moves":8,"assignment":[{"search":"BEAM"}]}"#;
    let read = of("", typed);
    assert!(
        read.write().contains(r#""course": "cs188""#)
            && read.write().contains(r#""search": "beam", "order": 6"#)
    );
    assert_eq!(of("", &read.write()), read);
}

#[test]
fn a_fault_in_a_file_has_its_line() {
    for (from, to, fault) in [
        ("\"order\": 3", "\"oder\": 3", "line 8: “oder” is not a known key"),
        ("\"order\": 3", "\"order\": -3", "line 8: the points for “order” must be from 0"),
        ("\"order\": 3", "\"table\": 3", "line 8: a table needs Dijkstra"),
        ("\"dfs\"", "\"astar\"", "line 7: two parts are about astar"),
        ("\"steps\": 7", "\"steps\": 70", "line 4: steps must be a whole number from 5 to 14"),
        ("cheaper-way", "cheap", "line 5: “cheap” is not a property"),
        ("\"set\": 1", "\"course\": \"cs1\"", "line 6: "),
        ("\"wayfront\": 1", "\"wayfront\": 2", "line 2: this assignment is from a newer Wayfront"),
    ] {
        let cause = Assignment::open(&WEEK.replace(from, to)).unwrap_err();
        assert!(cause.starts_with(fault), "{cause}");
    }
    assert!(wayfront_scene::Scene::read(WEEK).unwrap_err().cause.contains("is an assignment"));
}

#[test]
fn every_student_has_as_much_to_do_and_no_tie_to_break() {
    let (mut sizes, mut verdicts) = (BTreeSet::new(), BTreeSet::new());
    for student in 0..20 {
        let map = words(&of(&student.to_string(), WEEK));
        let worked = ["dfs", "dijkstra", "astar"].map(|search| map.work(search, 'S'));
        assert!(
            worked.iter().all(|it| !it.has_tie && it.order.len() > it.path.len())
                && worked[2].order.len() == 7
        );
        sizes.insert((map.nodes().len(), worked.map(|it| it.order.len())));
        verdicts.insert(map.judge());
    }
    assert_eq!((sizes.len(), verdicts.len()), (1, 3));
}

#[test]
fn an_exact_exercise_has_its_steps_and_keeps_a_released_map_that_had_them() {
    let hard = Exercise {
        steps: 14,
        wants: vec![Want::GreedyFails, Want::CheaperWay],
        ..Exercise::default()
    };
    let greedy = Exercise { steps: 14, algorithm: "greedy".to_owned(), ..Exercise::default() };
    for exercise in [hard, greedy] {
        let exact = Assignment::new(exercise.clone(), Vec::new(), true);
        let seeds = || (1001..1007).map(|seed| seed.to_string());
        assert!(seeds().any(|seed| exercise.variant(&seed).unwrap().solve().steps != 14));
        assert!(seeds().all(|seed| exact.scene(&seed).unwrap().solve().steps == 14));
    }
    let usual = Assignment::new(Exercise::default(), Vec::new(), true);
    assert_eq!(usual.scene("1001"), Exercise::default().variant("1001"));
}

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
fn a_text_that_is_damaged_or_someone_else_s_is_not_marked() {
    let text = hand_in("1001", &by_hand("1001"));
    let altered =
        format!("{}{}{}", &text[..20], if &text[20..21] == "A" { "B" } else { "A" }, &text[21..]);
    let class = "id,email\n1001,ann@uni.example\n1002,bo@uni.example\n";
    for (answers, file, class, cause) in [
        (format!("id,answer\n1001,{}", &text[..40]), WEEK, "", "cut short"),
        (format!("id,answer\n1001,{}", &text[10..]), WEEK, "", "cut short"),
        (format!("id,answer\n1001,{altered}"), WEEK, "", "was changed"),
        (
            format!("id,answer\n1001,{text}"),
            &WEEK.replace("\"set\": 1", "\"set\": 2"),
            "",
            "another assignment",
        ),
        (format!("id,answer\n1002,{text}"), WEEK, "", "the map of “1001”"),
        (
            format!("email,answer\nbo@uni.example,{text}"),
            WEEK,
            class,
            "“1001” in the hand-in text is that of",
        ),
        ("id,answer\n1001,S A G".to_owned(), WEEK, "", "not a hand-in text"),
    ] {
        let results = mark(&answers, file, class);
        assert!(
            results.unmarked == 1 && results.notes[0].contains(cause),
            "{cause}: {:?}",
            results.notes
        );
        assert_eq!(results.right + results.wrong + results.missing, 0);
    }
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

/// Each line has a class link, and a text that was handed in with full marks. Lines are added, and never changed.
#[test]
fn a_released_assignment_gives_the_same_maps_and_marks_its_texts() {
    let lines: Vec<&str> = include_str!("released-assignments.txt").lines().collect();
    assert!(lines.len() >= 8);
    for (link, text) in lines.iter().map(|line| line.split_once(' ').unwrap()) {
        assert_eq!(mark(text, link, "").right, 1, "{link}");
    }
}

#[test]
fn nobody_gets_the_grade_of_another_student() {
    let [right, wrong] = [hand_in("1001", &by_hand("1001")), hand_in("1001", &by_hand("1002"))];
    // Bo has typed Ann's number. The class knows him by a login, by another address, or not at all.
    for class in [
        "id,login\n1001,ann\n1002,bo\n",
        "id,email\n1001,ann@uni.example\n1002,b@x.example\n",
        "id\n1001\n1002\n",
    ] {
        let results = mark(
            &format!("email,answer\nann@uni.example,{right}\nbo@uni.example,{wrong}\n"),
            WEEK,
            class,
        );
        assert_eq!((results.right, results.wrong), (u32::from(class.contains(',')), 0), "{class}");
        assert!(results.notes.iter().any(|note| note.starts_with("Line 3 was not marked")));
    }
    // Ann first types Bo's number, and Bo hands in nothing.
    let slip = format!(
        "email,answer\na@x.example,{}\na@x.example,{right}\n",
        hand_in("1002", &by_hand("1002"))
    );
    assert_eq!(mark(&slip, WEEK, "id\n1001\n1002\n").unmarked, 2);
    // A second address is no doubt where the name agrees, or where the text is the same.
    let class = "id,name,email\n1001,Ann Ash,ann@uni.example\n";
    for (first, name, class) in [(&wrong, "Ann Ash", class), (&right, "", "id\n1001\n")] {
        let results = mark(
            &format!(
                "email,name,answer\nann@uni.example,{name},{first}\nann@home.example,{name},{right}\n"
            ),
            WEEK,
            class,
        );
        assert_eq!((results.right, results.unmarked), (1, 0));
    }
    // Otherwise her worse attempt waits until the lecturer has decided.
    let results = mark(
        &format!("email,answer\nann@uni.example,{wrong}\nann@home.example,{right}\n"),
        WEEK,
        class,
    );
    let mut filling = Filling::default();
    filling.column = "W".to_owned();
    let refusal =
        Gradebook::read(b"id,W\n1001,\n").unwrap().fill(&results.grades, &filling).unwrap_err();
    assert!(refusal.contains("line 3 of the answers may be a better attempt"), "{refusal}");
    // So it does where her other attempt could not be read.
    let cut = &right[..right.len() - 6];
    let damaged = format!("email,answer\nann@uni.example,{wrong}\nann@uni.example,{cut}\n");
    let grades = mark(&damaged, WEEK, class).grades;
    let refusal = Gradebook::read(b"id,W\n1001,\n").unwrap().fill(&grades, &filling).unwrap_err();
    assert!(refusal.contains("line 3 of the answers may be a better attempt"), "{refusal}");
    // A copy of her own text holds nothing up.
    let copied = format!("email,answer\nann@uni.example,{wrong}\nann@home.example,{wrong}\n");
    let grades = mark(&copied, WEEK, class).grades;
    Gradebook::read(b"id,W\n1001,\n").unwrap().fill(&grades, &filling).unwrap();
    let twins =
        format!("name,answer\nWei Wang,{wrong}\nWei Wang,{}\n", hand_in("1002", &by_hand("1002")));
    let results = mark(&twins, WEEK, "");
    assert_eq!([0, 3].map(|at| column(&results.table, at)), [["1001", "1002"], ["wrong", "right"]]);
    assert!(
        mark(&format!("id,answer,corrected\n1001,{wrong},{right}\n"), WEEK, "").notes[0]
            .contains("two hand-in texts")
    );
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
fn all_eight_directions_are_stated() {
    let file = r#"{ "wayfront": 1, "course": "cs188", "map": "grid", "moves": 8, "assignment": [{ "search": "dfs" }] }"#;
    let paper = serde_json::to_string(&Paper::of(&of("7", file)).unwrap()).unwrap();
    assert!(
        paper.contains("up, down, right, left, up-left, up-right, down-left, down-right")
            && !paper.contains("reverse")
    );
}

#[test]
fn hill_climbing_shares_a_map_with_the_searches_for_a_cheapest_path() {
    let file = r#"{"wayfront":1,"assignment":[{"search":"astar"},{"search":"dijkstra"},{"search":"hill-climbing"}]}"#;
    for student in ["1", "2", "3"] {
        assert_eq!(words(&of(student, file)).work("astar", 'S').order.len(), 7);
    }
}
