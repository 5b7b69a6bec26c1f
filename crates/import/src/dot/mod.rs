//! Graphviz's DOT. The libraries for it either are under the GPL or lack subgraphs as ends of edges.

mod tokens;

use std::borrow::Cow;
use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};
use logos::{Lexer, Logos};
use wayfront_scene::{Draft, quoted};
use wayfront_search::NodeId;

use crate::graph::Graph;
use crate::input::Source;
use crate::{Choices, Imported, Outcome, Preview, at, skipped};
use tokens::Token;

const MAX_DEPTH: usize = 100;
/// Graphviz itself knows fewer.
const MAX_ATTRIBUTES: usize = 200;
/// Numbers that name an edge, or say how it looks.
const LOOKS: [&str; 7] =
    ["key", "fontsize", "penwidth", "arrowsize", "minlen", "labeldistance", "labelangle"];

type Attributes<'a> = IndexMap<Cow<'a, str>, Cow<'a, str>>;

/// What a subgraph inherits, and may change for itself.
#[derive(Clone, Default)]
struct Defaults<'a> {
    node: Attributes<'a>,
    edge: Attributes<'a>,
}

/// A subgraph with a name, which may be opened again.
#[derive(Clone, Default)]
struct Subgraph<'a> {
    /// Those that it has set itself.
    defaults: Defaults<'a>,
    nodes: IndexSet<NodeId>,
}

/// The graph or the subgraph that is being read.
struct Scope<'a> {
    /// Its number among the named ones, from 1. It is 0 for the graph, and for one with no name.
    number: usize,
    depth: usize,
    defaults: Defaults<'a>,
    own: Subgraph<'a>,
}

