//! `wayfront experiment`.

use std::io::{self, Write};

use anyhow::{Error, Result};
use wayfront_scene::{Experiment, ExperimentPlan, Scene};

use crate::compare::contenders;
use crate::progress::counting;
use crate::question::{Question, applicable};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    question: Question,
    /// A search, perhaps with its heuristic, as in astar:misplaced. Give two or more
    /// [default: those that the scene compares, or BFS and A* with each heuristic]
    #[arg(long = "algorithm", value_name = "ID[:HEURISTIC]", value_delimiter = ',')]
    searches: Vec<String>,
    /// How many boards at each depth
    #[arg(long, default_value_t = ExperimentPlan::default().boards)]
    boards: u32,
    /// The greatest depth [default: 24, or less on a small board]
    #[arg(long)]
    deepest: Option<u32>,
    /// The same seed gives the same boards
    #[arg(long, default_value_t = ExperimentPlan::default().seed)]
    seed: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Experiment> {
    let scene: Scene = arguments.question.open(!arguments.json)?.opened.scene;
    let searches = match arguments.searches.is_empty() {
        true => Experiment::usual_searches(&scene),
        false => contenders(&scene, &arguments.searches).map_err(Error::msg)?,
    };
    searches.iter().try_for_each(|&search| applicable(&scene.with(search)))?;
    let mut plan = ExperimentPlan::default();
    (plan.boards, plan.deepest, plan.seed) = (arguments.boards, arguments.deepest, arguments.seed);
    let (mut experiment, show) =
        (Experiment::new(&scene, &searches, plan).map_err(Error::msg)?, counting("boards"));
    while experiment.advance() {
        let [done, all] = experiment.progress();
        show(done as usize, all as usize);
    }
    Ok(experiment)
}

pub fn print(
    experiment: &Experiment,
    arguments: &Arguments,
    output: &mut impl Write,
) -> io::Result<()> {
    if arguments.json {
        let (searches, depths) = (experiment.names(), experiment.rows());
        serde_json::to_writer(
            &mut *output,
            &serde_json::json!({ "searches": searches, "depths": depths }),
        )?;
        return writeln!(output);
    }
    let mut table = tabwriter::TabWriter::new(output);
    experiment.table().iter().try_for_each(|row| writeln!(table, "{}", row.join("\t")))?;
    writeln!(table, "\n{}", experiment.method())?;
    table.flush()
}
