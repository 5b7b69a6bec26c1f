//! The result of a search that has a value for every node, as programs get it.

use serde::{Serialize, Serializer};
use wayfront_search::procedure::{ENDLESS, Front};
use wayfront_search::{Cost, NodeId, Observer, Search, Status, Tabular};

use crate::tabular::found_cycle;
use crate::{Ending, Map, MapSpace, NodeRef, Scene};

/// Values by node. In JSON it is an object, whose keys are the nodes as the command line writes them.
#[derive(Clone, Debug, PartialEq)]
pub struct ByNode<T> {
    map: Map,
    /// A named graph's are in natural order.
    pub values: Vec<(NodeId, T)>,
}

impl<T: Serialize> Serialize for ByNode<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(
            self.values.iter().map(|(node, value)| (self.map.node_ref(*node).to_string(), value)),
        )
    }
}

/// Each part is there only if the search gives it.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Distances {
    /// With no goal, the cost of the path that it found to each node that it reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dist: Option<ByNode<f64>>,
    /// The node before each of those, but for the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pred: Option<ByNode<NodeRef>>,
    /// The nodes of a negative cycle, each once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cycle: Option<Vec<NodeRef>>,
    /// When a depth-first forest discovered each node, and when it finished it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub times: Option<ByNode<[u64; 2]>>,
    /// The distance from each node to each that it has a path to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub matrix: Option<ByNode<ByNode<f64>>>,
}

impl Scene {
    fn by_node<T>(&self, value: impl Fn(NodeId) -> Option<T>) -> ByNode<T> {
        let entry = |node| Some((node, value(node)?));
        let values = match self.map.diagram() {
            Some(diagram) => diagram.natural_order().into_iter().filter_map(entry).collect(),
            None => (0..self.map.node_count() as NodeId).filter_map(entry).collect(),
        };
        ByNode { map: self.map.clone(), values }
    }

    /// Those of a search of this scene that is over.
    pub(crate) fn distances<O: Observer>(&self, search: &Search<MapSpace, O>) -> Distances {
        if let Some(cycle) = found_cycle(search) {
            let cycle = Some(cycle.nodes.iter().map(|&node| self.map.node_ref(node)).collect());
            return Distances { cycle, ..Distances::default() };
        }
        let (front, costs) =
            (search.runner().map(|it| &it.board().forward), self.map.cost_format());
        let label = |node: NodeId| match front {
            Some(front) => {
                front.way(node).map(|way| (way.g, Some(way.parent).filter(|&it| it != node)))
            }
            None => search.labels().get(node).map(|label| (label.g, label.parent)),
        };
        let label = |node| label(node).filter(|&(g, _)| g < ENDLESS);
        let is_done = self.ending(search) == Some(Ending::Done);
        let forest =
            front.filter(|_| is_done && self.algorithm.tabular() == Some(Tabular::DfsForest));
        let times = |front: &Front| {
            self.by_node(|node| {
                front.way(node).map(|way| [way.g, way.h].map(|time| time / costs.unit))
            })
        };
        let matrices = front
            .filter(|_| search.status() != Status::GaveUp)
            .and_then(|it| it.workings()?.matrices.as_ref());
        Distances {
            dist: (is_done && forest.is_none())
                .then(|| self.by_node(|node| Some(costs.value(label(node)?.0)))),
            pred: is_done.then(|| self.by_node(|node| Some(self.map.node_ref(label(node)?.1?)))),
            cycle: None,
            times: forest.map(times),
            matrix: matrices.map(|[_, matrix]| {
                self.by_node(|from| {
                    Some(self.by_node(|to| Some(costs.value(matrix.distance(from, to)? as Cost))))
                })
            }),
        }
    }
}
