//! The words of an algorithm that has a loop of its own. It wrote them; this fills them in.

use wayfront_replay::Snapshot;
use wayfront_scene::{MapSpace, counted, grouped};
use wayfront_search::procedure::{Phrase, Side, Standing, Still, Term, Way};
use wayfront_search::{Column, Guarantee, NodeId, Numbers, Status};

use super::step::MAX_NAMED;
use super::{Line, Narrator, Sentence, Span, say};
use crate::Row;

impl Narrator<'_> {
    fn worded(&self, words: &str) -> String {
        words.replace("{node}", self.scene.map.node_word())
    }

    pub fn term(&self, term: &Term) -> Sentence {
        let text = |&cost| self.ruler.text(cost);
        match term {
            &Term::Node(node) => self.node(node).into(),
            Term::Nodes(nodes) if nodes.len() > MAX_NAMED => {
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
                Span::F { text: text(&(one + other)) },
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
    pub(super) fn telling(&self, still: &Still) -> (Sentence, Sentence) {
        let recording = self.past.recording();
        let excuse = recording.search().excuse().filter(|_| self.status == Status::GaveUp);
        if self.past.step() == 0 {
            let headline = match excuse {
                Some(excuse) => excuse.into(),
                None => format!("{} is ready.", self.scene.algorithm.name).into(),
            };
            let plan = if excuse.is_some() { "" } else { still.script.plan };
            return (headline, self.worded(plan).into());
        }
        let ending = match (self.status, recording.path()) {
            (Status::Found, Some(path)) => {
                let is_straight = self.scene.algorithm.guarantee == Guarantee::AnyAngle;
                let legs = if is_straight { "straight line" } else { self.scene.map.move_word() };
                let what =
                    if still.board.fog.is_some() { "Its walk has " } else { "The path has " };
                say![
                    what,
                    counted(path.nodes.len() as u64 - 1, legs),
                    " and costs ",
                    self.g(path.cost),
                    format!(". {}", self.journey(&path.nodes)).trim_end()
                ]
            }
            (Status::NoPath, _) if still.board.fog.is_none() => {
                "Nothing is left to try, so no path leads to the goal.".into()
            }
            _ => excuse.unwrap_or_default().into(),
        };
        let details =
            still.telling.details.iter().flat_map(|detail| say![self.phrase(detail), " "].0);
        let headline = still.telling.headline.as_ref().map(|headline| self.phrase(headline));
        (headline.unwrap_or_default(), say![Sentence(details.collect()), ending])
    }

    /// A script begins with its setting up, and ends with there being no path.
    pub(super) fn script(&self, still: &Still) -> Vec<Line> {
        let mut ran = still.telling.lines.clone();
        ran.extend((self.past.step() == 0).then_some(0));
        ran.extend(
            still.script.lines.len().checked_sub(1).filter(|_| self.status == Status::NoPath),
        );
        let line = |(index, &(depth, text)): (usize, &(u8, &str))| Line {
            depth,
            text: self.worded(text),
            ran: ran.contains(&index),
            is_current: ran.last() == Some(&index),
        };
        still.script.lines.iter().enumerate().map(line).collect()
    }

    /// The way that `node` shows, and its side.
    pub fn way(&self, still: &Still, node: NodeId) -> Option<(Side, Way)> {
        let side = still.board.side_of(node);
        self.past.label(node).and(still.board.front(side).way(node)).map(|way| (side, way))
    }

    pub fn row_of(&self, side: Side, node: NodeId, way: Way) -> Row {
        let [g, h, f] = [way.g, way.h, way.f].map(|cost| self.ruler.text(cost));
        let name = self.name(node) + if side == Side::Backward { "\u{a0}←" } else { "" };
        Row { node, name, g, h, f, group: String::new() }
    }

    /// What a step took, if that is not just one node, and where any robot stands.
    pub fn round(&self, then: &Snapshot<MapSpace>, nodes: Vec<NodeId>) -> Sentence {
        let taken = if nodes.is_empty() && then.step() > 0 {
            "none".into()
        } else {
            self.term(&Term::Nodes(nodes))
        };
        say![taken, then.current().map(|robot| say![", at ", self.node(robot)]).unwrap_or_default()]
    }

    /// The priority of a way, with its working if it has any.
    pub fn working_of(&self, way: Way, is_brief: bool) -> Sentence {
        self.term(&match self.scene.algorithm.numbers {
            Numbers::Cost => Term::G(way.g),
            Numbers::Sum if !is_brief => Term::Sum(way.g, way.h),
            _ => Term::F(way.f),
        })
    }

    /// A node's numbers, and the steps that mattered to it.
    pub(super) fn record_of(&self, still: &Still, node: NodeId) -> [Vec<Sentence>; 2] {
        let (mut numbers, mut events) = (Vec::new(), Vec::new());
        for side in [Side::Forward, Side::Backward] {
            let front = still.board.front(side);
            let Some(way) = front.way(node) else { continue };
            let whose = if side == Side::Backward { ", from the goal" } else { "" };
            for &Column { slot, name, meaning } in self.scene.algorithm.numbers.columns() {
                let value = match slot {
                    "g" => Term::G(way.g),
                    "h" => Term::H(way.h),
                    _ if meaning.is_empty() && front.standing(node) != Standing::Open => continue,
                    _ => Term::F(way.f),
                };
                let joint = if meaning.is_empty() { "" } else { ", " };
                numbers.push(say![
                    format!("{name} = "),
                    self.term(&value),
                    format!("{joint}{meaning}{whose}")
                ]);
            }
            let entry = front.entry(node);
            let mut told = vec![(entry.reached, say!["first reached", whose])];
            if way.parent != node {
                told.push((entry.changed, say!["got its way through ", self.node(way.parent)]));
            }
            told.extend((entry.visits > 0).then(|| match entry.visits {
                1 => (entry.taken, say!["taken", whose]),
                many => {
                    (entry.taken, format!("last taken, of {}", counted(many.into(), "time")).into())
                }
            }));
            events.extend(told);
        }
        events.sort_by_key(|&(step, _)| step);
        [
            numbers,
            events.into_iter().map(|(step, what)| say![format!("Step {step}: "), what]).collect(),
        ]
    }
}
