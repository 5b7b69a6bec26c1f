//! From the bytes of a picture to its colours on white paper.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits, RgbaImage};
use wayfront_scene::grouped;

use crate::Outcome;
use crate::input::Source;

/// A phone's camera has 50 million.
const MAX_PIXELS: u64 = 64_000_000;
const DAMAGED: &str = "the picture is damaged or cut short";

/// The library fills the rest of such a file with grey. A whole one has its end mark after its scan
/// begins, and the segments before that are passed over, since a thumbnail in them has its own.
fn is_cut_jpeg(bytes: &[u8]) -> bool {
    let Some(mut rest) = bytes.strip_prefix(&[0xff, 0xd8]) else { return false };
    while let [0xff, marker, high, low, ..] = *rest
        && marker != 0xda
    {
        let length =
            if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == [0xff, 0xd9])
}

pub(super) fn decode(source: Source) -> Outcome<RgbaImage> {
    let bytes = source.whole()?;
    if is_cut_jpeg(&bytes) {
        return Err(DAMAGED.to_owned());
    }
    let too_large = || format!("a picture has at most {} pixels", grouped(MAX_PIXELS));
    let fault = |error| match error {
        ImageError::Limits(_) => too_large(),
        ImageError::Unsupported(_) => "this kind of picture is not read; save it as PNG".to_owned(),
        _ => DAMAGED.to_owned(),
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
    let mut picture = picture.into_rgba8();
    for pixel in picture.pixels_mut().filter(|pixel| pixel[3] < 255) {
        let on_paper = |value: u8| 255 - (u16::from(255 - value) * u16::from(pixel[3]) / 255) as u8;
        pixel.0 = [on_paper(pixel[0]), on_paper(pixel[1]), on_paper(pixel[2]), 255];
    }
    Ok(picture)
}
