//! An adjacency matrix: a cost wherever the node of a row has an edge to the node of a column.

mod shape;

pub(super) use shape::Shape;

use wayfront_scene::{Draft, ReadError, counted, quoted};
use wayfront_search::NodeId;

use super::{Block, is_nothing};
use crate::arcs::Arcs;
use crate::numbers::Style;
use crate::{Found, Hints, Numbering, Reading, unguarded};

struct Cell<'a> {
    line: usize,
    ends: [NodeId; 2],
    text: &'a str,
}

impl Cell<'_> {
    fn number(&self) -> Option<f64> {
        self.text
            .replace('−', "-")
            .replace(',', ".")
            .parse()
            .ok()
            .filter(|_| !is_nothing(self.text))
    }

    fn is_loop(&self) -> bool {
        self.ends[0] == self.ends[1]
    }
}

/// How a matrix shows that there is no edge, besides by an empty cell or a word such as "inf".
struct Signs {
    is_zero: bool,
    /// −1, or a number such as 999 that is far above all others.
    number: Option<f64>,
}

impl Signs {
    /// `cells` are those that are filled in.
    fn of(cells: &[Cell], is_signed: bool) -> Self {
        let numbers = || cells.iter().filter_map(Cell::number);
        let joins = || cells.iter().filter(|cell| !cell.is_loop());
        let has_word = joins().any(|cell| is_nothing(cell.text));
        let has_zero = joins().any(|cell| cell.number() == Some(0.0));
        let highest = numbers().fold(0.0, f64::max);
        let next = numbers().filter(|&value| value < highest).fold(0.0, f64::max);
        let is_nines = highest >= 999.0 && (highest + 1.0).log10().fract() == 0.0;
        let is_round = highest >= 1e6 && highest.log10().fract() == 0.0;
        let number = match !is_signed && numbers().any(|value| value == -1.0) {
            true => Some(-1.0),
            false => Some(highest).filter(|_| {
                highest > 1e9 || (is_nines || is_round) && highest > 10.0 * next && !has_zero
            }),
        };
        Self { is_zero: !has_word && number.is_none(), number }
    }

    fn is_edge(&self, cell: &Cell) -> bool {
        match cell.number() {
            Some(0.0) => !self.is_zero && !cell.is_loop(),
            Some(value) => Some(value) != self.number,
            None => !is_nothing(cell.text),
        }
    }
}

/// Adds the nodes, and lists the cells that are filled in.
fn cells<'a>(
    shape: &Shape<'a>,
    numbering: Numbering,
    draft: &mut Draft,
) -> Result<Vec<Cell<'a>>, ReadError> {
    let size = shape.rows.len();
    for (index, row) in shape.rows.iter().enumerate() {
        let name = match shape.names.get(index) {
            Some(name) => unguarded(name),
            None if shape.has_side => unguarded(row.cell(0)),
            None => numbering.name(index),
        };
        draft.node(&name).map_err(|cause| ReadError::new(row.line, cause))?;
    }
    // A table of distances leaves out the first name at the side, and the last one on top.
    let is_chart = shape.has_side
        && shape.names.len() == size
        && shape.rows.iter().zip(&shape.names[1..]).all(|(row, name)| row.cell(0) == *name);
    let (mut cells, is_even) = (Vec::new(), shape.is_even());
    for ((index, row), (first, values)) in (0..).zip(shape.rows).zip(shape.values()) {
        let fault = |cause| ReadError::new(row.line, cause);
        let name = unguarded(row.cell(0));
        let from = match shape.has_side {
            true if is_chart => draft.node(&name).map_err(fault)?,
            true => draft.find(&name).ok_or_else(|| {
                fault(format!("the row of {} does not fit the names along the top", quoted(&name)))
            })?,
            false => index,
        };
        if values.len() > size || values.len() < size && !is_even && shape.names.is_empty() {
            let length = counted(values.len() as u64, "cost");
            return Err(fault(format!("this row has {length}, and the matrix has {size} rows")));
        }
        let filled = (first as NodeId..).zip(values).filter(|(_, text)| !text.is_empty());
        cells.extend(filled.map(|(to, text)| Cell { line: row.line, ends: [from, to], text }));
    }
    // The rows may be in another order than the columns.
    cells.sort_by_key(|cell| cell.ends[0]);
    Ok(cells)
}

/// `None` if no cell is −1. Otherwise, whether that is more likely a cost than a sign for no edge:
/// the matrix has another sign for that, or another negative number.
pub(super) fn is_minus_one_a_cost(shape: &Shape) -> Option<bool> {
    let cells = cells(shape, Numbering::FromOne, &mut Draft::default()).ok()?;
    let is_evidence = |cell: &Cell| match cell.number() {
        Some(0.0) | None => !cell.is_loop(),
        Some(value) => value < 0.0 && value != -1.0,
    };
    let is_minus_one = |cell: &&Cell| cell.number() == Some(-1.0);
    let mut minus_ones = cells.iter().filter(is_minus_one).peekable();
    minus_ones.peek()?;
    Some(minus_ones.all(|cell| !cell.is_loop()) && cells.iter().any(is_evidence))
}

