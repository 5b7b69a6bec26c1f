//! The sentence of a step: why this node, and what changed.

use wayfront_replay::{Look, Moment, NodeState};
use wayfront_scene::counted;
use wayfront_search::{Cost, Method, NodeId, Numbers, Status, Ties, Verdict};

use super::sentence::say;
use super::{Explainer, Sentence, Span};

/// More nodes than this are counted, not named.
pub(super) const MAX_NAMED: usize = 3;

impl Explainer<'_> {
    /// The headline and the detail.
    pub fn sentences(&self) -> (Sentence, Sentence) {
        let own = self.past.script().zip(self.past.report());
        if let Some((script, report)) =
            own.filter(|_| self.status == Status::GaveUp || self.scene.blocked_end().is_none())
        {
            return self.own_sentences(script, report);
        }
        let Some(taken) = self.past.current().and_then(|node| self.past.state(node)) else {
            return self.outset();
        };
        let (current, g) = (taken.node, taken.g);
        let (headline, detail) = match (self.part, self.look()) {
            (None, _) => (
                self.taking(&taken),
                say![
                    self.retaking(current),
                    self.source_of_h(current),
                    self.changes(),
                    self.cause(current, self.looks)
                ],
            ),
            (Some(_), None) => (self.taking(&taken), say![self.retaking(current), self.preview()]),
            (Some(_), Some(look)) => (
                self.verdict(look),
                say![self.offer(current, g, look), self.cause(current, &[*look])],
            ),
        };
        // The tie comes last: it names another node, which a later "it" would seem to mean.
        let tie = self.look().map_or_else(|| self.tie(current), |_| Sentence::default());
        (headline, say![detail, self.ending(current), tie])
    }

    fn outset(&self) -> (Sentence, Sentence) {
        let start = self.past.recording().search().problem().start;
        if let Some([blocked, remedy]) = self.scene.blocked_end_and_remedy() {
            return (blocked.into(), remedy.into());
        }
        if self.status == Status::Found {
            return (
                "The start is the goal, so there is nothing to search.".into(),
                "The path costs 0.".into(),
            );
        }
        let numbers = match self.scene.algorithm.numbers {
            Numbers::Arrival | Numbers::Own(_) => Sentence::default(),
            Numbers::Cost => say![", with g\u{a0}=\u{a0}", self.g(0)],
            Numbers::Estimate => say![", with h\u{a0}=\u{a0}", self.h(start)],
            Numbers::Sum | Numbers::WeightedSum => {
                say![", with f\u{a0}=\u{a0}", self.sum_at(start)]
            }
        };
        let (name, order) = (self.scene.algorithm.name, self.scene.algorithm.order);
        let node = self.scene.map.node_word();
        let plan = format!(
            "In each step, {name} takes one {node} off the open list, {order}, and looks at its neighbours."
        );
        (say!["Only the start ", self.node(start), " is open", numbers, "."], plan.into())
    }

    fn sum_at(&self, node: NodeId) -> Sentence {
        self.past.state(node).map(|state| self.sum(&state)).unwrap_or_default()
    }

    fn taking(&self, state @ &NodeState { node, g, .. }: &NodeState) -> Sentence {
        let Method::Shared { why_taken, .. } = self.scene.algorithm.method else {
            return Sentence::default();
        };
        let why = Sentence::fill(why_taken, |name| match name {
            "g" => self.g(g).into(),
            "h" => self.h(node).into(),
            "f" => self.f(state).into(),
            "sum" => self.sum(state),
            _ => self.scene.map.node_word().into(),
        });
        say![self.scene.algorithm.name, " takes ", self.node(node), ": ", why]
    }

    /// The g that a neighbour had, and the one on offer.
    fn rivals(&self, look: &Look) -> [Span; 2] {
        self.cost_format
            .apart(look.before.map_or(0, |label| label.g), look.g)
            .map(|text| Span::G { text })
    }

    /// "from 7 to 5".
    fn lowering(&self, look: &Look) -> Sentence {
        let [old, new] = self.rivals(look);
        say!["from ", old, " to ", new]
    }

    /// How the rule chose, if the runner-up had exactly the same priority.
    fn tie(&self, node: NodeId) -> Sentence {
        if self.scene.algorithm.numbers == Numbers::Arrival {
            return Sentence::default();
        }
        let before = self.past.recording().at(Moment::after(self.past.step() - 1));
        let rival = before.open_list(2).get(1).and_then(|&rival| before.rank(rival));
        let Some((ours, rival)) =
            before.rank(node).zip(rival).filter(|(a, b)| a.priority == b.priority)
        else {
            return Sentence::default();
        };
        let winner = match self.scene.rules.ties {
            Ties::LowH if ours.tie != rival.tie => {
                let [ours, theirs] =
                    self.cost_format.apart(ours.tie, rival.tie).map(|text| Span::H { text });
                say!["the lower h, ", ours, " against ", theirs]
            }
            Ties::LowH | Ties::Name => match self.scene.map.grid() {
                Some(grid) if grid.point(node)[1] == grid.point(rival.node)[1] => {
                    "the cell further left".into()
                }
                Some(_) => "the higher row".into(),
                None => format!("the first in {}", self.scene.map.order_word()).into(),
            },
            Ties::Oldest => "the older entry".into(),
            Ties::Newest => "the newer entry".into(),
        };
        say!["The tie with ", self.node(rival.node), " went to ", winner, "."]
    }

    fn changes(&self) -> Sentence {
        let clause = |verdict: Verdict| {
            let looks: Vec<&Look> =
                self.looks.iter().filter(|look| look.verdict == verdict).collect();
            let nodes = match looks.len() {
                0 => return None,
                1..=MAX_NAMED => {
                    Sentence::list(looks.iter().map(|look| self.node(look.node).into()).collect())
                }
                many => counted(many as u64, "neighbour").into(),
            };
            Some(match (verdict, looks.as_slice()) {
                (Verdict::Open, _) => say!["opens ", nodes],
                (Verdict::Improve, [only]) => {
                    say!["lowers the g of ", nodes, " ", self.lowering(only)]
                }
                (Verdict::Improve, _) => say!["lowers the g of ", nodes],
                (Verdict::Reroute, _) => say!["gives a cheaper way to ", nodes],
                (Verdict::Promote, _) => say!["moves ", nodes, " up the list"],
                (Verdict::Reopen, [only]) => {
                    say!["reopens ", nodes, ", lowering its g ", self.lowering(only)]
                }
                (Verdict::Reopen, _) => say!["reopens ", nodes, " with a lower g"],
                _ => say!["leaves ", nodes, " closed, despite a cheaper way"],
            })
        };
        use Verdict::{Improve, Open, Promote, Reopen, Reroute, StayClosed};
        let clauses: Vec<Sentence> = [Open, Improve, Reroute, Promote, Reopen, StayClosed]
            .into_iter()
            .filter_map(clause)
            .collect();
        let compares = self.looks.iter().any(|look| look.verdict == Verdict::NotCheaper);
        match (clauses.is_empty(), self.looks.is_empty()) {
            (_, true) => self.preview(),
            (true, _) if compares => "It has no cheaper way to offer any neighbour. ".into(),
            (true, _) => "All its neighbours were reached before. ".into(),
            (false, _) => {
                let joints = std::iter::once("It ").chain(std::iter::repeat(", and "));
                say![
                    Sentence(
                        joints
                            .zip(clauses)
                            .flat_map(|(joint, clause)| say![joint, clause].0)
                            .collect()
                    ),
                    ". "
                ]
            }
        }
    }

    fn preview(&self) -> Sentence {
        match self.looks.len() {
            0 if self.status == Status::Found => Sentence::default(),
            0 => "It leads nowhere. ".into(),
            _ => "Next it looks at each neighbour in turn. ".into(),
        }
    }

    fn verdict(&self, look: &Look) -> Sentence {
        let [known, offered] = self.rivals(look);
        let what = match (look.verdict, self.scene.algorithm.numbers) {
            (Verdict::Open, Numbers::Arrival) => " is new, so it goes on the open list".into(),
            (Verdict::Open, Numbers::Cost) => {
                say![" is new, so it opens with g\u{a0}=\u{a0}", self.g(look.g)]
            }
            (Verdict::Open, Numbers::Estimate) => {
                say![" is new, so it opens with h\u{a0}=\u{a0}", self.h(look.node)]
            }
            (Verdict::Open, _) => {
                say![" is new, so it opens with f\u{a0}=\u{a0}", self.sum_at(look.node)]
            }
            (Verdict::Improve, _) => {
                say![" is cheaper this way, so its g falls ", self.lowering(look)]
            }
            (Verdict::Reroute, _) => {
                " is cheaper this way, so its parent changes, but not its place".into()
            }
            (Verdict::Promote, _) => " is still open, so it moves up the list".into(),
            (Verdict::Reopen, _) => {
                say![" was closed, but its g falls ", self.lowering(look), ", so it reopens"]
            }
            (Verdict::StayClosed, Numbers::Estimate) => " is closed, so it is skipped".into(),
            (Verdict::NotCheaper, Numbers::Estimate) => {
                " has a way that is no dearer, so it is skipped".into()
            }
            (Verdict::StayClosed, _) => {
                say![" stays closed at ", known, ", though this way costs only ", offered]
            }
            (Verdict::NotCheaper, _) => {
                say![" keeps its g of ", known, ": this way, at ", offered, ", is no cheaper"]
            }
            (Verdict::AlreadySeen, _) => " was reached before, so it is skipped".into(),
        };
        say![self.node(look.node), what, "."]
    }

    fn offer(&self, current: NodeId, g: Cost, look: &Look) -> Sentence {
        // These searches do not go by cost, so its sum would only distract.
        if matches!(self.scene.algorithm.numbers, Numbers::Arrival | Numbers::Estimate) {
            let parent = if look.verdict.is_accepted() {
                "Its parent is now "
            } else {
                "It is a neighbour of "
            };
            return say![parent, self.node(current), ". "];
        }
        let cost = Span::Plain { text: self.cost_format.text(look.cost) };
        let sum = Sentence::sum(self.g(g), None, cost, self.g(look.g));
        say![
            "The way through ",
            self.node(current),
            format!(" costs its g plus the {}: ", self.scene.map.move_word()),
            sum,
            ". "
        ]
    }

    /// On real streets, what a path is to its traveller.
    pub(super) fn journey(&self, nodes: &[NodeId]) -> String {
        let streets = self.scene.map.streets();
        streets.map(|streets| format!("That is {}. ", streets.tell(nodes))).unwrap_or_default()
    }

    fn ending(&self, current: NodeId) -> Sentence {
        let recording = self.past.recording();
        let problem = recording.search().problem();
        match (self.status, recording.path()) {
            (Status::Found, Some(path)) => {
                let arrival = match current == problem.goal {
                    true if current == problem.start => "The start is the goal.",
                    true => "It is the goal.",
                    false => "The goal is now open, so the search stops.",
                };
                if let Some(streets) = self.scene.map.streets() {
                    return say![arrival, format!(" The path is {}. ", streets.tell(&path.nodes))];
                }
                let moves = counted(path.nodes.len() as u64 - 1, self.scene.map.move_word());
                say![arrival, " The path has ", moves, " and costs ", self.g(path.cost), ". "]
            }
            (Status::NoPath, _) => {
                "The open list is now empty, so no path leads to the goal. ".into()
            }
            _ => Sentence::default(),
        }
    }
}
