//! Files that Wayfront does not read: what each is, and how to convert it.

use wayfront_scene::ReadError;

/// The first bytes of binary files. `?` is any byte that is no UTF-8.
const SIGNATURES: [(&str, &str); 8] = [
    (
        "??\u{11}",
        "this is an old Excel workbook (.xls), or one with a password; save it as .xlsx or as “CSV UTF-8”",
    ),
    ("\u{1f}?", "this file is packed with gzip; unpack it first"),
    ("?7zXZ", "this file is packed with xz; unpack it first"),
    ("7z??'", "this file is packed with 7-Zip; unpack it first"),
    ("(?/?", "this file is packed with Zstandard; unpack it first"),
    ("%PDF", "this is a PDF; export the page as a PNG picture"),
    ("\0\0'\n", "this is a shapefile; export its lines as GeoJSON"),
    ("?NUMPY", "this is numpy’s binary format; write the array with numpy.savetxt"),
];
const ADVICE: &str = "save it as UTF-8 (in Excel, as “CSV UTF-8” or as .xlsx)";

pub(crate) fn begins(head: &str, signature: &str) -> bool {
    head.starts_with(&signature.replace('?', "\u{fffd}"))
}

/// Why a file with this beginning is refused, if its first bytes tell.
pub(crate) fn by_signature(head: &str) -> Option<&'static str> {
    // The digit is the size of its blocks, and the letters begin the first.
    let is_bzip2 = head.starts_with("BZh") && head.get(4..10) == Some("1AY&SY");
    let known = SIGNATURES.iter().find(|(signature, _)| begins(head, signature));
    known
        .map(|known| known.1)
        .or(is_bzip2.then_some("this file is packed with bzip2; unpack it first"))
}

/// The same for text. `lines` are its first that are not empty.
pub(crate) fn by_content(head: &str, lines: &[&str]) -> Option<String> {
    let has_line = |openings: &[&str]| {
        lines.iter().any(|line| {
            let line = line.chars().take(30).filter(|mark| *mark != ' ').collect::<String>();
            openings.iter().any(|opening| line.to_ascii_lowercase().starts_with(opening))
        })
    };
    let networkx = |name: &str, call: &str| {
        format!(
            "this is {name}, which is not read; convert it to GraphML, in Gephi or with networkx’s {call} and write_graphml"
        )
    };
    let is_gml = has_line(&["graph["]) || lines.windows(2).any(|pair| pair == ["graph", "["]);
    Some(match () {
        _ if head.contains("<gexf") => networkx("GEXF", "read_gexf"),
        _ if is_gml && !head.contains('{') && head.contains("node") => networkx("GML", "read_gml"),
        _ if has_line(&["*vertices"]) => networkx("a Pajek network", "read_pajek"),
        _ if has_line(&["<numberofnodes>", "<numberofzones>", "<endofmetadata>"]) => {
            "this is a TNTP network, which is not read; copy its table of links into a spreadsheet, and keep the columns init_node, term_node and length".to_owned()
        }
        _ if head.contains("tilewidth") && (head.contains("<map") || head.contains("\"layers\"")) => {
            "this is a Tiled map, which is not read; export its layer of walls as CSV, or the map as a picture".to_owned()
        }
        _ if head.contains("\"elements\"") && head.contains("{\"data\"") => {
            networkx("Cytoscape’s JSON", "cytoscape_graph")
        }
        _ if has_line(&["occupied_thresh:"]) => {
            "this only describes a map from ROS; open the picture that its line “image” names".to_owned()
        }
        _ if has_line(&["%%matrixmarket"]) => {
            "this is a Matrix Market file, which is not read; convert it with scipy.io.mmread and numpy.savetxt".to_owned()
        }
        _ => return None,
    })
}

/// If `text` was not UTF-8, says that in place of `error`, which may be only a consequence.
pub fn blame_encoding(text: &str, error: ReadError) -> ReadError {
    let mut lines =
        crate::lines(text).filter(|(_, line)| line.contains(char::REPLACEMENT_CHARACTER));
    let Some((first, _)) = lines.next() else { return error };
    let cause = format!("the file is not in UTF-8, but perhaps in Windows-1252; {ADVICE}");
    match first == error.line
        || error.cause.contains(char::REPLACEMENT_CHARACTER)
        || lines.any(|(line, _)| line == error.line)
    {
        true => ReadError::new(error.line.max(first), cause),
        false => ReadError::new(error.line, format!("{}. Besides, {cause}", error.cause)),
    }
}
