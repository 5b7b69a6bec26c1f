//! The steps of `algorithms/deepening.rs`, on the states themselves and with nothing to show.
//!
//! It gives no state an id, so its memory is only the branch and its siblings. A property test
//! holds the two to the same steps.

mod manhattan;

use std::any::Any;
use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::{MAX_MOVES, Move, Puzzle, PuzzleEstimate, States, Tiles};
use crate::procedure::ENDLESS;
use crate::{Cost, NodeId, Status};

const MAX_DEPTH: usize = 10_000;
/// The steps between two looks at whether a quicker loop can take over.
const BATCH: u32 = 256;
const SHORT_BRANCH: usize = 80;
const TOO_DEEP: &str =
    "It gave up, because its branch is 10,000 moves long. The states may never end.";
/// The counts of [`Walker::on_branch`], for each state that the branch has room for.
const COUNTS_EACH: usize = 64;

/// What the rules ask of it.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    /// With none, the bound is on the depth.
    pub estimate: Option<PuzzleEstimate>,
    pub checks_cycles: bool,
    pub order: Option<[u8; MAX_MOVES]>,
    pub is_last_first: bool,
}

/// A path that is on the branch, or waits beside it.
#[derive(Clone, Copy)]
pub(crate) struct Visit<State = NodeId> {
    pub state: State,
    pub g: Cost,
    pub h: Cost,
    pub depth: u32,
    which: u8,
}

/// All that it remembers.
pub(crate) struct Memory {
    pub branch: Vec<Visit>,
    /// The last is next.
    pub waiting: Vec<Visit>,
    pub bound: Cost,
    pub next_bound: Cost,
    pub round: u64,
}

pub(crate) trait Walk: dyn_clone::DynClone {
    /// Makes up to `max_steps` steps. Returns how many, and its status or why it gave up.
    fn run(&mut self, max_steps: u32) -> (u32, Result<Status, String>);

    /// This gives the states that it remembers their ids.
    fn memory(&self) -> Memory;

    /// The bound of this round.
    fn bound(&self) -> Cost;
}

dyn_clone::clone_trait_object!(Walk);

pub(super) struct Walker<P: Puzzle> {
    states: Arc<States<P>>,
    habits: Habits,
    root: Visit<P::State>,
    /// Only the first `length` are on the branch. The others are left from earlier ones.
    branch: Vec<Visit<P::State>>,
    length: usize,
    /// How many states of `branch` have each hash. Where that is 0, a state cannot close a cycle.
    on_branch: Vec<u32>,
    /// Only the first `height` are waiting.
    stack: Vec<Visit<P::State>>,
    height: usize,
    bound: Cost,
    next_bound: Cost,
    round: u64,
    steps: u32,
    onwards: Option<Arc<manhattan::Onwards>>,
}

impl<P: Puzzle> Clone for Walker<P> {
    fn clone(&self) -> Self {
        let (branch, on_branch, stack) =
            (self.branch.clone(), self.on_branch.clone(), self.stack.clone());
        Self {
            states: self.states.clone(),
            onwards: self.onwards.clone(),
            branch,
            on_branch,
            stack,
            ..*self
        }
    }
}

#[inline(always)]
fn slot(state: &impl Hash, counts: &[u32]) -> usize {
    FxBuildHasher.hash_one(state) as usize & (counts.len() - 1)
}

impl<P: Puzzle> Walker<P> {
    pub fn new(states: Arc<States<P>>, habits: Habits) -> Self {
        let state = states.puzzle().start();
        let h = habits.estimate.map_or(0, |kind| states.puzzle().estimate(kind, &state));
        let root = Visit { state, g: 0, h, depth: 0, which: 0 };
        Self {
            states,
            habits,
            root,
            branch: Vec::new(),
            length: 0,
            on_branch: Vec::new(),
            stack: vec![root],
            height: 1,
            bound: h,
            next_bound: ENDLESS,
            round: 1,
            steps: 0,
            onwards: None,
        }
    }

    fn count_branch(&mut self) {
        self.on_branch.clear();
        self.on_branch.resize(COUNTS_EACH * self.branch.len(), 0);
        for visit in &self.branch {
            let slot = slot(&visit.state, &self.on_branch);
            self.on_branch[slot] += 1;
        }
    }

    /// Makes sure that the next step finds room on the branch and on the stack.
    #[cold]
    fn make_room(&mut self) {
        if self.length >= self.branch.len() {
            self.branch.resize(2 * self.length.max(32).next_power_of_two(), self.root);
            self.count_branch();
        }
        self.stack.resize(self.stack.len().max(2 * (self.height + MAX_MOVES)), self.root);
    }

