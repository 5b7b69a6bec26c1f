//! A list of lists, which can be a matrix, a maze, edges, or the neighbours of each node by its index.

use wayfront_scene::ReadError;

use super::Variables;
use super::graph::{Builder, name};
use super::value::{Data, Value};
use crate::block::Block;
use crate::decision::Guess;
use crate::{Decision, Found, Hints, Numbering, Reading, Row, art, edges};

/// The lines of a maze that is a list of strings, one long string, or a list of lists of characters.
pub(super) fn drawing(value: &Value) -> Option<String> {
    let line = |row: &Value| match &row.data {
        Data::Text(text) => Some(text.clone()),
        Data::List(cells) => {
            Some(cells.iter().map(Value::scalar).collect::<Option<Vec<_>>>()?.join(","))
        }
        _ => None,
    };
    match value.items() {
        Some(rows) => Some(rows.iter().map(line).collect::<Option<Vec<_>>>()?.join("\n")),
        None => line(value),
    }
}

fn row(list: &Value) -> Option<Row> {
    let cell = |value: &Value| {
        let text = value.scalar()?;
        let truth = ["false", "true"].iter().position(|word| word.eq_ignore_ascii_case(text));
        Some(truth.map_or_else(|| text.to_owned(), |truth| truth.to_string()))
    };
    Some(Row { line: list.line, cells: list.items()?.iter().map(cell).collect::<Option<_>>()? })
}

/// Whether each list could hold the indices of other lists, perhaps each with a cost.
fn is_indexed(lists: &[Value]) -> bool {
    lists.iter().enumerate().all(|(own, list)| {
        let is_other = |item: &Value| {
            let index = item.items().and_then(<[_]>::first).unwrap_or(item);
            let index = index.scalar().and_then(|index| index.parse::<usize>().ok());
            item.entries().is_some()
                || index.is_some_and(|index| index <= lists.len() && index != own)
        };
        list.items().is_some_and(|items| items.iter().all(is_other))
    })
}

fn by_index(lists: &[Value], variables: &Variables, hints: &Hints) -> Result<Found, ReadError> {
    // networkx lists the nodes beside their neighbours, which it gives by name.
    let has_ids = lists.iter().flat_map(Value::children).any(|item| item.entries().is_some());
    let names = variables.names().filter(|names| has_ids && names.len() == lists.len());
    let key = |index: usize, list: &Value| {
        let number = || Value { line: list.line, data: Data::Number(index.to_string()) };
        names.map_or_else(number, |names| names[index].clone())
    };
    let entries: Vec<_> =
        lists.iter().enumerate().map(|(index, list)| (key(index, list), list.clone())).collect();
    let mut builder = Builder::default();
    builder.lists(&entries)?;
    builder.as_lists(hints)
}

fn as_edges(lists: &[Value], variables: &Variables, hints: &Hints) -> Result<Found, ReadError> {
    let mut builder = Builder::default();
    lists.iter().try_for_each(|edge| builder.edge(edge))?;
    let names = variables.names().unwrap_or_default();
    let is_listed = |node: &Value| name(node).is_ok_and(|name| builder.draft.find(&name).is_some());
    if names.iter().any(is_listed) {
        names.iter().try_for_each(|node| builder.node(node).map(drop))?;
    }
    edges::read("", hints, &mut |way| builder.as_edges(way == Some(true)))
}

/// `called` is the name of the variable.
pub(super) fn read(called: &str, value: &Value, variables: &Variables, hints: &Hints) -> Decision {
    let (lists, mut hints) = (value.items().unwrap_or_default(), hints.clone());
    let mut rows = lists.iter().map(row).collect::<Option<Vec<_>>>().unwrap_or_default();
    let is_ragged =
        rows.iter().any(|row| row.cells.len() != rows[0].cells.len()) || rows.is_empty();
    rows.retain(|row| !row.cells.is_empty());
    let names = variables.names().filter(|names| {
        names.len() == rows.len() && rows.iter().all(|row| row.cells.len() == names.len())
    });
    let names = names
        .and_then(|names| names.iter().map(|node| name(node).ok()).collect::<Option<Vec<_>>>());
    if let Some(cells) = names.filter(|names| {
        !names.iter().any(|name| crate::is_number(name)) && !called.contains("edge")
    }) {
        rows.insert(0, Row { line: value.line, cells });
    }
    if variables.counts_from_zero() {
        hints.numbering = hints.numbering.or(Some(Numbering::FromZero));
    }

    let picture = drawing(value).unwrap_or_default();
    let is_drawing = art::is_art(&picture.lines().take(100).collect::<Vec<_>>());
    let is_whole = rows.len() >= lists.len();
    let block = Block::of_rows(if is_whole { rows } else { Vec::new() });
    let mut guesses = block.guesses(&hints, is_drawing);
    guesses.retain(|guess| {
        !matches!(
            guess.reading,
            Reading::Counted | Reading::Neighbours | Reading::WeightedNeighbours
        )
    });
    guesses.retain(|guess| !(guess.reading.is_grid() && called.contains("edge")));
    if is_indexed(lists) {
        let first = if is_ragged || called.contains("adj") { 0 } else { guesses.len() };
        guesses.insert(first, Guess { reading: Reading::Neighbours, is_plausible: true });
    }
    // The variable's name settles what the numbers leave open.
    let is_meant = |guess: &Guess| match guess.reading {
        Reading::Edges => called.contains("edge") || called.contains("link"),
        Reading::Matrix | Reading::SignedMatrix => {
            called.contains("adj") || called.contains("graph") && guess.is_plausible
        }
        reading => {
            reading.is_grid()
                && guess.is_plausible
                && (called.contains("maze") || called.contains("grid"))
        }
    };
    if let Some(index) = guesses.iter().position(is_meant).filter(|_| !is_ragged) {
        let meant = Guess { is_plausible: true, ..guesses.remove(index) };
        let is_matrix =
            |guess: &Guess| matches!(guess.reading, Reading::Matrix | Reading::SignedMatrix);
        // No name says what −1 means.
        guesses.iter_mut().for_each(|guess| {
            guess.is_plausible = is_matrix(&meant)
                && (is_matrix(guess) || guess.is_plausible && !called.contains("adj"))
        });
        guesses.insert(0, meant);
    }
    Decision::among(guesses, &hints, &mut |reading| match reading {
        Reading::Edges => as_edges(lists, variables, &hints),
        Reading::Neighbours | Reading::WeightedNeighbours => by_index(lists, variables, &hints),
        Reading::Maze => art::find(&picture, &hints)
            .map_err(|error| ReadError::new(value.line + error.line - 1, error.cause)),
        _ => block.read(reading, &hints),
    })
}
