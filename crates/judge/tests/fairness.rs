//! The judge against independent truth: our own searches under every rule, and every order that a tie allows.

mod common;

use std::collections::BTreeSet;

use common::{NAMES, graph_file, judge, kind, random_edges, scene};
use serde_json::json;
use wayfront_judge::{Conversation, Grade};
use wayfront_scene::{
    COURSES, Example, PosedProblem, ProgramRun, Random, Rule, Scene, find_algorithm,
};
use wayfront_search::{Cost, NodeId, Observer, Status};

struct Order(Vec<NodeId>);

impl Observer for Order {
    fn took(&mut self, _: u32, node: NodeId, _: Cost) {
        self.0.push(node);
    }
}

/// What our search of `searched` does, judged as a program on `judged`. `None` if it does not end soon.
fn judge_ours(searched: &Scene, judged: &Scene) -> Option<Grade> {
    let (mut order, problem, mut search) =
        (Order(Vec::new()), PosedProblem::new(searched), searched.search());
    matches!(search.run(3000, &mut order), Status::Found | Status::NoPath).then_some(())?;
    let words =
        |nodes: &[NodeId]| nodes.iter().map(|&it| problem.word(it) + " ").collect::<String>();
    order.0.retain(|&node| !problem.is_goal(node));
    let last =
        search.path().map_or("@none".to_owned(), |path| format!("@path {}", words(&path.nodes)));
    Some(judge(judged, &words(&order.0), &last))
}

fn with(scene: &Scene, rules: &[(&str, &str)]) -> Scene {
    let mut scene = scene.clone();
    rules
        .iter()
        .for_each(|(id, value)| Rule::find(id).unwrap().set(&mut scene, Some(value)).unwrap());
    scene
}

/// Its h is any small number, so it is often inconsistent or too high.
fn random_scene(seed: u32, algorithm: &str) -> Scene {
    let mut random = Random::new(seed);
    let count = 3 + random.below(5);
    let h: Vec<u32> =
        (0..count).map(|node| if node == 1 { 0 } else { random.below(4) as u32 }).collect();
    let mut file = graph_file(count, &random_edges(count, &mut random), &h);
    file["algorithm"] = algorithm.into();
    scene(file)
}

