//! A small graph, or a small part of a large one, node by node and edge by edge.

use std::collections::HashSet;

use serde::Serialize;
use wayfront_scene::{Map, Stretch, write_cost};
use wayfront_search::graph::{Edge, Place};

use wayfront_search::procedure::Side;
use wayfront_search::{Inconsistency, NodeId, Space};

use crate::atlas::{Atlas, Bounds};
use crate::optional::Optional;
use crate::outline::is_editable;
use crate::samples::Shading;
use crate::words::Explainer;
use crate::{LabelBox, Overlay, Row, Window, halos};

/// With more than this in view, a large graph is drawn as pixels.
const MAX_NODES: usize = 600;
const MAX_EDGES: usize = 3000;

/// The lines that a frame picks out. Those that it does not have are empty.
#[derive(Clone, Copy)]
pub(crate) struct Routes<'a> {
    pub path: &'a [NodeId],
    /// From the current node back to the start.
    pub trail: &'a [NodeId],
    pub best: &'a [NodeId],
    /// The moves of a cycle, or the negative edge that misled the search.
    pub blamed: &'a [[NodeId; 2]],
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct SketchNode {
    /// g and f are empty until the node is reached.
    #[serde(flatten)]
    pub row: Row,
    pub at: Place,
    /// As a sample of a [`Picture`](crate::Picture).
    pub sample: u8,
    pub is_on_path: bool,
    /// Whether its numbers are those of the search from the goal.
    pub is_backward: bool,
    /// What stands in place of its numbers: "9 → ← 4" if both searches have reached it, or "1 / 8"
    /// for its times in a depth-first forest.
    pub caption: String,
    /// Present if the nodes are drawn as boxes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(not(feature = "full"), serde(skip))]
    #[cfg_attr(test, ts(optional))]
    pub label_box: Option<LabelBox>,
    /// The h in the graph's own table, in full; empty if there is none.
    pub given_h: String,
    /// The overlay's shade, and its number or nothing.
    pub shade: u8,
    pub value: String,
    /// "9 > 4" if h is being checked, and overestimates here.
    pub fault: String,
}

/// The most notable thing that an edge is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Role {
    Plain,
    /// It joins a node to its parent.
    Tree,
    Trail,
    Path,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct SketchEdge {
    pub from: NodeId,
    pub to: NodeId,
    pub cost: String,
    pub is_one_way: bool,
    /// 0 for a street, 1 for a main road, 2 for a motorway.
    pub class: u8,
    pub role: Role,
    /// Whether it is on the cheapest path, where the one found costs more.
    pub is_best: bool,
    /// Whether the step is looking along it.
    pub is_looked_at: bool,
    /// How far h falls over it, if h is being checked and that is more than its cost.
    pub fall: String,
    /// The tone that it is lit in; empty if it is not.
    #[cfg_attr(test, ts(type = r#""" | "good" | "bad" | "accent""#))]
    pub halo: &'static str,
    /// What it is to a depth-first forest, which is written in place of its cost; empty if nothing.
    pub kind: &'static str,
    /// A real street's name, and its line from end to end.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub street: Option<(String, Vec<Place>)>,
}

/// A graph that can be edited is all here, with its edges in their own order.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[allow(missing_docs)]
pub struct Sketch {
    pub nodes: Vec<SketchNode>,
    pub edges: Vec<SketchEdge>,
    /// As long as the longest g of the whole search, or the working values of its fullest box, so
    /// that labels keep their size.
    pub widest: String,
}

/// An edge, and the real street that it stands for.
type Link<'a> = (Edge, Option<&'a Stretch>);

