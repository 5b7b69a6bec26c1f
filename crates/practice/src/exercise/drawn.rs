//! Maps that are drawn at random until one shows what is wanted. The maps of released seeds are made so.

use wayfront_scene::{Random, Scene};
use wayfront_search::{Numbers, Ties};

use super::graph::{GraphPlan, Link, MOST_NODES, Style};
use super::plan::{Plan, placed};
use super::{Exercise, wants};

/// After this many maps, one step more or fewer will do.
pub(super) const PATIENCE: u32 = 10_000;
pub(super) const MOST_ATTEMPTS: u32 = 500_000;

/// Whether the real search is sure to refuse this graph, for its steps or for a tie. A hard exercise
/// refuses thousands for each that it takes, and this tells in a tenth of the time that a scene takes to make.
fn is_hopeless(graph: &GraphPlan, exercise: &Exercise, search: &Scene, slack: u32) -> bool {
    let (by_g, by_h) = match search.algorithm.numbers {
        Numbers::Cost => (1, 0),
        Numbers::Estimate => (0, 1),
        Numbers::Sum => (1, 1),
        Numbers::WeightedSum => (1, 2),
        // Only the goal is in the last column, so BFS expands every node.
        _ if search.algorithm.id == "bfs" => {
            return graph.letters.len().abs_diff(exercise.steps as usize) > slack as usize;
        }
        _ => return false,
    };
    let (may_tie, reopens) =
        (wants::may_tie(exercise, search, slack), search.algorithm.reopens == Some(true));
    let (mut neighbours, mut costs) = ([0u32; MOST_NODES], [[0u8; MOST_NODES]; MOST_NODES]);
    for &Link { ends: [one, other], cost } in &graph.links {
        (neighbours[one], neighbours[other]) =
            (neighbours[one] | 1 << other, neighbours[other] | 1 << one);
        [costs[one][other], costs[other][one]] = [cost as u8; 2];
    }
    let members = |mut set: u32| {
        std::iter::from_fn(move || {
            let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
            set &= set.wrapping_sub(1);
            lowest
        })
    };
    let (mut g, mut open, mut closed) = ([u32::MAX; MOST_NODES], 1u32, 0u32);
    g[0] = 0;
    for step in 1..=exercise.steps + slack {
        // From the high byte to the low: the priority, h, the name and the node.
        let rank = |node: usize| {
            let h = by_h * graph.h[node];
            let low = u64::from(graph.letters[node]) << 8 | node as u64;
            u64::from(by_g * g[node] + h) << 32 | u64::from(h) << 16 | low
        };
        let [first, second] = members(open)
            .map(rank)
            .fold([u64::MAX; 2], |[first, second], it| [first.min(it), second.min(first.max(it))]);
        if first >> 32 == second >> 32 && !(may_tie && search.rules.ties == Ties::LowH) {
            return !may_tie;
        }
        let node = first as u8 as usize;
        if node == graph.letters.len() - 1 {
            return step.abs_diff(exercise.steps) > slack;
        }
        (open, closed) = (open & !(1 << node), closed | 1 << node);
        for to in members(neighbours[node] & if reopens { !0 } else { !closed }) {
            let through = g[node] + u32::from(costs[node][to]);
            open |= u32::from(through < g[to]) << to;
            g[to] = g[to].min(through);
        }
    }
    true
}

/// The first of at most `attempts` maps that suits `search`, which has no course and no rule but its ties.
pub(super) fn first_fit(
    exercise: &Exercise,
    search: &Scene,
    attempts: u32,
    random: &mut Random,
) -> Option<Scene> {
    let style = Style::of(exercise, std::slice::from_ref(search));
    (0..attempts).find_map(|attempt| {
        let (plan, slack) = (Plan::draw(exercise, style, random), u32::from(attempt >= PATIENCE));
        if matches!(&plan, Plan::Graph(graph) if is_hopeless(graph, exercise, search, slack)) {
            return None;
        }
        Some(placed(search, &plan.scene()?)).filter(|scene| wants::are_met(exercise, scene, slack))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ALGORITHMS, Want};

    #[test]
    fn no_graph_that_would_do_is_called_hopeless() {
        let (mut random, mut counts) = (Random::new(1), [0; 2]);
        let sets = [vec![], vec![Want::Tie], vec![Want::Reopening], vec![Want::GreedyFails]];
        for round in 0..40_000 {
            let exercise = Exercise {
                algorithm: ALGORITHMS[random.below(ALGORITHMS.len())].to_owned(),
                ties: ["low-h", "name", "oldest", "newest"][random.below(4)].to_owned(),
                steps: 5 + random.below(10) as u32,
                wants: sets[random.below(sets.len())].clone(),
                ..Exercise::default()
            };
            let Ok(search) = exercise.search() else { continue };
            let style = Style::of(&exercise, std::slice::from_ref(&search));
            let (graph, slack) = (GraphPlan::draw(style, &mut random), round % 2);
            let fits = wants::are_met(&exercise, &placed(&search, &graph.scene().unwrap()), slack);
            let is_refused = is_hopeless(&graph, &exercise, &search, slack);
            assert!(!(fits && is_refused), "{exercise:?}");
            counts = [counts[0] + u32::from(fits), counts[1] + u32::from(is_refused)];
        }
        assert!(counts[0] > 1000 && counts[1] > 10_000, "{counts:?}");
    }
}
