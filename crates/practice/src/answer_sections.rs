//! One text that has an order, and perhaps a path and a cost, each after its label.

use crate::answer::{FILLERS, MAX_ANSWER, Reader};

/// These may stand before an order, as in "Uniform-cost search expands".
const SEARCH_WORDS: &str = "a* a-star astar star weighted bfs dfs ucs dijkstra dijkstra's dijkstra’s \
    greedy uniform-cost uniform cost lowest-cost-first best-first breadth-first depth-first breadth depth first \
    best search algorithm expands visits explores explored extended of for by using with in are was";
/// These may stand before the label "path" or "cost".
const QUALIFIERS: &str =
    "final solution total found returned resulting with and the its so which that it";
/// After one of these, a path need not be the one that the search finds.
const IDEALS: &str = "shortest cheapest optimal best true";
/// These may stand between the label "path" and the path.
const PATH_WORDS: &str = "found returned taken is was";

fn is_among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|known| known.eq_ignore_ascii_case(word))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Order,
    Path,
    Cost,
}

#[derive(Debug, Default)]
pub(crate) struct Sections<'a> {
    pub order: &'a str,
    pub path: &'a str,
    pub cost: &'a str,
    /// Whether the path or the cost is called the cheapest.
    pub is_ideal: bool,
}

/// `text` without those of its first words that `is_skipped` accepts.
fn after_words(mut text: &str, is_skipped: impl Fn(&str) -> bool) -> &str {
    loop {
        text = text.trim_start_matches(|each: char| each.is_whitespace() || ":=-–".contains(each));
        let word = text.split(|each: char| each.is_whitespace() || ":=".contains(each)).next();
        match word.filter(|word| !word.is_empty() && is_skipped(word)) {
            Some(word) => text = &text[word.len()..],
            None => return text,
        }
    }
}

/// The ways to leave out a heading such as "A* order:".
pub(crate) fn without_heading(text: &str) -> impl Iterator<Item = &str> {
    let after_colon = text.split_once(':').filter(|(heading, _)| heading.len() <= 200);
    let starred = text.trim_start().get(..6).filter(|first| first.eq_ignore_ascii_case("a star"));
    let rest = starred.map_or(text, |_| &text.trim_start()[6..]);
    let is_known =
        |word: &str| is_among(SEARCH_WORDS, word) || FILLERS.contains(&&*word.to_lowercase());
    let after_names =
        Some(after_words(rest, is_known)).filter(|rest| rest.len() < text.trim_start().len());
    after_colon.map(|(_, rest)| rest).into_iter().chain(after_names)
}

impl Reader {
    /// Where each label begins and ends.
    fn labels(&self, text: &str) -> Vec<(usize, usize, Label)> {
        let (lower, mut all) = (text.to_ascii_lowercase(), Vec::new());
        let words = [
            ("order", Label::Order),
            ("expanded", Label::Order),
            ("expansion", Label::Order),
            ("expands", Label::Order),
            ("visited", Label::Order),
            ("explored", Label::Order),
            ("extended", Label::Order),
            ("costs", Label::Cost),
            ("path", Label::Path),
            ("cost", Label::Cost),
        ];
        for (word, label) in words {
            let is_label = |&(at, _): &(usize, &str)| {
                let (before, after) = (&text[..at], &text[at + word.len()..]);
                // Moodle's worksheet joins lines with nothing between them, as in "S, A, Gpath: S".
                let is_run_on = after.starts_with(':') && !before.ends_with(char::is_lowercase);
                let is_search = ["uniform", "lowest"]
                    .iter()
                    .any(|first| lower[..at].trim_end_matches([' ', '-']).ends_with(first));
                (is_run_on || !before.ends_with(char::is_alphanumeric))
                    && !after.starts_with(char::is_alphabetic)
                    && !is_search
            };
            let found: Vec<_> = lower.match_indices(word).filter(is_label).take(4).collect();
            // A word that comes at every step is a part of the working.
            if (1..4).contains(&found.len()) && !self.is_in_a_name(word) {
                all.extend(found.into_iter().map(|(at, _)| (at, at + word.len(), label)));
            }
        }
        all.sort_by_key(|&(at, ..)| at);
        all
    }

    /// How many nodes `text` begins with, after any heading.
    fn length(&self, text: &str) -> usize {
        let count = |text| self.read(text).iter().take_while(|entry| entry.is_ok()).count();
        let moves = self.map.puzzle().and_then(|puzzle| self.read_moves(puzzle, text));
        // A move that cannot be made is still an attempt at a path.
        let count = |text| {
            moves.as_ref().map_or_else(|| count(text), |path| path.as_ref().map_or(2, Vec::len))
        };
        without_heading(text).map(count).fold(count(text), usize::max)
    }

    pub fn sections<'a>(&self, text: &'a str) -> Sections<'a> {
        let labels = if text.len() <= MAX_ANSWER { self.labels(text) } else { Vec::new() };
        if labels.iter().all(|&(.., label)| label == Label::Order) {
            return Sections { order: text, ..Sections::default() };
        }
        let (mut sections, mut order) = (Sections::default(), None);
        let starts = [(0, Label::Order)].into_iter().chain(labels.iter().map(|it| (it.1, it.2)));
        let ends = labels.iter().map(|it| it.0).chain([text.len()]);
        for ((start, label), end) in starts.zip(ends) {
            let mut body = text[start..end].trim_end();
            while let Some((rest, last)) = body.rsplit_once([' ', '\n', '(', ',', ';', '.']) {
                if !(last.is_empty() || is_among(QUALIFIERS, last) || is_among(IDEALS, last)) {
                    break;
                }
                sections.is_ideal |= is_among(IDEALS, last);
                body = rest;
            }
            match label {
                Label::Order if order.is_none() && self.length(body) > 1 => order = Some(body),
                Label::Path if sections.path.is_empty() && self.length(path_of(body)) > 1 => {
                    sections.path = path_of(body)
                }
                Label::Cost if sections.cost.is_empty() => {
                    sections.cost = cost_in(body, self.map.has_negative_edge())
                }
                _ => {}
            }
        }
        // Some call the order a path.
        let order = order.unwrap_or_else(|| std::mem::take(&mut sections.path));
        Sections { order: if order.is_empty() { text } else { order }, ..sections }
    }
}

/// What follows the label "path", without the words that lead up to it.
fn path_of(body: &str) -> &str {
    after_words(body, |word| {
        is_among(PATH_WORDS, word) || word == "by" || is_among(SEARCH_WORDS, word)
    })
}

/// The sum that follows the label "cost", without any remark after it. It is empty if other words come first.
fn cost_in(body: &str, may_be_negative: bool) -> &str {
    let rest = after_words(body, |word| {
        is_among(PATH_WORDS, word) || is_among("of the this g f g(g) f(g)", word)
    });
    // The minus of a negative cost was taken for a dash.
    let has_minus = body[..body.len() - rest.len()].ends_with('-') && may_be_negative;
    let rest = &body[body.len() - rest.len() - usize::from(has_minus)..];
    let end =
        ["\n", ";", ", ", ". ", " (", " and "].iter().filter_map(|mark| rest.find(mark)).min();
    let sum = &rest[..end.unwrap_or(rest.len())];
    if sum.starts_with(|first: char| first.is_ascii_digit() || "√-−≈~".contains(first)) {
        sum
    } else {
        ""
    }
}
