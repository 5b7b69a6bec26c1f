//! A version of a search, right or wrong, that is asked whether it could have made a program's expansions.
//!
//! It never chooses a node. It follows the program, and checks that no other node had to come first.

use std::collections::{BTreeSet, HashMap, HashSet};

use wayfront_scene::PosedProblem;
use wayfront_search::{Cost, NodeId};

use crate::attempt::Attempt;

/// What orders the frontier, lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Priority {
    Depth,
    /// The neighbours of the latest expansion come first.
    Newest,
    G,
    H,
    Sum,
    /// The h of every node on the path is added to g.
    AddedUp,
    LastEdge,
    LastEdgeAndH,
    DepthAndH,
    GAndParentH,
    ParentH,
    Name,
    /// The h of every node on the path.
    SummedH,
}

/// What becomes of a second path to a node on the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keeps {
    /// Whichever would leave the frontier first, as when both are on it.
    Foremost,
    /// It replaces the first if its priority is lower.
    Lower,
    /// It replaces the first if its g is lower, whatever its priority.
    CheaperG,
    /// As `Lower`, and it takes over the first one's age.
    LowerInPlace,
    /// It is dropped.
    First,
    /// Its g is taken, but the node keeps its old place on the frontier.
    FirstPlace,
    /// Tree search.
    Every,
    /// Tree search that skips the nodes of the path itself.
    EveryWithoutCycle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tie {
    Any,
    Oldest,
    Newest,
    Name,
    LowH,
    LowG,
    Path,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Model {
    pub priority: Priority,
    pub is_highest_first: bool,
    pub keeps: Keeps,
    pub tie: Tie,
    /// Whether it takes the neighbours in the reverse order.
    pub is_reversed: bool,
    /// Whether it orders names as Python and JavaScript do, with 10 before 2, in place of natural order.
    pub is_by_code_point: bool,
    /// Whether a node that is expanded again passes on a better path that was found meanwhile.
    pub reopens: bool,
    /// Whether the f of a child counts as no lower than that of its parent.
    pub has_pathmax: bool,
    /// Whether it may go on when it is the goal's turn.
    pub may_pass_goal: bool,
}

/// A path on the frontier.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub node: NodeId,
    pub g: Cost,
    pub h: Cost,
    pub depth: u32,
    pub key: Key,
    added_up: Cost,
    parent: usize,
}

/// The priority, and then what breaks a tie.
pub(crate) type Key = (i128, i64, Vec<u32>);

/// An expansion that the model could not have made.
#[derive(Debug)]
pub(crate) struct Misstep {
    /// Counted from 0.
    pub index: usize,
    /// `None` if its node was not on the frontier.
    pub taken: Option<Entry>,
    pub instead: Option<Entry>,
}

/// How things stand once the model has made all the expansions.
#[derive(Debug)]
pub(crate) struct Fit {
    /// The best path to a goal that has been found.
    pub goal: Option<Entry>,
    /// The first of the other paths that wait.
    pub next: Option<Entry>,
    pub is_goal_next: bool,
    /// The index of the expansion that first reached a goal.
    pub goal_reached: Option<usize>,
    /// Whether it went on when it was the goal's turn.
    pub has_passed_goal: bool,
    /// An expanded node that has a better path now, and was not expanded again.
    pub not_reopened: Option<NodeId>,
}

#[derive(Clone, Copy)]
struct Held {
    entry: usize,
    /// The entry with which it was last expanded.
    expanded_as: Option<usize>,
}

struct Frontier<'a> {
    model: Model,
    problem: &'a PosedProblem,
    entries: Vec<Entry>,
    /// Goals are kept apart, since their turn is judged by other rules.
    waiting: BTreeSet<(Key, usize)>,
    goals: BTreeSet<(Key, usize)>,
    held: HashMap<NodeId, Held>,
    highest: i128,
}

impl Model {
    pub const fn by(priority: Priority) -> Self {
        Self {
            priority,
            is_highest_first: false,
            keeps: Keeps::Lower,
            tie: Tie::Any,
            is_reversed: false,
            is_by_code_point: false,
            reopens: false,
            has_pathmax: false,
            may_pass_goal: true,
        }
    }

    pub fn is_tree_search(self) -> bool {
        matches!(self.keeps, Keeps::Every | Keeps::EveryWithoutCycle)
    }

