//! Random graphs that are easy to read: whole numbers, and no edge that crosses another.

use arrayvec::ArrayVec;
use wayfront_scene::{Draft, Random, Scene};
use wayfront_search::NodeId;
use wayfront_search::graph::Edge;

/// S and G are the ends, and I and O look like digits.
const LETTERS: &[u8] = b"ABCDEFHJKLMNPQRTUVW";
/// A draft's costs are in millionths.
const ONE: u64 = 1_000_000;
const COLUMN: f64 = 150.0;
const ROW: f64 = 120.0;
/// The longest exercise has so many.
pub(super) const MOST_NODES: usize = 18;

/// A value for each node. Most graphs are thrown away at once, so nothing here allocates.
pub(super) type ByNode<T> = ArrayVec<T, MOST_NODES>;

/// What all the graphs of one exercise have in common.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The fewest and the most.
    pub nodes: [usize; 2],
    pub has_h: bool,
    /// By how many per cent each h may be lowered. With 0, h is consistent.
    pub unevenness: u32,
    /// Whether an h may be changed to any number, and not only to one near it.
    pub is_h_free: bool,
    /// With no check for cycles, a search could go back and forth along an edge for ever.
    pub is_one_way: bool,
    /// A depth-first search backs up only from a dead end.
    pub has_dead_ends: bool,
    /// A sheet shows no list of edges, so under a course they are listed in name order.
    pub is_sorted: bool,
}

/// What may be changed in a graph.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Changes {
    /// And dead ends. These are all that BFS and DFS go by.
    Names,
    Costs,
    /// Costs and h.
    Numbers,
    All,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Link {
    pub ends: [usize; 2],
    pub cost: u32,
}

/// The nodes are numbered column by column, from the start to the goal.
#[derive(Clone)]
pub(super) struct GraphPlan {
    style: Style,
    heights: ArrayVec<usize, 6>,
    pub links: ArrayVec<Link, 64>,
    /// All 0 if the graph has none.
    pub h: ByNode<u32>,
    pub letters: ByNode<u8>,
    /// These have all their edges turned inwards.
    is_dead_end: ByNode<bool>,
}

/// The start, `count` nodes in columns of two to four, and the goal.
fn heights(count: usize) -> ArrayVec<usize, 6> {
    let number = count.div_ceil(if count > 12 { 4 } else { 3 });
    let first_tall = (number - count % number) / 2;
    let tall = first_tall..first_tall + count % number;
    let inner = (0..number).map(|column| count / number + usize::from(tall.contains(&column)));
    [1].into_iter().chain(inner).chain([1]).collect()
}

/// Zips each column to the next from the top down, so that no two edges cross.
fn links(heights: &[usize], random: &mut Random) -> ArrayVec<Link, 64> {
    let (mut links, mut first) = (ArrayVec::new(), 0);
    for pair in heights.windows(2) {
        let (left, right, next) = (pair[0], pair[1], first + pair[0]);
        let [mut one, mut other] = [0, 0];
        loop {
            links.push(Link { ends: [first + one, next + other], cost: 0 });
            // In half rows from the middle. Steep edges would crowd the cards.
            let slope = (2 * one + right) as isize - (2 * other + left) as isize;
            let moves = match (one + 1 < left, other + 1 < right) {
                (false, false) => break,
                (true, true) if slope == 0 => [[1, 1], [1, 0], [0, 1]][random.below(3)],
                (true, true) if slope.abs() == 1 && random.below(3) == 0 => [1, 1],
                (true, true) => [usize::from(slope < 0), usize::from(slope > 0)],
                (has_left, has_right) => [usize::from(has_left), usize::from(has_right)],
            };
            [one, other] = [one + moves[0], other + moves[1]];
        }
        for upper in (next..next + right - 1).filter(|_| random.below(2) == 0) {
            links.push(Link { ends: [upper, upper + 1], cost: 0 });
        }
        first = next;
    }
    links.iter_mut().for_each(|link| link.cost = edge_cost(random));
    links
}

fn edge_cost(random: &mut Random) -> u32 {
    1 + random.below(9) as u32
}

