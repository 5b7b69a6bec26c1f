//! Class lists, answers and gradebooks in the layouts of the course sites. Ann is 1001, and Bo is 1002.

mod common;

use common::{column, example, export, export_text, rows, seeded};
use proptest::prelude::*;
use wayfront_practice::{
    Attempt, ColumnChoice, Exercise, Filling, Gradebook, Homework, Key, MarkingChoices, Results,
    Review, Role,
};

const CLASS: &str = "id,name,email\n1001,Ann Ash,ann@uni.example\n1002,Bo Birch,bo@uni.example\n";
const LISTS: [&str; 9] = [
    "blackboard-gradecenter.xls",
    "brightspace-grades.csv",
    "canvas-gradebook.csv",
    "canvas-gradebook-short-title.csv",
    "canvas-gradebook-titles.csv",
    "class.csv",
    "class-email.csv",
    "class-rownumbers.csv",
    "moodle-participants.csv",
];
const ANSWERS: [&str; 9] = [
    "blackboard-test-answers.csv",
    "brightspace-attempts-answers.csv",
    "canvas-new-quiz-answers.csv",
    "canvas-quiz-answers.csv",
    "googleforms-email-answers.csv",
    "googleforms-quiz-answers.csv",
    "moodle-quiz-answers.csv",
    "moodle-worksheet-answers.csv",
    "msforms-answers.csv",
];

fn set(list: &str) -> Homework {
    Exercise::default().homework(list, "https://example.edu/").unwrap()
}

fn answered(made: &Homework, answers: &str) -> String {
    let orders = column(&made.key_table, 2);
    answers.replace("@A@", &orders[0]).replace("@B@", &orders[1])
}

fn mark_by(answers: &str, choices: &MarkingChoices) -> Result<Results, String> {
    let made = set(CLASS);
    Review::new(&answered(&made, answers), Key::Links(&made.links), choices)?.mark(&|_, _| ())
}

/// The id and the result of each row.
fn outcomes(results: &Results) -> Vec<String> {
    rows(&results.table).iter().map(|row| format!("{} {}", row[0], row[3])).collect()
}

fn mark(answers: &str) -> Vec<String> {
    outcomes(&mark_by(answers, &MarkingChoices::default()).unwrap())
}

#[test]
fn every_list_marks_every_export_that_shares_an_identifier_with_it() {
    let strangers = [
        ("class-email.csv", "googleforms-quiz-answers.csv"),
        ("class-rownumbers.csv", "googleforms-quiz-answers.csv"),
        ("class-rownumbers.csv", "googleforms-email-answers.csv"),
    ];
    for list in LISTS {
        let made = set(&export_text(list));
        assert!(
            column(&made.links, 1)
                .iter()
                .all(|name| !name.contains(|it: char| it.is_ascii_digit()))
        );
        for answers in ANSWERS {
            let results =
                Results::mark(&answered(&made, &export_text(answers)), Key::Links(&made.links))
                    .unwrap();
            let right = if strangers.contains(&(list, answers)) { 0 } else { 2 };
            assert_eq!(
                (results.right, results.wrong),
                (right, 0),
                "{list} {answers}: {:?}",
                results.notes
            );
        }
    }
}

#[test]
fn a_student_has_one_map_in_every_list_and_needs_no_number() {
    let links = |list: &str| column(&set(&export_text(list)).links, 2);
    for list in LISTS.iter().filter(|it| !it.starts_with("class-")) {
        assert_eq!(links(list)[..2], links("class.csv"), "{list}");
    }
    assert_eq!(
        column(&set(&export_text("moodle-participants.csv")).links, 0),
        ["1001", "1002", "cy@uni.example"]
    );
    assert_eq!(column(&set(&export_text("canvas-gradebook.csv")).links, 0), ["1001", "1002", "cy"]);
    assert_eq!(set("ann@uni.example\nbo@uni.example\n").count, 2);
}

#[test]
fn a_row_whose_identifiers_disagree_is_not_marked_until_the_lecturer_says_whose_it_is() {
    for row in ["1001,bo@uni.example,", "1001,,Bo Birch", "1010,ann@uni.example,", "1001,,Zed Zulu"]
    {
        let answers =
            format!("id,email,name,answer\n{row},\"@A@\"\n1002,bo@uni.example,Bo Birch,\"@B@\"\n");
        let results = mark_by(&answers, &MarkingChoices::default()).unwrap();
        // Ann is not said to have given no answer, since it may be hers.
        assert_eq!((results.right, results.unmarked, results.missing), (1, 1, 0), "{row}");
        let mut choices = MarkingChoices::default();
        choices.matches = vec![(2, "ann@uni.example".to_owned())];
        assert_eq!(outcomes(&mark_by(&answers, &choices).unwrap()), ["1001 right", "1002 right"]);
    }
    for row in [
        "1001,ann@home.example,Annie Ash",
        ",ANN@uni.example,",
        ",,\"Ash, Ann\"",
        "ann@uni.example,,",
        "1001,ann@uni.example,Zed Zulu",
        "1001,,Annie",
        ",,Ánn Ash",
    ] {
        assert_eq!(
            mark(&format!("id,email,name,answer\n{row},\"@A@\"\n"))[0],
            "1001 right",
            "{row}"
        );
    }
    let twins = set("id,name\n1,Ann Ash\n2,Ann Ash\n");
    let results = Results::mark("name,answer\nAnn Ash,S G\n", Key::Links(&twins.links)).unwrap();
    assert!(results.unmarked == 1 && results.notes[0].contains("fits both"));
}

