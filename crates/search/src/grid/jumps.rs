//! Where jump point search looks from a cell, and where each look stops.

use super::lanes::Lanes;
use super::moves::DIRECTIONS;
use super::outlook::look_ahead;
use super::{Grid, Movement};
use crate::NodeId;

/// A column and a row, or a step in each.
pub(crate) type Pair = (i32, i32);

const DIAGONALS: u8 = bit((-1, -1)) | bit((1, -1)) | bit((-1, 1)) | bit((1, 1));

/// One straight or diagonal run of cells that was looked at.
#[derive(Clone, Copy)]
pub(crate) struct Scan {
    pub from: Pair,
    pub direction: Pair,
    pub moves: u32,
    /// Whether it stopped at something, and not at a wall.
    pub has_found: bool,
}

impl Scan {
    #[inline]
    pub fn to(&self) -> Pair {
        moved(self.from, self.direction, self.moves)
    }
}

/// What scans read of a grid.
#[derive(Clone, Debug)]
pub(super) struct Tables {
    lanes: [Lanes; 4],
    /// For each cell, its legal diagonals, and the straight directions whose scans find a jump point.
    outlooks: Vec<u8>,
    /// The directions worth a look, by the [`slot`] of a heading and a cell's exits.
    worthwhile: Box<[[u8; 256]; 9]>,
}

pub(crate) struct Jumper<'a> {
    grid: &'a Grid,
    tables: &'a Tables,
    goal: Pair,
    cuts_corners: bool,
}

/// A heading's place among all nine, in reading order.
#[inline]
pub(crate) const fn slot((dx, dy): Pair) -> usize {
    (3 * dy + dx + 4) as usize
}

/// A direction's bit in a set of them, which is its place in [`DIRECTIONS`].
#[inline]
pub(super) const fn bit(direction: Pair) -> u8 {
    const BITS: [u8; 9] = [1, 2, 4, 8, 0, 16, 32, 64, 128];
    BITS[slot(direction)]
}

#[inline]
pub(crate) fn heading(from: Pair, to: Pair) -> Pair {
    ((to.0 - from.0).signum(), (to.1 - from.1).signum())
}

#[inline]
fn moved((x, y): Pair, (dx, dy): Pair, moves: u32) -> Pair {
    (x + dx * moves as i32, y + dy * moves as i32)
}