pub(super) fn read(block: &Block, reading: Reading, hints: &Hints) -> Result<Found, ReadError> {
    let shape = match reading {
        Reading::NamedMatrix => Shape::named(block),
        Reading::SignedMatrix if block.is_named_matrix(hints) => Shape::named(block),
        // Whoever asks for a matrix need not know that there are two kinds.
        _ => Shape::bare(block)
            .filter(|_| {
                hints.reading.is_none()
                    || Shape::named(block).is_none_or(|named| named.has_numbers())
            })
            .or_else(|| Shape::named(block)),
    };
    let shape = shape
        .ok_or_else(|| block.fault("a matrix has as many rows as columns, and this has not"))?;
    let is_inside = |(line, _): &&(usize, String)| shape.rows.iter().any(|row| row.line == *line);
    if let Some((line, cell)) = block.bracketed.iter().find(is_inside) {
        let cause = format!(
            "{} may be a negative cost; write it with a minus sign, or without the brackets",
            quoted(cell)
        );
        return Err(ReadError::new(*line, cause));
    }
    let is_bare = shape.names.is_empty() && !shape.has_side;
    let (numbering, mut draft) =
        (hints.numbering().unwrap_or(Numbering::FromOne), Draft::default());
    let mut cells = cells(&shape, numbering, &mut draft)?;

    // One half may be left out, or be filled with dashes or zeros.
    let size = draft.nodes().len();
    let in_half =
        |cell: &Cell, is_upper: bool| !cell.is_loop() && (cell.ends[0] < cell.ends[1]) == is_upper;
    let all_in_half = |cells: &[Cell], is_upper: bool, test: &dyn Fn(&Cell) -> bool| {
        cells.iter().filter(|cell| in_half(cell, is_upper) && test(cell)).count()
            == size * (size - 1) / 2
    };
    let is_dash = |cell: &Cell| ["-", "–", "x", "X"].contains(&cell.text);
    for is_upper in [false, true] {
        let has_no_dash = !cells.iter().any(|cell| in_half(cell, !is_upper) && is_dash(cell));
        let is_complete = all_in_half(&cells, !is_upper, &|cell| cell.number() != Some(0.0));
        let is_padded = all_in_half(&cells, is_upper, &is_dash) && has_no_dash
            || all_in_half(&cells, is_upper, &|cell| cell.number() == Some(0.0)) && is_complete;
        if is_padded && size > 3 {
            cells.retain(|cell| !in_half(cell, is_upper));
        }
    }
    let is_half =
        [false, true].iter().any(|&is_upper| !cells.iter().any(|cell| in_half(cell, is_upper)));

    let signs = Signs::of(&cells, reading == Reading::SignedMatrix);
    let mut style = Style::of(cells.iter().map(|cell| cell.text), block.has_semicolons);
    let (mut arcs, mut has_free_edge) = (Arcs::default(), false);
    for cell in cells.iter().filter(|cell| signs.is_edge(cell)) {
        let fault = |cause| ReadError::new(cell.line, cause);
        let cost = style.cost("the cost", cell.text).map_err(fault)?;
        has_free_edge |= cost == 0;
        arcs.add(cell.ends, cost).map_err(fault)?;
    }
    let is_triangle =
        arcs.ends().all(|[from, to]| from <= to) || arcs.ends().all(|[from, to]| from >= to);
    let direction = match hints.is_directed {
        None if arcs.ends().next().is_none() => None,
        None if is_half => Some(
            "Only half of the matrix is filled in, so the edges are two-way. If they are one-way, say so (--directed).",
        ),
        None if is_triangle => Some(
            "Each edge leads one way, from its row to its column. If the edges are two-way, say so (--undirected).",
        ),
        _ => None,
    };
    let [first, last] = [0, size - 1].map(|index| numbering.name(index));
    let notes = [
        block.skipped(shape.used.clone()),
        (is_bare && hints.numbering().is_none()).then(|| {
            format!(
                "The matrix has no names, so its nodes are called {first} to {last} (--first-node)."
            )
        }),
        signs.number.map(|sign| format!("A cost of {sign} was read as no edge.")),
        (reading == Reading::SignedMatrix && hints.reading.is_none()).then(|| {
            "−1 was read as a cost. If it means that there is no edge, say so (--read-as matrix).".to_owned()
        }),
        has_free_edge.then(|| {
            "The matrix has its own sign for no edge, so 0 is an edge that costs nothing."
                .to_owned()
        }),
        direction.map(str::to_owned),
    ];
    arcs.join(&mut draft, hints.is_directed.unwrap_or(!is_half))
        .and_then(|()| {
            Found::of_draft(
                draft,
                notes.into_iter().flatten().collect(),
                Reading::Matrix.name(),
                "its cells",
            )
        })
        .map(|mut found| {
            found.numbering = is_bare.then_some(numbering);
            found
        })
        .map_err(|cause| block.fault(cause))
}
