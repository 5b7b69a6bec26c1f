//! The table that courses ask for: a row a step, with the node taken and the open list after it.

use serde::Serialize;
use wayfront_replay::{Moment, Snapshot};
use wayfront_scene::{MapSpace, Named, Scene};
use wayfront_search::procedure::Still;
use wayfront_search::{Knob, NodeId, Numbers, Ties, Verdict};

use crate::words::{Narrator, say};
use crate::{Sentence, Span};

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
    pub(crate) fn new(narrator: &Narrator, max_rows: u32) -> Self {
        let (past, last) = (narrator.past, narrator.past.step());
        let earlier = (last + 1).saturating_sub(max_rows)..last;
        let mut rows: Vec<Row> =
            earlier.map(|step| row(narrator, &past.recording().at(Moment::after(step)))).collect();
        rows.push(row(narrator, past));
        Self { rules: rules_of(narrator.scene), rows }
    }
}

fn row(narrator: &Narrator, then: &Snapshot<MapSpace>) -> Row {
    if let Some(still) = then.still() {
        return procedure_row(narrator, then, still);
    }
    let (g, looks) = (|node| then.label(node).map_or(0, |label| label.g), then.looks());
    let entry = |node: NodeId| {
        let is_done = |look: &&wayfront_replay::Look| {
            look.node == node && look.verdict.is_accepted() && look.g == g(node)
        };
        let change = match looks.iter().find(is_done).map(|look| look.verdict) {
            None => "",
            Some(Verdict::Open) => "new",
            Some(Verdict::Reopen) => "reopened",
            Some(_) => "changed",
        };
        let value = narrator.priority(node, g(node)).map(|value| say!["\u{a0}", value]);
        Entry { text: say![narrator.node(node), value.unwrap_or_default()], change }
    };
    let open: Vec<Entry> = then.open_list(MAX_ENTRIES).into_iter().map(entry).collect();
    Row {
        step: then.step(),
        taken: then.current().map(|node| narrator.node(node).into()).unwrap_or_default(),
        working: then.current().map(|node| narrator.working(node, g(node))).unwrap_or_default(),
        more: then.open_count() - open.len() as u32,
        open,
    }
}

fn procedure_row(
    narrator: &Narrator,
    then: &Snapshot<MapSpace>,
    Still { board, script, telling, .. }: &Still,
) -> Row {
    let step = then.step();
    let entry = |(side, node, way)| {
        let entry = board.front(side).entry(node);
        let change = match entry.changed == step && step > 0 {
            false => "",
            true if entry.reached == step || !narrator.scene.algorithm.keeps_closed => "new",
            // Its key may have risen.
            true if script.is_from_goal || board.fog.is_some() => "updated",
            true if entry.visits > 0 => "reopened",
            true => "changed",
        };
        let name = Span::Node { text: narrator.row_of(side, node, way).name, node };
        Entry { text: say![name, "\u{a0}", narrator.working_of(way, true)], change }
    };
    let open: Vec<Entry> = board.open_list(MAX_ENTRIES).into_iter().map(entry).collect();
    let (taken, working) = match (board.focus().filter(|_| board.fog.is_none()), then.taken()) {
        (Some((side, node)), _) => {
            let way = board.front(side).entry(node).way;
            (
                Span::Node { text: narrator.row_of(side, node, way).name, node }.into(),
                narrator.working_of(way, false),
            )
        }
        (None, nodes) => (narrator.round(then, nodes), Sentence::default()),
    };
    let gauge = telling.gauges.first().filter(|_| step > 0);
    let working = say![
        working,
        gauge
            .map(|(name, value)| say![format!(" {name}\u{a0}"), narrator.term(value)])
            .unwrap_or_default()
    ];
    Row { step, taken, working, more: then.open_count() - open.len() as u32, open }
}

/// Each rule in force, as its name and its value.
pub fn rules_of(Scene { algorithm, rules, map, .. }: &Scene) -> Vec<[String; 2]> {
    let order = map.order_word();
    let ties = match rules.ties {
        _ if algorithm.numbers == Numbers::Arrival => format!("none; neighbours come in {order}"),
        Ties::LowH if matches!(algorithm.numbers, Numbers::Sum | Numbers::WeightedSum) => {
            format!("lowest h, then {order}")
        }
        Ties::LowH | Ties::Name => order.to_owned(),
        Ties::Oldest | Ties::Newest => {
            format!("{} first", rules.ties.choice().name.to_ascii_lowercase())
        }
    };
    let goal_test =
        if algorithm.stops_at_sight(rules) { "when it is opened" } else { "when it is taken" };
    let reopening = if algorithm.reopens_under(rules) { "for a cheaper way" } else { "never" };
    let all = [["Ties", &ties], ["Goal test", goal_test], ["Reopening", reopening]];
    // An algorithm with a loop of its own says in its pseudocode when it stops.
    let count = match (algorithm.heeds(Knob::GoalTest), algorithm.heeds(Knob::Ties)) {
        (true, _) => all.len(),
        (false, has_ties) => usize::from(has_ties),
    };
    all[..count].iter().map(|rule| rule.map(str::to_owned)).collect()
}
