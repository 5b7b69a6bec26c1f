//! The options that say what homework asks.

use std::path::Path;

use anyhow::{Context, Error, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use wayfront_link::Link;
use wayfront_practice::{
    ALGORITHMS, Ask, Assignment, Exercise, MAX_LIST, MORE_ALGORITHMS, Part, Shape, Want,
};
use wayfront_scene::quoted;

use crate::input;
use crate::rules::RuleOptions;

fn want_parser() -> impl TypedValueParser<Value = Want> {
    PossibleValuesParser::new(Want::ALL.map(|(id, _)| id)).try_map(|typed| Want::find(&typed))
}

/// "astar", "dfs:order=4,path=1" or "h:consistent=2".
fn parse_part(typed: &str) -> Result<Part, String> {
    let (subject, list) = typed.split_once(':').unwrap_or((typed, ""));
    let question = |item: &str| {
        let (id, worth) = item.split_once('=').unwrap_or((item, "1"));
        let ask = Ask::ALL.into_iter().find(|ask| ask.id().eq_ignore_ascii_case(id.trim()));
        let ids = || Ask::ALL.map(Ask::id).join(", ");
        let ask =
            ask.ok_or_else(|| format!("{} is not a question; choose from {}", quoted(id), ids()))?;
        Ok((
            ask,
            worth
                .trim()
                .parse()
                .map_err(|_| format!("{} is not a number of points", quoted(worth)))?,
        ))
    };
    let points =
        list.split(',').filter(|it| !it.is_empty()).map(question).collect::<Result<_, String>>()?;
    Ok(Part::new(Some(subject.to_owned()).filter(|it| !it.eq_ignore_ascii_case("h")), points))
}

/// From a file, or from its link. A file of that name comes first.
pub fn open_assignment(given: &str) -> Result<Assignment> {
    if Link::is_meant(given) && !Path::new(given).exists() {
        return Assignment::open(given).map_err(Error::msg);
    }
    Assignment::open(&input::text(Path::new(given), MAX_LIST)?)
        .map_err(Error::msg)
        .context(given.to_owned())
}

#[derive(clap::Args)]
pub struct Recipe {
    /// An assignment's file or link, in place of the options below
    #[arg(long, value_name = "FILE", conflicts_with_all = ["parts", "wants", "algorithm", "grid", "tiles", "steps", "ties", "course", "rules", "moves", "exact"])]
    pub assignment: Option<String>,
    /// One part and its points, such as dfs:order=4,path=1 or dijkstra:table=5 or h:consistent=2. Give one for each
    #[arg(long = "part", value_name = "SEARCH:POINTS", value_parser = parse_part, conflicts_with = "algorithm")]
    parts: Vec<Part>,
    /// What must happen in the search. Give several with commas between them
    #[arg(long = "with", value_name = "PROPERTY", value_delimiter = ',', value_parser = want_parser(), ignore_case = true)]
    wants: Vec<Want>,
    /// The search
    #[arg(long, value_name = "ID", value_parser = PossibleValuesParser::new(ALGORITHMS.iter().chain(&MORE_ALGORITHMS)), ignore_case = true, default_value_t = Exercise::default().algorithm)]
    algorithm: String,
    /// A grid with weights, and not a graph
    #[arg(long)]
    grid: bool,
    /// An 8-puzzle, and not a graph
    #[arg(long, conflicts_with = "grid")]
    tiles: bool,
    /// How many steps the search makes, from 5 to 14
    #[arg(long, value_name = "N", default_value_t = Exercise::default().steps)]
    steps: u32,
    /// Give every map exactly so many steps. Without it, a seed has the map that it had in the first release
    #[arg(long)]
    exact: bool,
    /// The tie rule: low-h, name, oldest, newest or path [default: the course's, or low-h]
    #[arg(long, value_name = "RULE")]
    ties: Option<String>,
    #[command(flatten)]
    rules: RuleOptions,
    /// The moves on a grid [default: 4]
    #[arg(long, value_name = "4|8", value_parser = ["4", "8"], requires = "grid")]
    moves: Option<String>,
    /// Another number gives the same students other maps [default: 1]
    #[arg(long, value_name = "N")]
    set: Option<u32>,
    /// What heads the sheet and the page [default: Exercise]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

impl Recipe {
    /// Whether it names parts, and not only a search.
    pub fn has_parts(&self) -> bool {
        self.assignment.is_some() || !self.parts.is_empty()
    }

    fn exercise(&self) -> Result<Exercise> {
        let mut rules = self.rules.pairs().map_err(Error::msg)?;
        rules.extend(
            self.ties.clone().filter(|_| !rules.is_empty()).map(|ties| ("ties".to_owned(), ties)),
        );
        Ok(Exercise {
            shape: match (self.grid, self.tiles) {
                (true, _) => Shape::Grid,
                (_, true) => Shape::Tiles,
                _ => Shape::Graph,
            },
            algorithm: self.algorithm.clone(),
            ties: self.ties.clone().unwrap_or(Exercise::default().ties),
            steps: self.steps,
            wants: self.wants.clone(),
            rules,
            has_diagonals: self.moves.as_deref() == Some("8"),
            ..Exercise::default()
        })
    }

    /// `is_new` is for a command that no release had, which needs no `--exact`.
    pub fn assignment(&self, is_new: bool) -> Result<Assignment> {
        let mut assignment = match &self.assignment {
            Some(given) => open_assignment(given)?,
            None => Assignment::new(
                self.exercise()?,
                self.parts.clone(),
                is_new || self.exact || self.has_parts(),
            ),
        };
        ensure!(
            assignment.student.is_empty(),
            "this link is one student’s; give the link for the class, or the file"
        );
        let exercise = &mut assignment.exercise;
        exercise.set = self.set.unwrap_or(exercise.set);
        self.title.iter().for_each(|title| exercise.title.clone_from(title));
        assignment.checked().map_err(Error::msg)
    }
}
