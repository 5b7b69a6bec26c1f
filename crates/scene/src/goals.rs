//! A scene with several goals, any of which ends the search.

use wayfront_search::{Algorithm, Audit, Flood, NodeId, Setting};

use crate::{Editing, MapSpace, Scene};

/// A heuristic measures to each of them, at every node.
pub const MAX_GOALS: usize = 100;

/// The lowest of the estimates to each goal.
#[cfg(feature = "full")]
#[derive(Debug)]
struct Nearest(Vec<MapSpace>);

#[cfg(feature = "full")]
impl wayfront_search::Heuristic for Nearest {
    fn estimate(&self, node: NodeId) -> wayfront_search::Cost {
        self.0.iter().map(|space| wayfront_search::Space::estimate(space, node)).min().unwrap_or(0)
    }
}

impl Scene {
    /// Its goal, and then the others.
    pub fn goals(&self) -> impl Iterator<Item = NodeId> {
        std::iter::once(self.goal).chain(self.other_goals.iter().copied())
    }

    /// Whether reaching `node` ends the search.
    pub fn is_goal(&self, node: NodeId) -> bool {
        self.goals().any(|goal| goal == node)
    }

    /// Replaces all its goals. One that is given twice counts once.
    pub fn set_goals(&mut self, goals: &[NodeId]) -> Result<(), String> {
        let [goal, others @ ..] = goals else {
            return Err("a scene needs at least one goal".to_owned());
        };
        if goals.len() > MAX_GOALS {
            return Err(format!("a scene has at most {MAX_GOALS} goals"));
        }
        if goals.iter().any(|&goal| goal as usize >= self.map.node_count()) {
            return Err("the start and the goal must be on the map".to_owned());
        }
        if !others.is_empty()
            && !matches!(self.map.editing(), Editing::Cells | Editing::NodesAndEdges)
        {
            return Err("only a grid or a graph of named nodes can have several goals".to_owned());
        }
        (self.goal, self.other_goals) = (*goal, Vec::new());
        for &other in others {
            if !self.is_goal(other) {
                self.other_goals.push(other);
            }
        }
        Ok(())
    }

    /// "G", or "F, G or H".
    pub fn goal_names(&self) -> String {
        let mut names: Vec<String> = self.goals().map(|goal| self.map.name(goal)).collect();
        let last = names.pop().unwrap_or_default();
        if names.is_empty() { last } else { format!("{} or {last}", names.join(", ")) }
    }

    /// The start, and the first goal that is not on a wall.
    pub(crate) fn free_ends(&self) -> [NodeId; 2] {
        let is_free = |&goal: &NodeId| self.map.kind().blocked_end([goal; 2]).is_none();
        let goal = if self.other_goals.is_empty() { None } else { self.goals().find(is_free) };
        [self.start, goal.unwrap_or(self.goal)]
    }

    /// Why `algorithm` cannot search for its goals.
    pub(crate) fn goals_misfit(&self, algorithm: &Algorithm) -> Option<String> {
        let is_able = algorithm.selection().is_some() && !algorithm.heeds(Setting::Landmarks);
        let who = if self.robot.is_some() { "The robot" } else { algorithm.name };
        (!self.other_goals.is_empty() && (!is_able || self.robot.is_some()))
            .then(|| format!("{who} needs a single goal, and this map has several."))
    }

    /// `space`, with h measured to the nearest goal. A table of h is used as it is.
    #[cfg(feature = "full")]
    pub(crate) fn aimed_at_all_goals(&self, space: MapSpace) -> MapSpace {
        if self.other_goals.is_empty() || self.estimate() == crate::Estimate::Table {
            return space;
        }
        let alone = |goal| Self { goal, other_goals: Vec::new(), ..self.clone() }.problem().space;
        space.guided(std::sync::Arc::new(Nearest(self.goals().map(alone).collect())))
    }

    /// A check of its h against the true cost to the nearest goal.
    pub fn audit(&self) -> Audit<MapSpace> {
        Audit::of_goals(self.problem(), &self.goals().collect::<Vec<_>>())
    }

    /// The true cost from each node to the nearest goal.
    pub fn flood_to_goals(&self) -> Flood<MapSpace> {
        Flood::to_goals(self.problem(), &self.goals().collect::<Vec<_>>())
    }
}
