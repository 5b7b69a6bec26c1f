//! Errors for the page. It tells their kinds apart by their `name`, which survives the way out of a worker.

use wasm_bindgen::JsValue;
use wayfront_link::LinkError;
use wayfront_scene::{ReadError, ReadErrorKind};
use wayfront_search::MissingPart;

/// What a binding throws.
pub struct Thrown {
    name: &'static str,
    message: String,
}

impl From<Thrown> for JsValue {
    fn from(Thrown { name, message }: Thrown) -> Self {
        let error = js_sys::Error::new(&message);
        error.set_name(name);
        error.into()
    }
}

pub fn error(cause: impl ToString) -> Thrown {
    Thrown { name: "Error", message: cause.to_string() }
}

impl From<MissingPart> for Thrown {
    fn from(part: MissingPart) -> Self {
        let name = if part == MissingPart::City { "MissingCity" } else { "MissingCore" };
        Self { name, ..error(part) }
    }
}

impl From<ReadError> for Thrown {
    fn from(cause: ReadError) -> Self {
        match cause.kind {
            ReadErrorKind::Missing(part) => part.into(),
            ReadErrorKind::Lesson => Self { name: "IsLesson", ..error(cause) },
            _ => error(cause),
        }
    }
}

impl From<LinkError> for Thrown {
    fn from(cause: LinkError) -> Self {
        if let LinkError::Missing(part) = cause { part.into() } else { error(cause) }
    }
}
