//! `wayfront grade`, on the programs in `programs`. A model wrote and labelled them without reading the judge.

mod common;

use std::path::Path;

use common::{run, run_in};
use serde_json::Value;
use wayfront_link::{Link, Source};
use wayfront_scene::Scene;

/// It fails only when it is called twice, and each problem gets a fresh copy of a program.
const ACCEPTED: &str = "dfs_mutable_default_visited.py";

fn has_python() -> bool {
    let is_there = std::process::Command::new("python3").arg("--version").output().is_ok();
    if !is_there {
        eprintln!("skipped: there is no python3");
    }
    is_there
}

fn graded(
    folder: &str,
    options: &str,
    is_wanted: fn(&str) -> bool,
) -> Vec<(String, String, Value)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(folder);
    let names = folder.read_dir().unwrap().map(|it| it.unwrap().file_name().into_string().unwrap());
    let grade = |name: String| {
        let algorithm = name.split('_').next().unwrap();
        let outcome =
            run_in(&folder, &format!("grade {name} --algorithm {algorithm} --json{options}"));
        assert_eq!(outcome.status, 0, "{name}: {}", outcome.errors);
        let text = std::fs::read_to_string(folder.join(&name)).unwrap();
        (name, text, serde_json::from_str(&outcome.output).unwrap())
    };
    names.filter(|name| name.ends_with(".py") && is_wanted(name)).map(grade).collect()
}

fn grade_text(program: &str, options: &str) -> Value {
    let outcome = run(&[("a.py", program.as_bytes())], &format!("grade a.py --json {options}"));
    assert_eq!(outcome.status, 0, "{}", outcome.errors);
    serde_json::from_str(&outcome.output).unwrap()
}

#[test]
fn slow_no_right_program_is_called_wrong() {
    if !has_python() {
        return;
    }
    let all = [
        graded("right", "", |_| true),
        graded("right", " --course cs188", |name| name.contains("berkeley")),
    ];
    assert_eq!(all.each_ref().map(Vec::len), [58, 8]);
    for (name, _, grade) in all.concat() {
        assert!(grade["correct"] == true && grade["passed"] == grade["cases"], "{name}: {grade}");
    }
}

#[test]
fn slow_every_wrong_program_gets_its_mistake_and_a_small_graph() {
    if !has_python() {
        return;
    }
    let all = graded("wrong", "", |name| name != ACCEPTED);
    assert_eq!(all.len(), 59);
    for (name, text, grade) in all {
        let label = text.split("fault: ").nth(1).unwrap().lines().next().unwrap();
        let label = if name.contains("ordered_by_name") { "by-name" } else { label };
        assert!(
            grade["correct"] == false && (label == "other" || grade["kind"] == label),
            "{name}: {grade}"
        );
        let scene = Scene::read(&grade["scene"].to_string()).unwrap().scene;
        assert!(scene.map.node_count() <= 6, "{name}: {grade}");
        let link = Link::read(grade["link"].as_str().unwrap()).unwrap();
        let Source::Scene(linked) = link.source else { panic!("{name}") };
        assert!(
            linked.map == scene.map
                && linked.refusal().is_none()
                && grade["step"] == link.view.step
        );
        assert_eq!(linked.program_run().unwrap().fault.as_ref().unwrap().step, link.view.step);
    }
}

#[test]
fn a_program_that_does_not_work_is_told_its_line() {
    if !has_python() {
        return;
    }
    for (program, kind, words) in [
        ("def search(problem)\n    pass", "error", "on line 1: SyntaxError"),
        ("def find(problem): pass", "error", "no function that is called search"),
        ("x = input()", "error", "on line 1: EOFError"),
        ("def search(p):\n  p.neighbours((p.start, 0))", "error", "line 2: ('S', 0) is not a node"),
        ("def search(p):\n  return 3", "error", "must return a list"),
        ("import os\ndef search(p):\n  os._exit(3)", "error", "ended before it gave an answer"),
        ("def search(p):\n  while True: print('x' * 9999)", "too-much-output", "on line 2"),
        ("def search(p):\n  while True: pass", "too-slow", "time ran out"),
    ] {
        let grade = grade_text(program, "--algorithm bfs --seconds 0.5");
        assert!(
            grade["kind"] == kind && grade["mistake"].as_str().unwrap().contains(words),
            "{grade}"
        );
        assert_eq!(grade["passed"], 0);
    }
    assert_eq!(run(&[], "grade a.py --algorithm bfs").status, 2);
}

