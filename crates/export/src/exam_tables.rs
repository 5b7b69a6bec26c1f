//! The tables of an exam as Markdown, CSV and LaTeX.

use wayfront_formats::guarded;
use wayfront_view::{Cell, ExamTable, TableKind};

use crate::latex::{ARTICLE, document, escaped};
use crate::markdown;
use crate::run::Run;
use crate::table::csv;

/// A wider table is set in several parts, so that each fits on the page.
const LATEX_COLUMNS: usize = 10;
/// A table of no more rows stays on one page.
const LATEX_UNBROKEN: usize = 12;
/// TeX takes too long over more.
const MAX_LATEX_CELLS: usize = 40_000;

pub(crate) struct ExamTables {
    title: String,
    lead: String,
    outcome: String,
    credit: String,
    /// There is at least one, and all have the same columns.
    tables: Vec<ExamTable>,
    is_blank: bool,
}

/// Each row of a table, with whether each of its cells becomes final there.
pub(crate) fn marked_rows(table: &ExamTable) -> impl Iterator<Item = (&str, Vec<(&Cell, bool)>)> {
    table.rows.iter().enumerate().map(|(index, row)| {
        let was_final = |column: usize| index > 0 && table.rows[index - 1].cells[column].is_final;
        let cells = row
            .cells
            .iter()
            .enumerate()
            .map(|(column, cell)| (cell, cell.is_final && !was_final(column)));
        (row.heading.text.as_str(), cells.collect())
    })
}

/// A spreadsheet must take a negative distance for a number.
fn for_spreadsheet(value: &str) -> String {
    let plain = value.replace('−', "-");
    if value.starts_with('−') && plain.parse::<f64>().is_ok() { plain } else { guarded(value) }
}

impl ExamTables {
    pub fn new(run: &Run, kind: TableKind, step: u32, is_blank: bool) -> Result<Self, String> {
        Ok(Self {
            title: run.scene().title.clone(),
            lead: run.lead(),
            outcome: if is_blank { String::new() } else { run.outcome(step) },
            credit: run.scene().credit().to_owned(),
            tables: run.0.exam_tables(kind, step, is_blank)?,
            is_blank,
        })
    }

    /// How to read it, where `mark` is what a final distance has.
    fn key(&self, mark: &str) -> String {
        let table = &self.tables[self.tables.len() - 1];
        let marks = match table.kind {
            _ if self.is_blank => String::new(),
            TableKind::Distances => {
                format!("A bold entry has just changed, and one with {mark} has just become final.")
            }
            TableKind::Matrix => "A bold entry has just changed.".to_owned(),
            _ => String::new(),
        };
        [&table.key, &marks, &table.note]
            .map(|text| text.trim())
            .join(" ")
            .replace("  ", " ")
            .trim()
            .to_owned()
    }

    fn is_bold(&self, cell: &Cell) -> bool {
        cell.is_changed && self.tables[0].kind != TableKind::Times
    }

    pub fn markdown(&self) -> String {
        let cell = |(cell, is_newly_final): (&Cell, bool)| {
            let value = markdown::text(&cell.value);
            let from = if cell.from.is_empty() {
                String::new()
            } else {
                format!(" ({})", markdown::text(&cell.from))
            };
            let value = if self.is_bold(cell) { format!("**{value}**") } else { value };
            value + &from + if is_newly_final { " ✓" } else { "" }
        };
        let table = |table: &ExamTable| {
            let names = [&table.corner].into_iter().chain(table.columns.iter().map(|it| &it.text));
            let rows = marked_rows(table).map(|(name, cells)| {
                [markdown::text(name)].into_iter().chain(cells.into_iter().map(cell)).collect()
            });
            let rule = format!("| :-- |{}\n", " :-: |".repeat(table.columns.len()));
            let rows = [names.map(|name| markdown::text(name)).collect()].into_iter().chain(rows);
            [markdown::paragraph("#### ", &table.title), markdown::table(rows, rule)]
        };
        let above = [markdown::paragraph("### ", &self.title), markdown::paragraph("", &self.lead)];
        let below =
            [&self.key("✓"), &self.outcome, &self.credit].map(|text| markdown::paragraph("", text));
        markdown::document(above.into_iter().chain(self.tables.iter().flat_map(table)).chain(below))
    }

