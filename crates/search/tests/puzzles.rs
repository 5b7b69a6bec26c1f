//! Sliding tiles and dots, against searches that share no code with ours.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wayfront_search::grid::{Grid, Movement, STRAIGHT};
use wayfront_search::puzzle::PuzzleEstimate::{
    FarthestDot, LinearConflict, Manhattan, Misplaced, SpanningTree, Zero,
};
use wayfront_search::puzzle::{Dots, Puzzle, PuzzleEstimate, PuzzleSpace, States, Tiles, UNIT};
use wayfront_search::{
    Algorithm, Audit, Conventions, Cost, GoalTest, NodeId, Observer, Repeats, Rules, Search, Space,
    Status, Ties,
};

const KORF: [([u8; 16], u64); 3] = [
    ([14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15], 45),
    ([0, 1, 9, 7, 11, 13, 5, 3, 14, 12, 4, 2, 8, 6, 10, 15], 42),
    ([14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3], 57),
];

fn in_order(cells: usize) -> Vec<u8> {
    (0..cells as u8).collect()
}

fn slides(board: &[u8], width: usize) -> Vec<Vec<u8>> {
    let blank = board.iter().position(|&tile| tile == 0).unwrap();
    let is_beside = |cell: &usize| {
        (cell % width).abs_diff(blank % width) + (cell / width).abs_diff(blank / width) == 1
    };
    let slid = |cell| {
        let mut next = board.to_vec();
        next.swap(cell, blank);
        next
    };
    (0..board.len()).filter(is_beside).map(slid).collect()
}

/// Every board with its depth, in the order of a plain BFS from the goal.
fn depths([width, height]: [usize; 2]) -> Vec<(Vec<u8>, u64)> {
    let mut all = vec![(in_order(width * height), 0)];
    let mut seen = std::collections::HashSet::from([all[0].0.clone()]);
    for next in 0.. {
        let Some((board, depth)) = all.get(next).cloned() else { break };
        all.extend(
            slides(&board, width)
                .into_iter()
                .filter(|it| seen.insert(it.clone()))
                .map(|it| (it, depth + 1)),
        );
    }
    all
}

fn space(size: [usize; 2], start: &[u8], estimate: PuzzleEstimate) -> PuzzleSpace {
    PuzzleSpace::new(
        States::new(Tiles::new(size, start, &in_order(start.len())).unwrap()),
        estimate,
    )
}

fn solved(id: &str, space: PuzzleSpace) -> Search<PuzzleSpace> {
    let mut search = Search::new(Algorithm::find(id).unwrap(), space.problem(), Rules::default());
    search.run(u32::MAX, &mut ());
    search
}

#[derive(Default)]
struct Taken(Vec<NodeId>);

impl Observer for Taken {
    fn took(&mut self, _: u32, node: NodeId, _: Cost) {
        self.0.push(node);
    }
}

#[test]
fn every_depth_of_the_eight_puzzle_is_that_of_a_full_bfs() {
    let all = depths([3, 3]);
    assert_eq!((all.len(), all.last().unwrap().1), (181_440, 31));
    for level in all.chunk_by(|one, other| one.1 == other.1) {
        for (board, depth) in [&level[0], &level[level.len() - 1]] {
            let searches = [
                ("astar", Misplaced),
                ("astar", Manhattan),
                ("astar", LinearConflict),
                ("idastar", Manhattan),
                ("idastar", LinearConflict),
                ("bfs", Zero),
                ("bi-astar", LinearConflict),
            ];
            for (id, estimate) in searches {
                let path = solved(id, space([3, 3], board, estimate)).path().unwrap();
                assert_eq!(
                    (path.cost, path.nodes.len() as u64),
                    (depth * UNIT, depth + 1),
                    "{id} {estimate:?} {board:?}"
                );
            }
        }
    }
}

