//! A frontier that is a stack, for a depth-first search that remembers only its branch.

use super::{Front, Standing, Way};
use crate::{Action, NodeId, Verdict};

#[derive(Clone, Debug, Default)]
pub(super) struct Stack {
    pub entries: Vec<(NodeId, Way)>,
    /// The path to the node that was popped last. Each node has the place where its children begin.
    pub branch: Vec<(NodeId, usize)>,
}

impl Stack {
    /// How many nodes of the branch lead to the entry at `place`.
    fn depth(&self, place: usize) -> usize {
        self.branch.partition_point(|&(_, first_child)| first_child <= place)
    }
}

impl Front {
    /// Puts a path on top of the stack, which may hold other paths to the same node.
    pub fn push(&mut self, node: NodeId, way: Way) {
        self.note(node, way, |_, _, _| Some(Action::Offered(Verdict::Open)));
        self.write(node, way, Standing::Open).ticket += 1;
        self.stack.entries.push((node, way));
    }

    /// Forgets all but a branch, and the entries that wait beside it, each with its depth.
    pub(crate) fn restore_stack(
        &mut self,
        branch: &[(NodeId, Way)],
        waiting: &[(NodeId, Way, u32)],
        last_step: u32,
    ) {
        self.clear();
        for (depth, &(node, way)) in (0..).zip(branch) {
            self.write(node, way, Standing::Closed).taken = last_step;
            self.stack.branch.push((node, waiting.partition_point(|entry| entry.2 <= depth)));
        }
        for &(node, way, _) in waiting {
            self.write(node, way, Standing::Open).ticket += 1;
            self.stack.entries.push((node, way));
        }
    }

    /// Counts steps that were made elsewhere, and that each took one node.
    pub(crate) fn count_skipped(&mut self, steps: u32) {
        self.step += steps;
        self.expansions += u64::from(steps);
        self.taken.clear();
    }

    /// Reverses the top `count` of the stack, so that the first to be pushed is the first taken.
    pub fn reverse_top(&mut self, count: usize) {
        let first = self.stack.entries.len() - count;
        self.stack.entries[first..].reverse();
    }

    /// Takes the path on top of the stack. Its node stays open if another path to it is below.
    pub fn pop(&mut self) -> Option<(NodeId, Way)> {
        let (node, way) = self.stack.entries.pop()?;
        let place = self.stack.entries.len();
        self.stack.branch.truncate(self.stack.depth(place));
        self.stack.branch.push((node, place));
        self.close(node, way);
        let standing = if self.entry(node).ticket > 1 { Standing::Open } else { Standing::Closed };
        self.write(node, way, standing).ticket -= 1;
        Some((node, way))
    }

    /// The path from the start to the node that was popped last.
    pub fn branch(&self) -> impl DoubleEndedIterator<Item = NodeId> + ExactSizeIterator {
        self.stack.branch.iter().map(|&(node, _)| node)
    }

    /// How many nodes of the [`branch`](Self::branch) lead to the `nth` entry from the top; 0 if there is none.
    pub fn stacked_depth(&self, nth: usize) -> usize {
        self.stack.entries.len().checked_sub(nth + 1).map_or(0, |place| self.stack.depth(place))
    }
}
