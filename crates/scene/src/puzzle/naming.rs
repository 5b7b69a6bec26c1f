//! What a puzzle's states and moves are called.

use wayfront_search::NodeId;
use wayfront_search::puzzle::{Dots, DotsState, Parity, Puzzle, TileBoard, Tiles};

use super::{PuzzleMap, any_kind};
use crate::{Estimate, NodeRef, counted};

/// In the order of [`Move::which`](wayfront_search::puzzle::Move::which).
const DIRECTIONS: [&str; 8] =
    ["up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right"];
/// More dots than this are counted in a state's name, and have no letters.
const MOST_LETTERED: usize = 20;

/// The letter of a dot, if there are few.
pub fn dot_letter(dots: &Dots, dot: usize) -> Option<char> {
    (dots.dots().len() <= MOST_LETTERED).then(|| char::from(b'A' + dot as u8))
}

/// Row by row, as in "283/164/7_5".
fn board_name(tiles: &Tiles, board: TileBoard) -> String {
    let all: Vec<String> = (tiles.tiles(board).iter())
        .map(|&tile| if tile == 0 { "_".to_owned() } else { tile.to_string() })
        .collect();
    let joint = if all.len() > 10 { " " } else { "" };
    all.chunks(tiles.size()[0]).map(|row| row.join(joint)).collect::<Vec<_>>().join("/")
}

fn cell_name(dots: &Dots, cell: NodeId) -> String {
    let [x, y] = dots.grid().point(cell);
    format!("({x},\u{a0}{y})")
}

fn dots_name(dots: &Dots, state: &DotsState) -> String {
    let letters: Option<String> = state.left().map(|dot| dot_letter(dots, dot)).collect();
    let left = letters.unwrap_or_else(|| format!("{}\u{a0}left", state.left().count()));
    format!("{} {left}", cell_name(dots, state.cell())).trim_end().to_owned()
}

fn parity_words(parity: Parity) -> String {
    let kind = if parity.sum().is_multiple_of(2) { "even" } else { "odd" };
    let inversions = counted(parity.inversions.into(), "inversion");
    match parity.blank_row {
        Some(row) => format!(
            "{inversions} and its blank in row {row}, which makes {} ({kind})",
            parity.sum()
        ),
        None => format!("{inversions} ({kind})"),
    }
}

impl PuzzleMap {
    pub(crate) fn state_name(&self, node: NodeId) -> String {
        match self {
            Self::Tiles(states) => board_name(states.puzzle(), states.state(node)),
            Self::Dots(states) => dots_name(states.puzzle(), &states.state(node)),
            Self::Own(states) => states.puzzle().name(&states.state(node)),
        }
    }

    pub(crate) fn state_ref(&self, node: NodeId) -> NodeRef {
        match self {
            Self::Tiles(states) => NodeRef::Board(states.puzzle().tiles(states.state(node))),
            Self::Dots(states) => {
                NodeRef::Cell(states.puzzle().grid().point(states.state(node).cell()))
            }
            Self::Own(states) => NodeRef::Numbers(
                states.puzzle().names.iter().cloned().zip(states.state(node)).collect(),
            ),
        }
    }

    /// What can follow "from the start to".
    pub(crate) fn goal_name(&self) -> String {
        match self {
            Self::Tiles(_) => self.state_name(self.ends()[1]),
            Self::Dots(_) => "every dot".to_owned(),
            Self::Own(states) => format!("a state with {}", states.puzzle().goal.text),
        }
    }

    /// The name of the move between two states. It is empty if there is none.
    pub fn move_name(&self, from: NodeId, to: NodeId) -> String {
        let found = self.space(Estimate::ZERO).move_between(from, to);
        found.map(|each| self.name_of_move(each.which).to_owned()).unwrap_or_default()
    }

    /// The name of a move, by its [`which`](wayfront_search::puzzle::Move::which).
    pub fn name_of_move(&self, which: u8) -> &str {
        let own = self.own().map(|problem| problem.moves[usize::from(which)].name.as_str());
        own.unwrap_or_else(|| DIRECTIONS[usize::from(which)])
    }

    /// The names of all its moves.
    pub fn move_names(&self) -> Vec<&str> {
        self.all_moves().into_iter().map(|which| self.name_of_move(which)).collect()
    }

    /// The state that the move of this name leads to, if it can be made.
    pub fn after_move(&self, from: NodeId, name: &str) -> Option<NodeId> {
        let mut found = None;
        any_kind!(self, states => states.moves(from, |each| {
            found = found.or((self.name_of_move(each.which) == name).then_some(each.to));
        }));
        found
    }

    /// The states that are one move from a state.
    pub fn next_states(&self, from: NodeId) -> Vec<NodeId> {
        let mut found = Vec::new();
        any_kind!(self, states => states.moves(from, |each| found.push(each.to)));
        found
    }

    /// Its moves, in its own order.
    pub(crate) fn all_moves(&self) -> Vec<u8> {
        let has_diagonals =
            |dots: &Dots| dots.grid().movement() != wayfront_search::grid::Movement::Four;
        match self.own() {
            Some(problem) => (0..problem.moves.len() as u8).collect(),
            None if self.dots().is_some_and(has_diagonals) => (0..8).collect(),
            None => vec![1, 3, 4, 6],
        }
    }

    /// Why it has no solution, if that is known with no search: the cause, and the reason for it.
    pub fn impossibility(&self) -> Option<[String; 2]> {
        if let Some(tiles) = self.tiles().filter(|tiles| tiles.is_unsolvable()) {
            let [start, goal] = [tiles.start(), tiles.goal()?].map(|board| tiles.parity(board));
            let kept = if start.blank_row.is_some() { "that sum" } else { "their number" };
            return Some([
                format!(
                    "No moves solve this board. It has {}. The goal has {}.",
                    parity_words(start),
                    parity_words(goal)
                ),
                format!(
                    "An inversion is a pair of tiles in which the larger comes first. No move changes whether {kept} is odd or even."
                ),
            ]);
        }
        let dots = self.dots().filter(|dots| dots.is_unsolvable())?;
        let cause = match dots.unreachable_dot() {
            Some(dot) if dots.grid().cells()[dots.start().cell() as usize] != 0 => {
                format!("No path leads to the dot at {}.", cell_name(dots, dots.dots()[dot]))
            }
            _ => "The start is on a wall, so there is no path.".to_owned(),
        };
        Some([cause, "Move it, or erase a wall.".to_owned()])
    }
}
