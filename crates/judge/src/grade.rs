//! What comes of judging a program.

use serde::Serialize;
use wayfront_scene::{MAX_TEXT, ProgramRun, Scene, WrongStep};
use wayfront_search::NodeId;

use crate::attempt::{Attempt, Printed};
use crate::explanation::Explainer;
use crate::slips::Suspects;
use crate::standard::Standard;
use crate::verdict::{Fault, Verdict};

/// Of a run that never ends, so many steps are shown after its first repeat.
const ENDLESS_STEPS: usize = 12;

/// One run that is worth looking at.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "judge.ts"))]
#[non_exhaustive]
pub struct Finding {
    /// The id of its kind of mistake; none if it is right.
    pub kind: Option<&'static str>,
    /// What is wrong, or why it was stopped. It is empty if neither applies.
    pub mistake: String,
    /// The step to show first.
    pub step: u32,
    /// The line on which it failed or returned; 0 if that is not known.
    pub line: u32,
    /// What it printed.
    pub printed: Vec<Printed>,
    /// The problem, with the run if it is that of a search.
    #[serde(with = "scene_file")]
    #[cfg_attr(test, ts(type = "string"))]
    pub scene: Scene,
}

mod scene_file {
    pub fn serialize<S: serde::Serializer>(scene: &super::Scene, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&scene.write())
    }
}

/// How a program did on one group of cases.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct GroupGrade {
    pub name: &'static str,
    pub passed: usize,
    pub cases: usize,
    /// Its smallest failure.
    pub finding: Option<Finding>,
}

/// The verdict on a program.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ProgramGrade", export, export_to = "judge.ts"))]
#[non_exhaustive]
pub struct Grade {
    /// Whether it passed every case.
    pub correct: bool,
    /// How many it passed.
    pub passed: usize,
    /// How many there are.
    pub cases: usize,
    /// The verdict, in a sentence.
    pub summary: String,
    /// What is no mistake, but is worth knowing.
    pub remarks: Vec<String>,
    /// The smallest failure or, on a map of the user's, the run.
    pub finding: Option<Finding>,
    /// The cases by group.
    #[serde(skip)]
    pub groups: Vec<GroupGrade>,
}

fn recorded(attempt: &Attempt, steps: usize) -> ProgramRun {
    let words = |nodes: &[NodeId]| {
        nodes.iter().map(|&node| attempt.problem.word(node)).collect::<Vec<_>>().join(" ")
    };
    let (expanded, lines) = (&attempt.expanded[..steps], &attempt.lines[..steps]);
    let changes = lines.iter().rposition(|line| Some(line) != lines.last()).map_or(0, |at| at + 1);
    let mut run = ProgramRun::default();
    run.expanded = words(expanded);
    run.lines.extend(lines.iter().take(changes + 1).filter(|_| lines.iter().any(|&it| it > 0)));
    // An empty list says that there is no path.
    let is_path =
        |path: &&[NodeId]| !path.is_empty() || attempt.problem.is_goal(attempt.problem.start());
    run.path = attempt.path().filter(is_path).map(words);
    run.checksum = Some(attempt.problem.checksum(expanded));
    run
}

impl Finding {
    pub(crate) fn new(
        standard: &Standard,
        attempt: &Attempt,
        verdict: &Verdict,
        suspects: &Suspects,
    ) -> Self {
        let (scene, fault) = (attempt.problem.scene(), verdict.fault.as_ref());
        let explainer = Explainer { attempt, priority: standard.priority };
        let mut stopped = explainer.stopped().map(|(_, words)| words);
        let slip = fault.and_then(|fault| suspects.likeliest(attempt, fault));
        let (kind, mistake) = match (fault.map(|fault| explainer.explain(fault)), slip) {
            (Some((_, words)), Some(slip)) => {
                // The advice says more than the guess about parents.
                let words = match fault {
                    Some(&Fault::WorsePath { best }) => explainer.worse(best),
                    _ => words,
                };
                (Some(slip.kind), format!("{words} {}", scene.worded(&slip.advice)))
            }
            (Some((kind, words)), None) => (Some(kind), words),
            (None, _) => (None, stopped.clone().unwrap_or_default()),
        };
        let step = fault.map_or(0, |fault| fault.step(attempt));
        let mut steps = attempt.expanded.len();
        if let Some(Fault::Endless(index)) = fault {
            steps = steps.min(index + ENDLESS_STEPS);
            stopped = Some("It goes on like this. Its later steps are left out.".to_owned());
        }
        let mut run = recorded(attempt, steps);
        (run.stopped, run.keeps_first_parent) = (stopped, verdict.keeps_first_parent);
        run.fault = fault.map(|fault| {
            let mut wrong = WrongStep::default();
            (wrong.step, wrong.cause) = (step, mistake.chars().take(MAX_TEXT).collect());
            wrong.instead = fault.instead().map(|node| attempt.problem.word(node));
            wrong
        });
        Self {
            kind,
            mistake,
            step,
            line: attempt.last_line,
            printed: attempt.printed_by_step(),
            scene: Scene { program: Some(run.into()), ..scene.clone() },
        }
    }
}
