//! A program's run as a search like any other. Its frontier and its numbers follow from its expansions.

use std::collections::HashMap;
use std::sync::Arc;

use wayfront_search::procedure::Term::{Count, G, H, Node, Sum};
use wayfront_search::procedure::{
    Board, ENDLESS, Key, Narrator, Procedure, Script, Shape, Standing, StepReport, Task, Tone, Way,
};
use wayfront_search::{Cost, NodeId, Observer, Path, Problem, Search, Selection, Status};

use super::{PosedProblem, ProgramRun};
use crate::{MapSpace, Scene};

const CHANGED: &str = "The map has changed since the program ran. Run it again under Your code, or choose another search.";

const WRONG: Key = Key { name: "Wrong step", shape: Shape::Ring, tone: Tone::Bad };
const INSTEAD: Key = Key { name: "Right choice", shape: Shape::Ring, tone: Tone::Good };
const RETURNED: Key = Key { name: "What it returns", shape: Shape::Dashed, tone: Tone::Bad };

const SCRIPT: Script = Script {
    plan: "Each step is one call of neighbours. The frontier shows each {node} that the program has been told of, and has not yet expanded.",
    lines: &[
        (0, "the program is given the start"),
        (0, "until it returns:"),
        (1, "it chooses a {node}, and asks for its neighbours"),
        (1, "for each of those neighbours:"),
        (2, "if it is new, it is now on the frontier"),
        (2, "if this path is better, that is now its path"),
        (0, "it returns a path"),
        (0, "or it says that there is no path"),
    ],
    keys: &[],
    part: "neighbour",
    shades_visits: false,
    is_from_goal: false,
};

/// A run, with its words turned into the nodes of one search.
struct Steps {
    problem: PosedProblem,
    run: Arc<ProgramRun>,
    expanded: Vec<NodeId>,
    path: Option<Vec<NodeId>>,
    instead: Option<NodeId>,
    /// When each node is first expanded. Ties on the frontier are listed in that order.
    turns: HashMap<NodeId, u64>,
}

impl Steps {
    /// `None` if the run is not one of this scene.
    fn new(scene: &Scene, run: Arc<ProgramRun>) -> Option<Self> {
        let problem = PosedProblem::new(scene);
        let mut known = HashMap::from([(problem.word(problem.start()), problem.start())]);
        let (mut expanded, mut turns) = (Vec::new(), HashMap::new());
        for (turn, word) in (0..).zip(run.expanded.split_whitespace()) {
            let node = *known.get(word)?;
            if *turns.entry(node).or_insert(turn) == turn {
                known
                    .extend(problem.neighbours(node).iter().map(|&(to, _)| (problem.word(to), to)));
            }
            expanded.push(node);
        }
        run.checksum.is_none_or(|sum| sum == problem.checksum(&expanded)).then_some(())?;
        known.extend(problem.only_goal().map(|goal| (problem.word(goal), goal)));
        let node = |word: &str| known.get(word).copied();
        let path = match &run.path {
            Some(words) => Some(words.split_whitespace().map(node).collect::<Option<_>>()?),
            None => None,
        };
        let instead = run.fault.as_ref().and_then(|fault| node(fault.instead.as_ref()?));
        Some(Self { problem, run, expanded, path, instead, turns })
    }

    fn selection(&self) -> Option<Selection> {
        self.problem.scene().algorithm.selection()
    }

    fn path_cost(&self) -> Option<Cost> {
        self.problem.path_cost(self.path.as_ref()?)
    }

    fn way(&self, node: NodeId, g: Cost, parent: NodeId) -> Way {
        let has_h = self.problem.scene().algorithm.numbers.has_estimate();
        let way = Way::summed(g.min(ENDLESS), if has_h { self.problem.h(node) } else { 0 }, parent);
        match self.selection() {
            Some(Selection::LowestG | Selection::LowestF) => way,
            _ => Way { f: way.h, ..way },
        }
    }

    fn open(&self, board: &mut Board, node: NodeId, way: Way) {
        let late = u64::from(u32::MAX) + u64::from(!self.problem.is_goal(node));
        board.forward.open_tied(node, way, self.turns.get(&node).copied().unwrap_or(late));
    }

    fn offer(&self, board: &mut Board, narrator: &mut Narrator, node: NodeId, way: Way) {
        let is_better = match self.selection() {
            Some(Selection::LowestG | Selection::LowestF) => way.g < board.forward.g(node),
            Some(Selection::Newest) => !self.run.keeps_first_parent,
            _ => false,
        };
        let (group, words, line) = match board.forward.standing(node) {
            Standing::Unseen => {
                ("This adds {} to the frontier.", "{} is new, and this path to it costs {}.", 4)
            }
            Standing::Open if is_better && self.selection() == Some(Selection::Newest) => {
                ("It reaches {} again.", "{} is reached again, by a path that costs {}.", 5)
            }
            Standing::Open if is_better => {
                ("It finds a cheaper path to {}.", "{} now has a cheaper path, which costs {}.", 5)
            }
            _ if is_better && self.selection() != Some(Selection::Newest) => (
                "It finds a cheaper path to {}, which it has expanded before.",
                "{} was expanded, but now has a cheaper path, which costs {}.",
                5,
            ),
            _ => ("", "{} was reached before. This path costs {}.", 3),
        };
        match board.forward.standing(node) {
            _ if group.is_empty() => {}
            Standing::Closed => board.forward.amend(node, way),
            _ => self.open(board, node, way),
        }
        narrator.part(board, node, group, |report| {
            report.headline(words, &[Node(node), G(way.g)]).ran(&[3, line])
        });
    }

