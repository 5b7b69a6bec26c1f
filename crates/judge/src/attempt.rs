//! One program at work on one problem: what it asks, what it is told, and how it ends.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use wayfront_scene::{PosedProblem, quoted};
use wayfront_search::NodeId;

/// In bytes, for one problem.
pub(crate) const MAX_OUTPUT: usize = 2_000_000;
/// Of more lines than these, the first and the last are kept.
const KEPT_LINES: [usize; 2] = [500, 30];
/// In characters.
const LONGEST_LINE: usize = 400;

/// The answer to any question, once a limit is passed.
pub(crate) const STOP: &str = "stop";

/// A line that a program printed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "judge.ts"))]
#[non_exhaustive]
pub struct Printed {
    /// The line of the program that printed it, or 0 if that is not known.
    pub line: u32,
    /// The step that it belongs to.
    pub step: u32,
    /// What it printed.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    Path(Vec<NodeId>),
    NoPath,
    /// Of a heuristic.
    Values(Vec<f64>),
    Error(String),
    /// It asked for the neighbours of the goal, which nothing had led it to.
    Unreached(NodeId),
    TooManySteps,
    TooMuchOutput,
    TooSlow,
}

pub(crate) struct Attempt {
    pub problem: PosedProblem,
    pub expanded: Vec<NodeId>,
    /// The line of each expansion.
    pub lines: Vec<u32>,
    pub ending: Option<Ending>,
    /// The line of an error or of a return, or that on which time ran out.
    pub last_line: u32,
    pub printed: Vec<Printed>,
    pub most_expansions: usize,
    /// The nodes that it has been told of. Only the goal is known before it is reached.
    known: HashMap<String, NodeId>,
    output: usize,
    left_out: usize,
}

/// A message's text may begin with the line that it comes from.
pub(crate) fn split_line(text: &str) -> (u32, &str) {
    let (first, rest) = text.split_once(' ').unwrap_or((text, ""));
    first.parse().map_or((0, text), |line| (line, rest))
}

fn shortened(text: &str) -> String {
    let shown = |each: char| if each.is_control() { ' ' } else { each };
    let cut = text.chars().nth(LONGEST_LINE).map(|_| '…');
    text.chars().take(LONGEST_LINE).map(shown).chain(cut).collect()
}

impl Attempt {
    pub fn new(problem: PosedProblem, most_expansions: usize) -> Self {
        let start = problem.start();
        Self {
            known: HashMap::from([(problem.word(start), start)]),
            problem,
            expanded: Vec::new(),
            lines: Vec::new(),
            ending: None,
            last_line: 0,
            printed: Vec::new(),
            most_expansions,
            output: 0,
            left_out: 0,
        }
    }

    /// The word for `node`, which the program may use from now on.
    pub fn tell(&mut self, node: NodeId) -> String {
        let word = self.problem.word(node);
        self.known.insert(word.clone(), node);
        word
    }

    /// The start and the goal, as the first line of a problem has them.
    pub fn ends(&self) -> String {
        let goal = self.problem.only_goal().map(|goal| self.problem.word(goal));
        format!("{} {}", self.problem.word(self.problem.start()), goal.as_deref().unwrap_or("-"))
    }

    pub fn end(&mut self, ending: Ending, line: u32) {
        if self.ending.is_none() {
            (self.ending, self.last_line) = (Some(ending), line);
        }
    }

    pub fn print(&mut self, line: u32, text: &str) {
        self.output += text.len() + 1;
        if self.output > MAX_OUTPUT {
            return self.end(Ending::TooMuchOutput, line);
        }
        let [first, last] = KEPT_LINES;
        if self.printed.len() > first + last {
            self.left_out += 1;
            self.printed.remove(first + 1);
            let text = format!("… {} lines are left out …", self.left_out + 1);
            self.printed[first] = Printed { line: 0, text, ..self.printed[first] };
        }
        self.printed.push(Printed {
            line,
            step: self.expanded.len() as u32,
            text: shortened(text),
        });
    }

    fn node(&self, word: &str) -> Result<NodeId, Ending> {
        let goal = || self.problem.only_goal().filter(|&goal| self.problem.word(goal) == word);
        let unknown =
            || Ending::Error(format!("{} is not a node that the problem has given", quoted(word)));
        self.known.get(word).copied().or_else(goal).ok_or_else(unknown)
    }

