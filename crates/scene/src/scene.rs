//! The scene itself, and its plain answer.

use std::sync::Arc;

use wayfront_search::world::Lattice;
use wayfront_search::{Algorithm, NodeId, Observer, Robot, Rules, Search, Setting};

use crate::{
    Course, Estimate, Map, MapSpace, Named, NodeRef, Origin, Overrides, Prepared, ProgramRun,
    PuzzleMap, Stop,
};

/// How many searches can stand beside a scene's own.
pub const MAX_RIVALS: usize = 3;

/// The searches that can plan for a robot, with the most specialised first.
pub const ROBOT_PLANNERS: &[&str] = &["dstar-lite", "astar"];

/// A map, a question and its rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// What is searched.
    pub map: Map,
    /// Where the path begins. It must be on the map: see [`Map::find`].
    pub start: NodeId,
    /// Where the path ends. It must be on the map too.
    pub goal: NodeId,
    /// If not, the search goes on until it has reached all that it can, and `goal` has no bearing.
    pub has_goal: bool,
    /// Any of these ends the search too: see [`set_goals`](Self::set_goals).
    pub other_goals: Vec<NodeId>,
    /// The search to run.
    pub algorithm: &'static Algorithm,
    /// `None` is the map's [default](Map::default_estimate).
    pub estimate: Option<Estimate>,
    /// What a world is searched on; `None` is [the algorithm's habit](Self::lattice).
    pub space: Option<Lattice>,
    /// The choices on which textbooks differ. What its search does is [in force](Self::in_force).
    pub rules: Rules,
    /// Those that `rules` cannot hold.
    pub overrides: Overrides,
    /// It supplies the other rules, and the words: see [`set_course`](Self::set_course).
    pub course: Option<&'static Course>,
    /// The searches to show beside this one.
    pub rivals: Vec<Rival>,
    /// Whether the search tree is drawn.
    pub picture: MainPicture,
    /// What the map is called; it may be empty.
    pub title: String,
    /// What its author wants noticed; it may be empty.
    pub note: String,
    /// The steps worth showing, in order: see [`add_stop`](Self::add_stop).
    pub stops: Vec<Stop>,
    /// What its grid was generated from, before any edits. It serves only to keep links short.
    pub origin: Option<Origin>,
    /// The text of [`Estimate::Typed`].
    pub formula: String,
    /// The text of the priority, for the algorithm that has one.
    pub priority: String,
    /// A graph as its author typed it, with remarks and perhaps a fault; it may be empty. The search
    /// never reads it, and links do not hold it.
    pub typed: String,
    /// ALT's. With none, it chooses its own: see [`set_landmarks`](Self::set_landmarks).
    pub landmarks: Vec<NodeId>,
    /// Present if a robot walks the grid: see [`set_robot`](Self::set_robot).
    pub robot: Option<Robot>,
    /// The tables of its landmarks, once they are made.
    pub prepared: Prepared,
    /// The run of a student's program, which takes the place of its own search.
    pub program: Option<Arc<ProgramRun>>,
}

/// What the page and the figures draw of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum MainPicture {
    /// The map alone.
    #[default]
    Map,
    /// The search tree beside the map.
    Both,
    /// The search tree in place of the map.
    Tree,
}

/// Another search of the same question, under the same rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rival {
    /// Its algorithm.
    pub algorithm: &'static Algorithm,
    /// `None` is the map's default.
    pub estimate: Option<Estimate>,
    /// [`Scene::space`].
    pub space: Option<Lattice>,
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// The cost of the path; `None` if there is none.
    pub cost: Option<f64>,
    /// The path from start to goal, or nothing.
    pub path: Vec<NodeRef>,
    /// How many steps it made.
    pub steps: u32,
    /// Why it gave up with no answer, if it did.
    pub excuse: Option<String>,
}

pub(crate) fn astar() -> &'static Algorithm {
    Algorithm::find("astar").expect("A* is in the registry")
}

impl Scene {
    /// A* under the default rules, between the map's default ends.
    pub fn new(map: impl Into<Map>) -> Self {
        let map = map.into();
        let [start, goal] = map.complete_ends([None; 2]);
        Self::between(map, start, goal)
    }

    /// A* under the default rules, between two nodes of the map. A puzzle keeps its own ends.
    pub fn between(map: impl Into<Map>, start: NodeId, goal: NodeId) -> Self {
        let map = map.into();
        let [start, goal] = map.puzzle().map_or([start, goal], PuzzleMap::ends);
        Self {
            picture: map.usual_picture(),
            map,
            start,
            goal,
            has_goal: true,
            other_goals: Vec::new(),
            algorithm: astar(),
            estimate: None,
            space: None,
            rules: Rules::default(),
            overrides: Overrides::default(),
            course: None,
            rivals: Vec::new(),
            title: String::new(),
            note: String::new(),
            stops: Vec::new(),
            origin: None,
            formula: String::new(),
            priority: String::new(),
            typed: String::new(),
            landmarks: Vec::new(),
            robot: None,
            prepared: Prepared::default(),
            program: None,
        }
    }

