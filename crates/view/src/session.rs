//! A scene that is being edited, and the recording that follows it.

use std::cell::{OnceCell, RefCell};
use std::sync::Arc;

use wayfront_replay::{Memory, Recording};
use wayfront_scene::{Fault, MAX_LISTED, Map, MapSpace, Purpose, Scene, Timing};
use wayfront_search::{Audit, Findings, Flood, NodeId, Path, Search, Setting, Status};

use crate::atlas::Atlas;
use crate::optional::Optional;
use crate::panels::Growth;
use crate::samples::SampleCache;
use crate::words::Explainer;
use crate::{Overlay, Panel, Request, SceneSettings};

/// On a map of more nodes, a formula is checked only while the check is on show.
const MOST_CHECKED_UNASKED: usize = 300_000;

/// A puzzle of more states has its h checked only while the check is on show.
const MOST_LISTED_UNASKED: usize = 20_000;

/// On a grid of more cells, a search is recorded only a little past the step that is wanted.
const MOST_RECORDED_UNASKED: usize = 1 << 20;

/// Even there, this much work is always recorded. A step of the shared loop counts as one.
const LEAST_RECORDED: u64 = 1 << 17;

pub(crate) struct Listing {
    /// The most states that were allowed.
    most: usize,
    /// How many there are, or why they could not be listed.
    pub count: Result<usize, String>,
}

/// The cheapest path, which is sought only to measure a search that may have missed it.
enum Best {
    Sought(Box<Search<MapSpace>>),
    Found(Option<Path>),
}

/// All that is worked out beside the recording, each only when it is needed. An edit voids it.
#[derive(Default)]
pub(crate) struct Extras {
    best: Option<Best>,
    pub audit: Option<Audit<MapSpace>>,
    /// For a puzzle, what came of listing its states for that audit.
    pub listing: Option<Listing>,
    pub from_start: Option<Flood<MapSpace>>,
    pub timing: Option<Timing>,
    pub sample_cache: RefCell<SampleCache>,
    pub tree: RefCell<Growth>,
    pub misfits: OnceCell<Vec<(&'static str, String)>>,
    pub open_sizes: OnceCell<Vec<[u32; 2]>>,
    formula_faults: OnceCell<[Option<Fault>; 2]>,
    finding: OnceCell<Option<Finding>>,
}

/// What is said of a negative edge or a cycle, and the moves that it is about.
type Finding = (String, Vec<[NodeId; 2]>);

#[derive(Clone, Copy)]
enum Job {
    Record,
    /// A puzzle's states, up to this many.
    List(usize),
    Audit,
    Tree,
    Best,
    FromStart,
    Time,
}

/// One scene and its search. Every edit starts the search again, so no frame is ever stale.
pub struct Session {
    scene: Scene,
    /// Absent only during an edit.
    recording: Option<Recording<MapSpace>>,
    atlas: OnceCell<Option<Atlas>>,
    pub(crate) panel: Panel,
    /// The step up to which a puzzle's tree is built in the background.
    pub(crate) tree_step: Option<u32>,
    /// See [`want`](Self::want).
    wanted_step: u32,
    pub(crate) extras: Extras,
}

impl Session {
    /// A session with only step 0 recorded: call [`advance`](Self::advance) for the rest.
    pub fn new(scene: Scene) -> Self {
        let (atlas, extras) = Default::default();
        let (panel, wanted_step) = (Panel::List, u32::MAX);
        let mut session =
            Self { scene, recording: None, atlas, panel, tree_step: None, wanted_step, extras };
        session.edit(|_| ());
        session
    }

    /// The scene as it now is.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The search of that scene, as far as it is recorded.
    pub fn recording(&self) -> &Recording<MapSpace> {
        self.recording.as_ref().expect("an edit always ends with a new recording")
    }

    /// Where the nodes are, on any map but a grid.
    pub fn atlas(&self) -> Option<&Atlas> {
        self.atlas.get_or_init(|| Atlas::new(&self.scene.map)).as_ref()
    }

    /// Replaces the scene.
    pub fn load(&mut self, scene: Scene) {
        self.atlas.take();
        self.edit(|old| *old = scene);
    }

    /// Changes the question or the rules.
    pub fn apply(&mut self, settings: SceneSettings) -> Result<(), String> {
        self.edit(|scene| {
            // The states that the last search met would only take up room.
            if let Some(puzzle) = scene.map.puzzle() {
                scene.map = puzzle.afresh();
            }
            settings.apply(scene)
        })
    }

