//! The terms of the field, in one table. All text is written with these, and a course replaces them.

use std::ops::Range;

use super::BFS_WITH_COSTS;
use crate::Scene;

/// A word or a phrase of the field.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct Term {
    /// What a course calls the row.
    pub id: &'static str,
    /// How it stands in sentences. A course that replaces it gives as many, in this order.
    pub forms: &'static [&'static str],
    /// What it means, for a student who points at it; empty if that needs no saying.
    pub meaning: &'static str,
}

const fn term(id: &'static str, forms: &'static [&'static str], meaning: &'static str) -> Term {
    Term { id, forms, meaning }
}

/// Every term.
pub static TERMS: &[Term] = &[
    term(
        "expand",
        &["expand", "expands", "expanded", "expanding", "expansion", "expansions"],
        "The search removes a node from the frontier, and looks at each of its neighbours.",
    ),
    term(
        "frontier",
        &["frontier", "on the frontier"],
        "The nodes that the search has reached, and that wait for their turn. Some books say open list or fringe.",
    ),
    term(
        "expanded-set",
        &["expanded set"],
        "The nodes that were expanded. Graph search does not expand them again.",
    ),
    term(
        "heuristic",
        &["heuristic"],
        "An estimate of the cost from a node to the goal. It is written h.",
    ),
    term(
        "admissible",
        &["admissible"],
        "A heuristic is admissible if it is never more than the true cost to the goal.",
    ),
    term(
        "consistent",
        &["consistent", "inconsistent"],
        "A heuristic is consistent if, along each edge, it falls by no more than the cost of that edge.",
    ),
    term(
        "parent",
        &["parent", "parents"],
        "The node just before this one, on its path from the start.",
    ),
    term(
        "reopen",
        &["reopen", "reopens", "reopened", "reopening"],
        "A node that was expanded goes back on the frontier, because a cheaper path to it was found.",
    ),
    term(
        "tree-search",
        &["tree search"],
        "It does not remember what it has expanded, so it may expand one node many times.",
    ),
    term(
        "graph-search",
        &["graph search"],
        "It remembers the nodes that it has met, so that it does not repeat its work.",
    ),
    term("node", &["node", "nodes"], ""),
    term("g", &["g", "lowest g", "the g", "its g", "g\u{a0}="], ""),
    term("relax", &["if this path is cheaper"], ""),
    term("dijkstra", &["Dijkstra"], ""),
];

/// A scene's word for each term. Give it only our own text, since a node may be called "g".
#[derive(Clone, Copy, Debug)]
pub struct Vocabulary {
    course: Option<&'static super::Course>,
    algorithm: &'static str,
}

impl Scene {
    /// The words of its course, for its algorithm.
    pub fn vocabulary(&self) -> Vocabulary {
        let id = self.algorithm.id;
        let has_costs =
            self.course.is_some() && id == "bfs" && self.map.kind().unevenness().is_some();
        Vocabulary { course: self.course, algorithm: if has_costs { BFS_WITH_COSTS } else { id } }
    }

    /// Whether its course tells the search by the labels in its boxes, and has no frontier.
    pub fn speaks_of_labels(&self) -> bool {
        let usages = || self.course.iter().flat_map(|it| it.usages(self.algorithm.id));
        usages().any(|it| it.rules.boxes == Some(true)) && self.in_force().has_boxes
    }

    /// Our own `text`, in the words of its course. `{node}` is the map's word for a node.
    pub fn worded(&self, text: &str) -> String {
        self.vocabulary().reword(&text.replace("{node}", self.map.node_word()), true)
    }

    /// What its course calls its algorithm, with a capital.
    pub fn algorithm_name(&self) -> String {
        self.worded(self.program_run().map_or(self.algorithm.name, |_| crate::ProgramRun::NAME))
    }

    /// Our name for its algorithm inside a sentence, where only a proper name keeps its capital.
    pub fn algorithm_name_inside(&self) -> String {
        let name = self.algorithm.name;
        let is_common = name.as_bytes().get(1).is_some_and(u8::is_ascii_lowercase)
            && !["Dijkstra", "Theta", "Lazy", "Bellman", "Floyd"]
                .iter()
                .any(|proper| name.starts_with(proper));
        if is_common { name[..1].to_ascii_lowercase() + &name[1..] } else { name.to_owned() }
    }
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'-'
}

/// A number below 1024 for the first two characters of a text, in any letter case.
const fn opening(text: &[u8]) -> usize {
    let second = if text.len() > 1 && text[1].is_ascii_alphabetic() { text[1] % 32 } else { 0 };
    (text[0] % 32) as usize * 32 + second as usize
}

/// A bit for each way in which a term begins. Every frame's words are searched, and most are no term.
const OPENINGS: [u32; 32] = {
    let (mut bits, mut term) = ([0; 32], 0);
    while term < TERMS.len() {
        let mut form = 0;
        while form < TERMS[term].forms.len() {
            let opening = opening(TERMS[term].forms[form].as_bytes());
            bits[opening / 32] |= 1 << (opening % 32);
            form += 1;
        }
        term += 1;
    }
    bits
};

/// The term that `text` begins with, and which of its forms. The longest wins.
fn term_at(text: &[u8], may_have_capital: bool) -> Option<(&'static Term, usize)> {
    (OPENINGS[opening(text) / 32] >> (opening(text) % 32) & 1 == 1).then_some(())?;
    let (mut best, mut longest) = (None, 0);
    let small = if may_have_capital { text[0].to_ascii_lowercase() } else { text[0] };
    for term in TERMS {
        for (index, form) in term.forms.iter().map(|form| form.as_bytes()).enumerate() {
            if (form[0] == text[0] || form[0] == small && form.len() > 1)
                && form.len() > longest
                && text[1..].starts_with(&form[1..])
                && !text.get(form.len()).is_some_and(|&next| is_in_word(next))
            {
                (best, longest) = (Some((term, index)), form.len());
            }
        }
    }
    best
}

impl Vocabulary {
    /// Whether it leaves every term as it is.
    pub fn is_plain(self) -> bool {
        self.course.is_none()
    }

    /// Whether its course says that a cheaper path relaxes an edge.
    pub fn speaks_of_relaxing(self) -> bool {
        self.own_forms("relax").is_some()
    }

    fn own_forms(self, term: &str) -> Option<&'static [&'static str]> {
        let mut wordings =
            self.course.iter().flat_map(|it| it.usages(self.algorithm)).flat_map(|it| it.words);
        wordings.find(|(id, _)| *id == term).map(|&(_, forms)| forms)
    }

    fn form(self, term: &Term, index: usize) -> &'static str {
        self.own_forms(term.id).unwrap_or(term.forms)[index]
    }

    /// Calls `found` for each term in `text`, with its place and the course's word for it.
    /// `is_opening` says whether `text` begins a sentence.
    pub fn find_terms(
        self,
        text: &str,
        is_opening: bool,
        found: &mut dyn FnMut(&'static Term, Range<usize>, &str),
    ) {
        let (bytes, mut at) = (text.as_bytes(), 0);
        while at < bytes.len() {
            let is_first = if at == 0 { is_opening } else { bytes[..at].ends_with(b". ") };
            let Some((term, index)) = term_at(&bytes[at..], is_first) else {
                at += 1 + bytes[at..].iter().take_while(|&&byte| is_in_word(byte)).count();
                continue;
            };
            let (place, mut word) =
                (at..at + term.forms[index].len(), self.form(term, index).to_owned());
            // A symbol such as d or distTo keeps its small letter.
            let is_symbol = term.id == "g" && index == 0 || word.contains("To");
            if let Some(first) = word
                .get_mut(..1)
                .filter(|_| is_first && bytes[at].is_ascii_uppercase() && !is_symbol)
            {
                first.make_ascii_uppercase();
            }
            at = place.end;
            found(term, place, &word);
        }
    }

    /// `text`, with the course's word for each term.
    pub fn reword(self, text: &str, is_opening: bool) -> String {
        let (mut worded, mut done) = (String::new(), 0);
        if !self.is_plain() {
            self.find_terms(text, is_opening, &mut |_, place, word| {
                worded.extend([&text[done..place.start], word]);
                done = place.end;
            });
        }
        worded + &text[done..]
    }
}
