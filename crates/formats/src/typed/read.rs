//! From typed lines to a scene. A line that could mean two things is read in the light of the rest.

use std::collections::HashSet;

use wayfront_scene::{
    Draft, MAX_EDGES, MAX_GOALS, MAX_NODES, Map, Opened, ReadError, Scene, grouped, is_infinity,
    parse_edge_cost, parse_estimate, quoted,
};
use wayfront_search::graph::Edge;
use wayfront_search::{Cost, NodeId};

use super::row::{Row, is_numeric};
use super::tokens::Arrowheads;
use super::{Typed, lists};
use crate::arcs::Arcs;
use crate::{Found, Reading, is_separator, lines};

/// Every edge, and two lines for each node.
const MAX_LINES: usize = MAX_EDGES + 2 * MAX_NODES + 100;

pub(super) struct Line<'a> {
    number: usize,
    pub text: &'a str,
    pub row: Row,
}

/// The lines that are not empty, each read in the light of the others.
pub(super) fn settled_lines(text: &str) -> Vec<Line<'_>> {
    let rows = lines(text).map(|(number, text)| Line { number, text, row: Row::of(text) });
    let mut lines: Vec<Line> = rows.collect();
    lists::expand(&mut lines);
    settle(&mut lines);
    lines
}

/// The names that are sure to be nodes.
fn known_names(lines: &[Line]) -> HashSet<String> {
    let (mut names, mut is_in_table) = (HashSet::new(), false);
    for line in lines {
        match &line.row {
            Row::Heading(is_table) => is_in_table = *is_table,
            Row::Edge { from, to, way, cost }
                if way.is_some() || !is_in_table && cost.as_deref().is_some_and(is_numeric) =>
            {
                names.extend([from.clone(), to.clone()]);
            }
            Row::End(_, name) | Row::Node(name) => _ = names.insert(name.clone()),
            Row::List(name, neighbours) => {
                names.extend(neighbours.iter().map(|(to, _)| to).chain([name]).cloned());
            }
            Row::Chain(edges) => names.extend(edges.iter().flat_map(|edge| match edge {
                Row::Edge { from, to, .. } => vec![from.clone(), to.clone()],
                _ => Vec::new(),
            })),
            _ => {}
        }
    }
    names
}

/// "goals 3 7" looks like an edge. It is none if no other line has a node called goals, or names a goal.
fn settle_numbered_goals(lines: &mut [Line]) {
    let is_about_goals = |line: &&mut Line| {
        matches!(line.row, Row::End(1, _))
            || line
                .text
                .split(is_separator)
                .any(|word| word.trim_end_matches(':').eq_ignore_ascii_case("goals"))
    };
    let mut about = lines.iter_mut().filter(is_about_goals);
    if let (Some(line), None) = (about.next(), about.next()) {
        let (first, rest) = line.text.split_once([' ', ':', '\t']).unwrap_or_default();
        let names: Vec<&str> = rest
            .split('#')
            .next()
            .unwrap_or_default()
            .split(is_separator)
            .filter(|word| !word.is_empty())
            .collect();
        if first.eq_ignore_ascii_case("goals")
            && names.len() > 1
            && names.iter().all(|name| is_numeric(name))
        {
            line.row = Row::End(1, names.join(" "));
        }
    }
}