/// True costs over cheapened edges are consistent. Lowering each by up to `unevenness` per cent leaves them admissible.
fn estimates(count: usize, links: &[Link], unevenness: u32, random: &mut Random) -> ByNode<u32> {
    let share = if unevenness > 0 { 25 } else { 50 + random.below(45) as u32 };
    let mut lowered =
        |value: u32, share: u32| value - random.below((value * share / 100 + 1) as usize) as u32;
    let cheapened: ArrayVec<u32, 64> = links.iter().map(|it| lowered(it.cost, share)).collect();
    let (mut rest, mut has_changed) = ([u32::MAX / 2; MOST_NODES], true);
    rest[count - 1] = 0;
    while std::mem::take(&mut has_changed) {
        for (&Link { ends: [from, to], .. }, &cost) in links.iter().zip(&cheapened).rev() {
            let before = [rest[from], rest[to]];
            rest[from] = before[0].min(before[1] + cost);
            rest[to] = before[1].min(before[0] + cost);
            has_changed |= before != [rest[from], rest[to]];
        }
    }
    rest[..count].iter().map(|&h| lowered(h, unevenness)).collect()
}

impl GraphPlan {
    pub fn draw(style: Style, random: &mut Random) -> Self {
        let [fewest, most] = style.nodes;
        let inner = fewest - 2 + random.below(most + 1 - fewest);
        let (count, heights) = (inner + 2, heights(inner));
        let links = links(&heights, random);
        let h = match style.has_h {
            true => estimates(count, &links, style.unevenness, random),
            false => std::iter::repeat_n(0, count).collect(),
        };
        let mut unused: ByNode<u8> = LETTERS[..inner].iter().copied().collect();
        let between = (0..inner).map(|_| unused.remove(random.below(unused.len())));
        let letters = [b'S'].into_iter().chain(between).chain([b'G']).collect();
        let is_dead_end = (0..count)
            .map(|node| style.has_dead_ends && node > 0 && random.below(3) == 0)
            .collect();
        Self { style, heights, links, h, letters, is_dead_end }
    }

    /// Changes one cost, one h, two names or one dead end.
    pub fn change(&mut self, changes: Changes, random: &mut Random) {
        let inner = self.letters.len() - 2;
        let node = 1 + random.below(inner);
        let kinds = match changes {
            Changes::Names => 0..2,
            Changes::Costs => 9..10,
            Changes::Numbers => 2..10,
            Changes::All => 0..10,
        };
        match kinds.start + random.below(kinds.len()) {
            0 if self.style.has_dead_ends => self.is_dead_end[node] ^= true,
            0 | 1 => self.letters.swap(node, 1 + random.below(inner)),
            2..=8 if self.style.is_h_free => self.h[node] = 1 + random.below(25) as u32,
            2..=6 if self.style.has_h => {
                let (h, by) = (&mut self.h[random.below(inner + 1)], random.below(6));
                *h = h.saturating_add_signed([-3, -2, -1, 1, 2, 3][by]).max(1);
            }
            _ => {
                let link = random.below(self.links.len());
                self.links[link].cost = edge_cost(random);
            }
        }
    }

    pub fn differs_only_in_h(&self, other: &Self) -> bool {
        (&self.links, &self.letters, &self.is_dead_end)
            == (&other.links, &other.letters, &other.is_dead_end)
    }

    /// Draws an h that suits the costs as they now are.
    pub fn renew_h(&mut self, random: &mut Random) {
        self.h = estimates(self.letters.len(), &self.links, self.style.unevenness, random);
    }

    pub fn scene(&self) -> Result<Scene, String> {
        let mut draft = Draft::default();
        let place = |x: usize, y: usize, height: usize| {
            [x as f64 * COLUMN, (y as f64 - (height - 1) as f64 / 2.0) * ROW]
        };
        let columns = self.heights.iter().enumerate();
        let places = columns.flat_map(|(x, &height)| (0..height).map(move |y| place(x, y, height)));
        for ((&letter, &h), at) in self.letters.iter().zip(&self.h).zip(places) {
            let node = draft.node(char::from(letter).encode_utf8(&mut [0]))?;
            draft.place(node, at)?;
            if self.style.has_h {
                draft.estimate(node, u64::from(h) * ONE)?;
            }
        }
        let mut links = self.links.clone();
        if self.style.is_sorted {
            links.sort_by_key(|link| {
                let [one, other] = link.ends.map(|node| self.letters[node]);
                [one.min(other), one.max(other)]
            });
        }
        for Link { ends: [from, to], cost } in links {
            let is_turned = self.is_dead_end[from] && !self.is_dead_end[to];
            let [from, to] = if is_turned { [to, from] } else { [from, to] }.map(|it| it as NodeId);
            let (cost, is_one_way) = (u64::from(cost) * ONE, self.style.is_one_way);
            draft.join(Edge { from, to, cost, is_one_way })?;
        }
        Ok(Scene::new(draft.finish()?))
    }
}
