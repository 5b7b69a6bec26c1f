//! A whole order, marked up to its first wrong step.

use serde::Serialize;
use wayfront_replay::Phase;
use wayfront_scene::{Scene, counted, dot_letter};
use wayfront_search::{Cost, NodeId, Observer, Repeats, Status};
use wayfront_view::{Sentence, Session, say};

use crate::answer::{Entry, Reader};
use crate::answer_sections::{Sections, without_heading};
use crate::marker::recorded;
use crate::other_rules::{also_accepted, right_if};
use crate::outcome::{Outcome, typed_cost};
use crate::{Mark, Marker, Mistake};

const MAX_PUZZLE_STEPS: u32 = 100_000;

/// The verdict on an order.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
pub struct Checked {
    /// The first wrong step, from 1; `None` if all is right. A step that discards a path is no part of an order, and is not counted.
    /// A wrong path or cost after a right order is one step past the last.
    pub step: Option<u32>,
    /// The step of the search that shows all that was right; `None` if the answer follows another order that the course accepts.
    pub shown: Option<u32>,
    /// What the student is told of it.
    #[cfg_attr(test, ts(type = r#"import("./types").Sentence | null"#))]
    pub mistake: Option<Sentence>,
    /// Its kind.
    #[cfg_attr(test, ts(type = "[id: string, name: string] | null"))]
    pub kind: Option<Mistake>,
    /// How many steps a right answer has.
    pub steps: u32,
}

/// Each node that is taken, with its step.
#[derive(Default)]
struct Order(Vec<(u32, NodeId)>);

impl Observer for Order {
    fn took(&mut self, step: u32, node: NodeId, _: Cost) {
        self.0.push((step, node));
    }
}

/// Marks any number of answers to one scene.
pub struct Checker {
    pub(crate) session: Session,
    pub(crate) reader: Reader,
    order: Vec<(u32, NodeId)>,
    /// That of the other order which the course accepts.
    reversed: Option<Box<Self>>,
}

/// Why the search of `scene` has no order to ask for, if its answer is a table or it is a program's run.
pub(crate) fn no_order(scene: &Scene) -> Option<String> {
    if scene.program_run().is_some() {
        return Some(
            "These are the steps of a program, which may be wrong. Choose a search first."
                .to_owned(),
        );
    }
    let name = scene.algorithm.name;
    scene.algorithm.tabular().map(|_| format!("The answer of {name} is a table, and not an order."))
}

impl Checker {
    /// Runs the search, or says why the scene has no order to ask for.
    pub fn new(scene: &Scene) -> Result<Self, String> {
        if scene.robot.is_some() {
            return Err("A robot makes many searches, so it has no one order. Predict its moves one by one.".to_owned());
        }
        if let Some(reason) = no_order(scene) {
            return Err(reason);
        }
        let dots = scene.map.puzzle().and_then(|puzzle| puzzle.dots());
        if dots.is_some_and(|dots| dot_letter(dots, 0).is_none()) {
            return Err("With so many dots, the states have no names to type. Predict the steps one by one.".to_owned());
        }
        let (session, mut order) = (recorded(scene)?, Order::default());
        let search = session.recording().search();
        if scene.map.puzzle().is_some() && search.steps() > MAX_PUZZLE_STEPS {
            return Err("This search is too long to be marked.".to_owned());
        }
        if matches!(search.status(), Status::Searching | Status::GaveUp) {
            return Err(search
                .give_up_reason()
                .unwrap_or("This search is too long to be marked.")
                .to_owned());
        }
        let done = scene.run(&mut order, &|_| ());
        order.0.truncate(order.0.len() - usize::from(scene.has_uncounted_goal(&done)));
        let reversed = also_accepted(scene).and_then(|other| Self::new(&other).ok()).map(Box::new);
        let mut reader = Reader::new(scene);
        if scene.map.puzzle().is_some() {
            reader.right_order = order.0.iter().map(|&(_, node)| node).collect();
        }
        Ok(Self { reader, session, order: order.0, reversed })
    }

    /// Marks an order, and the path and the cost if they follow it.
    pub fn check(&self, typed: &str) -> Checked {
        let sections = self.sections(typed);
        let checked = self.check_order(typed);
        let path = self.path_fault(sections.path).map(|cause| (Mistake::Path, "path", cause));
        let cost = || self.cost_fault(sections.cost).map(|cause| (Mistake::Cost, "cost", cause));
        match path.or_else(cost).filter(|_| checked.step.is_none()) {
            Some((kind, what, cause)) => Checked {
                step: Some(checked.steps + 1),
                mistake: Some(format!("The order is right, but the {what} is not. {cause}").into()),
                kind: Some(kind),
                ..checked
            },
            None => checked,
        }
    }

