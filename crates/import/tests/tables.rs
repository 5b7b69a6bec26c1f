//! Edge lists as people really save them.

mod common;

use common::*;
use wayfront_import::{Choices, Input, Layout, Preview, Role, import};

const CLEAN: &str = "from,to,cost\nKöln,Bonn,27.5\nBonn,Bad Ems,70\nKöln,Bad Ems,101.25\n";
const EDGES: &str = "Köln-Bonn 27.5, Bonn-Bad Ems 70, Köln-Bad Ems 101.25";

fn headed(header: &str) -> String {
    CLEAN.replace("from,to,cost\n", header)
}

fn each_row(change: impl Fn(usize, &str) -> String) -> String {
    CLEAN.lines().enumerate().map(|(index, row)| change(index, row) + "\n").collect()
}

#[test]
fn an_untidy_table_equals_the_clean_one() {
    let headers = [
        "from,to,cost\n",
        "",
        "FROM,TO,COST\n",
        "Source,Target,Weight\n",
        "Von,Nach,Entfernung (km)\n",
        "Here,There,Effort\n",
        "Roads of the Rhineland\n\nfrom,to,cost\n",
        "Roads,,\n,,\nu,v,w\n",
        "Roads of the Rhineland\n",
        "# by A, B and C\n",
    ];
    let mut tables: Vec<String> = headers.map(headed).to_vec();
    tables.extend([
        each_row(|index, row| {
            format!(
                "{},{row}",
                index.checked_sub(1).map_or(String::new(), |number| number.to_string())
            )
        }),
        each_row(|_, row| {
            row.rsplit_once(',').map(|(ends, cost)| format!("{cost},{ends}")).unwrap()
        }),
        each_row(|_, row| format!(",{row},,")),
        each_row(|_, row| format!("\"{}\"", row.replace(',', "\",\""))),
        CLEAN.replace(',', ", "),
        CLEAN.replace("Bad Ems", "\"Bad\nEms\""),
        CLEAN.replace('\n', "\n\n,,\n"),
        CLEAN.to_owned() + "Total,,198.75\nSource: an atlas\n",
    ]);
    for table in tables {
        for text in [
            table.clone(),
            table.replace(',', "\t"),
            table.replace(',', ";").replace('.', ","),
            format!("\u{feff}{}", table.replace('\n', "\r\n")),
            table.trim_end().replace('\n', "\r"),
        ] {
            assert_eq!(edges(&open("roads.csv", &text).scene), EDGES, "{text}");
        }
    }
    let utf16: Vec<u8> = format!("\u{feff}{}", CLEAN.replace(',', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(
        edges(&attempt(&[("roads.txt", &utf16)], &Choices::default()).unwrap().opened.scene),
        EDGES
    );
}

#[test]
fn other_shapes_of_table_are_understood() {
    for (text, expected) in [
        ("1,2,5\n2,3,7\n3,4,1\n", "1-2 5, 2-3 7, 3-4 1"),
        ("0,1,2,5\n1,2,3,7\n2,3,1,1\n3,1,4,9\n4,4,2,5\n", "1-2 5, 2-3 7, 3-1 1, 1-4 9, 4-2 5"),
        ("0,2,0\n2,0,3\n0,3,0\n", "1-2 2, 2-3 3"),
        (",A,B,C\nC,,3,0\nA,0,2,\nB,2,0,3\n", "A-B 2, B-C 3"),
        ("| From | To | Cost |\n|---|---|---|\n| A | B | 4 |\n| B | C | 5 |\n", "A-B 4, B-C 5"),
        ("0 1 {'weight': 4}\n1 2 {'weight': 3.5}\n", "0-1 4, 1-2 3.5"),
        ("x,y,cost\nA,B,4\n", "A-B 4"),
        ("0,A,B,5\n1,B,C,7\n", "A-B 5, B-C 7"),
        ("to,from,km\nA,B,5\n", "B-A 5"),
        ("from,to\nA,B\nB,C\n", "A-B 1, B-C 1"),
        ("from,to,cost,oneway\nA,B,0,yes\nB,C,1,\nC,D,2,-1\n", "A>B 0, B-C 1, D>C 2"),
        ("Source,Target,Type,Weight\nA,B,Directed,2\nB,C,Undirected,3\n", "A>B 2, B-C 3"),
        ("from;to;cost\nA;B;1.234,5\nB;C;2.000\n", "A-B 1234.5, B-C 2000"),
        ("from,to,cost\nA,B,5 km\n\"B, Ohio\",C,7km\n", "A-B 5, B, Ohio-C 7"),
        (",A,B,C\nA,0,2,\nB,2,0,3\nC,,4,0\n", "A-B 2, B>C 3, C>B 4"),
    ] {
        assert_eq!(edges(&open("a.csv", text).scene), expected, "{text}");
    }
}

#[test]
fn nothing_is_dropped_silently() {
    for (text, note) in [
        (headed("Roads\nfrom,to,cost\n"), "Skipped line 1, “Roads”: a title"),
        (CLEAN.to_owned() + "Total,,198.75\n", "Skipped line 5"),
        ("from,to,cost,colour\nA,B,1,red\n".to_owned(), "Not used: “colour”"),
        ("A,B,four\nC,D,1\nD,E,2\n".to_owned(), "“A, B, four”, was taken for the names"),
        ("Person,Friend\nAl,Bo\nBo,Cy\n".to_owned(), "“Person, Friend”, was taken for an edge"),
        (CLEAN.replace("\nBonn", "\n# Bonn"), "Skipped line 3"),
        ("from,to\nA,B\n".to_owned(), "each edge costs 1"),
        ("from,to,cost\nA,B,1\nB,A,2\n".to_owned(), "both ways with different costs"),
    ] {
        assert_has(&open("a.csv", &text).notes.join(" "), note);
    }
}

#[test]
fn what_is_bad_or_ambiguous_is_named_with_its_line() {
    for (text, message) in [
        (
            CLEAN.replace("70", "-7000000000"),
            "a.csv: line 3: the cost is “-7000000000”, and the limit",
        ),
        (CLEAN.replace("70", "far"), "line 3: the cost"),
        (CLEAN.replace("70", ""), "line 3: this edge has no cost"),
        (CLEAN.replace("70", "70,5"), "line 3: this row has 4 cells"),
        (CLEAN.replace("Bonn,Bad", "\"Bonn,Bad"), "line 3: a quote is opened here"),
        (CLEAN.replace("Bonn,Bad Ems", "Bonn,"), "line 3: an edge needs both its ends"),
        ("from,to,km,minutes\nA,B,1,2\n".to_owned(), "could be any of “km”, “minutes”"),
        (
            "from,to,cost\nA,B,5 km\nB,C,300 m\n".to_owned(),
            "line 3: the cost is “300 m”, and others are in “km”",
        ),
        ("from,to,cost\nA,B,\"1,500\"\n".to_owned(), "line 2: "),
        (
            "Von;Nach;Meter\nA;B;1.500\nB;C;800\n".to_owned(),
            "line 2: the cost, “1.500”, could be thousands",
        ),
        ("1,2,7,70\n2,3,5,50\n3,4,1,10\n4,1,20,200\n".to_owned(), "any of column 3, column 4"),
        ("from,to,cost\n".to_owned(), "no rows of edges"),
    ] {
        assert_has(&refusal("a.csv", text), message);
    }
}

#[test]
fn the_preview_shows_the_guess_and_the_user_overrules_it() {
    let read = |choices: &Choices| {
        let (mut preview, file) =
            (Preview::default(), Input::of_bytes("a.csv", b"from,to,km,minutes\nA,B,1,2\n"));
        let outcome = import(vec![file], choices, &mut preview);
        (outcome.ok().map(|imported| edges(&imported.opened.scene)), preview.tables.remove(0).roles)
    };
    assert_eq!(
        read(&Choices::default()),
        (None, vec![Role::From, Role::To, Role::Unused, Role::Unused])
    );
    let by_name =
        Choices { cost: Some("Minutes".into()), is_directed: Some(true), ..Choices::default() };
    assert_eq!(read(&by_name).0.unwrap(), "A>B 2");
    let roles = vec![Role::To, Role::From, Role::Cost, Role::Unused];
    let layouts = Some(vec![Layout { has_header: None, roles: Some(roles.clone()) }]);
    assert_eq!(read(&Choices { layouts, ..Choices::default() }), (Some("B-A 1".into()), roles));
}

#[test]
fn a_node_table_gives_places_and_estimates_in_either_order() {
    let list = ("edges.csv", &b"from,to,cost\nS,G,5\n"[..]);
    for table in [
        "name,x,y,h\nS,0,1.5,4\nG,3,0,0\nTotal,3,1.5,4\n",
        "Y;Node;Heuristic;X\n1,5;S;4;0\n0;G;0;3\n",
        "S,0,1.5,4\nG,3,0,0\n",
    ] {
        let table = ("nodes.csv", table.as_bytes());
        for files in [[list, table], [table, list]] {
            let scene = attempt(&files, &Choices::default()).unwrap().opened.scene;
            let start = &scene.map.diagram().unwrap().nodes()[scene.start as usize];
            assert_eq!((start.at, start.h), (Some([0.0, -1.5]), Some(4_000_000)));
        }
    }
    let strangers = attempt(&[list, ("nodes.csv", b"name,h\nX,1\n")], &Choices::default());
    assert_has(&strangers.unwrap_err(), "nodes.csv: line 1: none of these nodes");
}

#[test]
fn small_numbers_under_a_header_are_edges_and_no_grid() {
    for header in ["source,target,cost,lanes", "from,to,cost,id", "Anfang,Ende,Kosten,Spuren"] {
        for more in ["", "3,4,1,5\n"] {
            let opened = open("a.csv", &format!("{header}\n1,2,3,1\n2,3,4,2\n1,3,9,4\n{more}"));
            assert!(edges(&opened.scene).starts_with("1-2 3, 2-3 4, 1-3 9"), "{header}");
            let has_doubt = opened.notes.iter().any(|note| note.contains("--read-as"));
            assert_eq!(has_doubt, header.starts_with("Anfang"), "{:?}", opened.notes);
        }
    }
    assert_eq!(edges(&open("a.csv", "u,v\n3,2\n1,2\n1,3\n").scene), "3-2 1, 1-2 1, 1-3 1");
    assert_eq!(edges(&open("a.csv", "1,0,1,8\n2,1,2,7\n").scene), "0-1 8, 1-2 7");
    assert_eq!(cost(&open("a.txt", "Here\tThere\n1\t2\n2\t3\n").scene, "1", "3"), Some(2.0));
    let matrix = open("a.csv", "S,A,B,G\n0,2,5,inf\n2,0,1,9\n5,1,0,1\ninf,9,1,0\n");
    assert!(matrix.notes.is_empty(), "{:?}", matrix.notes);
}

#[test]
fn the_first_row_of_numbers_is_neither_a_title_nor_a_list_of_names() {
    let blank = open("a.csv", ",7,5,3\n7,,1,9\n5,1,,1\n3,9,1,\n");
    assert_eq!(edges(&blank.scene), "1-2 7, 1-3 5, 1-4 3, 2-3 1, 2-4 9, 3-4 1");
    for corner in ["about 1", "#DIV/0!"] {
        refusal("a.csv", format!("{corner},3,1,1,2\n1,9,9,1,1\n1,1,4,1,1\n"));
    }
}
