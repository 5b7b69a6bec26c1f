//! One picture of a session, with its words.

use serde::{Deserialize, Serialize};
use wayfront_replay::Moment;
use wayfront_search::procedure::Shape;
use wayfront_search::{NodeId, Status};

use crate::optional::Optional;
use crate::overlay::OverlayData;
use crate::samples::{PATH, Shading, sample};
use crate::sketch::Routes;
use crate::words::Explainer;
use crate::world::Plane;
use crate::{Cut, Overlay, Report, Row, Session, Sketch, TreeRequest, Window};

/// The way back from the current node is left out beyond this many nodes.
const MAX_TRAIL: usize = 5_000;
/// A larger open list is dense enough to show in the samples by itself.
const MAX_MARKED_OPEN: u32 = 20_000;

/// A place on the timeline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Position {
    /// Past the end means the last step recorded.
    pub step: u32,
    /// How many neighbours the step has looked at; `None` tells of the step as a whole.
    pub part: Option<u32>,
}

/// What is on show beside the map. A frame holds only what that needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Panel {
    /// The open list.
    #[default]
    List,
    /// A row for each step.
    Trace,
    /// The search tree.
    Tree,
    /// The table of distances, or whichever takes its place.
    Distances,
    /// The estimate against the truth.
    Check {
        /// What lies over the map.
        overlay: Overlay,
    },
    /// The table of a comparison.
    Compare {
        /// Whether it is this search's turn to be timed. Two at once would slow each other.
        is_timed: bool,
    },
}

/// What the page wants to see.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "FrameRequest", export, export_to = "types.ts"))]
pub struct Request {
    /// When.
    pub position: Position,
    /// Where.
    pub window: Window,
    /// Whether the nodes are far enough apart for numbers.
    pub numbers: bool,
    /// Whether to trace the way back from the current node.
    pub trail: bool,
    /// How many rows of a list fit.
    pub rows: u32,
    /// The node whose story is wanted.
    pub pointed: Option<NodeId>,
    /// Give the same to [`Session::prepare`] first.
    pub panel: Panel,
    /// In a world, the plane that the window is on.
    #[serde(default)]
    #[cfg_attr(test, ts(optional))]
    pub cut: Option<Cut>,
    /// Present if the tree is wanted beside any panel.
    #[serde(default)]
    #[cfg_attr(test, ts(optional))]
    pub tree: Option<TreeRequest>,
    /// In a puzzle, the state to show in large while none is pointed at.
    #[serde(default)]
    #[cfg_attr(test, ts(optional))]
    pub chosen: Option<NodeId>,
}

/// The arrays of a frame. Lines are a window's x and y in turn, with −1, −1 before each piece.
/// In a world they are nodes.
#[derive(Debug, Default, PartialEq)]
pub struct Picture {
    /// 0 unseen, 1 open, 2 on a path too intricate for a line, 3 reopened, 4 to 207 closed, by
    /// cost, 208 open from the goal, and 209 to 255 closed from there.
    pub samples: Vec<u8>,
    /// The [`Overlay`]'s value for each sample.
    pub shades: Vec<u8>,
    /// For a robot, each sample's cell: 0 unseen, 1 seen, 2 changed since it was seen.
    pub fog: Vec<u8>,
    /// A large graph's edges, a value for each cell of the window: how much of it streets cover,
    /// from 0 to 63, or a main road, from 64, or a motorway, from 96. A node's own cell has 128 more.
    pub ink: Vec<u8>,
    /// Node, g, h, f and parent (−1 for none) of each visible cell that has been reached.
    pub numbers: Vec<f64>,
    /// Node, the overlay's number, h and the true cost of each visible free cell; NaN for none.
    pub checks: Vec<f64>,
    /// The two ends of each inconsistent move from a visible cell.
    pub faults: Vec<NodeId>,
    /// The path once it is found; until then, the way to the current node.
    pub route: Vec<i32>,
    /// The cheapest path, if the one found costs more.
    pub best: Vec<i32>,
    /// A world's open and closed nodes, each with its sample. Of very many, only some.
    pub cloud: Vec<u32>,
    /// The lowest and the highest corner of each free cell of an octree that the plane cuts.
    pub leaves: Vec<u32>,
    /// The same for the largest of all, if they were asked for.
    pub all_leaves: Vec<u32>,
}

/// The answer to a [`Request`].
#[derive(Debug, PartialEq)]
pub struct Frame {
    /// The words and the totals.
    pub report: Report,
    /// The map.
    pub picture: Picture,
}

impl Session {
    /// What was true at the requested position, inside the requested window.
    pub fn frame(&self, request: &Request) -> Frame {
        let recording = self.recording();
        let step = request.position.step.min(recording.steps());
        let asked = request
            .position
            .part
            .map(|part| if step < request.position.step { u32::MAX } else { part });
        let past = recording.at_part(step, asked);
        let (looks, part) = (past.looks(), asked.map(|part| part.min(past.parts())));

        let (scene, overlay_data) = (self.scene(), OverlayData::new(self, request.panel));
        let explainer = Explainer::new(scene, &past, &looks, part, overlay_data.as_ref());
        let path = recording.path().filter(|_| explainer.status == Status::Found);
        let has_own_trail = past
            .script()
            .is_some_and(|script| script.keys.iter().any(|key| key.shape == Shape::Band));
        let traced = request.pointed.filter(|&node| explainer.has_path_to(node));
        let trail: Vec<NodeId> = match traced.or(past.current()) {
            Some(node) if traced.is_some() => past.way_back(node).take(MAX_TRAIL).collect(),
            Some(node)
                if request.trail && explainer.status == Status::Searching && !has_own_trail =>
            {
                match explainer.discarded_at_its_turn() {
                    Some(state) => past.path_back(&state, None).take(MAX_TRAIL).collect(),
                    None => past.way_back(node).take(MAX_TRAIL).collect(),
                }
            }
            _ => Vec::new(),
        };
        let best = self.best_path().filter(|best| path.is_some_and(|path| path.cost > best.cost));
        let routes = Routes {
            path: path.map_or(&[], |path| &path.nodes),
            trail: &trail,
            best: best.map_or(&[], |best| &best.nodes),
            blamed: self.finding_at(&explainer).map_or(&[], |(_, moves)| moves),
        };

        let plane = self.plane(request);
        let window = request
            .window
            .within(plane.map_or_else(|| self.size(request.window.zoom), Plane::size));
        let sketch = self
            .atlas()
            .and_then(|atlas| Sketch::new(&explainer, atlas, window, request.numbers, routes));
        let picture = match plane {
            _ if sketch.is_some() || scene.map.puzzle().is_some() => Picture::default(),
            Some(plane) => plane.picture(&explainer, request, window, routes),
            _ => self.picture(&explainer, window, request.numbers, routes),
        };
        Frame { report: Report::new(self, &explainer, request, window, sketch), picture }
    }

