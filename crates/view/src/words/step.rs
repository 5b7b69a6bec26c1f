//! The sentence of a step: why this node, and what changed.

use wayfront_replay::{Look, NodeState};
use wayfront_scene::{TieRule, counted};
use wayfront_search::procedure::{Script, StepReport};
use wayfront_search::puzzle::Puzzle;
use wayfront_search::{Method, NodeId, Numbers, Selection, Status, Ties, Verdict};

use super::labels::WHY_LABELLED;
use super::sentence::say;
use super::{Explainer, Sentence, Span};
use crate::optional::Optional;

/// More nodes than this are counted, not named.
pub(super) const MAX_NAMED: usize = 3;

impl Explainer<'_> {
    /// The headline and the detail, in the words of the course, with its terms marked.
    pub fn sentences(&self) -> (Sentence, Sentence) {
        let (headline, detail) = self.plain_sentences();
        let (vocabulary, mut marked) = (self.scene.vocabulary(), Vec::new());
        let headline = headline.with_terms(vocabulary, &mut marked);
        // It has names in it, and is in the words of its course already.
        let fault = self.scene.program_run().and_then(|run| run.fault.as_ref());
        match fault.filter(|it| it.step == self.past.step() && it.step > 0 && self.look().is_none())
        {
            Some(fault) => (headline, fault.cause.as_str().into()),
            None => (headline, detail.with_terms(vocabulary, &mut marked)),
        }
    }

    /// Whether the headline says why the search cannot begin.
    pub fn opens_with_obstacle(&self) -> bool {
        match self.own_words() {
            Some(_) => self.status == Status::GaveUp && self.past.step() == 0,
            None => self.past.current().is_none() && self.scene.impossibility().is_some(),
        }
    }

    /// Those of an algorithm that writes its own.
    fn own_words(&self) -> Option<(&Script, &StepReport)> {
        let own = self.past.script().zip(self.past.report());
        own.filter(|_| self.status == Status::GaveUp || self.scene.impossibility().is_none())
    }

    fn plain_sentences(&self) -> (Sentence, Sentence) {
        if let Some((script, report)) = self.own_words() {
            return self.own_sentences(script, report);
        }
        if let Some(discarded) = self.discarded_at_its_turn() {
            let (headline, detail) = self.discarding(&discarded);
            return (headline, say![detail, self.dropped(), self.ending(None)]);
        }
        let Some(taken) = self.past.current().and_then(|node| self.past.state(node)) else {
            return self.outset();
        };
        let current = taken.node;
        let before = || say![self.retaking(current), self.cycle(&taken)];
        let (headline, detail) = match (self.part, self.look()) {
            (None, _) => (
                self.taking(&taken),
                say![
                    before(),
                    self.source_of_h(current),
                    self.changes(&taken),
                    self.cause(current, self.looks)
                ],
            ),
            (Some(_), None) => (self.taking(&taken), say![before(), self.preview(&taken)]),
            (Some(_), Some(look)) => {
                (self.verdict(look), say![self.offer(&taken, look), self.cause(current, &[*look])])
            }
        };
        // The tie comes last: it names another node, which a later "it" would seem to mean.
        let tie = self.look().map_or_else(|| self.tie(&taken), |_| Sentence::default());
        (headline, say![detail, self.dropped(), self.ending(Some(current)), tie])
    }

    fn outset(&self) -> (Sentence, Sentence) {
        let start = self.scene.start;
        if let Some([blocked, remedy]) = self.scene.impossibility() {
            // The reason for a board's parity stands under the large board, where there is room.
            let swap = "To make it solvable, swap any two tiles.";
            let tiles = self.scene.map.puzzle().and_then(|puzzle| puzzle.tiles());
            let has_wrong_parity = tiles.is_some_and(|tiles| tiles.is_unsolvable());
            return (blocked.into(), if has_wrong_parity { swap.into() } else { remedy.into() });
        }
        if self.status == Status::Found {
            return (
                "The start is the goal, so there is nothing to search.".into(),
                "The path costs 0.".into(),
            );
        }
        if self.speaks_of_labels() {
            return self.outset_of_labels();
        }
        let numbers = match self.scene.algorithm.numbers {
            Numbers::Arrival | Numbers::Own(_) => Sentence::default(),
            Numbers::Cost => say![", with g\u{a0}=\u{a0}", self.g(0)],
            Numbers::Estimate => say![", with h\u{a0}=\u{a0}", self.h(start)],
            Numbers::Sum | Numbers::WeightedSum => {
                let sum = self.past.state(start).map(|state| self.sum(&state));
                say![", with f\u{a0}=\u{a0}", sum.unwrap_or_default()]
            }
        };
        let (name, order, entry) =
            (self.scene.algorithm_name_inside(), self.scene.algorithm.order, self.entry_word());
        let plan = format!(
            "In each step, {name} expands one {entry}: it looks at the neighbours. The order is {order}."
        );
        (
            say!["Only the start ", self.node(start), " is on the frontier", numbers, "."],
            plan.into(),
        )
    }

    fn taking(&self, state @ &NodeState { node, g, .. }: &NodeState) -> Sentence {
        let reason = match (&self.scene.algorithm.method, self.in_force.selection) {
            _ if self.speaks_of_labels() => WHY_LABELLED,
            (Method::Shared { why_taken, .. }, _) => why_taken,
            _ if self.past.step() == 1 => "It is the only {node} on the frontier.",
            (_, Some(Selection::HillClimbing)) => {
                "Of the newest children, it has the lowest h: {h}."
            }
            (_, Some(Selection::Beam)) => "It has the lowest h that is left in its level: {h}.",
            _ => "It is the newest {node} on the frontier.",
        };
        let why = Sentence::fill(reason, |name| match name {
            "g" => self.g(g).into(),
            "h" => self.h(node).into(),
            "f" => self.f(state).into(),
            "sum" => self.sum(state),
            _ => self.entry_word().into(),
        });
        let name = self.scene.algorithm.name;
        // The tree and the large board show which it is.
        let entry = match self.has_long_names() {
            true => Span::Node { text: format!("this {}", self.entry_word()), node },
            false => self.entry(state, None),
        };
        match self.scene.is_goal(node) && !self.in_force.count_goal {
            true => say![name, " removes ", entry, " from the frontier. ", why],
            false => say![name, " expands ", entry, ". ", why],
        }
    }

    /// How the rule chose, if the runner-up had exactly the same priority.
    fn tie(&self, ours: &NodeState) -> Sentence {
        let depth = |state: &NodeState| self.past.path_back(state, None).count();
        let is_tied = |rival: &NodeState| {
            let is_by_level =
                self.selects(Selection::HillClimbing) || self.selects(Selection::Beam);
            rival.priority == ours.priority && (!is_by_level || depth(rival) == depth(ours))
        };
        let rival =
            (self.scene.algorithm.numbers != Numbers::Arrival).then(|| self.past.runner_up());
        let Some(rival) = rival.flatten().filter(is_tied) else { return Sentence::default() };
        let winner = match self.in_force.ties {
            TieRule::Nodes(Ties::LowH)
                if self.scene.algorithm.numbers.has_estimate() && ours.h != rival.h =>
            {
                let [ours, theirs] =
                    self.cost_format.apart(ours.h, rival.h).map(|text| Span::H { text });
                say!["the lower h, ", ours, " against ", theirs]
            }
            TieRule::Nodes(Ties::LowH | Ties::Name) if ours.node != rival.node => {
                match self.scene.map.grid() {
                    Some(grid) if grid.point(ours.node)[1] == grid.point(rival.node)[1] => {
                        "the cell further left".into()
                    }
                    Some(_) => "the higher row".into(),
                    None => format!("the first in {}", self.scene.name_order()).into(),
                }
            }
            TieRule::Nodes(Ties::Newest) => "the newer entry".into(),
            TieRule::Nodes(_) => "the older entry".into(),
            _ => format!("the path that is first in {}", self.scene.name_order()).into(),
        };
        let rival = match self.has_long_names() {
            true => Span::Node { text: format!("another {}", self.entry_word()), node: rival.node },
            false => self.entry(&rival, None),
        };
        say!["The tie with ", rival, " went to ", winner, "."]
    }

    /// A few neighbours by name, or else their count.
    pub(super) fn named(
        &self,
        nodes: impl ExactSizeIterator<Item = NodeId>,
        noun: &str,
    ) -> Sentence {
        match nodes.len() {
            ..=MAX_NAMED if !self.has_long_names() => {
                Sentence::list(nodes.map(|node| self.node(node).into()).collect())
            }
            many => counted(many as u64, noun).into(),
        }
    }

    fn clause(&self, verdict: Verdict) -> Option<Sentence> {
        let looks: Vec<&Look> = self.looks.iter().filter(|look| look.verdict == verdict).collect();
        let nodes = self.named(looks.iter().map(|look| look.node), "neighbour");
        let relaxes = self.scene.vocabulary().speaks_of_relaxing();
        Some(match (verdict, looks.as_slice()) {
            (_, []) => return None,
            (Verdict::Open, _) if self.has_paths() && self.has_long_names() => {
                say!["adds ", counted(looks.len() as u64, "path")]
            }
            (Verdict::Open, [_]) if self.has_paths() => say!["adds a path that ends in ", nodes],
            (Verdict::Open, _) if self.has_paths() => say!["adds paths that end in ", nodes],
            (Verdict::Open, [_]) if self.speaks_of_labels() => {
                say!["gives ", nodes, " a working value"]
            }
            (Verdict::Open, _) if self.speaks_of_labels() => {
                say!["gives working values to ", nodes]
            }
            (Verdict::Open, _) => say!["adds ", nodes, " to the frontier"],
            (Verdict::Improve, [only]) if relaxes => {
                say!["relaxes the edge to ", nodes, ", whose g falls ", self.lowering(only)]
            }
            (Verdict::Improve, _) if relaxes => say!["relaxes the edges to ", nodes],
            (Verdict::Improve, [only]) => say!["lowers the g of ", nodes, " ", self.lowering(only)],
            (Verdict::Improve, _) => say!["lowers the g of ", nodes],
            (Verdict::Reroute, _) => say!["finds a cheaper path to ", nodes],
            (Verdict::Promote, _) => say!["moves ", nodes, " to the top"],
            (Verdict::Reopen, [only]) => {
                say!["reopens ", nodes, ", whose g falls ", self.lowering(only)]
            }
            (Verdict::Reopen, _) => say!["reopens ", nodes, " with a lower g"],
            _ => say!["finds a cheaper path to ", nodes, ", but does not reopen what was expanded"],
        })
    }

    fn changes(&self, taken: &NodeState) -> Sentence {
        use Verdict::{Improve, Open, Promote, Reopen, Reroute, StayClosed};
        let clauses = [Open, Improve, Reroute, Promote, Reopen, StayClosed]
            .into_iter()
            .filter_map(|verdict| self.clause(verdict));
        let joints = std::iter::once("This ").chain(std::iter::repeat(", and "));
        let said = Sentence(
            joints.zip(clauses).flat_map(|(joint, clause)| say![joint, clause].0).collect(),
        );
        let compares = self.looks.iter().any(|look| look.verdict == Verdict::NotCheaper);
        match (said.0.is_empty(), self.looks.is_empty()) {
            (_, true) => self.preview(taken),
            (true, _) if self.has_paths() => self.skipped(),
            (true, _) if self.speaks_of_labels() => "No working value changes. ".into(),
            (true, _) if compares => {
                "Each neighbour already has a path that costs the same or less. ".into()
            }
            (true, _) => "All its neighbours were reached before. ".into(),
            (false, _) => say![said, ". ", self.skipped()],
        }
    }

    fn preview(&self, taken: &NodeState) -> Sentence {
        match self.looks.len() {
            0 if self.status == Status::Found => Sentence::default(),
            0 => self.at_depth_limit(taken).unwrap_or_else(|| "It has no neighbours. ".into()),
            _ => "Next, the search looks at each neighbour in turn. ".into(),
        }
    }

    /// On real streets, what a path is to its traveller.
    pub(super) fn journey(&self, nodes: &[NodeId]) -> String {
        let streets = self.scene.map.streets();
        streets.map(|streets| format!("That is {}. ", streets.tell(nodes))).unwrap_or_default()
    }

    fn ending(&self, current: Option<NodeId>) -> Sentence {
        let (recording, scene) = (self.past.recording(), self.scene);
        let exhausted = match self.speaks_of_labels() {
            true => "Every working value is now final",
            false => "The frontier is now empty",
        };
        match (self.status, recording.path()) {
            (Status::Found, Some(path)) => {
                let arrival = match (
                    current.filter(|&node| scene.is_goal(node)),
                    scene.other_goals.is_empty(),
                ) {
                    (Some(node), _) if node == scene.start => "The start is the goal.",
                    (Some(_), true) if self.has_paths() && scene.map.puzzle().is_none() => {
                        "It ends at the goal."
                    }
                    (Some(_), true) if scene.map.puzzle().is_none_or(|it| it.tiles().is_some()) => {
                        "It is the goal."
                    }
                    (Some(_), _) => "It is a goal.",
                    (None, _) => "The goal has been generated, so the search stops.",
                };
                if let Some(streets) = scene.map.streets() {
                    return say![arrival, format!(" The path is {}. ", streets.tell(&path.nodes))];
                }
                let moves = counted(path.nodes.len() as u64 - 1, scene.map.move_word());
                say![arrival, " The path has ", moves, " and costs ", self.g(path.cost), ". "]
            }
            (Status::NoPath, _) if Optional::Tables.is_built() && !scene.has_goal => {
                say![exhausted, ". ", self.all_reached()]
            }
            (Status::NoPath, _) => say![exhausted, self.no_path_ending()],
            (Status::GaveUp, _) => {
                say![recording.search().give_up_reason().unwrap_or_default(), " "]
            }
            _ => Sentence::default(),
        }
    }
}
