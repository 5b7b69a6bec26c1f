//! From an order, however it is typed or printed, to its nodes.

use std::collections::BTreeMap;

use wayfront_scene::{Map, NodeRef, Scene, grouped, quoted};
use wayfront_search::NodeId;

/// The most bytes in an answer: over a million cells.
pub const MAX_ANSWER: usize = 20_000_000;
/// These join or introduce names, unless a node is called so.
pub(crate) const FILLERS: [&str; 21] = [
    "the",
    "is",
    "my",
    "nodes",
    "cells",
    "and",
    "then",
    "to",
    "step",
    "order",
    "answer",
    "expansion",
    "expand",
    "expanded",
    "expanding",
    "visit",
    "visited",
    "visiting",
    "take",
    "taken",
    "node",
];

/// What follows one of these is no part of the order.
const SEQUELS: [&str; 3] = ["path", "cost", "total"];

/// A node, or in a sentence why what stands in its place is none.
pub(crate) type Entry = Result<NodeId, String>;

/// Reads the answers for one map.
pub(crate) struct Reader {
    pub map: Map,
    pub ends: [NodeId; 2],
    /// In a puzzle, an answer that can be read as this order is read so. It may be empty.
    pub right_order: Vec<NodeId>,
    /// The nodes of each name in lower case. On a grid and in a world this is empty.
    names: BTreeMap<String, Vec<NodeId>>,
    longest: usize,
    has_numbers: bool,
}

fn is_number(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit())
        && word.chars().all(|each| each.is_ascii_digit() || each == '.')
}

pub(crate) fn spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The rest of a line after "3.", "3)" or "Step 3:", and that number.
fn after_count(line: &str) -> Option<(u32, &str)> {
    let line = line.trim_start();
    let line = line
        .split_at_checked(4)
        .filter(|(word, _)| word.eq_ignore_ascii_case("step"))
        .map_or(line, |(_, rest)| rest);
    let (count, rest) = line.split_once(['.', ')', ':'])?;
    Some((count.trim().parse().ok()?, rest))
}

/// Takes away the numbers of a numbered list, which could pass for nodes.
pub(crate) fn unnumbered(text: &str) -> String {
    let lines: Vec<&str> =
        text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).collect();
    let counted: Option<Vec<(u32, &str)>> = lines.iter().map(|line| after_count(line)).collect();
    match counted
        .filter(|lines| lines.windows(2).all(|pair| pair[0].0.checked_add(1) == Some(pair[1].0)))
    {
        Some(lines) => lines.iter().map(|(_, rest)| *rest).collect::<Vec<_>>().join("\n"),
        None => lines.join("\n"),
    }
}

/// The length of a working at the front, such as "f=7", "g: 2" or "h(n) = 2.5".
pub(crate) fn working(text: &str) -> Option<usize> {
    let rest = text.strip_prefix(['g', 'h', 'f', 'G', 'H', 'F'])?;
    let rest = rest.strip_prefix("(n)").unwrap_or(rest);
    let value = rest.trim_start_matches(' ').strip_prefix(['=', ':'])?.trim_start_matches(' ');
    let after =
        value.trim_start_matches(|each: char| each.is_ascii_digit() || ".+=".contains(each));
    value.starts_with(|first: char| first.is_ascii_digit()).then_some(text.len() - after.len())
}

/// Whether two numbers with a comma between them are at the front.
fn is_pair(text: &str) -> bool {
    let rest = text.trim_start_matches(|each: char| each.is_ascii_digit());
    let second = rest.strip_prefix(',').filter(|_| rest.len() < text.len());
    second.is_some_and(|second| {
        second.trim_start_matches(' ').starts_with(|first: char| first.is_ascii_digit())
    })
}

impl Reader {
    pub fn new(&Scene { ref map, start, goal, .. }: &Scene) -> Self {
        let mut names: BTreeMap<String, Vec<NodeId>> = BTreeMap::new();
        for node in (0..map.node_count() as NodeId)
            .take_while(|_| !map.has_coordinates() && map.puzzle().is_none())
        {
            let name = match map.node_ref(node) {
                NodeRef::Position(at) => format!("{},{}", at.degrees()[0], at.degrees()[1]),
                spot => spaced(&spot.to_string()).to_lowercase(),
            };
            names.entry(name).or_default().push(node);
        }
        // Programs and hurried typists write the words of a name in other ways.
        let several = names.iter().filter(|(name, _)| name.contains(' '));
        let joined: Vec<_> = several
            .flat_map(|(name, nodes)| {
                ["", "_", "-"].map(|joint| (name.replace(' ', joint), nodes.clone()))
            })
            .collect();
        for (name, nodes) in joined {
            names.entry(name).or_insert(nodes);
        }
        Self {
            map: map.clone(),
            ends: [start, goal],
            right_order: Vec::new(),
            longest: names.keys().map(|name| name.chars().count()).max().unwrap_or(0),
            has_numbers: names.keys().any(|name| is_number(name)),
            names,
        }
    }

