//! What a negative edge does to a search that takes costs to be 0 or more.

use wayfront_search::procedure::Front;
use wayfront_search::{
    Algorithm, Cost, Cycle, Guarantee, NodeId, Observer, Search, Selection, Status, signed,
};

use crate::tabular::{MOST_WRITTEN, found_cycle};
use crate::{MapSpace, Scene, write_cost};

/// Bellman-Ford gives the truth to compare with, if the nodes times the edges are at most this.
const MOST_CHECKED: usize = 500_000_000;

/// Each node that was expanded, with its g then.
#[derive(Default)]
struct Expansions(Vec<(NodeId, Cost)>);

impl Observer for Expansions {
    fn took(&mut self, _: u32, node: NodeId, g: Cost) {
        self.0.push((node, g));
    }
}

/// A node that was expanded before its cheapest path was found.
struct TooEarly {
    node: NodeId,
    g: Cost,
    /// Its cheapest path.
    path: Vec<NodeId>,
    /// The negative edge on that path which the search had not come to yet.
    edge: [NodeId; 2],
}

impl Scene {
    /// Why `algorithm` cannot run on this map's negative edges.
    pub(crate) fn negative_misfit(&self, algorithm: &Algorithm) -> Option<String> {
        let is_able = algorithm.tabular().is_some()
            || algorithm.selection().is_some_and(|it| it != Selection::Deepening)
                && !["weighted-astar", "alt"].contains(&algorithm.id);
        let is_negative = |edge: &&wayfront_search::graph::Edge| signed(edge.cost) < 0;
        let diagram = self
            .map
            .diagram()
            .filter(|it| cfg!(feature = "full") && it.has_negative_edge() && !is_able)?;
        let edge = diagram.edges().iter().find(is_negative)?;
        let ([from, to], cost) =
            ([edge.from, edge.to].map(|end| self.map.name(end)), write_cost(edge.cost));
        Some(format!(
            "{} takes only costs of 0 or more, and the edge from {from} to {to} costs {cost}.",
            algorithm.name
        ))
    }

    /// A negative cycle with its sum, and what follows from it.
    fn cycle_in_words(&self, cycle: &Cycle) -> String {
        let text = |&cost: &i64| self.map.cost_format().text(cost as Cost);
        let term = |(place, cost): (usize, &i64)| match place > 0 && *cost < 0 {
            true => format!("({})", text(cost)),
            false => text(cost),
        };
        let terms: Vec<String> = cycle.costs.iter().enumerate().map(term).collect();
        let sum = match terms.len() {
            2..MOST_WRITTEN => format!("{} = {}", terms.join(" + "), text(&cycle.sum())),
            _ => text(&cycle.sum()),
        };
        let route = self.route_in_words(&[&cycle.nodes[..], &cycle.nodes[..1]].concat());
        let what = match cycle.edges[..] {
            [there, back] if there == back => {
                format!("A negative two-way edge is a negative cycle: {route} costs {sum}.")
            }
            _ => format!("{route} is a negative cycle: it costs {sum}."),
        };
        what + " Each time round it makes a path cheaper, so no path through it is the cheapest."
    }

    /// The nodes that `expansions` took too early because of a negative edge, in order.
    fn too_early<'a>(
        &'a self,
        expansions: &'a [(NodeId, Cost)],
        truth: &'a Front,
    ) -> impl Iterator<Item = TooEarly> {
        let mut is_right = vec![false; self.map.node_count()];
        expansions.iter().filter_map(move |&(node, g)| {
            if g == truth.g(node) || is_right[node as usize] {
                is_right[node as usize] = true;
                return None;
            }
            let mut path: Vec<NodeId> = truth.way_back(node).collect();
            path.reverse();
            let is_to_blame = |pair: &&[NodeId]| {
                truth.g(pair[1]) < truth.g(pair[0]) && !is_right[pair[0] as usize]
            };
            let edge = path.windows(2).rfind(is_to_blame).map(|pair| [pair[0], pair[1]])?;
            Some(TooEarly { node, g, path, edge })
        })
    }

    /// What a search by cost got wrong here, and the edges to blame.
    fn blame(&self) -> Option<(String, Vec<[NodeId; 2]>)> {
        let diagram =
            self.map.diagram().filter(|it| it.nodes().len() * it.edges().len() <= MOST_CHECKED)?;
        let reference = Self { has_goal: false, other_goals: Vec::new(), ..self.reference() }
            .run(&mut (), &|_| ());
        if let Some(cycle) = found_cycle(&reference) {
            return Some((self.cycle_in_words(cycle), cycle.moves()));
        }
        let truth = &reference.runner().filter(|it| it.status() != Status::GaveUp)?.board().forward;
        let mut expansions = Expansions::default();
        let own = self.run(&mut expansions, &|_| ());
        // A search that stops when it generates the goal never expands it.
        let path = own.path();
        expansions.0.extend(path.as_ref().and_then(|path| Some((*path.nodes.last()?, path.cost))));
        let kept = &own.runner()?.board().forward;
        let wrong =
            self.too_early(&expansions.0, truth).find(|it| kept.g(it.node) > truth.g(it.node));
        let is_repaired = wrong.is_none();
        let Some(TooEarly { node, g, path, edge }) =
            wrong.or_else(|| self.too_early(&expansions.0, truth).next())
        else {
            return Some((
                self.worded(
                    "This time, no negative edge made the search settle a {node} too early.",
                ),
                Vec::new(),
            ));
        };
        let text = |cost| self.map.cost_format().text(cost);
        let [name, from, to] = [node, edge[0], edge[1]].map(|node| self.map.name(node));
        let (route, cost) = (self.route_in_words(&path), diagram.move_cost(edge[0], edge[1])?);
        let repair = if is_repaired {
            format!(" The search came back to {name}, and repaired that.")
        } else {
            String::new()
        };
        let words = format!(
            "{name} was settled too early, at {}: {route} costs only {}. The edge to blame is {from} → {to}, which costs {}.{repair}",
            text(g),
            text(truth.g(node)),
            text(cost)
        );
        Some((words, vec![edge]))
    }

    /// What there is to say of negative edges once `search` is over, and the moves that it is about.
    pub fn negative_finding<O: Observer>(
        &self,
        search: &Search<MapSpace, O>,
    ) -> Option<(String, Vec<[NodeId; 2]>)> {
        if let Some(cycle) = found_cycle(search) {
            return Some((self.cycle_in_words(cycle), cycle.moves()));
        }
        let is_by_cost =
            self.algorithm.guarantee == Guarantee::Cheapest && self.algorithm.tabular().is_none();
        (self.map.has_negative_edge() && is_by_cost && search.steps() > 0).then(|| self.blame())?
    }
}
