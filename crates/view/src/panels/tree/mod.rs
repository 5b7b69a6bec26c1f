//! The search tree: a branch for every path that the search made, so one node may appear many times.
//!
//! A search from both ends has two trees side by side. One that begins again shows its present round.

mod folding;
mod growth;

pub(crate) use growth::Growth;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use serde::Serialize;
use wayfront_scene::{counted, grouped, tidy_columns};
use wayfront_search::{Action, Need, NodeId, Status, Tabular};

use crate::Sentence;
use crate::words::Explainer;
use growth::{MAX_NODES, Time, TreeNode};

/// A tree of up to this many nodes is drawn whole. A larger one is folded.
const MAX_WHOLE: usize = 150;

/// What has become of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Fate {
    /// It is on the frontier.
    Waiting,
    /// It was expanded, or it is the goal and has left the frontier.
    Expanded,
    /// It was discarded, dropped by a beam, or replaced before its turn.
    Discarded,
    /// It was past a limit.
    Cut,
}

/// One path, by its last node.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub struct Branch {
    /// What a [`TreeRequest`] calls it.
    pub id: u32,
    pub node: NodeId,
    pub name: String,
    /// Its priority, with the working.
    pub working: Sentence,
    /// An index into the same list; the topmost have none.
    pub parent: Option<usize>,
    /// Counted from the topmost level that is drawn.
    pub depth: u32,
    /// Its middle, in columns from the left.
    pub column: f64,
    /// The step that expanded it, if one has.
    pub taken: Option<u32>,
    /// Its place in the order of expansion, from 1.
    pub order: Option<u32>,
    pub fate: Fate,
    /// Whether another path to its node has replaced it.
    pub is_replaced: bool,
    pub is_on_path: bool,
    pub is_goal: bool,
    /// Whether this step is about it.
    pub is_current: bool,
    /// How many of its descendants are not drawn.
    pub folded: u32,
}

/// Asks for the tree, whichever panel is on show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[non_exhaustive]
pub struct TreeRequest {
    /// The id of the branch around which a large tree is unfolded; `None` follows the step.
    pub focus: Option<u32>,
}

/// The tree so far. A small one is laid out for the whole search, so that nothing moves as it grows.
#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Tree {
    /// Parents come before their children.
    pub branches: Vec<Branch>,
    /// The columns and the levels of the layout.
    pub size: [u32; 2],
    /// The longest name and the longest working of the layout, for the size of every box.
    pub widest: [String; 2],
    /// The index of the branch to keep in view.
    pub focus: usize,
    /// What is above the topmost branch, as in "12 levels above"; empty if that is the root.
    pub above: String,
    /// Whether far branches are folded, so that the layout changes from step to step.
    pub is_folded: bool,
    /// How to read it.
    pub key: String,
}

impl Growth {
    /// The nodes of the round that `now` is in, and whether those are all that it will have.
    /// Unless the round is large, it is read to its end.
    fn round_at(&mut self, explainer: &Explainer, now: Time) -> (Range<usize>, bool) {
        let recording = explainer.past.recording();
        while self.steps_read() <= now.0 && self.read(recording) {}
        let round =
            self.rounds.partition_point(|&first| self.nodes[first].added < now).saturating_sub(1);
        let first = self.rounds.get(round).copied().unwrap_or(0);
        let is_short = |growth: &Self| {
            growth.rounds.len() <= round + 1 && growth.nodes.len() - first <= MAX_WHOLE
        };
        while is_short(self) && self.read(recording) {}
        let end = self.rounds.get(round + 1).copied();
        (first..end.unwrap_or(self.nodes.len()), end.is_some() || !self.is_full())
    }

    /// The branches of the path that was found: from each root, as far as the tree follows it.
    fn along(&self, round: Range<usize>, path: &[NodeId], may_skip: bool) -> HashSet<usize> {
        let last = self.nodes[round.clone()].iter().rposition(|node| {
            Some(&node.state.node) == path.last() && node.how == Action::Expanded && node.order > 0
        });
        let follows = |index: usize| {
            self.ancestry(index).map(|at| self.nodes[at].state.node).eq(path.iter().rev().copied())
        };
        if let Some(goal) = last.map(|at| round.start + at).filter(|&goal| follows(goal)) {
            return self.ancestry(goal).collect();
        }
        let places: HashMap<NodeId, usize> = path.iter().copied().zip(0..).collect();
        let place = |index: usize| places.get(&self.nodes[index].state.node).copied();
        let next = |index: usize, is_forward: bool| {
            let children = std::iter::successors(self.nodes[index].last_child, |&child| {
                self.nodes[child as usize].previous_sibling
            });
            let ahead = children.filter_map(|child| {
                let (here, there) = (place(index)?, place(child as usize)?);
                let gap =
                    if is_forward { there.checked_sub(here) } else { here.checked_sub(there) }?;
                (gap == 1 || gap > 1 && may_skip).then_some((gap, !child))
            });
            ahead.min().map(|(_, child)| !child as usize)
        };
        let roots = round.take(2).filter(|&index| self.nodes[index].parent.is_none());
        let down = |root: usize| {
            let is_forward = place(root) == Some(0);
            std::iter::successors(Some(root), move |&index| next(index, is_forward))
        };
        roots.flat_map(down).collect()
    }

    fn ancestry(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&index| {
            self.nodes[index].parent.map(|parent| parent as usize)
        })
    }
}

