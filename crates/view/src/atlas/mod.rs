//! Where a graph's nodes are: what lies under a pointer, in a window, or on a pixel.

mod ink;
mod streets;
mod tiles;

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use wayfront_scene::{Map, Point, Roads};
use wayfront_search::NodeId;
use wayfront_search::graph::{Graph, Place, distance};

use crate::Window;
use tiles::Tiles;

/// Nodes with consecutive ids are kept or skipped together, this many at a time.
const RUN: usize = 64;
const MAX_SIDE: f64 = (1 << 30) as f64;

/// A rectangle, as its lowest and highest corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds(pub [Place; 2]);

impl Bounds {
    fn around(places: impl Iterator<Item = Place>) -> Self {
        let grow = |[low, high]: [Place; 2], [x, y]: Place| {
            [[low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]]
        };
        Self(places.fold([[f64::INFINITY; 2], [f64::NEG_INFINITY; 2]], grow))
    }

    pub fn grown(self, by: f64) -> Self {
        Self([self.0[0].map(|low| low - by), self.0[1].map(|high| high + by)])
    }

    fn meets(self, Self([low, high]): Self) -> bool {
        (0..2).all(|axis| low[axis] <= self.0[1][axis] && self.0[0][axis] <= high[axis])
    }

    fn size(self) -> Place {
        [0, 1].map(|axis| self.0[1][axis] - self.0[0][axis])
    }
}

/// The bounds of any map but a grid, and the usual distance between neighbours on it. A road map
/// need not be built for this.
pub(crate) fn measure(map: &Map) -> Option<(Bounds, f64)> {
    if let Some(roads) = map.roads() {
        return Some((Bounds([[0.0; 2], Roads::SIZE]), roads.spacing()));
    }
    if let Some(streets) = map.streets() {
        return Some(streets::measure(streets));
    }
    let (graph, places) = (map.graph()?, map.places()?);
    let bounds = Bounds::around(places.iter().copied());
    let length = |[from, to]: [NodeId; 2]| distance(places[from as usize], places[to as usize]);
    let arcs = |from| graph.successors(from).map(move |(to, _)| length([from, to]));
    let mut lengths: Vec<f64> = match map.diagram() {
        Some(diagram) => diagram.edges().iter().map(|edge| length([edge.from, edge.to])).collect(),
        None => (0..places.len() as NodeId).flat_map(arcs).collect(),
    };
    lengths.retain(|&length| length > 0.0);
    wayfront_search::sort_by(&mut lengths, f64::total_cmp);
    let across = distance(bounds.0[0], bounds.0[1]);
    let even = 1.5 * across / (places.len() as f64).sqrt();
    let spacing = lengths.get(lengths.len() / 2).map_or(even / 3.0, |&median| median.min(even));
    let spacing = if spacing > 1e-9 { spacing.max(across / 1e5) } else { 100.0 };
    // Room for the nodes' labels, and to draw more beside a graph that is only begun.
    let [width, height] = bounds.size();
    let room = [(width, 3.0), (height, 1.5)]
        .map(|(side, least)| (0.45 * spacing).max((least * spacing - side) / 2.0));
    let [low, high] = bounds.0;
    let corners = [[low[0] - room[0], low[1] - room[1]], [high[0] + room[0], high[1] + room[1]]];
    Some((Bounds(corners), spacing))
}

/// A graph's nodes by place, and its edges as they were last drawn.
pub struct Atlas {
    map: Map,
    graph: Arc<Graph>,
    pub(crate) places: Arc<[Place]>,
    bounds: Bounds,
    pub(crate) spacing: f64,
    /// Around each run of nodes and their neighbours.
    runs: Vec<Bounds>,
    /// Each node's x and y from the corner, and the total length of its halves of edges, which is
    /// endless if one is a main road. This is all that a distant view reads.
    specks: Vec<[f32; 3]>,
    tiles: RefCell<Tiles>,
}

impl Atlas {
    pub(crate) fn new(map: &Map) -> Option<Self> {
        let (graph, places) = (map.graph()?.clone(), map.places()?.clone());
        let (bounds, spacing) = measure(map)?;
        let mut atlas = Self {
            map: map.clone(),
            graph,
            places,
            bounds,
            spacing,
            runs: Vec::new(),
            specks: Vec::new(),
            tiles: RefCell::default(),
        };
        atlas.runs = (0..atlas.places.len().div_ceil(RUN)).map(|run| atlas.around(run)).collect();
        let [left, top] = bounds.0[0];
        let speck = |(node, [x, y]): (NodeId, &Place)| {
            [(x - left) as f32, (y - top) as f32, atlas.speck_length(node)]
        };
        atlas.specks = (0..).zip(atlas.places.iter()).map(speck).collect();
        Some(atlas)
    }