/// Turns each pair into an edge or an h, and so too an "edge" that is a long name and its h.
fn settle(lines: &mut [Line]) {
    settle_numbered_goals(lines);
    let (known, mut is_in_table) = (known_names(lines), false);
    // Where nodes are small letters, h may be one of them.
    let is_h_a_node =
        known.iter().any(|name| name.len() == 1 && name.starts_with(char::is_lowercase));
    // As in "AB 4". Beside any other edge, that is an h.
    let is_joined = |name: &str| name.chars().count() == 2 && name.chars().all(char::is_alphabetic);
    let has_joined_names = !lines.iter().any(|line| {
        matches!(line.row, Row::Chain(_) | Row::List(..)) || has_cost(line) || matches!(line.row, Row::Edge { way: Some(_), .. })
            || matches!(&line.row, Row::Pair(one, other) if one.contains([' ', '-', '–']) || !is_numeric(other) && !is_infinity(other) && one.len() < 3)
    });
    for Line { row, .. } in lines {
        let edge = |from: &str, to: &str, cost: Option<&String>| Row::Edge {
            from: from.to_owned(),
            to: to.to_owned(),
            way: None,
            cost: cost.cloned(),
        };
        *row = match &*row {
            Row::Heading(is_table) => {
                is_in_table = *is_table;
                continue;
            }
            Row::AfterH(to, cost) if is_h_a_node && !is_in_table => edge("h", to, Some(cost)),
            Row::AfterH(name, value) => Row::Estimates(vec![(name.clone(), value.clone())]),
            Row::Pair(name, cost)
                if has_joined_names && !is_in_table && is_joined(name) && is_numeric(cost) =>
            {
                let (from, to) = name.split_at(name.chars().next().map_or(0, char::len_utf8));
                edge(from, to, Some(cost))
            }
            Row::Pair(name, h) if is_infinity(h) && known.contains(name) && !known.contains(h) => {
                Row::Estimates(vec![(name.clone(), h.clone())])
            }
            Row::Pair(one, other) => {
                match one.split_once(' ').or_else(|| one.split_once(['-', '–'])) {
                    Some((from, to))
                        if !is_in_table
                            && is_numeric(other)
                            && !known.contains(one)
                            && !to.contains(' ') =>
                    {
                        edge(from, to, Some(other))
                    }
                    _ if is_in_table || is_numeric(other) && !is_numeric(one) => {
                        Row::Estimates(vec![(one.clone(), other.clone())])
                    }
                    _ => edge(one, other, None),
                }
            }
            Row::Edge { from, to, way: None, cost: Some(value) }
                if is_in_table && known.contains(&format!("{from} {to}")) =>
            {
                Row::Estimates(vec![(format!("{from} {to}"), value.clone())])
            }
            _ => continue,
        };
    }
}

fn has_cost(line: &Line) -> bool {
    let has = |row: &Row| matches!(row, Row::Edge { cost: Some(cost), .. } if is_numeric(cost));
    match &line.row {
        Row::Chain(edges) => edges.iter().any(has),
        Row::List(_, neighbours) => neighbours.iter().any(|(_, cost)| cost.is_some()),
        row => has(row),
    }
}

fn cost_of([from, to]: [&str; 2], cost: Option<&str>, has_costs: bool) -> Result<Cost, String> {
    if cost.is_none() && has_costs {
        let [from, to] = [from, to].map(quoted);
        return Err(format!("the edge from {from} to {to} has no cost, and others have"));
    }
    let hint = if has_costs { "" } else { "; a name with spaces goes in quotes" };
    parse_edge_cost("the cost", cost.unwrap_or("1")).map_err(|cause| cause + hint)
}

/// How many lines at the top are a title or column names: they make no edge and name no node.
fn title_lines(lines: &[Line], known: &HashSet<String>, has_costs: bool) -> usize {
    let is_title = |line: &&Line| {
        let is_faulty = match &line.row {
            // Short names or an arrow mean that an edge was meant.
            Row::Edge { from, to, way: None, cost }
                if from.chars().chain(to.chars()).count() > 4 =>
            {
                !has_cost(line) && (has_costs || cost.is_some())
            }
            Row::Estimates(pairs) => {
                pairs.iter().all(|(name, _)| !known.contains(name))
                    && has_costs
                    && !line.text.contains('=')
            }
            row => matches!(row, Row::Bad(_)),
        };
        is_faulty && !line.text.split(is_separator).any(|word| known.contains(word))
    };
    Some(lines.iter().take_while(is_title).count())
        .filter(|&count| count < lines.len())
        .unwrap_or(0)
}

#[derive(Default)]
struct Edges {
    draft: Draft,
    /// Those of the lists of neighbours.
    arcs: Arcs,
    has_costs: bool,
    is_directed: bool,
    /// Whether names are taken letter for letter, as Wayfront writes them.
    is_exact: bool,
}

