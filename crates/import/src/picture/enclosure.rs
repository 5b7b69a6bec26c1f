//! The outer wall of a maze that is tilted or round, or has a caption beside it.

use wayfront_search::NodeId;
use wayfront_search::grid::{Grid, WALL};

/// The cell and those around it. Beyond the grid there is `None`.
fn around(grid: &Grid, node: usize) -> impl Iterator<Item = Option<usize>> + use<> {
    let [width, height] = [grid.width(), grid.height()].map(|side| side as usize);
    (0..9).map(move |which| {
        let x = (node % width + which % 3).checked_sub(1).filter(|&x| x < width)?;
        Some((node / width + which / 3).checked_sub(1).filter(|&y| y < height)? * width + x)
    })
}

/// The groups of marked cells that touch.
fn shapes(grid: &Grid, mut is_left: Vec<bool>) -> impl Iterator<Item = Vec<usize>> {
    (0..is_left.len()).filter_map(move |first| {
        let (mut shape, mut done) =
            (vec![std::mem::take(&mut is_left[first]).then_some(first)?], 0);
        while let Some(&node) = shape.get(done) {
            let touching = around(grid, node).flatten();
            shape.extend(touching.filter(|&next| std::mem::take(&mut is_left[next])));
            done += 1;
        }
        Some(shape)
    })
}

/// Whether each cell lies between long walls, across or down. Letters and arrows are short.
fn inside(grid: &Grid) -> Vec<bool> {
    let [width, height] = [grid.width(), grid.height()].map(|side| side as usize);
    let (mut rows, mut columns) = (vec![[usize::MAX, 0]; height], vec![[usize::MAX, 0]; width]);
    let walls = shapes(grid, grid.cells().iter().map(|&cell| cell == WALL).collect());
    for node in walls.filter(|shape| shape.len() > width.min(height)).flatten() {
        let (x, y) = (node % width, node / width);
        for (span, at) in [(&mut rows[y], x), (&mut columns[x], y)] {
            *span = [span[0].min(at), span[1].max(at)];
        }
    }
    let holds = |[first, last]: [usize; 2], at| (first..=last).contains(&at);
    let places = (0..width * height).map(|node| (node % width, node / width));
    places.map(|(x, y)| holds(rows[y], x) || holds(columns[x], y)).collect()
}

/// If the outer wall has just two gaps: the cells with all outside it filled in, and those gaps.
pub(super) fn enclosed(grid: &Grid) -> Option<(Vec<u8>, [NodeId; 2])> {
    let (is_inside, cells) = (inside(grid), grid.cells());
    let is_rim = |node: usize| {
        is_inside[node] && around(grid, node).any(|next| next.is_none_or(|next| !is_inside[next]))
    };
    let is_gap = (0..cells.len()).map(|node| cells[node] != WALL && is_rim(node)).collect();
    let leads_in = |gap: &Vec<usize>| {
        let mut near = gap.iter().flat_map(|&node| around(grid, node)).flatten();
        near.any(|next| cells[next] != WALL && is_inside[next] && !is_rim(next))
    };
    let gaps: Vec<Vec<usize>> = shapes(grid, is_gap).filter(leads_in).take(3).collect();
    let mut gaps = <[_; 2]>::try_from(gaps).ok()?;
    let rim = (0..cells.len()).filter(|&node| is_rim(node)).count();
    gaps.iter_mut().for_each(|gap| gap.sort_unstable());
    let filled =
        cells.iter().zip(&is_inside).map(|(&cell, &is_in)| if is_in { cell } else { WALL });
    (5 * (gaps[0].len() + gaps[1].len()) < rim)
        .then(|| (filled.collect(), gaps.map(|gap| gap[gap.len() / 2] as NodeId)))
}
