//! The trace table: a row a step, with the node taken and the open list after it.

use wayfront_formats::guarded;
use wayfront_scene::{counted, grouped};
use wayfront_search::Numbers;
use wayfront_view::Row;

use crate::latex::{ARTICLE, document, escaped};
use crate::markdown;
use crate::run::{Run, number};
use crate::svg::html_text;

const MAX_STEPS: u32 = 5000;
const MAX_ENTRIES: usize = 100;
/// A blank table's rows are a multiple of this, so that their count does not give the answer.
const BLANK_ROWS: u32 = 5;

pub(crate) struct Table {
    title: String,
    /// The search and its rules, and after the table how it ended.
    lead: String,
    outcome: String,
    credit: String,
    /// The first row is the heading. Every column is narrow but the last.
    rows: Vec<Vec<String>>,
    is_blank: bool,
}

/// The column of the nodes taken does not wrap.
const MAX_NAMED: usize = 4;

fn row(run: &Run, step: u32) -> Vec<String> {
    let (past, columns) = (run.at(step), run.columns());
    let (nodes, order) =
        (past.taken(), columns.iter().find(|column| column.slot == "f").or(columns.last()));
    // A search of paths says which of the paths to its node it took.
    let own =
        run.0.taken_row(step).filter(|(row, is_discarded)| *is_discarded || !row.before.is_empty());
    let is_discarded = own.as_ref().is_some_and(|own| own.1);
    let taken = own.map_or_else(
        || run.0.rows(step, &nodes[..nodes.len().min(MAX_ENTRIES)]),
        |(row, _)| vec![row],
    );
    let path = |row: &Row| row.before.clone() + &row.name;
    let entry = |row: &Row| match (run.scene().algorithm.numbers, order) {
        (Numbers::Arrival, _) | (_, None) => path(row),
        (_, Some(column)) => format!("{}:\u{a0}{}", path(row), number(row, column)),
    };
    let mut open: Vec<String> = run.0.open_rows(step, MAX_ENTRIES).iter().map(entry).collect();
    let more = past.open_count() as usize - open.len();
    open.extend((more > 0).then(|| format!("and {} more", grouped(more as u64))));

    // A step that takes many nodes has no one value of each number.
    let only = if let [only] = &taken[..] { Some(only) } else { None };
    let numbers =
        columns.iter().map(|column| only.map_or("", |row| number(row, column)).to_owned());
    let side =
        if past.current().is_some_and(|node| past.is_backward(node)) { "\u{a0}←" } else { "" };
    let mut name = match nodes.len() {
        0 if is_discarded => format!("{} (discarded)", path(&taken[0])),
        0 if step > 0 => "none".to_owned(),
        ..=MAX_NAMED => taken.iter().map(path).collect::<Vec<_>>().join(", ") + side,
        many => counted(many as u64, run.scene().map.node_word()),
    };
    if let Some(robot) = past.current().filter(|_| run.scene().robot.is_some()) {
        name += &format!(", at {}", run.scene().map.name(robot));
    }
    let gauge = past.report().and_then(|_| gauge(run, step)).map(|(_, value)| value);
    [step.to_string(), name]
        .into_iter()
        .chain(numbers)
        .chain(gauge)
        .chain([open.join(", ")])
        .collect()
}

/// The name and the value of an algorithm's foremost figure, such as its bound.
fn gauge(run: &Run, step: u32) -> Option<(&'static str, String)> {
    run.report(step).gauges.first().map(|(name, value)| (*name, value.to_string()))
}

impl Table {
    pub fn new(run: &Run, step: u32, is_blank: bool) -> Result<Self, String> {
        let (scene, last) = (run.scene(), step.min(run.last()));
        if last > MAX_STEPS {
            let [last, most] = [last, MAX_STEPS].map(|count| grouped(count.into()));
            return Err(format!(
                "a table has at most {most} steps, and this one would have {last}; end it at an earlier step"
            ));
        }
        let open = scene.worded(&format!("Frontier, {}", scene.algorithm.order));
        let names: Vec<&str> = run
            .columns()
            .iter()
            .map(|column| column.name)
            .chain(gauge(run, 0).map(|(name, _)| name))
            .collect();
        let heading: Vec<String> = [&["Step", "Expanded"], &names[..]]
            .concat()
            .into_iter()
            .map(|name| scene.worded(name))
            .chain([open])
            .collect();
        let columns = heading.len();
        let mut rows = vec![heading, row(run, 0)];
        if is_blank {
            let count =
                if step < run.last() { last } else { (last + 1).next_multiple_of(BLANK_ROWS) };
            rows.extend(
                (1..=count).map(|step| {
                    [vec![step.to_string()], vec![String::new(); columns - 1]].concat()
                }),
            );
        } else {
            rows.extend((1..=last).map(|step| row(run, step)));
        }
        Ok(Self {
            title: scene.title.clone(),
            lead: run.lead(),
            outcome: if is_blank { String::new() } else { run.outcome(last) },
            credit: scene.credit().to_owned(),
            rows,
            is_blank,
        })
    }

