//! Writing a film to files, or showing what that would give.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use num_bigint::BigUint;

use super::painter::Film;
use super::plan::FilmPlan;
use super::tour::TourFilm;
use super::video::VideoEncoder;
use super::{Area, FilmOptions, ImageFormat, encode};
use crate::error::Result;
use crate::format::Draft;
use crate::locale::Message;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::render::{Image, Rgb};
use crate::workspace::Timeline;

/// Saves `pattern` as it is after `delay` generations, and for an animation, onward from there. Returns a
/// description of what was saved.
pub fn save(
    pattern: &Pattern,
    delay: &BigUint,
    options: &FilmOptions,
    path: &Path,
    progress: &Progress,
) -> Result<Message> {
    let format = ImageFormat::of(path)?;
    let encoder = (format == ImageFormat::Video).then(VideoEncoder::find).transpose()?;
    let film = plan(pattern, delay, options, format != ImageFormat::Png || options.is_sequence, progress)?;
    // No frame replaces a file until all have been drawn.
    let mut drafts = Vec::new();
    let mut add = |write: &mut dyn FnMut(&File, &Path) -> Result<()>| {
        let path = if options.is_sequence { numbered(path, drafts.len() as u16 + 1) } else { path.into() };
        drafts.push((Draft::write_named(&path, write).map_err(|error| error.in_file(path.display()))?, path));
        Ok(())
    };
    match (encoder, format) {
        (Some(encoder), _) => add(&mut |_, draft| encoder.encode(&*film, options.frame_rate(), path, draft, progress)),
        (_, ImageFormat::Gif) => add(&mut |file, _| encode::gif(&*film, options.frame_rate(), file, progress)),
        _ => film.draw(u16::MAX, progress, &mut |image| add(&mut |file, _| encode::png(&image, file))),
    }?;
    progress.check()?;
    for (draft, path) in drafts {
        draft.commit().map_err(|error| error.in_file(path.display()))?;
    }
    Ok(Message::of(film))
}

fn plan<'a>(
    pattern: &Pattern,
    delay: &BigUint,
    options: &'a FilmOptions,
    is_animated: bool,
    progress: &Progress,
) -> Result<Box<dyn Film + 'a>> {
    options.check()?;
    let timeline = match &options.area {
        Area::Tour(Some(timeline)) => timeline.clone(),
        Area::Tour(None) => Timeline::starting_with(&pattern.after(delay.clone(), progress)?),
        _ => return Ok(Box::new(FilmPlan::new(pattern, delay, options, is_animated, progress)?)),
    };
    Ok(Box::new(TourFilm::new(timeline, options, is_animated)?))
}

/// # Pictures
impl Pattern {
    /// Saves a `.png`, or a `.gif` of one period or else 100 generations, as `lifescope render` does.
    pub fn save_picture(&self, path: impl AsRef<Path>) -> Result<()> {
        save(self, &BigUint::ZERO, &FilmOptions::default(), path.as_ref(), &Progress::current()).map(drop)
    }

    /// Writes a PNG of the whole pattern, of this width and height in pixels, or else in its own shape within 800×600.
    pub fn write_png(&self, mut output: impl Write, size: Option<[u16; 2]>) -> Result<()> {
        let options = FilmOptions { size, ..FilmOptions::default() };
        let progress = &Progress::current();
        plan(self, &BigUint::ZERO, &options, false, progress)?
            .draw(1, progress, &mut |it| encode::png(&it, &mut output))
    }
}

/// The name of one frame of a sequence: `gun.png` gives `gun-00001.png` first.
pub fn numbered(path: &Path, frame: u16) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{frame:05}.png"));
    path.with_file_name(name)
}

/// A film's first frame, and what [`save`] would say of the whole.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    /// Its width and height.
    pub size: [usize; 2],
    /// The colour of each pixel, row by row.
    pub pixels: Vec<Rgb>,
    /// The size and length that the file would have.
    pub description: Message,
}

/// Draws the first frame that [`save`] would.
pub fn preview(
    pattern: &Pattern,
    delay: &BigUint,
    options: &FilmOptions,
    is_animated: bool,
    progress: &Progress,
) -> Result<Preview> {
    const LARGEST_PREVIEW: usize = 1024;
    let film = plan(pattern, delay, options, is_animated, progress)?;
    let [width, height] = film.size().map(usize::from);
    let step = width.max(height).div_ceil(LARGEST_PREVIEW);
    let mut pixels = Vec::new();
    film.draw(1, progress, &mut |Image { shades, palette, .. }| {
        // Each pixel of a reduced preview is the brightest of a square, so that thin lines of cells still show.
        for rows in shades.chunks(width * step) {
            let square = |x: usize| rows.chunks(width).flat_map(move |row| &row[x..width.min(x + step)]).max().copied();
            pixels.extend((0..width).step_by(step).map(|x| palette[usize::from(square(x).unwrap_or(0))]));
        }
        Ok(())
    })?;
    Ok(Preview { size: [width, height].map(|side| side.div_ceil(step)), pixels, description: Message::of(film) })
}
