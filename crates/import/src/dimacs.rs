//! The shortest-path format of the 9th DIMACS challenge: arcs in a `.gr`, and places in a `.co`.

use std::io::BufRead;

use rustc_hash::FxHashMap;
use wayfront_scene::{Draft, Opened, Position, Scene, counted, grouped, parse_edge_cost, quoted};
use wayfront_search::graph::{Edge, Place};
use wayfront_search::{Cost, NodeId};

use crate::input::{Source, named};
use crate::places::{on_the_earth, use_distances};
use crate::{Outcome, at, skipped};

/// The challenge's road files have millionths of a degree.
const PER_DEGREE: f64 = 1e6;

/// Gives `visit` the words of each line but the comments. Returns notes of any title above them.
fn records(
    source: Source,
    mut visit: impl FnMut(&[&str]) -> Outcome<bool>,
) -> Outcome<Option<String>> {
    let (mut title, mut has_begun) = (None, false);
    let (mut text, mut buffer, mut line) = (source.text(), String::new(), 0);
    while text.read_line(&mut buffer).map_err(|error| error.to_string())? > 0 {
        buffer.make_ascii_lowercase();
        for record in buffer.trim_end().split('\r') {
            line += 1;
            let words: Vec<&str> = record.split_whitespace().take(8).collect();
            if matches!(words[..], [] | ["c", ..]) {
                continue;
            }
            match visit(&words).map_err(|cause| at(line, cause))? {
                true => has_begun = true,
                false if !has_begun => _ = title.get_or_insert(line),
                false => {
                    return Err(at(
                        line,
                        format!(
                            "{} is neither a comment (c), an arc (a from to cost) nor a place (v id x y)",
                            quoted(record)
                        ),
                    ));
                }
            }
        }
        buffer.clear();
    }
    Ok(title.map(|line| format!("Line {line} was taken for a title.")))
}

fn whole(what: &str, word: &str) -> Outcome<u64> {
    let is_huge = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    word.parse().or(if is_huge && what.contains("number of") {
        Ok(u64::MAX)
    } else {
        Err(format!("{what} must be a whole number, not {}", quoted(word)))
    })
}

#[derive(Default)]
struct Arcs {
    draft: Draft,
    ids: FxHashMap<u64, NodeId>,
    /// The nodes and the arcs that the `p` line promises.
    promised: Option<[u64; 2]>,
    edges: Vec<Edge>,
    /// The arcs that have no twin yet.
    single: FxHashMap<(NodeId, NodeId, Cost), u32>,
    count: u64,
}

impl Arcs {
    fn node(&mut self, id: u64) -> Outcome<NodeId> {
        if let Some([most, _]) = self.promised.filter(|&[most, _]| id > most) {
            return Err(format!(
                "there is no node {id}: the p line says that there are {}",
                grouped(most)
            ));
        }
        let node =
            self.ids.get(&id).copied().map_or_else(|| self.draft.node(&id.to_string()), Ok)?;
        self.ids.insert(id, node);
        Ok(node)
    }

    fn record(&mut self, words: &[&str]) -> Outcome<bool> {
        match *words {
            ["p", _, nodes, arcs] => {
                let [nodes, arcs] =
                    [whole("the number of nodes", nodes)?, whole("the number of arcs", arcs)?];
                // Two arcs may be one edge.
                Draft::check_size(nodes, arcs / 2)
                    .map_err(|cause| format!("this header claims too much: {cause}"))?;
                self.promised = Some([nodes, arcs]);
            }
            ["a", from, to, cost] => {
                let (from, to) =
                    (self.node(whole("a node", from)?)?, self.node(whole("a node", to)?)?);
                let cost = parse_edge_cost("the cost", cost)?;
                self.count += 1;
                match self.single.remove(&(to, from, cost)) {
                    Some(twin) => self.edges[twin as usize].is_one_way = false,
                    None => {
                        Draft::check_size(0, self.edges.len() as u64 + 1)?;
                        self.single.insert((from, to, cost), self.edges.len() as u32);
                        self.edges.push(Edge { from, to, cost, is_one_way: true });
                    }
                }
            }
            ["a", first, ..] if first.parse::<u64>().is_ok() => {
                return Err("an arc is a, its two ends and its cost".to_owned());
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn read(&mut self, source: Source, notes: &mut Vec<String>) -> Outcome<()> {
        notes.extend(records(source, |words| self.record(words))?);
        if let Some([nodes, arcs]) = self.promised {
            let first = u64::from(!self.ids.contains_key(&0));
            (first..first + nodes).try_for_each(|id| self.node(id).map(drop))?;
            if arcs != self.count {
                notes.push(format!(
                    "The p line says {}, and the file has {}.",
                    counted(arcs, "arc"),
                    grouped(self.count)
                ));
            }
        }
        self.single = FxHashMap::default();
        std::mem::take(&mut self.edges).into_iter().try_for_each(|edge| self.draft.join(edge))
    }

    fn place(&mut self, source: Source, notes: &mut Vec<String>) -> Outcome<()> {
        let (mut places, mut strays): (Vec<(NodeId, Place)>, _) = (Vec::new(), 0);
        notes.extend(records(source, |words| {
            let number = |word: &str| {
                word.parse()
                    .ok()
                    .filter(|value: &f64| value.is_finite())
                    .ok_or_else(|| format!("a coordinate must be a number, not {}", quoted(word)))
            };
            match *words {
                ["p", "aux", .., nodes] => {
                    Draft::check_size(whole("the number of nodes", nodes)?, 0)?
                }
                ["v", id, x, y] => match self.ids.get(&whole("a node", id)?) {
                    Some(&node) => places.push((node, [number(x)?, number(y)?])),
                    None => strays += 1,
                },
                _ => return Ok(false),
            }
            Ok(true)
        })?);
        notes.extend(skipped(&[(strays, "place", "of nodes that the graph lacks")]));
        // Places in a plane begin near its origin; those of a region of the Earth do not.
        let degrees = |at: Place| {
            Position::new(at.map(|value| value / PER_DEGREE))
                .filter(|_| at[0].hypot(at[1]) > 10.0 * PER_DEGREE)
        };
        let positions: Option<Vec<Position>> = places.iter().map(|&(_, at)| degrees(at)).collect();
        let flat = positions.map_or_else(
            || places.iter().map(|(_, [x, y])| [*x, -y]).collect(),
            |all| on_the_earth(&all),
        );
        places.iter().zip(flat).try_for_each(|(&(node, _), at)| self.draft.place(node, at))
    }
}

pub(crate) fn read(arcs: Source, places: Option<Source>) -> Outcome<Opened> {
    let (mut graph, mut notes, name) = (Arcs::default(), Vec::new(), arcs.name.clone());
    arcs.read(|source| graph.read(source, &mut notes))?;
    let has_places = places.is_some();
    places.map_or(Ok(()), |places| places.read(|source| graph.place(source, &mut notes)))?;
    let mut scene = Scene::new(graph.draft.finish().map_err(|cause| named(&name, cause))?);
    if has_places {
        use_distances(&mut scene, &mut notes);
    }
    Ok(Opened { scene, notes })
}
