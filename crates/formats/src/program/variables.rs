//! The data in a program: what it assigns to its variables, and the edges that it adds. All else is skipped.

use std::collections::{HashMap, HashSet};

use wayfront_scene::{ReadError, quoted};

use super::graph::COSTS;
use super::tokens::Token;
use super::value::{Data, Parser, Value};

/// The variable that gathers the calls of `add_edge`.
pub(super) const ADDED: &str = "add_edge";
/// A declaration has no more tokens than this before its `=`.
const MAX_DECLARATION: usize = 40;

pub(super) struct Variable {
    /// Empty for a value that stands alone.
    pub name: String,
    /// Or why it is no plain data.
    pub value: Result<Value, ReadError>,
}

#[derive(Default)]
pub(super) struct Program {
    pub variables: Vec<Variable>,
    /// What the first class of a graph says, and what that of each variable does.
    pub is_directed: Option<bool>,
    directions: HashMap<String, bool>,
    /// The first line of code that calls a method of each variable, and so may change it.
    pub changes: HashMap<String, usize>,
    /// The variables that are given a second graph, which takes the place of the first.
    pub replaced: HashSet<String>,
    /// Whether some call has 0 for an argument, as in `dijkstra(graph, 0)`.
    pub passes_zero: bool,
    /// The first graph that edges are added to.
    builder: Option<String>,
    indices: HashMap<String, usize>,
    has_code: bool,
}

fn has_variable(value: &Value) -> bool {
    matches!(value.data, Data::Word(_)) && !value.is_none() || value.children().any(has_variable)
}

/// The name that a line assigns to, where it stands, and where its `=` does.
fn declaration<'a>(parser: &Parser<'a>) -> Option<(&'a str, usize, usize)> {
    let (mut name, mut depth, mut is_typed) = (None, 0, false);
    for ahead in (0..MAX_DECLARATION).take_while(|&ahead| parser.line(ahead) == parser.line(0)) {
        match parser.peek(ahead)? {
            Token::Mark('=') => return name.map(|(name, at)| (name, at, ahead)),
            // R assigns with an arrow.
            Token::Mark('-') if parser.peek(ahead.checked_sub(1)?) == Some(Token::Mark('<')) => {
                return name.map(|(name, at)| (name, at, ahead));
            }
            Token::Mark('[' | '<') => depth += 1,
            Token::Mark(']' | '>') => depth -= 1,
            Token::Mark(':') if parser.peek(ahead + 1) != Some(Token::Mark(':')) && ahead < 3 => {
                is_typed = parser.peek(ahead.checked_sub(1)?) != Some(Token::Mark(':'));
            }
            Token::Word(word) if depth == 0 && !is_typed => name = Some((word, ahead)),
            Token::Mark('(' | '{' | ',' | '+' | '-' | '!') if depth == 0 => return None,
            _ => {}
        }
    }
    None
}

impl Program {
    pub fn of(text: &str) -> Self {
        let (mut program, mut parser) = (Self::default(), Parser::new(text));
        while parser.peek(0).is_some() {
            let start = parser.next;
            program.statement(&mut parser);
            program.is_directed = program.is_directed.or(parser.is_directed.take());
            // The next statement begins on a new line, or after one of these marks.
            while (parser.next == start || !parser.is_at_new_line())
                && !parser.take(';')
                && !parser.take('{')
            {
                parser.next += 1;
            }
        }
        program
    }

    /// Whether the class of this variable's graph is directed, if it says.
    pub fn direction_of(&self, name: &str) -> Option<bool> {
        let owner = match name.strip_suffix(ADDED) {
            Some("") => self.builder.as_deref()?,
            owner => owner.map_or(name, |owner| owner.trim_end_matches('.')),
        };
        self.directions.get(owner).copied()
    }

    pub fn has_classes(&self) -> bool {
        !self.directions.is_empty()
    }

    /// Notes a line of code that may change a variable.
    fn may_change(&mut self, name: &str, line: usize) {
        let name = if self.builder.as_deref() == Some(name) { ADDED } else { name };
        self.changes.entry(name.to_owned()).or_insert(line);
    }

    pub fn set(&mut self, name: &str, value: Result<Value, ReadError>) {
        let is_data = value.as_ref().is_ok_and(|value| value.children().next().is_some());
        match self.indices.get(name).filter(|_| !name.is_empty()) {
            // A function may use the name for something else.
            Some(&index) if !is_data && self.variables[index].value.is_ok() => {}
            Some(&index) => {
                let old = std::mem::replace(&mut self.variables[index].value, value);
                if old.is_ok_and(|old| old.children().next().is_some()) {
                    self.replaced.insert(name.to_owned());
                }
            }
            None => {
                self.indices.insert(name.to_owned(), self.variables.len());
                self.variables.push(Variable { name: name.to_owned(), value });
            }
        }
    }

    fn whole_value(parser: &mut Parser) -> Result<Value, ReadError> {
        // As in Java's "new int[][] { … }".
        if parser.peek(0) == Some(Token::Word("new")) {
            let brace = (0..MAX_DECLARATION)
                .find(|&ahead| matches!(parser.peek(ahead), Some(Token::Mark('{' | '(' | ';'))));
            parser.next +=
                brace.filter(|&ahead| parser.peek(ahead) == Some(Token::Mark('{'))).unwrap_or(1);
        }
        let value = parser.value(0)?;
        let is_over =
            parser.is_at_new_line() || matches!(parser.peek(0), Some(Token::Mark(';' | ',')));
        if is_over { Ok(value) } else { Err(parser.unexpected()) }
    }

