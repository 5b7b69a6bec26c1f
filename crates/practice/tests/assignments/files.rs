//! An assignment's file and its link.

use wayfront_practice::Assignment;

use crate::{WEEK, mark, of};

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

/// Each line has a class link, and a text that was handed in with full marks. Lines are added, and never changed.
#[test]
fn a_released_assignment_gives_the_same_maps_and_marks_its_texts() {
    let lines: Vec<&str> = include_str!("../released-assignments.txt").lines().collect();
    assert!(lines.len() >= 8);
    for (link, text) in lines.iter().map(|line| line.split_once(' ').unwrap()) {
        assert_eq!(mark(text, link, "").right, 1, "{link}");
    }
}
