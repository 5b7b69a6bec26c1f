//! The whole tree from afar: how many of its nodes have each depth and each f.

use std::collections::HashMap;
use std::ops::Range;

use wayfront_scene::grouped;
use wayfront_search::Action;

use super::growth::{Growth, TreeNode};
use crate::{Illustration, Tint};

/// More values than these share the columns and the rows.
const MOST: [usize; 2] = [10, 16];
const CELL: [f32; 2] = [4.4, 1.45];
/// The room for the names of the rows and of the columns.
const MARGIN: [f32; 2] = [6.4, 3.0];

/// The counts at one moment. It moves to another by what happened between the two.
#[derive(Default)]
pub(crate) struct Census {
    nodes: Range<usize>,
    turns: usize,
    /// By the bits of f, and the depth: the nodes, and those of them that were expanded.
    counts: HashMap<(u64, u32), [i64; 2]>,
}

/// Splits rising values into at most `most` groups. Each is its first and its last value.
fn groups(mut values: Vec<f64>, most: usize) -> Vec<[f64; 2]> {
    values.sort_unstable_by(f64::total_cmp);
    values.dedup();
    values
        .chunks(values.len().div_ceil(most).max(1))
        .map(|group| [group[0], group[group.len() - 1]])
        .collect()
}

impl Census {
    /// Counts `nodes`, after so many of the growth's turns. `f` gives the number that a node goes by.
    pub(super) fn move_to(
        &mut self,
        growth: &Growth,
        nodes: Range<usize>,
        turns: usize,
        f: fn(&TreeNode) -> f64,
    ) {
        if nodes.start != self.nodes.start {
            *self = Self { nodes: nodes.start..nodes.start, ..Self::default() };
        }
        let mut count = |node: &TreeNode, column: usize, by: i64| {
            self.counts.entry((f(node).to_bits(), node.depth)).or_default()[column] += by;
        };
        let between =
            |old: usize, new: usize| (old.min(new)..old.max(new), if new > old { 1 } else { -1 });
        let (added, by) = between(self.nodes.end, nodes.end);
        growth.nodes[added].iter().for_each(|node| count(node, 0, by));
        let (taken, by) = between(self.turns, turns);
        let of_round = growth.turns[taken].iter().filter(|&&index| index as usize >= nodes.start);
        for node in of_round.map(|&index| &growth.nodes[index as usize]) {
            count(node, 1, by * i64::from(node.how == Action::Expanded));
        }
        self.counts.retain(|_, counts| *counts != [0; 2]);
        (self.nodes, self.turns) = (nodes, turns);
    }

    /// A row for each depth and a column for each f. `name` is what that number is called, and `text` writes it.
    pub(super) fn picture(&self, name: &str, text: impl Fn(f64) -> String) -> Illustration {
        let place = |&(f, depth): &(u64, u32)| [f64::from_bits(f), depth.into()];
        let axes = [0, 1].map(|axis| {
            groups(self.counts.keys().map(|key| place(key)[axis]).collect(), MOST[axis])
        });
        let mut cells = vec![[0i64; 2]; axes[0].len() * axes[1].len()];
        for (key, counts) in &self.counts {
            let [column, row] =
                [0, 1].map(|axis| axes[axis].partition_point(|group| group[1] < place(key)[axis]));
            let cell = &mut cells[row * axes[0].len() + column];
            *cell = [cell[0] + counts[0], cell[1] + counts[1]];
        }

        let along = |axis: usize, index: f32| MARGIN[axis] + index * CELL[axis];
        let mut picture =
            Illustration::new([0, 1].map(|axis| along(axis, axes[axis].len() as f32)));
        let label = |[first, last]: [f64; 2], text: &dyn Fn(f64) -> String| match first == last {
            true => text(first),
            false => format!("{}–{}", text(first), text(last)),
        };
        let width = axes[0].len() as f32;
        picture.add([along(0, width / 2.0), 0.75], [CELL[0] * width, CELL[1]]).written(
            name,
            Tint::Ink,
            1.0,
        );
        picture.add([MARGIN[0] / 2.0, 2.2], [MARGIN[0], CELL[1]]).written("depth", Tint::Ink, 1.0);
        for (column, &group) in axes[0].iter().enumerate() {
            picture.add([along(0, column as f32 + 0.5), 2.2], CELL).written(
                label(group, &text),
                Tint::Muted,
                0.95,
            );
        }
        for (row, &group) in axes[1].iter().enumerate() {
            let depths = label(group, &|depth| grouped(depth as u64));
            picture
                .add([MARGIN[0] / 2.0, along(1, row as f32 + 0.5)], [MARGIN[0], CELL[1]])
                .written(depths, Tint::Muted, 0.95);
        }
        for (index, &[all, expanded]) in
            cells.iter().enumerate().filter(|(_, counts)| counts[0] > 0)
        {
            let [x, y] = [
                along(0, (index % axes[0].len()) as f32 + 0.5),
                along(1, (index / axes[0].len()) as f32 + 0.5),
            ];
            let [width, height] = CELL.map(|side| side - 0.14);
            let share = width * expanded as f32 / all as f32;
            picture.add([x, y], [width, height]).filled(Tint::Open, 0.0);
            picture
                .add([x - (width - share) / 2.0, y], [share, height])
                .filled(Tint::ClosedFar, 0.0);
            picture.add([x, y], [width, height]).written(grouped(all as u64), Tint::Ink, 0.9);
        }
        picture
    }
}
