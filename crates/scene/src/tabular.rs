//! How a scene runs the algorithms whose answer is a table, and how a search ends with no path.

use serde::Serialize;
use wayfront_search::{
    Algorithm, Cycle, EdgeList, NodeId, Observer, Search, Selection, Status, Tabular,
};

use crate::course::StatedRule;
use crate::{MapSpace, Neighbours, Scene, Updates, grouped};

/// A longer list of edges is not written out among the rules.
const MOST_LISTED: usize = 30;
/// Of a longer route, only the first and the last nodes are written.
pub(crate) const MOST_WRITTEN: usize = 10;

/// Why a search that is over has no path, where a path is not simply lacking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// A depth limit left some paths out.
    Cutoff,
    /// It looked for no goal, and has reached all that it can.
    Done,
    /// It found a negative cycle.
    NegativeCycle,
}

impl Ending {
    /// Its name for programs.
    pub fn id(self) -> &'static str {
        ["cutoff", "done", "negative-cycle"][self as usize]
    }
}

/// The negative cycle that a search has found.
pub(crate) fn found_cycle<O: Observer>(search: &Search<MapSpace, O>) -> Option<&Cycle> {
    search.runner().filter(|_| cfg!(feature = "full"))?.board().forward.workings()?.cycle.as_ref()
}

impl Scene {
    /// Its algorithm, if that is tabular and this build can run it.
    #[inline(always)]
    pub fn tabular(&self) -> Option<Tabular> {
        self.algorithm.tabular().filter(|_| cfg!(feature = "full"))
    }

    /// How a search of this scene ended, if it is over and has no path.
    pub fn ending<O: Observer>(&self, search: &Search<MapSpace, O>) -> Option<Ending> {
        match search.status() {
            Status::NoPath if found_cycle(search).is_some() => Some(Ending::NegativeCycle),
            Status::NoPath if !self.seeks_goal() && search.steps() > 0 => Some(Ending::Done),
            Status::NoPath if self.algorithm.selection() != Some(Selection::Beam) => {
                search.has_cut_paths().then_some(Ending::Cutoff)
            }
            _ => None,
        }
    }

    /// What a legend calls the open nodes and the closed ones. A search with no open nodes has no name for them.
    pub fn standing_names(&self) -> [String; 2] {
        let names = match self.tabular() {
            None => ["Frontier", "Expanded"],
            Some(Tabular::BellmanFord) => ["Fell in this pass", "Reached"],
            Some(Tabular::Dag) => ["Reached", "Final"],
            Some(Tabular::DfsForest) => ["Discovered", "Finished"],
            Some(_) => ["", "Has been the pivot"],
        };
        names.map(|name| self.worded(name))
    }

    /// Why a tabular `algorithm` does not apply to this map.
    pub(crate) fn tabular_misfit(&self, algorithm: &Algorithm) -> Option<String> {
        let (name, most) = (algorithm.name, Tabular::MAX_BELLMAN_FORD_EDGES);
        match (algorithm.tabular()?, self.map.diagram()) {
            (Tabular::BellmanFord, diagram) => (diagram?.edges().len() > most).then(|| {
                format!("{name} needs a graph of at most {} edges.", grouped(most as u64))
            }),
            (_, None) => Some(format!("{name} needs a graph of named nodes.")),
            _ => None,
        }
    }

    /// A named graph's edges as they were listed, with its nodes and neighbours in the order in force.
    pub(crate) fn edge_list(&self) -> Option<EdgeList> {
        let (diagram, neighbours) = (self.map.diagram()?, self.in_force().neighbours);
        let is_natural = neighbours == Neighbours::Natural
            || self.algorithm.tabular() == Some(Tabular::FloydWarshall);
        let by_id = || (0..diagram.nodes().len() as NodeId).collect();
        let key = |edge: u32, to: NodeId| match neighbours {
            Neighbours::Listed => edge,
            Neighbours::ListedReversed => !edge,
            Neighbours::Natural => diagram.natural_places()[to as usize],
            _ => to,
        };
        Some(EdgeList::new(
            if is_natural { diagram.natural_order() } else { by_id() },
            diagram.edges(),
            &key,
        ))
    }

    /// The cycle for which its search is refused, if that needs a graph with none.
    pub fn forbidden_cycle(&self) -> Option<Cycle> {
        (self.tabular() == Some(Tabular::Dag)).then(|| self.edge_list())??.topological_order().err()
    }

    pub(crate) fn cycle_refusal(&self) -> Option<String> {
        let cycle = self.forbidden_cycle()?;
        let advice = match cycle.edges[..] {
            [there, back] if there == back => {
                "A two-way edge is a cycle. Make each edge one-way, with an arrow or by saying that the graph is directed"
            }
            _ => "Remove one of its edges",
        };
        Some(format!(
            "{} needs a graph with no cycle, and {} is a cycle. {advice}, or use Bellman-Ford.",
            self.algorithm.name,
            self.route_in_words(&[&cycle.nodes[..], &cycle.nodes[..1]].concat())
        ))
    }

    /// "S → A → G".
    pub fn route_in_words(&self, nodes: &[NodeId]) -> String {
        let name = |(place, &node): (usize, &NodeId)| match place {
            _ if nodes.len() <= MOST_WRITTEN || place < 4 || place + 4 >= nodes.len() => {
                Some(self.map.name(node))
            }
            4 => Some("…".to_owned()),
            _ => None,
        };
        nodes.iter().enumerate().filter_map(name).collect::<Vec<_>>().join(" → ")
    }

    /// The order in which Bellman-Ford relaxes the edges, in words that follow "they are relaxed".
    pub fn edge_order(&self) -> String {
        let Some(diagram) = self.map.diagram() else {
            return self.worded(&format!("{{node}} by {{node}}, in {}", self.map.order_word()));
        };
        let has_two_way = diagram.edges().iter().any(|edge| !edge.is_one_way);
        let both = if has_two_way {
            ". A two-way edge is relaxed forwards, and then backwards"
        } else {
            ""
        };
        if diagram.edges().len() > MOST_LISTED {
            return format!("in the order in which they were given{both}");
        }
        let edges = diagram.edges().iter().map(|edge| {
            format!(
                "{}{}{}",
                self.map.name(edge.from),
                if edge.is_one_way { "→" } else { "–" },
                self.map.name(edge.to)
            )
        });
        format!("in the order {}{both}", edges.collect::<Vec<_>>().join(", "))
    }

    /// The orders that decide a tabular algorithm's table. `listed` says what the list of edges comes to.
    pub(crate) fn tabular_rules(&self, listed: &dyn Fn() -> Option<String>) -> Vec<StatedRule> {
        let neighbours = || listed().unwrap_or_else(|| format!("in {}", self.neighbour_order()));
        let rule = StatedRule::new;
        match self.tabular() {
            Some(Tabular::BellmanFord) => vec![
                rule("Edges", "The edges are", &format!("relaxed {}", self.edge_order())),
                rule(
                    "New distances",
                    "A new distance is",
                    match self.in_force().updates {
                        Updates::NextPass => "used only from the next pass on",
                        _ => "used at once, in the same pass",
                    },
                ),
            ],
            Some(Tabular::FloydWarshall) => {
                vec![rule("Pivots", "The pivots come", "in the order of the rows")]
            }
            Some(Tabular::DfsForest) => vec![
                rule(
                    "Roots",
                    "The roots are",
                    &format!("first the start, and then others in {}", self.name_order()),
                ),
                StatedRule::neighbours(&neighbours()),
            ],
            _ => Vec::new(),
        }
    }
}
