//! The sentence of one neighbour, when a step is taken one neighbour at a time.

use wayfront_replay::{Look, NodeState};
use wayfront_search::{Numbers, Repeats, Verdict};

use super::{Explainer, Sentence, Span, say};

impl Explainer<'_> {
    /// The g that a neighbour had, and the one on offer.
    fn rivals(&self, look: &Look) -> [Span; 2] {
        self.cost_format
            .apart(look.before.map_or(0, |label| label.g), look.g)
            .map(|text| Span::G { text })
    }

    /// "from 7 to 5".
    pub(super) fn lowering(&self, look: &Look) -> Sentence {
        let [old, new] = self.rivals(look);
        say!["from ", old, " to ", new]
    }

    /// " with f = 4 + 11 = 15", for the path that this part has just added.
    fn with_priority(&self, look: &Look) -> Sentence {
        let letter = match self.scene.algorithm.numbers {
            Numbers::Arrival => return Sentence::default(),
            Numbers::Cost => " with g",
            Numbers::Estimate => " with h",
            _ => " with f",
        };
        let events = self.past.events();
        let added = events
            .iter()
            .rfind(|event| event.state.node == look.node && event.action.accepted().is_some());
        say![
            letter,
            "\u{a0}=\u{a0}",
            added.map(|event| self.working(&event.state)).unwrap_or_default()
        ]
    }

    pub(super) fn verdict(&self, look: &Look) -> Sentence {
        let [known, offered] = self.rivals(look);
        let is_by_h = self.scene.algorithm.numbers == Numbers::Estimate;
        let what = match look.verdict {
            Verdict::Open if look.before.is_some() => {
                say![
                    " was reached before, but this path joins the frontier too",
                    self.with_priority(look)
                ]
            }
            Verdict::Open if self.speaks_of_labels() => {
                say![" gets its first working value, ", offered]
            }
            Verdict::Open => say![" is new, so it joins the frontier", self.with_priority(look)],
            Verdict::Improve => {
                say![" is cheaper by this path, so its g falls ", self.lowering(look)]
            }
            Verdict::Reroute => {
                " is cheaper by this path, so it gets a new parent and keeps its place".into()
            }
            Verdict::Promote => " is still on the frontier, so it moves to the top".into(),
            Verdict::Reopen => {
                say![" was expanded, but its g falls ", self.lowering(look), ", so it is reopened"]
            }
            Verdict::StayClosed if is_by_h => " was expanded already, so it is skipped".into(),
            Verdict::NotCheaper if is_by_h => {
                " already has a path that costs the same or less, so it is skipped".into()
            }
            Verdict::StayClosed => say![
                " was expanded at ",
                known,
                ", and is not reopened, though this path costs only ",
                offered
            ],
            Verdict::NotCheaper if self.speaks_of_labels() => {
                say![
                    " keeps the value ",
                    known,
                    ". This path costs ",
                    offered,
                    ", which is no less"
                ]
            }
            Verdict::NotCheaper => {
                say![" keeps its g of ", known, ". This path costs ", offered, ", which is no less"]
            }
            Verdict::AlreadySeen if self.in_force.repeats == Repeats::Path => {
                " is already on this path, so it is skipped".into()
            }
            Verdict::AlreadySeen => " was reached before, so it is skipped".into(),
        };
        say![self.node(look.node), what, "."]
    }

    pub(super) fn offer(&self, current: &NodeState, look: &Look) -> Sentence {
        let name = self.node(current.node);
        // These searches do not go by cost, so its sum would only distract.
        if matches!(self.scene.algorithm.numbers, Numbers::Arrival | Numbers::Estimate) {
            let relation =
                if look.verdict.is_accepted() { "Its parent is " } else { "It is a neighbour of " };
            return say![relation, name, ". "];
        }
        let cost = Span::Plain { text: self.cost_format.text(look.cost) };
        let sum = Sentence::sum(self.g(current.g), None, cost, self.g(look.g));
        say![
            "The path costs ",
            if self.speaks_of_labels() { "the final label of " } else { "the g of " },
            name,
            format!(" plus the {}: ", self.scene.map.move_word()),
            sum,
            ". "
        ]
    }
}