impl Edges {
    fn node(&mut self, name: &str) -> Result<NodeId, String> {
        if self.is_exact { self.draft.node(name) } else { self.draft.node_as_meant(name) }
    }

    fn add(&mut self, row: &Row) -> Result<(), String> {
        match row {
            Row::Bad(cause) => Err((*cause).to_owned()),
            Row::Node(name) => self.node(name).map(drop),
            Row::Chain(edges) => edges.iter().try_for_each(|edge| self.add(edge)),
            Row::List(name, neighbours) => {
                let from = self.node(name)?;
                neighbours.iter().try_for_each(|(to, cost)| {
                    let cost = cost_of([name, to], cost.as_deref(), self.has_costs)?;
                    let to = self.node(to)?;
                    self.arcs.add([from, to], cost)
                })
            }
            Row::Edge { from, to, way, cost } => {
                let cost = cost_of([from, to], cost.as_deref(), self.has_costs)?;
                let ends = [self.node(from)?, self.node(to)?];
                let [from, to] =
                    if *way == Some(Arrowheads::Backward) { [ends[1], ends[0]] } else { ends };
                let is_one_way = way.map_or(self.is_directed, |way| way != Arrowheads::Both);
                self.draft.join(Edge { from, to, cost, is_one_way })
            }
            _ => Ok(()),
        }
    }
}

fn add_estimates(draft: &mut Draft, row: &Row) -> Result<(), String> {
    let Row::Estimates(pairs) = row else { return Ok(()) };
    pairs.iter().try_for_each(|(name, value)| {
        let stray = || format!("{} is given an h, but is not a node of the graph", quoted(name));
        let node = draft.find(name).ok_or_else(stray)?;
        draft.estimate(node, parse_estimate(&format!("the h of {}", quoted(name)), value)?)
    })
}

/// Whether "goal" and then `word` says that there is none. A node may be called so too.
fn is_no_goal(map: &Map, word: &str) -> bool {
    super::NO_GOAL.iter().any(|it| it.eq_ignore_ascii_case(word.trim()))
        && map.find("", word).is_err()
}

/// The goals of one line: one name, or several. A name may have spaces in it.
fn goals_named(map: &Map, text: &str) -> Result<Vec<NodeId>, String> {
    let (words, mut goals) = (text.split(' ').collect::<Vec<_>>(), Vec::new());
    let mut rest = &words[..];
    while !rest.is_empty() && goals.len() <= MAX_GOALS {
        // A name has at most 100 characters.
        let named = |count| Some((map.find("goal", &rest[..count].join(" ")).ok()?, count));
        let Some((goal, count)) = (1..=rest.len().min(100)).rev().find_map(named) else {
            return map.find("goal", &rest.join(" ")).map(|goal| vec![goal]);
        };
        goals.push(goal);
        rest = &rest[count..];
    }
    Ok(goals)
}

/// The scene with the ends that the lines name, and whether they named a start and a goal.
fn with_ends(map: Map, lines: &[Line]) -> Result<(Scene, [bool; 2]), ReadError> {
    let (mut scene, mut start, mut goals) = (Scene::between(map, 0, 0), None, Vec::new());
    let mut has_none = false;
    for Line { number, row, .. } in lines {
        let mut read = || match row {
            Row::End(0, _) if start.is_some() => Err("the start is given twice".to_owned()),
            Row::End(0, name) => scene.map.find("start", name).map(|node| start = Some(node)),
            Row::End(_, names) => {
                match is_no_goal(&scene.map, names) {
                    true => has_none = true,
                    false => goals.extend(goals_named(&scene.map, names)?),
                }
                match (has_none, goals.is_empty()) {
                    (true, true) => scene.remove_goals(),
                    (true, false) => {
                        Err("one line says that there is no goal, and another names one".to_owned())
                    }
                    (false, _) => scene.set_goals(&goals),
                }
            }
            _ => Ok(()),
        };
        read().map_err(|cause| ReadError::new(*number, cause))?;
    }
    [scene.start, scene.goal] = scene.map.complete_ends([start, goals.first().copied()]);
    Ok((scene, [start.is_some(), has_none || !goals.is_empty()]))
}

