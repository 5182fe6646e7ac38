//! Frames as PNG and GIF. Both formats take one byte a pixel and a palette, which is what the renderer makes.

use std::io::{self, BufWriter, Write};

use super::painter::Film;
use crate::error::Result;
use crate::progress::Progress;
use crate::render::Image;

pub fn png(Image { size: [width, height], shades, palette }: &Image, output: impl Write) -> Result<()> {
    let mut output = BufWriter::new(output);
    let mut encoder = png::Encoder::new(&mut output, *width as u32, *height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.as_flattened());
    let mut writer = encoder.write_header().map_err(io::Error::from)?;
    writer.write_image_data(shades).and_then(|()| writer.finish()).map_err(io::Error::from)?;
    Ok(output.flush()?)
}

pub fn gif(film: &dyn Film, frames_a_second: u8, output: impl Write, progress: &Progress) -> Result<()> {
    let failure = |error| match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    };
    let [width, height] = film.size();
    let mut encoder = gif::Encoder::new(BufWriter::new(output), width, height, &[]).map_err(failure)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(failure)?;
    // The delay is in hundredths of a second. Browsers treat anything below 2 as 10.
    let delay = (100.0 / f32::from(frames_a_second)).round().max(2.0) as u16;
    film.draw(u16::MAX, progress, &mut |Image { shades, palette, .. }| {
        let frame = gif::Frame::from_palette_pixels(width, height, shades, palette.as_flattened(), None);
        Ok(encoder.write_frame(&gif::Frame { delay, ..frame }).map_err(failure)?)
    })?;
    Ok(encoder.into_inner().map_err(failure)?.flush()?)
}
