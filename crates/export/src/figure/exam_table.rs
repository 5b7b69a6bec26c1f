//! The table of an exam, as a part of a figure.

use wayfront_view::{Cell, ExamTable, TableKind};

use super::Pane;
use crate::drawing::{Align, Drawing, Ink, Paint, Point, Type};
use crate::run::Run;

/// A figure with a wider table could not be read on a page.
pub(crate) const MAX_COLUMNS: usize = 26;
const PADDING: f64 = 16.0;

fn value_type(cell: &Cell) -> Type {
    if cell.is_changed { Type::new(16.0, Ink::G).bold() } else { Type::new(16.0, Ink::Text) }
}

fn from_type() -> Type {
    Type::new(12.0, Ink::Muted)
}

fn heading_type() -> Type {
    Type::new(15.0, Ink::Text).bold()
}

fn write(drawing: &mut Drawing, cell: &Cell, [x, y]: Point) {
    if cell.from.is_empty() {
        return drawing.text([x, y], &cell.value, value_type(cell));
    }
    let joint = x + (value_type(cell).width(&cell.value) - from_type().width(&cell.from)) / 2.0;
    drawing.text([joint - 2.0, y], &cell.value, value_type(cell).aligned(Align::Right));
    drawing.text([joint + 2.0, y + 1.5], &cell.from, from_type().aligned(Align::Left));
}

/// `sized` is the table at the end, so that this one keeps its size from slide to slide.
fn draw(table: &ExamTable, sized: &ExamTable, is_blank: bool) -> Drawing {
    let names = sized.rows.iter().map(|row| &row.heading.text).chain([&sized.corner]);
    let side = names.map(|name| heading_type().width(name)).fold(0.0, f64::max) + PADDING;
    let cells = sized.rows.iter().flat_map(|row| &row.cells);
    let widths =
        cells.map(|cell| heading_type().width(&cell.value) + from_type().width(&cell.from) + 4.0);
    let widths = widths.chain(sized.columns.iter().map(|it| heading_type().width(&it.text)));
    let [width, height] = [
        widths.fold(if is_blank { 52.0 } else { 30.0 }, f64::max) + PADDING,
        if is_blank { 36.0 } else { 30.0 },
    ];
    let top = if table.title.is_empty() { 0.0 } else { 24.0 };
    let corner =
        |row: usize, column: usize| [side + column as f64 * width, top + row as f64 * height];
    let centre =
        |row, column| [corner(row, column)[0] + width / 2.0, corner(row, column)[1] + height / 2.0];

    let mut drawing = Drawing::default();
    let all = || {
        (1..).zip(&table.rows).flat_map(|(row, it)| {
            it.cells.iter().enumerate().map(move |(column, cell)| (row, column, cell))
        })
    };
    let shaded = all().filter(|(.., cell)| cell.is_final || !cell.role.is_empty());
    drawing.boxes(
        shaded.map(|(row, column, _)| [corner(row, column), corner(row + 1, column + 1)]).collect(),
        0.0,
        Paint::fill(Ink::Closed),
    );
    let [right, bottom] = corner(table.rows.len() + 1, table.columns.len());
    let across =
        (1..=table.rows.len() + 1).map(|row| corner(row, 0)[1]).map(|y| vec![[0.0, y], [right, y]]);
    let down = (0..=table.columns.len())
        .map(|column| corner(0, column)[0])
        .map(|x| vec![[x, top], [x, bottom]]);
    drawing.lines(across.chain(down).collect(), Paint::line(Ink::Rule, 1.0));
    drawing.text([0.0, 10.0], &table.title, heading_type().aligned(Align::Left));
    drawing.text([side / 2.0, centre(0, 0)[1]], &table.corner, Type::new(13.0, Ink::Muted));
    for (column, heading) in table.columns.iter().enumerate() {
        drawing.text(centre(0, column), &heading.text, heading_type());
    }
    for (row, it) in (1..).zip(&table.rows) {
        drawing.text([side / 2.0, centre(row, 0)[1]], &it.heading.text, heading_type());
    }
    all().for_each(|(row, column, cell)| write(&mut drawing, cell, centre(row, column)));
    Drawing {
        size: corner(sized.rows.len().max(table.rows.len()) + 1, table.columns.len()),
        ..drawing
    }
}

/// The table at `step`. Of several matrices, that is the last.
pub(crate) fn table(run: &Run, kind: TableKind, step: u32, is_blank: bool) -> Result<Pane, String> {
    if run.scene().map.node_count() > MAX_COLUMNS {
        return Err(format!(
            "a figure has a table for at most {MAX_COLUMNS} nodes; write this one as CSV, Markdown or LaTeX"
        ));
    }
    let [shown, sized] = [(step, is_blank), (u32::MAX, false)]
        .map(|(step, is_blank)| run.0.exam_tables(kind, step, is_blank));
    let (shown, sized) =
        (shown?.pop().ok_or("there is no table")?, sized?.pop().ok_or("there is no table")?);
    let marks = match kind {
        _ if is_blank => "",
        TableKind::Distances => " It is bold if it has just changed, and shaded once it is final.",
        TableKind::Matrix => {
            " The pivot’s row and column are shaded, and an entry is bold if it has just changed."
        }
        _ => "",
    };
    Ok(Pane {
        drawing: draw(&shown, &sized, is_blank),
        numbers: shown.key + marks,
        marks_current: false,
    })
}
