//! Markdown in which users' text stays text.

/// Entities for HTML's characters, since not every renderer honours a backslash before those.
pub(crate) fn text(text: &str) -> String {
    let escape = |character: char| match character {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '{' | '}' | '|' | '#' | '~' | '^' | '$' | '@' => {
            format!("\\{character}")
        }
        _ if character.is_control() || character == '\u{a0}' => " ".to_owned(),
        _ => character.to_string(),
    };
    text.chars().map(escape).collect()
}

/// `words` after `mark`, or nothing if there are no words.
pub(crate) fn paragraph(mark: &str, words: &str) -> String {
    if words.trim().is_empty() { String::new() } else { format!("{mark}{}\n", text(words)) }
}

/// The cells are Markdown already. `rule` is the line under the first row.
pub(crate) fn table(rows: impl Iterator<Item = Vec<String>>, rule: String) -> String {
    let mut lines: Vec<String> = rows.map(|cells| format!("| {} |\n", cells.join(" | "))).collect();
    lines.insert(1, rule);
    lines.concat()
}

/// The blocks that are not empty, with a line between each two.
pub(crate) fn document(blocks: impl IntoIterator<Item = String>) -> String {
    blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n")
}
