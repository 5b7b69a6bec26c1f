//! A table that is worked out from a grid's cells.

use std::sync::OnceLock;

/// It is made when it is first needed, and again after an edit. It has no say in whether two grids are equal.
#[derive(Clone, Debug)]
pub(super) struct Derived<T>(pub OnceLock<T>);

impl<T> Default for Derived<T> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<T> PartialEq for Derived<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Derived<T> {}
