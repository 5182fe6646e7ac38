//! Bytes to patterns and back. Input is recognised by its content, and output is chosen by name.

mod atomic;
mod lines;
mod macrocell;
mod notes;
mod rle;

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;
use std::sync::Arc;

use flate2::{Compression, write::GzEncoder};

pub(crate) use atomic::{check_writable, write_atomically};
use lines::Lines;
pub(crate) use macrocell::{read_forest, write_forest};
pub(crate) use notes::Comment;
use notes::{Notes, is_fence};
pub(crate) use rle::write_framed;

use crate::error::{Error, Result};
use crate::geometry::Bounds;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::Rule;
use crate::tree::{Square, Store, Writer};

/// A way to write a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Rows of runs (`.rle`), which every Life program reads. Its size follows the population.
    Rle,
    /// The quadtree itself (`.mc`), which holds a pattern of any size.
    Macrocell,
}

/// A format and whether to gzip it, as a file's name asks for them.
pub(crate) fn choose(path: &Path) -> Result<(Format, bool)> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let uncompressed = name.strip_suffix(".gz");
    match uncompressed.unwrap_or(&name).rsplit_once('.') {
        Some((_, "rle")) => Ok((Format::Rle, uncompressed.is_some())),
        Some((_, "mc")) => Ok((Format::Macrocell, uncompressed.is_some())),
        _ => Err(Error::UnknownExtension),
    }
}

pub(crate) fn write(pattern: &Pattern, format: Format, output: impl Write, progress: &Progress) -> Result<()> {
    let mut output = BufWriter::with_capacity(1 << 16, output);
    match format {
        Format::Rle => rle::write(pattern, &mut output, progress)?,
        Format::Macrocell => macrocell::write(pattern, &mut output, progress)?,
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
pub(crate) struct Loader<'a> {
    pub store: &'a Arc<Store>,
    /// A rule to use whatever the input says.
    pub rule: Option<&'a Rule>,
    pub progress: &'a Progress,
}

impl Loader<'_> {
    pub fn open(&self, path: &Path) -> Result<Loaded> {
        let file =
            if path.is_dir() { Err(io::Error::other("it is a folder, not a pattern")) } else { File::open(path) };
        file.map_err(Error::from).and_then(|file| self.read(file)).map_err(|error| error.in_file(path.display()))
    }

    pub fn read(&self, input: impl Read) -> Result<Loaded> {
        let mut lines = Lines::new(input, self.progress)?;
        let mut notes = Notes::new(self.rule);
        let mut writer = self.store.write(self.progress);
        let square = recognise(&mut lines, &mut notes, &mut writer)?;
        let Notes { rule, generation, comments, mut warnings, frame, .. } = notes;
        let mut pattern = Pattern { tree: writer.pin(square)?, rule, generation, comments: comments.into() };
        drop(writer);
        warnings.extend(pattern.clip(self.progress)?);
        let frame = frame.map(|frame| pattern.bounds().iter().fold(frame, |frame, bounds| frame.union(bounds)));
        Ok(Loaded { pattern, warnings, frame })
    }
}

/// Passes over comments and titles until a line shows the format, and reads the rest in it.
fn recognise(lines: &mut Lines, notes: &mut Notes, writer: &mut Writer) -> Result<Square> {
    const MOST_TITLE_BYTES: usize = 1 << 16;

    let mut header = rle::Header::default();
    let mut titles = Vec::<String>::new();
    let mut is_blank = true;
    // Lines that are either titles, such as "bob", or the start of an RLE without a header.
    let mut possible_cells = Vec::<String>::new();
    while lines.advance_line()? {
        let text = lines.text();
        let line = text.trim();
        is_blank &= line.is_empty();
        if line.is_empty() || is_fence(line) {
        } else if line.starts_with('#') {
            header.read_hash_line(line, lines, notes)?;
        } else if line.get(..4).is_some_and(|start| start.eq_ignore_ascii_case(macrocell::SIGNATURE)) {
            titles.iter().chain(&possible_cells).for_each(|title| notes.add_comment(title));
            return macrocell::read(lines, notes, writer);
        } else if rle::looks_like_header(line) {
            titles.iter().chain(&possible_cells).for_each(|title| notes.add_comment(title));
            header.read_line(line, lines, notes)?;
            return rle::read(&[], header, lines, notes, writer);
        } else if rle::looks_like_body(line) {
            possible_cells.push(line.into());
            if line.contains(['$', '!']) || line.len() * possible_cells.len() > MOST_TITLE_BYTES {
                break;
            }
        } else {
            titles.append(&mut possible_cells);
            titles.push(line.into());
            if titles.iter().map(String::len).sum::<usize>() > MOST_TITLE_BYTES {
                break;
            }
        }
    }
    // With no header to mark the start, a title must not be a damaged header or damaged cells.
    let is_damaged = |title: &String| title.contains(['=', '$']) || rle::looks_like_body(title);
    if possible_cells.is_empty() || titles.iter().any(is_damaged) {
        return Err(if is_blank { Error::EmptyInput } else { Error::UnknownFormat });
    }
    titles.iter().for_each(|title| notes.add_comment(title));
    rle::read(possible_cells.concat().as_bytes(), header, lines, notes, writer)
}
