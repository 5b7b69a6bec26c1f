//! Every enum and every open struct of the first release, as a program may match or write it.
//!
//! Compiling is the test. Never change this file to make it compile: see `docs/compatibility.md`.

#![allow(deprecated)]

use std::collections::BTreeMap;
use std::sync::Arc;

use wayfront_search::graph::{Edge, Graph, GraphEstimate, GraphSpace};
use wayfront_search::grid::{Estimate, GridError, Movement};
use wayfront_search::procedure::{
    Board, Fog, Front, Key, Mark, Phrase, Script, Shape, Side, Sight, Standing, Still, Table, Task,
    Telling, Term, Terrain, Tone, Way,
};
use wayfront_search::world::Lattice;
use wayfront_search::{
    Algorithm, Bound, Change, Column, Cost, Family, Faults, Findings, GoalTest, Guarantee,
    Inconsistency, Knob, Label, Landmark, Landmarks, Method, Need, NodeId, Numbers, Overestimate,
    Path, Problem, Pseudocode, Rank, Robot, Rules, Status, Ties, Verdict, Weight,
};

/// A variant that is added makes a pattern refutable.
const _: () = {
    let _ = |value: Family| {
        use Family::*;
        let (Basic | Further | Special) = value;
    };
    let _ = |value: Knob| {
        use Knob::*;
        let (Estimate | Metric | Ties | GoalTest | Weight | Delta | Landmarks | Priority | Robot) =
            value;
    };
    let _ = |value: Method| {
        use Method::*;
        let (Shared { why_taken: _, pseudocode: _ } | Own(_)) = value;
    };
    let _ = |value: Numbers| {
        use Numbers::*;
        let (Arrival | Cost | Estimate | Sum | WeightedSum | Own(_)) = value;
    };
    let _ = |value: Guarantee| {
        use Guarantee::*;
        let (AnyPath | FewestMoves | Cheapest | WithinWeight | AnyAngle) = value;
    };
    let _ = |value: GraphEstimate| {
        use GraphEstimate::*;
        let (Zero | Table(_) | Guided(_) | Line { places: _, goal: _, rate: _ }) = value;
    };
    let _ = |value: Estimate| {
        use Estimate::*;
        let (Manhattan | Octile | Euclidean | Chebyshev | Zero) = value;
    };
    let _ = |value: GridError| {
        use GridError::*;
        let (Size(_, _) | CellCount(_, _) | Weight(_) | OffGrid(_)) = value;
    };
    let _ = |value: Movement| {
        use Movement::*;
        let (Four | Eight | EightCuttingCorners) = value;
    };
    let _ = |value: Status| {
        use Status::*;
        let (Searching | Found | NoPath | GaveUp) = value;
    };
    let _ = |value: Need| {
        use Need::*;
        let (UniformGrid | Sight | Diagonals | PositiveCosts | Room) = value;
    };
    let _ = |value: Side| {
        use Side::*;
        let (Forward | Backward) = value;
    };
    let _ = |value: Sight| {
        use Sight::*;
        let (Unseen | Seen | Stale) = value;
    };
    let _ = |value: Standing| {
        use Standing::*;
        let (Unseen | Open | Closed | Kept) = value;
    };
    let _ = |value: Term| {
        use Term::*;
        let (Node(_)
        | Nodes(_)
        | G(_)
        | H(_)
        | F(_)
        | Sum(_, _)
        | Total(_, _)
        | Count(_)
        | Counted(_, _)
        | Text(_)) = value;
    };
    let _ = |value: Shape| {
        use Shape::*;
        let (Line | Dashed | Band | Ring | Diamond | Badge | Robot | Backward | Fog) = value;
    };
    let _ = |value: Tone| {
        use Tone::*;
        let (Plain | Good | Bad | Accent) = value;
    };
    let _ = |value: Ties| {
        use Ties::*;
        let (LowH | Name | Oldest | Newest) = value;
    };
    let _ = |value: GoalTest| {
        use GoalTest::*;
        let (Expand | Generate) = value;
    };
    let _ = |value: Verdict| {
        use Verdict::*;
        let (Open | Improve | Reroute | Promote | Reopen | StayClosed | NotCheaper | AlreadySeen) =
            value;
    };
    let _ = |value: Lattice| {
        use Lattice::*;
        let (Voxels | Octree) = value;
    };
};

