//! Every combination of rules, against a plain search over a list of paths.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use wayfront_scene::{Rule, Scene};
use wayfront_search::{Cost, NodeId, Observer, Status};

/// In code-point order, which is not their natural order.
const NAMES: [&str; 7] = ["10", "2", "B", "D", "S", "a", "c"];
const NATURAL: [&str; 7] = ["2", "10", "a", "B", "c", "D", "S"];
/// A search that loops is compared this far.
const LONGEST: usize = 60;

/// A map as the oracle sees it. A node's name is compared by its rank.
#[derive(Clone, Debug)]
struct Paper {
    file: Value,
    names: Vec<String>,
    /// The edges from each node in the order given, each with its cost.
    listed: Vec<Vec<(usize, u32)>>,
    h: Vec<u32>,
    start: usize,
    goals: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
struct Rules {
    algorithm: &'static str,
    repeats: &'static str,
    neighbours: &'static str,
    stack: &'static str,
    ties: &'static str,
    goal_test: &'static str,
    count_goal: bool,
    limit: usize,
}

#[derive(Clone)]
struct Entry {
    path: Vec<usize>,
    g: u32,
    made: usize,
}

impl Entry {
    fn node(&self) -> usize {
        *self.path.last().unwrap()
    }
}

#[derive(Debug, Default, PartialEq)]
struct Run {
    order: Vec<usize>,
    path: Vec<usize>,
    is_cut: bool,
}

impl Paper {
    fn rank(&self, node: usize, rules: Rules) -> usize {
        let natural = NATURAL.iter().position(|name| *name == self.names[node]);
        natural.filter(|_| rules.neighbours == "natural").unwrap_or(node)
    }

    fn neighbours(&self, node: usize, rules: Rules) -> Vec<(usize, u32)> {
        let mut all = self.listed[node].clone();
        match rules.neighbours {
            "name" | "natural" => all.sort_by_key(|&(next, _)| self.rank(next, rules)),
            "listed-reversed" | "WESN" => all.reverse(),
            _ => {}
        }
        all
    }

    /// The lowest goes first.
    fn key(&self, entry: &Entry, rules: Rules) -> (u32, Vec<usize>) {
        let (h, rank) = (self.h[entry.node()], self.rank(entry.node(), rules));
        let (priority, tied_h) = match rules.algorithm {
            "dijkstra" => (entry.g, 0),
            "astar" => (entry.g + h, h),
            _ => (h, 0),
        };
        let tie = match rules.ties {
            "low-h" => vec![tied_h as usize, rank, entry.made],
            "name" => vec![rank, entry.made],
            "oldest" => vec![entry.made],
            "newest" => vec![usize::MAX - entry.made],
            _ => entry.path.iter().map(|&node| self.rank(node, rules)).collect(),
        };
        (priority, tie)
    }

