//! From an answer about a puzzle, however it is typed, to its states.

use wayfront_scene::{PuzzleMap, dot_letter, is_blank_mark, quoted};
use wayfront_search::NodeId;
use wayfront_search::puzzle::{Dots, DotsState, States};

use crate::answer::{Entry, FILLERS, Reader, working};

/// These may stand between states too, and say nothing.
const ASIDES: [&str; 8] = ["start", "goal", "board", "boards", "state", "states", "move", "blank"];

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    /// Its digits, and whether it may count the states or give a cost, as in "3." or "(5)".
    Number(&'a str, bool),
    /// Whether it may be mere punctuation, as a full stop or a dash may.
    Blank(bool),
    Word(&'a str),
}

/// The length of a sum at the front, such as "1 + 4 = 5".
fn sum(text: &str) -> Option<usize> {
    let after_number = |text: &str| {
        let rest = text.trim_start_matches(' ');
        let after = rest.trim_start_matches(|each: char| each.is_ascii_digit());
        (after.len() < rest.len()).then_some(text.len() - after.len())
    };
    let after_sign = |at: usize, sign| {
        let rest = text[at..].trim_start_matches(' ').strip_prefix(sign)?;
        Some(text.len() - rest.len() + after_number(rest)?)
    };
    let added = after_sign(after_number(text)?, '+')?;
    Some(after_sign(added, '=').unwrap_or(added))
}

/// Workings are left out, unless their letter is among the `names` of the puzzle's numbers.
fn tokens<'a>(text: &'a str, names: &[String]) -> Vec<Token<'a>> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(first) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        let run = |belongs: fn(char) -> bool| {
            rest.split(|each| !belongs(each)).next().unwrap_or_default()
        };
        let is_name = names.iter().any(|name| name.eq_ignore_ascii_case(&first.to_string()));
        let arrow =
            ["-->", "->", "–>"].into_iter().find(|arrow| rest.starts_with(arrow)).map(str::len);
        at += if let Some(length) =
            working(rest).filter(|_| !is_name).or_else(|| sum(rest)).or(arrow)
        {
            length
        } else if first.is_ascii_digit() {
            let digits = run(|each| each.is_ascii_digit());
            let after = &rest[digits.len()..];
            let is_count = [". ", ") ", ": "].iter().any(|mark| after.starts_with(mark));
            let is_alone = before.ends_with(['(', '[']) && after.starts_with([')', ']']);
            let has_sign = !names.is_empty()
                && before.ends_with('-')
                && !before[..at - 1].ends_with(|each: char| each.is_ascii_digit() || each == ')');
            tokens.push(Token::Number(
                &text[at - usize::from(has_sign)..at + digits.len()],
                is_count || is_alone,
            ));
            digits.len() + usize::from(is_count)
        } else if first.is_alphabetic() {
            let word = match names.is_empty() {
                true => run(char::is_alphabetic),
                false => run(|each| each.is_alphanumeric() || each == '_'),
            };
            tokens.push(Token::Word(word));
            word.len()
        } else {
            tokens.extend(is_blank_mark(first).then_some(Token::Blank(".-–—*#·".contains(first))));
            first.len_utf8()
        };
    }
    tokens
}

fn is_aside(puzzle: &PuzzleMap, word: &str) -> bool {
    let is_in_a_move =
        |name: &&str| name.split([' ', '-']).any(|part| part.eq_ignore_ascii_case(word));
    FILLERS.iter().chain(&ASIDES).any(|known| known.eq_ignore_ascii_case(word))
        || puzzle.move_names().iter().any(is_in_a_move)
}

