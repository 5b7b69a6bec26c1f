//! A comparison over many boards, as the page shows it.

use serde::Serialize;
use wayfront_scene::Experiment;

/// The figures so far.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
#[non_exhaustive]
pub struct ExperimentView {
    /// Of the searches.
    pub names: Vec<String>,
    /// Each depth that is done, with each search's nodes generated and its effective branching factor.
    pub rows: Vec<(u32, Vec<Option<[f64; 2]>>)>,
    /// The same as text, under its headings.
    pub table: Vec<Vec<String>>,
    /// How many boards are done, and how many there are.
    pub progress: [u32; 2],
    /// How the figures were counted.
    pub method: String,
}

impl ExperimentView {
    /// Those of `experiment`.
    pub fn of(experiment: &Experiment) -> Self {
        let rows = experiment.rows().iter().map(|row| {
            let figures =
                row.measurements.iter().map(|each| each.map(|it| [it.generated, it.branching]));
            (row.depth, figures.collect())
        });
        Self {
            names: experiment.names(),
            rows: rows.collect(),
            table: experiment.table(),
            progress: experiment.progress(),
            method: experiment.method(),
        }
    }
}