/// A search over a list of paths, with a `take` and an `add` that are put in its place.
fn list_search(take: &str, add: &str) -> String {
    format!(
        "def search(problem, fringe): pass
def depthFirstSearch(p):
  paths, seen = [[p.start]], set()
  while paths:
    path = paths.pop()
    if p.is_goal(path[-1]): return path, len(path), len(seen)
    {take}
    seen.add(path[-1])
    for n, _ in p.neighbours(path[-1]):
      {add}
      paths.append(path + [n])"
    )
}

#[test]
fn a_broken_rule_of_a_course_is_named() {
    if !has_python() {
        return;
    }
    let skip = "if path[-1] in seen: continue";
    for (program, words) in [
        (list_search("pass", "if n in seen or seen.add(n): continue"), "mark it when it is popped"),
        (list_search(skip, "if p.is_goal(n): return path + [n]"), "for the goal too early"),
        (
            list_search(skip, "pass")
                .replace("p.neighbours(path[-1])", "sorted(p.neighbours(path[-1]))"),
            "do not sort",
        ),
        (list_search("pass", "if n in seen: continue"), "a second time"),
    ] {
        assert_eq!(grade_text(&program, "--algorithm dfs")["correct"], true, "{program}");
        let grade = grade_text(&program, "--algorithm dfs --course cs188");
        assert!(
            grade["kind"] == "course-rule" && grade["mistake"].as_str().unwrap().contains(words),
            "{grade}"
        );
    }
    let crash = list_search(skip, "pass").replace("while paths", "while True");
    assert!(
        grade_text(&crash, "--algorithm dfs")["mistake"]
            .as_str()
            .unwrap()
            .contains("No path leads")
    );
    // Its name is that of a module that it imports, and its comment is not UTF-8.
    let file = [b"import heapq # caf\xe9\nheapq.heappush\n", list_search(skip, "pass").as_bytes()]
        .concat();
    let outcome = run(&[("heapq.py", &file)], "grade heapq.py --algorithm dfs --course cs188");
    assert!(outcome.output.starts_with("It passes all"), "{}", outcome.output);
}

#[test]
fn a_heuristic_is_checked_on_a_map() {
    if !has_python() {
        return;
    }
    let steps = |factor| {
        format!(
            "def heuristic(n, p):\n  return {factor} * max(abs(a - b) for a, b in zip(n, p.goal))"
        )
    };
    assert_eq!(grade_text(&steps(1), "--heuristic mud")["correct"], true);
    assert_eq!(grade_text(&steps(2), "--heuristic mud")["kind"], "overestimate");
}

/// It returns the start alone, prints a line that is no message, and ends after each problem.
const SHELL: &str = "echo @ready; read job start goal; echo 'path <b>'; echo \"@neighbours $start\"; read moves; echo \"@path $start\"";

#[test]
fn any_command_is_graded_for_gradescope() {
    let folder = tempfile::TempDir::new().unwrap();
    std::fs::write(folder.path().join("a.sh"), SHELL).unwrap();
    let options = "--gradescope results.json --points 10 --base https://example.edu/";
    assert_eq!(run_in(folder.path(), &format!("grade a.py --algorithm dfs {options}")).status, 2);
    assert!(
        std::fs::read_to_string(folder.path().join("results.json"))
            .unwrap()
            .contains("called a.py")
    );
    let outcome = run_in(folder.path(), &format!("grade --algorithm dfs {options} -- sh a.sh"));
    assert!(
        outcome.status == 0 && outcome.output.contains("Its path ends at S"),
        "{}",
        outcome.output
    );
    let results: Value =
        serde_json::from_slice(&std::fs::read(folder.path().join("results.json")).unwrap())
            .unwrap();
    let tests = results["tests"].as_array().unwrap();
    assert_eq!((results["score"].as_f64(), tests.len()), (Some(0.0), 4));
    for test in tests {
        let output = test["output"].as_str().unwrap();
        assert!(test["max_score"] == 2.5 && test["status"] == "failed");
        assert!(
            output.contains("href=\"https://example.edu/#1.") && output.contains("path &lt;b&gt;"),
            "{output}"
        );
    }
}
