//! Every registered algorithm against oracles that share no code with it.

mod common;
mod paper;

use common::{Case, cases, feasible, graph_cases, seeded, shared};
use paper::{EPSILON, Paper, order_on_paper, recursive_dfs};
use proptest::prelude::*;
use wayfront_search::*;

fn solve(
    algorithm: &'static Algorithm,
    problem: Problem<impl Space>,
    rules: Rules,
) -> (Vec<u32>, Option<Path>) {
    let mut search = Search::new(algorithm, problem, rules);
    let mut order = Vec::new();
    while search.status() == Status::Searching {
        let next = search.open_list().first().copied();
        search.step(&mut ());
        // A step may take many nodes, and a round of deepening begins with none open.
        if next.is_some() && search.current().is_some() && algorithm.tabular().is_none() {
            assert_eq!(search.current(), next, "{}", algorithm.id);
        }
        assert_eq!(search.open_list().len() as u32, search.open_count());
        order.extend(search.current());
    }
    (order, search.path())
}

fn check_guarantees(paper: &Paper, problem: Problem<impl Space + Clone>) {
    let (rules, from_start) = (paper.rules, |costs: Vec<f64>| costs[paper.start as usize]);
    let best = from_start(paper.remaining(|cost| cost));
    let (is_admissible, is_consistent) =
        (paper.overestimates().is_empty(), paper.inconsistencies().is_empty());
    let applies = |algorithm: &&Algorithm| {
        let is_metric = is_consistent || problem.space.as_grid().is_none();
        algorithm.refusal(&problem.space).is_none()
            && (is_metric || !algorithm.heeds(Setting::Metric))
    };
    for algorithm in feasible(paper.moves.len()).filter(applies) {
        let (_, path) = solve(algorithm, problem.clone(), rules);
        assert_eq!(path.is_some(), paper.are_ends_free && best.is_finite(), "{}", algorithm.id);
        let Some(path) = path else { continue };

        assert_eq!((path.nodes[0], path.nodes[path.nodes.len() - 1]), (paper.start, paper.goal));
        if algorithm.guarantee == Guarantee::AnyAngle {
            continue;
        }
        let legal =
            |pair: &[u32]| Some(paper.moves[pair[0] as usize].iter().find(|m| m.0 == pair[1])?.1);
        let walked: f64 =
            path.nodes.windows(2).map(|pair| legal(pair).expect("a legal move")).sum();
        assert!((walked - path.cost as f64 / problem.space.unit() as f64).abs() < EPSILON);

        let is_forgiving = algorithm.reopens_under(&rules) || !algorithm.keeps_closed;
        let is_h_sound =
            is_admissible && (is_consistent || is_forgiving) || algorithm.heeds(Setting::Metric);
        let sound =
            !algorithm.stops_at_sight(&rules) && (!algorithm.numbers.has_estimate() || is_h_sound);
        let kept = match algorithm.guarantee {
            Guarantee::AnyPath | Guarantee::AnyAngle => true,
            Guarantee::FewestMoves => {
                from_start(paper.remaining(|_| 1.0)) == (path.nodes.len() - 1) as f64
            }
            Guarantee::Cheapest => !sound || walked < best + EPSILON,
            Guarantee::WithinWeight => !sound || walked < best * rules.weight.value() + EPSILON,
        };
        assert!(kept, "{} paid {walked} where the best is {best}", algorithm.id);
    }
}

fn check_order(paper: &Paper, problem: Problem<impl Space + Clone>) {
    for algorithm in shared().filter(|_| paper.are_ends_free) {
        let (mut rules, mut expected) = (paper.rules, order_on_paper(paper, algorithm.id));
        if algorithm.id == "dfs" {
            rules.goal_test = GoalTest::Expand;
            recursive_dfs(paper, paper.start, expected.insert(Vec::new()));
        }
        if let Some(expected) = expected {
            assert_eq!(solve(algorithm, problem.clone(), rules).0, expected, "{}", algorithm.id);
        }
    }
}

