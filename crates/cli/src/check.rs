//! `wayfront check` and `wayfront mark`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result};
use serde::Serialize;
use wayfront_practice::{Checker, Key, MAX_ANSWER, MAX_LIST, Results};
use wayfront_scene::counted;

use crate::input;
use crate::question::{Method, Question};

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
}

#[derive(clap::Args)]
pub struct Class {
    /// A CSV with a column of student numbers, and one called "answer"
    #[arg(value_name = "ANSWERS")]
    answers: PathBuf,
    /// The links.csv of the homework [default: a column of ANSWERS called "link"]
    #[arg(long, value_name = "FILE")]
    links: Option<PathBuf>,
}

#[derive(Serialize)]
struct Verdict {
    correct: bool,
    step: Option<u32>,
    mistake: Option<String>,
    kind: Option<&'static str>,
}

/// Returns the table. The totals and the bad rows go to standard error.
fn mark(answers: &Path, key: Key) -> Result<String> {
    let results = Results::mark(&input::text(answers, MAX_LIST)?, key);
    let Results { table, right, wrong, missing, notes, .. } =
        results.map_err(Error::msg).with_context(|| answers.display().to_string())?;
    notes.iter().for_each(|note| eprintln!("warning: {note}"));
    eprintln!("{right} right, {wrong} wrong, {missing} with no answer.");
    Ok(table)
}

impl Class {
    pub fn run(&self) -> Result<String> {
        let links = self.links.as_ref().map(|path| input::text(path, MAX_LIST)).transpose()?;
        mark(&self.answers, links.as_deref().map_or(Key::Own, Key::Links))
    }
}

pub fn run(arguments: &Arguments) -> Result<String> {
    let (scene, _) = arguments.method.ask(&arguments.question)?;
    let answer = match (&arguments.answers, arguments.answer.as_deref().unwrap_or_default()) {
        (Some(answers), _) => return mark(answers, Key::Scene(&scene)),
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
        (Some(step), Some(mistake)) => format!("Step {step} is wrong. {mistake}\n"),
        _ => format!("Correct, in {}.\n", counted(checked.steps.into(), "step")),
    })
}
