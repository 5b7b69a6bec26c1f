//! A scene with no goal, or with several, any of which ends the search.

use wayfront_search::{Algorithm, Audit, Flood, NodeId, Setting, Tabular};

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

/// Whether it can search only for a goal.
pub fn needs_goal(algorithm: &Algorithm) -> bool {
    !["bfs", "dfs", "dijkstra"].contains(&algorithm.id) && algorithm.tabular().is_none()
}

impl Scene {
    /// Its goal, and then the others.
    pub fn goals(&self) -> impl Iterator<Item = NodeId> {
        self.has_goal.then_some(self.goal).into_iter().chain(self.other_goals.iter().copied())
    }

    /// Whether its search looks for a path to a goal. A depth-first forest never does.
    pub fn seeks_goal(&self) -> bool {
        self.has_goal && self.algorithm.tabular() != Some(Tabular::DfsForest)
    }

    /// The search of a scene that names none.
    pub(crate) fn usual_algorithm(&self) -> &'static Algorithm {
        Algorithm::find("dijkstra").filter(|_| !self.has_goal).unwrap_or_else(crate::scene::astar)
    }

    /// Whether reaching `node` ends the search.
    pub fn is_goal(&self, node: NodeId) -> bool {
        self.map
            .puzzle()
            .map_or_else(|| self.goals().any(|goal| goal == node), |it| it.is_goal(node))
    }

    /// Takes away its goals. If its search needs one, Dijkstra takes the place of that.
    pub fn remove_goals(&mut self) -> Result<(), String> {
        self.set_goals(&[])?;
        if needs_goal(self.algorithm) {
            self.algorithm = self.usual_algorithm();
        }
        Ok(())
    }

    /// Replaces all its goals, perhaps with none. One that is given twice counts once.
    pub fn set_goals(&mut self, goals: &[NodeId]) -> Result<(), String> {
        if self.map.puzzle().is_some() && goals != [self.goal] {
            return Err("a puzzle has its own goal".to_owned());
        }
        let [goal, others @ ..] = goals else {
            if self.map.is_sparse() {
                return Err("a world is too large to search with no goal".to_owned());
            }
            (self.has_goal, self.other_goals) = (false, Vec::new());
            return Ok(());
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
        (self.goal, self.has_goal, self.other_goals) = (*goal, true, Vec::new());
        for &other in others {
            if !self.is_goal(other) {
                self.other_goals.push(other);
            }
        }
        Ok(())
    }

    /// "G", or "F, G or H".
    pub fn goal_names(&self) -> String {
        if let Some(puzzle) = self.map.puzzle() {
            return puzzle.goal_name();
        }
        let mut names: Vec<String> = self.goals().map(|goal| self.map.name(goal)).collect();
        let last = names.pop().unwrap_or_default();
        if names.is_empty() { last } else { format!("{} or {last}", names.join(", ")) }
    }

    /// "from S to G", or with no goal "from S".
    pub fn ends_in_words(&self) -> String {
        let to =
            if self.seeks_goal() { format!(" to {}", self.goal_names()) } else { String::new() };
        format!("from {}{to}", self.map.name(self.start))
    }

    /// The start, and the first goal that is not on a wall. With no goal, the start twice.
    pub(crate) fn free_ends(&self) -> [NodeId; 2] {
        let is_free = |&goal: &NodeId| self.map.kind().blocked_end([goal; 2]).is_none();
        let goal = if self.other_goals.is_empty() { None } else { self.goals().find(is_free) };
        [self.start, goal.unwrap_or(if self.has_goal { self.goal } else { self.start })]
    }

    /// Why `algorithm` cannot search for its goals.
    pub(crate) fn goals_misfit(&self, algorithm: &Algorithm) -> Option<String> {
        let is_able = algorithm.selection().is_some() && !algorithm.heeds(Setting::Landmarks);
        let who = if self.robot.is_some() { "The robot" } else { algorithm.name };
        if !self.has_goal && (needs_goal(algorithm) || self.robot.is_some()) {
            return Some(format!("{who} needs a goal, and this map has none."));
        }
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
