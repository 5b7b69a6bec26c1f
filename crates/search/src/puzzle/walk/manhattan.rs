//! The same steps once more, for the longest searches: IDA* on sliding tiles with Manhattan distance.
//!
//! Each move raises f by 0 or by 2, so a path needs only its board and one word, and a child is
//! made from three tables with no branch.

use std::sync::Arc;

use super::{Visit, Walker};
use crate::Cost;
use crate::puzzle::{Puzzle, PuzzleEstimate, TileBoard, Tiles, UNIT};

/// No shorter run of moves, without a move back, returns to its board.
const SHORTEST_CYCLE: u8 = 12;
/// With this, the branch and the stack fit in 256 places.
const HIGHEST_BOUND: Cost = 100 * UNIT;
/// Fewer steps would not repay copying the stack.
const FEWEST_STEPS: u32 = 64;

// The word of a path has its depth in the lowest byte, then its entrance, and then how often its f
// may still rise. So it is negative just if the path is past the bound.
const ENTRANCE: u32 = 8;
const SLACK: u32 = 16;

/// One of the three ways in which the blank can go on.
#[derive(Clone, Copy)]
struct Onward {
    /// Where the tile is that slides.
    shift: u32,
    /// The board changes by that tile times this.
    factor: u64,
    /// What each tile adds to the word.
    changes: [i32; 16],
}

/// By entrance: four times the cell of the blank, plus the direction in which it came from. The last move is first.
pub(super) struct Onwards([[Onward; 3]; 64]);

fn entrance(tiles: &Tiles, blank: usize, before: usize) -> i32 {
    let direction = tiles.neighbours(blank).iter().position(|&cell| cell == before);
    (4 * blank + direction.unwrap_or(0)) as i32
}

impl Onwards {
    /// `order` has the directions in the order in which they are pushed.
    fn new(tiles: &Tiles, order: [usize; 4]) -> Self {
        let none = Onward { shift: 0, factor: 0, changes: [-128 << SLACK; 16] };
        Self(std::array::from_fn(|from| {
            let (blank, cells) = (from / 4, tiles.neighbours(from / 4));
            let onward = order.into_iter().filter(|&direction| direction != from % 4);
            let mut onward = onward.map(|direction| cells[direction]).filter(|&cell| cell != blank);
            std::array::from_fn(|_| {
                let Some(cell) = onward.next() else { return none };
                let moved = 1 + ((entrance(tiles, cell, blank) - from as i32) << ENTRANCE);
                let goes_away =
                    |tile| tiles.target.distance(tile, blank) > tiles.target.distance(tile, cell);
                Onward {
                    shift: 4 * cell as u32,
                    factor: (1u64 << (4 * blank)).wrapping_sub(1 << (4 * cell)),
                    changes: std::array::from_fn(|tile| {
                        moved - (i32::from(goes_away(tile as u8)) << SLACK)
                    }),
                }
            })
        }))
    }
}

/// The branch and the stack. Their places are bytes, which need no check.
struct Paths {
    branch: [u64; 256],
    branch_words: [i32; 256],
    stack: [u64; 256],
    stack_words: [i32; 256],
    /// A cycle raises f by its length, so none within the bound is longer than this.
    longest_cycle: u8,
}

impl Paths {
    /// Before the start, it reads places that hold no board.
    #[inline(always)]
    fn closes_cycle(&self, board: u64, depth: u8) -> bool {
        let (mut length, mut is_closed) = (SHORTEST_CYCLE, false);
        while length <= self.longest_cycle {
            is_closed |= self.branch[usize::from(depth.wrapping_sub(length))] == board;
            length += 2;
        }
        is_closed
    }

