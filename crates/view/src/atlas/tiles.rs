//! A large graph as pixels, in tiles that are kept while the zoom stays the same.
//!
//! Each pixel remembers the node that it belongs to. Playing then only looks up those nodes, and
//! panning draws only the tiles that come into view.

use std::collections::HashMap;

use wayfront_scene::Point;
use wayfront_search::NodeId;
use wayfront_search::graph::Place;

use super::ink::{Pen, SIDE, Tile};
use super::{Atlas, Bounds, streets};
use crate::Window;

/// How many tiles past the window's edge are kept, for a pan that turns back.
const MARGIN: u32 = 2;
/// A node whose halves of edges add up to fewer pixels than this has no shape to show, only ink.
const LONGEST_DOT: f32 = 7.0;

#[derive(Default)]
pub(super) struct Tiles {
    zoom: f64,
    kept: HashMap<Point, Tile>,
    pub halves_drawn: u64,
}

impl Tiles {
    /// One `layer` of the tiles, at each sample of a window.
    pub fn gather<T: Copy>(
        &mut self,
        atlas: &Atlas,
        window: Window,
        blank: T,
        layer: fn(&Tile) -> &[T],
    ) -> Vec<T> {
        let Window { corner, columns, rows, stride, zoom } = window;
        let (side, size) = (SIDE as u32, [columns * stride, rows * stride]);
        let first = corner.map(|from| from / side);
        let end = [0, 1].map(|axis| (corner[axis] + size[axis]).div_ceil(side));
        let is_near = |tile: &Point| {
            (0..2).all(|axis| tile[axis] + MARGIN >= first[axis] && tile[axis] < end[axis] + MARGIN)
        };
        let has_zoomed = std::mem::replace(&mut self.zoom, zoom) != zoom;
        self.kept.retain(|tile, _| !has_zoomed && is_near(tile));

        let mut values = vec![blank; (columns * rows) as usize];
        for place in (first[1]..end[1]).flat_map(|y| (first[0]..end[0]).map(move |x| [x, y])) {
            let origin = place.map(|index| index * side);
            let tile = self
                .kept
                .entry(place)
                .or_insert_with(|| draw_tile(atlas, origin, zoom, &mut self.halves_drawn));
            // The columns and rows of the window that this tile covers.
            let [across, down] = [0, 1].map(|axis| {
                let end = (origin[axis] + side - corner[axis]).min(size[axis]);
                origin[axis].saturating_sub(corner[axis]).div_ceil(stride)..end.div_ceil(stride)
            });
            for row in down.filter(|_| !across.is_empty()) {
                let [x, y] = [
                    corner[0] + across.start * stride - origin[0],
                    corner[1] + row * stride - origin[1],
                ];
                let from = &layer(tile)[(y * side + x) as usize..];
                let to = &mut values[(row * columns + across.start) as usize..][..across.len()];
                if stride == 1 {
                    to.copy_from_slice(&from[..to.len()]);
                } else {
                    to.iter_mut()
                        .zip(from.iter().step_by(stride as usize))
                        .for_each(|(to, &from)| *to = from);
                }
            }
        }
        values
    }
}

/// Each node draws its own half of each edge, and owns the pixels that it touches.
fn draw_tile(atlas: &Atlas, origin: Point, zoom: f64, halves_drawn: &mut u64) -> Tile {
    let [left, top] = atlas.corner(origin, zoom);
    let area = Bounds([[left, top], atlas.corner(origin.map(|from| from + SIDE as u32), zoom)]);
    let flat = |[x, y]: Place| [((x - left) * zoom) as f32, ((y - top) * zoom) as f32];
    let pixel = |node: NodeId| flat(atlas.places[node as usize]);
    let (real, classes) = (atlas.map.streets(), atlas.classes());
    let mut pen = Pen::new((atlas.spacing * zoom) as f32, real.is_some());
    let (scale, offset) = (zoom as f32, origin.map(|from| from as f32));
    let mut shaped = Vec::new();
    for run in atlas.near(area.grown(Pen::WIDEST / zoom)) {
        for (node, &[x, y, length]) in run.clone().zip(&atlas.specks[run.start as usize..]) {
            if length * scale < LONGEST_DOT {
                let at = [x * scale - offset[0], y * scale - offset[1]];
                pen.speck(node, at, length * scale);
                pen.node(node, at);
            } else {
                shaped.push(node);
            }
        }
    }
    for &node in &shaped {
        if let Some(real) = real {
            for stretch in real.around(node) {
                streets::own_half(real, stretch, node, |from, to| {
                    pen.line(node, real.class(stretch), flat(from), flat(to));
                });
                *halves_drawn += 1;
            }
            continue;
        }
        let from = pixel(node);
        for (arc, other) in (atlas.graph.arcs(node).start..).zip(atlas.neighbours(node)) {
            let to = pixel(other);
            let middle = [(from[0] + to[0]) / 2.0, (from[1] + to[1]) / 2.0];
            pen.line(node, classes.get(arc).copied().unwrap_or(0), from, middle);
            *halves_drawn += 1;
        }
    }
    // Last, so that no line takes a node's own pixel.
    for node in shaped {
        pen.node(node, pixel(node));
    }
    pen.finish()
}