    fn around(&self, run: usize) -> Bounds {
        let nodes = self.run(run).flat_map(|node| self.neighbours(node).chain([node]));
        let places = nodes.map(|node| self.places[node as usize]);
        let Some(streets) = self.map.streets() else { return Bounds::around(places) };
        let stretches = self.run(run).flat_map(|node| streets.around(node));
        Bounds::around(places.chain(stretches.flat_map(|stretch| streets.shape(stretch))))
    }

    fn speck_length(&self, node: NodeId) -> f32 {
        let (is_main, length): (bool, f64) = match self.map.streets() {
            Some(streets) => (
                streets.around(node).any(|stretch| streets.class(stretch) > 0),
                streets.around(node).map(|stretch| streets::length(streets, stretch)).sum(),
            ),
            None => (
                self.classes()
                    .get(self.graph.arcs(node))
                    .is_some_and(|own| own.iter().any(|&class| class > 0)),
                self.neighbours(node)
                    .map(|other| distance(self.places[node as usize], self.places[other as usize]))
                    .sum(),
            ),
        };
        if is_main { f32::INFINITY } else { (length / 2.0) as f32 }
    }

    fn run(&self, index: usize) -> Range<NodeId> {
        (index * RUN) as NodeId..((index + 1) * RUN).min(self.places.len()) as NodeId
    }

    /// The nodes one edge away, whichever way it runs. Successors come first.
    pub(crate) fn neighbours(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let behind = self.graph.is_directed().then(|| self.graph.predecessors(node));
        self.graph.successors(node).chain(behind.into_iter().flatten()).map(|(other, _)| other)
    }

    /// The class of each arc, if any is a main road.
    pub(crate) fn classes(&self) -> &[u8] {
        self.map.roads().map_or(&[], |roads| &roads.network().classes)
    }

    /// The runs that hold every node that lies in `area` or has an edge through it.
    fn near(&self, area: Bounds) -> impl Iterator<Item = Range<NodeId>> {
        let runs = self.runs.iter().enumerate().filter(move |(_, run)| run.meets(area));
        runs.map(|(index, _)| self.run(index))
    }

    /// The nodes that lie in `area`, by rising id.
    pub(crate) fn inside(&self, area: Bounds) -> impl Iterator<Item = NodeId> {
        self.near(area)
            .flatten()
            .filter(move |&node| area.meets(Bounds([self.places[node as usize]; 2])))
    }

    /// The node nearest to a place, if one is within `reach`.
    pub fn nearest(&self, at: Place, reach: f64) -> Option<NodeId> {
        let away = |node: NodeId| distance(at, self.places[node as usize]);
        let near = self.inside(Bounds([at; 2]).grown(reach));
        near.min_by(|&a, &b| away(a).total_cmp(&away(b))).filter(|&node| away(node) <= reach)
    }

    /// Where an end goes that is dropped at a place: on real streets, always to one that is connected.
    pub fn snap(&self, at: Place, reach: f64) -> Option<NodeId> {
        let connected = self.map.streets().and_then(|streets| self.snap_to_street(streets, at));
        connected.or_else(|| self.nearest(at, reach))
    }

    /// The node that an arrow key leads to: near, and not far off its direction.
    pub fn toward(&self, from: NodeId, [across, down]: Place) -> Option<NodeId> {
        let [x, y] = *self.places.get(from as usize)?;
        let detours = (0..).zip(self.places.iter()).filter_map(|(node, at)| {
            let ahead = (at[0] - x) * across + (at[1] - y) * down;
            let aside = (at[0] - x) * down - (at[1] - y) * across;
            (ahead > 0.0).then_some((ahead + 2.0 * aside.abs(), node))
        });
        detours.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, node)| node)
    }

    /// The map is cut into cells, `zoom` to the unit, counted from its top left corner.
    pub(crate) fn size(&self, zoom: f64) -> [u32; 2] {
        self.bounds.size().map(|side| ((side * zoom).min(MAX_SIDE).ceil() as u32).max(1))
    }

    pub(crate) fn cell(&self, place: Place, zoom: f64) -> Point {
        [0, 1].map(|axis| ((place[axis] - self.bounds.0[0][axis]) * zoom).min(MAX_SIDE) as u32)
    }

    pub(crate) fn corner(&self, cell: Point, zoom: f64) -> Place {
        [0, 1].map(|axis| self.bounds.0[0][axis] + f64::from(cell[axis]) / zoom)
    }

    /// The node that each sample of a window stands for.
    pub(crate) fn owners(&self, window: Window) -> Vec<NodeId> {
        self.tiles.borrow_mut().gather(self, window, NodeId::MAX, |tile| &tile.owners[..])
    }

    /// The ink of each cell of a window.
    pub(crate) fn ink(&self, window: Window) -> Vec<u8> {
        let [columns, rows] = [window.columns, window.rows].map(|count| count * window.stride);
        self.tiles.borrow_mut().gather(
            self,
            Window { columns, rows, stride: 1, ..window },
            0,
            |tile| &tile.ink[..],
        )
    }

    /// How many halves of edges have been drawn into pixels so far.
    pub fn halves_drawn(&self) -> u64 {
        self.tiles.borrow().halves_drawn
    }
}
