//! Which versions of an algorithm are correct, and which of those a course allows.

use wayfront_scene::{Neighbours, Overrides, Scene, StackEnd, TieRule};
use wayfront_search::{GoalTest, Repeats, Selection, Ties};

use crate::model::{Keeps, Model, Priority, Tie};

#[derive(Clone, Debug)]
pub(crate) struct Standard {
    pub priority: Priority,
    /// Every version of the algorithm.
    pub versions: Vec<Model>,
    /// Those that the rules allow. It is empty if they allow all.
    pub allowed: Vec<Model>,
    /// As the rules give it.
    pub repeats: Option<Repeats>,
    pub goal_test: Option<GoalTest>,
    pub must_reopen: bool,
    /// Whether the course's own code ends with an exception when there is no path.
    pub may_raise: bool,
}

/// Each model of `models` in each of the variations.
pub(crate) fn varied<T: Copy>(
    models: Vec<Model>,
    values: &[T],
    vary: impl Fn(Model, T) -> Model,
) -> Vec<Model> {
    let vary = &vary;
    models.into_iter().flat_map(|model| values.iter().map(move |&it| vary(model, it))).collect()
}

fn versions(priority: Priority) -> Vec<Model> {
    let model = Model::by(priority);
    match priority {
        // Without these, DFS is a stack that marks a node as it is pushed.
        Priority::Newest => {
            vec![model, Model { keeps: Keeps::First, ..model }, Model { reopens: true, ..model }]
        }
        // An informed search that goes on past the goal has lost its point.
        Priority::H => vec![Model { may_pass_goal: false, ..model }],
        Priority::Sum => {
            let model = Model { may_pass_goal: false, has_pathmax: true, ..model };
            vec![model, Model { reopens: true, ..model }]
        }
        _ => vec![model],
    }
}

/// The tie rules that a program can follow on this map.
fn ties(scene: &Scene, given: &Overrides) -> Vec<Tie> {
    let is_whole = |cost| scene.map.cost_format().value(cost).fract() == 0.0;
    // A program adds floats, whose rounding breaks ties. And it orders cells otherwise than we do.
    let is_exact = scene.map.diagram().is_some_and(|diagram| {
        let estimates = diagram.nodes().iter().filter_map(|node| node.h);
        diagram.edges().iter().map(|edge| edge.cost).chain(estimates).all(is_whole)
            && scene.estimate() == scene.map.default_estimate()
    });
    let is_aima = scene.course.is_some_and(|it| it.id == "aima") && scene.overrides.ties.is_none();
    match given.ties.filter(|_| is_exact) {
        // The book's own Python breaks ties by state, and its notebook by g.
        Some(TieRule::Nodes(Ties::Oldest)) if is_aima => vec![Tie::Oldest, Tie::Name, Tie::LowG],
        Some(TieRule::Nodes(Ties::Oldest)) => vec![Tie::Oldest],
        Some(TieRule::Nodes(Ties::Newest)) => vec![Tie::Newest],
        Some(TieRule::Nodes(Ties::Name)) => vec![Tie::Name],
        Some(TieRule::Nodes(Ties::LowH)) if scene.algorithm.numbers.has_estimate() => {
            vec![Tie::LowH]
        }
        Some(TieRule::Path) => vec![Tie::Path],
        _ => vec![Tie::Any],
    }
}