    /// The names and numbers of `nodes` at a step.
    pub fn rows(&self, step: u32, nodes: &[NodeId]) -> Vec<Row> {
        let past = self.recording().at(Moment::after(step));
        let explainer = Explainer::new(self.scene(), &past, &[], None, None);
        nodes.iter().map(|&node| explainer.row(node)).collect()
    }

    /// The first `limit` entries of the open list after a step.
    pub fn open_rows(&self, step: u32, limit: usize) -> Vec<Row> {
        let past = self.recording().at(Moment::after(step));
        Explainer::new(self.scene(), &past, &[], None, None).open_rows(limit)
    }

    /// The entry that a step took off the frontier, and whether it discarded that. `None` unless it took just one.
    pub fn taken_row(&self, step: u32) -> Option<(Row, bool)> {
        let past = self.recording().at(Moment::after(step));
        let explainer = Explainer::new(self.scene(), &past, &[], None, None);
        let (state, is_discarded) = explainer.taken()?;
        Some((explainer.entry_row(&state, None), is_discarded))
    }

    pub(crate) fn plane(&self, request: &Request) -> Option<Plane<'_>> {
        Some(Plane::new(self.scene().map.world()?, request.cut.unwrap_or_default()))
    }

    /// How many cells the whole map has each way.
    fn size(&self, zoom: f64) -> [u32; 2] {
        let of_grid = self.scene().map.grid().map(|grid| [grid.width(), grid.height()]);
        of_grid.or_else(|| Some(self.atlas()?.size(zoom))).unwrap_or([1, 1])
    }

    fn picture(
        &self,
        explainer: &Explainer,
        window: Window,
        has_numbers: bool,
        routes: Routes,
    ) -> Picture {
        let (past, map) = (explainer.past, &self.scene().map);
        let atlas = self.atlas().filter(|_| Optional::LargeGraphs.is_built());
        let cell_at = |place| atlas.map_or([0, 0], |atlas| atlas.cell(place, window.zoom));
        let cell =
            |node| map.grid().map_or_else(|| cell_at(map.place(node)), |grid| grid.point(node));
        let mut sample_cache = self.extras.sample_cache.borrow_mut();
        sample_cache.aim(window, || match (map.grid(), atlas) {
            (Some(grid), _) => window.cells(grid),
            (None, Some(atlas)) if Optional::LargeGraphs.is_built() => atlas.owners(window),
            _ => Vec::new(),
        });
        let shading = Shading::new(past);
        let mut picture = Picture {
            samples: sample_cache.samples(&shading, explainer.part.is_none()),
            ink: atlas.map(|atlas| atlas.ink(window)).unwrap_or_default(),
            ..Picture::default()
        };
        let nodes = &sample_cache.nodes;
        // The front is one node thick, so sampling would miss most of it.
        let is_dense = atlas.is_some_and(|atlas| atlas.spacing * window.zoom < 2.0);
        if (window.stride > 1 || is_dense) && past.open_count() <= MAX_MARKED_OPEN {
            for node in past.open_nodes() {
                if let Some(index) = window.index(cell(node)) {
                    picture.samples[index] = shading.of(node);
                }
            }
        }

        let line = |nodes: &[NodeId]| match map.streets() {
            Some(streets) => window.line(streets.outline(nodes).into_iter().map(cell_at)),
            None => window.line(nodes.iter().map(|&node| cell(node))),
        };
        picture.best = line(routes.best).unwrap_or_default();
        // Of two streets between the same nodes, each direction may take another.
        let mut trail = routes.trail.to_vec();
        if map.streets().is_some() && !past.current().is_some_and(|node| past.is_backward(node)) {
            trail.reverse();
        }
        match line(if routes.path.is_empty() { &trail } else { routes.path }) {
            Some(route) => picture.route = route,
            None => {
                for index in routes.path.iter().filter_map(|&node| window.index(cell(node))) {
                    picture.samples[index] = PATH;
                }
            }
        }

        if let Some(fog) = past.fog() {
            picture.fog = sample(nodes, |node| fog.sight.get(node) as u8);
        }
        if let Some(overlay_data) = explainer.overlay_data {
            picture.shades = sample(nodes, |node| overlay_data.shade(node));
        }
        if has_numbers && window.stride == 1 && map.grid().is_some() {
            picture.numbers = explainer.numbers(nodes);
            (picture.checks, picture.faults) = explainer
                .overlay_data
                .map(|overlay_data| overlay_data.cells(nodes))
                .unwrap_or_default();
        }
        picture
    }
}
