//! A search together with its record.

use std::cell::OnceCell;

use wayfront_search::{Algorithm, Labels, NodeId, Path, Problem, Rules, Search, Space, Status};

#[cfg(feature = "full")]
use crate::procedure::Checkpoints;
use crate::shared_loop::{LoopMoment, Record};
use crate::snapshot::Engine;
use crate::{Moment, Snapshot, StepEvent};

/// Recording stops past this many reopenings. Each costs about 40 bytes, and an estimate that
/// is not consistent can cause exponentially many.
pub const MAX_REOPENINGS: u32 = 8_000_000;

/// How many steps may pass between checks of [`MAX_REOPENINGS`].
const BATCH: u32 = 4096;

/// The arrays of a finished recording, which the next one can use again.
#[derive(Default)]
pub struct Memory {
    labels: Labels,
    record: Record,
}

/// A search whose every step so far can be looked at again.
pub struct Recording<S> {
    pub(crate) search: Search<S, Record>,
    pub(crate) record: Record,
    /// For a procedure, in place of the record.
    #[cfg(feature = "full")]
    pub(crate) checkpoints: Option<Checkpoints>,
    is_cancelled: bool,
    still_open: OnceCell<Vec<NodeId>>,
    path: OnceCell<Option<Path>>,
}

impl<S: Space> Recording<S> {
    /// A recording of step 0.
    pub fn new(algorithm: &'static Algorithm, problem: Problem<S>, rules: Rules) -> Self {
        Self::reusing(Memory::default(), algorithm, problem, rules)
    }

    /// As [`new`](Self::new), in the memory of an earlier recording.
    pub fn reusing(
        memory: Memory,
        algorithm: &'static Algorithm,
        problem: Problem<S>,
        rules: Rules,
    ) -> Self {
        Self::of(memory, |labels| Search::reusing(labels, algorithm, problem, rules))
    }

    /// A recording of the search that `start` makes, which may use the labels that it is given.
    pub fn of(
        Memory { labels, mut record }: Memory,
        start: impl FnOnce(Labels) -> Search<S, Record>,
    ) -> Self {
        let search = start(labels);
        let &Problem { ref space, start, .. } = search.problem();
        #[cfg(feature = "full")]
        let checkpoints = Checkpoints::of(&search);
        match search.runner() {
            Some(_) => record = Record::default(),
            None => record.reset(space.dense_count(), (search.open_count() > 0).then_some(start)),
        }
        Self {
            search,
            record,
            #[cfg(feature = "full")]
            checkpoints,
            is_cancelled: false,
            still_open: OnceCell::new(),
            path: OnceCell::new(),
        }
    }

    /// Gives up the recording's memory, for [`reusing`](Self::reusing).
    pub fn into_memory(self) -> Memory {
        Memory { labels: self.search.into_labels(), record: self.record }
    }

    /// Records up to `max_steps` more steps, and fewer if they take many nodes each.
    pub fn run(&mut self, mut max_steps: u32) {
        if self.is_cancelled {
            return;
        }
        #[cfg(feature = "full")]
        if let Some(checkpoints) = &mut self.checkpoints {
            if self.search.status() == Status::Searching {
                self.path.take();
            }
            return checkpoints.record(&mut self.search, &mut self.record, max_steps);
        }
        while max_steps > 0 && !self.is_complete() {
            (self.still_open, self.path) = Default::default();
            // Batches end on fixed steps, so where the limit strikes never depends on timing.
            let batch = max_steps.min(BATCH - self.steps() % BATCH);
            self.search.run(batch, &mut self.record);
            max_steps -= batch;
        }
    }

    /// Ends the recording at the last step so far, or lets it go on again.
    pub fn set_cancelled(&mut self, is_cancelled: bool) {
        self.is_cancelled = is_cancelled && self.status() == Status::Searching;
    }

    /// Whether it was ended by [`set_cancelled`](Self::set_cancelled).
    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled
    }

    /// Whether there is nothing more to record.
    pub fn is_complete(&self) -> bool {
        self.status() != Status::Searching || self.is_cut_short() || self.is_cancelled
    }

    /// Whether recording gave up at [`MAX_REOPENINGS`].
    pub fn is_cut_short(&self) -> bool {
        self.status() == Status::Searching
            && self.search.runner().is_none()
            && self.steps().is_multiple_of(BATCH)
            && self.steps() - self.search.closed_count() > MAX_REOPENINGS
    }

    /// How many steps are recorded.
    pub fn steps(&self) -> u32 {
        self.search.steps()
    }

    /// The status after the last recorded step.
    pub fn status(&self) -> Status {
        self.search.status()
    }

    /// The search as it stands after the last recorded step.
    pub fn search(&self) -> &Search<S, impl wayfront_search::Observer + use<S>> {
        &self.search
    }

    /// The path, once it is found.
    pub fn path(&self) -> Option<&Path> {
        self.path.get_or_init(|| self.search.path()).as_ref()
    }

    /// The search as it was at `moment`, or after the last recorded step if that is earlier.
    pub fn at(&self, moment: Moment) -> Snapshot<'_, S> {
        #[cfg(feature = "full")]
        if let Some(checkpoints) = &self.checkpoints {
            return checkpoints.snapshot(self, moment.step, None);
        }
        Snapshot { recording: self, engine: Engine::SharedLoop(LoopMoment::new(self, moment)) }
    }

    /// The search when `step` had done so many of its parts, or all of them.
    pub fn at_part(&self, step: u32, part: Option<u32>) -> Snapshot<'_, S> {
        #[cfg(feature = "full")]
        if let Some(checkpoints) = &self.checkpoints {
            return checkpoints.snapshot(self, step, part);
        }
        let moment = Moment::after(step.min(self.steps()));
        let next = part.and_then(|part| self.at(moment).looks().get(part as usize).copied());
        self.at(Moment { before: next.map_or(NodeId::MAX, |look| look.node), ..moment })
    }

    /// The events of a whole step, for going through a search from its beginning. `None` if the
    /// step is not recorded, or if it lies too far into a long search.
    pub fn events(&self, step: u32) -> Option<Vec<StepEvent>> {
        (step <= self.steps()).then_some(())?;
        #[cfg(feature = "full")]
        if let Some(checkpoints) = &self.checkpoints {
            return checkpoints.events(self, step);
        }
        Some(self.at(Moment::after(step)).events())
    }

    /// Whether [`only_stay`](Self::only_stay) has answers, and they are final.
    pub fn has_stays(&self) -> bool {
        self.search.runner().is_none() && self.is_complete()
    }

    /// The steps that opened and took `node`, with `u32::MAX` for never. `None` if it was reopened.
    /// Ask [`has_stays`](Self::has_stays) first.
    #[inline]
    pub fn only_stay(&self, node: NodeId) -> Option<[u32; 2]> {
        self.record.only_stay(node).map(|stay| [stay.opened, stay.taken])
    }

    /// The nodes that are open after the last recorded step, in order.
    pub(crate) fn still_open(&self) -> &[NodeId] {
        self.still_open.get_or_init(|| self.search.shared_open_list())
    }
}
