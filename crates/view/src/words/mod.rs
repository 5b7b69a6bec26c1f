//! A moment of a search in plain English, with its own numbers.

mod distances;
mod labels;
mod landmarks;
mod neighbour;
mod own;
mod paths;
mod pseudocode;
mod reopening;
mod sentence;
mod step;
mod story;

pub use pseudocode::Line;
pub(crate) use sentence::say;
pub use sentence::{Sentence, Span};
pub use story::Story;

use wayfront_replay::{Look, NodeState, Phase, Snapshot};
use wayfront_scene::{CostFormat, MapSpace, RulesInForce, Scene};
use wayfront_search::procedure::Side;
use wayfront_search::{Cost, Landmark, NodeId, Numbers, Repeats, Setting, Space, Status};

use crate::Row;
use crate::overlay::OverlayData;

pub(crate) struct Explainer<'a> {
    pub scene: &'a Scene,
    pub past: &'a Snapshot<'a, MapSpace>,
    /// Every neighbour of this step, also those still to come.
    pub looks: &'a [Look],
    pub part: Option<u32>,
    pub status: Status,
    pub in_force: RulesInForce,
    /// Present while the estimate is being checked.
    pub overlay_data: Option<&'a OverlayData<'a>>,
    cost_format: CostFormat,
    landmarks: Vec<Landmark>,
}

impl<'a> Explainer<'a> {
    pub fn new(
        scene: &'a Scene,
        past: &'a Snapshot<'a, MapSpace>,
        looks: &'a [Look],
        part: Option<u32>,
        overlay_data: Option<&'a OverlayData<'a>>,
    ) -> Self {
        Self {
            scene,
            past,
            looks,
            part,
            status: past.status(),
            in_force: scene.in_force(),
            overlay_data,
            cost_format: scene.map.cost_format(),
            landmarks: landmarks::of(scene),
        }
    }

    pub fn name(&self, node: NodeId) -> String {
        let name = self.scene.map.name(node);
        // A cell's name must not break across lines.
        if self.scene.map.has_coordinates() { name.replace(' ', "\u{a0}") } else { name }
    }

    /// Whether a sentence had better count its nodes than name them.
    fn has_long_names(&self) -> bool {
        self.scene.map.puzzle().is_some_and(|puzzle| puzzle.tiles().is_some())
    }

    /// The neighbour that is being looked at, when going one by one.
    pub fn look(&self) -> Option<&Look> {
        self.looks.get(self.part?.checked_sub(1)? as usize)
    }

    /// The node that the latest part is about, when going one by one.
    pub fn neighbour(&self) -> Option<NodeId> {
        self.look().map(|look| look.node).or_else(|| self.past.report()?.neighbour)
    }

    pub fn node(&self, node: NodeId) -> Span {
        Span::Node { text: self.name(node), node }
    }

    fn g(&self, g: Cost) -> Span {
        Span::G { text: self.cost_format.text(g) }
    }

    fn h(&self, node: NodeId) -> Span {
        Span::H { text: self.cost_format.text(self.past.space().estimate(node)) }
    }

    fn f(&self, state: &NodeState) -> Span {
        Span::F { text: self.cost_format.number(state.f) }
    }

    /// f with its working, as in "4 + 11 = 15".
    fn sum(&self, state: &NodeState) -> Sentence {
        let is_weighted = self.scene.algorithm.numbers == Numbers::WeightedSum;
        let weight = is_weighted.then(|| self.scene.rules.weight.value());
        let h = Span::H { text: self.cost_format.text(state.h) };
        Sentence::sum(self.g(state.g), weight, h, self.f(state))
    }

    /// The number by which the algorithm orders a node, if it has one.
    pub fn priority(&self, state: &NodeState) -> Option<Span> {
        match self.scene.algorithm.numbers {
            Numbers::Arrival => None,
            Numbers::Cost => Some(self.g(state.g)),
            Numbers::Estimate => Some(Span::H { text: self.cost_format.text(state.h) }),
            Numbers::Sum | Numbers::WeightedSum | Numbers::Own(_) => Some(self.f(state)),
        }
    }

