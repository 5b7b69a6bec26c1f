//! The part of a frame that is words and totals.

use serde::Serialize;
use wayfront_replay::MAX_REOPENINGS;
use wayfront_scene::{Ending, Named, Tally, percentage};
use wayfront_search::graph::Place;
use wayfront_search::procedure::ENDLESS;
use wayfront_search::{ALGORITHMS, Guarantee, NodeId, Path, Status};

use crate::optional::Optional;
use crate::words::Explainer;
use crate::{
    Check, Comparison, ExamTable, Line, Marking, Panel, Position, PuzzleView, Request, Sentence,
    Session, Sketch, Story, Trace, Tree, Window,
};

/// The element's `state`.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SearchState", export_to = "types.ts"))]
pub struct State {
    /// Whether the search is done at this step, and how it ended.
    #[cfg_attr(test, ts(type = r#""searching" | "found" | "no-path""#))]
    pub status: &'static str,
    /// The step on show.
    pub step: u32,
    /// How many nodes are open.
    pub open: u32,
    /// How many are closed.
    pub closed: u32,
    /// The path's cost; while searching, the current node's g; null if there is no path.
    pub cost: Option<f64>,
    /// Why it is over with no path, where one is not simply lacking.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = r#""cutoff" | "done" | "negative-cycle""#))]
    pub ending: Option<&'static str>,
}

/// A node's name and numbers.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[allow(missing_docs)]
pub struct Row {
    pub node: NodeId,
    pub name: String,
    /// If the frontier holds paths, what comes before the name: "S→A→".
    #[serde(skip_serializing_if = "String::is_empty")]
    #[cfg_attr(test, ts(as = "Option<String>", optional))]
    pub before: String,
    /// Whether it will be discarded at its turn, because its node has been expanded.
    #[serde(rename = "isStale", skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub is_stale: bool,
    pub g: String,
    pub h: String,
    pub f: String,
    /// The range of its bucket, if it is the first in one.
    pub group: String,
}

/// One line on how far the result can be trusted.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Notice {
    /// What the search promises here, or why it does not.
    pub text: String,
    /// How it compares with the cheapest, once both are known; empty until then.
    pub outcome: String,
    /// Whether the outcome is that it beat the cheapest path from node to node.
    pub is_gain: bool,
    /// Whether the step's own sentences already say this.
    pub is_said: bool,
    /// A caveat is the nature of the algorithm; a warning comes of the user's choices.
    #[cfg_attr(test, ts(type = r#""promise" | "caveat" | "warning""#))]
    pub kind: &'static str,
}

