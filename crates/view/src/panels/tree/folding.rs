//! Which nodes of a large tree are drawn: those around one node. Far branches become counts.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use super::growth::Growth;

/// About how many nodes are drawn, and how many levels above the focus: if they hold names, and if they hold pictures.
const BUDGETS: [[usize; 2]; 2] = [[48, 7], [18, 4]];
/// Of one node's children, only this many are drawn.
const MOST_CHILDREN: usize = 16;

/// The nodes to draw, each with the count of its descendants that are not drawn.
/// `round` is the nodes that the tree has so far.
pub(super) fn around(
    Growth { nodes, parents, .. }: &Growth,
    round: Range<usize>,
    focus: usize,
    has_pictures: bool,
) -> BTreeMap<usize, u32> {
    let [budget, most_ancestors] = BUDGETS[usize::from(has_pictures)];
    let parent = |&index: &usize| (parents[index] != u32::MAX).then_some(parents[index] as usize);
    let spine: Vec<usize> =
        std::iter::successors(Some(focus), parent).take(1 + most_ancestors).collect();
    let children = |index: usize| {
        let all = std::iter::successors(nodes[index].last_child, |&child| {
            nodes[child as usize].previous_sibling
        });
        let mut all: Vec<usize> =
            all.map(|child| child as usize).filter(|child| round.contains(child)).collect();
        all.reverse();
        let middle = all.iter().position(|child| spine.contains(child)).unwrap_or(0);
        let first =
            middle.saturating_sub(MOST_CHILDREN / 2).min(all.len().saturating_sub(MOST_CHILDREN));
        all.into_iter().skip(first).take(MOST_CHILDREN).collect::<Vec<_>>()
    };

    let mut shown: BTreeMap<usize, u32> = spine.iter().map(|&index| (index, 0)).collect();
    let mut waiting: VecDeque<usize> = spine.iter().copied().collect();
    // The other side's root is drawn while this side's is.
    if spine.last().and_then(parent).is_none() {
        let roots =
            round.clone().take(2).filter(|index| parent(index).is_none() && !spine.contains(index));
        roots.for_each(|root| waiting.extend(shown.insert(root, 0).is_none().then_some(root)));
    }
    while let Some(index) = waiting.pop_front() {
        let new: Vec<usize> =
            children(index).into_iter().filter(|child| !shown.contains_key(child)).collect();
        if shown.len() + new.len() <= budget || index == focus {
            shown.extend(new.iter().map(|&child| (child, 0)));
            waiting.extend(new);
        }
    }

    // Each node that is not drawn counts for its nearest ancestor that is.
    let top = spine[spine.len() - 1].min(shown.keys().copied().next().unwrap_or(focus));
    let mut hidden = vec![0u32; round.end - top];
    let mut drawn = shown.iter_mut().rev().peekable();
    for index in (top..round.end).rev() {
        let count = hidden[index - top];
        match (drawn.next_if(|(drawn, _)| **drawn == index), parent(&index)) {
            (Some((_, folded)), _) => *folded = count,
            (None, Some(parent)) if parent >= top => hidden[parent - top] += count + 1,
            _ => {}
        }
    }
    shown
}
