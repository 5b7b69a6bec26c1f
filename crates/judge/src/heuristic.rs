//! Checks a student's heuristic function against the true cost of every state.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use wayfront_scene::{MAX_TEXT, PosedProblem, Rival, Scene, counted, grouped};
use wayfront_search::procedure::ENDLESS;
use wayfront_search::{Algorithm, Cost, NodeId};

use crate::attempt::{Attempt, Ending, Printed};
use crate::conversation::{Job, Task};
use crate::explanation::{Explainer, fill};
use crate::grade::{Finding, Grade, GroupGrade};
use crate::model::Priority;

/// Enough for the whole 8-puzzle. Of a larger problem, those nearest to the goal are checked.
const MOST_STATES: usize = 200_000;
/// How many states one question has.
const BATCH: usize = 2000;

type Moves = Vec<(NodeId, Cost)>;

/// For each state that the start leads to, the moves into it. `None` if there are too many.
fn moves_into(problem: &PosedProblem) -> Option<(Vec<NodeId>, HashMap<NodeId, Moves>)> {
    let (mut states, mut into) =
        (vec![problem.start()], HashMap::from([(problem.start(), Vec::new())]));
    let mut listed = 0;
    while let Some(&from) = states.get(listed) {
        for (to, cost) in problem.neighbours(from) {
            let moves = into.entry(to).or_insert_with(|| {
                states.push(to);
                Vec::new()
            });
            moves.push((from, cost));
        }
        listed += 1;
        (states.len() <= MOST_STATES).then_some(())?;
    }
    Some((states, into))
}

/// States with their true costs, the lowest first.
fn true_costs(goals: &[NodeId], into: impl Fn(NodeId) -> Moves) -> Moves {
    let mut heap: BinaryHeap<_> =
        goals.iter().enumerate().map(|(age, &goal)| Reverse((0, age, goal))).collect();
    let (mut known, mut states, mut age) = (HashMap::new(), Vec::new(), goals.len());
    while let Some(Reverse((cost, _, node))) = heap.pop().filter(|_| states.len() < MOST_STATES) {
        if known.insert(node, ()).is_none() {
            states.push((node, cost));
            for (from, step) in into(node).into_iter().filter(|(from, _)| !known.contains_key(from))
            {
                age += 1;
                heap.push(Reverse((cost + step, age, from)));
            }
        }
    }
    states
}

/// Whether `value` is more than rounding above `bound`.
fn exceeds(value: f64, bound: f64) -> bool {
    value > bound + 1e-6 * (1.0 + bound.abs())
}

pub(crate) struct HeuristicCheck {
    problem: PosedProblem,
    seconds: f64,
    /// With their true costs, the lowest first.
    states: Moves,
    is_whole: bool,
    /// The program's h for the first of them.
    values: Vec<f64>,
    printed: Vec<Printed>,
    /// Set once the program has failed to answer, or has overestimated.
    finding: Option<Finding>,
}

impl HeuristicCheck {
    pub fn new(scene: &Scene, seconds: f64) -> Result<Self, String> {
        let problem = PosedProblem::new(scene);
        let word = scene.map.node_word();
        let (states, is_whole) = match moves_into(&problem) {
            Some((all, into)) => {
                let goals: Vec<NodeId> =
                    all.iter().copied().filter(|&it| problem.is_goal(it)).collect();
                (true_costs(&goals, |node| into[&node].clone()), true)
            }
            None if problem.only_goal().is_some() || scene.map.puzzle().is_none() => (
                true_costs(&Vec::from_iter(scene.goals()), |node| problem.predecessors(node)),
                false,
            ),
            None => {
                let most = grouped(MOST_STATES as u64);
                return Err(format!(
                    "To check h, every {word} must be listed. This puzzle has more than {most}."
                ));
            }
        };
        if states.is_empty() {
            return Err("There is nothing to check, because no path reaches the goal.".to_owned());
        }
        let (values, printed) = Default::default();
        Ok(Self { problem, seconds, states, is_whole, values, printed, finding: None })
    }

    fn scene(&self) -> &Scene {
        self.problem.scene()
    }

    fn batch(&self) -> &[(NodeId, Cost)] {
        let rest = &self.states[self.values.len()..];
        &rest[..rest.len().min(BATCH)]
    }

    /// Shows the problem from `node` on, where it can begin there.
    fn finding(&self, kind: &'static str, mistake: String, node: Option<NodeId>) -> Finding {
        // This search shows the true cost, and no h of ours that could be taken for the student's.
        let algorithm = Algorithm::find("dijkstra").expect("Dijkstra is in the registry");
        let mut scene = self.scene().with(Rival { algorithm, estimate: None, space: None });
        scene.stops.clear();
        match (node, scene.map.puzzle()) {
            (Some(node), None) => scene.start = node,
            (Some(node), Some(puzzle)) if puzzle.dots().is_none() => {
                _ = scene.set_ends([Some(&self.scene().map.node_ref(node).to_string()), None])
            }
            (Some(node), Some(puzzle)) => {
                let rest = puzzle.dots_left(node);
                scene = rest.map_or(scene.clone(), |map| scene.on(map))
            }
            (None, _) => {}
        }
        scene.title = "Where your heuristic goes wrong".to_owned();
        scene.note = mistake.chars().take(MAX_TEXT).collect();
        Finding {
            kind: Some(kind),
            mistake,
            step: 0,
            line: 0,
            printed: self.printed.clone(),
            scene,
        }
    }

