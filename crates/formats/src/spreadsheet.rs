//! A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. Where
//! the separator is a semicolon, a cell begins after each of those too.

fn is_formula(part: &str) -> bool {
    part.trim_start_matches([' ', '"', '\'']).starts_with(['=', '+', '-', '@'])
}

/// A cell that stays text in a spreadsheet.
pub fn guarded(text: &str) -> String {
    let guard = |part: &str| if is_formula(part) { format!("'{part}") } else { part.to_owned() };
    text.split(';').map(guard).collect::<Vec<_>>().join(";")
}

/// The text that was [`guarded`].
pub fn unguarded(cell: &str) -> String {
    let parts = cell.split(';');
    let bare =
        parts.map(|part| part.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(part));
    bare.collect::<Vec<_>>().join(";")
}
