//! Class lists and answers, as people save them.

mod common;

use common::{column, example, rows, seeded};
use proptest::prelude::*;
use wayfront_practice::{Exercise, Homework, Key, NOT_SECURE, Results};

const SITE: &str = "https://example.edu/";
const CLASS: &str = "id,name\n1001,Student Å\n1002,Student B\n1003,Student C\n";

fn homework(list: &str) -> Result<Homework, String> {
    Exercise::default().homework(list, SITE)
}

#[test]
fn an_ordinary_class_list_gives_the_clean_ones_files() {
    let clean = homework(CLASS).unwrap();
    assert_eq!((clean.count, column(&clean.links, 1)[0].as_str()), (3, "Student Å"));
    let body = CLASS.split_once('\n').unwrap().1;
    for list in [
        CLASS.replace(',', ";"),
        format!("```\n{}```\n", CLASS.replace("name\n", "name\n-,-\n")),
        CLASS.replace(',', "\t"),
        CLASS.replace(',', " , "),
        CLASS.replace('\n', "\r"),
        format!("\u{feff}{}", CLASS.replace('\n', "\r\n\r\n")),
        format!("Student list, autumn\n,\nSTUDENT NUMBER,Full Name\n{body},\n"),
        format!("Class list\n{body}"),
        body.replace("Student ", "Pupil "),
        "No.;First name;Last name;Student ID;Email\n1;Student;Å;1001;a@example.edu\n2;Student;B;1002;\n3;Student;C;1003;".to_owned(),
    ] {
        let made = homework(&list).unwrap();
        let links = made.links.replace("Pupil", "Student");
        assert_eq!([0, 1, 2].map(|at| column(&links, at)), [0, 1, 2].map(|at| column(&clean.links, at)), "{list}");
    }
}

#[test]
fn a_bad_row_is_reported_and_the_rest_get_their_sheets() {
    let made = homework("id,name\n1,A\n,B\n01,C\n4,\"D\n5,E\n6,F\u{fffd}\n").unwrap();
    assert_eq!(column(&made.links, 0), ["1", "5"]);
    assert_eq!(
        made.notes,
        [
            "Line 3 was left out: “B” has no student number, login or email.",
            "Line 4 was left out: this student is on line 2 too.",
            "Line 5 was left out: a quote is opened here, and never closed.",
            "Line 7 was left out: a letter here is not in UTF-8; save the file as “CSV UTF-8”.",
        ]
    );
    assert!(homework("id,name\n").unwrap_err().contains("no students"));
    assert!(homework(&"1,A\n".repeat(6000)).unwrap_err().contains("at most 5,000"));
}

#[test]
fn every_sheet_states_the_rules_and_only_the_key_has_the_answer() {
    let made = homework(CLASS).unwrap();
    let [sheets, key] =
        [&made.sheets, &made.key].map(|page| page.split("<article>").skip(1).collect::<Vec<_>>());
    assert_eq!([sheets.len(), key.len()], [3, 3]);
    for ((sheet, key), order) in sheets.iter().zip(key).zip(column(&made.key_table, 2)) {
        for rule in ["lowest f = g + h", "Ties", "Goal test", "Repeated nodes", "<svg"] {
            assert!(sheet.contains(rule) && key.contains(rule), "{rule}");
        }
        assert!(sheet.contains(NOT_SECURE) && !sheet.contains(&order) && key.contains(&order));
    }
}

#[test]
fn names_stay_text_and_out_of_the_links() {
    let exercise = Exercise { title: "</title><script>".to_owned(), ..Exercise::default() };
    let made =
        exercise.homework("id,name\n=1+1,<img src=x>\n", "https://example.edu/\"><b>").unwrap();
    assert!(
        ["<script", "<img", "\"><b>#"]
            .iter()
            .all(|tag| !made.sheets.contains(tag) && !made.key.contains(tag))
    );
    assert_eq!(column(&made.links, 0), ["'=1+1"]);
    let link = |list| column(&homework(list).unwrap().links, 2);
    assert_eq!(link("id,name\n7,One"), link("id,name\n7,Another"));
}

