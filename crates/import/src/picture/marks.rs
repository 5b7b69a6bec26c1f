//! A green mark for the start of a maze, and a red one for its goal.

use image::{GrayImage, Rgba, RgbaImage};

/// By how much of 255 a mark's own colour exceeds the other two: in the mark, and at its blurred rim.
const CLEAR: u8 = 60;
const FAINT: u8 = 25;
/// A JPEG may blur a mark over this many pixels.
const RIM: u32 = 2;

fn excess(pixel: &Rgba<u8>, end: usize) -> u8 {
    let [red, green, blue, _] = pixel.0;
    [green.saturating_sub(red.max(blue)), red.saturating_sub(green.max(blue))][end]
}

/// The middle of each mark, which is painted free in `greys`. A colour that is spread over the
/// picture is that of its walls, or of a path, and no mark.
pub(super) fn take(colours: &RgbaImage, greys: &mut GrayImage) -> [Option<[u32; 2]>; 2] {
    let (width, height) = colours.dimensions();
    [0, 1].map(|end| {
        let marked = colours.enumerate_pixels().filter(|(_, _, pixel)| excess(pixel, end) >= CLEAR);
        let boxes = marked.map(|(x, y, _)| [x, y, x, y]);
        let [left, top, right, bottom] = boxes
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])?;
        if (right - left).max(bottom - top) > width.max(height) / 4 {
            return None;
        }
        for y in top.saturating_sub(RIM)..height.min(bottom + RIM + 1) {
            for x in left.saturating_sub(RIM)..width.min(right + RIM + 1) {
                let is_inside = (left..=right).contains(&x) && (top..=bottom).contains(&y);
                // Outside the mark, a dark pixel with a tint is a wall that it has stained.
                let is_pale = colours[(x, y)].0[..3].iter().any(|&value| value > 127);
                if excess(&colours[(x, y)], end) >= FAINT && (is_inside || is_pale) {
                    greys[(x, y)][0] = u8::MAX;
                }
            }
        }
        Some([left.midpoint(right), top.midpoint(bottom)])
    })
}
