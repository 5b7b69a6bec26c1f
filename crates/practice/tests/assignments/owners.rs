//! Whose work a hand-in text is, and when it is not marked.

use wayfront_practice::{Filling, Gradebook};

use crate::common::column;
use crate::{WEEK, by_hand, hand_in, mark};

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
