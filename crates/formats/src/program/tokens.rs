//! The words that Python, JavaScript, JSON and the C family have in common.

use logos::{Lexer, Logos};

#[derive(Clone, Copy, Debug, PartialEq, Logos)]
#[logos(skip r"[ \t\r\n\f\\\u{a0}\u{feff}]+")]
#[logos(skip r"(//|#|```)[^\r\n]*")]
#[logos(skip r">>>|\.\.\.[ \t]")]
pub(super) enum Token<'a> {
    /// A name, with any dots in it.
    #[regex(r"[A-Za-z_$\u{c0}-\u{1fff}\u{2100}-\u{fefe}\u{ff00}-\u{10ffff}][A-Za-z0-9_$.\u{c0}-\u{1fff}\u{2100}-\u{fefe}\u{ff00}-\u{10ffff}]*")]
    Word(&'a str),
    #[regex(r"-?([0-9][0-9_]*\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")]
    Number(&'a str),
    /// What stands between the quotes. Slides turn them into curly ones.
    #[token("\"\"\"", |lexer| until(lexer, "\"\"\""))]
    #[token("'''", |lexer| until(lexer, "'''"))]
    #[token("\"", |lexer| on_line(lexer, &['"']))]
    #[token("'", |lexer| on_line(lexer, &['\'']))]
    #[regex("[‘’]", |lexer| on_line(lexer, &['’', '‘', '\'']))]
    #[regex("[“”]", |lexer| on_line(lexer, &['”', '“', '"']))]
    Text(&'a str),
    #[token("/*", |lexer| until(lexer, "*/").map(drop))]
    Comment,
    #[regex(r"[-+*/%<>=!&|^~?@.,:;(){}\[\]]", |lexer| lexer.slice().chars().next())]
    Mark(char),
    /// Anything else, or a quote that is never closed.
    Stray,
}

/// If `close` never comes, the rest of the text is spent, so that no search is made twice.
fn until<'a>(lexer: &mut Lexer<'a, Token<'a>>, close: &str) -> Option<&'a str> {
    let rest = lexer.remainder();
    let end = rest.find(close);
    lexer.bump(end.map_or(rest.len(), |end| end + close.len()));
    Some(&rest[..end?])
}

fn on_line<'a>(lexer: &mut Lexer<'a, Token<'a>>, closes: &[char]) -> Option<&'a str> {
    let (rest, mut is_escaped) = (lexer.remainder(), false);
    let end = rest.char_indices().find(|&(_, letter)| {
        let is_end = closes.contains(&letter) && !is_escaped || letter == '\n';
        is_escaped = letter == '\\' && !is_escaped;
        is_end
    });
    let closed = end.filter(|&(_, letter)| letter != '\n');
    let spent = closed.map(|(at, close)| at + close.len_utf8()).or(end.map(|end| end.0));
    lexer.bump(spent.unwrap_or(rest.len()));
    Some(&rest[..closed?.0])
}

/// Each token with its line.
pub(super) fn tokens(text: &str) -> Vec<(usize, Token<'_>)> {
    let end_of_line = if text.contains('\n') { b'\n' } else { b'\r' };
    let (mut line, mut counted) = (1, 0);
    let all = Token::lexer(text).spanned().map(|(token, span)| {
        line += text.as_bytes()[counted..span.start]
            .iter()
            .filter(|&&byte| byte == end_of_line)
            .count();
        counted = span.start;
        (line, token.unwrap_or(Token::Stray))
    });
    all.filter(|(_, token)| *token != Token::Comment).collect()
}

/// A string without its escapes. Those of JSON are Python's too.
pub(super) fn unescaped(text: &str) -> String {
    if !text.contains('\\') {
        return text.to_owned();
    }
    let plain = text.replace("\\'", "'");
    serde_json::from_str(&format!("\"{plain}\"")).unwrap_or(plain)
}