impl Reader {
    /// It ends with the first entry that is no state.
    pub fn read_states(&self, puzzle: &PuzzleMap, text: &str) -> Vec<Entry> {
        let names = puzzle.own().map_or(&[][..], |problem| problem.names());
        let mut tokens = tokens(text, names);
        let is_meant = |word: &str| match puzzle {
            PuzzleMap::Tiles(_) => !is_aside(puzzle, word),
            PuzzleMap::Dots(states) => {
                letters(states.puzzle(), word).is_some() || !is_aside(puzzle, word)
            }
            _ => {
                names.iter().any(|name| name.eq_ignore_ascii_case(word)) || !is_aside(puzzle, word)
            }
        };
        tokens.retain(|token| match *token {
            Token::Word(word) => is_meant(word) || self.spoken_end(puzzle, word).is_some(),
            Token::Blank(_) => puzzle.tiles().is_some(),
            Token::Number(..) => true,
        });
        if puzzle.tiles().is_some_and(|tiles| tiles.size().iter().product::<usize>() <= 10) {
            tokens = tokens.into_iter().flat_map(single_digits).collect();
        }
        let (mut entries, mut rest, mut is_spoken) = (Vec::new(), &tokens[..], false);
        while entries.last().is_none_or(Result::is_ok) {
            let was_spoken = std::mem::take(&mut is_spoken);
            let entry = match (puzzle, rest) {
                (_, [Token::Word(word), after @ ..]) if self.spoken_end(puzzle, word).is_some() => {
                    (rest, is_spoken) = (after, true);
                    Ok(self.spoken_end(puzzle, word).unwrap_or_default())
                }
                (_, [] | [Token::Blank(true)]) => break,
                (_, [Token::Number(_, true), after @ ..]) if self.state_length(puzzle) > 1 => {
                    rest = after;
                    continue;
                }
                (PuzzleMap::Tiles(_), _) => self.next_board(puzzle, &mut rest),
                (PuzzleMap::Dots(states), _) => self.next_dots(states, &mut rest),
                _ => self.next_numbers(names, &mut rest),
            };
            // "Start: 283/164/7_5" is one step.
            let is_repeated = (is_spoken || was_spoken) && entries.last() == Some(&entry);
            entries.extend((!is_repeated).then_some(entry));
        }
        entries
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
            Token::Number(text, _) | Token::Word(text) => text.to_owned(),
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

    fn next_board(&self, puzzle: &PuzzleMap, rest: &mut &[Token]) -> Entry {
        let cells = self.state_length(puzzle);
        let board = |tokens: &[Token]| {
            let tile = |token: &Token| match *token {
                Token::Number(digits, _) => Some(digits.to_owned()),
                Token::Word(word) => {
                    (word.len() == 1 && word.chars().all(is_blank_mark)).then(|| "0".to_owned())
                }
                Token::Blank(_) => Some("0".to_owned()),
            };
            self.map
                .find(
                    "board",
                    &tokens.get(..cells)?.iter().map(tile).collect::<Option<Vec<_>>>()?.join(" "),
                )
                .ok()
        };
        // A dash before a board that has its own blank only parts it from the one before.
        let is_parting = rest[0] == Token::Blank(true)
            && rest.get(cells) != Some(&Token::Blank(true))
            && board(&rest[1..]).is_some();
        let tokens = &rest[usize::from(is_parting)..];
        let node =
            board(tokens).ok_or_else(|| self.no_state(&tokens[..cells.min(tokens.len())]))?;
        *rest = &tokens[cells..];
        Ok(node)
    }

    fn next_dots(&self, states: &States<Dots>, rest: &mut &[Token]) -> Entry {
        let (dots, all) = (states.puzzle(), *rest);
        let fault = || self.no_state(&all[..all.len().min(2)]);
        let [Token::Number(x, _), Token::Number(y, _), after @ ..] = all else {
            return Err(fault());
        };
        let point = x.parse().ok().zip(y.parse().ok()).ok_or_else(fault)?;
        let cell =
            wayfront_scene::find_cell(dots.grid(), "cell", point.into()).map_err(|_| fault())?;
        let words = after.iter().map_while(|token| {
            if let Token::Word(word) = token { letters(dots, word) } else { None }
        });
        let left: Vec<Vec<usize>> = words.collect();
        *rest = &after[left.len()..];
        Ok(states.id(DotsState::new(cell, left.concat())))
    }

    fn next_numbers(&self, names: &[String], rest: &mut &[Token]) -> Entry {
        let (all, mut items) = (*rest, Vec::new());
        while items.len() < names.len() {
            let (item, after) = match *rest {
                [Token::Word(name), Token::Number(value, _), after @ ..] => {
                    (format!("{name}={value}"), after)
                }
                [Token::Number(value, _), after @ ..] => ((*value).to_owned(), after),
                _ => break,
            };
            items.push(item);
            *rest = after;
        }
        self.map
            .find("state", &items.join(","))
            .map_err(|_| self.no_state(&all[..(all.len() - rest.len()).max(1)]))
    }

    /// The states of a path that is written as its moves, as in "up, up, left" or "UUL". `None` unless it is one.
    pub fn read_moves(
        &self,
        puzzle: &PuzzleMap,
        text: &str,
    ) -> Option<Result<Vec<NodeId>, String>> {
        let (names, lower) = (puzzle.move_names(), text.to_lowercase());
        let has_initials = puzzle.own().is_none() && names.len() == 4;
        let (mut nodes, mut rest) = (vec![self.ends[0]], lower.as_str());
        loop {
            rest = rest.trim_start_matches(|each: char| !each.is_alphanumeric());
            let word = rest.split(|each: char| !each.is_alphanumeric()).next().unwrap_or_default();
            let is_next = |name: &&&str| {
                rest.strip_prefix(&name.to_lowercase())
                    .is_some_and(|after| !after.starts_with(char::is_alphanumeric))
            };
            let initial = |letter| {
                names.iter().copied().find(|name| has_initials && name.starts_with(letter))
            };
            let (made, length) = match names.iter().filter(is_next).max_by_key(|name| name.len()) {
                _ if rest.is_empty() => return (nodes.len() > 1).then_some(Ok(nodes)),
                Some(&name) => (vec![name], name.to_lowercase().len()),
                None if FILLERS.contains(&word) || ASIDES.contains(&word) => {
                    (Vec::new(), word.len())
                }
                None => (word.chars().map(initial).collect::<Option<_>>()?, word.len()),
            };
            for name in made {
                let from = nodes[nodes.len() - 1];
                let Some(to) = puzzle.after_move(from, name) else {
                    return Some(Err(format!(
                        "The move {} cannot be made from {}.",
                        quoted(name),
                        self.map.name(from)
                    )));
                };
                nodes.push(to);
            }
            rest = &rest[length..];
        }
    }
}

/// On a small board, every digit is a tile.
fn single_digits(token: Token) -> Vec<Token> {
    match token {
        Token::Number(digits, may_count) if digits.len() > 2 || digits.len() == 2 && !may_count => {
            digits.split_inclusive(|_| true).map(|digit| Token::Number(digit, false)).collect()
        }
        _ => vec![token],
    }
}

/// The dots whose letters a word is made of.
fn letters(dots: &Dots, word: &str) -> Option<Vec<usize>> {
    let dot = |letter: char| {
        (0..dots.dots().len())
            .find(|&dot| dot_letter(dots, dot) == Some(letter.to_ascii_uppercase()))
    };
    word.chars().map(dot).collect()
}
