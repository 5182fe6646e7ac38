//! Choosing a format, and writing a pattern in it.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use flate2::{Compression, write::GzEncoder};

use super::atomic::{folder_of, write_atomically, write_new};
use super::kind::Format;
use super::limits::require_life;
use super::viewer::{has_lost_stops, without_cell_commands};
use super::write_metadata::Extras;
use super::{board, golly, life, macrocell, mcell, rle, text_grid};
use crate::error::{Error, Result};
use crate::geometry::Point;
use crate::locale::Message;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::Rule;

/// The format that a file's name asks for, and whether it asks for gzip.
pub fn choose(path: &Path) -> Result<(Format, bool)> {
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

/// The extension to save a pattern with. It is `rle`, which every program reads, unless the pattern is so large or so
/// far from the origin that it needs `mc`.
pub fn best_extension(pattern: &Pattern) -> &'static str {
    const MAX_CELLS_AS_RLE: u32 = 1_000_000;
    if pattern.population() <= MAX_CELLS_AS_RLE.into() && golly::reads_as_rle(pattern) { "rle" } else { "mc" }
}

/// What a file in this format would leave out of the pattern.
pub fn losses(pattern: &Pattern, format: Format) -> Vec<Message> {
    let is_moved = pattern.bounds().is_some_and(|bounds| bounds.corner() != Point::default());
    let has_comments = !pattern.comments.is_empty();
    let has_cell_commands = without_cell_commands(&pattern.comments) != **pattern.comments;
    let losses = [
        (format == Format::Plaintext && is_moved, message!("lost-position")),
        (
            matches!(format, Format::Plaintext | Format::Life106) && pattern.generation.bits() > 0,
            message!("lost-generation"),
        ),
        (matches!(format, Format::Life106 | Format::JsonBoard) && has_comments, message!("lost-comments")),
        (has_lost_stops(pattern), message!("lost-earlier-bookmarks")),
        (has_cell_commands, message!("lost-cell-commands")),
    ];
    losses.into_iter().filter_map(|(is_lost, what)| is_lost.then_some(what)).collect()
}

/// Refuses a format that can hold no pattern under the rule, so that a long run need not fail at its end.
pub fn check_rule(format: Format, rule: &Rule) -> Result<()> {
    match format {
        Format::Rle | Format::Macrocell => Ok(()),
        Format::Plaintext => require_life(rule, "plaintext"),
        Format::Life106 => require_life(rule, "Life 1.06"),
        Format::JsonBoard => board::check_rule(rule),
        Format::MCell => mcell::board_lines(rule).map(drop),
    }
}

/// Writes to a stream. Returns a warning if Golly would not read it correctly.
pub fn write(pattern: &Pattern, format: Format, output: impl Write, progress: &Progress) -> Result<Option<Message>> {
    let extras = Extras::for_rule(&pattern.rule, None);
    write_with(pattern, (format, false), &extras, output, progress)?;
    Ok(golly::warning(pattern, (format, false), &extras))
}

/// Writes to a stream in this format, gzipped or not, with these extras.
pub fn write_with(
    pattern: &Pattern,
    (format, gzip): (Format, bool),
    extras: &Extras,
    mut output: impl Write,
    progress: &Progress,
) -> Result<()> {
    let write = |output: &mut dyn Write| -> Result<()> {
        let mut output = BufWriter::with_capacity(1 << 16, output);
        match format {
            Format::Rle => rle::write(pattern, extras, &mut output, progress)?,
            Format::Macrocell => macrocell::write(pattern, extras, &mut output, progress)?,
            Format::Plaintext => text_grid::write(pattern, &mut output, progress)?,
            Format::Life106 => life::write_list(pattern, &mut output, progress)?,
            Format::JsonBoard => board::write(pattern, extras, &mut output, progress)?,
            Format::MCell => mcell::write(pattern, extras, &mut output, progress)?,
        }
        Ok(output.flush()?)
    };
    if !gzip {
        return write(&mut output);
    }
    let mut compressor = GzEncoder::new(output, Compression::default());
    write(&mut compressor)?;
    Ok(compressor.try_finish()?)
}

/// Saves a pattern in the format that the file's name asks for. Returns a warning if Golly would not read the file
/// correctly.
pub fn save(pattern: &Pattern, path: &Path, progress: &Progress) -> Result<Option<Message>> {
    let form = choose(path).map_err(|error| error.in_file(path.display()))?;
    save_with(pattern, path, form, &Extras::for_rule(&pattern.rule, Some(folder_of(path))), progress)
}

/// Like [`save`], with these extras. `form` gives the format and whether to gzip it, whatever the file's name.
pub fn save_with(
    pattern: &Pattern,
    path: &Path,
    form: (Format, bool),
    extras: &Extras,
    progress: &Progress,
) -> Result<Option<Message>> {
    write_atomically(path, |file| write_with(pattern, form, extras, file, progress))
        .map_err(|error| error.in_file(path.display()))?;
    Ok(warning_about(path, pattern, form, extras))
}

/// Like [`save`], under the first of `names` that is unused, which it returns. The names differ only in their stems.
pub(crate) fn save_new(
    pattern: &Pattern,
    names: impl Iterator<Item = PathBuf>,
    progress: &Progress,
) -> Result<(PathBuf, Option<Message>)> {
    let mut names = names.peekable();
    let first = names.peek().cloned().unwrap_or_default();
    let form = choose(&first)?;
    let extras = Extras::for_rule(&pattern.rule, Some(folder_of(&first)));
    let path = write_new(names, |file| write_with(pattern, form, &extras, file, progress))
        .map_err(|error| error.in_file(first.display()))?;
    let warning = warning_about(&path, pattern, form, &extras);
    Ok((path, warning))
}

fn warning_about(path: &Path, pattern: &Pattern, form: (Format, bool), extras: &Extras) -> Option<Message> {
    golly::warning(pattern, form, extras).map(|cause| message!("file-with-cause", name = path.display(), cause))
}
