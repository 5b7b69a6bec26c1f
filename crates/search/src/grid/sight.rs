//! Straight lines between the centres of cells, in whole numbers and so exactly.

use super::clearance::clearances;
use super::root::whole_root;
use super::{Grid, Movement, STRAIGHT};
use crate::{Cost, NodeId};

impl Grid {
    /// The first wall that the line from `from` to `to` meets. Touching a wall's corner counts,
    /// unless corners are cut.
    pub fn obstacle(&self, from: NodeId, to: NodeId) -> Option<NodeId> {
        let ([x, y], [to_x, to_y]) = (self.point(from), self.point(to));
        let width = self.width as i32;
        let columns = (x.abs_diff(to_x), if to_x < x { -1 } else { 1 });
        let rows = (y.abs_diff(to_y), if to_y < y { -width } else { width });
        let ((long, along), (short, aside)) =
            if columns.0 < rows.0 { (rows, columns) } else { (columns, rows) };
        let clearances = self.clearances.0.get_or_init(|| clearances(self));
        let wall = |node: NodeId| (clearances[node as usize] == 0).then_some(node);
        // The line has crossed so many edges of cells along its longer axis, and along the other.
        let (mut node, mut ahead, mut beside) = (from, 0, 0);
        loop {
            let clearance = u32::from(clearances[node as usize]);
            if clearance == 0 && node != from {
                return Some(node);
            }
            if node == to || ahead + clearance > long {
                return None;
            }
            if clearance > 2 {
                ahead += clearance - 1;
                beside = ((2 * ahead - 1) * short + long) / (2 * long);
                node = from.wrapping_add_signed(ahead as i32 * along + beside as i32 * aside);
                continue;
            }
            // If the two are equal, the line next crosses a corner.
            let (to_next, to_side) = ((2 * ahead + 1) * short, (2 * beside + 1) * long);
            if to_next == to_side && self.movement != Movement::EightCuttingCorners {
                let touching = [columns.1, rows.1].map(|by| node.wrapping_add_signed(by));
                if let Some(touched) = touching.into_iter().find_map(wall) {
                    return Some(touched);
                }
            }
            let (goes_on, goes_aside) = (to_next <= to_side, to_next >= to_side);
            (ahead, beside) = (ahead + u32::from(goes_on), beside + u32::from(goes_aside));
            node = node
                .wrapping_add_signed(i32::from(goes_on) * along + i32::from(goes_aside) * aside);
        }
    }

    /// The cost of that line on a grid of one weight, rounded up.
    pub fn span(&self, from: NodeId, to: NodeId) -> Cost {
        let ([x, y], [to_x, to_y]) = (self.point(from), self.point(to));
        let [across, down] = [x.abs_diff(to_x), y.abs_diff(to_y)].map(Cost::from);
        let square = (across * across + down * down) * STRAIGHT * STRAIGHT;
        let root = whole_root(square);
        (root + Cost::from(root * root < square)) * Cost::from(self.cells[to as usize])
    }
}