struct Parser<'a> {
    lexer: Lexer<'a, Token<'a>>,
    /// `None` at the end.
    next: Option<Token<'a>>,
    /// That of `next`, and how far lines are counted.
    line: usize,
    counted: usize,
    graph: Graph,
    is_directed: bool,
    is_strict: bool,
    /// The edges that can be named again: by their ends in a strict graph, and else by their key too.
    known: HashMap<([NodeId; 2], Cow<'a, str>), u32>,
    /// By the number of their parent, and their name.
    subgraphs: IndexMap<(usize, Cow<'a, str>), Subgraph<'a>>,
    /// How many edges are written, and how many of those are invisible.
    joined: u64,
    invisible: u64,
}

fn check_count(attributes: &Attributes) -> Outcome<()> {
    match attributes.len() > MAX_ATTRIBUTES {
        true => Err(format!("a node or an edge has at most {MAX_ATTRIBUTES} attributes")),
        false => Ok(()),
    }
}

impl<'a> Parser<'a> {
    fn advance(&mut self) -> Outcome<Option<Token<'a>>> {
        let next = self.lexer.next().transpose();
        let start = self.lexer.span().start.max(self.counted);
        self.line += self.lexer.source().as_bytes()[self.counted..start]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count();
        self.counted = start;
        let next = next.map_err(|()| match self.lexer.slice() {
            opening @ ("\"" | "<" | "/*") => format!("this {opening} is never closed"),
            stray => format!(
                "{} cannot stand here; a name with such a character goes in quotes",
                quoted(stray)
            ),
        })?;
        Ok(std::mem::replace(&mut self.next, next))
    }

    fn expected(&self, what: &str) -> String {
        match self.next {
            Some(_) => format!("{what} should come here, not {}", quoted(self.lexer.slice())),
            None => format!("the file ends where {what} should come"),
        }
    }

    fn take(&mut self, mark: char) -> Outcome<bool> {
        Ok(self.next == Some(Token::Mark(mark)) && self.advance()?.is_some())
    }

    fn require(&mut self, mark: char) -> Outcome<()> {
        if self.take(mark)? { Ok(()) } else { Err(self.expected(&mark.to_string())) }
    }

    fn is_at(&self, keyword: &str) -> bool {
        matches!(self.next, Some(Token::Word(word)) if word.eq_ignore_ascii_case(keyword))
    }

    fn keyword(&mut self, keyword: &str) -> Outcome<bool> {
        Ok(self.is_at(keyword) && self.advance()?.is_some())
    }

    fn name(&mut self) -> Outcome<Cow<'a, str>> {
        let mut name = Cow::Borrowed("");
        loop {
            name += match &self.next {
                Some(Token::Word(word)) => Cow::Borrowed(*word),
                Some(Token::Text(text)) => text.clone(),
                _ => return Err(self.expected("a name")),
            };
            self.advance()?;
            if !self.take('+')? {
                return Ok(name);
            }
        }
    }

    /// Any number of lists in [ ].
    fn attributes(&mut self, attributes: &mut Attributes<'a>) -> Outcome<()> {
        while self.take('[')? {
            while !self.take(']')? {
                let name = self.name()?;
                let value = if self.take('=')? { self.name()? } else { "true".into() };
                attributes.insert(name, value);
                check_count(attributes)?;
                _ = self.take(',')? || self.take(';')?;
            }
        }
        Ok(())
    }

    fn describe(&mut self, node: NodeId, attributes: &Attributes) -> Outcome<()> {
        let Some((id, node)) = self.graph.nodes.get_index_mut(node as usize) else { return Ok(()) };
        for (name, value) in attributes {
            match &*name.to_ascii_lowercase() {
                "label" if value.len() < 1000 => node.label = Some(value.replace("\\N", id)),
                "h" | "heuristic" => node.estimate(value)?,
                "pos" if !value.is_empty() => {
                    let mut numbers = value
                        .trim_end_matches('!')
                        .split(',')
                        .map(|number| number.trim().parse::<f64>().ok());
                    let place = numbers.next().flatten().zip(numbers.next().flatten());
                    let (x, y) = place.ok_or_else(|| {
                        format!("pos must be two numbers such as \"3,4\", not {}", quoted(value))
                    })?;
                    node.at = Some([x, -y]);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn node(&mut self, id: &str, line: usize, defaults: &Defaults) -> Outcome<NodeId> {
        // Its port, and the port's side.
        while self.take(':')? {
            self.name()?;
        }
        let (node, is_new) = self.graph.node(id, line)?;
        if is_new {
            self.describe(node, &defaults.node)?;
        }
        Ok(node)
    }

    /// The nodes at one end of an edge: those of a subgraph, or of a list that may have begun with `first`.
    fn end(&mut self, first: Option<(Cow<str>, usize)>, scope: &Scope<'a>) -> Outcome<Vec<NodeId>> {
        if first.is_none() && (self.is_at("subgraph") || self.next == Some(Token::Mark('{'))) {
            return self.subgraph(scope);
        }
        let (mut nodes, mut given) = (Vec::new(), first);
        loop {
            let line = self.line;
            let (id, line) = given.take().map_or_else(|| self.name().map(|id| (id, line)), Ok)?;
            nodes.push(self.node(&id, line, &scope.defaults)?);
            if !self.take(',')? {
                return Ok(nodes);
            }
        }
    }

    /// An edge that is named again takes only the attributes that are written with it.
    fn join(
        &mut self,
        ends: [NodeId; 2],
        [defaults, own]: [&Attributes<'a>; 2],
        line: usize,
    ) -> Outcome<()> {
        let value = |name: &str| own.get(name).or(defaults.get(name)).map_or("", |value| value);
        // Such an edge only steers the layout.
        if value("style").contains("invis") {
            self.invisible += 1;
            return Ok(());
        }
        let [tail, head] = match value("dir") {
            "both" => [true; 2],
            "none" => [false; 2],
            "back" => [true, false],
            dir => [false, self.is_directed || dir == "forward"],
        };
        let heads = [tail && value("arrowtail") != "none", head && value("arrowhead") != "none"];
        let pair =
            if self.is_directed { ends } else { [ends[0].min(ends[1]), ends[0].max(ends[1])] };
        let key = if self.is_strict { Some(Cow::Borrowed("")) } else { own.get("key").cloned() };
        let known = key.clone().and_then(|key| self.known.get(&(pair, key)).copied());
        let edge = known.map_or_else(|| self.graph.drawn_edge(ends, heads), Ok)?;
        if known.is_some()
            && ["dir", "arrowhead", "arrowtail"].iter().any(|name| own.contains_key(*name))
        {
            self.graph.redraw(edge, ends, heads);
        }
        self.known.extend(key.map(|key| ((pair, key), edge)));
        let inherited =
            defaults.iter().filter(|(name, _)| known.is_none() && !own.contains_key(*name));
        for (name, value) in inherited.chain(own).filter(|(name, _)| !LOOKS.contains(&&***name)) {
            self.graph.attribute(edge, name, value, line);
        }
        Ok(())
    }

    fn statement(&mut self, scope: &mut Scope<'a>) -> Outcome<()> {
        let (line, mut own) = (self.line, Attributes::new());
        let is_node = self.keyword("node")?;
        if is_node || self.keyword("edge")? {
            self.attributes(&mut own)?;
            for defaults in [&mut scope.defaults, &mut scope.own.defaults] {
                let attributes = if is_node { &mut defaults.node } else { &mut defaults.edge };
                attributes.extend(own.clone());
                check_count(attributes)?;
            }
            return Ok(());
        }
        let is_subgraph = self.is_at("subgraph") || self.next == Some(Token::Mark('{'));
        let is_graph = self.keyword("graph")?;
        let first = if is_subgraph || is_graph { None } else { Some(self.name()?) };
        if is_graph || first.is_some() && self.take('=')? {
            match first {
                Some(name) => _ = own.insert(name, self.name()?),
                None => self.attributes(&mut own)?,
            }
            for (end, name) in self.graph.ends.iter_mut().zip(["search_start", "search_goal"]) {
                *end = own.get(name).map(|id| id.clone().into_owned()).or(end.take());
            }
            return Ok(());
        }

        let mut ends = vec![self.end(first.map(|id| (id, line)), scope)?];
        while let Some(Token::Arrow(is_directed)) = self.next {
            if is_directed != self.is_directed {
                let [kind, arrow] =
                    if self.is_directed { ["digraph", "->"] } else { ["graph", "--"] };
                return Err(format!("the edges of a {kind} are written with {arrow}"));
            }
            self.advance()?;
            ends.push(self.end(None, scope)?);
        }
        scope.own.nodes.extend(ends.iter().flatten().filter(|_| scope.depth > 0));
        if let [nodes] = &ends[..] {
            self.attributes(&mut own)?;
            return nodes.iter().try_for_each(|&node| self.describe(node, &own));
        }
        self.attributes(&mut own)?;
        for pair in ends.windows(2) {
            self.joined += pair[0].len() as u64 * pair[1].len() as u64;
            Draft::check_size(0, self.joined)?;
            for &from in &pair[0] {
                pair[1].iter().try_for_each(|&to| {
                    self.join([from, to], [&scope.defaults.edge, &own], line)
                })?;
            }
        }
        Ok(())
    }

    /// Returns its nodes, with those that it had when it was last open.
    fn subgraph(&mut self, parent: &Scope<'a>) -> Outcome<Vec<NodeId>> {
        let mut scope = Scope {
            number: 0,
            depth: parent.depth + 1,
            defaults: parent.defaults.clone(),
            own: Subgraph::default(),
        };
        if self.keyword("subgraph")? && self.next != Some(Token::Mark('{')) {
            let name = self.name()?;
            let entry = self.subgraphs.entry((parent.number, name));
            scope.number = entry.index() + 1;
            scope.own = std::mem::take(entry.or_default());
            scope.defaults.node.extend(scope.own.defaults.node.clone());
            scope.defaults.edge.extend(scope.own.defaults.edge.clone());
            // Its nodes are listed afresh each time, which must have a limit.
            self.joined += scope.own.nodes.len() as u64;
            Draft::check_size(0, self.joined)?;
        }
        self.block(&mut scope)?;
        let nodes = scope.own.nodes.iter().copied().collect();
        if let Some(index) = scope.number.checked_sub(1) {
            self.subgraphs[index] = scope.own;
        }
        Ok(nodes)
    }

    /// Statements in { }.
    fn block(&mut self, scope: &mut Scope<'a>) -> Outcome<()> {
        if scope.depth > MAX_DEPTH {
            return Err(format!("subgraphs are nested more than {MAX_DEPTH} deep"));
        }
        self.require('{')?;
        while !self.take('}')? {
            if self.next.is_none() {
                return Err(self.expected("}"));
            } else if !self.take(';')? {
                self.statement(scope)?;
            }
        }
        Ok(())
    }

    fn file(&mut self) -> Outcome<()> {
        self.advance()?;
        self.is_strict = self.keyword("strict")?;
        self.is_directed = self.keyword("digraph")?;
        if !self.is_directed && !self.keyword("graph")? {
            return Err(self.expected("“graph” or “digraph”"));
        }
        if self.next != Some(Token::Mark('{')) {
            // G is what most files are called.
            self.graph.title =
                Some(self.name()?.into_owned()).filter(|name| name.len() > 1).unwrap_or_default();
        }
        self.block(&mut Scope {
            number: 0,
            depth: 0,
            defaults: Defaults::default(),
            own: Subgraph::default(),
        })?;
        self.take(';')?;
        self.graph.notes.extend(
            self.next
                .is_some()
                .then(|| format!("Skipped all from line {}, after the first graph.", self.line)),
        );
        self.graph.notes.extend(skipped(&[(self.invisible, "edge", "whose style is invisible")]));
        Ok(())
    }
}

pub(crate) fn read(source: Source, choices: &Choices, preview: &mut Preview) -> Outcome<Imported> {
    let text = source.whole_text()?;
    let (lexer, graph) = (Token::lexer(&text), Graph::default());
    let mut parser = Parser {
        lexer,
        graph,
        next: None,
        line: 1,
        counted: 0,
        is_directed: false,
        is_strict: false,
        known: HashMap::new(),
        subgraphs: IndexMap::new(),
        joined: 0,
        invisible: 0,
    };
    parser.file().map_err(|cause| at(parser.line, cause))?;
    parser.graph.finish("a DOT graph", choices, preview)
}
