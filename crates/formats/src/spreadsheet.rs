//! A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. Where
//! the separator is a semicolon, a cell begins after each of those too.

/// Whether a row that begins with this cell is a remark.
pub fn begins_comment(cell: &str) -> bool {
    matches!(cell.split(' ').next(), Some("#" | "%" | "//"))
}

fn needs_guard(part: &str) -> bool {
    let bare = part.trim_start_matches([' ', '"', '\'']);
    bare.starts_with(['=', '+', '-', '@']) || begins_comment(bare)
}

/// A cell that stays text in a spreadsheet, and is no comment to our own reader.
pub fn guarded(text: &str) -> String {
    let guard = |part: &str| if needs_guard(part) { format!("'{part}") } else { part.to_owned() };
    text.split(';').map(guard).collect::<Vec<_>>().join(";")
}

/// The text that was [`guarded`].
pub fn unguarded(cell: &str) -> String {
    let parts = cell.split(';');
    let bare =
        parts.map(|part| part.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(part));
    bare.collect::<Vec<_>>().join(";")
}
