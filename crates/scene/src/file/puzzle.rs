//! The keys `puzzle` and `visit` of a scene file.

use std::sync::Arc;

use wayfront_search::grid::Grid;
use wayfront_search::puzzle::{Dots, MAX_MOVES, Puzzle, Tiles};

use super::ReadError;
use super::json::{Object, Value};
use super::read::read_end;
use super::write::{json, write_grid};
use crate::puzzle::{Expression, OwnMove, Rows, tiles_of};
use crate::{Map, OwnProblem, PuzzleMap, Scenery, quoted};

const MOST_KEYS: usize = 64;

pub(super) fn read_puzzle(value: Value, notes: &mut Vec<String>) -> Result<Map, ReadError> {
    let mut puzzle = value.object()?;
    let kind = puzzle.require("kind")?;
    let map = match kind.read::<String>("“tiles” or “rules”")?.trim().to_ascii_lowercase().as_str()
    {
        "tiles" => read_tiles(&mut puzzle)?.into(),
        "rules" => read_own(&mut puzzle, notes)?.into(),
        _ => return Err(kind.is_not("“tiles” or “rules”")),
    };
    notes.extend(puzzle.leftovers());
    Ok(map)
}

fn read_board(value: Value) -> Result<Rows, ReadError> {
    const EXPECTED: &str = "a list of tiles such as [1, 2, 3, 0], or a list of rows";
    if value.raw().len() > 2000 {
        Err(value.is_not("a board of at most 4 × 4"))
    } else if value.is_text() {
        value.name(PuzzleMap::typed_board)
    } else {
        value.read(EXPECTED).map(|tiles| vec![tiles]).or_else(|_| value.read(EXPECTED))
    }
}

fn read_tiles(puzzle: &mut Object) -> Result<Tiles, ReadError> {
    let (start, goal) = (puzzle.require("start")?, puzzle.take("goal"));
    let width = puzzle.take("width").map(|value| value.read("2, 3 or 4")).transpose()?;
    tiles_of(&read_board(start)?, goal.map(read_board).transpose()?.as_ref(), width)
        .map_err(|cause| goal.filter(|_| cause.contains("the goal")).unwrap_or(start).error(cause))
}

/// A formula may also be a bare number.
fn read_expression(problem: &OwnProblem, value: Value) -> Result<Expression, ReadError> {
    let is_number = value.raw().starts_with(|first: char| first.is_ascii_digit() || first == '-');
    let text =
        if is_number { value.raw().to_owned() } else { value.read("a formula in quotes")? };
    problem.expression(&text).map_err(|fault| value.error(format!("in {}, {fault}", quoted(&text))))
}

fn read_own(puzzle: &mut Object, notes: &mut Vec<String>) -> Result<OwnProblem, ReadError> {
    let (mut problem, start) = (OwnProblem::empty(), puzzle.require("start")?);
    for (name, value) in start.entries("a number", MOST_KEYS)? {
        problem
            .add_number(&name, value.raw().trim_matches('"'))
            .map_err(|cause| value.error(cause))?;
    }
    if problem.names.is_empty() {
        return Err(start.is_not("a few named numbers, such as { \"n\": 1 }"));
    }
    let optional = |problem: &OwnProblem, object: &mut Object, key| {
        object.take(key).map(|value| read_expression(problem, value)).transpose()
    };
    problem.goal = read_expression(&problem, puzzle.require("goal")?)?;
    problem.h = optional(&problem, puzzle, "h")?;
    problem.allow = optional(&problem, puzzle, "allow")?;
    let scenery = puzzle
        .take("picture")
        .map(|value| value.name(|text| Scenery::read(text, problem.names.len())));
    problem.scenery = scenery.transpose()?;
    for value in puzzle.require("moves")?.at_most(MAX_MOVES, "a move")? {
        let mut each = value.object()?;
        let change = |(name, to): (String, Value)| {
            Ok((
                problem.number(&name).map_err(|cause| to.error(cause))?,
                read_expression(&problem, to)?,
            ))
        };
        let changes =
            each.require("set")?.entries("a new value", MOST_KEYS)?.into_iter().map(change);
        let added = OwnMove {
            changes: changes.collect::<Result<_, ReadError>>()?,
            name: each.require("name")?.read("a name in quotes")?,
            condition: optional(&problem, &mut each, "if")?,
            cost: optional(&problem, &mut each, "cost")?,
        };
        problem.add_move(added).map_err(|cause| value.error(cause))?;
        notes.extend(each.leftovers());
    }
    problem.check_start().map_err(|cause| start.error(cause))?;
    Ok(problem)
}