    /// Gives each of a grid's `nodes` its value.
    pub fn paint(&mut self, nodes: &[NodeId], values: &[u8]) -> Result<(), String> {
        self.edit(|scene| match &mut scene.map {
            Map::Grid(grid) => {
                Arc::make_mut(grid).paint(nodes, values).map_err(|error| error.to_string())
            }
            _ => Err("only a grid can be painted".to_owned()),
        })
    }

    /// Says which panel is on show. Returns whether that brings work where there was none.
    pub fn prepare(&mut self, panel: Panel) -> bool {
        let was_idle = !self.is_working();
        self.panel = panel;
        was_idle && self.is_working()
    }

    /// As [`prepare`](Self::prepare), for all that a frame will need.
    pub fn prepare_for(&mut self, request: &Request) -> bool {
        let was_idle = !self.is_working();
        let has_tree = request.tree.is_some() && self.scene.map.puzzle().is_some();
        (self.panel, self.tree_step) = (request.panel, has_tree.then_some(request.position.step));
        was_idle && self.is_working()
    }

    /// Says which step is wanted. On a very large grid, recording pauses a little past it, so that
    /// memory grows only as the user goes on. Until this is called, the last step is wanted.
    pub fn want(&mut self, step: u32) {
        self.wanted_step = step;
    }

    /// The step that the work should go by. On all but very large grids, that is the last.
    fn wanted_step(&self) -> u32 {
        let map = &self.scene.map;
        let is_huge = Optional::LargeGraphs.is_built()
            && map.grid().is_some()
            && map.node_count() > MOST_RECORDED_UNASKED;
        if is_huge { self.wanted_step } else { u32::MAX }
    }

    /// Whether to measure a finished search. That takes a second search, with as much memory again.
    pub(crate) fn is_end_wanted(&self) -> bool {
        self.wanted_step() >= self.recording().steps()
    }

    /// The limit doubles, so that the slider's scale seldom changes, and early, so that playing never waits.
    fn is_far_enough_ahead(&self) -> bool {
        let (recording, wanted) = (self.recording(), u64::from(self.wanted_step()));
        let steps = u64::from(recording.steps());
        Optional::LargeGraphs.is_built()
            && steps >= (wanted + wanted / 8 + 1).next_power_of_two()
            && recording.search().runner().map_or(steps, |runner| runner.work()) >= LEAST_RECORDED
    }

    /// Ends the search at the last step so far, or lets it go on again.
    pub fn set_cancelled(&mut self, is_cancelled: bool) {
        self.recording.iter_mut().for_each(|recording| recording.set_cancelled(is_cancelled));
    }

    /// The searches let go of the grid first, so that `change` need not copy it.
    pub(crate) fn edit<T>(&mut self, change: impl FnOnce(&mut Scene) -> T) -> T {
        let memory = self.recording.take().map_or_else(Memory::default, Recording::into_memory);
        self.extras = Extras::default();
        let outcome = change(&mut self.scene);
        self.recording = Some(Recording::of(memory, |labels| self.scene.search_reusing(labels)));
        outcome
    }

    fn next_job(&self) -> Option<Job> {
        let (scene, extras) = (&self.scene, &self.extras);
        let is_formula_checked =
            scene.uses_formula() && scene.map.node_count() <= MOST_CHECKED_UNASKED;
        // A table can be judged only by checking it, and named graphs are small.
        let wants_audit = || {
            matches!(self.panel.built(), Panel::Check { .. })
                && !scene.map.is_sparse()
                && !scene.map.has_negative_edge()
                || (scene.map.diagram().is_some() || is_formula_checked) && scene.doubt().is_some()
        };
        let (recording, tree) = (self.recording(), extras.tree.borrow());
        let is_tree_behind =
            |step: u32| tree.steps_read() <= step.min(recording.steps()) && !tree.is_full();
        if Optional::Panels.is_built() && self.tree_step.is_some_and(is_tree_behind) {
            Some(Job::Tree)
        } else if !recording.is_complete() && !self.is_far_enough_ahead() {
            Some(Job::Record)
        } else if self.is_refused() {
            None
        } else if let Some(most) = self.wanted_listing() {
            Some(Job::List(most))
        } else if self.findings().is_none()
            && (extras.audit.is_some() && extras.listing.is_some() || wants_audit())
        {
            Some(Job::Audit)
        } else if self.recording().status() == Status::Found
            && !self.is_best_known()
            && !scene.is_changing()
            && self.is_end_wanted()
        {
            Some(Job::Best)
        } else {
            match self.panel.built() {
                Panel::Check { overlay: Overlay::Contours } if !scene.map.is_sparse() => extras
                    .from_start
                    .as_ref()
                    .is_none_or(|flood| !flood.is_done())
                    .then_some(Job::FromStart),
                Panel::Compare { is_timed: true }
                    if recording.status() != Status::Searching
                        && Timing::suits(scene)
                        && self.is_end_wanted() =>
                {
                    extras
                        .timing
                        .as_ref()
                        .and_then(Timing::milliseconds)
                        .is_none()
                        .then_some(Job::Time)
                }
                _ => None,
            }
        }
    }

