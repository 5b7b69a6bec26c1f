//! The menus and the numbers in which a question is answered, so that typing cannot cost points.

use std::collections::BTreeSet;

use wayfront_scene::{Random, Scene, find_algorithm};
use wayfront_search::{NodeId, Space};

use crate::outcome::{Outcome, cost_of, written};
use crate::{Checker, Marker};

/// A menu of paths has at most so many.
const PATHS: usize = 8;

#[derive(Clone)]
pub(super) struct Field {
    /// They are in an order that does not tell which is right.
    pub options: Vec<String>,
    pub right: String,
    /// Where a site takes a number in place of the menu: how far that may be from the right one.
    pub tolerance: Option<f64>,
    /// Its share of the points.
    pub points: f64,
}

impl Field {
    pub fn menu(options: Vec<String>, right: String) -> Self {
        Self { options, right, tolerance: None, points: 0.0 }
    }

    /// Of all the nodes that are not walls.
    pub fn node(scene: &Scene, right: String) -> Self {
        let space = scene.problem().space;
        let free = (0..scene.map.node_count() as NodeId).filter(|&node| !space.is_blocked(node));
        Self::menu(free.map(|node| scene.map.name(node)).collect(), right)
    }

    /// Of the whole numbers up to well past `most`.
    pub fn whole(most: u64, right: String) -> Self {
        Self::menu(
            (1..=(most + 5).next_multiple_of(20).max(40)).map(|it| it.to_string()).collect(),
            right,
        )
    }

    pub fn or(mut self, other: &str) -> Self {
        self.options.push(other.to_owned());
        self
    }

    /// Of all the boards that a puzzle's search has reached.
    pub fn board(checker: &Checker, right: String) -> Self {
        let (scene, end) = (checker.session.scene(), Marker::new(&checker.session).after(u32::MAX));
        let reached = checker.order().into_iter().chain(end.open_nodes());
        Self::menu(
            reached.map(|node| scene.map.name(node)).collect::<BTreeSet<_>>().into_iter().collect(),
            right,
        )
    }

    pub fn path(outcome: &Outcome) -> Self {
        if let Some(puzzle) = outcome.scene.map.puzzle() {
            let moves = |nodes: &[NodeId]| {
                nodes
                    .windows(2)
                    .map(|pair| puzzle.move_name(pair[0], pair[1]))
                    .collect::<Vec<_>>()
                    .join(", ")
            };
            let options: BTreeSet<String> =
                paths(outcome).iter().map(|nodes| moves(nodes)).collect();
            return Self::menu(options.into_iter().collect(), moves(outcome.nodes));
        }
        let options = paths(outcome).iter().map(|nodes| written(outcome.scene, nodes)).collect();
        Self::menu(options, written(outcome.scene, outcome.nodes))
    }

    pub fn cost(outcome: &Outcome) -> Self {
        let (scene, tolerance) = (outcome.scene, Some(outcome.tolerance()));
        if scene.map.grid().is_none_or(|it| it.movement() == wayfront_search::grid::Movement::Four)
        {
            return Self { tolerance, ..Self::whole(outcome.value() as u64, outcome.cost_text()) };
        }
        let costs: BTreeSet<_> =
            paths(outcome).iter().filter_map(|it| cost_of(scene, it).ok()).collect();
        let format = scene.map.cost_format();
        // One that a student could reach by rounding √2 would be unfair.
        let apart = costs
            .into_iter()
            .filter(|&it| it == outcome.cost || !outcome.has_cost(format.value(it)));
        let mut options: Vec<String> = apart.map(|it| format.text(it)).collect();
        options.dedup();
        Self { tolerance, ..Self::menu(options, outcome.cost_text()) }
    }
}

/// A path from the start that never comes back to a node, if it happens to reach the goal or to have `most` nodes.
fn wander(scene: &Scene, most: usize, random: &mut Random) -> Option<Vec<NodeId>> {
    let (space, mut nodes) = (scene.problem().space, vec![scene.start]);
    while let Some(&last) = nodes.last().filter(|&&last| last != scene.goal && nodes.len() < most) {
        let mut onward = Vec::new();
        space.successors(last, |to, _| onward.extend((!nodes.contains(&to)).then_some(to)));
        nodes.push(*onward.get(random.below(onward.len()))?);
    }
    Some(nodes)
}

/// The right path, those of other searches, and others of about its length. None of the others would be accepted too.
fn paths(outcome: &Outcome) -> Vec<Vec<NodeId>> {
    let (scene, mut random) = (outcome.scene, Random::new(outcome.cost as u32));
    let found_by = |id| {
        let checker =
            Checker::new(&Scene { algorithm: find_algorithm(id).ok()?, ..scene.reference() })
                .ok()?;
        Some(checker.outcomes().next()?.nodes.to_vec())
    };
    // In a puzzle, a path that goes astray hardly ever reaches the goal.
    let (most, others) = match scene.map.puzzle() {
        Some(_) => (outcome.nodes.len(), &[][..]),
        None => (usize::MAX, &["dijkstra", "bfs", "dfs"][..]),
    };
    let mut walks: Vec<Vec<NodeId>> =
        (0..400).filter_map(|_| wander(scene, most, &mut random)).collect();
    walks.sort_by_key(|nodes| nodes.len().abs_diff(outcome.nodes.len()) / 2);
    let mut all = BTreeSet::from([outcome.nodes.to_vec()]);
    for nodes in others.iter().copied().filter_map(found_by).chain(walks) {
        if all.len() < PATHS && !outcome.has_path(&nodes) {
            all.insert(nodes);
        }
    }
    all.into_iter().collect()
}
