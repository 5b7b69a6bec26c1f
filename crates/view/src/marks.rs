//! What an algorithm draws over the map besides its open and closed nodes.

use serde::Serialize;
use wayfront_scene::Ending;
use wayfront_search::graph::Place;
use wayfront_search::procedure::{Key, Shape, Tone};
use wayfront_search::{NodeId, Tabular};

use crate::words::Explainer;

/// A canvas takes too long over more nodes of one kind. The latest are kept.
const MAX_NODES: usize = 6000;

const LANDMARK: Key = Key { name: "Landmark", shape: Shape::Badge, tone: Tone::Plain };
const BEST_LANDMARK: Key = Key { name: "Gives this h", shape: Shape::Badge, tone: Tone::Accent };

/// A node of a mark, and where it is drawn.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[allow(missing_docs)]
pub struct Pin {
    pub node: NodeId,
    pub at: Place,
    /// What is written on a badge.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub label: Option<String>,
}

/// All the marks of one kind. A kind is listed at every step, so that the legend stays still.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Marking {
    /// Its name in the legend; empty if it needs none.
    pub name: &'static str,
    /// A [`Shape`].
    #[cfg_attr(
        test,
        ts(
            type = r#""line" | "dashed" | "band" | "ring" | "diamond" | "badge" | "robot" | "backward" | "fog""#
        )
    )]
    pub shape: &'static str,
    /// A [`Tone`].
    #[cfg_attr(test, ts(type = r#""plain" | "good" | "bad" | "accent""#))]
    pub tone: &'static str,
    /// The nodes of each mark.
    pub marks: Vec<Vec<Pin>>,
}

impl Marking {
    fn new(Key { name, shape, tone }: Key, marks: Vec<Vec<Pin>>) -> Self {
        let shapes =
            ["line", "dashed", "band", "ring", "diamond", "badge", "robot", "backward", "fog"];
        Self {
            name,
            shape: shapes[shape as usize],
            tone: ["plain", "good", "bad", "accent"][tone as usize],
            marks,
        }
    }

    pub(crate) fn all(explainer: &Explainer, pointed: Option<NodeId>) -> Vec<Self> {
        let pin = |&node: &NodeId| Pin { node, at: explainer.scene.map.place(node), label: None };
        let Some((script, report)) = explainer.past.script().zip(explainer.past.report()) else {
            return Self::landmarks(
                explainer,
                pointed.or(explainer.past.current().filter(|&node| node != explainer.scene.goal)),
                &pin,
            );
        };
        let of_kind = |&key: &Key| {
            let mut room = MAX_NODES;
            let marks = report.marks.iter().rev().filter(|mark| mark.key == key).map(|mark| {
                let kept = &mark.nodes[mark.nodes.len().saturating_sub(room)..];
                room -= kept.len();
                kept.iter().map(pin).collect::<Vec<Pin>>()
            });
            Self::new(key, marks.filter(|pins| !pins.is_empty()).collect())
        };
        // Beside another search, its key for a cycle would seem to name the edge that is to blame.
        let has_no_cycle = explainer.tabular() == Some(Tabular::BellmanFord)
            && explainer.how_it_ended() != Some(Ending::NegativeCycle);
        script.keys.iter().filter(|_| !has_no_cycle).map(of_kind).collect()
    }

    /// Each with the bound that it gives `node`, or before the first step and at the goal, the start.
    fn landmarks(
        explainer: &Explainer,
        node: Option<NodeId>,
        pin: &dyn Fn(&NodeId) -> Pin,
    ) -> Vec<Self> {
        let node = node.unwrap_or(explainer.scene.start);
        let Some((best, _)) = explainer.best_landmark(node) else { return Vec::new() };
        let cost_format = explainer.scene.map.cost_format();
        let those = |is_best: bool| {
            let chosen = explainer
                .landmarks()
                .iter()
                .enumerate()
                .filter(|&(index, _)| (index == best) == is_best);
            let pins = chosen.map(|(index, landmark)| {
                let bound = cost_format.text(landmark.bound(node, explainer.scene.goal).value());
                Pin { label: Some(format!("L{}: {bound}", index + 1)), ..pin(&landmark.node) }
            });
            vec![pins.collect()]
        };
        vec![Self::new(LANDMARK, those(false)), Self::new(BEST_LANDMARK, those(true))]
    }
}