/// A grid, with the dots of `list`.
pub(super) fn read_visit(map: &Map, start: Option<Value>, list: Value) -> Result<Map, ReadError> {
    let grid: &Arc<Grid> = match map {
        Map::Grid(grid) => grid,
        _ => return Err(list.error("only a grid can have cells to visit")),
    };
    let dots = list
        .at_most(Dots::MAX_DOTS, "a cell to visit")?
        .into_iter()
        .map(|value| read_end(map, "cell to visit", value));
    let dots = dots.collect::<Result<_, _>>()?;
    let start = start.map(|value| read_end(map, "start", value)).transpose()?;
    let start = map.complete_ends([start, None])[0];
    Ok(Dots::new(grid.clone(), start, dots).map_err(|cause| list.error(cause))?.into())
}

fn own_text(problem: &OwnProblem) -> String {
    let key = |key: &str, value: Option<&Expression>| {
        value.map(|it| format!("\"{key}\": {}", json(&it.text)))
    };
    let object = |entries: Vec<String>| format!("{{ {} }}", entries.join(", "));
    let each_move = |OwnMove { name, condition, changes, cost }: &OwnMove| {
        let changes =
            changes.iter().filter_map(|(number, to)| key(&problem.names[*number], Some(to)));
        let set = format!("\"set\": {}", object(changes.collect()));
        let entries = [
            Some(format!("\"name\": {}", json(name))),
            key("if", condition.as_ref()),
            Some(set),
            key("cost", cost.as_ref()),
        ];
        format!("\n      {}", object(entries.into_iter().flatten().collect()))
    };
    let start =
        problem.names.iter().zip(problem.start).map(|(name, value)| format!("\"{name}\": {value}"));
    let moves: Vec<String> = problem.moves.iter().map(each_move).collect();
    let entries = [
        Some(format!("\"start\": {}", object(start.collect()))),
        key("goal", Some(&problem.goal)),
        key("h", problem.h.as_ref()),
        key("allow", problem.allow.as_ref()),
        problem.scenery.as_ref().map(|scenery| format!("\"picture\": \"{scenery}\"")),
        Some(format!("\"moves\": [{}\n    ]", moves.join(","))),
    ];
    entries.into_iter().flatten().collect::<Vec<_>>().join(",\n    ")
}

impl PuzzleMap {
    /// Its keys in a scene file, without the last closing brace.
    pub(crate) fn file_text(&self) -> String {
        let (kind, entries) = match self {
            Self::Tiles(states) => {
                let tiles = states.puzzle();
                let [width, height] = tiles.size();
                let [start, goal] = self.ends().map(|end| {
                    let all = tiles.tiles(states.state(end));
                    if width == height {
                        json(&all)
                    } else {
                        json(&all.chunks(width).collect::<Vec<_>>())
                    }
                });
                ("tiles", format!("\"start\": {start},\n    \"goal\": {goal}"))
            }
            Self::Own(states) => ("rules", own_text(states.puzzle())),
            Self::Dots(states) => {
                let (dots, grid) = (states.puzzle(), states.puzzle().grid());
                let cells: Vec<_> = dots.dots().iter().map(|&cell| grid.point(cell)).collect();
                let start = grid.point(dots.start().cell());
                let mut text =
                    format!("  \"start\": {},\n  \"visit\": {},\n", json(&start), json(&cells));
                write_grid(grid, &mut text);
                return text;
            }
        };
        format!("  \"puzzle\": {{\n    \"kind\": \"{kind}\",\n    {entries}")
    }
}
