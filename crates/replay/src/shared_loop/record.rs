//! What is written down while a search runs: 8 bytes a node and 5 a step.

use std::ops::Range;

use wayfront_search::{Cost, Label, NodeId, NodeTable, Observer};

/// How many steps share one [`Block`].
pub(crate) const BLOCK: u32 = 128;
pub(crate) const NEVER: u32 = u32::MAX;

/// One spell on the open list, from the step that opened a node to the step that took it.
#[derive(Clone, Copy)]
pub(crate) struct Stay {
    pub opened: u32,
    pub taken: u32,
}

/// A stay that a reopening followed. The search has forgotten the label it ended with.
#[derive(Clone, Copy)]
struct EarlierStay {
    stay: Stay,
    g: Cost,
    parent: Option<NodeId>,
}

/// All the stays of one node, in order. A node may have millions, so they are found by bisection.
#[derive(Clone, Copy)]
pub(crate) struct Stays<'a> {
    earlier: &'a [EarlierStay],
    latest: Stay,
}

impl Stays<'_> {
    /// The label is the one that the stay ended with, where the search no longer has that.
    #[inline]
    pub fn get(&self, index: usize) -> (Stay, Option<Label>) {
        self.earlier.get(index).map_or((self.latest, None), |&EarlierStay { stay, g, parent }| {
            (stay, Some(Label { g, parent, is_open: false }))
        })
    }

    /// How many had begun once `step` had opened its nodes.
    #[inline]
    pub fn opened_by(&self, step: u32) -> usize {
        self.count(|stay| stay.opened <= step)
    }

    /// How many had ended before `step`.
    pub fn taken_before(&self, step: u32) -> usize {
        self.count(|stay| stay.taken < step)
    }

    #[inline]
    fn count(&self, is_early: impl Fn(Stay) -> bool) -> usize {
        match is_early(self.latest) {
            true => self.earlier.len() + 1,
            false => self.earlier.partition_point(|earlier| is_early(earlier.stay)),
        }
    }
}

/// Totals that save a walk over all the steps.
pub(crate) struct Block {
    /// How many times a node was opened before this block's first step.
    pub openings: u32,
    /// The earliest step that opened a node taken in this block.
    pub first_opened: u32,
    /// The highest g taken before this block.
    pub highest_g: Cost,
}

/// The observer of a recorded search.
#[derive(Default)]
pub struct Record {
    /// Each node's latest stay, inverted so that zeroed memory reads [`NEVER`].
    latest: NodeTable<[u32; 2]>,
    /// A list for each node that was reopened.
    earlier: Vec<Vec<EarlierStay>>,
    /// Each node's list in `earlier`, counted from 1. Empty until the first reopening.
    earlier_index: NodeTable<u32>,
    /// The step of each reopening.
    reopenings: Vec<u32>,
    /// [`Space::dense_count`](wayfront_search::Space::dense_count), or `None` for a procedure.
    dense_count: Option<usize>,
    /// The node that each step took.
    order: Vec<NodeId>,
    /// How long each had been open, by [`wait_class`].
    waits: Vec<u8>,
    blocks: Vec<Block>,
    openings: u32,
    highest_g: Cost,
}

/// A number of steps in one byte, to within an eighth. It never falls as `steps` rises.
#[inline]
fn wait_class(steps: u32) -> u8 {
    const ONE: u32 = 1f32.to_bits() >> 20;
    (((steps as f32).to_bits() >> 20) - ONE) as u8
}

impl Record {
    /// Empties the record for a search that begins with `start` open, if anything is.
    pub(crate) fn reset(&mut self, node_count: usize, start: Option<NodeId>) {
        if self.dense_count != Some(node_count) {
            // Free first, and reserve once: wasm memory never shrinks, so every peak stays.
            *self = Self { dense_count: Some(node_count), ..Self::default() };
            self.order.reserve_exact(node_count);
            self.waits.reserve_exact(node_count);
            self.blocks.reserve_exact(node_count.div_ceil(BLOCK as usize));
        }
        self.latest.reset(node_count);
        (self.earlier, self.earlier_index, self.reopenings) = Default::default();
        self.order.clear();
        self.waits.clear();
        self.blocks.clear();
        (self.openings, self.highest_g) = (0, 0);
        if let Some(start) = start {
            self.opened(0, start);
        }
    }

