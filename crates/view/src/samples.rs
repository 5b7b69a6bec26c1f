//! A node's state in one byte, and that of every sample of a window.

use wayfront_replay::{Phase, Snapshot};
use wayfront_scene::MapSpace;
use wayfront_search::{Cost, NodeId, Space, signed};

use crate::Window;

const UNSEEN: u8 = 0;
const OPEN: u8 = 1;
pub(crate) const PATH: u8 = 2;
const REOPENED: u8 = 3;
/// Closed nodes run from this at the start to just below [`BACKWARD`] at the front.
const CLOSED: u8 = 4;
/// This is open from the goal, and those that were closed from there run on to 255.
const BACKWARD: u8 = 208;
const SHADES: u8 = BACKWARD - 1 - CLOSED;
/// So many visits get the darkest shade, until some node has had more.
const FEWEST_DARKEST: u32 = 6;

/// In units of cost, so that the first few steps do not already use the darkest shade.
const SHORTEST_SHADING: u64 = 12;

pub(crate) struct Shading<'a> {
    past: &'a Snapshot<'a, MapSpace>,
    per_cost: f32,
    /// The g of the start.
    zero: Cost,
}

impl<'a> Shading<'a> {
    pub fn new(past: &'a Snapshot<'a, MapSpace>) -> Self {
        let highest = signed(past.highest_g());
        let range = highest.max((SHORTEST_SHADING * past.space().unit()) as i64);
        let zero = past.highest_g().wrapping_sub(highest as Cost);
        Self { past, per_cost: f32::from(SHADES) / range as f32, zero }
    }

    #[inline]
    fn closed(&self, g: f32) -> u8 {
        CLOSED + ((g * self.per_cost) as u8).min(SHADES)
    }

    #[inline]
    pub fn of(&self, node: NodeId) -> u8 {
        match self.past.phase(node) {
            Phase::Unseen => UNSEEN,
            Phase::Open if self.past.taken_earlier(node).is_some() => REOPENED,
            Phase::Open if self.past.is_backward(node) => BACKWARD,
            Phase::Open => OPEN,
            Phase::Closed(g) => match self.past.visits(node) {
                Some([visits, most]) => {
                    let share = (visits as f32).log2() / (most.max(FEWEST_DARKEST) as f32).log2();
                    CLOSED + (share * f32::from(SHADES)) as u8
                }
                _ if self.past.is_backward(node) => {
                    let shade = u32::from(self.closed(g as f32) - CLOSED)
                        * u32::from(u8::MAX - BACKWARD - 1);
                    BACKWARD + 1 + (shade / u32::from(SHADES)) as u8
                }
                _ => self.closed(g.wrapping_sub(self.zero) as i64 as f32),
            },
        }
    }
}

/// A value for each sample. Neighbouring samples often stand for the same node, or for none.
pub(crate) fn sample(nodes: &[NodeId], value: impl Fn(NodeId) -> u8) -> Vec<u8> {
    let mut last = (NodeId::MAX, 0);
    let next = |&node: &NodeId| {
        if node != last.0 {
            last = (node, if node == NodeId::MAX { 0 } else { value(node) });
        }
        last.1
    };
    nodes.iter().map(next).collect()
}

/// All that one sample's node does in a search.
struct NodeTimes {
    opened: u32,
    taken: u32,
    g: f32,
}

/// The nodes of the window that was last asked for and, once it is asked for again, their times.
///
/// On a large map every sample is a cache miss. With their times side by side, a frame of
/// playback costs the same as on a small one.
#[derive(Default)]
pub(crate) struct SampleCache {
    window: Option<Window>,
    pub nodes: Vec<NodeId>,
    is_fresh: bool,
    times: Vec<NodeTimes>,
    /// The samples whose nodes were reopened, and so have more than one stay.
    irregular: Vec<usize>,
}

impl SampleCache {
    pub fn aim(&mut self, window: Window, nodes: impl FnOnce() -> Vec<NodeId>) {
        self.is_fresh = self.window != Some(window);
        if self.is_fresh {
            *self =
                Self { window: Some(window), nodes: nodes(), is_fresh: true, ..Self::default() };
        }
    }

    /// `is_whole` says that the moment is the end of a step.
    pub fn samples(&mut self, shading: &Shading, is_whole: bool) -> Vec<u8> {
        let (recording, step) = (shading.past.recording(), shading.past.step());
        if self.is_fresh || !is_whole || !recording.has_stays() {
            return sample(&self.nodes, |node| shading.of(node));
        }
        for (index, &node) in self.nodes.iter().enumerate().skip(self.times.len()) {
            let stay =
                if node == NodeId::MAX { Some([u32::MAX; 2]) } else { recording.only_stay(node) };
            self.irregular.extend(stay.is_none().then_some(index));
            let [opened, taken] = stay.unwrap_or([u32::MAX; 2]);
            let g = if taken == u32::MAX { 0 } else { recording.search().labels().g(node) };
            self.times.push(NodeTimes { opened, taken, g: g as i64 as f32 });
        }
        let state = |times: &NodeTimes| {
            if times.taken <= step {
                shading.closed(times.g)
            } else {
                OPEN * u8::from(times.opened <= step)
            }
        };
        let mut samples: Vec<u8> = self.times.iter().map(state).collect();
        for &index in &self.irregular {
            samples[index] = shading.of(self.nodes[index]);
        }
        samples
    }
}

/// The constants above, as the page's module of them.
#[test]
fn the_page_has_these_codes() {
    let codes = format!(
        "// Generated from `crates/view/src/samples.rs`, by its test.\n\n\
         /** The values of a sample. Closed nodes run by rising cost from `closed`, or after `backward`, which is open from the goal. */\n\
         export const Sample = {{\n  unseen: {UNSEEN},\n  open: {OPEN},\n  path: {PATH},\n  reopened: {REOPENED},\n  closed: {CLOSED},\n  backward: {BACKWARD},\n}} as const;\n"
    );
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../www/src/engine/sample-codes.ts");
    if !std::fs::read_to_string(path).is_ok_and(|old| old.lines().eq(codes.lines())) {
        std::fs::write(path, codes).unwrap();
        panic!("sample-codes.ts was out of date. It is now written again, so commit it.");
    }
}