    pub fn markdown(&self) -> String {
        let rows =
            self.rows.iter().map(|row| row.iter().map(|cell| markdown::text(cell)).collect());
        let rule = format!("| --: | :-- |{} :-- |\n", " --: |".repeat(self.rows[0].len() - 3));
        markdown::document([
            markdown::paragraph("### ", &self.title),
            markdown::paragraph("", &self.lead),
            markdown::table(rows, rule),
            markdown::paragraph("", &self.outcome),
            markdown::paragraph("", &self.credit),
        ])
    }

    /// Only the table.
    pub fn html(&self) -> String {
        let line = |(index, cells): (usize, &Vec<String>)| {
            let tag = if index == 0 { "th" } else { "td" };
            let cells = cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", html_text(cell)));
            format!("<tr>{}</tr>\n", cells.collect::<String>())
        };
        format!("<table>\n{}</table>", self.rows.iter().enumerate().map(line).collect::<String>())
    }

    /// Only the table, so that programs can read it.
    pub fn csv(&self) -> String {
        let cells = |row: &Vec<String>| {
            row.iter().map(|cell| guarded(&cell.replace('\u{a0}', " "))).collect()
        };
        csv(self.rows.iter().map(cells), &[("Credit", guarded(&self.credit))])
    }

    pub fn latex(&self) -> String {
        let line = |cells: &Vec<String>| {
            cells.iter().map(|cell| escaped(cell)).collect::<Vec<_>>().join(" & ")
        };
        let heading: Vec<String> =
            self.rows[0].iter().map(|cell| format!("\\textbf{{{}}}", escaped(cell))).collect();
        let numbers = heading.len() - 3;
        let column = |share: f64, align: &str| {
            format!(
                ">{{\\ragged{align}\\arraybackslash}}p{{\\dimexpr{share:.2}\\linewidth-2\\tabcolsep-1pt}}|"
            )
        };
        let columns = [
            column(0.08, "left"),
            column(0.2, "right"),
            column(0.09, "left").repeat(numbers),
            column(0.72 - 0.09 * numbers as f64, "right"),
        ];
        let body = format!(
            "\\noindent\\textbf{{{}}}\\par\\noindent {}\\par\n\
             {{\\small\\renewcommand{{\\arraystretch}}{{{}}}\n\
             \\begin{{longtable}}{{|{}}}\n\\hline\n{} \\\\ \\hline\n\\endhead\n{}\\end{{longtable}}}}\n\
             \\noindent {}\\par\n",
            escaped(&self.title),
            escaped(&self.lead),
            if self.is_blank { "2.2" } else { "1.25" },
            columns.concat(),
            heading.join(" & "),
            self.rows[1..].iter().map(|row| line(row) + " \\\\ \\hline\n").collect::<String>(),
            escaped(format!("{} {}", self.outcome, self.credit).trim()),
        );
        document(ARTICLE, "array and longtable", &body)
    }
}

/// A header and its rows. Each value of `once` that is not empty gets a column, and stands in its first row.
pub fn csv(rows: impl Iterator<Item = Vec<String>>, once: &[(&str, String)]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for (index, row) in rows.enumerate() {
        let given = once.iter().filter(|(_, value)| !value.is_empty());
        let more = given.map(|(name, value)| [name, value.as_str(), ""][index.min(2)]);
        writer
            .write_record(row.iter().map(String::as_str).chain(more))
            .expect("the rows are alike");
    }
    let text = String::from_utf8_lossy(&writer.into_inner().expect("a vector takes any bytes"))
        .into_owned();
    // Without the mark, Excel takes the file for one of the local code page.
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}