    /// The priority, with its working if it has any.
    pub fn working(&self, state: &NodeState) -> Sentence {
        match self.scene.algorithm.numbers {
            Numbers::Sum | Numbers::WeightedSum => self.sum(state),
            _ => self.priority(state).map(Sentence::from).unwrap_or_default(),
        }
    }

    /// A node's name, with an arrow if the state is of a search from the goal.
    pub fn sided_name(&self, state: &NodeState) -> String {
        self.name(state.node) + if state.side == Side::Backward { "\u{a0}←" } else { "" }
    }

    fn row_of(&self, state: &NodeState, name: String) -> Row {
        let [g, h] = [state.g, state.h].map(|cost| self.cost_format.text(cost));
        Row {
            node: state.node,
            name,
            g,
            h,
            f: self.cost_format.number(state.f),
            group: String::new(),
            before: String::new(),
            is_stale: false,
        }
    }

    /// A node's numbers at this moment.
    pub fn row(&self, node: NodeId) -> Row {
        let (name, [g, f, group, before]) = (self.name(node), Default::default());
        match self.past.state(node) {
            Some(state) => self.row_of(&state, name),
            None => Row {
                node,
                name,
                g,
                h: self.h(node).text().to_owned(),
                f,
                group,
                before,
                is_stale: false,
            },
        }
    }

    /// An entry with its path. `place` is its place on the frontier, if it is there.
    pub fn entry_row(&self, state: &NodeState, place: Option<usize>) -> Row {
        let mut row = self.row_of(state, self.sided_name(state));
        if self.has_paths() {
            row.before = self.path_before(self.past.path_back(state, place));
            row.is_stale = self.in_force.repeats == Repeats::Expanded
                && place.is_some()
                && self.past.phase(state.node) != Phase::Open;
        }
        row
    }

    /// The one entry that this step took off the frontier, and whether it was discarded.
    pub fn taken(&self) -> Option<(NodeState, bool)> {
        // The current node of a robot is where it stands, and not one that was expanded.
        let expanded =
            || self.past.state(self.past.current().filter(|_| self.past.fog().is_none())?);
        self.discarded_at_its_turn()
            .map(|state| (state, true))
            .or_else(|| Some((expanded()?, false)))
    }

    /// Whether the next step takes the first entry of the open list.
    pub fn has_next(&self) -> bool {
        // A robot's list is what its last plan left, and a bucket has no first.
        self.scene.robot.is_none()
            && !self.scene.algorithm.heeds(Setting::Delta)
            && self.status == Status::Searching
            && self.part.is_none_or(|part| part == self.past.parts())
    }

    /// The first `limit` entries of the open list.
    pub fn open_rows(&self, limit: usize) -> Vec<Row> {
        let (width, mut last) = (self.past.report().and_then(|report| report.bucket), None);
        let row = |(place, state): (usize, &NodeState)| {
            let range = width
                .map(|width| [0, width].map(|more| state.priority - state.priority % width + more));
            let begun = range.filter(|_| std::mem::replace(&mut last, range) != range);
            let group = begun.map(|range| range.map(|cost| self.cost_format.text(cost)).join("–"));
            Row { group: group.unwrap_or_default(), ..self.entry_row(state, Some(place)) }
        };
        self.past.open_states(limit).iter().enumerate().map(row).collect()
    }

    /// The `numbers` of a [`Picture`](crate::Picture).
    pub fn numbers(&self, nodes: &[NodeId]) -> Vec<f64> {
        let mut numbers = Vec::with_capacity(5 * nodes.len());
        for NodeState { node, g, h, f, parent, .. } in
            nodes.iter().filter_map(|&node| self.past.state(node))
        {
            let [g, h] = [g, h].map(|cost| self.cost_format.value(cost));
            numbers.extend_from_slice(&[node.into(), g, h, f, parent.map_or(-1.0, f64::from)]);
        }
        numbers
    }
}
