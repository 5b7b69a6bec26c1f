//! The built command, run as users run it.

mod common;

use std::path::Path;

use common::{run, run_in, solve};
use serde_json::{Value, json};
use tempfile::TempDir;

const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n";

#[test]
fn formulas_robots_and_limits_reach_the_command_line() {
    let ends = "--json --from 0,0 --to 2,0";
    for options in [
        "--formula max(dx,dy)",
        "--priority g+2*h",
        "--sensor 1",
        "--algorithm alt --landmark 0,1",
        "--algorithm delta-stepping --delta 3",
    ] {
        assert_eq!(solve(MAP.as_bytes(), &format!("{ends} {options}"))["cost"], 4.0, "{options}");
    }
    for (options, cause) in [
        ("--formula 1/dx", "at character 2, it divides by zero"),
        ("--sensor 1 --algorithm bfs", "The robot plans with"),
    ] {
        let outcome = run(&[("a.map", MAP.as_bytes())], &format!("solve a.map {ends} {options}"));
        assert!(outcome.status == 2 && outcome.errors.contains(cause), "{}", outcome.errors);
    }
    let sealed = include_bytes!("../../scene/maps/sealed.json");
    let answer = solve(sealed, "--json --algorithm iddfs");
    assert_eq!([&answer["status"], &answer["cost"]], [&json!("gave-up"), &json!(null)]);
    let table = run(&[("a.map", MAP.as_bytes())], "compare a.map --algorithm alt").output;
    assert!(table.contains("to prepare"), "{table}");
}

#[test]
fn solve_prints_the_documented_object() {
    let path = json!([[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]]);
    let read = "Read a Moving AI map: 3 × 2 cells, 8 moves, never across a wall’s corner.";
    let expected = json!({ "status": "found", "cost": 4.0, "path": path, "steps": 5, "warnings": [], "order": path, "read": read });
    let utf16: Vec<u8> =
        format!("\u{feff}{MAP}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [MAP.as_bytes(), format!("\u{feff}{MAP}").as_bytes(), &utf16] {
        assert_eq!(solve(file, "--from 0,0 --to 2,0 --json --order --algorithm AStar"), expected);
    }
    let plain = run(&[("a.map", MAP.as_bytes())], "solve a.map --from 0,0 --to 1,1");
    assert_eq!(
        plain.output,
        "A* found a path from 0,0 to 1,1.\ncost   2\nmoves  2\nsteps  3\npath   0,0 0,1 1,1\n"
    );
}

#[test]
fn an_end_on_a_wall_and_a_voided_guarantee_are_warned_of() {
    let walled = solve(MAP.as_bytes(), "--to 1,0 --json");
    assert_eq!(
        (&walled["status"], &walled["warnings"]),
        (&json!("no-path"), &json!(["The goal is on a wall, so there is no path."]))
    );
    let voided = solve(MAP.replace('@', ".").as_bytes(), "--estimate manhattan --json");
    assert!(voided["warnings"][0].as_str().unwrap().starts_with("Manhattan overestimates"));
}

#[test]
fn bad_input_exits_with_2_and_its_cause() {
    let short = MAP.replace("...", "..");
    let files: &[(&str, &[u8])] = &[
        ("a.map", MAP.as_bytes()),
        ("short.map", short.as_bytes()),
        ("a.txt", b"S G 1"),
        ("bad.txt", b"S A 1\nA G -1e10"),
        ("lost.scen", b"version 1\n0 b.map 3 2 0 0 2 0 4"),
        ("size.scen", b"version 1\n0 a.map 2 3 0 0 1 1 2"),
        ("off.scen", b"version 1\n0 a.map 3 2 0 0 2 0 4\n0 a.map 3 2 0 0 3 0 4"),
    ];
    for (arguments, message) in [
        ("solve short.map", "short.map: line 6: this row has 2 cells"),
        ("solve absent.map", "absent.map: "),
        ("solve a.map --to 3,0", "the goal (3, 0) is off the grid"),
        ("solve a.map --from -1,0", "the start (-1, 0) is off the grid"),
        ("solve a.map --from 1", "two whole numbers"),
        ("solve a.map --algorithm best", "possible values: bfs, dfs"),
        ("solve a.map a.map", "do not go together"),
        ("solve a.map --cost time", "this map has one kind of cost"),
        ("solve a.txt --from X", "the start “X” is not a node of the graph"),
        ("solve bad.txt", "bad.txt: line 2: the cost is “-1e10”, and the limit"),
        ("compare a.txt --algorithm astar:octile", "there is no heuristic “octile” for this map"),
        ("verify lost.scen", "lost.scen: line 2: the map “b.map” is not in the same folder"),
        ("verify size.scen", "line 2: this row is for a 2 × 3 map"),
        ("verify off.scen", "line 3: the goal (3, 0) is off the grid"),
        ("verify off.scen --every 0", "--every"),
    ] {
        let outcome = run(files, arguments);
        assert_eq!((outcome.status, outcome.output.as_str()), (2, ""), "{arguments}");
        assert!(outcome.errors.contains(message), "{}", outcome.errors);
    }
}

