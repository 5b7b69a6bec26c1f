//! Any graph as an edge list or as DOT, with its places, its h table and its ends. In both, y points up.

use wayfront_formats::guarded;
use wayfront_scene::{Map, Scene, write_cost};
use wayfront_search::NodeId;
use wayfront_search::graph::{Edge, Place};

use crate::table::csv;

fn edges(map: &Map) -> Result<Vec<Edge>, String> {
    let graph = map.graph().ok_or(
        "a grid, a world or a puzzle is no list of edges; write a .json scene file, or of a grid a .map",
    )?;
    let onward = |from| {
        let later = graph.successors(from).filter(move |&(to, _)| from < to);
        later.map(move |(to, cost)| Edge { from, to, cost, is_one_way: false })
    };
    Ok(match (map.diagram(), map.streets()) {
        (Some(diagram), _) => diagram.edges().to_vec(),
        (_, Some(streets)) => {
            streets.stretches().iter().flat_map(|stretch| streets.edges(stretch)).collect()
        }
        _ => (0..map.node_count() as NodeId).flat_map(onward).collect(),
    })
}

/// A place that a layout found is not the graph's own.
fn place(map: &Map, node: NodeId) -> Option<Place> {
    let measured = || Some(map.place(node).map(|value| (value * 1e3).round() / 1e3));
    let [x, y] =
        map.diagram().map_or_else(measured, |diagram| diagram.nodes()[node as usize].at)?;
    Some([x, 0.0 - y])
}

fn estimate(map: &Map, node: NodeId) -> Option<String> {
    map.diagram()?.nodes()[node as usize].h.map(write_cost)
}

pub(crate) fn edge_list(scene: &Scene) -> Result<String, String> {
    let Scene { map, start, goal, .. } = scene;
    let edges = edges(map)?;
    let has_places = (0..map.node_count() as NodeId).any(|node| place(map, node).is_some());
    let has_table = estimate(map, 0).is_some();
    let name = |node: NodeId| guarded(&map.node_ref(node).to_string());
    let details = |node: Option<NodeId>| {
        let at = [0, 1].map(|axis| Some(place(map, node?)?[axis].to_string()));
        let at = at.into_iter().filter(|_| has_places);
        at.chain(has_table.then(|| estimate(map, node?))).map(Option::unwrap_or_default)
    };
    let row = |from: NodeId, edge: Option<&Edge>| -> Vec<String> {
        let cells = edge.map(|edge| {
            let way = if edge.is_one_way { "yes" } else { "no" };
            [name(edge.to), map.cost_format().value(edge.cost).to_string(), way.to_owned()]
        });
        let ends = [Some(from), edge.map(|edge| edge.to)].into_iter().flat_map(details);
        [name(from)].into_iter().chain(cells.unwrap_or_default()).chain(ends).collect()
    };

    let mut header = ["from", "to", "cost", "one-way"].map(str::to_owned).to_vec();
    for end in ["from", "to"] {
        let details = [("x", has_places), ("y", has_places), ("h", has_table)];
        header.extend(
            details.iter().filter(|detail| detail.1).map(|(detail, _)| format!("{end} {detail}")),
        );
    }
    let loose = map.diagram().into_iter().flat_map(|diagram| diagram.loose_nodes());
    let rows = edges
        .iter()
        .map(|edge| row(edge.from, Some(edge)))
        .chain(loose.map(|node| row(node, None)));
    let once = [
        ("search start", name(*start)),
        ("search goal", name(*goal)),
        ("credit", guarded(scene.credit())),
    ];
    Ok(csv([header].into_iter().chain(rows), &once))
}

/// Graphviz takes `\"` for a quote, and shows `\\` as one backslash.
fn dot_text(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

pub(crate) fn dot(scene: &Scene) -> Result<String, String> {
    let Scene { map, start, goal, title, .. } = scene;
    let edges = edges(map)?;
    let is_directed = edges.iter().any(|edge| edge.is_one_way);
    let (keyword, arrow) = if is_directed { ("digraph", "->") } else { ("graph", "--") };
    let name = |node: NodeId| dot_text(&map.node_ref(node).to_string());
    let mut text = format!("{keyword} {} {{\n", dot_text(title));
    text += &format!("  search_start={}; search_goal={};\n", name(*start), name(*goal));
    if !scene.credit().is_empty() {
        text += &format!("  label={};\n", dot_text(scene.credit()));
    }
    for node in 0..map.node_count() as NodeId {
        let at = place(map, node).map(|[x, y]| format!("pos=\"{x},{y}\""));
        let attributes: Vec<String> =
            at.into_iter().chain(estimate(map, node).map(|h| format!("h={h}"))).collect();
        text += &match attributes.is_empty() {
            true => format!("  {};\n", name(node)),
            false => format!("  {} [{}];\n", name(node), attributes.join(", ")),
        };
    }
    for edge in edges {
        let (cost, both) = (
            map.cost_format().value(edge.cost),
            if is_directed && !edge.is_one_way { ", dir=none" } else { "" },
        );
        text += &format!("  {} {arrow} {} [label={cost}{both}];\n", name(edge.from), name(edge.to));
    }
    Ok(text + "}\n")
}
