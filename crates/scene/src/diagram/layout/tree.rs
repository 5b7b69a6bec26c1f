//! A graph that is a tree is drawn from the top down, as in a textbook.

use wayfront_search::NodeId;
use wayfront_search::graph::{Graph, Place};

use super::{Diagram, EDGE, SHAPE};
use crate::tidy_columns;

/// A larger tree would be a thin strip.
const MAX_NODES: usize = 200;

/// The node that no arrow leads to, if all edges are arrows and there is only one. Otherwise the start.
fn root(diagram: &Diagram) -> NodeId {
    let edges = diagram.edges();
    let mut sources = (0..diagram.nodes().len() as NodeId)
        .filter(|&node| edges.iter().all(|edge| edge.is_one_way && edge.to != node));
    sources.next().filter(|_| sources.next().is_none()).unwrap_or(diagram.default_ends()[0])
}

/// `None` unless `graph`, which has the edges both ways, is a tree with a fork in it.
pub(super) fn top_down(diagram: &Diagram, graph: &Graph) -> Option<Vec<Place>> {
    let count = graph.node_count();
    (count <= MAX_NODES && graph.arc_count() == 2 * (count - 1)).then_some(())?;
    // Each node with its depth, level by level, and the index of its parent.
    let (mut nodes, mut parents) = (vec![(root(diagram), 0)], vec![None]);
    for index in 0..count {
        let (node, depth) = *nodes.get(index)?;
        let mut children: Vec<NodeId> = graph.successors(node).map(|(to, _)| to).collect();
        children.retain(|&child| nodes.iter().all(|known| known.0 != child));
        wayfront_search::sort_by(&mut children, |&a, &b| {
            diagram.natural_places()[a as usize].cmp(&diagram.natural_places()[b as usize])
        });
        parents.extend(children.iter().map(|_| Some(index)));
        nodes.extend(children.into_iter().map(|child| (child, depth + 1)));
    }
    let (columns, height) = (tidy_columns(&parents), f64::from(nodes[count - 1].1));
    let width = Some(columns.iter().copied().fold(0.0, f64::max)).filter(|&width| width > 0.0)?;
    // A narrow tree is spread out, and a wide one gets longer edges, so that it suits a slide.
    let stretch = SHAPE * height / width;
    let [across, down] =
        [stretch.clamp(1.0, 2.5), (1.0 / stretch).clamp(1.0, 2.0)].map(|share| EDGE * share);
    let mut places = vec![[0.0; 2]; count];
    for ((node, depth), column) in nodes.into_iter().zip(columns) {
        places[node as usize] = [across * column, down * f64::from(depth)];
    }
    Some(places)
}