#[test]
fn solve_names_nodes_as_the_map_does() {
    let graph = "S A 2\nA -> Ω 1.5\nS S 0\nS A 9\nnode far";
    let read = "Read a list of edges: 4 nodes and 4 edges (1 one-way). The costs are from the numbers beside the names.";
    let expected = json!({ "status": "found", "cost": 3.5, "path": ["S", "A", "Ω"], "steps": 3, "warnings": [], "read": read });
    assert_eq!(solve(graph.as_bytes(), "--to Ω --json"), expected);
    assert_eq!(solve(graph.as_bytes(), "--to far --json")["status"], "no-path");
    assert_eq!(solve(graph.as_bytes(), "--from Ω --to S --json")["status"], "no-path");

    let roads = br#"{ "wayfront": 1, "roads": { "nodes": 2 } }"#;
    let [metres, seconds] = ["length", "time"]
        .map(|cost| solve(roads, &format!("--from 1 --to 0 --cost {cost} --json")));
    assert_eq!(metres["path"], json!([1, 0]));
    let speed = 3.6 * metres["cost"].as_f64().unwrap() / seconds["cost"].as_f64().unwrap();
    assert!([30.0, 60.0, 120.0].contains(&speed.round()), "{speed}");
}

#[test]
fn compare_prints_a_row_for_each_search() {
    let files: &[(&str, &[u8])] = &[("r.json", include_bytes!("../../scene/maps/romania.json"))];
    let table = run(
        files,
        "compare r.json --algorithm dijkstra --algorithm greedy --algorithm astar:table",
    )
    .output;
    let rows: Vec<Vec<&str>> = table
        .lines()
        .map(|line| line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect())
        .collect();
    let untimed: Vec<String> =
        rows.iter().map(|row| [&row[..2], &row[3..]].concat().join("|")).collect();
    assert_eq!(
        untimed,
        [
            "Search|Expanded|Cost|Length|Over the best",
            "Dijkstra|13|418|4 edges|0%",
            "Greedy best-first (Table)|4|450|3 edges|7.7%",
            "A* (Table)|6|418|4 edges|0%"
        ]
    );

    let field =
        br#"{ "wayfront": 1, "grid": { "rows": [".9", "9."] }, "start": [0, 0], "goal": [1, 1] }"#;
    let listed: Value =
        serde_json::from_str(&run(&[("f", field)], "compare f --json").output).unwrap();
    assert_eq!(
        [&listed[0]["algorithm"], &listed[1]["estimate"], &listed[1]["visited"]],
        [&json!("dijkstra"), &json!("octile"), &json!(2)]
    );
    assert_eq!(listed[1]["length"], 2f64.sqrt());
    assert!(listed[1]["milliseconds"].is_number());
}