    /// The next entry is always the first of the list.
    fn search(&self, rules: Rules) -> Run {
        let is_goal = |node: usize| self.goals.contains(&node);
        let is_early = rules.goal_test == "generate";
        let mut frontier = vec![Entry { path: vec![self.start], g: 0, made: 0 }];
        let (mut run, mut made, mut level) = (Run::default(), 0, 0);
        let (mut expanded, mut reached) = (Vec::new(), vec![self.start]);
        while !frontier.is_empty() && run.order.len() < LONGEST {
            if rules.algorithm == "beam" && frontier[0].path.len() > level {
                level = frontier[0].path.len();
                frontier.sort_by_key(|entry| self.key(entry, rules));
                frontier.truncate(rules.limit);
            }
            let entry = frontier.remove(0);
            let node = entry.node();
            if rules.repeats == "expanded" && expanded.contains(&node) {
                continue;
            }
            expanded.push(node);
            if is_goal(node) {
                run.order.extend(rules.count_goal.then_some(node));
                return Run { path: entry.path, is_cut: false, ..run };
            }
            run.order.push(node);
            if rules.algorithm == "depth-limited" && entry.path.len() > rules.limit {
                run.is_cut = true;
                continue;
            }
            let mut children = Vec::new();
            for (next, cost) in self.neighbours(node, rules) {
                if rules.repeats == "reached" && reached.contains(&next)
                    || rules.repeats == "path" && entry.path.contains(&next)
                {
                    continue;
                }
                reached.push(next);
                made += 1;
                let path = [&entry.path[..], &[next]].concat();
                children.push(Entry { path, g: entry.g + cost, made });
            }
            if let Some(goal) = children.iter().find(|child| is_early && is_goal(child.node())) {
                return Run { path: goal.path.clone(), is_cut: false, ..run };
            }
            match rules.algorithm {
                "dfs" | "depth-limited" if rules.stack == "last" => children.reverse(),
                "hill-climbing" => children.sort_by_key(|entry| self.key(entry, rules)),
                _ => {}
            }
            match rules.algorithm {
                "dfs" | "depth-limited" | "hill-climbing" => drop(frontier.splice(..0, children)),
                _ => frontier.extend(children),
            }
            if ["dijkstra", "astar", "greedy"].contains(&rules.algorithm) {
                frontier.sort_by_key(|entry| self.key(entry, rules));
            }
        }
        run
    }

    /// Depth-limited search with ever larger limits.
    fn deepen(&self, rules: Rules) -> Run {
        let mut order = Vec::new();
        for limit in 0.. {
            let round = self.search(Rules { algorithm: "depth-limited", limit, ..rules });
            order.extend(round.order);
            if !round.path.is_empty() || order.len() >= LONGEST {
                return Run { order, path: round.path, is_cut: false };
            }
            if !round.is_cut {
                break;
            }
        }
        Run { order, ..Run::default() }
    }

    fn scene(&self, rules: Rules) -> Scene {
        let mut file = self.file.clone();
        file["algorithm"] = json!(rules.algorithm);
        let mut scene = Scene::read(&file.to_string()).unwrap().scene;
        let (count_goal, limit) = (rules.count_goal.to_string(), rules.limit.to_string());
        for (id, value) in [
            ("repeats", rules.repeats),
            ("neighbours", rules.neighbours),
            ("stack", rules.stack),
            ("ties", rules.ties),
            ("goal_test", rules.goal_test),
            ("count_goal", &count_goal),
            ("depth_limit", &limit),
            ("width", &limit),
        ] {
            Rule::find(id).unwrap().set(&mut scene, Some(value)).unwrap();
        }
        scene
    }

    fn check(&self, rules: Rules) {
        let is_deepening = rules.algorithm == "iddfs";
        let expected = if is_deepening { self.deepen(rules) } else { self.search(rules) };
        let scene = self.scene(rules);
        let (mut search, mut order) = (scene.search(), Taken(Vec::new()));
        while order.0.len() <= LONGEST && search.step(&mut order) == Status::Searching {}
        let mut order = order.0;
        order.truncate(order.len() - usize::from(scene.has_uncounted_goal(&search)));
        let context = format!("{rules:?} on {}", self.file);
        // Deepening may see that there is nothing deeper one round before the oracle does.
        if expected.order.len() >= LONGEST || is_deepening && expected.path.is_empty() {
            let known = order.len().min(LONGEST).min(expected.order.len());
            assert!(known == LONGEST || is_deepening, "{context}");
            return assert_eq!(order[..known], expected.order[..known], "{context}");
        }
        let path = search.path().map_or(Vec::new(), |path| path.nodes);
        let path = path.into_iter().map(|node| node as usize).collect();
        let is_cut = scene.solution(false, &|_| ()).status == "cutoff";
        assert_eq!(Run { order, path, is_cut }, expected, "{context}");
    }

