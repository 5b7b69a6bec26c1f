//! What the audit of an estimate found, in words.

use serde::Serialize;
use wayfront_scene::{counted, grouped};
use wayfront_search::{Faults, Overestimate};

use crate::words::{Explainer, say};
use crate::{Overlay, Sentence, Span};

/// One property of the estimate.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Finding {
    /// Whether the estimate has it.
    pub holds: bool,
    /// The verdict, in a word or two.
    pub title: &'static str,
    /// What that means here.
    pub summary: String,
    /// The worst faults, with their numbers.
    pub faults: Vec<Sentence>,
    /// How many more there are, as text; empty if none.
    pub more: String,
}

/// The estimate against the truth.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Check {
    /// Whether it is admissible, and whether it is consistent.
    pub findings: [Finding; 2],
    /// The overlay that the frame has.
    pub overlay: Overlay,
    /// How to read it.
    pub key: String,
    /// The numbers at the two ends of the overlay's colours, if it has a scale.
    pub range: Option<[String; 2]>,
}

fn finding<T>(
    faults: &Faults<T>,
    [good, bad]: [(&'static str, String); 2],
    tell: impl Fn(&T) -> Sentence,
) -> Finding {
    let (title, summary) = if faults.count == 0 { good } else { bad };
    let more = Some(faults.count - faults.worst.len() as u64).filter(|&more| more > 0);
    Finding {
        holds: faults.count == 0,
        title,
        summary,
        faults: faults.worst.iter().map(tell).collect(),
        more: more.map(grouped).unwrap_or_default(),
    }
}

impl Check {
    /// `listed` is how many states a puzzle has.
    pub(crate) fn new(explainer: &Explainer, listed: Option<usize>) -> Option<Self> {
        let (overlay_data, map) = (explainer.overlay_data?, &explainer.scene.map);
        let (findings, cost_format) = (overlay_data.findings, map.cost_format());
        let (node, edge) = (map.node_word(), map.move_word());

        let [too_high, too_steep] =
            [(findings.overestimates.count, node), (findings.inconsistencies.count, edge)]
                .map(|(count, noun)| counted(count, noun));
        let admissible = [
            ("Admissible", "h is never more than the true cost to the goal.".to_owned()),
            ("Not admissible", format!("h is more than the true cost to the goal at {too_high}.")),
        ];
        let consistent = [
            ("Consistent", format!("Along each {edge}, h falls by no more than the cost.")),
            (
                "Not consistent",
                format!(
                    "h falls by more than the cost along {too_steep}, so graph search may expand a {node} too early."
                ),
            ),
        ];
        let overestimate = |&Overestimate { node, h, truth }: &Overestimate| {
            let [h, truth] = cost_format.apart(h, truth);
            say![
                explainer.node(node),
                ": h is ",
                Span::H { text: h },
                ", and the true cost is ",
                truth
            ]
        };

        let (interval, error) =
            (cost_format.text(overlay_data.interval), cost_format.text(findings.largest_error));
        let (key, range) = match (overlay_data.overlay, overlay_data.best) {
            _ if map.puzzle().is_some() => {
                let all = counted(listed? as u64, node);
                (format!("h was checked against the true cost at all {all} that the start can reach."), None)
            }
            (Overlay::Faults, _) => (
                format!(
                    "Red marks each {node} whose h is above the true cost, and each {edge} over which h falls too fast."
                ),
                None,
            ),
            (Overlay::H, _) => (
                format!("The h of every {node}."),
                Some(["0".to_owned(), cost_format.text(findings.highest_h)]),
            ),
            (Overlay::Error, _) => (
                "h minus the true cost. An h that is too low wastes steps. One that is too high can lose the cheapest path."
                    .to_owned(),
                Some([format!("−{error}"), format!("+{error}")]),
            ),
            (Overlay::Contours, None) => (
                format!("f, by the cheapest path to each {node}, with a line every {interval}."),
                None,
            ),
            (Overlay::Contours, Some(best)) => {
                let is_sound = findings.overestimates.count + findings.inconsistencies.count == 0;
                let lesson = if is_sound {
                    format!(" A* expands no {node} outside it.")
                } else {
                    String::new()
                };
                let best = cost_format.text(best);
                (
                    format!(
                        "g + h, by the cheapest path to each {node}, with a line every {interval}. The bold one is at {best}, the cost of the cheapest path.{lesson}"
                    ),
                    None,
                )
            }
        };
        let findings = [
            finding(&findings.overestimates, admissible, overestimate),
            finding(&findings.inconsistencies, consistent, |fault| explainer.fall(fault)),
        ];
        Some(Self { findings, overlay: overlay_data.overlay, key, range })
    }
}
