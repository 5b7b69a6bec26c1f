//! The table that courses ask for: a row a step, with the node taken and the open list after it.

use serde::Serialize;
use wayfront_replay::{Moment, NodeState, Snapshot};
use wayfront_scene::{MapSpace, Scene};
use wayfront_search::procedure::Term;
use wayfront_search::{Action, Verdict};

use crate::Sentence;
use crate::words::{Explainer, say};

const MAX_ENTRIES: usize = 12;

/// A node on the open list of one row.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TraceEntry", export_to = "types.ts"))]
pub struct Entry {
    /// Its name and its priority.
    pub text: Sentence,
    /// What this row's step did to it.
    #[cfg_attr(test, ts(type = r#""" | "new" | "changed" | "updated" | "reopened""#))]
    pub change: &'static str,
}

/// One step.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TraceRow", export_to = "types.ts"))]
pub struct Row {
    /// Counted from 0, which takes nothing.
    pub step: u32,
    /// The node taken.
    pub taken: Sentence,
    /// Its priority, with the working.
    pub working: Sentence,
    /// The head of the open list afterwards.
    pub open: Vec<Entry>,
    /// How many more are on it.
    pub more: u32,
}

/// The steps so far.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Trace {
    /// Each rule in force, as its name and its value.
    pub rules: Vec<[String; 2]>,
    /// The latest steps, up to the one on show.
    pub rows: Vec<Row>,
}

impl Trace {
    pub(crate) fn new(explainer: &Explainer, max_rows: u32) -> Self {
        let (past, last) = (explainer.past, explainer.past.step());
        let earlier = (last + 1).saturating_sub(max_rows)..last;
        let mut rows: Vec<Row> =
            earlier.map(|step| row(explainer, &past.recording().at(Moment::after(step)))).collect();
        rows.push(row(explainer, past));
        Self { rules: rules_of(explainer.scene), rows }
    }
}

fn row(explainer: &Explainer, then: &Snapshot<MapSpace>) -> Row {
    let (step, events) = (then.step(), then.events());
    let explainer = &Explainer::new(explainer.scene, then, &[], None, None);
    let entry = |(place, state): (usize, &NodeState)| {
        let own = events.iter().filter(|event| step > 0 && event.state == *state);
        let mut actions = own.map(|event| event.action);
        let change = match actions
            .find(|action| action.accepted().is_some() || *action == Action::Updated)
        {
            None => "",
            Some(Action::Offered(Verdict::Open)) => "new",
            Some(Action::Offered(Verdict::Reopen)) if then.fog().is_none() => "reopened",
            Some(Action::Offered(_)) if then.fog().is_none() => "changed",
            // Its priority may have risen.
            Some(_) => "updated",
        };
        let value = explainer.priority(state).map(|value| say!["\u{a0}", value]);
        Entry { text: say![explainer.entry(state, Some(place)), value.unwrap_or_default()], change }
    };
    let open: Vec<Entry> = then.open_states(MAX_ENTRIES).iter().enumerate().map(entry).collect();
    let (taken, working) = match explainer.taken() {
        Some((state, is_discarded)) => (
            explainer.entry(&state, None).into(),
            say![explainer.working(&state), if is_discarded { " (discarded)" } else { "" }],
        ),
        None => (several(explainer, then), Sentence::default()),
    };
    let gauge = then.report().and_then(|report| report.gauges.first()).filter(|_| step > 0);
    let gauge = gauge.map(|(name, value)| say![format!(" {name}\u{a0}"), explainer.term(value)]);
    let working = say![working, gauge.unwrap_or_default()];
    Row { step, taken, working, more: then.open_count() - open.len() as u32, open }
}

/// What a step took, if that is not just one node, and where any robot stands.
fn several(explainer: &Explainer, then: &Snapshot<MapSpace>) -> Sentence {
    let taken = match then.taken() {
        nodes if nodes.is_empty() && then.step() > 0 => "none".into(),
        nodes => explainer.term(&Term::Nodes(nodes)),
    };
    say![
        taken,
        then.current().map(|robot| say![", at ", explainer.node(robot)]).unwrap_or_default()
    ]
}

/// Each rule in force, as its name and its value.
pub fn rules_of(scene: &Scene) -> Vec<[String; 2]> {
    scene.stated_rules()
}
