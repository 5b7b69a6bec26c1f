//! What a frame shows of a puzzle: one state in large, why it has its h, and the solution.

mod dots_map;
mod edit;
mod experiment;
mod outline;
mod pictures;
mod reasons;

pub use edit::{Brush, PuzzleEdit};
pub(crate) use edit::{retyped, text_of};
pub use experiment::ExperimentView;
pub(crate) use outline::PuzzleOutline;
pub(crate) use pictures::small as small_picture;

use serde::Serialize;
use wayfront_scene::{PuzzleMap, Scene, counted, dot_letter, grouped};
use wayfront_search::puzzle::{Dots, Puzzle, PuzzleEstimate, States};
use wayfront_search::{NodeId, Status};

use crate::words::Explainer;
use crate::{Illustration, Request, Sentence, Session};

/// A longer solution is not offered move by move.
const MAX_PLAYED: usize = 500;
/// The sets of dots on offer are those of the path, and of so many entries of the frontier.
const SET_SOURCES: usize = 200;
const MAX_SETS: usize = 12;

/// The state on show.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PuzzleView {
    /// The one that is pointed at, or chosen, or else that of this step.
    pub node: NodeId,
    /// Its name.
    pub name: String,
    /// It stands in for a map.
    pub map: Illustration,
    /// Why its h has its value; empty if the search uses none.
    pub reason: Sentence,
    /// The goal as a picture, if just one state is.
    pub goal: Option<Illustration>,
    /// The goal in words, if not.
    pub goal_test: String,
    /// Once it is found, each state of the path, with the move that leads to it.
    pub solution: Vec<(NodeId, String)>,
    /// Among dots: some sets of those that are left. Each has a state, a name, and whether it is on show.
    pub sets: Vec<(NodeId, String, bool)>,
    /// How far the search is, while it runs or since it was cancelled.
    pub progress: Option<String>,
    /// Whether it was cancelled.
    pub is_cancelled: bool,
    /// Why h cannot be checked, once that has been tried.
    pub unchecked: Option<String>,
}

/// The start of a puzzle, with nothing of any search.
pub fn puzzle_question(scene: &Scene) -> Option<Illustration> {
    let puzzle = scene.map.puzzle()?;
    puzzle.dots().map(dots_map::question).or_else(|| pictures::small(puzzle, scene.start))
}

/// The goal of sliding tiles.
pub fn puzzle_goal(scene: &Scene) -> Option<Illustration> {
    let tiles = scene.map.puzzle()?.tiles()?;
    Some(pictures::board(tiles, tiles.goal()?, PuzzleEstimate::Zero))
}

fn sets(
    explainer: &Explainer,
    states: &States<Dots>,
    shown: NodeId,
) -> Vec<(NodeId, String, bool)> {
    let (past, set_of) = (explainer.past, |node| states.state(node).at(0));
    let path = past.current().into_iter().flat_map(|node| past.way_back(node)).take(SET_SOURCES);
    let mut nodes: Vec<NodeId> = Vec::new();
    for node in [shown].into_iter().chain(path).chain(past.open_list(SET_SOURCES)) {
        let is_new =
            nodes.len() < MAX_SETS && nodes.iter().all(|&known| set_of(known) != set_of(node));
        nodes.extend(is_new.then_some(node));
    }
    nodes.sort_by_key(|&node| {
        (!set_of(node).left().count(), set_of(node).left().collect::<Vec<_>>())
    });
    let entry = |node| {
        let letters: Option<String> =
            set_of(node).left().map(|dot| dot_letter(states.puzzle(), dot)).collect();
        let name = letters.unwrap_or_else(|| explainer.name(node));
        (node, if name.is_empty() { "None".to_owned() } else { name }, node == shown)
    };
    nodes.into_iter().map(entry).collect()
}

fn progress(session: &Session, explainer: &Explainer) -> Option<String> {
    let search = session.recording().search();
    (search.status() == Status::Searching).then_some(())?;
    let gauges = search.runner().map(|runner| runner.gauges(&search.task())).unwrap_or_default();
    let standing = match gauges.iter().find(|(name, _)| *name == "Bound") {
        Some((_, bound)) => format!("the bound is {}", explainer.term(bound)),
        None => format!("the frontier has {}", grouped(search.open_count().into())),
    };
    Some(
        explainer
            .scene
            .worded(&format!("{} so far, and {standing}.", counted(search.steps().into(), "step"))),
    )
}

impl PuzzleView {
    pub(crate) fn new(session: &Session, explainer: &Explainer, request: &Request) -> Option<Self> {
        let (scene, past) = (session.scene(), explainer.past);
        let puzzle = scene.map.puzzle()?;
        let path = past.recording().path().filter(|_| explainer.status == Status::Found);
        let is_known = |node: &NodeId| (*node as usize) < scene.map.node_count();
        let asked = request.pointed.filter(is_known).or(request.chosen.filter(is_known));
        let found = path.and_then(|path| path.nodes.last().copied());
        let node =
            asked.or(explainer.neighbour()).or(found).or(past.current()).unwrap_or(scene.start);
        let has_h = scene.algorithm.numbers.has_estimate() && puzzle.impossibility().is_none();
        let estimate = if has_h { scene.estimate().of_puzzle() } else { PuzzleEstimate::Zero };
        let (map, sets) = match puzzle {
            PuzzleMap::Tiles(states) => {
                (pictures::board(states.puzzle(), states.state(node), estimate), Vec::new())
            }
            PuzzleMap::Dots(states) => {
                (dots_map::layer(explainer, states, node, estimate), sets(explainer, states, node))
            }
            _ => (pictures::small(puzzle, node)?, Vec::new()),
        };
        let played = path
            .map(|path| &path.nodes[..])
            .filter(|nodes| nodes.len() <= 1 + MAX_PLAYED)
            .unwrap_or_default();
        let moves = played.windows(2).map(|pair| (pair[1], puzzle.move_name(pair[0], pair[1])));
        Some(Self {
            node,
            name: explainer.name(node),
            map,
            reason: reasons::reason(explainer, puzzle, node, estimate),
            goal: puzzle_goal(scene),
            goal_test: puzzle
                .own()
                .map(|problem| problem.goal_text().to_owned())
                .unwrap_or_default(),
            solution: played
                .first()
                .map(|&start| (start, "start".to_owned()))
                .into_iter()
                .chain(moves)
                .collect(),
            sets,
            progress: progress(session, explainer),
            is_cancelled: session.recording().is_cancelled(),
            unchecked: session
                .extras
                .listing
                .as_ref()
                .and_then(|listing| listing.count.clone().err()),
        })
    }
}