/// All of a frame but its arrays.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// The status and the totals.
    pub state: State,
    /// The requested position, brought within the recording.
    pub position: Position,
    /// The requested window, brought within the map.
    pub window: Window,
    /// How many neighbours this step looks at.
    pub parts: u32,
    /// How many steps are recorded.
    pub recorded: u32,
    /// Whether that is all of them.
    pub is_complete: bool,
    /// Whether the search stops at this step with no answer. The notice says why.
    pub has_given_up: bool,
    /// Whether it ends at this step with no path, having left out paths that may lead to a goal.
    pub is_cut_off: bool,
    /// How many times a node has been expanded, as the rules count that.
    pub expansions: u32,
    /// What a part of a step is called; empty if steps have none.
    pub part_name: &'static str,
    /// The id of the estimate in force.
    pub estimate: &'static str,
    /// The id of the space that a world is searched on.
    pub space: Option<&'static str>,
    /// Each algorithm that does not apply to this map, and why.
    pub misfits: Vec<(&'static str, String)>,
    /// The fault of the formula for h, and of that for the priority: its place and its cause.
    pub formula_faults: Vec<Option<(usize, String)>>,
    /// What the algorithm draws over the map.
    pub markings: Vec<Marking>,
    /// Its own figures, by name.
    pub gauges: Vec<(&'static str, Sentence)>,
    /// The cells that have changed under a robot, with their values now.
    pub changed: Vec<(NodeId, u8)>,
    /// The node that this step took.
    pub current: Option<NodeId>,
    /// The neighbour that it is looking at.
    pub neighbour: Option<NodeId>,
    /// What happens now, and why.
    pub headline: Sentence,
    /// What follows from it.
    pub detail: Sentence,
    /// The algorithm, with the lines that ran.
    pub pseudocode: Vec<Line>,
    /// The head of the open list.
    pub open_list: Vec<Row>,
    /// Whether the next step takes the first of those.
    pub has_next: bool,
    /// What has happened to the node pointed at.
    pub story: Option<Story>,
    /// How far the result can be trusted.
    pub notice: Notice,
    /// The state's cost as the map writes it.
    pub cost: String,
    /// How many times a closed node has been reopened.
    pub reopenings: u32,
    /// The map's size and costs.
    pub description: String,
    /// Where the ends and the nodes named above are drawn.
    pub places: Vec<(NodeId, Place)>,
    /// The graph node by node, if it is small or the view is close.
    pub sketch: Option<Sketch>,
    /// For the panel of this name.
    #[cfg_attr(not(feature = "full"), serde(skip))]
    pub trace: Option<Trace>,
    /// For the panel of this name.
    #[cfg_attr(not(feature = "full"), serde(skip))]
    pub tree: Option<Tree>,
    /// For the panel of distances, if the search has such a table.
    #[cfg_attr(not(feature = "full"), serde(skip))]
    pub table: Option<ExamTable>,
    /// For the panel of this name, once the audit is done.
    #[cfg_attr(not(feature = "full"), serde(skip))]
    pub check: Option<Check>,
    /// For a comparison, once the search is done.
    #[cfg_attr(not(feature = "full"), serde(skip))]
    pub comparison: Option<Comparison>,
    /// For a puzzle.
    #[cfg_attr(not(feature = "full"), serde(skip))]
    pub puzzle: Option<PuzzleView>,
}

impl Report {
    pub(crate) fn new(
        session: &Session,
        explainer: &Explainer,
        request: &Request,
        window: Window,
        sketch: Option<Sketch>,
    ) -> Self {
        let (scene, recording, past) = (session.scene(), session.recording(), explainer.past);
        let path = recording.path().filter(|_| explainer.status == Status::Found);
        let g = past
            .current()
            .and_then(|node| past.label(node))
            .map(|label| label.g)
            .filter(|&g| g < ENDLESS);
        let so_far = past.cost_so_far().or(g).unwrap_or_else(|| past.highest_g());
        let (status, cost) = match explainer.status {
            Status::Searching | Status::GaveUp => ("searching", Some(so_far)),
            Status::Found => ("found", path.map(|path| path.cost)),
            Status::NoPath => ("no-path", None),
        };
        let (step, closed, cost_format) =
            (past.step(), past.closed_count(), scene.map.cost_format());
        let (headline, mut detail) = explainer.sentences();
        // It has names in it, which must not be reworded.
        if let Some((words, blamed)) = session.finding_at(explainer) {
            // The notice has the cost of the path, and a phone has room for only one of the two.
            let is_wrong = path.is_some() && !blamed.is_empty();
            detail = if is_wrong {
                crate::say![words.as_str()]
            } else {
                crate::say![detail, words.as_str()]
            };
        }
        let pointed = request.pointed.filter(|&node| (node as usize) < scene.map.node_count());
        let neighbour = explainer.neighbour();
        let marked = [Some(scene.start), Some(scene.goal), past.current(), neighbour, pointed];
        let panel = request.panel.built();
        let listed = if panel == Panel::List { request.rows as usize } else { 0 };
        Self {
            state: State {
                status,
                step,
                open: past.open_count(),
                closed,
                cost: cost.map(|cost| cost_format.value(cost)),
                ending: explainer.how_it_ended().map(Ending::id),
            },
            position: Position { step, part: explainer.part },
            window,
            parts: past.parts(),
            recorded: recording.steps(),
            is_complete: recording.is_complete(),
            has_given_up: recording.status() == Status::GaveUp && step == recording.steps(),
            is_cut_off: explainer.status == Status::NoPath && recording.search().has_cut_paths(),
            expansions: past.expansions().saturating_sub(
                (path.is_some() && scene.has_uncounted_goal(recording.search())).into(),
            ) as u32,
            part_name: past.script().map_or("neighbour", |script| script.part),
            estimate: scene.estimate().choice().id,
            space: scene.lattice().map(|lattice| lattice.choice().id),
            misfits: session
                .extras
                .misfits
                .get_or_init(|| {
                    ALGORITHMS
                        .iter()
                        .filter_map(|each| Some((each.id, scene.misfit(each)?)))
                        .collect()
                })
                .clone(),
            formula_faults: session
                .formula_faults()
                .iter()
                .map(|fault| fault.as_ref().map(|fault| (fault.at, fault.cause.clone())))
                .collect(),
            markings: Marking::all(explainer, pointed),
            gauges: past
                .report()
                .iter()
                .flat_map(|report| &report.gauges)
                .map(|(name, value)| (*name, explainer.term(value)))
                .collect(),
            changed: past
                .fog()
                .iter()
                .flat_map(|fog| &fog.changed)
                .map(|(&node, &value)| (node, value))
                .collect(),
            current: past.current(),
            neighbour,
            headline,
            detail,
            pseudocode: explainer.pseudocode(),
            open_list: explainer.open_rows(listed),
            has_next: explainer.has_next(),
            story: pointed.map(|node| explainer.story(node)),
            notice: Notice::new(session, explainer, path),
            cost: cost
                .map_or("–".to_owned(), |cost| cost_format.text(cost) + scene.map.cost_suffix()),
            reopenings: past.reopenings(),
            description: scene.map.description(),
            places: marked
                .into_iter()
                .flatten()
                .chain(scene.other_goals.iter().copied())
                .map(|node| {
                    (
                        node,
                        session.plane(request).map_or_else(
                            || scene.map.place(node),
                            |plane| plane.cell(node).map(f64::from),
                        ),
                    )
                })
                .collect(),
            sketch,
            trace: (panel == Panel::Trace).then(|| Trace::new(explainer, request.rows)),
            tree: request
                .tree
                .or((panel == Panel::Tree).then(Default::default))
                .filter(|_| Optional::Panels.is_built())
                .map(|asked| {
                    Tree::new(
                        explainer,
                        &mut session.extras.tree.borrow_mut(),
                        asked,
                        session.tree_step.is_some(),
                    )
                }),
            puzzle: PuzzleView::new(session, explainer, request),
            table: (panel == Panel::Distances).then(|| ExamTable::on_screen(explainer)).flatten(),
            check: Check::new(
                explainer,
                session.extras.listing.as_ref().and_then(|it| it.count.as_ref().ok().copied()),
            ),
            comparison: matches!(panel, Panel::Compare { .. })
                .then(|| Comparison::new(session))
                .flatten(),
        }
    }
}

impl Notice {
    fn new(session: &Session, explainer: &Explainer, path: Option<&Path>) -> Self {
        let scene = session.scene();
        let warning = |text, is_said| Self {
            text,
            outcome: String::new(),
            is_gain: false,
            is_said,
            kind: "warning",
        };
        // The sentence of its wrong step says why.
        let has_fault = scene.program_run().is_some_and(|run| run.fault.is_some());
        if let Some(text) = session
            .recording()
            .search()
            .give_up_reason()
            .filter(|_| !has_fault || session.is_refused())
            .map(str::to_owned)
            .or_else(|| scene.impossibility().map(|[cause, _]| cause))
        {
            return warning(
                text,
                explainer.opens_with_obstacle() || explainer.status == Status::GaveUp,
            );
        }
        if session.recording().is_cut_short() {
            let millions = MAX_REOPENINGS / 1_000_000;
            return warning(
                format!(
                    "Stopped after {millions} million reopenings. Turn reopening off under Rules."
                ),
                false,
            );
        }
        let Some(caveat) = scene.caveat(session.findings()) else {
            // That all is as usual is only news once there is a path to doubt.
            let name = scene.vocabulary().reword(scene.algorithm.name, false);
            let usual = path.map(|_| {
                format!("With these choices, any path that {name} finds is the cheapest.")
            });
            let hint = (!scene.has_goal)
                .then(|| scene.worded("There is no goal. Point at a {node} to see its path."));
            return Self {
                text: scene.assurance(session.findings()).or(usual).or(hint).unwrap_or_default(),
                outcome: String::new(),
                is_gain: false,
                is_said: false,
                kind: "promise",
            };
        };
        let is_any_angle = scene.algorithm.guarantee == Guarantee::AnyAngle;
        let outcome = match path.zip(session.best_path()) {
            None => String::new(),
            Some((path, best)) if has_fault && path.cost == best.cost => String::new(),
            Some((path, best)) if path.cost == best.cost && !is_any_angle => {
                "This time it found the cheapest.".to_owned()
            }
            Some((path, best)) if path.cost <= best.cost => {
                let [cost, best] = scene.map.cost_format().apart(path.cost, best.cost);
                let way = if scene.map.world().is_some() {
                    "from voxel to voxel"
                } else {
                    "along the grid"
                };
                format!("This path costs {cost}, and the cheapest {way} costs {best}.")
            }
            // A share of a negative cost would mean nothing.
            Some((path, best)) if scene.map.has_negative_edge() => {
                let [cost, best] = scene.map.cost_format().apart(path.cost, best.cost);
                format!("This path costs {cost}, and the cheapest costs {best}.")
            }
            Some((path, best)) => {
                let excess = percentage(Tally::excess(path.cost, best.cost));
                let [cost, best] = scene.map.cost_format().apart(path.cost, best.cost);
                let way = if scene.map.world().is_some() { " on voxels" } else { "" };
                format!(
                    "This path costs {cost}, which is {excess} more than the cheapest{way}, {best}."
                )
            }
        };
        let kind = if caveat.voids_guarantee { "warning" } else { "caveat" };
        let is_gain =
            path.zip(session.best_path()).is_some_and(|(path, best)| path.cost < best.cost);
        Self { text: caveat.text, outcome, is_gain, is_said: false, kind }
    }
}
