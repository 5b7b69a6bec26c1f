//! From a scene to its search, or to the reason why it has none.

use wayfront_search::grid::{self, MAX_WEIGHT};
use wayfront_search::world::Lattice;
use wayfront_search::{
    Algorithm, Guarantee, Labels, Method, MissingPart, NO_GOAL, Observer, Problem, Robot, Search,
    Setting,
};

use crate::{Estimate, MapSpace, Purpose, Scene, grouped};

impl Scene {
    /// Gives the scene a robot, if it can have this one. Its changes are put in order.
    pub fn set_robot(&mut self, mut robot: Option<Robot>) -> Result<(), String> {
        if let Some(Robot { range, changes }) = &mut robot {
            let cells = self.map.grid().ok_or("a robot needs a grid")?.cells().len();
            if !(1..=Robot::MAX_RANGE).contains(range) {
                return Err(format!("a sensor’s range is from 1 to {}", Robot::MAX_RANGE));
            }
            if changes.len() > Robot::MAX_CHANGES {
                let most = grouped(Robot::MAX_CHANGES as u64);
                return Err(format!("a robot’s map takes at most {most} changes"));
            }
            if changes
                .iter()
                .any(|change| change.node as usize >= cells || change.value > MAX_WEIGHT)
            {
                return Err("a change must give a cell of the grid a wall or a weight".to_owned());
            }
            if !changes.is_sorted_by_key(|change| change.step) {
                let mut numbered: Vec<_> = changes.drain(..).enumerate().collect();
                wayfront_search::sort_by(&mut numbered, |(one, a), (other, b)| {
                    (a.step, one).cmp(&(b.step, other))
                });
                changes.extend(numbered.into_iter().map(|(_, change)| change));
            }
        }
        self.robot = robot;
        Ok(())
    }

    /// What a world is searched on. Unless told, paths at any angle use the octree. Landmarks never
    /// do, since their tables must hold for any ends, and those change an octree's graph.
    pub fn lattice(&self) -> Option<Lattice> {
        let is_any_angle = self.algorithm.guarantee == Guarantee::AnyAngle;
        let asked = self.space.filter(|_| !self.algorithm.heeds(Setting::Landmarks));
        self.map
            .world()
            .map(|_| asked.unwrap_or(if is_any_angle { Lattice::Octree } else { Lattice::Voxels }))
    }

    /// The estimate of a scene that names none.
    pub(crate) fn usual_estimate(&self) -> Estimate {
        const EUCLIDEAN: Estimate = Estimate::Formula(grid::Estimate::Euclidean);
        match self.algorithm.guarantee {
            Guarantee::AnyAngle if self.map.kind().has_estimate(EUCLIDEAN) => EUCLIDEAN,
            _ => self.lattice().map_or_else(
                || self.map.default_estimate(),
                |lattice| Estimate::Formula(lattice.best_estimate()),
            ),
        }
    }

    /// The estimate that was asked for.
    pub(crate) fn asked_estimate(&self) -> Estimate {
        self.estimate.unwrap_or_else(|| self.usual_estimate())
    }

    /// The estimate in force. That is another than was asked for, if the algorithm needs one that
    /// is consistent between any two nodes.
    pub fn estimate(&self) -> Estimate {
        let asked = self.asked_estimate();
        match (asked, self.map.grid()) {
            _ if !self.algorithm.heeds(Setting::Metric) && self.robot.is_none() => asked,
            (Estimate::Formula(formula), Some(grid)) if formula.is_admissible(grid.movement()) => {
                asked
            }
            (Estimate::Formula(formula), _)
                if self.lattice().is_some_and(|lattice| !lattice.admits(formula)) =>
            {
                self.usual_estimate()
            }
            (_, Some(_)) => self.map.default_estimate(),
            (Estimate::Typed, _) if self.map.default_estimate() == Estimate::StraightLine => {
                Estimate::StraightLine
            }
            (Estimate::Table | Estimate::Typed, _) => Estimate::ZERO,
            (Estimate::RawDistance, _) => Estimate::StraightLine,
            _ => asked,
        }
    }

