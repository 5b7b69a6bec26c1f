//! The edges of a graph that are lit: to blame, being compared, or of some kind in a depth-first forest.

use std::collections::HashMap;

use wayfront_search::NodeId;
use wayfront_search::procedure::EdgeKind;

use crate::words::Explainer;

/// The tone of each move that is lit, as a [`Marking`](crate::Marking) names it.
pub(crate) fn of_moves(
    explainer: &Explainer,
    blamed: &[[NodeId; 2]],
) -> HashMap<[NodeId; 2], &'static str> {
    let mut tones: HashMap<_, _> = blamed.iter().map(|&ends| (ends, "bad")).collect();
    let matrices = explainer.past.workings().and_then(|it| it.matrices.as_ref());
    if let Some(([from, pivot, to], [before, _])) = explainer.compared().zip(matrices) {
        for (from, to, tone) in [(from, to, "good"), (from, pivot, "accent"), (pivot, to, "accent")]
        {
            tones.extend(before.path(from, to).windows(2).map(|pair| ([pair[0], pair[1]], tone)));
        }
    }
    tones
}

/// What an edge of this kind is called, and its tone.
pub(crate) fn of_kind(kind: EdgeKind) -> [&'static str; 2] {
    match kind {
        EdgeKind::Tree => ["tree", ""],
        EdgeKind::Back => ["back", "bad"],
        EdgeKind::Forward => ["forward", "good"],
        _ => ["cross", "accent"],
    }
}
