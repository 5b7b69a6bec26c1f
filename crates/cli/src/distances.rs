//! What `wayfront solve` prints of a search that has a value for every node.

use std::collections::HashMap;
use std::io::{self, Write};

use tabwriter::TabWriter;
use wayfront_scene::{Distances, Map};

/// A long table is lined up in parts, since lining up keeps the rows in memory.
const ROWS_AT_ONCE: usize = 10_000;

pub fn print(map: &Map, distances: &Distances, output: &mut impl Write) -> io::Result<()> {
    let (mut table, round) = (TabWriter::new(output), |value: f64| (value * 1e8).round() / 1e8);
    if let Some(matrix) = &distances.matrix {
        let nodes = || matrix.values.iter().map(|&(node, _)| node);
        writeln!(
            table,
            "\nfrom{}",
            nodes().map(|to| format!("\t{}", map.node_ref(to))).collect::<String>()
        )?;
        for (from, row) in &matrix.values {
            let row: HashMap<_, _> = row.values.iter().copied().collect();
            let cell = |to| {
                row.get(&to).map_or("\t∞".to_owned(), |&value| format!("\t{}", round(value)))
            };
            writeln!(table, "{}{}", map.node_ref(*from), nodes().map(cell).collect::<String>())?;
        }
        return table.flush();
    }
    let (heading, rows): (_, Box<dyn Iterator<Item = _>>) =
        match (&distances.dist, &distances.times) {
            (Some(dist), _) => (
                "distance",
                Box::new(dist.values.iter().map(|&(node, it)| (node, round(it).to_string()))),
            ),
            (_, Some(times)) => (
                "discovered\tfinished",
                Box::new(
                    times
                        .values
                        .iter()
                        .map(|(node, [first, last])| (*node, format!("{first}\t{last}"))),
                ),
            ),
            _ => return Ok(()),
        };
    // The predecessors are in the same order, without the roots.
    let mut before = distances.pred.iter().flat_map(|pred| &pred.values).peekable();
    writeln!(table, "\n{}\t{heading}\tpredecessor", map.node_word())?;
    for (count, (node, values)) in (1..).zip(rows) {
        let parent =
            before.next_if(|it| it.0 == node).map_or("-".to_owned(), |it| it.1.to_string());
        writeln!(table, "{}\t{values}\t{parent}", map.node_ref(node))?;
        if count % ROWS_AT_ONCE == 0 {
            table.flush()?;
        }
    }
    table.flush()
}