#[test]
fn verify_exits_with_1_on_a_mismatch() {
    let rows = b"version 1\n0\telsewhere/A.MAP\t3\t2\t0\t0\t2\t0\t4.005\n0\ta.map\t3\t2\t0\t0\t2\t0\t3.99\n";
    let files: &[(&str, &[u8])] = &[("a.map", MAP.as_bytes()), ("a.scen", rows)];
    let all = run(files, "verify a.scen");
    let report = "line 3: 0,0 to 2,0: found 4.00000000, published 3.99\nA* matched the published optimum in 1 of 2 rows.\n";
    assert_eq!((all.status, all.output.as_str()), (1, report));
    assert_eq!(run(files, "verify a.scen --every 2").status, 0);

    let rows: String = (0..300).map(|row| format!("0 a.map 3 2 0 0 2 0 {}\n", row % 5)).collect();
    let files: &[(&str, &[u8])] = &[("a.map", MAP.as_bytes()), ("a.scen", rows.as_bytes())];
    let [one, many] =
        [1, 7].map(|threads| run(files, &format!("verify a.scen --threads {threads}")).output);
    assert!(one == many && one.ends_with("in 60 of 300 rows.\n"), "{many}");
}

#[test]
fn slow_rows_of_every_published_scenario_match() {
    let Some(data) = std::env::var_os("WAYFRONT_DATA") else {
        // Straight to the stream: the test harness would swallow `eprintln!`.
        let note = b"skipped: set WAYFRONT_DATA to check the Moving AI scenarios\n";
        return std::io::Write::write_all(&mut std::io::stderr(), note).unwrap();
    };
    for world in ["Simple", "Complex", "A1"] {
        let options = format!("verify {world}.3dmap.3dscen --every 997");
        let outcome = run_in(&Path::new(&data).join("voxel"), &options);
        assert!(
            outcome.output.ends_with("in 11 of 11 rows.\n"),
            "{}{}",
            outcome.output,
            outcome.errors
        );
    }

    let folder = Path::new(&data).join("grid");
    let names = std::fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let scenarios: Vec<String> = names.filter(|name| name.ends_with(".scen")).collect();
    assert!(!scenarios.is_empty(), "{} has no .scen files", folder.display());
    for scenario in scenarios {
        let further =
            ["dijkstra", "bi-dijkstra", "bi-astar", "alt", "delta-stepping", "dstar-lite"]
                .map(|id| format!("--every 211 --algorithm {id}"));
        for options in
            further.iter().map(String::as_str).chain(["--every 7", "--every 5 --algorithm jps"])
        {
            let outcome = run_in(&folder, &format!("verify {scenario} {options}"));
            assert_eq!(outcome.status, 0, "{scenario}: {}{}", outcome.output, outcome.errors);
        }

        // IDA* tries every way to a cell, so it can do only short rows.
        let text = std::fs::read_to_string(folder.join(&scenario)).unwrap();
        let optimum = |row: &&str| row.split_whitespace().last().unwrap().parse::<f64>().unwrap();
        let mut rows: Vec<&str> =
            text.lines().skip(1).filter(|row| !row.trim().is_empty()).collect();
        rows.sort_by(|a, b| optimum(a).total_cmp(&optimum(b)));
        let map = rows[0].split_whitespace().nth(1).unwrap().rsplit('/').next().unwrap();
        let (short, cells) = (
            format!("version 1\n{}\n", rows[..3].join("\n")),
            std::fs::read(folder.join(map)).unwrap(),
        );
        let outcome = run(
            &[("short.scen", short.as_bytes()), (map, &cells)],
            "verify short.scen --algorithm idastar",
        );
        assert_eq!(outcome.status, 0, "{scenario}: {}{}", outcome.output, outcome.errors);
    }
}

#[test]
fn a_link_serves_as_input_and_keeps_its_step() {
    let made = run(
        &[("a.map", MAP.as_bytes())],
        "link a.map --from 0,0 --to 2,0 --step 2 --base https://example.edu/x/",
    );
    let link = made.output.trim();
    assert!(link.starts_with("https://example.edu/x/#1."), "{link}");
    let answer: Value =
        serde_json::from_str(&run(&[], &format!("solve {link} --json")).output).unwrap();
    assert_eq!(answer["cost"], 4.0);

    let folder = TempDir::new().unwrap();
    for (options, rows) in [("", 5), (" --step 2", 2)] {
        assert_eq!(run_in(folder.path(), &format!("export {link} -o t.CSV{options}")).status, 0);
        let table = std::fs::read_to_string(folder.path().join("t.CSV")).unwrap();
        assert_eq!(table.lines().count(), 2 + rows);
    }
    assert_eq!(run_in(folder.path(), &format!("export {link} -o f.svg")).status, 0);
    assert!(std::fs::read_to_string(folder.path().join("f.svg")).unwrap().contains("step 2 of 5"));
    let cut = run(&[], &format!("solve {}", &link[..link.len() - 3]));
    assert!(cut.status == 2 && cut.errors.contains("cut short"), "{}", cut.errors);
}

