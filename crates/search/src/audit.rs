//! Checks an estimate against the true cost that remains.

use crate::flood::Flood;
use crate::procedure::ENDLESS;
use crate::{Cost, NodeId, Problem, Space};

/// How many of the worst faults of each kind are kept.
const KEPT: usize = 30;

/// A node whose h is more than the true cost to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Overestimate {
    pub node: NodeId,
    pub h: Cost,
    pub truth: Cost,
}

/// A move over which h falls by more than the move costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Inconsistency {
    pub from: NodeId,
    pub to: NodeId,
    pub cost: Cost,
    pub fall: Cost,
}

impl Inconsistency {
    /// The fault of one move, if it has one.
    pub fn of(space: &impl Space, from: NodeId, to: NodeId, cost: Cost) -> Option<Self> {
        let fall = match [from, to].map(|node| space.estimate(node)) {
            [high, low] if high >= ENDLESS && low < ENDLESS => ENDLESS,
            [high, low] => high.saturating_sub(low),
        };
        (fall > cost).then_some(Self { from, to, cost, fall })
    }

    /// The faults of the moves from one node.
    pub fn leaving(space: &impl Space, from: NodeId) -> Vec<Self> {
        let mut faults = Vec::new();
        space.successors(from, |to, cost| faults.extend(Self::of(space, from, to, cost)));
        faults
    }
}

/// The faults of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Faults<T> {
    /// How many there are.
    pub count: u64,
    /// The worst few, worst first, and in node order where they are equally bad.
    pub worst: Vec<T>,
}

impl<T> Default for Faults<T> {
    fn default() -> Self {
        Self { count: 0, worst: Vec::new() }
    }
}

impl<T> Faults<T> {
    fn add(&mut self, fault: T, excess: impl Fn(&T) -> Cost) {
        self.count += 1;
        let place = self.worst.partition_point(|worse| excess(worse) >= excess(&fault));
        if place < KEPT {
            self.worst.truncate(KEPT - 1);
            self.worst.insert(place, fault);
        }
    }
}

/// What an audit found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// With none of these, the estimate is admissible.
    pub overestimates: Faults<Overestimate>,
    /// With none of these, it is consistent.
    pub inconsistencies: Faults<Inconsistency>,
    /// The highest h of any node. This and the next leave out an h of ∞.
    pub highest_h: Cost,
    /// The largest gap between h and the truth, either way, where the goal can be reached.
    pub largest_error: Cost,
}

/// Floods the map from the goal, then looks at every node and move. It runs in batches.
pub struct Audit<S> {
    flood: Flood<S>,
    /// The nodes below this have been looked at.
    next: NodeId,
    findings: Findings,
}

impl<S: Space> Audit<S> {
    /// An audit that has done nothing yet.
    pub fn new(problem: Problem<S>) -> Self {
        Self::of_goals(problem, &[])
    }

    /// The same, where the true cost is that to the nearest of the problem's goal and `others`.
    pub fn of_goals(problem: Problem<S>, others: &[NodeId]) -> Self {
        Self { flood: Flood::to_goals(problem, others), next: 0, findings: Findings::default() }
    }

    /// Deals with up to `max_nodes` more nodes.
    pub fn run(&mut self, max_nodes: u32) {
        if !self.flood.is_done() {
            return self.flood.run(max_nodes);
        }
        let space = self.flood.space();
        let end = self.next.saturating_add(max_nodes).min(space.node_count() as NodeId);
        for node in (self.next..end).filter(|&node| !space.is_blocked(node)) {
            let (h, findings) = (space.estimate(node), &mut self.findings);
            let finite = |value: Cost| if h < ENDLESS { value } else { 0 };
            findings.highest_h = findings.highest_h.max(finite(h));
            if let Some(truth) = self.flood.cost(node) {
                findings.largest_error = findings.largest_error.max(finite(h.abs_diff(truth)));
                if h > truth {
                    let fault = Overestimate { node, h, truth };
                    findings.overestimates.add(fault, |fault| fault.h - fault.truth);
                }
            }
            space.successors(node, |to, cost| {
                if let Some(fault) = Inconsistency::of(space, node, to, cost) {
                    findings.inconsistencies.add(fault, |fault| fault.fall - fault.cost);
                }
            });
        }
        self.next = end;
    }

    /// `None` until the audit is done.
    pub fn findings(&self) -> Option<&Findings> {
        (self.next as usize == self.flood.space().node_count()).then_some(&self.findings)
    }

    /// The true cost from `node` to the goal, once the audit is done; `None` if there is no way.
    pub fn remaining(&self, node: NodeId) -> Option<Cost> {
        self.flood.cost(node)
    }

    /// Runs the audit to its end.
    pub fn finish(mut self) -> Findings {
        while self.findings().is_none() {
            self.run(u32::MAX);
        }
        self.findings
    }
}
