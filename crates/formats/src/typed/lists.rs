//! Adjacency lists as people write them: `A: B 4, C 2` or `A -> B, C`.

use std::collections::HashSet;

use super::read::Line;
use super::row::{Row, is_numeric};
use super::tokens::{Token, remark, tokens};

const MARKS: [&str; 5] = [":", "-->", "->", "=>", "→"];
const NOBODY: [&str; 7] = ["none", "null", "nil", "-", "∅", "/", "nothing"];
const DOUBT: &str = "these numbers could be neighbours, or neighbours and costs; put a comma between neighbours, as in 1: 2 4, 3 2";

/// A line that could be a node and its neighbours.
struct Listed {
    head: String,
    is_colon: bool,
    /// The words between commas.
    groups: Vec<Vec<String>>,
    has_brackets: bool,
}

impl Listed {
    fn of(line: &Line) -> Option<Self> {
        if matches!(
            line.row,
            Row::Blank
                | Row::Heading(_)
                | Row::End(..)
                | Row::Directed(_)
                | Row::Node(_)
                | Row::AfterH(..)
        ) {
            return None;
        }
        let text = line.text.strip_suffix(remark(line.text)).unwrap_or(line.text);
        let (at, mark) = MARKS.iter().filter_map(|mark| Some((text.find(mark)?, *mark))).min()?;
        let words = tokens(&text[..at]).ok()?.into_iter().map(|token| match token {
            Token::Word(word) | Token::Quoted(word) => Some(word),
            _ => None,
        });
        let words: Vec<String> = words.collect::<Option<_>>()?;
        let head = match &words[..] {
            [noun, name] if ["node", "vertex"].contains(&&*noun.to_lowercase()) => name.clone(),
            [] => return None,
            [only] => only.clone(),
            _ if words.iter().any(|word| is_numeric(word) || word.len() == 1) => return None,
            _ => words.join(" "),
        };
        // Where nodes are numbers, a comma is never a decimal one.
        let rest = text[at + mark.len()..].replace(['{', '[', '('], " (").replace(['}', ']'], ")");
        let rest = if is_numeric(&head) { rest.replace(',', ", ") } else { rest };
        let (mut groups, mut depth, mut has_brackets) = (vec![Vec::new()], 0, false);
        let all = tokens(&rest.replace([':', '='], " ")).ok()?;
        // Brackets round the whole list mean nothing. Those round a part hold a cost.
        let is_wrapped = text[at + mark.len()..].trim_start().starts_with(['[', '{']);
        for token in all.into_iter().skip(is_wrapped.into()) {
            match token {
                Token::Word(word) if NOBODY.contains(&&*word.to_lowercase()) => {}
                Token::Word(word) | Token::Quoted(word) => {
                    has_brackets |= depth > 0;
                    groups.last_mut()?.push(word);
                }
                Token::Bracket if depth == 0 => depth = 1,
                Token::Break if depth > 0 => {}
                Token::Bracket | Token::Break => {
                    depth = 0;
                    groups.push(Vec::new());
                }
                _ if mark == ":" => groups.push(Vec::new()),
                _ => return None,
            }
        }
        groups.retain(|group| !group.is_empty());
        let is_estimate = !is_numeric(&head)
            && groups.first().is_some_and(|group| group.iter().all(|word| is_numeric(word)));
        let is_table = head.eq_ignore_ascii_case("h") && matches!(line.row, Row::Estimates(_));
        (!is_estimate && !is_table).then_some(Self {
            head,
            is_colon: mark == ":",
            groups,
            has_brackets,
        })
    }

    /// Whether a word is there twice, which a list of neighbours alone seldom has.
    fn repeats(&self) -> bool {
        let mut seen = HashSet::from([&self.head]);
        !self.groups.iter().flatten().all(|word| seen.insert(word))
    }

    /// Whether it cannot be one edge.
    fn is_list(&self, heads: &HashSet<&str>) -> bool {
        match &self.groups[..] {
            [] => self.is_colon,
            [words] if self.is_colon => match &words[..] {
                [_] => false,
                [_, cost] => !is_numeric(cost),
                _ => true,
            },
            [_] => false,
            // "A -> B, 3" has a cost after its comma.
            [_, last] if last.len() == 1 && is_numeric(&last[0]) => {
                is_numeric(&self.head) && self.is_colon && heads.contains(last[0].as_str())
            }
            _ => true,
        }
    }
}