    /// What an answer says besides its order. A remark that may be about something else is left out.
    pub(crate) fn sections<'a>(&self, typed: &'a str) -> Sections<'a> {
        let (mut sections, scene) = (self.reader.sections(typed), self.session.scene());
        let Some(outcome) = self.outcomes().next() else {
            return Sections { order: sections.order, ..Sections::default() };
        };
        if sections.is_ideal && scene.reference().solve().cost != Some(outcome.value()) {
            (sections.path, sections.cost) = ("", "");
        }
        if typed_cost(sections.cost).is_none() {
            sections.cost = "";
        }
        sections
    }

    /// The search's own path, and that of the other order which the course accepts.
    pub(crate) fn outcomes(&self) -> impl Iterator<Item = Outcome<'_>> {
        [self].into_iter().chain(self.reversed.as_deref()).filter_map(|Self { session, .. }| {
            let path = session.recording().path()?;
            Some(Outcome { scene: session.scene(), nodes: &path.nodes, cost: path.cost })
        })
    }

    /// Why a path is wrong. An empty text has no fault.
    pub(crate) fn path_fault(&self, typed: &str) -> Option<String> {
        let own = self.outcomes().next().filter(|_| !typed.trim().is_empty())?;
        match self.reader.read_path(own.scene, typed) {
            Ok(nodes) if self.outcomes().any(|outcome| outcome.has_path(&nodes)) => None,
            Ok(nodes) => Some(own.path_fault(&nodes)),
            Err(cause) => Some(cause),
        }
    }

    /// The same, of a cost.
    pub(crate) fn cost_fault(&self, typed: &str) -> Option<String> {
        let own = self.outcomes().next().filter(|_| !typed.trim().is_empty())?;
        let is_right = |value| self.outcomes().any(|outcome| outcome.has_cost(value));
        (!typed_cost(typed).is_some_and(is_right)).then(|| own.cost_fault(typed))
    }

    /// The nodes of a right answer.
    pub(crate) fn order(&self) -> Vec<NodeId> {
        self.order.iter().map(|&(_, node)| node).collect()
    }

    /// Nodes that one step expands together may come in any order. Of the ways to read the answer,
    /// and of the orders that the course accepts, those count that keep the answer right for longest.
    pub(crate) fn check_order(&self, typed: &str) -> Checked {
        let mut best = self.mark(&self.reader.read(typed), true);
        if best.step.is_none() {
            return best;
        }
        let own = self.reader.sections(typed).order;
        let mut texts: Vec<&str> = [typed, own].into_iter().chain(without_heading(own)).collect();
        texts.dedup();
        let readings = texts
            .into_iter()
            .flat_map(|text| [Some(self.reader.read(text)), self.reader.read_paths(text)])
            .flatten();
        for (index, entries) in readings.enumerate() {
            for checker in (index > 0).then_some(self).into_iter().chain(self.reversed.as_deref()) {
                let Some(step) = best.step else { return best };
                let other = checker.mark(&entries, std::ptr::eq(checker, self));
                let is_clearer =
                    best.kind == Some(Mistake::Unknown) && other.kind != best.kind && step > 1;
                if other.step.is_none_or(|later| later > step || later == step && is_clearer) {
                    best = other;
                }
            }
        }
        best
    }

    /// Whether some steps of the search add nothing to its order.
    fn has_silent_steps(&self) -> bool {
        let rules = self.session.scene().in_force();
        rules.repeats == Repeats::Expanded || !rules.count_goal
    }

    /// How many steps of an answer come before this step of the search.
    fn steps_before(&self, step: u32) -> u32 {
        match self.has_silent_steps() {
            true => self.order.partition_point(|&(at, _)| at < step) as u32,
            false => step - 1,
        }
    }

    /// `is_own` is false for the reversed order.
    fn mark(&self, entries: &[Entry], is_own: bool) -> Checked {
        let (scene, last) = (self.session.scene(), self.session.recording().steps());
        let (steps, nodes) = (
            self.steps_before(last + 1),
            entries.iter().cloned().collect::<Result<Vec<_>, _>>().ok(),
        );
        let Some((step, mark)) = self.first_fault(entries) else {
            return Checked {
                step: None,
                shown: is_own.then_some(last),
                mistake: None,
                kind: None,
                steps,
            };
        };
        let (kind, mut mistake) = (mark.mistake, mark.sentence());
        let path = self.session.recording().path().map_or(&[][..], |path| &path.nodes);
        if path.len() > 2
            && entries.iter().map(|entry| entry.as_ref().ok()).eq(path.iter().map(Some))
        {
            let word = self.session.scene().map.node_word();
            mistake = say![
                mistake,
                format!(
                    " This answer is the path, but the question asks for every {word} that is expanded."
                )
            ];
        }
        // What could not be read is quoted, and must stay as it was typed.
        if kind != Some(Mistake::Unknown) {
            let other_rules = nodes.and_then(|nodes| right_if(scene, &nodes));
            mistake = say![mistake, other_rules.unwrap_or_default()].reworded(scene.vocabulary());
        }
        if !is_own {
            mistake = say![
                "This answer has the neighbours in reverse order, which is accepted. ",
                mistake
            ];
        }
        let (shown, step) = (is_own.then_some(step - 1), Some(self.steps_before(step) + 1));
        Checked { step, shown, mistake: Some(mistake), kind, steps }
    }

    fn first_fault(&self, entries: &[Entry]) -> Option<(u32, Mark)> {
        let (marker, mut entries) = (Marker::new(&self.session), entries.iter());
        for together in self.order.chunk_by(|one, other| one.0 == other.0) {
            let step = together[0].0;
            let mut due: Vec<(NodeId, bool)> =
                together.iter().map(|&(_, node)| (node, false)).collect();
            due.sort_unstable();
            for _ in together {
                let fault = match entries.next() {
                    None => self.cut_short(&marker, step),
                    Some(Err(cause)) => Mark::wrong(Mistake::Unknown, cause.as_str().into()),
                    Some(&Ok(node)) => match due.binary_search_by_key(&node, |&(node, _)| node) {
                        Ok(index) if !std::mem::replace(&mut due[index].1, true) => continue,
                        Ok(_) => Mark::wrong(
                            Mistake::Closed,
                            say![marker.node(node), " is named twice in this step."],
                        ),
                        Err(_) => marker.diagnose(step, node),
                    },
                };
                return Some((step, fault));
            }
        }
        let fault = match entries.next()? {
            Ok(_) => Mark::wrong(Mistake::Long, self.ending(&marker)),
            Err(cause) => Mark::wrong(Mistake::Unknown, cause.as_str().into()),
        };
        let is_uncounted =
            self.session.scene().has_uncounted_goal(self.session.recording().search());
        Some((self.session.recording().steps() + u32::from(!is_uncounted), fault))
    }

    fn cut_short(&self, marker: &Marker, step: u32) -> Mark {
        let past = marker.after(step - 1);
        let open_goal = || past.open_nodes().find(|&node| marker.scene.is_goal(node));
        let goal = (marker.scene.map.puzzle().and_then(|_| open_goal()))
            .or_else(|| marker.scene.goals().find(|&goal| past.phase(goal) == Phase::Open))
            .unwrap_or(marker.scene.goal);
        let phase = if marker.scene.has_goal { past.phase(goal) } else { Phase::Unseen };
        let (mistake, cause) = match phase {
            _ if step == 1 => (
                Mistake::Short,
                format!("The answer names no {}. ", marker.scene.map.node_word()).into(),
            ),
            Phase::Open
                if past.history(goal).first().is_some_and(|opened| opened.step == step - 1) =>
            {
                let rule = " is on the frontier, but seeing the goal does not end the search. The goal must wait for its turn. ";
                (Mistake::FirstSight, say!["The answer stops here. ", marker.node(goal), rule])
            }
            _ => {
                let so_far = counted(self.steps_before(step).into(), "step");
                (
                    Mistake::Short,
                    format!("The answer stops after {so_far}, but the search goes on. ").into(),
                )
            }
        };
        Mark::wrong(mistake, say![cause, marker.answer(step)])
    }

    fn ending(&self, marker: &Marker) -> Sentence {
        let (scene, last) = (marker.scene, self.steps_before(self.session.recording().steps() + 1));
        let end = self.session.recording().path().and_then(|path| path.nodes.last().copied());
        let goal = marker.node(end.unwrap_or(scene.goal));
        let why = match self.session.recording().status() {
            Status::NoPath => "nothing is left on the frontier.".into(),
            _ if scene.algorithm.stops_at_sight(&scene.in_force().rules) => {
                say![
                    "under these rules it stops when the goal is generated, so ",
                    goal,
                    " is never expanded."
                ]
            }
            _ if scene.has_uncounted_goal(self.session.recording().search()) => {
                say!["under these rules the goal, ", goal, ", does not count as expanded."]
            }
            _ if self.order.last().is_some_and(|&(_, node)| scene.is_goal(node)) => {
                say!["the goal, ", goal, ", has been expanded."]
            }
            _ => "it has its path.".into(),
        };
        say![format!("The search is over after step {last}: "), why]
    }
}
