//! A small graph to test a program on, and the ways to make it smaller.

use wayfront_scene::{Draft, Scene};
use wayfront_search::graph::Edge;

/// Further than any path in such a graph.
const FAR: u32 = 10_000;
const LETTERS: &str = "ABCDEFHIJKLM";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Link {
    pub from: usize,
    pub to: usize,
    pub cost: u32,
    pub is_one_way: bool,
}

/// Its h never overestimates, and is consistent unless `is_inconsistent`. Two nodes have at most one link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct TestGraph {
    pub names: Vec<String>,
    pub h: Vec<u32>,
    pub links: Vec<Link>,
    pub start: usize,
    pub goal: usize,
    pub is_inconsistent: bool,
}

impl TestGraph {
    fn arcs(&self) -> impl Iterator<Item = (usize, usize, u32)> {
        let both = |it: &Link| {
            [Some((it.from, it.to, it.cost)), (!it.is_one_way).then_some((it.to, it.from, it.cost))]
        };
        self.links.iter().flat_map(both).flatten()
    }

    /// Lowers each value until none is more than an arc's cost above the next.
    fn settled(&self, mut values: Vec<u32>) -> Vec<u32> {
        values[self.goal] = 0;
        for _ in 0..values.len() {
            self.arcs()
                .for_each(|(from, to, cost)| values[from] = values[from].min(cost + values[to]));
        }
        values
    }

    pub fn distances(&self) -> Vec<u32> {
        self.settled(vec![FAR; self.names.len()])
    }

    /// The same graph, with h lowered until it keeps its promise.
    pub fn repaired(self) -> Self {
        let h = match self.is_inconsistent {
            true => self.distances().iter().zip(&self.h).map(|(&truth, &h)| h.min(truth)).collect(),
            false => self.settled(self.h.clone()),
        };
        Self { h, ..self }
    }

    /// How many paths without a cycle leave the start, counted up to `most`. A tree search expands no more.
    pub fn path_count(&self, most: usize) -> usize {
        let (mut stack, mut count) = (vec![(self.start, 1u32 << self.start)], 0);
        while let Some((node, used)) = stack.pop().filter(|_| count < most) {
            count += 1;
            let onward = self.arcs().filter(|&(from, to, _)| from == node && used & 1 << to == 0);
            stack.extend(onward.map(|(_, to, _)| (to, used | 1 << to)));
        }
        count
    }

    pub fn has_cycle(&self) -> bool {
        let mut is_left = vec![true; self.names.len()];
        let is_source = |is_left: &[bool], node: usize| {
            is_left[node] && self.arcs().all(|(from, to, _)| to != node || !is_left[from])
        };
        while let Some(node) = (0..is_left.len()).find(|&node| is_source(&is_left, node)) {
            is_left[node] = false;
        }
        is_left.contains(&true)
    }

    /// What shrinking lowers, most important first.
    pub fn size(&self) -> [usize; 4] {
        let numbers = self.links.iter().map(|link| link.cost).chain(self.h.iter().copied());
        let is_plain = self.names == self.plain_names();
        [self.names.len(), self.links.len(), numbers.sum::<u32>() as usize, (!is_plain).into()]
    }

    /// S, G, and letters in the order of the names that they replace.
    pub fn plain_names(&self) -> Vec<String> {
        let is_inner = |node: &usize| ![self.start, self.goal].contains(node);
        let name = |node: usize| match node {
            _ if node == self.start => "S",
            _ if node == self.goal => "G",
            _ => {
                let inner = (0..self.names.len()).filter(is_inner);
                let place = inner.filter(|&other| self.names[other] < self.names[node]).count();
                &LETTERS[place..=place]
            }
        };
        (0..self.names.len()).map(|node| name(node).to_owned()).collect()
    }

    /// `links` takes the place of its own. Of two between the same nodes, the cheaper stays.
    fn without(&self, node: usize, links: impl Iterator<Item = Link>) -> Self {
        let shifted = |each: usize| each - usize::from(each > node);
        let mut smaller = Self {
            links: Vec::new(),
            start: shifted(self.start),
            goal: shifted(self.goal),
            ..self.clone()
        };
        smaller.names.remove(node);
        smaller.h.remove(node);
        for link in links.filter(|it| it.from != node && it.to != node && it.from != it.to) {
            let link = Link { from: shifted(link.from), to: shifted(link.to), ..link };
            let is_twin = |it: &&mut Link| {
                [[it.from, it.to], [it.to, it.from]].contains(&[link.from, link.to])
            };
            match smaller.links.iter_mut().find(is_twin) {
                Some(twin) if link.cost < twin.cost => *twin = link,
                Some(_) => {}
                None => smaller.links.push(link),
            }
        }
        smaller
    }

