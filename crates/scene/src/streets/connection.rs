//! The main network: the most nodes that can all reach each other (after Kosaraju and Sharir).

use wayfront_search::NodeId;
use wayfront_search::graph::{Graph, Place};

/// Each node as a depth-first search is done with it.
fn finishing_order(graph: &Graph) -> Vec<NodeId> {
    let mut is_seen = vec![false; graph.node_count()];
    let (mut order, mut stack) = (Vec::new(), Vec::new());
    for root in 0..graph.node_count() as NodeId {
        if !std::mem::replace(&mut is_seen[root as usize], true) {
            stack.push((root, graph.successors(root)));
        }
        while let Some((node, onward)) = stack.last_mut() {
            match onward.find(|&(next, _)| !std::mem::replace(&mut is_seen[next as usize], true)) {
                Some((next, _)) => stack.push((next, graph.successors(next))),
                None => {
                    order.push(*node);
                    stack.pop();
                }
            }
        }
    }
    order
}

/// Whether each node is in it.
pub(super) fn main_network(graph: &Graph) -> Vec<bool> {
    let mut roots = vec![NodeId::MAX; graph.node_count()];
    let (mut largest, mut stack) = ((0, 0), Vec::new());
    for root in finishing_order(graph).into_iter().rev() {
        let mut size = 0;
        stack.push(root);
        while let Some(node) = stack.pop() {
            if roots[node as usize] == NodeId::MAX {
                (roots[node as usize], size) = (root, size + 1);
                stack.extend(graph.predecessors(node).map(|(before, _)| before));
            }
        }
        largest = largest.max((size, root));
    }
    roots.into_iter().map(|root| root == largest.1).collect()
}

/// Two of these nodes, near the south-west and the north-east of most of them.
pub(super) fn far_apart(nodes: impl Iterator<Item = NodeId>, places: &[Place]) -> [NodeId; 2] {
    let rise = |node: NodeId| (2.0 * places[node as usize][0] - places[node as usize][1]) as i64;
    let mut keyed: Vec<(i64, NodeId)> = nodes.map(|node| (rise(node), node)).collect();
    let outliers = keyed.len() / 25;
    [outliers, keyed.len() - 1 - outliers].map(|rank| keyed.select_nth_unstable(rank).1.1)
}
