//! The text protocol between a program and the judge. The same lines always get the same answers.

use wayfront_scene::Scene;

use crate::attempt::{Attempt, Ending, STOP, split_line};
use crate::grade::Grade;
use crate::heuristic::HeuristicCheck;
use crate::single_run::SingleRun;
use crate::suite::Suite;

/// For a program to start, or to load itself again between two problems.
const LOADING_SECONDS: f64 = 20.0;
/// For a run on a map of the user's, and for one batch of a heuristic.
const MAP_SECONDS: f64 = 20.0;
/// For a program that was told to stop to be ready again. After that it is started anew, and loses nothing.
const STOPPING_SECONDS: f64 = 1.0;
/// Of what is printed before a problem is given, the last lines are kept.
const KEPT_LINES: usize = 50;

const NEVER_READY: &str = "It was not ready in time. Before its search begins, it must not loop or wait for input. A command must flush its output after each line.";

/// One problem for the program.
pub(crate) struct Task {
    pub attempt: Attempt,
    pub opening: String,
    pub seconds: f64,
}

impl Task {
    pub fn search(attempt: Attempt, seconds: f64) -> Self {
        Self { opening: format!("search {}", attempt.ends()), attempt, seconds }
    }
}

/// Sets problems, one after another, and grades the whole.
pub(crate) trait Job {
    fn next(&mut self) -> Option<Task>;
    /// Takes what came of the last task.
    fn report(&mut self, attempt: Attempt);
    /// From 0 to 1.
    fn progress(&self) -> f64;
    fn grade(&self) -> Grade;
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// The program has said nothing since it was started.
    Starting,
    Working,
    /// It has ended one problem, and is not yet ready for the next.
    Between,
    /// The same, after it was told to stop.
    Stopping,
}

/// The judge's side of the protocol, for one job.
pub struct Conversation {
    job: Box<dyn Job>,
    /// The problem that the program has, or gets next. `None` once the job is done.
    task: Option<Task>,
    phase: Phase,
    turn: u32,
    early_lines: Vec<(u32, String)>,
}

fn fit(scene: &Scene) -> Result<Scene, String> {
    let scene = Scene { program: None, ..scene.clone() };
    scene.program_misfit().or_else(|| scene.refusal()).map_or(Ok(scene), Err)
}

impl Conversation {
    /// How long a program has for one test, unless it is given another time.
    pub const TEST_SECONDS: f64 = 2.0;

    fn of(mut job: impl Job + 'static) -> Self {
        let task = job.next();
        Self { job: Box::new(job), task, phase: Phase::Starting, turn: 0, early_lines: Vec::new() }
    }

    /// Runs a program once on `scene`, as its algorithm. Its rules count if it has a course.
    pub fn run(scene: &Scene) -> Result<Self, String> {
        Ok(Self::of(SingleRun::new(&fit(scene)?, scene.course.is_some(), MAP_SECONDS)))
    }

    /// Tests a program on our own graphs, as the algorithm of `question`, and perhaps under its rules.
    pub fn test(
        question: &Scene,
        follows_rules: bool,
        seed: u32,
        seconds: f64,
    ) -> Result<Self, String> {
        let question = Scene { program: None, ..question.clone() };
        match wayfront_scene::ProgramRun::ALGORITHMS.contains(&question.algorithm.id) {
            true => Ok(Self::of(Suite::new(&question, follows_rules, seed, seconds))),
            false => Err(question.program_misfit().unwrap_or_default()),
        }
    }

    /// Checks a heuristic function on the states of `scene`.
    pub fn heuristic(scene: &Scene) -> Result<Self, String> {
        let astar = wayfront_search::Algorithm::find("astar").expect("A* is in the registry");
        Ok(Self::of(HeuristicCheck::new(
            &fit(&Scene { algorithm: astar, ..scene.clone() })?,
            MAP_SECONDS,
        )?))
    }

    /// Whether the program is needed no more.
    pub fn is_done(&self) -> bool {
        self.task.is_none()
    }

