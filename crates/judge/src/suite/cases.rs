//! The graphs that a program is tested on: some built for the usual mistakes, and seeded random ones.

use wayfront_scene::Random;

use super::graph::{Link, TestGraph};

/// The names of the groups, which an autograder scores apart.
pub(super) const GROUPS: [&str; 4] = [
    "Simple paths",
    "Cycles, and graphs with no path",
    "Graphs for the usual mistakes",
    "Random graphs",
];

const RANDOM_CASES: usize = 160;
/// A random graph with more paths than this would keep a tree search too long.
pub(super) const MOST_PATHS: usize = 150;

/// Each has its group, its edges, and its h. `S>A2` is one-way and `S-A2` two-way, and both cost 2.
const BUILT: &[(usize, &str, &str)] = &[
    (0, "S>G1", "S1"),
    (0, "S>A1 A>B2 B>G1", "S3 A2 B1"),
    (0, "S>A2 S>B1 A>G1 B>C1", "S2 A1 B2 C2"),
    // The start is the goal.
    (0, "S>A1", "="),
    (1, "S-A1", ""),
    (1, "S>A1 A>B1 B>S1", ""),
    (1, "S>A1 S>B1 G>S1", "S1 A1 B1"),
    (1, "S>A1 A>B1 B>C1 C>A1 C>G9", "S3 A2 B2 C1"),
    (1, "S-A1 A-B1 B-S1 B-G7", "S2 A1 B2"),
    // The goal is tested too early, or g is left out.
    (2, "S>G3 S>A1 A>G1", "S1 A1"),
    // A node on the frontier is never improved.
    (2, "S>A1 S>B4 A>B1 B>G2 S>C3 C>G2", "S2 A2 B1 C1"),
    // h is left out.
    (2, "S>A1 S>B2 B>G1", "S2 A3 B1"),
    // h is added up along the path.
    (2, "S>A1 A>B1 B>G1 S>G4", "S3 A2 B1"),
    // Only the last edge is counted.
    (2, "S>A2 A>B2 B>G2 S>G5", ""),
    // The wrong end of a queue or a stack is taken.
    (2, "S>A1 S>B2 A>C1 B>D1 D>G1", "S2 A2 B2 C2 D1"),
    (2, "S>A1 S>B1 A>C1 B>G1 C>G1", "S1 A1 B1 C1"),
    // A parent is overwritten by a worse one.
    (2, "S>A1 S>B2 A>C2 B>C3 C>G2", ""),
    (2, "S>A1 S>B1 A>B1 B>G1", ""),
    // The fewest edges are not the lowest cost.
    (2, "S>A5 A>G5 S>B1 B>C1 C>G1", "S3 A1 B2 C1"),
    // With this h, only a search that reopens finds the cheapest path.
    (2, "S>A1 S>B3 A>B1 B>G3", "! A4"),
];

fn built(edges: &str, estimates: &str) -> TestGraph {
    let mut names = vec!["S".to_owned()];
    let mut node = |name: &str| {
        names.iter().position(|known| known == name).unwrap_or_else(|| {
            names.push(name.to_owned());
            names.len() - 1
        })
    };
    let number = |text: &str| text.parse().expect("the table is well formed");
    let link = |edge: &str| Link {
        from: node(&edge[..1]),
        to: node(&edge[2..3]),
        cost: number(&edge[3..]),
        is_one_way: &edge[1..2] == ">",
    };
    let links = edges.split(' ').map(link).collect();
    let goal = node(if estimates == "=" { "S" } else { "G" });
    let given =
        |name: &String| estimates.split(' ').find_map(|it| it.strip_prefix(name)).map_or(0, number);
    let (h, is_inconsistent) = (names.iter().map(given).collect(), estimates.starts_with('!'));
    TestGraph { names, h, links, start: 0, goal, is_inconsistent }.repaired()
}

/// The same graph with its edges and its names in the reverse order, for programs that break ties the other way.
fn mirrored(graph: &TestGraph) -> TestGraph {
    let mut mirror = graph.clone();
    let inner: Vec<usize> = (1..graph.names.len()).filter(|&node| node != graph.goal).collect();
    for (&node, &other) in inner.iter().zip(inner.iter().rev()) {
        mirror.names[node].clone_from(&graph.names[other]);
    }
    mirror.links.reverse();
    mirror
}

fn shuffle<T>(items: &mut [T], random: &mut Random) {
    (1..items.len()).for_each(|at| items.swap(at, random.below(at + 1)));
}

fn random_graph(count: usize, is_acyclic: bool, random: &mut Random) -> TestGraph {
    // Small costs make many ties.
    let (most_cost, one_way_share) = ([2, 4, 9, 20][random.below(4)], random.below(3));
    let mut pairs: Vec<[usize; 2]> =
        (1..count).map(|to| [to - 1 - random.below(to.min(4)), to]).collect();
    let tree = pairs.len();
    for _ in 0..count / 2 + random.below(count) {
        let to = 1 + random.below(count - 1);
        let pair = [random.below(to), to];
        pairs.extend((!pairs.contains(&pair)).then_some(pair));
    }
    let link = |(at, &[from, to]): (usize, &[usize; 2])| {
        let is_back = at >= tree && !is_acyclic && random.below(3) == 0;
        let [from, to] = if is_back { [to, from] } else { [from, to] };
        let is_one_way = is_acyclic || random.below(2) < one_way_share;
        Link { from, to, cost: 1 + random.below(most_cost) as u32, is_one_way }
    };
    let (mut links, goal): (Vec<Link>, _) =
        (pairs.iter().enumerate().map(link).collect(), count - 1);
    if random.below(8) == 0 {
        links.retain(|link| link.from != goal && link.to != goal);
    }
    shuffle(&mut links, random);
    // A name of several letters shows up a program that takes a node for a list.
    // With two digits, every order of names agrees.
    let mut names: Vec<String> = (0..count).map(|node| format!("n{node:02}")).collect();
    shuffle(&mut names, random);
    let mut graph =
        TestGraph { names, h: Vec::new(), links, start: 0, goal, is_inconsistent: false };
    if random.below(4) > 0 {
        graph.names = graph.plain_names();
    }
    let guess = |truth: u32| truth.min(3 * most_cost as u32) * (3 + random.below(8) as u32) / 10;
    graph.h = graph.distances().into_iter().map(guess).collect();
    graph.repaired()
}

/// Each graph with its group. Within a group the small ones come first.
pub(super) fn all(seed: u32, is_acyclic: bool) -> Vec<(usize, TestGraph)> {
    let mut cases = Vec::new();
    for &(group, edges, estimates) in BUILT {
        let graph = built(edges, estimates);
        let mirror = Some(mirrored(&graph)).filter(|mirror| *mirror != graph);
        cases.extend([graph].into_iter().chain(mirror).map(|graph| (group, graph)));
    }
    cases.retain(|(_, graph)| !is_acyclic || !graph.has_cycle());
    let mut random = Random::new(seed);
    for case in 0..RANDOM_CASES {
        let count = 4 + 8 * case / RANDOM_CASES;
        let mut graphs = std::iter::repeat_with(|| random_graph(count, is_acyclic, &mut random));
        cases.extend(graphs.find(|it| it.path_count(MOST_PATHS) < MOST_PATHS).map(|it| (3, it)));
    }
    cases
}
