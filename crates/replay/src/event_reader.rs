//! Goes through the events of a search from its beginning, however long it is.

use wayfront_search::Space;
#[cfg(feature = "full")]
use wayfront_search::procedure::Runner;

use crate::{Recording, StepEvent};

/// A place in one recording. Unlike [`Recording::events`], it keeps no event that it has given.
#[derive(Default)]
pub struct EventReader {
    pub(crate) next: u32,
    /// A copy of a procedure, which runs on as it is read.
    #[cfg(feature = "full")]
    pub(crate) runner: Option<Runner>,
}

impl EventReader {
    /// How many steps it has read, with step 0.
    pub fn steps_read(&self) -> u32 {
        self.next
    }

    /// The events of the next step; `None` if that is not recorded.
    pub fn read<S: Space>(&mut self, recording: &Recording<S>) -> Option<Vec<StepEvent>> {
        (self.next <= recording.steps()).then_some(())?;
        self.next += 1;
        #[cfg(feature = "full")]
        if let Some(checkpoints) = recording.checkpoints.as_ref().filter(|_| self.next > 1) {
            return Some(checkpoints.next_events(recording, &mut self.runner));
        }
        recording.events(self.next - 1)
    }
}
