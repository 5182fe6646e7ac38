//! Choosing a format, and writing a pattern in it.

use std::io::{BufWriter, Write};
use std::path::Path;

use flate2::{Compression, write::GzEncoder};

use super::atomic::write_atomically;
use super::{board, life, macrocell, mcell, rle, text_grid};
use crate::error::{Error, Result};
use crate::pattern::Pattern;
use crate::progress::Progress;

/// A way to write a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Rows of runs (`.rle`), which every Life program reads. Its size follows the population.
    Rle,
    /// The quadtree itself (`.mc`), which holds a pattern of any size.
    Macrocell,
    /// A character for each cell (`.cells`). It holds only Life, and no position or generation.
    Plaintext,
    /// A line for each live cell (`.lif`). It holds only Life, and no generation or comments.
    Life106,
    /// Rows of 0 and 1 (`.json`). It holds no comments.
    JsonBoard,
    /// The runs of RLE under the keywords of Mirek's Cellebration (`.mcl`). Its only grids are planes and tori.
    MCell,
}

/// A format and whether to gzip it, as a file's name asks for them.
pub(crate) fn choose(path: &Path) -> Result<(Format, bool)> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let uncompressed = name.strip_suffix(".gz");
    let format = match uncompressed.unwrap_or(&name).rsplit_once('.') {
        Some((_, "rle")) => Format::Rle,
        Some((_, "mc")) => Format::Macrocell,
        Some((_, "cells")) => Format::Plaintext,
        Some((_, "lif" | "life")) => Format::Life106,
        Some((_, "json")) => Format::JsonBoard,
        Some((_, "mcl")) => Format::MCell,
        _ => return Err(Error::UnknownExtension),
    };
    Ok((format, uncompressed.is_some()))
}

/// Whether a file is worth listing as a pattern. Most `.json` files are not patterns, so none is listed.
pub(crate) fn is_pattern_name(name: &str) -> bool {
    choose(Path::new(name)).is_ok_and(|(format, _)| format != Format::JsonBoard)
}

/// RLE, which every program reads, unless the pattern is large.
pub(crate) fn best_extension(pattern: &Pattern) -> &'static str {
    const MAX_CELLS_AS_RLE: u32 = 1_000_000;
    let is_wide = pattern.bounds().is_some_and(|bounds| bounds.width.bits().max(bounds.height.bits()) > 30);
    if is_wide || pattern.population() > MAX_CELLS_AS_RLE.into() { "mc" } else { "rle" }
}

pub(crate) fn write(pattern: &Pattern, format: Format, output: impl Write, progress: &Progress) -> Result<()> {
    let mut output = BufWriter::with_capacity(1 << 16, output);
    match format {
        Format::Rle => rle::write(pattern, &mut output, progress)?,
        Format::Macrocell => macrocell::write(pattern, &mut output, progress)?,
        Format::Plaintext => text_grid::write(pattern, &mut output, progress)?,
        Format::Life106 => life::write_list(pattern, &mut output, progress)?,
        Format::JsonBoard => board::write(pattern, &mut output, progress)?,
        Format::MCell => mcell::write(pattern, &mut output, progress)?,
    }
    Ok(output.flush()?)
}

pub(crate) fn save(pattern: &Pattern, path: &Path, progress: &Progress) -> Result<()> {
    let save = |(format, gzip): (Format, bool)| {
        write_atomically(path, |file| {
            if !gzip {
                return write(pattern, format, file, progress);
            }
            let mut compressor = GzEncoder::new(file, Compression::default());
            write(pattern, format, &mut compressor, progress)?;
            Ok(compressor.try_finish()?)
        })
    };
    choose(path).and_then(save).map_err(|error| error.in_file(path.display()))
}
