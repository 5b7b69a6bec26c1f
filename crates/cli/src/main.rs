//! The `wayfront` command.

mod check;
mod compare;
mod distances;
mod experiment;
mod export;
mod grade;
mod homework;
mod input;
mod link;
mod mark;
mod output;
mod progress;
mod queries;
mod question;
mod recipe;
mod rules;
mod solve;
mod terminal;
mod verify;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use wayfront_scene::find_algorithm;
use wayfront_search::{ALGORITHMS, Algorithm};

const MISMATCH: u8 = 1;
const BAD_INPUT: u8 = 2;

/// Finds paths with the same searches that the Wayfront page draws.
#[derive(Parser)]
#[command(name = "wayfront", version)]
#[command(
    after_help = "Exit status: 0 for any answer, 1 for a mismatch in verify, 2 for bad input."
)]
enum Command {
    /// Find a path in a file or a link
    Solve(solve::Arguments),
    /// Put the same question to several searches, and print a table
    Compare(compare::Arguments),
    /// Compare searches on many seeded boards of sliding tiles, at each depth
    Experiment(experiment::Arguments),
    /// Check the rows of a Moving AI .scen file against their published optima
    Verify(verify::Arguments),
    /// Print a link that opens a scene at a step
    Link(link::Arguments),
    /// Write a figure, slides, a table or the map to a file
    Export(export::Arguments),
    /// Mark the order in which a search expands its nodes, and say why its first wrong step is wrong
    Check(Box<check::Arguments>),
    /// Make a small search problem from a seed, such as a student number
    Exercise(homework::One),
    /// Make a link and a question sheet for each student of a class list, and an answer key
    Homework(homework::Class),
    /// Print one link for a whole class, and save its assignment
    Assignment(homework::Shared),
    /// Write a question bank for Moodle or Canvas
    Bank(homework::Bank),
    /// Mark the answers to homework, and fill in a course site's gradebook
    Mark(mark::Class),
    /// Judge a student's search program, and find the smallest graph on which it fails. This runs the program
    Grade(Box<grade::Arguments>),
}

fn algorithm_parser() -> impl TypedValueParser<Value = &'static Algorithm> {
    let ids = ALGORITHMS.iter().map(|algorithm| algorithm.id);
    PossibleValuesParser::new(ids).try_map(|id| find_algorithm(&id))
}

fn run(command: &Command) -> anyhow::Result<ExitCode> {
    let mut output = BufWriter::new(io::stdout().lock());
    let (status, written) = match command {
        Command::Solve(arguments) => (0, solve::run(arguments)?.print(arguments, &mut output)),
        Command::Compare(arguments) => (0, compare::run(arguments)?.print(arguments, &mut output)),
        Command::Experiment(arguments) => {
            (0, experiment::print(&experiment::run(arguments)?, arguments, &mut output))
        }
        Command::Link(arguments) => (0, writeln!(output, "{}", link::run(arguments)?)),
        Command::Export(arguments) => (0, Ok(export::run(arguments)?)),
        Command::Check(arguments) => (0, write!(output, "{}", check::run(arguments)?)),
        Command::Mark(arguments) => (0, write!(output, "{}", arguments.run()?)),
        Command::Grade(arguments) => (0, write!(output, "{}", grade::run(arguments)?)),
        Command::Exercise(arguments) => (0, write!(output, "{}", arguments.run()?)),
        Command::Homework(arguments) => (0, write!(output, "{}", arguments.run()?)),
        Command::Assignment(arguments) => (0, write!(output, "{}", arguments.run()?)),
        Command::Bank(arguments) => (0, write!(output, "{}", arguments.run()?)),
        Command::Verify(arguments) => {
            let tally = verify::run(arguments)?;
            (if tally.is_clean() { 0 } else { MISMATCH }, tally.print(&mut output))
        }
    };
    match written.and_then(|()| output.flush()) {
        // A reader such as `head` may stop listening, which changes nothing about the answer.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(status.into()),
    }
}

fn main() -> ExitCode {
    run(&Command::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        BAD_INPUT.into()
    })
}
