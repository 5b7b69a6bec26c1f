//! Jump points, lines of sight and the robot, against oracles that share no code with them.

mod common;
#[allow(dead_code)]
mod paper;

use common::{Case, cases, seeded};
use paper::{EPSILON, Paper};
use proptest::prelude::*;
use wayfront_search::grid::{Estimate, Movement, STRAIGHT};
use wayfront_search::procedure::{ProcedureState, Shape, Sight};
use wayfront_search::*;

fn solve(id: &str, case: &Case) -> Option<Path> {
    let mut search = Search::new(Algorithm::find(id).unwrap(), case.problem(), case.rules);
    assert_ne!(search.run(u32::MAX, &mut ()), Status::GaveUp);
    search.path()
}

/// The cost of a walk, every move of which must be legal.
fn walked(paper: &Paper, nodes: &[u32]) -> f64 {
    let cost = |pair: &[u32]| {
        paper.moves[pair[0] as usize].iter().find(|m| m.0 == pair[1]).expect("a legal move").1
    };
    nodes.windows(2).map(cost).sum()
}

fn optimum(case: &Case) -> Option<f64> {
    let paper = Paper::of_grid(case);
    Some(paper.remaining(|cost| cost)[case.start as usize])
        .filter(|best| best.is_finite() && paper.are_ends_free)
}

/// Tests the line against every wall's square, by which side of it the square's corners lie.
fn is_clear(case: &Case, from: u32, to: u32) -> bool {
    let doubled = |node: u32| [2 * i64::from(node % case.width), 2 * i64::from(node / case.width)];
    let ([x, y], [to_x, to_y]) = (doubled(from), doubled(to));
    let walls = (0..).zip(&case.cells).filter(|&(_, &cell)| cell == 0);
    walls.map(|(node, _)| doubled(node)).all(|[wall_x, wall_y]| {
        let is_between = (x.min(to_x)..=x.max(to_x)).contains(&wall_x)
            && (y.min(to_y)..=y.max(to_y)).contains(&wall_y);
        let sides = [[-1, -1], [-1, 1], [1, -1], [1, 1]]
            .map(|[dx, dy]| (to_x - x) * (wall_y + dy - y) - (to_y - y) * (wall_x + dx - x));
        let least = i64::from(case.movement != Movement::EightCuttingCorners);
        !is_between
            || sides.iter().all(|&side| side >= least)
            || sides.iter().all(|&side| side <= -least)
    })
}

/// Longer than a word of bits either way, with few walls, so that scans run far.
fn long_cases() -> impl Strategy<Value = Case> {
    (cases(2), 1u32..150, 1u32..9, any::<bool>(), prop::collection::vec(any::<u32>(), 2..60))
        .prop_map(|(case, long, short, is_wide, picks)| {
            let (width, height) = if is_wide { (long, short) } else { (short, long) };
            with_walls((case, width, height, picks))
        })
}

/// The first two `picks` are the ends, and the others are walls.
fn with_walls((case, width, height, picks): (Case, u32, u32, Vec<u32>)) -> Case {
    let (mut cells, at) = (vec![1; (width * height) as usize], |pick: u32| pick % (width * height));
    picks[2..].iter().for_each(|&pick| cells[at(pick) as usize] = 0);
    Case { width, height, cells, start: at(picks[0]), goal: at(picks[1]), ..case }
}

/// Wide open ground with a few walls, so that lines run far and frontiers grow long.
fn open_cases() -> impl Strategy<Value = Case> {
    (cases(2), 20u32..45, 20u32..45, prop::collection::vec(any::<u32>(), 2..16))
        .prop_map(with_walls)
}

fn marked(still: &ProcedureState, shape: Shape) -> &[u32] {
    &still.telling.marks.iter().find(|mark| mark.key.shape == shape).unwrap().nodes
}

/// Follows a robot with a map and a memory of our own, and checks each move and each plan.
fn check_walk(id: &str, case: &Case, robot: &Robot) {
    let algorithm = Algorithm::find(id).unwrap();
    let estimate = Some(case.estimate)
        .filter(|estimate| estimate.is_admissible(case.movement))
        .unwrap_or(Estimate::Zero);
    let mut search = Search::by(algorithm, case.problem(), case.rules, &|task, board| {
        robot.start(algorithm, estimate, task, board)
    });
    let (mut truth, mut belief) =
        (case.clone(), Case { cells: vec![1; case.cells.len()], ..case.clone() });
    let (mut here, mut cost) = (case.start, 0.0);
    while search.status() == Status::Searching {
        for change in robot.changes.iter().filter(|change| change.step == search.steps()) {
            if (change.node, change.value) != (here, 0) {
                truth.cells[change.node as usize] = change.value;
            }
        }
        let still = search.runner().unwrap().preview(&search.task(), None);
        search.step(&mut ());
        let next = marked(&still, Shape::Robot)[0];
        cost += if next == here { 0.0 } else { walked(&Paper::of_grid(&truth), &[here, next]) };
        for from in [here, next] {
            let is_near = |node: &u32| {
                let [across, down] = [
                    (node % case.width).abs_diff(from % case.width),
                    (node / case.width).abs_diff(from / case.width),
                ];
                across.max(down) <= robot.range
            };
            for node in (0..case.cells.len() as u32).filter(is_near) {
                belief.cells[node as usize] = truth.cells[node as usize];
                assert_ne!(still.board.fog.as_ref().unwrap().sight.get(node), Sight::Unseen);
            }
        }
        (here, belief.start) = (next, next);
        let plan = marked(&still, Shape::Dashed);
        match optimum(&belief) {
            _ if here == case.goal => assert_eq!(search.status(), Status::Found),
            Some(best) => {
                assert_eq!(
                    (plan[0], plan[plan.len() - 1], search.status()),
                    (here, case.goal, Status::Searching)
                );
                assert!((walked(&Paper::of_grid(&belief), plan) - best).abs() < EPSILON, "{id}");
            }
            None => assert_eq!(plan, [0u32; 0]),
        }
        assert!(search.steps() < 5000, "{id} walks for ever");
    }
    if let Some(path) = search.path() {
        assert!((path.cost as f64 / STRAIGHT as f64 - cost).abs() < EPSILON);
    }
    assert!(!robot.changes.is_empty() || search.path().is_some() == optimum(case).is_some());
}

