//! JSON values that know their line, so that a message about meaning can give it too.

#![allow(missing_docs)]

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, Error, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{ReadError, quoted};

const MAX_KEYS: usize = 64;

/// A well-formed value that has not been read yet.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    file: &'a str,
    raw: &'a RawValue,
    key: &'static str,
}

impl<'a> Value<'a> {
    pub fn parse(file: &'a str) -> Result<Self, ReadError> {
        let raw = serde_json::from_str(file).map_err(|error| {
            let message = error.to_string();
            let cause = message.split(" at line ").next().unwrap_or_default();
            let cause = if error.is_eof() { "the file ends too early" } else { cause };
            ReadError::new(
                error.line(),
                format!("this is not valid JSON: {cause} (column {})", error.column()),
            )
        })?;
        Ok(Self { file, raw, key: "the scene" })
    }

    pub fn line(self) -> usize {
        let offset = self.raw.get().as_ptr().addr() - self.file.as_ptr().addr();
        1 + self.file.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    pub fn error(self, cause: impl ToString) -> ReadError {
        ReadError::new(self.line(), cause)
    }

    pub fn is_not(self, expected: &str) -> ReadError {
        self.error(format!("{} must be {expected}, not {}", self.key, quoted(self.raw.get())))
    }

    /// Asking first is far cheaper than a failed [`read`](Self::read), which counts lines.
    pub fn is_text(self) -> bool {
        self.raw().starts_with('"')
    }

    /// The value as it stands in the file.
    pub fn raw(self) -> &'a str {
        self.raw.get()
    }

    pub fn read<T: Deserialize<'a>>(self, expected: &str) -> Result<T, ReadError> {
        serde_json::from_str(self.raw.get()).map_err(|_| self.is_not(expected))
    }

    /// Exact to the last bit, which serde_json is only with tables that the page has no room for.
    pub fn number(self, expected: &str) -> Result<f64, ReadError> {
        crate::parse_number(self.raw())
            .filter(|value: &f64| value.is_finite())
            .ok_or_else(|| self.is_not(expected))
    }

    /// The name of a node, which may be written as a number.
    pub fn node_name(self) -> Result<String, ReadError> {
        super::read_graph::read_name(self)
    }

    /// The same, or a list as text: a longitude and a latitude, or a voxel.
    pub fn node_name_or_list(self) -> Result<String, ReadError> {
        match self.raw().starts_with('[') {
            true => Ok(self.raw().replace(['\n', '\r', '\t'], " ")),
            false => self.node_name(),
        }
    }

    /// Reads text, and has `look_up` say what it names.
    pub fn name<T>(self, look_up: impl Fn(&str) -> Result<T, String>) -> Result<T, ReadError> {
        look_up(&self.read::<String>("a name in quotes")?).map_err(|cause| self.error(cause))
    }

    /// How many items a list has. This allocates nothing, so it can guard [`items`](Self::items).
    pub fn length(self, expected: &str) -> Result<usize, ReadError> {
        Ok(self.read::<Vec<IgnoredAny>>(expected)?.len())
    }

    /// Its items, unless there are more than `most`.
    pub fn at_most(self, most: usize, key: &'static str) -> Result<Vec<Self>, ReadError> {
        match self.length("a list in [ ]")? {
            count if count > most => {
                let [count, most] = [count, most].map(|count| crate::grouped(count as u64));
                Err(self.error(format!("this list has {count} items, and the limit is {most}")))
            }
            _ => self.items(key),
        }
    }

    pub fn items(self, key: &'static str) -> Result<Vec<Self>, ReadError> {
        let items: Vec<&RawValue> = self.read("a list")?;
        Ok(items.into_iter().map(|raw| Self { raw, key, ..self }).collect())
    }

    /// The keys and values of an object, in order.
    pub fn entries(self, key: &'static str, most: usize) -> Result<Vec<(String, Self)>, ReadError> {
        let mut reader = serde_json::Deserializer::from_str(self.raw.get());
        let entries = reader
            .deserialize_map(Entries { most })
            .map_err(|_| self.is_not(&format!("an object in {{ }} of at most {most} keys")))?;
        Ok(entries.into_iter().map(|(name, raw)| (name, Self { raw, key, ..self })).collect())
    }

    pub fn object(self) -> Result<Object<'a>, ReadError> {
        let entries = self.entries("", MAX_KEYS)?;
        for (index, (key, value)) in entries.iter().enumerate() {
            if entries[..index].iter().any(|(earlier, _)| earlier.eq_ignore_ascii_case(key)) {
                return Err(value.error(format!("{} is given twice", quoted(key))));
            }
        }
        Ok(Object { whole: self, entries })
    }
}

/// An object whose keys are taken one by one, in any letter case.
pub struct Object<'a> {
    whole: Value<'a>,
    /// Those that are not taken yet.
    pub entries: Vec<(String, Value<'a>)>,
}

impl<'a> Object<'a> {
    /// A null counts as absent.
    pub fn take(&mut self, key: &'static str) -> Option<Value<'a>> {
        let index = self.entries.iter().position(|(name, _)| name.eq_ignore_ascii_case(key))?;
        let (_, value) = self.entries.remove(index);
        (value.raw() != "null").then_some(Value { key, ..value })
    }

    pub fn has(&self, key: &str) -> bool {
        self.entries.iter().any(|(name, _)| name.eq_ignore_ascii_case(key))
    }

    pub fn require(&mut self, key: &'static str) -> Result<Value<'a>, ReadError> {
        self.take(key).ok_or_else(|| self.whole.error(format!("{} has no “{key}”", self.whole.key)))
    }

    /// Takes over each key of `base` that it does not have itself.
    pub fn inherit(&mut self, mut base: Self) {
        base.entries.retain(|(key, _)| !self.has(key));
        self.entries.extend(base.entries);
    }

    /// A note for each key that was not taken, since it may be a typing slip.
    pub fn leftovers(self) -> impl Iterator<Item = String> {
        self.entries.into_iter().map(|(key, value)| {
            let line = value.line();
            format!("Line {line}: {} is not a known key, and was ignored.", quoted(&key))
        })
    }
}

struct Entries {
    most: usize,
}

impl<'a> Visitor<'a> for Entries {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = map.next_entry()? {
            if entries.len() == self.most {
                return Err(M::Error::custom("too many keys"));
            }
            entries.push(entry);
        }
        Ok(entries)
    }
}
