//! Why a closed node turned out to have a cheaper way.

use wayfront_replay::Look;
use wayfront_scene::grouped;
use wayfront_search::{Inconsistency, NodeId, Numbers, Space, Verdict};

use super::{Explainer, Sentence, Span, say};

/// How far back along the cheaper way its cause is sought.
const MAX_SEARCHED: usize = 2000;

impl Explainer<'_> {
    /// "From A to C, h falls by 6, and the edge costs only 1".
    pub fn fall(&self, &Inconsistency { from, to, cost, fall }: &Inconsistency) -> Sentence {
        let [fall, cost] = self.cost_format.apart(fall, cost);
        let price = format!(", and the {} costs only {cost}", self.scene.map.move_word());
        say![
            "From ",
            self.node(from),
            " to ",
            self.node(to),
            ", h falls by ",
            Span::H { text: fall },
            price
        ]
    }

    /// The cause of the first of `looks` that met a node closed too early. With a consistent h,
    /// f never falls along a way, so somewhere on the cheaper way h must fall too fast.
    pub(super) fn cause(&self, current: NodeId, looks: &[Look]) -> Sentence {
        let is_too_late =
            |look: &&Look| matches!(look.verdict, Verdict::Reopen | Verdict::StayClosed);
        let Some(look) = looks.iter().find(is_too_late) else { return Sentence::default() };
        let blame =
            |cause: &str| say![self.node(look.node), " was expanded too early, because ", cause];
        match self.scene.algorithm.numbers {
            // What is to blame is said once, at the end.
            _ if self.scene.map.has_negative_edge() => Sentence::default(),
            Numbers::WeightedSum if self.scene.rules.weight.value() > 1.0 => {
                blame("w × h can fall faster than g rises. ")
            }
            Numbers::Sum | Numbers::WeightedSum => {
                let way: Vec<NodeId> = [look.node]
                    .into_iter()
                    .chain(self.past.way_back(current))
                    .take(MAX_SEARCHED)
                    .collect();
                let fault = way.windows(2).find_map(|pair| {
                    Inconsistency::leaving(self.past.space(), pair[1])
                        .into_iter()
                        .find(|fault| fault.to == pair[0])
                });
                say![
                    blame("h is inconsistent. "),
                    fault.map(|fault| say![self.fall(&fault), ". "]).unwrap_or_default()
                ]
            }
            _ => Sentence::default(),
        }
    }

    /// Says so if `node` is being taken again.
    pub(super) fn retaking(&self, node: NodeId) -> Sentence {
        let earlier = self.past.taken_earlier(node);
        earlier
            .map(|step| grouped(step.into()))
            .map(|step| format!("It was expanded in step {step} too, at a higher g. ").into())
            .unwrap_or_default()
    }

    /// The true cost, and each fault, of a node whose estimate is being checked.
    pub(super) fn audit(&self, node: NodeId) -> Vec<Sentence> {
        let Some(overlay_data) = self.overlay_data.filter(|_| !self.past.space().is_blocked(node))
        else {
            return Vec::new();
        };
        let truth = match overlay_data.truth(node) {
            None => "The goal cannot be reached from here".to_owned(),
            Some(truth) => {
                let [_, shown] = self.cost_format.apart(self.past.space().estimate(node), truth);
                let verdict =
                    if overlay_data.is_too_high(node) { ", so h overestimates" } else { "" };
                format!("The true cost to the goal is {shown}{verdict}")
            }
        };
        let faults = Inconsistency::leaving(self.past.space(), node);
        [truth.into()]
            .into_iter()
            .chain(faults.iter().take(3).map(|fault| self.fall(fault)))
            .collect()
    }
}
