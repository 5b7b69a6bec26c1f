//! Tables and warnings for a person to read.

use std::io::Write;

use tabwriter::TabWriter;

/// Each goes to standard error.
pub fn warn<'a>(notes: impl IntoIterator<Item = &'a String>) {
    notes.into_iter().for_each(|note| eprintln!("warning: {note}"));
}

/// With its columns lined up. A user's text cannot break its rows.
pub fn table<const N: usize>(header: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let mut writer = TabWriter::new(Vec::new());
    for row in [header.map(str::to_owned)].into_iter().chain(rows) {
        let cells = row.map(|cell| cell.replace(char::is_control, " "));
        writeln!(writer, "{}", cells.join("\t")).expect("a vector takes any bytes");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("a vector takes any bytes")).into_owned()
}
