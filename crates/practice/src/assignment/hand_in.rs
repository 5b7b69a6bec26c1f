//! The short text in which a student's answers travel through any form. `docs/homework.md` has the format.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};

use super::{Ask, Assignment};

const START: &str = "WF1-";
const END: &str = "-END";
/// ASCII's separators of records and of units.
const PARTS: char = '\u{1e}';
const FIELDS: char = '\u{1f}';
const MAX_BYTES: usize = 100_000;
const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// What a student has typed for one part.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Reply {
    pub order: String,
    pub path: String,
    pub cost: String,
    /// A line for each row, with a tab before each cell.
    pub table: String,
    /// "yes" or "no".
    pub admissible: String,
    pub consistent: String,
}

impl Reply {
    /// The answer to one question.
    pub fn get(&self, ask: Ask) -> &str {
        [&self.order, &self.path, &self.cost, &self.table, &self.admissible, &self.consistent]
            [ask as usize]
    }

    /// Replaces it.
    pub fn set(&mut self, ask: Ask, text: &str) {
        let Self { order, path, cost, table, admissible, consistent } = self;
        text.clone_into([order, path, cost, table, admissible, consistent][ask as usize]);
    }
}

/// One student's answers to one assignment.
#[derive(Clone, Debug, PartialEq)]
pub struct HandIn {
    pub(crate) fingerprint: u32,
    /// The number that they entered, which chose their map.
    pub(crate) student: String,
    pub(crate) replies: Vec<Reply>,
}

impl HandIn {
    /// The text to hand in, for the `student` of a checked assignment.
    pub fn write(assignment: &Assignment, replies: &[Reply]) -> Result<String, String> {
        let clean = |text: &str| text.trim_end().replace([PARTS, FIELDS], " ");
        let part = |reply: &Reply| {
            let fields = Ask::ALL.map(|ask| clean(reply.get(ask))).join(&FIELDS.to_string());
            fields.trim_end_matches(FIELDS).to_owned()
        };
        let records = [clean(&assignment.student)].into_iter().chain(replies.iter().map(part));
        let text = records.collect::<Vec<_>>().join(&PARTS.to_string());
        if text.len() > MAX_BYTES {
            return Err(format!(
                "your answers have more than {} kB; make them shorter",
                MAX_BYTES / 1000
            ));
        }
        let mut bytes = assignment.fingerprint().to_le_bytes().to_vec();
        bytes.extend(compress_to_vec(text.as_bytes(), 10));
        bytes.extend(CRC.checksum(&bytes).to_le_bytes());
        Ok(format!("{START}{}{END}", BASE32_NOPAD.encode(&bytes)))
    }

    /// Forms and editors break lines, change the letter case and make hyphens into dashes.
    fn plain(text: &str) -> String {
        let is_kept = |each: &char| !each.is_whitespace() && !"\u{ad}\u{200b}".contains(*each);
        let dashless = |each: char| {
            if "‐‑‒–—".contains(each) { '-' } else { each.to_ascii_uppercase() }
        };
        text.chars().filter(is_kept).map(dashless).collect()
    }

    /// Whether `text` has one in it, whole or not.
    pub(crate) fn is_in(text: &str) -> bool {
        let text = Self::plain(text);
        let is_code = |rest: &str| rest.bytes().take_while(u8::is_ascii_alphanumeric).count() >= 12;
        text.split(START).skip(1).any(is_code)
            || text
                .strip_suffix(END)
                .is_some_and(|rest| rest.len() > 20 && !rest.contains([',', '>']))
    }

    /// The last one in `text`, or why it cannot be read.
    pub(crate) fn read(text: &str) -> Result<Self, String> {
        let cut = "the hand-in text is cut short; ask the student to paste all of it";
        let altered = || {
            "the hand-in text was changed after it was made; ask the student to paste it again"
                .to_owned()
        };
        let text = Self::plain(text);
        let (code, _) =
            text.rsplit_once(START).and_then(|(_, rest)| rest.split_once(END)).ok_or(cut)?;
        let bytes = BASE32_NOPAD.decode(code.as_bytes()).map_err(|_| altered())?;
        let (body, _) = bytes
            .split_last_chunk()
            .filter(|(body, sum)| CRC.checksum(body) == u32::from_le_bytes(**sum))
            .ok_or_else(altered)?;
        let (fingerprint, packed) = body.split_first_chunk().ok_or_else(altered)?;
        let bytes = decompress_to_vec_with_limit(packed, MAX_BYTES).map_err(|_| altered())?;
        let text = String::from_utf8(bytes).map_err(|_| altered())?;
        let mut records = text.split(PARTS);
        let student = records.next().unwrap_or_default().to_owned();
        let reply = |record: &str| {
            let mut reply = Reply::default();
            Ask::ALL
                .into_iter()
                .zip(record.split(FIELDS))
                .for_each(|(ask, text)| reply.set(ask, text));
            reply
        };
        let replies = records.take(super::MAX_PARTS).map(reply).collect();
        Ok(Self { fingerprint: u32::from_le_bytes(*fingerprint), student, replies })
    }
}