#[test]
fn every_version_of_our_searches_is_right_when_no_course_is_chosen() {
    let mut judged = 0;
    for (seed, algorithm) in (0..1500).zip(ProgramRun::ALGORITHMS.iter().cycle()) {
        let (plain, mut random) = (random_scene(seed, algorithm), Random::keyed(seed, 1));
        let is_optimal = ["dijkstra", "astar"].contains(algorithm);
        let mut pick = |values: &[&'static str]| values[random.below(values.len())];
        for _ in 0..6 {
            let rules = [
                (
                    "repeats",
                    pick(&["best", "expanded", "path", "reached"][..4 - usize::from(is_optimal)]),
                ),
                ("ties", pick(&["low-h", "oldest", "newest", "name", "path"])),
                ("neighbours", pick(&["name", "listed-reversed"])),
                ("stack", pick(&["first", "last"])),
                ("reopen", pick(&["true", "false"])),
                ("goal_test", pick(&["expand", "generate"][..2 - usize::from(is_optimal)])),
            ];
            let Some(grade) = judge_ours(&with(&plain, &rules), &plain) else { continue };
            assert!(
                grade.correct,
                "{rules:?} {:?}\n{}",
                grade.finding.map(|it| it.mistake),
                plain.write()
            );
            judged += 1;
        }
    }
    assert!(judged > 8500, "{judged}");
}

#[test]
fn each_course_accepts_its_own_searches_and_refuses_some_of_the_others() {
    let mut refused = BTreeSet::new();
    for (seed, algorithm) in (0..750).zip(ProgramRun::ALGORITHMS.iter().cycle()) {
        let plain = random_scene(seed, algorithm);
        // CS50 never improves a node, and teaches no search that promises the cheapest path.
        let is_taught = |id: &&str| *id != "cs50" || !["dijkstra", "astar"].contains(algorithm);
        for id in COURSES.iter().map(|course| course.id).filter(is_taught) {
            let own = with(&plain, &[("course", id)]);
            if let Some(grade) = judge_ours(&own, &own) {
                assert!(grade.correct, "{:?}\n{}", grade.finding.map(|it| it.mistake), own.write());
            }
            let other = with(
                &plain,
                &[
                    ("neighbours", ["name", "listed-reversed"][seed as usize % 2]),
                    ("ties", "newest"),
                    ("repeats", "path"),
                ],
            );
            match judge_ours(&other, &own).as_ref().map_or("right", kind) {
                "right" => {}
                "course-rule" => _ = refused.insert(id),
                other => panic!("{other} under {id}\n{}", own.write()),
            }
        }
    }
    assert_eq!(refused.len(), COURSES.len());
}

#[test]
fn our_searches_are_right_on_grids_streets_and_puzzles() {
    let mut judged = 0;
    for id in ["mud", "romania", "helsinki", "eight-puzzle", "dots", "missionaries"] {
        for (algorithm, course) in
            ProgramRun::ALGORITHMS.iter().flat_map(|it| [(it, "none"), (it, "cs188")])
        {
            let example = Scene {
                algorithm: find_algorithm(algorithm).unwrap(),
                ..Example::find(id).unwrap().scene()
            };
            let example = with(&example, &[("course", course)]);
            let Some(grade) = judge_ours(&example, &example) else { continue };
            assert!(
                grade.correct,
                "{id} {algorithm} {course} {:?}",
                grade.finding.map(|it| it.mistake)
            );
            // What is shown of the run ends as the search does.
            assert_eq!(grade.finding.unwrap().scene.solve().cost, example.solve().cost, "{id}");
            judged += 1;
        }
    }
    assert!(judged >= 45, "{judged}");
}

/// Every order of first expansions that begins with `order`, and whether each of its steps has the lowest g.
fn all_orders(
    edges: &[(usize, usize, u32)],
    g: &[u32],
    order: &[usize],
    is_right: bool,
) -> Vec<(Vec<usize>, bool)> {
    let waiting: Vec<usize> =
        (0..g.len()).filter(|node| g[*node] < u32::MAX && !order.contains(node)).collect();
    let mut orders = Vec::from_iter(waiting.is_empty().then(|| (order.to_vec(), is_right)));
    for &node in &waiting {
        let mut next = g.to_vec();
        for &(_, to, cost) in edges.iter().filter(|edge| edge.0 == node) {
            next[to] = next[to].min(g[node] + cost);
        }
        let is_lowest = waiting.iter().all(|&other| g[node] <= g[other]);
        orders.extend(all_orders(edges, &next, &[order, &[node]].concat(), is_right && is_lowest));
    }
    orders
}

#[test]
fn uniform_cost_search_is_right_in_exactly_the_orders_that_a_tie_allows() {
    let mut counts = [0; 2];
    for seed in 0..120 {
        let mut edges = random_edges(6, &mut Random::new(seed));
        // With the goal out of reach, only the order is judged.
        edges.retain(|edge| edge.1 != 1);
        let mut file = graph_file(6, &edges, &[]);
        file["algorithm"] = json!("dijkstra");
        let (scene, mut g) = (scene(file), [u32::MAX; 6]);
        g[0] = 0;
        for (order, is_right) in all_orders(&edges, &g, &[], true) {
            let words: String = order.iter().map(|&node| NAMES[node].to_owned() + " ").collect();
            assert_eq!(judge(&scene, &words, "@none").correct, is_right, "{words} {edges:?}");
            counts[usize::from(is_right)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

/// MIT's agenda of paths, with ties in the order of strings.
fn agenda_of_paths(mut conversation: Conversation) -> Grade {
    while !conversation.is_done() {
        let opening = conversation.hear("@ready").unwrap();
        let mut agenda = BTreeSet::from([(0, vec![opening.split(' ').nth(1).unwrap().to_owned()])]);
        let mut ending = "@none".to_owned();
        while let Some((g, path)) = agenda.pop_first() {
            let mut ask = |what| conversation.hear(&format!("@{what} {}", path.last().unwrap()));
            if ask("goal").unwrap() == "yes" {
                ending = format!("@path {}", path.join(" "));
                break;
            }
            let answer = ask("neighbours").unwrap();
            let words: Vec<String> = answer.split(' ').skip(1).map(str::to_owned).collect();
            for pair in words.chunks(2).filter(|pair| !path.contains(&pair[0])) {
                let cost: u32 = pair[1].parse().unwrap();
                agenda.insert((g + cost, [&path[..], &pair[..1]].concat()));
            }
        }
        conversation.hear(&ending);
    }
    conversation.grade().unwrap()
}

/// The page gives a new graph natural order, and gives a grid an expanded set.
#[test]
fn a_rule_that_the_page_adds_does_not_make_the_courses_own_search_wrong() {
    let edges = json!([["S", "2", 1], ["S", "10", 1], ["2", "G", 1], ["10", "G", 1]]);
    let graph = json!({ "start": "S", "goal": "G", "graph": { "edges": edges } });
    let grid = json!({ "start": [0, 0], "goal": [2, 2], "grid": { "rows": ["...", "...", "..."], "moves": 4 } });
    for (mut file, rule) in [(graph, ("neighbours", "natural")), (grid, ("repeats", "expanded"))] {
        (file["course"], file["algorithm"]) = ("mit-6034".into(), "dijkstra".into());
        let question = with(&scene(file), &[rule]);
        for job in [Conversation::run(&question), Conversation::test(&question, true, 1, 9.0)] {
            let grade = agenda_of_paths(job.unwrap());
            assert!(grade.correct, "{rule:?}: {:?}", grade.finding.map(|it| it.mistake));
        }
    }
}
