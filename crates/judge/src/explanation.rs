//! What went wrong in a run, in words.

use wayfront_scene::{Scene, counted, grouped, quoted};
use wayfront_search::{Cost, NodeId};

use crate::attempt::{Attempt, Ending, MAX_OUTPUT};
use crate::model::{Entry, Misstep, Priority};
use crate::verdict::{Fault, Remark};

const NO_PATH: &str =
    "No path leads to the goal here. When the frontier is empty, return None, or null.";

/// `template` in the words of the course, with a value for each `{}`. The values stay as they are.
pub(crate) fn fill(scene: &Scene, template: &str, values: &[&str]) -> String {
    let worded = scene.worded(template);
    let values = values.iter().chain(std::iter::repeat(&""));
    worded.split("{}").zip(values).flat_map(|(piece, value)| [piece, value]).collect()
}

/// What the menus and the course call the search that a program should be.
pub(crate) fn search_name(scene: &Scene) -> String {
    match scene.vocabulary().reword(scene.algorithm.name, false) {
        name if name == "Dijkstra" => "uniform-cost search".to_owned(),
        _ if scene.algorithm.id == "greedy" => "greedy search".to_owned(),
        name => name,
    }
}

impl Remark {
    pub fn text(self, scene: &Scene) -> String {
        scene.worded(match self {
            Self::NotReopened => "It does not reopen a {node} that it has expanded. That is enough for a consistent h. With an h that is only admissible, it can miss the cheapest path.",
            Self::Overestimate => "Its path is not the cheapest, but only because h overestimates here.",
            Self::Repeats => "It expands a {node} more than once. The result is still right, but a set of the expanded ones would save work.",
            Self::PastGoal => "It goes on after it could have stopped at the goal. The result is still right.",
            Self::Raises => "It ends with an error when there is no path. The course allows that, but it is better to return no path.",
        })
    }
}

pub(crate) struct Explainer<'a> {
    pub attempt: &'a Attempt,
    pub priority: Priority,
}

