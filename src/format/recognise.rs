//! Telling the format from the content.
//!
//! A header or signature among the first lines decides the format. Everything above it is then a
//! title, even if it looks like cells. Without a header, the first line of cells decides.

use super::lines::LineReader;
use super::markup::is_fence;
use super::metadata::Metadata;
use super::{apgcode, board, life, macrocell, mcell, rle, text_grid};
use crate::error::{Error, Result};
use crate::store::{Root, Writer};

/// How many lines, other than comments, are searched for a header.
const MAX_TITLE_LINES: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum InputFormat {
    Rle,
    Macrocell,
    Life105,
    Life106,
    MCell,
    Board,
    TextGrid,
    Apgcode,
}

fn by_header(line: &str) -> Option<InputFormat> {
    let start: String = line.chars().filter(|c| !c.is_whitespace()).take(16).collect::<String>().to_ascii_lowercase();
    let signatures = [
        ("[m2]", InputFormat::Macrocell),
        ("#life1.05", InputFormat::Life105),
        ("#life1.06", InputFormat::Life106),
        ("#mcell", InputFormat::MCell),
        ("{\"", InputFormat::Board),
    ];
    match signatures.into_iter().find(|(signature, _)| start.starts_with(signature)) {
        Some((_, kind)) => Some(kind),
        None if start == "{" => Some(InputFormat::Board),
        None => rle::looks_like_header(line).then_some(InputFormat::Rle),
    }
}

fn by_cells(line: &str) -> Option<InputFormat> {
    let tests: [(InputFormat, bool); 3] = [
        (InputFormat::TextGrid, text_grid::looks_like_row(line)),
        (InputFormat::Rle, rle::looks_like_body(line)),
        (InputFormat::Apgcode, apgcode::looks_like_code(line)),
    ];
    tests.into_iter().find(|&(_, passes)| passes).map(|(kind, _)| kind)
}

/// The format, and the line at which its reader starts.
fn find_start(lines: &mut LineReader) -> Result<(InputFormat, u64)> {
    let (mut first_cells, mut first_block, mut titles, mut is_blank, mut is_damaged) = (None, None, 0, true, false);
    while titles < MAX_TITLE_LINES && lines.can_rewind() && lines.advance_line()? {
        let text = lines.text();
        let line = text.trim();
        is_blank &= line.is_empty();
        if let Some(kind) = by_header(line) {
            return Ok((kind, lines.number()));
        }
        if life::block_corner(line).is_some() || line.starts_with("#R ") {
            first_block = first_block.or(Some(lines.number()));
        }
        if line.is_empty() || text_grid::is_comment(line) || is_fence(line) {
            continue;
        }
        titles += 1;
        if first_cells.is_none() {
            first_cells = by_cells(line).map(|kind| (kind, lines.number()));
            // A line that resembles a header or cells is probably damaged. Skipping it as a title would lose cells.
            is_damaged |= first_cells.is_none() && (line.contains(['=', '$']) || text_grid::is_mostly_cells(line));
        }
    }
    match (first_cells.filter(|_| !is_damaged), first_block) {
        (Some((InputFormat::TextGrid, _)), Some(start)) => Ok((InputFormat::Life105, start)),
        (Some(found), _) => Ok(found),
        (None, _) => Err(if is_blank { Error::EmptyInput } else { Error::UnknownFormat }),
    }
}

/// Each reader is called with `lines` at its first line.
pub fn read(lines: &mut LineReader, metadata: &mut Metadata, writer: &mut Writer) -> Result<Root> {
    let (kind, start) = find_start(lines)?;
    lines.rewind();
    let mut header = rle::Header::default();
    while lines.advance_line()? && lines.number() < start {
        match lines.text().trim() {
            line if line.is_empty() || is_fence(line) => {}
            line if line.starts_with('#') => header.read_hash_line(line, lines, metadata)?,
            line => metadata.add_comment(line),
        }
    }
    match kind {
        InputFormat::Rle => rle::read(header, lines, metadata, writer),
        InputFormat::Macrocell => macrocell::read(lines, metadata, writer),
        InputFormat::Life105 => life::read_blocks(lines, metadata, writer),
        InputFormat::Life106 => life::read_list(lines, metadata, writer),
        InputFormat::MCell => mcell::read(lines, metadata, writer),
        InputFormat::Board => board::read(lines, metadata, writer),
        InputFormat::TextGrid => text_grid::read(lines, metadata, writer),
        InputFormat::Apgcode => apgcode::read(lines, metadata, writer),
    }
}
