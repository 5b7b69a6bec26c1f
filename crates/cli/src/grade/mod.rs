//! `wayfront grade`.

mod process;
mod report;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Error, Result, ensure};
use clap::builder::PossibleValuesParser;
use wayfront_import::Choices;
use wayfront_judge::{Conversation, PYTHON_RUNNER};
use wayfront_scene::{Example, ProgramRun, Rule, Scene, find_algorithm};

use crate::link::Site;
use crate::rules::RuleOptions;
use crate::{input, output, terminal};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

#[derive(clap::Args)]
#[command(
    after_help = "The program runs with all your rights. Grade students' work in the autograder's container."
)]
pub struct Arguments {
    /// A Python file. It can import the files that lie beside it
    #[arg(value_name = "FILE.py", required_unless_present = "command")]
    file: Option<PathBuf>,
    /// The search that it should be
    #[arg(long, value_name = "ID", required_unless_present = "heuristic", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(ProgramRun::ALGORITHMS))]
    algorithm: Option<String>,
    /// Check a heuristic function, on this map: a file, a link, or the id of an example such as eight-puzzle
    #[arg(long, value_name = "MAP", conflicts_with_all = ["algorithm", "seed", "seconds"])]
    heuristic: Option<PathBuf>,
    /// The function to call [default: search or heuristic, or the name that Berkeley or aima-python gives it]
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    function: Option<String>,
    #[command(flatten)]
    rules: RuleOptions,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
    /// Also write the verdict as Gradescope's results.json
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,
    /// What a correct program scores there
    #[arg(long, value_name = "N", default_value_t = 4.0, requires = "gradescope", value_parser = positive)]
    points: f64,
    #[command(flatten)]
    site: Site,
    /// The seed of the random graphs. The page uses 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// How long the program has for one graph
    #[arg(long, value_name = "N", default_value_t = Conversation::TEST_SECONDS, value_parser = positive)]
    seconds: f64,
    /// The Python to run
    #[arg(long, value_name = "PROGRAM", default_value = PYTHON, conflicts_with = "command")]
    python: OsString,
    /// In place of a Python file, any program that speaks the protocol of the manual
    #[arg(last = true, value_name = "COMMAND", conflicts_with = "file")]
    command: Vec<OsString>,
}

fn positive(text: &str) -> Result<f64, String> {
    let number = text.parse().ok().filter(|number| (0.001..=100_000.0).contains(number));
    number.ok_or_else(|| "it must be a number from 0.001 to 100000".to_owned())
}

impl Arguments {
    fn conversation(&self) -> Result<Conversation> {
        let mut scene = match &self.heuristic {
            Some(map) => match Example::find(&map.to_string_lossy()).ok().filter(|_| !map.exists())
            {
                Some(example) => example.load()?,
                None => {
                    let opened =
                        input::open(std::slice::from_ref(map), &Choices::default())?.0.opened;
                    terminal::warn(&opened.notes);
                    opened.scene
                }
            },
            None => {
                Scene::read(r#"{ "wayfront": 1, "graph": { "edges": [["S", "G", 1]] } }"#)?.scene
            }
        };
        for (id, value) in self.rules.pairs().map_err(Error::msg)? {
            Rule::find(&id)
                .and_then(|rule| rule.set(&mut scene, Some(&value)))
                .map_err(Error::msg)?;
        }
        let Some(id) = &self.algorithm else {
            return Conversation::heuristic(&scene).map_err(Error::msg);
        };
        scene.algorithm = find_algorithm(id).map_err(Error::msg)?;
        Conversation::test(&scene, true, self.seed, self.seconds).map_err(Error::msg)
    }

    fn command(&self) -> Result<Vec<OsString>> {
        let Some(file) = &self.file else { return Ok(self.command.clone()) };
        let is_python = file.extension().is_some_and(|it| it.eq_ignore_ascii_case("py"));
        ensure!(is_python, "{} is not a .py file; give any other program after --", file.display());
        std::fs::File::open(file).with_context(|| file.display().to_string())?;
        let kind = self.algorithm.as_deref().unwrap_or("heuristic").to_ascii_lowercase();
        let function = self.function.clone().unwrap_or_default();
        Ok(vec![
            self.python.clone(),
            "-c".into(),
            PYTHON_RUNNER.into(),
            file.into(),
            kind.into(),
            function.into(),
        ])
    }
}

pub fn run(arguments: &Arguments) -> Result<String> {
    let mut conversation = arguments.conversation()?;
    let inputs = Vec::from_iter(arguments.file.iter().chain(&arguments.heuristic).cloned());
    arguments.gradescope.iter().try_for_each(|path| output::spare_inputs(path, &inputs))?;
    arguments.site.given()?;
    let lacking =
        arguments.file.as_ref().filter(|file| !file.exists()).and_then(|it| it.file_name());
    // With no results, Gradescope would tell the student only that the autograder has failed.
    if let Some((name, path)) = lacking.zip(arguments.gradescope.clone()) {
        output::write_all(&[(path, report::missing_file(&name.to_string_lossy()))])?;
    }
    let command = arguments.command()?;
    process::converse(&command, &mut conversation)?;
    let grade = conversation.grade().context("the tests did not end")?;
    let base = if grade.correct { "" } else { arguments.site.address()? };
    if let Some(path) = &arguments.gradescope {
        output::write_all(&[(path.clone(), report::gradescope(&grade, base, arguments.points))])?;
    }
    Ok(if arguments.json { report::json(&grade, base)? } else { report::text(&grade, base) })
}