    /// Returns the steps that it made, the height of the stack, and the depth of the last step.
    #[inline(never)]
    fn descend(
        &mut self,
        onwards: &Onwards,
        goal: u64,
        mut height: u8,
        max_steps: u32,
    ) -> (u32, u8, u8) {
        let (mut steps, mut last) = (0, 0);
        while steps < max_steps && height > 0 {
            height -= 1;
            let (board, word) =
                (self.stack[usize::from(height)], self.stack_words[usize::from(height)]);
            if self.closes_cycle(board, word as u8) {
                continue;
            }
            (steps, last) = (steps + 1, word as u8);
            (self.branch[usize::from(last)], self.branch_words[usize::from(last)]) = (board, word);
            if board == goal {
                break;
            }
            for Onward { shift, factor, changes } in &onwards.0[(word >> ENTRANCE) as usize & 63] {
                let tile = board.wrapping_shr(*shift) & 15;
                let child = word.wrapping_add(changes[tile as usize]);
                self.stack[usize::from(height)] = board.wrapping_add(tile.wrapping_mul(*factor));
                self.stack_words[usize::from(height)] = child;
                height = height.wrapping_add(u8::from(child >= 0));
            }
        }
        (steps, height, last)
    }
}

impl Walker<Tiles> {
    /// Whether the rest of this round is for [`descend_by_manhattan`](Self::descend_by_manhattan).
    /// That is once the next bound is known, since it does not look for one.
    pub(super) fn suits_manhattan(&self) -> bool {
        self.habits.estimate == Some(PuzzleEstimate::Manhattan)
            && self.habits.checks_cycles
            && self.bound <= HIGHEST_BOUND
            && self.next_bound == self.bound + 2 * UNIT
    }

    fn onwards(&mut self) -> Arc<Onwards> {
        let make = || {
            let child = |direction: usize| Visit {
                state: direction,
                g: 0,
                h: 0,
                depth: 0,
                which: Tiles::DIRECTIONS[direction],
            };
            let mut children = [3, 2, 1, 0].map(child);
            super::reorder(&mut children, self.habits.order.as_ref(), self.habits.is_last_first);
            Arc::new(Onwards::new(self.states.puzzle(), children.map(|child| child.state)))
        };
        self.onwards.get_or_insert_with(make).clone()
    }

    /// As [`descend`](Self::descend).
    pub(super) fn descend_by_manhattan(&mut self, max_steps: u32) -> (u32, Result<bool, String>) {
        if max_steps < FEWEST_STEPS {
            return self.descend(max_steps);
        }
        let (onwards, states, bound) = (self.onwards(), self.states.clone(), self.bound);
        let word = |&Visit { state, g, h, depth, .. }: &Visit<TileBoard>| {
            let before = self.branch[depth.saturating_sub(1) as usize].state.blank();
            let slack = ((bound - g - h) / (2 * UNIT)) as i32;
            depth as i32
                | entrance(states.puzzle(), state.blank(), before) << ENTRANCE
                | slack << SLACK
        };
        let mut paths = Paths {
            branch: [0; 256],
            branch_words: [0; 256],
            stack: [0; 256],
            stack_words: [0; 256],
            longest_cycle: ((bound - self.root.h) / UNIT) as u8,
        };
        for (place, visit) in self.branch[..self.length].iter().enumerate() {
            (paths.branch[place], paths.branch_words[place]) = (visit.state.0, word(visit));
        }
        for (place, visit) in self.stack[..self.height].iter().enumerate() {
            (paths.stack[place], paths.stack_words[place]) = (visit.state.0, word(visit));
        }

        let goal = states.puzzle().goal().map_or(0, |goal| goal.0);
        let (steps, height, last) = paths.descend(&onwards, goal, self.height as u8, max_steps);

        let visit = |board: u64, word: i32| {
            let g = Cost::from(word as u8) * UNIT;
            let h = bound - g - (word >> SLACK) as Cost * 2 * UNIT;
            Visit { state: TileBoard(board), g, h, depth: (word as u8).into(), which: 0 }
        };
        self.length = usize::from(last) + 1;
        self.height = height.into();
        self.make_room();
        for place in 0..self.length {
            self.branch[place] = visit(paths.branch[place], paths.branch_words[place]);
        }
        self.count_branch();
        self.height = 0;
        for (&board, &word) in paths.stack.iter().zip(&paths.stack_words).take(height.into()) {
            self.stack[self.height] = visit(board, word);
            self.height += usize::from(!paths.closes_cycle(board, word as u8));
        }
        (steps, Ok(paths.branch[usize::from(last)] == goal))
    }
}
