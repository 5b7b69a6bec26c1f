//! Real streets: a plan, and the graph that it makes for one traveller and one kind of cost.

mod city;
mod connection;
mod ends;
mod globe;
mod journey;
mod junctions;
mod names;
mod packing;
mod plan;
mod travel;

pub use city::{CITY, PlanSource, supply_city};
pub use globe::{Position, Projection};
pub use journey::Journey;
pub use plan::{Plan, StreetWay, Survey, WayKind, Waypoint};
pub use travel::{Measure, Profile, Travel, written_length, written_time};

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use wayfront_search::graph::{Edge, Graph, Place};
use wayfront_search::{Cost, NodeId};

use crate::{CostFormat, Named, NodeRef, counted};
use junctions::Junctions;

/// Costs are in micrometres or microseconds.
const UNIT: Cost = 1_000_000;
/// As on a named graph: the f of weighted A* then fits in 64 bits.
const MAX_TOTAL: Cost = 50_000_000_000 * UNIT;
/// One for each end.
const MAX_PINS: usize = 2;

/// The part of a way between two nodes.
#[derive(Clone, Debug)]
pub struct Stretch {
    /// In the order of its points.
    pub ends: [NodeId; 2],
    way: u32,
    course: Range<u32>,
    metres: f64,
    /// Of its way's length.
    share: f64,
}

/// The streets that one traveller may use.
#[derive(Debug)]
pub struct Streets {
    source: PlanSource,
    plan: Arc<Plan>,
    travel: Travel,
    pins: Vec<u32>,
    /// For the start and the goal: the point at which its author put it, and the point to which a
    /// change of traveller moved it. This has no bearing on the search.
    pub(crate) moved: [Option<[u32; 2]>; 2],
    projection: Projection,
    /// The point of each node.
    points: Vec<u32>,
    /// The place of each point.
    flat: Vec<Place>,
    places: Arc<[Place]>,
    stretches: Vec<Stretch>,
    /// The two ends of each stretch as a node and the stretch's index, sorted.
    meetings: Vec<(NodeId, u32)>,
    /// Where each node's meetings begin, and where the last node's end.
    first_meeting: Vec<u32>,
    graph: Arc<Graph>,
    is_connected: Vec<bool>,
    lowest_rate: f64,
    ordinals: OnceLock<Vec<u32>>,
    namesakes: OnceLock<Vec<NodeId>>,
}

impl PartialEq for Streets {
    fn eq(&self, other: &Self) -> bool {
        (self.travel, &self.pins, &self.source) == (other.travel, &other.pins, &other.source)
    }
}

impl Streets {
    /// `pins` are the indices of points that are to be nodes, be they junctions or not.
    pub fn new(source: PlanSource, travel: Travel, pins: &[u32]) -> Result<Self, String> {
        let (plan, all) = (source.plan.clone(), &source.plan.survey().points);
        if pins.len() > MAX_PINS || pins.iter().any(|&pin| pin as usize >= all.len()) {
            return Err(format!("at most {MAX_PINS} of the plan’s points can be made nodes"));
        }
        let projection = Projection::around(all.iter().map(|point| point.at));
        let Junctions { points, flat, stretches } =
            junctions::find(&plan, travel.profile, projection, pins);
        if stretches.is_empty() {
            let manner = travel.profile.manner();
            return Err(format!(
                "none of these ways may be travelled {manner}; choose another profile"
            ));
        }
        let mut meetings: Vec<(NodeId, u32)> = (0..)
            .zip(&stretches)
            .flat_map(|(index, stretch)| stretch.ends.map(|end| (end, index)))
            .collect();
        meetings.sort_unstable();
        let mut first_meeting = vec![0; points.len() + 1];
        meetings.iter().for_each(|&(node, _)| first_meeting[node as usize + 1] += 1);
        (1..first_meeting.len()).for_each(|node| first_meeting[node] += first_meeting[node - 1]);

        let streets = Self {
            places: points.iter().map(|&point| flat[point as usize]).collect(),
            pins: pins.to_vec(),
            moved: [None; 2],
            graph: Graph::new(0, UNIT, std::iter::empty()).into(),
            is_connected: Vec::new(),
            lowest_rate: 0.0,
            ordinals: OnceLock::new(),
            namesakes: OnceLock::new(),
            source,
            plan,
            travel,
            projection,
            points,
            flat,
            stretches,
            meetings,
            first_meeting,
        };
        let edges = || streets.stretches.iter().flat_map(|stretch| streets.edges(stretch));
        if edges().fold(0, |total: Cost, edge| total.saturating_add(edge.cost)) > MAX_TOTAL {
            return Err(
                "the costs of the streets add up to more than any search can hold".to_owned()
            );
        }
        let graph = Graph::new(streets.points.len(), UNIT, edges());
        let mut lowest_rate = graph.lowest_rate(&streets.places);
        if travel.measure == Measure::Length {
            lowest_rate = lowest_rate.min(UNIT as f64);
        }
        Ok(Self {
            is_connected: connection::main_network(&graph),
            graph: graph.into(),
            lowest_rate,
            ..streets
        })
    }

