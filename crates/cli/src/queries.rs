//! `wayfront solve` on a map and its `.scen`: each published optimum beside ours.

use std::io::{self, Write};

use serde::Serialize;
use wayfront_import::Queries;

use crate::progress::Progress;

#[derive(Serialize)]
struct Row {
    line: usize,
    start: Vec<i64>,
    goal: Vec<i64>,
    #[serde(skip)]
    written: [String; 2],
    published: f64,
    cost: Option<f64>,
    agrees: bool,
}

pub struct Listing(Vec<Row>);

impl Listing {
    pub fn new(mut queries: Queries) -> Self {
        let count = queries.all.len();
        let progress =
            Progress::new(count, "{wide_bar} {human_pos} of {human_len} rows, {eta} left");
        let row = |index| {
            progress.show(index as u32);
            let (cost, query) = (queries.solve(index), &queries.all[index].0);
            Row {
                line: query.line,
                start: query.start.clone(),
                goal: query.goal.clone(),
                written: query.written_ends(),
                published: query.optimum,
                cost,
                agrees: query.agrees(cost),
            }
        };
        Self((0..count).map(row).collect())
    }

    pub fn print(&self, is_json: bool, output: &mut impl Write) -> io::Result<()> {
        if is_json {
            serde_json::to_writer(&mut *output, &self.0)?;
            return writeln!(output);
        }
        let mut table = tabwriter::TabWriter::new(output);
        writeln!(table, "Line\tStart\tGoal\tPublished\tOurs")?;
        for &Row { line, written: [ref start, ref goal], published, cost, agrees, .. } in &self.0 {
            let ours =
                cost.map_or("no path".to_owned(), |cost| ((cost * 1e8).round() / 1e8).to_string());
            writeln!(
                table,
                "{line}\t{start}\t{goal}\t{published}\t{ours}{}",
                if agrees { "" } else { "  differs" }
            )?;
        }
        writeln!(
            table,
            "{} of {} agree.",
            self.0.iter().filter(|row| row.agrees).count(),
            self.0.len()
        )?;
        table.flush()
    }
}