    /// Moves the start and the goal to what someone typed, where that is given: both or, on an
    /// error, neither. Returns what had to be interpreted.
    pub fn set_ends(&mut self, typed: [Option<&str>; 2]) -> Result<Vec<String>, String> {
        #[cfg(feature = "full")]
        if let Map::Streets(streets) = &self.map {
            let notes = self.set_street_ends(streets.clone(), typed)?;
            self.has_goal |= typed[1].is_some();
            return Ok(notes);
        }
        if let Some(puzzle) = self.map.puzzle().cloned() {
            return self.set_puzzle_ends(&puzzle, typed).map(|()| Vec::new());
        }
        let end = |role, typed: Option<&str>, old| {
            typed.map_or(Ok(old), |typed| self.map.find(role, typed))
        };
        (self.start, self.goal) =
            (end("start", typed[0], self.start)?, end("goal", typed[1], self.goal)?);
        self.other_goals.retain(|_| typed[1].is_none());
        self.has_goal |= typed[1].is_some();
        Ok(Vec::new())
    }

    /// The ids of the searches that suit a comparison here, and how many of them one begins with.
    pub fn usual_comparison(&self) -> (&'static [&'static str], usize) {
        match self.robot {
            Some(_) => (ROBOT_PLANNERS, ROBOT_PLANNERS.len()),
            None if !self.has_goal && !self.map.has_negative_edge() => (&["dijkstra", "bfs"], 2),
            None => self.map.usual_comparison(),
        }
    }

    /// The scene's own search, and then its rivals.
    pub fn searches(&self) -> Vec<Rival> {
        [
            &[Rival { algorithm: self.algorithm, estimate: self.estimate, space: self.space }],
            self.rivals.as_slice(),
        ]
        .concat()
    }

    /// The same question, put to another search.
    pub fn with(&self, Rival { algorithm, estimate, space }: Rival) -> Self {
        Self { algorithm, estimate, space, rivals: Vec::new(), program: None, ..self.clone() }
    }

    /// A scene for its own search, which may be a program's run, and one for each of its rivals.
    pub fn each_search(&self) -> Vec<Self> {
        let own = Self { rivals: Vec::new(), ..self.clone() };
        [own].into_iter().chain(self.rivals.iter().map(|&rival| self.with(rival))).collect()
    }

    /// The algorithm's name, with the estimate's if it uses one, and a world's space.
    pub fn search_name(&self) -> String {
        self.search_name_with(self.estimate().choice().name)
    }

    /// The same, with another name for the estimate.
    pub fn search_name_with(&self, estimate: &str) -> String {
        let estimate = self.algorithm.heeds(Setting::Estimate).then_some(estimate);
        let space = self.lattice().map(|lattice| lattice.choice().id);
        match estimate.into_iter().chain(space).collect::<Vec<_>>().join(", ").as_str() {
            "" => self.algorithm_name(),
            choices => format!("{} ({choices})", self.algorithm_name()),
        }
    }

    /// Runs the search to its end.
    pub fn solve(&self) -> Answer {
        let mut search = self.search();
        search.run(u32::MAX, &mut ());
        self.answer(&search)
    }

    /// The answer of a search of this scene that is done.
    pub fn answer<O: Observer>(&self, search: &Search<MapSpace, O>) -> Answer {
        let path = search.path();
        Answer {
            cost: path.as_ref().map(|path| self.map.cost_format().value(path.cost)),
            path: path
                .iter()
                .flat_map(|path| &path.nodes)
                .map(|&node| self.map.node_ref(node))
                .collect(),
            steps: search.steps(),
            excuse: search.give_up_reason().map(str::to_owned),
        }
    }

    /// The same question, put to a search that is sure to find the cheapest path.
    pub fn reference(&self) -> Self {
        let is_given =
            self.map.diagram().is_some() || self.map.puzzle().and_then(PuzzleMap::own).is_some();
        let estimate = is_given.then_some(Estimate::ZERO);
        let negative = Algorithm::find("bellman-ford").filter(|_| self.map.has_negative_edge());
        let algorithm = negative.unwrap_or_else(|| self.usual_algorithm());
        Self {
            rules: Rules::default(),
            overrides: Overrides::default(),
            course: None,
            robot: None,
            ..self.with(Rival { algorithm, estimate, space: None })
        }
    }

    /// Whom the map is owed to. A plain graph that was made of real streets says so in its note.
    pub fn credit(&self) -> &str {
        let credit = crate::Plan::OSM_CREDIT;
        if self.note.contains(credit) { credit } else { self.map.credit() }
    }

    /// Whether the map changes during the search, so that no one path is the cheapest.
    pub fn is_changing(&self) -> bool {
        self.robot.as_ref().is_some_and(|robot| !robot.changes.is_empty())
    }

    /// Says so if the start or the goal is on a wall or, in a world, if they are cut off from each other.
    pub fn blocked_end(&self) -> Option<&'static str> {
        Some(self.blocked_end_and_remedy()?[0])
    }

    /// The same, and what the user can do about it.
    pub fn blocked_end_and_remedy(&self) -> Option<[&'static str; 2]> {
        self.map.kind().blocked_end(self.free_ends())
    }

    /// Why there is no path, where that needs no search, and then more about it. This also knows puzzles.
    pub fn impossibility(&self) -> Option<[String; 2]> {
        let blocked = || Some(self.blocked_end_and_remedy()?.map(str::to_owned));
        self.map.puzzle().map_or_else(blocked, PuzzleMap::impossibility)
    }
}
