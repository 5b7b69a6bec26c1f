//! `wayfront verify`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use anyhow::{Context, Error, Result, bail};
use rayon::prelude::*;
use wayfront_formats::{Kind, Query, read_map, read_scenario, read_voxels};
use wayfront_scene::{Opened, Scene, quoted};
use wayfront_search::{Algorithm, Labels};

use crate::progress::Progress;
use crate::{algorithm_parser, input};

/// Each thread has labels for the whole map, so a large machine does not use every core unasked.
const USUAL_THREADS: usize = 8;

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
    /// How many rows to solve at once [default: one for each core, up to 8]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

pub struct Tally {
    algorithm: &'static Algorithm,
    rows: usize,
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
    let mut tally =
        Tally { algorithm: arguments.algorithm, rows: queries.len(), mismatches: Vec::new() };
    let done = AtomicU32::new(0);
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads = arguments.threads.map_or(cores.min(USUAL_THREADS), usize::from);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.min(queries.len()));
    pool.build_global().with_context(|| format!("{threads} threads could not be started"))?;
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
        let ends = |query| {
            Query::ends(query, &scene.map).map_err(Error::msg).with_context(|| place(query))
        };
        let rows = on_one_map.iter().map(|&query| Ok((query, ends(query)?)));
        // Rows grow longer down a file, so each thread takes the next one that is left.
        let solved = rows.collect::<Result<Vec<_>>>()?.into_iter().par_bridge();
        let mismatches = solved.map_init(Labels::default, |labels, (query, [start, goal])| {
            let found = mismatch(&Scene { start, goal, ..scene.clone() }, query, labels);
            progress.show(done.fetch_add(1, Ordering::Relaxed) + 1);
            Some((query.clone(), found?))
        });
        tally.mismatches.par_extend(mismatches.flatten_iter());
    }
    tally.mismatches.sort_by_key(|(query, _)| query.line);
    Ok(tally)
}

/// What was found, unless that is the published cost.
fn mismatch(scene: &Scene, query: &Query, labels: &mut Labels) -> Option<String> {
    let mut search = scene.search_reusing(std::mem::take(labels));
    search.run(u32::MAX, &mut ());
    let cost = search.path().map(|path| scene.map.cost_format().value(path.cost));
    let failure =
        if search.give_up_reason().is_some() { "nothing within its limit" } else { "no path" };
    *labels = search.into_labels();
    (!query.agrees(cost)).then(|| cost.map_or(failure.to_owned(), |cost| format!("{cost:.8}")))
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
        let matches = rows - self.mismatches.len();
        writeln!(output, "{name} matched the published optimum in {matches} of {rows} rows.")
    }
}
