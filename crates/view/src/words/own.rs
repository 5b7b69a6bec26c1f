//! The words of an algorithm that writes its own. This fills in their names and numbers.

use wayfront_scene::{Ending, counted, grouped};
use wayfront_search::procedure::{Phrase, Script, StepReport, Term};
use wayfront_search::{Guarantee, Status};

use super::step::MAX_NAMED;
use super::{Explainer, Line, Sentence, Span, say};

impl Explainer<'_> {
    fn worded(&self, words: &str) -> String {
        words.replace("{node}", self.scene.map.node_word())
    }

    pub fn term(&self, term: &Term) -> Sentence {
        let text = |&cost| self.cost_format.text(cost);
        match term {
            &Term::Node(node) if self.has_long_names() && self.past.current() == Some(node) => {
                Span::Node { text: format!("this {}", self.scene.map.node_word()), node }.into()
            }
            &Term::Node(node) => self.node(node).into(),
            Term::Nodes(nodes) if nodes.len() > MAX_NAMED || self.has_long_names() => {
                counted(nodes.len() as u64, self.scene.map.node_word()).into()
            }
            Term::Nodes(nodes) => {
                Sentence::list(nodes.iter().map(|&node| self.node(node).into()).collect())
            }
            Term::G(cost) => Span::G { text: text(cost) }.into(),
            Term::H(cost) => Span::H { text: text(cost) }.into(),
            Term::F(cost) => Span::F { text: text(cost) }.into(),
            Term::Sum(g, h) => Sentence::sum(
                self.g(*g),
                None,
                Span::H { text: text(h) },
                Span::F { text: text(&(g + h)) },
            ),
            Term::Total(one, other) => Sentence::sum(
                self.g(*one),
                None,
                self.g(*other),
                Span::F { text: text(&one.wrapping_add(*other)) },
            ),
            &Term::Count(count) => Span::F { text: grouped(count) }.into(),
            &Term::Counted(count, noun) => counted(count, &self.worded(noun)).into(),
            &Term::Text(words) => words.into(),
        }
    }

    fn phrase(&self, Phrase { words, terms }: &Phrase) -> Sentence {
        let words = self.worded(words);
        let terms =
            terms.iter().map(|term| self.term(term)).chain(std::iter::repeat(Sentence::default()));
        Sentence(
            words.split("{}").zip(terms).flat_map(|(piece, term)| say![piece, term].0).collect(),
        )
    }

    /// The headline and the detail.
    pub(super) fn own_sentences(
        &self,
        script: &Script,
        report: &StepReport,
    ) -> (Sentence, Sentence) {
        let recording = self.past.recording();
        let reason = recording.search().give_up_reason().filter(|_| self.status == Status::GaveUp);
        if self.past.step() == 0 {
            let headline = match reason {
                Some(reason) => reason.into(),
                None if self.scene.program_run().is_some() => {
                    say!["Your program begins at ", self.node(self.scene.start), "."]
                }
                None => format!("{} is ready.", self.scene.algorithm.name).into(),
            };
            let plan = if reason.is_some() { "" } else { script.plan };
            return (headline, say![self.topological_order(), self.worded(plan)]);
        }
        let ending = match (self.status, recording.path()) {
            (Status::Found, Some(path)) => {
                let is_straight = self.scene.algorithm.guarantee == Guarantee::AnyAngle;
                let legs = if is_straight { "straight line" } else { self.scene.map.move_word() };
                let what =
                    if self.past.fog().is_some() { "Its walk has " } else { "The path has " };
                say![
                    what,
                    counted(path.nodes.len() as u64 - 1, legs),
                    " and costs ",
                    self.g(path.cost),
                    format!(". {}", self.journey(&path.nodes)).trim_end()
                ]
            }
            _ if self.how_it_ended() == Some(Ending::NegativeCycle) => Sentence::default(),
            _ if self.how_it_ended() == Some(Ending::Done) => self.all_reached(),
            (Status::NoPath, _) if self.scene.program_run().is_some() => "That is right.".into(),
            (Status::NoPath, _) if self.past.fog().is_none() => {
                "Nothing is left to try, so no path leads to the goal.".into()
            }
            _ => reason.unwrap_or_default().into(),
        };
        let details = report.details.iter().flat_map(|detail| say![self.phrase(detail), " "].0);
        let headline = report.headline.as_ref().map(|headline| self.phrase(headline));
        (headline.unwrap_or_default(), say![Sentence(details.collect()), ending])
    }

    /// A script begins with its setting up, and ends with there being no path or, if it is tabular, with its result.
    pub(super) fn own_pseudocode(&self, script: &Script, report: &StepReport) -> Vec<Line> {
        let mut ran = report.lines.clone();
        ran.extend((self.past.step() == 0).then_some(0));
        let is_over = match self.tabular() {
            Some(_) => {
                self.status != Status::Searching
                    && self.how_it_ended() != Some(Ending::NegativeCycle)
            }
            None => self.status == Status::NoPath,
        };
        ran.extend(script.lines.len().checked_sub(1).filter(|_| is_over));
        let line = |(index, &(depth, text)): (usize, &(u8, &str))| Line {
            depth,
            text: self.scene.vocabulary().reword(&self.worded(text), false),
            ran: ran.contains(&index),
            is_current: ran.last() == Some(&index),
        };
        script.lines.iter().enumerate().map(line).collect()
    }
}
