//! Bytes to patterns and back. Input is recognised by its content, and output is chosen by name.

mod apgcode;
mod atomic;
mod board;
mod image;
mod json;
mod life;
mod lines;
mod macrocell;
mod mcell;
mod notes;
mod recognise;
mod rle;
mod text_grid;

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use flate2::{Compression, write::GzEncoder};

pub(crate) use apgcode::spell as apgcode_columns;
pub(crate) use atomic::{check_writable, remove_drafts, write_atomically};
pub(crate) use json::{read_json, write_json};
use lines::Lines;
pub(crate) use macrocell::{read_forest, write_forest};
use notes::Notes;
pub(crate) use rle::write_framed;

use crate::error::{Error, Result};
use crate::geometry::Bounds;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::{Rule, Shelf};
use crate::universe::Universe;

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

/// For formats that spend a character or a line on each cell.
const MOST_LISTED_CELLS: u64 = 100_000_000;

fn require_life(pattern: &Pattern, format: &str) -> Result<()> {
    let cause = format!("{format} cannot hold the rule {}; save it as RLE (.rle) or macrocell (.mc)", pattern.rule);
    if pattern.rule == Rule::default() { Ok(()) } else { Err(Error::UnsuitableFormat { cause }) }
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

/// Whether a file is worth listing as a pattern. Most JSON is something else.
pub(crate) fn is_pattern_name(name: &str) -> bool {
    choose(Path::new(name)).is_ok_and(|(format, _)| format != Format::JsonBoard)
}

/// RLE, which every program reads, unless the pattern is large.
pub(crate) fn best_extension(pattern: &Pattern) -> &'static str {
    const MOST_CELLS_AS_RLE: u32 = 1_000_000;
    let is_wide = pattern.bounds().is_some_and(|bounds| bounds.width.bits().max(bounds.height.bits()) > 30);
    if is_wide || pattern.population() > MOST_CELLS_AS_RLE.into() { "mc" } else { "rle" }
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

/// A pattern, and anything doubtful about the input that it came from.
pub(crate) struct Loaded {
    pub pattern: Pattern,
    pub warnings: Vec<String>,
    /// The live cells and the blank margins that the input gives them.
    pub frame: Option<Bounds>,
}

impl From<Pattern> for Loaded {
    fn from(pattern: Pattern) -> Self {
        Self { pattern, warnings: Vec::new(), frame: None }
    }
}

/// Reads patterns into a store.
#[derive(Clone)]
pub(crate) struct Loader<'a> {
    pub universe: &'a Universe,
    /// A rule to use whatever the input says.
    pub rule: Option<&'a Rule>,
    pub shelf: Shelf,
    pub progress: &'a Progress,
}

impl<'a> Loader<'a> {
    pub fn new(universe: &'a Universe, progress: &'a Progress) -> Self {
        Self { universe, rule: None, shelf: Shelf::default(), progress }
    }

    /// For a pattern that is at `path`, and may have its rule beside it.
    pub fn beside(&self, path: &Path) -> Self {
        let folder = path.parent().map(|folder| if folder == Path::new("") { ".".into() } else { folder.into() });
        Self { shelf: Shelf { beside: folder, ..self.shelf.clone() }, ..self.clone() }
    }

    pub fn open(&self, path: &Path) -> Result<Loaded> {
        let file =
            if path.is_dir() { Err(io::Error::other("it is a folder, not a pattern")) } else { File::open(path) };
        file.map_err(Error::from)
            .and_then(|file| self.beside(path).read(file))
            .map_err(|error| error.in_file(path.display()))
    }

    pub fn read(&self, input: impl Read) -> Result<Loaded> {
        self.read_from(input, false)
    }

    /// For what comes out of an archive, whose size is limited.
    pub fn read_unpacked(&self, input: impl Read) -> Result<Loaded> {
        self.read_from(input, true)
    }

    fn read_from(&self, mut input: impl Read, is_unpacked: bool) -> Result<Loaded> {
        let mut start = Vec::new();
        input.by_ref().take(4).read_to_end(&mut start)?;
        let (input, mut notes, mut writer) =
            (start.chain(input), Notes::new(self.rule, self.shelf.clone()), self.universe.store().write(self.progress));
        let square = match &start[..] {
            image::SIGNATURE => image::read(input, &mut notes, &mut writer)?,
            b"PK\x03\x04" => {
                return Err(
                    io::Error::other("it is a zip archive: a pattern in one is named as all.zip/gun.rle").into()
                );
            }
            _ => recognise::read(&mut Lines::new(input, is_unpacked, self.progress)?, &mut notes, &mut writer)?,
        };
        notes.settle_rule()?;
        let Notes { rule, generation, comments, mut warnings, frame, own_states, highest_state, .. } = notes;
        let mut pattern = Pattern {
            universe: self.universe.clone(),
            tree: writer.pin(square)?,
            rule,
            generation,
            comments: comments.into(),
        };
        drop(writer);
        if highest_state.0 > 1 && self.rule.is_some() {
            pattern.tree = pattern.tree.map_states(|state| pattern.rule.adopt(&own_states, state), self.progress)?;
        }
        warnings.extend(pattern.clip(self.progress)?.map(|clipped| clipped.to_string()));
        let frame = frame.map(|frame| pattern.bounds().iter().fold(frame, |frame, bounds| frame.union(bounds)));
        Ok(Loaded { pattern, warnings, frame })
    }
}