fn key(explainer: &Explainer, tree: &Tree, growth: &Growth) -> String {
    let has = |test: fn(&Branch) -> bool| tree.branches.iter().any(test);
    let limit = format!(
        "The tree stops at {} nodes, in step {}.",
        grouped(MAX_NODES as u64),
        grouped(u64::from(growth.steps_read()) - 1)
    );
    let sentences = [
        (true, "The small numbers give the order of expansion."),
        (has(|it| it.is_replaced), "A name is struck out if a later path replaced it."),
        (
            has(|it| it.fate == Fate::Discarded && !it.is_replaced),
            "A name is struck out if its path was discarded.",
        ),
        (has(|it| it.fate == Fate::Cut), "A dotted box is past the limit."),
        (has(|it| it.folded > 0), "A count with + stands for branches that are folded."),
        (has(|it| it.name.ends_with('←')), "← marks the search from the goal."),
        (growth.rounds.len() > 1, "This is the tree of the present round."),
        (growth.is_full() && explainer.past.step() >= growth.steps_read(), &limit),
    ];
    let said: Vec<&str> =
        sentences.iter().filter(|(is_said, _)| *is_said).map(|(_, text)| *text).collect();
    explainer.scene.worded(&said.join(" "))
}

impl Tree {
    pub(crate) fn new(explainer: &Explainer, growth: &mut Growth, request: TreeRequest) -> Self {
        let (past, scene) = (explainer.past, explainer.scene);
        if explainer.tabular() == Some(Tabular::FloydWarshall) {
            return Self {
                key: "Floyd-Warshall has a matrix, and no search tree.".to_owned(),
                ..Self::default()
            };
        }
        let now = (past.step(), past.events().len() as u32);
        let (round, is_all) = growth.round_at(explainer, now);
        let (growth, nodes) = (&*growth, &growth.nodes[..]);
        let so_far = round.start
            ..round.start + nodes[round.clone()].partition_point(|node| node.added < now);
        if so_far.is_empty() {
            return Self::default();
        }
        let turns = &growth.turns
            [..growth.turns.partition_point(|&index| nodes[index as usize].left < now)];
        let latest =
            turns.last().map(|&index| index as usize).filter(|index| so_far.contains(index));
        let asked = request.focus.map(|id| id as usize).filter(|index| so_far.contains(index));
        let focus = asked.or(latest).unwrap_or(so_far.start);
        let is_folded = !is_all || round.len() > MAX_WHOLE;
        let laid_out: BTreeMap<usize, u32> = match is_folded {
            true => folding::around(nodes, so_far.clone(), focus),
            false => round.map(|index| (index, 0)).collect(),
        };

        let indices: Vec<usize> = laid_out.keys().copied().collect();
        let place = |index: usize| indices.binary_search(&index).ok();
        let parents: Vec<Option<usize>> =
            indices.iter().map(|&index| place(nodes[index].parent? as usize)).collect();
        let (columns, top) = (tidy_columns(&parents), nodes[indices[0]].depth);
        let path = past
            .recording()
            .path()
            .filter(|_| explainer.status == Status::Found && past.fog().is_none());
        let may_skip = scene.algorithm.needs.contains(&Need::UniformGrid);
        let on_path = path
            .map(|path| growth.along(so_far.clone(), &path.nodes, may_skip))
            .unwrap_or_default();
        let replaces = scene.algorithm.keeps_closed && !explainer.in_force.repeats.has_duplicates();

        let branch = |(at, (&index, &folded)): (usize, (&usize, &u32))| {
            let TreeNode { state, left, how, order, followed, depth, .. } = &nodes[index];
            let (how, is_goal) = ((*left < now).then_some(*how), scene.is_goal(state.node));
            let is_replaced = replaces && *followed < now && how != Some(Action::Discarded);
            let is_expanded = how == Some(Action::Expanded);
            Branch {
                id: index as u32,
                node: state.node,
                name: explainer.sided_name(state),
                working: if how == Some(Action::CutOff) && state.priority == 0 {
                    Sentence::default()
                } else {
                    explainer.working(state)
                },
                parent: parents[at],
                depth: depth - top,
                column: columns[at] + 0.5,
                taken: is_expanded.then_some(left.0),
                order: (is_expanded && (!is_goal || explainer.in_force.count_goal))
                    .then_some(*order),
                fate: match how {
                    Some(Action::Expanded) => Fate::Expanded,
                    Some(Action::CutOff) => Fate::Cut,
                    None if !is_replaced => Fate::Waiting,
                    _ => Fate::Discarded,
                },
                is_replaced,
                is_on_path: on_path.contains(&index),
                is_goal,
                is_current: latest == Some(index) && left.0 == now.0,
                folded,
            }
        };
        let mut branches: Vec<Branch> = laid_out.iter().enumerate().map(branch).collect();
        let longest = |text: fn(&Branch) -> String| {
            branches.iter().map(text).max_by_key(|text| text.chars().count()).unwrap_or_default()
        };
        let widest = [longest(|it| it.name.clone()), longest(|it| it.working.to_string())];
        let size = [
            columns.iter().copied().fold(0.0, f64::max).ceil() as u32 + 1,
            branches.iter().map(|branch| branch.depth + 1).max().unwrap_or(1),
        ];
        branches.retain(|branch| so_far.contains(&(branch.id as usize)));
        let above = if top > 0 { counted(top.into(), "level") + " above" } else { String::new() };
        let tree = Self {
            branches,
            size,
            widest,
            focus: place(focus).unwrap_or(0),
            above,
            is_folded,
            key: String::new(),
        };
        Self { key: key(explainer, &tree, growth), ..tree }
    }
}
