//! What is said only of a frontier of paths: the paths themselves, and those that are left out.

use wayfront_replay::NodeState;
use wayfront_search::{Action, NodeId, Repeats, Selection, Verdict};

use super::{Explainer, Sentence, Span, say};
use crate::optional::Optional;

/// A longer path is written as its start, "…" and its end. Cells have long names.
const MOST_WRITTEN: [usize; 2] = [5, 2];
/// How far back along a path a cycle is looked for.
const MOST_SEARCHED: usize = 2000;

impl Explainer<'_> {
    /// Whether the frontier is told of as paths, and not as nodes.
    #[inline(always)]
    pub fn has_paths(&self) -> bool {
        Optional::Procedures.is_built() && self.in_force.repeats != Repeats::Best
    }

    /// Whether the search selects in this way, which only the full core can.
    #[inline(always)]
    pub(super) fn selects(&self, selection: Selection) -> bool {
        Optional::Procedures.is_built() && self.in_force.selection == Some(selection)
    }

    /// What the frontier holds.
    pub(super) fn entry_word(&self) -> &'static str {
        if self.has_paths() { "path" } else { self.scene.map.node_word() }
    }

    /// "S→A→", for the path S→A→C. `nodes` go from the last back.
    pub(super) fn path_before(&self, nodes: impl Iterator<Item = NodeId>) -> String {
        let most = MOST_WRITTEN[usize::from(self.scene.map.has_coordinates())];
        if self.has_long_names() {
            return nodes.skip(1).take(1).map(|_| "…→").collect();
        }
        let mut names: Vec<String> =
            nodes.skip(1).take(most + 1).map(|node| self.name(node)).collect();
        if names.len() > most {
            names.truncate(most - 1);
            names.push("…".to_owned());
            names.extend((most > 2).then(|| self.name(self.scene.start)));
        }
        names.iter().rev().flat_map(|name| [name, "→"]).collect()
    }

    /// An entry of the frontier: its node, or its whole path. `place` is its place on the frontier, if it is there.
    pub fn entry(&self, state: &NodeState, place: Option<usize>) -> Span {
        let before = if self.has_paths() {
            self.path_before(self.past.path_back(state, place))
        } else {
            String::new()
        };
        Span::Node { text: before + &self.sided_name(state), node: state.node }
    }

    /// The path that this step took off the frontier and did not expand.
    pub fn discarded_at_its_turn(&self) -> Option<NodeState> {
        let first = (self.has_paths() && self.in_force.repeats == Repeats::Expanded)
            .then(|| self.past.events().first().copied())??;
        (first.action == Action::Discarded).then_some(first.state)
    }

    pub(super) fn discarding(&self, state: &NodeState) -> (Sentence, Sentence) {
        let name = self.node(state.node);
        let headline = say![
            self.scene.algorithm.name,
            " discards ",
            self.entry(state, None),
            ", because ",
            name.clone(),
            " is already in the expanded set."
        ];
        let kept = self
            .past
            .state(state.node)
            .filter(|kept| kept.g > state.g && self.scene.algorithm.numbers.columns().len() > 1);
        let loss = kept.map(|kept| {
            say![
                "This path costs only ",
                self.g(state.g),
                ", but ",
                name,
                " was expanded at ",
                self.g(kept.g),
                ". "
            ]
        });
        (headline, say![loss.unwrap_or_default(), "A discarded path does not count as expanded. "])
    }

    /// The paths that a beam dropped at the end of this step.
    pub(super) fn dropped(&self) -> Sentence {
        let events = if self.selects(Selection::Beam) { self.past.events() } else { Vec::new() };
        let dropped: Vec<NodeId> = events
            .iter()
            .skip(1)
            .filter(|it| it.action == Action::Discarded)
            .map(|it| it.state.node)
            .collect();
        if dropped.is_empty() {
            return Sentence::default();
        }
        let kept = format!(
            "The level is complete. The beam keeps the best {} of the next level, and drops ",
            self.in_force.width
        );
        say![kept, self.named(dropped.into_iter(), "path"), ". "]
    }

    /// Says so if the path that is being expanded has come back to one of its own nodes.
    pub(super) fn cycle(&self, state: &NodeState) -> Sentence {
        let earlier = || self.past.path_back(state, None).skip(1).take(MOST_SEARCHED);
        match self.has_paths()
            && self.in_force.repeats == Repeats::None
            && earlier().any(|node| node == state.node)
        {
            true => say![
                "This path has gone round a cycle, back to ",
                self.node(state.node),
                ". Tree search does not notice. "
            ],
            false => Sentence::default(),
        }
    }

    /// The neighbours that got no path, and why.
    pub(super) fn skipped(&self) -> Sentence {
        let looks = if self.has_paths() { self.looks } else { &[] };
        let skipped = looks.iter().filter(|look| look.verdict == Verdict::AlreadySeen);
        let nodes: Vec<NodeId> = skipped.map(|look| look.node).collect();
        let why = match (self.in_force.repeats, nodes.len()) {
            (_, 0) => return Sentence::default(),
            (Repeats::Path, 1) => ", which is already on this path. ",
            (Repeats::Path, _) => ", which are already on this path. ",
            (_, 1) => ", which was reached before. ",
            _ => ", which were reached before. ",
        };
        say!["The search skips ", self.named(nodes.into_iter(), "neighbour"), why]
    }

    /// Whether the path of `state` may not be made longer.
    pub(super) fn is_at_depth_limit(&self, state: &NodeState) -> bool {
        self.selects(Selection::DepthLimited)
            && self.past.path_back(state, None).count() > self.in_force.depth_limit as usize
    }

    pub(super) fn at_depth_limit(&self, state: &NodeState) -> Option<Sentence> {
        let limit = self.in_force.depth_limit;
        self.is_at_depth_limit(state).then(|| format!("It is not a goal, and it is at the depth limit of {limit}, so the search goes no deeper. ").into())
    }

    /// What follows "The frontier is now empty".
    pub(super) fn no_path_ending(&self) -> &'static str {
        match (self.past.recording().search().has_cut_paths(), self.in_force.selection) {
            (false, _) => ", so no path leads to the goal. ",
            (true, Some(Selection::Beam)) => {
                ". The beam dropped some paths, so a path to the goal may still exist. "
            }
            (true, _) => {
                ". Some branches were cut off, so the result is a cutoff: a deeper path may exist. "
            }
        }
    }
}
