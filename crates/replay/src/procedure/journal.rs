//! The events of a procedure's first steps, found by running it again when they are first wanted.

use wayfront_search::procedure::{Board, MAX_LOGGED, PathId, Runner, Side, Task, Way};
use wayfront_search::{Action, NodeId, Status, Verdict};

/// A step, and what it did to which node of which search.
pub(super) type Line = (u32, Side, NodeId, Action, Way, PathId);

/// The events of the step that `board` has logged.
pub(super) fn logged(board: &Board) -> impl Iterator<Item = Line> {
    board.log().map(|(side, it)| (board.step(), side, it.node, it.action, it.way, it.path))
}

pub(super) struct Journal {
    /// By rising step. There are fewer than [`MAX_LOGGED`], which bounds both memory and time.
    pub lines: Vec<Line>,
    /// The last step whose events are all here.
    last: u32,
    /// Absent once the journal is full.
    runner: Option<Runner>,
}

impl Journal {
    pub fn new(first: &Runner) -> Self {
        // The start is the first path.
        let path = first.board().forward.paths().is_some().into();
        let opened = |(side, node, way)| (0, side, node, Action::Offered(Verdict::Open), way, path);
        let lines = first.board().open_list(usize::MAX).into_iter().map(opened).collect();
        Self { lines, last: 0, runner: Some(first.clone()) }
    }

    /// Writes down the steps up to `step`, and returns whether they all fitted.
    pub fn reach(&mut self, task: &Task, step: u32) -> bool {
        while self.last < step
            && let Some(runner) = self.runner.as_mut().filter(|it| it.status() == Status::Searching)
        {
            runner.step_logged(task);
            let (board, next) = (runner.board(), self.last + 1);
            if self.lines.len() + board.log().count() >= MAX_LOGGED || next as usize >= MAX_LOGGED {
                self.runner = None;
                break;
            }
            self.lines.extend(logged(board));
            self.last = next;
        }
        self.last >= step
    }

    pub fn of_step(&self, step: u32) -> &[Line] {
        let [first, end] =
            [step, step + 1].map(|step| self.lines.partition_point(|line| line.0 < step));
        &self.lines[first..end]
    }
}