/// The nodes in a window with their edges and neighbours, unless there are too many.
fn visible<'a>(
    map: &'a Map,
    atlas: &'a Atlas,
    window: Window,
) -> Option<(Vec<NodeId>, Vec<Link<'a>>)> {
    let corners = [window.corner, window.far_corner()].map(|cell| atlas.corner(cell, window.zoom));
    let area = Bounds(corners).grown(atlas.spacing);
    let mut nodes: Vec<NodeId> = atlas.inside(area).take(MAX_NODES + 1).collect();
    if nodes.len() > MAX_NODES {
        return None;
    }
    let is_inside = |node: NodeId| nodes.binary_search(&node).is_ok();
    let links: Vec<Link> = if let Some(diagram) = map.diagram() {
        let touching =
            diagram.edges().iter().filter(|edge| is_inside(edge.from) || is_inside(edge.to));
        touching.take(MAX_EDGES + 1).map(|&edge| (edge, None)).collect()
    } else if let Some(streets) = map.streets() {
        let links = |stretch| streets.edges(stretch).map(move |edge| (edge, Some(stretch)));
        atlas.stretches_in(streets, area).flat_map(links).take(MAX_EDGES + 1).collect()
    } else {
        let graph = map.graph()?;
        let leaving = |&from: &NodeId| {
            graph.successors(from).map(move |(to, cost)| Edge { from, to, cost, is_one_way: false })
        };
        let edges = nodes.iter().flat_map(leaving);
        edges
            .filter(|edge| edge.from < edge.to || !is_inside(edge.to))
            .map(|edge| (edge, None))
            .collect()
    };
    nodes.extend(links.iter().flat_map(|(edge, _)| [edge.from, edge.to]));
    nodes.sort_unstable();
    nodes.dedup();
    (links.len() <= MAX_EDGES).then_some((nodes, links))
}

