//! Earlier names, which stay so that programs written with them keep working.

#![allow(missing_docs, deprecated)]

use wayfront_search::procedure::ProcedureState;
use wayfront_search::{Action, Label, NodeId, Space, Verdict};

use crate::{Snapshot, StepEvent};

#[doc(hidden)]
#[deprecated = "use `StepEvent`"]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub step: u32,
    pub verdict: Option<Verdict>,
    pub label: Label,
}

fn event(StepEvent { step, action, state }: StepEvent) -> Event {
    let is_open = action != Action::Expanded;
    let verdict = action.accepted().or(is_open.then_some(Verdict::Reroute));
    Event { step, verdict, label: Label { g: state.g, parent: state.parent, is_open } }
}

impl<S: Space> Snapshot<'_, S> {
    #[doc(hidden)]
    #[deprecated = "use `history`"]
    pub fn story(&self, node: NodeId) -> Vec<Event> {
        self.history(node).into_iter().map(event).collect()
    }

    #[doc(hidden)]
    #[deprecated = "use `short_history`"]
    pub fn short_story(&self, node: NodeId, most: usize) -> (Vec<Event>, bool) {
        let (events, is_cut) = self.short_history(node, most);
        (events.into_iter().map(event).collect(), is_cut)
    }

    #[doc(hidden)]
    #[deprecated = "a snapshot answers the same questions of every algorithm"]
    pub fn still(&self) -> Option<&ProcedureState> {
        self.procedure_state()
    }
}