    /// The node that `step`, counted from 1, took.
    pub(crate) fn taken(&self, step: u32) -> NodeId {
        self.order[step as usize - 1]
    }

    /// The block that holds `step`, counted from 1, and the first step in it.
    pub(crate) fn block(&self, step: u32) -> (&Block, u32) {
        let index = (step - 1) / BLOCK;
        (&self.blocks[index as usize], index * BLOCK + 1)
    }

    /// How many nodes steps up to `step` reopened.
    pub(crate) fn reopenings(&self, step: u32) -> u32 {
        self.reopenings.partition_point(|&reopened| reopened <= step) as u32
    }

    /// The stay that `node` was in, or had last finished, once `step` had opened its nodes.
    /// The label is the one it ended with, where the search no longer has that.
    #[inline]
    pub(crate) fn stay(&self, node: NodeId, step: u32) -> Option<(Stay, Option<Label>)> {
        let stays = self.stays(node);
        Some(stays.get(stays.opened_by(step).checked_sub(1)?))
    }

    #[inline]
    pub(crate) fn stays(&self, node: NodeId) -> Stays<'_> {
        let [opened, taken] = self.latest.get(node).map(|stamp| !stamp);
        let index = if self.earlier.is_empty() { 0 } else { self.earlier_index.get(node) };
        let earlier = index.checked_sub(1).map_or(&[][..], |index| &self.earlier[index as usize]);
        Stays { earlier, latest: Stay { opened, taken } }
    }

    /// The stay of a node that was never reopened.
    #[inline]
    pub(crate) fn only_stay(&self, node: NodeId) -> Option<Stay> {
        let Stays { earlier, latest } = self.stays(node);
        earlier.is_empty().then_some(latest)
    }

    /// The steps after `step` that took a node which was open by then, in order, among a few
    /// whose node was opened a little later.
    pub(crate) fn likely_takes_of_open(&self, step: u32) -> impl Iterator<Item = u32> {
        let blocks = (0..).zip(&self.blocks).skip((step / BLOCK) as usize);
        blocks.filter(move |(_, block)| block.first_opened <= step).flat_map(move |(index, _)| {
            let first = step.max(index * BLOCK) + 1;
            let last = ((index + 1) * BLOCK).min(self.waits.len() as u32);
            let shortest = wait_class(first - step);
            (first..last + 1).filter(move |&later| self.waits[later as usize - 1] >= shortest)
        })
    }
}

impl Observer for Record {
    #[inline(always)]
    fn took(&mut self, step: u32, node: NodeId, g: Cost) {
        // A procedure is recorded in another way.
        if self.dense_count.is_none() {
            return;
        }
        let stamps = self.latest.change(node);
        stamps[1] = !step;
        let opened = !stamps[0];
        match self.blocks.last_mut() {
            Some(block) if step % BLOCK != 1 => block.first_opened = block.first_opened.min(opened),
            _ => self.blocks.push(Block {
                openings: self.openings,
                first_opened: opened,
                highest_g: self.highest_g,
            }),
        }
        self.highest_g = self.highest_g.max(g);
        self.order.push(node);
        self.waits.push(wait_class(step - opened));
    }

    #[inline]
    fn opened(&mut self, step: u32, node: NodeId) {
        self.latest.set(node, [!step, !NEVER]);
        self.openings += 1;
    }

    fn is_listening(&self) -> bool {
        self.dense_count.is_some()
    }

    fn preload(&self, nodes: Range<usize>) {
        self.latest.preload(nodes, |[opened, _]| opened);
    }

    #[cold]
    fn reopened(&mut self, step: u32, node: NodeId, Label { g, parent, .. }: Label) {
        if self.earlier.is_empty() {
            self.earlier_index.resize(self.dense_count.unwrap_or(0));
        }
        let ended = EarlierStay { stay: self.stays(node).latest, g, parent };
        match self.earlier_index.get(node).checked_sub(1) {
            Some(index) => self.earlier[index as usize].push(ended),
            None => {
                self.earlier.push(vec![ended]);
                *self.earlier_index.change(node) = self.earlier.len() as u32;
            }
        }
        self.reopenings.push(step);
        self.opened(step, node);
    }
}
