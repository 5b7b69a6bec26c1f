//! What each rule for repeated nodes does with a new path.

use super::PathSearch;
use crate::procedure::{Front, PathId, PathTree, Standing, Task};
use crate::{Cost, Known, Label, NodeId, Repeats, Selection, Verdict};

impl PathSearch {
    /// The earlier path that `path` runs through at `node`, if it does.
    pub(super) fn earlier_visit(
        &mut self,
        tree: &PathTree,
        path: PathId,
        node: NodeId,
    ) -> Option<PathId> {
        let latest = Some(self.latest.get(node)[1]).filter(|&latest| latest != 0)?;
        if tree.beginning(path, tree.get(latest).depth) == latest {
            return Some(latest);
        }
        // Since a node joined the path, a depth-first search has expanded only paths through it.
        let is_depth_first = self.selection.is_stack() || self.selection == Selection::HillClimbing;
        if is_depth_first && self.repeats == Repeats::Path {
            return None;
        }
        self.watch.note_walk(tree.get(path).depth);
        tree.ancestry(path).find(|(_, entry)| entry.node == node).map(|(path, _)| path)
    }

    /// What was known of `node`, and the verdict on a path of cost `g` to it that extends `from`.
    pub(super) fn judge(
        &mut self,
        task: &Task,
        front: &mut Front,
        from: PathId,
        node: NodeId,
        g: Cost,
    ) -> (Option<Label>, Verdict) {
        let (standing, way) = (front.standing(node), front.entry(node).way);
        let before = matches!(standing, Standing::Open | Standing::Closed).then_some(Label {
            g: way.g,
            parent: Some(way.parent).filter(|&parent| parent != node),
            is_open: standing == Standing::Open,
        });
        let (known, tree) = (before.map_or(Known::UNSEEN, Label::known), &front.own_paths().tree);
        let is_next_level = || tree.get(self.latest.get(node)[0]).depth > tree.get(from).depth;
        let verdict = match (self.repeats, self.selection) {
            (Repeats::Best, _) if known.is_unseen() => Verdict::Open,
            (Repeats::Best, Selection::Newest | Selection::HillClimbing) if known.is_open() => {
                Verdict::Promote
            }
            (Repeats::Best, Selection::LowestG | Selection::LowestF) => {
                Verdict::by_cost(g, known, self.algorithm.reopens_under(&task.rules))
            }
            (Repeats::Best, Selection::LowestH | Selection::Beam)
                if self.selection == Selection::LowestH || is_next_level() =>
            {
                match Verdict::by_cost(g, known, false) {
                    Verdict::Improve => Verdict::Reroute,
                    verdict => verdict,
                }
            }
            (Repeats::Best, _) => Verdict::AlreadySeen,
            (Repeats::Reached, _) if standing != Standing::Unseen => Verdict::AlreadySeen,
            (Repeats::Path, _) if self.earlier_visit(tree, from, node).is_some() => {
                Verdict::AlreadySeen
            }
            _ => Verdict::Open,
        };
        (before, verdict)
    }
}
