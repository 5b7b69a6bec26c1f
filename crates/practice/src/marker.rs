//! A recorded search as its marker sees it, and the words that all marking shares.

use wayfront_replay::{Moment, NodeState, Recording, Snapshot};
use wayfront_scene::{MapSpace, Scene, StackEnd};
use wayfront_search::{Column, Cost, NodeId, Numbers, Selection, Space};
use wayfront_view::{Sentence, Session, Span, rules_of, say};

use crate::other_rules::also_accepted;

/// Asks about the steps of one search, and judges the answers. Steps count from 1.
#[derive(Clone, Copy)]
pub struct Marker<'a> {
    pub(crate) session: &'a Session,
    pub(crate) scene: &'a Scene,
}

pub(crate) type Past<'a> = Snapshot<'a, MapSpace>;

/// The g of a node that has been reached.
pub(crate) fn g_of(past: &Past, node: NodeId) -> Cost {
    past.label(node).map_or(0, |label| label.g)
}

impl<'a> Marker<'a> {
    /// It knows the steps that `session` has recorded.
    pub fn new(session: &'a Session) -> Self {
        Self { session, scene: session.scene() }
    }

    pub(crate) fn recording(&self) -> &'a Recording<MapSpace> {
        self.session.recording()
    }

    pub(crate) fn after(&self, step: u32) -> Past<'a> {
        self.recording().at(Moment::after(step))
    }

    /// Any of these is a right answer. Of a robot, one asks where it goes.
    pub(crate) fn right(&self, step: u32) -> Vec<NodeId> {
        match self.scene.robot {
            Some(_) => Vec::from_iter(self.after(step).current()),
            None => self.after(step).taken(),
        }
    }

    pub(crate) fn numbers(&self) -> Numbers {
        self.scene.algorithm.numbers
    }

    pub(crate) fn has_f(&self) -> bool {
        matches!(self.numbers(), Numbers::Sum | Numbers::WeightedSum)
    }

    pub(crate) fn estimate(&self, node: NodeId) -> Cost {
        self.recording().search().problem().space.estimate(node)
    }

    pub(crate) fn node(&self, node: NodeId) -> Span {
        let name = self.scene.map.name(node);
        let text =
            if self.scene.map.has_coordinates() { name.replace(' ', "\u{a0}") } else { name };
        Span::Node { text, node }
    }

    pub(crate) fn text(&self, cost: Cost) -> String {
        self.scene.map.cost_format().text(cost)
    }

    pub(crate) fn g(&self, g: Cost) -> Span {
        Span::G { text: self.text(g) }
    }

    /// Whether it takes nodes in their order of arrival, and not by a number.
    pub(crate) fn goes_by_arrival(&self) -> bool {
        self.numbers() == Numbers::Arrival || !self.scene.algorithm.keeps_closed
    }

    /// The letter of the number that orders the open list.
    pub(crate) fn letter(&self) -> &'static str {
        let columns = self.numbers().columns();
        columns
            .iter()
            .find(|column| column.slot == "f")
            .or(columns.last())
            .unwrap_or(&Column::F)
            .name
    }

    /// That number.
    pub(crate) fn priority(&self, state: &NodeState) -> Span {
        match self.numbers() {
            Numbers::Estimate => Span::H { text: self.text(state.h) },
            Numbers::Arrival | Numbers::Cost => self.g(state.g),
            _ => Span::F { text: self.scene.map.cost_format().number(state.f) },
        }
    }

    /// The same with its letter and its working, as in "f = 4 + 11 = 15".
    pub(crate) fn working(&self, state: &NodeState) -> Sentence {
        let weight =
            (self.numbers() == Numbers::WeightedSum).then(|| self.scene.rules.weight.value());
        let value = match self.has_f() {
            true => Sentence::sum(
                self.g(state.g),
                weight,
                Span::H { text: self.text(state.h) },
                self.priority(state),
            ),
            false => self.priority(state).into(),
        };
        say![self.letter(), "\u{a0}=\u{a0}", value]
    }

    /// Which of one step's neighbours goes first, for a search that goes by arrival.
    pub(crate) fn trying_order(&self) -> String {
        let end = if self.scene.in_force().stack == StackEnd::Last { "last" } else { "first" };
        format!("the {end} neighbour in {}", self.scene.neighbour_order())
    }

    /// Which node the search takes, in a sentence.
    pub(crate) fn rule(&self) -> String {
        let (name, node) = (self.scene.algorithm.name, self.scene.map.node_word());
        let selection = self.scene.in_force().selection;
        let which = match self.numbers() {
            _ if self.scene.robot.is_some() => return crate::robot::RULE.to_owned(),
            _ if !self.scene.algorithm.keeps_closed => {
                let order = self.trying_order();
                return format!(
                    "{name} goes depth first, and tries {order} first. It never goes past the round’s bound. Each round begins again at the start."
                );
            }
            _ if self.after(0).script().is_some() => {
                // What follows a semicolon explains the open list's own signs.
                let order = self.scene.algorithm.order.split(';').next().unwrap_or_default();
                return format!("{name} goes by this order: {order}.");
            }
            _ if selection == Some(Selection::HillClimbing) => {
                "with the lowest h among the newest children".to_owned()
            }
            _ if selection == Some(Selection::Beam) => {
                "with the lowest h in the level that it is working on".to_owned()
            }
            Numbers::Arrival if self.after(0).is_newest_first() => {
                "that joined the frontier last".to_owned()
            }
            Numbers::Arrival => "that has waited longest".to_owned(),
            Numbers::Cost if self.scene.speaks_of_labels() => {
                "with the lowest working value that is not yet final".to_owned()
            }
            Numbers::Cost => "with the lowest g, the cost from the start".to_owned(),
            Numbers::Estimate => "with the lowest h, the estimated cost to the goal".to_owned(),
            Numbers::WeightedSum => {
                format!("with the lowest f = g + {} × h", self.scene.rules.weight.value())
            }
            _ => "with the lowest f = g + h".to_owned(),
        };
        format!("{name} expands the {node} {which}.")
    }

    /// The rules on which textbooks differ, each as its name and its value.
    pub fn rules(&self) -> Vec<[String; 2]> {
        let mut rules = rules_of(self.scene);
        let order = rules.iter_mut().find(|[name, _]| name == "Neighbours");
        let accepts_reverse =
            self.scene.in_force().selection.is_some() && also_accepted(self.scene).is_some();
        if let Some([_, order]) = order.filter(|_| accepts_reverse) {
            *order += ". Marking also accepts the reverse order";
        }
        rules
    }
}

/// A session with its whole search recorded, or why the scene has none.
pub(crate) fn recorded(scene: &Scene) -> Result<Session, String> {
    scene.refusal().map_or(Ok(()), Err)?;
    let mut session = Session::new(scene.clone());
    while !session.recording().is_complete() {
        session.advance(u32::MAX);
    }
    Ok(session)
}
