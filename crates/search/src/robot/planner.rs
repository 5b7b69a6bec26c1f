//! The two ways in which a robot makes a new plan.

use std::cell::Cell;
use std::rc::Rc;

use crate::algorithms::dstar_lite::DStarLite;
use crate::grid::GridSpace;
use crate::procedure::Term::{Node, Sum};
use crate::procedure::{Board, ENDLESS, Narrator, Task, Way};
use crate::{Cost, GoalTest, Labels, NodeId, Problem, Rules, Space, Status, algorithms};

#[derive(Clone)]
pub(super) enum Planner {
    /// D* Lite mends the plan that it has.
    Repairing(DStarLite),
    /// A* begins again, in memory that it keeps for the next time.
    Afresh(Rc<Cell<Labels>>),
}

/// The line of the robot's pseudocode that plans.
const PLANNING: usize = 4;

impl Planner {
    /// No consistent estimate changes by more than the `length` of the move.
    pub fn moved_to(&mut self, node: NodeId, length: Cost) {
        if let Self::Repairing(search) = self {
            search.move_to(node, length);
        }
    }

    /// The cheapest way from `here` on the grid as it is believed, goal first; empty if there is
    /// none. `changed` are the cells that differ from the last time.
    pub fn plan(
        &self,
        task: &Task,
        belief: GridSpace,
        (here, changed): (NodeId, &[NodeId]),
        board: &mut Board,
        narrator: &mut Narrator,
    ) -> Vec<NodeId> {
        match self {
            Self::Repairing(search) => {
                board.forward.new_round();
                for near in changed.iter().flat_map(|&node| belief.grid().around(node)) {
                    search.update(&belief, &mut board.forward, near);
                }
                narrator.begin(board, |report| report);
                while let Some(expansion) = search.expand(&belief, &mut board.forward) {
                    narrator.part(board, expansion.node, "", |report| {
                        expansion.tell(report).ran(&[PLANNING])
                    });
                }
                if board.forward.g(here) == ENDLESS {
                    return Vec::new();
                }
                let mut plan: Vec<NodeId> = board.forward.way_back(here).collect();
                plan.reverse();
                plan
            }
            Self::Afresh(memory) => {
                board.forward.clear();
                narrator.begin(board, |report| report);
                let rules = Rules { goal_test: GoalTest::Expand, ..task.rules };
                let problem = Problem { space: belief, start: here, goal: task.goal };
                let mut search = algorithms::astar(memory.take(), problem, rules);
                while search.status() == Status::Searching {
                    search.step(&mut ());
                    show_step(&search, board, narrator);
                }
                let plan = search.path().map(|path| path.nodes).unwrap_or_default();
                memory.set(search.into_labels());
                plan.into_iter().rev().collect()
            }
        }
    }
}

/// Copies what A*'s last step did onto the board.
fn show_step(search: &crate::Search<GridSpace>, board: &mut Board, narrator: &mut Narrator) {
    let (space, Some(node)) = (&search.problem().space, search.current()) else { return };
    let way = |node| {
        let label = search.labels().get(node)?;
        Some(Way::summed(label.g, space.estimate(node), label.parent.unwrap_or(node)))
    };
    let taken = way(node).unwrap_or_default();
    board.forward.close(node, taken);
    space.successors(node, |to, _| {
        if let Some(way) = way(to).filter(|way| way.parent == node) {
            board.forward.open(to, way);
        }
    });
    narrator.part(board, node, "", |report| {
        let words = "A* expands {}. It has the lowest f on the frontier: {}.";
        report.headline(words, &[Node(node), Sum(taken.g, taken.h)]).ran(&[PLANNING])
    });
}