/// A step that nobody hears leaves work out, and must end as the step that is told of does.
fn check_unheard(id: &str, case: &Case) {
    check_unheard_steps(Search::new(Algorithm::find(id).unwrap(), case.problem(), case.rules));
}

fn check_unheard_steps(mut search: Search<grid::GridSpace>) {
    let id = search.algorithm().id;
    while search.status() == Status::Searching {
        let told = search.runner().unwrap().preview(&search.task(), None);
        assert_eq!(search.step(&mut ()), told.status, "{id}");
        let board = search.runner().unwrap().board();
        assert_eq!(board.open_list(usize::MAX), told.board.open_list(usize::MAX), "{id}");
    }
}

#[test]
fn a_new_wall_blocks_a_line_that_was_clear() {
    let mut grid = grid::Grid::new(30, 1, vec![1; 30], Movement::Eight).unwrap();
    assert_eq!(grid.obstacle(0, 29), None);
    grid.paint(&[17, 20], &[0, 0]).unwrap();
    assert_eq!((grid.obstacle(0, 29), grid.obstacle(29, 0)), (Some(17), Some(20)));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn leaving_out_useless_moves_changes_no_step(small in cases(14), open in open_cases()) {
        for id in ["bi-dijkstra", "bi-astar", "own-priority"] {
            [&small, &small.clone().level(), &open].into_iter().for_each(|case| check_unheard(id, case));
        }
        // A priority that has little to do with g reopens often.
        let (case, algorithm) = (small.level(), Algorithm::find("own-priority").unwrap());
        check_unheard_steps(Search::by(algorithm, case.problem(), case.rules, &|task, board| {
            OwnPriority::start(task, board, std::sync::Arc::new(|node, g, _| Ok(g + u64::from(node * 7 % 11) * STRAIGHT)))
        }));
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn jump_points_give_the_cheapest_path(small in cases(20), long in long_cases()) {
        for case in [small.level(), long] {
            let movement = if case.movement == Movement::Four { Movement::Eight } else { case.movement };
            let case = Case { movement, estimate: Estimate::Octile, ..case };
            let cost = solve("jps", &case).map(|path| walked(&Paper::of_grid(&case), &path.nodes));
            prop_assert_eq!(cost.is_some(), optimum(&case).is_some());
            prop_assert!((cost.unwrap_or(0.0) - optimum(&case).unwrap_or(0.0)).abs() < EPSILON);
        }
    }

    #[test]
    fn jump_points_make_the_same_steps_when_nobody_listens(small in cases(20), long in long_cases()) {
        check_unheard("jps", &small.level());
        check_unheard("jps", &long);
    }

    #[test]
    fn sight_is_exact(small in cases(12), open in open_cases()) {
        for case in [small, open] {
            let problem = case.problem();
            let free = (0..).zip(&case.cells).filter(|&(_, &cell)| cell > 0 && case.cells[case.start as usize] > 0);
            for (to, _) in free {
                prop_assert_eq!(problem.space.grid().obstacle(case.start, to).is_none(), is_clear(&case, case.start, to));
            }
        }
    }

    #[test]
    fn every_line_of_theta_is_clear(case in cases(18)) {
        let case = Case { estimate: Estimate::Euclidean, ..case.level() };
        for id in ["theta", "lazy-theta"] {
            let (path, best) = (solve(id, &case), optimum(&case));
            prop_assert_eq!(path.is_some(), best.is_some());
            let Some((path, best)) = path.zip(best) else { continue };
            let mut length = 0.0;
            for pair in path.nodes.windows(2) {
                prop_assert!(is_clear(&case, pair[0], pair[1]));
                let [x, y] = [pair[0] % case.width, pair[0] / case.width].map(f64::from);
                length += (x - f64::from(pair[1] % case.width)).hypot(y - f64::from(pair[1] / case.width));
            }
            prop_assert!((path.cost as f64 / STRAIGHT as f64 - length).abs() < 1e-4);
            prop_assert!(id != "theta" || length < best + 1e-4);
        }
    }

    #[test]
    fn a_robot_plans_as_a_fresh_search_would_after_every_change(
        case in cases(10),
        range in prop::sample::select(&[1u32, 1, 2, 3, 100]),
        rolls in prop::collection::vec((0u32..14, any::<u32>(), prop::sample::select(&[0u8, 0, 0, 1, 1, 4])), 0..16),
    ) {
        let count = case.cells.len() as u32;
        let mut changes: Vec<Change> = rolls.iter().map(|&(step, node, value)| Change { step, node: node % count, value }).collect();
        changes.sort_by_key(|change| change.step);
        for id in ["dstar-lite", "astar"] {
            check_walk(id, &case, &Robot { range, changes: changes.clone() });
            check_walk(id, &case, &Robot { range, changes: Vec::new() });
        }
    }
}