    /// Follows the expansions of `attempt`.
    pub fn follow(self, attempt: &Attempt) -> Result<Fit, Box<Misstep>> {
        let (problem, expanded) = (&attempt.problem, &attempt.expanded[..]);
        let [waiting, goals] = Default::default();
        let (entries, held) = Default::default();
        let mut frontier =
            Frontier { model: self, problem, entries, waiting, goals, held, highest: i128::MIN };
        frontier.offer(None, problem.start(), 0, 0);
        let (mut goal_reached, mut has_passed_goal, searching) = (None, false, searching(attempt));
        for (index, &node) in expanded.iter().enumerate() {
            let is_repeat = index >= searching || index > 0 && expanded[index - 1] == node;
            let Some(entry) = frontier.take(node, index, is_repeat)? else { continue };
            has_passed_goal |= !problem.is_goal(node) && frontier.is_goal_before(entry);
            let mut moves = problem.neighbours(node);
            if self.is_by_code_point {
                moves.sort_by_key(|&(to, _)| to);
            }
            if self.is_reversed {
                moves.reverse();
            }
            moves
                .into_iter()
                .for_each(|(to, cost)| frontier.offer(Some(entry), to, cost, index + 1));
            goal_reached = goal_reached.or((!frontier.goals.is_empty()).then_some(index));
        }
        let [goal, next] = [&frontier.goals, &frontier.waiting].map(|set| frontier.first(set));
        let is_pending = |held: &Held| held.expanded_as.is_some_and(|entry| entry != held.entry);
        let pending = frontier.held.iter().filter(|(_, held)| is_pending(held));
        Ok(Fit {
            is_goal_next: goal.as_ref().is_some_and(|goal| frontier.may_take(&goal.key, &next)),
            not_reopened: pending.map(|(&node, _)| node).min(),
            goal,
            next,
            goal_reached,
            has_passed_goal,
        })
    }
}

/// How many expansions belong to the search. After it, a program may go over its path again, to price it.
pub(crate) fn searching(attempt: &Attempt) -> usize {
    let on_path: HashSet<&NodeId> = attempt.path().into_iter().flatten().collect();
    let mut seen = HashSet::new();
    let is_search: Vec<bool> =
        attempt.expanded.iter().map(|node| seen.insert(node) || !on_path.contains(node)).collect();
    is_search.iter().rposition(|&is_search| is_search).map_or(0, |last| last + 1)
}

