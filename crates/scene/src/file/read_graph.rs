//! The `graph` or the `roads` of a scene file.

use wayfront_search::graph::{Edge, Place};
use wayfront_search::{Cost, NodeId};

use super::json::Value;
use super::{ReadError, quoted};
use crate::diagram::{MAX_EDGES, MAX_NODES};
use crate::{
    Costs, Diagram, Draft, Named, Recipe, Roads, grouped, parse_edge_cost, parse_estimate,
};

const EDGE: &str = "two names and a cost, such as [\"S\", \"A\", 2]";

/// A name in quotes, or a number that serves as one.
pub(super) fn read_name(value: Value) -> Result<String, ReadError> {
    const NAME: &str = "a node's name";
    if value.is_text() {
        value.read(NAME)
    } else {
        value.number(NAME).map(|_| value.raw().to_owned())
    }
}

fn read_cost(
    parse: fn(&str, &str) -> Result<Cost, String>,
    role: &str,
    value: Value,
) -> Result<Cost, ReadError> {
    let text = if value.is_text() { value.read("a number")? } else { value.raw().to_owned() };
    parse(role, &text).map_err(|cause| value.error(cause))
}

fn read_node(draft: &mut Draft, value: Value) -> Result<NodeId, ReadError> {
    draft.node(&read_name(value)?).map_err(|cause| value.error(cause))
}

fn read_edge(draft: &mut Draft, value: Value, is_directed: bool) -> Result<(), ReadError> {
    if !(3..=4).contains(&value.length(EDGE)?) {
        return Err(value.is_not(EDGE));
    }
    let parts = value.items("each end of an edge")?;
    let is_one_way = match parts.get(3).map(|way| way.raw()) {
        None => is_directed,
        Some("\"->\"") => true,
        Some("\"--\"") => false,
        Some(_) => {
            return Err(value.error("after its cost, an edge may have only \"->\" or \"--\""));
        }
    };
    let (from, to) = (read_node(draft, parts[0])?, read_node(draft, parts[1])?);
    let cost = read_cost(parse_edge_cost, "the cost", parts[2])?;
    draft.join(Edge { from, to, cost, is_one_way }).map_err(|cause| value.error(cause))
}

fn read_place(value: Value) -> Result<Place, ReadError> {
    const PLACE: &str = "two numbers such as [3, 0]";
    if value.length(PLACE)? != 2 {
        return Err(value.is_not(PLACE));
    }
    let parts = value.items("")?;
    let coordinate = |axis: usize| parts[axis].number(PLACE).map_err(|_| value.is_not(PLACE));
    Ok([coordinate(0)?, coordinate(1)?])
}

pub(super) fn read_diagram(value: Value, notes: &mut Vec<String>) -> Result<Diagram, ReadError> {
    let (mut graph, mut draft) = (value.object()?, Draft::default());
    let is_directed =
        graph.take("directed").map_or(Ok(false), |value| value.read("true or false"))?;
    for edge in graph.require("edges")?.at_most(MAX_EDGES, "an edge")? {
        read_edge(&mut draft, edge, is_directed)?;
    }
    if let Some(list) = graph.take("nodes") {
        for node in list.at_most(MAX_NODES, "a node")? {
            read_node(&mut draft, node)?;
        }
    }
    let find =
        |draft: &mut Draft, name: &str| draft.find(name).map_or_else(|| draft.node(name), Ok);
    if let Some(places) = graph.take("at") {
        for (name, at) in places.entries("a place", MAX_NODES)? {
            let place = read_place(at)?;
            find(&mut draft, &name)
                .and_then(|node| draft.place(node, place))
                .map_err(|cause| at.error(cause))?;
        }
    }
    if let Some(table) = graph.take("h") {
        let known = draft.nodes().len();
        for (name, h) in table.entries("h", MAX_NODES)? {
            let cost = read_cost(parse_estimate, &format!("the h of {}", quoted(&name)), h)?;
            find(&mut draft, &name)
                .and_then(|node| draft.estimate(node, cost))
                .map_err(|cause| h.error(cause))?;
        }
        draft.check_table().map_err(|cause| table.error(cause))?;
        let stray = draft.nodes().get(known);
        notes.extend(stray.map(|node| format!("{} has an h, but no edges.", quoted(&node.name))));
    }
    notes.extend(graph.leftovers());
    draft.finish().map_err(|cause| value.error(cause))
}

pub(super) fn read_roads(value: Value, notes: &mut Vec<String>) -> Result<Roads, ReadError> {
    let (mut roads, mut recipe) = (value.object()?, Recipe::default());
    if let Some(value) = roads.take("costs") {
        recipe.costs = value.name(Costs::from_id)?;
    }
    if let Some(value) = roads.take("seed") {
        recipe.seed =
            value.read(&format!("a whole number from 0 to {}", grouped(u32::MAX.into())))?;
    }
    for (key, most) in [("nodes", Recipe::MAX_NODES), ("links", Recipe::MAX_LINKS)] {
        let Some(value) = roads.take(key) else { continue };
        let count = value.read(&format!("a whole number up to {}", grouped(most.into())))?;
        *(if key == "nodes" { &mut recipe.nodes } else { &mut recipe.links }) = count;
        Roads::new(recipe).map_err(|cause| value.error(cause))?;
    }
    notes.extend(roads.leftovers());
    Roads::new(recipe).map_err(|cause| value.error(cause))
}
