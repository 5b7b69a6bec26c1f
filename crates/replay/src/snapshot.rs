//! A recorded search at one moment: the one interface to both engines.

use wayfront_search::procedure::{Fog, ProcedureState, Script, Side, StepReport, Workings};
use wayfront_search::{Cost, Label, NodeId, Rank, Space, Status};

use crate::shared_loop::LoopMoment;
use crate::{Look, NodeState, Recording, StepEvent};

/// A point in a search: a step has taken its node, and has looked at some of the neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Counted from 1; 0 is before the first.
    pub step: u32,
    /// The neighbours with lower ids than this have been looked at.
    pub before: NodeId,
}

impl Moment {
    /// When `step` is complete.
    pub fn after(step: u32) -> Self {
        Self { step, before: NodeId::MAX }
    }
}

/// Which set a node is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No way to it is known.
    Unseen,
    /// It is on the open list.
    Open,
    /// It was taken, at this g.
    Closed(Cost),
}

/// A recording seen at one moment. For the shared loop, making one costs nothing.
pub struct Snapshot<'a, S> {
    pub(crate) recording: &'a Recording<S>,
    pub(crate) engine: Engine<'a, S>,
}

pub(crate) enum Engine<'a, S> {
    SharedLoop(LoopMoment<'a, S>),
    #[cfg(feature = "full")]
    Procedure(crate::procedure::ProcedureMoment<'a, S>),
}

/// Makes each question a method of [`Snapshot`], and of a trait that both engines must implement.
macro_rules! questions {
    ($($(#[$doc:meta])* $public:vis fn $name:ident($($given:ident: $kind:ty),*) -> $answer:ty;)*) => {
        pub(crate) trait Replay {
            $(fn $name(&self $(, $given: $kind)*) -> $answer;)*
        }

        impl<S: Space> Snapshot<'_, S> {$(
            $(#[$doc])*
            #[inline]
            $public fn $name(&self $(, $given: $kind)*) -> $answer {
                match &self.engine {
                    Engine::SharedLoop(moment) => moment.$name($($given),*),
                    #[cfg(feature = "full")]
                    Engine::Procedure(moment) => moment.$name($($given),*),
                }
            }
        )*}
    };
}

questions! {
    /// The step that this moment is in.
    pub fn step() -> u32;
    /// Whether the search was done by then, and how it ended.
    pub fn status() -> Status;
    /// How many parts this step has.
    pub fn parts() -> u32;
    /// The node that this step is about. Usually that is the one that it took.
    pub fn current() -> Option<NodeId>;
    /// The nodes that this step took.
    pub fn taken() -> Vec<NodeId>;
    /// What this step has done so far, in order. The shared loop also lists the paths that it refused.
    pub fn events() -> Vec<StepEvent>;
    /// Every neighbour that this step looks at, in order, wherever in the step the moment is.
    /// It is empty if the algorithm does not simply offer a way to each neighbour.
    pub fn looks() -> Vec<Look>;

    /// Which set `node` is in. This is much quicker than [`label`](Self::label) for open nodes.
    pub fn phase(node: NodeId) -> Phase;
    /// The g and the parent that `node` had; `None` if it was unseen.
    pub fn label(node: NodeId) -> Option<Label>;
    /// The search whose numbers `node` shows.
    pub fn side(node: NodeId) -> Side;
    /// The numbers that one of the searches has for `node`.
    pub fn state_on(side: Side, node: NodeId) -> Option<NodeState>;
    /// The numbers with which `node` could be taken next; `None` unless the search whose turn it is has it open.
    pub fn open_state(node: NodeId) -> Option<NodeState>;
    /// The place of `node` on the open list, if it is open and the algorithm has a fixed rank for it.
    pub fn rank(node: NodeId) -> Option<Rank>;
    /// The step that had last taken `node` before it was reopened, if it had been by then.
    pub fn taken_earlier(node: NodeId) -> Option<u32>;
    /// As [`history`](Self::history), in a time that does not grow with the search. Events between
    /// the first and the latest may be left out, and the flag is then true. That happens in very
    /// long searches, and when a neighbour was taken more than `most` times.
    pub fn short_history(node: NodeId, most: usize) -> (Vec<StepEvent>, bool);

    /// How many nodes were open.
    pub fn open_count() -> u32;
    /// How many nodes were closed.
    pub fn closed_count() -> u32;
    /// How many reopenings are counted so far.
    pub fn reopenings() -> u32;
    /// The highest g of any node taken so far, for shading.
    pub fn highest_g() -> Cost;
    /// The first `limit` entries of the open list, in the order in which they would be taken.
    pub fn open_states(limit: usize) -> Vec<NodeState>;
    /// The nodes of those entries.
    pub fn open_list(limit: usize) -> Vec<NodeId>;
    /// Whether the open list is a stack.
    pub fn is_newest_first() -> bool;

    /// How many times a node was expanded.
    pub fn expansions() -> u64;
    /// The entry that was second on the frontier before this step, if the search ranks its entries.
    pub fn runner_up() -> Option<NodeState>;
    /// The nodes of the path that `state` belongs to, from its last back to the root. For an entry
    /// of the frontier, `place` is its place there, from 0.
    pub fn path_back(state: &NodeState, place: Option<usize>) -> Box<dyn Iterator<Item = NodeId> + '_>;
    fn all_open() -> Box<dyn Iterator<Item = NodeId> + '_>;
    fn sample(every: usize) -> Vec<NodeId>;
}

impl<'a, S: Space> Snapshot<'a, S> {
    /// The map that was searched.
    pub fn space(&self) -> &'a S {
        &self.recording.search.problem().space
    }

    /// The recording that this is a view of.
    pub fn recording(&self) -> &'a Recording<S> {
        self.recording
    }

    /// Whether `node` shows the numbers of a second search, from the goal.
    #[inline]
    pub fn is_backward(&self, node: NodeId) -> bool {
        self.side(node) == Side::Backward
    }

    /// The numbers that `node` shows; `None` if it was unseen.
    pub fn state(&self, node: NodeId) -> Option<NodeState> {
        self.state_on(self.side(node), node)
    }

    /// Everything that had happened to `node` by this moment, in order.
    pub fn history(&self, node: NodeId) -> Vec<StepEvent> {
        self.short_history(node, usize::MAX).0
    }

    /// The way back from `node` to the root of its search, by the parents of this moment.
    pub fn way_back(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let path = self.state(node).map(|state| self.path_back(&state, None));
        path.unwrap_or_else(|| Box::new(std::iter::once(node)))
    }

    /// Every open node, in no stated order.
    pub fn open_nodes(&self) -> impl Iterator<Item = NodeId> {
        self.all_open()
    }

    /// For a picture of a sparse space: its open and closed nodes, evenly thinned to about `most`.
    /// A node may come twice.
    pub fn thinned(&self, most: usize) -> Vec<NodeId> {
        let count = (self.open_count() + self.closed_count()) as usize;
        self.sample(count.div_ceil(most).next_power_of_two())
    }
}

