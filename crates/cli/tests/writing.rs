//! No command writes over its input, and a write that fails changes nothing.

#![cfg(unix)]

mod common;

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use common::{run, run_in, run_limited};
use tempfile::TempDir;

const EDGES: &str = "from,to,cost\nS,G,2\n";

/// Every entry of a folder, hidden ones too, with the text of each file.
fn contents(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let text = |path| fs::read_to_string(path).unwrap_or_default();
    entries.map(|entry| (entry.file_name().into_string().unwrap(), text(entry.path()))).collect()
}

#[test]
fn an_input_is_not_written_over_under_any_name() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("r.csv"), EDGES).unwrap();
    fs::write(path("nodes.csv"), "id,h\nS,1\nG,0\n").unwrap();
    fs::write(path("key.csv"), "id\n101\n").unwrap();
    symlink("r.csv", path("soft.csv")).unwrap();
    fs::hard_link(path("r.csv"), path("hard.csv")).unwrap();
    let before = contents(folder.path());
    for command in [
        "export r.csv -o r.csv",
        "export r.csv -o ./r.csv --as map",
        "export r.csv -o soft.csv",
        "export hard.csv -o r.csv",
        "export r.csv nodes.csv -o nodes.csv",
        "homework key.csv -o . --force",
        "homework - -o . < key.csv",
    ] {
        let outcome = run_limited(folder.path(), "-v unlimited", command);
        assert!(outcome.status == 2 && outcome.errors.contains("is the input"), "{command}");
        assert_eq!(contents(folder.path()), before, "{command}");
    }
}

#[test]
fn a_path_through_a_new_folder_or_a_broken_link_replaces_nothing() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("key.csv"), "id\n101\n").unwrap();
    fs::write(path("r.csv"), EDGES).unwrap();
    symlink("gone.svg", path("link.svg")).unwrap();
    assert!(run_in(folder.path(), "homework key.csv -o new/..").errors.contains("is the input"));
    assert_eq!(fs::read_to_string(path("key.csv")).unwrap(), "id\n101\n");
    assert_eq!(run_in(folder.path(), "export r.csv -o link.svg").status, 2);
    assert!(path("link.svg").is_symlink());
}

#[test]
fn a_scene_whose_typed_graph_has_a_fault_gets_no_verdict() {
    let scene = r##"{ "wayfront": 1, "typed": "# Week 1\nS A 1\nA G 50",
        "graph": { "edges": [["S", "A", 1], ["A", "G", 50]] } }"##;
    assert_eq!(run(&[("g.json", scene.as_bytes())], "solve g.json").status, 0);
    let outcome = run(&[("g.json", scene.replace("A G 50", "A G 5o").as_bytes())], "solve g.json");
    assert!(outcome.status == 2 && outcome.errors.contains("line 3"), "{}", outcome.errors);
}

#[test]
fn a_write_that_fails_part_of_the_way_leaves_the_old_files_whole() {
    let folder = TempDir::new().unwrap();
    let out = folder.path().join("out");
    fs::write(folder.path().join("class.csv"), "id\n101\n102\n103\n").unwrap();
    fs::write(folder.path().join("r.csv"), EDGES).unwrap();
    for command in ["homework class.csv -o out", "export r.csv -o out/figure.svg"] {
        assert_eq!(run_in(folder.path(), command).status, 0);
    }
    let before = contents(&out);
    assert_eq!(before.len(), 5);
    let again = "homework class.csv -o out --set 2 --force";
    // The limit on a file's size stands for a full disk.
    for command in [again, "export r.csv -o out/figure.svg --step 0"] {
        let outcome = run_limited(folder.path(), "-f 1", command);
        assert!(outcome.status == 2 && outcome.errors.contains("could not be written"));
        assert_eq!(contents(&out), before, "{command}");
    }

    fs::remove_file(out.join("key.csv")).unwrap();
    fs::create_dir(out.join("key.csv")).unwrap();
    let blocked = contents(&out);
    assert!(run_in(folder.path(), again).errors.contains("key.csv could not be written"));
    assert_eq!(contents(&out), blocked);

    fs::remove_dir(out.join("key.csv")).unwrap();
    assert_eq!(run_in(folder.path(), again).status, 0);
    let changed = contents(&out).into_iter().filter(|(name, text)| before[name] != *text);
    assert_eq!(changed.count(), 4);
}

#[test]
fn a_file_that_is_replaced_keeps_its_permissions_and_its_links() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("r.csv"), EDGES).unwrap();
    fs::write(path("real.txt"), "old").unwrap();
    fs::set_permissions(path("real.txt"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.txt", path("named.txt")).unwrap();
    assert_eq!(run_in(folder.path(), "export r.csv -o named.txt").status, 0);
    assert!(fs::read_to_string(path("real.txt")).unwrap().contains("S G 2"));
    assert_eq!(path("real.txt").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn slides_that_leave_stops_out_say_so() {
    let scene = br#"{"wayfront": 1, "graph": {"edges": [["S", "G", 1]]}, "stops": [1, 5, 9]}"#;
    let outcome = run(&[("a.json", scene)], "export a.json -o a.tex --as beamer");
    assert!(outcome.errors.contains("ends at step 2, and 2 stops"), "{}", outcome.errors);
}