    /// Makes steps for as long as they are in this round, and have room. Returns how many, and whether the last found the goal.
    fn descend(&mut self, max_steps: u32) -> (u32, Result<bool, String>) {
        let (puzzle, Habits { estimate, checks_cycles, order, is_last_first }) =
            (self.states.puzzle(), &self.habits);
        let (branch, counts, stack) =
            (&mut self.branch[..], &mut self.on_branch[..], &mut self.stack[..]);
        let (mut height, mut length, mut next_bound, bound) =
            (self.height, self.length, self.next_bound, self.bound);
        let (kind, unit) = (estimate.unwrap_or(PuzzleEstimate::Zero), puzzle.unit());
        let (most_length, is_reordered) =
            (branch.len().min(MAX_DEPTH + 1), order.is_some() || *is_last_first);
        let (mut steps, mut outcome) = (0, Ok(false));
        while steps < max_steps
            && height > 0
            && length < most_length
            && height + MAX_MOVES < stack.len()
        {
            (steps, height) = (steps + 1, height - 1);
            let Visit { state, g, h, depth, .. } = stack[height];
            let left = std::mem::replace(&mut branch[depth as usize], stack[height]);
            counts[slot(&left.state, counts)] -= 1;
            counts[slot(&state, counts)] += 1;
            length = depth as usize + 1;
            if puzzle.is_goal(&state) {
                outcome = Ok(true);
                break;
            }
            let parent =
                if *checks_cycles { branch[length.saturating_sub(2)].state } else { state };
            let first_child = height;
            // Whether a path is kept cannot be guessed, so this decides it with no branch.
            let moved = puzzle.moves_last_first(
                kind,
                &state,
                h,
                #[inline(always)]
                |Move { which, to, cost }, h| {
                    let mut is_new = (to != parent) & (to != state);
                    if is_new & (counts[slot(&to, counts)] != 0) & *checks_cycles {
                        is_new = !is_on_branch(&to, branch, length, counts);
                    }
                    let g = g + cost;
                    let f = if estimate.is_some() {
                        (g + h).min(ENDLESS)
                    } else {
                        length as Cost * unit
                    };
                    stack[height] = Visit { state: to, g, h, depth: length as u32, which };
                    height += usize::from(is_new & (f <= bound));
                    if is_new & (f > bound) & (f < next_bound) {
                        next_bound = f;
                    }
                },
            );
            if let Err(fault) = moved {
                outcome = Err(fault);
                break;
            }
            if is_reordered {
                reorder(&mut stack[first_child..height], order.as_ref(), *is_last_first);
            }
        }
        (self.height, self.length, self.next_bound) = (height, length, next_bound);
        (steps, outcome)
    }

    fn ending(&self) -> Option<Result<Status, String>> {
        if self.height == 0 && self.next_bound == ENDLESS {
            Some(Ok(Status::NoPath))
        } else if self.length > MAX_DEPTH {
            Some(Err(TOO_DEEP.to_owned()))
        } else {
            let millions = P::MAX_STEPS / 1_000_000;
            let limit = || match millions {
                1000.. => format!("It gave up at its limit of {} billion steps.", millions / 1000),
                _ => format!(
                    "It gave up at its limit of {millions} million steps. It tries every path to each state, and this problem has too many."
                ),
            };
            (self.steps >= P::MAX_STEPS).then(|| Err(limit()))
        }
    }
}

#[cold]
fn is_on_branch<State: Copy + Eq + Hash>(
    state: &State,
    branch: &mut [Visit<State>],
    length: usize,
    counts: &mut [u32],
) -> bool {
    let (live, left_over) = branch.split_at_mut(length);
    if length > SHORT_BRANCH {
        // Each state that is left from an earlier branch would cause one more search of this one.
        let root = live[0].state;
        for visit in left_over.iter_mut().take_while(|visit| visit.state != root) {
            counts[slot(&std::mem::replace(&mut visit.state, root), counts)] -= 1;
            counts[slot(&root, counts)] += 1;
        }
    }
    live.iter().rev().any(|visit| visit.state == *state)
}

/// `children` are in the puzzle's order, last first.
#[inline(never)]
fn reorder<State>(
    children: &mut [Visit<State>],
    order: Option<&[u8; MAX_MOVES]>,
    is_last_first: bool,
) {
    if let Some(order) = order {
        children.sort_by_key(|visit| !order[usize::from(visit.which)]);
    }
    if is_last_first {
        children.reverse();
    }
}

impl<P: Puzzle> Walk for Walker<P> {
    fn run(&mut self, max_steps: u32) -> (u32, Result<Status, String>) {
        let first = self.steps;
        let last = first.saturating_add(max_steps).min(P::MAX_STEPS);
        while self.steps < last {
            if self.height == 0 {
                (self.stack[0], self.height) = (self.root, 1);
                (self.bound, self.next_bound) = (self.next_bound, ENDLESS);
                self.round += 1;
            }
            self.make_room();
            let left = last - self.steps;
            let (steps, outcome) = match (self as &mut dyn Any).downcast_mut::<Walker<Tiles>>() {
                Some(tiles) if tiles.suits_manhattan() => tiles.descend_by_manhattan(left),
                _ => self.descend(left.min(BATCH)),
            };
            self.steps += steps;
            let ending = match outcome {
                Ok(false) => self.ending(),
                other => Some(other.map(|_| Status::Found)),
            };
            if let Some(ending) = ending {
                return (self.steps - first, ending);
            }
        }
        (self.steps - first, Ok(Status::Searching))
    }

    fn memory(&self) -> Memory {
        let numbered = |visits: &[Visit<P::State>]| {
            let numbered = |&Visit { state, g, h, depth, which }: &Visit<P::State>| Visit {
                state: self.states.id(state),
                g,
                h,
                depth,
                which,
            };
            visits.iter().map(numbered).collect()
        };
        Memory {
            branch: numbered(&self.branch[..self.length]),
            waiting: numbered(&self.stack[..self.height]),
            bound: self.bound,
            next_bound: self.next_bound,
            round: self.round,
        }
    }

    fn bound(&self) -> Cost {
        self.bound
    }
}
