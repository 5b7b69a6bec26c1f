//! The search tree: a branch for every way that a node accepted, so one node may appear twice.
//!
//! A search from both ends has two trees side by side. One that begins again shows its present round.

use serde::Serialize;
use wayfront_replay::{NodeState, StepEvent};
use wayfront_search::{Action, NodeId, Status, Verdict};

use crate::Sentence;
use crate::words::Explainer;

/// A larger tree is too wide to read.
const MAX_BRANCHES: usize = 150;

/// One way to a node.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct Branch {
    pub node: NodeId,
    pub name: String,
    /// Its priority, with the working.
    pub working: Sentence,
    /// An index into the same list; a root has none.
    pub parent: Option<usize>,
    pub depth: u32,
    /// Its middle, in columns from the left.
    pub column: f64,
    /// The step that took it, if one has.
    pub taken: Option<u32>,
    /// Whether another way to its node has replaced it.
    pub is_replaced: bool,
    pub is_on_path: bool,
}

/// The tree so far, laid out for the whole search so that nothing moves as it grows.
#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Tree {
    /// Parents come before their children. Empty if the tree is too large to show.
    pub branches: Vec<Branch>,
    /// The columns and the levels of the whole tree.
    pub size: [u32; 2],
}

struct TreeNode {
    state: NodeState,
    parent: Option<usize>,
    /// The step that added it, and its place among that step's events.
    added: (u32, usize),
    taken: Option<u32>,
}

#[derive(Default)]
struct Round(Vec<TreeNode>);

impl Round {
    fn find(&self, test: impl Fn(&TreeNode) -> bool) -> Option<usize> {
        self.0.iter().rposition(test)
    }

    /// Whether `event` begins another round.
    fn is_ended_by(&self, StepEvent { action, state, .. }: &StepEvent) -> bool {
        *action == Action::Offered(Verdict::Open)
            && state.parent.is_none()
            && self.find(|root| root.state.side == state.side).is_some()
    }

    fn note(&mut self, &StepEvent { step, action, state, .. }: &StepEvent, place: usize) {
        let is_node =
            |it: &TreeNode, node| (it.state.side, Some(it.state.node)) == (state.side, node);
        let waiting = self.find(|it| {
            is_node(it, Some(state.node)) && it.taken.is_none() && it.state.parent == state.parent
        });
        let index = match (action, waiting) {
            (Action::Offered(verdict), _) if !verdict.is_accepted() => return,
            (Action::Expanded | Action::Updated, Some(index)) => index,
            _ => {
                // Of the ways to the parent, it is the one that was taken last.
                let ways = (0..self.0.len()).filter(|&each| is_node(&self.0[each], state.parent));
                let parent = ways.max_by_key(|&each| self.0[each].taken);
                self.0.push(TreeNode { state, parent, added: (step, place), taken: None });
                self.0.len() - 1
            }
        };
        if action == Action::Expanded {
            self.0[index].taken = Some(step);
        }
    }

    /// The whole of the round that the step on show is in, unless that is too large.
    fn around(explainer: &Explainer) -> Option<Self> {
        let (recording, now, mut round) =
            (explainer.past.recording(), explainer.past.step(), Self::default());
        for step in 0..=recording.steps() {
            for (place, event) in recording.events(step)?.iter().enumerate() {
                match round.is_ended_by(event) {
                    true if step > now => return Some(round),
                    true => round = Self::default(),
                    false => {}
                }
                round.note(event, place);
                if round.0.len() > MAX_BRANCHES {
                    return None;
                }
            }
        }
        Some(round)
    }

    fn ancestry(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&index| self.0[index].parent)
    }

    /// Each leaf gets a column, and each parent stands over the middle of its own leaves.
    fn columns(&self) -> (Vec<f64>, u32) {
        // The roots share one more parent, which is not drawn.
        let top = self.0.len();
        let mut widths = vec![0; top + 1];
        for (index, node) in self.0.iter().enumerate().rev() {
            widths[index] = widths[index].max(1);
            widths[node.parent.unwrap_or(top)] += widths[index];
        }
        let mut next_free = vec![0; top + 1];
        let place = |(index, node): (usize, &TreeNode)| {
            let parent = node.parent.unwrap_or(top);
            next_free[index] = next_free[parent];
            next_free[parent] += widths[index];
            f64::from(next_free[index]) + f64::from(widths[index]) / 2.0
        };
        (self.0.iter().enumerate().map(place).collect(), widths[top])
    }

    /// The branches of the path: on each side, from its far end back to the root.
    fn along(&self, path: &[NodeId]) -> Vec<usize> {
        let follows_path = |&index: &usize| {
            let nodes = || self.ancestry(index).map(|each| self.0[each].state.node);
            let depth = nodes().count().min(path.len());
            nodes().eq(path[..depth].iter().rev().copied())
                || nodes().eq(path[path.len() - depth..].iter().copied())
        };
        (0..self.0.len()).filter(follows_path).collect()
    }
}

impl Tree {
    pub(crate) fn new(explainer: &Explainer) -> Self {
        let Some(round) = Round::around(explainer) else { return Self::default() };
        let (past, (columns, width)) = (explainer.past, round.columns());
        let depth = |index: usize| round.ancestry(index).count() as u32 - 1;
        let now = (past.step(), past.events().len());
        let shown = &round.0[..round.0.partition_point(|node| node.added < now)];
        let path = past.recording().path().filter(|_| explainer.status == Status::Found);
        let on_path = path.map(|path| round.along(&path.nodes)).unwrap_or_default();
        let keeps_closed = explainer.scene.algorithm.keeps_closed;
        let branch = |(index, TreeNode { state, parent, taken, .. }): (usize, &TreeNode)| {
            let is_same =
                |later: &TreeNode| (later.state.side, later.state.node) == (state.side, state.node);
            let is_replaced = keeps_closed && shown[index + 1..].iter().any(is_same);
            Branch {
                node: state.node,
                name: explainer.sided_name(state),
                working: explainer.working(state),
                parent: *parent,
                depth: depth(index),
                column: columns[index],
                taken: taken.filter(|&step| step <= past.step()),
                is_replaced,
                is_on_path: on_path.contains(&index) && !(is_replaced && taken.is_none()),
            }
        };
        let levels = 1 + (0..round.0.len()).map(depth).max().unwrap_or(0);
        Self { branches: shown.iter().enumerate().map(branch).collect(), size: [width, levels] }
    }
}
