//! What a procedure says and draws of a step. Nothing is made unless someone listens.

use super::Board;
use crate::{Cost, NodeId};

/// What stands for one `{}` in a [`Phrase`].
#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    /// A node's name.
    Node(NodeId),
    /// A few names, or how many there are.
    Nodes(Vec<NodeId>),
    /// A cost in the colour of g.
    G(Cost),
    /// A cost in the colour of h.
    H(Cost),
    /// A cost in the colour of f.
    F(Cost),
    /// g + h, with its working.
    Sum(Cost, Cost),
    /// The sum of two values of g, with its working.
    Total(Cost, Cost),
    /// A whole number.
    Count(u64),
    /// A whole number and a noun, which becomes plural as needed.
    Counted(u64, &'static str),
    /// Any words.
    Text(&'static str),
}

/// Words with a `{}` for each term.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Phrase {
    pub words: &'static str,
    pub terms: Vec<Term>,
}

/// How a mark is drawn. The first three join its nodes, and the others lie on each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Shape {
    Line,
    Dashed,
    Band,
    Ring,
    Diamond,
    Badge,
    Robot,
    /// Only a swatch in the legend, for the nodes that were closed from the goal.
    Backward,
    /// Only a swatch in the legend, for what a robot has not seen.
    Fog,
}

/// A mark's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Accent,
}

/// A kind of mark, as the legend shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Key {
    pub name: &'static str,
    pub shape: Shape,
    pub tone: Tone,
}

/// Something drawn over the map.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Mark {
    pub key: Key,
    pub nodes: Vec<NodeId>,
}

/// The account of a step, or of one part of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StepReport {
    /// What happens, and why.
    pub headline: Option<Phrase>,
    /// What follows from it, a sentence each.
    pub details: Vec<Phrase>,
    /// The lines of pseudocode that ran, by index. The last is the current one.
    pub lines: Vec<usize>,
    /// What is drawn.
    pub marks: Vec<Mark>,
    /// Figures that are on show at every step, by name.
    pub gauges: Vec<(&'static str, Term)>,
    /// If the open list is in buckets of priority, their width.
    pub bucket: Option<Cost>,
    /// The node that a part is about.
    pub neighbour: Option<NodeId>,
    /// Whether the step has parts still to come.
    pub is_midway: bool,
}

impl StepReport {
    /// Sets the headline.
    pub fn headline(&mut self, words: &'static str, terms: &[Term]) -> &mut Self {
        self.headline = Some(Phrase { words, terms: terms.to_vec() });
        self
    }

    /// Adds a sentence.
    pub fn detail(&mut self, words: &'static str, terms: &[Term]) -> &mut Self {
        self.details.push(Phrase { words, terms: terms.to_vec() });
        self
    }

    /// Adds a sentence whose one term is `nodes`, unless there are none.
    pub fn about(&mut self, words: &'static str, nodes: &[NodeId]) -> &mut Self {
        if nodes.is_empty() { self } else { self.detail(words, &[Term::Nodes(nodes.to_vec())]) }
    }

    /// Says that these lines ran.
    pub fn ran(&mut self, lines: &[usize]) -> &mut Self {
        self.lines.extend(lines);
        self
    }

    /// Draws a mark.
    pub fn mark(&mut self, key: Key, nodes: impl IntoIterator<Item = NodeId>) -> &mut Self {
        self.marks.push(Mark { key, nodes: nodes.into_iter().collect() });
        self
    }

    /// Shows a figure.
    pub fn gauge(&mut self, name: &'static str, value: Term) -> &mut Self {
        self.gauges.push((name, value));
        self
    }
}

/// Listens to one step, or to none.
#[derive(Default)]
pub struct Narrator {
    /// Absent if nobody listens.
    pub(super) whole: Option<StepReport>,
    pub(super) wanted: Option<u32>,
    pub(super) caught: Option<(Board, StepReport)>,
    pub(super) parts: u32,
    /// The nodes that parts were about, by the group that each part gave.
    groups: Vec<(&'static str, Vec<NodeId>)>,
}

impl Narrator {
    pub(super) fn listening(wanted: Option<u32>) -> Self {
        Self { whole: Some(StepReport::default()), wanted, ..Self::default() }
    }

    /// Whether anyone listens.
    #[inline]
    pub fn is_heard(&self) -> bool {
        self.whole.is_some()
    }

    /// Tells of the step as a whole.
    #[inline]
    pub fn tell(&mut self, tell: impl FnOnce(&mut StepReport) -> &mut StepReport) {
        if let Some(whole) = &mut self.whole {
            tell(whole);
        }
    }

    /// As [`tell`](Self::tell), at the moment before the step's first part.
    #[inline]
    pub fn begin(&mut self, board: &Board, tell: impl FnOnce(&mut StepReport) -> &mut StepReport) {
        let Some(whole) = &mut self.whole else { return };
        tell(whole);
        if self.wanted == Some(0) {
            self.caught = Some((board.clone(), whole.clone()));
        }
    }

    /// Tells of a part that has just been done. Its marks and lines count for the whole step too.
    ///
    /// The whole step gets one sentence for each `group`, whose `{}` is the nodes of all the
    /// parts that gave it. An empty group gets none.
    #[inline]
    pub fn part(
        &mut self,
        board: &Board,
        node: NodeId,
        group: &'static str,
        tell: impl FnOnce(&mut StepReport) -> &mut StepReport,
    ) {
        if self.is_heard() {
            let mut part = StepReport { neighbour: Some(node), ..StepReport::default() };
            tell(&mut part);
            self.add(board, node, group, part);
        }
    }

    /// For a step of very many parts: whether the next is the one to tell of. If not, it is counted.
    #[inline]
    pub(crate) fn stops_at_next_part(&mut self) -> bool {
        let is_wanted = self.wanted == Some(self.parts + 1);
        self.parts += u32::from(!is_wanted);
        is_wanted
    }

    fn add(&mut self, board: &Board, node: NodeId, group: &'static str, part: StepReport) {
        let Some(whole) = &mut self.whole else { return };
        self.parts += 1;
        whole.marks.extend(part.marks.iter().cloned());
        whole.lines.extend(&part.lines);
        whole.lines.sort_unstable();
        whole.lines.dedup();
        match self.groups.iter_mut().find(|(words, _)| *words == group) {
            Some((_, nodes)) => nodes.push(node),
            None if group.is_empty() => {}
            None => self.groups.push((group, vec![node])),
        }
        if self.wanted == Some(self.parts) {
            self.caught = Some((board.clone(), part));
        }
    }

    /// Ends the parts: tells of their groups, or says `otherwise` if none had one.
    #[inline]
    pub fn sum_up(&mut self, otherwise: &'static str) {
        if self.is_heard() {
            self.tell_groups(otherwise);
        }
    }

    fn tell_groups(&mut self, otherwise: &'static str) {
        let Some(whole) = &mut self.whole else { return };
        if self.groups.is_empty() && !otherwise.is_empty() {
            whole.detail(otherwise, &[]);
        }
        for (words, nodes) in self.groups.drain(..) {
            whole.about(words, &nodes);
        }
    }
}
