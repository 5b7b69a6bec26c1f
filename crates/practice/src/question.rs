//! What a student is asked before a step, in a form that does not give the answer away.

use serde::Serialize;
use wayfront_replay::{NodeState, Phase};
use wayfront_search::procedure::Side;
use wayfront_search::{NodeId, Numbers, Setting, Space};
use wayfront_view::{Sentence, say};

use crate::marker::Past;
use crate::wrong_order::queued;
use crate::{Marker, Neighbour};

/// Beyond this many, the rest are picked on the map.
const MAX_CHOICES: usize = 24;
/// How many a hint narrows the choice to.
const SHORT_LIST: usize = 3;

/// A node to choose, with the numbers that go into its priority but not their sum.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "practice.ts"))]
#[allow(missing_docs)]
pub struct Choice {
    pub node: NodeId,
    pub name: String,
    /// Each number's letter, and its value.
    pub numbers: Vec<[String; 2]>,
}

/// The question before one step.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
pub struct Question {
    /// The step that it is about.
    pub step: u32,
    /// The question itself.
    pub prompt: String,
    /// In node order, which says nothing of their turn. A right one is always among them.
    pub choices: Vec<Choice>,
    /// How many more are open.
    pub more: u32,
    /// Each tells more than the one before.
    #[cfg_attr(test, ts(type = r#"import("./types").Sentence[]"#))]
    pub hints: Vec<Sentence>,
    /// Those whose numbers can be asked for, once the node is known.
    pub neighbours: Vec<Neighbour>,
    /// The node that is taken.
    pub right: NodeId,
}

impl Marker<'_> {
    /// The question of the first step from `step` on that takes a node; `None` past the last, and
    /// for an algorithm whose answer is a table.
    pub fn question(&self, step: u32) -> Option<Question> {
        crate::check::no_order(self.scene).is_none().then_some(())?;
        let mut steps = step.max(1)..=self.recording().steps();
        // A new round of deepening takes the start, which was not open.
        let is_fair = |&(step, node): &(u32, NodeId)| {
            self.scene.algorithm.keeps_closed || self.after(step - 1).phase(node) == Phase::Open
        };
        let (step, right) =
            steps.find_map(|step| Some((step, *self.right(step).first()?)).filter(is_fair))?;
        let (past, word) = (self.after(step - 1), self.scene.map.node_word());
        let mut nodes = self.candidates(&past, right);
        let open = if self.scene.robot.is_some() { 0 } else { past.open_count() };
        let hints = self.hints(&past, &nodes);
        match self.scene.map.puzzle() {
            // The ids of its states may tell the order in which they were reached.
            Some(_) => nodes.sort_by_cached_key(|&node| self.scene.map.name(node)),
            None => nodes.sort_unstable(),
        }
        let prompt = match self.right(step).len() {
            _ if self.scene.robot.is_some() => "Where is the robot after the next step?".to_owned(),
            1 if !self.scene.in_force().count_goal => format!(
                "Which {word} does {} choose next, to test and expand?",
                self.scene.algorithm_name_inside()
            ),
            1 => format!("Which {word} does {} expand next?", self.scene.algorithm_name_inside()),
            _ => format!("The next step expands several {word}s. Pick one of them."),
        };
        Some(Question {
            step,
            prompt: self.scene.worded(&prompt),
            choices: nodes.iter().map(|&node| self.choice(&past, node)).collect(),
            // Two fronts may both list a node.
            more: open.saturating_sub(MAX_CHOICES as u32),
            hints: hints.into_iter().map(|hint| hint.reworded(self.scene.vocabulary())).collect(),
            neighbours: self.neighbours(step),
            right,
        })
    }

    /// The right node, and then those nearest to their turn.
    fn candidates(&self, past: &Past, right: NodeId) -> Vec<NodeId> {
        let mut others = Vec::new();
        if self.scene.robot.is_some() {
            let here = past.current().unwrap_or(self.scene.start);
            others.push(here);
            past.space().successors(here, |node, _| others.push(node));
        } else {
            others = past.open_list(MAX_CHOICES);
            others.retain(|&node| !self.is_stale(past, node));
        }
        let mut nodes = vec![right];
        for node in others {
            if !nodes.contains(&node) && nodes.len() < MAX_CHOICES {
                nodes.push(node);
            }
        }
        nodes
    }

    fn choice(&self, past: &Past, node: NodeId) -> Choice {
        // Of two sides that have it, the one whose turn it is counts.
        let state = past.open_state(node).or_else(|| past.state(node));
        let is_hidden = self.scene.robot.is_some() || self.numbers() == Numbers::Arrival;
        let numbers = self.numbers().columns().iter().filter_map(|column| {
            let value = match column.slot {
                "g" => state?.g,
                "h" => state?.h,
                _ => return None,
            };
            (!is_hidden).then(|| [self.scene.worded(column.name), self.text(value)])
        });
        let side =
            if state.is_some_and(|state| state.side == Side::Backward) { "\u{a0}←" } else { "" };
        Choice { node, numbers: numbers.collect(), name: self.node(node).text().to_owned() + side }
    }

    /// The rule; then a short list; then its numbers, with the tie rule if that decides.
    fn hints(&self, past: &Past, candidates: &[NodeId]) -> Vec<Sentence> {
        let mut hints = vec![self.rule().into()];
        let mut few = candidates[..candidates.len().min(SHORT_LIST)].to_vec();
        few.sort_unstable();
        if candidates.len() > SHORT_LIST {
            let names = few.iter().map(|&node| self.node(node).into()).collect();
            hints.push(say!["It is one of ", Sentence::list(names), "."]);
        }
        let states = |nodes: &[NodeId]| -> Vec<NodeState> {
            nodes.iter().filter_map(|&node| past.open_state(node)).collect()
        };
        let (few, candidates) = (states(&few), states(candidates));
        if self.scene.robot.is_some() || few.len() < 2 {
            return hints;
        }
        let fact = |state: &NodeState| match self.goes_by_arrival() {
            true => say![
                self.node(state.node),
                format!(" joined the frontier in step {}", queued(past, state))
            ],
            false => say![self.node(state.node), " has ", self.working(state)],
        };
        hints.push(say![Sentence::list(few.iter().map(fact).collect()), "."]);
        let [first, second] = [0, 1].map(|place| &candidates[place]);
        let rule = match self.goes_by_arrival() {
            true => (queued(past, first) == queued(past, second)).then(|| self.trying_order()),
            false => (first.priority == second.priority
                && self.scene.algorithm.heeds(Setting::Ties))
            .then(|| self.scene.tie_rule()),
        };
        hints.extend(rule.map(|rule| format!("There is a tie, which goes to {rule}.").into()));
        hints
    }
}
