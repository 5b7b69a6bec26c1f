//! Changes to a named graph, a world or a puzzle. Each gives a new scene, or an error and no change.

use std::collections::HashSet;

use serde::Deserialize;
use wayfront_formats::{Typed, read_graph};
use wayfront_scene::{
    Diagram, Draft, Estimate, Map, Node, Opened, Scene, parse_edge_cost, parse_estimate, quoted,
};
use wayfront_search::NodeId;
use wayfront_search::graph::{Edge, Place, distance};

use crate::atlas::measure;
use crate::outline::{MAX_EDITABLE, is_editable};

/// Edges are counted in their own order, and costs come as they were typed.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GraphEdit", export, export_to = "types.ts"))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs)]
pub enum Edit {
    AddNode {
        at: Place,
    },
    MoveNode {
        node: NodeId,
        at: Place,
    },
    /// The first h gives every other node an h of 0.
    SetNode {
        node: NodeId,
        name: String,
        h: String,
    },
    RemoveNode {
        node: NodeId,
    },
    AddEdge {
        from: NodeId,
        to: NodeId,
        is_one_way: bool,
    },
    SetEdge {
        edge: u32,
        cost: String,
        is_one_way: bool,
        is_reversed: bool,
    },
    RemoveEdge {
        edge: u32,
    },
    /// Replaces the graph with a typed one. `placed` is the scene file as it was before the typing.
    Type {
        text: String,
        placed: String,
    },
    /// Forgets every place, so that the graph is laid out afresh.
    Tidy,
    /// Blocks or frees the box of a world between two voxels. The ends stay free.
    Fill {
        corners: [NodeId; 2],
        is_blocked: bool,
    },
    Puzzle {
        edit: crate::PuzzleEdit,
    },
}

/// A graph taken apart, with its start and then its goals.
struct Parts {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    ends: Vec<NodeId>,
}

fn pick<T>(items: &mut [T], index: u32) -> Result<&mut T, String> {
    items.get_mut(index as usize).ok_or_else(|| "that part of the graph is gone".to_owned())
}

impl Parts {
    fn new(diagram: &Diagram, scene: &Scene) -> Self {
        let ends = [scene.start].into_iter().chain(scene.goals()).collect();
        Self { nodes: diagram.nodes().to_vec(), edges: diagram.edges().to_vec(), ends }
    }

    /// A to Z, then A2 to Z2, and so on.
    fn unused_name(&self) -> String {
        let suffixes =
            std::iter::once(String::new()).chain((2..).map(|round: u32| round.to_string()));
        let mut names =
            suffixes.flat_map(|suffix| ('A'..='Z').map(move |letter| format!("{letter}{suffix}")));
        names
            .find(|name| self.nodes.iter().all(|node| !node.name.eq_ignore_ascii_case(name)))
            .unwrap_or_default()
    }

    /// Whether a new node there would hide another.
    fn is_taken(&self, at: Place, old: &Scene) -> bool {
        let reach = measure(&old.map).map_or(0.0, |(_, spacing)| spacing / 50.0);
        self.nodes.iter().filter_map(|node| node.at).any(|other| distance(at, other) <= reach)
    }

    fn set_node(&mut self, node: NodeId, name: &str, h: &str) -> Result<(), String> {
        let name = name.trim();
        if (0..).zip(&self.nodes).any(|(other, known)| other != node && known.name == name) {
            return Err(format!("there is a node called {} already", quoted(name)));
        }
        name.clone_into(&mut pick(&mut self.nodes, node)?.name);
        if h.trim().is_empty() && self.nodes[0].h.is_some() {
            return Err(
                "every node needs an h, unless the whole table is deleted under Text".to_owned()
            );
        }
        if !h.trim().is_empty() {
            self.nodes.iter_mut().for_each(|node| _ = node.h.get_or_insert(0));
            self.nodes[node as usize].h = Some(parse_estimate("h", h)?);
        }
        Ok(())
    }