    /// How far the job is, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.job.progress()
    }

    /// Whenever this changes, the program's time begins anew.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// How long the program has for this turn. After that, the host ends it and calls [`cut_off`](Self::cut_off).
    pub fn seconds(&self) -> f64 {
        match (self.phase, &self.task) {
            (Phase::Working, Some(task)) => task.seconds,
            (Phase::Stopping, _) => STOPPING_SECONDS,
            _ => LOADING_SECONDS,
        }
    }

    /// The verdict, once the job is done.
    pub fn grade(&self) -> Option<Grade> {
        self.is_done().then(|| self.job.grade())
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.turn) = (phase, self.turn + 1);
    }

    fn close_task(&mut self, phase: Phase) {
        if let Some(task) = self.task.take() {
            self.job.report(task.attempt);
            self.task = self.job.next();
        }
        self.enter(phase);
    }

    fn open_task(&mut self) -> String {
        let Some(Task { attempt, opening, .. }) = &mut self.task else { return "end".to_owned() };
        self.early_lines.drain(..).for_each(|(line, text)| attempt.print(line, &text));
        let opening = opening.clone();
        self.enter(Phase::Working);
        opening
    }

    /// The program was ended because its time ran out or, if there is a `cause`, it ended by itself.
    /// Unless the job is done, the host then starts it again.
    pub fn cut_off(&mut self, cause: Option<&str>) {
        let never_starts = self.phase == Phase::Starting;
        let ending = match cause {
            Some(cause) => Ending::Error(cause.to_owned()),
            None if never_starts => Ending::Error(NEVER_READY.to_owned()),
            None => Ending::TooSlow,
        };
        let printed = std::mem::take(&mut self.early_lines);
        let mut is_failing = never_starts || self.phase == Phase::Working;
        while let Some(Task { attempt, .. }) = self.task.as_mut().filter(|_| is_failing) {
            printed.iter().for_each(|(line, text)| attempt.print(*line, text));
            attempt.end(ending.clone(), 0);
            self.close_task(Phase::Starting);
            // Starting it again would not help, so every problem ends in the same way.
            is_failing = never_starts;
        }
        self.enter(Phase::Starting);
    }

    /// Takes a line that the program wrote, and gives the answer if it expects one.
    pub fn hear(&mut self, line: &str) -> Option<String> {
        let (first, rest) = line.trim_start().split_once(' ').unwrap_or((line.trim(), ""));
        let message = first.strip_prefix('@').unwrap_or_default();
        let is_working = self.phase == Phase::Working;
        let attempt = self.task.as_mut().map(|task| &mut task.attempt).filter(|_| is_working);
        let answer = match (message, attempt) {
            ("ready", None) => return Some(self.open_task()),
            ("ready", Some(attempt)) => {
                attempt.finish("error", "it said “@ready” before “@path” or “@none”");
                self.close_task(Phase::Between);
                return Some(self.open_task());
            }
            ("neighbours" | "neighbors" | "goal" | "h", attempt) => {
                Some(attempt.map_or(STOP.to_owned(), |attempt| attempt.answer(message, rest)))
            }
            ("return", Some(attempt)) => {
                attempt.last_line = split_line(rest).0;
                Some("ok".to_owned())
            }
            ("return", None) => Some(STOP.to_owned()),
            ("path" | "none" | "values" | "error" | "slow", attempt) => {
                attempt?.finish(message, rest);
                self.close_task(Phase::Between);
                return None;
            }
            (_, attempt) => {
                let (number, text) = if message == "print" { split_line(rest) } else { (0, line) };
                match attempt {
                    Some(attempt) => attempt.print(number, text),
                    None if self.phase == Phase::Stopping => {}
                    None => {
                        self.early_lines.drain(..self.early_lines.len().saturating_sub(KEPT_LINES));
                        self.early_lines.push((number, text.to_owned()));
                    }
                }
                (message == "print").then(|| "ok".to_owned())
            }
        };
        if is_working && self.task.as_ref().is_some_and(|task| task.attempt.ending.is_some()) {
            self.close_task(Phase::Stopping);
            return answer.map(|_| STOP.to_owned());
        }
        answer
    }
}
