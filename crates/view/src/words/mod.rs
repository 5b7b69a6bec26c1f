//! A moment of a search in plain English, with its own numbers.

mod landmarks;
mod procedure;
mod pseudocode;
mod reopening;
mod sentence;
mod step;
mod story;

pub use pseudocode::Line;
pub(crate) use sentence::say;
pub use sentence::{Sentence, Span};
pub use story::Story;

use wayfront_replay::{Look, Snapshot};
use wayfront_scene::{MapSpace, Ruler, Scene};
use wayfront_search::procedure::Way;
use wayfront_search::{Cost, IS_LEAN, Landmark, NodeId, Numbers, Space, Status};

use crate::Row;
use crate::overlay::Lens;

pub(crate) struct Narrator<'a> {
    pub scene: &'a Scene,
    pub past: &'a Snapshot<'a, MapSpace>,
    /// Every neighbour of this step, also those still to come.
    pub looks: &'a [Look],
    pub part: Option<u32>,
    pub status: Status,
    /// Present while the estimate is being checked.
    pub lens: Option<&'a Lens<'a>>,
    ruler: Ruler,
    landmarks: Vec<Landmark>,
}

impl<'a> Narrator<'a> {
    pub fn new(
        scene: &'a Scene,
        past: &'a Snapshot<'a, MapSpace>,
        looks: &'a [Look],
        part: Option<u32>,
        lens: Option<&'a Lens<'a>>,
    ) -> Self {
        let prepared = if IS_LEAN { None } else { scene.prepared_landmarks() };
        let landmarks = prepared.map(|(landmarks, _)| landmarks).unwrap_or_default();
        Self {
            scene,
            past,
            looks,
            part,
            status: past.status(),
            lens,
            ruler: scene.map.ruler(),
            landmarks,
        }
    }

    pub fn name(&self, node: NodeId) -> String {
        let name = self.scene.map.name(node);
        // A cell's name must not break across lines.
        if self.scene.map.has_coordinates() { name.replace(' ', "\u{a0}") } else { name }
    }

    /// The neighbour that is being looked at, when going one by one.
    pub fn look(&self) -> Option<&Look> {
        self.looks.get(self.part?.checked_sub(1)? as usize)
    }

    /// The node that the latest part is about, when going one by one.
    pub fn neighbour(&self) -> Option<NodeId> {
        self.past
            .still()
            .map_or_else(|| self.look().map(|look| look.node), |still| still.telling.neighbour)
    }

    pub fn node(&self, node: NodeId) -> Span {
        Span::Node { text: self.name(node), node }
    }

    fn g(&self, g: Cost) -> Span {
        Span::G { text: self.ruler.text(g) }
    }

    fn h(&self, node: NodeId) -> Span {
        Span::H { text: self.ruler.text(self.past.space().estimate(node)) }
    }

    fn f(&self, node: NodeId, g: Cost) -> Span {
        Span::F { text: self.ruler.number(self.past.recording().search().f(node, g)) }
    }

    /// f with its working, as in "4 + 11 = 15".
    fn sum(&self, node: NodeId, g: Cost) -> Sentence {
        let is_weighted = self.scene.algorithm.numbers == Numbers::WeightedSum;
        let weight = is_weighted.then(|| self.scene.rules.weight.value());
        Sentence::sum(self.g(g), weight, self.h(node), self.f(node, g))
    }

    /// The number by which the algorithm orders a node, if it has one.
    pub fn priority(&self, node: NodeId, g: Cost) -> Option<Span> {
        match self.scene.algorithm.numbers {
            Numbers::Arrival | Numbers::Own(_) => None,
            Numbers::Cost => Some(self.g(g)),
            Numbers::Estimate => Some(self.h(node)),
            Numbers::Sum | Numbers::WeightedSum => Some(self.f(node, g)),
        }
    }

    /// The priority, with its working if it has any.
    pub fn working(&self, node: NodeId, g: Cost) -> Sentence {
        match self.priority(node, g) {
            Some(Span::F { .. }) => self.sum(node, g),
            other => other.map(Sentence::from).unwrap_or_default(),
        }
    }

    /// A node's numbers at this moment.
    pub fn row(&self, node: NodeId) -> Row {
        if let Some(still) = self.past.still() {
            let (name, h) = (self.name(node), self.h(node).text().to_owned());
            return match self.way(still, node) {
                Some((side, way)) => Row { name, ..self.row_of(side, node, way) },
                None => {
                    Row { node, name, g: String::new(), h, f: String::new(), group: String::new() }
                }
            };
        }
        let g = self.past.label(node).map(|label| label.g);
        let [g, h, f] = [g.map(|g| self.g(g)), Some(self.h(node)), g.map(|g| self.f(node, g))]
            .map(|number| number.as_ref().map_or("", Span::text).to_owned());
        Row { node, name: self.name(node), g, h, f, group: String::new() }
    }

    /// The first `limit` entries of the open list.
    pub fn open_rows(&self, limit: usize) -> Vec<Row> {
        match self.past.still().filter(|_| limit > 0) {
            Some(still) => {
                let entries = still.board.open_list(limit).into_iter();
                let mut last = None;
                let row = |(side, node, way): (_, _, Way)| {
                    let range = still
                        .telling
                        .bucket
                        .map(|width| [0, width].map(|more| way.f - way.f % width + more));
                    let begun = range.filter(|_| std::mem::replace(&mut last, range) != range);
                    let group =
                        begun.map(|range| range.map(|cost| self.ruler.text(cost)).join("–"));
                    Row { group: group.unwrap_or_default(), ..self.row_of(side, node, way) }
                };
                entries.map(row).collect()
            }
            None => self.past.open_list(limit).into_iter().map(|node| self.row(node)).collect(),
        }
    }

    /// The `numbers` of a [`Picture`](crate::Picture).
    pub fn numbers(&self, nodes: &[NodeId]) -> Vec<f64> {
        let reached = nodes.iter().filter_map(|&node| Some((node, self.past.label(node)?)));
        let numbers = reached.flat_map(|(node, label)| {
            let value = |cost| self.ruler.value(cost);
            let (g, (h, f)) = (
                value(label.g),
                match self.past.still().and_then(|still| self.way(still, node)) {
                    Some((_, way)) => (value(way.h), value(way.f)),
                    None => (
                        value(self.past.space().estimate(node)),
                        self.past.recording().search().f(node, label.g),
                    ),
                },
            );
            [node.into(), g, h, f, label.parent.map_or(-1.0, f64::from)]
        });
        numbers.collect()
    }
}
