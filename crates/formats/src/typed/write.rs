//! From a named graph to the text that reads back as it.

use wayfront_scene::{Diagram, Scene, write_cost};
use wayfront_search::{Cost, NodeId};

/// Of the keywords only h needs quotes: after any other, a cost shows that it is a name.
fn written(name: &str) -> String {
    if name != "h" && name.chars().all(|character| character.is_alphanumeric() || character == '_')
    {
        name.to_owned()
    } else {
        quote(name)
    }
}

fn quote(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// One line of the h table.
pub fn write_estimate(name: &str, h: Cost) -> String {
    format!("h({}) = {}\n", written(name), write_cost(h))
}

/// The ends, the edges and the h table. Places are not part of the text.
pub fn write_typed(diagram: &Diagram, start: NodeId, goal: NodeId) -> String {
    with_ends(diagram, start, &[goal])
}

/// The same for a scene, with a line for each of its goals. `None` unless its map is a named graph.
pub fn write_scene_typed(scene: &Scene) -> Option<String> {
    Some(with_ends(scene.map.diagram()?, scene.start, &scene.goals().collect::<Vec<_>>()))
}

fn with_ends(diagram: &Diagram, start: NodeId, goals: &[NodeId]) -> String {
    let name = |node: NodeId| written(&diagram.nodes()[node as usize].name);
    let none = super::NO_GOAL.iter().find(|word| goals.is_empty() && diagram.find(word).is_none());
    let names = goals.iter().map(|&goal| name(goal)).chain(none.map(|&word| word.to_owned()));
    let goals: Vec<String> = names.map(|name| format!("goal {name}\n")).collect();
    let mut text = format!("start {}\n{}\n", name(start), goals.concat());
    for edge in diagram.edges() {
        let arrow = if edge.is_one_way { " -> " } else { " " };
        text += &format!("{}{arrow}{} {}\n", name(edge.from), name(edge.to), write_cost(edge.cost));
    }
    for node in diagram.loose_nodes() {
        // Without quotes, "node h" would be the heading of the h table.
        text += &format!("node {}\n", quote(&diagram.nodes()[node as usize].name));
    }
    if let Some(table) = diagram.table() {
        text.push('\n');
        for (node, &h) in (0u32..).zip(table.iter()) {
            text += &write_estimate(&diagram.nodes()[node as usize].name, h);
        }
    }
    text
}
