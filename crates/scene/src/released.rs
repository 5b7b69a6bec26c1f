//! Earlier names, which stay so that programs written with them keep working.

#![allow(missing_docs)]

use crate::{CostFormat, Map, NodeRef};

#[doc(hidden)]
#[deprecated = "use `CostFormat`"]
pub use crate::CostFormat as Ruler;
#[doc(hidden)]
#[deprecated = "use `NodeRef`"]
pub use crate::NodeRef as Spot;
#[doc(hidden)]
#[deprecated = "use `StreetWay`"]
pub use crate::StreetWay as Way;
#[doc(hidden)]
#[deprecated = "use `Timing`"]
pub use crate::Timing as Trial;
#[doc(hidden)]
#[deprecated = "use `WorldBuilder`"]
pub use crate::WorldBuilder as Sculptor;

#[doc(hidden)]
#[deprecated = "use `MissingPart::City`"]
pub const NEEDS_CITY: &str = "the built-in streets are not loaded";
#[doc(hidden)]
#[deprecated = "use `MissingPart::FullCore`"]
pub const NEEDS_FULL: &str = "only the full core reads this map";

impl Map {
    #[doc(hidden)]
    #[deprecated = "use `cost_format`"]
    pub fn ruler(&self) -> CostFormat {
        self.cost_format()
    }

    #[doc(hidden)]
    #[deprecated = "use `node_ref`"]
    pub fn spot(&self, node: wayfront_search::NodeId) -> NodeRef {
        self.node_ref(node)
    }
}
