//! XML as a stream of tags and text, with the line of any fault.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use wayfront_scene::quoted;

use crate::input::Source;
use crate::{Outcome, at};

const MAX_DEPTH: usize = 100;

pub(crate) struct Tag<'a>(BytesStart<'a>);

pub(crate) enum Step<'a> {
    /// The name has no prefix.
    Open(&'a str, &'a Tag<'a>),
    Text(&'a str),
    Close(&'a str),
}

impl Tag<'_> {
    /// The values of these attributes.
    pub fn values<const N: usize>(&self, names: [&str; N]) -> Outcome<[Option<Cow<'_, str>>; N]> {
        let mut values = [const { None }; N];
        for attribute in self.0.attributes().with_checks(false) {
            let attribute = attribute.map_err(broken)?;
            if let Some(index) = names.iter().position(|&name| name == attribute.key.as_ref()) {
                values[index] =
                    Some(attribute.normalized_value(XmlVersion::Implicit1_0).map_err(broken)?);
            }
        }
        Ok(values)
    }
}

fn broken(error: impl ToString) -> String {
    let cause: String =
        error.to_string().chars().filter(|letter| !letter.is_control()).take(160).collect();
    format!("the XML is broken: {cause}")
}

struct Counting<R> {
    text: BufReader<R>,
    line: usize,
}

impl<R: Read> Read for Counting<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl<R: Read> BufRead for Counting<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.text.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        self.line += self.text.buffer().iter().take(count).filter(|&&byte| byte == b'\n').count();
        self.text.consume(count);
    }
}

/// Gives `visit` each step and its line. Entities that a document declares are never expanded.
pub(crate) fn walk(
    source: Source,
    mut visit: impl FnMut(Step, usize) -> Outcome<()>,
) -> Outcome<()> {
    let mut reader = Reader::from_reader(Counting { text: source.text(), line: 1 });
    reader.config_mut().expand_empty_elements = true;
    let (mut buffer, mut depth) = (Vec::new(), 0);
    loop {
        buffer.clear();
        let event = reader.read_event_into(&mut buffer);
        let line = reader.get_ref().line;
        let outcome = match event {
            Ok(Event::Start(_)) if depth == MAX_DEPTH => {
                Err(format!("elements are nested more than {MAX_DEPTH} deep"))
            }
            Ok(Event::Start(start)) => {
                depth += 1;
                let tag = Tag(start);
                visit(Step::Open(tag.0.local_name().as_ref(), &tag), line)
            }
            Ok(Event::End(end)) => {
                depth -= 1;
                visit(Step::Close(end.local_name().as_ref()), line)
            }
            Ok(Event::Text(text)) => visit(Step::Text(&text), line),
            Ok(Event::CData(text)) => visit(Step::Text(&text), line),
            Ok(Event::GeneralRef(name)) => match unescape(&format!("&{};", &*name)) {
                Ok(text) => visit(Step::Text(&text), line),
                Err(_) => Err(format!("the entity {} is not one of XML’s own", quoted(&name))),
            },
            Ok(Event::Eof) if depth == 0 => return Ok(()),
            Ok(Event::Eof) => {
                Err("the file ends inside an element, so it was cut short".to_owned())
            }
            Ok(_) => Ok(()),
            Err(quick_xml::Error::Io(error)) => return Err(error.to_string()),
            Err(error) => Err(broken(error)),
        };
        outcome.map_err(|cause| at(line, cause))?;
    }
}
