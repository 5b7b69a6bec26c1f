//! A graph as people type it: an edge on each line, and perhaps an h table.
//!
//! ```
//! let typed = wayfront_formats::read_typed("S A 2\nA -> G 3\nh(S) = 4\nh(A) = 3\nh(G) = 0")?;
//! assert_eq!(typed.opened.scene.solve().cost, Some(5.0));
//! # Ok::<(), wayfront_scene::ReadError>(())
//! ```

mod lists;
mod read;
mod remarks;
mod row;
mod tokens;
mod write;

pub(crate) use read::find;
pub use read::{read_typed, read_typed_as, without_table};
pub use remarks::{has_remarks, with_remarks};
pub use write::{write_estimate, write_scene_typed, write_typed};

use wayfront_scene::Opened;

/// What may follow "goal" to say that there is none. The first that is no node's name is written.
const NO_GOAL: [&str; 3] = ["none", "nothing", "no_goal"];

/// Whether lines near the top name the start and the goal, as in every text that Wayfront writes.
pub(crate) fn names_both_ends(text: &str) -> bool {
    let lines = crate::lines(text).map(|(_, line)| line).filter(|line| !line.contains('='));
    let rows = lines.map(row::Row::of).filter(|row| *row != row::Row::Blank).take(50);
    rows.filter(|row| matches!(row, row::Row::End(..))).count() > 1
}

/// Whether some lines look like a graph. Two words alone could be anything, but hardly twice.
pub(crate) fn is_typed<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    use row::Row;
    let text = lines.clone().collect::<Vec<_>>().join("\n");
    if read::settled_lines(&text).iter().any(|line| matches!(line.row, Row::List(..))) {
        return true;
    }
    let evidence = lines.map(|line| match Row::of(line) {
        Row::Edge { cost: Some(cost), .. } | Row::Pair(_, cost) if row::is_numeric(&cost) => 2,
        Row::Edge { way: Some(_), .. } | Row::Estimates(_) | Row::Chain(_) => 2,
        Row::Edge { .. } | Row::Pair(..) | Row::Bad(row::TOO_WIDE) => 1,
        _ => 0,
    });
    evidence.sum::<u32>() >= 2
}

/// Whether some lines are better read as a table: they are too wide to be typed edges or, in a
/// file that is named as a spreadsheet's, have none of a typed graph's own words.
pub(crate) fn is_table(lines: &[&str], is_sheet: bool) -> bool {
    use row::Row;
    let rows: Vec<Row> = lines.iter().map(|line| Row::of(line)).collect();
    let text = lines.join("\n");
    let is_typed = |line: &&read::Line| {
        matches!(line.row, Row::List(..) | Row::Chain(_)) || row::attributes(line.text).is_some()
    };
    // A cell of a table may have a colon or an arrow in it.
    let allowed = if is_sheet { lines.len() / 2 } else { 0 };
    if read::settled_lines(&text).iter().filter(is_typed).count() > allowed {
        return false;
    }
    let count = |test: fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count();
    if is_sheet {
        let first_edge = rows.iter().position(
            |row| matches!(row, Row::Edge { cost: Some(cost), .. } if row::is_numeric(cost)),
        );
        let is_own = |row: &Row| matches!(row, Row::Heading(true) | Row::End(..));
        let has_ends = [0, 1]
            .iter()
            .all(|end| rows.iter().any(|row| matches!(row, Row::End(own, _) if own == end)));
        return !has_ends && first_edge.is_none_or(|first| !rows[first..].iter().any(is_own));
    }
    let is_wide = |line: &&&str| {
        line.split(crate::is_separator).filter(|word| !word.is_empty()).nth(3).is_some()
    };
    let has_number = |line: &&&str| line.split(crate::is_separator).any(row::is_numeric);
    let wide = lines
        .iter()
        .zip(&rows)
        .filter(|(line, row)| matches!(row, Row::Bad(_)) && is_wide(line) && has_number(line));
    wide.count() >= 2.max(count(|row| *row != Row::Blank) / 2 + 1)
}

/// A typed graph, and whether its text named the start and the goal.
#[derive(Debug)]
pub struct Typed {
    /// The scene, with default ends where the text named none.
    pub opened: Opened,
    /// For the start and for the goal.
    pub named_ends: [bool; 2],
}
