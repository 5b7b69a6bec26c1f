//! A scene and a view of it, as the fragment of an address. `docs/link-format.md` has the format.
//!
//! This crate is internal to Wayfront. Programs are offered `wayfront-search`.
//!
//! ```
//! use wayfront_link::{Link, Packed, Source, View};
//!
//! let scene = wayfront_scene::Example::find("romania")?.scene();
//! let fragment = Packed::scene(&scene).fragment(&View::at(3));
//! let link = Link::read(&format!("https://example.edu/search/#{fragment}"))?;
//! assert_eq!((link.source, link.view.step), (Source::Scene(scene.into()), 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cells;
mod envelope;
mod field;
#[cfg(feature = "full")]
mod large_maps;
mod read;
mod rules;
mod view;
#[cfg(feature = "full")]
mod world;
mod write;

pub use view::{View, Viewpoint};

use wayfront_scene::{Scene, quoted};
use wayfront_search::MissingPart;

/// Mail and chat programs are known to break links that are not much longer than this.
pub const LONG_LINK: usize = 1500;
const MAX_URL: usize = 2000;

/// Why a link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// It has no fragment of ours.
    #[error(
        "this is not a Wayfront link: after its # should come a number and a full stop. Ask for the link again."
    )]
    Foreign,
    /// Its end is missing.
    #[error(
        "this link was cut short, as mail and chat programs do to long links. Copy all of it, or ask for it again."
    )]
    Cut,
    /// Its checksum does not match.
    #[error(
        "this link was altered on its way, so it would not show the map that was meant. Ask for it again."
    )]
    Altered,
    /// It has a later version, or something that this version does not know.
    #[error(
        "this link is from a newer Wayfront than this one. Open it on the site where it was made, or update this copy."
    )]
    Newer,
    /// It is past the limit, packed or unpacked.
    #[error("this link holds more than the limit of {} MB.", envelope::MAX_BYTES / 1_000_000)]
    TooLarge,
    /// It is whole, but what it says makes no scene.
    #[error("this link does not hold a usable scene: {0}.")]
    Unusable(String),
    /// It can be read once this part is loaded.
    #[error(transparent)]
    Missing(#[from] MissingPart),
}

impl LinkError {
    fn unusable(cause: impl ToString) -> Self {
        Self::Unusable(cause.to_string())
    }
}

/// Where a link's scene is.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// In the link itself.
    Scene(Box<Scene>),
    /// In a file at this address, which may be relative to the page.
    File(String),
    /// In a lesson: the id of a built-in one, or the text of its file. The view's step counts its stops.
    Lesson(String),
    /// In an assignment, which gives each student a map: the text of its file.
    Assignment(String),
}

/// All that a link says.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Link {
    pub source: Source,
    pub view: View,
}

impl Link {
    /// Reads a whole address, or only its fragment.
    pub fn read(text: &str) -> Result<Self, LinkError> {
        let [scene, view] = envelope::open(text)?;
        let view = View::read(&view)?;
        Ok(Self { source: read::source(&scene)?, view })
    }

    /// Whether `text` is meant as a link, be it a good one or not.
    pub fn is_meant(text: &str) -> bool {
        text.contains('#') || text.contains("://") || envelope::is_bare(text)
    }
}

/// The part of a link that stays the same from step to step, and is the costly one to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packed(pub String);

impl Packed {
    /// The shortest form of `scene`.
    pub fn scene(scene: &Scene) -> Self {
        Self(write::scene(scene))
    }

    /// The name of a scene file on the web.
    pub fn file(url: &str) -> Result<Self, String> {
        Ok(Self(envelope::pack(&field::join(&[field::Field::File(checked_url(url)?)]))))
    }

    /// The id of a built-in lesson, or the text of a lesson file.
    pub fn lesson(source: &str) -> Self {
        Self(envelope::pack(&field::join(&[field::Field::Lesson(source)])))
    }

    /// The text of an assignment's file.
    pub fn assignment(text: &str) -> Self {
        Self(envelope::pack(&field::join(&[field::Field::Assignment(text)])))
    }

    /// What follows the # of an address.
    pub fn fragment(&self, view: &View) -> String {
        envelope::seal(&self.0, &view.write())
    }
}

/// Only the web: `javascript:`, `data:` and `file:` have no place in a link.
fn checked_url(url: &str) -> Result<&str, String> {
    let url = url.trim();
    let scheme = url.split(['/', '?', '#']).next().and_then(|head| head.split_once(':'));
    let is_web =
        scheme.is_none_or(|(scheme, _)| ["http", "https"].contains(&&*scheme.to_ascii_lowercase()));
    if url.len() > MAX_URL {
        Err(format!("a file’s address has at most {MAX_URL} characters"))
    } else if url.is_empty() || url.contains(char::is_control) || !is_web {
        Err(format!(
            "a file’s address must begin with https:// or be relative, unlike {}",
            quoted(url)
        ))
    } else {
        Ok(url)
    }
}