    fn remove_node(&mut self, node: NodeId) -> Result<(), String> {
        pick(&mut self.nodes, node)?;
        // One of several goals may go.
        if self.ends.len() > 2 && self.ends[0] != node {
            self.ends.retain(|&end| end != node);
        }
        if self.ends.contains(&node) {
            let role = if self.ends[0] == node { "start" } else { "goal" };
            return Err(format!("this node is the {role}; move the {role} first"));
        }
        self.nodes.remove(node as usize);
        self.edges.retain(|edge| edge.from != node && edge.to != node);
        let ends = self.edges.iter_mut().flat_map(|edge| [&mut edge.from, &mut edge.to]);
        ends.chain(&mut self.ends).for_each(|other| *other -= u32::from(*other > node));
        Ok(())
    }

    fn change(&mut self, edit: &Edit, old: &Scene) -> Result<(), String> {
        match *edit {
            Edit::AddNode { at } if self.is_taken(at, old) => {}
            Edit::AddNode { at } => {
                let h = self.nodes[0].h.map(|_| 0);
                self.nodes.push(Node { name: self.unused_name(), at: Some(at), h });
            }
            Edit::MoveNode { node, at } => pick(&mut self.nodes, node)?.at = Some(at),
            Edit::SetNode { node, ref name, ref h } => self.set_node(node, name, h)?,
            Edit::RemoveNode { node } => self.remove_node(node)?,
            Edit::AddEdge { from, to, is_one_way } => {
                pick(&mut self.nodes, from.max(to))?;
                self.edges.push(Edge {
                    from,
                    to,
                    cost: parse_edge_cost("the cost", "1")?,
                    is_one_way,
                });
            }
            Edit::SetEdge { edge, ref cost, is_one_way, is_reversed } => {
                let edge = pick(&mut self.edges, edge)?;
                let [from, to] =
                    if is_reversed { [edge.to, edge.from] } else { [edge.from, edge.to] };
                *edge = Edge { from, to, cost: parse_edge_cost("the cost", cost)?, is_one_way };
            }
            Edit::RemoveEdge { edge } => {
                pick(&mut self.edges, edge)?;
                self.edges.remove(edge as usize);
            }
            Edit::Tidy => self.nodes.iter_mut().for_each(|node| node.at = None),
            Edit::Type { .. } | Edit::Fill { .. } | Edit::Puzzle { .. } => {}
        }
        Ok(())
    }

    /// A pointer or the layout gives 17 digits, where three keep files readable and links short.
    fn round_new_places(&mut self, old: &Scene) {
        let spacing = measure(&old.map).map_or(1.0, |(_, spacing)| spacing);
        let mut scales = std::iter::successors(Some(1.0), |scale| Some(scale * 10.0)).take(12);
        let Some(scale) = scales.find(|scale| scale * spacing >= 100.0) else { return };
        let given = old.map.diagram().map_or(&[][..], Diagram::nodes);
        for at in self.nodes.iter_mut().filter_map(|node| node.at.as_mut()) {
            if given.iter().all(|node| node.at != Some(*at)) {
                *at = at.map(|value| (value * scale).round() / scale);
            }
        }
    }

    /// `old` with this graph, and without any estimate that the graph no longer has.
    fn into_scene(self, old: &Scene) -> Result<Scene, String> {
        let mut draft = Draft::default();
        for Node { name, at, h } in &self.nodes {
            let node = draft.node(name)?;
            at.iter().try_for_each(|&at| draft.place(node, at))?;
            h.iter().try_for_each(|&h| draft.estimate(node, h))?;
        }
        self.edges.into_iter().try_for_each(|edge| draft.join(edge))?;
        let diagram = draft.finish()?;
        if !is_editable(&diagram) {
            let [nodes, edges] = MAX_EDITABLE;
            return Err(format!(
                "the editor takes {nodes} nodes and {edges} edges; open a larger graph as a file"
            ));
        }
        let ends: Vec<NodeId> = self
            .ends
            .iter()
            .map(|&end| diagram.find(&self.nodes[end as usize].name).unwrap_or(0))
            .collect();
        // A table that has just been given is meant to be used.
        let is_table_new =
            diagram.table().is_some() && old.map.default_estimate() != Estimate::Table;
        let landmarks =
            old.landmarks.iter().filter_map(|&node| diagram.find(&old.map.name(node))).collect();
        let mut scene = Scene { map: Map::from(diagram), start: ends[0], landmarks, ..old.clone() };
        match ends[1..] {
            [] => {
                scene.goal = scene.map.complete_ends([Some(ends[0]), None])[1];
                scene.remove_goals()?
            }
            _ => scene.set_goals(&ends[1..])?,
        }
        for estimate in
            scene.rivals.iter_mut().map(|rival| &mut rival.estimate).chain([&mut scene.estimate])
        {
            *estimate = estimate.filter(|&chosen| {
                !is_table_new && scene.map.estimates().any(|possible| possible == chosen)
            });
        }
        Ok(scene)
    }
}

