//! Excel's `.xlsx`. Each sheet becomes the text that copying its cells would give.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use wayfront_formats::Kind;
use wayfront_scene::quoted;

use crate::notation::Text;
use crate::table::is_node_table;
use crate::{Outcome, Preview};

/// In bytes, of all its parts unpacked, and of the text of all its sheets.
const MAX_UNPACKED: u64 = 200_000_000;
/// As in Excel.
const MAX_ROWS: u32 = 1 << 20;
const DAMAGED: &str = "the workbook is damaged or cut short; open it in Excel, and save it again";

fn too_large() -> String {
    format!("a workbook holds at most {} MB when it is unpacked", MAX_UNPACKED / 1_000_000)
}

/// The library unpacks without a limit, and believes the count of strings that a file states.
fn check(bytes: &[u8]) -> Outcome<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    let has = |name: &str| archive.index_for_name(name).is_some();
    if has("content.xml") || has("xl/workbook.bin") {
        return Err(
            "this is an OpenDocument or a binary workbook; save it as .xlsx or as “CSV UTF-8”"
                .to_owned(),
        );
    } else if !has("[Content_Types].xml") || has("word/document.xml") || has("ppt/presentation.xml")
    {
        return Err("this is a zip archive or a document, and no workbook; unpack it, or copy the table out of it".to_owned());
    }
    let mut left = MAX_UNPACKED;
    for index in 0..archive.len() {
        let (mut part, mut head) =
            (archive.by_index(index).map_err(|_| DAMAGED)?.take(left), Vec::new());
        part.by_ref().take(Kind::HEAD as u64).read_to_end(&mut head).map_err(|_| DAMAGED)?;
        io::copy(&mut part, &mut io::sink()).map_err(|_| DAMAGED)?;
        left = part.limit();
        let head = String::from_utf8_lossy(&head);
        let count = |rest: &str| rest.split(['"', '\'']).nth(1)?.parse::<u64>().ok();
        if left == 0
            || head
                .split("uniqueCount")
                .skip(1)
                .filter_map(count)
                .any(|count| count > MAX_UNPACKED / 10)
        {
            return Err(too_large());
        }
    }
    Ok(())
}

fn cell_text(cell: &DataRef) -> String {
    let text = match cell {
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(truth) => truth.to_string(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        // Its number would pass for a cost.
        DataRef::DateTime(moment) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    };
    match text.contains(['\t', '\n', '\r', '"', ',', ';', '|', ' ']) {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text,
    }
}

/// The name and the text of each visible sheet that is not empty. Lines are numbered as its rows are.
fn sheets(bytes: &[u8]) -> Outcome<Vec<(String, String)>> {
    check(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    let mut visible = workbook.sheets_metadata().to_vec();
    visible.retain(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    let (mut sheets, mut left) = (Vec::new(), MAX_UNPACKED as usize);
    for sheet in visible {
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(|_| DAMAGED)?;
        let (mut text, mut at) = (String::new(), (0, 0));
        while let Some(cell) = cells.next_cell().map_err(|_| DAMAGED)? {
            let ((row, column), value) = (cell.get_position(), cell_text(cell.get_value()));
            if (row, column) < at || row.max(column) >= MAX_ROWS {
                return Err(DAMAGED.to_owned());
            } else if value.is_empty() {
                continue;
            }
            let gaps = [row - at.0, if row > at.0 { column } else { column - at.1 }]
                .map(|gap| gap as usize);
            left = left.checked_sub(gaps[0] + gaps[1] + value.len()).ok_or_else(too_large)?;
            text.extend(["\n".repeat(gaps[0]), "\t".repeat(gaps[1]), value]);
            at = (row, column);
        }
        sheets.extend((!text.is_empty()).then(|| (sheet.name, text + "\n")));
    }
    if sheets.is_empty() { Err("the workbook is empty".to_owned()) } else { Ok(sheets) }
}

/// The first sheet of a workbook as text with tabs, and a note if it has others.
pub fn first_sheet(bytes: &[u8]) -> Result<(String, Option<String>), String> {
    Kind::Workbook.check_size(bytes.len() as u64)?;
    let mut sheets = sheets(bytes)?;
    let (name, text) = sheets.remove(0);
    Ok((
        text,
        (!sheets.is_empty()).then(|| format!("Only the first sheet, {}, was read.", quoted(&name))),
    ))
}

/// The sheets of a workbook that are to be read.
pub(crate) struct Chosen {
    pub map: Text,
    pub nodes: Option<Text>,
    pub note: Option<String>,
}

pub(crate) fn choose(
    file: &str,
    bytes: &[u8],
    asked: Option<&str>,
    preview: &mut Preview,
) -> Outcome<Chosen> {
    let text = |(sheet, content): (String, String)| {
        let kind = Kind::of("sheet.tsv", &content)
            .ok()
            .filter(|kind| kind.is_notation() && *kind != Kind::Program);
        let name = format!("{file}, sheet {}", quoted(&sheet));
        (sheet, Text { name, kind: kind.unwrap_or(Kind::Table), content })
    };
    let mut sheets: Vec<(String, Text)> = sheets(bytes)?.into_iter().map(text).collect();
    let is_named = |name: &str| {
        ["edge", "graph", "matrix", "kante"].iter().any(|word| name.to_lowercase().contains(word))
    };
    let merit = |(name, text): &(String, Text)| {
        (!is_node_table(text), text.content.contains('\t'), is_named(name))
    };
    let index = match asked {
        Some(asked) => {
            sheets.iter().position(|(name, _)| name.to_lowercase() == asked.to_lowercase())
        }
        None => (0..sheets.len()).rev().max_by_key(|&index| merit(&sheets[index])),
    };
    let listed = |sheets: &[(String, Text)]| {
        sheets.iter().take(8).map(|(name, _)| quoted(name)).collect::<Vec<_>>().join(", ")
    };
    let missing = || {
        format!(
            "there is no sheet {}; there are {}",
            quoted(asked.unwrap_or_default()),
            listed(&sheets)
        )
    };
    let index = index.ok_or_else(missing)?;
    let (name, map) = sheets.remove(index);
    let nodes =
        sheets.iter().position(|(_, text)| is_node_table(text)).map(|index| sheets.remove(index).1);
    if !sheets.is_empty() {
        preview.parts = [name.clone()]
            .into_iter()
            .chain(sheets.iter().take(8).map(|sheet| sheet.0.clone()))
            .collect();
    }
    let note =
        format!("The sheet {} was read, and not {} (--part).", quoted(&name), listed(&sheets));
    Ok(Chosen { map, nodes, note: (!sheets.is_empty() && asked.is_none()).then_some(note) })
}
