//! Mermaid's flowcharts, after "Flowcharts - Basic Syntax" and the grammar in Mermaid's source.

use wayfront_scene::{Draft, quoted};
use wayfront_search::NodeId;

use crate::graph::Graph;
use crate::input::Source;
use crate::{Choices, Imported, Outcome, Preview, at, skipped};

/// Statements that say only how the chart looks.
const LOOKS: [&str; 10] = [
    "subgraph",
    "end",
    "direction",
    "style",
    "classDef",
    "class",
    "linkStyle",
    "click",
    "accTitle",
    "accDescr",
];

struct Link<'a> {
    /// Whether it has a head at its first end, and at its second.
    heads: [bool; 2],
    text: &'a str,
    is_invisible: bool,
}

#[derive(Default)]
struct Parser<'a> {
    /// What is left of the line.
    rest: &'a str,
    line: usize,
    graph: Graph,
    joined: u64,
    invisible: u64,
}

fn is_stroke(mark: char) -> bool {
    "-=.~".contains(mark)
}

impl<'a> Parser<'a> {
    fn take(&mut self, prefix: &str) -> bool {
        self.rest.trim_start().strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) =
            self.rest.split_at(self.rest.find(|mark| !test(mark)).unwrap_or(self.rest.len()));
        taken
    }

    fn id(&mut self) -> &'a str {
        let rest = self.rest.trim_start();
        // A dash is part of a name, unless a link begins with it.
        let is_over = |&(at, mark): &(usize, char)| match mark {
            '-' => rest[at + 1..].starts_with(['-', '>', '.']),
            _ => mark.is_whitespace() || "[](){}<>|&;:@=~\"%".contains(mark),
        };
        let id;
        (id, self.rest) =
            rest.split_at(rest.char_indices().find(is_over).map_or(rest.len(), |end| end.0));
        id
    }

    /// The text in a shape such as [ ], (( )) or { }, if one follows.
    fn shape(&mut self) -> Outcome<Option<&'a str>> {
        let has_keys = self.rest.starts_with("@{");
        let rest = if has_keys { &self.rest[1..] } else { self.rest.trim_start() };
        if !rest.starts_with(['[', '(', '{']) && !self.rest.starts_with('>') {
            return Ok(None);
        }
        let (mut depth, mut is_quoted) = (usize::from(rest.starts_with('>')), false);
        let end = rest.find(|mark| {
            match mark {
                '"' => is_quoted = !is_quoted,
                '[' | '(' | '{' if !is_quoted => depth += 1,
                ']' | ')' | '}' if !is_quoted => depth -= 1,
                _ => {}
            }
            depth == 0
        });
        let inner;
        (inner, self.rest) =
            rest.split_at(end.ok_or("a bracket is opened here, and never closed")? + 1);
        Ok(match inner.split('"').nth(1) {
            _ if has_keys && !inner.contains("label") => None,
            Some(text) => Some(text.trim_matches('`')),
            None => Some(inner.trim_matches(|mark| "[](){}>/\\".contains(mark))),
        })
    }

    /// One node, or several with & between them.
    fn nodes(&mut self) -> Outcome<Vec<NodeId>> {
        let mut nodes = Vec::new();
        loop {
            let id = self.id();
            if id.is_empty() {
                return Err(format!("a node’s name should come here, not {}", quoted(self.rest)));
            }
            let (node, _) = self.graph.node(id, self.line)?;
            if let Some(label) = self.shape()? {
                let lines = ["<br>", "<br/>", "<br />", "\\n"]
                    .iter()
                    .fold(label.to_owned(), |text, gap| text.replace(gap, " "));
                self.graph.nodes[node as usize].label = Some(lines);
            }
            if self.take(":::") {
                self.id();
            }
            nodes.push(node);
            if !self.take("&") {
                return Ok(nodes);
            }
        }
    }

    fn link(&mut self) -> Outcome<Link<'a>> {
        // A link may have an id of its own, as in "A e1@--> B".
        let before = self.rest;
        if self.id().is_empty() || !self.take("@") {
            self.rest = before;
        }
        let whole = self.rest.trim_start();
        let has_tail = ["<", "x", "o"].iter().any(|tail| self.take(tail));
        self.rest = self.rest.trim_start();
        let (stroke, mut text) = (self.take_while(is_stroke), "");
        let no_link =
            || format!("a link such as --> or --- should come here, not {}", quoted(whole));
        if stroke.len() < 2 {
            return Err(no_link());
        }
        if stroke.len() == 2 && !self.rest.starts_with(['>', 'x', 'o']) {
            let close = if stroke == "-." { ".-" } else { stroke };
            (text, self.rest) = self.rest.split_once(close).ok_or_else(no_link)?;
            self.take_while(is_stroke);
        }
        let has_head =
            self.rest.strip_prefix(['>', 'x', 'o']).map(|rest| self.rest = rest).is_some();
        if self.take("|") {
            (text, self.rest) =
                self.rest.split_once('|').ok_or("a | is opened here, and never closed")?;
        }
        let text = text.trim().trim_matches('"');
        Ok(Link { heads: [has_tail, has_head], text, is_invisible: stroke.starts_with('~') })
    }

    fn join(&mut self, ends: [NodeId; 2], link: &Link) -> Outcome<()> {
        if link.is_invisible {
            self.invisible += 1;
            return Ok(());
        }
        let edge = self.graph.drawn_edge(ends, link.heads)?;
        let (word, number) = link.text.rsplit_once([' ', '=', ':']).unwrap_or_default();
        let word = word.trim_end_matches([' ', '=', ':']).to_lowercase();
        let is_named = ["cost", "weight", "c", "w"].contains(&&*word);
        self.graph.attribute(edge, "label", if is_named { number } else { link.text }, self.line);
        Ok(())
    }

    fn is_at_end(&self) -> bool {
        let rest = self.rest.trim_start();
        rest.is_empty() || rest.starts_with(';') || rest.starts_with("%%")
    }

    fn statement(&mut self) -> Outcome<()> {
        let word = self.rest.trim_start().split([' ', '\t', ':', ';']).next().unwrap_or_default();
        if LOOKS.contains(&word) {
            self.take_while(|mark| mark != ';');
            return Ok(());
        }
        let mut tails = self.nodes()?;
        while !self.is_at_end() {
            let (link, heads) = (self.link()?, self.nodes()?);
            self.joined += tails.len() as u64 * heads.len() as u64;
            Draft::check_size(0, self.joined)?;
            for &from in &tails {
                heads.iter().try_for_each(|&to| self.join([from, to], &link))?;
            }
            tails = heads;
        }
        Ok(())
    }

    fn statements(&mut self) -> Outcome<()> {
        loop {
            if !self.is_at_end() {
                self.statement()?;
            }
            if !self.take(";") {
                return Ok(());
            }
        }
    }
}