    /// How many states of a puzzle are worth listing now, unless that has been tried.
    fn wanted_listing(&self) -> Option<usize> {
        self.scene.map.puzzle()?;
        let is_asked = matches!(self.panel, Panel::Check { .. });
        let most =
            if is_asked { MAX_LISTED } else { self.scene.doubt().map(|_| MOST_LISTED_UNASKED)? };
        self.extras
            .listing
            .as_ref()
            .is_none_or(|tried| tried.count.is_err() && tried.most < most)
            .then_some(most)
    }

    /// Whether [`advance`](Self::advance) has anything left to do.
    pub fn is_working(&self) -> bool {
        self.next_job().is_some()
    }

    /// Does up to `max_steps` steps of what is left to do.
    pub fn advance(&mut self, max_steps: u32) {
        let Some(job) = self.next_job() else { return };
        let Self { scene, recording, extras, tree_step, .. } = self;
        match job {
            Job::Record => recording.iter_mut().for_each(|recording| recording.run(max_steps)),
            Job::List(most) if Optional::Panels.is_built() => {
                let count = scene.puzzle_audit(most).map(|(audit, count)| {
                    extras.audit = Some(audit);
                    count
                });
                extras.listing = Some(Listing { most, count });
            }
            Job::Tree if Optional::Panels.is_built() => {
                let (Some(recording), tree) = (recording, extras.tree.get_mut()) else { return };
                let last =
                    tree.steps_read().saturating_add(max_steps / 4).min(tree_step.unwrap_or(0));
                while tree.steps_read() <= last && tree.read(recording) {}
            }
            Job::List(_) | Job::Tree => {}
            Job::Audit => extras.audit.get_or_insert_with(|| scene.audit()).run(max_steps),
            Job::FromStart => extras
                .from_start
                .get_or_insert_with(|| Flood::from_start(scene.problem()))
                .run(max_steps),
            Job::Time => extras.timing.get_or_insert_with(|| Timing::new(scene)).run(max_steps),
            Job::Best => {
                let best = extras
                    .best
                    .get_or_insert_with(|| Best::Sought(Box::new(scene.reference().search())));
                if let Best::Sought(search) = best
                    && search.run(max_steps, &mut ()) != Status::Searching
                {
                    *best = Best::Found(search.path());
                }
            }
        }
    }

    /// Whether the search could not even begin.
    pub fn is_refused(&self) -> bool {
        self.recording().status() == Status::GaveUp && self.recording().steps() == 0
    }

    /// What is wrong with the formula for h and with that for the priority, if that stopped the search.
    pub(crate) fn formula_faults(&self) -> &[Option<Fault>; 2] {
        if !Optional::FormulaFaults.is_built() || self.recording().status() != Status::GaveUp {
            return &[None, None];
        }
        let scene = &self.scene;
        self.extras.formula_faults.get_or_init(|| {
            [
                (scene.uses_formula(), Purpose::Estimate, &scene.formula),
                (scene.algorithm.heeds(Setting::Priority), Purpose::Priority, &scene.priority),
            ]
            .map(|(is_used, purpose, text)| {
                is_used.then(|| scene.tried_formula_fault(purpose, text))?
            })
        })
    }

    /// What the audit of the estimate found, if one was made.
    pub(crate) fn findings(&self) -> Option<&Findings> {
        self.extras.audit.as_ref()?.findings()
    }

    /// What negative edges or a cycle did to the search, if this moment is its end.
    pub(crate) fn finding_at(&self, explainer: &Explainer) -> Option<&Finding> {
        let (scene, search) = (&self.scene, self.recording().search());
        let refused = || Some((String::new(), scene.forbidden_cycle()?.moves()));
        (Optional::Tables.is_built() && explainer.status != Status::Searching).then_some(())?;
        self.extras.finding.get_or_init(|| scene.negative_finding(search).or_else(refused)).as_ref()
    }

    /// Whether the cheapest path is known, or that a negative cycle leaves none.
    pub(crate) fn is_best_known(&self) -> bool {
        matches!(self.extras.best, Some(Best::Found(_))) || self.best_path().is_some()
    }

    /// The cheapest path, once it is known.
    pub(crate) fn best_path(&self) -> Option<&Path> {
        match &self.extras.best {
            Some(Best::Found(path)) => path.as_ref(),
            _ => self.recording().path().filter(|_| self.scene.caveat(self.findings()).is_none()),
        }
    }
}
