//! `wayfront solve`.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use wayfront_import::Imported;
use wayfront_scene::{Opened, Scene, Solution, written_length, written_time};

use crate::progress::Progress;
use crate::queries::Listing;
use crate::question::{Method, Question};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    question: Question,
    #[command(flatten)]
    method: Method,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also list the nodes in the order in which they were expanded
    #[arg(long)]
    order: bool,
}

pub enum Report {
    /// With the line that says what was read.
    Path(Box<(Scene, Solution, String)>),
    Queries(Listing),
}

#[derive(serde::Serialize)]
struct Printed<'a> {
    #[serde(flatten)]
    solution: &'a Solution,
    #[serde(skip_serializing_if = "str::is_empty")]
    read: &'a str,
}

/// Shows how far a scene's search is, if it takes long.
pub fn progress(scene: &Scene) -> impl Fn(u32) + use<> {
    // Nobody knows how many states a puzzle's search will need.
    let count = if scene.map.puzzle().is_some() {
        "{human_pos}"
    } else {
        "{wide_bar} {human_pos} of {human_len}"
    };
    let template = format!("{count} {}s expanded", scene.map.node_word());
    let progress = Progress::new(scene.map.node_count(), &template);
    move |closed| progress.show(closed)
}

pub fn run(arguments: &Arguments) -> Result<Report> {
    let Imported { opened: Opened { mut scene, notes }, queries, summary, .. } =
        arguments.question.open(!arguments.json)?;
    arguments.method.apply(&mut scene)?;
    if let Some(queries) = queries {
        ensure!(
            scene.algorithm.id == "astar",
            "the queries are listed for A*; check another search with `wayfront verify`"
        );
        notes.iter().for_each(|note| eprintln!("warning: {note}"));
        return Ok(Report::Queries(Listing::new(queries)));
    }
    let mut solution = scene.solution(arguments.order, &progress(&scene));
    solution
        .warnings
        .splice(..0, notes.into_iter().chain(arguments.question.ignored_rules(&scene)));
    Ok(Report::Path((scene, solution, summary).into()))
}

impl Report {
    pub fn print(&self, arguments: &Arguments, output: &mut impl Write) -> io::Result<()> {
        let (scene, solution, read) = match self {
            Self::Path(found) => &**found,
            Self::Queries(listing) => return listing.print(arguments.json, output),
        };
        if arguments.json {
            serde_json::to_writer(&mut *output, &Printed { solution, read })?;
            return writeln!(output);
        }
        for warning in &solution.warnings {
            eprintln!("warning: {warning}");
        }
        let (map, from) = (&scene.map, scene.map.node_ref(scene.start));
        let goals: Vec<String> = scene.goals().map(|goal| map.node_ref(goal).to_string()).collect();
        let to = solution
            .path
            .last()
            .filter(|_| goals.len() > 1)
            .map_or_else(|| goals.join(" or "), ToString::to_string);
        let (from, to) = match map.puzzle() {
            Some(_) => (map.name(scene.start).replace('\u{a0}', " "), scene.goal_names()),
            None => (from.to_string(), to),
        };
        let outcome = match solution.status {
            "found" => "found a path",
            "no-path" => "found no path",
            "cutoff" => "was cut off at its depth limit, and found no path",
            _ => "gave up on the search",
        };
        let name = scene.algorithm_name();
        match solution.status {
            "negative-cycle" => writeln!(output, "{name} found a negative cycle.")?,
            "done" => writeln!(output, "{name} searched everything from {from}.")?,
            _ if !scene.seeks_goal() => writeln!(output, "{name} {outcome} from {from}.")?,
            _ => writeln!(output, "{name} {outcome} from {from} to {to}.")?,
        }
        if let Some(cost) = solution.cost {
            writeln!(output, "cost   {}", (cost * 1e8).round() / 1e8)?;
            writeln!(output, "moves  {}", solution.path.len() - 1)?;
        }
        if let (Some(metres), Some(seconds), Some(streets)) =
            (solution.metres, solution.seconds, map.streets())
        {
            let trip = format!(
                "{} and {} {}",
                written_length(metres),
                written_time(seconds),
                streets.travel().profile.manner()
            );
            writeln!(output, "trip   {}", trip.replace('\u{a0}', " "))?;
        }
        if let Some(streets) = solution.streets.as_ref().filter(|streets| !streets.is_empty()) {
            writeln!(output, "along  {}", streets.join(", "))?;
        }
        if let Some(moves) = solution.moves.as_ref().filter(|moves| !moves.is_empty()) {
            writeln!(output, "by     {}", moves.join(", "))?;
        }
        writeln!(output, "steps  {}", solution.steps)?;
        // Names may have spaces in them, as cells have commas.
        let joint = if map.diagram().is_some() { ", " } else { " " };
        for (label, spots) in [
            ("path ", solution.cost.and(Some(&solution.path))),
            ("cycle", solution.distances.cycle.as_ref()),
            ("order", solution.order.as_ref()),
        ] {
            let Some(spots) = spots else { continue };
            write!(output, "{label}")?;
            let joints = std::iter::once("  ").chain(std::iter::repeat(joint));
            joints.zip(spots).try_for_each(|(joint, spot)| write!(output, "{joint}{spot}"))?;
            writeln!(output)?;
        }
        crate::distances::print(map, &solution.distances, output)?;
        if !solution.credit.is_empty() {
            writeln!(output, "data   {}", solution.credit)?;
        }
        Ok(())
    }
}