    fn number(&self, value: f64) -> String {
        if value.is_finite() { ((value * 1e6).round() / 1e6).to_string() } else { "∞".to_owned() }
    }

    fn overestimate(&self, from: usize) -> Option<Finding> {
        let format = self.scene().map.cost_format();
        let mut pairs = self.states.iter().zip(&self.values).skip(from);
        let (&(node, truth), &h) =
            pairs.find(|&(&(_, truth), &h)| truth < ENDLESS && exceeds(h, format.value(truth)))?;
        let values =
            [self.scene().map.name(node), self.number(h), self.number(format.value(truth))];
        let words = "At {}, h is {}, but the cheapest path to a goal costs only {}. So h overestimates, and is not admissible.";
        Some(self.finding(
            "overestimate",
            fill(self.scene(), words, &values.each_ref().map(|it| &**it)),
            Some(node),
        ))
    }

    fn inconsistency(&self) -> Option<Finding> {
        let (map, format) = (&self.scene().map, self.scene().map.cost_format());
        let pairs = || self.states.iter().map(|state| state.0).zip(self.values.iter().copied());
        let values: HashMap<NodeId, f64> = pairs().collect();
        pairs().find_map(|(from, h)| {
            let falls = |(to, cost)| Some((to, format.value(cost), *values.get(&to)?));
            let mut moves = self.problem.neighbours(from).into_iter().filter_map(falls);
            let (to, cost, next) = moves.find(|&(_, cost, next)| exceeds(h, cost + next))?;
            let values = [self.number(h), map.name(from), self.number(next), map.name(to), self.number(cost)];
            let words = "Your h is {} at {}, and {} at {}. The move between them costs only {}, and h falls by more. So h is admissible, but not consistent.";
            let words = fill(self.scene(), words, &values.each_ref().map(|it| &**it));
            Some(self.finding("inconsistent", words, Some(from)))
        })
    }

    /// How much of the true cost it gives.
    fn strength(&self) -> Option<String> {
        if self.values.iter().any(|&h| h < 0.0) {
            return Some("It is negative somewhere. Most courses ask for an h that is never negative, and is 0 at a goal.".to_owned());
        }
        let format = self.scene().map.cost_format();
        let truth: f64 = self.states.iter().map(|&(_, cost)| format.value(cost)).sum();
        let share = (100.0 * self.values.iter().sum::<f64>() / truth).round();
        share.is_finite().then(|| format!("On average, h is {share}% of the true cost. The higher that is, the less A* expands."))
    }
}

impl Job for HeuristicCheck {
    fn next(&mut self) -> Option<Task> {
        (self.finding.is_none() && !self.batch().is_empty()).then_some(())?;
        let mut attempt = Attempt::new(self.problem.clone(), usize::MAX);
        let words: Vec<String> = self.batch().iter().map(|&(node, _)| attempt.tell(node)).collect();
        let opening = format!("estimate {} {}", attempt.ends(), words.join(" "));
        Some(Task { attempt, opening, seconds: self.seconds })
    }

    fn report(&mut self, attempt: Attempt) {
        let (before, asked) = (self.values.len(), self.batch().len());
        if before == 0 || !matches!(attempt.ending, Some(Ending::Values(_))) {
            self.printed.clone_from(&attempt.printed);
        }
        let (kind, words) = match &attempt.ending {
            Some(Ending::Values(values)) if values.len() == asked => {
                self.values.extend(values);
                self.finding = self.overestimate(before);
                return;
            }
            Some(Ending::Values(_) | Ending::Path(_) | Ending::NoPath) => (
                "error",
                "It must answer “estimate” with “@values” and one number for each node.".to_owned(),
            ),
            _ => {
                Explainer { attempt: &attempt, priority: Priority::H }.stopped().unwrap_or_default()
            }
        };
        self.finding = Some(Finding { line: attempt.last_line, ..self.finding(kind, words, None) });
    }

    fn progress(&self) -> f64 {
        self.values.len() as f64 / self.states.len() as f64
    }

    fn grade(&self) -> Grade {
        let finding = self.finding.clone().or_else(|| self.inconsistency());
        let states = counted(self.states.len() as u64, self.scene().map.node_word());
        let is_admissible = self.finding.is_none();
        let summary = match (&finding, self.is_whole) {
            (None, true) => format!("Your heuristic is admissible and consistent on all {states}."),
            (None, false) => format!(
                "Your heuristic is admissible and consistent on the {states} that are nearest to the goal."
            ),
            (Some(_), _) if is_admissible => {
                "Your heuristic is admissible, but not consistent.".to_owned()
            }
            (Some(finding), _) if finding.kind == Some("overestimate") => {
                "Your heuristic is not admissible.".to_owned()
            }
            (Some(_), _) => "Your heuristic could not be checked.".to_owned(),
        };
        let group = |name, is_passed: bool| GroupGrade {
            name,
            passed: is_passed.into(),
            cases: 1,
            finding: finding.clone().filter(|_| !is_passed),
        };
        Grade {
            correct: finding.is_none(),
            passed: usize::from(is_admissible) + usize::from(finding.is_none()),
            cases: 2,
            summary,
            remarks: Vec::from_iter(self.strength().filter(|_| finding.is_none())),
            groups: vec![
                group("Admissible", is_admissible),
                group("Consistent", finding.is_none()),
            ],
            finding,
        }
    }
}