    /// The plan that they are made from.
    pub fn source(&self) -> &PlanSource {
        &self.source
    }

    /// Who travels them, and what counts as cost.
    pub fn travel(&self) -> Travel {
        self.travel
    }

    /// The points that were made nodes on request.
    pub fn pins(&self) -> &[u32] {
        &self.pins
    }

    /// The moves.
    pub fn graph(&self) -> &Arc<Graph> {
        &self.graph
    }

    /// Where each node is, in metres.
    pub fn places(&self) -> &Arc<[Place]> {
        &self.places
    }

    /// Whether a node is in the main network, in which every node has a way to every other.
    pub fn is_connected(&self, node: NodeId) -> bool {
        self.is_connected[node as usize]
    }

    /// Every stretch that the traveller may use.
    pub fn stretches(&self) -> &[Stretch] {
        &self.stretches
    }

    /// Those that end at a node. A loop comes twice.
    pub fn around(&self, node: NodeId) -> impl Iterator<Item = &Stretch> {
        let [first, end] = [0, 1].map(|more| self.first_meeting[node as usize + more] as usize);
        self.meetings[first..end].iter().map(|&(_, index)| &self.stretches[index as usize])
    }

    /// The line of a stretch, from its first end to its second.
    pub fn shape(&self, stretch: &Stretch) -> impl DoubleEndedIterator<Item = Place> + Clone {
        self.plan.points(stretch.course.clone()).iter().map(|&point| self.flat[point as usize])
    }

    /// 0 for a street, 1 for a main road, 2 for a motorway.
    pub fn class(&self, stretch: &Stretch) -> u8 {
        self.kind(stretch).class
    }

    /// A stretch as one edge, or as two if it costs more one way than the other.
    pub fn edges(&self, stretch: &Stretch) -> impl Iterator<Item = Edge> + Clone + use<> {
        let ([from, to], [along, against]) =
            (stretch.ends, [false, true].map(|way| self.cost(stretch, way)));
        let there = along.map(|cost| Edge { from, to, cost, is_one_way: along != against });
        let back = against.map(|cost| Edge { from: to, to: from, cost, is_one_way: true });
        there.into_iter().chain(back.filter(|_| along != against))
    }

    /// The point that a node is at.
    pub fn waypoint(&self, node: NodeId) -> Waypoint {
        self.plan.survey().points[self.points[node as usize] as usize]
    }

    fn kind(&self, stretch: &Stretch) -> &WayKind {
        self.plan.kind(&self.plan.survey().ways[stretch.way as usize])
    }

    fn seconds(&self, stretch: &Stretch, is_against: bool) -> f64 {
        let (profile, way) = (self.travel.profile, &self.plan.survey().ways[stretch.way as usize]);
        match way.measured[1].filter(|_| profile == Profile::Car) {
            Some(microseconds) => stretch.share * microseconds as f64 / 1e6,
            None => {
                let speed = profile.speed(self.plan.kind(way).speeds[usize::from(is_against)]);
                stretch.metres * 3.6e6 / f64::from(speed)
            }
        }
    }

    /// `None` if the traveller may not go that way.
    fn cost(&self, stretch: &Stretch, is_against: bool) -> Option<Cost> {
        let value = match self.travel.measure {
            Measure::Length => stretch.metres,
            Measure::Time => self.seconds(stretch, is_against),
        };
        // Rounded up, but for the last bits of a value that was given in whole units.
        let cost = (value * UNIT as f64 - 1e-4).ceil() as Cost;
        self.kind(stretch).ways_for(self.travel.profile)[usize::from(is_against)].then_some(cost)
    }

    pub(crate) fn node_ref(&self, node: NodeId) -> NodeRef {
        match self.waypoint(node) {
            Waypoint { id: 0, at } => NodeRef::Position(at),
            Waypoint { id, .. } => NodeRef::Id(id),
        }
    }

    pub(crate) fn default_ends(&self) -> [NodeId; 2] {
        let nodes = 0..self.points.len() as NodeId;
        let main = nodes.clone().filter(|&node| self.is_connected(node));
        match main.clone().nth(1) {
            Some(_) => connection::far_apart(main, &self.places),
            None => {
                self.edges(&self.stretches[0]).next().map_or([0; 2], |edge| [edge.from, edge.to])
            }
        }
    }

    pub(crate) fn rates(&self) -> [f64; 2] {
        [UNIT as f64, self.lowest_rate]
    }

    pub(crate) fn cost_format(&self) -> CostFormat {
        CostFormat { unit: UNIT, decimals: 0, is_clock: self.travel.measure == Measure::Time }
    }

    pub(crate) fn description(&self) -> String {
        let Travel { profile, measure } = self.travel;
        let nodes = counted(self.points.len() as u64, "node");
        format!("{nodes}, {}. {}", profile.manner(), measure.choice().summary)
    }
}
