//! `wayfront check`.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result};
use serde::Serialize;
use wayfront_practice::{Checker, Key, MAX_ANSWER, Mistake};
use wayfront_scene::counted;

use crate::question::{Method, Question};
use crate::{input, mark};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    question: Question,
    #[command(flatten)]
    method: Method,
    /// The order, such as "S, A, G" or "(0,0) (1,0)". A lone - reads it from standard input
    #[arg(
        long,
        value_name = "ORDER",
        allow_hyphen_values = true,
        required_unless_present = "answers"
    )]
    answer: Option<String>,
    /// A CSV of students and their answers to this one scene. Prints a CSV of results
    #[arg(long, value_name = "FILE", conflicts_with_all = ["answer", "json"])]
    answers: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    marking: mark::Options,
}

#[derive(Serialize)]
struct Verdict {
    correct: bool,
    step: Option<u32>,
    mistake: Option<String>,
    kind: Option<&'static str>,
}

pub fn run(arguments: &Arguments) -> Result<String> {
    let (scene, _) = arguments.method.ask(&arguments.question)?;
    let answer = match (&arguments.answers, arguments.answer.as_deref().unwrap_or_default()) {
        (Some(answers), _) => {
            return arguments.marking.mark(
                answers,
                Key::Scene(&scene),
                None,
                arguments.question.inputs.clone(),
            );
        }
        (None, "-") => input::text(Path::new("-"), MAX_ANSWER)?,
        (None, typed) => typed.to_owned(),
    };
    let checked = Checker::new(&scene).map_err(Error::msg)?.check(&answer);
    let verdict = Verdict {
        correct: checked.step.is_none(),
        step: checked.step,
        mistake: checked.mistake.map(|sentence| sentence.to_string().replace('\u{a0}', " ")),
        kind: checked.kind.map(|kind| kind.names()[0]),
    };
    Ok(match (verdict.step, &verdict.mistake) {
        _ if arguments.json => serde_json::to_string(&verdict)? + "\n",
        (_, Some(mistake)) if matches!(checked.kind, Some(Mistake::Path | Mistake::Cost)) => {
            format!("{mistake}\n")
        }
        (Some(step), Some(mistake)) => format!("Step {step} is wrong. {mistake}\n"),
        _ => format!("Correct, in {}.\n", counted(checked.steps.into(), "step")),
    })
}
