//! The rules that a search follows: the scene's own, then its course's, then the usual ones.

use wayfront_search::{Conventions, GoalTest, Repeats, Rules, Selection, Setting, Tabular, Ties};

use super::{Compass, Course, Neighbours};
use crate::Scene;

/// The value of the rule `ties`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TieRule {
    /// One that looks only at the last node and its age.
    Nodes(Ties),
    /// The whole paths are compared, name by name.
    Path,
}

/// Which neighbour a depth-first search tries first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum StackEnd {
    #[default]
    First,
    Last,
}

/// When Bellman-Ford begins to offer a distance that has fallen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Updates {
    #[default]
    AtOnce,
    NextPass,
}

/// The rules that [`Rules`] cannot hold. `None` leaves one to the course. Set them through [`RULES`](crate::RULES).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Overrides {
    pub repeats: Option<Repeats>,
    pub neighbours: Option<Neighbours>,
    pub stack: Option<StackEnd>,
    pub count_goal: Option<bool>,
    pub depth_limit: Option<u32>,
    pub width: Option<u32>,
    pub boxes: Option<bool>,
    pub updates: Option<Updates>,
    /// A scene has these two here only for `path`, and for a default that overrides its course.
    pub ties: Option<TieRule>,
    pub goal_test: Option<GoalTest>,
}

impl Overrides {
    pub(super) const NONE: Self = Self {
        repeats: None,
        neighbours: None,
        stack: None,
        count_goal: None,
        depth_limit: None,
        width: None,
        boxes: None,
        updates: None,
        ties: None,
        goal_test: None,
    };

    fn or(self, other: Self) -> Self {
        Self {
            repeats: self.repeats.or(other.repeats),
            neighbours: self.neighbours.or(other.neighbours),
            stack: self.stack.or(other.stack),
            count_goal: self.count_goal.or(other.count_goal),
            boxes: self.boxes.or(other.boxes),
            ties: self.ties.or(other.ties),
            goal_test: self.goal_test.or(other.goal_test),
            ..self
        }
    }
}

/// What a scene's search does. A rule that has no bearing on it has its usual value here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct RulesInForce {
    /// `None` for a search that follows no course.
    pub selection: Option<Selection>,
    /// As the algorithms take them.
    pub rules: Rules,
    pub ties: TieRule,
    pub repeats: Repeats,
    pub neighbours: Neighbours,
    pub stack: StackEnd,
    pub count_goal: bool,
    pub depth_limit: u32,
    pub width: u32,
    /// Whether each node is drawn as a box, with its order of labelling and its working values.
    pub has_boxes: bool,
    pub updates: Updates,
}

impl Scene {
    /// The rules that the scene itself sets.
    pub(crate) fn own_rules(&self) -> Overrides {
        let (Rules { ties, goal_test, .. }, usual) = (self.rules, Rules::default());
        let ties = (ties != usual.ties).then_some(TieRule::Nodes(ties));
        let goal_test = (goal_test != usual.goal_test).then_some(goal_test);
        Overrides {
            ties: ties.or(self.overrides.ties),
            goal_test: goal_test.or(self.overrides.goal_test),
            ..self.overrides
        }
    }

    pub(crate) fn set_ties(&mut self, ties: Option<TieRule>) {
        self.rules.ties =
            if let Some(TieRule::Nodes(ties)) = ties { ties } else { Ties::default() };
        let is_hidden = self.rules.ties == Ties::default() && self.course.is_some();
        self.overrides.ties = ties.filter(|&ties| is_hidden || ties == TieRule::Path);
    }

    pub(crate) fn set_goal_test(&mut self, test: Option<GoalTest>) {
        self.rules.goal_test = test.unwrap_or_default();
        self.overrides.goal_test =
            test.filter(|&test| test == GoalTest::default() && self.course.is_some());
    }

    /// Chooses a course. The rules that the scene sets stay, and override it.
    pub fn set_course(&mut self, course: Option<&'static Course>) {
        let Overrides { ties, goal_test, .. } = self.own_rules();
        self.course = course;
        self.set_ties(ties);
        self.set_goal_test(goal_test);
    }

