//! A procedure together with its board, and one moment of the two.

use std::sync::Arc;

use super::{Board, Narrator, Procedure, Script, StepReport, Task, Term};
use crate::grid::Grid;
use crate::{Cost, Path, Status, puzzle, world};

/// A procedure at work. A copy goes on by itself, and shares memory until it does.
#[derive(Clone)]
pub struct Runner {
    procedure: Box<dyn Procedure>,
    board: Board,
    status: Status,
    visited: u64,
    /// Whether its map is a puzzle or a world, on which a search can run out of memory.
    is_limited: bool,
}

/// One moment of a procedure, with its words.
#[allow(missing_docs)]
pub struct ProcedureState {
    pub board: Board,
    pub telling: StepReport,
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

    fn step(&mut self, _: &Task, _: &mut Board, _: &mut Narrator) -> Status {
        Status::NoPath
    }
}

impl Runner {
    pub(crate) fn new(
        task: &Task,
        start: impl FnOnce(&Task, &mut Board) -> Box<dyn Procedure>,
    ) -> Self {
        let mut board = Board::new(task.map.sparse(), task.rules.ties);
        board.forward.are_ids_unordered = task.map.puzzle().is_some_and(|it| !it.is_ranked());
        let procedure = start(task, &mut board);
        let status = match (&board.excuse, procedure.is_found_at_once()) {
            (Some(_), _) => Status::GaveUp,
            (None, true) => Status::Found,
            (None, false) => Status::Searching,
        };
        let is_limited = task.map.sparse() || task.map.puzzle().is_some();
        Self { procedure, board, status, visited: 0, is_limited }
    }

    /// One that is over before it begins: refused for a reason, or else with an end on a wall.
    pub(crate) fn over(task: &Task, reason: Option<String>) -> Self {
        let status = if reason.is_some() { Status::GaveUp } else { Status::NoPath };
        let board = Board { excuse: reason, ..Board::new(false, task.rules.ties) };
        Self { procedure: Box::new(Idle), board, status, visited: 0, is_limited: false }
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

    /// Steps, visits and relaxations together: a measure of the time that it took to get here.
    #[inline]
    pub fn work(&self) -> u64 {
        // A relaxation is far quicker than a visit.
        let relaxations = self.board.forward.workings().map_or(0, |it| it.work / 16);
        self.visited + u64::from(self.board.step()) + relaxations
    }

    pub(crate) fn path(&self, task: &Task) -> Option<Path> {
        (self.status == Status::Found).then(|| self.procedure.path(task, &self.board))
    }

    /// Makes one step, unless it is done.
    pub fn step(&mut self, task: &Task) {
        self.step_with(task, &mut Narrator::default(), false);
    }

    /// As [`step`](Self::step), and its board then has a [log](Board::log) of the step.
    pub fn step_logged(&mut self, task: &Task) {
        self.step_with(task, &mut Narrator::default(), true);
    }

    /// Steps on until it has made `last_step`, or its [`work`](Self::work) reaches `most_work`, or it is done.
    #[inline(never)]
    pub(crate) fn step_until(&mut self, task: &Task, last_step: u32, most_work: u64) {
        let narrator = &mut Narrator::default();
        while self.status == Status::Searching
            && self.board.step() < last_step
            && self.work() < most_work
        {
            self.make_step(task, narrator, false);
        }
    }

    fn step_with(&mut self, task: &Task, narrator: &mut Narrator, is_logged: bool) {
        if self.status == Status::Searching {
            self.make_step(task, narrator, is_logged);
        }
    }

    #[inline(always)]
    fn make_step(&mut self, task: &Task, narrator: &mut Narrator, is_logged: bool) {
        let board = &mut self.board;
        for front in [&mut board.forward, &mut board.backward] {
            front.step += 1;
            front.taken.clear();
            if is_logged || front.log.is_some() {
                front.log = is_logged.then(Vec::new);
            }
        }
        board.current = None;
        self.status = self.procedure.step(task, board, narrator);
        self.visited += (board.forward.taken.len() + board.backward.taken.len()) as u64;
        if self.is_limited && self.status != Status::Found {
            self.check_limits(task);
        }
    }

    #[inline(never)]
    fn check_limits(&mut self, task: &Task) {
        let (board, is_searching) = (&mut self.board, self.status == Status::Searching);
        let reason = match task.map.puzzle() {
            Some(space) => board.taken().find_map(|node| space.fault(node)).or_else(|| {
                let reached = board.forward.reached_count() + board.backward.reached_count();
                (is_searching && reached >= puzzle::MAX_STATES)
                    .then(|| puzzle::OUT_OF_MEMORY.to_owned())
            }),
            None => (is_searching && self.visited >= world::MAX_VISITS.into() && task.map.sparse())
                .then(|| world::OUT_OF_MEMORY.to_owned()),
        };
        if let Some(reason) = reason {
            self.status = board.give_up(reason);
        }
    }

    /// Makes up to `max_steps` steps at once, if its procedure [can](Procedure::skip). Returns whether it can.
    pub fn skip(&mut self, task: &Task, max_steps: u32) -> bool {
        let max_steps = if self.status == Status::Searching { max_steps } else { 0 };
        let Some((steps, status)) = self.procedure.skip(task, &mut self.board, max_steps) else {
            return false;
        };
        if steps > 0 {
            (self.status, self.visited) = (status, self.visited + u64::from(steps));
        }
        true
    }

    /// Steps on until it has made `step`, or is done.
    pub fn run_to(&mut self, task: &Task, step: u32) {
        if !self.skip(task, step.saturating_sub(self.board.step())) {
            self.step_until(task, step, u64::MAX);
        }
    }

    /// The figures that it shows at every step, as they are now.
    pub fn gauges(&self, task: &Task) -> Vec<(&'static str, Term)> {
        let mut report = StepReport::default();
        self.procedure.show(task, &self.board, &mut report);
        report.gauges
    }

    fn state(
        &self,
        task: &Task,
        board: Board,
        mut telling: StepReport,
        parts: u32,
    ) -> ProcedureState {
        self.procedure.show(task, &self.board, &mut telling);
        let status = if telling.is_midway { Status::Searching } else { self.status };
        ProcedureState {
            board,
            telling,
            script: self.procedure.script(),
            status,
            parts,
            cost: self.procedure.cost_so_far(),
        }
    }

    /// How things stand, with no account of a step.
    pub fn as_it_is(&self, task: &Task) -> ProcedureState {
        self.state(task, self.board.clone(), StepReport::default(), 0)
    }

    /// The next step: after so many of its parts, or as a whole.
    pub fn preview(&self, task: &Task, part: Option<u32>) -> ProcedureState {
        let (mut next, mut narrator) = (self.clone(), Narrator::listening(part));
        next.step_with(task, &mut narrator, true);
        let (whole, parts) = (narrator.whole.unwrap_or_default(), narrator.parts);
        match narrator.caught.filter(|_| parts > 0) {
            Some((mut board, telling)) if part < Some(parts) => {
                if let Some((midway, whole)) =
                    board.forward.paths.as_mut().zip(next.board.forward.paths())
                {
                    midway.looks.clone_from(&whole.looks);
                }
                next.state(task, board, StepReport { is_midway: true, ..telling }, parts)
            }
            Some((_, telling)) if next.status == Status::Searching => {
                next.state(task, next.board.clone(), telling, parts)
            }
            // The last part of a search must say how it ends, which only the whole step does.
            _ => next.state(task, next.board.clone(), whole, parts),
        }
    }
}
