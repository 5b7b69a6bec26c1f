//! A list of edges, with the direction that its title or its rows show.

use wayfront_scene::ReadError;

use crate::direction::{contradiction, declared};
use crate::{Found, Hints, typed};

/// Reads a list of edges. It is told whether edges with no direction of their own are one-way, if that is known.
pub type EdgeReader<'a> = dyn FnMut(Option<bool>) -> Result<Found, ReadError> + 'a;

/// How Wayfront begins an edge list. Each row says whether it is one-way.
pub(crate) const OWN_HEADER: &str = "from,to,cost,one-way,";

pub(crate) fn read(text: &str, hints: &Hints, reader: &mut EdgeReader) -> Result<Found, ReadError> {
    let mut found = reader(hints.is_directed)?;
    let diagram = found.opened.scene.map.diagram().filter(|_| hints.is_directed.is_none());
    let Some(diagram) =
        diagram.filter(|diagram| !diagram.edges().iter().any(|edge| edge.is_one_way))
    else {
        return Ok(found);
    };
    let sign = match declared(text) {
        Some((line, true)) => Some(format!("Line {line} calls the graph directed")),
        Some((_, false)) => None,
        None => contradiction(diagram),
    };
    let Some(sign) = sign else { return Ok(found) };
    // Wayfront writes such texts itself, and then means an edge with no arrow to be two-way.
    if typed::names_both_ends(text) && !text.starts_with(OWN_HEADER) {
        let remedy = "The edges are two-way. To make them one-way, add the line “directed”.";
        found.opened.notes.push(format!("{sign}. {remedy}"));
        return Ok(found);
    }
    let mut directed = reader(Some(true))?;
    if directed.opened.scene.map != found.opened.scene.map {
        let remedy = "If they are two-way, say so (--undirected).";
        directed.opened.notes.push(format!("{sign}, so the edges are one-way. {remedy}"));
    }
    Ok(directed)
}
