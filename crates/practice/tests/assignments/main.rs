//! Assignments. This file has the one that most tests use, and a student who answers it by hand.

#[path = "../common/mod.rs"]
mod common;
mod files;
mod maps;
mod owners;
mod points;

use common::by_hand::{Words, listed};
use serde_json::Value;
use wayfront_practice::{Assignment, HandIn, Key, MarkingChoices, Paper, Reply, Results, Review};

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
