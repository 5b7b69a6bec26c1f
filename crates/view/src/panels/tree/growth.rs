//! The whole search tree, built from the events of the steps as far as they are needed.

use std::cell::RefCell;
use std::collections::HashMap;

use wayfront_replay::{EventReader, NodeState, Recording, StepEvent};
use wayfront_scene::MapSpace;
use wayfront_search::procedure::Side;
use wayfront_search::{Action, NodeId, Selection, Space, Verdict};

use super::census::Census;

/// Each takes about 120 bytes.
const MAX_NODES: usize = 1_000_000;
/// On a puzzle, IDA* must be seen to need little memory.
const MAX_DEEPENING_NODES: usize = 50_000;

/// A step, and a place among its events.
pub(super) type Time = (u32, u32);
pub(super) const NEVER: Time = (u32::MAX, 0);

/// One path that the search made.
pub(super) struct TreeNode {
    pub state: NodeState,
    pub parent: Option<u32>,
    pub depth: u32,
    pub added: Time,
    /// When it left the frontier, and how. A path that was cut off never joined it.
    pub left: Time,
    pub how: Action,
    /// Its place in the order of expansion, from 1.
    pub order: u32,
    /// When another path to its node was added.
    pub followed: Time,
    /// The path to its node before this one.
    previous: Option<u32>,
    pub last_child: Option<u32>,
    pub previous_sibling: Option<u32>,
}

#[derive(Default)]
pub(crate) struct Growth {
    reader: EventReader,
    /// Parents come before their children.
    pub(super) nodes: Vec<TreeNode>,
    /// The parent of each again, and `u32::MAX` for none. Going through all of these is far quicker.
    pub(super) parents: Vec<u32>,
    pub(super) census: RefCell<Census>,
    is_full: bool,
    /// Where each round begins in `nodes`. A search that begins again has several.
    pub(super) rounds: Vec<usize>,
    /// Each path that was expanded or discarded by a step, in order of time.
    pub(super) turns: Vec<u32>,
    expansions: u32,
    /// For each node of the map on each side, its latest path and its latest expanded one, in this round.
    latest: HashMap<(bool, NodeId), [Option<u32>; 2]>,
    /// If the frontier holds paths, where each is in `nodes`.
    by_id: Vec<u32>,
    /// The sides that have a root in this round.
    sides: Vec<Side>,
}

impl Growth {
    pub fn is_full(&self) -> bool {
        self.is_full
    }

    pub fn steps_read(&self) -> u32 {
        self.reader.steps_read()
    }

    /// Reads one more step. False if there is none, or no room.
    pub fn read(&mut self, recording: &Recording<MapSpace>) -> bool {
        let Some(events) = (!self.is_full()).then(|| self.reader.read(recording)).flatten() else {
            return false;
        };
        (0..).zip(&events).for_each(|(place, event)| self.note(event, place));
        let search = recording.search();
        let is_deepening = search.algorithm().selection() == Some(Selection::Deepening);
        let is_brief = is_deepening && search.problem().space.as_puzzle().is_some();
        self.is_full = self.nodes.len() >= if is_brief { MAX_DEEPENING_NODES } else { MAX_NODES };
        true
    }

    fn latest(&mut self, side: Side, node: NodeId) -> &mut [Option<u32>; 2] {
        self.latest.entry((side == Side::Backward, node)).or_default()
    }

    /// The path on the frontier that an event is about.
    fn waiting(&mut self, state: &NodeState) -> Option<u32> {
        if let Some(id) = state.path.checked_sub(1) {
            return self.by_id.get(id as usize).copied();
        }
        let mut index = self.latest(state.side, state.node)[0]?;
        loop {
            let node = &self.nodes[index as usize];
            if node.left == NEVER && node.state.parent == state.parent {
                return Some(index);
            }
            index = node.previous?;
        }
    }

    fn add(&mut self, state: NodeState, added: Time, is_cut: bool) -> u32 {
        let index = self.nodes.len() as u32;
        let parent = state.parent.and_then(|parent| {
            let [latest, expanded] = *self.latest(state.side, parent);
            expanded.or(latest)
        });
        let previous =
            if is_cut { None } else { self.latest(state.side, state.node)[0].replace(index) };
        previous.into_iter().for_each(|previous| self.nodes[previous as usize].followed = added);
        self.by_id.extend((state.path != 0).then_some(index));
        let depth = parent.map_or(0, |parent| self.nodes[parent as usize].depth + 1);
        self.push(state, parent, depth, is_cut.then_some((added, Action::CutOff)));
        (self.nodes[index as usize].added, self.nodes[index as usize].previous) = (added, previous);
        index
    }

    /// Adds a node that was there from the outset. `left` is when and how it left the frontier, if it has.
    pub(super) fn push(
        &mut self,
        state: NodeState,
        parent: Option<u32>,
        depth: u32,
        left: Option<(Time, Action)>,
    ) -> u32 {
        let (index, (left, how)) =
            (self.nodes.len() as u32, left.unwrap_or((NEVER, Action::Expanded)));
        let previous_sibling =
            parent.and_then(|parent| self.nodes[parent as usize].last_child.replace(index));
        self.parents.push(parent.unwrap_or(u32::MAX));
        self.nodes.push(TreeNode {
            state,
            parent,
            depth,
            added: (0, 0),
            left,
            how,
            order: 0,
            followed: NEVER,
            previous: None,
            last_child: None,
            previous_sibling,
        });
        index
    }

    fn note(&mut self, &StepEvent { step, action, mut state, .. }: &StepEvent, place: u32) {
        let is_root =
            action == Action::Offered(Verdict::Open) && state.parent.is_none() && state.path <= 1;
        if self.rounds.is_empty() || is_root && self.sides.contains(&state.side) {
            self.rounds.push(self.nodes.len());
            self.latest.clear();
            self.sides.clear();
        }
        self.sides.extend(is_root.then_some(state.side));
        // On a self-loop, a node is its own parent.
        state.parent = state.parent.or((state.path > 1).then_some(state.node));
        let index = match action {
            Action::Offered(verdict) if !verdict.is_accepted() => return,
            Action::Offered(_) | Action::CutOff => {
                self.add(state, (step, place), action == Action::CutOff)
            }
            _ => self.waiting(&state).unwrap_or_else(|| self.add(state, (step, place), false)),
        };
        if matches!(action, Action::Expanded | Action::Discarded) {
            self.expansions += u32::from(action == Action::Expanded);
            let node = &mut self.nodes[index as usize];
            (node.left, node.how, node.order) = ((step, place), action, self.expansions);
            // What a beam drops at the end of a step is not what that step is about.
            self.turns.extend((action == Action::Expanded || place == 0).then_some(index));
        }
        if action == Action::Expanded {
            self.latest(state.side, state.node)[1] = Some(index);
        }
    }
}