/// The heuristics as their papers define them.
fn by_definition(board: &[u8], [width, height]: [usize; 2]) -> [u64; 3] {
    let point = |cell: usize| [cell % width, cell / width];
    let tiles = || {
        board
            .iter()
            .enumerate()
            .filter(|it| *it.1 != 0)
            .map(|(cell, &tile)| [point(cell), point(tile.into())])
    };
    let manhattan: usize =
        tiles().map(|[at, home]| at[0].abs_diff(home[0]) + at[1].abs_diff(home[1])).sum();
    let mut leavers = 0;
    for (axis, line) in (0..width).map(|x| (0, x)).chain((0..height).map(|y| (1, y))) {
        let homes: Vec<usize> = tiles()
            .filter(|it| it[0][axis] == line && it[1][axis] == line)
            .map(|it| it[1][1 - axis])
            .collect();
        let mut longest = vec![1; homes.len()];
        for (later, earlier) in
            (0..homes.len()).flat_map(|later| (0..later).map(move |earlier| (later, earlier)))
        {
            if homes[earlier] < homes[later] {
                longest[later] = longest[later].max(longest[earlier] + 1);
            }
        }
        leavers += homes.len() - longest.into_iter().max().unwrap_or(0);
    }
    [tiles().filter(|[at, home]| at != home).count(), manhattan, manhattan + 2 * leavers]
        .map(|h| h as u64)
}

#[test]
fn every_small_board_has_its_own_id_its_moves_and_its_heuristics() {
    for size in [[2, 2], [3, 2], [2, 3], [4, 2], [2, 4], [3, 3]] {
        let goal = in_order(size[0] * size[1]);
        let states = States::new(Tiles::new(size, &goal, &goal).unwrap());
        let spaces =
            [Misplaced, Manhattan, LinearConflict].map(|it| PuzzleSpace::new(states.clone(), it));
        let id = |board: &[u8]| states.id(states.puzzle().board("board", board).unwrap());
        let all = depths(size);
        assert_eq!(spaces[0].node_count(), all.len());
        for (board, depth) in &all {
            assert_eq!(states.puzzle().tiles(states.state(id(board))), *board);
            let mut moves = Vec::new();
            spaces[0].successors(id(board), |to, _| moves.push(to));
            assert!(moves.is_sorted());
            assert_eq!(
                moves,
                slides(board, size[0]).iter().map(|next| id(next)).collect::<Vec<_>>()
            );
            let h = spaces.each_ref().map(|space| space.estimate(id(board)) / UNIT);
            assert_eq!(h, by_definition(board, size), "{board:?}");
            assert!(h.is_sorted() && h[2] <= *depth);
        }
        let findings = Audit::new(spaces[2].clone().problem()).finish();
        assert_eq!((findings.overestimates.count, findings.inconsistencies.count), (0, 0));
    }
}

#[test]
fn parity_tells_which_boards_can_be_solved() {
    for size in [[2, 2], [3, 2], [2, 3], [4, 2], [2, 4]] {
        for (mut board, _) in depths(size).into_iter().step_by(7) {
            assert!(!space(size, &board, Zero).is_cut_off());
            let tiles: Vec<usize> = (0..board.len()).filter(|&cell| board[cell] != 0).collect();
            board.swap(tiles[0], tiles[2]);
            let search = solved("astar", space(size, &board, Manhattan));
            assert_eq!((search.status(), search.steps()), (Status::NoPath, 0));
        }
    }
    // Loyd's puzzle, with 14 and 15 exchanged.
    let mut loyd = in_order(16);
    loyd.swap(14, 15);
    assert!(space([4, 4], &loyd, Zero).is_cut_off());
}

#[test]
fn korfs_boards_have_their_published_lengths() {
    for (board, moves) in &KORF[..2] {
        for (id, estimate) in
            [("idastar", Manhattan), ("idastar", LinearConflict), ("astar", LinearConflict)]
        {
            assert_eq!(
                solved(id, space([4, 4], board, estimate)).path().unwrap().cost,
                moves * UNIT
            );
        }
    }
}