#[test]
fn an_answer_is_what_the_student_saw_and_a_site_s_blank_is_none() {
    for answer in [
        "<p>@A@</p>",
        "<div>A* order:&nbsp;@A@<br></div>",
        "A* order: @A@",
        "The A* order is @A@.",
        "<@A@>",
    ] {
        assert_eq!(mark(&format!("id,answer\n1001,\"{answer}\"\n"))[0], "1001 right", "{answer}");
    }
    for answer in ["-", "<Unanswered>", "<p></p>", "<p>&nbsp;</p>", ""] {
        assert_eq!(mark(&format!("id,answer\n1001,{answer}\n"))[0], "1001 no answer", "{answer}");
    }
}

#[test]
fn the_answers_are_found_by_their_cells_and_two_such_columns_need_a_choice() {
    assert_eq!(mark("Email,Response 1,Response 2\nann@uni.example,yes,\"@A@\"\n")[0], "1001 right");
    assert_eq!(
        mark("Email,Open your link. What did you get?\nann@uni.example,\"@A@\"\n")[0],
        "1001 right"
    );
    let answers = "id,BFS order,A* order\n1001,S B,\"@A@\"\n";
    let mut choices = MarkingChoices::default();
    assert!(mark_by(answers, &choices).unwrap_err().contains("both “BFS order” and “A* order”"));
    for column in ["a* order", "C", "3", "#3"] {
        choices.columns = vec![ColumnChoice { column: column.to_owned(), role: Role::Answer }];
        assert_eq!(mark_by(answers, &choices).unwrap().right, 1, "{column}");
    }
    choices.columns[0].column = "order".to_owned();
    assert!(mark_by(answers, &choices).unwrap_err().contains("could be"));
}

#[test]
fn one_attempt_counts_by_the_stated_rule() {
    // Canvas lists the newest first.
    let answers = "sis_id,attempt,answer\n1001,4,-\n1001,3,S G\n1001,2,\"@A@\"\n1001,1,S\n";
    for (attempt, word, line) in
        [(Attempt::Best, "best", 4), (Attempt::Last, "last", 3), (Attempt::First, "first", 5)]
    {
        let mut choices = MarkingChoices::default();
        choices.attempt = attempt;
        let results = mark_by(answers, &choices).unwrap();
        assert_eq!(
            (results.right, results.right + results.wrong, results.missing),
            (u32::from(line == 4), 1, 1)
        );
        assert!(
            results.notes[0]
                .ends_with(&format!("Only the {word} counts, which is on line {line}."))
        );
    }
}

/// Ann has all 10 points, and Bo has 2.5.
fn grades() -> Results {
    let answers = "id,name,email,answer\n1001,Ann Ash,ann@uni.example,S A B C G\n1002,Bo Birch,bo@uni.example,S A G\n,Cy Cedar,cy@uni.example,-\n";
    Results::mark(answers, Key::Scene(&example("first-sight", "dijkstra"))).unwrap()
}

fn filled(bytes: &[u8], name: &str, has_zeros: bool) -> Result<(Vec<u8>, Vec<String>), String> {
    let mut filling = Filling::default();
    (filling.column, filling.has_zeros) = (name.to_owned(), has_zeros);
    Gradebook::read(bytes)?.fill(&grades().grades, &filling).map(|it| (it.bytes, it.notes))
}

#[test]
fn a_gradebook_gets_its_scaled_grades_and_no_other_byte_changes() {
    for (file, name, changes) in [
        ("canvas-gradebook.csv", "week 3", [("ann,S1,", "ann,S1,10"), ("bo,S1,", "bo,S1,2.5")]),
        (
            "canvas-gradebook-titles.csv",
            "Name that algorithm (502)",
            [("7.00", "10"), ("3.00", "2.5")],
        ),
        (
            "moodle-worksheet-answers.csv",
            "Grade",
            [("grading\",,10", "grading\",10,10"), ("grading\",,10", "grading\",2.5,10")],
        ),
        (
            "brightspace-grades.csv",
            "Week 3",
            [("ann@uni.example,", "ann@uni.example,5"), ("bo@uni.example,", "bo@uni.example,1.25")],
        ),
    ] {
        let old = String::from_utf8(export(file)).unwrap();
        let expected =
            changes.iter().fold(old.clone(), |text, (from, to)| text.replacen(from, to, 1));
        assert_eq!(
            String::from_utf8(filled(old.as_bytes(), name, false).unwrap().0).unwrap(),
            expected,
            "{file}"
        );
    }
    let file = "blackboard-gradecenter.xls";
    let text =
        export_text(file).replacen("\t\"\"", "\t\"10\"", 1).replacen("\t\"\"", "\t\"2.5\"", 1);
    let expected: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(filled(&export(file), "Week 3", false).unwrap().0, expected);
}

