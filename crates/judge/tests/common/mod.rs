//! Plays a program's part in the protocol.

#![allow(dead_code)]

use serde_json::{Value, json};
use wayfront_judge::{Conversation, Grade};
use wayfront_scene::{Random, Scene};

pub const NAMES: [&str; 7] = ["S", "G", "A", "B", "C", "D", "E"];

pub fn scene(mut file: Value) -> Scene {
    file["wayfront"] = 1.into();
    Scene::read(&file.to_string()).unwrap().scene
}

/// One-way edges between the first `count` names, as their places and a cost.
pub fn random_edges(count: usize, random: &mut Random) -> Vec<(usize, usize, u32)> {
    let pairs = (0..count * count).map(|pair| (pair / count, pair % count));
    let edges = pairs.map(|(from, to)| (from, to, 1 + random.below(7) as u32));
    edges.filter(|&(from, to, cost)| from != to && cost <= 3).collect()
}

pub fn graph_file(count: usize, edges: &[(usize, usize, u32)], h: &[u32]) -> Value {
    let edges: Vec<Value> =
        edges.iter().map(|&(from, to, cost)| json!([NAMES[from], NAMES[to], cost])).collect();
    let h: serde_json::Map<_, _> =
        NAMES.iter().zip(h).map(|(name, h)| (name.to_string(), json!(h))).collect();
    json!({ "start": "S", "goal": "G", "graph": { "directed": true, "edges": edges, "nodes": NAMES[..count], "h": h } })
}

/// `expanded` has a word for each call of `neighbours`, and `last` is the message that ends the run.
pub fn judge(scene: &Scene, expanded: &str, last: &str) -> Grade {
    let mut conversation = Conversation::run(scene).unwrap();
    conversation.hear("@ready");
    for word in expanded.split_whitespace() {
        conversation.hear(&format!("@neighbours {word} 7"));
    }
    conversation.hear(last);
    conversation.grade().unwrap()
}

pub fn kind(grade: &Grade) -> &'static str {
    grade.finding.as_ref().and_then(|finding| finding.kind).unwrap_or("right")
}