/// The directions of a set, in reading order.
#[inline]
pub(crate) fn directions(mut set: u8) -> impl Iterator<Item = Pair> {
    std::iter::from_fn(move || {
        let direction = DIRECTIONS.get(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(*direction)
    })
}

/// The neighbours that a wall leaves no other cheapest way to, for one who came heading so to a
/// cell with these `exits`.
fn forced(exits: u8, (dx, dy): Pair, cuts_corners: bool) -> u8 {
    let is_shut = |direction| u8::from(exits & bit(direction) == 0);
    let beside = |side @ (side_x, side_y): Pair| {
        let onward = bit((dx + side_x, dy + side_y));
        match cuts_corners {
            true => onward * is_shut(side),
            false => (onward | bit(side)) * is_shut((side_x - dx, side_y - dy)),
        }
    };
    let set = if dx == 0 || dy == 0 {
        beside((dy, dx)) | beside((-dy, -dx))
    } else if cuts_corners {
        (bit((-dx, dy)) * is_shut((-dx, 0))) | (bit((dx, -dy)) * is_shut((0, -dy)))
    } else {
        0
    };
    set & exits
}

impl Tables {
    fn of(grid: &Grid) -> Self {
        let mut worthwhile = Box::new([std::array::from_fn(|exits| exits as u8); 9]);
        let cuts_corners = grid.movement == Movement::EightCuttingCorners;
        for heading @ (dx, dy) in DIRECTIONS {
            let natural = bit(heading) | bit((dx, 0)) | bit((0, dy));
            for exits in &mut worthwhile[slot(heading)] {
                *exits = natural & *exits | forced(*exits, heading, cuts_corners);
            }
        }
        // A cell with no exits is a wall to any scan that meets it.
        let by_exits: [u8; 256] = std::array::from_fn(|exits| {
            let stops = |&way: &Pair| exits == 0 || forced(exits as u8, way, cuts_corners) != 0;
            directions(!DIAGONALS).filter(stops).map(bit).sum::<u8>() | exits as u8 & DIAGONALS
        });
        let mut outlooks: Vec<u8> =
            grid.exits.iter().map(|&it| by_exits[usize::from(it)]).collect();
        let lanes = Lanes::of(&outlooks, grid.width as usize);
        look_ahead(grid, &mut outlooks);
        Self { lanes, outlooks, worthwhile }
    }
}

impl<'a> Jumper<'a> {
    #[inline]
    pub fn new(grid: &'a Grid, goal: NodeId) -> Self {
        let [x, y] = grid.point(goal);
        let cuts_corners = grid.movement == Movement::EightCuttingCorners;
        let tables = grid.jumps.0.get_or_init(|| Tables::of(grid));
        Self { grid, tables, goal: (x as i32, y as i32), cuts_corners }
    }

    #[inline]
    pub fn cell(&self, node: NodeId) -> Pair {
        self.grid.point(node).map(|value| value as i32).into()
    }

    #[inline]
    pub fn node(&self, (x, y): Pair) -> NodeId {
        self.grid.node(x as u32, y as u32)
    }

    /// As [`forced`], at `cell`.
    pub fn forced(&self, cell: Pair, heading: Pair) -> u8 {
        forced(self.grid.exits[self.node(cell) as usize], heading, self.cuts_corners)
    }

    /// The directions worth a look from `node`. The start, which has no heading, looks all round.
    #[inline]
    pub fn worthwhile(&self, node: NodeId, heading: Pair) -> u8 {
        self.tables.worthwhile[slot(heading)][usize::from(self.grid.exits[node as usize])]
    }

    /// As [`worthwhile`](Self::worthwhile), without most of the scans that find nothing.
    #[inline]
    pub fn promising(&self, node: NodeId, cell: Pair, arrival: Pair) -> u8 {
        let outlook = self.tables.outlooks[node as usize];
        // With no cut corners, the diagonal exits show what is forced. That saves a cache miss.
        let worthwhile = match self.cuts_corners {
            true => self.worthwhile(node, arrival),
            false => self.tables.worthwhile[slot(arrival)][usize::from(outlook | !DIAGONALS)],
        };
        worthwhile & (outlook | bit(heading(cell, self.goal)))
    }

    #[inline(always)]
    fn straight(&self, from @ (x, y): Pair, direction @ (dx, dy): Pair) -> Scan {
        let (row, along) = if dy == 0 { (y, x) } else { (x, y) };
        let lanes = &self.tables.lanes[slot(direction) / 2 % 4];
        let has_found = self.tables.outlooks[self.node(from) as usize] & bit(direction) != 0;
        let moves = lanes.next_stop(row as u32, along as u32) - u32::from(!has_found);
        let to_goal = ((self.goal.0 - x) * dx + (self.goal.1 - y) * dy) as u32;
        if moved(from, direction, to_goal) == self.goal && (1..=moves).contains(&to_goal) {
            return Scan { from, direction, moves: to_goal, has_found: true };
        }
        Scan { from, direction, moves, has_found }
    }

    /// Whether `cell` is the goal, or a straight scan towards the goal finds something.
    #[cold]
    fn faces_goal(&self, cell: Pair) -> bool {
        cell == self.goal || self.straight(cell, heading(cell, self.goal)).has_found
    }

    #[inline(always)]
    fn diagonal(&self, from: Pair, direction @ (dx, dy): Pair) -> Scan {
        let (onward, sides) = (bit(direction), bit((dx, 0)) | bit((0, dy)));
        // After so many moves it is first in line with the goal. If that is behind it, never.
        let in_line = ((self.goal.0 - from.0) * dx).min((self.goal.1 - from.1) * dy) as u32;
        let (outlooks, stride) = (&self.tables.outlooks[..], dy * self.grid.width as i32 + dx);
        let (mut node, mut moves) = (self.node(from), 0);
        let mut outlook = outlooks[node as usize];
        while outlook & onward != 0 {
            // Most cells have nothing to either side, and are passed with one test.
            let pause = if self.cuts_corners { moves + 1 } else { in_line };
            loop {
                (node, moves) = (node.wrapping_add_signed(stride), moves + 1);
                outlook = outlooks[node as usize];
                if outlook & (onward | sides) != onward || moves == pause {
                    break;
                }
            }
            if outlook & sides != 0
                || moves == in_line && self.faces_goal(moved(from, direction, moves))
                || self.cuts_corners && self.worthwhile(node, direction) & !(onward | sides) != 0
            {
                return Scan { from, direction, moves, has_found: true };
            }
        }
        Scan { from, direction, moves, has_found: false }
    }

    /// Looks on from `from` to the next jump point or wall.
    #[inline(always)]
    pub fn jump(&self, from: Pair, direction @ (dx, dy): Pair) -> Scan {
        match dx * dy {
            0 => self.straight(from, direction),
            _ => self.diagonal(from, direction),
        }
    }

    /// The straight scans that the textbook's search makes along a diagonal `scan`, in order.
    pub fn asides(&self, scan: Scan) -> Vec<Scan> {
        let (mut asides, (dx, dy)) = (Vec::new(), scan.direction);
        for moves in (1..=scan.moves).filter(|_| dx * dy != 0) {
            let cell = moved(scan.from, scan.direction, moves);
            if cell != self.goal && self.forced(cell, scan.direction) == 0 {
                let across = self.straight(cell, (dx, 0));
                asides.push(across);
                asides.extend((!across.has_found).then(|| self.straight(cell, (0, dy))));
            }
        }
        asides
    }
}
