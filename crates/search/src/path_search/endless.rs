//! When a search gives up: at a limit, or soon after it is proved that it will never end.

use super::PathSearch;
use crate::procedure::{Board, PathId, Paths};
use crate::signed::SIGNED_RANGE;
use crate::{Repeats, SIGNED_ZERO, Selection, Status};

/// Tree search may make exponentially many paths. Each takes about 80 bytes.
const MAX_TREE_PATHS: u32 = 1_000_000;
const MAX_GRAPH_PATHS: u32 = 10_000_000;
/// The most nodes that it reads while it checks paths for cycles.
const MAX_WALKED: u64 = 100_000_000;
/// So many steps are shown of a search that will never end.
const ENDLESS_STEPS: u32 = 100;

/// A path with no cycle can use all the negative edges once. One that has this many times as much is given up.
const LAPS: u64 = 2;

const FALLING: &str = "The search gave up, because it goes round a negative cycle, and the path is cheaper each time.";
const REMEDY: &str = "Graph search, or a check for cycles, ends this.";
const LOOPS: &str = "it goes round a cycle, and nothing else on the frontier can ever come first";
const NO_GOAL: &str = "no goal can be reached, and a cycle always gives it another path";

/// What is counted and known of how the search will end.
#[derive(Clone, Copy, Default)]
pub(super) struct Watch {
    /// How many nodes have had a path, and none of those expanded.
    unexpanded: u32,
    walked: u64,
    has_cycle: bool,
    /// The step at which it gives up, and why it would never end.
    proof: Option<(u32, &'static str)>,
}

impl Watch {
    pub fn note_added(&mut self, is_new_node: bool) {
        self.unexpanded += u32::from(is_new_node);
    }

    pub fn note_walk(&mut self, nodes: u32) {
        self.walked += u64::from(nodes);
    }
}

impl PathSearch {
    /// Whether `path`, which came back to the end of `earlier`, must now go the same way again.
    fn must_repeat(&self, paths: &Paths, path: PathId, earlier: PathId) -> bool {
        let mut cycle = paths.tree.ancestry(path).take_while(|&(each, _)| each != earlier);
        match (self.selection, paths.runner_up) {
            (Selection::Newest | Selection::HillClimbing, _) | (Selection::LowestH, None) => true,
            // Every node of the cycle will again come before all that is waiting now.
            (Selection::LowestH, Some(next)) => {
                cycle.all(|(_, it)| it.key < paths.tree.get(next).key)
            }
            _ => false,
        }
    }

    /// Call this before `path` is expanded. `earlier` is the latest expansion of its node, or 0.
    pub(super) fn watch_expansion(&mut self, board: &mut Board, path: PathId, earlier: PathId) {
        self.watch.unexpanded -= u32::from(earlier == 0);
        let is_bounded = matches!(self.selection, Selection::DepthLimited | Selection::Beam);
        if self.repeats != Repeats::None || is_bounded || earlier == 0 || self.watch.proof.is_some()
        {
            return;
        }
        let (last_step, paths) = (board.step() + ENDLESS_STEPS, board.forward.own_paths());
        let entry = paths.tree.get(path);
        let may_loop =
            !matches!(self.selection, Selection::Oldest | Selection::LowestG | Selection::LowestF);
        if (may_loop || !self.watch.has_cycle)
            && let Some(earlier) = self.earlier_visit(&paths.tree, entry.parent, entry.node)
        {
            self.watch.has_cycle = true;
            self.watch.proof = self.must_repeat(paths, path, earlier).then_some((last_step, LOOPS));
        }
        // Every node that can be reached has been expanded, and none was a goal.
        if self.watch.has_cycle && self.watch.unexpanded == 0 {
            self.watch.proof.get_or_insert((last_step, NO_GOAL));
        }
    }

    /// Whether this step's path is so cheap that it has gone round a negative cycle several times.
    fn is_falling(&self, board: &mut Board) -> bool {
        let is_by_cost = matches!(self.selection, Selection::LowestG | Selection::LowestF);
        self.conventions.negative_total.is_some_and(|total| {
            let paths = board.forward.own_paths();
            let fall = SIGNED_ZERO.saturating_sub(paths.tree.get(paths.current).way.g);
            is_by_cost && fall > LAPS * total || fall > SIGNED_RANGE / 2
        })
    }

    pub(super) fn status_within_limits(&self, board: &mut Board) -> Status {
        if self.is_falling(board) {
            return board.give_up(FALLING);
        }
        let (step, count) = (board.step(), board.forward.own_paths().tree.count);
        let reason = match (self.watch.proof, self.repeats.is_tree_search()) {
            (Some((last, cause)), _) if step >= last || count >= MAX_TREE_PATHS => {
                format!("This tree search will never end: {cause}. It gives up after step {step}. {REMEDY}")
            }
            (_, true) if count >= MAX_TREE_PATHS => {
                "Tree search gave up at its limit of a million paths. Graph search makes far fewer.".to_owned()
            }
            _ if self.watch.walked >= MAX_WALKED => {
                "Tree search gave up, because it has too many long paths to check. Graph search makes far fewer.".to_owned()
            }
            _ if count >= MAX_GRAPH_PATHS => "The search gave up at its limit of ten million paths.".to_owned(),
            _ => return Status::Searching,
        };
        board.give_up(reason)
    }
}
