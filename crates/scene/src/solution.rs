//! A search's result as programs get it, from the command line and from the library alike.

use serde::Serialize;
use wayfront_search::puzzle::MAX_STATES;
use wayfront_search::{Cost, Labels, NodeId, Observer, Search, Selection, Status};

use crate::{Answer, Distances, Ending, MapSpace, NodeRef, Scene, grouped};

/// What `wayfront solve --json` prints.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Solution {
    /// `found`, `no-path`, `cutoff` at a depth limit, `done` with no goal, `negative-cycle`, or
    /// `gave-up` at a limit that the first warning names.
    pub status: &'static str,
    /// The cost of the path; `None` if there is none.
    pub cost: Option<f64>,
    /// The path from start to goal, or nothing.
    pub path: Vec<NodeRef>,
    /// In a puzzle, the name of each move of that path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<String>>,
    /// How many steps it made.
    pub steps: u32,
    /// Any reason to doubt the result, a sentence each.
    pub warnings: Vec<String>,
    /// The nodes as they were taken, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<Vec<NodeRef>>,
    /// What it found of every node.
    #[serde(flatten)]
    pub distances: Distances,
    /// On real streets, the path's length, whatever its cost measures.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub metres: Option<f64>,
    /// And its travel time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
    /// The streets that it follows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub streets: Option<Vec<String>>,
    /// Whom the map is owed to.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub credit: String,
}

/// An order lists each node once, and this many more. A listed node takes about 100 bytes.
const MAX_REPEATS: usize = 4_000_000;

/// The first nodes that were taken.
struct Order {
    nodes: Vec<NodeId>,
    most: usize,
}

impl Observer for Order {
    fn took(&mut self, _: u32, node: NodeId, _: Cost) {
        if self.nodes.len() < self.most {
            self.nodes.push(node);
        }
    }

    fn is_listening(&self) -> bool {
        self.nodes.len() < self.most
    }
}

impl Scene {
    /// Runs the search to its end, telling `progress` now and then how many nodes are closed.
    pub fn run<O: Observer>(
        &self,
        observer: &mut O,
        progress: &dyn Fn(u32),
    ) -> Search<MapSpace, O> {
        self.run_reusing(Labels::default(), observer, progress)
    }

    fn run_reusing<O: Observer>(
        &self,
        labels: Labels,
        observer: &mut O,
        progress: &dyn Fn(u32),
    ) -> Search<MapSpace, O> {
        let mut search = self.search_reusing(labels);
        while search.run(1 << 16, observer) == Status::Searching {
            progress(self.map.puzzle().map_or_else(|| search.closed_count(), |_| search.steps()));
        }
        search
    }

    /// Whether a search of this scene has ended by taking a goal that does not count as expanded.
    pub fn has_uncounted_goal<O: Observer>(&self, search: &Search<MapSpace, O>) -> bool {
        let is_taken = search.current().is_some_and(|node| self.is_goal(node));
        search.status() == Status::Found && is_taken && !self.in_force().count_goal
    }

    /// How many nodes a search of this scene has expanded, as its rules count them.
    pub fn expansions<O: Observer>(&self, search: &Search<MapSpace, O>) -> u64 {
        search.visited() - u64::from(self.has_uncounted_goal(search))
    }

    /// The answer, with its warnings and perhaps its order.
    pub fn solution(&self, has_order: bool, progress: &dyn Fn(u32)) -> Solution {
        self.solve_in(None, has_order, progress)
    }

    /// The same in the memory of an earlier search, which is kept for the next. On a large map, new memory costs more than a short search.
    pub fn solution_reusing(&self, labels: &mut Labels, has_order: bool) -> Solution {
        self.solve_in(Some(labels), has_order, &|_| ())
    }

    fn solve_in(
        &self,
        mut kept: Option<&mut Labels>,
        has_order: bool,
        progress: &dyn Fn(u32),
    ) -> Solution {
        let most = match self.map.puzzle() {
            _ if !has_order => 0,
            Some(_) => MAX_STATES as usize,
            None => self.map.node_count() + MAX_REPEATS,
        };
        let mut order = Order { nodes: Vec::new(), most };
        let labels = kept.as_deref_mut().map(std::mem::take).unwrap_or_default();
        let search = self.run_reusing(labels, &mut order, progress);
        let is_cut_off = search.has_cut_paths() && search.status() == Status::NoPath;
        let is_beam = self.algorithm.selection() == Some(Selection::Beam);
        let dropped = (is_cut_off && is_beam)
            .then(|| "The beam dropped some paths, so a path may still exist.".to_owned());
        order.nodes.truncate(self.expansions(&search).try_into().unwrap_or(usize::MAX));
        let cut = (has_order && search.visited() > most as u64)
            .then(|| format!("The order lists only the first {} nodes.", grouped(most as u64)));
        let Answer { cost, path, steps, excuse } = self.answer(&search);
        let journey =
            self.map.streets().and_then(|streets| Some(streets.journey(&search.path()?.nodes)));
        let (ending, distances) = (self.ending(&search), self.distances(&search));
        let finding = self.negative_finding(&search).map(|(words, _)| words);
        let moves = self.map.puzzle().zip(search.path()).map(|(puzzle, path)| {
            path.nodes.windows(2).map(|pair| puzzle.move_name(pair[0], pair[1])).collect()
        });
        match kept {
            Some(kept) => *kept = search.into_labels(),
            None => drop(search),
        }
        // Among dots, a cell is enough for a path, but does not say which state was expanded.
        let in_order = |node| match self.map.puzzle().and_then(|puzzle| puzzle.dots()) {
            Some(_) => NodeRef::Name(self.map.name(node).replace('\u{a0}', " ")),
            None => self.map.node_ref(node),
        };
        let thousandths = |value: f64| (value * 1e3).round() / 1e3;
        Solution {
            metres: journey.as_ref().map(|journey| thousandths(journey.metres)),
            seconds: journey.as_ref().map(|journey| thousandths(journey.seconds)),
            streets: journey
                .map(|journey| journey.streets.into_iter().map(|(name, _)| name).collect()),
            credit: self.credit().to_owned(),
            status: match (cost, &excuse) {
                (Some(_), _) => "found",
                (None, None) => ending.map_or("no-path", Ending::id),
                (None, Some(_)) => "gave-up",
            },
            warnings: excuse
                .into_iter()
                .chain(dropped)
                .chain(cut)
                .chain(self.warnings())
                .chain(finding)
                .collect(),
            distances,
            moves,
            order: has_order.then(|| order.nodes.iter().map(|&node| in_order(node)).collect()),
            cost,
            path,
            steps,
        }
    }
}