    fn expand(&mut self, word: &str, line: u32) -> Result<String, Ending> {
        let node = self.node(word)?;
        if !self.known.contains_key(word) && self.most_expansions < usize::MAX {
            return Err(Ending::Unreached(node));
        } else if self.expanded.len() == self.most_expansions {
            return Err(Ending::TooManySteps);
        }
        // A heuristic may run searches of its own, which are not judged.
        if self.most_expansions < usize::MAX {
            self.expanded.push(node);
            self.lines.push(line);
        }
        let (moves, format) =
            (self.problem.neighbours(node), self.problem.scene().map.cost_format());
        let mut answer = moves.len().to_string();
        for (to, cost) in moves {
            answer += &format!(" {} {}", self.tell(to), format.value(cost));
        }
        Ok(answer)
    }

    /// Answers `neighbours`, `goal` or `h`. `rest` is a node, and perhaps a line.
    pub fn answer(&mut self, question: &str, rest: &str) -> String {
        let mut words = rest.split_whitespace();
        let word = words.next().unwrap_or_default();
        let line = words.next().and_then(|line| line.parse().ok()).unwrap_or(0);
        let answer = match question {
            _ if self.ending.is_some() => return STOP.to_owned(),
            "goal" => (self.node(word))
                .map(|node| if self.problem.is_goal(node) { "yes" } else { "no" }.to_owned()),
            "h" => self.node(word).map(|node| {
                self.problem.scene().map.cost_format().value(self.problem.h(node)).to_string()
            }),
            _ => self.expand(word, line),
        };
        answer.unwrap_or_else(|ending| {
            self.end(ending, line);
            STOP.to_owned()
        })
    }

    /// Takes the message with which it ends.
    pub fn finish(&mut self, message: &str, rest: &str) {
        let (words, (line, text)) = (rest.split_whitespace(), split_line(rest));
        let value = |word: &str| {
            let number = word.parse().ok().filter(|value: &f64| !value.is_nan());
            number.ok_or_else(|| Ending::Error(format!("{} is not a number", quoted(word))))
        };
        let ending = match message {
            "path" if words.clone().count() > wayfront_scene::ProgramRun::MAX_EXPANSIONS => {
                Err(Ending::TooMuchOutput)
            }
            "path" => words.map(|word| self.node(word)).collect::<Result<_, _>>().map(Ending::Path),
            "values" => words.map(value).collect::<Result<_, _>>().map(Ending::Values),
            "none" => Ok(Ending::NoPath),
            "slow" => return self.end(Ending::TooSlow, line),
            _ => return self.end(Ending::Error(shortened(text)), line),
        };
        self.end(ending.unwrap_or_else(|ending| ending), self.last_line);
    }

    /// Whether it ended with an error before its first expansion.
    pub fn never_began(&self) -> bool {
        self.expanded.is_empty() && matches!(self.ending, Some(Ending::Error(_)))
    }

    /// Whether a long search ran out of stack, as Python, Chromium and Firefox each say it.
    pub fn is_too_deep(&self) -> bool {
        let Some(Ending::Error(text)) = &self.ending else { return false };
        let signs = ["RecursionError", "Maximum call stack", "too much recursion"];
        self.expanded.len() > 100 && signs.iter().any(|sign| text.contains(sign))
    }

    /// Whether it has expanded all that it was told of, and none of that is a goal.
    pub fn is_exhausted(&self) -> bool {
        let expanded: HashSet<&NodeId> = self.expanded.iter().collect();
        self.known.values().all(|node| expanded.contains(node) && !self.problem.is_goal(*node))
    }

    /// What it printed. A line above a call of `neighbours` belongs to the step that the call makes.
    pub fn printed_by_step(&self) -> Vec<Printed> {
        let placed = |printed: &Printed| {
            let call = self.lines.get(printed.step as usize).or(self.lines.last());
            let is_before = call.is_some_and(|call| (1..*call).contains(&printed.line));
            Printed { step: printed.step + u32::from(is_before), ..printed.clone() }
        };
        self.printed.iter().map(placed).collect()
    }

    /// What it returned, if that is a list of nodes.
    pub fn path(&self) -> Option<&[NodeId]> {
        if let Some(Ending::Path(nodes)) = &self.ending { Some(nodes) } else { None }
    }
}
