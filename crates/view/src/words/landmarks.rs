//! Where ALT's h comes from.

use wayfront_scene::Scene;
use wayfront_search::{Bound, Landmark, NodeId};

use super::{Explainer, Sentence, Span, say};

pub(super) fn of(scene: &Scene) -> Vec<Landmark> {
    scene.prepared_landmarks().map(|(landmarks, _)| landmarks).unwrap_or_default()
}

impl Explainer<'_> {
    /// Empty, unless the algorithm has landmarks.
    pub fn landmarks(&self) -> &[Landmark] {
        &self.landmarks
    }

    fn bounds(&self, node: NodeId) -> impl DoubleEndedIterator<Item = (usize, Bound)> {
        self.landmarks()
            .iter()
            .map(move |landmark| landmark.bound(node, self.scene.goal))
            .enumerate()
    }

    /// The first of the landmarks that give `node` its h.
    pub fn best_landmark(&self, node: NodeId) -> Option<(usize, Bound)> {
        self.bounds(node).rev().max_by_key(|(_, bound)| bound.value())
    }

    fn difference(&self, bound: Bound) -> Sentence {
        let [far, near, value] =
            [bound.far, bound.near, bound.value()].map(|cost| self.cost_format.text(cost));
        say![format!("{far}\u{a0}−\u{a0}{near}\u{a0}=\u{a0}"), Span::H { text: value }]
    }

    /// "Its h comes from L2: …".
    pub(super) fn source_of_h(&self, node: NodeId) -> Sentence {
        let Some((index, bound)) = self.best_landmark(node).filter(|(_, bound)| bound.value() > 0)
        else {
            return Sentence::default();
        };
        let why = match bound.is_outward {
            true => "which is that much further from the goal than from here",
            false => "which is that much further from here than from the goal",
        };
        say!["Its h is ", self.difference(bound), format!(", by landmark L{}, {why}. ", index + 1)]
    }

    /// A line for each landmark.
    pub(super) fn each_bound(&self, node: NodeId) -> Vec<Sentence> {
        let line = |(index, bound): (usize, Bound)| match bound.value() {
            0 => format!("L{} gives no bound", index + 1).into(),
            _ => say![format!("L{} gives ", index + 1), self.difference(bound)],
        };
        self.bounds(node).map(line).collect()
    }
}
