//! Students ask whether one node's neighbours could be checked on separate threads. This tries it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rayon::prelude::*;
use wayfront_scene::Scene;
use wayfront_search::{Cost, NodeId, Space};

use crate::Solver;

/// A textbook Dijkstra.
pub fn dijkstra(scene: &Scene, is_threaded: bool) -> Solver {
    let space = scene.problem().space;
    let search = move |start: NodeId, goal| {
        let mut costs = vec![Cost::MAX; space.node_count()];
        costs[start as usize] = 0;
        let mut open = BinaryHeap::from([Reverse((0, start))]);
        let (mut moves, mut cheaper) = (Vec::new(), Vec::new());
        while let Some(Reverse((g, node))) = open.pop() {
            if node == goal {
                return Some(g);
            } else if g > costs[node as usize] {
                continue;
            }
            moves.clear();
            space.successors(node, |to, cost| moves.push((g + cost, to)));
            let check = |&(g, to): &(Cost, NodeId)| (g < costs[to as usize]).then_some((g, to));
            if is_threaded {
                moves.par_iter().map(check).collect_into_vec(&mut cheaper);
            } else {
                cheaper.extend(moves.iter().map(check));
            }
            for (g, to) in cheaper.drain(..).flatten() {
                costs[to as usize] = g;
                open.push(Reverse((g, to)));
            }
        }
        None
    };
    // From within the pool, a thread need not be woken for each node, which is the idea's best case.
    Box::new(move |start, goal| rayon::scope(|_| search(start, goal)))
}
