//! The record of a procedure: a few copies of it, from which any step is reached by running on.

use std::cell::{OnceCell, RefCell, RefMut};
use std::rc::Rc;

use wayfront_search::procedure::{ProcedureState, Runner, Task};
use wayfront_search::world::MAX_VISITS;
use wayfront_search::{Search, Space, Status};

use super::journal::Journal;
use crate::Record;

/// The least work between two copies, which is about a millisecond's.
const CLOSEST: u64 = 8192;
/// By the number of nodes. The copies share what has not changed between them, but on a huge map that is
/// still much, and so is a matrix on a small one. Between those, Bellman-Ford has thousands of long passes.
const MOST_COPIES: [(usize, usize); 5] =
    [(1 << 9, 32), (20_000, 128), (1 << 20, 32), (1 << 22, 8), (usize::MAX, 2)];

/// A procedure that skips its steps makes about this many in the time of one, and its copies are small.
const SKIPPED: u64 = 16;
const SKIPPING_COPIES: usize = 128;

/// A step, and how many of its parts.
type Place = (u32, Option<u32>);
type Kept = (Place, Rc<ProcedureState>);

pub(crate) struct Checkpoints {
    /// By rising step, from step 0.
    copies: Vec<Runner>,
    most_copies: usize,
    spacing: u64,
    /// Whether the procedure can skip its steps.
    can_skip: bool,
    /// The copy that was run on last, so that playing forwards repeats nothing.
    cursor: RefCell<Option<Runner>>,
    /// The moment that was asked for last, and the end.
    kept: RefCell<[Option<Kept>; 2]>,
    /// Made when it is first wanted.
    journal: OnceCell<RefCell<Journal>>,
}

impl Checkpoints {
    /// `None` unless `search` is by a procedure.
    pub fn of(search: &Search<impl Space, Record>) -> Option<Self> {
        let (first, space) = (search.runner()?, &search.problem().space);
        let reach = if space.is_sparse() { MAX_VISITS as usize } else { usize::MAX };
        let node_count = space.node_count().min(reach);
        let mut first = first.clone();
        let can_skip = first.skip(&search.task(), 0);
        let most = MOST_COPIES.iter().find(|(nodes, _)| node_count <= *nodes);
        Some(Self {
            copies: vec![first],
            most_copies: if can_skip { SKIPPING_COPIES } else { most.map_or(1, |it| it.1) },
            spacing: if can_skip { SKIPPED * CLOSEST } else { CLOSEST },
            can_skip,
            cursor: RefCell::default(),
            kept: RefCell::default(),
            journal: OnceCell::new(),
        })
    }

    /// The procedure at step 0.
    pub(super) fn first(&self) -> &Runner {
        &self.copies[0]
    }

    pub(super) fn journal(&self) -> RefMut<'_, Journal> {
        self.journal.get_or_init(|| Journal::new(self.first()).into()).borrow_mut()
    }

    /// Makes up to `max_steps` more steps: fewer if each is much work, and more if they can be skipped.
    pub fn record(
        &mut self,
        search: &mut Search<impl Space, Record>,
        record: &mut Record,
        max_steps: u32,
    ) {
        if self.can_skip {
            let last = search.steps().saturating_add(max_steps.saturating_mul(SKIPPED as u32));
            while search.status() == Status::Searching && search.steps() < last {
                search.run((last - search.steps()).min((SKIPPED * CLOSEST / 2) as u32), record);
                search.runner().into_iter().for_each(|runner| self.note(runner));
            }
            return;
        }
        // A step that takes one node is two units of work.
        let most_work = search.runner().map_or(0, Runner::work) + 2 * u64::from(max_steps);
        let last = search.steps().saturating_add(max_steps);
        while search.status() == Status::Searching
            && search.steps() < last
            && search.runner().is_some_and(|runner| runner.work() < most_work)
        {
            search.run_procedure_until(last, most_work.min(self.next_due()));
            search.runner().into_iter().for_each(|runner| self.note(runner));
        }
    }

    /// The work at which the next copy is made.
    fn next_due(&self) -> u64 {
        self.copies.last().map_or(0, Runner::work) + self.spacing
    }

    fn note(&mut self, runner: &Runner) {
        if runner.work() < self.next_due() {
            return;
        }
        self.copies.push(runner.clone());
        if self.copies.len() > self.most_copies {
            self.copies = std::mem::take(&mut self.copies).into_iter().step_by(2).collect();
            self.spacing *= 2;
        }
    }

    /// `last` is the last step that is recorded.
    pub fn state(&self, task: &Task, place @ (step, part): Place, last: u32) -> Rc<ProcedureState> {
        let kept = &mut self.kept.borrow_mut()[usize::from(step == last)];
        if let Some((_, state)) = kept.as_ref().filter(|(kept, _)| *kept == place) {
            return state.clone();
        }
        *kept = None;
        let state = Rc::new(match step.checked_sub(1) {
            None => self.copies[0].as_it_is(task),
            Some(before) => {
                let nearest = self.copies.partition_point(|copy| copy.board().step() <= before) - 1;
                let (copy, mut cursor) = (&self.copies[nearest], self.cursor.borrow_mut());
                let on_the_way = copy.board().step()..=before;
                cursor.take_if(|cursor| !on_the_way.contains(&cursor.board().step()));
                let cursor = cursor.get_or_insert_with(|| copy.clone());
                cursor.run_to(task, before);
                cursor.preview(task, part)
            }
        });
        kept.insert((place, state)).1.clone()
    }
}
