//! A student who has only "The map in words", and shares no code with the product. There is no course.

use std::collections::BTreeMap;

pub struct Words {
    edges: BTreeMap<char, Vec<(char, u32)>>,
    h: BTreeMap<char, u32>,
}

pub struct Worked {
    pub order: Vec<char>,
    pub path: Vec<char>,
    /// The distance and the predecessor of each node that was reached.
    pub labels: BTreeMap<char, (u32, char)>,
    /// The same, after each step.
    pub rounds: Vec<BTreeMap<char, (u32, char)>>,
    pub has_tie: bool,
}

pub fn listed(nodes: &[char]) -> String {
    nodes.iter().map(char::to_string).collect::<Vec<_>>().join(", ")
}

impl Words {
    /// From lines such as "A has h = 3, and leads to B at cost 2, S at cost 1."
    pub fn read<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let (mut edges, mut h) = (BTreeMap::new(), BTreeMap::new());
        for (about, list) in
            lines.filter_map(|line| line.trim_end_matches('.').split_once("leads to "))
        {
            let first = |text: &str| text.chars().next().unwrap();
            let edge =
                |text: &str| (first(text), text.rsplit(' ').next().unwrap().parse().unwrap());
            edges.insert(
                first(about),
                list.split(", ").filter(|&it| it != "nothing").map(edge).collect(),
            );
            h.insert(
                first(about),
                about.split(['=', ',']).nth(1).map_or(0, |it| it.trim().parse().unwrap()),
            );
        }
        Self { edges, h }
    }

    pub fn nodes(&self) -> Vec<char> {
        self.edges.keys().copied().collect()
    }

    pub fn work(&self, search: &str, start: char) -> Worked {
        let (mut labels, mut open) = (BTreeMap::from([(start, (0, start))]), vec![start]);
        let (mut order, mut rounds, mut has_tie) = (Vec::new(), Vec::new(), false);
        while order.last() != Some(&'G') {
            let f = |node: &char| labels[node].0 + if search == "astar" { self.h[node] } else { 0 };
            if search != "dfs" {
                open.sort_by_key(|node| std::cmp::Reverse(f(node)));
                has_tie |= matches!(&open[..], [.., one, other] if f(one) == f(other));
            }
            let node = open.pop().unwrap();
            order.push(node);
            for &(to, cost) in self.edges[&node].iter().rev().filter(|_| node != 'G') {
                let g = labels[&node].0 + cost;
                let is_better = labels.get(&to).is_none_or(|known| g < known.0);
                if if search == "dfs" { !order.contains(&to) } else { is_better } {
                    labels.insert(to, (g, node));
                    open.retain(|&it| it != to);
                    open.push(to);
                }
            }
            rounds.push(labels.clone());
        }
        let back =
            std::iter::successors(Some('G'), |node| (*node != start).then(|| labels[node].1));
        Worked {
            path: back.collect::<Vec<_>>().into_iter().rev().collect(),
            order,
            labels,
            rounds,
            has_tie,
        }
    }

    /// Whether h is admissible, and whether it is consistent.
    pub fn judge(&self) -> [&'static str; 2] {
        let is_admissible =
            self.h.iter().all(|(&node, &h)| h <= self.work("dijkstra", node).labels[&'G'].0);
        let is_consistent = self
            .edges
            .iter()
            .all(|(from, edges)| edges.iter().all(|(to, cost)| self.h[from] <= self.h[to] + cost));
        [is_admissible, is_consistent].map(|holds| if holds { "yes" } else { "no" })
    }
}
