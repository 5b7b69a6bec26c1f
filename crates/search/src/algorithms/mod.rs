//! The registry. Menus, the command line and the conformance tests all read it.

use crate::kernel::{Kernel, Stepper};
use crate::{Algorithm, Labels, Observer, Problem, Rules, Search, Space};

/// A line is a module and its [`Algorithm`] constants. One that runs in the shared loop also
/// names its `Strategy`.
macro_rules! registry {
    ($($module:ident: $($entry:ident $(by $strategy:ty)?),+;)*) => {
        $(pub(crate) mod $module;)*

        /// Every algorithm, in menu order.
        pub static ALGORITHMS: &[&Algorithm] = &[$($(&built($module::$entry),)+)*];

        /// The kernel compiled for `algorithm`, so that dispatch costs one call per batch.
        pub(crate) fn stepper<S: Space, O: Observer>(
            algorithm: &Algorithm,
            space: &S,
        ) -> Box<dyn Stepper<S, O>> {
            $($($(if algorithm.id == $module::$entry.id {
                return Box::new(Kernel::<$strategy>::new(space));
            })?)+)*
            panic!("{} has no strategy in the registry", algorithm.id)
        }
    };
}

/// A small build knows the name and the settings of every algorithm, but has no procedure's code.
const fn built(algorithm: Algorithm) -> Algorithm {
    match algorithm.method {
        #[cfg(not(feature = "full"))]
        crate::Method::Own(_) => Algorithm { method: crate::Method::Own(None), ..algorithm },
        _ => algorithm,
    }
}

registry! {
    bfs: ALGORITHM by bfs::Bfs;
    dfs: ALGORITHM by dfs::Dfs;
    greedy: ALGORITHM by greedy::Greedy;
    dijkstra: ALGORITHM by dijkstra::Dijkstra;
    astar: ALGORITHM by astar::AStar;
    weighted_astar: ALGORITHM by weighted_astar::WeightedAStar;
    variants: DEPTH_LIMITED, HILL_CLIMBING, BEAM;
    bidirectional: DIJKSTRA, ASTAR;
    deepening: BY_DEPTH, BY_F;
    alt: ALGORITHM by astar::AStar;
    delta_stepping: ALGORITHM;
    jps: ALGORITHM;
    theta: EAGER, LAZY;
    dstar_lite: ALGORITHM;
    own_priority: ALGORITHM;
    bellman_ford: ALGORITHM;
    dag: ALGORITHM;
    floyd_warshall: ALGORITHM;
    dfs_forest: ALGORITHM;
}

/// Dijkstra by name, so that no other kernel is compiled for a space that only floods use.
pub(crate) fn dijkstra<S: Space>(problem: Problem<S>) -> Search<S> {
    let stepper = Box::new(Kernel::<dijkstra::Dijkstra>::new(&problem.space));
    Search::assemble(stepper, Labels::default(), &dijkstra::ALGORITHM, problem, Rules::default())
}

/// A* by name, for the same reason.
pub(crate) fn astar<S: Space>(labels: Labels, problem: Problem<S>, rules: Rules) -> Search<S> {
    let stepper = Box::new(Kernel::<astar::AStar>::new(&problem.space));
    Search::assemble(stepper, labels, &astar::ALGORITHM, problem, rules)
}
