//! The part of a tree that one moment shows by itself, for a step that the whole tree has not been built up to.

use wayfront_replay::{NodeState, Phase};
use wayfront_search::{Action, NodeId, Space};

use super::growth::Growth;
use crate::words::Explainer;

/// How many levels above the step's node are drawn.
const LEVELS: usize = 4;

impl Growth {
    /// The last nodes of the path to this step's node, with the children that the search still holds. None has an order.
    pub(super) fn nearby(explainer: &Explainer) -> Self {
        let (past, mut growth) = (explainer.past, Self::default());
        let Some((taken, _)) = explainer.taken() else { return growth };
        let mut branch = past.path_back(&taken, None);
        let mut spine: Vec<NodeId> = branch.by_ref().take(1 + LEVELS).collect();
        spine.reverse();
        let (top, step) = (branch.count() as u32, past.step());
        let state = |node| past.state_on(taken.side, node).unwrap_or(taken);

        let mut parent = growth.push(state(spine[0]), None, top, Some(((0, 0), Action::Expanded)));
        for (level, &node) in spine.iter().enumerate() {
            let (next, mut children) = (spine.get(level + 1), Vec::<(NodeState, _)>::new());
            past.space().successors(node, |child, _| {
                let is_next = next == Some(&child);
                let held = past
                    .state_on(taken.side, child)
                    .filter(|it| is_next || it.parent == Some(node));
                let is_expanded = is_next || past.phase(child) != Phase::Open;
                children
                    .extend(held.map(|it| (it, is_expanded.then_some(((0, 0), Action::Expanded)))));
            });
            let cut = past
                .events()
                .into_iter()
                .filter(|event| next.is_none() && event.action == Action::CutOff);
            children.extend(cut.map(|event| (event.state, Some(((0, 0), Action::CutOff)))));
            let above = parent;
            for (child, left) in children {
                let index = growth.push(child, Some(above), top + level as u32 + 1, left);
                parent = if next == Some(&child.node) { index } else { parent };
            }
        }
        growth.nodes[parent as usize].left = (step, 0);
        growth.turns.push(parent);
        growth.rounds.push(0);
        growth
    }
}
