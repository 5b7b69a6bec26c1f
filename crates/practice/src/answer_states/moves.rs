//! A path that is written as its moves.

use wayfront_scene::{PuzzleMap, quoted};
use wayfront_search::NodeId;

use super::ASIDES;
use crate::answer::{FILLERS, Reader};

/// Our name, Berkeley's, and an arrow.
const DIRECTIONS: [(&str, &str, char); 4] =
    [("up", "north", '↑'), ("down", "south", '↓'), ("left", "west", '←'), ("right", "east", '→')];

/// The moves that a word such as "north" or "uul" stands for.
fn directions(word: &str) -> Option<Vec<&'static str>> {
    let named = DIRECTIONS.iter().find(|it| it.1 == word).map(|it| vec![it.0]);
    let initial = |letter| {
        DIRECTIONS
            .iter()
            .find(|it| it.0.starts_with(letter) || it.1.starts_with(letter))
            .map(|it| it.0)
    };
    named.or_else(|| word.chars().map(initial).collect())
}

/// Arrows are moves only where nothing else is. Between words, they only join them.
fn without_arrows(text: &str) -> String {
    let has_words = text.contains(char::is_alphanumeric);
    let spelled = |mark: char| match DIRECTIONS.iter().find(|it| it.2 == mark && !has_words) {
        Some((name, ..)) => format!("{name} "),
        None => mark.to_lowercase().collect(),
    };
    text.chars().map(spelled).collect()
}

impl Reader {
    /// The states of a path such as "up, up, left" or "UUL". `None` unless it is one.
    pub fn read_moves(
        &self,
        puzzle: &PuzzleMap,
        text: &str,
    ) -> Option<Result<Vec<NodeId>, String>> {
        let (names, lower) = (puzzle.move_names(), without_arrows(text));
        let has_directions = puzzle.own().is_none() && names.len() == 4;
        let (mut moves, mut counts, mut rest) = (Vec::new(), 0, lower.as_str());
        loop {
            rest = rest.trim_start_matches(|each: char| !each.is_alphanumeric());
            let word = rest.split(|each: char| !each.is_alphanumeric()).next().unwrap_or_default();
            let is_next = |name: &&&str| {
                rest.strip_prefix(&name.to_lowercase())
                    .is_some_and(|after| !after.starts_with(char::is_alphanumeric))
            };
            match names.iter().filter(is_next).max_by_key(|name| name.len()) {
                _ if rest.is_empty() => break,
                Some(&name) => {
                    moves.push(name);
                    rest = &rest[name.to_lowercase().len()..];
                    continue;
                }
                None if FILLERS.contains(&word) || ASIDES.contains(&word) || word == "blank" => {}
                None if word.len() < 3 && word.parse::<u8>().is_ok() => counts += 1,
                None => moves.extend(directions(word).filter(|_| has_directions)?),
            }
            rest = &rest[word.len()..];
        }
        // More numbers than would count the moves are states.
        (!moves.is_empty() && counts <= moves.len() + 1).then_some(())?;
        let mut nodes = vec![self.ends[0]];
        for name in moves {
            let from = nodes[nodes.len() - 1];
            let Some(to) = puzzle.after_move(from, name) else {
                let from = self.map.name(from);
                return Some(Err(format!("The move {} cannot be made from {from}.", quoted(name))));
            };
            nodes.push(to);
        }
        Some(Ok(nodes))
    }
}
