//! From an order, however it is typed or printed, to its nodes.

use std::collections::BTreeMap;

use wayfront_scene::{Map, Spot, find_cell, grouped, quoted};
use wayfront_search::NodeId;

/// The most bytes in an answer: over a million cells.
pub const MAX_ANSWER: usize = 20_000_000;
/// These join or introduce names, unless a node is called so.
const FILLERS: [&str; 16] = [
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

/// A node, or in a sentence why what stands in its place is none.
pub(crate) type Entry = Result<NodeId, String>;

/// Reads the answers for one map.
pub(crate) struct Reader {
    map: Map,
    /// The nodes of each name in lower case. On a grid this is empty.
    names: BTreeMap<String, Vec<NodeId>>,
    longest: usize,
    has_numbers: bool,
}

fn is_number(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit())
        && word.chars().all(|each| each.is_ascii_digit() || each == '.')
}

fn spaced(text: &str) -> String {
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
fn unnumbered(text: &str) -> String {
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

/// The length of a working at the front, such as "f=7" or "g = 2.5".
fn working(text: &str) -> Option<usize> {
    let rest = text.strip_prefix(['g', 'h', 'f', 'G', 'H', 'F'])?;
    let value = rest.trim_start_matches(' ').strip_prefix('=')?.trim_start_matches(' ');
    let after =
        value.trim_start_matches(|each: char| each.is_ascii_digit() || ".+=".contains(each));
    value.starts_with(|first: char| first.is_ascii_digit()).then_some(text.len() - after.len())
}

impl Reader {
    pub fn new(map: &Map) -> Self {
        let mut names: BTreeMap<String, Vec<NodeId>> = BTreeMap::new();
        for node in (0..map.node_count() as NodeId).take_while(|_| map.grid().is_none()) {
            let name = match map.spot(node) {
                Spot::Position(at) => format!("{},{}", at.degrees()[0], at.degrees()[1]),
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
            longest: names.keys().map(|name| name.chars().count()).max().unwrap_or(0),
            has_numbers: names.keys().any(|name| is_number(name)),
            names,
        }
    }

    /// It ends with the first entry that is no node, since nothing after that is marked.
    pub fn read(&self, text: &str) -> Vec<Entry> {
        if text.len() > MAX_ANSWER {
            return vec![Err(format!(
                "An answer has at most {} characters.",
                grouped(MAX_ANSWER as u64)
            ))];
        }
        let text = unnumbered(text);
        let text = text.lines().map(spaced).collect::<Vec<_>>().join("\n");
        let (mut entries, mut rest, mut depth) = (Vec::new(), text.as_str(), 0u32);
        let mut column = None;
        let has_workings = ["g=", "g =", "h=", "h =", "f=", "f ="]
            .iter()
            .any(|working| text.matches(working).count() > 1);
        while let Some(first) =
            rest.chars().next().filter(|_| entries.last().is_none_or(Result::is_ok))
        {
            // In "S=0, G=7" the letter is a node, and in "S g=0, A g=2" or "S (G=0)" it is not.
            let is_aside = depth > 0
                || has_workings
                || !self.names.contains_key(&first.to_lowercase().to_string());
            let length = if let Some(length) = working(rest).filter(|_| is_aside) {
                length
            } else if self.map.grid().is_some() {
                self.read_coordinate(rest, &mut column, &mut entries)
            } else {
                self.read_name(rest, &mut entries)
            };
            depth = (depth + u32::from("([".contains(first)))
                .saturating_sub(u32::from(")]".contains(first)));
            rest = &rest[length.max(first.len_utf8())..];
        }
        let lone = column.filter(|_| entries.last().is_none_or(Result::is_ok));
        entries.extend(lone.map(|x| {
            Err(format!("The last cell has only one number, {x}. Write a cell as (x, y)."))
        }));
        entries
    }

    /// Returns how many bytes it has dealt with. `column` is an x that waits for its y.
    fn read_coordinate(
        &self,
        text: &str,
        column: &mut Option<i64>,
        entries: &mut Vec<Entry>,
    ) -> usize {
        let is_digit = text.starts_with(|first: char| first.is_ascii_digit());
        let is_alike =
            |each: char| if is_digit { each.is_ascii_digit() } else { each.is_alphabetic() };
        let word = text.split(|each| !is_alike(each)).next().unwrap_or_default();
        let is_filler =
            |word: &str| ["", "x", "y", "cell"].contains(&word) || FILLERS.contains(&word);
        match (self.map.grid(), column.take()) {
            (Some(grid), Some(x)) if is_digit => {
                let cell = find_cell(grid, "cell", [x, word.parse().unwrap_or(i64::MAX)]);
                entries.push(cell.map_err(|cause| cause.replacen("the", "The", 1) + "."));
            }
            _ if is_digit => *column = Some(word.parse().unwrap_or(i64::MAX)),
            (_, waiting) if is_filler(&word.to_lowercase()) => *column = waiting,
            _ => entries
                .push(Err(format!("{} is not a cell. Write a cell as (x, y).", quoted(word)))),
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
            None => entries.push(self.abbreviated(word, &folded)),
        }
        word.len()
    }

    fn find(&self, typed: &str) -> Option<Entry> {
        let nodes = self.names.get(&typed.to_lowercase())?;
        let exact =
            || nodes.iter().find(|&&node| spaced(&self.map.spot(node).to_string()) == typed);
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