/// The neighbours among some words, each with the number that follows it.
fn named(words: &[String], is_one_name: bool) -> Vec<(String, Option<String>)> {
    let mut found: Vec<(String, Option<String>)> = Vec::new();
    for word in words {
        match found.last_mut() {
            Some((_, cost @ None)) if is_numeric(word) => *cost = Some(word.clone()),
            Some((name, None)) if is_one_name => *name += &format!(" {word}"),
            _ => found.push((word.clone(), None)),
        }
    }
    found
}

/// "H:" is no heading of an h table where H is some node's neighbour.
fn free_node_h(lines: &mut [Line]) {
    let is_short = |line: &Line| matches!(line.row, Row::Heading(true)) && line.text.len() == 2;
    let Some(index) = lines.iter().position(is_short) else { return };
    let Some(name) = lines[index].text.strip_suffix(':') else { return };
    let mut lists = lines.iter().filter_map(Listed::of);
    if lists.any(|list| list.groups.iter().flatten().any(|word| word == name)) {
        lines[index].row = Row::Bad(super::row::NOT_AN_EDGE);
    }
}

/// If most lines are lists, gives each the edges that it stands for. Returns whether they were.
pub(super) fn expand(lines: &mut [Line]) -> bool {
    let mut is_in_table = false;
    let mut listed = |line: &Line| {
        if let Row::Heading(is_table) = line.row {
            is_in_table = is_table;
        }
        Listed::of(line).filter(|_| !is_in_table)
    };
    let mut first = lines.iter().take(200).map(|line| line.text);
    if !first.any(|text| {
        text.contains(':')
            || text.contains([',', ';', '(']) && MARKS.iter().any(|mark| text.contains(mark))
    }) {
        return false;
    }
    free_node_h(lines);
    let all: Vec<Option<Listed>> = lines.iter().map(&mut listed).collect();
    let lists = || all.iter().flatten();
    let heads: HashSet<&str> = lists().map(|list| list.head.as_str()).collect();
    let words: HashSet<&str> =
        lists().flat_map(|list| list.groups.iter().flatten()).map(String::as_str).collect();
    let plain = lines
        .iter()
        .zip(&all)
        .filter(|(line, list)| list.is_none() && matches!(line.row, Row::Edge { .. }));
    // A title may have a colon too, but its words are no nodes.
    let is_title = |list: &Listed| {
        list.head.len() > 3
            && !words.contains(list.head.as_str())
            && !list.groups.iter().flatten().any(|word| {
                heads.contains(word.as_str()) || is_numeric(word) && !is_numeric(&list.groups[0][0])
            })
    };
    let first_list = all.iter().position(Option::is_some).filter(|_| lists().count() > 1);
    let title = first_list.filter(|&index| all[index].as_ref().is_some_and(is_title));
    let is_sure = |(index, list): (usize, &Option<Listed>)| {
        Some(index) != title && list.as_ref().is_some_and(|list| list.is_list(&heads))
    };
    // Each node has one line, and so has each of its neighbours.
    let is_closed = heads.len() == lists().count()
        && heads.len() > 1
        && lists().all(|list| list.is_colon || list.has_brackets || list.groups.is_empty())
        && lists().flat_map(|list| &list.groups).all(|words| heads.contains(words[0].as_str()));
    if plain.count() >= lists().count() || !is_closed && !all.iter().enumerate().any(is_sure) {
        return false;
    }

    let has_commas = lists().any(|list| list.groups.len() > 1 || list.has_brackets);
    let is_numbers = !has_commas && words.iter().all(|word| is_numeric(word));
    let is_doubtful = is_numbers
        && lists().all(|list| list.groups.concat().len() % 2 == 0)
        && (!words.iter().all(|word| heads.contains(word)) || lists().any(Listed::repeats));
    for (index, (line, list)) in lines.iter_mut().zip(&all).enumerate() {
        let Some(Listed { head, groups, .. }) = list else { continue };
        let neighbours = groups.iter().flat_map(|words| match is_numbers {
            true => words.iter().map(|word| (word.clone(), None)).collect(),
            false => named(
                words,
                has_commas
                    || heads.contains(words[..words.len().min(2)].join(" ").as_str())
                        && words.len() > 1,
            ),
        });
        line.row = match () {
            _ if Some(index) == title => Row::Bad(super::row::NOT_AN_EDGE),
            _ if is_doubtful && !groups.is_empty() => Row::Bad(DOUBT),
            _ => Row::List(head.clone(), neighbours.collect()),
        };
    }
    true
}