impl Sketch {
    pub(crate) fn new(
        explainer: &Explainer,
        atlas: &Atlas,
        window: Window,
        is_close: bool,
        routes: Routes,
    ) -> Option<Self> {
        let (map, past, overlay_data) =
            (&explainer.scene.map, explainer.past, explainer.overlay_data);
        let (nodes, edges) = match map.diagram().filter(|diagram| is_editable(diagram)) {
            Some(diagram) => (
                (0..diagram.nodes().len() as NodeId).collect(),
                diagram.edges().iter().map(|&edge| (edge, None)).collect(),
            ),
            None if is_close && Optional::LargeGraphs.is_built() => visible(map, atlas, window)?,
            None => return None,
        };
        let (graph, cost_format, shading) = (map.graph()?, map.cost_format(), Shading::new(past));
        let is_shown = |node: &NodeId| nodes.binary_search(node).is_ok();
        let moves = |route: &[NodeId]| -> HashSet<[NodeId; 2]> {
            route
                .windows(2)
                .filter(|pair| is_shown(&pair[0]))
                .map(|pair| [pair[0], pair[1]])
                .collect()
        };
        let (path, trail, best) = (moves(routes.path), moves(routes.trail), moves(routes.best));
        let on_path: HashSet<NodeId> = routes.path.iter().copied().filter(is_shown).collect();

        let is_tabular = explainer.scene.tabular().is_some();
        let has_boxes = Optional::Tables.is_built() && explainer.in_force.has_boxes;

        let node = |&node: &NodeId| {
            let value = overlay_data.and_then(|overlay_data| overlay_data.value(node));
            let is_signed = overlay_data
                .is_some_and(|overlay_data| overlay_data.overlay == Overlay::Error)
                && value > Some(0.0);
            let too_high = overlay_data
                .filter(|overlay_data| overlay_data.is_too_high(node))
                .and_then(|overlay_data| overlay_data.truth(node));
            let given = map.diagram().and_then(|diagram| diagram.nodes()[node as usize].h);
            SketchNode {
                row: explainer.row(node),
                at: atlas.places[node as usize],
                sample: shading.of(node),
                is_on_path: on_path.contains(&node),
                is_backward: past.is_backward(node),
                label_box: has_boxes.then(|| LabelBox::new(past, cost_format, node)),
                caption: past
                    .state_on(Side::Backward, node)
                    .and_then(|back| Some([past.state_on(Side::Forward, node)?.g, back.g]))
                    .map(|[there, back]| {
                        format!("{} → ← {}", cost_format.text(there), cost_format.text(back))
                    })
                    .or_else(|| is_tabular.then(|| explainer.times(node))?)
                    .unwrap_or_default(),
                given_h: given.map(write_cost).unwrap_or_default(),
                shade: overlay_data.map_or(0, |overlay_data| overlay_data.shade(node)),
                value: value
                    .map(|value| {
                        if is_signed { "+" } else { "" }.to_owned()
                            + &cost_format.number(value).replace('-', "−")
                    })
                    .unwrap_or_default(),
                fault: too_high
                    .map(|truth| cost_format.apart(past.space().estimate(node), truth).join(" > "))
                    .unwrap_or_default(),
            }
        };

        let is_reversed = |node| past.is_from_goal(node);
        let is_parent =
            |parent, node| past.label(node).is_some_and(|label| label.parent == Some(parent));
        let mut claimed = HashSet::new();
        let looked = past
            .current()
            .zip(explainer.neighbour())
            .map(|(from, to)| if is_reversed(from) { [to, from] } else { [from, to] });
        let tones = Optional::Tables.is_built().then(|| halos::of_moves(explainer, routes.blamed));
        // Only a graph that is all here has each edge in its place in the list.
        let workings = past.workings().filter(|_| map.diagram().is_some_and(is_editable));
        let edge = |(place, &(Edge { from, to, cost, is_one_way }, stretch)): (u32, &Link)| {
            let real = map.streets().zip(stretch);
            let ways = &[[from, to], [to, from]][..if is_one_way { 1 } else { 2 }];
            // Of parallel edges, a search uses only the first of the cheapest.
            let is_used = |&[from, to]: &[NodeId; 2]| {
                let signed = map.diagram().map(|diagram| diagram.move_cost(from, to));
                let cheapest = signed.unwrap_or_else(|| Some(graph.arc(from, to)?.1));
                cheapest == Some(cost) && claimed.insert([from, to])
            };
            let used: Vec<[NodeId; 2]> = ways.iter().copied().filter(is_used).collect();
            let any = |test: &dyn Fn([NodeId; 2]) -> bool| used.iter().copied().any(test);
            let roles = [
                (Role::Path, any(&|way| path.contains(&way))),
                (
                    Role::Trail,
                    any(&|[from, to]| {
                        trail.contains(&if past.current().is_some_and(is_reversed) {
                            [from, to]
                        } else {
                            [to, from]
                        })
                    }),
                ),
                (
                    Role::Tree,
                    any(&|[from, to]| {
                        is_parent(from, to) && !is_reversed(to)
                            || is_parent(to, from) && is_reversed(from)
                    }),
                ),
            ];
            let fault = overlay_data.and_then(|_| {
                ways.iter().find_map(|&[from, to]| Inconsistency::of(past.space(), from, to, cost))
            });
            let kind = workings.and_then(|it| it.kinds.as_ref()?.get(place));
            let [kind, tone] = kind.map_or([""; 2], halos::of_kind);
            let lit = tones.as_ref().and_then(|tones| used.iter().find_map(|way| tones.get(way)));
            SketchEdge {
                halo: lit.copied().unwrap_or(tone),
                kind,
                from,
                to,
                cost: cost_format.text(cost),
                is_one_way,
                class: match real {
                    Some((streets, stretch)) => streets.class(stretch),
                    None => graph
                        .arc(from, to)
                        .and_then(|(arc, _)| atlas.classes().get(arc).copied())
                        .unwrap_or(0),
                },
                street: real.map(|(streets, stretch)| {
                    let (name, shape) = (streets.street_name(stretch), streets.shape(stretch));
                    let line = if stretch.ends[0] == from {
                        shape.collect()
                    } else {
                        shape.rev().collect()
                    };
                    (name.unwrap_or_default().to_owned(), line)
                }),
                role: roles.into_iter().find(|role| role.1).map_or(Role::Plain, |role| role.0),
                is_best: any(&|way| best.contains(&way)),
                is_looked_at: match workings {
                    Some(it) => explainer.neighbour().is_some() && it.edge == Some(place),
                    None => any(&|way| Some(way) == looked),
                },
                fall: fault
                    .map(|fault| cost_format.apart(fault.fall, cost)[0].clone())
                    .unwrap_or_default(),
            }
        };
        let last = past.recording().at(wayfront_replay::Moment::after(u32::MAX));
        let final_gs = nodes.iter().filter_map(|&node| match has_boxes {
            true => Some(LabelBox::new(&last, cost_format, node).working.join("  ")),
            false => Some(cost_format.text(last.label(node)?.g)),
        });
        Some(Self {
            widest: final_gs.max_by_key(String::len).unwrap_or_default(),
            nodes: nodes.iter().map(node).collect(),
            edges: (0..).zip(&edges).map(edge).collect(),
        })
    }
}
