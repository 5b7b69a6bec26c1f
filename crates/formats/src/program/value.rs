//! Values as a program writes them: numbers, strings, lists and dicts. Nothing is ever computed.

use std::collections::HashMap;

use wayfront_scene::{ReadError, is_infinity, quoted};

use super::tokens::{Token, tokens, unescaped};

const MAX_DEPTH: usize = 30;
/// Calls that only change the type of their argument.
const WRAPPERS: &str = "array matrix asarray tensor dataframe set frozenset list tuple dict defaultdict \
    ordereddict float int float32 float64 int32 int64 str graph digraph multigraph multidigraph \
    undirectedgraph directedgraph aslist of freeze";
/// How programs write ∞, besides "inf" and "Infinity".
const ENDLESS: [&str; 8] =
    ["maxsize", "maxint", "max_value", "int_max", "positive_infinity", "infty", "oo", "infinite"];

/// Keys with their values.
type Entries = Vec<(Value, Value)>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Data {
    Text(String),
    /// As it is written, or "inf".
    Number(String),
    /// A name without quotes, such as `None` or a variable.
    Word(String),
    /// Also a tuple or a set.
    List(Vec<Value>),
    Dict(Entries),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Value {
    pub line: usize,
    pub data: Data,
}

impl Value {
    /// The value that is all of `text`.
    pub fn of(text: &str) -> Option<Self> {
        let mut parser = Parser::new(text);
        parser
            .value(0)
            .ok()
            .filter(|_| parser.peek(0).is_none_or(|next| matches!(next, Token::Mark(',' | ';'))))
    }

    pub fn scalar(&self) -> Option<&str> {
        match &self.data {
            Data::Text(text) | Data::Number(text) | Data::Word(text) => Some(text),
            _ => None,
        }
    }

    pub fn is_number(&self) -> bool {
        matches!(self.data, Data::Number(_))
    }

    pub fn is_none(&self) -> bool {
        matches!(&self.data, Data::Word(word) if ["None", "null", "undefined"].contains(&&**word))
    }

    pub fn items(&self) -> Option<&[Self]> {
        if let Data::List(items) = &self.data { Some(items) } else { None }
    }

    pub fn entries(&self) -> Option<&[(Self, Self)]> {
        if let Data::Dict(entries) = &self.data { Some(entries) } else { None }
    }

    /// A dict's value for the first of `keys` that it has, in any letter case.
    pub fn get(&self, keys: &[&str]) -> Option<&Self> {
        let entries = self.entries()?;
        keys.iter().find_map(|wanted| {
            let is_wanted =
                |key: &Self| key.scalar().is_some_and(|key| key.eq_ignore_ascii_case(wanted));
            entries.iter().find(|(key, _)| is_wanted(key)).map(|(_, value)| value)
        })
    }

    /// The items of a list, or the values of a dict.
    pub fn children(&self) -> impl Iterator<Item = &Self> {
        let values = self.entries().unwrap_or_default().iter().map(|(_, value)| value);
        self.items().unwrap_or_default().iter().chain(values)
    }

    pub fn fault(&self, cause: impl ToString) -> ReadError {
        ReadError::new(self.line, cause)
    }
}

pub(super) struct Parser<'a> {
    tokens: Vec<(usize, Token<'a>)>,
    pub next: usize,
    /// Names in capitals that stand for a number or a string, such as `INF`.
    pub constants: HashMap<&'a str, Data>,
    /// What the class of a graph has said, such as `DiGraph`.
    pub is_directed: Option<bool>,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { tokens: tokens(text), next: 0, constants: HashMap::new(), is_directed: None }
    }

    pub fn peek(&self, ahead: usize) -> Option<Token<'a>> {
        self.tokens.get(self.next + ahead).map(|token| token.1)
    }

    /// That of the token `ahead`, or of the last.
    pub fn line(&self, ahead: usize) -> usize {
        self.tokens.get(self.next + ahead).or(self.tokens.last()).map_or(1, |token| token.0)
    }

    /// Whether the next token is the first on its line, or there is none.
    pub fn is_at_new_line(&self) -> bool {
        self.peek(0).is_none() || self.next == 0 || self.tokens[self.next - 1].0 < self.line(0)
    }

    pub fn take(&mut self, mark: char) -> bool {
        let is_there = self.peek(0) == Some(Token::Mark(mark));
        self.next += usize::from(is_there);
        is_there
    }

    pub fn unexpected(&self) -> ReadError {
        let cause = match self.peek(0) {
            None => "the text ends before all its brackets are closed".to_owned(),
            Some(Token::Stray | Token::Comment) => {
                "a quote is never closed here, or a character is not part of any value".to_owned()
            }
            Some(Token::Mark(mark @ (')' | ']' | '}'))) => {
                format!("this {mark} closes nothing, or another kind of bracket")
            }
            Some(Token::Text(text) | Token::Number(text)) => {
                format!("a comma is missing before {}", quoted(text))
            }
            Some(Token::Word(word)) => not_run(word),
            Some(Token::Mark(mark)) => not_run(&mark.to_string()),
        };
        ReadError::new(self.line(0), cause)
    }

    pub fn value(&mut self, depth: usize) -> Result<Value, ReadError> {
        let line = self.line(0);
        if depth > MAX_DEPTH {
            return Err(ReadError::new(
                line,
                format!("brackets are nested more than {MAX_DEPTH} deep"),
            ));
        }
        let token = self.peek(0).ok_or_else(|| self.unexpected())?;
        if matches!(token, Token::Stray)
            || matches!(token, Token::Mark(mark) if !"([{".contains(mark))
        {
            return Err(self.unexpected());
        }
        self.next += 1;
        let data = match token {
            Token::Text(text) => Data::Text(unescaped(text)),
            Token::Number(digits) => Data::Number(digits.replace('_', "")),
            Token::Mark('(') => self.group(')', depth)?,
            Token::Mark('[') => self.group(']', depth)?,
            Token::Word(name) if self.line(0) == line && self.take('(') => {
                self.call(name, line, depth)?
            }
            Token::Word(name) => self.constants.get(name).cloned().unwrap_or_else(|| word(name)),
            _ => self.group('}', depth)?,
        };
        Ok(Value { line, data })
    }

    /// The arguments of a call, or the parts of a list or a dict: those without a key, and those with one.
    pub fn parts(&mut self, close: char, depth: usize) -> Result<(Vec<Value>, Entries), ReadError> {
        let (mut items, mut entries, mut rows) = (Vec::new(), Vec::new(), Vec::new());
        let row = |items: Vec<Value>| Value {
            line: items.first().map_or(1, |item| item.line),
            data: Data::List(items),
        };
        while !self.take(close) {
            let item = match (self.peek(0), self.peek(1)) {
                (Some(Token::Word(key)), Some(Token::Mark('='))) => {
                    self.next += 1;
                    Value { line: self.line(0), data: Data::Word(key.to_owned()) }
                }
                _ => self.value(depth + 1)?,
            };
            // numpy and MATLAB need no commas between numbers, nor between rows.
            let needs_comma = close != ']' || !item.is_number() && item.items().is_none();
            if self.take(':') || self.take('=') {
                entries.push((item, self.value(depth + 1)?));
            } else {
                items.push(item);
            }
            if close == ']' && self.take(';') {
                rows.push(row(std::mem::take(&mut items)));
            } else if !self.take(',') && needs_comma && self.peek(0) != Some(Token::Mark(close)) {
                return Err(self.unexpected());
            }
        }
        if !rows.is_empty() {
            rows.extend((!items.is_empty()).then(|| row(items)));
            items = rows;
        }
        Ok((items, entries))
    }

    fn group(&mut self, close: char, depth: usize) -> Result<Data, ReadError> {
        match self.parts(close, depth)? {
            (items, entries) if items.is_empty() && (close == '}' || !entries.is_empty()) => {
                Ok(Data::Dict(entries))
            }
            (items, entries) if entries.is_empty() => Ok(Data::List(items)),
            (items, _) => {
                Err(items[0].fault("this entry of a dict needs a key, a colon and a value"))
            }
        }
    }

    fn call(&mut self, name: &str, line: usize, depth: usize) -> Result<Data, ReadError> {
        let class = name.rsplit('.').next().unwrap_or(name).to_ascii_lowercase();
        if !WRAPPERS.split(' ').any(|wrapper| wrapper == class) {
            return Err(ReadError::new(line, not_run(name)));
        }
        let (mut items, entries) = self.parts(')', depth)?;
        let options = Value { line, data: Data::Dict(entries) };
        let said = options
            .get(&["directed"])
            .and_then(Value::scalar)
            .map(|said| said.eq_ignore_ascii_case("true"));
        self.is_directed = match &*class {
            "digraph" | "multidigraph" | "directedgraph" => Some(true),
            "undirectedgraph" => Some(false),
            "graph" | "multigraph" if name.contains('.') => Some(false),
            "graph" => said.or(self.is_directed),
            _ => self.is_directed,
        };
        if ["aslist", "of"].contains(&&*class) {
            return Ok(Data::List(items));
        }
        // The first argument of defaultdict is a type, and that of many a Graph its size.
        items.retain(|item| {
            !(matches!(item.data, Data::Word(_)) || class.ends_with("graph") && item.is_number())
        });
        Ok(match items.into_iter().next().map(|item| item.data) {
            Some(Data::Text(text)) if class.starts_with("float") => word(&text),
            Some(data) => data,
            None if class.ends_with("dict") || options.get(&["edges", "edgesdict"]).is_some() => {
                options.data
            }
            None => Data::List(Vec::new()),
        })
    }
}

fn word(name: &str) -> Data {
    let last = name.rsplit('.').next().unwrap_or(name);
    match is_infinity(last) || ENDLESS.contains(&&*last.to_ascii_lowercase()) {
        true => Data::Number("inf".to_owned()),
        false if last.eq_ignore_ascii_case("nan") => Data::Word("nan".to_owned()),
        false => Data::Word(name.to_owned()),
    }
}

fn not_run(code: &str) -> String {
    format!(
        "{} is code, which is never run; print the graph in your program, and paste what it prints",
        quoted(code)
    )
}
