//! Δ-stepping on any number of threads.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::thread;

use wayfront_search::graph::{Edge, Graph, GraphEstimate, GraphSpace};
use wayfront_search::*;

/// Notes which threads look at its moves.
struct Watched(GraphSpace, Mutex<HashSet<thread::ThreadId>>);

impl Space for &Watched {
    fn node_count(&self) -> usize {
        self.0.node_count()
    }

    fn unit(&self) -> Cost {
        1
    }

    fn max_move_cost(&self) -> Cost {
        self.0.max_move_cost()
    }

    fn successors(&self, node: NodeId, visit: impl FnMut(NodeId, Cost)) {
        self.1.lock().unwrap().insert(thread::current().id());
        self.0.successors(node, visit);
    }

    fn predecessors(&self, node: NodeId, visit: impl FnMut(NodeId, Cost)) {
        self.0.predecessors(node, visit);
    }

    fn estimate(&self, _: NodeId) -> Cost {
        0
    }

    fn is_blocked(&self, _: NodeId) -> bool {
        false
    }
}

#[derive(Default, PartialEq)]
struct Trace(Vec<(u32, NodeId, Cost)>);

impl Observer for Trace {
    fn took(&mut self, step: u32, node: NodeId, g: Cost) {
        self.0.push((step, node, g));
    }
}

/// Far-flung edges make rounds of thousands, and few different costs make many ties.
fn tangle() -> Watched {
    const NODES: u64 = 40_000;
    let edges = (0..4 * NODES).map(|index| {
        let mixed = index.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 20;
        let [from, to] = [index / 4, mixed % NODES].map(|node| node as NodeId);
        Edge { from, to, cost: 1 + mixed / NODES % 9, is_one_way: false }
    });
    let graph = Arc::new(Graph::new(NODES as usize, 1, edges));
    Watched(GraphSpace { graph, estimate: GraphEstimate::Zero }, Mutex::default())
}

fn solve(id: &str, space: &Watched) -> (Trace, Path) {
    let mut flood = Flood::from_start(Problem { space, start: 0, goal: 0 });
    flood.run(u32::MAX);
    let goal = (0..space.node_count() as NodeId).max_by_key(|&node| flood.cost(node)).unwrap();
    space.1.lock().unwrap().clear();
    let problem = Problem { space, start: 0, goal };
    let mut search = Search::new(Algorithm::find(id).unwrap(), problem, Rules::default());
    let mut trace = Trace::default();
    search.run(u32::MAX, &mut trace);
    (trace, search.path().unwrap())
}

#[test]
fn every_step_is_the_same_on_any_number_of_threads() {
    let space = tangle();
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| solve("delta-stepping", &space))
    };
    let alone = on(1);
    assert_eq!(alone.1.cost, solve("dijkstra", &space).1.cost);
    for threads in [2, 3, 8] {
        assert!(on(threads) == alone, "{threads} threads");
    }
}

#[test]
fn wide_rounds_are_shared_among_threads() {
    let space = tangle();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(4).build().unwrap();
    // On a busy machine, one thread may be through with every round before another wakes.
    let is_shared = || {
        pool.install(|| solve("delta-stepping", &space));
        space.1.lock().unwrap().len() > 1
    };
    assert!((0..20).any(|_| is_shared()));
}
