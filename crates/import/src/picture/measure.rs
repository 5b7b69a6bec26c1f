//! What a picture shows of itself: how dark its walls are, where they are, and how thick.

use image::{GrayImage, imageops};

/// Unasked, a grid is no finer than its walls need, up to this many cells along a side.
const FINEST: u32 = 512;

/// The greys that occur, darkest first.
pub(super) fn greys(picture: &GrayImage) -> Vec<u8> {
    let mut occurs = [false; 256];
    picture.iter().for_each(|&grey| occurs[usize::from(grey)] = true);
    (0..=u8::MAX).filter(|&grey| occurs[usize::from(grey)]).collect()
}

/// Halfway between the dark and the light pixels, which are told apart by Otsu's method (1979).
pub(super) fn best_threshold(picture: &GrayImage) -> u8 {
    let mut counts = [0f64; 256];
    picture.iter().for_each(|&grey| counts[usize::from(grey)] += 1.0);
    let class = |greys: std::ops::Range<usize>| {
        let (count, sum) = greys.fold((0.0, 0.0), |(count, sum), grey| {
            (count + counts[grey], sum + grey as f64 * counts[grey])
        });
        (count > 0.0).then(|| (count, sum / count))
    };
    let splits = (1..256).filter_map(|split| class(0..split).zip(class(split..256)));
    let spread = |&((dark, low), (light, high)): &((f64, f64), (f64, f64))| {
        dark * light * (high - low).powi(2)
    };
    let best = splits.max_by(|a, b| spread(a).total_cmp(&spread(b)));
    best.map_or(128, |((_, low), (_, high))| ((low + high) / 2.0).ceil() as u8)
}

/// Left, top, width and height: of a maze's outer wall if it has one, for its margin would be a way round.
pub(super) fn frame(picture: &GrayImage, threshold: u8) -> [u32; 4] {
    let dark = picture.enumerate_pixels().filter(|(_, _, pixel)| pixel[0] < threshold);
    let corners = dark.fold([u32::MAX, u32::MAX, 0, 0], |[left, top, right, bottom], (x, y, _)| {
        [left.min(x), top.min(y), right.max(x), bottom.max(y)]
    });
    let ([left, top, right, bottom], whole) = (corners, [0, 0, picture.width(), picture.height()]);
    if left >= right || top >= bottom {
        return whole;
    }
    // A line's very edge may be faint, so a little further in counts too.
    let is_dark = |at: &dyn Fn(u32) -> [u32; 2]| {
        (0..3)
            .map(at)
            .any(|[x, y]| picture.get_pixel_checked(x, y).is_some_and(|pixel| pixel[0] < threshold))
    };
    let rows = (left..=right)
        .flat_map(|x| [is_dark(&|by| [x, top + by]), is_dark(&|by| [x, bottom.wrapping_sub(by)])]);
    let columns = (top..=bottom)
        .flat_map(|y| [is_dark(&|by| [left + by, y]), is_dark(&|by| [right.wrapping_sub(by), y])]);
    let (width, height) = (right - left + 1, bottom - top + 1);
    let is_framed = rows.chain(columns).filter(|&is_dark| is_dark).count() as u64 * 5
        >= 8 * u64::from(width + height);
    let inside = imageops::crop_imm(picture, left, top, width, height).to_image();
    let is_solid = inside.iter().all(|&grey| grey < threshold);
    if is_framed && !is_solid { [left, top, width, height] } else { whole }
}

/// How often each length of a light run, and of a dark one, occurs across and down.
fn runs(picture: &GrayImage, threshold: u8) -> [Vec<u64>; 2] {
    let mut counts = [0, 1].map(|_| vec![0; picture.width().max(picture.height()) as usize + 1]);
    for turned in [picture, &imageops::rotate90(picture)] {
        for row in turned.chunks(turned.width() as usize) {
            for run in row.chunk_by(|&one, &next| (one < threshold) == (next < threshold)) {
                counts[usize::from(run[0] < threshold)][run.len()] += 1;
            }
        }
    }
    counts
}

/// The usual thickness of a wall, and the side of a cell that suits it, in pixels.
pub(super) fn measure(picture: &GrayImage, threshold: u8) -> [u32; 2] {
    let (counts, longest) = (runs(picture, threshold), picture.width().max(picture.height()));
    let [passage, wall] = counts.each_ref().map(|counts| {
        (1..=longest).rev().max_by_key(|&length| counts[length as usize]).unwrap_or(1)
    });
    let divides_all = |block: &u32| {
        (0..)
            .zip(counts[0].iter().zip(&counts[1]))
            .all(|(length, (light, dark))| length % block == 0 || light + dark == 0)
    };
    // A picture that was drawn in square blocks gets those.
    let block = (2..=passage.min(wall).min(longest / 3).min(1000)).rev().find(divides_all);
    // In a drawing, unlike a photograph, the narrowest light runs are passages and no noise.
    let coarsest = if greys(picture).len() <= 16 { (passage / 2).max(1) } else { u32::MAX };
    let fitting = wall
        .min(passage / 3)
        .min(longest / 30)
        .max((longest / FINEST).min(passage / 3))
        .max(longest.div_ceil(2 * FINEST).min(coarsest));
    [wall, block.unwrap_or(fitting)]
}