#[test]
fn a_long_link_is_warned_of_and_can_name_its_file() {
    let names = (0..400).map(|at| format!("n{} m{} {}\n", at, at * at % 397, at * 31 % 89));
    let graph: String = names.collect();
    let files = [("g.txt", graph.as_bytes())];
    assert!(run(&files, "link g.txt").errors.contains("--file URL"));
    assert!(run(&files, "link g.txt").errors.contains("only on this computer"));
    assert_eq!(run(&files, "link g.txt --base example.edu").status, 2);
    let named = run(&files, "link g.txt --file g.txt --base https://example.edu/");
    assert!(!named.errors.contains("warning") && named.output.len() < 100);
}

#[test]
fn export_goes_by_the_ending_and_writes_nothing_when_it_refuses() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("a.map"), MAP).unwrap();
    for (name, options, expected) in [
        ("a.svg", "", Ok("<svg")),
        ("a.tex", "", Ok("\\begin{tikzpicture}")),
        ("a.tex", " --as beamer", Ok("\\only<2>")),
        ("a.tex", " --as trace", Ok("\\begin{longtable}")),
        ("a.md", "", Ok("| Step |")),
        ("a.json", " --as map", Ok("\".@.\"")),
        ("a.png", "", Err("the page makes .png")),
        ("b.svg", " --as beamer", Err("a .tex file")),
    ] {
        let outcome = run_in(folder.path(), &format!("export a.map -o {name}{options}"));
        match (std::fs::read_to_string(folder.path().join(name)), expected) {
            (Ok(text), Ok(part)) => assert!(outcome.status == 0 && text.contains(part), "{name}"),
            (Err(_), Err(part)) => assert!(outcome.status == 2 && outcome.errors.contains(part)),
            _ => panic!("{name}{options}: {}", outcome.errors),
        }
    }
}

#[test]
fn other_programs_files_reach_the_command_line() {
    let files: &[(&str, &[u8])] = &[
        ("e.csv", b"from;to;km;minutes\nA;B;1,5;4\n"),
        ("n.csv", b"name,h\nA,1\nB,0\n"),
        ("g.dot", b"graph { 0 [label=Arad]; 1 [label=Sibiu]; 0 -- 1 [label=140] }"),
        ("city.json", include_bytes!("../../scene/maps/helsinki.json")),
        ("a.map", MAP.as_bytes()),
        ("a.scen", b"version 1\n0 a.map 3 2 0 0 2 0 4\n0 a.map 3 2 0 0 2 0 3\n"),
    ];
    for (arguments, expected) in [
        ("n.csv e.csv --cost km --from B --to A", "cost   1.5\n"),
        ("e.csv --cost 4 --from B --to A --directed", "found no path"),
        ("g.dot --from Sibiu --to 0", "path   1, 0\n"),
        ("g.dot --labels --from 1 --to Arad", "path   Sibiu, Arad\n"),
        (
            "city.json --profile car --cost time --from Bulevardi --to Unioninkatu",
            " by car\nalong  Bulevardi",
        ),
        ("city.json --json", "OpenStreetMap contributors"),
        ("a.scen a.map", "differs\n1 of 2 agree."),
    ] {
        let outcome = run(files, &format!("solve {arguments}"));
        assert!(
            outcome.output.contains(expected),
            "{arguments}: {}{}",
            outcome.output,
            outcome.errors
        );
    }
}

#[test]
fn no_link_is_made_with_a_formula_that_it_would_be_refused_for() {
    let outcome =
        run(&[("input", MAP.as_bytes())], "link input --algorithm dijkstra --formula dx+");
    assert!(outcome.status == 2 && outcome.errors.contains("formula"), "{}", outcome.errors);
}