/// The pairs of names that edges join, whichever way.
fn pairs(diagram: &Diagram) -> HashSet<[&str; 2]> {
    let name = |node: NodeId| diagram.nodes()[node as usize].name.as_str();
    diagram
        .edges()
        .iter()
        .map(|edge| [edge.from.min(edge.to), edge.from.max(edge.to)].map(name))
        .collect()
}

/// The places of the `placed` scene file come back, unless the text is mostly another graph.
fn retype(text: &str, placed: &str) -> Result<(Parts, Vec<String>), String> {
    let Typed { opened: Opened { scene, mut notes }, named_ends } =
        read_graph(text).map_err(|error| error.to_string())?;
    let diagram = scene.map.diagram().ok_or("that is not a graph")?;
    let [start, goal] = [scene.start, scene.goal].map(|end| scene.map.name(end));
    if named_ends != [true; 2] && scene.has_goal && [start.as_str(), &goal] != ["S", "G"] {
        notes.push(format!("The search runs from {start} to {goal}. Lines such as “start {start}” and “goal {goal}” change that."));
    }
    let mut parts = Parts::new(diagram, &scene);
    let placed = Scene::read(placed).ok();
    if let Some(before) = placed.as_ref().and_then(|opened| opened.scene.map.diagram()) {
        let (now, then) = (pairs(diagram), pairs(before));
        if 3 * now.intersection(&then).count() >= 2 * now.len() {
            for node in &mut parts.nodes {
                node.at =
                    before.nodes().iter().find(|old| old.name == node.name).and_then(|old| old.at);
            }
        }
    }
    Ok((parts, notes))
}

impl Edit {
    /// What `scene` becomes. A typed text with a fault is an error: see [`keeping_text`](Self::keeping_text).
    pub fn apply(&self, scene: &Scene) -> Result<Opened, String> {
        if let &Self::Fill { corners, is_blocked } = self {
            return Ok(Opened { scene: scene.filled(corners, is_blocked)?, notes: Vec::new() });
        }
        let of_puzzle = match (self, scene.map.puzzle()) {
            (Self::Puzzle { edit }, _) => Some(edit.apply(scene)?),
            (Self::Type { text, .. }, Some(puzzle)) => {
                Some(crate::puzzle::retyped(scene, puzzle, text)?)
            }
            _ => None,
        };
        if let Some(scene) = of_puzzle {
            return Ok(Opened { scene, notes: Vec::new() });
        }
        let diagram = scene.map.diagram().ok_or("only a graph of named nodes can be edited so")?;
        let (mut parts, notes) = match self {
            Self::Type { text, placed } => retype(text, placed)?,
            _ => {
                // Once the picture is worked on, it stays as it is seen.
                let mut parts = Parts::new(diagram, scene);
                parts
                    .nodes
                    .iter_mut()
                    .zip(diagram.places().iter())
                    .for_each(|(node, &at)| node.at = Some(at));
                (parts, Vec::new())
            }
        };
        parts.change(self, scene)?;
        parts.round_new_places(scene);
        Ok(Opened { scene: parts.into_scene(scene)?, notes })
    }
}