/// A field that is added, removed or given another type breaks its literal.
macro_rules! literals {
    ($($name:ident as $whole:ty { $($field:ident: $kind:ty),* })*) => {
        $(const _: fn($($kind),*) -> $whole = |$($field),*| $name { $($field),* };)*
    };
}

literals! {
    Algorithm as Algorithm { id: &'static str, name: &'static str, summary: &'static str, family: Family, numbers: Numbers, guarantee: Guarantee, needs: &'static [Need], knobs: &'static [Knob], keeps_closed: bool, reopens: Option<bool>, order: &'static str, method: Method }
    Column as Column { slot: &'static str, name: &'static str, meaning: &'static str }
    Pseudocode as Pseudocode { take: &'static str, if_new: &'static str, if_known: Option<&'static str> }
    Overestimate as Overestimate { node: NodeId, h: Cost, truth: Cost }
    Inconsistency as Inconsistency { from: NodeId, to: NodeId, cost: Cost, fall: Cost }
    Faults as Faults<u8> { count: u64, worst: Vec<u8> }
    Findings as Findings { overestimates: Faults<Overestimate>, inconsistencies: Faults<Inconsistency>, highest_h: Cost, largest_error: Cost }
    Edge as Edge { from: NodeId, to: NodeId, cost: Cost, is_one_way: bool }
    GraphSpace as GraphSpace { graph: Arc<Graph>, estimate: GraphEstimate }
    Label as Label { g: Cost, parent: Option<NodeId>, is_open: bool }
    Bound as Bound { far: Cost, near: Cost, is_outward: bool }
    Landmarks as Landmarks { all: Vec<Landmark>, goal: NodeId }
    Fog as Fog { sight: Table<Sight>, changed: BTreeMap<NodeId, u8> }
    Board as Board { forward: Front, backward: Front, turn: Side, current: Option<(Side, NodeId)>, fog: Option<Fog>, excuse: Option<String> }
    Way as Way { g: Cost, h: Cost, f: Cost, parent: NodeId }
    Script as Script { plan: &'static str, lines: &'static [(u8, &'static str)], keys: &'static [Key], part: &'static str, shades_visits: bool, is_from_goal: bool }
    Task as Task<'static> { map: &'static dyn Terrain, start: NodeId, goal: NodeId, rules: Rules }
    Still as Still { board: Board, telling: Telling, script: &'static Script, status: Status, parts: u32, cost: Option<Cost> }
    Phrase as Phrase { words: &'static str, terms: Vec<Term> }
    Key as Key { name: &'static str, shape: Shape, tone: Tone }
    Mark as Mark { key: Key, nodes: Vec<NodeId> }
    Telling as Telling { headline: Option<Phrase>, details: Vec<Phrase>, lines: Vec<usize>, marks: Vec<Mark>, gauges: Vec<(&'static str, Term)>, bucket: Option<Cost>, neighbour: Option<NodeId>, is_midway: bool }
    Change as Change { step: u32, node: NodeId, value: u8 }
    Robot as Robot { range: u32, changes: Vec<Change> }
    Rules as Rules { ties: Ties, goal_test: GoalTest, reopen: Option<bool>, weight: Weight, delta: Option<u64> }
    Path as Path { nodes: Vec<NodeId>, cost: Cost }
    Problem as Problem<u8> { space: u8, start: NodeId, goal: NodeId }
    Rank as Rank { priority: u64, tie: u64, node: NodeId }
}
