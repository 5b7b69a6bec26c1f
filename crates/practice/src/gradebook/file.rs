//! A site's export as bytes, in which single cells are replaced and all else stays as it is.

use csv_core::{ReadFieldResult, ReaderBuilder};

const UTF_8_MARK: &[u8] = b"\xef\xbb\xbf";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    /// UTF-8, or any other in which ASCII stands for itself.
    Bytes,
    /// Blackboard's, with its byte-order mark.
    Utf16 { is_little_endian: bool },
}

pub(super) struct File {
    encoding: Encoding,
    /// UTF-16 is held as UTF-8.
    bytes: Vec<u8>,
}

impl File {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let is_little_endian = match bytes {
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                return Err("this is a workbook, which the sites do not take back; download the gradebook as CSV".to_owned());
            }
            [0xff, 0xfe, ..] => true,
            [0xfe, 0xff, ..] => false,
            _ => return Ok(Self { encoding: Encoding::Bytes, bytes: bytes.to_vec() }),
        };
        let unit = if is_little_endian { u16::from_le_bytes } else { u16::from_be_bytes };
        let (pairs, rest) = bytes.as_chunks();
        let text = String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>());
        let text = text
            .ok()
            .filter(|_| rest.is_empty())
            .ok_or("this file is damaged; download it again")?;
        Ok(Self { encoding: Encoding::Utf16 { is_little_endian }, bytes: text.into_bytes() })
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    /// Where each line begins.
    fn line_starts(&self) -> Vec<usize> {
        let bytes = &self.bytes;
        let is_break = |&at: &usize| {
            bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n')
        };
        let first = if bytes.starts_with(UTF_8_MARK) { UTF_8_MARK.len() } else { 0 };
        [first].into_iter().chain((0..bytes.len()).filter(is_break).map(|at| at + 1)).collect()
    }

    /// The file, with a new text in `column` of each of these rows. A row is known by its first line, and they come in order.
    pub fn with_cells(&self, separator: u8, column: usize, cells: &[(usize, String)]) -> Vec<u8> {
        let (starts, mut written, mut done) = (self.line_starts(), Vec::new(), 0);
        let (mut reader, mut scratch) =
            (ReaderBuilder::new().delimiter(separator).build(), [0; 1024]);
        for (line, text) in cells {
            reader.reset();
            let (mut from, mut at, mut place) = (starts[line - 1], starts[line - 1], 0);
            let to = loop {
                let is_at_end = at == self.bytes.len();
                let (result, count, _) = reader.read_field(&self.bytes[at..], &mut scratch);
                at += count;
                match result {
                    ReadFieldResult::Field { record_end: false } if place < column => {
                        (from, place) = (at, place + 1)
                    }
                    ReadFieldResult::Field { .. } | ReadFieldResult::End => {
                        break at - usize::from(!is_at_end);
                    }
                    _ => {}
                }
            };
            // A row may end before the column.
            let from = if place < column { to } else { from };
            let is_quoted =
                self.bytes[from..to].starts_with(b"\"") || text.as_bytes().contains(&separator);
            let quote = if is_quoted { "\"" } else { "" };
            written.extend(&self.bytes[done..from]);
            written.extend(std::iter::repeat_n(separator, column - place));
            written.extend(format!("{quote}{text}{quote}").bytes());
            done = to;
        }
        written.extend(&self.bytes[done..]);
        let Encoding::Utf16 { is_little_endian } = self.encoding else { return written };
        let bytes = if is_little_endian { u16::to_le_bytes } else { u16::to_be_bytes };
        String::from_utf8_lossy(&written).encode_utf16().flat_map(bytes).collect()
    }
}
