//! The estimate of ALT (Goldberg and Harrelson, 2005): the triangle inequality, at a few nodes
//! whose true costs to and from all others are worked out beforehand.

use std::sync::Arc;

use crate::{Cost, Flood, Heuristic, NodeId, Problem, Space};

/// A node, and its true costs.
///
/// Where there is no way, a table has its highest value. That keeps every bound consistent.
#[derive(Clone, Debug)]
pub struct Landmark {
    /// Where it is.
    pub node: NodeId,
    from: Arc<[Cost]>,
    to: Arc<[Cost]>,
}

/// What one landmark says of the cost between two nodes: at least `far` − `near`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Bound {
    pub far: Cost,
    pub near: Cost,
    /// Whether these are the costs from the landmark to the goal and to the node. If not, they
    /// are those to the landmark from the node and from the goal.
    pub is_outward: bool,
}

impl Bound {
    /// The bound itself.
    pub fn value(self) -> Cost {
        self.far.saturating_sub(self.near)
    }
}

fn finished<S: Space>(mut flood: Flood<S>) -> Flood<S> {
    flood.run(u32::MAX);
    flood
}

fn table<S: Space>(flood: &Flood<S>) -> Arc<[Cost]> {
    let costs = (0..flood.space().node_count() as NodeId).map(|node| flood.cost(node));
    let highest = costs.clone().flatten().max().unwrap_or(0);
    costs.map(|cost| cost.unwrap_or(highest)).collect()
}

impl Landmark {
    /// Floods the map from `node`, and back to it unless costs are the same both ways.
    pub fn new(space: &(impl Space + Clone), node: NodeId) -> Self {
        let problem = || Problem { space: space.clone(), start: node, goal: node };
        let from = table(&finished(Flood::from_start(problem())));
        let to = match space.is_symmetric() {
            true => from.clone(),
            false => table(&finished(Flood::to_goal(problem()))),
        };
        Self { node, from, to }
    }

    /// Up to `count` among the nodes that `seed` leads to, each as far as can be from those before.
    pub fn spread(space: &(impl Space + Clone), seed: NodeId, count: usize) -> Vec<Self> {
        let flood =
            finished(Flood::from_start(Problem { space: space.clone(), start: seed, goal: seed }));
        let mut away: Vec<Cost> =
            (0..space.node_count() as NodeId).map(|node| flood.cost(node).unwrap_or(0)).collect();
        let mut chosen: Vec<Self> = Vec::new();
        while chosen.len() < count {
            let farthest = (0..away.len()).rev().max_by_key(|&node| away[node]);
            let Some(node) = farthest.filter(|&node| away[node] > 0) else { break };
            let landmark = Self::new(space, node as NodeId);
            for (node, (away, &cost)) in (0..).zip(away.iter_mut().zip(&*landmark.from)) {
                let is_first = chosen.is_empty() && flood.cost(node).is_some();
                *away = if is_first { cost } else { cost.min(*away) };
            }
            chosen.push(landmark);
        }
        chosen
    }

    /// The better of its two bounds on the cost from `node` to `goal`.
    #[inline]
    pub fn bound(&self, node: NodeId, goal: NodeId) -> Bound {
        let [node, goal] = [node as usize, goal as usize];
        let outward = Bound { far: self.from[goal], near: self.from[node], is_outward: true };
        let inward = Bound { far: self.to[node], near: self.to[goal], is_outward: false };
        if inward.value() > outward.value() { inward } else { outward }
    }
}

/// Landmarks aimed at one goal.
#[derive(Debug)]
#[allow(missing_docs)]
pub struct Landmarks {
    pub all: Vec<Landmark>,
    pub goal: NodeId,
}

impl Heuristic for Landmarks {
    fn estimate(&self, node: NodeId) -> Cost {
        self.all.iter().map(|landmark| landmark.bound(node, self.goal).value()).max().unwrap_or(0)
    }
}
