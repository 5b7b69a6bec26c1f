//! What the feature `full` adds to a scene's search: landmarks, formulas, the robot, conventions, lists of edges and runs.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use wayfront_search::{Landmarks, Method, Observer, Problem, Search, Setting};

use crate::formula::MapFormula;
use crate::{Estimate, MapSpace, Purpose, Scene};

impl Scene {
    /// `space`, with the landmarks or the formula as its estimate if the scene uses one.
    pub(crate) fn with_own_heuristic(&self, space: MapSpace) -> MapSpace {
        if let Some((all, _)) = self.prepared_landmarks() {
            space.guided(Arc::new(Landmarks { all, goal: self.goal }))
        } else if self.uses_formula()
            && let Ok(formula) = MapFormula::new(self, Purpose::Estimate, &self.formula)
        {
            space.guided(Arc::new(formula))
        } else {
            space
        }
    }

    /// The search, unless the registry's algorithm can take `problem` as it is.
    pub(crate) fn further_search<O: Observer>(
        &self,
        problem: Problem<MapSpace>,
    ) -> ControlFlow<Search<MapSpace, O>, Problem<MapSpace>> {
        let (algorithm, in_force) = (self.algorithm, self.in_force());
        if let Some(run) = &self.program {
            return Break(self.replay(run, problem));
        }
        if let Some(reason) = self.refusal() {
            return Break(Search::refused(algorithm, problem, reason));
        }
        if let (Some(robot), Estimate::Formula(estimate)) = (&self.robot, self.estimate()) {
            return Break(Search::by(algorithm, problem, in_force.rules, &|task, board| {
                robot.start(algorithm, estimate, task, board)
            }));
        }
        if algorithm.heeds(Setting::Priority)
            && let Ok(formula) = MapFormula::new(self, Purpose::Priority, &self.priority)
        {
            let tell = |fault| format!("The formula for the priority fails: {fault}.");
            return Break(formula.search(self, problem, tell));
        }
        if let Some((tabular, graph)) =
            algorithm.tabular().and_then(|it| Some((it, self.edge_list()?)))
        {
            let graph = Arc::new(graph);
            return Break(Search::by(algorithm, problem, in_force.rules, &|task, board| {
                tabular.start(graph.clone(), &self.conventions(), task, board)
            }));
        }
        let is_procedure = matches!(algorithm.method, Method::Own(_));
        if in_force.selection.is_some() && (is_procedure || self.needs_conventions()) {
            return Break(Search::under(algorithm, problem, in_force.rules, &self.conventions()));
        }
        Continue(problem)
    }
}
