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
struct EarlierStay {
    stay: Stay,
    label: Label,
    reopened: u32,
    /// The node's stay before this one, as an index from 1; 0 if there is none.
    previous: u32,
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
    earlier: Vec<EarlierStay>,
    /// Each node's last entry in `earlier`. Empty until the first reopening: most have none.
    last_earlier: NodeTable<u32>,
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
        (self.earlier, self.last_earlier) = Default::default();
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
        self.earlier.partition_point(|earlier| earlier.reopened <= step) as u32
    }

    /// The stay that `node` was in, or had last finished, once `step` had opened its nodes.
    /// The label is the one it ended with, where the search no longer has that.
    #[inline]
    pub(crate) fn stay(&self, node: NodeId, step: u32) -> Option<(Stay, Option<Label>)> {
        self.stays(node).find(|(stay, _)| stay.opened <= step)
    }

    /// Every stay of `node`, the latest first.
    #[inline]
    pub(crate) fn stays(&self, node: NodeId) -> impl Iterator<Item = (Stay, Option<Label>)> {
        let [opened, taken] = self.latest.get(node).map(|stamp| !stamp);
        let mut index = if self.earlier.is_empty() { 0 } else { self.last_earlier.get(node) };
        let earlier = std::iter::from_fn(move || {
            let earlier = &self.earlier[index.checked_sub(1)? as usize];
            index = earlier.previous;
            Some((earlier.stay, Some(earlier.label)))
        });
        (opened != NEVER).then_some((Stay { opened, taken }, None)).into_iter().chain(earlier)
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

    fn preload(&self, nodes: Range<usize>) {
        self.latest.preload(nodes, |[opened, _]| opened);
    }

    #[cold]
    fn reopened(&mut self, step: u32, node: NodeId, label: Label) {
        if self.earlier.is_empty() {
            self.last_earlier.resize(self.dense_count.unwrap_or(0));
        }
        let [opened, taken] = self.latest.get(node).map(|stamp| !stamp);
        let previous = self.last_earlier.get(node);
        let stay = Stay { opened, taken };
        self.earlier.push(EarlierStay { stay, label, reopened: step, previous });
        *self.last_earlier.change(node) = self.earlier.len() as u32;
        self.opened(step, node);
    }
}