    pub fn is_start(&self, entry: &Entry) -> bool {
        *entry == Ok(self.ends[0])
    }

    /// Whether a word in lower case is a node's name, or a part of one.
    pub fn is_in_a_name(&self, word: &str) -> bool {
        word.len() <= self.longest && self.names.keys().any(|name| name.contains(word))
    }

    /// It ends with the first entry that is no node, since nothing after that is marked.
    pub fn read(&self, text: &str) -> Vec<Entry> {
        if text.len() > MAX_ANSWER {
            return vec![Err(format!(
                "An answer has at most {} characters.",
                grouped(MAX_ANSWER as u64)
            ))];
        }
        if let Some(puzzle) = self.map.puzzle() {
            return self.read_states(puzzle, text);
        }
        let text = unnumbered(text);
        let text = text.lines().map(spaced).collect::<Vec<_>>().join("\n");
        let (mut entries, mut rest, mut depth) = (Vec::new(), text.as_str(), 0u32);
        let mut numbers = Vec::new();
        let has_workings = ["g=", "g =", "g:", "h=", "h =", "h:", "f=", "f =", "f:", "(n)"]
            .iter()
            .any(|working| text.matches(working).count() > 1);
        // Beside cells in brackets, a lone number is a count or an f.
        let has_brackets = text.match_indices(['(', '[']).any(|(at, _)| is_pair(&text[at + 1..]));
        let (mut is_in_brackets, mut spoken_end) = (false, None);
        while let Some(first) =
            rest.chars().next().filter(|_| entries.last().is_none_or(Result::is_ok))
        {
            let word = rest.split(|each: char| !each.is_alphanumeric()).next().unwrap_or_default();
            let own = Some(word.to_lowercase())
                .filter(|word| !self.names.contains_key(word))
                .unwrap_or_default();
            if SEQUELS.contains(&&*own) && entries.len() > 1 && depth == 0 {
                break;
            }
            // In "S=0, G=7" the letter is a node, and in "S g=0, A g=2" or "S (G=0)" it is not.
            let is_aside = depth > 0
                || has_workings
                || !self.names.contains_key(&first.to_lowercase().to_string());
            let is_loose = has_brackets
                && !is_in_brackets
                && numbers.is_empty()
                && is_number(word)
                && !is_pair(rest);
            let count = entries.len();
            let length = if let Some(length) = working(rest).filter(|_| is_aside) {
                length
            } else if let Some(end) = self.end_called(&own) {
                entries.extend((entries.last() != Some(&Ok(end))).then_some(Ok(end)));
                spoken_end = Some(entries.len());
                word.len()
            } else if !self.map.has_coordinates() {
                self.read_name(rest, &mut entries)
            } else if is_loose {
                word.len()
            } else {
                self.read_coordinate(rest, &mut numbers, &mut entries)
            };
            // "Start: Arad" is one step.
            if spoken_end == Some(count)
                && entries.len() > count
                && entries[count] == entries[count - 1]
            {
                entries.drain(count..=count);
                spoken_end = None;
            }
            is_in_brackets = "([".contains(first) || is_in_brackets && !")]".contains(first);
            // Brackets round the whole answer make no aside.
            depth = (depth + u32::from("([".contains(first) && count > 0))
                .saturating_sub(u32::from(")]".contains(first)));
            rest = &rest[length.max(first.len_utf8())..];
        }
        if !numbers.is_empty() && entries.last().is_none_or(Result::is_ok) {
            let (noun, form) = self.form();
            let (count, numbers) =
                (["one number", "two numbers"][numbers.len() - 1], numbers.join(" and "));
            entries.push(Err(format!(
                "The last {noun} has only {count}, {numbers}. Write a {noun} as {form}."
            )));
        }
        entries
    }

    /// The end that a word stands for, which is no node's name.
    fn end_called(&self, word: &str) -> Option<NodeId> {
        let letters = if self.map.has_coordinates() { ["s", "g"] } else { ["start", "goal"] };
        (0..2)
            .find(|&end| word == ["start", "goal"][end] || word == letters[end])
            .map(|end| self.ends[end])
    }

    /// What a node with coordinates is called, and how it is written.
    fn form(&self) -> (&'static str, &'static str) {
        if self.map.world().is_some() { ("voxel", "(x, y, z)") } else { ("cell", "(x, y)") }
    }

