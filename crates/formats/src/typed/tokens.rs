//! Splits a typed line into words, arrows and separators.

/// Which ways an edge can be travelled, as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrowheads {
    Both,
    Forward,
    Backward,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Word(String),
    /// Never a keyword.
    Quoted(String),
    Arrow(Arrowheads),
    Equals,
    /// A tab, a comma or the like. On a line with these, a name may have spaces in it.
    Break,
    Bracket,
}

/// The longer of two that begin alike comes first.
const ARROWS: [(&str, Arrowheads); 15] = [
    ("<-->", Arrowheads::Both),
    ("--->", Arrowheads::Forward),
    ("<--", Arrowheads::Backward),
    ("<->", Arrowheads::Both),
    ("-->", Arrowheads::Forward),
    ("->", Arrowheads::Forward),
    ("=>", Arrowheads::Forward),
    ("<-", Arrowheads::Backward),
    ("--", Arrowheads::Both),
    ("→", Arrowheads::Forward),
    ("←", Arrowheads::Backward),
    ("↔", Arrowheads::Both),
    ("—", Arrowheads::Both),
    ("– ", Arrowheads::Both),
    ("- ", Arrowheads::Both),
];

/// Where a comma stands inside the last number of a line that is divided by something else.
fn decimal_comma(line: &str) -> Option<usize> {
    let (before, after) = line.split_once(',')?;
    let is_digit = |character: char| character.is_ascii_digit();
    let whole = before.trim_end_matches(is_digit).trim_end_matches(['-', '−']);
    let is_last = after.trim_start_matches(is_digit).trim_matches(crate::is_separator).is_empty();
    let is_number = before.ends_with(is_digit) && after.starts_with(is_digit);
    (is_number && is_last && whole.ends_with([' ', '\t', ';', '=', ':', '|']))
        .then_some(before.len())
}

/// The text up to the closing quote, in which a doubled quote stands for one, and the rest.
fn quotation(mut rest: &str, close: char) -> Option<(String, &str)> {
    let mut text = String::new();
    loop {
        let (piece, after) = rest.split_once(close)?;
        text += piece;
        let Some(more) = after.strip_prefix(close) else { return Some((text, after)) };
        text.push(close);
        rest = more;
    }
}

/// A line of a pasted list, without its bullet or number.
fn unlisted(line: &str) -> &str {
    let Some((marker, rest)) = line.split_once([' ', '\t']) else { return line };
    let is_number =
        marker.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u16>().is_ok());
    if is_number || ["*", "•", "-"].contains(&marker) { rest } else { line }
}

pub(super) fn tokens(line: &str) -> Result<Vec<Token>, &'static str> {
    Ok(split(line)?.0)
}

/// The remark at the end of a line, with its # or //. It is empty if there is none.
pub(super) fn remark(line: &str) -> &str {
    split(line).map_or("", |(_, remark)| remark)
}

fn split(line: &str) -> Result<(Vec<Token>, &str), &'static str> {
    let line = unlisted(line);
    let (mut tokens, mut word, mut rest) = (Vec::new(), String::new(), line);
    let decimal_comma = decimal_comma(line);
    while let Some(character) = rest.chars().next() {
        let mut after = &rest[character.len_utf8()..];
        let token = if word.is_empty() && (rest.starts_with('#') || rest.starts_with("//")) {
            break;
        } else if let Some((arrow, way)) = ARROWS.iter().find(|(arrow, _)| rest.starts_with(arrow))
        {
            after = &rest[arrow.len()..];
            Some(Token::Arrow(*way))
        } else {
            match character {
                // An apostrophe with no partner is part of a name.
                '"' | '“' | '\''
                    if word.is_empty() && (character != '\'' || after.contains('\'')) =>
                {
                    let close = if character == '“' { '”' } else { character };
                    let (text, tail) =
                        quotation(after, close).ok_or("a quotation mark is never closed")?;
                    after = tail;
                    Some(Token::Quoted(text))
                }
                '=' => Some(Token::Equals),
                '(' | ')' | '[' | ']' => Some(Token::Bracket),
                '\t' | ';' | ':' | '|' => Some(Token::Break),
                ',' if decimal_comma != Some(line.len() - rest.len()) => Some(Token::Break),
                _ if character.is_whitespace() => None,
                _ => {
                    word.push(character);
                    rest = after;
                    continue;
                }
            }
        };
        tokens.extend((!word.is_empty()).then(|| Token::Word(std::mem::take(&mut word))));
        tokens.extend(token);
        rest = after;
    }
    tokens.extend((!word.is_empty()).then_some(Token::Word(word)));
    Ok((tokens, rest))
}