#[test]
fn the_key_is_marked_right_and_each_other_row_gets_its_own_result() {
    let made = homework(CLASS).unwrap();
    let all = Results::mark(&made.key_table, Key::Links(&made.links)).unwrap();
    assert_eq!((all.right, all.wrong, all.notes.len()), (3, 0, 0));

    let order = &column(&made.key_table, 2)[0];
    let answers = format!(
        "Timestamp,Student number,Your answer\nnoon,01001,{order}\nnoon,999,S\nnoon,1002,\"S, G\nnoon,1002,\"S\nS\"\n"
    );
    let results = Results::mark(&answers, Key::Links(&made.links)).unwrap();
    assert_eq!(
        column(&results.table, 3),
        ["right", "not marked", "not marked", "wrong", "no answer"]
    );
    assert_eq!(
        results.notes,
        [
            "Line 3 was not marked: this student is not in the list of links.",
            "Line 4 was not marked: a quote is opened here, and never closed.",
        ]
    );
    assert_eq!(
        rows(&results.table)[3][..8],
        ["1002", "Student B", "S\nS", "wrong", "2", "1", "7", "closed"]
    );
}

#[test]
fn answers_may_have_separators_of_their_own() {
    let scene = example("first-sight", "dijkstra");
    for answers in [
        "id,answer\n1,S;A;B;C;G\n2,S;G\n",
        "id;answer\n1;S,A,B,C,G\n2;S,G\n",
        "Week 3 answers\n\nID\tORDER\n1\tS A B C G\n2\tS G\n",
        "1,S,A,B,C,G\n2,S,G\n",
        "1;s → a → b → c → g\n2;s → g\n",
        "answer,name\n\"S, A, B, C, G\",One\n\"S, G\",Two\n",
    ] {
        let results = Results::mark(answers, Key::Scene(&scene)).unwrap();
        assert_eq!(column(&results.table, 7), ["", "first-sight"], "{answers}");
        assert_eq!((results.right, results.wrong), (1, 1));
    }
    assert_eq!(
        Results::mark(CLASS, Key::Scene(&scene)).unwrap_err(),
        "line 1: no column is called “answer” or “order”; say which has the answers (--answer-column)"
    );
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_list_makes_the_marker_panic_or_write_a_ragged_table(list in "(id|name|answer|link|[SAG1é]|[,;\t\"\n\r]){0,30}") {
        for key in [Key::Scene(&example("first-sight", "dijkstra")), Key::Links(&list), Key::Own] {
            if let Ok(results) = Results::mark(&list, key) {
                prop_assert!(rows(&results.table).len() as u32 >= results.right + results.wrong);
            }
        }
    }
}

#[test]
fn a_number_is_the_same_however_a_spreadsheet_wrote_it_unless_it_lost_digits() {
    let link = |id: &str| column(&homework(&format!("id;name\n{id};A\n")).unwrap().links, 2);
    for id in ["026001", "26001.0", "26,001", "26.001", "26\u{a0}001", "２６００１"] {
        assert_eq!(link(id), link("26001"), "{id}");
    }
    assert_ne!(link("260.01"), link("26001"));
    let spoilt = homework("id,name\n1,A\n2.6001E+11,B\n#REF!,C\n").unwrap();
    assert_eq!(spoilt.count, 1);
    assert!(spoilt.notes.iter().all(|note| note.contains("spoilt")) && spoilt.notes.len() == 2);
}

#[test]
fn the_students_own_columns_are_found_among_others() {
    let scene = example("first-sight", "dijkstra");
    for (answers, result) in [
        ("ID number,Response 1,Right answer 1\n7,S G,S A B C G", "wrong"),
        (
            "Student ID/Number,Answer,Response time,Any comments on your answer?\n7,S A B C G,35,no",
            "right",
        ),
        ("id,answer,comment\n7,S, A, B, C, G,ok", "not marked"),
    ] {
        let results = Results::mark(answers, Key::Scene(&scene)).unwrap();
        assert_eq!(column(&results.table, 3), [result], "{answers}");
    }
    for list in [
        "Name,ID number,Email address\nA,,a@x.edu\nB,,b@x.edu",
        "Group number,Course name,User ID,Name\n1,AI,5,A\n1,AI,6,B",
        "Numéro,Nom\n5,A\n6,B",
    ] {
        assert_eq!(column(&homework(list).unwrap().links, 1), ["A", "B"], "{list}");
    }
    let by_name =
        Results::mark("Name,Answer\nStudent B,S", Key::Links(&homework(CLASS).unwrap().links))
            .unwrap();
    assert_eq!(
        (by_name.wrong, by_name.missing, column(&by_name.table, 0)[0].as_str()),
        (1, 2, "1002")
    );
}