fn allowed(scene: &Scene, given: &Overrides, model: Model) -> Vec<Model> {
    let is_ordered = scene.course.is_some() || given.neighbours.is_some() || given.stack.is_some();
    let ties = match (model.priority, given.stack) {
        (Priority::Depth | Priority::Newest, _) if !is_ordered => vec![Tie::Any],
        (Priority::Newest, Some(StackEnd::Last)) => vec![Tie::Newest],
        (Priority::Depth | Priority::Newest, _) => vec![Tie::Oldest],
        _ => ties(scene, given),
    };
    // Unless ties are settled, nothing says which of two paths to a node a tree search took.
    let is_settled = ties.iter().all(|tie| matches!(tie, Tie::Oldest | Tie::Newest | Tie::Path));
    let keeps: &[Keeps] = match (given.repeats, model.priority) {
        (Some(Repeats::Path), _) if is_settled => &[Keeps::EveryWithoutCycle],
        (Some(Repeats::None), _) if is_settled => &[Keeps::Every, Keeps::EveryWithoutCycle],
        (Some(Repeats::Reached), Priority::Newest) => &[Keeps::First],
        (None, Priority::Newest) if !is_ordered => &[Keeps::Lower, Keeps::First],
        (_, Priority::Newest | Priority::Depth) => &[Keeps::Lower],
        _ => &[Keeps::Foremost, Keeps::Lower, Keeps::LowerInPlace],
    };
    let is_either =
        scene.course.is_some_and(|it| it.accepts_reversed) && scene.overrides.neighbours.is_none();
    let is_tree = given.repeats.is_some_and(Repeats::is_tree_search);
    let ties = if is_tree && !is_settled { vec![Tie::Any] } else { ties };
    let models = vec![Model { has_pathmax: model.has_pathmax && ties == [Tie::Any], ..model }];
    let models = varied(models, &ties, |model, tie| Model { tie, ..model });
    let models = varied(models, keeps, |model, keeps| Model { keeps, ..model });
    let models = varied(models, &[false, true], |model, reopens| Model { reopens, ..model });
    let is_natural = given.neighbours == Some(Neighbours::Natural);
    let spellings = &[false, true][..1 + usize::from(is_natural)];
    let models = varied(models, spellings, |it, is_by_code_point| Model { is_by_code_point, ..it });
    let orders = &[false, true][..1 + usize::from(is_either)];
    varied(models, orders, |model, is_reversed| Model { is_reversed, ..model })
}

/// On any map but a named graph, the page itself gives a course of tree search an expanded set.
fn has_added_set(question: &Scene) -> bool {
    question.course.is_some_and(|course| course.is_tree_search())
        && question.overrides.repeats == Some(Repeats::Expanded)
        && question.map.diagram().is_none()
}

impl Standard {
    /// For the algorithm of `scene`, which has the rules of `question`. Unless `follows_rules`, those have no say.
    pub fn new(question: &Scene, scene: &Scene, follows_rules: bool) -> Self {
        let mut standard = Self::of(scene, follows_rules);
        // Nobody asked for that set, so the course's own tree search is right too.
        if follows_rules && has_added_set(question) {
            let mut plain = scene.clone();
            plain.overrides.repeats = None;
            let own = Self::of(&plain, true);
            standard.allowed.extend(own.allowed);
            standard.repeats = own.repeats;
        }
        standard
    }

    fn of(scene: &Scene, follows_rules: bool) -> Self {
        let priority = match scene.algorithm.selection() {
            Some(Selection::Oldest) => Priority::Depth,
            Some(Selection::Newest) => Priority::Newest,
            Some(Selection::LowestG) => Priority::G,
            Some(Selection::LowestH) => Priority::H,
            _ => Priority::Sum,
        };
        let versions = versions(priority);
        let given = if follows_rules { scene.given_rules() } else { Overrides::default() };
        let course = scene.course.filter(|_| follows_rules).map(|course| course.id);
        // Berkeley's autograder counts the expansions, so it refuses an early test even in BFS.
        let goal_test = given.goal_test.or((course == Some("cs188")).then_some(GoalTest::Expand));
        let is_optimal = matches!(priority, Priority::G | Priority::Sum);
        let goal_test = goal_test.filter(|&test| test == GoalTest::Expand || !is_optimal);
        let may_pass_goal = versions[0].may_pass_goal && goal_test.is_none();
        let is_free = course.is_none() && given == Overrides::default();
        let model = Model { may_pass_goal, ..versions[0] };
        Self {
            priority,
            allowed: if is_free { Vec::new() } else { allowed(scene, &given, model) },
            versions,
            repeats: given.repeats,
            goal_test,
            must_reopen: follows_rules && scene.rules.reopen == Some(true),
            may_raise: matches!(course, Some("cs188" | "cs50")),
        }
    }

    /// Whether a correct program may never end on a graph with a cycle.
    pub fn may_loop(&self) -> bool {
        self.repeats == Some(Repeats::None)
    }
}