    fn with_fewer_nodes(&self) -> Vec<Self> {
        let mut all = Vec::new();
        let inner = || (0..self.names.len()).filter(|node| ![self.start, self.goal].contains(node));
        all.extend(inner().map(|node| self.without(node, self.links.iter().copied())));
        for node in inner() {
            let entering = self.arcs().filter(|arc| arc.1 == node);
            let bypasses = entering.flat_map(|(from, _, first)| {
                let leaving = self.arcs().filter(|arc| arc.0 == node);
                leaving.map(move |(_, to, cost)| Link {
                    from,
                    to,
                    cost: first + cost,
                    is_one_way: true,
                })
            });
            all.push(self.without(node, self.links.iter().copied().chain(bypasses)));
        }
        for node in inner() {
            // Into any other node, so that it may also become the start or the goal.
            for into in (0..self.names.len()).filter(|&into| into != node) {
                let moved = |each| if each == node { into } else { each };
                let merged = self.links.iter().map(|it| Link {
                    from: moved(it.from),
                    to: moved(it.to),
                    ..*it
                });
                all.push(self.without(node, merged));
            }
        }
        for node in inner() {
            all.push(
                Self { start: node, ..self.clone() }
                    .without(self.start, self.links.iter().copied()),
            );
            all.push(
                Self { goal: node, ..self.clone() }.without(self.goal, self.links.iter().copied()),
            );
        }
        all
    }

    fn with_smaller_numbers(&self) -> Vec<Self> {
        let changed = |change: &dyn Fn(&mut Self)| {
            let mut graph = self.clone();
            change(&mut graph);
            graph
        };
        let mut all = vec![changed(&|it| it.h.fill(0))];
        let ways: [fn(u32) -> u32; 3] =
            [|_| 0, |value| value.div_ceil(2), |value| value.saturating_sub(1)];
        for lower in ways {
            let lower_cost = |link: &mut Link| link.cost = lower(link.cost).max(1);
            all.push(changed(&|it| it.links.iter_mut().for_each(lower_cost)));
            all.push(changed(&|it| it.h.iter_mut().for_each(|h| *h = lower(*h))));
            all.extend(
                (0..self.links.len()).map(|at| changed(&|it| lower_cost(&mut it.links[at]))),
            );
            all.extend((0..self.h.len()).map(|at| changed(&|it| it.h[at] = lower(it.h[at]))));
        }
        all
    }

    /// The graphs that are one change smaller, with the boldest change first.
    pub fn smaller(&self) -> Vec<Self> {
        let without_link = |at| {
            let mut graph = self.clone();
            graph.links.remove(at);
            graph
        };
        let all = (self.with_fewer_nodes().into_iter())
            .chain((0..self.links.len()).map(without_link))
            .chain(self.with_smaller_numbers())
            .chain([Self { names: self.plain_names(), ..self.clone() }]);
        let mut distinct = Vec::new();
        for graph in all.map(Self::repaired) {
            if graph.size() < self.size() && !distinct.contains(&graph) {
                distinct.push(graph);
            }
        }
        distinct
    }

    /// With the algorithm, the course and the rules of `question`.
    pub fn scene(&self, question: &Scene) -> Scene {
        let has_h = question.algorithm.numbers.has_estimate() || self.h.iter().any(|&h| h > 0);
        let unit = wayfront_scene::parse_cost("", "1").expect("1 is a cost");
        let build = || {
            let mut draft = Draft::default();
            for (name, &h) in self.names.iter().zip(&self.h) {
                let node = draft.node(name)?;
                has_h.then(|| draft.estimate(node, unit * u64::from(h))).transpose()?;
            }
            for &Link { from, to, cost, is_one_way } in &self.links {
                draft.join(Edge {
                    from: from as u32,
                    to: to as u32,
                    cost: unit * u64::from(cost),
                    is_one_way,
                })?;
            }
            let mut scene = Scene::between(draft.finish()?, 0, 0);
            scene.set_ends([self.start, self.goal].map(|end| Some(self.names[end].as_str())))?;
            Ok::<_, String>(scene)
        };
        let Scene { algorithm, course, rules, overrides, .. } = *question;
        Scene {
            algorithm,
            course,
            rules,
            overrides,
            ..build().expect("a test graph is small and well formed")
        }
    }
}