impl Frontier<'_> {
    fn first(&self, set: &BTreeSet<(Key, usize)>) -> Option<Entry> {
        set.first().map(|&(_, entry)| self.entries[entry].clone())
    }

    /// The ids of a named graph are in code-point order.
    fn place(&self, node: NodeId) -> u32 {
        if self.model.is_by_code_point { node } else { self.problem.place(node) }
    }

    fn may_take(&self, key: &Key, rival: &Option<Entry>) -> bool {
        rival.as_ref().is_none_or(|rival| *key <= rival.key)
            || self.model.has_pathmax && key.0 <= self.highest
    }

    fn is_goal_before(&self, entry: usize) -> bool {
        !self.may_take(&self.entries[entry].key, &self.first(&self.goals))
    }

    fn nodes_back(&self, entry: Option<usize>) -> impl Iterator<Item = NodeId> {
        let parent = |&entry: &usize| Some(self.entries[entry].parent).filter(|&it| it != entry);
        std::iter::successors(entry, parent).map(|entry| self.entries[entry].node)
    }

    /// The entry that an expansion of `node` stands for. `None` if it adds nothing to the search.
    fn take(
        &mut self,
        node: NodeId,
        index: usize,
        is_repeat: bool,
    ) -> Result<Option<usize>, Box<Misstep>> {
        let (Held { entry, expanded_as }, is_goal) = (self.held[&node], self.problem.is_goal(node));
        let goal = self.first(&self.goals).filter(|_| !self.model.may_pass_goal);
        let first =
            self.first(&self.waiting).into_iter().chain(goal).min_by(|a, b| a.key.cmp(&b.key));
        let entry = match (self.model.is_tree_search() && !is_goal, expanded_as) {
            (true, _) => match self.waiting.first().filter(|it| self.entries[it.1].node == node) {
                Some(&(_, entry)) if !self.is_goal_before(entry) || self.model.may_pass_goal => {
                    entry
                }
                _ if is_repeat && expanded_as.is_some() => return Ok(None),
                _ => {
                    let mut own = self.waiting.iter().map(|it| &self.entries[it.1]);
                    let taken = own.find(|entry| entry.node == node).cloned();
                    return Err(Misstep { index, taken, instead: first }.into());
                }
            },
            (false, Some(old)) if old == entry || !self.model.reopens => return Ok(None),
            (false, Some(_)) => entry,
            (false, None) if is_goal || self.may_take(&self.entries[entry].key, &first) => entry,
            (false, None) => {
                let taken = Some(self.entries[entry].clone());
                return Err(Misstep { index, taken, instead: first }.into());
            }
        };
        let key = self.entries[entry].key.clone();
        if !is_goal {
            self.highest = self.highest.max(key.0);
        }
        self.waiting.remove(&(key, entry));
        self.held.insert(node, Held { entry, expanded_as: Some(entry) });
        Ok(Some(entry))
    }

    fn entry(&self, parent: Option<usize>, node: NodeId, cost: Cost, step: usize) -> Entry {
        let (before, h, serial) =
            (parent.map(|it| &self.entries[it]), self.problem.h(node), self.entries.len());
        let (g, depth) = before.map_or((0, 0), |it| (it.g.saturating_add(cost), it.depth + 1));
        let added_up = before.map_or(0, |it| it.added_up).saturating_add(cost).saturating_add(h);
        let moves = self.problem.scene().map.cost_format().cost(depth.into());
        let sum = |one: Cost, other: Cost| i128::from(one) + i128::from(other);
        let priority = match self.model.priority {
            Priority::Depth => depth.into(),
            Priority::Newest => -(step as i128),
            Priority::G => g.into(),
            Priority::H => h.into(),
            Priority::Sum => sum(g, h),
            Priority::AddedUp => added_up.into(),
            Priority::LastEdge => cost.into(),
            Priority::LastEdgeAndH => sum(cost, h),
            Priority::DepthAndH => sum(moves, h),
            Priority::GAndParentH => sum(g, before.map_or(h, |it| it.h)),
            Priority::Name => self.problem.place(node).into(),
            Priority::ParentH => before.map_or(h, |it| it.h).into(),
            Priority::SummedH => i128::from(added_up) - i128::from(g),
        };
        let tie = match self.model.tie {
            Tie::Any | Tie::Path => 0,
            Tie::Oldest => serial as i64,
            Tie::Newest => -(serial as i64),
            Tie::Name => self.place(node).into(),
            Tie::LowH => h as i64,
            Tie::LowG => g as i64,
        };
        let mut names = Vec::new();
        if self.model.tie == Tie::Path {
            let nodes = [node].into_iter().chain(self.nodes_back(parent));
            names.extend(nodes.map(|node| self.place(node)));
            names.reverse();
        }
        let key = (if self.model.is_highest_first { -priority } else { priority }, tie, names);
        Entry { node, g, h, depth, key, added_up, parent: parent.unwrap_or(serial) }
    }

    fn offer(&mut self, parent: Option<usize>, node: NodeId, cost: Cost, step: usize) {
        let (mut new, index) = (self.entry(parent, node, cost, step), self.entries.len());
        let held = self.held.get(&node).copied();
        let old = held.map(|held| (&self.entries[held.entry], held.entry));
        let is_kept = match (old, self.model.keeps) {
            (None, _) | (_, Keeps::Every) => true,
            (_, Keeps::EveryWithoutCycle) => self.nodes_back(parent).all(|each| each != node),
            (_, Keeps::First) => false,
            (Some((old, _)), Keeps::Foremost) => new.key < old.key,
            (Some((old, _)), Keeps::CheaperG | Keeps::FirstPlace) => new.g < old.g,
            (Some((old, _)), Keeps::Lower | Keeps::LowerInPlace) => new.key.0 < old.key.0,
        };
        if !is_kept {
            return;
        }
        let is_goal = self.problem.is_goal(node);
        let set = if is_goal { &mut self.goals } else { &mut self.waiting };
        let expanded_as = held.and_then(|held| held.expanded_as);
        if let Some((old, entry)) = old.filter(|_| !self.model.is_tree_search()) {
            set.remove(&(old.key.clone(), entry));
            match self.model.keeps {
                Keeps::LowerInPlace => new.key.1 = old.key.1,
                Keeps::FirstPlace => new.key = old.key.clone(),
                _ => {}
            }
        }
        if expanded_as.is_none() || is_goal || self.model.is_tree_search() {
            set.insert((new.key.clone(), index));
        }
        self.entries.push(new);
        self.held.insert(node, Held { entry: index, expanded_as });
    }
}
