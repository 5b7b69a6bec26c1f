//! A procedure together with its board, and one moment of the two.

use std::sync::Arc;

use super::{Board, Procedure, Script, Task, Telling, Voice};
use crate::grid::Grid;
use crate::{Cost, Path, Status, world};

/// A procedure at work. A copy goes on by itself, and shares memory until it does.
#[derive(Clone)]
pub struct Runner {
    procedure: Box<dyn Procedure>,
    board: Board,
    status: Status,
    visited: u64,
}

/// One moment of a procedure, with its words.
#[allow(missing_docs)]
pub struct Still {
    pub board: Board,
    pub telling: Telling,
    pub script: &'static Script,
    pub status: Status,
    /// How many parts the step has.
    pub parts: u32,
    /// [`Procedure::cost_so_far`].
    pub cost: Option<Cost>,
}

#[derive(Clone)]
struct Idle;

impl Procedure for Idle {
    fn script(&self) -> &'static Script {
        &Script {
            plan: "",
            lines: &[],
            keys: &[],
            part: "",
            shades_visits: false,
            is_from_goal: false,
        }
    }

    fn step(&mut self, _: &Task, _: &mut Board, _: &mut Voice) -> Status {
        Status::NoPath
    }
}

impl Runner {
    pub(crate) fn new(
        task: &Task,
        start: impl FnOnce(&Task, &mut Board) -> Box<dyn Procedure>,
    ) -> Self {
        let mut board = Board::new(task.map.size(), task.map.voxels().is_some(), task.rules.ties);
        let procedure = start(task, &mut board);
        let status = if board.excuse.is_some() { Status::GaveUp } else { Status::Searching };
        Self { procedure, board, status, visited: 0 }
    }

    /// One that is over before it begins: refused for a reason, or else with an end on a wall.
    pub(crate) fn over(task: &Task, excuse: Option<String>) -> Self {
        let status = if excuse.is_some() { Status::GaveUp } else { Status::NoPath };
        let board = Board { excuse, ..Board::new(0, false, task.rules.ties) };
        Self { procedure: Box::new(Idle), board, status, visited: 0 }
    }

    /// What it knows of the nodes.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// [`Procedure::belief`].
    pub fn belief(&self) -> Option<&Arc<Grid>> {
        self.procedure.belief()
    }

    /// Whether it is done, and how it ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// How many times it has taken a node.
    pub fn visited(&self) -> u64 {
        self.visited
    }

    /// Steps and visits together: a measure of the time that it took to get here.
    pub fn work(&self) -> u64 {
        self.visited + u64::from(self.board.step())
    }

    pub(crate) fn path(&self, task: &Task) -> Option<Path> {
        (self.status == Status::Found).then(|| self.procedure.path(task, &self.board))
    }

    /// Makes one step, unless it is done.
    pub fn step(&mut self, task: &Task) {
        self.step_aloud(task, &mut Voice::default());
    }

    fn step_aloud(&mut self, task: &Task, voice: &mut Voice) {
        if self.status != Status::Searching {
            return;
        }
        let board = &mut self.board;
        for front in [&mut board.forward, &mut board.backward] {
            front.step += 1;
            front.taken.clear();
        }
        board.current = None;
        self.status = self.procedure.step(task, board, voice);
        self.visited += (board.forward.taken.len() + board.backward.taken.len()) as u64;
        let is_full = self.visited >= world::MAX_VISITS.into() && task.map.voxels().is_some();
        if is_full && self.status == Status::Searching {
            (self.status, board.excuse) = (Status::GaveUp, Some(world::EXCUSE.to_owned()));
        }
    }

    fn still(&self, task: &Task, board: Board, mut telling: Telling, parts: u32) -> Still {
        self.procedure.show(task, &self.board, &mut telling);
        let status = if telling.is_midway { Status::Searching } else { self.status };
        Still {
            board,
            telling,
            script: self.procedure.script(),
            status,
            parts,
            cost: self.procedure.cost_so_far(),
        }
    }

    /// How things stand, with no account of a step.
    pub fn as_it_is(&self, task: &Task) -> Still {
        self.still(task, self.board.clone(), Telling::default(), 0)
    }

    /// The next step: after so many of its parts, or as a whole.
    pub fn preview(&self, task: &Task, part: Option<u32>) -> Still {
        let (mut next, mut voice) = (self.clone(), Voice::listening(part));
        next.step_aloud(task, &mut voice);
        let (whole, parts) = (voice.whole.unwrap_or_default(), voice.parts);
        match voice.caught.filter(|_| parts > 0) {
            Some((board, telling)) if part < Some(parts) => {
                next.still(task, board, Telling { is_midway: true, ..telling }, parts)
            }
            Some((_, telling)) if next.status == Status::Searching => {
                next.still(task, next.board.clone(), telling, parts)
            }
            // The last part of a search must say how it ends, which only the whole step does.
            _ => next.still(task, next.board.clone(), whole, parts),
        }
    }
}