    /// Only the table, so that programs can read it. A predecessor has a column of its own.
    pub fn csv(&self) -> String {
        let first = &self.tables[0];
        let (has_rounds, has_titles) =
            (first.kind == TableKind::Distances, first.kind == TableKind::Matrix);
        let line =
            |title: &str, name: &str, cells: Vec<[String; 2]>, ends: [String; 2]| -> Vec<String> {
                let cells = cells
                    .into_iter()
                    .flat_map(|pair| pair.into_iter().take(1 + usize::from(has_rounds)));
                let names = has_titles.then_some(title).into_iter().chain([name]).map(guarded);
                names.chain(cells).chain(ends.into_iter().filter(|_| has_rounds)).collect()
            };
        let columns = first
            .columns
            .iter()
            .map(|it| [guarded(&it.text), guarded(&format!("{} predecessor", it.text))]);
        let header = line(
            "Matrix",
            &first.corner,
            columns.collect(),
            ["Changed", "Final"].map(str::to_owned),
        );
        let rows = self.tables.iter().flat_map(|table| {
            marked_rows(table).map(|(name, cells)| {
                let those = |test: fn(&(&Cell, bool)) -> bool| {
                    let names = cells.iter().zip(&first.columns).filter(|(cell, _)| test(cell));
                    guarded(&names.map(|(_, it)| it.text.as_str()).collect::<Vec<_>>().join(", "))
                };
                let values = cells
                    .iter()
                    .map(|(cell, _)| [for_spreadsheet(&cell.value), guarded(&cell.from)]);
                line(
                    &table.title,
                    name,
                    values.collect(),
                    [those(|it| it.0.is_changed), those(|it| it.1)],
                )
            })
        });
        csv([header].into_iter().chain(rows), &[("Credit", guarded(&self.credit))])
    }

    /// The columns of `table` from `first` on, as far as they fit on the page.
    fn latex_part(&self, table: &ExamTable, first: usize) -> String {
        let count = LATEX_COLUMNS.min(table.columns.len() - first);
        let bold = |text: &str| format!("\\textbf{{{}}}", escaped(text));
        let cell = |(cell, is_newly_final): (&Cell, bool)| {
            let value = if self.is_bold(cell) { bold(&cell.value) } else { escaped(&cell.value) };
            let value = if is_newly_final { format!("\\fbox{{{value}}}") } else { value };
            if cell.from.is_empty() {
                value
            } else {
                format!("{value} {{\\scriptsize {}}}", escaped(&cell.from))
            }
        };
        let line = |name: &str, cells: Vec<String>| {
            format!("{} & {} \\\\ \\hline\n", bold(name), cells.join(" & "))
        };
        let names = table.columns[first..first + count].iter().map(|it| bold(&it.text));
        let rows = marked_rows(table).map(|(name, cells)| {
            line(name, cells.into_iter().skip(first).take(count).map(cell).collect())
        });
        let column = |share: f64| {
            format!(
                ">{{\\centering\\arraybackslash}}p{{\\dimexpr{share:.3}\\linewidth-2\\tabcolsep-1pt}}|"
            )
        };
        let widest = if table.columns[0].node.is_some() { 0.14 } else { 0.26 };
        let [before, kind, head, after] = match table.rows.len() {
            ..=LATEX_UNBROKEN => ["\\noindent", "tabular", "", "\\par\\bigskip"],
            _ => ["", "longtable", "\\endhead", ""],
        };
        format!(
            "{before}\\begin{{{kind}}}{{|{}{}}}\n\\hline\n{}{head}\n{}\\end{{{kind}}}{after}\n",
            column(0.15),
            column((0.85 / count as f64).min(widest)).repeat(count),
            line(&table.corner, names.collect()),
            rows.collect::<String>(),
        )
    }

    pub fn latex(&self) -> Result<String, String> {
        if self.tables.iter().map(|it| it.rows.len() * it.columns.len()).sum::<usize>()
            > MAX_LATEX_CELLS
        {
            return Err(
                "a table in LaTeX has at most 40,000 entries; write this one as CSV".to_owned()
            );
        }
        let table = |table: &ExamTable| {
            let parts = (0..table.columns.len())
                .step_by(LATEX_COLUMNS)
                .map(|first| self.latex_part(table, first));
            format!(
                "\\noindent {}\\par\\nopagebreak\\smallskip\\nopagebreak\n{}",
                escaped(&table.title),
                parts.collect::<String>()
            )
        };
        let body = format!(
            "\\noindent\\textbf{{{}}}\\par\\noindent {}\\par\\medskip\n\
             {{\\small\\renewcommand{{\\arraystretch}}{{{}}}\n{}}}\n\\noindent {}\\par\n",
            escaped(&self.title),
            escaped(&self.lead),
            if self.is_blank { "2.2" } else { "1.5" },
            self.tables.iter().map(table).collect::<String>(),
            escaped(format!("{} {} {}", self.key("a box"), self.outcome, self.credit).trim()),
        );
        Ok(document(ARTICLE, "array and longtable", &body))
    }
}
