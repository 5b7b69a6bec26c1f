//! What is said of a search with no goal, and of those whose answer is a table.

use wayfront_replay::Phase;
use wayfront_scene::{Ending, grouped};
use wayfront_search::procedure::ENDLESS;
use wayfront_search::{NodeId, Status, Tabular};

use super::{Explainer, Sentence, say};
use crate::optional::Optional;

/// A longer topological order is cut short.
const MOST_LISTED: usize = 16;

impl Explainer<'_> {
    /// Which tabular algorithm it is. Only the full core runs those.
    #[inline(always)]
    pub fn tabular(&self) -> Option<Tabular> {
        self.scene.tabular()
    }

    /// The ending of the search, if this moment is that.
    pub fn how_it_ended(&self) -> Option<Ending> {
        (self.status == Status::NoPath)
            .then(|| self.scene.ending(self.past.recording().search()))?
    }

    /// Whether pointing at `node` shows the path to it.
    pub fn has_path_to(&self, node: NodeId) -> bool {
        Optional::Tables.is_built()
            && !self.scene.seeks_goal()
            && (node as usize) < self.scene.map.node_count()
            && self.past.label(node).is_some_and(|label| label.g < ENDLESS)
    }

    /// That path, unless it is long, or the parents go round a negative cycle.
    pub(super) fn path_to(&self, node: NodeId) -> Option<String> {
        let is_shown = self.has_path_to(node) && self.scene.map.diagram().is_some();
        let mut nodes: Vec<NodeId> =
            self.past.way_back(node).take(100 * usize::from(is_shown)).collect();
        nodes.reverse();
        (nodes.len() > 1 && nodes[0] == self.scene.start).then(|| self.scene.route_in_words(&nodes))
    }

    /// The row, the pivot and the column of the entry that Floyd-Warshall is comparing.
    pub fn compared(&self) -> Option<[NodeId; 3]> {
        let [from, to] = self.past.workings()?.entry.filter(|_| self.neighbour().is_some())?;
        Some([from, self.past.current()?, to])
    }

    /// "1 / 8", for a node of a depth-first forest.
    pub fn times(&self, node: NodeId) -> Option<String> {
        let state = self.past.state(node).filter(|_| self.tabular() == Some(Tabular::DfsForest))?;
        let finish =
            if state.h < ENDLESS { self.cost_format.text(state.h) } else { "–".to_owned() };
        Some(format!("{} / {finish}", self.cost_format.text(state.g)))
    }

    pub(super) fn topological_order(&self) -> Sentence {
        let Some(order) = self.past.workings().and_then(|it| it.order.as_deref()) else {
            return Sentence::default();
        };
        let names = order.iter().take(MOST_LISTED).flat_map(|&node| say![", ", self.node(node)].0);
        let more = if order.len() > MOST_LISTED { ", and so on" } else { "" };
        say!["A topological order is ", Sentence(names.skip(1).collect()), more, ". "]
    }

    /// What a search with no goal has achieved.
    pub(super) fn all_reached(&self) -> Sentence {
        let word = self.scene.map.node_word();
        let count = self.scene.map.diagram().map_or(0, |it| it.nodes().len()) as NodeId;
        let left: Vec<NodeId> = (0..count).filter(|&node| !self.has_path_to(node)).collect();
        match (self.tabular(), left.len()) {
            (Some(Tabular::DfsForest), _) => {
                format!("Every {word} is finished, so the forest is complete. ").into()
            }
            (Some(Tabular::FloydWarshall), _) => {
                format!("Every {word} has been the pivot, so the matrix is final. ").into()
            }
            (_, 0) if count > 0 => format!("Every {word} has its distance and parent. ").into(),
            (_, 0) => format!(
                "All {} {word}s that can be reached have a path. ",
                grouped(self.past.closed_count().into())
            )
            .into(),
            _ => say![
                "The search is done. No path leads to ",
                self.named(left.into_iter(), word),
                ". "
            ],
        }
    }

    /// What follows the name of `node` in the title of its story, if the algorithm is tabular.
    pub(super) fn tabular_standing(&self, node: NodeId) -> Option<&'static str> {
        let is_reached = self.past.label(node).is_some_and(|label| label.g < ENDLESS);
        Some(match (self.tabular()?, self.past.phase(node)) {
            (Tabular::DfsForest, Phase::Unseen) => " is not discovered yet",
            (Tabular::DfsForest, Phase::Open) => " is discovered, and not finished",
            (Tabular::DfsForest, _) => " is finished",
            _ if !is_reached => " is not reached",
            (Tabular::Dag, Phase::Closed(_)) => " has its final distance",
            _ => " is reached",
        })
    }
}
