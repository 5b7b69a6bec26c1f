//! The search tree: a branch for every path that the search made, so one node may appear many times.
//!
//! A search from both ends has two trees side by side. One that begins again shows its present round.

mod census;
mod folding;
mod growth;
mod nearby;

pub(crate) use growth::Growth;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use serde::Serialize;
use wayfront_scene::{counted, grouped, tidy_columns};
use wayfront_search::{Action, Need, NodeId, Numbers, Status, Tabular};

use crate::puzzle::small_picture;
use crate::words::Explainer;
use crate::{Illustration, Sentence};
use growth::{NEVER, Time, TreeNode};

/// A tree of up to this many nodes is drawn whole, if they hold names, and if they hold pictures. A larger one is folded.
const MAX_WHOLE: [usize; 2] = [150, 40];
/// While a puzzle's tree is built in the background, a frame waits for at most this many steps of that.
const MOST_AWAITED: u32 = 4096;

fn max_whole(explainer: &Explainer) -> usize {
    MAX_WHOLE[usize::from(explainer.scene.map.puzzle().is_some())]
}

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
    /// In a puzzle, it takes the place of the name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub picture: Option<Illustration>,
    /// In a puzzle, the name of the move that leads to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub move_name: Option<String>,
}

/// Asks for the tree, whichever panel is on show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[non_exhaustive]
pub struct TreeRequest {
    /// The id of the branch around which a large tree is unfolded; `None` follows the step.
    pub focus: Option<u32>,
    /// Whether its [`census`](Tree::census) is wanted.
    #[serde(default, rename = "isAfar")]
    pub is_afar: bool,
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
    /// In a puzzle, the size of every picture and the longest name of a move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub puzzle: Option<(Option<[f32; 2]>, String)>,
    /// How many nodes have each depth and each f, if that was asked for and the whole tree is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub census: Option<Illustration>,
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
            growth.rounds.len() <= round + 1 && growth.nodes.len() - first <= max_whole(explainer)
        };
        while is_short(self) && self.read(recording) {}
        let end = self.rounds.get(round + 1).copied();
        (first..end.unwrap_or(self.nodes.len()), end.is_some() || !self.is_full())
    }

    /// The branches of the path that was found: from each root, as far as the tree follows it.
    fn along(&self, round: Range<usize>, path: &[NodeId], may_skip: bool) -> HashSet<usize> {
        let last = self.nodes[round.clone()].iter().rposition(|node| {
            Some(&node.state.node) == path.last()
                && node.how == Action::Expanded
                && node.left != NEVER
        });
        let follows = |index: usize| {
            // The top of a tree that was built from one moment is not the start.
            let shown =
                path.iter().rev().take(path.len().saturating_sub(self.nodes[0].depth as usize));
            self.ancestry(index).map(|at| self.nodes[at].state.node).eq(shown.copied())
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
        grouped(growth.nodes.len() as u64 / 1000 * 1000),
        grouped(u64::from(growth.steps_read()).saturating_sub(1))
    );
    let sentences = [
        (
            has(|it| it.order.is_some()) || growth.steps_read() > 0,
            "The small numbers give the order of expansion.",
        ),
        (
            growth.steps_read() == 0,
            "The tree is too large to keep, so this is only what the search holds near this step.",
        ),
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
    /// With `is_grown_apart`, the session builds the tree of a puzzle, and a frame need not wait for that.
    pub(crate) fn new(
        explainer: &Explainer,
        growth: &mut Growth,
        request: TreeRequest,
        is_grown_apart: bool,
    ) -> Self {
        let past = explainer.past;
        if explainer.tabular() == Some(Tabular::FloydWarshall) {
            return Self {
                key: "Floyd-Warshall has a matrix, and no search tree.".to_owned(),
                ..Self::default()
            };
        }
        let now = (past.step(), past.events().len() as u32);
        let is_far = is_grown_apart && now.0 > growth.steps_read() + MOST_AWAITED;
        let round = (!is_far).then(|| growth.round_at(explainer, now));
        match round
            .filter(|_| explainer.scene.map.puzzle().is_none() || now.0 < growth.steps_read())
        {
            Some((round, is_all)) => {
                let is_folded = !is_all || round.len() > max_whole(explainer);
                Self::of(explainer, growth, request, round, is_folded)
            }
            None => {
                let nearby = Growth::nearby(explainer);
                let mut tree = Self::of(
                    explainer,
                    &nearby,
                    TreeRequest::default(),
                    0..nearby.nodes.len(),
                    false,
                );
                tree.branches
                    .iter_mut()
                    .for_each(|branch| (branch.order, branch.taken) = (None, None));
                tree
            }
        }
    }

    fn of(
        explainer: &Explainer,
        growth: &Growth,
        request: TreeRequest,
        round: Range<usize>,
        is_folded: bool,
    ) -> Self {
        let (past, scene, nodes) = (explainer.past, explainer.scene, &growth.nodes[..]);
        let (now, puzzle) = ((past.step(), past.events().len() as u32), scene.map.puzzle());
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
        let laid_out: BTreeMap<usize, u32> = match is_folded {
            true => folding::around(growth, so_far.clone(), focus, puzzle.is_some()),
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
                picture: puzzle.and_then(|puzzle| small_picture(puzzle, state.node)),
                move_name: puzzle
                    .zip(state.parent)
                    .map(|(puzzle, parent)| puzzle.move_name(parent, state.node)),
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
        let of_puzzle = puzzle.map(|_| {
            (
                branches[0].picture.as_ref().map(|it| it.size),
                longest(|it| it.move_name.clone().unwrap_or_default()),
            )
        });
        let census = (request.is_afar && puzzle.is_some()).then(|| {
            let (mut census, format) = (growth.census.borrow_mut(), scene.map.cost_format());
            let column = scene.algorithm.numbers.columns().last().map_or("g", |column| column.name);
            let by_g = scene.algorithm.numbers == Numbers::Arrival;
            let number: fn(&TreeNode) -> f64 =
                if by_g { |it| it.state.g as f64 } else { |it| it.state.f };
            census.move_to(growth, so_far.clone(), turns.len(), number);
            census.picture(&scene.worded(column), |value| {
                if by_g { format.text(value as u64) } else { format.number(value) }
            })
        });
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
            puzzle: of_puzzle,
            census,
        };
        Self { key: key(explainer, &tree, growth), ..tree }
    }
}
