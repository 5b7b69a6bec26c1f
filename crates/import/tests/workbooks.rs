//! Excel's workbooks, written here part by part as ECMA-376 lays them out.

mod common;

use std::io::{Cursor, Write};

use common::*;
use wayfront_import::{Choices, first_sheet};

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn archive(parts: impl IntoIterator<Item = (String, String)>) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Rows end in `/`, and cells in `|`.
fn sheet(rows: &str) -> String {
    let row = |(number, cells): (u32, &str)| {
        let cell = |(letter, text): (char, &str)| match text.parse::<f64>() {
            Ok(_) => format!("<c r='{letter}{number}'><v>{text}</v></c>"),
            _ => format!("<c r='{letter}{number}' t='inlineStr'><is><t>{text}</t></is></c>"),
        };
        format!(
            "<row r='{number}'>{}</row>",
            ('A'..).zip(cells.split('|')).map(cell).collect::<String>()
        )
    };
    let rows: String = (1..).zip(rows.split('/')).map(row).collect();
    format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")
}

fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let each = |write: &dyn Fn(&str) -> String| {
        sheets.iter().map(|(name, _)| write(name)).collect::<String>()
    };
    let listed = each(&|name| format!("<sheet name='{name}' r:id='{name}'/>"));
    let relation = |id: &str, kind: &str, target: &str| {
        format!("<Relationship Id='{id}' Type='{RELATIONS}/{kind}' Target='{target}'/>")
    };
    let related = each(&|name| relation(name, "worksheet", &format!("worksheets/{name}.xml")));
    let main = relation("main", "officeDocument", "xl/workbook.xml");
    let fixed = [
        ("[Content_Types].xml", "<Types/>".to_owned()),
        ("_rels/.rels", format!("<Relationships>{main}</Relationships>")),
        (
            "xl/workbook.xml",
            format!("<workbook xmlns:r='{RELATIONS}'><sheets>{listed}</sheets></workbook>"),
        ),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{related}</Relationships>")),
    ];
    let own = sheets.iter().map(|(name, rows)| (format!("xl/worksheets/{name}.xml"), sheet(rows)));
    archive(fixed.map(|(name, text)| (name.to_owned(), text)).into_iter().chain(own))
}

#[test]
fn edges_and_nodes_may_stand_on_two_sheets_in_either_order() {
    let roads = ("Roads", "My map//|from|to|km/|New York|B|1.5/|B|C|2");
    let nodes = ("Towns", "node|h/New York|3/B|2/C|0");
    for sheets in [[roads, nodes], [nodes, roads]] {
        let imported = attempt(&[("", &workbook(&sheets))], &Choices::default()).unwrap();
        assert_eq!(edges(&imported.opened.scene), "New York-B 1.5, B-C 2");
        assert_has(&imported.summary, "3 nodes and 2 two-way edges, with an h table");
    }
}

#[test]
fn a_sheet_that_is_left_out_is_named_and_can_be_chosen() {
    let bytes = workbook(&[("One", "from|to|cost/A|B|1"), ("Two", "|A|B/A|0|7/B|7|0")]);
    let read = |part: Option<&str>| {
        attempt(&[("", &bytes)], &Choices { part: part.map(Into::into), ..Choices::default() })
    };
    assert_has(&read(None).unwrap().opened.notes.concat(), "and not “Two” (--part)");
    assert_eq!(edges(&read(Some("two")).unwrap().opened.scene), "A-B 7");
    assert_has(&read(Some("Three")).unwrap_err(), "there are “One”, “Two”");
}

#[test]
fn a_fault_is_named_with_its_sheet_and_its_row() {
    let bytes = workbook(&[("Roads", "//from|to|cost/A|B|1/B|C|-2e10")]);
    assert_has(&refusal("a.xlsx", &bytes), "a.xlsx, sheet “Roads”: line 5");
    assert_has(&refusal("a.xlsx", &bytes[..bytes.len() / 2]), "damaged or cut short");
    assert_has(&refusal("a.zip", archive([("a.csv".into(), "A,B".into())])), "a zip archive");
}

#[test]
fn a_claim_of_billions_of_strings_is_refused_before_room_is_made_for_them() {
    let parts =
        [("[Content_Types].xml", ""), ("xl/sharedStrings.xml", "<sst uniqueCount='9000000000'/>")];
    let bytes = archive(parts.map(|(name, text)| (name.into(), text.into())));
    assert_has(&refusal("", bytes), "at most 200 MB");
}

#[test]
fn a_class_list_keeps_its_numbers_and_its_commas() {
    let bytes = workbook(&[("Answers", "id|answer/20261234567|S, A, G")]);
    assert_eq!(
        first_sheet(&bytes),
        Ok(("id\tanswer\n20261234567\t\"S, A, G\"\n".to_owned(), None))
    );
}
