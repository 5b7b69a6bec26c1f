//! `wayfront compare`.

use std::io::{self, Write};

use anyhow::{Error, Result};
use serde::Serialize;
use wayfront_scene::{Named, Opened, Rival, Scene, Tally, Timing, find_algorithm};

use wayfront_search::Setting;

use crate::question::{Question, applicable};
use crate::solve::progress;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    question: Question,
    /// A search, perhaps with its estimate, as in astar:zero, or in a world its space, as in astar@octree. Give one for each row
    /// [default: those that the scene compares, or dijkstra and astar]
    #[arg(long = "algorithm", value_name = "ID[:HEURISTIC][@SPACE]", value_delimiter = ',')]
    searches: Vec<String>,
    /// Print a JSON list, with an object for each row
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    #[serde(skip)]
    scene: Scene,
    algorithm: &'static str,
    estimate: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    space: Option<&'static str>,
    #[serde(flatten)]
    tally: Tally,
}

pub struct Table(Vec<Row>);

pub fn contenders(scene: &Scene, typed: &[String]) -> Result<Vec<Rival>, String> {
    let parse = |typed: &str| {
        let (typed, space) =
            typed.split_once('@').map_or((typed, None), |(rest, id)| (rest, Some(id)));
        let space = space.map(|id| scene.map.find_space(id)).transpose()?.or(scene.space);
        let (id, estimate) =
            typed.split_once(':').map_or((typed, None), |(id, rest)| (id, Some(rest)));
        let estimate = estimate.map(|id| scene.map.find_estimate(id)).transpose()?;
        Ok(Rival { algorithm: find_algorithm(id)?, estimate: estimate.or(scene.estimate), space })
    };
    match (typed, scene.rivals.as_slice()) {
        ([], []) => {
            let (usual, count) = scene.usual_comparison();
            usual[..count].iter().copied().map(parse).collect()
        }
        ([], _) => Ok(scene.searches()),
        _ => typed.iter().map(String::as_str).map(parse).collect(),
    }
}

pub fn run(arguments: &Arguments) -> Result<Table> {
    let Opened { scene, notes } = arguments.question.open(!arguments.json)?.opened;
    let contenders = contenders(&scene, &arguments.searches).map_err(Error::msg)?;
    for warning in notes.iter().cloned().chain(scene.impossibility().map(|[cause, _]| cause)) {
        eprintln!("warning: {warning}");
    }
    let contenders = match arguments.searches.is_empty() && scene.program.is_some() {
        true => scene.each_search(),
        false => contenders.into_iter().map(|contender| scene.with(contender)).collect(),
    };
    contenders.iter().try_for_each(applicable)?;
    let best = scene.reference().run(&mut (), &progress(&scene)).path().map(|path| path.cost);
    let best = best.filter(|_| !scene.is_changing());
    let row = |scene: Scene| {
        let done = scene.run(&mut (), &progress(&scene));
        let mut tally = Tally::new(&scene, &done, best);
        done.give_up_reason()
            .into_iter()
            .for_each(|excuse| eprintln!("warning: {}: {excuse}", scene.algorithm.name));
        drop(done);
        let mut timing = Timing::new(&scene);
        while tally.milliseconds.is_none() && Timing::suits(&scene) {
            timing.run(u32::MAX);
            tally.milliseconds = timing.milliseconds();
        }
        let estimate =
            scene.algorithm.heeds(Setting::Estimate).then(|| scene.estimate().choice().id);
        let space = scene.lattice().map(|lattice| lattice.choice().id);
        Row { algorithm: scene.algorithm.id, estimate, space, tally, scene }
    };
    Ok(Table(contenders.into_iter().map(row).collect()))
}

impl Table {
    pub fn print(&self, arguments: &Arguments, output: &mut impl Write) -> io::Result<()> {
        if arguments.json {
            serde_json::to_writer(&mut *output, &self.0)?;
            return writeln!(output);
        }
        let mut table = tabwriter::TabWriter::new(output);
        writeln!(table, "Search\t{}", Tally::HEADINGS.join("\t"))?;
        for Row { scene, tally, .. } in &self.0 {
            writeln!(table, "{}\t{}", scene.search_name(), tally.cells(scene).join("\t"))?;
        }
        table.flush()
    }
}
