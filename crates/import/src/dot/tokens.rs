//! The words of DOT, after "DOT Language" in the Graphviz documentation.

use std::borrow::Cow;

use logos::{FilterResult, Lexer, Logos};

#[derive(Clone, Debug, PartialEq, Logos)]
#[logos(skip r"[ \t\r\n\f\u{a0}]+")]
#[logos(skip r"(//|#)[^\n]*")]
pub(super) enum Token<'a> {
    /// A keyword, a name or a number.
    #[regex(r"[A-Za-z_\u{a1}-\u{10ffff}][A-Za-z0-9_\u{a1}-\u{10ffff}]*")]
    #[regex(r"-?(\.[0-9]+|[0-9]+(\.[0-9]*)?)[A-Za-z0-9_]*")]
    Word(&'a str),
    #[token("\"", quoted)]
    #[token("<", html)]
    Text(Cow<'a, str>),
    /// Whether it is `->`.
    #[token("->", |_| true)]
    #[token("--", |_| false)]
    Arrow(bool),
    #[regex(r"[{}\[\];,=:+]", |lexer| lexer.slice().chars().next())]
    Mark(char),
    /// It is never given.
    #[token("/*", comment)]
    Comment,
}

fn comment<'a>(lexer: &mut Lexer<'a, Token<'a>>) -> FilterResult<(), ()> {
    let Some(end) = lexer.remainder().find("*/") else { return FilterResult::Error(()) };
    lexer.bump(end + 2);
    FilterResult::Skip
}

/// A backslash takes the meaning from a quote or another backslash, and joins lines.
fn quoted<'a>(lexer: &mut Lexer<'a, Token<'a>>) -> Option<Cow<'a, str>> {
    let (rest, mut is_escaped) = (lexer.remainder(), false);
    let end = rest.bytes().position(|byte| {
        let is_end = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_end
    })?;
    lexer.bump(end + 1);
    let text = &rest[..end];
    if !text.contains(['\\', '\n', '\r', '\t']) {
        return Some(text.into());
    }
    let unescape = |part: &str| {
        let joined = part.replace("\\\"", "\"").replace("\\\r\n", "").replace("\\\n", "");
        // These three break a label's line.
        ["\\n", "\\l", "\\r", "\r\n", "\n", "\t"]
            .iter()
            .fold(joined, |text, gap| text.replace(gap, " "))
    };
    Some(text.split("\\\\").map(unescape).collect::<Vec<_>>().join("\\").into())
}

/// The text between the tags.
fn html<'a>(lexer: &mut Lexer<'a, Token<'a>>) -> Option<Cow<'a, str>> {
    let (mut depth, mut text) = (1usize, String::new());
    for (index, letter) in lexer.remainder().char_indices() {
        match letter {
            '<' => depth += 1,
            '>' if depth == 1 => {
                lexer.bump(index + 1);
                let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
                return Some(
                    quick_xml::escape::unescape(&words)
                        .map_or(words.clone(), Cow::into_owned)
                        .into(),
                );
            }
            '>' => depth -= 1,
            _ if depth == 1 => text.push(letter),
            _ => {}
        }
    }
    None
}
