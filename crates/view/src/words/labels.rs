//! Dijkstra as Decision Maths tells it: by working values and final labels, with no frontier.

use wayfront_search::Pseudocode;

use super::{Explainer, Sentence, say};
use crate::optional::Optional;

pub(super) const WHY_LABELLED: &str = "It has the lowest working value that is not yet final: {g}.";

pub(super) const LABELLING: Pseudocode = Pseudocode {
    take: "label the {node} with the lowest working value",
    if_new: "if it has no working value, give it one",
    if_known: Some("if this path is cheaper, lower its working value"),
};

impl Explainer<'_> {
    /// Only the full core draws the boxes.
    #[inline(always)]
    pub(super) fn speaks_of_labels(&self) -> bool {
        Optional::Tables.is_built() && self.scene.speaks_of_labels()
    }

    /// The headline and the detail before the first step.
    pub(super) fn outset_of_labels(&self) -> (Sentence, Sentence) {
        let start = self.node(self.scene.start);
        (
            say!["Only the start ", start, " has a working value, which is ", self.g(0), "."],
            "In each step, the lowest working value becomes a final label. Then the neighbours of that vertex may get new working values.".into(),
        )
    }
}