#[test]
fn a_gradebook_keeps_its_separator_its_code_page_and_its_other_grades() {
    let book = |[ann, bo, cy]: [&str; 3]| {
        let rows = format!(
            "\"Ash,\r\nAnn\";71;1001;S1;{ann}\r\n\r\nBirch, Bo;72;1002;S1{bo}\r\nCedar, Cy;73;;S1;{cy}"
        );
        [
            b"Student;ID;SIS User ID;S\xe9ction;W (5)\r\n    Points Possible;;;;5,00\r\n",
            rows.as_bytes(),
        ]
        .concat()
    };
    assert_eq!(filled(&book(["", "", ""]), "W", true).unwrap().0, book(["5", ";1,25", "0"]));
    let (bytes, notes) = filled(&book(["EX", ";4,00", "3,00"]), "W", true).unwrap();
    assert_eq!(bytes, book(["EX", ";1,25", "3,00"]));
    assert!(
        notes[0].contains("says “EX”") && notes[1].contains("replaces 1 other grade"),
        "{notes:?}"
    );
}

#[test]
fn a_column_that_takes_no_points_is_refused() {
    let canvas = export("canvas-gradebook.csv");
    assert_eq!(Gradebook::read(&canvas).unwrap().columns(), ["Week 3 (501)"]);
    for (name, cause) in [
        ("Current Score", "works it out"),
        ("SIS User ID", "who the students are"),
        ("Week", "no column"),
    ] {
        assert!(filled(&canvas, name, false).unwrap_err().contains(cause), "{name}");
    }
    assert!(
        filled(b"Student ID,W [Total Pts: 10 Letter] |5\n1001,\n", "W", false)
            .unwrap_err()
            .contains("does not show points")
    );
    assert!(
        filled(b"id,W\n7,\n", "W", false)
            .unwrap_err()
            .contains("no row of the gradebook is theirs")
    );
    assert!(filled(b"PK\x03\x04", "W", false).unwrap_err().contains("workbook"));
}

proptest! {
    #![proptest_config(seeded(300))]

    /// The `csv` crate is the judge of what the cells are.
    #[test]
    fn only_the_two_cells_change_whatever_stands_around_them(
        others in prop::collection::vec("[ab,;\"\n é]{0,6}", 6),
        is_crlf: bool,
        is_quoted: bool,
        has_end: bool,
    ) {
        let write = |[ann, bo]: [&str; 2]| {
            let mut builder = csv::WriterBuilder::new();
            builder.terminator(if is_crlf { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') });
            builder.quote_style(if is_quoted { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary });
            let mut writer = builder.from_writer(Vec::new());
            writer.write_record(["Notes", "Student ID", "More", "W (5)"]).unwrap();
            for (pair, (id, grade)) in others.chunks(2).zip([("1002", bo), ("9", "4"), ("1001", ann)]) {
                writer.write_record([&pair[0], id, &pair[1], grade]).unwrap();
            }
            let bytes = writer.into_inner().unwrap();
            if has_end { bytes } else { bytes.trim_ascii_end().to_vec() }
        };
        let new = filled(&write(["", "7"]), "W", false).unwrap().0;
        prop_assert_eq!(String::from_utf8(new).unwrap(), String::from_utf8(write(["10", "2.5"])).unwrap());
    }
}

#[test]
fn a_worksheet_in_another_language_is_known_by_its_shape() {
    let book = |[ann, bo]: [&str; 2]| {
        format!(
            "Identifiant,Nom complet,Adresse de courriel,Note,Note maximale\nParticipant 1,Anne A.,ann@uni.example,{ann},\"20,00\"\nParticipant 2,B. B.,bo@uni.example,{bo},\"20,00\"\nTotal,,,,\n"
        )
    };
    assert_eq!(
        filled(book(["", ""]).as_bytes(), "Note", false).unwrap().0,
        book(["20", "5"]).as_bytes()
    );
}

#[test]
fn a_heading_that_only_mentions_a_path_or_a_number_is_taken_by_its_cells() {
    for (header, row) in [
        ("id,answer,Path length", "1001,\"@A@\",4"),
        ("id,answer,Is the path optimal?,Cost of living", "1001,\"@A@\",yes,high"),
        ("Exam number,Name,answer", "1001,,\"@A@\""),
        (
            "Email,Number of nodes,Number the nodes as they are taken",
            "ann@uni.example,1002,\"@A@\"",
        ),
    ] {
        assert_eq!(mark(&format!("{header}\n{row}\n"))[0], "1001 right", "{header}");
    }
    assert_eq!(column(&set("Student number (2026),Name\n1001,Ann Ash\n").links, 0), ["1001"]);
}
