//! PNG images, in which each dark and opaque pixel is a live cell.

use std::io::{self, Cursor, Read};

use super::metadata::Metadata;
use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::store::{Root, Writer};

pub const SIGNATURE: &[u8] = b"\x89PNG";
const MAX_PIXELS: u64 = 1 << 26;

pub fn read(input: impl Read, metadata: &mut Metadata, writer: &mut Writer) -> Result<Root> {
    let damaged = |error| io::Error::other(format!("not a readable PNG image: {error}"));
    let mut bytes = Vec::new();
    input.take(8 * MAX_PIXELS).read_to_end(&mut bytes)?;
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let [width, height] = [reader.info().width, reader.info().height].map(u64::from);
    if width * height > MAX_PIXELS {
        return Err(io::Error::other(format!("the image is {width} by {height}, and the limit is 2^26 pixels")).into());
    }
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let channels = reader.next_frame(&mut pixels).map_err(damaged)?.color_type.samples();

    let is_alive = |x: u64, y: u64| {
        // Grey or RGB, and then alpha if the count is even.
        let (colour, alpha) = pixels[(y * width + x) as usize * channels..][..channels].split_at((channels - 1) | 1);
        colour.iter().map(|&value| usize::from(value)).sum::<usize>() < 128 * colour.len()
            && alpha.iter().all(|&alpha| alpha >= 128)
    };
    if [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)].iter().all(|&(x, y)| is_alive(x, y)) {
        metadata.warnings.push("dark pixels were read as live cells; if the image is light on dark, invert it".into());
    }
    metadata.frame = Some(Bounds { x: 0.into(), y: 0.into(), width: width.into(), height: height.into() });
    writer.cell_by_cell(&Point::default(), [width, height], &is_alive)
}
