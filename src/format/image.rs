//! PNG, GIF and BMP pictures, in which each dark and opaque pixel is a live cell.

use std::io::{self, Cursor, Read};

use image::{DynamicImage, GenericImageView, ImageDecoder, ImageFormat, ImageReader};

use super::metadata::Metadata;
use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::store::{Root, Writer};

/// How many bytes [`format_of`] needs.
pub const SIGNATURE_BYTES: u64 = 18;
const MAX_PIXELS: u64 = 1 << 26;

pub fn format_of(start: &[u8]) -> Option<ImageFormat> {
    match start {
        [0x89, b'P', b'N', b'G', ..] => Some(ImageFormat::Png),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some(ImageFormat::Gif),
        // Text may start with `BM` too, but only a BMP has zeros here, in the high bytes of its header's length.
        [b'B', b'M', rest @ ..] if rest.get(13..16) == Some(&[0; 3]) => Some(ImageFormat::Bmp),
        _ => None,
    }
}

fn is_animated_gif(bytes: &[u8]) -> bool {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    options.read_info(bytes).is_ok_and(|mut gif| (0..2).all(|_| matches!(gif.read_next_frame(), Ok(Some(_)))))
}

pub fn read(input: impl Read, format: ImageFormat, metadata: &mut Metadata, writer: &mut Writer) -> Result<Root> {
    let name = format.extensions_str()[0].to_uppercase();
    let damaged = |error| io::Error::other(message!("image-unreadable", name, error));
    let mut bytes = Vec::new();
    input.take(8 * MAX_PIXELS).read_to_end(&mut bytes)?;
    let decoder = ImageReader::with_format(Cursor::new(&bytes), format).into_decoder().map_err(damaged)?;
    let [width, height] = <[u32; 2]>::from(decoder.dimensions()).map(u64::from);
    if !(1..=MAX_PIXELS).contains(&(width * height)) {
        return Err(io::Error::other(message!("bad-image-size", width, height)).into());
    }
    writer.check_room(bytes.len() + decoder.total_bytes() as usize)?;
    let picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;

    let is_alive = |x: u64, y: u64| {
        let [red, green, blue, alpha] = picture.get_pixel(x as u32, y as u32).0.map(u32::from);
        red + green + blue < 3 * 128 && alpha >= 128
    };
    if [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)].iter().all(|&(x, y)| is_alive(x, y)) {
        metadata.warn(message!("dark-pixels-read-as-alive"));
    }
    if format == ImageFormat::Gif && is_animated_gif(&bytes) {
        metadata.warn(message!("only-first-frame-read"));
    }
    metadata.frame = Some(Bounds { x: 0.into(), y: 0.into(), width: width.into(), height: height.into() });
    writer.cell_by_cell(&Point::default(), [width, height], &is_alive)
}