/// The id of a kind of mistake, and its sentences.
type Explanation = (&'static str, String);

impl Explainer<'_> {
    fn scene(&self) -> &Scene {
        self.attempt.problem.scene()
    }

    fn say(&self, template: &str, values: &[&str]) -> String {
        fill(self.scene(), template, values)
    }

    fn name(&self, node: NodeId) -> String {
        self.scene().map.name(node)
    }

    fn text(&self, cost: Cost) -> String {
        self.scene().map.cost_format().text(cost)
    }

    /// As in "f = 2 + 1 = 3".
    fn number(&self, entry: &Entry) -> String {
        let [g, h, f] = [entry.g, entry.h, entry.g.saturating_add(entry.h)].map(|it| self.text(it));
        let words = match self.priority {
            Priority::Depth => format!("depth {}", entry.depth),
            Priority::G => format!("g = {g}"),
            Priority::H => format!("h = {h}"),
            _ => format!("f = {g} + {h} = {f}"),
        };
        words.replace(' ', "\u{a0}")
    }

    fn order(&self, Misstep { taken, instead, .. }: &Misstep) -> Explanation {
        let (Some(taken), Some(instead)) = (taken, instead) else { return Default::default() };
        let [node, other] = [taken, instead].map(|entry| self.name(entry.node));
        let [own, lower] = [taken, instead].map(|entry| self.number(entry));
        match self.priority {
            Priority::Newest => (
                "wrong-order",
                self.say(
                    "It expands {}, but DFS must first try {}, which is newer.",
                    &[&node, &other],
                ),
            ),
            _ => (
                "wrong-order",
                self.say(
                    "It expands {} with {}, but {} comes first, with {}.",
                    &[&node, &own, &other, &lower],
                ),
            ),
        }
    }

    /// "It returns a path of cost 3, but the cheapest costs 2."
    pub fn worse(&self, best: Cost) -> String {
        let path = self.attempt.path().unwrap_or_default();
        if self.priority == Priority::Depth {
            let moves = counted(path.len() as u64 - 1, self.scene().map.move_word());
            return self
                .say("Its path has {}, but the shortest has {}.", &[&moves, &grouped(best)]);
        }
        let cost = self.attempt.problem.path_cost(path).unwrap_or_default();
        let [cost, best] = self.scene().map.cost_format().apart(cost, best);
        self.say("Its path costs {}, but the cheapest costs {}.", &[&cost, &best])
    }

    fn not_a_path(&self) -> Explanation {
        let (problem, path) = (&self.attempt.problem, self.attempt.path().unwrap_or_default());
        let (start, reversed): (_, Vec<_>) =
            (problem.start(), path.iter().rev().copied().collect());
        let is_reversed = |nodes: &[NodeId]| problem.path_cost(nodes).is_some();
        let gap = path.windows(2).find(|pair| problem.move_cost(pair[0], pair[1]).is_none());
        let words = match (path.first(), path.last(), gap) {
            _ if is_reversed(&reversed) => {
                let words = "Its path runs from the goal back to the start. Reverse it before you return it.";
                return ("reversed-path", words.to_owned());
            }
            (None, ..) => self.say("The start is the goal, so the path is a list of one {node}, {}. It returns an empty list.", &[&self.name(start)]),
            (Some(&first), ..) if first != start => self.say(
                "Its path begins at {}, but a path must begin at the start, {}.",
                &[&self.name(first), &self.name(start)],
            ),
            (_, _, Some(pair)) => self.say(
                "Its path goes from {} to {}, but no edge does. Check how it keeps the parent of each {node}.",
                &[&self.name(pair[0]), &self.name(pair[1])],
            ),
            (_, last, _) => self.say(
                "Its path ends at {}, but a path must end at a goal.",
                &[&self.name(*last.unwrap_or(&start))],
            ),
        };
        ("broken-path", words)
    }

    /// Why it did not come to an end, if it did not.
    pub fn stopped(&self) -> Option<Explanation> {
        let Attempt { ending, last_line, expanded, lines, .. } = self.attempt;
        let place = match (last_line, lines.last()) {
            (0, Some(line @ 1..)) => format!(", after the call on line {line}"),
            (0, _) => String::new(),
            (line, _) => format!(" on line {line}"),
        };
        Some(match ending.as_ref()? {
            Ending::Error(text) => ("error", self.error(text, &place)),
            &Ending::Unreached(node) => (
                "wrong-order",
                self.say(
                    "It expands {}, but it has found no path to that {node} yet.",
                    &[&self.name(node)],
                ),
            ),
            Ending::TooManySteps => (
                "too-many-steps",
                self.say("It was stopped after {} expansions.", &[&grouped(expanded.len() as u64)]),
            ),
            Ending::TooMuchOutput => (
                "too-much-output",
                format!(
                    "It was stopped{place}, because it wrote more than {} MB.",
                    MAX_OUTPUT / 1_000_000
                ),
            ),
            Ending::TooSlow => {
                // A program that has sent a message that the judge did not know waits for an answer.
                let is_message = |text: &&String| {
                    text.split('@').skip(1).any(|it| it.starts_with(char::is_alphabetic))
                };
                let advice = match self.attempt.printed.last().map(|it| &it.text).filter(is_message)
                {
                    Some(text) => format!(
                        "Its last line, {}, is no message of the protocol. A message has a line of its own.",
                        quoted(text)
                    ),
                    None if self.attempt.is_exhausted() => self.scene().worded(NO_PATH),
                    None => "Look for a loop that never ends.".to_owned(),
                };
                ("too-slow", format!("Its time ran out{place}. {advice}"))
            }
            Ending::Values(_) => ("error", "It answers a search with “@values”.".to_owned()),
            Ending::Path(_) | Ending::NoPath => return None,
        })
    }

    fn error(&self, text: &str, place: &str) -> String {
        // Our own messages are sentences already.
        let is_sentence =
            self.attempt.last_line == 0 && text.ends_with('.') && !text.contains("Error");
        let words = if is_sentence { text.to_owned() } else { format!("It fails{place}: {text}") };
        let advice = match () {
            _ if self.attempt.is_exhausted() => NO_PATH,
            _ if self.attempt.is_too_deep() => {
                "This map is too large for so deep a recursion. Use a loop with a stack, or a smaller map."
            }
            _ => return words,
        };
        format!("{}. {}", words.trim_end_matches('.'), self.scene().worded(advice))
    }

    fn broken_rule(&self, fault: &Fault) -> String {
        let step = fault.step(self.attempt) as usize;
        let node = self.attempt.expanded.get(step - 1).map(|&it| self.name(it)).unwrap_or_default();
        let instead = fault.instead().map(|node| self.name(node));
        let whose = self.scene().course.map_or("the rules that were chosen", |it| it.name);
        let (words, node) = match (fault, &instead) {
            (Fault::RuleOfOrder(_), Some(_)) => {
                ("It expands {}, but under {} the next {node} is {}.", &node)
            }
            (Fault::RuleOfOrder(_), None) => {
                ("It expands {}, but under {} the frontier is empty now.", &node)
            }
            (Fault::RuleOfRepeats(_), _) => (
                "It expands {} a second time, which is wrong under {}. Skip a {node} that leaves the frontier if it was expanded before.",
                &node,
            ),
            (Fault::RuleOfLateTest(_), Some(waiting)) => {
                ("It stops, but {} must be expanded first under {}.", waiting)
            }
            _ => (
                "It expands {} after it has seen the goal. Under {}, test each neighbour as soon as it is generated.",
                &node,
            ),
        };
        self.say(words, &[node, whose, instead.as_deref().unwrap_or_default()])
    }

    pub fn explain(&self, fault: &Fault) -> Explanation {
        match fault {
            Fault::Order(misstep) => self.order(misstep),
            Fault::EarlyStop { best, waiting } => {
                let values = [&self.worse(*best), &self.name(waiting.node), &self.number(waiting)];
                ("early-stop", self.say("{} It stops while {} waits with {}.", &values.map(|it| &**it)))
            }
            Fault::WorsePath { best } => ("worse-path", self.say(
                "{} It had found a better path, so check when it sets the parent of a {node}.",
                &[&self.worse(*best)],
            )),
            Fault::MissedPath { waiting: Some(node) } if self.attempt.problem.is_goal(*node) => (
                "missed-path",
                self.say("It returns no path, but it has reached the goal, {}.", &[&self.name(*node)]),
            ),
            Fault::MissedPath { waiting: Some(node) } => (
                "missed-path",
                self.say("It returns no path, but there is one. It has not yet expanded {}.", &[&self.name(*node)]),
            ),
            Fault::MissedPath { waiting: None } => {
                ("missed-path", "It returns no path, but there is one.".to_owned())
            }
            Fault::NotAPath => self.not_a_path(),
            &Fault::Endless(index) => ("no-memory", self.say(
                "It expands {} again, and still has not ended after {} expansions. It has no memory of what it has visited. Skip a {node} that was reached before.",
                &[&self.name(self.attempt.expanded[index]), &grouped(self.attempt.expanded.len() as u64)],
            )),
            Fault::Stopped => self.stopped().unwrap_or_default(),
            Fault::NotReopened { node, best } => ("no-reopening", self.say(
                "{} It found a cheaper path to {} after expanding it. The rules ask it to reopen such a {node}.",
                &[&self.worse(*best), &self.name(*node)],
            )),
            _ => ("course-rule", self.broken_rule(fault)),
        }
    }
}