#[test]
fn slow_korfs_first_board_is_solved_with_no_memory_of_its_steps() {
    let states = States::new(Tiles::new([4, 4], &KORF[2].0, &in_order(16)).unwrap());
    let search = solved("idastar", PuzzleSpace::new(states.clone(), Manhattan));
    assert_eq!(search.path().unwrap().cost, 57 * UNIT);
    assert!(search.steps() > 100_000_000 && states.count() < 300);
}

#[test]
fn slow_astar_stops_at_its_budget_of_memory() {
    let search = solved("astar", space([4, 4], &KORF[2].0, Manhattan));
    assert_eq!(search.status(), Status::GaveUp);
    assert!(search.give_up_reason().unwrap().contains("memory of a million states"));
}

fn walked(size: [usize; 2], turns: &[usize]) -> Vec<u8> {
    turns.iter().fold(in_order(size[0] * size[1]), |board, turn| {
        let next = slides(&board, size[0]);
        next[turn % next.len()].clone()
    })
}

/// The cheapest tour, by Dijkstra's algorithm in its simplest form.
fn cheapest_tour(cells: &[u8], start: usize, dots: &[usize]) -> Option<u64> {
    let eaten =
        |cell| dots.iter().enumerate().filter(|it| *it.1 == cell).map(|it| 1 << it.0).sum::<u32>();
    let (mut best, mut queue) =
        (HashMap::from([((start, eaten(start)), 0)]), VecDeque::from([(start, eaten(start))]));
    while let Some(state @ (cell, done)) = queue.pop_front() {
        let is_beside = |&to: &usize| {
            (to % 4).abs_diff(cell % 4) + (to / 4).abs_diff(cell / 4) == 1 && cells[to] > 0
        };
        for to in (0..cells.len()).filter(is_beside) {
            let (next, cost) = ((to, done | eaten(to)), best[&state] + u64::from(cells[to]));
            if best.get(&next).is_none_or(|&old| cost < old) {
                best.insert(next, cost);
                queue.push_back(next);
            }
        }
    }
    best.into_iter().filter(|it| it.0.1.count_ones() as usize == dots.len()).map(|it| it.1).min()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 120, failure_persistence: None, ..Default::default() })]

    #[test]
    fn skipping_makes_the_same_steps_as_stepping(
        size in prop::sample::select(vec![[2, 2], [2, 3], [3, 3], [4, 3], [4, 4]]),
        turns in prop::collection::vec(0..12usize, 0..60),
        (id, estimate) in prop::sample::select(vec![("idastar", Manhattan), ("idastar", Misplaced), ("idastar", LinearConflict), ("iddfs", Zero)]),
        order in Just(vec![1u8, 3, 4, 6]).prop_shuffle(),
        [is_ordered, is_last_first, is_unchecked] in any::<[bool; 3]>(),
        batch in 2..400u32,
    ) {
        let plain = space(size, &walked(size, &turns), estimate);
        let problem = if is_ordered { plain.with_order(&order) } else { plain }.problem();
        let mut conventions = Conventions::default();
        conventions.is_last_first = is_last_first;
        conventions.repeats = if is_unchecked { Repeats::None } else { Repeats::Path };
        let algorithm = Algorithm::find(id).unwrap();
        let (mut stepped, mut taken) = (Search::under(algorithm, problem.clone(), Rules::default(), &conventions), Taken::default());
        stepped.run(4000, &mut taken);
        let mut skipped = Search::under(algorithm, problem, Rules::default(), &conventions);
        while skipped.status() == Status::Searching && skipped.steps() + batch < 4000 {
            skipped.run(batch, &mut ());
            skipped.step(&mut ());
            prop_assert_eq!(skipped.current(), Some(taken.0[skipped.steps() as usize - 1]));
        }
        if stepped.status() == Status::Found {
            skipped.run(u32::MAX, &mut ());
            prop_assert_eq!((skipped.steps(), skipped.path()), (stepped.steps(), stepped.path()));
        }
    }

    #[test]
    fn the_shared_loop_makes_the_same_steps_as_a_frontier_of_paths(
        turns in prop::collection::vec(0..12usize, 0..50),
        id in prop::sample::select(vec!["astar", "bfs", "dfs", "greedy", "dijkstra", "weighted-astar"]),
        ties in prop::sample::select(vec![Ties::LowH, Ties::Name, Ties::Oldest, Ties::Newest]),
        goal_test in prop::sample::select(vec![GoalTest::Expand, GoalTest::Generate]),
    ) {
        let (problem, rules) = (space([3, 3], &walked([3, 3], &turns), Manhattan).problem(), Rules { ties, goal_test, ..Rules::default() });
        let algorithm = Algorithm::find(id).unwrap();
        let searches = [Search::new(algorithm, problem.clone(), rules), Search::under(algorithm, problem, rules, &Conventions::default())];
        let [one, other] = searches.map(|mut search| {
            let mut taken = Taken::default();
            search.run(500, &mut taken);
            taken.0
        });
        prop_assert_eq!(one, other);
    }

    #[test]
    fn no_search_takes_its_order_from_what_was_searched_before(
        turns in prop::collection::vec(0..12usize, 10..40),
        id in prop::sample::select(vec!["astar", "bfs", "dfs", "beam", "hill-climbing", "bi-astar", "bi-dijkstra", "own-priority"]),
        ties in prop::sample::select(vec![Ties::LowH, Ties::Name, Ties::Oldest, Ties::Newest]),
    ) {
        let [fresh, used] = [0, 3000].map(|earlier| {
            let states = States::new(Tiles::new([4, 4], &walked([4, 4], &turns), &in_order(16)).unwrap());
            let problem = PuzzleSpace::new(states.clone(), Manhattan).problem();
            let rules = Rules { ties: Ties::Newest, ..Rules::default() };
            Search::new(Algorithm::find("dijkstra").unwrap(), problem.clone(), rules).run(earlier, &mut ());
            let mut taken = Taken::default();
            Search::new(Algorithm::find(id).unwrap(), problem, Rules { ties, ..rules }).run(200, &mut taken);
            taken.0.into_iter().map(|node| states.state(node)).collect::<Vec<_>>()
        });
        prop_assert_eq!(fresh, used);
    }

    #[test]
    fn every_dot_is_visited_at_the_lowest_cost(
        mut cells in prop::collection::vec(prop::sample::select(vec![0u8, 1, 1, 1, 1, 3]), 16),
        dots in prop::collection::btree_set(0..16usize, 0..5),
        start in 0..16usize,
    ) {
        cells[start] = 1;
        let dots: Vec<usize> = dots.into_iter().collect();
        let grid = Arc::new(Grid::new(4, 4, cells.clone(), Movement::Four).unwrap());
        let puzzle = Dots::new(grid, start as NodeId, dots.iter().map(|&dot| dot as NodeId).collect()).unwrap();
        let best = cheapest_tour(&cells, start, &dots);
        prop_assert_eq!(puzzle.is_unsolvable(), best.is_none());
        for estimate in [Zero, FarthestDot, SpanningTree] {
            let space = PuzzleSpace::new(States::new(puzzle.clone()), estimate);
            prop_assert_eq!(solved("astar", space.clone()).path().map(|path| path.cost / STRAIGHT), best);
            if best.is_some() {
                let listing = space.listing(1000).unwrap();
                let findings = Audit::of_goals(listing.problem, &listing.goals).finish();
                prop_assert_eq!((findings.overestimates.count, findings.inconsistencies.count), (0, 0));
            }
        }
        let space = PuzzleSpace::new(States::new(puzzle), SpanningTree);
        prop_assert_eq!(solved("idastar", space).path().map(|path| path.cost / STRAIGHT), best);
    }
}