    fn statement<'a>(&mut self, parser: &mut Parser<'a>) {
        match (declaration(parser), parser.peek(0), parser.peek(1)) {
            // The brace that opens a function's body, on a line of its own.
            (_, Some(Token::Mark('{')), Some(Token::Word(_)))
                if matches!(
                    parser.peek(2),
                    Some(Token::Word(_) | Token::Mark('(' | '<' | '[' | '='))
                ) =>
            {
                self.has_code = true;
            }
            (_, Some(Token::Mark('{' | '[' | '(')), _)
            | (_, Some(Token::Word("array" | "np.array")), _)
                if !self.has_code =>
            {
                let value = Self::whole_value(parser);
                self.has_code = value.is_err();
                self.set("", value);
            }
            (Some((name, 0, _)), _, Some(Token::Mark('['))) => self.item(parser, name),
            (Some((name, _, equals)), ..) => {
                parser.next += equals + 1;
                let value = Self::whole_value(parser);
                let is_constant = name == name.to_uppercase() || name.starts_with("inf");
                let constant = value
                    .as_ref()
                    .ok()
                    .filter(|value| value.scalar().is_some_and(|text| text.len() < 100));
                parser.constants.extend(
                    constant.filter(|_| is_constant).map(|value| (name, value.data.clone())),
                );
                self.has_code |= value.is_err();
                self.directions.extend(parser.is_directed.map(|way| (name.to_owned(), way)));
                self.set(name, value);
            }
            (_, Some(Token::Word(name)), Some(Token::Mark('('))) => self.call(parser, name),
            (_, Some(Token::Word("del")), Some(Token::Word(name)))
            | (_, Some(Token::Word(name)), Some(Token::Mark('['))) => {
                self.may_change(name, parser.line(0));
            }
            _ => {}
        }
    }

    /// `graph["A"] = …` or `graph["A"]["B"] = …`
    fn item(&mut self, parser: &mut Parser, name: &str) {
        let (line, mut keys) = (parser.line(0), Vec::new());
        if self.builder.as_deref() == Some(name) {
            return self.may_change(name, line);
        }
        parser.next += 1;
        while parser.take('[') {
            let Ok((mut items, _)) = parser.parts(']', 0) else { return };
            let key = if items.len() == 1 {
                items.remove(0)
            } else {
                Value { line, data: Data::List(items) }
            };
            keys.push(key);
        }
        let value = parser.take('=').then(|| Self::whole_value(parser).ok()).flatten();
        let Some(value) =
            value.filter(|value| !has_variable(value) && !keys.iter().any(has_variable))
        else {
            return self.may_change(name, line);
        };
        let Some(&index) = self.indices.get(name) else { return };
        let nest = |value, key| Value { line, data: Data::Dict(vec![(key, value)]) };
        match (&mut self.variables[index].value, keys.into_iter().rev().fold(value, nest).data) {
            (Ok(Value { data: Data::Dict(entries), .. }), Data::Dict(more)) => entries.extend(more),
            (known, _) => {
                let cause = format!(
                    "this line changes {}; print it in your program, and paste what it prints",
                    quoted(name)
                );
                *known = Err(ReadError::new(line, cause));
            }
        }
    }

    fn call(&mut self, parser: &mut Parser, name: &str) {
        let (line, (owner, method)) = (parser.line(0), name.rsplit_once('.').unwrap_or(("", name)));
        let method = method.replace('_', "").to_ascii_lowercase();
        parser.next += 2;
        if !["addedge", "addedgesfrom", "addweightededgesfrom"].contains(&&*method) {
            let verbs = ["add", "connect", "remove", "insert", "update", "pop", "append", "push"];
            if verbs.iter().any(|verb| method.starts_with(verb)) && !method.starts_with("addnode") {
                self.may_change(owner, line);
                if let Some(Token::Word(first)) =
                    parser.peek(0).filter(|_| method.starts_with("add"))
                {
                    self.may_change(first, line);
                }
            }
            let mut arguments = (0..MAX_DECLARATION).take_while(|&at| parser.line(at) == line);
            self.passes_zero |= arguments.any(|at| {
                parser.peek(at) == Some(Token::Number("0"))
                    && matches!(parser.peek(at + 1), Some(Token::Mark(',' | ')')))
            });
            return;
        }
        let Ok((mut items, options)) = parser.parts(')', 0) else {
            self.may_change(ADDED, line);
            return;
        };
        // As in addEdge(graph, 0, 1).
        let is_passed = owner.is_empty() && items.len() > 2 && has_variable(&items[0]);
        let passed = is_passed.then(|| items.remove(0));
        let owner = passed.as_ref().and_then(Value::scalar).unwrap_or(owner);
        if items.iter().any(has_variable) {
            self.may_change(ADDED, line);
            return;
        }
        let mut edges = match &*method {
            "addedge" => vec![Value { line, data: Data::List(items) }],
            _ => items.first().and_then(Value::items).unwrap_or_default().to_vec(),
        };
        let is_cost = |key: &Value| key.scalar().is_some_and(|key| COSTS.contains(&key));
        // Such as bidirectional=False.
        if options.iter().any(|(key, value)| !is_cost(key) && matches!(value.data, Data::Word(_))) {
            self.may_change(ADDED, line);
        }
        let options = Value { line, data: Data::Dict(options) };
        for edge in &mut edges {
            if let (Data::List(ends), Some(cost)) = (&mut edge.data, options.get(&COSTS))
                && ends.len() == 2
            {
                ends.push(cost.clone());
            }
        }
        let is_first = self.builder.get_or_insert_with(|| owner.to_owned()) == owner;
        let name = if is_first { ADDED.to_owned() } else { format!("{owner}.{ADDED}") };
        match self.indices.get(&name).map(|&index| &mut self.variables[index].value) {
            Some(Ok(Value { data: Data::List(known), .. })) => known.extend(edges),
            _ => self.set(&name, Ok(Value { line, data: Data::List(edges) })),
        }
    }
}
