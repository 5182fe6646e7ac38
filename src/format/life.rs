//! Xlife's format and its descendants. Life 1.05 is blocks of `.` and `*` placed by `#P x y`, and Life 1.06
//! lists `x y`. Real files have either under any header, so one reader takes both.

use std::io::Write;

use num_traits::ToPrimitive;

use super::limits::{MAX_LISTED_CELLS, require_life};
use super::lines::LineReader;
use super::markup::is_fence;
use super::metadata::Metadata;
use super::tags::{labelled_rule, rule_on_line, split_tag};
use super::text_grid::is_hash_row;
use crate::error::{Error, Result};
use crate::locale::Message;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::store::{Root, Writer};
use crate::tree::Scatter;

fn coordinate_too_large() -> Message {
    message!("coordinate-too-large")
}

pub fn pair(text: &str) -> Option<[i64; 2]> {
    let mut numbers = text
        .split(|c: char| c.is_whitespace() || c == ',')
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok());
    let pair = [numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some(pair)
}

/// Reads the position after a tag such as `#P`. A tag with nothing after it means (0, 0).
fn position(text: &str) -> Option<[i64; 2]> {
    if text.trim().is_empty() { Some([0, 0]) } else { pair(text) }
}

/// Whether the line is a tag that only this format puts above its cells.
pub fn starts_block(line: &str) -> bool {
    match split_tag(line) {
        Some(('P' | 'p' | 'A', place)) => position(place).is_some(),
        Some(('R', _)) => true,
        _ => false,
    }
}

/// Whether the text after `#I` or `#B` is a pattern's name, alone or before a position.
fn is_reference(text: &str) -> bool {
    let mut words = text.split_whitespace();
    words.next().is_some() && words.all(|word| word.parse::<i64>().is_ok())
}

#[derive(Default)]
struct Reader {
    cells: Scatter,
    /// Where the next row of a block starts.
    row_start: [i64; 2],
    /// What `#R x y` adds to the coordinates below it.
    offset: [i64; 2],
    /// Whether a `#P` line has been read. Above the first, `#` is never a cell.
    is_in_block: bool,
    /// Whether `#` stands for a live cell. The first live cell in any row decides that for the whole file.
    has_hash_cells: Option<bool>,
}

impl Reader {
    fn is_hash_row(&self, line: &str) -> bool {
        is_hash_row(line) && (line.contains('.') || self.is_in_block && self.has_hash_cells != Some(false))
    }

    fn is_alive(&mut self, character: char) -> bool {
        let is_hash = character == '#';
        (matches!(character, '*' | 'O' | 'o' | '@') || is_hash && self.is_in_block)
            && *self.has_hash_cells.get_or_insert(is_hash) == is_hash
    }

    fn read_hash_line(&mut self, line: &str, lines: &LineReader, metadata: &mut Metadata) -> Result<()> {
        match split_tag(line).map(|(tag, text)| (tag.to_ascii_uppercase(), text, position(text))) {
            Some(('P', _, corner)) => {
                self.row_start = corner.ok_or_else(|| lines.error(message!("expected-block-position")))?;
                self.is_in_block = true;
            }
            Some(('A' | 'R', _, Some(offset))) => self.offset = offset,
            Some(('R', rule, _)) => metadata.set_rule(rule, lines)?,
            Some(('U', rule, _)) if rule_on_line(line).is_some() => metadata.set_rule(rule, lines)?,
            Some(('I' | 'B', name, _)) if is_reference(name) => {
                return Err(lines.error(message!("xlife-blocks-unsupported")));
            }
            Some(('N', "", _)) => {}
            _ if line[1..].trim_start().to_ascii_lowercase().starts_with("life") => {}
            _ => metadata.add_comment(line, lines),
        }
        Ok(())
    }

    fn add(&mut self, from: [i64; 2], [x, y]: [i64; 2], lines: &LineReader) -> Result<()> {
        let cell = [from[0].saturating_add(x), from[1].saturating_add(y)];
        self.cells.add(cell).ok_or_else(|| lines.error(coordinate_too_large()))
    }

    fn read_row(&mut self, line: &str, lines: &LineReader) -> Result<()> {
        for (x, character) in (0..).zip(line.chars()) {
            match character {
                '.' => {}
                _ if self.is_alive(character) => self.add(self.row_start, [x, 0], lines)?,
                _ => {
                    return Err(
                        lines.error(message!("unexpected-character-in-row", character = format!("{:?}", character)))
                    );
                }
            }
        }
        self.row_start[1] = self.row_start[1].saturating_add(1);
        Ok(())
    }
}

pub fn read(lines: &mut LineReader, metadata: &mut Metadata, writer: &mut Writer) -> Result<Root> {
    let mut reader = Reader::default();
    lines.for_each_line(|line, lines| {
        match line.chars().next() {
            None => {}
            Some('#') if !reader.is_hash_row(line) => reader.read_hash_line(line, lines, metadata)?,
            Some('0'..='9' | '-' | '+') => {
                let cell = pair(line).ok_or_else(|| lines.error(message!("expected-cell-coordinates")))?;
                reader.add(reader.offset, cell, lines)?;
            }
            _ if is_fence(line) => {}
            _ => match labelled_rule(line) {
                Some(rule) => metadata.set_rule(rule, lines)?,
                None => reader.read_row(line, lines)?,
            },
        }
        reader.cells.check_size(writer)
    })?;
    reader.cells.finish(writer)
}

pub fn write_list(pattern: &Pattern, output: &mut impl Write, progress: &Progress) -> Result<()> {
    require_life(&pattern.rule, "Life 1.06")?;
    let Some(bounds) = pattern.bounds() else { return Ok(writeln!(output, "#Life 1.06")?) };
    let corner = [&bounds.x, &bounds.y].map(|along| if along.bits() < 59 { along.to_i64() } else { None });
    let is_small =
        bounds.width.bits().max(bounds.height.bits()) < 59 && pattern.population() <= MAX_LISTED_CELLS.into();
    let ([Some(left), Some(top)], true) = (corner, is_small) else { return Err(Error::too_large_for("Life 1.06")) };
    writeln!(output, "#Life 1.06")?;
    pattern.tree.for_each_run(&bounds, |run| {
        progress.check()?;
        Ok((run.x..run.x + run.length)
            .try_for_each(|x| writeln!(output, "{} {}", left + x as i64, top + run.y as i64))?)
    })
}
