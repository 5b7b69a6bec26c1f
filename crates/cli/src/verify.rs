//! `wayfront verify`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, bail};
use wayfront_formats::{Kind, Query, read_map, read_scenario, read_voxels};
use wayfront_scene::{Opened, Scene, quoted};
use wayfront_search::{Algorithm, Labels};

use crate::progress::Progress;
use crate::{algorithm_parser, input};

#[derive(clap::Args)]
pub struct Arguments {
    /// The queries, a .scen or a .3dscen; their map must be in the same folder
    #[arg(value_name = "FILE.scen")]
    scenario: PathBuf,
    /// The search
    #[arg(long, value_name = "ID", default_value = "astar")]
    #[arg(value_parser = algorithm_parser(), ignore_case = true)]
    algorithm: &'static Algorithm,
    /// Check the first row and every Nth after it
    #[arg(long, value_name = "N", default_value = "1")]
    every: NonZeroUsize,
}

pub struct Tally {
    algorithm: &'static Algorithm,
    rows: u32,
    /// Each with what was found.
    mismatches: Vec<(Query, String)>,
}

pub fn run(arguments: &Arguments) -> Result<Tally> {
    let all = input::read(&arguments.scenario, Kind::Queries, read_scenario)?;
    let mut queries: Vec<&Query> = all.iter().step_by(arguments.every.get()).collect();
    queries.sort_by_key(|query| &query.map);
    let place = |query: &Query| format!("{}: line {}", arguments.scenario.display(), query.line);

    let progress =
        Progress::new(queries.len(), "{wide_bar} {human_pos} of {human_len} rows, {eta} left");
    let mut tally = Tally { algorithm: arguments.algorithm, rows: 0, mismatches: Vec::new() };
    let mut labels = Labels::default();
    for on_one_map in queries.chunk_by(|a, b| a.map == b.map) {
        let first = on_one_map[0];
        let path = find_map(&arguments.scenario, &first.map).with_context(|| place(first))?;
        let Opened { mut scene, notes } = match first.size {
            Some(_) => input::read(&path, Kind::MovingAi, read_map)?,
            None => input::read(&path, Kind::Voxels, read_voxels)?,
        };
        scene.algorithm = arguments.algorithm;
        crate::question::applicable(&scene)?;
        for warning in notes.into_iter().chain(scene.caveat(None).map(|caveat| caveat.text)) {
            eprintln!("warning: {warning}");
        }
        // A bad last row should not wait for a long run to reach it.
        for query in on_one_map {
            ask(&mut scene, query).with_context(|| place(query))?;
        }
        for &query in on_one_map {
            ask(&mut scene, query)?;
            let mut search = scene.search_reusing(labels);
            search.run(u32::MAX, &mut ());
            let cost = search.path().map(|path| scene.map.ruler().value(path.cost));
            let has_given_up = search.excuse().is_some();
            labels = search.into_labels();
            if !query.agrees(cost) {
                let failure = if has_given_up { "nothing within its limit" } else { "no path" };
                let found = cost.map_or(failure.to_owned(), |cost| format!("{cost:.8}"));
                tally.mismatches.push((query.clone(), found));
            }
            tally.rows += 1;
            progress.show(tally.rows);
        }
    }
    Ok(tally)
}

/// The file called `name` beside the scenario, in any letter case.
fn find_map(scenario: &Path, name: &str) -> Result<PathBuf> {
    let exact = scenario.with_file_name(name);
    if exact.is_file() {
        return Ok(exact);
    }
    let beside = std::fs::read_dir(scenario.with_file_name("."))?.flatten();
    let mut alike = beside.filter(|entry| entry.file_name().eq_ignore_ascii_case(name));
    match (alike.next(), alike.next()) {
        (Some(only), None) => Ok(only.path()),
        _ => bail!("the map {} is not in the same folder", quoted(name)),
    }
}

fn ask(scene: &mut Scene, query: &Query) -> Result<()> {
    [scene.start, scene.goal] = query.ends(&scene.map).map_err(Error::msg)?;
    Ok(())
}

impl Tally {
    pub fn is_clean(&self) -> bool {
        self.mismatches.is_empty()
    }

    pub fn print(&self, output: &mut impl Write) -> io::Result<()> {
        for (query, found) in &self.mismatches {
            let (Query { line, optimum, .. }, [start, goal]) = (query, query.written_ends());
            write!(output, "line {line}: {start} to {goal}: ")?;
            writeln!(output, "found {found}, published {optimum}")?;
        }
        let (name, rows) = (self.algorithm.name, self.rows);
        let matches = rows as usize - self.mismatches.len();
        writeln!(output, "{name} matched the published optimum in {matches} of {rows} rows.")
    }
}