/// A typed graph without the lines of its h table.
pub fn without_table(text: &str) -> String {
    let lines = settled_lines(text);
    let kept =
        lines.iter().filter(|line| !matches!(line.row, Row::Heading(true) | Row::Estimates(_)));
    kept.flat_map(|line| [line.text, "\n"]).collect()
}

/// Reads a typed graph. If no edge has a cost, each costs 1.
pub fn read_typed(text: &str) -> Result<Typed, ReadError> {
    read_typed_as(text, false)
}

/// As [`read_typed`]. If `is_directed`, an edge with no arrow is one-way.
pub fn read_typed_as(text: &str, is_directed: bool) -> Result<Typed, ReadError> {
    let Found { opened, named_ends, .. } = find(text, is_directed.then_some(true))?;
    Ok(Typed { opened, named_ends })
}

/// Lists of neighbours are one-way and other edges are two-way, unless `is_directed` or the text says otherwise.
pub(crate) fn find(text: &str, is_directed: Option<bool>) -> Result<Found, ReadError> {
    if let Some((line, _)) = lines(text).nth(MAX_LINES) {
        return Err(ReadError::new(
            line,
            format!("a graph has at most {} edges", grouped(MAX_EDGES as u64)),
        ));
    }
    let mut lines = settled_lines(text);
    lines.retain(|line| line.row != Row::Blank);
    let has_costs = lines.iter().any(has_cost);
    let (titles, lines) = lines.split_at(title_lines(&lines, &known_names(&lines), has_costs));

    let says = |is_directed| lines.iter().any(|line| line.row == Row::Directed(is_directed));
    let is_directed = is_directed.or([true, false].into_iter().find(|&way| says(way)));
    let mut edges = Edges {
        has_costs,
        is_directed: is_directed == Some(true),
        is_exact: super::names_both_ends(text),
        ..Edges::default()
    };
    for Line { number, row, .. } in lines {
        edges.add(row).map_err(|cause| ReadError::new(*number, cause))?;
    }
    let Edges { mut draft, arcs, .. } = edges;
    let has_lists = lines.iter().any(|line| matches!(line.row, Row::List(..)));
    arcs.join_lists(&mut draft, is_directed != Some(false), is_directed.is_some())
        .map_err(|cause| ReadError::new(1, cause))?;
    for Line { number, row, .. } in lines {
        add_estimates(&mut draft, row).map_err(|cause| ReadError::new(*number, cause))?;
    }
    let skipped = titles.first().map(|Line { number, text, .. }| {
        let more = if titles.len() > 1 {
            format!(", and so were {} more", titles.len() - 1)
        } else {
            String::new()
        };
        format!("Line {number}, {}, was taken for a heading{more}.", quoted(text))
    });
    let is_muddled = |name: &&str| {
        name.contains(' ')
            && name.split(' ').any(|word| word.len() <= 2 && draft.find(word).is_some())
    };
    let muddled = draft
        .nodes()
        .iter()
        .map(|node| node.name.as_str())
        .find(is_muddled)
        .map(|name| format!("{} was read as one name.", quoted(name)));
    let notes = skipped.into_iter().chain(muddled).chain(draft.lookalike()).collect();
    let table =
        lines.iter().find(|line| matches!(line.row, Row::Heading(true) | Row::Estimates(_)));
    let diagram = draft
        .finish()
        .map_err(|cause| ReadError::new(table.map_or(1, |line| line.number), cause))?;

    let (scene, named_ends) = with_ends(diagram.into(), lines)?;
    let opened = Opened { scene, notes };
    let form = if has_lists { Reading::Neighbours } else { Reading::Edges }.name();
    let costs = if has_costs { "the numbers beside the names" } else { "" };
    Ok(Found { named_ends, ..Found::new(opened, form, costs) })
}
