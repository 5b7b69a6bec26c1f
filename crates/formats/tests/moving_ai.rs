//! Maps and scenarios as people really save them, and as they really break.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wayfront_formats::{Kind, Query, open, read_scenario};

const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOT..\n";
const SCENARIO: &str = "version 1\n0\tmaps/dao/my arena.map\t4\t2\t0\t0\t2\t1\t3.41\n";

#[test]
fn a_map_is_read_by_the_benchmark_rules() {
    let opened = open(MAP).unwrap();
    let grid = opened.scene.map.grid().unwrap();
    assert_eq!((grid.width(), grid.height()), (4, 2));
    assert_eq!(grid.cells(), [1, 1, 1, 0, 0, 0, 1, 1]);
    assert_eq!((opened.scene.solve().cost, opened.notes.len()), (Some(4.0), 0));

    let wet = open(&MAP.replace('T', "W")).unwrap();
    assert_eq!(wet.scene, opened.scene);
    assert!(wet.notes[0].starts_with("Water (W, 1 of the cells)"));
}

#[test]
fn an_untidy_map_equals_the_clean_one() {
    for untidy in [
        MAP.replace('\n', "\r\n"),
        MAP.replace('\n', "\r"),
        MAP.replace('\n', "  \n\n"),
        MAP.replace('\n', ";;\n;;;\n"),
        MAP.trim_end().to_owned(),
        MAP.to_uppercase(),
        MAP.to_lowercase(),
        MAP.replace(' ', "\t"),
        MAP.replace(' ', ": "),
        MAP.replace(".GS@", ".,G,S,@"),
        MAP.replace("map\n", ""),
        format!("Map\nHeight map of level 3, version 2\n\n{MAP}"),
        "width 4\nheight 2\ntype octile\nmap\n.GS@\nOT..".to_owned(),
    ] {
        assert_eq!(open(&untidy), open(MAP), "{untidy:?}");
    }
}

#[test]
fn each_fault_of_a_map_is_named_with_its_line() {
    for (from, to, message) in [
        ("OT..", "OT.", "line 6: this row has 3 cells, and the header says 4"),
        (".GS@", ".GS@.", "line 5: this row has 5 cells, and the header says 4"),
        ("OT..", "OT.é", "line 6: cell (3, 1) is “é”"),
        ("OT..\n", "", "line 5: the header says 2 rows, and the map ends after 1"),
        ("OT..\n", "OT..\n\n....", "line 8: the header says 2 rows, and there are more"),
        ("height 2", "height two", "line 2: the height must be a whole number, not “two”"),
        ("height 2", "height -2", "line 2: the height must be a whole number"),
        ("height 2", "height 0", "line 2: a grid's sides are from 1 to 4096 cells"),
        ("width 4", "width 4294967300", "line 3: a grid's sides are from 1 to 4096 cells"),
        ("width 4\n", "", "line 3: the header gives no width"),
        (MAP, " \n", "line 1: the file is empty"),
        (MAP, "Dear class,", "line 1: this is neither a scene file"),
        (MAP, SCENARIO, "line 1: this is a list of queries"),
    ] {
        let error = open(&MAP.replace(from, to)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    assert_eq!(
        Kind::MovingAi.check_size(40_000_001).unwrap_err(),
        "the file is 41 MB, and the limit is 40 MB"
    );
}

#[test]
fn an_untidy_scenario_equals_the_clean_one() {
    let clean = Query {
        line: 2,
        map: "my arena.map".into(),
        size: Some([4, 2]),
        start: vec![0, 0],
        goal: vec![2, 1],
        optimum: 3.41,
    };
    for text in [
        SCENARIO.to_owned(),
        SCENARIO.replace('\t', " ").replace("version 1", "VERSION 1.0"),
        SCENARIO.replace('\t', ","),
        SCENARIO.replace('\t', ", "),
        SCENARIO.replace('\t', ";").replace("3.41", "3,41;"),
        SCENARIO.replace('/', "\\").replace('\n', "\r\n") + "\r\n\t\t\r\n",
        SCENARIO.replace("version 1", "bucket map width height x y x y length"),
    ] {
        assert_eq!(read_scenario(&text).as_deref(), Ok(std::slice::from_ref(&clean)), "{text:?}");
    }
}

#[test]
fn each_fault_of_a_scenario_is_named_with_its_line() {
    for (from, to, message) in [
        ("\t3.41", "", "line 2: a query has 9 columns"),
        ("3.41", "3.41\t7", "line 2: a query has 9 columns"),
        ("3.41", "NaN", "line 2: the length must be a number, not “NaN”"),
        ("\t1\t", "\tone\t", "line 2: the goal y must be a whole number"),
        ("3.41\n", "3.41\n0\tarena", "line 3: a query has 9 columns"),
        (SCENARIO, "version 1", "line 1: there are no queries"),
    ] {
        let error = read_scenario(&SCENARIO.replace(from, to)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    #[test]
    fn damage_is_refused_on_one_of_the_lines(at in 0..MAP.len(), cut in 0usize..9, junk in "[-0-9a-z.@é,;\t\n {]{0,5}") {
        let damaged = |text: &str| format!("{}{junk}{}", &text[..at], &text[text.len().min(at + cut)..]);
        let errors = [open(&damaged(MAP)).err(), read_scenario(&damaged(SCENARIO)).err()];
        for error in errors.into_iter().flatten() {
            prop_assert!((1..=12).contains(&error.line));
        }
    }
}
