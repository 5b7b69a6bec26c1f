//! A grid from a picture of a maze or a floor plan: dark is wall.

mod enclosure;

use std::io::{Cursor, Read};

use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageReader, Limits, imageops};
use wayfront_formats::doorways;
use wayfront_scene::{Opened, Scene, grouped};
use wayfront_search::grid::{Grid, MAX_SIDE, Movement, WALL};

use crate::input::Source;
use crate::{Choices, Outcome, PicturePreview, Preview};

/// A phone's camera has 50 million.
const MAX_PIXELS: u64 = 64_000_000;
/// In a picture no larger, each pixel is meant as a cell.
const PIXEL_ART: u32 = 128;
/// Unasked, a grid is no finer than its walls need, up to this many cells along a side.
const FINEST: u32 = 512;

fn decode(mut source: Source) -> Outcome<GrayImage> {
    let mut bytes = Vec::new();
    source.read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    let too_large = || format!("a picture has at most {} pixels", grouped(MAX_PIXELS));
    let fault = |error| match error {
        ImageError::Limits(_) => too_large(),
        ImageError::Unsupported(_) => "this kind of picture is not read; save it as PNG".to_owned(),
        _ => "the picture is damaged or cut short".to_owned(),
    };
    let reader = ImageReader::new(Cursor::new(bytes))
        .with_guessed_format()
        .map_err(|error| error.to_string())?;
    let mut decoder = reader.into_decoder().map_err(fault)?;
    let (width, height) = decoder.dimensions();
    if !(1..=MAX_PIXELS).contains(&(u64::from(width) * u64::from(height))) {
        return Err(format!("{}, and this one is {width} × {height}", too_large()));
    }
    decoder.set_limits(Limits::default()).map_err(fault)?;
    let orientation = decoder.orientation().map_err(fault)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(fault)?;
    picture.apply_orientation(orientation);
    // What is transparent shows white paper.
    let picture = picture.into_luma_alpha8();
    let on_paper = picture
        .pixels()
        .map(|pixel| 255 - (u16::from(255 - pixel[0]) * u16::from(pixel[1]) / 255) as u8);
    GrayImage::from_vec(picture.width(), picture.height(), on_paper.collect()).ok_or_else(too_large)
}

/// Halfway between the dark and the light pixels, which are told apart by Otsu's method (1979).
fn best_threshold(picture: &GrayImage) -> u8 {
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
fn frame(picture: &GrayImage, threshold: u8) -> [u32; 4] {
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
fn measure(picture: &GrayImage, threshold: u8) -> [u32; 2] {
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
    let fitting = wall
        .min(passage / 3)
        .min(longest / 30)
        .max((longest / FINEST).min(passage / 3))
        .max(longest.div_ceil(2 * FINEST));
    [wall, block.unwrap_or(fitting)]
}

pub(crate) fn read(source: Source, choices: &Choices, preview: &mut Preview) -> Outcome<Opened> {
    let mut picture = decode(source)?;
    let threshold = choices.threshold.unwrap_or_else(|| best_threshold(&picture));
    let is_pixel_art = picture.width().max(picture.height()) <= PIXEL_ART;
    let is_whole = is_pixel_art || choices.cell == Some(1);
    let area = if is_whole {
        [0, 0, picture.width(), picture.height()]
    } else {
        frame(&picture, threshold)
    };
    let ([left, top, width, height], was_wider) =
        (area, area[2..] != [picture.width(), picture.height()]);
    picture = imageops::crop_imm(&picture, left, top, width, height).to_image();

    let ([wall, fitting], longest) = (measure(&picture, threshold), width.max(height));
    let cells = [longest.div_ceil(MAX_SIDE), (longest / 4).max(1)];
    let cell = choices
        .cell
        .unwrap_or(if is_pixel_art { 1 } else { fitting.max(cells[0]) })
        .clamp(1, longest);
    preview.picture = Some(PicturePreview { threshold, cell, cells, area });
    let [columns, rows] = [width, height].map(|side| side.div_ceil(cell));
    Grid::check_size(columns.into(), rows.into())
        .map_err(|error| format!("{error}; give a cell more pixels"))?;

    let mut dark = vec![0u32; (columns * rows) as usize];
    for (x, y, pixel) in picture.enumerate_pixels() {
        dark[(y / cell * columns + x / cell) as usize] += u32::from(pixel[0] < threshold);
    }
    // A thin wall that runs between two cells covers half its thickness of one of them.
    let value = |(index, dark): (u32, u32)| {
        let [across, down] = [width - index % columns * cell, height - index / columns * cell]
            .map(|rest| rest.min(cell));
        let enough = u64::from(wall.min(across.min(down))) * u64::from(across.max(down));
        if 2 * u64::from(dark) >= enough { WALL } else { 1 }
    };
    let make =
        |cells| Grid::new(columns, rows, cells, Movement::Eight).map_err(|error| error.to_string());
    let grid = make((0..).zip(dark).map(value).collect())?;

    let cut = if was_wider { " The margin outside the outer wall is left out." } else { "" };
    let (scene, margin) = if let Some([start, goal]) = doorways(&grid) {
        (Scene::between(grid, start, goal), cut)
    } else if let Some((cells, [start, goal])) =
        (!is_whole && !was_wider).then(|| enclosure::enclosed(&grid)).flatten()
    {
        (Scene::between(make(cells)?, start, goal), " All outside the outer wall is filled in.")
    } else {
        let is_open = !is_whole && !was_wider && grid.cells()[0] != WALL;
        (
            Scene::new(grid),
            if is_open {
                " No outer wall was found, so a path may go round the outside."
            } else {
                cut
            },
        )
    };
    let note = format!(
        "A cell is {cell} × {cell} pixels. Darker than {threshold} of 255 is a wall.{margin}"
    );
    Ok(Opened { scene, notes: vec![note] })
}
