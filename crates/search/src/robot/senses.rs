//! What a robot knows of a grid that it cannot see, and how the grid changes under it.

use std::ops::Range;
use std::sync::Arc;

use super::{Change, Robot};
use crate::NodeId;
use crate::grid::{Grid, WALL};
use crate::procedure::{Fog, Sight, Table};

#[derive(Clone)]
pub(super) struct Senses {
    /// The grid as it believes it to be: free wherever it has not looked.
    pub belief: Arc<Grid>,
    range: u32,
    changes: Arc<[Change]>,
    /// Where it last looked from.
    last: Option<[u32; 2]>,
}

/// The cells that one look found to differ from the belief.
#[derive(Default)]
pub(super) struct News {
    pub nodes: Vec<NodeId>,
    pub values: Vec<u8>,
}

impl Senses {
    pub fn new(grid: &Grid, robot: &Robot) -> (Self, Fog) {
        let count = grid.cells().len();
        let belief = Grid::new(grid.width(), grid.height(), vec![1; count], grid.movement());
        let senses = Self {
            belief: Arc::new(belief.expect("it is the size of a grid")),
            range: robot.range,
            changes: robot.changes.as_slice().into(),
            last: None,
        };
        (senses, Fog { sight: Table::default(), changed: Default::default() })
    }

    pub fn will_change(&self, steps: Range<u32>) -> bool {
        let first = self.changes.partition_point(|change| change.step < steps.start);
        self.changes.get(first).is_some_and(|change| change.step < steps.end)
    }

    /// Makes the changes of a step. No wall falls on `here`.
    pub fn let_change(&self, fog: &mut Fog, step: u32, here: NodeId) {
        let first = self.changes.partition_point(|change| change.step < step);
        let due = self.changes[first..].iter().take_while(|change| change.step == step);
        for &Change { node, value, .. } in due.filter(|due| (due.node, due.value) != (here, WALL)) {
            fog.changed.insert(node, value);
            if fog.sight.get(node) != Sight::Unseen {
                let is_right = self.belief.cells()[node as usize] == value;
                *fog.sight.at(node) = if is_right { Sight::Seen } else { Sight::Stale };
            }
        }
    }

    /// Looks at the square around `here`, through walls too, and believes what it sees.
    pub fn look(&mut self, truth: &Grid, fog: &mut Fog, here: NodeId, news: &mut News) {
        let (range, centre) = (self.range, truth.point(here));
        let span =
            |middle: u32, side: u32| middle.saturating_sub(range)..(middle + range + 1).min(side);
        let is_near = |from: [u32; 2], cell: [u32; 2]| {
            (0..2).all(|axis| from[axis].abs_diff(cell[axis]) <= range)
        };

        // Of the last square, only the cells that have changed need another look.
        let mut fresh: Vec<NodeId> = fog.changed.keys().copied().collect();
        fresh.retain(|&node| {
            fog.sight.get(node) == Sight::Stale && is_near(centre, truth.point(node))
        });
        let columns = span(centre[0], truth.width());
        for y in span(centre[1], truth.height()) {
            let known = match self.last {
                Some([x, last_y]) if last_y.abs_diff(y) <= range => span(x, truth.width()),
                _ => columns.end..columns.end,
            };
            let unknown = (columns.start..known.start).chain(known.end..columns.end);
            fresh.extend(unknown.map(|x| truth.node(x, y)));
        }
        self.last = Some(centre);

        let first = news.nodes.len();
        for node in fresh {
            let value = fog.changed.get(&node).copied().unwrap_or(truth.cells()[node as usize]);
            let is_unchecked = std::mem::replace(fog.sight.at(node), Sight::Seen) != Sight::Seen;
            if is_unchecked && value != self.belief.cells()[node as usize] {
                news.nodes.push(node);
                news.values.push(value);
            }
        }
        if news.nodes.len() > first {
            let painted =
                Arc::make_mut(&mut self.belief).paint(&news.nodes[first..], &news.values[first..]);
            painted.expect("these are cells and values of a grid");
        }
    }
}