    fn check_all(&self, orders: &[&'static str], limit: usize) {
        let ties = ["low-h", "name", "oldest", "newest", "path"];
        let searches: [(&str, &[&str], &[&str]); 9] = [
            ("bfs", &["first"], &ties[..1]),
            ("dfs", &["first", "last"], &ties[..1]),
            ("depth-limited", &["first", "last"], &ties[..1]),
            ("iddfs", &["first", "last"], &ties[..1]),
            ("dijkstra", &["first"], &ties),
            ("greedy", &["first"], &ties),
            ("astar", &["first"], &ties),
            ("hill-climbing", &["first"], &ties),
            ("beam", &["first"], &ties),
        ];
        let endings = [("expand", true), ("expand", false), ("generate", true)];
        for (algorithm, stacks, ties) in searches {
            let is_deepening = algorithm == "iddfs";
            let repeats =
                &["none", "path", "expanded", "reached"][..if is_deepening { 2 } else { 4 }];
            let endings = &endings[..if is_deepening { 2 } else { 3 }];
            for (&repeats, &neighbours) in pairs(repeats, orders) {
                for ((&stack, &ties), &(goal_test, count_goal)) in
                    pairs(stacks, ties).flat_map(|pair| endings.iter().map(move |it| (pair, it)))
                {
                    self.check(Rules {
                        algorithm,
                        repeats,
                        neighbours,
                        stack,
                        ties,
                        goal_test,
                        count_goal,
                        limit,
                    });
                }
            }
        }
    }
}

fn pairs<'a, T>(one: &'a [T], other: &'a [T]) -> impl Iterator<Item = (&'a T, &'a T)> {
    one.iter().flat_map(move |first| other.iter().map(move |second| (first, second)))
}

struct Taken(Vec<usize>);

impl Observer for Taken {
    fn took(&mut self, _: u32, node: NodeId, _: Cost) {
        self.0.push(node as usize);
    }
}

/// Costs and heuristics are small, so that ties are many.
fn graphs() -> impl Strategy<Value = Paper> {
    let edges = prop::collection::vec((0..7usize, 0..7usize, 1..4u32, any::<bool>()), 5..13);
    let goals = prop::sample::subsequence(vec![0, 1, 2, 3, 5, 6], 1..3);
    (edges, prop::collection::vec(0..4u32, 7), goals).prop_map(|(edges, mut h, goals)| {
        let (mut listed, mut given) = (vec![Vec::new(); 7], Vec::new());
        for (from, to, cost, is_one_way) in edges {
            let joins = |from: usize, to: usize| listed[from].iter().any(|&(next, _)| next == to);
            if from == to || joins(from, to) || joins(to, from) {
                continue;
            }
            listed[from].push((to, cost));
            listed[to].extend((!is_one_way).then_some((from, cost)));
            given.push(if is_one_way { json!([NAMES[from], NAMES[to], cost, "->"]) } else { json!([NAMES[from], NAMES[to], cost]) });
        }
        goals.iter().for_each(|&goal| h[goal] = 0);
        let table: Value = NAMES.iter().zip(&h).map(|(name, h)| (name.to_string(), json!(h))).collect();
        let at: Value = NAMES.iter().zip(0..).map(|(name, x)| (name.to_string(), json!([x, x * x]))).collect();
        let named: Vec<&str> = goals.iter().map(|&goal| NAMES[goal]).collect();
        let file = json!({ "wayfront": 1, "graph": { "edges": given, "h": table, "at": at }, "start": "S", "goals": named, "estimate": "table" });
        Paper { file, names: NAMES.map(str::to_owned).into(), listed, h, start: 4, goals }
    })
}

/// Four columns and three rows, with each cell's edges listed as N, S, E, W.
fn grids() -> impl Strategy<Value = Paper> {
    let cells = prop::collection::vec(prop::sample::select(vec![0u32, 1, 1, 1, 2]), 12);
    (cells, prop::sample::subsequence(vec![0, 3, 7, 8, 11], 1..3)).prop_map(|(mut cells, goals)| {
        goals.iter().chain(&[5]).for_each(|&end| cells[end] = 1);
        let at = |cell: usize| [cell % 4, cell / 4];
        let edges = |cell: usize| {
            let [x, y] = at(cell);
            let sides = [(y > 0).then(|| cell - 4), (y < 2).then_some(cell + 4), (x < 3).then_some(cell + 1), (x > 0).then(|| cell - 1)];
            sides.into_iter().flatten().filter(|&next| cells[next] > 0).map(|next| (next, cells[next])).collect()
        };
        let manhattan = |cell: usize| {
            let away = |&goal: &usize| at(cell)[0].abs_diff(at(goal)[0]) + at(cell)[1].abs_diff(at(goal)[1]);
            goals.iter().map(away).min().unwrap() as u32
        };
        let rows: Vec<String> = cells.chunks(4).map(|row| row.iter().map(|&cell| ['@', '.', '2'][cell as usize]).collect()).collect();
        let named: Vec<[usize; 2]> = goals.iter().map(|&goal| at(goal)).collect();
        let file = json!({ "wayfront": 1, "grid": { "rows": rows, "moves": 4 }, "start": [1, 1], "goals": named, "estimate": "manhattan" });
        let (listed, h) = ((0..12).map(edges).collect(), (0..12).map(manhattan).collect());
        Paper { file, names: vec![String::new(); 12], listed, h, start: 5, goals }
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(17), cases: 25, max_shrink_iters: 40, failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_graph_is_searched_as_on_paper(paper in graphs(), limit in 1..4usize) {
        paper.check_all(&["name", "natural", "listed", "listed-reversed"], limit);
    }

    #[test]
    fn a_grid_is_searched_as_on_paper(paper in grids(), limit in 1..4usize) {
        paper.check_all(&["name", "NSEW", "WESN"], limit);
    }

    /// An order that is the same as name order takes the search off its fast path.
    #[test]
    fn the_best_path_to_each_node_is_kept_in_the_same_way_under_any_order(paper in graphs()) {
        let mut file = paper.file;
        let mut edges: Vec<Value> = Vec::new();
        for (from, all) in paper.listed.iter().enumerate() {
            let mut all = all.clone();
            all.sort_unstable();
            edges.extend(all.iter().map(|&(to, cost)| json!([NAMES[from], NAMES[to], cost, "->"])));
        }
        file["graph"]["edges"] = json!(edges);
        let algorithms = ["bfs", "dfs", "dijkstra", "greedy", "astar", "weighted-astar", "iddfs", "idastar"];
        for (algorithm, ties) in pairs(&algorithms, &["low-h", "name", "oldest", "newest"]) {
            for (goal_test, reopen) in pairs(&[json!("expand"), json!("generate")], &[json!(true), json!(false)]) {
                let [fast, plain] = ["name", "listed"].map(|neighbours| {
                    file["algorithm"] = json!(algorithm);
                    file["rules"] = json!({ "ties": ties, "goal_test": goal_test, "reopen": reopen, "neighbours": neighbours });
                    let solution = Scene::read(&file.to_string()).unwrap().scene.solution(true, &|_| ());
                    (solution.order, solution.path, solution.cost)
                });
                prop_assert_eq!(fast, plain, "{}", file);
            }
        }
    }

    /// With no warning, A* and Dijkstra must find a cheapest path, whatever the rules.
    #[test]
    fn a_dearer_path_comes_with_a_warning(paper in graphs()) {
        let all = ["best", "expanded", "reached", "path"];
        for (&algorithm, &repeats) in pairs(&["dijkstra", "astar"], &all) {
            let rules = Rules { algorithm, repeats, neighbours: "listed", stack: "first", ties: "oldest", goal_test: "expand", count_goal: true, limit: 1 };
            let scene = paper.scene(rules);
            let (found, best) = (scene.solution(false, &|_| ()), paper.scene(Rules { algorithm: "dijkstra", repeats: "path", ..rules }).solve());
            prop_assert!(found.cost == best.cost || !found.warnings.is_empty(), "{:?} {}", rules, paper.file);
        }
    }
}