pub(crate) fn read(source: Source, choices: &Choices, preview: &mut Preview) -> Outcome<Imported> {
    let (text, mut parser) = (source.whole_text()?, Parser::default());
    let is_heading = |line: &str| {
        let word = line.split([' ', '\t', ';']).next().unwrap_or_default();
        ["graph", "flowchart"].iter().any(|keyword| keyword.eq_ignore_ascii_case(word))
    };
    let lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')).map(str::trim));
    let mut lines = lines.skip_while(|(_, line)| !is_heading(line));
    let no_chart = || {
        at(
            1,
            "of Mermaid’s diagrams only a flowchart is read; it begins with a line such as “graph LR”",
        )
    };
    let (first, heading) = lines.next().ok_or_else(no_chart)?;
    let heading = (first, heading.split_once(';').map_or("", |(_, rest)| rest));
    for (number, line) in
        [heading].into_iter().chain(lines.take_while(|(_, line)| !line.starts_with("```")))
    {
        (parser.line, parser.rest) = (number, line);
        parser.statements().map_err(|cause| at(number, cause))?;
    }
    parser.graph.notes.extend(skipped(&[(
        parser.invisible,
        "invisible link",
        "(it only steers the layout)",
    )]));
    parser.graph.finish("a Mermaid flowchart", choices, preview)
}