    /// Returns how many bytes it has dealt with. `numbers` are coordinates that wait for the rest.
    fn read_coordinate(
        &self,
        text: &str,
        numbers: &mut Vec<String>,
        entries: &mut Vec<Entry>,
    ) -> usize {
        let is_digit = text.starts_with(|first: char| first.is_ascii_digit());
        let is_alike =
            |each: char| if is_digit { each.is_ascii_digit() } else { each.is_alphabetic() };
        let word = text.split(|each| !is_alike(each)).next().unwrap_or_default();
        let (noun, form) = self.form();
        let is_filler =
            |word: &str| ["", "x", "y", "z", noun].contains(&word) || FILLERS.contains(&word);
        if is_digit {
            numbers.push(word.parse().unwrap_or(i64::MAX).to_string());
        } else if !is_filler(&word.to_lowercase()) {
            entries
                .push(Err(format!("{} is not a {noun}. Write a {noun} as {form}.", quoted(word))));
        }
        if numbers.len() == form.split(',').count() {
            let node = self.map.find(noun, &std::mem::take(numbers).join(","));
            entries.push(node.map_err(|cause| cause.replacen("the", "The", 1) + "."));
        }
        word.len()
    }

    /// Returns how many bytes it has dealt with.
    fn read_name(&self, text: &str, entries: &mut Vec<Entry>) -> usize {
        let ends = text.char_indices().take(self.longest).map(|(at, each)| at + each.len_utf8());
        let is_whole = |&end: &usize| {
            !(text[..end].ends_with(char::is_alphanumeric)
                && text[end..].starts_with(char::is_alphanumeric))
        };
        let known = ends.filter(is_whole).filter_map(|end| Some((end, self.find(&text[..end])?)));
        if let Some((end, entry)) = known.last() {
            entries.push(entry);
            return end;
        }
        let word = text.split(|each: char| !each.is_alphanumeric()).next().unwrap_or_default();
        let folded = word.to_lowercase();
        if word.is_empty() || FILLERS.contains(&&*folded) || is_number(word) && !self.has_numbers {
            return word.len();
        }
        // "SABG", where every name is one letter.
        let letters = word.matches(char::is_alphabetic).map(|letter| self.find(letter));
        match letters
            .collect::<Option<Vec<_>>>()
            .filter(|found| self.longest == 1 && !found.is_empty())
        {
            Some(found) => entries.extend(found),
            None => {
                let entry = self.abbreviated(word, &folded);
                let more =
                    entry.as_ref().map_or(0, |&node| self.rest_of_name(node, &text[word.len()..]));
                entries.push(entry);
                return word.len() + more;
            }
        }
        word.len()
    }

    /// The length of a name's second word at the front: the " V" of "Rimnicu V", or the ". Vilcea" of "R. Vilcea".
    fn rest_of_name(&self, node: NodeId, text: &str) -> usize {
        let rest = text.trim_start_matches(['.', ' ']);
        let word = rest.split(|each: char| !each.is_alphanumeric()).next().unwrap_or_default();
        let name = self.map.name(node).to_lowercase();
        let is_second =
            name.split(' ').nth(1).is_some_and(|second| second.starts_with(&word.to_lowercase()));
        // In "R V" the second letter may be another node.
        let is_joined = word.chars().count() > 1 || rest[word.len()..].starts_with('.');
        if is_second && is_joined && !word.is_empty() {
            text.len() - rest.len() + word.len()
        } else {
            0
        }
    }

    fn find(&self, typed: &str) -> Option<Entry> {
        let nodes = self.names.get(&typed.to_lowercase())?;
        let exact =
            || nodes.iter().find(|&&node| spaced(&self.map.node_ref(node).to_string()) == typed);
        let node = nodes.first().filter(|_| nodes.len() == 1).or_else(exact);
        Some(node.copied().ok_or_else(|| {
            format!("{} could be several nodes, which differ only in letter case.", quoted(typed))
        }))
    }

    /// The only name that begins so, as "R" does for Rimnicu Vilcea.
    fn abbreviated(&self, word: &str, folded: &str) -> Entry {
        let longer =
            self.names.range(folded.to_owned()..).take_while(|(name, _)| name.starts_with(folded));
        let mut nodes = longer
            .filter(|_| word.chars().all(char::is_alphabetic))
            .flat_map(|(_, nodes)| nodes.iter().copied());
        let first = nodes.next();
        match [first, nodes.find(|&node| Some(node) != first)] {
            [Some(only), None] => Ok(only),
            [Some(one), Some(other)] => {
                let [one, other] = [one, other].map(|node| self.map.name(node));
                Err(format!("{} could be {one} or {other}. Write more of the name.", quoted(word)))
            }
            _ => Err(format!("There is no node called {}.", quoted(word))),
        }
    }
}