    /// The rules that the scene or its course sets for its search. The others are left open.
    pub fn given_rules(&self) -> Overrides {
        let compass =
            self.course.and_then(|course| course.compass).filter(|_| self.map.has_directions());
        // Berkeley's 8-puzzle tries left before right, though its Pacman tries east before west.
        let is_tiles = self.map.puzzle().is_some_and(|puzzle| puzzle.tiles().is_some());
        let compass =
            compass.map(|own| if is_tiles { const { Compass::of(b"NSWE") } } else { own });
        let own = self
            .own_rules()
            .or(Overrides { neighbours: compass.map(Neighbours::Compass), ..Overrides::NONE });
        let usages = self.course.iter().flat_map(|course| course.usages(self.algorithm.id));
        usages.fold(own, |given, usage| given.or(usage.rules))
    }

    /// What its search does.
    pub fn in_force(&self) -> RulesInForce {
        let selection = self.algorithm.selection().filter(|_| self.robot.is_none());
        let given = match self.program_run() {
            // A run is drawn with one entry for each node, whatever the program keeps.
            Some(_) => Overrides { repeats: None, boxes: None, ..self.given_rules() },
            None => self.given_rules(),
        };
        let followed = match (selection, self.algorithm.tabular()) {
            (Some(_), _) => given,
            (None, Some(_)) => Overrides { neighbours: given.neighbours, ..Overrides::NONE },
            (None, None) => Overrides::NONE,
        };

        let ties = match given.ties.unwrap_or(TieRule::Nodes(Ties::default())) {
            TieRule::Path if selection.is_none() => TieRule::Nodes(Ties::Name),
            ties => ties,
        };
        // With no goal, tree search would go on for as long as there are paths.
        let asked =
            followed.repeats.filter(|it| self.has_goal || !it.is_tree_search()).unwrap_or_default();
        let repeats = selection.map_or(asked, |selection| selection.repeats(asked));
        let rules = Rules {
            ties: if let TieRule::Nodes(ties) = ties { ties } else { Ties::Name },
            goal_test: given.goal_test.unwrap_or_default(),
            reopen: if repeats == Repeats::Best { self.rules.reopen } else { Some(false) },
            ..self.rules
        };
        let usual = Conventions::default();
        RulesInForce {
            selection,
            rules,
            ties,
            repeats,
            neighbours: followed.neighbours.unwrap_or_default().on(&self.map),
            stack: followed
                .stack
                .filter(|_| selection.is_some_and(Selection::is_stack))
                .unwrap_or_default(),
            count_goal: followed.count_goal.unwrap_or(true),
            depth_limit: given.depth_limit.unwrap_or(usual.depth_limit),
            width: given.width.unwrap_or(usual.width),
            updates: given.updates.filter(|_| self.has_passes()).unwrap_or_default(),
            has_boxes: given.boxes == Some(true) && self.may_have_boxes(repeats),
        }
    }

    /// Whether its search goes through a list of edges, pass after pass.
    pub(crate) fn has_passes(&self) -> bool {
        self.algorithm.tabular() == Some(Tabular::BellmanFord) && self.map.diagram().is_some()
    }

    /// Whether its search is the one that Decision Maths writes in boxes.
    pub fn may_have_boxes(&self, repeats: Repeats) -> bool {
        self.algorithm.id == "dijkstra" && self.map.diagram().is_some() && repeats == Repeats::Best
    }

    /// Whether the shared loop could not follow its rules.
    pub(crate) fn needs_conventions(&self) -> bool {
        let RulesInForce { selection, ties, repeats, neighbours, stack, .. } = self.in_force();
        selection.is_some()
            && (repeats != Repeats::Best
                || stack == StackEnd::Last
                || ties == TieRule::Path && self.algorithm.heeds(Setting::Ties)
                || !neighbours.is_by_id(&self.map)
                || !self.other_goals.is_empty()
                || self.map.has_negative_edge())
    }

    #[cfg(feature = "full")]
    pub(crate) fn conventions(&self) -> Conventions {
        let (in_force, mut conventions) = (self.in_force(), Conventions::default());
        conventions.repeats = in_force.repeats;
        conventions.order = in_force.neighbours.node_order(&self.map);
        conventions.is_last_first = in_force.stack == StackEnd::Last;
        conventions.are_ties_by_path = in_force.ties == TieRule::Path;
        (conventions.depth_limit, conventions.width) = (in_force.depth_limit, in_force.width);
        conventions.other_goals = self.goals().filter(|_| self.map.puzzle().is_none()).collect();
        conventions.are_updates_delayed = in_force.updates == Updates::NextPass;
        conventions.negative_total = self.map.diagram().and_then(|it| it.negative_total());
        conventions
    }
}
