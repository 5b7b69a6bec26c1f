//! A file as a stream of bytes or of text, which ends in an error if it passes its format's limit.

use std::io::{self, BufReader, Cursor, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;
use wayfront_formats::Kind;

use crate::Outcome;

/// A file to read.
pub struct Input<'a> {
    /// For messages, and for the kinds of file that only an ending tells apart. It may be empty.
    pub name: String,
    /// In bytes, or 0 if that is not known.
    pub size: u64,
    /// What it holds.
    pub bytes: Box<dyn Read + Send + 'a>,
}

impl<'a> Input<'a> {
    /// A file that is in memory already.
    pub fn of_bytes(name: &str, bytes: &'a [u8]) -> Self {
        Self { name: name.to_owned(), size: bytes.len() as u64, bytes: Box::new(bytes) }
    }
}

/// A file whose kind is known.
pub(crate) struct Source<'a> {
    pub name: String,
    pub kind: Kind,
    /// Its beginning, as text.
    pub head: String,
    bytes: Box<dyn Read + Send + 'a>,
    given: u64,
}

pub(crate) fn named(name: &str, cause: String) -> String {
    if name.is_empty() { cause } else { format!("{name}: {cause}") }
}

impl<'a> Source<'a> {
    pub fn new(Input { name, size, mut bytes }: Input<'a>) -> Outcome<Self> {
        let mut first = Vec::new();
        let read = bytes.by_ref().take(Kind::HEAD as u64).read_to_end(&mut first);
        let head = UTF_8.decode(&first).0.into_owned();
        let kind = read.map_err(|error| error.to_string()).and_then(|_| Kind::of(&name, &head));
        let kind = kind
            .and_then(|kind| kind.check_size(size).map(|()| kind))
            .map_err(|cause| named(&name, cause))?;
        Ok(Self { name, kind, head, bytes: Box::new(Cursor::new(first).chain(bytes)), given: 0 })
    }

    /// Any error of `reader` is given the file's name.
    pub fn read<T>(self, reader: impl FnOnce(Self) -> Outcome<T>) -> Outcome<T> {
        let name = self.name.clone();
        reader(self).map_err(|cause| named(&name, cause))
    }

    /// UTF-8, unless a byte-order mark says otherwise.
    pub fn text(self) -> BufReader<impl Read + use<'a>> {
        let decoder =
            DecodeReaderBytesBuilder::new().encoding(Some(UTF_8)).bom_override(true).build(self);
        BufReader::with_capacity(Kind::HEAD, decoder)
    }

    pub fn whole(mut self) -> Outcome<Vec<u8>> {
        let mut bytes = Vec::new();
        self.read_to_end(&mut bytes).map_err(|error| error.to_string())?;
        Ok(bytes)
    }

    pub fn whole_text(self) -> Outcome<String> {
        io::read_to_string(self.text()).map_err(|error| error.to_string())
    }
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        // A pipe has no size to check beforehand.
        self.given += count as u64;
        self.kind.check_size(self.given).map_err(io::Error::other)?;
        Ok(count)
    }
}
