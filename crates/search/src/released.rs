//! Earlier names, which stay so that programs written with them keep working.

#![allow(missing_docs)]

use crate::{Observer, Search, Space};

#[doc(hidden)]
#[deprecated = "use `Heuristic`"]
pub use crate::Heuristic as Guide;
#[doc(hidden)]
#[deprecated = "use `Setting`"]
pub use crate::Setting as Knob;

#[doc(hidden)]
#[deprecated = "the feature `lean` no longer leaves anything out"]
pub const IS_LEAN: bool = false;

impl<S: Space, O: Observer> Search<S, O> {
    #[doc(hidden)]
    #[deprecated = "use `give_up_reason`"]
    pub fn excuse(&self) -> Option<&str> {
        self.give_up_reason()
    }
}

pub(crate) mod procedure {
    #[doc(hidden)]
    #[deprecated = "use `DynSpace`"]
    pub use crate::procedure::DynSpace as Terrain;
    #[doc(hidden)]
    #[deprecated = "use `Narrator`"]
    pub use crate::procedure::Narrator as Voice;
    #[doc(hidden)]
    #[deprecated = "use `ProcedureState`"]
    pub use crate::procedure::ProcedureState as Still;
    #[doc(hidden)]
    #[deprecated = "use `StepReport`"]
    pub use crate::procedure::StepReport as Telling;
}
