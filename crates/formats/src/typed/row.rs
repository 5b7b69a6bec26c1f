//! What one typed line says, as far as can be told without the others.

use super::tokens::{Arrowheads, Token, tokens};
use crate::program::{Value, cost_in, names_estimates};

pub(super) const NOT_AN_EDGE: &str = "write an edge as two names and a cost, such as S A 2 or A -> B 3; \
    a name with spaces goes in quotes, and a remark after #";
pub(super) const TOO_WIDE: &str =
    "this row has more than three columns; keep only the two ends and the cost, in that order";
const TABLE_WORDS: [&str; 6] = ["h", "heuristic", "heuristics", "estimate", "estimates", "h-table"];
const COST_WORDS: [&str; 5] = ["cost", "weight", "label", "length", "distance"];
/// Far more than an edge or a line of h values needs.
const MAX_LINE: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Row {
    Blank,
    /// The heading of the h table if true, and of the edges if false.
    Heading(bool),
    /// 0 for the start and 1 for the goal.
    End(usize, String),
    Node(String),
    /// Whether edges that are written with no arrow are one-way.
    Directed(bool),
    /// "h S 4": the h of S, unless the graph has a node called h.
    AfterH(String, String),
    /// `way` is absent if no arrow is written.
    Edge {
        from: String,
        to: String,
        way: Option<Arrowheads>,
        cost: Option<String>,
    },
    /// Several edges, as in "A -> B -> C".
    Chain(Vec<Row>),
    /// A node and its neighbours, each perhaps with a cost.
    List(String, Vec<(String, Option<String>)>),
    /// Two fields: a node and its h, an edge with no cost, or "S-A" and its cost.
    Pair(String, String),
    Estimates(Vec<(String, String)>),
    Bad(&'static str),
}

/// Whether it is meant as a number, good or bad.
pub(super) fn is_numeric(text: &str) -> bool {
    let digits = text.trim_start_matches(['-', '−', '+']).replace(',', ".");
    text == "∞"
        || digits.starts_with(|first: char| first.is_ascii_digit() || first == '.')
            && digits.parse::<f64>().is_ok()
}

fn words(tokens: &[Token]) -> Vec<&str> {
    let all = tokens.iter().filter_map(|token| match token {
        Token::Word(text) | Token::Quoted(text) => Some(text.as_str()),
        _ => None,
    });
    all.collect()
}

fn is_keyword(token: Option<&Token>, keywords: &[&str]) -> bool {
    matches!(token, Some(Token::Word(word)) if keywords.iter().any(|keyword| keyword.eq_ignore_ascii_case(word)))
}

/// The line before a dict of attributes, and that dict, as networkx writes an edge.
pub(super) fn attributes(line: &str) -> Option<(&str, Value)> {
    let start = line.find("{'").or(line.find("{\"")).or(line.find("{}"))?;
    let ends = line[..start].trim_end_matches(crate::is_separator);
    let is_edge = !ends.contains(['=', ':', '#']) && ends.trim().contains(crate::is_separator);
    Some((ends, Value::of(line[start..].trim_end_matches([')', '"', ',']))?)).filter(|_| is_edge)
}

impl Row {
    /// The edge of a line that ends in its attributes.
    fn described(ends: &str, attributes: &Value) -> Self {
        let Ok(cost) = cost_in(attributes) else {
            return Self::Bad(
                "this edge has several numbers; call the one that is its cost “weight”",
            );
        };
        let cost = cost.and_then(Value::scalar).map(str::to_owned);
        match Self::of(ends) {
            Self::Pair(from, to) => Self::Edge { from, to, way: None, cost },
            _ => Self::Bad(NOT_AN_EDGE),
        }
    }

    /// `h = {"S": 4, "A": 3}`, or the first or the last line of such a dict.
    fn of_dict(line: &str) -> Option<Self> {
        if line.trim_end_matches(';') == "}" {
            return Some(Self::Heading(false));
        }
        let (_, dict) = line.split_once('=').filter(|(name, dict)| {
            names_estimates(name.trim()) && dict.trim_start().starts_with('{')
        })?;
        let pair =
            |(name, h): &(Value, Value)| Some((name.scalar()?.to_owned(), h.scalar()?.to_owned()));
        let pairs = Value::of(dict).and_then(|dict| dict.entries()?.iter().map(pair).collect());
        Some(match pairs {
            Some(pairs) => Self::Estimates(pairs),
            None if dict.trim() == "{" => Self::Heading(true),
            None => Self::Bad("write this dict on one line, or with one entry on each line"),
        })
    }

    /// "A -> B -> C", or "A -- 4 --> B" with the cost inside the arrow.
    fn chain(tokens: &[Token]) -> Self {
        let way = |token: &Token| if let Token::Arrow(way) = token { Some(*way) } else { None };
        let ways: Vec<Arrowheads> = tokens.iter().filter_map(way).collect();
        let parts: Vec<Vec<&str>> = tokens.split(|token| way(token).is_some()).map(words).collect();
        let is_name = |part: &Vec<&str>| {
            part.len() == 1 || !part.is_empty() && !part.iter().any(|word| is_numeric(word))
        };
        if !parts.iter().all(is_name) {
            return Self::Bad(
                "a chain has one name between arrows, and no costs; write an edge with a cost on a line of its own, as in A -> B 3",
            );
        }
        let parts: Vec<String> = parts.iter().map(|part| part.join(" ")).collect();
        let are_numbers =
            |first: usize| parts[first..].iter().step_by(2).all(|part| is_numeric(part));
        let has_costs = parts.len() % 2 == 1
            && are_numbers(1)
            && (!are_numbers(0) || ways.chunks(2).all(|pair| pair[0] != pair[1]));
        let step = 1 + usize::from(has_costs);
        let edge = |index: usize| Self::Edge {
            from: parts[index].clone(),
            to: parts[index + step].clone(),
            way: Some(match (ways[index], ways[index + step - 1]) {
                (Arrowheads::Backward, Arrowheads::Forward) => Arrowheads::Both,
                (Arrowheads::Both, way) | (way, _) => way,
            }),
            cost: has_costs.then(|| parts[index + 1].clone()),
        };
        Self::Chain((0..ways.len()).step_by(step).map(edge).collect())
    }

    pub fn of(line: &str) -> Self {
        if line.len() > MAX_LINE {
            return Self::Bad("this line is too long for an edge");
        }
        // The fence round a block that was copied from Markdown.
        if line.starts_with("```") || crate::is_closing(line) || line == "END" {
            return Self::Blank;
        }
        if let Some(row) = Self::of_dict(line)
            .or_else(|| attributes(line).map(|(ends, dict)| Self::described(ends, &dict)))
        {
            return row;
        }
        let mut tokens = match tokens(line) {
            Ok(tokens) => tokens,
            Err(cause) => return Self::Bad(cause),
        };
        // A table's borders, and a spreadsheet's empty columns.
        let first = tokens.iter().position(|token| !matches!(token, Token::Break | Token::Bracket));
        tokens.drain(..first.unwrap_or(tokens.len()));

        let arrow = tokens.iter().enumerate().find_map(|(index, token)| match token {
            Token::Arrow(way) => Some((index, *way)),
            _ => None,
        });
        match arrow {
            _ if words(&tokens)
                .iter()
                .all(|word| word.chars().all(|character| character == '-')) =>
            {
                Self::Blank
            }
            Some((index, _))
                if tokens[index + 1..].iter().any(|token| matches!(token, Token::Arrow(_))) =>
            {
                Self::chain(&tokens)
            }
            Some((index, way)) => Self::arrowed(&tokens[..index], way, &tokens[index + 1..]),
            None => Self::directive(&tokens)
                .or_else(|| Self::estimates(&tokens))
                .unwrap_or_else(|| Self::fields(&tokens)),
        }
    }

    fn arrowed(before: &[Token], way: Arrowheads, after: &[Token]) -> Self {
        let is_word = |token: &Token| matches!(token, Token::Word(_) | Token::Quoted(_));
        let last_word = |tokens: &[Token]| tokens.iter().rposition(is_word).unwrap_or(0);
        let (mut to, mut cost) = (after, None);
        if words(after).len() > 1 {
            let (name, value) = after.split_at(last_word(after));
            // "A -> B cost 3", or "A -> B [weight=3]".
            let is_labelled =
                words(name).len() > 1 && is_keyword(name.get(last_word(name)), &COST_WORDS);
            to = if is_labelled { &name[..last_word(name)] } else { name };
            cost = Some(words(value).concat());
        }
        if words(before).is_empty() || words(to).is_empty() {
            return Self::Bad("an arrow needs one name on each side, such as A -> B 3");
        }
        // Several words make a name only if no number or separator stands among them.
        let is_name = |tokens: &[Token]| {
            let inner = &tokens[tokens.iter().position(is_word).unwrap_or(0)..=last_word(tokens)];
            inner.len() == 1
                || inner.iter().all(|token| matches!(token, Token::Word(word) if !is_numeric(word)))
        };
        if !is_name(before) || !is_name(to) {
            return Self::Bad(
                "write one edge to a line, as in A -> B 3; a name with a number or a comma in it goes in quotes",
            );
        }
        Self::Edge { from: words(before).join(" "), to: words(to).join(" "), way: Some(way), cost }
    }

    fn directive(tokens: &[Token]) -> Option<Self> {
        let (first, rest) = (tokens.first(), words(&tokens[1..]));
        let is_table = |token| is_keyword(token, &TABLE_WORDS);
        let mut later =
            tokens[1..].iter().filter(|token| !matches!(token, Token::Break | Token::Bracket));
        let second = later.next();
        let titles_table = is_table(first)
            && second.is_none_or(|word| is_keyword(Some(word), &["table", "values"]))
            || is_keyword(first, &["node", "name", "state", "city"]) && is_table(second);
        // "h(n)" has one word more.
        let is_function =
            is_table(first) && tokens.get(1) == Some(&Token::Bracket) && rest.len() == 1;
        if is_function
            || titles_table && rest.len() <= 2 && !rest.iter().any(|word| is_numeric(word))
        {
            return Some(Self::Heading(true));
        }
        // "start A 2" is an edge from a node called start.
        match rest.as_slice() {
            [] | ["graph" | "Graph"] if is_keyword(first, &["directed", "undirected"]) => {
                Some(Self::Directed(is_keyword(first, &["directed"])))
            }
            [name, value]
                if tokens.get(1) != Some(&Token::Bracket)
                    && !tokens.contains(&Token::Equals)
                    && first == Some(&Token::Word("h".to_owned()))
                    && is_numeric(value) =>
            {
                Some(Self::AfterH((*name).to_owned(), (*value).to_owned()))
            }
            [] => is_keyword(first, &["edges"]).then_some(Self::Heading(false)),
            [_, .., last] if is_numeric(last) => None,
            _ if is_keyword(first, &["start"]) => Some(Self::End(0, rest.join(" "))),
            _ if is_keyword(first, &["goal", "goals"]) => Some(Self::End(1, rest.join(" "))),
            [name] if is_keyword(first, &["node"]) => Some(Self::Node((*name).to_owned())),
            _ => None,
        }
    }

    /// "h(S) = 4", or "h: S = 4, A = 3".
    fn estimates(tokens: &[Token]) -> Option<Self> {
        let (mut pairs, mut rest) = (Vec::new(), tokens);
        while let Some(equals) = rest.iter().position(|token| *token == Token::Equals) {
            let name = &rest[..equals];
            let label =
                name.iter().position(|token| matches!(token, Token::Word(_) | Token::Quoted(_)))?;
            let is_labelled = is_keyword(name.get(label), &TABLE_WORDS) && words(name).len() > 1;
            let Some(Token::Word(value)) = rest.get(equals + 1) else {
                return Some(Self::Bad("write an estimate as h(S) = 4"));
            };
            pairs.push((words(&name[label + usize::from(is_labelled)..]).join(" "), value.clone()));
            rest = &rest[equals + 2..];
        }
        (!pairs.is_empty()).then(|| {
            if words(rest).is_empty() { Self::Estimates(pairs) } else { Self::Bad(NOT_AN_EDGE) }
        })
    }

    fn fields(tokens: &[Token]) -> Self {
        let groups =
            tokens.split(|token| *token == Token::Break).map(|group| words(group).join(" "));
        let groups: Vec<String> = groups.filter(|group| !group.is_empty()).collect();
        let is_h = is_keyword(tokens.first(), &["h"]) && tokens.get(1) == Some(&Token::Bracket);
        let has_quotes = tokens.iter().any(|token| matches!(token, Token::Quoted(_)));
        let fields = match groups.len() {
            3.. => groups.iter().map(String::as_str).collect(),
            _ => words(&tokens[usize::from(is_h)..]),
        };
        match (fields.as_slice(), groups.as_slice()) {
            (&[one, other], _) => Self::Pair(one.to_owned(), other.to_owned()),
            (_, [name, value]) if is_numeric(value) && !has_quotes => {
                Self::Pair(name.clone(), value.clone())
            }
            (&[from, to, cost], _) => Self::Edge {
                from: from.to_owned(),
                to: to.to_owned(),
                way: None,
                cost: Some(cost.to_owned()),
            },
            (_, [_, _, _, _, ..]) => Self::Bad(TOO_WIDE),
            _ => Self::Bad(NOT_AN_EDGE),
        }
    }
}
