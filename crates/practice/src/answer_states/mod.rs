//! From an answer about a puzzle, however it is typed, to its states.
//!
//! States are made of numbers, and so are the counts and the costs that students write beside them.
//! To tell them apart, it uses that each state of an order follows by one move from an earlier one.

mod moves;
mod tokens;

use std::collections::HashSet;

use wayfront_scene::{PuzzleMap, dot_letter, is_blank_mark, quoted};
use wayfront_search::NodeId;
use wayfront_search::puzzle::{Dots, DotsState, States};

use crate::answer::{Entry, FILLERS, Reader, spaced, unnumbered};
use tokens::{Number, Token, tokens};

/// These may stand between states too, and say nothing.
const ASIDES: [&str; 11] =
    ["start", "goal", "board", "boards", "state", "states", "move", "moves", "f", "g", "h"];
const BLANKS: [&str; 7] = ["blank", "empty", "e", "none", "null", "nil", "space"];

/// Each way to read an answer leaves out these numbers. The plain one is first.
const READINGS: [fn(&Number) -> bool; 6] = [
    |_| false,
    |number| number.is_after_colon,
    |number| number.is_in_brackets,
    |number| !number.is_in_brackets,
    |number| number.may_count,
    |number| number.is_first_in_line,
];

/// The entries so far, and the states that could be next.
struct Order<'a> {
    puzzle: &'a PuzzleMap,
    entries: Vec<Entry>,
    within_reach: HashSet<NodeId>,
    /// How many of the first entries were among those.
    likely: usize,
}

impl Order<'_> {
    fn push(&mut self, entry: Entry) {
        if let Ok(node) = entry {
            let is_likely = self.likely == self.entries.len() && self.within_reach.contains(&node);
            self.likely += usize::from(is_likely);
            self.within_reach.extend(self.puzzle.next_states(node));
        }
        self.entries.push(entry);
    }
}

fn is_aside(puzzle: &PuzzleMap, word: &str) -> bool {
    let is_in_a_move =
        |name: &&str| name.split([' ', '-']).any(|part| part.eq_ignore_ascii_case(word));
    FILLERS.iter().chain(&ASIDES).any(|known| known.eq_ignore_ascii_case(word))
        || puzzle.move_names().iter().any(is_in_a_move)
}

impl Reader {
    /// It ends with the first entry that is no state.
    pub fn read_states(&self, puzzle: &PuzzleMap, typed: &str) -> Vec<Entry> {
        let typed = typed.replace('−', "-");
        let texts = [unnumbered(&typed), typed]
            .map(|text| text.split(['\n', '\r']).map(spaced).collect::<Vec<_>>().join("\n"));
        if let Some(tiles) = puzzle.tiles() {
            let is_packed = tiles.size().iter().product::<usize>() <= 10;
            return self.order_of(puzzle, &self.meant(puzzle, &texts[0], is_packed)).entries;
        }
        let is_right = |order: &Order| {
            let right = self.right_order.iter().copied().map(Ok);
            order.likely > 0 && order.entries.iter().cloned().eq(right)
        };
        let merit = |order: &Order| {
            let is_whole = order.likely == order.entries.len() && order.likely > 1;
            (is_whole, if is_whole { 0 } else { order.likely })
        };
        let mut best: Option<Order> = None;
        for (text, is_packed) in [(&texts[0], false), (&texts[1], false), (&texts[0], true)] {
            let all = self.meant(puzzle, text, is_packed);
            for is_left_out in READINGS {
                let is_kept =
                    |token: &Token| !matches!(token, Token::Number(it) if is_left_out(it));
                let kept: Vec<Token> = all.iter().copied().filter(is_kept).collect();
                let order = self.order_of(puzzle, &kept);
                if is_right(&order) {
                    return order.entries;
                }
                best = best.filter(|best| merit(best) >= merit(&order)).or(Some(order));
            }
        }
        best.map(|best| best.entries).unwrap_or_default()
    }

