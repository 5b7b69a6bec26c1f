//! Signs that the edges of a list are one-way, where they have no arrows.

use std::collections::HashMap;

use wayfront_scene::{Diagram, quoted};
use wayfront_search::signed;

use crate::lines;

/// What may follow "directed" in a title. In a header, it is the name of a column.
const NOUNS: [&str; 8] =
    ["graph", "multigraph", "network", "edges", "edge", "weighted", "unweighted", "acyclic"];

/// The line of a title that calls the graph directed (`true`) or undirected.
pub(crate) fn declared(text: &str) -> Option<(usize, bool)> {
    lines(text).take(20).find_map(|(number, line)| {
        let line: String = line.chars().take(200).flat_map(char::to_lowercase).collect();
        let bare = line.trim_matches(|mark: char| !mark.is_alphanumeric());
        let words: Vec<&str> =
            bare.split([' ', '-', ':']).filter(|word| !word.is_empty()).collect();
        let said = words.iter().enumerate().find_map(|(index, &word)| {
            let is_title = words.get(index + 1).map_or(index == 0, |next| {
                NOUNS.contains(&next.trim_end_matches(|mark: char| !mark.is_alphabetic()))
            });
            let is_denied = words[..index].iter().any(|word| ["not", "non", "un"].contains(word));
            match word {
                "directed" | "gerichteter" if is_title => Some(!is_denied),
                "undirected" | "ungerichteter" if is_title => Some(false),
                // So the KONECT collection begins its files.
                "asym" if line.starts_with('%') => Some(true),
                _ => None,
            }
        });
        Some((number, said?))
    })
}

/// Says so if two nodes are listed both ways with different costs, and no edge is one-way.
pub(crate) fn contradiction(diagram: &Diagram) -> Option<String> {
    let edges = Some(diagram.edges()).filter(|edges| !edges.iter().any(|edge| edge.is_one_way))?;
    let (mut cheapest, mut pairs) =
        (HashMap::new(), edges.iter().filter(|edge| edge.from < edge.to));
    for edge in edges.iter().filter(|edge| edge.from > edge.to) {
        let cost = cheapest.entry([edge.to, edge.from]).or_insert(i64::MAX);
        *cost = signed(edge.cost).min(*cost);
    }
    // Of parallel edges, only the cheapest counts.
    let mut back = HashMap::new();
    for edge in pairs.clone().filter(|edge| cheapest.contains_key(&[edge.from, edge.to])) {
        let cost = back.entry([edge.from, edge.to]).or_insert(i64::MAX);
        *cost = signed(edge.cost).min(*cost);
    }
    let edge = pairs.find(|edge| {
        let ends = [edge.from, edge.to];
        cheapest.get(&ends) != back.get(&ends)
    })?;
    let [from, to] = [edge.from, edge.to].map(|node| quoted(&diagram.nodes()[node as usize].name));
    Some(format!("{from} and {to} are listed both ways with different costs"))
}
