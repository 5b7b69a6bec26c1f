//! The registry of what the feature `full` adds to frames.

use wayfront_scene::MainPicture;
use wayfront_search::MissingPart;

use crate::outline::is_editable;
use crate::{Panel, Session};

#[derive(Clone, Copy)]
pub(crate) enum Optional {
    /// The trace, the tree, the check of h with its overlays, and comparisons.
    Panels,
    /// Graphs that are too large to edit, and so are drawn from an index of their places.
    LargeGraphs,
    /// Where a formula fails, which only a search with it can show.
    FormulaFaults,
    /// The words for a frontier of paths, and for the steps of a procedure.
    Procedures,
    /// The tables of an exam, label boxes, and what is said and drawn of negative edges.
    Tables,
}

impl Optional {
    /// The linker drops the code of a part that is not built.
    #[inline(always)]
    pub fn is_built(self) -> bool {
        match self {
            Self::Panels
            | Self::LargeGraphs
            | Self::FormulaFaults
            | Self::Procedures
            | Self::Tables => {
                cfg!(feature = "full")
            }
        }
    }
}

impl Session {
    /// What must be loaded before a frame can show this scene, with the panel that was [prepared](Self::prepare).
    pub fn missing_part(&self) -> Option<MissingPart> {
        let map = &self.scene().map;
        let is_large = || map.graph().is_some() && !map.diagram().is_some_and(is_editable);
        let is_lacking = || {
            !Optional::Panels.is_built()
                && (self.panel != Panel::List || self.scene().picture != MainPicture::Map)
                || !Optional::Tables.is_built() && self.scene().in_force().has_boxes
                || !Optional::LargeGraphs.is_built() && is_large()
        };
        self.scene().missing_part().or_else(|| is_lacking().then_some(MissingPart::FullCore))
    }
}

impl Panel {
    /// This panel if the build has it, and otherwise the open list.
    #[inline(always)]
    pub(crate) fn built(self) -> Self {
        if Optional::Panels.is_built() { self } else { Self::List }
    }
}