    /// The tokens that may belong to a state. With `is_packed`, each digit is a number.
    fn meant<'a>(&self, puzzle: &PuzzleMap, text: &'a str, is_packed: bool) -> Vec<Token<'a>> {
        let names = puzzle.own().map_or(&[][..], |problem| problem.names());
        let is_meant = |word: &str| {
            names.iter().any(|name| name.eq_ignore_ascii_case(word))
                || puzzle.dots().is_some_and(|dots| letters(dots, word).is_some())
                || self.spoken_end(puzzle, word).is_some()
                || !is_aside(puzzle, word)
        };
        let mut tokens = tokens(text, names);
        tokens.retain(|token| match *token {
            Token::Word(word) => is_meant(word),
            Token::Blank(_) => puzzle.tiles().is_some(),
            Token::Number(..) => true,
        });
        if is_packed { tokens.into_iter().flat_map(Token::single_digits).collect() } else { tokens }
    }

    fn order_of<'a>(&self, puzzle: &'a PuzzleMap, mut rest: &[Token]) -> Order<'a> {
        let within_reach = HashSet::from(self.ends);
        let mut order = Order { puzzle, entries: Vec::new(), within_reach, likely: 0 };
        let (length, mut is_spoken) = (self.state_length(puzzle), false);
        while order.entries.last().is_none_or(Result::is_ok) {
            let was_spoken = std::mem::take(&mut is_spoken);
            let entry = match (puzzle, rest) {
                (_, [Token::Word(word), after @ ..]) if self.spoken_end(puzzle, word).is_some() => {
                    (rest, is_spoken) = (after, true);
                    Ok(self.spoken_end(puzzle, word).unwrap_or_default())
                }
                (_, [] | [Token::Blank(true)]) => break,
                (PuzzleMap::Tiles(_), _) => match self.next_board(&order, length, &mut rest) {
                    Some(entry) => entry,
                    None => continue,
                },
                (_, [Token::Number(Number { may_count: true, .. }), after @ ..]) if length > 1 => {
                    rest = after;
                    continue;
                }
                (PuzzleMap::Dots(states), _) => self.next_dots(states, &mut rest),
                _ => self.next_numbers(length, &mut rest),
            };
            // "Start: 283/164/7_5" is one step.
            if !(is_spoken || was_spoken) || order.entries.last() != Some(&entry) {
                order.push(entry);
            }
        }
        order
    }

    /// The state that the word "start" stands for, or "goal" if there is just one.
    fn spoken_end(&self, puzzle: &PuzzleMap, word: &str) -> Option<NodeId> {
        let words = &["start", "goal"][..1 + usize::from(puzzle.tiles().is_some())];
        let end = words.iter().position(|end| end.eq_ignore_ascii_case(word))?;
        puzzle.own().is_none_or(|problem| problem.number(word).is_err()).then_some(self.ends[end])
    }

    /// How many numbers a state has.
    fn state_length(&self, puzzle: &PuzzleMap) -> usize {
        let cells = puzzle.tiles().map(|tiles| tiles.size().iter().product());
        cells.or(puzzle.own().map(|problem| problem.names().len())).unwrap_or(2)
    }

    fn no_state(&self, tokens: &[Token]) -> String {
        let shown = |token: &Token| match *token {
            Token::Number(Number { digits: text, .. }) | Token::Word(text) => text.to_owned(),
            Token::Blank(_) => "_".to_owned(),
        };
        let (typed, noun) =
            (tokens.iter().map(shown).collect::<Vec<_>>().join(" "), self.map.node_word());
        format!(
            "{} is not a {noun}. Write each {noun} as the start is written: {}.",
            quoted(&typed),
            self.map.name(self.ends[0])
        )
    }

    /// The board at the front, and how many tokens it has. Punctuation is its blank only if `may_be_blank`.
    fn board(&self, tokens: &[Token], cells: usize, may_be_blank: bool) -> Option<(NodeId, usize)> {
        let is_blank = |word: &str| {
            word.len() == 1 && word.chars().all(is_blank_mark)
                || BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(word))
        };
        let (mut tiles, mut length) = (Vec::new(), 0);
        while tiles.len() < cells {
            match *tokens.get(length).filter(|_| length < 3 * cells)? {
                Token::Number(Number { digits, .. }) => tiles.push(digits),
                Token::Word(word) => tiles.push(is_blank(word).then_some("0")?),
                Token::Blank(true) if !may_be_blank => {}
                Token::Blank(_) => tiles.push("0"),
            }
            length += 1;
        }
        Some((self.map.find("board", &tiles.join(" ")).ok()?, length))
    }

    /// `None` if it only passes over what stands between two boards. That is always less than a board.
    fn next_board(&self, order: &Order, cells: usize, rest: &mut &[Token]) -> Option<Entry> {
        let (all, most_between) = (*rest, 3.max(cells - 2));
        let is_spoken = |token: &Token| matches!(token, Token::Word(word) if self.spoken_end(order.puzzle, word).is_some());
        let spoken = all.iter().take(most_between + 1).position(is_spoken);
        let boards = || {
            let starts = (0..=most_between.min(all.len())).flat_map(|at| [(at, true), (at, false)]);
            starts.filter_map(|(at, may_be_blank)| {
                let (node, length) = self.board(&all[at..], cells, may_be_blank)?;
                Some((node, at + length))
            })
        };
        let likely = boards().find(|(node, _)| order.within_reach.contains(node));
        if let Some(at) = spoken.filter(|_| !order.entries.is_empty()) {
            *rest = &all[at..];
        } else if let Some((node, end)) = likely.or_else(|| boards().next()) {
            *rest = &all[end..];
            return Some(Ok(node));
        } else if all.len() <= most_between && !order.entries.is_empty() {
            *rest = &[];
        } else {
            return Some(Err(self.no_state(&all[..cells.min(all.len())])));
        }
        None
    }

    fn next_dots(&self, states: &States<Dots>, rest: &mut &[Token]) -> Entry {
        let (dots, all) = (states.puzzle(), *rest);
        let fault = || self.no_state(&all[..all.len().min(2)]);
        let [Token::Number(x), Token::Number(y), after @ ..] = all else {
            return Err(fault());
        };
        let point = x.digits.parse().ok().zip(y.digits.parse().ok()).ok_or_else(fault)?;
        let cell =
            wayfront_scene::find_cell(dots.grid(), "cell", point.into()).map_err(|_| fault())?;
        let words = after.iter().map_while(|token| {
            if let Token::Word(word) = token { letters(dots, word) } else { None }
        });
        let left: Vec<Vec<usize>> = words.collect();
        *rest = &after[left.len()..];
        Ok(states.id(DotsState::new(cell, left.concat())))
    }

    fn next_numbers(&self, length: usize, rest: &mut &[Token]) -> Entry {
        let (all, mut items) = (*rest, Vec::new());
        while items.len() < length {
            let (item, after) = match *rest {
                [Token::Word(name), Token::Number(value), after @ ..] => {
                    (format!("{name}={}", value.digits), after)
                }
                [Token::Number(value), after @ ..] => (value.digits.to_owned(), after),
                _ => break,
            };
            items.push(item);
            *rest = after;
        }
        self.map
            .find("state", &items.join(","))
            .map_err(|_| self.no_state(&all[..(all.len() - rest.len()).max(1)]))
    }
}

/// The dots whose letters a word is made of. In lower case they must be in order, or most words would do.
fn letters(dots: &Dots, word: &str) -> Option<Vec<usize>> {
    let dot = |letter: char| {
        (0..dots.dots().len())
            .find(|&dot| dot_letter(dots, dot) == Some(letter.to_ascii_uppercase()))
    };
    let found: Vec<usize> = word.chars().map(dot).collect::<Option<_>>()?;
    (found.is_sorted() || !word.contains(char::is_lowercase)).then_some(found)
}
