//! The estimate against the truth, as something to lay over the map.

use serde::{Deserialize, Serialize};
use wayfront_scene::{CostFormat, MapSpace};
use wayfront_search::procedure::ENDLESS;
use wayfront_search::{Audit, Cost, Findings, Flood, Inconsistency, NodeId, Space};

use crate::{Panel, Session};

/// The shade of the band whose outer edge is the cost of the cheapest path.
const BEST_BAND: i64 = 9;
const BANDS_OUTSIDE: i64 = 5;

/// What a shade means. In each, 0 is nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "lowercase")]
pub enum Overlay {
    /// 1 if h overestimates, and otherwise 2 if a move from the node is inconsistent.
    Faults,
    /// From 1 for an h of 0 to 255 for the highest.
    H,
    /// h minus the true cost: 128 if exact, less if too low, more if too high.
    Error,
    /// The band of f, by the true g. Bands up to 9 lie within the cost of the cheapest path.
    Contours,
}

/// An overlay whose figures are ready.
pub(crate) struct OverlayData<'a> {
    pub overlay: Overlay,
    pub findings: &'a Findings,
    /// The cost of the cheapest path, if there is one.
    pub best: Option<Cost>,
    /// The step in f from one contour to the next.
    pub interval: Cost,
    /// One of the contours.
    anchor: Cost,
    audit: &'a Audit<MapSpace>,
    from_start: Option<&'a Flood<MapSpace>>,
    space: &'a MapSpace,
    cost_format: CostFormat,
}

/// The least of 1, 2, 5, 10, 20… hundredths of `unit` that is not below `cost`.
fn round_interval(cost: Cost, unit: Cost) -> Cost {
    let round = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u128.pow(power)));
    let mut costs = round.map(|hundredths| (hundredths * u128::from(unit) / 100) as Cost);
    costs.find(|&round| round >= cost).unwrap_or(cost).max(1)
}

impl<'a> OverlayData<'a> {
    pub fn new(session: &'a Session, panel: Panel) -> Option<Self> {
        let Panel::Check { overlay } = panel.built() else { return None };
        // A puzzle has no map to lay anything over.
        let overlay = session.scene().map.puzzle().map_or(overlay, |_| Overlay::Faults);
        let audit = session.extras.audit.as_ref()?;
        let from_start = session.extras.from_start.as_ref().filter(|flood| flood.is_done());
        if overlay == Overlay::Contours && from_start.is_none() {
            return None;
        }
        let problem = session.recording().search().problem();
        let h = Some(problem.space.estimate(problem.start)).filter(|&h| h < ENDLESS).unwrap_or(0);
        let best = audit.remaining(problem.start);
        let anchor = best.unwrap_or(h);
        // An h that is far too high spreads f over a much wider range.
        let worst = audit.findings()?.overestimates.worst.iter().find(|worst| worst.h < ENDLESS);
        let excess = worst.map_or(0, |worst| worst.h - worst.truth);
        let wanted =
            (anchor.saturating_sub(h) / 4).max(anchor / 25).max(excess / BANDS_OUTSIDE as Cost);
        Some(Self {
            overlay,
            findings: audit.findings()?,
            best,
            interval: round_interval(wanted, problem.space.unit()),
            anchor,
            audit,
            from_start,
            space: &problem.space,
            cost_format: session.scene().map.cost_format(),
        })
    }

    /// The true cost from `node` to the goal.
    pub fn truth(&self, node: NodeId) -> Option<Cost> {
        self.audit.remaining(node)
    }

    pub fn is_too_high(&self, node: NodeId) -> bool {
        self.truth(node).is_some_and(|truth| self.space.estimate(node) > truth)
    }

    fn f(&self, node: NodeId) -> Option<Cost> {
        Some(self.from_start?.cost(node)? + self.space.estimate(node))
    }

    /// The number that the overlay shows on `node`.
    pub fn value(&self, node: NodeId) -> Option<f64> {
        let h = self.cost_format.value(self.space.estimate(node));
        match self.overlay {
            Overlay::Faults => None,
            Overlay::H => Some(h),
            Overlay::Error => Some(h - self.cost_format.value(self.truth(node)?)),
            Overlay::Contours => Some(self.cost_format.value(self.f(node)?)),
        }
    }

    pub fn shade(&self, node: NodeId) -> u8 {
        let h = self.space.estimate(node);
        let share = |part: Cost, whole: Cost| {
            (127.0 * part.min(whole.max(1)) as f64 / whole.max(1) as f64).ceil() as u8
        };
        match self.overlay {
            _ if self.space.is_blocked(node) => 0,
            Overlay::Faults if self.is_too_high(node) => 1,
            Overlay::Faults => 2 * u8::from(!Inconsistency::leaving(self.space, node).is_empty()),
            Overlay::H => 1 + 2 * share(h, self.findings.highest_h),
            Overlay::Error => self.truth(node).map_or(0, |truth| {
                let error = share(h.abs_diff(truth), self.findings.largest_error);
                if h > truth { 128 + error } else { 128 - error }
            }),
            Overlay::Contours => self.f(node).map_or(0, |f| {
                let inwards = (self.anchor as i64 - f as i64).div_euclid(self.interval as i64);
                (BEST_BAND - inwards).clamp(1, BEST_BAND + BANDS_OUTSIDE) as u8
            }),
        }
    }

    /// The `checks` and `faults` of a [`Picture`](crate::Picture).
    pub fn cells(&self, nodes: &[NodeId]) -> (Vec<f64>, Vec<NodeId>) {
        let (mut checks, mut faults) = (Vec::new(), Vec::new());
        for &node in nodes.iter().filter(|&&node| !self.space.is_blocked(node)) {
            let [h, truth] = [Some(self.space.estimate(node)), self.truth(node)]
                .map(|cost| cost.map(|cost| self.cost_format.value(cost)));
            checks.extend(
                [Some(node.into()), self.value(node), h, truth]
                    .map(|value| value.unwrap_or(f64::NAN)),
            );
            faults.extend(
                Inconsistency::leaving(self.space, node)
                    .iter()
                    .flat_map(|fault| [fault.from, fault.to]),
            );
        }
        (checks, faults)
    }
}
