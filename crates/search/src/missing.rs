//! What a small build lacks, and a page can fetch.

/// A part that must be loaded before something can be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MissingPart {
    /// The code behind the Cargo feature `full`.
    #[error("this needs the full core, which is not loaded")]
    FullCore,
    /// The built-in streets, which are left out of WebAssembly.
    #[error("the built-in streets are not loaded")]
    City,
}