    /// The question, as the algorithms take it. For ALT this prepares the landmarks.
    pub fn problem(&self) -> Problem<MapSpace> {
        if let Some(puzzle) = self.map.puzzle() {
            return self.puzzle_problem(puzzle);
        }
        let [start, goal] = self.free_ends();
        let space = self.map.space(self.estimate(), self.lattice(), [start, goal]);
        #[cfg(feature = "full")]
        let space = self.aimed_at_all_goals(self.with_own_heuristic(space));
        Problem { space, start, goal: if self.seeks_goal() { goal } else { NO_GOAL } }
    }

    /// Why `algorithm` does not apply to this map, or to its robot.
    pub fn misfit(&self, algorithm: &Algorithm) -> Option<String> {
        if self.robot.is_some() && !algorithm.heeds(Setting::Robot) {
            return Some(format!(
                "The robot plans with D* Lite or A*. For {}, turn it off under Rules.",
                algorithm.name
            ));
        }
        let space = self.map.space(Estimate::ZERO, None, [self.goal; 2]);
        // To an algorithm's own test, a negative cost may look like one of 0.
        let negative = self.negative_misfit(algorithm);
        (algorithm.refusal(&space).filter(|_| negative.is_none()))
            .or_else(|| self.tabular_misfit(algorithm))
            .or_else(|| self.goals_misfit(algorithm))
            .or(negative)
    }

    /// Why this scene cannot be searched, in a sentence.
    pub fn refusal(&self) -> Option<String> {
        #[cfg(feature = "full")]
        if self.program.is_some() {
            return self.run_refusal();
        }
        let fault = |is_used: bool, purpose, text, name| {
            let fault = is_used.then(|| self.formula_fault(purpose, text))??;
            Some(format!("The formula for {name} fails: {fault}."))
        };
        if self.uses_formula() && !self.map.kind().has_estimate(Estimate::Typed) {
            return Some("A formula for h needs a flat map.".to_owned());
        }
        let has_priority = self.algorithm.heeds(Setting::Priority);
        self.misfit(self.algorithm)
            .or_else(|| self.cycle_refusal())
            .or_else(|| fault(self.uses_formula(), Purpose::Estimate, &self.formula, "h"))
            .or_else(|| fault(has_priority, Purpose::Priority, &self.priority, "the priority"))
    }

    /// Whether its search needs the feature `full`: a procedure, landmarks, a formula, a robot, a frontier
    /// of paths, a negative edge or no goal.
    pub fn is_advanced(&self) -> bool {
        matches!(self.algorithm.method, Method::Own(_))
            || self.algorithm.heeds(Setting::Landmarks)
            || self.uses_formula()
            || self.robot.is_some()
            || self.needs_conventions()
            || self.map.has_negative_edge()
            || !self.has_goal
    }

    /// What must be loaded before this scene can be searched. Its search gives up until then.
    pub fn missing_part(&self) -> Option<MissingPart> {
        let lacks_search = || !cfg!(feature = "full") && self.is_advanced();
        self.map.missing_part().or_else(|| lacks_search().then_some(MissingPart::FullCore))
    }

    /// The search at step 0, unrecorded.
    pub fn search<O: Observer>(&self) -> Search<MapSpace, O> {
        self.search_reusing(Labels::default())
    }

    /// As [`search`](Self::search), in the memory of an earlier one.
    pub fn search_reusing<O: Observer>(&self, labels: Labels) -> Search<MapSpace, O> {
        let (algorithm, problem, rules) = (self.algorithm, self.problem(), self.in_force().rules);
        if let Some(part) = self.missing_part() {
            return Search::refused(algorithm, problem, part.to_string());
        }
        #[cfg(feature = "full")]
        let problem = match self.further_search(problem) {
            std::ops::ControlFlow::Break(search) => return search,
            std::ops::ControlFlow::Continue(problem) => problem,
        };
        Search::reusing(labels, algorithm, problem, rules)
    }
}