/// What an algorithm may add to the nodes' states and events. Most add nothing.
impl<S: Space> Snapshot<'_, S> {
    #[inline(always)]
    pub(crate) fn procedure_state(&self) -> Option<&ProcedureState> {
        match &self.engine {
            Engine::SharedLoop(_) => None,
            #[cfg(feature = "full")]
            Engine::Procedure(moment) => Some(&moment.state),
        }
    }

    /// A search of paths has the words of the shared loop.
    #[inline(always)]
    fn narrated(&self) -> Option<&ProcedureState> {
        self.procedure_state().filter(|state| state.board.forward.paths().is_none())
    }

    /// Its own pseudocode and legend.
    #[inline(always)]
    pub fn script(&self) -> Option<&'static Script> {
        self.narrated().map(|state| state.script)
    }

    /// Its own words, marks and figures for this moment.
    #[inline(always)]
    pub fn report(&self) -> Option<&StepReport> {
        self.narrated().map(|state| &state.telling)
    }

    /// What an algorithm whose answer is a table keeps besides the nodes' numbers.
    #[inline(always)]
    pub fn workings(&self) -> Option<&Workings> {
        self.procedure_state()?.board.forward.workings()
    }

    /// What a robot knows of the map.
    #[inline(always)]
    pub fn fog(&self) -> Option<&Fog> {
        self.procedure_state()?.board.fog.as_ref()
    }

    /// The cost to show while it searches, if that is not the g of the node taken.
    pub fn cost_so_far(&self) -> Option<Cost> {
        self.procedure_state()?.cost
    }

    /// How often `node` was taken, and the most that any was, if that is what shades the map.
    #[inline]
    pub fn visits(&self, node: NodeId) -> Option<[u32; 2]> {
        let board = &self.procedure_state().filter(|state| state.script.shades_visits)?.board;
        Some([board.forward.entry(node).visits, board.extremes().1])
    }

    /// Whether the way to `node` begins at the goal, so that its parent is at the far end of a move.
    pub fn is_from_goal(&self, node: NodeId) -> bool {
        self.is_backward(node) || self.script().is_some_and(|script| script.is_from_goal)
    }
}