fn check_audit(paper: &Paper, problem: Problem<impl Space>) {
    let (unit, mut audit) = (problem.space.unit() as f64, Audit::new(problem));
    while audit.findings().is_none() {
        audit.run(7);
    }
    let truths = paper.remaining(|cost| cost);
    for (node, &truth) in (0..).zip(&truths) {
        let found = audit.remaining(node).map_or(f64::INFINITY, |cost| cost as f64 / unit);
        assert!(
            found == truth || (found - truth).abs() < EPSILON,
            "node {node}: {found} for {truth}"
        );
    }
    let (Findings { overestimates, inconsistencies, .. }, too_high, too_steep) =
        (audit.finish(), paper.overestimates(), paper.inconsistencies());
    assert_eq!(
        [overestimates.count, inconsistencies.count],
        [too_high.len() as u64, too_steep.len() as u64]
    );
    assert!(overestimates.worst.iter().all(|fault| too_high.contains(&fault.node)));
    assert!(inconsistencies.worst.iter().all(|fault| too_steep.contains(&(fault.from, fault.to))));
    let excess = |node: u32| paper.h[node as usize] - truths[node as usize];
    assert!(
        too_high.iter().all(|&node| excess(node) < excess(overestimates.worst[0].node) + EPSILON)
    );
}

fn check_landmarks(
    paper: Paper,
    Problem { space, start, goal }: Problem<impl Space + Clone>,
    picks: [u32; 2],
) {
    let count = space.node_count() as u32;
    let mut all = Landmark::spread(&space, start, 3);
    all.extend(picks.map(|pick| Landmark::new(&space, pick % count)));
    let landmarks = Landmarks { all, goal };
    let h = (0..count).map(|node| landmarks.estimate(node) as f64 / space.unit() as f64).collect();
    let paper = Paper { h, ..paper };
    assert_eq!((paper.overestimates(), paper.inconsistencies()), (vec![], vec![]));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_algorithm_keeps_its_guarantee(grid in cases(14), graph in graph_cases(16)) {
        check_guarantees(&Paper::of_grid(&grid), grid.problem());
        check_guarantees(&Paper::of_graph(&graph), graph.problem());
    }

    #[test]
    fn deepening_keeps_its_guarantee(grid in cases(3), graph in graph_cases(8)) {
        check_guarantees(&Paper::of_grid(&grid), grid.problem());
        check_guarantees(&Paper::of_graph(&graph), graph.problem());
    }

    #[test]
    fn landmarks_are_consistent_and_never_too_high(
        grid in cases(10), graph in graph_cases(16), picks in any::<[u32; 2]>(),
    ) {
        check_landmarks(Paper::of_grid(&grid), grid.problem(), picks);
        check_landmarks(Paper::of_graph(&graph), graph.problem(), picks);
    }

    #[test]
    fn an_admissible_h_needs_only_reopening(mut graph in graph_cases(16), shares in any::<[u8; 16]>()) {
        let truths = Paper::of_graph(&graph).remaining(|cost| cost * graph.unit as f64);
        for ((h, truth), share) in graph.h.iter_mut().zip(truths).zip(shares) {
            *h = if truth.is_finite() { truth as u64 * u64::from(share % 2) } else { *h };
        }
        check_guarantees(&Paper::of_graph(&graph), graph.problem());
    }

    #[test]
    fn nodes_are_taken_in_the_written_order(grid in cases(12), graph in graph_cases(16)) {
        check_order(&Paper::of_grid(&grid), grid.problem());
        check_order(&Paper::of_graph(&graph), graph.problem());
    }

    #[test]
    fn an_audit_finds_every_fault(grid in cases(10), graph in graph_cases(16)) {
        if grid.cells[grid.goal as usize] > 0 {
            check_audit(&Paper::of_grid(&grid), grid.problem());
        }
        check_audit(&Paper::of_graph(&graph), graph.problem());
    }

    #[test]
    fn reused_memory_leaves_nothing_behind(case in cases(24)) {
        let reversed = Case { start: case.goal, goal: case.start, ..case.clone() };
        let mut earlier = Search::new(ALGORITHMS[0], reversed.problem(), case.rules);
        earlier.run(u32::MAX, &mut ());
        let astar = Algorithm::find("astar").unwrap();
        let mut search = Search::reusing(earlier.into_labels(), astar, case.problem(), case.rules);
        search.run(u32::MAX, &mut ());
        let (order, path) = solve(astar, case.problem(), case.rules);
        prop_assert_eq!((search.steps() as usize, search.path()), (order.len(), path));
    }

    #[test]
    fn painting_equals_building_afresh(
        mut case in cases(12),
        stroke in prop::collection::vec((any::<u32>(), 0u8..10), 0..5),
    ) {
        let mut grid = case.problem().space.grid().clone();
        let (nodes, values): (Vec<u32>, Vec<u8>) =
            stroke.iter().map(|&(node, value)| (node % case.cells.len() as u32, value)).unzip();
        grid.paint(&nodes, &values).unwrap();
        for (node, value) in nodes.into_iter().zip(values) {
            case.cells[node as usize] = value;
        }
        prop_assert_eq!(grid, case.problem().space.grid().clone());
    }
}