    fn expand(&self, board: &mut Board, narrator: &mut Narrator, node: NodeId) {
        let (entry, step) = (board.forward.entry(node), board.step());
        let way = entry.way;
        board.forward.close(node, way);
        narrator.begin(board, |report| {
            let (words, number) = match self.selection() {
                _ if entry.visits > 0 => ("Your program expands {} again.", None),
                Some(Selection::LowestG) => {
                    ("Your program expands {}, with g\u{a0}=\u{a0}{}.", Some(G(way.g)))
                }
                Some(Selection::LowestH) => {
                    ("Your program expands {}, with h\u{a0}=\u{a0}{}.", Some(H(way.h)))
                }
                Some(Selection::LowestF) => {
                    ("Your program expands {}, with f\u{a0}=\u{a0}{}.", Some(Sum(way.g, way.h)))
                }
                _ => ("Your program expands {}.", None),
            };
            report.headline(words, &Vec::from_iter([Node(node)].into_iter().chain(number)));
            if let Some(line) = self.run.line(step) {
                report.detail("The call is on line\u{a0}{}.", &[Count(line.into())]);
            }
            report.ran(&[2])
        });
        for (to, cost) in self.problem.neighbours(node) {
            self.offer(board, narrator, to, self.way(to, way.g.saturating_add(cost), node));
        }
        narrator.sum_up("It reaches nothing new.");
    }

    fn end(&self, board: &mut Board, narrator: &mut Narrator) -> Status {
        let mut tell =
            |words, line: &[usize]| narrator.tell(|it| it.headline(words, &[]).ran(line));
        let cause = self.run.fault.as_ref().map(|fault| fault.cause.as_str());
        match (&self.run.stopped, &self.path) {
            (Some(reason), _) => {
                tell("Your program does not come to an end.", &[]);
                board.give_up(reason)
            }
            (None, Some(path)) if self.path_cost().is_some() => {
                tell("Your program returns a path.", &[6]);
                let is_open = |&&goal: &&NodeId| board.forward.standing(goal) == Standing::Open;
                if let Some(&goal) = path.last().filter(is_open) {
                    board.forward.close(goal, board.forward.entry(goal).way);
                }
                Status::Found
            }
            (None, Some(_)) => {
                tell("Your program returns a list that is not a path.", &[6]);
                board.give_up(cause.unwrap_or("It does not lead from the start to a goal."))
            }
            (None, None) => {
                tell("Your program says that there is no path.", &[7]);
                cause.map_or(Status::NoPath, |cause| board.give_up(cause))
            }
        }
    }

    fn wrong_node(&self) -> Option<NodeId> {
        self.expanded.get(self.run.fault.as_ref()?.step.checked_sub(1)? as usize).copied()
    }
}

#[derive(Clone)]
struct Replay {
    steps: Arc<Steps>,
    script: &'static Script,
}

impl Replay {
    fn new(steps: Steps) -> Self {
        let is_broken = steps.path.is_some() && steps.path_cost().is_none();
        let script = match (steps.wrong_node(), steps.instead) {
            (Some(_), Some(_)) => &Script { keys: &[WRONG, INSTEAD], ..SCRIPT },
            (Some(_), None) => &Script { keys: &[WRONG], ..SCRIPT },
            (None, Some(_)) => &Script { keys: &[INSTEAD], ..SCRIPT },
            (None, None) if is_broken => &Script { keys: &[RETURNED], ..SCRIPT },
            (None, None) => &SCRIPT,
        };
        Self { steps: Arc::new(steps), script }
    }
}

impl Procedure for Replay {
    fn script(&self) -> &'static Script {
        self.script
    }

    fn step(&mut self, _: &Task, board: &mut Board, narrator: &mut Narrator) -> Status {
        match self.steps.expanded.get(board.step() as usize - 1) {
            Some(&node) => self.steps.expand(board, narrator, node),
            None => return self.steps.end(board, narrator),
        }
        Status::Searching
    }

    fn path(&self, _: &Task, _: &Board) -> Path {
        let cost = self.steps.path_cost().unwrap_or_default();
        Path { nodes: self.steps.path.clone().unwrap_or_default(), cost }
    }

    fn show(&self, _: &Task, board: &Board, report: &mut StepReport) {
        let steps = &self.steps;
        if steps.run.fault.as_ref().is_some_and(|fault| fault.step == board.step()) {
            let returned = steps.path.iter().flatten().copied();
            report.mark(WRONG, steps.wrong_node()).mark(INSTEAD, steps.instead);
            report.mark(RETURNED, returned);
        }
    }
}

impl Scene {
    /// Why its run cannot be shown.
    pub(crate) fn run_refusal(&self) -> Option<String> {
        let run = self.program.clone()?;
        self.program_misfit()
            .or_else(|| Steps::new(self, run).is_none().then(|| CHANGED.to_owned()))
    }

    pub(crate) fn replay<O: Observer>(
        &self,
        run: &Arc<ProgramRun>,
        problem: Problem<MapSpace>,
    ) -> Search<MapSpace, O> {
        let misfit = self.program_misfit();
        let Some(steps) = misfit.is_none().then(|| Steps::new(self, run.clone())).flatten() else {
            return Search::refused(self.algorithm, problem, misfit.unwrap_or(CHANGED.to_owned()));
        };
        let replay = Replay::new(steps);
        Search::by(self.algorithm, problem, self.in_force().rules, &|task, board| {
            replay.steps.open(board, task.start, replay.steps.way(task.start, 0, task.start));
            Box::new(replay.clone())
        })
    }
}
